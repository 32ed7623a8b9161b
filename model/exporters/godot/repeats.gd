@tool
extends Node
## Plays the actors' own animations at the AnimationPlayer's position, so that they obey it.
##
## When "motion" finishes, the player goes on with "motion_endless", whose position is also the
## scene's time. Written by Swoop. SPDX-License-Identifier: MIT

## What a layer does with its tracks' values.
enum Mode { SET, ROUND, ADD, MULTIPLY, SET_IN_CLIP }

const MOTION: StringName = &"motion"
const ENDLESS: StringName = &"motion_endless"
## A time this near before a change counts as on it.
const SLACK: float = 1e-9
## Godot ends an animation once it is within this share of its length.
const END_SHARE: float = 1e-5

## The length of "motion", which Godot itself rounds.
@export var duration: float = 0.0
## What each Layer is made from, in the order in which they apply.
@export var layers: Array = []
## What the Events of each actor are made from.
@export var events: Array = []

## The player's animations set this each time that they are applied.
var tick: float = 0.0:
	set = _follow_player
## "motion_endless" sets this first, if its position has jumped.
var sought: bool = false

var _player: AnimationPlayer
var _layers: Array[Layer] = []
var _motion_layers: Array[Layer] = []
var _layers_of_node: Dictionary = {}
var _events: Array[Events] = []
var _time: float = 0.0
var _time_before: float = 0.0
var _step_before: float = 0.0
var _speed: float = 1.0
var _fired_until: float = 0.0


func _ready() -> void:
	_player = get_node(^"../AnimationPlayer")
	var motion: Animation = _player.get_animation(MOTION)
	for track: int in motion.get_track_count():
		var node: Node = get_parent().get_node(_get_node_path(motion, track))
		if node != self and node != get_parent():
			var layer: Layer = Layer.new({"animations": [motion], "starts": [0.0], "from": duration})
			_motion_layers.append(layer)
			_bind(layer, track)
	for fields: Dictionary in layers:
		var layer: Layer = Layer.new(fields)
		_layers.append(layer)
		for track: int in layer.animations[0].get_track_count():
			_bind(layer, track)
	for fields: Dictionary in events:
		_events.append(Events.new(fields))


## Stops driving the nodes whose paths `is_taken` accepts, and drives the others.
func leave_alone(is_taken: Callable) -> void:
	for layer: Layer in _motion_layers + _layers:
		for track: Track in layer.tracks:
			track.is_left_alone = is_taken.call(layer.animations[0].track_get_path(track.index))
			if track.is_left_alone:
				track.value = null


static func _get_node_path(animation: Animation, track: int) -> NodePath:
	return NodePath(animation.track_get_path(track).get_concatenated_names())


func _bind(layer: Layer, track: int) -> void:
	var path: NodePath = _get_node_path(layer.animations[0], track)
	var bound: Array = _layers_of_node.get(path, [])
	if not bound.has(layer):
		bound.append(layer)
	_layers_of_node[path] = bound
	layer.tracks.append(Track.new(get_parent().get_node_or_null(path), layer.animations[0], track))


func _follow_player(_value: float) -> void:
	if _player == null:
		return
	_step_before = _time - _time_before
	_time_before = _time
	_time = _player.current_animation_position
	_speed = _player.get_playing_speed()
	var is_endless: bool = _player.assigned_animation == ENDLESS
	if is_endless:
		_apply(_motion_layers)
	_apply(_layers)
	if sought:
		# An event at the very time sought is still to come.
		_fired_until = _time - 2.0 * SLACK * signf(_speed)
		sought = false
	elif is_endless:
		_fire_events()


## What has come to rest is left to the game.
func _apply(applied: Array[Layer]) -> void:
	var earliest: float = minf(_time, _time_before)
	for layer: Layer in applied:
		if layer.period > 0.0 or earliest < layer.from:
			layer.apply(_time, sought)


func _on_animation_finished(animation: StringName) -> void:
	var earliest_end: float = duration * (1.0 - END_SHARE)
	if animation != MOTION or _time < earliest_end or _speed <= 0.0 or Engine.is_editor_hint():
		return
	var time: float = maxf(_time_before + _guess_last_step(), earliest_end)
	var custom_speed: float = _speed / _player.speed_scale
	_fired_until = duration
	_player.assigned_animation = ENDLESS
	_player.seek(time)
	_player.play(ENDLESS, 0.0, custom_speed)
	# The first step after play() has no length.
	_player.advance(0.0)


## The player cut that step short, at the end of "motion". A game that calls advance() itself is
## taken to have made the same step as before.
func _guess_last_step() -> float:
	match _player.callback_mode_process:
		AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE:
			return _player.get_process_delta_time() * _speed
		AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS:
			return _player.get_physics_process_delta_time() * _speed
	return _step_before


func _fire_events() -> void:
	if (_time - _fired_until) * _speed <= 0.0:
		return
	var due: Array[Array] = []
	for actor: int in _events.size():
		_events[actor].list(_fired_until, _time, actor, due)
	_fired_until = _time
	due.sort()
	if _speed < 0.0:
		due.reverse()
	var fired: Array = due.map(_describe).filter(_has_node)
	if fired.is_empty():
		return
	if _player.callback_mode_method == AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE:
		get_parent().call(&"_fire", fired)
	else:
		get_parent().call_deferred(&"_fire", fired)


## From an entry that Events.list() made, to one that the root's _fire() takes.
func _describe(entry: Array) -> Array:
	var actor: Events = _events[entry[1]]
	var copy: int = entry[2]
	var serial: int = entry[3]
	var cue: Array = actor.get_cue(serial)
	var path: NodePath = actor.nodes[copy]
	return [cue[0], path, _find_position(path, actor.get_time(copy, serial)), cue[1]]


