# SPDX-License-Identifier: MIT
@tool
extends Node
## Shows a [SwoopFollower] in the editor. A stand-in is moved in place of the parent, and only the parent's picture
## goes where that is, so nothing of the preview can be saved, copied or undone.

const SwoopArrows := preload("arrows.gd")
const SwoopPuppet := preload("../nodes/puppet.gd")
const SwoopPuppet2D := preload("../nodes/puppet_2d.gd")
const SwoopPuppet3D := preload("../nodes/puppet_3d.gd")
const SwoopPuppets := preload("../nodes/puppets.gd")
const SwoopSketch := preload("sketch.gd")

const COPIED: Array[String] = ["position", "rotation", "scale", "skew", "pivot_offset", "modulate", "material"]

var sketch := SwoopSketch.new()
var stand_in: Node

var _follower: SwoopFollower
var _parent: Node
var _puppet: SwoopPuppet
var _arrow := Node2D.new()
var _wire := MeshInstance3D.new()
# What the stand-in was made from.
var _made_from := []
var _time := 0.0
var _is_displaced := false


func _init(follower: SwoopFollower = null) -> void:
	_follower = follower
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = SwoopArrows.color_of(0)
	_wire.material_override = material
	_arrow.draw.connect(_draw_arrow)
	sketch.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	sketch.add_child(_arrow)
	add_child(sketch)
	add_child(_wire)


func _process(delta: float) -> void:
	var parent := _follower.get_parent()
	var made_from := COPIED.map(parent.get) + [parent, _space_of(parent), _follower.show_path]
	made_from.append(_follower._playback.director.locate_live_nodes())
	var is_stale := made_from != _made_from
	if is_stale:
		_made_from = made_from
		_rebuild(parent)
	var time := _follower.preview_time
	if _follower.play_in_editor:
		time = fposmod(_time + delta * _follower.speed, _follower._playback.preview_length())
	if _puppet != null and (is_stale or time != _time):
		_time = time
		_follower._playback.seek(time)
		_puppet.move(NAN, time)
		_follower._playback.shown.emit(false)
		_arrow.queue_redraw()
		_displace(time != 0.0)


func _exit_tree() -> void:
	_let_go()
	forget()


## After a change to the follower's settings or its motion.
func forget() -> void:
	_made_from = []


static func _space_of(node: Node) -> Variant:
	if node is Node3D:
		return SwoopPuppet3D.space_of(node as Node3D)
	if node is CanvasItem:
		return SwoopPuppet2D.space_of(node as CanvasItem)
	return null


func _let_go() -> void:
	_displace(false)
	_puppet = null
	if stand_in != null:
		stand_in.free()
		stand_in = null


func _rebuild(parent: Node) -> void:
	_let_go()
	_parent = parent
	sketch.hide()
	_wire.hide()
	if _follower.player == null or _space_of(parent) == null:
		return
	stand_in = ClassDB.instantiate(parent.get_class() if parent is not Control else "Control")
	for property in COPIED:
		if property in parent:
			stand_in.set(property, parent.get(property))
	_puppet = SwoopPuppets.make(stand_in)
	_follower._set_up(_puppet)
	_follower._anchor(_puppet)
	_follower._playback.begin()
	sketch.trace(_follower.player, _follower.placement)
	if parent is Node3D:
		_wire.mesh = _make_wire(_puppet as SwoopPuppet3D)
		_wire.transform = _space_of(parent)
		_wire.visible = _follower.show_path
	else:
		sketch.transform = _space_of(parent)
		sketch.visible = _follower.show_path


func _make_wire(puppet: SwoopPuppet3D) -> Mesh:
	var mesh := ImmediateMesh.new()
	if sketch.lines.is_empty():
		return mesh
	mesh.surface_begin(Mesh.PRIMITIVE_LINES)
	for line in sketch.lines:
		for i in line.size() - 1:
			mesh.surface_add_vertex(puppet.to_position(line[i]))
			mesh.surface_add_vertex(puppet.to_position(line[i + 1]))
	mesh.surface_end()
	return mesh


func _draw_arrow() -> void:
	var player := _follower.player
	if player != null and _puppet != null:
		var color := SwoopArrows.color_of(maxi(player.motion.actors.find(player.actor), 0))
		SwoopArrows.draw_pose(_arrow, player.pose(), Color(color, 0.5))


# Draws the parent where the stand-in is, or where it really is.
func _displace(wanted: bool) -> void:
	if not (wanted or _is_displaced) or not is_instance_valid(_parent):
		return
	_is_displaced = wanted
	var model := stand_in if wanted else _parent
	if _parent is CanvasItem:
		var item := (_parent as CanvasItem).get_canvas_item()
		RenderingServer.canvas_item_set_transform(item, (model as CanvasItem).get_transform())
		RenderingServer.canvas_item_set_modulate(item, (model as CanvasItem).modulate)
		var material := (model as CanvasItem).material
		RenderingServer.canvas_item_set_material(item, material.get_rid() if material != null else RID())
	elif _parent.is_inside_tree():
		var spatial := _parent as Node3D
		var shown := SwoopPuppet3D.space_of(spatial) * (model as Node3D).transform
		var shift := shown * spatial.global_transform.affine_inverse()
		for part: Node in [_parent] + _parent.find_children("", "VisualInstance3D", true, false):
			var visual := part as VisualInstance3D
			if visual != null and visual != _wire and visual.is_inside_tree():
				RenderingServer.instance_set_transform(visual.get_instance(), shift * visual.global_transform)
