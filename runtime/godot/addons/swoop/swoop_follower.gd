# SPDX-License-Identifier: MIT
@tool
@icon("icons/follower.svg")
class_name SwoopFollower
extends Node
## Moves its parent, a [Node2D], a [Control] or a [Node3D], as one of a motion's actors.
##
## It sets only what the motion has. Without an opacity track, say, the parent's opacity is the game's own.

## The copy has passed an event.
signal fired(event: SwoopEvent)
## A move has ended. The event has its [member SwoopEvent.name].
signal move_ended(event: SwoopEvent)
## An actor that does not repeat has reached its end, or a called move has ended with none to follow it.
signal finished
## The file has changed and loaded.
signal reloaded
## The file is missing or refused, or lacks the actor or the copy.
signal failed(message: String)

const SwoopCostume := preload("nodes/costume.gd")
const SwoopDirector := preload("nodes/director.gd")
const SwoopFollowerPreview := preload("preview/follower_preview.gd")
const SwoopPlayback := preload("nodes/playback.gd")
const SwoopPuppet := preload("nodes/puppet.gd")
const SwoopPuppet3D := preload("nodes/puppet_3d.gd")
const SwoopPuppets := preload("nodes/puppets.gd")

## Changing this, [member actor] or [member copy] starts again from time 0.
@export_file("*.swoopm", "*.json") var motion_file := "":
	set(value):
		motion_file = value
		_playback.choose(motion_file, actor, copy)
		if Engine.is_editor_hint():
			actor = _playback.suggest_actor()
@export var actor := "":
	set(value):
		actor = value
		_playback.director.moves = {actor: move} if not move.is_empty() else {}
		_playback.choose(motion_file, actor, copy)
@export var copy := 0:
	set(value):
		copy = value
		_playback.choose(motion_file, actor, copy)
## The move to begin with, or nothing for the actor's own order. Changing it in a game calls that move.
@export var move := "":
	set(value):
		move = value
		_playback.set_moves({actor: move} if not move.is_empty() else {})
## With this off it costs nothing, and the game may call [method advance].
@export var playing := true:
	set(value):
		_may_be_behind = _may_be_behind or value != playing
		playing = value
		_schedule()
## A negative speed plays backwards.
@export var speed := 1.0:
	set(value):
		speed = value
		_playback.speed = speed
## Puts the actor's first point where the parent stands. If the game moves the parent and then seeks, as a pool
## does, that is the new start.
@export var start_at_parent := false:
	set(value):
		var differs := value != start_at_parent
		start_at_parent = value
		if differs and _puppet != null:
			_anchor(_puppet)
		_apply_settings()
## Swaps left and right about that point, or else about x = 0.
@export var mirror := false:
	set(value):
		mirror = value
		placement.mirror = mirror
		_apply_settings()
## Plays on the physics step. A physics body, or a node with physics interpolation, does so anyway.
@export var use_physics_frames := false:
	set(value):
		use_physics_frames = value
		_schedule()
## In debug builds, reloads the file when it changes.
@export var watch_file := true:
	set(value):
		watch_file = value
		_playback.watch(is_inside_tree() and (watch_file or Engine.is_editor_hint()))
## A [NodePath] for each live actor's name. Change one with [method set_live_node], or assign the whole dictionary.
@export_storage var live_nodes := {}:
	set(value):
		live_nodes = value
		_playback.set_live_nodes(live_nodes)

@export_group("Drives", "drive_")
@export var drive_position := true:
	set(value):
		drive_position = value
		_apply_settings()
@export var drive_rotation := true:
	set(value):
		drive_rotation = value
		_apply_settings()
## Multiplies the parent's own scale.
@export var drive_scale := true:
	set(value):
		drive_scale = value
		_apply_settings()
## Adds to the parent's z_index, or in 3D moves it out of the plane.
@export var drive_z := true:
	set(value):
		drive_z = value
		_apply_settings()
@export var drive_opacity := true:
	set(value):
		drive_opacity = value
		_apply_settings()
## Multiplies the parent's own colour, and for an additive actor gives a material to each part that has none.
@export var drive_tint := true:
	set(value):
		drive_tint = value
		_apply_settings()
@export var drive_visibility := true:
	set(value):
		drive_visibility = value
		_apply_settings()
## Of the parent, or of the first sprite under it that has frames. A clip plays the animation of its name.
@export var drive_frames := true:
	set(value):
		drive_frames = value
		_apply_settings()
## Of a [Camera2D].
@export var drive_zoom := true:
	set(value):
		drive_zoom = value
		_apply_settings()
## Lets an [AnimatableBody2D] or [AnimatableBody3D] face along its path and flip. Otherwise only a rotation track
## turns it.
@export var drive_platform_facing := false:
	set(value):
		drive_platform_facing = value
		_apply_settings()

