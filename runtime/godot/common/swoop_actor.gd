# Something that moves: its poses and its events.
# SPDX-License-Identifier: MIT
class_name SwoopActor

const _Cubics = preload("swoop_curve.gd")
const _Event = preload("swoop_event.gd")
const _Placement = preload("swoop_placement.gd")
const _Pose = preload("swoop_pose.gd")
const _Reader = preload("swoop_reader.gd")
const _Route = preload("swoop_path.gd")

const MAX_CURVES: int = 20
# Together these keep the number of a copy's events within 64 bits.
const MAX_LAPS: float = 1e10
const MIN_CYCLE: float = 1e-7

var name: String = ""
var data = null
var path: _Route = null
var start: float = 0.0  # the scene time at which it begins
var intro: float = 0.0  # the part played once
var cycle: float = 0.0  # the part after it, which starts over if it `repeats`
var duration: float = 0.0
var repeats: bool = false
var copies: Array = []  # of SwoopCopy; mirrored twins come after the originals

var _appears: bool = false
var _vanishes: bool = false
var _first: Array = []
var _clips: Array = []  # of { name, frames }
var _cues: Array = []  # of { name, data }
var _event_times: Array = []
var _event_cues: Array = []
var _once: int = 0


class SwoopCopy:
	var start: float = 0.0
	var mirrored: bool = false
	var _x: float = 0.0
	var _y: float = 0.0
	var _phase: float = 0.0
	var _curves: Array = []
	var _channels: Array = []


# A copy's pose at a scene time, or null if there is no such copy. Times may come in any order; NAN
# gives the first pose. `out`, if given, is filled and returned.
func pose(time: float, copy: int = 0, placement: _Placement = null, out: _Pose = null) -> _Pose:
	if copy < 0 or copy >= copies.size():
		return null
	var part: SwoopCopy = copies[copy]
	time -= part.start
	var waiting: bool = not time + _Cubics.SLACK >= 0.0
	var values: Array = _Cubics.new_values()
	var slopes: Array = [0.0, 0.0, 0.0, 0.0]
	for curve in part._curves:
		var phase: float = part._phase if curve.channel == _Cubics.WIGGLE else 0.0
		curve.accumulate(phase if waiting else time + phase, values, [] if waiting else slopes)
	if part.mirrored:
		values[_Cubics.X] *= -1.0
		slopes[_Cubics.X] *= -1.0
		_mirror_sprite(part, values)
	values[_Cubics.X] += part._x
	values[_Cubics.Y] += part._y
	var scale: float = 1.0
	if placement != null:
		scale = placement._factor()
		placement._place_point(values, _first)
		placement._place_vector(slopes)
		if placement.mirror:
			_mirror_sprite(part, values)
		values[_Cubics.FACING] += placement.rotation
	if out == null:
		out = _Pose.new()
	out.x = values[_Cubics.X]
	out.y = values[_Cubics.Y]
	out.z = values[_Cubics.Z] * scale
	out.rotation = _Cubics.wrap_angle(values[_Cubics.FACING]) + values[_Cubics.ROTATION]
	out.scale_x = values[_Cubics.SCALE_X] * scale
	out.scale_y = values[_Cubics.SCALE_Y] * scale
	out.opacity = _Cubics.limit(values[_Cubics.OPACITY], 0.0, 1.0)
	out.zoom = values[_Cubics.ZOOM]
	out.distance = values[_Cubics.DISTANCE]
	out.velocity_x = slopes[_Cubics.X]
	out.velocity_y = slopes[_Cubics.Y]
	out.velocity_z = slopes[_Cubics.Z] * scale
	var early: bool = _appears and time + _Cubics.SLACK < 0.0
	out.visible = not early and not (_vanishes and time - _Cubics.SLACK > duration)
	_pick_frame(part, values, out)
	return out


# A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it
# goes and flips top to bottom; any other stays upright and flips left to right.
func _mirror_sprite(part: SwoopCopy, values: Array) -> void:
	values[_Cubics.ROTATION] *= -1.0
	if _Cubics.FACING in part._channels:
		values[_Cubics.SCALE_Y] *= -1.0
		values[_Cubics.FACING] = 180.0 - values[_Cubics.FACING]
	else:
		values[_Cubics.SCALE_X] *= -1.0


func _pick_frame(part: SwoopCopy, values: Array, out: _Pose) -> void:
	var index: int = int(_Cubics.limit(values[_Cubics.CLIP] + 1e-6, 0.0, 1.0 * _Reader.MAX_INT))
	out.frame = int(_Cubics.limit(values[_Cubics.FRAME] + 1e-6, 0.0, 1.0 * _Reader.MAX_INT))
	out.sheet_frame = out.frame
	out.clip = ""
	if _Cubics.CLIP in part._channels and values[_Cubics.CLIP] >= 0.0 and index < _clips.size():
		out.clip = _clips[index].name
		out.frame %= _clips[index].frames.size()
		out.sheet_frame = _clips[index].frames[out.frame]


