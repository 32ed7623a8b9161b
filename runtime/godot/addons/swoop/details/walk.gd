# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Walks from a move to those that follow it.
##
## A start is worked out from the whole laps of a circle and the way into the next, so that it is the same number
## however many laps were skipped to reach it.

const SwoopBody := preload("body.gd")
const SwoopFigure := preload("figure.gd")

const SLACK := preload("../sampling/curve.gd").SLACK

var index: int
var move: SwoopBody
var start: float

var _moves: Array[SwoopBody]
# The move by which it entered a circle, or -1; when it did so; and how long the circle is.
var _first := -1
var _base: float
var _lap := 0.0
var _laps := 0.0
var _offset := 0.0


func _init(figure: SwoopFigure, first_index: int, first_start: float) -> void:
	_moves = figure.moves
	index = first_index
	start = first_start
	_base = start
	_arrive()


func is_over_by(time: float) -> bool:
	return move.has_successor() and time - start + SLACK >= move.length


## Skips all but the last whole lap of a circle before [param time], and returns how many that is.
func skip_laps(time: float) -> float:
	var laps := floorf((time - start) / _lap) - 1.0 if index == _first else 0.0
	if not laps > 0.0:
		return 0.0
	_laps += laps
	start = _base + _laps * _lap
	return laps


## The move must have a successor.
func go_on() -> void:
	_offset += move.length
	index = move.next
	if index == _first:
		_laps += 1.0
		_offset = 0.0
	start = _base + _laps * _lap + _offset
	_arrive()


func _arrive() -> void:
	move = _moves[index]
	if _first < 0 and move.lap != 0.0:
		_first = index
		_base = start
		_lap = move.lap
		_offset = 0.0
