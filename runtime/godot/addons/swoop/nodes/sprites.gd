# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Many sprites of one texture, which a canvas item draws at once through a [MultiMesh].
##
## In its buffer, each is two rows of a transform; then its colour, if they have any; and then, if there are frames, its
## place in the sheet from 0 to 1, where [CanvasItemMaterial] looks for that.

const SwoopArrows := preload("../preview/arrows.gd")

# They may be anywhere, and Godot would otherwise go on culling by where they first were.
const EVERYWHERE := AABB(Vector3(-1e7, -1e7, -1.0), Vector3(2e7, 2e7, 2.0))

var multimesh := MultiMesh.new()
var frame_count := 1

var _texture: Texture2D
var _material := CanvasItemMaterial.new()


## Leaves it with none. Without a texture they are arrows, of [param arrow_size] times the usual size.
func set_up(texture: Texture2D, columns: int, rows: int, is_additive: bool, arrow_size := 1.0) -> void:
	_texture = texture
	frame_count = columns * rows if texture != null else 1
	_material.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD if is_additive else CanvasItemMaterial.BLEND_MODE_MIX
	_material.particles_animation = frame_count > 1
	_material.particles_anim_h_frames = mini(columns, 128)
	_material.particles_anim_v_frames = mini(rows, 128)
	multimesh.instance_count = 0
	multimesh.use_custom_data = frame_count > 1
	multimesh.mesh = _make_mesh(arrow_size)
	multimesh.custom_aabb = EVERYWHERE


func draw(item: CanvasItem) -> void:
	RenderingServer.canvas_item_set_custom_rect(item.get_canvas_item(), true, Rect2(-1e7, -1e7, 2e7, 2e7))
	if item.material == null:
		RenderingServer.canvas_item_set_material(item.get_canvas_item(), _material.get_rid())
	item.draw_multimesh(multimesh, _texture)


## The last row of a sprite that shows this frame, of a sheet with [param count].
static func make_frame_row(sheet_frame: int, count: int) -> Vector4:
	return Vector4(0.0, 0.0, (sheet_frame % count + 0.5) / count, 0.0)


func _make_mesh(arrow_size: float) -> ArrayMesh:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = Transform2D().scaled(Vector2.ONE * arrow_size) * PackedVector2Array(SwoopArrows.ARROW)
	if _texture != null:
		var corners := PackedVector2Array([Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)])
		arrays[Mesh.ARRAY_TEX_UV] = corners
		arrays[Mesh.ARRAY_VERTEX] = Transform2D(0.0, _texture.get_size(), 0.0, _texture.get_size() / -2.0) * corners
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array([0, 1, 2, 0, 2, 3])
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
