# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Checks what a game tells a player, and makes notes of it.

const SwoopCalls := preload("calls.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopLineage := preload("../particles/lineage.gd")
const SwoopMemory := preload("memory.gd")
const SwoopNote := preload("note.gd")
const SwoopQueries := preload("queries.gd")

const MAX_VALUE := SwoopCurve.SwoopChecker.MAX_VALUE
const SLACK := SwoopCurve.SLACK
## A position for a time already played comes this long after it.
const JUST_AFTER := 1e-8


## A [param time] of INF is the end of the next step.
static func set_position(player: SwoopPlayer, whose: Variant, time: float, x: float, y: float) -> bool:
	var actor := player._find_actor(whose, 0)
	if actor == null:
		return false
	if not actor.live:
		return player._fail("not-live", 'The actor "%s" is not live, so it cannot be given a position' % actor.name)
	var point := PackedFloat64Array([0.0, x, y])
	if player.placement != null:
		# The player of one actor is placed by that actor's first point.
		var anchored := player.actor if player.actor != null and player.motion._has(player.actor) else actor
		player.placement._unplace_point(point, anchored._first)
	if not (absf(point[SwoopCurve.X]) <= MAX_VALUE and absf(point[SwoopCurve.Y]) <= MAX_VALUE):
		return player._fail("bad-number", 'The position of "%s" must be finite' % actor.name)
	var notes := _open_notes(player)
	if player._native != null:
		player._native.set_position(player, actor._index, time, x, y)
	if time == INF and not notes.has(SwoopMemory.Kind.POSITION, actor._index):
		time = player.time
	if player._has_played:
		time = maxf(time, player.time + JUST_AFTER)
	var keeps_past := player._has_played or time == INF
	notes.add_position(actor._index, time, point[SwoopCurve.X], point[SwoopCurve.Y], player.time, keeps_past)
	return true


static func call_move(player: SwoopPlayer, whose: Variant, copy: int, move: String, how: Dictionary) -> bool:
	var actor := player._find_actor(whose, copy)
	if actor == null:
		return false
	var figure := player.motion._get_cast().figures[actor._index]
	var index := figure.find_move(move)
	if index < 0:
		return player._fail("no-such-move", 'The actor "%s" has no move named "%s"' % [actor.name, move])
	var settings := SwoopCalls.new(how)
	if not settings.problem.is_empty():
		return player._fail("bad-number", settings.problem)
	var posing := SwoopQueries.get_present(player)
	var entry := settings.plan(posing, figure, copy, index, player.placement)
	if not SwoopQueries.check_tangle(player, posing):
		return false
	var calls := _open_notes(player).get_list(SwoopMemory.Kind.CALL, actor._index, copy)
	var note: SwoopNote = calls[-1] if not calls.is_empty() else null
	# A second call at one time takes the place of the first.
	if note == null or absf(note.time - player.time) > SLACK:
		note = _add_order(player, SwoopMemory.Kind.CALL, actor, copy)
	note.move = index
	note.entry = entry
	if player._recall != null:
		player._recall.lulls.erase(Vector2i(actor._index, copy))
	player._forget_agenda()
	if player._native != null:
		player._native.call_move(player, actor._index, copy, index, settings)
	return true


static func stop(player: SwoopPlayer, whose: Variant, copy: int) -> bool:
	var actor := player._find_actor(whose, copy)
	if actor == null:
		return false
	if not _open_notes(player).has(SwoopMemory.Kind.STOP, actor._index, copy):
		_add_order(player, SwoopMemory.Kind.STOP, actor, copy)
		player._forget_agenda()
		if player._native != null:
			player._native.stop(player, actor._index, copy)
	return true


static func remove_particle(player: SwoopPlayer, id: int) -> bool:
	if id < 0 or id > SwoopLineage.MAX_ID:
		return player._fail("no-such-item", "No particle has the id %d" % id)
	_open_notes(player).add_removal(id, player.time)
	if player._native != null:
		player._native.remove_particle(player, id)
	return player._succeed()


static func clear_particles(player: SwoopPlayer) -> void:
	var notes := _open_notes(player)
	if notes.find_clearing(player.time) < player.time:
		notes.add(SwoopMemory.Kind.CLEARING, 0, 0, player.time, player.time)
	if player._native != null:
		player._native.clear_particles(player)
	player._succeed()


# The events at the player's time have been delivered only if it has moved.
static func _add_order(player: SwoopPlayer, kind: SwoopMemory.Kind, actor: SwoopActor, copy: int) -> SwoopNote:
	var order := player._notes.add(kind, actor._index, copy, player.time, player.time)
	order.edge = player.time + (SLACK if player._has_moved else -2.0 * SLACK)
	return order


# For a change, after which no pose is known and no step is quiet.
static func _open_notes(player: SwoopPlayer) -> SwoopMemory:
	if player._notes == null:
		player._notes = SwoopMemory.new()
		player._forget_agenda()
	player._present = null
	player._flights = null
	player._notes.tidy(player.motion._get_cast(), player.window, minf(player.time, player._step_from))
	return player._notes
