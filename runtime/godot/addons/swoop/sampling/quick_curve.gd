# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A curve in the 32-bit vectors that nodes hold, which GDScript samples in a third of the time. Times stay
## doubles, so it is as exact after a day as at the start.
##
## Curves that are used together give different components, so that one sum or product serves them all:
## (x, y, angle), (scale_x, scale_y, opacity) and (clip, frame). Any other channel gives x.

const SwoopCurve := preload("curve.gd")
const SwoopQuickCurve := preload("quick_curve.gd")

const COMPONENTS := {
	SwoopCurve.Y: Vector3.AXIS_Y,
	SwoopCurve.FACING: Vector3.AXIS_Z,
	SwoopCurve.ROTATION: Vector3.AXIS_Z,
	SwoopCurve.SCALE_Y: Vector3.AXIS_Y,
	SwoopCurve.OPACITY: Vector3.AXIS_Z,
	SwoopCurve.FRAME: Vector3.AXIS_Y,
}
## Added to (clip, frame) before it is rounded down. A frame's curve may be a line.
const FRAME_SLACK := Vector3(1e-6, 1e-6, 0.0)

var _breaks: PackedFloat64Array
var _end: float
var _repeat_from: float
var _period: float
var _multiplies: bool
var _wiggles: bool
# A piece's cubic is its transform of (u, u², u³). One more holds the value at the end.
var _pieces: Array[Transform3D] = []


static func of(curve: SwoopCurve) -> SwoopQuickCurve:
	if curve.quick == null:
		curve.quick = SwoopQuickCurve.new(curve)
	return curve.quick


func _init(curve: SwoopCurve) -> void:
	_breaks = curve.breaks
	_end = curve.end
	_repeat_from = curve.repeat_from
	_period = _end - _repeat_from
	_multiplies = SwoopCurve.AT_REST[curve.channel] == 1.0
	_wiggles = curve.channel == SwoopCurve.WIGGLE
	var c := curve.coefficients
	var axis := Vector3.ZERO
	axis[COMPONENTS.get(curve.channel, Vector3.AXIS_X)] = 1.0
	var others := Vector3.ONE - axis if _multiplies else Vector3.ZERO
	for i in range(0, c.size(), 4 * curve.axes):
		if curve.axes == 2:
			_pieces.append(Transform3D(
				Vector3(c[i + 1], c[i + 5], 0.0),
				Vector3(c[i + 2], c[i + 6], 0.0),
				Vector3(c[i + 3], c[i + 7], 0.0),
				Vector3(c[i], c[i + 4], 0.0),
			))
		else:
			_pieces.append(Transform3D(axis * c[i + 1], axis * c[i + 2], axis * c[i + 3], axis * c[i] + others))
	var span := _end - _breaks[-2]
	_pieces.append(Transform3D(Basis(), _pieces[-1] * Vector3(span, span * span, span * span * span)))


## [param time] is not negative, and has had [constant SwoopCurve.SLACK] added.
func at(time: float) -> Vector3:
	if time >= _end:
		time = _repeat_from + fmod(time - _repeat_from, _period) if _period > 0.0 else _end
	var piece := _breaks.bsearch(time, false) - 1
	var u := time - _breaks[piece]
	return _pieces[piece] * Vector3(u, u * u, u * u * u)


## Combines its value at a scene time with the entry in [param values] of each of [param copies]. It repeats
## [method at], since calling that would cost half as much again.
func combine(
	time: float,
	copies: PackedInt32Array,
	starts: PackedFloat64Array,
	phases: PackedFloat64Array,
	values: PackedVector3Array,
) -> void:
	time += SwoopCurve.SLACK
	for copy in copies:
		var place := time - starts[copy]
		if place < 0.0:
			place = SwoopCurve.SLACK
		if _wiggles:
			place += phases[copy]
		if place >= _end:
			if _period > 0.0:
				place = _repeat_from + fmod(place - _repeat_from, _period)
			else:
				place = _end
		var piece := _breaks.bsearch(place, false) - 1
		var u := place - _breaks[piece]
		var squared := u * u
		if _multiplies:
			values[copy] *= _pieces[piece] * Vector3(u, squared, squared * u)
		else:
			values[copy] += _pieces[piece] * Vector3(u, squared, squared * u)
