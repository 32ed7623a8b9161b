# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A player's poses, events and particles, with what the game has told it.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopHits := preload("../particles/hits.gd")
const SwoopLookout := preload("../posing/lookout.gd")
const SwoopNotes := preload("notes.gd")
const SwoopPoint := preload("../posing/point.gd")
const SwoopPosing := preload("../posing/posing.gd")
const SwoopReader := preload("../posing/reader.gd")
const SwoopRecall := preload("../particles/recall.gd")
const SwoopShower := preload("../particles/shower.gd")
const SwoopSpread := preload("../particles/spread.gd")

const MAX_VALUE := SwoopCurve.SwoopChecker.MAX_VALUE
## In seconds, and well beyond the slack within which a call or a position can still reach back.
const SETTLING := 1e-6


## It lasts until the player moves or is told something, so that a parent is worked out once a frame.
static func get_present(player: SwoopPlayer) -> SwoopPosing:
	if player._present == null or player._present.present != player._time:
		player._present = SwoopPosing.new(player.motion._get_cast(), player._notes)
		player._present.present = player._time
	return player._present


## Returns false, and sets the player's error, if a pose has read too many others since it was last asked.
static func check_tangle(player: SwoopPlayer, reader: SwoopReader) -> bool:
	if not reader.is_tangled:
		return true
	reader.is_tangled = false
	return player._fail("too-tangled", "One pose depends on more than the limit of 10,000 others")


## Null if there is no such copy.
static func pose_now(player: SwoopPlayer, actor: SwoopActor, copy: int, out: SwoopPose) -> SwoopPose:
	var pose := pose_without_jump(player, actor, copy, out)
	if pose != null:
		pose.jumped = player._steps < 2 or has_jumped(player, actor, copy)
	return pose


static func pose_without_jump(player: SwoopPlayer, actor: SwoopActor, copy: int, out: SwoopPose) -> SwoopPose:
	if _is_by_itself(player, actor, copy):
		return actor.pose(player._time, copy, player.placement, out)
	var posing := get_present(player)
	var pose := posing.make_pose(actor, copy, player._time, player.placement, out)
	check_tangle(player, posing)
	return pose


static func pose_at(player: SwoopPlayer, actor: SwoopActor, copy: int, time: float, out: SwoopPose) -> SwoopPose:
	if _is_by_itself(player, actor, copy):
		return actor.pose(time, copy, player.placement, out)
	var posing := SwoopPosing.new(player.motion._get_cast(), player._notes)
	var pose := posing.make_pose(actor, copy, time, player.placement, out)
	check_tangle(player, posing)
	return pose


## During the player's last step.
static func has_jumped(player: SwoopPlayer, actor: SwoopActor, copy: int) -> bool:
	if _is_by_itself(player, actor, copy) or not _needs_watching(player._notes, actor, copy):
		return actor.jumped(player._step_from, player._time, copy)
	return SwoopLookout.new(get_present(player), actor._index, copy).has_jumped(player._step_from, player._time)


static func list_events(player: SwoopPlayer, from: float, to: float, whose: Variant) -> Array[SwoopEvent]:
	var only := player._find_actor(whose, 0) if whose != null else player.actor
	if whose != null and only == null:
		return []
	player._succeed()
	if is_nan(from) or is_nan(to):
		return []
	var way := -1 if to < from else 1
	var copy := player.copy if whose == null else -1
	var agenda := player.motion._make_agenda(only, player.group, copy, from - way * SwoopCurve.SLACK, way, player)
	var events := agenda.take(to + way * SwoopCurve.SLACK, SwoopMotion.MAX_STEP_EVENTS)
	if agenda.passed > SwoopMotion.MAX_STEP_EVENTS:
		player._fail("too-many-events", "There are too many events to list at once")
	locate_events(player, events)
	return events


static func locate_events(player: SwoopPlayer, events: Array[SwoopEvent]) -> void:
	for event in events:
		if event.actor != null:
			var pose := pose_at(player, event.actor, event.copy, event.time, null)
			event._pose = pose
			event.x = pose.x
			event.y = pose.y
			event.z = pose.z


## [param template] is the index of the only one that is wanted, or -1. [param into] may be null.
static func find_particles(player: SwoopPlayer, time: float, into: SwoopParticleBatch, template := -1) -> SwoopParticleBatch:
	var batch := _empty(into)
	if not absf(time) <= MAX_VALUE:
		player._fail("bad-number", "A time must be a finite number")
		return batch
	var shower := _get_present_flights(player) if time == player._time else _find_flights(player, time, time, template)
	var spread := SwoopSpread.new(shower.reader, player.placement)
	for flight in shower.flights:
		if template < 0 or template == flight.model.index:
			spread.fly(flight, time)
			batch._add(flight, spread)
	_check_shower(player, shower)
	return batch


## The circle's velocity is how far it came during the last step.
static func find_hits(
	player: SwoopPlayer, circle: SwoopPoint, radius: float, into: SwoopParticleBatch, template := -1
) -> SwoopParticleBatch:
	var batch := _empty(into)
	var numbers := [circle.x, circle.y, circle.vx, circle.vy, radius]
	if radius < 0.0 or not numbers.all(func(number: float) -> bool: return absf(number) <= MAX_VALUE):
		player._fail("bad-number", "A circle must have finite numbers, and a radius that is not negative")
		return batch
	var shower := _find_flights(player, minf(player._step_from, player.time), maxf(player._step_from, player.time), template)
	SwoopHits.new(player, shower, circle, radius).add_to(batch)
	_check_shower(player, shower)
	return batch


# Whether the actor can pose the copy with no help: it is only its curves, or is no longer in the motion.
static func _is_by_itself(player: SwoopPlayer, actor: SwoopActor, copy: int) -> bool:
	if player._plays_curves(actor):
		return true
	return copy >= actor._copy_table.count or not player.motion._has(actor)


static func _needs_watching(notes: SwoopNotes, actor: SwoopActor, copy: int) -> bool:
	if actor._figure != null and actor._figure.is_related:
		return true
	if notes == null:
		return false
	return notes.has(SwoopNotes.Kind.CALL, actor._index, copy) or (actor.live and notes.has(SwoopNotes.Kind.POSITION, actor._index))


static func _empty(batch: SwoopParticleBatch) -> SwoopParticleBatch:
	if batch == null:
		return SwoopParticleBatch.new()
	batch.count = 0
	return batch


# One search serves every template, until the player moves or is told something.
static func _get_present_flights(player: SwoopPlayer) -> SwoopShower:
	var shower := player._flights
	if shower == null or shower.to != player._time:
		shower = _find_flights(player, player._time, player._time, -1)
		player._flights = null if shower.reader.is_tangled else shower
	return shower


static func _find_flights(player: SwoopPlayer, from: float, to: float, template: int) -> SwoopShower:
	if player._recall == null:
		player._recall = SwoopRecall.new()
	player._recall.settled = player._time - SETTLING if player._has_played else -INF
	var shower := SwoopShower.new(SwoopPosing.new(player.motion._get_cast(), player._notes), from, to, player._recall)
	shower.only_template = template
	for actor in player._list_actors():
		if actor._figure != null and actor._figure.reach > 0.0 and not actor.template and player.motion._has(actor):
			for copy: int in player._list_copies(actor):
				shower.add_copy(actor._figure, copy)
	return shower


static func _check_shower(player: SwoopPlayer, shower: SwoopShower) -> void:
	player._succeed()
	check_tangle(player, shower.reader)
	if not shower.spend(0):
		player._fail("too-many-particles", "The particles take more than the limit of 20,000,000 steps to find")
