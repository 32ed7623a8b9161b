# SPDX-License-Identifier: MIT
@tool
@icon("icons/stage.svg")
class_name SwoopStage
extends SwoopPerformer
## Plays a whole motion or one of its groups, with an instance of your scene for each copy of an actor.
##
## It makes an instance when the copy appears, and frees it when the copy goes. Free one yourself, as when it is
## shot down, and that copy and its children stay away and fire nothing more until [method restart].

## An instance has entered the tree, in its first pose.
signal spawned(node: Node, actor: SwoopActor, copy: int)
## A copy has gone, and its instance is about to be freed.
signal despawned(node: Node, actor: SwoopActor, copy: int)
## It has passed a marker, which it does only while it plays the whole scene. The event has no actor.
signal marker_reached(event: SwoopEvent)

const SwoopCostume := preload("nodes/costume.gd")
const SwoopArrows := preload("preview/arrows.gd")
const SwoopPuppet := preload("nodes/puppet.gd")
const SwoopTroupe := preload("nodes/troupe.gd")

const MOVE_PREFIX := "moves/"
const SCENE_PREFIX := "scenes/"

## A group to play alone, from its start; or nothing for the whole scene. Changing it starts again.
@export var group := "":
	set(value):
		if value != group:
			group = value
			_bring_back_copies()
			_choose()
			_preview(preview_time)
## A [PackedScene] for each actor's name. Change one with [method set_scene], or assign the whole dictionary.
@export_storage var scenes := {}:
	set(value):
		scenes = value
		_on_changed()
## For each actor's name, the move that its copies begin with in place of its own order. Changing one in a game calls it.
@export_storage var moves := {}:
	set(value):
		moves = value
		_playback.set_moves(moves)
## Draws an arrow for each copy that has no scene, and for each particle that no [SwoopParticles] draws. A game does so
## only while no actor has a scene.
@export var show_arrows := true:
	set(value):
		show_arrows = value
		_place_stand_ins.call_deferred()
		queue_redraw()
## Plays on the physics step. With a physics body among its instances, or physics interpolation, it does so anyway.
@export var use_physics_frames := false:
	set(value):
		use_physics_frames = value
		_schedule()

## Mirrors, turns or scales the motion within the stage, which unlike the node's own scale suits physics bodies.
var placement: SwoopPlacement:
	get:
		return _playback.placement
	set(value):
		_playback.placement = value

# By actor.
var _troupes := {}
var _has_physics_instances := false
var _stand_ins: Dictionary[SwoopActor, SwoopParticles] = {}


func _init() -> void:
	_playback.drawers_changed.connect(_place_stand_ins, CONNECT_DEFERRED)


func _draw() -> void:
	if player == null or not _has_shown or not _draws_arrows():
		return
	var played := player._list_actors()
	for index in motion.actors.size():
		var actor := motion.actors[index]
		if not _troupes.has(actor) and (player.group == null or played.has(actor)):
			SwoopArrows.draw_actor(self, player, actor, SwoopArrows.color_of(index))


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	var names := {}
	for actor: SwoopActor in player._list_actors() if player != null else []:
		if not actor.template:
			names[actor.name] = true
	# The scene of an actor that has been renamed keeps its row, to be moved or cleared.
	for actor_name: String in names.merged(scenes):
		properties.append({
			"name": SCENE_PREFIX + actor_name,
			"type": TYPE_OBJECT,
			"hint": PROPERTY_HINT_RESOURCE_TYPE,
			"hint_string": "PackedScene",
			"usage": PROPERTY_USAGE_EDITOR,
		})
	return properties + _list_move_rows()


func _get(property: StringName) -> Variant:
	if property.begins_with(MOVE_PREFIX):
		return moves.get(property.trim_prefix(MOVE_PREFIX), "")
	return scenes.get(property.trim_prefix(SCENE_PREFIX)) if property.begins_with(SCENE_PREFIX) else null


func _set(property: StringName, value: Variant) -> bool:
	if property.begins_with(MOVE_PREFIX):
		moves = SwoopDirector.with_entry(moves, property.trim_prefix(MOVE_PREFIX), value)
		return true
	if not property.begins_with(SCENE_PREFIX):
		return false
	var scene: PackedScene = value
	set_scene(property.trim_prefix(SCENE_PREFIX), scene)
	return true


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	for actor_name: String in scenes if player != null else {}:
		var actor := motion.actor(actor_name)
		if actor == null:
			warnings.append('There is a scene for "%s", but the motion has no actor of that name' % actor_name)
		elif _troupes.has(actor):
			var troupe: SwoopTroupe = _troupes[actor]
			var sample := troupe.scene.instantiate()
			var warning := SwoopCostume.check_clips(sample, actor)
			sample.free()
			if not warning.is_empty():
				warnings.append(warning)
	for template: SwoopActor in _list_undrawn_templates() if not scenes.is_empty() else []:
		warnings.append('Add a SwoopParticles under it, for the game to draw the particles of "%s"' % template.name)
	return warnings


## Gives an actor its scene, or with null takes that away. The root must be a [Node2D], a [Control] or a [Node3D].
func set_scene(actor_name: String, scene: PackedScene) -> void:
	scenes = SwoopDirector.with_entry(scenes, actor_name, scene)


## The node that plays a copy now, or null.
func get_copy(actor_name: String, copy := 0) -> Node:
	var troupe: SwoopTroupe = _troupes.get(motion.actor(actor_name)) if motion != null else null
	return troupe.get_node(copy) if troupe != null else null


