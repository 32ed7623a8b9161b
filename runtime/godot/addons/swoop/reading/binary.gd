# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Parses a binary motion into the dictionaries that a JSON one gives. docs/motion-format.md has the layout.

const SwoopChecker := preload("checker.gd")
const SwoopCurve := preload("../sampling/curve.gd")

const MAGIC := "SWOOPMOT"
const HEADER_SIZE := 64
## The byte 255, then "SECTION".
const SECTIONS_MAGIC := 0x4E4F4954434553FF

var _bytes: PackedByteArray
var _checker: SwoopChecker
# Arrays do not overlap. Holding a file to that keeps the time spent on it in proportion to its size.
var _unclaimed: int
var _strings := {}


func _init(bytes: PackedByteArray, checker: SwoopChecker) -> void:
	_bytes = bytes
	_checker = checker
	_unclaimed = bytes.size()


static func is_binary(bytes: PackedByteArray) -> bool:
	return bytes.slice(0, MAGIC.length()) == MAGIC.to_ascii_buffer()


## Of a version later than [param newest], it reads only the number.
func parse(newest: int) -> Dictionary:
	if not _claim(0, HEADER_SIZE):
		return {"swoop_motion": 0.0}
	var motion := {"swoop_motion": float(_bytes.decode_u32(8))}
	if motion["swoop_motion"] > newest:
		return motion
	var size := _bytes.decode_u32(12)
	if size < HEADER_SIZE or size > _bytes.size() or _bytes[size - 1] != 0:
		_checker.refuse("size")
		return motion
	var stage := _doubles(16, 4)
	motion["stage"] = {"width": stage[0], "height": stage[1], "fps": stage[2], "duration": stage[3]}
	# The sections come first, since what a newer file holds may look like damage.
	if size >= HEADER_SIZE + 16 and _bytes.decode_s64(HEADER_SIZE) == SECTIONS_MAGIC:
		for section: int in _table(HEADER_SIZE + 8, 16):
			_add_section(motion, section)
	motion["actors"] = _table(48, 112).map(_read_actor)
	motion["paths"] = _table(56, 128).map(_read_path)
	return motion


func _claim(offset: int, size: int) -> bool:
	_unclaimed -= size
	if offset + size > _bytes.size() or _unclaimed < 0:
		_checker.refuse("size")
		return false
	return true


## The offset of each record of the table that is described [param at] an offset.
func _table(at: int, record_size: int) -> Array:
	var offset := _bytes.decode_u32(at)
	var size := _bytes.decode_u32(at + 4) * record_size
	return range(offset, offset + size, record_size) if _claim(offset, size) else []


func _indices(at: int) -> Array:
	var offset := _bytes.decode_u32(at)
	var size := _bytes.decode_u32(at + 4) * 4
	if size == 0 or not _claim(offset, size):
		return []
	return Array(_bytes.slice(offset, offset + size).to_int32_array())


func _double(at: int) -> float:
	var value := _bytes.decode_double(at)
	if is_nan(value):
		_checker.refuse("number")
	return value


func _doubles(offset: int, count: int) -> PackedFloat64Array:
	return _bytes.slice(offset, offset + 8 * count).to_float64_array()


## Adds the string whose offset is [param at] an offset, unless there is none.
func _add_string(record: Dictionary, field: String, at: int) -> Dictionary:
	var offset := _bytes.decode_u32(at)
	if offset != 0 and not _strings.has(offset):
		var size := _bytes.find(0, offset) - offset
		if size < 0 or not _claim(offset, size):
			_checker.refuse(field)
			return record
		_strings[offset] = _bytes.slice(offset, offset + size).get_string_from_utf8()
	if offset != 0:
		record[field] = _strings[offset]
	return record


func _read_label(at: int) -> Dictionary:
	return _add_string(_add_string({}, "name", at), "data", at + 4)


func _is_record_size(size: int, count: int) -> bool:
	return size > 0 and size % 8 == 0 and float(size) * count <= _bytes.size()


func _add_section(motion: Dictionary, at: int) -> void:
	var name: Variant = _add_string({}, "name", at).get("name")
	var size := _bytes.decode_u32(at + 4)
	if name == null or not _is_record_size(size, _bytes.decode_u32(at + 12)):
		_checker.refuse("sections")
		return
	var records: Variant = _read_section(str(name), at + 8, size)
	if records != null:
		motion[name] = records


## The records of the table that is described [param at] an offset; or null for a section that it does not know.
func _read_section(name: String, at: int, size: int) -> Variant:
	if name == "groups":
		return _table(at, size).map(_read_group.bind(size))
	if name == "markers":
		return _table(at, size).map(_read_marker.bind(size))
	_claim(_bytes.decode_u32(at), size * _bytes.decode_u32(at + 4))
	return null


