# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the particles of one template for a [SwoopParticles], in GDScript or with the native library.

const SwoopPoint := preload("../posing/point.gd")
const SwoopQueries := preload("../telling/queries.gd")
const SwoopSprites := preload("sprites.gd")

## Why the last search was cut short, or empty.
var problem := ""

var _player: SwoopPlayer
var _template: int
var _wants_native: bool
var _batch := SwoopParticleBatch.new()


func _init(player: SwoopPlayer, template: SwoopActor, wants_native: bool) -> void:
	_player = player
	_template = template._index
	_wants_native = wants_native


func is_native() -> bool:
	return _wants_native and _player._native != null


## Returns how many are alive.
func find_alive() -> int:
	if is_native():
		return _search_natively(&"find_particles", [_template])
	SwoopQueries.find_particles(_player, _player.time, _batch, _template)
	problem = _player.error_message
	return _batch.count


## A buffer of [param capacity] sprites with colours, which begins with those that were last found alive.
func fill(capacity: int, frame_count: int) -> PackedFloat32Array:
	if is_native():
		return _player._native.library.call(&"fill_particles", capacity, frame_count)
	var stride := 4 if frame_count > 1 else 3
	var rows := PackedVector4Array()
	rows.resize(stride * capacity)
	for i in _batch.count:
		var heading := Vector2.from_angle(deg_to_rad(_batch.rotation[i]))
		var across := _batch.scale_x[i]
		var down := _batch.scale_y[i]
		rows[stride * i] = Vector4(heading.x * across, -heading.y * down, 0.0, _batch.x[i])
		rows[stride * i + 1] = Vector4(heading.y * across, heading.x * down, 0.0, _batch.y[i])
		rows[stride * i + 2] = Vector4(_batch.tint_r[i], _batch.tint_g[i], _batch.tint_b[i], _batch.opacity[i])
		if frame_count > 1:
			rows[stride * i + 3] = SwoopSprites.make_frame_row(_batch.sheet_frame[i], frame_count)
	return rows.to_byte_array().to_float32_array()


## Where each one is that touched a circle in the last step, by its id. All is in the motion's pixels.
func find_hits(centre: Vector2, radius: float, moved: Vector2) -> Dictionary[int, Vector2]:
	var found: Dictionary[int, Vector2] = {}
	if is_native():
		_search_natively(&"find_hits", [_template, centre.x, centre.y, radius, moved.x, moved.y])
		var numbers: PackedFloat64Array = _player._native.library.call(&"list_particles")
		for i in range(0, numbers.size(), 3):
			found[int(numbers[i])] = Vector2(numbers[i + 1], numbers[i + 2])
		return found
	SwoopQueries.find_hits(_player, SwoopPoint.new(centre.x, centre.y, moved.x, moved.y), radius, _batch, _template)
	problem = _player.error_message
	for i in _batch.count:
		found[_batch.id[i]] = Vector2(_batch.x[i], _batch.y[i])
	return found


func _search_natively(method: StringName, arguments: Array) -> int:
	_player._native.follow(_player)
	var count: int = _player._native.library.callv(method, arguments)
	problem = _player._native.library.call(&"describe_error") if count < 0 else ""
	return maxi(count, 0)
