# SPDX-License-Identifier: MIT
@tool
@icon("icons/particles.svg")
class_name SwoopParticles
extends Node2D
## Draws the particles of one template through a [MultiMesh], and reports those that hit a target.
##
## Put it under the [SwoopStage], [SwoopCrowd] or [SwoopFollower] whose actors fire them. It draws them among those
## actors, wherever it stands itself.

## A particle has come to touch the [member target]. [param point] is where it is, in global coordinates.
signal hit(id: int, point: Vector2)

const SwoopFinder := preload("nodes/particle_finder.gd")
const SwoopPlayback := preload("nodes/playback.gd")
const SwoopSprites := preload("nodes/sprites.gd")

const ARROW_SIZE := 0.35

## The stage, crowd or follower that fires them, if that is not its parent.
@export var source: Node:
	set(value):
		source = value
		_take_source()
## The actor that each particle is. Empty is the motion's first template.
@export var template := "":
	set(value):
		template = value
		_rebuild()
## Drawn about its centre, heading right. Without one, the particles are arrows.
@export var texture: Texture2D:
	set(value):
		texture = value
		_rebuild()
## The columns of a sprite sheet. With a [member CanvasItem.material] of your own, turn on its particles animation.
@export_range(1, 64, 1, "or_greater") var hframes := 1:
	set(value):
		hframes = maxi(value, 1)
		_rebuild()
## The rows of a sprite sheet.
@export_range(1, 64, 1, "or_greater") var vframes := 1:
	set(value):
		vframes = maxi(value, 1)
		_rebuild()
## Uses the native library where it is present, for a binary motion. The results are the same.
@export var use_native := true:
	set(value):
		use_native = value
		_rebuild()

@export_group("Hits")
## What the particles can hit. Only a template with a hit radius hits anything.
@export var target: Node2D:
	set(value):
		target = value
		_target_was = Vector2.INF
## In global pixels.
@export_range(0.0, 100.0, 0.1, "or_greater", "suffix:px") var target_radius := 8.0:
	set(value):
		target_radius = maxf(value, 0.0)
@export var remove_on_hit := true

## How many it is drawing.
var count := 0
## Its first [member count] instances are the particles.
var multimesh: MultiMesh:
	get:
		return _sprites.multimesh

var _playback: SwoopPlayback
var _actor: SwoopActor
var _finder: SwoopFinder
var _sprites := SwoopSprites.new()
# The stage makes one of these for each template that the game does not draw.
var _is_stand_in := false
var _has_shown := false
var _drawn_space := Transform2D()
# In the motion's pixels.
var _target_was := Vector2.INF
var _touching := {}
var _reported := ""


func _enter_tree() -> void:
	_take_source()


func _exit_tree() -> void:
	_let_go()


func _draw() -> void:
	if _finder != null:
		draw_set_transform_matrix(_drawn_space)
		_sprites.draw(self)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "template" and _playback != null:
		SwoopPlayback.offer_names(property, _list_templates())


func _get_configuration_warnings() -> PackedStringArray:
	var problem := _find_problem()
	if problem.is_empty() and target != null and _actor != null and _actor.hit_radius == 0.0:
		problem = '"%s" hits nothing until you give it a hit radius in Swoop' % _actor.name
	return PackedStringArray([] if problem.is_empty() else [problem])


## Whether the native library does its work.
func is_native() -> bool:
	return _finder != null and _finder.is_native()


## The particles that touched a circle in the last step, during which that moved by [param moved]: where each is, by its
## id. All is in global coordinates.
func find_hits(point: Vector2, radius: float, moved := Vector2.ZERO) -> Dictionary[int, Vector2]:
	if not _can_show():
		return {}
	var back := _playback.director.find_space().affine_inverse()
	return _find_hits_in_motion(back * point, radius, back.basis_xform(moved))


## The particle goes for good, and emits nothing more.
func remove(id: int) -> void:
	if _finder != null:
		_playback.player.remove_particle(id)
		_refresh_if_paused()


## The same, for all of its source's particles, whatever their template.
func clear() -> void:
	if _finder != null:
		_playback.player.clear_particles()
		_refresh_if_paused()


func _get_source() -> Node:
	return source if is_instance_valid(source) else get_parent()


