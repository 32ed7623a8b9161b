# SPDX-License-Identifier: MIT
@tool
class_name SwoopActor
extends RefCounted
## Something that moves: its poses and its events.

const SwoopCast := preload("details/cast.gd")
const SwoopChecker := preload("reading/checker.gd")
const SwoopClips := preload("sampling/clips.gd")
const SwoopCopyTable := preload("sampling/copy_table.gd")
const SwoopCurve := preload("sampling/curve.gd")
const SwoopCurveSet := preload("sampling/curve_set.gd")
const SwoopFigure := preload("details/figure.gd")
const SwoopFirings := preload("sampling/firings.gd")
const SwoopLookout := preload("posing/lookout.gd")
const SwoopPosing := preload("posing/posing.gd")

var name := ""
var data: Variant
var path: SwoopPath
## The scene time at which it begins.
var start := 0.0
## The part played once.
var intro := 0.0
## The part after the intro, which starts over if it [member repeats].
var cycle := 0.0
var duration := 0.0
var repeats := false
## Mirrored twins come after the originals.
var copies: Array[SwoopCopy] = []:
	get:
		for i in range(copies.size(), _copy_table.count):
			copies.append(SwoopCopy.new(_copy_table.starts[i], _copy_table.mirrored[i]))
		return copies
## At least one. Its order begins with the first.
var moves: Array[SwoopMove] = []:
	get:
		if moves.is_empty():
			moves = _list_moves()
		return moves
## The actor that it rides on, or null.
var parent: SwoopActor
## The game may give its position.
var live := false
## It is what a particle does, and is never visible itself.
var template := false
## Draw it by adding light.
var additive := false
var hit_radius := 0.0

var _index := -1
# Both are null if it has no details.
var _figure: SwoopFigure
var _cast: SwoopCast
var _appears := false
var _vanishes := false
var _first := PackedFloat64Array()
var _clips := SwoopClips.new()
var _copy_table := SwoopCopyTable.new()
var _firings := SwoopFirings.new()


class SwoopCopy:
	## The scene time at which it begins.
	var start: float
	var mirrored: bool

	func _init(start_time: float, is_mirrored: bool) -> void:
		start = start_time
		mirrored = is_mirrored


## A copy's pose at a scene time, or null if there is no such copy. Times may come in any order; NAN gives the first
## pose. [param out], if given, is filled and returned.
func pose(time: float, copy := 0, placement: SwoopPlacement = null, out: SwoopPose = null) -> SwoopPose:
	if copy < 0 or copy >= _copy_table.count:
		return null
	if _figure != null:
		if not _figure.is_curves or _figure.lists_moves:
			return SwoopPosing.new(_cast).make_pose(self, copy, time, placement, out)
		time = SwoopPosing.make_finite(time)
	var curve_set := _copy_table.curve_sets[copy]
	var own_time := time - _copy_table.starts[copy]
	var is_waiting := not own_time + SwoopCurve.SLACK >= 0.0
	var values := PackedFloat64Array(SwoopCurve.AT_REST)
	var slopes := values.slice(0, SwoopCurve.Z + 1)
	for curve in curve_set.curves:
		var phase := _copy_table.phases[copy] if curve.channel == SwoopCurve.WIGGLE else 0.0
		curve.accumulate(phase if is_waiting else own_time + phase, values, slopes)
	if is_waiting:
		slopes.fill(0.0)
	if _copy_table.mirrored[copy]:
		values[SwoopCurve.X] *= -1.0
		slopes[SwoopCurve.X] *= -1.0
		_mirror_sprite(curve_set, values)
	values[SwoopCurve.X] += _copy_table.xs[copy]
	values[SwoopCurve.Y] += _copy_table.ys[copy]
	var scale := 1.0
	if placement != null:
		scale = placement._factor()
		placement._place_point(values, _first)
		placement._place_vector(slopes)
		if placement.mirror:
			_mirror_sprite(curve_set, values)
		values[SwoopCurve.FACING] += placement.rotation
	if out == null:
		out = SwoopPose.new()
	out.x = values[SwoopCurve.X]
	out.y = values[SwoopCurve.Y]
	out.z = values[SwoopCurve.Z] * scale
	out.rotation = SwoopCurve.wrap_angle(values[SwoopCurve.FACING]) + values[SwoopCurve.ROTATION]
	out.scale_x = values[SwoopCurve.SCALE_X] * scale
	out.scale_y = values[SwoopCurve.SCALE_Y] * scale
	out.opacity = clampf(values[SwoopCurve.OPACITY], 0.0, 1.0)
	out.zoom = values[SwoopCurve.ZOOM]
	out.distance = values[SwoopCurve.DISTANCE]
	out.velocity_x = slopes[SwoopCurve.X]
	out.velocity_y = slopes[SwoopCurve.Y]
	out.velocity_z = slopes[SwoopCurve.Z] * scale
	out.visible = _is_visible(own_time)
	out.jumped = false
	out.actor = self
	out.copy = copy
	out.move = "main"
	out.progress = _find_progress(own_time, intro, cycle, repeats)
	out.tint_r = 1.0
	out.tint_g = 1.0
	out.tint_b = 1.0
	_clips.pick(values[SwoopCurve.CLIP] if curve_set.has(SwoopCurve.CLIP) else -1.0, values[SwoopCurve.FRAME], out)
	return out


