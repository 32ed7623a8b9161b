# A piecewise cubic, as docs/motion-format.md describes it.
# SPDX-License-Identifier: MIT

enum { POSITION, X, Y, Z, FACING, ROTATION, DISTANCE, SCALE_X, SCALE_Y, OPACITY, ZOOM, WIGGLE, CLIP, FRAME }

const _Reader = preload("swoop_reader.gd")

const CHANNELS: Array = [
	"position", "x", "y", "z", "facing", "rotation", "distance",
	"scale_x", "scale_y", "opacity", "zoom", "wiggle", "clip", "frame",
]
# A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
const SLACK: float = 1e-9
const MAX_COEFFICIENT: float = 1e80

var channel: int = POSITION
var axes: int = 1
var breaks: Array = []
var coefficients: Array = []
var end: float = 0.0
var repeat_from: float = 0.0


# Each channel's value where it has no curves. Those that start from 1 multiply, and the others add.
static func new_values() -> Array:
	return [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]


# Godot 3's clamp(), min(), max() and float() round to 32 bits.
static func limit(value: float, low: float, high: float) -> float:
	return low if value < low else (high if value > high else value)


# Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
static func wrap_angle(degrees: float) -> float:
	return degrees - 360.0 * ceil((degrees - 180.0 - 1e-9) / 360.0)


func read(value, reader: _Reader) -> void:
	var json: Dictionary = reader.record(value, "curves")
	channel = CHANNELS.find(json.get("channel"))
	reader.check(channel >= 0, "channel")
	axes = 2 if channel == POSITION or channel == WIGGLE else 1
	breaks = reader.numbers(json.get("breaks"), "breaks", 2, _Reader.MAX_INT)
	var size: int = 4 * axes * (breaks.size() - 1)
	coefficients = reader.numbers(json.get("coefficients"), "coefficients", size, size, MAX_COEFFICIENT)
	if reader.problem != "":
		return
	end = breaks.back()
	repeat_from = reader.number(json.get("repeat_from", end), "repeat_from", 0.0, end)
	for i in range(0, size, 4):
		var span: float = breaks[(i >> (1 + axes)) + 1] - breaks[i >> (1 + axes)]
		var reach: float = 0.0
		for power in [3, 2, 1, 0]:
			reach = reach * span + abs(coefficients[i + power])
		reader.check(span >= 0.0 and breaks[0] == 0.0, "breaks")
		reader.check(reach <= _Reader.MAX_VALUE, "coefficients")


# Of the cubic whose coefficients begin at `i`.
func value_at(i: int, u: float) -> float:
	var c: Array = coefficients
	return c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]))


func slope_at(i: int, u: float) -> float:
	return coefficients[i + 1] + u * (2.0 * coefficients[i + 2] + u * 3.0 * coefficients[i + 3])


# Combines its value and slope at `at` with its channel's entries. `slopes` may be empty.
func accumulate(at: float, values: Array, slopes: Array) -> void:
	var held: bool = false
	if not at + SLACK >= 0.0:
		at = 0.0
		held = true
	elif at + SLACK >= end:
		held = repeat_from == end or at > _Reader.MAX_VALUE
		at = end if held else repeat_from + fmod(at + SLACK - repeat_from, end - repeat_from) - SLACK
	var piece: int = int(limit(breaks.bsearch(at + SLACK, false) - 1, 0, breaks.size() - 2))
	var u: float = limit(at, breaks[piece], breaks[piece + 1]) - breaks[piece]
	for axis in range(axes):
		var i: int = 4 * (piece * axes + axis)
		var fed: int = X + axis if axes == 2 else channel
		if fed >= SCALE_X and fed <= ZOOM:
			values[fed] *= value_at(i, u)
		else:
			values[fed] += value_at(i, u)
		if not held and fed < slopes.size():
			slopes[fed] += slope_at(i, u)
