# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Sets how a node looks, whatever its class: whether it shows, its colour, its zoom and its sprite's frame.

static var _additive: CanvasItemMaterial

var _node: Node
var _sheet: Node
var _animated: Node
# The colour of each tinted part before it was tinted.
var _own_colors: Dictionary[Node, Color] = {}
var _is_additive := false


func _init(node: Node) -> void:
	_node = node


## The node itself if it has frames, or else the first such node under it.
static func find_sprite(node: Node) -> Node:
	if node is AnimatedSprite2D or node is AnimatedSprite3D:
		return node
	if (node is Sprite2D or node is Sprite3D) and _count_frames(node) > 1:
		return node
	for child in node.get_children():
		var sprite := find_sprite(child)
		if sprite != null:
			return sprite
	return null


## A warning that names those of an actor's clips which a node's animated sprite lacks, or an empty string.
static func check_clips(node: Node, actor: SwoopActor) -> String:
	var sprite := find_sprite(node)
	if not (sprite is AnimatedSprite2D or sprite is AnimatedSprite3D):
		return ""
	var frames: SpriteFrames = sprite.get("sprite_frames")
	var missing := PackedStringArray()
	var clips := actor._clips.names.duplicate()
	for move: SwoopActor.SwoopFigure.SwoopBody in actor._figure.moves if actor._figure != null else []:
		clips.append_array(move.clips.names)
	for clip in clips:
		if not clip.is_empty() and not '"%s"' % clip in missing and (frames == null or not frames.has_animation(clip)):
			missing.append('"%s"' % clip)
	if missing.is_empty():
		return ""
	return '%s has no animation named %s, which "%s" plays' % [sprite.name, " or ".join(missing), actor.name]


func set_visible(visible: bool) -> void:
	_node.set("visible", visible)


func set_opacity(opacity: float) -> void:
	if _node is CanvasItem:
		(_node as CanvasItem).modulate.a = opacity
		return
	# In 3D, a node's opacity does not reach its children.
	for part: Node in [_node] + _node.find_children("", "GeometryInstance3D", true, false):
		if part is SpriteBase3D or part is Label3D:
			part.set_indexed(^"modulate:a", opacity)
		elif part is GeometryInstance3D:
			(part as GeometryInstance3D).transparency = 1.0 - opacity


## Multiplies the node's own colour, which is the one that it has if [param is_untinted]. In 3D, only sprites and labels.
func set_tint(tint: Color, is_untinted: bool) -> void:
	var parts := [_node] if _node is CanvasItem else [_node] + _node.find_children("", "GeometryInstance3D", true, false)
	for part: Node in parts:
		if "modulate" in part:
			var color: Color = part.get("modulate")
			if is_untinted or not _own_colors.has(part):
				_own_colors[part] = color
			part.set("modulate", Color(_own_colors[part] * tint, color.a))


## In 2D. A part with a material of the game's keeps it.
func set_additive(is_additive: bool) -> void:
	if is_additive == _is_additive:
		return
	_is_additive = is_additive
	if _additive == null:
		_additive = CanvasItemMaterial.new()
		_additive.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	for part: Node in [_node] + _node.find_children("", "CanvasItem", true, false):
		var item := part as CanvasItem
		if item != null and item is not SwoopParticles and (item.material == null or item.material == _additive):
			item.material = _additive if is_additive else null


func set_zoom(zoom: float) -> void:
	if _node is Camera2D:
		(_node as Camera2D).zoom = Vector2(zoom, zoom)


func set_frame(pose: SwoopPose) -> void:
	if is_instance_valid(_sheet):
		_sheet.set("frame", pose.sheet_frame % _count_frames(_sheet))
	elif is_instance_valid(_animated):
		_set_animation(pose)


## Returns whether there is a sprite for [method set_frame].
func look_for_sprite() -> bool:
	var sprite := find_sprite(_node)
	# The game may have still to give it its sheet.
	if sprite == null and (_node is Sprite2D or _node is Sprite3D):
		sprite = _node
	_sheet = sprite if sprite is Sprite2D or sprite is Sprite3D else null
	_animated = sprite if _sheet == null else null
	return sprite != null


# A clip is the animation of the same name. A sheet that has no clips counts through the sprite's own animation.
func _set_animation(pose: SwoopPose) -> void:
	var frames: SpriteFrames = _animated.get("sprite_frames")
	var animation: String = _animated.get("animation") if pose.clip.is_empty() else pose.clip
	if frames == null or not frames.has_animation(animation) or frames.get_frame_count(animation) == 0:
		return
	_animated.call("pause")
	_animated.set("animation", animation)
	_animated.set("frame", pose.frame % frames.get_frame_count(animation))


static func _count_frames(sheet: Node) -> int:
	return sheet.get("hframes") * sheet.get("vframes")
