# The calls whose names differ between Godot's versions: those of Godot 3.
# SPDX-License-Identifier: MIT

const ZOOM_POWER: float = -1.0  # a Camera2D's zoom is the size of its view


static func parse_text(text: String):
	var parsed: JSONParseResult = JSON.parse(text)
	return parsed.result if parsed.error == OK else null


static func join(parts: Array, glue: String) -> String:
	return PoolStringArray(parts).join(glue)


static func read_file(path: String) -> String:
	var file: File = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


# Empty if the file cannot be read.
static func digest_file(path: String) -> String:
	return File.new().get_md5(path)


static func milliseconds() -> int:
	return OS.get_ticks_msec()
