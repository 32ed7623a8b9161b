# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## The events that lie ahead of a time, going one way. It keeps each copy's next one in order, so that a step
## looks only at the copies that fire in it.

const SwoopFirings := preload("firings.gd")

## In place of an actor's index. Among events at one time, markers come first.
const MARKERS := -1
## Past this many, sorting afresh is quicker than inserting each.
const MAX_INSERTS := 64

## 1 forwards, and -1 backwards.
var way: int
## How many events the last [method take] passed, whether or not it listed them.
var passed := 0.0

var _actors: Array[SwoopActor]
var _markers: Array[SwoopMarker]
var _marker_firings := SwoopFirings.new()
# [-way × time, actor, copy, serial], which puts the soonest last.
var _next: Array[Array] = []


## A negative [param only_copy] means every copy. What fires exactly at [param from] is left behind.
func _init(actors: Array[SwoopActor], markers: Array[SwoopMarker], only_copy: int, from: float, direction: int) -> void:
	way = direction
	_actors = actors
	_markers = markers
	if not markers.is_empty():
		_marker_firings.fire_once_at(PackedFloat64Array(markers.map(func(marker: SwoopMarker) -> float: return marker.time)))
		_plan(MARKERS, 0, _serial_past(MARKERS, 0, from), _next)
	for index in actors.size():
		var starts := actors[index]._copy_table.starts
		var firings := actors[index]._firings
		if not firings.has(0) or only_copy >= starts.size():
			continue
		for copy: int in range(starts.size()) if only_copy < 0 else [only_copy]:
			_plan(index, copy, _serial_past(index, copy, from), _next)
	_next.sort()


## Of the next event; infinite if there is none.
func next_time() -> float:
	return way * INF if _next.is_empty() else -way * _next[-1][0]


## Moves on through a time, and returns the events in the order passed: none, if they are more than [param most].
func take(to: float, most: int) -> Array[SwoopEvent]:
	var runs: Array[Array] = []
	var later: Array[Array] = []
	passed = 0.0
	while not _next.is_empty() and _next[-1][0] >= -way * to:
		var entry: Array = _next.pop_back()
		var index: int = entry[1]
		var copy: int = entry[2]
		var stop := _serial_past(index, copy, to)
		runs.append([index, copy, entry[3], stop])
		passed += (stop - entry[3]) * way
		_plan(index, copy, stop, later)
	_insert(later, _next)
	if passed > most:
		return []
	return _list(runs)


func _firings_of(index: int) -> SwoopFirings:
	return _marker_firings if index == MARKERS else _actors[index]._firings


func _start_of(index: int, copy: int) -> float:
	return 0.0 if index == MARKERS else _actors[index]._copy_table.starts[copy]


func _serial_past(index: int, copy: int, time: float) -> int:
	var count := _firings_of(index).count_before(_start_of(index, copy), time, way > 0)
	return count if way > 0 else count - 1


func _plan(index: int, copy: int, serial: int, entries: Array[Array]) -> void:
	var firings := _firings_of(index)
	if firings.has(serial):
		entries.append([-way * firings.time_of(_start_of(index, copy), serial), index, copy, serial])


static func _insert(entries: Array[Array], sorted: Array[Array]) -> void:
	if entries.size() > MAX_INSERTS:
		sorted.append_array(entries)
		sorted.sort()
		return
	for entry in entries:
		sorted.insert(sorted.bsearch(entry), entry)


func _list(runs: Array[Array]) -> Array[SwoopEvent]:
	var rows: Array[Array] = []
	for run in runs:
		var index: int = run[0]
		var copy: int = run[1]
		for serial: int in range(run[2], run[3], way):
			var event := _markers[serial]._make_event(serial) if index == MARKERS else _actors[index]._make_event(copy, serial)
			rows.append([event.time, index, copy, serial, event])
	rows.sort()
	if way < 0:
		rows.reverse()
	var events: Array[SwoopEvent] = []
	for row in rows:
		events.append(row[4])
	return events
