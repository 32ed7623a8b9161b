# SPDX-License-Identifier: MIT
@tool
@abstract
class_name SwoopPerformer
extends Node2D
## What [SwoopStage] and [SwoopCrowd] share: a clock that runs in the game and, over and over, in the editor.

## A copy has passed an event.
signal fired(event: SwoopEvent)
## A move has ended. The event has its [member SwoopEvent.name].
signal move_ended(event: SwoopEvent)
## A stage has played for the motion's duration or to its group's finish, or the last copy of a crowd that does not repeat has ended.
signal finished
## The file has changed and loaded.
signal reloaded
## The file is missing or refused, or lacks the actor.
signal failed(message: String)

const SwoopDirector := preload("nodes/director.gd")
const SwoopPlayback := preload("nodes/playback.gd")
const SwoopPuppet2D := preload("nodes/puppet_2d.gd")
const SwoopSketch := preload("preview/sketch.gd")

## Changing it starts again from time 0.
@export_file("*.swoopm", "*.json") var motion_file := "":
	set(value):
		motion_file = value
		_choose()
## With this off it costs nothing, and the game may call [method advance].
@export var playing := true:
	set(value):
		playing = value
		_schedule()
## A negative speed plays backwards.
@export var speed := 1.0:
	set(value):
		speed = value
		_playback.speed = speed
## In debug builds, reloads the file when it changes.
@export var watch_file := true:
	set(value):
		watch_file = value
		_playback.watch(is_inside_tree() and (watch_file or Engine.is_editor_hint()))
## A [NodePath] for each live actor's name. Change one with [method set_live_node], or assign the whole dictionary.
@export_storage var live_nodes := {}:
	set(value):
		live_nodes = value
		_playback.set_live_nodes(live_nodes)

@export_group("Preview")
@export var play_in_editor := true:
	set(value):
		play_in_editor = value
		_schedule()
		_preview(preview_time)
## What the editor shows while it is not playing. For a group, it counts from that group's start.
@export_custom(PROPERTY_HINT_RANGE, "0,1", PROPERTY_USAGE_EDITOR) var preview_time := 0.0:
	set(value):
		preview_time = value
		_preview(preview_time)
@export var show_paths := true:
	set(value):
		show_paths = value
		if _sketch != null:
			_sketch.visible = show_paths

var motion: SwoopMotion:
	get:
		return _playback.motion
## Null until there is something to play.
var player: SwoopPlayer:
	get:
		return _playback.player

var _playback := SwoopPlayback.new(self, _scope(), _on_changed, reloaded, failed)
var _sketch: SwoopSketch
var _has_shown := false


func _enter_tree() -> void:
	_playback.watch(watch_file or Engine.is_editor_hint())


func _ready() -> void:
	if Engine.is_editor_hint() and _sketch == null:
		_sketch = SwoopSketch.new()
		_sketch.visible = show_paths
		_sketch.show_behind_parent = true
		add_child(_sketch, false, INTERNAL_MODE_FRONT)
	_playback.start()
	if _playback.has_early_seek:
		# Once the game has had the chance to connect to the signals.
		_show_afresh.call_deferred()


func _exit_tree() -> void:
	_playback.watch(false)
	_playback.left_tree.emit()


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		_preview(fposmod(player.time - _playback.find_start() + delta * speed, _playback.preview_length()))
	else:
		advance(delta)


func _physics_process(delta: float) -> void:
	advance(delta)


func _get_property_list() -> Array[Dictionary]:
	return _playback.director.list_live_rows(motion)


func _get(property: StringName) -> Variant:
	return _playback.director.get_live_row(property)


func _set(property: StringName, value: Variant) -> bool:
	if property.begins_with(SwoopDirector.LIVE_PREFIX):
		live_nodes = SwoopDirector.with_entry(live_nodes, property.trim_prefix(SwoopDirector.LIVE_PREFIX), value)
	return property.begins_with(SwoopDirector.LIVE_PREFIX)


func _validate_property(property: Dictionary) -> void:
	_playback.describe(property)


func _get_configuration_warnings() -> PackedStringArray:
	var problem := _playback.find_problem()
	return PackedStringArray([] if problem.is_empty() else [problem])


## Goes to a scene time, and emits no event. Those at exactly that time come with the next step.
func seek(time: float) -> void:
	_playback.seek(time)
	_show_afresh()


## Plays from time 0 or its group's start, with every copy back and all that the game has said forgotten.
func restart() -> void:
	_bring_back_copies()
	_playback.begin()
	seek(_playback.find_start())
	playing = true


## Plays on by [param seconds] times the speed. It is called on every frame while [member playing] is on.
func advance(seconds: float) -> void:
	var clock := player
	if clock == null:
		return
	var from := clock.time
	var events: Array[SwoopEvent] = []
	if _playback.step(seconds):
		events = _playback.take_events()
	var has_ended := from <= _playback.end and clock.time > _playback.end
	_has_shown = true
	_show(from, clock.time)
	for event in events:
		if event.actor == null:
			_pass_marker(event)
		elif not _accept_event(event):
			continue
		elif event.ended:
			move_ended.emit(event)
		else:
			fired.emit(event)
	_tidy()
	_playback.shown.emit(true)
	if has_ended:
		finished.emit()


## From now on a live actor is wherever this node is. With null, it stays where it last was.
func set_live_node(actor_name: String, node: Node) -> void:
	live_nodes = SwoopDirector.with_entry(live_nodes, actor_name, node)


func _scope() -> int:
	return SwoopPlayback.WHOLE_MOTION


## Passes the settings on to the playback.
func _choose() -> void:
	_playback.choose(motion_file)


## After the player, or its motion, has changed. There may be no player.
func _rebuild() -> void:
	pass


## [param _from] is where the step began, or NAN for a seek.
func _show(_from: float, _to: float) -> void:
	pass


## After a step's events.
func _tidy() -> void:
	pass


func _bring_back_copies() -> void:
	pass


func _needs_physics() -> bool:
	return false


func _pass_marker(_event: SwoopEvent) -> void:
	pass


## Says in an event where its copy was, and returns whether to emit it.
func _accept_event(event: SwoopEvent) -> bool:
	SwoopPuppet2D.locate_in(global_transform, event._pose, event)
	return true


func _schedule() -> void:
	var is_in_editor := Engine.is_editor_hint()
	var is_running := player != null and (play_in_editor if is_in_editor else playing)
	var uses_physics := not is_in_editor and _needs_physics()
	set_process(is_running and not uses_physics)
	set_physics_process(is_running and uses_physics)


func _preview(time: float) -> void:
	if Engine.is_editor_hint():
		seek(_playback.find_start() + time)


func _show_afresh() -> void:
	if player != null:
		_has_shown = true
		_show(NAN, player.time)
		_tidy()
		_playback.shown.emit(false)


# Returns what it is given, which is whether the player was told something.
func _show_if_paused(has_changed: bool) -> bool:
	if has_changed and _has_shown and not playing:
		_show_afresh()
	return has_changed


func _on_changed() -> void:
	_rebuild()
	_schedule()
	if _sketch != null:
		_sketch.trace(player, _playback.placement)
		notify_property_list_changed()
	if _has_shown or Engine.is_editor_hint():
		_show_afresh()
