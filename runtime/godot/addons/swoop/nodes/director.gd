# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What a node's settings tell its player: which moves to begin with, and which nodes stand for live actors.

const SwoopPuppet2D := preload("puppet_2d.gd")
const SwoopPuppet3D := preload("puppet_3d.gd")

const LIVE_PREFIX := "live/"
## The editor has no past, so a live node has stood where it is since this time.
const LONG_AGO := -1e6

## A move's name for each actor's.
var moves := {}
## A [NodePath] from the node, or a [Node], for each actor's name.
var live_nodes := {}
## How a [Node3D] lies in the motion.
var on_ground := false
var pixels_per_unit := 100.0

var _node: Node


func _init(node: Node) -> void:
	_node = node


## A copy of one of those dictionaries with one entry changed, or with none for an empty value. Instances of a scene
## share its dictionaries, and undo keeps the old one.
static func with_entry(entries: Dictionary, actor_name: String, value: Variant) -> Dictionary:
	var changed := entries.duplicate()
	changed[actor_name] = value
	if not value:
		changed.erase(actor_name)
	return changed


## Makes the player forget what it was told, and play from [param start].
func begin(player: SwoopPlayer, start: float) -> void:
	player.forget()
	player.seek(start)
	if Engine.is_editor_hint():
		var points := locate_live_nodes()
		for actor_name in points:
			player.set_position_at(actor_name, LONG_AGO, points[actor_name].x, points[actor_name].y)
	for actor_name: String in moves:
		call_all(player, actor_name)


## Calls an actor's move on each copy that the player has.
func call_all(player: SwoopPlayer, actor_name: String) -> void:
	var actor := player.motion.actor(actor_name)
	var move: String = moves.get(actor_name, "")
	if actor != null and actor.move(move) != null:
		for copy: int in player._list_copies(actor):
			player.call_move(actor, copy, move)


## Before each step.
func give_positions(player: SwoopPlayer) -> void:
	var points := locate_live_nodes()
	for actor_name in points:
		player.set_position(actor_name, points[actor_name].x, points[actor_name].y)


## In the motion's pixels, by actor. A node that has left the tree is left out, so that its actor stays where it was.
func locate_live_nodes() -> Dictionary[String, Vector2]:
	var points: Dictionary[String, Vector2] = {}
	for actor_name: String in live_nodes if _node.is_inside_tree() else {}:
		var live := _find_node(live_nodes[actor_name])
		if live is Node3D:
			points[actor_name] = _locate_in_3d(live as Node3D)
		elif live is CanvasItem:
			var pivot := (live as Control).pivot_offset if live is Control else Vector2.ZERO
			points[actor_name] = find_space().affine_inverse() * (live as CanvasItem).get_global_transform() * pivot
	return points


## From the motion's pixels to global ones. A follower's are those that its parent's position is in.
func find_space() -> Transform2D:
	if _node is Node2D:
		return (_node as Node2D).global_transform
	var driven := _node.get_parent() as CanvasItem
	return SwoopPuppet2D.space_of(driven) if driven != null else Transform2D()


## Empty if nothing is wrong.
func find_problem(motion: SwoopMotion) -> String:
	for actor_name: String in moves:
		var actor := motion.actor(actor_name)
		if actor == null or actor.move(str(moves[actor_name])) == null:
			return 'The actor "%s" has no move named "%s"' % [actor_name, moves[actor_name]]
	for actor_name: String in live_nodes:
		var actor := motion.actor(actor_name)
		if actor == null or not actor.live:
			return 'The motion has no live actor named "%s"' % actor_name
	return ""


## The inspector's row for each live actor. One that has been renamed keeps its row, to be cleared.
func list_live_rows(motion: SwoopMotion) -> Array[Dictionary]:
	var names := live_nodes.duplicate()
	var rows: Array[Dictionary] = []
	for actor: SwoopActor in motion.actors if motion != null else []:
		if actor.live:
			names[actor.name] = true
	if not names.is_empty():
		# They would otherwise join the node's last group.
		rows.append({"name": "", "type": TYPE_NIL, "usage": PROPERTY_USAGE_GROUP})
	for actor_name: String in names:
		rows.append({
			"name": LIVE_PREFIX + actor_name,
			"type": TYPE_NODE_PATH,
			"hint": PROPERTY_HINT_NODE_PATH_VALID_TYPES,
			"hint_string": "Node2D,Control,Node3D",
			"usage": PROPERTY_USAGE_EDITOR,
		})
	return rows


## Null for any other property.
func get_live_row(property: String) -> Variant:
	if not property.begins_with(LIVE_PREFIX):
		return null
	var entry: Variant = live_nodes.get(property.trim_prefix(LIVE_PREFIX))
	return entry if entry is NodePath else NodePath()


func _find_node(entry: Variant) -> Node:
	var found: Node
	if typeof(entry) == TYPE_NODE_PATH:
		var path: NodePath = entry
		found = _node.get_node_or_null(path)
	elif is_instance_valid(entry):
		found = entry
	return found if found != null and found.is_inside_tree() else null


func _locate_in_3d(live: Node3D) -> Vector2:
	var driven := _node.get_parent() as Node3D if _node is not Node2D else null
	var space := SwoopPuppet3D.space_of(driven) if driven != null else Transform3D()
	var at := space.affine_inverse() * live.global_position * pixels_per_unit
	return Vector2(at.x, at.z if on_ground else -at.y)
