# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Draws copies as arrows, for when they have nothing else to look like.

const SwoopQueries := preload("../telling/queries.gd")

const ARROW: Array[Vector2] = [Vector2(18, 0), Vector2(-12, 12), Vector2(-5, 0), Vector2(-12, -12)]
## Of one actor. A [SwoopCrowd] draws any number.
const MAX_COPIES := 500


## For the actor of this index.
static func color_of(index: int) -> Color:
	return Color.from_hsv(fmod(0.94 + 0.618 * index, 1.0), 0.55, 1.0)


## Its name goes beside the first copy that shows.
static func draw_actor(canvas: CanvasItem, player: SwoopPlayer, actor: SwoopActor, color: Color) -> void:
	var pose := SwoopPose.new()
	var label := actor.name
	for copy in mini(actor._copy_table.count, MAX_COPIES):
		if SwoopQueries.pose_without_jump(player, actor, copy, pose).visible:
			draw_pose(canvas, pose, color, label)
			label = ""


static func draw_pose(canvas: CanvasItem, pose: SwoopPose, color: Color, label := "") -> void:
	var point := Vector2(pose.x, pose.y)
	var arrow := PackedVector2Array(ARROW)
	canvas.draw_set_transform_matrix(
		Transform2D(deg_to_rad(pose.rotation), Vector2(pose.scale_x, pose.scale_y), 0.0, point)
	)
	canvas.draw_colored_polygon(arrow, Color(color * Color(pose.tint_r, pose.tint_g, pose.tint_b), pose.opacity))
	canvas.draw_set_transform_matrix(Transform2D())
	if not label.is_empty():
		canvas.draw_string(ThemeDB.fallback_font, point + Vector2(16, -16), label, HORIZONTAL_ALIGNMENT_LEFT, -1, 16, color)
