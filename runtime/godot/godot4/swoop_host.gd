# The calls whose names differ between Godot's versions: those of Godot 4.
# SPDX-License-Identifier: MIT

const ZOOM_POWER: float = 1.0  # a Camera2D's zoom is its magnification


static func parse_text(text: String):
	var parser: JSON = JSON.new()
	return parser.data if parser.parse(text) == OK else null


static func join(parts: Array, glue: String) -> String:
	return glue.join(PackedStringArray(parts))


static func read_file(path: String) -> String:
	return FileAccess.get_file_as_string(path)


# Empty if the file cannot be read.
static func digest_file(path: String) -> String:
	return FileAccess.get_md5(path)


static func milliseconds() -> int:
	return Time.get_ticks_msec()
