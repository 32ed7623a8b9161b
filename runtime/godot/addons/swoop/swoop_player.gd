# SPDX-License-Identifier: MIT
@tool
class_name SwoopPlayer
extends RefCounted
## A clock over a motion, which also keeps what the game tells it.
##
## Where a method takes an actor, that is a [SwoopActor] or its name. One that fails returns false or null, sets
## [member error], and changes nothing else.

## It has been given another [member placement].
signal placement_replaced

const SwoopAgenda := preload("sampling/agenda.gd")
const SwoopChecker := preload("reading/checker.gd")
const SwoopCurve := preload("sampling/curve.gd")
const SwoopMemory := preload("telling/memory.gd")
const SwoopNativePlayer := preload("telling/native_player.gd")
const SwoopPosing := preload("posing/posing.gd")
const SwoopQueries := preload("telling/queries.gd")
const SwoopRecall := preload("particles/recall.gd")
const SwoopShower := preload("particles/shower.gd")
const SwoopTelling := preload("telling/telling.gd")

var motion: SwoopMotion
## Whose events, poses and particles it gives, or null for every actor's and the markers.
var actor: SwoopActor:
	set(value):
		actor = value
		_forget_agenda()
## Likewise, or -1 for every copy's.
var copy := -1:
	set(value):
		copy = value
		_forget_agenda()
## With no [member actor], it gives only those of this group's actors, and no markers.
var group: SwoopGroup:
	set(value):
		group = value
		_forget_agenda()
## Setting it is a [method seek].
var time: float:
	get:
		return _time
	set(value):
		seek(value)
var placement: SwoopPlacement:
	set(value):
		placement = value
		placement_replaced.emit()
## Once it has been told something, how many seconds it can go back from the latest time that it has reached.
var window := 10.0:
	set(value):
		if value >= 0.0:
			window = value
		else:
			_fail("bad-number", "A player's window cannot be negative or NAN")
## How many events the last step left out: none, or all if they were more than [constant SwoopMotion.MAX_STEP_EVENTS].
var dropped := 0.0
## Of the last call: "", "no-such-item", "no-such-move", "not-live", "bad-number", "too-far-back", "too-tangled",
## "too-many-events" or "too-many-particles".
var error := ""
var error_message := ""
## 0 pauses, and a negative speed plays backwards.
var speed := 1.0

# A quiet step reads the speed and the next four. A thousand players do not fit the processor's cache, so they are together.
var _time := 0.0
# Where the last step began, and how many there have been since a seek.
var _step_from := 0.0
var _steps := 0
# A step forwards that ends before this time passes no event, and not the alarm, which is for a node to set.
var _quiet_until := -INF
var _alarm := INF
# For a node that has work to do on every step.
var _is_watched := false:
	set(value):
		_is_watched = value
		_quiet_until = -INF
# Since the last seek, and since it last forgot.
var _has_moved := false
var _has_played := false
var _agenda: SwoopAgenda
var _passed: Array[SwoopEvent] = []
# Each of these is null until it is needed. The poses of the present share their parents through the last.
var _notes: SwoopMemory
var _native: SwoopNativePlayer
var _present: SwoopPosing
var _flights: SwoopShower
var _recall: SwoopRecall


## Without an actor's name the player gives the events of them all, and the same goes for a copy.
func _init(played: SwoopMotion, actor_name := "", only_copy := -1) -> void:
	motion = played
	motion.load_ended.connect(_forget_past)
	actor = motion.actor(actor_name)
	copy = only_copy
	if actor == null and not actor_name.is_empty():
		push_error('The motion has no actor named "%s"' % actor_name)
		actor = SwoopActor.new()  # with no copies and no events


## A player of one group alone, at that group's start.
static func for_group(played: SwoopMotion, group_name: String) -> SwoopPlayer:
	var player := SwoopPlayer.new(played)
	player.group = played.group(group_name)
	if player.group == null:
		push_error('The motion has no group named "%s"' % group_name)
		player.group = SwoopGroup.new()  # with no actors
	player.seek(player.group.start)
	return player


