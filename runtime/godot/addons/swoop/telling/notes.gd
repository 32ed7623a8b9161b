# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds what a game has told a player.

enum Kind { STOP, CALL, CLEARING, POSITION }

const SwoopCast := preload("../details/cast.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopNote := preload("note.gd")
const SwoopPoint := preload("../posing/point.gd")

const SLACK := SwoopNote.SLACK

## The notes of each kind, actor and copy, in order of time. None of them is empty.
var lists: Dictionary[Vector3i, Array] = {}
## When each removed particle went, by its id.
var removals: Dictionary[int, float] = {}
## The indices of the actors that have a call or a stop.
var ordered: Dictionary[int, bool] = {}

var _none: Array[SwoopNote] = []


## The index of the first of [param notes] that is not before [param time].
static func locate(notes: Array[SwoopNote], time: float) -> int:
	var low := 0
	var high := notes.size()
	while low < high:
		var middle := (low + high) >> 1
		if notes[middle].time < time:
			low = middle + 1
		else:
			high = middle
	return low


func get_list(kind: Kind, actor := 0, copy := 0) -> Array[SwoopNote]:
	return lists.get(Vector3i(kind, actor, copy), _none)


func has(kind: Kind, actor: int, copy := 0) -> bool:
	return lists.has(Vector3i(kind, actor, copy))


## The call that a copy is playing at a time, or null. A reload may have taken its move away.
func find_call(figure: SwoopFigure, copy: int, time: float, present: float) -> SwoopNote:
	var calls := get_list(Kind.CALL, figure.index, copy)
	for i in range(locate(calls, time + 3.0 * SLACK) - 1, -1, -1):
		if calls[i].counts(time, present):
			calls[i].is_needed = true
			return calls[i] if calls[i].move < figure.moves.size() else null
	return null


## The edge of the first call that ends what a copy was playing at [param time], or INF.
func find_next_edge(actor: int, copy: int, time: float) -> float:
	var calls := get_list(Kind.CALL, actor, copy)
	for i in range(locate(calls, time - 2.0 * SLACK), calls.size()):
		if calls[i].edge >= time:
			return calls[i].edge
	return INF


## The earliest stop of a copy or of those above it, or null.
func find_stop(cast: SwoopCast, figure: SwoopFigure, copy: int) -> SwoopNote:
	var parent := figure.own.parent
	var above := find_stop(cast, cast.figures[parent.actor], parent.find_copy(copy)) if parent != null else null
	var stops := get_list(Kind.STOP, figure.index, copy)
	if stops.is_empty() or (above != null and above.time < stops[0].time):
		return above
	return stops[0]


## Null before the game's first position. At a position's own time the velocity is that of arriving, which a later one
## cannot change.
func find_position(actor: int, time: float) -> SwoopPoint:
	var positions := get_list(Kind.POSITION, actor)
	var index := locate(positions, time - SLACK)
	var around := positions.slice(maxi(index - 1, 0), index + 1)
	for note: SwoopNote in around:
		note.is_needed = true
	if around.is_empty() or positions[0].time > time + SLACK:
		return null
	if around.size() == 2:
		return positions[index - 1].join(positions[index], time)
	var only: SwoopNote = around[0]
	return SwoopPoint.new(only.x, only.y)


## Seen from [param time], all the particles that were born through the result have been cleared.
func find_clearing(time: float) -> float:
	var clearings := get_list(Kind.CLEARING)
	var index := locate(clearings, time + SLACK)
	return clearings[index - 1].time + SLACK if index > 0 else -INF
