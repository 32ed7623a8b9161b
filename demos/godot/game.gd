# SPDX-License-Identifier: MIT
extends Node2D
## Archipelago, for Godot: the mouse steers, and a click starts again. Save ../archipelago.swoop, and the stage changes.

## For each actor that the stage has no scene for, such as one that is new in Swoop.
@export var ship: PackedScene

var _chapter := ""
var _taken := 0
var _is_hurt := false
# Both know an enemy by its actor's name and its copy.
var _damage: Dictionary[Array, int] = {}
var _downed: Array[Array] = []
var _particles := SwoopParticleBatch.new()

@onready var _stage: SwoopStage = $Stage


func _ready() -> void:
	_start_at(0.0)


func _process(delta: float) -> void:
	play(minf(delta, 0.05), get_viewport().get_mouse_position().clamp(Vector2.ZERO, get_viewport_rect().size))


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		_downed.clear()
		_taken = 0
		_start_at(0.0)


func play(seconds: float, mouse: Vector2) -> void:
	var player := _stage.player
	var view := player.pose_at("Camera", 0, player.time + seconds)
	var hero := player.pose_of("Hero")
	var x := view.x + mouse.x - _stage.motion.width / 2.0
	var y := view.y + mouse.y - _stage.motion.height / 2.0
	player.set_position("Hero", x, y)
	_stage.advance(seconds)
	var is_struck := player.hits(x, y, hero.actor.hit_radius, x - hero.x, y - hero.y).count > 0
	player.particles(_particles)
	for actor in _stage.motion.actors:
		for copy in actor.copies.size() if actor.data is Dictionary and "hit_points" in actor.data else 0:
			var pose := player.pose_of(actor, copy) if _stage.get_copy(actor.name, copy) else null
			if pose != null and _survives(pose) and _touches(pose, x, y):
				is_struck = true
	if is_struck and not _is_hurt:
		_is_hurt = true
		_taken += 1
		player.call_move("Hero", 0, "Hurt")
	var title := "%s: %d downed, %d taken" % [_chapter, _downed.size(), _taken]
	if title != get_window().title:
		get_window().title = title


# Takes the shots that have reached an enemy. Returns whether it is still flying.
func _survives(pose: SwoopPose) -> bool:
	var enemy := [pose.actor.name, pose.copy]
	if _downed.has(enemy):
		return false
	for i in _particles.count:
		if _stage.motion.actors[_particles.actor[i]].name == "Shot" and _touches(pose, _particles.x[i], _particles.y[i]):
			_stage.player.remove_particle(_particles.id[i])
			_damage[enemy] = _damage.get(enemy, 0) + 1
	if _damage.get(enemy, 0) < pose.actor.data["hit_points"]:
		return true
	_downed.append(enemy)
	_stage.player.call_move(pose.actor, pose.copy, "Explode")
	return false


static func _touches(pose: SwoopPose, x: float, y: float) -> bool:
	return (pose.x - x) ** 2 + (pose.y - y) ** 2 < pose.actor.hit_radius ** 2


func _start_at(time: float) -> void:
	_is_hurt = false
	_damage.clear()
	_stage.restart()
	_stage.playing = false
	for pose in _stage.player.poses():
		if not _stage.scenes.has(pose.actor.name):
			_stage.set_scene(pose.actor.name, ship)
		if _downed.has([pose.actor.name, pose.copy]):
			_stage.player.stop(pose.actor, pose.copy)
	_stage.seek(time)


func _on_reloaded() -> void:
	_start_at(_stage.player.time)


func _on_marker_reached(event: SwoopEvent) -> void:
	_chapter = event.name


func _on_move_ended(event: SwoopEvent) -> void:
	if event.name == "Explode":
		_stage.player.stop(event.actor, event.copy)
	elif event.name == "Hurt":
		_is_hurt = false
