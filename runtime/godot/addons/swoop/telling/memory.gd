# SPDX-License-Identifier: MIT
@tool
extends "notes.gd"
## Adds notes, undoes them, and drops those that nothing depends on.

const SwoopPosing := preload("../posing/posing.gd")
const SwoopState := preload("../posing/state.gd")

## It looks for notes to drop when it has this many more than twice what it last kept.
const SPARE := 64

var count := 0

var _kept := 0
# The actors that have been given a position.
var _placed: Dictionary[int, bool] = {}
# The latest time that the player has reached, and that of the first note.
var _latest := 0.0
var _told_since := 0.0


func add(kind: Kind, actor: int, copy: int, time: float, now: float) -> SwoopNote:
	var fresh: Array[SwoopNote] = []
	var notes: Array[SwoopNote] = lists.get_or_add(Vector3i(kind, actor, copy), fresh)
	var note := SwoopNote.new()
	note.time = time
	note.stamp = now
	notes.insert(locate(notes, time), note)
	if kind <= Kind.CALL:
		ordered[actor] = true
	_count_one_more(now)
	return note


func add_removal(id: int, now: float) -> void:
	if not removals.has(id):
		removals[id] = now
		_count_one_more(now)


## Replaces all from [param time] on. With [param keeps_past], the time up to now stays as it was played.
func add_position(actor: int, time: float, x: float, y: float, now: float, keeps_past: bool) -> void:
	var here := find_position(actor, now) if keeps_past else null
	var positions := get_list(Kind.POSITION, actor)
	var first := locate(positions, time - SLACK)
	_placed[actor] = true
	count -= positions.size() - first
	positions.resize(first)
	if here != null and first > 0 and positions[-1].time + SLACK < now:
		var kept := add(Kind.POSITION, actor, 0, now, now)
		kept.x = here.x
		kept.y = here.y
	var note := add(Kind.POSITION, actor, 0, time, now)
	note.x = x
	note.y = y


## Before the first note there is nothing to remember.
func can_go_back(time: float, window: float) -> bool:
	return count == 0 or time + SLACK >= _latest - window or time + SLACK < _told_since


## The player has gone forwards, to where the positions that waited for that belong.
func settle(now: float) -> void:
	_latest = maxf(_latest, now)
	for actor in _placed:
		var positions := get_list(Kind.POSITION, actor)
		if not positions.is_empty() and positions[-1].time == INF and (positions.size() == 1 or positions[-2].time < now):
			positions[-1].time = now
			positions[-1].stamp = now


## Undoes what the game said after [param now]. A line that was under way then is cut short, not removed.
func undo(now: float) -> void:
	for key in lists:
		var kept: Array[SwoopNote] = []
		for note: SwoopNote in lists[key]:
			if note.stamp <= now + SLACK:
				kept.append(note)
			elif key.x == Kind.POSITION and not kept.is_empty() and kept[-1].time + SLACK < now and note.time >= now:
				var cut := kept[-1].join(note, now)
				note.x = cut.x
				note.y = cut.y
				note.time = now
				note.stamp = now
				kept.append(note)
		lists[key] = kept
	_keep_removals(-INF, now + SLACK)
	_take_stock()


## Drops old notes if there are many. [param in_use] is the earliest time of the player's last step.
func tidy(cast: SwoopCast, window: float, in_use: float) -> void:
	if count < 2 * _kept + SPARE:
		return
	var horizon := minf(_latest - window, in_use)
	var oldest := _find_oldest_read(cast, horizon, 0)
	for key in lists:
		_mark_by_age(get_list(key.x as Kind, key.y, key.z), oldest, key.x == Kind.CLEARING)
	# What a later pose reads from before that time, such as a lock, the pose at that time reads too.
	var posing := SwoopPosing.new(cast, self)
	for figure in cast.figures:
		for copy in figure.own.copies.count if figure.level > 0 else 0:
			posing.pose_afresh(figure, copy, _find_oldest_read(cast, horizon, figure.level), false)
	for key in lists:
		lists[key].assign(lists[key].filter(func(note: SwoopNote) -> bool: return note.is_needed))
	# By then a removed particle, and all that it could have fired, would have died.
	_keep_removals(oldest, INF)
	_take_stock()
	_kept = count


func _count_one_more(now: float) -> void:
	if count == 0:
		_told_since = now
		_latest = now
	count += 1


# The earliest time at which anything may still read an actor of that level.
static func _find_oldest_read(cast: SwoopCast, horizon: float, level: int) -> float:
	return SwoopState.make_sane(horizon - cast.longest_reach - cast.longest_delay * (cast.top_level - level) - 4.0 * SLACK)


static func _mark_by_age(notes: Array[SwoopNote], oldest: float, expires: bool) -> void:
	for i in notes.size():
		# A key that goes with an actor reads it at time 0, however late it plays.
		var is_early := i == 0 or notes[i - 1].time <= SLACK
		var is_late := i + 1 == notes.size() or notes[i + 1].time >= oldest
		notes[i].is_needed = notes[i].time >= oldest if expires else is_early or is_late


func _keep_removals(from: float, to: float) -> void:
	for id: int in removals.keys():
		if removals[id] < from or removals[id] > to:
			removals.erase(id)


func _take_stock() -> void:
	count = removals.size()
	ordered.clear()
	for key: Vector3i in lists.keys():
		count += lists[key].size()
		if lists[key].is_empty():
			lists.erase(key)
		elif key.x <= Kind.CALL:
			ordered[key.y] = true
