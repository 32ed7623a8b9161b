# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What each of Swoop's nodes needs: a player for the file, actor, copy and group in its settings, kept right as
## they and the file change, or else the reason that there is none.

## The node emits this when it has shown a pose, after a step or after a seek.
@warning_ignore("unused_signal")
signal shown(is_step: bool)
## The node emits this as it leaves the tree.
@warning_ignore("unused_signal")
signal left_tree
## The player, or what it plays, is not what it was.
signal rebound
signal drawers_changed

enum { WHOLE_MOTION, ONE_ACTOR, ONE_COPY }

const SwoopDirector := preload("director.gd")
const SwoopNativeLibrary := preload("native.gd")
const SwoopNotes := preload("../telling/notes.gd")

var director: SwoopDirector
## The nodes that draw its particles.
var drawers: Array[Node] = []
var motion: SwoopMotion
## Null until the file, the actor and the copy have been found.
var player: SwoopPlayer
var placement := SwoopPlacement.new():
	set(value):
		placement = value if value != null else SwoopPlacement.new()
		if player != null and player.placement != placement:
			player.placement = placement
		_on_change.call()
var speed := 1.0:
	set(value):
		speed = value
		if player != null:
			player.speed = speed
## The scene time at which it has finished; infinite if it never does.
var end := INF
## Whether there was a seek while there was no player.
var has_early_seek := false
## What the node itself has found wrong, if anything.
var node_problem := "":
	set(value):
		node_problem = value
		_report.call_deferred()

var _node: Node
var _scope: int
var _on_change: Callable
var _reloaded: Signal
var _failed: Signal
var _file := ""
var _actor := ""
var _copy := 0
var _group := ""
# Where a new player goes, or NAN for its own start.
var _time := NAN
var _is_started := false
var _wants_watching := false
var _watched: SwoopMotion
var _reported := ""
var _recasts := 0
# Whether the last step went back further than the player can.
var _is_stuck := false


## [param on_change] is called when the player, or what it plays, is not what it was. The signals are the node's.
func _init(node: Node, scope: int, on_change: Callable, reloaded: Signal, failed: Signal) -> void:
	_node = node
	director = SwoopDirector.new(node)
	_scope = scope
	_on_change = on_change
	_reloaded = reloaded
	_failed = failed


## Nothing is read before this.
func start() -> void:
	_is_started = true
	_open()


## Any change starts again.
func choose(file: String, actor := "", copy := 0, group := "") -> void:
	if file == _file and actor == _actor and copy == _copy and group == _group:
		return
	_file = file
	_actor = actor
	_copy = copy
	_group = group
	if _is_started:
		player = null
		_time = NAN
		has_early_seek = false
		_open()


func seek(time: float) -> void:
	if player == null:
		if is_finite(time):
			_time = time
			has_early_seek = true
		return
	# A live node may have been dragged.
	if Engine.is_editor_hint():
		begin()
	if not player.seek(time) and player.error == "too-far-back":
		check(false)


## Goes to the start, and forgets all that the game has said.
func begin() -> void:
	if player != null:
		director.begin(player, find_start())


## Returns whether the step may have passed events, for [method take_events].
func step(seconds: float) -> bool:
	if not director.live_nodes.is_empty():
		director.give_positions(player)
	var has_events := player._step(seconds)
	var was_stuck := _is_stuck
	_is_stuck = player.error == "too-far-back"
	if _is_stuck and not was_stuck:
		check(false)
	return has_events


## In a game, it calls those that have changed.
func set_moves(moves: Dictionary) -> void:
	var old := director.moves
	director.moves = moves
	for actor_name: String in moves if player != null else {}:
		if moves[actor_name] != old.get(actor_name):
			director.call_all(player, actor_name)
	_redirect()


func set_live_nodes(live_nodes: Dictionary) -> void:
	director.live_nodes = live_nodes
	_redirect()


func call_move(actor: String, copy: int, move: String, how: Dictionary) -> bool:
	return check(player != null and player.call_move(actor, copy, move, how))


func stop(actor: String, copy: int) -> bool:
	return check(player != null and player.stop(actor, copy))


