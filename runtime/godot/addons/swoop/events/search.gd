# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the firings between two times of copies whose time is cut into stretches, by holds, calls and a stop.

const SwoopBody := preload("../details/body.gd")
const SwoopCast := preload("../details/cast.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopFirings := preload("../sampling/firings.gd")
const SwoopNote := preload("../telling/note.gd")
const SwoopNotes := preload("../telling/notes.gd")
const SwoopRun := preload("run.gd")
const SwoopWalk := preload("../details/walk.gd")

const SLACK := SwoopNote.SLACK
## How many moves it follows from one call.
const MAX_STEPS := 200000

var runs: Array[SwoopRun] = []
var total := 0.0
var finds_ends := false
## Once the total is past this, it follows calls no further.
var most := INF

var _early: float
var _late: float
var _is_forwards: bool
# Whose firings it is finding.
var _figure: SwoopFigure
var _copy: int
var _was_called := false
var _began := 0.0
# The stretch has the firings after `_open` and through `_close`, and any before `_earliest` are put at that.
var _open := -INF
var _close := INF
var _earliest := -INF


## What fires exactly at [param from] is left out, and what fires at [param to] is not.
func _init(from: float, to: float) -> void:
	_early = minf(from, to)
	_late = maxf(from, to)
	_is_forwards = to >= from


## [param notes] may be null.
func add_copy(figure: SwoopFigure, copy: int, cast: SwoopCast, notes: SwoopNotes) -> void:
	_figure = figure
	_copy = copy
	if notes == null or notes.ordered.is_empty():
		_add_own_body(INF)
		return
	var stop := notes.find_stop(cast, figure, copy)
	var close := stop.edge if stop != null else INF
	var calls := notes.get_list(SwoopNotes.Kind.CALL, figure.index, copy)
	_add_own_body(close if calls.is_empty() else minf(calls[0].edge, close))
	for i in calls.size():
		_add_call(calls[i], minf(calls[i + 1].edge, close) if i + 1 < calls.size() else close)


## The firings of a template, on its own clock.
func add_template(model: SwoopFigure) -> void:
	_figure = model
	_add_body(model.own, -1, 0.0, INF)


# What the copy plays by itself, through `close`.
func _add_own_body(close: float) -> void:
	var holds := _figure.holds
	var start := _figure.own.copies.starts[_copy]
	_was_called = false
	_began = start
	_open = -INF
	_earliest = -INF
	for i in holds.times.size():
		_close = minf(holds.times[i] + SLACK, close)
		_add_own_stretch(start)
		start += holds.durations[i]
		_earliest = holds.times[i] + maxf(holds.durations[i], 0.0)
		# A firing at the place where the clock stood has fired already, and one at the far end of a skip has not.
		_open = _earliest + maxf(SLACK + minf(holds.durations[i], 0.0), -SLACK)
	_close = close
	_add_own_stretch(start)


func _add_own_stretch(start: float) -> void:
	if not _meets_stretch():
		return
	_add_body(_figure.own, -1, start, _close)
	if not finds_ends or not _figure.lists_moves:
		return
	var walk := SwoopWalk.new(_figure, 0, start)
	while not walk.move.repeats and walk.start <= _late:
		_add_end(walk)
		if not walk.move.has_successor():
			return
		walk.go_on()


# The called move and those that follow it, through `close`.
func _add_call(called: SwoopNote, close: float) -> void:
	_was_called = true
	_open = called.time - SLACK
	_close = close
	_earliest = called.edge + SLACK
	if not _meets_stretch() or called.move >= _figure.moves.size():
		return
	var walk := SwoopWalk.new(_figure, called.move, called.entry.start)
	for _step in MAX_STEPS:
		if walk.start > minf(close, _late) or total > most:
			return
		walk.skip_laps(_early)
		var move := walk.move
		_began = maxf(walk.start, called.time)
		_add_body(move, walk.index, walk.start, minf(close, walk.start + move.length + 2.0 * SLACK) if move.has_successor() else close)
		if finds_ends and not move.repeats:
			_add_end(walk)
		if not move.has_successor():
			return
		walk.go_on()


func _meets_stretch() -> bool:
	return _earliest <= _close and _earliest <= _late and _close >= _early


func _add_body(body: SwoopBody, move: int, start: float, close: float) -> void:
	for index in body.timers.size():
		var timer := body.timers[index]
		if not timer.has(0):
			continue
		var first := _count_before(timer, start, _early)
		var end := _count_before(timer, start, _late)
		if first < end and _open > -INF:
			first = maxi(first, timer.count_before(start, _open, true))
		if first < end and close < INF:
			end = mini(end, timer.count_before(start, close, true))
		if first < end:
			var run := _add_run(body, move, end - first)
			run.timer = index
			run.first = first
			run.end = end
			run.start = start


func _add_end(walk: SwoopWalk) -> void:
	var end := walk.start + walk.move.length
	var time := maxf(end, _earliest)
	if end > _open and end <= _close and _lies_before(time, _late) and not _lies_before(time, _early):
		var run := _add_run(walk.move, walk.index, 1)
		run.ended = true
		run.earliest = time


func _add_run(body: SwoopBody, move: int, count: int) -> SwoopRun:
	var run := SwoopRun.new()
	run.actor = _figure.index
	run.copy = _copy
	run.body = body
	run.move = move
	run.was_called = _was_called
	run.began = _began
	run.earliest = _earliest
	runs.append(run)
	total += count
	return run


func _lies_before(time: float, limit: float) -> bool:
	return time <= limit if _is_forwards else time < limit


func _count_before(timer: SwoopFirings, start: float, limit: float) -> int:
	return timer.count_before(start, limit, _is_forwards) if _lies_before(_earliest, limit) else 0
