# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A piecewise cubic, as docs/motion-format.md describes it.

enum { POSITION, X, Y, Z, FACING, ROTATION, DISTANCE, SCALE_X, SCALE_Y, OPACITY, ZOOM, WIGGLE, CLIP, FRAME }

const SwoopChecker := preload("../reading/checker.gd")

const CHANNELS: Array[String] = [
	"position", "x", "y", "z", "facing", "rotation", "distance",
	"scale_x", "scale_y", "opacity", "zoom", "wiggle", "clip", "frame",
]
## Each channel's value where it has no curves. Those that start from 1 multiply, and the others add.
const AT_REST: Array[float] = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0]
## A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
const SLACK := 1e-9
const MAX_COEFFICIENT := 1e80

var channel: int
var axes: int
var breaks: PackedFloat64Array
var coefficients: PackedFloat64Array
var end: float
var repeat_from: float
## What jumps.gd and quick_curve.gd have made of it, when they were first asked.
var jumps: RefCounted
var quick: RefCounted


## Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
static func wrap_angle(degrees: float) -> float:
	return degrees - 360.0 * ceilf((degrees - 180.0 - 1e-9) / 360.0)


func _init(value: Variant, checker: SwoopChecker) -> void:
	var record: Dictionary = value if value is Dictionary else {}
	channel = CHANNELS.find(str(record.get("channel", "")))
	axes = 2 if channel == POSITION or channel == WIGGLE else 1
	breaks = SwoopChecker.pack(record.get("breaks"))
	if channel < 0:
		checker.refuse("channel")
		return
	if breaks.size() < 2 or breaks[0] != 0.0 or not SwoopChecker.is_rising(breaks):
		checker.refuse("breaks")
		return
	end = breaks[-1]
	repeat_from = end
	if not _read_coefficients(record.get("coefficients")):
		checker.refuse("coefficients")
	elif "repeat_from" in record:
		repeat_from = checker.number(record["repeat_from"], "repeat_from", 0.0, end)


## The place on the curve that it plays [param at] a time, which may be before it or past its end.
func fold(at: float) -> float:
	if not at + SLACK >= 0.0:
		return 0.0
	if at + SLACK < end:
		return at
	if repeat_from == end or at > SwoopChecker.MAX_VALUE:
		return end
	return repeat_from + fmod(at + SLACK - repeat_from, end - repeat_from) - SLACK


## Whether it stands still [param at] a time, being before its start or past an end that does not repeat.
func is_held(at: float) -> bool:
	return not at + SLACK >= 0.0 or (at + SLACK >= end and (repeat_from == end or at > SwoopChecker.MAX_VALUE))


func piece_at(place: float) -> int:
	return clampi(breaks.bsearch(place + SLACK, false) - 1, 0, breaks.size() - 2)


## Of the cubic whose coefficients begin at [param i].
func value_at(i: int, u: float) -> float:
	return coefficients[i] + u * (coefficients[i + 1] + u * (coefficients[i + 2] + u * coefficients[i + 3]))


func slope_at(i: int, u: float) -> float:
	return coefficients[i + 1] + u * (2.0 * coefficients[i + 2] + u * 3.0 * coefficients[i + 3])


## The distance from a point to a place in a piece, of a curve with two axes.
func measure_gap(piece: int, u: float, x: float, y: float) -> float:
	var dx := value_at(8 * piece, u) - x
	var dy := value_at(8 * piece + 4, u) - y
	return sqrt(dx * dx + dy * dy)


## Where that stops closing, on a stretch so short that it does so only once.
func find_closest(piece: int, low: float, high: float, x: float, y: float) -> float:
	var i := 8 * piece
	for _step in 40:
		var u := (low + high) / 2.0
		if (value_at(i, u) - x) * slope_at(i, u) + (value_at(i + 4, u) - y) * slope_at(i + 4, u) < 0.0:
			low = u
		else:
			high = u
	return low


## Combines its value and slope with its channel's entries. [param slopes] may be empty.
func accumulate(at: float, values: PackedFloat64Array, slopes: PackedFloat64Array) -> void:
	var place := fold(at)
	var piece := piece_at(place)
	var u := clampf(place, breaks[piece], breaks[piece + 1]) - breaks[piece]
	var is_moving := at + SLACK < end or (repeat_from < end and at <= SwoopChecker.MAX_VALUE)
	for axis in axes:
		var i := 4 * (piece * axes + axis)
		var fed := X + axis if axes == 2 else channel
		if fed >= SCALE_X and fed <= ZOOM:
			values[fed] *= value_at(i, u)
		else:
			values[fed] += value_at(i, u)
		if is_moving and fed < slopes.size():
			slopes[fed] += slope_at(i, u)


## For each of [param times], adds [param weight] times its value to [param xs], and a second axis to [param ys].
func add_values(times: PackedFloat64Array, weight: float, xs: PackedFloat64Array, ys: PackedFloat64Array) -> void:
	var c := coefficients
	var last := breaks.size() - 2
	for k in times.size():
		var place := times[k]
		if not (place >= 0.0 and place + SLACK < end):
			place = fold(place)
		var piece := clampi(breaks.bsearch(place + SLACK, false) - 1, 0, last)
		var u := maxf(place - breaks[piece], 0.0)
		var i := 4 * piece * axes
		xs[k] += weight * (c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3])))
		if axes == 2:
			ys[k] += c[i + 4] + u * (c[i + 5] + u * (c[i + 6] + u * c[i + 7]))


func _read_coefficients(value: Variant) -> bool:
	var largest := SwoopChecker.measure(value)
	if not largest <= MAX_COEFFICIENT:
		return false
	if value is Array:
		var entries: Array = value  # which Godot converts four times as fast as a variant
		coefficients = PackedFloat64Array(entries)
	else:
		coefficients = value
	if coefficients.size() != 4 * axes * (breaks.size() - 1):
		return false
	# Nearly every curve passes one of the first two, which are much quicker than looking at each piece.
	var most := SwoopChecker.MAX_VALUE / largest
	return (1.0 + end) ** 3.0 <= most or (1.0 + _measure_longest_piece()) ** 3.0 <= most or _each_piece_stays_finite()


func _measure_longest_piece() -> float:
	var longest := 0.0
	var before := 0.0
	for place in breaks:
		if place - before > longest:
			longest = place - before
		before = place
	return longest


func _each_piece_stays_finite() -> bool:
	for i in range(0, coefficients.size(), 4):
		var piece := i >> (1 + axes)
		var span := breaks[piece + 1] - breaks[piece]
		var reach := absf(coefficients[i + 2]) + span * absf(coefficients[i + 3])
		if absf(coefficients[i]) + span * (absf(coefficients[i + 1]) + span * reach) > SwoopChecker.MAX_VALUE:
			return false
	return true
