# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## One body's pose on the stage.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopPlaying := preload("playing.gd")
const SwoopReader := preload("reader.gd")
const SwoopShifts := preload("shifts.gd")
const SwoopState := preload("state.gd")


static func pose(reader: SwoopReader, playing: SwoopPlaying, is_whole: bool) -> SwoopState:
	var entry := playing.entry
	var blends := entry.blend > 0.0 and playing.clock - entry.began < entry.blend
	var frame := reader.find_parent_frame(playing)
	var state := playing.sample(is_whole)
	state.visible = playing.is_visible()
	if playing.body.shifts.is_empty():
		state.value[SwoopCurve.X] += entry.shift_x
		state.value[SwoopCurve.Y] += entry.shift_y
	else:
		SwoopShifts.new(reader, playing).add_to(state, is_whole)
	if blends:
		for channel in range(SwoopCurve.X, SwoopCurve.Z + 1):
			_add_blend(playing, channel, state)
	if frame != null:
		frame.carry(state)
	if playing.figure.live and reader.notes != null:
		var live := reader.notes.find_position(playing.figure.index, playing.scene)
		if live != null:
			state.set_point(live)
	if is_whole and playing.body.aim != null:
		_take_aim(reader, playing, state)
	if blends:
		_add_blend(playing, SwoopCurve.FACING, state)
	state.keep_finite()
	return state


# Adds what is left of a blend's gap on a channel from X to FACING.
static func _add_blend(playing: SwoopPlaying, channel: int, state: SwoopState) -> void:
	var entry := playing.entry
	var u := SwoopState.clamp_share((playing.clock - entry.began) / entry.blend)
	var x := entry.gap[channel - SwoopCurve.X]
	var v := entry.gap_rate[channel - SwoopCurve.X]
	state.value[channel] += (1.0 - u) * (1.0 - u) * (x * (1.0 + 2.0 * u) + v * entry.blend * u)
	if playing.is_running:
		state.slope[channel] += (1.0 - u) * (v * (1.0 - 3.0 * u) - 6.0 * u * x / entry.blend)


static func _take_aim(reader: SwoopReader, playing: SwoopPlaying, state: SwoopState) -> void:
	var aim := playing.body.aim
	var sight := reader.read_other(aim, playing.copy, playing.scene - aim.delay).at.minus(state.get_point())
	if not sight.has_direction():
		return
	var low := -aim.high if state.is_reflected() else aim.low
	var high := -aim.low if state.is_reflected() else aim.high
	var middle := (low + high) / 2.0 if aim.limited else 0.0
	var turn := middle + SwoopCurve.wrap_angle(sight.direction() - state.value[SwoopCurve.FACING] - state.nose_offset() - middle)
	var rate := sight.direction_rate() - state.slope[SwoopCurve.FACING]
	if aim.limited and (turn < low or turn > high):
		turn = clampf(turn, low, high)
		rate = 0.0
	var weight := playing.read_curve("aim", 1.0)
	if weight.value < 0.0 or weight.value > 1.0:
		weight = SwoopPlaying.Reading.new(SwoopState.clamp_share(weight.value))
	state.value[SwoopCurve.FACING] += weight.value * turn
	state.slope[SwoopCurve.FACING] += weight.value * rate + weight.rate * turn