## Returns whether what the player was asked has [param succeeded], and if not says why.
func check(succeeded: bool) -> bool:
	if not succeeded:
		push_error("%s: %s" % [_node.name, player.error_message if player != null else "It has nothing to play yet"])
	return succeeded


## Whether the game has called or stopped its one copy, which then no longer finishes at [member end].
func is_diverted() -> bool:
	var notes := player._notes
	var index := player.actor._index
	return notes != null and (notes.has(SwoopNotes.Kind.CALL, index, _copy) or notes.has(SwoopNotes.Kind.STOP, index, _copy))


func is_in_tree() -> bool:
	return is_instance_valid(_node) and _node.is_inside_tree()


func add_drawer(drawer: Node) -> void:
	drawers.append(drawer)
	_equip_player()


func remove_drawer(drawer: Node) -> void:
	drawers.erase(drawer)
	drawers_changed.emit()
	_equip_player()


## Only debug builds watch. Each motion looks at its file by itself, so a paused node does nothing.
func watch(wanted: bool) -> void:
	_wants_watching = wanted
	var next := motion if wanted and OS.is_debug_build() else null
	if next == _watched:
		return
	var tree := Engine.get_main_loop() as SceneTree
	if _watched != null:
		tree.process_frame.disconnect(_watched.reload_if_changed)
	_watched = next
	if _watched != null:
		tree.process_frame.connect(_watched.reload_if_changed, CONNECT_REFERENCE_COUNTED)


## The events of a step that passed some.
func take_events() -> Array[SwoopEvent]:
	if player.dropped > 0.0:
		push_warning("%s: one step passed too many events to emit" % _node.name)
	return player._passed


## Empty if nothing is wrong.
func find_problem() -> String:
	if not node_problem.is_empty():
		return node_problem
	if motion == null:
		return "No motion file is set"
	if not motion.error in ["", "too-many-events"]:
		return motion.error_message
	if _scope != WHOLE_MOTION and motion.actor(_actor) == null:
		return 'The motion has no actor named "%s"' % _actor
	if not _has_group():
		return 'The motion has no group named "%s"' % _group
	return 'The actor "%s" has no copy %d' % [_actor, _copy] if player == null else director.find_problem(motion)


## The scene time at which it begins.
func find_start() -> float:
	return player.group.start if player != null and player.group != null else 0.0


## For how long the editor plays it before starting over.
func preview_length() -> float:
	if player != null and player.group != null:
		return maxf(player.group.finish - player.group.start, 0.1)
	return maxf(motion.duration, 0.1) if motion != null else 1.0


## Gives the inspector lists of the actors and groups, and the ranges of the copy and the preview time.
func describe(property: Dictionary) -> void:
	var actor := motion.actor(_actor) if motion != null else null
	if property["name"] == "preview_time":
		property["hint_string"] = "0,%f,0.01,or_greater,suffix:s" % preview_length()
	elif property["name"] == "copy" and actor != null:
		property["hint"] = PROPERTY_HINT_RANGE
		property["hint_string"] = "0,%d,1" % (actor._copy_table.count - 1)
	elif property["name"] == "group" and motion != null:
		offer_names(property, motion.groups)
		if motion.groups.is_empty() and _group.is_empty():
			property["usage"] = PROPERTY_USAGE_NO_EDITOR
	elif property["name"] == "move":
		offer_names(property, actor.moves if actor != null else [])
		if (actor == null or actor.moves.size() == 1) and director.moves.is_empty():
			property["usage"] = PROPERTY_USAGE_NO_EDITOR
	elif property["name"] == "actor" and motion != null and not motion.actors.is_empty():
		# With a name that it cannot show, the list becomes one that takes typing.
		var names := _list_names(motion.actors)
		property["hint"] = PROPERTY_HINT_ENUM if names.size() == motion.actors.size() else PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(names)


## Only this kind of list has an empty line, which is for the default.
static func offer_names(property: Dictionary, items: Array) -> void:
	property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
	property["hint_string"] = ",".join(_list_names(items))


