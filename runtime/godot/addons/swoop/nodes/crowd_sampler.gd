# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Fills the buffer of a 2D [MultiMesh] with an actor's copies. It goes curve by curve, and not copy by copy, since
## in GDScript a call costs as much as a cubic. The native library's crowd.c writes the same numbers.
##
## sprites.gd has the layout. The transform of a copy that is invisible is all zeros.

const SwoopCopyTable := preload("../sampling/copy_table.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopQueries := preload("../telling/queries.gd")
const SwoopQuickCurve := preload("../sampling/quick_curve.gd")
const SwoopSprites := preload("sprites.gd")

const RADIANS_PER_DEGREE := PI / 180.0

## Whether the copies have colours.
var fades := false
var rows_per_copy := 2

var _actor: SwoopActor
var _table: SwoopCopyTable
var _frame_count: int
# From a curve to the copies that play it.
var _travel := {}
var _looks := {}
var _frames := {}
# What each copy's curves are combined with.
var _offsets := PackedVector3Array()
var _ones := PackedVector3Array()
var _frames_at_rest := PackedVector3Array()
var _mirrored := PackedInt32Array()
var _rows := PackedVector4Array()


func _init(actor: SwoopActor, frame_count: int) -> void:
	_actor = actor
	_table = actor._copy_table
	_frame_count = frame_count
	fades = actor._figure != null and (not actor._figure.is_curves or actor._figure.lists_moves)
	for copy in _table.count:
		var curve_set := _table.curve_sets[copy]
		for curve in curve_set.curves:
			_enlist(curve, copy)
		fades = fades or curve_set.has(SwoopCurve.OPACITY)
		if _table.mirrored[copy]:
			_mirrored.append(copy)
		# A twin is the reflection of a whole transform, offset and all.
		_offsets.append(Vector3(-_table.xs[copy] if _table.mirrored[copy] else _table.xs[copy], _table.ys[copy], 0.0))
		_frames_at_rest.append(Vector3(0.0 if curve_set.has(SwoopCurve.CLIP) else -1.0, 0.0, 0.0))
	rows_per_copy += int(fades) + int(frame_count > 1)
	_ones.resize(_table.count)
	_ones.fill(Vector3.ONE)
	_rows.resize(rows_per_copy * _table.count)
	_rows.fill(Vector4.ONE)


func fill(time: float) -> PackedFloat32Array:
	var row := 0
	for travel in _combine(_travel, _offsets, time):
		var heading := Vector2.from_angle(travel.z * RADIANS_PER_DEGREE)
		_rows[row] = Vector4(heading.x, -heading.y, 0.0, travel.x)
		_rows[row + 1] = Vector4(heading.y, heading.x, 0.0, travel.y)
		row += rows_per_copy
	for copy in _mirrored:
		_rows[copy * rows_per_copy] *= -1.0
	if not _looks.is_empty():
		_fill_looks(time)
	if _frame_count > 1:
		_fill_frames(time)
	if _actor._appears or _actor._vanishes:
		_hide_absent(time)
	return _rows.to_byte_array().to_float32_array()


## Copy by copy, at the player's time, for an actor that is more than its curves.
func fill_poses(player: SwoopPlayer) -> PackedFloat32Array:
	var rows := PackedVector4Array()
	var pose := SwoopPose.new()
	for copy in _table.count:
		SwoopQueries.pose_without_jump(player, _actor, copy, pose)
		var heading := Vector2.from_angle(deg_to_rad(pose.rotation))
		var size := Vector4(pose.scale_x, pose.scale_y, 0.0, 1.0) if pose.visible else Vector4.ZERO
		rows.append(Vector4(heading.x, -heading.y, 0.0, pose.x) * size)
		rows.append(Vector4(heading.y, heading.x, 0.0, pose.y) * size)
		if fades:
			rows.append(Vector4(pose.tint_r, pose.tint_g, pose.tint_b, pose.opacity))
		if _frame_count > 1:
			rows.append(SwoopSprites.make_frame_row(pose.sheet_frame, _frame_count))
	return rows.to_byte_array().to_float32_array()


func _enlist(curve: SwoopCurve, copy: int) -> void:
	var group := _travel
	match curve.channel:
		SwoopCurve.Z, SwoopCurve.DISTANCE, SwoopCurve.ZOOM:
			return
		SwoopCurve.SCALE_X, SwoopCurve.SCALE_Y, SwoopCurve.OPACITY:
			group = _looks
		SwoopCurve.CLIP, SwoopCurve.FRAME:
			group = _frames
	var copies: PackedInt32Array = group.get_or_add(curve, PackedInt32Array())
	copies.append(copy)


func _combine(group: Dictionary, at_rest: PackedVector3Array, time: float) -> PackedVector3Array:
	var values := at_rest.duplicate()
	for curve: SwoopCurve in group:
		var copies: PackedInt32Array = group[curve]
		SwoopQuickCurve.of(curve).combine(time, copies, _table.starts, _table.phases, values)
	return values


func _fill_looks(time: float) -> void:
	var row := 0
	for look in _combine(_looks, _ones, time):
		var size := Vector4(look.x, look.y, 0.0, 1.0)
		_rows[row] *= size
		_rows[row + 1] *= size
		if fades:
			_rows[row + 2] = Vector4(1.0, 1.0, 1.0, clampf(look.z, 0.0, 1.0))
		row += rows_per_copy


func _fill_frames(time: float) -> void:
	var pose := SwoopPose.new()
	var known := {}
	var row := rows_per_copy - 1
	for value in _combine(_frames, _frames_at_rest, time):
		var frame := (value + SwoopQuickCurve.FRAME_SLACK).floor()
		if not known.has(frame):
			_actor._clips.pick(frame.x, frame.y, pose)
			known[frame] = SwoopSprites.make_frame_row(pose.sheet_frame, _frame_count)
		_rows[row] = known[frame]
		row += rows_per_copy


func _hide_absent(time: float) -> void:
	var earliest := -SwoopCurve.SLACK if _actor._appears else -INF
	var latest := _actor.duration + SwoopCurve.SLACK if _actor._vanishes else INF
	var row := 0
	for start in _table.starts:
		if time - start < earliest or time - start > latest:
			_rows[row] = Vector4.ZERO
			_rows[row + 1] = Vector4.ZERO
		row += rows_per_copy
