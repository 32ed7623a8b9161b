# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What other actors read of a pose. Less what a child does not inherit, it takes that child's space to the stage.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopFrame := preload("frame.gd")
const SwoopLink := preload("../details/link.gd")
const SwoopPoint := preload("point.gd")
const SwoopState := preload("state.gd")

## A scale under this has no way back.
const LEAST_SCALE := 1e-9

var at: SwoopPoint
var z := 0.0
var z_rate := 0.0
var angle := 0.0
var angle_rate := 0.0
var cosine := 1.0
var sine := 0.0
var scale_x := 1.0
var scale_x_rate := 0.0
var scale_y := 1.0
var scale_y_rate := 0.0
var opacity := 1.0
var visible := true
var over := false
var faces := false

var _state: SwoopState


## With no state, it changes nothing.
func _init(state: SwoopState = null) -> void:
	_state = state
	if state == null:
		at = SwoopPoint.new()
		return
	var value := state.value
	var slope := state.slope
	at = state.get_point()
	z = value[SwoopCurve.Z]
	z_rate = slope[SwoopCurve.Z]
	_set_angle(value[SwoopCurve.FACING] + value[SwoopCurve.ROTATION], slope[SwoopCurve.FACING] + slope[SwoopCurve.ROTATION])
	scale_x = value[SwoopCurve.SCALE_X]
	scale_x_rate = slope[SwoopCurve.SCALE_X]
	scale_y = value[SwoopCurve.SCALE_Y]
	scale_y_rate = slope[SwoopCurve.SCALE_Y]
	opacity = SwoopState.clamp_share(value[SwoopCurve.OPACITY])
	visible = state.visible
	over = state.over
	faces = state.faces


## A placement's mirror is a flip from top to bottom and a half turn.
static func of_placement(placement: SwoopPlacement, first: PackedFloat64Array) -> SwoopFrame:
	var frame := SwoopFrame.new()
	var origin := PackedFloat64Array([0.0, 0.0, 0.0])
	placement._place_point(origin, first)
	frame.at = SwoopPoint.new(origin[SwoopCurve.X], origin[SwoopCurve.Y])
	frame._set_angle(placement.rotation + (180.0 if placement.mirror else 0.0), 0.0)
	frame.scale_x = placement._factor()
	frame.scale_y = -frame.scale_x if placement.mirror else frame.scale_x
	return frame


## One with only what the child inherits. A reflection always stays.
func inherited_by(parent: SwoopLink) -> SwoopFrame:
	if _state == null or (parent.rotation and parent.scale and parent.opacity and not parent.zoom):
		return self
	var frame := SwoopFrame.new(_state)
	if not parent.rotation:
		frame._drop_rotation()
	if not parent.scale:
		frame._drop_scale(parent.rotation)
	if parent.zoom:
		var shrink := 1.0 / maxf(_state.value[SwoopCurve.ZOOM], LEAST_SCALE)
		frame._multiply(shrink, -_state.slope[SwoopCurve.ZOOM] * shrink * shrink)
	if not parent.opacity:
		frame.opacity = 1.0
	return frame


func is_reflected() -> bool:
	return scale_x * scale_y < 0.0


func take_back_vector(vector: SwoopPoint) -> SwoopPoint:
	var across := 0.0 if absf(scale_x) < LEAST_SCALE else 1.0 / scale_x
	var down := 0.0 if absf(scale_y) < LEAST_SCALE else 1.0 / scale_y
	var turned := _turn(vector, -1.0)
	var x := turned.x * across
	var y := turned.y * down
	return SwoopPoint.new(x, y, (turned.vx - x * scale_x_rate) * across, (turned.vy - y * scale_y_rate) * down)


func take_back_point(point: SwoopPoint) -> SwoopPoint:
	return take_back_vector(point.minus(at))


func carry(state: SwoopState) -> void:
	state.multiply(SwoopCurve.X, scale_x, scale_x_rate)
	state.multiply(SwoopCurve.Y, scale_y, scale_y_rate)
	state.set_point(at.plus(_turn(state.get_point(), 1.0)))
	state.value[SwoopCurve.Z] += z
	state.slope[SwoopCurve.Z] += z_rate
	if is_reflected():
		state.multiply(SwoopCurve.FACING, -1.0)
		state.multiply(SwoopCurve.ROTATION, -1.0)
	state.value[SwoopCurve.FACING] += angle
	state.slope[SwoopCurve.FACING] += angle_rate
	state.multiply(SwoopCurve.SCALE_X, scale_x, scale_x_rate)
	state.multiply(SwoopCurve.SCALE_Y, scale_y, scale_y_rate)
	state.value[SwoopCurve.OPACITY] = SwoopState.clamp_share(state.value[SwoopCurve.OPACITY]) * opacity
	state.visible = state.visible and visible
	state.faces = state.faces or faces
	state.over = state.over != over


func _set_angle(degrees: float, rate: float) -> void:
	angle = degrees
	angle_rate = rate
	cosine = cos(deg_to_rad(degrees))
	sine = sin(deg_to_rad(degrees))


func _multiply(factor: float, rate: float) -> void:
	scale_x_rate = scale_x_rate * factor + scale_x * rate
	scale_y_rate = scale_y_rate * factor + scale_y * rate
	scale_x *= factor
	scale_y *= factor


func _drop_rotation() -> void:
	if over:
		_multiply(-1.0, 0.0)
	_set_angle(0.0, 0.0)
	over = false
	faces = false


func _drop_scale(keeps_rotation: bool) -> void:
	var across := scale_x if keeps_rotation else scale_x * scale_y
	scale_x = -1.0 if across < 0.0 else 1.0
	scale_y = -1.0 if keeps_rotation and scale_y < 0.0 else 1.0
	scale_x_rate = 0.0
	scale_y_rate = 0.0


# By its angle, or back if `way` is -1.
func _turn(vector: SwoopPoint, way: float) -> SwoopPoint:
	var side := way * sine
	var spin := way * deg_to_rad(angle_rate)
	var x := vector.x * cosine - vector.y * side
	var y := vector.x * side + vector.y * cosine
	return SwoopPoint.new(x, y, vector.vx * cosine - vector.vy * side - spin * y, vector.vx * side + vector.vy * cosine + spin * x)