## The x and y of [method pose] for each of [param times], into arrays that it resizes. [param rotations] is a third
## [PackedFloat64Array], or null to save the work. Returns false if there is no such copy.
func points(
	times: PackedFloat64Array,
	copy: int,
	placement: SwoopPlacement,
	xs: PackedFloat64Array,
	ys: PackedFloat64Array,
	rotations: Variant = null,
) -> bool:
	if copy < 0 or copy >= _copy_table.count:
		return false
	if _figure != null:
		_pose_points(times, copy, placement, xs, ys, rotations)
		return true
	var curve_set := _copy_table.curve_sets[copy]
	var side := -1.0 if _copy_table.mirrored[copy] else 1.0
	var own_times := _to_own_times(times, copy)
	xs.resize(times.size())
	ys.resize(times.size())
	xs.fill(_copy_table.xs[copy])
	ys.fill(_copy_table.ys[copy])
	for curve in curve_set.curves:
		match curve.channel:
			SwoopCurve.POSITION, SwoopCurve.X:
				curve.add_values(own_times, side, xs, ys)
			SwoopCurve.Y:
				curve.add_values(own_times, 1.0, ys, ys)
			SwoopCurve.WIGGLE:
				var shifted := own_times.duplicate()
				for i in shifted.size():
					shifted[i] += _copy_table.phases[copy]
				curve.add_values(shifted, side, xs, ys)
	if placement != null:
		placement._place_points(xs, ys, _first)
		side *= -1.0 if placement.mirror else 1.0
	if rotations != null:
		var angles: PackedFloat64Array = rotations
		_fill_rotations(curve_set, own_times, side, placement.rotation if placement != null else 0.0, angles)
	return true


## Whether a copy appears, or its position jumps, between two scene times. Speed is never a jump.
func jumped(from: float, to: float, copy := 0) -> bool:
	if copy < 0 or copy >= _copy_table.count:
		return false
	if _figure != null:
		from = SwoopPosing.make_finite(from)
		to = SwoopPosing.make_finite(to)
		if _figure.is_related:
			return SwoopLookout.new(SwoopPosing.new(_cast), _index, copy).has_jumped(from, to)
	var own_from := from - _copy_table.starts[copy]
	var own_to := to - _copy_table.starts[copy]
	if not _is_visible(own_from) and _is_visible(own_to):
		return true
	return _copy_table.curve_sets[copy].jumps_between(_hold_at_start(own_from), _hold_at_start(own_to))


## The move of this name, or null.
func move(move_name: String) -> SwoopMove:
	for item in moves:
		if item.name == move_name:
			return item
	return null


static func _find_progress(own_time: float, once: float, lap: float, is_endless: bool) -> float:
	var length := once + lap
	if own_time + SwoopCurve.SLACK < length:
		return own_time / length if own_time > 0.0 else 0.0
	if not own_time + SwoopCurve.SLACK >= 0.0:
		return 0.0
	if not is_endless or lap == 0.0 or own_time > SwoopChecker.MAX_VALUE:
		return 1.0
	return clampf((once + fmod(own_time + SwoopCurve.SLACK - once, lap) - SwoopCurve.SLACK) / length, 0.0, 1.0)


# The scene time at which a copy's own clock reads `own_time`.
func _to_scene_time(copy: int, own_time: float) -> float:
	var clock := _copy_table.starts[copy] + own_time
	return _figure.holds.to_scene_time(clock) if _figure != null else clock


func _list_moves() -> Array[SwoopMove]:
	var bodies := (_figure if _figure != null else SwoopFigure.new(self)).moves
	var found: Array[SwoopMove] = []
	for body in bodies:
		var item := SwoopMove.new()
		item.name = body.name
		item.duration = body.length
		item.endless = body.repeats
		item.next = bodies[body.next].name if body.next >= 0 else ""
		item.blend = body.blend
		found.append(item)
	return found


