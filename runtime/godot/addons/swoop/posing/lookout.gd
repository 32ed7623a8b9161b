# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the jumps of a copy that depends on more than its curves. They have many causes, so it is watched, not
## reasoned about.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopJumps := preload("../sampling/jumps.gd")
const SwoopReader := preload("reader.gd")
const SwoopState := preload("state.gd")

const SHORTEST_SPAN := 1e-7
const MAX_HALVINGS := 200

var _reader: SwoopReader
var _figure: SwoopFigure
var _copy: int
var _halvings := 0


func _init(reader: SwoopReader, actor: int, copy: int) -> void:
	_reader = reader
	_figure = reader.cast.figures[actor]
	_copy = copy


func has_jumped(from: float, to: float) -> bool:
	var before := _sight(from)
	var after := _sight(to)
	if after.visible and not before.visible:
		return true
	return _keeps_gap(to, after, from, before) if from > to else _keeps_gap(from, before, to, after)


func _sight(time: float) -> SwoopState:
	return _reader.pose_afresh(_figure, _copy, time, false)


# The gap of a bend or a corner shrinks with its span, and that of a jump does not.
func _keeps_gap(from: float, early: SwoopState, to: float, late: SwoopState) -> bool:
	if not _has_gap(early, late, to - from):
		return false
	if to - from < SHORTEST_SPAN:
		return true
	_halvings += 1
	if _halvings > MAX_HALVINGS:
		return false
	var time := (from + to) / 2.0
	var middle := _sight(time)
	return _keeps_gap(from, early, time, middle) or _keeps_gap(time, middle, to, late)


# Whether the velocities at the two ends fail to explain the way between them.
static func _has_gap(early: SwoopState, late: SwoopState, span: float) -> bool:
	for axis in range(SwoopCurve.X, SwoopCurve.Z + 1):
		var explained := span * (early.slope[axis] + late.slope[axis]) / 2.0
		if absf(late.value[axis] - early.value[axis] - explained) > SwoopJumps.LEAST_JUMP:
			return true
	return false