## The actor for someone in the editor who has just picked a file.
func suggest_actor() -> String:
	if motion == null or motion.actors.is_empty() or motion.actor(_actor) != null:
		return _actor
	return motion.actors[maxi(motion.actors.find_custom(func(actor: SwoopActor) -> bool: return not actor.template), 0)].name


# Those that a list in the inspector can show.
static func _list_names(items: Array) -> PackedStringArray:
	var names := PackedStringArray()
	for item: Object in items:
		var name: String = item.get("name")
		if not name.contains(",") and not name.begins_with(";"):
			names.append(name)
	return names


func _open() -> void:
	if motion != null:
		motion.load_ended.disconnect(_on_load_ended)
	motion = SwoopMotion.shared(_file) if not _file.is_empty() else null
	if motion != null:
		motion.load_ended.connect(_on_load_ended)
	watch(_wants_watching)
	_bind()


func _on_load_ended() -> void:
	# A file that is moved in the editor keeps its ID.
	if motion.error == "unreadable" and SwoopMotion.shared(_file) != motion:
		player = null
		_open()
		return
	_bind()
	if motion.error.is_empty() and not Engine.is_editor_hint():
		_reloaded.emit()


func _bind() -> void:
	if player != null and not (_has_copy(player.actor) and _has_group()):
		_time = player.time
		player = null
	if player == null and _can_play():
		player = _make_player()
		player.placement = placement
		player.speed = speed
		player.placement_replaced.connect(_adopt_placement)
		_equip_player()
		_begin_at(_time)
	elif player != null:
		_equip_player()
		if _recasts != motion._recasts:
			_begin_at(player.time)
	end = _find_end()
	if player != null:
		player._alarm = end
		_recasts = motion._recasts
	_report.call_deferred()
	_on_change.call()
	rebound.emit()


# NAN is the start.
func _begin_at(time: float) -> void:
	if player._notes != null or not director.moves.is_empty() or Engine.is_editor_hint():
		begin()
	if not is_nan(time):
		player.seek(time)


func _equip_player() -> void:
	if player == null:
		return
	player._is_watched = not (drawers.is_empty() and director.live_nodes.is_empty())
	if player._native != null or (motion._has_details() and (_scope != ONE_COPY or not drawers.is_empty())):
		SwoopNativeLibrary.attach(player)


func _redirect() -> void:
	_equip_player()
	_report.call_deferred()
	if Engine.is_editor_hint() and player != null:
		_begin_at(player.time)
		_on_change.call()


func _make_player() -> SwoopPlayer:
	if not _group.is_empty():
		return SwoopPlayer.for_group(motion, _group)
	return SwoopPlayer.new(motion, _actor, _copy if _scope == ONE_COPY else -1)


func _can_play() -> bool:
	if motion == null or motion.revision == 0 or not _has_group():
		return false
	return _scope == WHOLE_MOTION or (motion.actor(_actor) != null and _has_copy(motion.actor(_actor)))


func _has_copy(actor: SwoopActor) -> bool:
	return _scope != ONE_COPY or (_copy >= 0 and _copy < actor._copy_table.count)


func _has_group() -> bool:
	return _group.is_empty() or motion.group(_group) != null


func _adopt_placement() -> void:
	if player != null and player.placement != placement:
		placement = player.placement


func _find_end() -> float:
	if player == null:
		return INF
	if _scope == WHOLE_MOTION:
		return player.group.finish if player.group != null else motion.duration
	if player.actor.repeats:
		return INF
	var starts := player.actor._copy_table.starts
	var last := _copy if _scope == ONE_COPY else Array(starts).find(Array(starts).max())
	return player.actor._to_scene_time(last, player.actor.duration)


# Deferred, so that settings can change one at a time, and a parent's _ready() can connect first.
func _report() -> void:
	if not _is_started or not is_instance_valid(_node):
		return
	var problem := find_problem()
	if Engine.is_editor_hint():
		_node.update_configuration_warnings()
	elif not problem.is_empty() and problem != _reported:
		push_error("%s, %s: %s" % [_node.name, SwoopMotion.SwoopWatchedFile.resolve(_file), problem])
		_failed.emit(problem)
	_reported = problem