## A game may free an actor.
func _has_node(fired: Array) -> bool:
	var path: NodePath = fired[1]
	return get_parent().has_node(path)


func _find_position(path: NodePath, time: float) -> Vector2:
	var node: Node2D = get_parent().get_node_or_null(path)
	var position: Vector2 = node.position if node != null else Vector2.ZERO
	for layer: Layer in _layers_of_node.get(path, []):
		position = layer.place(position, time)
	return position


## One track of a layer's animations, and the property that it drives.
class Track:
	var node: Node
	var property: NodePath
	var index: int
	var is_bezier: bool
	var is_left_alone: bool = false
	## What a track of values last set.
	var value: Variant

	func _init(driven: Node, animation: Animation, track: int) -> void:
		node = driven
		property = NodePath(":" + animation.track_get_path(track).get_concatenated_subnames())
		index = track
		is_bezier = animation.track_get_type(track) == Animation.TYPE_BEZIER


## Animations that play one after another. Those from `from` on repeat, if there is a `period`.
## Each counts from its own start, since Godot's keys lose precision as they get late.
class Layer:
	var animations: Array[Animation] = []
	var starts: PackedFloat64Array
	var from: float
	var period: float
	var mode: Mode
	var clip: int
	var tracks: Array[Track] = []
	# The animation that plays, when it does, and the position in it.
	var _animation: Animation
	var _start: float = INF
	var _end: float
	var _position: float

	func _init(fields: Dictionary) -> void:
		var listed: Array = fields["animations"]
		animations.assign(listed)
		starts = fields["starts"]
		from = fields["from"]
		period = fields.get("period", 0.0)
		mode = fields.get("mode", Mode.SET)
		clip = fields.get("clip", 0)

	## As an AnimationPlayer does, it sets a discrete value only when that changes or is `sought`.
	func apply(time: float, sought: bool) -> void:
		_seek(time)
		for track: Track in tracks:
			if track.is_left_alone or not is_instance_valid(track.node):
				continue
			if track.is_bezier:
				var value: float = _animation.bezier_track_interpolate(track.index, _position)
				if mode != Mode.SET:
					value = _combine(track, value)
				track.node.set_indexed(track.property, value)
			elif mode == Mode.SET_IN_CLIP and track.node.get_meta(&"clip") != clip:
				track.value = null
			else:
				var value: Variant = _animation.value_track_interpolate(track.index, _position)
				if sought or value != track.value:
					track.node.set_indexed(track.property, value)
					track.value = value

	## Does to `point` what apply() would do to its node's position.
	func place(point: Vector2, time: float) -> Vector2:
		_seek(time)
		for track: Track in tracks:
			var axis: int = [^":position:x", ^":position:y"].find(track.property)
			if axis >= 0:
				var value: float = _animation.bezier_track_interpolate(track.index, _position)
				point[axis] = point[axis] + value if mode == Mode.ADD else value
		return point

	func _seek(time: float) -> void:
		if period > 0.0 and time + SLACK >= from:
			time = from + fmod(time + SLACK - from, period) - SLACK
		if time < _start or time + 2.0 * SLACK >= _end:
			var section: int = maxi(starts.bsearch(time + 2.0 * SLACK, false) - 1, 0)
			_animation = animations[section]
			_start = starts[section]
			_end = starts[section + 1] if section + 1 < starts.size() else INF
		_position = clampf(time - _start, 0.0, _animation.length)

	func _combine(track: Track, value: float) -> float:
		match mode:
			Mode.ROUND:
				var limit: float = RenderingServer.CANVAS_ITEM_Z_MAX
				return clampf(roundf(value), -limit, limit)
			Mode.ADD:
				return track.node.get_indexed(track.property) + value
			Mode.MULTIPLY:
				return track.node.get_indexed(track.property) * value
		return value


## When the copies of one actor fire. The first `once_count` of `times` fire once, and the others
## in every cycle. A copy's firings are numbered from 0 by a serial.
class Events:
	var nodes: Array
	var starts: PackedFloat64Array
	var times: PackedFloat64Array
	var cue_of_time: PackedInt32Array
	## A name and its data.
	var cues: Array
	var once_count: int
	var intro: float
	var cycle: float

	func _init(fields: Dictionary) -> void:
		for field: String in fields:
			set(field, fields[field])

	## Adds [time, actor, copy, serial] to `due` for each firing after `from` and through `until`,
	## which may be the earlier.
	func list(from: float, until: float, actor: int, due: Array[Array]) -> void:
		var slack: float = SLACK * signf(until - from)
		for copy: int in nodes.size():
			var first: int = _count(minf(from, until) + slack - starts[copy])
			var end: int = _count(maxf(from, until) + slack - starts[copy])
			for serial: int in range(first, end):
				due.append([snappedf(get_time(copy, serial), 100.0 * SLACK), actor, copy, serial])

	func get_time(copy: int, serial: int) -> float:
		return starts[copy] + _get_lap(serial) * cycle + times[_get_entry(serial)]

	func get_cue(serial: int) -> Array:
		return cues[cue_of_time[_get_entry(serial)]]

	## How many have fired by `time` after a copy's start.
	func _count(time: float) -> int:
		var repeated: int = times.size() - once_count
		if repeated == 0 or time < intro + cycle:
			return times.bsearch(time, false)
		var laps: int = floori((time - intro) / cycle)
		return maxi(times.bsearch(time - laps * cycle, false), once_count) + laps * repeated

	func _get_lap(serial: int) -> int:
		if serial < times.size():
			return 0
		return floori(float(serial - once_count) / (times.size() - once_count))

	func _get_entry(serial: int) -> int:
		return serial - _get_lap(serial) * (times.size() - once_count)
