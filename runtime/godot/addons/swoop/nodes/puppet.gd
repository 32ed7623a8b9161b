# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Makes a node play one copy of an actor. It sets only what the motion has, and all but the position and the
## rotation only when they change, so that the rest is the game's. Each class of node has a subclass.

const SwoopCostume := preload("costume.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopQueries := preload("../telling/queries.gd")
const SwoopQuickCurve := preload("../sampling/quick_curve.gd")

const POSITION := 1
const ROTATION := 2
const SCALE := 4
const Z := 8
const OPACITY := 16
const VISIBILITY := 32
const FRAMES := 64
const ZOOM := 128
const TINT := 256
const EVERYTHING := 511

## The facing wraps past this. In 32 bits, a heading due left may be a little over 180.
const DUE_LEFT := 180.0001

var node: Node
## The rest of these settings count from the next [method play].
var drives := EVERYTHING
## Ignores facing and flips.
var stays_level := false
## Whether anything is drawn, or moved, between one step and the next.
var minds_jumps := false
## Whether it takes whole poses from the player, as it must when the actor is more than its curves. It is slower.
var is_posed := false:
	set(value):
		if value != is_posed:
			is_posed = value
			_frame = Vector3.INF
			_forget_placement()

# Every move reads these. A thousand puppets do not fit the processor's cache, so they are kept together.
var _start := 0.0
var _has_extras := false
var _travel: Array[SwoopQuickCurve]
var _moves := false
var _turns := false
# What the copy's mirror and offset and the placement come to.
var _across := Vector2.RIGHT
var _down := Vector2.DOWN
var _origin := Vector2.ZERO
var _side := 1.0
var _base_degrees := 0.0
var _extra_degrees := 0.0
# Where and when the node was last put.
var _point := Vector2.ZERO
var _time := NAN

var _costume: SwoopCostume
var _player: SwoopPlayer
var _actor: SwoopActor
var _copy := 0
var _placement: SwoopPlacement
var _is_placed := false
var _base_size := Vector2.ONE
var _phase := 0.0
var _faces := false
var _has_looks := false
var _wiggles: Array[SwoopQuickCurve]
var _rotations: Array[SwoopQuickCurve]
var _looks: Array[SwoopQuickCurve]
var _heights: Array[SwoopQuickCurve]
var _zooms: Array[SwoopQuickCurve]
var _frames: Array[SwoopQuickCurve]
var _has_frames := false
var _pose := SwoopPose.new()
var _frames_at_rest := Vector3.ZERO

# What else the node was last given. The angle is that of a copy with no curves to turn it, or else NAN.
var _fixed_angle := 0.0
var _size := Vector2.ONE
var _own_scale := Vector2.ONE
var _given_scale := Vector2.ONE
var _height := 0.0
var _opacity := 1.0
var _tint := Color.WHITE
var _zoom := 1.0
var _frame := Vector3.INF
var _visible: Variant = null


func _init(driven: Node) -> void:
	node = driven
	_costume = SwoopCostume.new(driven)


## The player must have a placement.
func play(player: SwoopPlayer, actor: SwoopActor, copy: int) -> void:
	var placement := player.placement
	if _placement != placement:
		if _placement != null:
			_placement.changed.disconnect(_forget_placement)
		_placement = placement
		_placement.changed.connect(_forget_placement)
	_player = player
	_actor = actor
	_copy = copy
	_start = actor._copy_table.starts[copy]
	_phase = actor._copy_table.phases[copy]
	_time = NAN
	_frame = Vector3.INF
	_forget_placement()
	_pick_curves()
	is_posed = not player._plays_curves(actor)
	_costume.set_additive(actor.additive and drives & TINT != 0)


## Shows the pose at the player's time [param to], which a step reached from [param from]. NAN there is a seek.
func move(from: float, to: float) -> void:
	if is_posed:
		_move_to_pose(from, to)
		return
	var time := maxf(to - _start, 0.0) + SwoopCurve.SLACK
	var travel := _sample_extras(time, to) if _has_extras else Vector3.ZERO
	for curve in _travel:
		travel += curve.at(time)
	var angle := NAN
	if _turns:
		var degrees := _base_degrees + _side * travel.z
		angle = deg_to_rad(degrees - 360.0 * ceilf((degrees - DUE_LEFT) / 360.0) + _extra_degrees)
	if _moves:
		_point = _origin + _across * travel.x + _down * travel.y
	_put(angle)
	if minds_jumps and (from != _time or _actor.jumped(from, to, _copy)):
		_snap()
	_time = to


## The same, for a step from the time of the last move.
func move_on(to: float) -> void:
	move(_time, to)


## Whether the copy was visible at the last move. Only for one that [member is_posed].
func was_visible() -> bool:
	return _pose.visible


## How far the game has moved the node since it was last placed, or since this was last asked.
func take_displacement() -> Vector2:
	var displacement := measure_displacement()
	_point += displacement
	return displacement


func measure_displacement() -> Vector2:
	var point := get_point()
	return Vector2.ZERO if _is_near(point, _point) else point - _point


## Puts the motion's scale or flip back, on top of any scale that the game has set.
func restore_size() -> void:
	if _size != Vector2.ONE and drives & SCALE:
		_resize(_size)


## Says in an event where its copy was.
func locate(event: SwoopEvent) -> void:
	event.node = node
	_to_global(event._pose, event)


## Whether the node is best moved on the physics step.
func needs_physics() -> bool:
	return node is PhysicsBody2D or node is PhysicsBody3D or node.is_physics_interpolated_and_enabled()


## Where the node stands, in the motion's pixels.
func get_point() -> Vector2:
	return _point


## The last call of each move. It sets [member _point] if the puppet [member _moves], and the angle if it [member _turns].
func _put(_radians: float) -> void:
	pass


func _turn(_radians: float) -> void:
	pass


func _get_scale() -> Vector2:
	return Vector2.ONE


func _set_scale(_scale: Vector2) -> void:
	pass


## [member _height] is still the last one.
func _lift(_z: float) -> void:
	pass


func _to_global(_passed: SwoopPose, _event: SwoopEvent) -> void:
	pass


func _snap() -> void:
	if node.is_inside_tree():
		node.reset_physics_interpolation()


static func _is_near(a: Vector2, b: Vector2) -> bool:
	return a.distance_to(b) <= 0.01 + 1e-6 * a.length()


func _forget_placement() -> void:
	_is_placed = false
	_has_extras = true


func _move_to_pose(from: float, to: float) -> void:
	SwoopQueries.pose_without_jump(_player, _actor, _copy, _pose)
	var degrees := _placement.rotation + _pose._track_rotation if stays_level else _pose.rotation
	# Until something turns the copy, its rotation is the game's.
	if drives & ROTATION and deg_to_rad(degrees) != _fixed_angle:
		_turns = true
		_fixed_angle = NAN
	if _moves:
		_point = Vector2(_pose.x, _pose.y)
	_wear(Vector3(_pose.scale_x, _pose.scale_y, _pose.opacity), _pose.z, _pose.zoom)
	_color(Color(_pose.tint_r, _pose.tint_g, _pose.tint_b))
	if _visible != null or _actor._appears or _actor._vanishes or not _pose.visible:
		_reveal(_pose.visible)
	_show_posed_frame()
	_put(deg_to_rad(degrees))
	if minds_jumps and (from != _time or SwoopQueries.has_jumped(_player, _actor, _copy)):
		_snap()
	_time = to


func _show_posed_frame() -> void:
	# Only a called move may have frames.
	if not _has_frames and drives & FRAMES and (_pose.frame != 0 or not _pose.clip.is_empty()):
		_has_frames = _costume.look_for_sprite()
	var frame := Vector3(_pose.frame, _pose.sheet_frame, _pose.clip.hash() & 0xffffff)
	if _has_frames and frame != _frame:
		_frame = frame
		_costume.set_frame(_pose)


## Deals with all that a plain trip along a path does not have, and returns the wiggle.
func _sample_extras(time: float, scene_time: float) -> Vector3:
	if not _is_placed:
		_place_copy()
		_color(Color.WHITE)
		_dress(time, scene_time - _start)
		_has_extras = _has_looks or _has_frames or not (_rotations + _wiggles).is_empty()
	elif _has_looks:
		_dress(time, scene_time - _start)
	if _has_frames:
		_show_frame(time)
	_extra_degrees = 0.0
	for curve in _rotations:
		_extra_degrees += _side * curve.at(time).z
	var wiggle := Vector3.ZERO
	for curve in _wiggles:
		wiggle += curve.at(time + _phase)
	return wiggle


func _pick_curves() -> void:
	var curve_set := _actor._copy_table.curve_sets[_copy]
	_faces = curve_set.has(SwoopCurve.FACING) and not stays_level
	var travel: Array[int] = [SwoopCurve.POSITION, SwoopCurve.X, SwoopCurve.Y]
	if _faces:
		travel.append(SwoopCurve.FACING)
	_travel = curve_set.quick_curves(travel)
	_wiggles = curve_set.quick_curves([SwoopCurve.WIGGLE])
	_rotations = curve_set.quick_curves([SwoopCurve.ROTATION])
	_looks = curve_set.quick_curves([SwoopCurve.SCALE_X, SwoopCurve.SCALE_Y, SwoopCurve.OPACITY])
	_heights = curve_set.quick_curves([SwoopCurve.Z])
	_zooms = curve_set.quick_curves([SwoopCurve.ZOOM])
	_frames = curve_set.quick_curves([SwoopCurve.CLIP, SwoopCurve.FRAME])
	_has_frames = drives & FRAMES and not _frames.is_empty() and _costume.look_for_sprite()
	_frames_at_rest.x = 0.0 if curve_set.has(SwoopCurve.CLIP) else -1.0
	# A track that begins at rest has still to be shown.
	if curve_set.has(SwoopCurve.OPACITY):
		_opacity = NAN
	if curve_set.has(SwoopCurve.ZOOM):
		_zoom = NAN
	_moves = drives & POSITION != 0
	_turns = drives & ROTATION != 0 and (_faces or not _rotations.is_empty())
	_has_looks = _actor._appears or _actor._vanishes or not (_looks + _heights + _zooms).is_empty()


func _place_copy() -> void:
	var table := _actor._copy_table
	var own_side := -1.0 if table.mirrored[_copy] else 1.0
	var own_space := Transform2D(Vector2(own_side, 0.0), Vector2.DOWN, Vector2(table.xs[_copy], table.ys[_copy]))
	_is_placed = true
	var space := _placement._to_transform(_actor._first) * own_space
	_across = space.x
	_down = space.y
	_origin = space.origin
	_side = -own_side if _placement.mirror else own_side
	_base_degrees = _placement.rotation + (180.0 if _faces and _side < 0.0 else 0.0)
	_base_size = (Vector2(1.0, _side) if _faces else Vector2(_side, 1.0)) * _placement._factor()
	var angle := deg_to_rad(SwoopCurve.wrap_angle(_base_degrees))
	if _turns:
		_fixed_angle = NAN
	elif drives & ROTATION and angle != _fixed_angle:
		_fixed_angle = angle
		_turn(angle)


# A scale that the game has set since the last call becomes the node's own.
func _resize(size: Vector2) -> void:
	var scale := _get_scale()
	if _size == Vector2.ONE:
		_own_scale = scale
	elif not scale.abs().is_equal_approx(_given_scale.abs()):
		_own_scale = scale.abs() * Vector2(-1.0 if _own_scale.x < 0.0 else 1.0, -1.0 if _own_scale.y < 0.0 else 1.0)
	_size = size
	_set_scale(_own_scale * size)
	_given_scale = _get_scale()


func _dress(time: float, own_time: float) -> void:
	var look := Vector3.ONE
	for curve in _looks:
		look *= curve.at(time)
	var height := 0.0
	for curve in _heights:
		height += curve.at(time).x * _placement._factor()
	var zoom := 1.0
	for curve in _zooms:
		zoom *= curve.at(time).x
	_wear(look * Vector3(_base_size.x, _base_size.y, 1.0), height, zoom)
	if _actor._appears or _actor._vanishes or _visible == false:
		_reveal(_actor._is_visible(own_time))


# `look` is the two scales and the opacity.
func _wear(look: Vector3, height: float, zoom: float) -> void:
	var size := Vector2(look.x, look.y)
	if stays_level:
		size = size.abs()
	if size != _size and drives & SCALE:
		_resize(size)
	if look.z != _opacity and drives & OPACITY:
		_opacity = look.z
		_costume.set_opacity(clampf(_opacity, 0.0, 1.0))
	if height != _height and drives & Z:
		_lift(height)
		_height = height
	if zoom != _zoom and drives & ZOOM:
		_zoom = zoom
		_costume.set_zoom(zoom)


func _color(tint: Color) -> void:
	if tint != _tint and drives & TINT:
		_costume.set_tint(tint, _tint == Color.WHITE)
		_tint = tint


func _reveal(visible: bool) -> void:
	if visible != _visible and drives & VISIBILITY:
		_visible = visible
		_costume.set_visible(visible)


func _show_frame(time: float) -> void:
	var frame := _frames_at_rest
	for curve in _frames:
		frame += curve.at(time)
	frame = (frame + SwoopQuickCurve.FRAME_SLACK).floor()
	if frame != _frame:
		_frame = frame
		_actor._clips.pick(frame.x, frame.y, _pose)
		_costume.set_frame(_pose)