## Starts a move on one copy, now. [param how] is as in [method SwoopPlayer.call_move].
func call_move(actor_name: String, copy: int, move: String, how := {}) -> bool:
	return _show_if_paused(_playback.call_move(actor_name, copy, move, how))


## The copy and its children go, and fire nothing more. Their particles fly on.
func stop(actor_name: String, copy := 0) -> bool:
	return _show_if_paused(_playback.stop(actor_name, copy))


func _choose() -> void:
	_playback.choose(motion_file, "", 0, group)


func _rebuild() -> void:
	var old := _troupes
	var problem := ""
	_troupes = {}
	for actor: SwoopActor in player._list_actors() if player != null else []:
		var scene := _find_scene(actor.name)
		var troupe: SwoopTroupe = old.get(actor)
		if troupe != null and troupe.scene == scene:
			old.erase(actor)
		elif scene == null or actor.template:
			continue
		elif _has_position(scene):
			troupe = SwoopTroupe.new(self, actor, scene)
		else:
			problem = 'The root of the scene for "%s" must be a Node2D, a Control or a Node3D' % actor.name
			continue
		_troupes[actor] = troupe
		troupe.refresh(player)
	for troupe: SwoopTroupe in old.values():
		troupe.clear()
	_playback.node_problem = problem
	_place_stand_ins.call_deferred()
	queue_redraw()


func _show(from: float, to: float) -> void:
	for troupe: SwoopTroupe in _troupes.values():
		troupe.move(from, to)
	if _draws_arrows():
		queue_redraw()


func _tidy() -> void:
	for troupe: SwoopTroupe in _troupes.values():
		troupe.tidy()


func _bring_back_copies() -> void:
	for troupe: SwoopTroupe in _troupes.values():
		troupe.clear()


func _needs_physics() -> bool:
	return use_physics_frames or _has_physics_instances or (is_inside_tree() and is_physics_interpolated_and_enabled())


func _pass_marker(event: SwoopEvent) -> void:
	marker_reached.emit(event)


func _accept_event(event: SwoopEvent) -> bool:
	var troupe: SwoopTroupe = _troupes.get(event.actor)
	if (troupe != null and troupe.is_lost(event.copy)) or not super(event):
		return false
	if troupe != null:
		troupe.locate(event)
	return true


# An instance's "Again/scouts" has the scene of "scouts", unless it has been given its own.
func _find_scene(actor_name: String) -> PackedScene:
	var slash := actor_name.find("/")
	if scenes.has(actor_name) or slash < 0 or motion.group(actor_name.left(slash)) == null:
		return scenes.get(actor_name)
	return _find_scene(actor_name.substr(slash + 1))


# The row of an actor that has been renamed stays, to be cleared.
func _list_move_rows() -> Array[Dictionary]:
	var offered := {}
	var rows: Array[Dictionary] = []
	for actor: SwoopActor in player._list_actors() if player != null else []:
		if actor._figure != null and actor.moves.size() > 1 and not actor.template:
			offered[actor.name] = actor.moves
	for actor_name: String in offered.merged(moves):
		var choices: Array = offered.get(actor_name, [])
		rows.append({"name": MOVE_PREFIX + actor_name, "type": TYPE_STRING, "usage": PROPERTY_USAGE_EDITOR})
		SwoopPlayback.offer_names(rows[-1], choices)
	return rows


func _list_undrawn_templates() -> Array[SwoopActor]:
	if player == null or not motion._has_details():
		return []
	var templates := motion.actors.filter(func(actor: SwoopActor) -> bool: return actor.template)
	for drawer: SwoopParticles in _playback.drawers:
		if not drawer._is_stand_in:
			templates.erase(drawer._actor)
	return templates


func _place_stand_ins() -> void:
	var wanted := _list_undrawn_templates()
	if not _draws_arrows():
		wanted.clear()
	for template: SwoopActor in _stand_ins.keys():
		if not wanted.has(template):
			_stand_ins[template].free()
			_stand_ins.erase(template)
	for template in wanted:
		if not _stand_ins.has(template):
			var stand_in := SwoopParticles.new()
			stand_in._is_stand_in = true
			stand_in._has_shown = _has_shown
			stand_in.template = template.name
			stand_in.modulate = SwoopArrows.color_of(template._index)
			_stand_ins[template] = stand_in
			add_child(stand_in, false, INTERNAL_MODE_BACK)
	if Engine.is_editor_hint():
		update_configuration_warnings()


func _draws_arrows() -> bool:
	return show_arrows and (Engine.is_editor_hint() or scenes.is_empty())


# An inherited scene does not say what class its root is, so this goes to the scene that does.
static func _has_position(scene: PackedScene) -> bool:
	var state := scene.get_state()
	if state.get_node_count() == 0:
		return false
	if state.get_node_instance(0) != null:
		return _has_position(state.get_node_instance(0))
	var type := state.get_node_type(0)
	return ClassDB.is_parent_class(type, "CanvasItem") or ClassDB.is_parent_class(type, "Node3D")


func _admit(puppet: SwoopPuppet, actor: SwoopActor, copy: int) -> void:
	if Engine.is_editor_hint():
		add_child(puppet.node, false, INTERNAL_MODE_BACK)
		return
	add_child(puppet.node)
	puppet.minds_jumps = puppet.needs_physics()
	if puppet.minds_jumps and not _has_physics_instances:
		_has_physics_instances = true
		_schedule()
	spawned.emit(puppet.node, actor, copy)


func _dismiss(node: Node, actor: SwoopActor, copy: int) -> void:
	if not Engine.is_editor_hint():
		despawned.emit(node, actor, copy)
	if is_instance_valid(node) and node.get_parent() == self:
		node.queue_free()
