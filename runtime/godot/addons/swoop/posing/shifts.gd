# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Keys that go to another actor, with one, or to a slot. All is in the parent's space.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopFrame := preload("frame.gd")
const SwoopLink := preload("../details/link.gd")
const SwoopPlaying := preload("playing.gd")
const SwoopPoint := preload("point.gd")
const SwoopReader := preload("reader.gd")
const SwoopShift := preload("../details/shift.gd")
const SwoopState := preload("state.gd")

var _reader: SwoopReader
var _playing: SwoopPlaying
var _frame: SwoopFrame
var _leg: SwoopPlaying.Reading


func _init(reader: SwoopReader, playing: SwoopPlaying) -> void:
	_reader = reader
	_playing = playing
	_frame = reader.find_frame(playing)
	_leg = playing.read_curve("leg", 0.0)


func add_to(state: SwoopState, is_whole: bool) -> void:
	var shifts := _playing.body.shifts
	var index := int(clampf(floorf(_leg.value), 0.0, shifts.size() - 2))
	var share := SwoopState.clamp_share(_leg.value - index)
	var steepness := 6.0 * share * (1.0 - share)
	var from := _find_key_shift(shifts[index])
	var change := _find_key_shift(shifts[index + 1]).minus(from)
	state.set_point(state.get_point().plus(from.plus(change, share * share * (3.0 - 2.0 * share), steepness * _leg.rate)))
	if is_whole:
		_veer(state, shifts[index + 1].length, SwoopPoint.new().plus(change, steepness, (6.0 - 12.0 * share) * _leg.rate))


func _find_key_shift(shift: SwoopShift) -> SwoopPoint:
	var table := _playing.body.copies
	var copy := _playing.copy
	var across := -shift.key[0] if table.mirrored[copy] else shift.key[0]
	var key := SwoopPoint.new(table.xs[copy] + across, table.ys[copy] + shift.key[1])
	var moved := SwoopPoint.new()
	if shift.to != null:
		moved = _find_target(shift).minus(key)
	elif shift.slot:
		if _playing.body.slots.has(copy):
			var slot := _playing.body.slots[copy]
			moved = SwoopPoint.new(slot[0], slot[1]).minus(key)
	elif shift.with == null:
		moved = SwoopPoint.new(_playing.entry.shift_x, _playing.entry.shift_y)
	return moved.plus(_find_sway(shift.with)) if shift.with != null else moved


func _find_target(shift: SwoopShift) -> SwoopPoint:
	if not shift.lock:
		return _frame.take_back_point(_reader.read_other(shift.to, _playing.copy, _playing.scene).at)
	var entry := _playing.entry
	var read := _playing.to_scene_time(maxf(entry.start + shift.read + _leg.lapsed, entry.began))
	return _frame.take_back_point(_reader.read_other(shift.to, _playing.copy, minf(_playing.scene, read)).at.at_rest())


# How far the other actor has come since scene time 0.
func _find_sway(link: SwoopLink) -> SwoopPoint:
	var now := _reader.read_other(link, _playing.copy, _playing.scene).at
	var first := _reader.read_other(link, _playing.copy, 0.0).at
	return _frame.take_back_vector(now.minus(first.at_rest()))


# Faces along a leg of that length, once `bend` has been added to its tangent.
func _veer(state: SwoopState, length: float, bend: SwoopPoint) -> void:
	var heading := SwoopPlaying.Reading.new(state.value[SwoopCurve.FACING], state.slope[SwoopCurve.FACING])
	if _playing.body.curves.has("heading"):
		heading = _playing.read_curve("heading", 0.0)
		if _playing.body.copies.mirrored[_playing.copy]:
			heading = SwoopPlaying.Reading.new(180.0 - heading.value, -heading.rate)
	elif not state.faces:
		return
	var x := length * cos(deg_to_rad(heading.value))
	var y := length * sin(deg_to_rad(heading.value))
	var spin := deg_to_rad(heading.rate)
	var bent := SwoopPoint.new(x, y, -y * spin, x * spin).plus(bend)
	if not bent.has_direction():
		return
	if state.faces:
		state.value[SwoopCurve.FACING] += SwoopCurve.wrap_angle(bent.direction() - heading.value)
		state.slope[SwoopCurve.FACING] += bent.direction_rate() - heading.rate
	elif _heads_left(bent.direction()) != _heads_left(heading.value):
		state.multiply(SwoopCurve.SCALE_X, -1.0)


static func _heads_left(degrees: float) -> bool:
	return cos(deg_to_rad(degrees)) < -1e-6