func _entry(serial: int) -> int:
	return serial if serial < _once else _once + (serial - _once) % (_event_times.size() - _once)


func _event_time(copy: int, serial: int) -> float:
	var time: float = _event_times[_entry(serial)]
	if serial >= _once:
		# Rounding must not put the end of one lap after the beginning of the next.
		var lap: float = floor(1.0 * (serial - _once) / (_event_times.size() - _once))
		time = intro + _Cubics.limit(lap * cycle + (time - intro), -INF, (lap + 1.0) * cycle)
	return copies[copy].start + time


func _event(copy: int, serial: int) -> _Event:
	var event: _Event = _Event.new()
	event.time = _event_time(copy, serial)
	event.actor = self
	event.copy = copy
	event.cue = _event_cues[_entry(serial)]
	event.name = _cues[event.cue].name
	event.data = _cues[event.cue].data
	event.serial = serial
	return event


# How many of a copy's events come before `time`, or with `through`, no later than it.
func _count_before(copy: int, time: float, through: bool) -> int:
	var repeated: int = _event_times.size() - _once
	var laps: float = (time - copies[copy].start - intro) / cycle if repeated > 0 else 0.0
	var lap: int = int(_Cubics.limit(laps, 1.0, MAX_LAPS - 2.0)) if laps >= 1.0 else 0
	var low: int = _once + (lap - 1) * repeated if lap > 1 else 0
	var high: int = _once + (lap + 2) * repeated
	while low < high:
		var middle: int = (low + high) >> 1
		var at: float = _event_time(copy, middle)
		if at < time or (through and at == time):
			low = middle + 1
		else:
			high = middle
	return low


func _read(json: Dictionary, paths: Array, reader: _Reader) -> void:
	name = reader.name_of(json)
	data = json.get("data")
	if json.has("path"):
		var index: int = reader.index(json.path, "path", paths.size())
		path = paths[index] if reader.problem == "" else null
	start = reader.number(json.get("start"), "start")
	intro = reader.number(json.get("intro"), "intro", 0.0)
	cycle = reader.number(json.get("cycle"), "cycle", 0.0)
	duration = intro + cycle
	repeats = reader.flag(json.get("repeats"), "repeats")
	_appears = reader.flag(json.get("appears"), "appears")
	_vanishes = reader.flag(json.get("vanishes"), "vanishes")
	_first = reader.numbers(json.get("first"), "first", 2, 2)
	var curves: Array = []
	for entry in reader.list(json.get("curves"), "curves"):
		curves.append(_Cubics.new())
		curves.back().read(entry, reader)
	for entry in reader.list(json.get("copies"), "copies", 1):
		copies.append(_read_copy(reader.record(entry, "copies"), curves, reader))
	for entry in reader.list(json.get("clips"), "clips"):
		_clips.append({"name": reader.name_of(entry), "frames": []})
		for frame in reader.list(reader.record(entry, "clips").get("frames"), "frames", 1):
			_clips.back().frames.append(reader.index(frame, "frames", _Reader.MAX_INT))
	_read_events(json, reader)


func _read_copy(json: Dictionary, curves: Array, reader: _Reader) -> SwoopCopy:
	var copy: SwoopCopy = SwoopCopy.new()
	copy.start = reader.number(json.get("start"), "start")
	copy.mirrored = reader.flag(json.get("mirrored"), "mirrored")
	copy._x = reader.number(json.get("x"), "x")
	copy._y = reader.number(json.get("y"), "y")
	copy._phase = reader.number(json.get("phase"), "phase", 0.0)
	for entry in reader.list(json.get("curves"), "curves", 0, MAX_CURVES):
		var index: int = reader.index(entry, "curves", curves.size())
		if reader.problem == "":
			copy._curves.append(curves[index])
			copy._channels.append(curves[index].channel)
	return copy


func _read_events(json: Dictionary, reader: _Reader) -> void:
	for entry in reader.list(json.get("cues"), "cues"):
		_cues.append({"name": reader.name_of(entry), "data": reader.record(entry, "cues").get("data")})
	var last: float = 0.0
	for entry in reader.list(json.get("events"), "events"):
		if reader.list(entry, "events", 2, 2).size() == 2:
			last = reader.number(entry[0], "events", last)
			_event_times.append(last)
			_event_cues.append(reader.index(entry[1], "events", _cues.size()))
	_once = reader.index(json.get("once_count"), "once_count", _event_times.size() + 1)
	reader.check(_once == _event_times.size() or cycle >= MIN_CYCLE, "cycle")