## Goes to a scene time. Events at exactly that time come with the next [method advance]. Going back undoes what the
## game said after that time.
func seek(to: float) -> bool:
	if not absf(to) <= SwoopChecker.MAX_VALUE:
		return _fail("bad-number", "A time must be a finite number")
	if not _go_to(to):
		return false
	if _notes != null:
		_notes.undo(to)
	_step_from = to
	_steps = 0
	_has_moved = false
	_forget_past()
	return true


## Moves by [param seconds] times the speed, and returns the events passed, in that order.
func advance(seconds: float) -> Array[SwoopEvent]:
	if not error.is_empty():
		_succeed()
	if _step(seconds):
		return _passed
	return []


## The pose of a copy of the player's actor, by default its own or the first, or null if there is none.
func pose(which := -1, out: SwoopPose = null) -> SwoopPose:
	return SwoopQueries.pose_now(self, actor, which if which >= 0 else maxi(copy, 0), out) if actor != null else null


## The pose of a copy of any actor. [param out], if given, is filled and returned.
func pose_of(whose: Variant, which := 0, out: SwoopPose = null) -> SwoopPose:
	var found := _find_actor(whose, which)
	return SwoopQueries.pose_now(self, found, which, out) if found != null else null


## The same at an earlier time, with what the game had said by then, and without [member SwoopPose.jumped].
func pose_at(whose: Variant, which: int, at: float, out: SwoopPose = null) -> SwoopPose:
	var found := _find_actor(whose, which)
	return SwoopQueries.pose_at(self, found, which, at, out) if found != null else null


## The poses of all its copies, by actor and copy. It fills those that are in [param into], and returns that.
func poses(into: Array[SwoopPose] = []) -> Array[SwoopPose]:
	var count := 0
	_succeed()
	for item in _list_actors():
		for which: int in _list_copies(item):
			if count == into.size():
				into.append(null)
			into[count] = SwoopQueries.pose_now(self, item, which, into[count])
			count += 1
	into.resize(count)
	return into


## As [method SwoopMotion.list_events], but with what the game has said, the ends of moves, and positions. Without
## [param whose], they are those that it delivers.
func list_events(from: float, to: float, whose: Variant = null) -> Array[SwoopEvent]:
	return SwoopQueries.list_events(self, from, to, whose)


## The particles that are alive at its time, or [param at] another. [param into], if given, is filled and returned.
func particles(into: SwoopParticleBatch = null, at: Variant = null) -> SwoopParticleBatch:
	var when: float = at if at != null else _time
	return SwoopQueries.find_particles(self, when, into)


## The particles that touched a circle at any time in the last step, during which that moved by so much.
func hits(
	x: float, y: float, radius: float, moved_x := 0.0, moved_y := 0.0, into: SwoopParticleBatch = null
) -> SwoopParticleBatch:
	return SwoopQueries.find_hits(self, SwoopQueries.SwoopPoint.new(x, y, moved_x, moved_y), radius, into)


## Says where a live actor will be at the end of the next step.
func set_position(whose: Variant, x: float, y: float) -> bool:
	return SwoopTelling.set_position(self, whose, INF, x, y)


## Says where it is at a scene time, in place of any positions from then on. A time already played means now.
func set_position_at(whose: Variant, at: float, x: float, y: float) -> bool:
	if not absf(at) <= SwoopChecker.MAX_VALUE:
		return _fail("bad-number", "A time must be a finite number")
	return SwoopTelling.set_position(self, whose, at, x, y)


## Starts a move on one copy, now. [param how] may have [code]blend[/code], in seconds; [code]nearest[/code], to join
## it at its nearest point; and [code]x[/code], [code]y[/code], [code]velocity_x[/code] and [code]velocity_y[/code], for
## where the game has the copy.
func call_move(whose: Variant, which: int, move: String, how := {}) -> bool:
	return SwoopTelling.call_move(self, whose, which, move, how)


## The copy and its children vanish, and fire nothing more.
func stop(whose: Variant, which := 0) -> bool:
	return SwoopTelling.stop(self, whose, which)