func _take_source() -> void:
	_let_go()
	if not is_inside_tree():
		return
	var node := _get_source()
	if node is SwoopPerformer or node is SwoopFollower:
		_playback = node.get("_playback")
		_playback.shown.connect(_on_shown)
		_playback.rebound.connect(_rebuild)
		_playback.left_tree.connect(_show_none)
		_playback.add_drawer(self)
	_rebuild()


func _let_go() -> void:
	if _playback != null:
		_playback.shown.disconnect(_on_shown)
		_playback.rebound.disconnect(_rebuild)
		_playback.left_tree.disconnect(_show_none)
		_playback.remove_drawer(self)
	_playback = null
	_finder = null
	_show_none()


func _list_templates() -> Array[SwoopActor]:
	if _playback == null or _playback.player == null:
		return []
	return _playback.motion.actors.filter(func(actor: SwoopActor) -> bool: return actor.template)


func _find_problem() -> String:
	if _playback == null:
		return "Its parent, or its source, must be a SwoopStage, a SwoopCrowd or a SwoopFollower"
	if _playback.player == null:
		return ""
	if _actor == null:
		return "The motion has no template" + ("" if template.is_empty() else ' named "%s"' % template)
	return _finder.problem


func _rebuild() -> void:
	var found := _list_templates().filter(func(actor: SwoopActor) -> bool: return template in ["", actor.name])
	_actor = found[0] if not found.is_empty() else null
	_finder = SwoopFinder.new(_playback.player, _actor, use_native) if _actor != null else null
	_show_none()
	_sprites.set_up(texture, hframes, vframes, _actor != null and _actor.additive, ARROW_SIZE)
	multimesh.use_colors = true
	queue_redraw()
	if _playback != null and not _is_stand_in:
		_playback.drawers_changed.emit()
	if Engine.is_editor_hint():
		notify_property_list_changed()
	if _has_shown or Engine.is_editor_hint():
		_show()
	_report.call_deferred()


func _on_shown(is_step: bool) -> void:
	if not _can_show():
		return
	if is_step and is_instance_valid(target) and target.is_inside_tree():
		_hit_target()
	else:
		_target_was = Vector2.INF
		_touching = {}
	_show()


func _hit_target() -> void:
	var centre := _playback.director.find_space().affine_inverse() * target.global_position
	var found := _find_hits_in_motion(centre, target_radius, centre - _target_was if _target_was.is_finite() else Vector2.ZERO)
	var known := _touching
	_target_was = centre
	_touching = found
	for id: int in found.keys() if remove_on_hit else []:
		_playback.player.remove_particle(id)
	for id: int in found.keys():
		if not known.has(id):
			hit.emit(id, found[id])


func _find_hits_in_motion(centre: Vector2, global_radius: float, moved: Vector2) -> Dictionary[int, Vector2]:
	var space := _playback.director.find_space()
	var found := _finder.find_hits(centre, global_radius / space.x.length(), moved)
	for id in found:
		found[id] = space * found[id]
	return found


func _refresh_if_paused() -> void:
	if _has_shown and not _get_source().get("playing"):
		_show()


func _can_show() -> bool:
	return _finder != null and _playback.is_in_tree()


func _show_none() -> void:
	count = 0
	multimesh.visible_instance_count = 0


func _show() -> void:
	if not _can_show():
		return
	_has_shown = true
	count = _finder.find_alive()
	# The whole buffer is sent on every frame, so it is kept not much larger than it need be.
	if count > multimesh.instance_count or 2 * count + 256 < multimesh.instance_count:
		multimesh.visible_instance_count = 0
		multimesh.instance_count = count + (count >> 3) + 64
	if count > 0:
		multimesh.buffer = _finder.fill(multimesh.instance_count, _sprites.frame_count)
	multimesh.visible_instance_count = count
	var space := global_transform.affine_inverse() * _playback.director.find_space()
	if space != _drawn_space:
		_drawn_space = space
		queue_redraw()
	if not _finder.problem.is_empty():
		_report()


func _report() -> void:
	if not is_inside_tree():
		return
	var problem := _find_problem()
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif not problem.is_empty() and problem != _reported:
		push_error("%s: %s" % [name, problem])
	_reported = problem