## The fields that lie beyond a section's [param size] of record are left out.
func _read_group(at: int, size: int) -> Dictionary:
	var group := _read_label(at)
	if size > 8:
		group["actors"] = _indices(at + 8)
	if size > 16:
		group["start"] = _double(at + 16)
	if size > 24:
		group["finish"] = _double(at + 24)
	if size > 32 and _bytes.decode_u32(at + 32) > 0:
		group["parent"] = _bytes.decode_u32(at + 32) - 1
	return group


func _read_marker(at: int, size: int) -> Dictionary:
	var marker := _read_label(at)
	if size > 8:
		marker["time"] = _double(at + 8)
	return marker


func _read_actor(at: int) -> Dictionary:
	var actor := _read_label(at + 40)
	var numbers := _doubles(at, 5)
	actor.merge({
		"start": numbers[0],
		"intro": numbers[1],
		"cycle": numbers[2],
		"first": [numbers[3], numbers[4]],
		"repeats": _bytes.decode_u32(at + 52) != 0,
		"appears": _bytes.decode_u32(at + 56) != 0,
		"vanishes": _bytes.decode_u32(at + 60) != 0,
		"once_count": _bytes.decode_u32(at + 64),
		"curves": _table(at + 72, 48).map(_read_curve),
		"copies": _table(at + 80, 48).map(_read_copy),
		"cues": _table(at + 88, 8).map(_read_label),
		"events": _table(at + 96, 16).map(_read_event),
		"clips": _table(at + 104, 16).map(_read_clip),
	})
	if _bytes.decode_s32(at + 48) != -1:
		actor["path"] = _bytes.decode_s32(at + 48)
	return actor


func _read_copy(at: int) -> Dictionary:
	return {
		"start": _double(at),
		"x": _double(at + 8),
		"y": _double(at + 16),
		"phase": _double(at + 24),
		"mirrored": _bytes.decode_u32(at + 32) != 0,
		"curves": _indices(at + 40),
	}


func _read_event(at: int) -> Array:
	return [_double(at), _bytes.decode_u32(at + 8)]


func _read_clip(at: int) -> Dictionary:
	return _add_string({"frames": _indices(at + 8)}, "name", at)


func _read_path(at: int) -> Dictionary:
	var path := _read_label(at + 96)
	path.merge({
		"position": _read_curve(at),
		"direction": _read_curve(at + 48),
		"closed": _bytes.decode_u32(at + 104) != 0,
		"nodes": _table(at + 112, 16).map(_read_node),
		"segments": _table(at + 120, 72).map(_read_segment),
	})
	return path


func _read_node(at: int) -> Dictionary:
	return _add_string({"distance": _double(at)}, "data", at + 8)


func _read_segment(at: int) -> Array:
	var n := _doubles(at, 8)
	if is_nan(SwoopChecker.measure(n)):
		return []
	if _bytes.decode_u32(at + 64) != 0:
		return [n[0], n[4], n[3], n[7]]
	return [n[0], n[4], n[1], n[5], n[2], n[6], n[3], n[7]]


func _read_curve(at: int) -> Dictionary:
	var channel := _bytes.decode_u32(at + 24)
	var pieces := _bytes.decode_u32(at + 28)
	var breaks := _bytes.decode_u32(at + 32)
	var offset := _bytes.decode_u32(at + 36)
	var has_two_axes := channel == SwoopCurve.POSITION or channel == SwoopCurve.WIGGLE
	var count := pieces * (8 if has_two_axes else 4)
	if channel >= SwoopCurve.CHANNELS.size() or not (_claim(breaks, 8 * pieces + 8) and _claim(offset, 8 * count)):
		return {}
	var coefficients := _doubles(offset, count)
	return {
		"channel": SwoopCurve.CHANNELS[channel],
		"repeat_from": _double(at + 8),
		"breaks": _doubles(breaks, pieces + 1),
		"coefficients": _part_axes(coefficients) if has_two_axes else coefficients,
	}


## In the file, a piece's coefficients for x and y alternate.
static func _part_axes(mixed: PackedFloat64Array) -> PackedFloat64Array:
	var parted := mixed.duplicate()
	for i in range(0, mixed.size(), 8):
		parted[i + 1] = mixed[i + 2]
		parted[i + 2] = mixed[i + 4]
		parted[i + 3] = mixed[i + 6]
		parted[i + 4] = mixed[i + 1]
		parted[i + 5] = mixed[i + 3]
		parted[i + 6] = mixed[i + 5]
	return parted