## The particle goes for good, and emits nothing more.
func remove_particle(id: int) -> bool:
	return SwoopTelling.remove_particle(self, id)


## The same, for all that are alive.
func clear_particles() -> void:
	SwoopTelling.clear_particles(self)


## Forgets all that the game has said.
func forget() -> void:
	_notes = null
	_has_played = false
	_forget_past()
	if _native != null:
		_native.forget()


# Those whose events it delivers.
func _list_actors() -> Array[SwoopActor]:
	if actor != null:
		return [actor]
	return group.actors if group != null else motion.actors


func _list_copies(item: SwoopActor) -> Array:
	if copy < 0:
		return range(item._copy_table.count)
	return [copy] if copy < item._copy_table.count else []


# Whether an actor's curves are all there is to its poses, but for their moves.
func _plays_curves(item: SwoopActor) -> bool:
	if item._figure != null and not item._figure.is_curves:
		return false
	return _notes == null or not (_notes.ordered.has(item._index) or _notes.has(SwoopMemory.Kind.POSITION, item._index))


# Null, with an error, if there is no such copy.
func _find_actor(whose: Variant, which: int) -> SwoopActor:
	var found: SwoopActor = whose if whose is SwoopActor else motion.actor(str(whose))
	if found == null or not motion._has(found):
		_fail("no-such-item", 'The motion has no actor named "%s"' % (found.name if found != null else str(whose)))
		return null
	if which < 0 or which >= found._copy_table.count:
		_fail("no-such-item", 'The actor "%s" has no copy %d' % [found.name, which])
		return null
	_succeed()
	return found


# Most steps pass no event. This takes such a step and returns the new time, or else does nothing and returns NAN.
func _step_quietly(seconds: float) -> float:
	var to := _time + seconds * speed
	if not (to < _quiet_until and to > _time):
		return NAN
	_step_from = _time
	_steps += 1
	_time = to
	return to


# Returns whether it may have passed events, which are then in `_passed`.
func _step(seconds: float) -> bool:
	if not is_nan(_step_quietly(seconds)):
		return false
	var from := _time
	var to := from + seconds * speed
	_step_from = from
	_steps += 1
	dropped = 0.0
	if not absf(to) <= SwoopChecker.MAX_VALUE or to == from or not _go_to(to):
		return false
	var way := -1 if to < from else 1
	if _agenda == null or _agenda.way != way:
		# The step that came here has delivered the events that are here.
		_agenda = motion._make_agenda(actor, group, copy, from + (way if _has_moved else -way) * SwoopCurve.SLACK, way, self)
	_passed = _agenda.take(to + way * SwoopCurve.SLACK, SwoopMotion.MAX_STEP_EVENTS)
	dropped = _agenda.passed - _passed.size()
	_has_moved = true
	_has_played = true
	if not _passed.is_empty():
		SwoopQueries.locate_events(self, _passed)
	# Only now, so that the events of a called move come back as they went.
	if way < 0 and _notes != null:
		_notes.undo(to)
	if way < 0:
		_recall = null
	_quiet_until = -INF
	if way > 0 and dropped == 0.0 and _notes == null and not _is_watched:
		var limit := _alarm if to <= _alarm else INF
		_quiet_until = minf(minf(_agenda.next_time() - 2.0 * SwoopCurve.SLACK, limit), SwoopChecker.MAX_VALUE)
	return true


func _go_to(to: float) -> bool:
	if _notes != null and to < _time and not _notes.can_go_back(to, window):
		return _fail("too-far-back", "That time is further back than the player's window of %s s" % window)
	if _notes != null and to > _time:
		_notes.settle(to)
	_time = to
	if _notes != null and _native != null:
		_native.follow(self)
	return _succeed()


func _forget_past() -> void:
	_recall = null
	_forget_agenda()


func _forget_agenda() -> void:
	_agenda = null
	_present = null
	_flights = null
	_quiet_until = -INF


func _succeed() -> bool:
	error = ""
	error_message = ""
	return true


func _fail(code: String, message: String) -> bool:
	error = code
	error_message = message
	return false