@export_group("3D")
## Lays the motion in the XZ plane, and not upright in XY.
@export var on_ground := false:
	set(value):
		on_ground = value
		_apply_settings()
@export_range(0.001, 1000.0, 0.001, "or_greater") var pixels_per_unit := 100.0:
	set(value):
		pixels_per_unit = maxf(value, 0.001)
		_apply_settings()

@export_group("Preview")
## Draws the parent where it is at this time. The scene does not change.
@export_custom(PROPERTY_HINT_RANGE, "0,1", PROPERTY_USAGE_EDITOR) var preview_time := 0.0
@export var play_in_editor := false
@export var show_path := true

var motion: SwoopMotion:
	get:
		return _playback.motion
## Null until the file, the actor and the copy have been found.
var player: SwoopPlayer:
	get:
		return _playback.player
var placement: SwoopPlacement:
	get:
		return _playback.placement
	set(value):
		_playback.placement = value
## At the player's time. It is worked out when it is read.
var pose := SwoopPose.new():
	get:
		if _playback.player != null:
			_playback.player.pose(-1, pose)
		return pose

var _playback := SwoopPlayback.new(self, SwoopPlayback.ONE_COPY, _apply_settings, reloaded, failed)
var _preview: SwoopFollowerPreview
var _has_placed := false
var _puppet: SwoopPuppet
# The playback's player while there is also a puppet.
var _player: SwoopPlayer
var _may_be_behind := false


func _enter_tree() -> void:
	_playback.watch(watch_file or Engine.is_editor_hint())
	_may_be_behind = true
	if is_node_ready():
		_take_parent()


func _ready() -> void:
	if Engine.is_editor_hint() and _preview == null:
		_preview = SwoopFollowerPreview.new(self)
		add_child(_preview, false, INTERNAL_MODE_BACK)
	_take_parent()
	_playback.start()
	if playing or _playback.has_early_seek:
		_place()


func _exit_tree() -> void:
	_playback.watch(false)
	_playback.left_tree.emit()


func _process(delta: float) -> void:
	advance(delta)


func _physics_process(delta: float) -> void:
	advance(delta)


func _get_property_list() -> Array[Dictionary]:
	return _playback.director.list_live_rows(motion)


func _get(property: StringName) -> Variant:
	return _playback.director.get_live_row(property)


func _set(property: StringName, value: Variant) -> bool:
	if property.begins_with(SwoopDirector.LIVE_PREFIX):
		live_nodes = SwoopDirector.with_entry(live_nodes, property.trim_prefix(SwoopDirector.LIVE_PREFIX), value)
	return property.begins_with(SwoopDirector.LIVE_PREFIX)


func _validate_property(property: Dictionary) -> void:
	_playback.describe(property)
	var is_for_3d: bool = property["name"] in ["on_ground", "pixels_per_unit"]
	var is_for_platform: bool = property["name"] == "drive_platform_facing"
	if (is_for_3d and get_parent() is not Node3D) or (is_for_platform and not SwoopPuppets.is_platform(get_parent())):
		property["usage"] &= ~PROPERTY_USAGE_EDITOR


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray([_playback.find_problem()])
	var parent := get_parent()
	if parent != null and player != null and drive_frames:
		warnings.append(SwoopCostume.check_clips(parent, player.actor))
	if parent is Control and parent.get_parent() is Container and drive_position:
		warnings.append("A container places its children itself. Put the parent inside a plain Control")
	if (parent is RigidBody2D or parent is RigidBody3D) and not parent.get("freeze"):
		warnings.append("Physics moves a rigid body. Turn on its Freeze, or use an animatable body")
	return Array(warnings).filter(func(warning: String) -> bool: return not warning.is_empty())


## Goes to a scene time, and emits nothing. Events at exactly that time come with the next step.
func seek(time: float) -> void:
	_playback.seek(time)
	_place()
	_may_be_behind = true


## Plays from time 0, with all that the game has said forgotten. With [member start_at_parent] it starts where the parent
## now stands, moved or not.
func restart() -> void:
	if start_at_parent and _puppet != null:
		_anchor(_puppet)
	_playback.begin()
	seek(0.0)
	playing = true


## Plays on by [param seconds] times the speed. It is called on every frame while [member playing] is on.
func advance(seconds: float) -> void:
	if _player == null:
		return
	var time := NAN if _may_be_behind else _player._step_quietly(seconds)
	if is_nan(time):
		_take_full_step(seconds)
	else:
		_puppet.move_on(time)


## From now on a live actor is wherever this node is. With null, it stays where it last was.
func set_live_node(actor_name: String, node: Node) -> void:
	live_nodes = SwoopDirector.with_entry(live_nodes, actor_name, node)


## Starts one of the actor's moves, now. [param how] is as in [method SwoopPlayer.call_move].
func call_move(move_name: String, how := {}) -> bool:
	return _place_if_paused(_playback.call_move(actor, copy, move_name, how))


