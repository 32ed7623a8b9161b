# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## The instances that play one actor's copies on a stage. A copy has one while it is visible, unless the game has
## freed it or taken it off the stage.

const SwoopNotes := preload("../telling/notes.gd")
const SwoopPuppet := preload("puppet.gd")
const SwoopPuppets := preload("puppets.gd")
const SwoopQueries := preload("../telling/queries.gd")

var scene: PackedScene

var _stage: SwoopStage
var _actor: SwoopActor
var _player: SwoopPlayer
# Whether its copies fire particles or carry children, which must stop when one is lost.
var _has_dependents := false
var _is_posed := false
var _pose := SwoopPose.new()
# By copy.
var _puppets := {}
var _lost := {}
var _leaving: Array[int] = []


func _init(stage: SwoopStage, actor: SwoopActor, instanced: PackedScene) -> void:
	_stage = stage
	_actor = actor
	scene = instanced


## Call it first, and again when the actor has been reloaded.
func refresh(player: SwoopPlayer) -> void:
	var is_child := func(other: SwoopActor) -> bool: return other.parent == _actor
	_player = player
	_is_posed = not player._plays_curves(_actor)
	_has_dependents = _actor._figure != null and _actor._figure.reach > 0.0
	_has_dependents = _has_dependents or (player.motion._has_details() and player.motion.actors.any(is_child))
	for copy: int in _puppets.keys():
		var puppet: SwoopPuppet = _puppets[copy]
		if copy >= _actor._copy_table.count:
			_dismiss(copy)
		elif _is_on_stage(puppet):
			puppet.play(player, _actor, copy)


func move(from: float, to: float) -> void:
	var starts := _actor._copy_table.starts
	var is_always_visible := not _actor._appears and not _actor._vanishes
	if _is_posed == _player._plays_curves(_actor):
		_is_posed = not _is_posed
		for puppet: SwoopPuppet in _puppets.values():
			puppet.is_posed = _is_posed
	for copy in starts.size():
		var puppet: SwoopPuppet = _puppets.get(copy)
		var is_visible := is_always_visible or _actor._is_visible(to - starts[copy])
		if puppet != null and _is_on_stage(puppet):
			puppet.move(from, to)
			if not (puppet.was_visible() if _is_posed else is_visible):
				_leaving.append(copy)
			continue
		if puppet != null:
			_puppets.erase(copy)
			_lost[copy] = true
		if _is_posed:
			is_visible = _may_be_visible(copy, is_visible) and SwoopQueries.pose_without_jump(_player, _actor, copy, _pose).visible
		if is_visible and not _lost.has(copy):
			_spawn(copy, to)
		elif is_visible and _has_dependents:
			_player.stop(_actor, copy)


## Frees the instances that the last move made invisible, now that their last events are out.
func tidy() -> void:
	while not _leaving.is_empty():
		var copy: int = _leaving.pop_front()
		_dismiss(copy)


func clear() -> void:
	for copy: int in _puppets.keys():
		_dismiss(copy)
	_lost.clear()


func get_node(copy: int) -> Node:
	var puppet: SwoopPuppet = _puppets.get(copy)
	return puppet.node if puppet != null and _is_on_stage(puppet) else null


func is_lost(copy: int) -> bool:
	return _lost.has(copy) or (_puppets.has(copy) and get_node(copy) == null)


## Says in an event which node played it, if any did, and where that was.
func locate(event: SwoopEvent) -> void:
	if get_node(event.copy) != null:
		var puppet: SwoopPuppet = _puppets[event.copy]
		puppet.locate(event)


# Most copies of a level are waiting or gone, and this says so without posing them.
func _may_be_visible(copy: int, is_visible_as_drawn: bool) -> bool:
	var notes := _player._notes
	var figure := _actor._figure
	if notes != null and notes.has(SwoopNotes.Kind.STOP, _actor._index, copy):
		return false
	if notes != null and notes.has(SwoopNotes.Kind.CALL, _actor._index, copy):
		return true
	return is_visible_as_drawn or (figure != null and (figure.chained or not figure.holds.times.is_empty()))


func _is_on_stage(puppet: SwoopPuppet) -> bool:
	if not is_instance_valid(puppet.node):
		return false
	return puppet.node.get_parent() == _stage and not puppet.node.is_queued_for_deletion()


func _spawn(copy: int, time: float) -> void:
	var node := scene.instantiate()
	var puppet := SwoopPuppets.make(node)
	puppet.stays_level = SwoopPuppets.is_platform(node)
	puppet.play(_player, _actor, copy)
	# In place before it enters, so that it never touches what lies at the origin.
	puppet.move(NAN, time)
	_puppets[copy] = puppet
	_stage._admit(puppet, _actor, copy)


func _dismiss(copy: int) -> void:
	var node := get_node(copy)
	_puppets.erase(copy)
	if node != null:
		_stage._dismiss(node, _actor, copy)
