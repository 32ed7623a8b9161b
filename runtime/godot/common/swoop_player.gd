# A clock over a motion.
# SPDX-License-Identifier: MIT
class_name SwoopPlayer

const _Actor = preload("swoop_actor.gd")
const _Cubics = preload("swoop_curve.gd")
const _Motion = preload("swoop_motion.gd")
const _Placement = preload("swoop_placement.gd")
const _Pose = preload("swoop_pose.gd")
const _Reader = preload("swoop_reader.gd")

var motion: _Motion = null
var actor: _Actor = null
var copy: int = -1
var time: float = 0.0  # change it with seek() and advance()
var speed: float = 1.0  # 0 pauses, and a negative speed plays backwards
var placement: _Placement = null
# How many events the last advance() left out: none, or all if they were more than MAX_STEP_EVENTS.
var dropped: float = 0.0

var _moved: bool = false


# Without an actor's name the player gives the events of them all, and the same goes for a copy.
func _init(played: _Motion, actor_name: String = "", only_copy: int = -1) -> void:
	motion = played
	actor = motion.actor(actor_name)
	copy = only_copy
	if actor == null and actor_name != "":
		push_error('The motion has no actor named "%s"' % actor_name)
		actor = _Actor.new()  # with no copies and no events


# Goes to a scene time. Events at exactly that time come with the next advance().
func seek(to: float) -> void:
	if abs(to) <= _Reader.MAX_VALUE:
		time = to
		_moved = false


# Moves by `seconds` times the speed, and returns the SwoopEvents passed, in that order.
func advance(seconds: float) -> Array:
	var to: float = time + seconds * speed
	var way: float = -1.0 if to < time else 1.0
	dropped = 0.0
	if not abs(to) <= _Reader.MAX_VALUE or to == time:
		return []
	# The step that came here has delivered the events that are here.
	var from: float = time + (way if _moved else -way) * _Cubics.SLACK
	var runs: Array = motion._find_runs(from, to + way * _Cubics.SLACK, way, actor, copy)
	var found: Array = motion._list(runs, way)
	dropped = motion._count(runs) - found.size()
	time = to
	_moved = true
	return found


# The pose of a copy of the player's actor, by default its own or the first, or null if there is none.
func pose(which: int = -1, out: _Pose = null) -> _Pose:
	if actor == null:
		return null
	return actor.pose(time, which if which >= 0 else int(max(copy, 0)), placement, out)