func _pose_points(
	times: PackedFloat64Array,
	copy: int,
	placement: SwoopPlacement,
	xs: PackedFloat64Array,
	ys: PackedFloat64Array,
	rotations: Variant,
) -> void:
	var angles: PackedFloat64Array = rotations if rotations != null else PackedFloat64Array()
	var found := SwoopPose.new()
	for numbers: PackedFloat64Array in [xs, ys, angles]:
		numbers.resize(times.size())
	for i in times.size():
		pose(times[i], copy, placement, found)
		xs[i] = found.x
		ys[i] = found.y
		angles[i] = found.rotation


static func _hold_at_start(own_time: float) -> float:
	return own_time if own_time + SwoopCurve.SLACK >= 0.0 else 0.0


func _to_own_times(times: PackedFloat64Array, copy: int) -> PackedFloat64Array:
	var own_times := times.duplicate()
	var copy_start := _copy_table.starts[copy]
	for i in times.size():
		var own_time := times[i] - copy_start
		own_times[i] = own_time if own_time + SwoopCurve.SLACK >= 0.0 else 0.0
	return own_times


static func _fill_rotations(
	curve_set: SwoopCurveSet, own_times: PackedFloat64Array, side: float, turn: float, angles: PackedFloat64Array
) -> void:
	angles.resize(own_times.size())
	angles.fill(turn + 180.0 if side < 0.0 and curve_set.has(SwoopCurve.FACING) else turn)
	for curve in curve_set.curves:
		if curve.channel == SwoopCurve.FACING:
			curve.add_values(own_times, side, angles, angles)
	for i in angles.size():
		angles[i] = SwoopCurve.wrap_angle(angles[i])
	for curve in curve_set.curves:
		if curve.channel == SwoopCurve.ROTATION:
			curve.add_values(own_times, side, angles, angles)


func _is_visible(own_time: float) -> bool:
	if _appears and own_time + SwoopCurve.SLACK < 0.0:
		return false
	return not (_vanishes and own_time - SwoopCurve.SLACK > duration)


# A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and flips
# top to bottom; any other stays upright and flips left to right.
static func _mirror_sprite(curve_set: SwoopCurveSet, values: PackedFloat64Array) -> void:
	values[SwoopCurve.ROTATION] *= -1.0
	if curve_set.has(SwoopCurve.FACING):
		values[SwoopCurve.SCALE_Y] *= -1.0
		values[SwoopCurve.FACING] = 180.0 - values[SwoopCurve.FACING]
	else:
		values[SwoopCurve.SCALE_X] *= -1.0


func _make_event(copy: int, serial: int) -> SwoopEvent:
	var event := SwoopEvent.new()
	event.time = _firings.time_of(_copy_table.starts[copy], serial)
	event.actor = self
	event.copy = copy
	event.serial = serial
	event.began = _copy_table.starts[copy]
	_firings.label(event)
	return event


# `actors` are all those of the motion.
func _take_details(cast: SwoopCast, actors: Array[SwoopActor]) -> void:
	var figure := cast.figures[_index]
	if figure.level == 0:
		return
	_figure = figure
	_cast = cast
	parent = actors[figure.own.parent.actor] if figure.own.parent != null else null
	live = figure.live
	template = figure.template
	additive = figure.additive
	hit_radius = figure.hit_radius
	moves = []


func _read(record: Dictionary, paths: Array[SwoopPath], checker: SwoopChecker) -> void:
	name = checker.name_of(record)
	data = checker.data_of(record)
	if record.has("path"):
		var index := checker.index(record["path"], "path", paths.size())
		path = paths[index] if index < paths.size() else null
	start = checker.number(record.get("start"), "start")
	intro = checker.number(record.get("intro"), "intro", 0.0)
	cycle = checker.number(record.get("cycle"), "cycle", 0.0)
	duration = intro + cycle
	repeats = checker.flag(record.get("repeats"), "repeats")
	_appears = checker.flag(record.get("appears"), "appears")
	_vanishes = checker.flag(record.get("vanishes"), "vanishes")
	for coordinate: Variant in checker.list(record.get("first"), "first", 2, 2):
		_first.append(checker.number(coordinate, "first"))
	_clips.read(record, checker)
	_copy_table.read(record, checker)
	_firings.read(record, intro, cycle, checker)
