# SPDX-License-Identifier: MIT
@tool
@icon("icons/crowd.svg")
class_name SwoopCrowd
extends SwoopPerformer
## Draws all the copies of one actor through a [MultiMesh], with no node for any of them.

const SwoopCrowdSampler := preload("nodes/crowd_sampler.gd")
const SwoopNativeLibrary := preload("nodes/native.gd")
const SwoopSprites := preload("nodes/sprites.gd")

## Changing it starts again from time 0.
@export var actor := "":
	set(value):
		actor = value
		_playback.director.moves = {actor: move} if not move.is_empty() else {}
		_playback.choose(motion_file, actor)
## The move that all the copies begin with, or nothing for the actor's own order. Changing it in a game calls that move.
@export var move := "":
	set(value):
		move = value
		_playback.set_moves({actor: move} if not move.is_empty() else {})
## Drawn about its centre. Without one, the copies are arrows.
@export var texture: Texture2D:
	set(value):
		texture = value
		_on_changed()
## The columns of a sprite sheet. With a [member CanvasItem.material] of your own, turn on its particles animation.
@export_range(1, 64, 1, "or_greater") var hframes := 1:
	set(value):
		hframes = maxi(value, 1)
		_on_changed()
## The rows of a sprite sheet.
@export_range(1, 64, 1, "or_greater") var vframes := 1:
	set(value):
		vframes = maxi(value, 1)
		_on_changed()
## Uses the native library where it is present, for a binary motion. The results are the same.
@export var use_native := true:
	set(value):
		use_native = value
		_on_changed()

## It has an instance for each copy.
var multimesh: MultiMesh:
	get:
		return _sprites.multimesh

var _sampler: SwoopCrowdSampler
var _native: Object
var _buffer := PackedFloat32Array()
var _hidden := {}
var _sprites := SwoopSprites.new()


func _draw() -> void:
	if _sampler != null and _has_shown:
		_sprites.draw(self)


## Whether the native library does its work.
func is_native() -> bool:
	return _native != null


## Starts a move on one copy, now. [param how] is as in [method SwoopPlayer.call_move].
func call_move(copy: int, move_name: String, how := {}) -> bool:
	return _show_if_paused(_playback.call_move(actor, copy, move_name, how))


## The copy goes and fires nothing more, until [method restart]. Its particles fly on.
func stop(copy: int) -> bool:
	return _show_if_paused(_playback.stop(actor, copy))


## A hidden copy is not drawn or found, and fires no events, though it still emits particles.
## [method restart] shows them all again.
func set_copy_hidden(copy: int, is_hidden: bool) -> void:
	if is_hidden:
		_hidden[copy] = true
	else:
		_hidden.erase(copy)
	_show_if_paused(true)


func is_copy_hidden(copy: int) -> bool:
	return _hidden.has(copy)


## The nearest of the copies that show within [param radius] of a global point, or -1.
func find_copy(point: Vector2, radius: float) -> int:
	var nearest := -1
	var space := global_transform
	var stride := 4 * _sampler.rows_per_copy if _sampler != null else 1
	for i in range(0, _buffer.size(), stride):
		var distance := point.distance_to(space * Vector2(_buffer[i + 3], _buffer[i + 7]))
		@warning_ignore("integer_division")
		if distance <= radius and (_buffer[i] != 0.0 or _buffer[i + 4] != 0.0) and not _hidden.has(i / stride):
			radius = distance
			@warning_ignore("integer_division")
			nearest = i / stride
	return nearest


func _scope() -> int:
	return SwoopPlayback.ONE_ACTOR


func _choose() -> void:
	_playback.choose(motion_file, actor)
	if Engine.is_editor_hint():
		actor = _playback.suggest_actor()


func _rebuild() -> void:
	queue_redraw()
	multimesh.instance_count = 0
	_buffer = PackedFloat32Array()
	_sampler = null
	_native = null
	if player == null:
		return
	_sprites.set_up(texture, hframes, vframes, player.actor.additive)
	_sampler = SwoopCrowdSampler.new(player.actor, _sprites.frame_count)
	if use_native and motion._has(player.actor):
		SwoopNativeLibrary.attach(player)
		_native = player._native.library if player._native != null else null
	multimesh.use_colors = _sampler.fades
	multimesh.instance_count = player.actor._copy_table.count


func _show(_from: float, to: float) -> void:
	if _buffer.is_empty():
		queue_redraw()
	_buffer = _fill(player, to)
	for copy: int in _hidden:
		if copy >= 0 and copy < multimesh.instance_count:
			var first := 4 * _sampler.rows_per_copy * copy
			for i in range(first, first + 8):
				_buffer[i] = 0.0
	multimesh.buffer = _buffer


func _bring_back_copies() -> void:
	_hidden.clear()


func _accept_event(event: SwoopEvent) -> bool:
	return not _hidden.has(event.copy) and super(event)


func _fill(clock: SwoopPlayer, time: float) -> PackedFloat32Array:
	var plays_curves := clock._plays_curves(clock.actor)
	if _native == null:
		return _sampler.fill(time) if plays_curves else _sampler.fill_poses(clock)
	if plays_curves:
		return _native.call(&"fill", clock.actor._index, time, _sampler.fades, _sprites.frame_count)
	clock._native.follow(clock)
	return _native.call(&"fill_poses", _sampler.fades, _sprites.frame_count)
