# SPDX-License-Identifier: MIT
@tool
extends "../sampling/agenda.gd"
## An agenda that also has actors with details, and those that a game has called or stopped. For each of their copies
## it keeps only when next to look.

const SwoopCast := preload("../details/cast.gd")
const SwoopNotes := preload("../telling/notes.gd")
const SwoopSearch := preload("search.gd")

## How many seconds ahead it looks for a copy's next event.
const LOOKAHEAD := 3600.0

## A player is told of the ends of moves, and goes on taking events.
var is_for_player := false

var _cast: SwoopCast
var _notes: SwoopNotes
var _from: float
var _owners: Dictionary[int, SwoopActor] = {}
# [-time, actor, copy] for each that is searched, which has no event before that time. The soonest is last.
var _dues: Array[Array] = []


## [param notes] may be null.
func _init(
	actors: Array[SwoopActor],
	markers: Array[SwoopMarker],
	only_copy: int,
	from: float,
	direction: int,
	cast: SwoopCast,
	notes: SwoopNotes,
) -> void:
	_cast = cast
	_notes = notes
	_from = from
	var plain: Array[SwoopActor] = []
	for actor in actors:
		var has_orders := notes != null and notes.ordered.has(actor._index)
		if actor._figure == null and not has_orders:
			plain.append(actor)
		elif has_orders or not actor._figure.is_silent():
			_enlist(actor, only_copy)
	super(plain, markers, only_copy, from, direction)


func next_time() -> float:
	return minf(super(), _find_soonest())


func take(to: float, most: int) -> Array[SwoopEvent]:
	var events := super(to, most)
	if to < _find_soonest():
		_from = to
		return events
	var search := _search_through(to)
	passed += search.total
	if passed > most:
		return []
	if search.runs.is_empty():
		return events
	for run in search.runs:
		for serial in range(run.first, run.end):
			events.append(run.make_event(_owners[run.actor], serial))
	return _sort(events)


func _enlist(actor: SwoopActor, only_copy: int) -> void:
	_owners[actor._index] = actor
	for copy in actor._copy_table.count:
		if only_copy < 0 or copy == only_copy:
			_dues.append([INF, actor._index, copy])


func _search_through(to: float) -> SwoopSearch:
	var search := SwoopSearch.new(_from, to)
	search.finds_ends = is_for_player
	search.most = SwoopMotion.MAX_STEP_EVENTS
	_from = to
	var later: Array[Array] = []
	while not _dues.is_empty() and _find_soonest() <= to:
		var entry: Array = _dues.pop_back()
		var actor: int = entry[1]
		var copy: int = entry[2]
		search.add_copy(_cast.figures[actor], copy, _cast, _notes)
		if is_for_player and way > 0:
			entry[0] = -_find_due(actor, copy, to)
		later.append(entry)
	_insert(later, _dues)
	return search


func _find_soonest() -> float:
	return INF if _dues.is_empty() else -_dues[-1][0]


func _find_due(actor: int, copy: int, from: float) -> float:
	var due := from + LOOKAHEAD
	var search := SwoopSearch.new(from, due)
	search.finds_ends = true
	search.most = 0.0
	search.add_copy(_cast.figures[actor], copy, _cast, _notes)
	for run in search.runs:
		due = minf(due, run.time_of(run.first))
	# A move that it did not follow may fire a rounding error before the one ahead of it ends.
	return due - 4.0 * SwoopSearch.SLACK


func _sort(events: Array[SwoopEvent]) -> Array[SwoopEvent]:
	var rows: Array[Array] = []
	for event in events:
		var index := event.actor._index if event.actor != null else MARKERS
		rows.append([event.time, index, event.copy, event.began, int(event.ended), event._move_index, event.timer, event.serial, rows.size()])
	rows.sort()
	if way < 0:
		rows.reverse()
	var sorted: Array[SwoopEvent] = []
	for row in rows:
		sorted.append(events[row[-1]])
	return sorted
