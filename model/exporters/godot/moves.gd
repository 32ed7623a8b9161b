extends Node
## Each child plays the moves of one actor. When it begins one, that actor and those that ride on it
## leave the scene's animations, until "motion" is played from its start.
##
## Written by Swoop. SPDX-License-Identifier: MIT

const MOTION: StringName = &"motion"

var _player: AnimationPlayer
var _motion: Animation
## The names of the actors that have been given a move.
var _called: Dictionary = {}
## The names of the nodes under Actors that the scene's animations leave alone.
var _taken: Dictionary = {}


## The AnimationPlayer comes later in the scene, so it has not begun to play.
func _ready() -> void:
	_player = get_node(^"../AnimationPlayer")
	_player.animation_started.connect(_on_scene_started)
	for child: AnimationPlayer in get_children():
		child.animation_started.connect(_on_move_started.bind(child))
	# Other instances of the scene share its animations, and must keep all their tracks.
	var library: AnimationLibrary = _player.get_animation_library(&"").duplicate()
	_motion = library.get_animation(MOTION).duplicate()
	library.add_animation(MOTION, _motion)
	_player.remove_animation_library(&"")
	_player.add_animation_library(&"", library)


## Leaves out of the scene's events those of called actors, and puts those of riders where they are.
func sift(events: Array) -> Array:
	var kept: Array = []
	for fired: Array in events:
		var path: NodePath = fired[1] if fired[1] is NodePath else NodePath()
		if not is_taken(path):
			kept.append(fired)
			continue
		var node: Node2D = get_parent().get_node_or_null(path)
		if node != null and not _called.has(node.get_meta(&"name")):
			kept.append([fired[0], path, node.position, fired[3]])
	return kept


## Whether a path from the scene's root leads to or into a node that the scene leaves alone.
func is_taken(path: NodePath) -> bool:
	return path.get_name_count() > 1 and _taken.has(path.get_name(1))


## A move's animation calls this.
func _fire(events: Array) -> void:
	for fired: Array in events:
		var path: NodePath = fired[1]
		if get_parent().has_node(path):
			get_parent().emit_signal(&"event", fired[0], get_parent().get_node(path), fired[2], fired[3])


func _on_move_started(move: StringName, child: AnimationPlayer) -> void:
	if _called.has(child.get_meta(&"name")):
		return
	_called[child.get_meta(&"name")] = true
	var animation: Animation = child.get_animation(move)
	for track: int in animation.get_track_count():
		var path: NodePath = animation.track_get_path(track)
		if path.get_name_count() > 1:
			_taken[path.get_name(1)] = true
	# Particles in flight fly on. The others would leave from where their emitter no longer is.
	for node: Node in get_node(^"../Actors").get_children():
		if _taken.has(node.get_meta(&"emitter", &"")) and not node.get(&"visible"):
			_taken[node.name] = true
	_update_tracks()


func _on_scene_started(animation: StringName) -> void:
	if animation != MOTION or _player.current_animation_position > 0.0 or _called.is_empty():
		return
	for child: AnimationPlayer in get_children():
		child.stop(true)
	_called.clear()
	_taken.clear()
	_update_tracks()


func _update_tracks() -> void:
	for track: int in _motion.get_track_count():
		var is_enabled: bool = not is_taken(_motion.track_get_path(track))
		if is_enabled != _motion.track_is_enabled(track):
			_motion.track_set_enabled(track, is_enabled)
	if has_node(^"../Repeats"):
		get_node(^"../Repeats").call(&"leave_alone", is_taken)
