# SPDX-License-Identifier: MIT
extends Node2D
## Archipelago, for Godot: the mouse steers, and a click starts again. Save ../archipelago.swoop, and the stage changes.

var _chapter := ""
var _downed := 0
var _taken := 0
var _is_hurt := false
# By the node that plays each.
var _enemies: Dictionary[Node, Enemy] = {}
var _particles := SwoopParticleBatch.new()
var _sheet := ImageTexture.new()

@onready var _stage: SwoopStage = $Stage


class Enemy:
	var actor: SwoopActor
	var copy: int
	var hit_points: int


func _ready() -> void:
	var ships: Texture2D = load("res://ships.png")
	_sheet.set_image(ships.get_image())
	_sheet.set_size_override(Vector2i(256, 256)) # half of its pixels
	_on_reloaded()


func _process(delta: float) -> void:
	play(minf(delta, 0.05), get_viewport().get_mouse_position().clamp(Vector2.ZERO, get_viewport_rect().size))


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		_downed = 0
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
	for enemy: Enemy in _enemies.values():
		var pose := player.pose_of(enemy.actor, enemy.copy)
		if enemy.hit_points > 0 and _survives(enemy, pose) and _touches(pose, x, y):
			is_struck = true
	if is_struck and not _is_hurt:
		_is_hurt = true
		_taken += 1
		player.call_move("Hero", 0, "Hurt")
	var title := "%s: %d downed, %d taken" % [_chapter, _downed, _taken]
	if title != get_window().title:
		get_window().title = title


# Takes the shots that have reached an enemy. Returns whether it is still flying.
func _survives(enemy: Enemy, pose: SwoopPose) -> bool:
	var shot := _stage.motion.actors.find(_stage.motion.actor("Shot"))
	for i in _particles.count:
		if _particles.actor[i] == shot and _touches(pose, _particles.x[i], _particles.y[i]):
			_stage.player.remove_particle(_particles.id[i])
			enemy.hit_points -= 1
	if enemy.hit_points <= 0:
		_downed += 1
		_stage.player.call_move(enemy.actor, enemy.copy, "Explode")
	return enemy.hit_points > 0


static func _touches(pose: SwoopPose, x: float, y: float) -> bool:
	return (pose.x - x) ** 2 + (pose.y - y) ** 2 < pose.actor.hit_radius ** 2


func _start_at(time: float) -> void:
	_stage.restart()
	_stage.playing = false
	_is_hurt = false
	_stage.seek(time)


# Every actor has its frames in one sheet, so one that is new in Swoop needs nothing here.
func _on_reloaded() -> void:
	var scenes := {}
	for drawer in _stage.find_children("", "SwoopParticles", false, false):
		drawer.free()
	for actor in _stage.motion.actors:
		if actor.template:
			var drawer := SwoopParticles.new()
			drawer.template = actor.name
			drawer.texture = _sheet
			drawer.hframes = 4
			drawer.vframes = 4
			drawer.z_index = 1
			_stage.add_child(drawer)
		else:
			scenes[actor.name] = load("res://camera.tscn" if actor.name == "Camera" else "res://ship.tscn")
	_stage.scenes = scenes
	_start_at(_stage.player.time)


func _on_spawned(node: Node, actor: SwoopActor, copy: int) -> void:
	var data: Dictionary = actor.data if actor.data is Dictionary else {}
	node.set("texture", _sheet)
	if data.has("hit_points"):
		var enemy := Enemy.new()
		enemy.actor = actor
		enemy.copy = copy
		enemy.hit_points = data["hit_points"]
		_enemies[node] = enemy


func _on_despawned(node: Node, _actor: SwoopActor, _copy: int) -> void:
	_enemies.erase(node)


func _on_marker_reached(event: SwoopEvent) -> void:
	_chapter = event.name


func _on_move_ended(event: SwoopEvent) -> void:
	if event.name == "Explode":
		_stage.player.stop(event.actor, event.copy)
	elif event.name == "Hurt":
		_is_hurt = false
