# Moves its parent, a Node2D, as one of a motion's actors. Its settings are in the script that it extends.
# SPDX-License-Identifier: MIT
extends "swoop_follower_settings.gd"
class_name SwoopFollower

signal fired(event)  # a SwoopEvent
signal finished  # an actor that does not repeat has reached its end
signal reloaded
signal failed(message)

const _Host = preload("swoop_host.gd")
const _Motion = preload("swoop_motion.gd")
const _Placement = preload("swoop_placement.gd")
const _Player = preload("swoop_player.gd")
const _Pose = preload("swoop_pose.gd")

var motion: _Motion = null
var player: _Player = null  # null until the file and the actor have been found
var placement: _Placement = _Placement.new()
var pose: _Pose = _Pose.new()  # the last that the parent was given

var _revision: int = 0
var _complaint: String = ""
var _parent_scale: Vector2 = Vector2.ONE


func _ready() -> void:
	var parent: Node2D = get_parent() as Node2D
	if parent == null:
		_complain("Its parent must be a Node2D")
		return
	_parent_scale = parent.scale
	placement.mirror = mirror
	if start_at_parent:
		placement.anchor = _Placement.Anchor.FIRST_POINT
		placement.x = parent.position.x
		placement.y = parent.position.y
	# Followers of one file share its motion, which is read once.
	if not get_tree().has_meta("swoop_motions"):
		get_tree().set_meta("swoop_motions", {})
	var motions: Dictionary = get_tree().get_meta("swoop_motions")
	if not motions.has(motion_file):
		motions[motion_file] = _Motion.new()
		motions[motion_file].load_file(motion_file)
	motion = motions[motion_file]
	_revision = motion.revision
	advance(0.0)


func _process(delta: float) -> void:
	if not use_physics_frames:
		advance(delta if playing else 0.0)


func _physics_process(delta: float) -> void:
	if use_physics_frames:
		advance(delta if playing else 0.0)


func seek(time: float) -> void:
	if player != null:
		player.seek(time)
		_move_parent()


# Called on every frame. With `playing` off, a game may call it on its own clock.
func advance(seconds: float) -> void:
	if motion == null or not _keep_up():
		return
	var end: float = player.actor.copies[player.copy].start + player.actor.duration
	var before: float = player.time
	player.speed = speed
	var events: Array = player.advance(seconds)
	var ended: bool = not player.actor.repeats and before <= end and player.time > end
	if playing or seconds != 0.0:
		_move_parent()
	if player.dropped > 0.0:
		push_warning("SwoopFollower: one step passed too many events to emit")
	for event in events:
		emit_signal("fired", event)
	if ended:
		emit_signal("finished")


# Follows the file and the settings as they change. Returns whether there is something to play.
func _keep_up() -> bool:
	if watch_file and OS.is_debug_build():
		var _changed: bool = motion.reload_if_changed()
	if (player == null or player.actor.name != actor or player.copy != copy) and motion.actor(actor) != null:
		player = _Player.new(motion, actor, copy)
		player.placement = placement
	var found: bool = player != null and player.actor.name == actor
	var playable: bool = found and copy >= 0 and copy < player.actor.copies.size()
	if motion.error != "":
		_complain(motion.error_message)
	elif not found:
		_complain('The motion has no actor named "%s"' % actor)
	else:
		_complain("" if playable else 'The actor "%s" has no copy %d' % [actor, copy])
	if _revision != motion.revision:
		_revision = motion.revision
		emit_signal("reloaded")
	return playable


func _complain(message: String) -> void:
	if message != _complaint and message != "":
		push_error("SwoopFollower, %s: %s" % [motion_file, message])
		call_deferred("_emit_failed", message)  # so that a parent's _ready() can connect first
	_complaint = message


func _emit_failed(message: String) -> void:
	emit_signal("failed", message)


func _move_parent() -> void:
	var parent: Node2D = get_parent() as Node2D
	if parent == null or player.pose(-1, pose) == null:
		return
	parent.position = Vector2(pose.x, pose.y)
	parent.rotation = pose.rotation * PI / 180.0
	parent.scale = _parent_scale * Vector2(pose.scale_x, pose.scale_y)
	parent.modulate.a = pose.opacity
	parent.visible = pose.visible
	if parent is Camera2D:
		parent.set("zoom", Vector2.ONE * pow(pose.zoom, _Host.ZOOM_POWER))
	elif "hframes" in parent and (pose.clip != "" or pose.sheet_frame > 0):
		parent.set("frame", pose.sheet_frame % (parent.get("hframes") * parent.get("vframes")))