## The copy vanishes and fires nothing more, until [method restart]. Its particles fly on.
func stop() -> bool:
	return _place_if_paused(_playback.stop(actor, copy))


func _take_full_step(seconds: float) -> void:
	if _may_be_behind:
		_catch_up_with_game()
	var from := _player.time
	var has_events := _playback.step(seconds)
	var has_ended := from <= _playback.end and _player.time > _playback.end
	has_ended = has_ended and not _playback.is_diverted()
	_move_puppet(from)
	if has_events:
		has_ended = _emit_events() or has_ended
	if not _playback.drawers.is_empty():
		_playback.shown.emit(true)
	if has_ended:
		finished.emit()


# `from` is where the step began, or NAN for a seek.
func _move_puppet(from: float) -> void:
	_puppet.is_posed = not _player._plays_curves(_player.actor)
	_puppet.move(from, _player.time)


func _take_parent() -> void:
	var parent := get_parent()
	if _puppet == null or not is_instance_valid(_puppet.node) or _puppet.node != parent:
		var puppet := SwoopPuppets.make(parent)
		_playback.node_problem = "Its parent must be a Node2D, a Control or a Node3D" if puppet == null else ""
		_puppet = null if Engine.is_editor_hint() else puppet
		_has_placed = false
		if _puppet != null:
			_set_up(_puppet)
			_puppet.take_displacement()
			if start_at_parent:
				_anchor(_puppet)
	_apply_settings()


func _apply_settings() -> void:
	_player = _playback.player if _puppet != null and is_instance_valid(_puppet.node) else null
	_schedule()
	if _preview != null:
		_preview.forget()
		notify_property_list_changed()
	if _player != null:
		var is_where_it_was_put := _has_placed and _puppet.measure_displacement() == Vector2.ZERO
		_set_up(_puppet)
		if is_where_it_was_put:
			_move_puppet(NAN)


func _set_up(puppet: SwoopPuppet) -> void:
	puppet.drives = (
		int(drive_position) * SwoopPuppet.POSITION
		| int(drive_rotation) * SwoopPuppet.ROTATION
		| int(drive_scale) * SwoopPuppet.SCALE
		| int(drive_z) * SwoopPuppet.Z
		| int(drive_opacity) * SwoopPuppet.OPACITY
		| int(drive_tint) * SwoopPuppet.TINT
		| int(drive_visibility) * SwoopPuppet.VISIBILITY
		| int(drive_frames) * SwoopPuppet.FRAMES
		| int(drive_zoom) * SwoopPuppet.ZOOM
	)
	puppet.stays_level = SwoopPuppets.is_platform(puppet.node) and not drive_platform_facing
	_playback.director.on_ground = on_ground
	_playback.director.pixels_per_unit = pixels_per_unit
	var spatial := puppet as SwoopPuppet3D
	if spatial != null:
		spatial.on_ground = on_ground
		spatial.pixels_per_unit = pixels_per_unit
	if player != null:
		puppet.play(player, player.actor, copy)


func _schedule() -> void:
	var uses_physics := _player != null and (use_physics_frames or _puppet.needs_physics())
	set_process(_player != null and playing and not uses_physics)
	set_physics_process(playing and uses_physics)
	if _player != null:
		_puppet.minds_jumps = uses_physics


func _anchor(puppet: SwoopPuppet) -> void:
	var point := puppet.get_point() if start_at_parent else Vector2.ZERO
	placement.anchor = SwoopPlacement.Anchor.FIRST_POINT if start_at_parent else SwoopPlacement.Anchor.ORIGIN
	placement.x = point.x
	placement.y = point.y


func _place() -> void:
	if _player != null:
		_catch_up_with_game()
		_move_puppet(NAN)
		_may_be_behind = true
		_playback.shown.emit(false)


# Returns what it is given, which is whether the player was told something.
func _place_if_paused(has_changed: bool) -> bool:
	if has_changed and _has_placed and not playing:
		_place()
	return has_changed


# The parent's own _ready(), or a pool, may have moved or scaled it since it was placed.
# Just after a seek, the parent's new place is the start. In mid-flight, the rest of the flight moves with it.
func _catch_up_with_game() -> void:
	var displacement := _puppet.take_displacement()
	_may_be_behind = false
	_has_placed = true
	_puppet.restore_size()
	if not start_at_parent or displacement == Vector2.ZERO:
		return
	if _player._steps == 0:
		_anchor(_puppet)
	else:
		placement.x += displacement.x
		placement.y += displacement.y


# Returns whether a called move has ended with none to follow it.
func _emit_events() -> bool:
	var events := _playback.take_events()
	for event in events:
		_puppet.locate(event)
	var has_ended := false
	for event in events:
		has_ended = has_ended or event._is_last
		if event.ended:
			move_ended.emit(event)
		else:
			fired.emit(event)
	return has_ended
