# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Works out how a copy enters a move that the game calls.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopEntry := preload("../posing/entry.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopMoves := preload("../posing/moves.gd")
const SwoopPlaying := preload("../posing/playing.gd")
const SwoopPoint := preload("../posing/point.gd")
const SwoopReader := preload("../posing/reader.gd")
const SwoopState := preload("../posing/state.gd")

const NUMBERS: Array[String] = ["blend", "x", "y", "velocity_x", "velocity_y"]
const PARTS := 4

## Seconds, or NAN for the move's own.
var blend := NAN
var nearest := false
## Where the game has the copy, with the placement; or null.
var point: SwoopPoint
## What was wrong with the settings, if anything.
var problem := ""


## [param how] is what [method SwoopPlayer.call_move] takes.
func _init(how: Dictionary) -> void:
	var numbers: Dictionary[String, float] = {"x": 0.0, "y": 0.0, "velocity_x": 0.0, "velocity_y": 0.0}
	for key: Variant in how:
		var value: Variant = how[key]
		if str(key) == "nearest":
			nearest = true if value else false
		elif not str(key) in NUMBERS:
			problem = 'A call has no setting named "%s"' % str(key)
		elif not (value is float or value is int) or not abs(value) <= SwoopState.MAX_VALUE:
			problem = 'The "%s" of a call must be a finite number' % str(key)
		else:
			numbers[str(key)] = value
	blend = numbers.get("blend", NAN)
	if blend < 0.0:
		problem = "A blend cannot be negative"
	if how.has("x") or how.has("y"):
		point = SwoopPoint.new(numbers["x"], numbers["y"], numbers["velocity_x"], numbers["velocity_y"])


## At the reader's present time. [param placement] may be null.
func plan(reader: SwoopReader, figure: SwoopFigure, copy: int, index: int, placement: SwoopPlacement) -> SwoopEntry:
	var move := figure.moves[index]
	var old := reader.pose_afresh(figure, copy, reader.present, true)
	var playing := SwoopPlaying.new(figure, copy, reader.present)
	playing.body = move
	playing.entry = SwoopEntry.new(reader.present, true)
	if point != null:
		_take_game_motion(old, _unplace(placement, figure.own.first))
	if move.keeps_facing:
		playing.entry.facing = old.course
	if nearest:
		playing.entry.start -= _find_joining_time(playing, reader.find_frame(playing).take_back_point(old.get_point()))
	var seconds := SwoopMoves.limit_blend(move, move.blend if is_nan(blend) else blend, move.length - playing.body_time())
	SwoopMoves.join(reader, playing, old, move.from_here and not nearest, seconds)
	return playing.entry


func _unplace(placement: SwoopPlacement, first: PackedFloat64Array) -> SwoopPoint:
	if placement == null:
		return point
	var position := PackedFloat64Array([0.0, point.x, point.y])
	var velocity := PackedFloat64Array([0.0, point.vx, point.vy])
	placement._unplace_point(position, first)
	placement._unplace_vector(velocity)
	return SwoopPoint.new(position[SwoopCurve.X], position[SwoopCurve.Y], velocity[SwoopCurve.X], velocity[SwoopCurve.Y])


static func _take_game_motion(state: SwoopState, given: SwoopPoint) -> void:
	var velocity := SwoopPoint.new(given.vx, given.vy)
	state.set_point(given)
	if state.faces and velocity.has_direction():
		state.value[SwoopCurve.FACING] = velocity.direction() + state.nose_offset()
		state.slope[SwoopCurve.FACING] = 0.0
	state.keep_finite()


# How far into its move the copy would be nearest to a point of its parent's space.
static func _find_joining_time(playing: SwoopPlaying, target: SwoopPoint) -> float:
	var table := playing.body.copies
	var x := target.x - table.xs[playing.copy]
	for curve in table.curve_sets[playing.copy].curves:
		if curve.channel == SwoopCurve.POSITION:
			return _find_nearest_time(curve, -x if table.mirrored[playing.copy] else x, target.y - table.ys[playing.copy])
	return 0.0


# Of a curve that repeats, only the repeated part counts.
static func _find_nearest_time(curve: SwoopCurve, x: float, y: float) -> float:
	var from := curve.repeat_from if curve.repeat_from < curve.end else 0.0
	var least := INF
	var found := from
	for piece in curve.breaks.size() - 1:
		var start := curve.breaks[piece]
		var low := maxf(from - start, 0.0)
		var span := curve.breaks[piece + 1] - start - low
		for part in PARTS if span > 0.0 else 0:
			var u := curve.find_closest(piece, low + span * part / PARTS, low + span * (part + 1) / PARTS, x, y)
			var gap := curve.measure_gap(piece, u, x, y)
			if gap < least - SwoopPoint.LEAST_LENGTH:
				least = gap
				found = start + u
	return found
