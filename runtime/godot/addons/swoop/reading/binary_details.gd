# SPDX-License-Identifier: MIT
@tool
extends "binary.gd"
## Also parses the sections of version 2. docs/motion-details.md has their records.

enum Kind { NUMBER, POINT, WHOLE, INDEX, FLAG, STRING, EVENTS, CURVE, BODY, RECORD, LIST }

const SIZES: Dictionary[Kind, int] = {
	Kind.NUMBER: 8, Kind.POINT: 16, Kind.WHOLE: 4, Kind.INDEX: 4, Kind.FLAG: 4, Kind.STRING: 4,
	Kind.EVENTS: 8, Kind.CURVE: 48, Kind.BODY: 112, Kind.RECORD: 8, Kind.LIST: 16,
}

# Each field is its name, its offset, its kind and, for a record or a list, the fields of that. A record with no
# name is a part of the one that it is in.
const NEED := [["name", 0, Kind.STRING]]
const LINK := [["actor", 0, Kind.INDEX], ["shared", 4, Kind.WHOLE]]
const PARENT := [
	["", 0, Kind.RECORD, LINK],
	["delay", 8, Kind.NUMBER],
	["rotation", 16, Kind.FLAG], ["scale", 20, Kind.FLAG], ["opacity", 24, Kind.FLAG], ["zoom", 28, Kind.FLAG],
]
const AIM := [
	["", 0, Kind.RECORD, LINK],
	["delay", 8, Kind.NUMBER], ["low", 16, Kind.NUMBER], ["high", 24, Kind.NUMBER], ["limited", 32, Kind.FLAG],
]
const NAMED_CURVE := [["name", 0, Kind.STRING], ["curve", 8, Kind.CURVE]]
const TIMER := [
	["intro", 0, Kind.NUMBER], ["cycle", 8, Kind.NUMBER], ["once_count", 16, Kind.WHOLE], ["events", 24, Kind.EVENTS],
]
const HOLD := [["time", 0, Kind.NUMBER], ["duration", 8, Kind.NUMBER]]
const SHIFT := [
	["key", 0, Kind.POINT], ["length", 16, Kind.NUMBER], ["read", 24, Kind.NUMBER],
	["to", 32, Kind.RECORD, LINK], ["with", 40, Kind.RECORD, LINK], ["lock", 48, Kind.FLAG], ["slot", 52, Kind.FLAG],
]
const SLOT := [["point", 0, Kind.POINT], ["given", 16, Kind.FLAG]]
const SPEED := [["rate", 0, Kind.NUMBER]]
const EMITTER := [
	["cue", 0, Kind.WHOLE], ["template", 4, Kind.WHOLE], ["count", 8, Kind.WHOLE], ["volleys", 12, Kind.WHOLE],
	["aim", 16, Kind.RECORD, LINK], ["arc", 24, Kind.NUMBER], ["angle", 32, Kind.NUMBER], ["interval", 40, Kind.NUMBER],
	["spin", 48, Kind.NUMBER], ["radius", 56, Kind.NUMBER], ["life", 64, Kind.NUMBER], ["gravity", 72, Kind.POINT],
	["jitter_angle", 88, Kind.NUMBER], ["jitter_speed", 96, Kind.NUMBER], ["jitter_position", 104, Kind.NUMBER],
	["jitter_scale", 112, Kind.NUMBER], ["seed", 120, Kind.WHOLE], ["speeds", 128, Kind.LIST, SPEED],
	["reach", 144, Kind.NUMBER],
]
const RULES := [
	["parent", 0, Kind.RECORD, PARENT], ["aim", 32, Kind.RECORD, AIM], ["curves", 72, Kind.LIST, NAMED_CURVE],
	["timers", 88, Kind.LIST, TIMER], ["shifts", 104, Kind.LIST, SHIFT], ["slots", 120, Kind.LIST, SLOT],
	["emitters", 136, Kind.LIST, EMITTER],
]
const MOVE := [
	["", 0, Kind.RECORD, RULES],
	["body", 152, Kind.BODY], ["blend", 264, Kind.NUMBER], ["lap", 272, Kind.NUMBER], ["drift", 280, Kind.POINT],
	["next", 296, Kind.INDEX], ["from_here", 300, Kind.FLAG], ["keeps_facing", 304, Kind.FLAG],
]
const LEVEL_OFFSET := 152
const DETAIL := [
	["", 0, Kind.RECORD, RULES],
	["level", LEVEL_OFFSET, Kind.WHOLE], ["live", 156, Kind.FLAG], ["template", 160, Kind.FLAG],
	["additive", 164, Kind.FLAG], ["chained", 168, Kind.FLAG], ["holds", 176, Kind.LIST, HOLD],
	["moves", 192, Kind.LIST, MOVE], ["reach", 208, Kind.NUMBER], ["hit_radius", 216, Kind.NUMBER],
]


func _read_section(name: String, at: int, size: int) -> Variant:
	if name == "needs":
		return _table(at, size).map(_read_record.bind(size, NEED))
	if name == "details":
		return _table(at, size).map(_read_detail.bind(size))
	return super(name, at, size)


func _read_detail(at: int, size: int) -> Dictionary:
	if size <= LEVEL_OFFSET or _bytes.decode_u32(at + LEVEL_OFFSET) == 0:
		return {}
	return _read_record(at, size, DETAIL)


## The fields that lie beyond its [param size] are left out.
func _read_record(at: int, size: int, fields: Array) -> Dictionary:
	var record := {}
	for field: Array in fields:
		var offset: int = field[1]
		var kind: Kind = field[2]
		var value: Variant = _read_field(at + offset, size - offset, field) if offset + SIZES[kind] <= size else null
		if value != null and field[0] == "":
			var part: Dictionary = value
			record.merge(part)
		elif value != null:
			record[field[0]] = value
	return record


## Null for an index or a string that is none.
func _read_field(at: int, room: int, field: Array) -> Variant:
	var inner: Array = field[3] if field.size() > 3 else []
	var whole := _bytes.decode_u32(at)
	match field[2]:
		Kind.NUMBER:
			return _double(at)
		Kind.POINT:
			return [_double(at), _double(at + 8)]
		Kind.WHOLE:
			return whole
		Kind.INDEX when whole > 0:
			return whole - 1
		Kind.FLAG:
			return whole != 0
		Kind.STRING:
			return _add_string({}, "name", at).get("name")
		Kind.EVENTS:
			return _table(at, 16).map(_read_event)
		Kind.CURVE:
			return _read_curve(at)
		Kind.BODY:
			return _read_actor(at)
		Kind.RECORD:
			return _read_record(at, room, inner)
		Kind.LIST:
			return _read_list(at, inner)
	return null


func _read_list(at: int, fields: Array) -> Array:
	var count := _bytes.decode_u32(at + 4)
	var size := _bytes.decode_u32(at + 8)
	if count == 0:
		return []
	if not _is_record_size(size, count):
		_checker.refuse("size")
		return []
	return _table(at, size).map(_read_record.bind(size, fields))
