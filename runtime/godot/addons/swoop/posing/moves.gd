# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Carries a copy from one move into the next.

const SwoopBodies := preload("bodies.gd")
const SwoopBody := preload("../details/body.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopEntry := preload("entry.gd")
const SwoopPlaying := preload("playing.gd")
const SwoopReader := preload("reader.gd")
const SwoopState := preload("state.gd")
const SwoopWalk := preload("../details/walk.gd")

## A move that has ended is at rest, so its rates are read this much earlier.
const LAST_INSTANT := 1e-7
## Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So the rate
## that a blend carries on is held to this many degrees in its whole time.
const MAX_BLEND_TURN := 360.0


## Gives [param playing], whose entry is into the move at [param index], the body and entry that its clock has reached.
static func follow(reader: SwoopReader, playing: SwoopPlaying, index: int) -> void:
	var walk := SwoopWalk.new(playing.figure, index, playing.entry.start)
	var side := -1.0 if playing.figure.own.copies.mirrored[playing.copy] else 1.0
	for _step in playing.figure.count_most_steps():
		if not walk.is_over_by(playing.clock):
			break
		var before := playing.entry.without_blend()
		var laps := walk.skip_laps(playing.clock)
		if laps > 0.0:
			before.start = walk.start
			before.began = walk.start
			before.shift_x += laps * side * walk.move.drift[0]
			before.shift_y += laps * walk.move.drift[1]
		playing.entry = _hand_over(reader, playing, walk, before)
	playing.body = walk.move


## [param left] is how much of the move is still to play.
static func limit_blend(move: SwoopBody, blend: float, left: float) -> float:
	return maxf(minf(blend, left), 0.0) if move.has_successor() else blend


## Fills in the entry of [param playing], to carry on from the pose [param old].
static func join(reader: SwoopReader, playing: SwoopPlaying, old: SwoopState, from_here: bool, blend: float) -> void:
	var entry := playing.entry
	var frame := reader.find_frame(playing)
	var was := frame.take_back_point(old.get_point())
	if from_here:
		var drawn := playing.sample(false).get_point()
		entry.shift_x = was.x - drawn.x
		entry.shift_y = was.y - drawn.y
	if blend <= 0.0:
		return
	var fresh := SwoopBodies.pose(reader, playing, true)
	var gap := was.minus(frame.take_back_point(fresh.get_point()))
	var turn := (old.slope[SwoopCurve.FACING] - fresh.slope[SwoopCurve.FACING]) * blend
	entry.blend = blend
	entry.gap = [gap.x, gap.y, old.value[SwoopCurve.Z] - fresh.value[SwoopCurve.Z], _find_facing_gap(old, fresh)]
	entry.gap_rate = [
		gap.vx, gap.vy, old.slope[SwoopCurve.Z] - fresh.slope[SwoopCurve.Z], clampf(turn, -MAX_BLEND_TURN, MAX_BLEND_TURN) / blend
	]


static func _find_facing_gap(old: SwoopState, fresh: SwoopState) -> float:
	# A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half.
	var is_upended := old.over != fresh.over and old.nose_offset() != fresh.nose_offset()
	# So that twins make a half turn in opposite ways.
	var side := -1.0 if fresh.is_reflected() else 1.0
	var gap := old.value[SwoopCurve.FACING] - fresh.value[SwoopCurve.FACING] + (180.0 if is_upended else 0.0)
	return side * SwoopCurve.wrap_angle(side * gap)


# Goes on to the next move, and returns the entry to it. The old pose is worked out only if the present one depends on it.
static func _hand_over(reader: SwoopReader, now: SwoopPlaying, walk: SwoopWalk, before: SwoopEntry) -> SwoopEntry:
	var ended := walk.move
	walk.go_on()
	var move := walk.move
	var entry := SwoopEntry.new(walk.start, before.called)
	var blend := limit_blend(move, move.blend, move.length)
	if now.clock - walk.start >= blend:
		blend = 0.0
	if not move.from_here and not move.keeps_facing and blend == 0.0:
		return entry
	var playing := _play_at_change(now, entry, ended, before)
	var old := SwoopBodies.pose(reader, playing, true)
	if blend > 0.0:
		playing.scene -= LAST_INSTANT
		playing.clock -= LAST_INSTANT
		old.slope = SwoopBodies.pose(reader, playing, true).slope
	if move.keeps_facing:
		entry.facing = old.course
	join(reader, _play_at_change(now, entry, move, entry), old, move.from_here, blend)
	return entry


static func _play_at_change(now: SwoopPlaying, change: SwoopEntry, body: SwoopBody, entry: SwoopEntry) -> SwoopPlaying:
	var playing := SwoopPlaying.new(now.figure, now.copy, now.to_scene_time(change.start))
	playing.clock = change.start
	playing.body = body
	playing.entry = entry
	return playing
