# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A body as one copy plays it at one moment.

const SwoopBody := preload("../details/body.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopEntry := preload("entry.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopState := preload("state.gd")

const SLACK := SwoopCurve.SLACK
const TINTS: Array[String] = ["tint_r", "tint_g", "tint_b"]

var figure: SwoopFigure
var copy: int
var body: SwoopBody
var entry: SwoopEntry
## The time at which other actors are read.
var scene: float
## The time on which a body's start is counted.
var clock: float
var is_running := true


class Reading:
	var value: float
	var rate: float
	## The seconds of the laps that the curve has finished.
	var lapsed := 0.0

	func _init(at_rest: float, slope := 0.0) -> void:
		value = at_rest
		rate = slope


## In the actor's own body, with no holds.
func _init(played: SwoopFigure, played_copy: int, time: float) -> void:
	figure = played
	copy = played_copy
	body = figure.own
	entry = SwoopEntry.new(body.copies.starts[copy], false)
	scene = time
	clock = time


func apply_holds() -> void:
	if not figure.holds.times.is_empty():
		clock = figure.holds.to_clock(scene)
		is_running = figure.holds.is_running(scene)


func body_time() -> float:
	return clock - entry.start


func to_scene_time(reading: float) -> float:
	return reading if entry.called else figure.holds.to_scene_time(reading)


func is_visible() -> bool:
	var waits := figure.own.appears and not entry.called and clock - figure.own.copies.starts[copy] + SLACK < 0.0
	var is_gone := body.vanishes and body_time() - SLACK > body.length
	return not waits and not is_gone and not figure.template


## Of the named curve, or [param at_rest] if it has none.
func read_curve(name: String, at_rest: float) -> Reading:
	if not body.curves.has(name):
		return Reading.new(at_rest)
	var curve := body.curves[name]
	var time := body_time()
	var place := curve.fold(time)
	var piece := curve.piece_at(place)
	var u := clampf(place, curve.breaks[piece], curve.breaks[piece + 1]) - curve.breaks[piece]
	var reading := Reading.new(curve.value_at(4 * piece, u))
	if not curve.is_held(time):
		var period := curve.end - curve.repeat_from
		reading.rate = curve.slope_at(4 * piece, u) if is_running else 0.0
		reading.lapsed = roundf((time - place) / period) * period if time + SLACK >= curve.end else 0.0
	return reading


## The body's own curves, mirrored and moved as the copy is. Unless [param is_whole], only those of its position.
func sample(is_whole: bool) -> SwoopState:
	var state := SwoopState.new()
	var table := body.copies
	var age := clock - figure.own.copies.starts[copy]
	state.body = body
	state.clock = clock
	state.time = body_time()
	for curve in table.curve_sets[copy].curves:
		if curve.channel == SwoopCurve.WIGGLE:
			var has_begun := age + SLACK >= 0.0
			state.add_curve(curve, (age if has_begun else 0.0) + table.phases[copy], is_running and has_begun)
		elif is_whole or curve.channel <= SwoopCurve.Z:
			state.add_curve(curve, state.time, is_running)
	if not is_nan(entry.facing):
		state.value[SwoopCurve.FACING] = entry.facing
		state.faces = true
	if state.faces:
		state.course = state.value[SwoopCurve.FACING]
	if table.mirrored[copy]:
		state.multiply(SwoopCurve.X, -1.0)
		state.mirror_sprite()
		state.over = state.faces
	state.value[SwoopCurve.X] += table.xs[copy]
	state.value[SwoopCurve.Y] += table.ys[copy]
	for i in TINTS.size() if is_whole and not body.curves.is_empty() else 0:
		state.tint[i] = SwoopState.clamp_share(read_curve(TINTS[i], 1.0).value)
	return state
