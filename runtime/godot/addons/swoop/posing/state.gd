# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A pose on its way to the stage: the value of each channel, and its rate of change.

const SwoopBody := preload("../details/body.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopPoint := preload("point.gd")

const MAX_VALUE := SwoopCurve.SwoopChecker.MAX_VALUE

var value := PackedFloat64Array(SwoopCurve.AT_REST)
var slope := PackedFloat64Array()
## Whether it has curves on those channels.
var faces := false
var has_clip := false
## A mirror has turned its facing by a half and flipped it top to bottom.
var over := false
var visible := true
## The facing from its curves alone, before mirroring; NAN if it has none.
var course := NAN
var tint := PackedFloat64Array([1.0, 1.0, 1.0])
## What it came from, the actor's clock then, and the time in that body.
var body: SwoopBody
var clock := 0.0
var time := 0.0


func _init() -> void:
	slope.resize(value.size())


## NAN gives 0.
static func make_sane(number: float) -> float:
	return 0.0 if is_nan(number) else clampf(number, -MAX_VALUE, MAX_VALUE)


## NAN gives 0.
static func clamp_share(share: float) -> float:
	return minf(share, 1.0) if share > 0.0 else 0.0


func get_point() -> SwoopPoint:
	return SwoopPoint.new(value[SwoopCurve.X], value[SwoopCurve.Y], slope[SwoopCurve.X], slope[SwoopCurve.Y])


func set_point(point: SwoopPoint) -> void:
	value[SwoopCurve.X] = point.x
	value[SwoopCurve.Y] = point.y
	slope[SwoopCurve.X] = point.vx
	slope[SwoopCurve.Y] = point.vy


func add_curve(curve: SwoopCurve, at: float, is_running: bool) -> void:
	var place := curve.fold(at)
	var piece := curve.piece_at(place)
	var u := clampf(place, curve.breaks[piece], curve.breaks[piece + 1]) - curve.breaks[piece]
	var is_moving := is_running and not curve.is_held(at)
	for axis in curve.axes:
		var i := 4 * (piece * curve.axes + axis)
		var fed := SwoopCurve.X + axis if curve.axes == 2 else curve.channel
		var rate := curve.slope_at(i, u) if is_moving else 0.0
		if fed >= SwoopCurve.SCALE_X and fed <= SwoopCurve.ZOOM:
			multiply(fed, curve.value_at(i, u), rate)
		else:
			value[fed] += curve.value_at(i, u)
			slope[fed] += rate
	faces = faces or curve.channel == SwoopCurve.FACING
	has_clip = has_clip or curve.channel == SwoopCurve.CLIP


## By a factor that changes at [param rate].
func multiply(channel: int, factor: float, rate := 0.0) -> void:
	slope[channel] = slope[channel] * factor + value[channel] * rate
	value[channel] *= factor


## An actor that faces along its path keeps pointing the way it goes and flips top to bottom; any other stays upright
## and flips left to right.
func mirror_sprite() -> void:
	multiply(SwoopCurve.ROTATION, -1.0)
	multiply(SwoopCurve.SCALE_Y if faces else SwoopCurve.SCALE_X, -1.0)
	if faces:
		multiply(SwoopCurve.FACING, -1.0)
		value[SwoopCurve.FACING] += 180.0


func is_reflected() -> bool:
	return value[SwoopCurve.SCALE_X] * value[SwoopCurve.SCALE_Y] < 0.0


## A sprite that is flipped left to right points away from its facing.
func nose_offset() -> float:
	return 180.0 if value[SwoopCurve.SCALE_X] < 0.0 else 0.0


## Scales multiply down a family, and could otherwise overflow. One test of a total serves for all.
func keep_finite() -> void:
	var total := 0.0
	for number in value + slope:
		total += absf(number)
	if total <= MAX_VALUE:
		return
	for channel in range(SwoopCurve.X, SwoopCurve.ZOOM + 1):
		value[channel] = make_sane(value[channel])
		slope[channel] = make_sane(slope[channel])


func apply_placement(placement: SwoopPlacement, first: PackedFloat64Array) -> void:
	placement._place_point(value, first)
	placement._place_vector(slope)
	for channel: int in [SwoopCurve.Z, SwoopCurve.SCALE_X, SwoopCurve.SCALE_Y]:
		multiply(channel, placement._factor())
	if placement.mirror:
		mirror_sprite()
	value[SwoopCurve.FACING] += placement.rotation


func pick_frame(out: SwoopPose) -> void:
	body.clips.pick(value[SwoopCurve.CLIP] if has_clip else -1.0, value[SwoopCurve.FRAME], out)


## All of a pose but whose it is, and its move.
func write(out: SwoopPose) -> void:
	out.x = value[SwoopCurve.X]
	out.y = value[SwoopCurve.Y]
	out.z = value[SwoopCurve.Z]
	out.rotation = SwoopCurve.wrap_angle(value[SwoopCurve.FACING]) + value[SwoopCurve.ROTATION]
	out._track_rotation = value[SwoopCurve.ROTATION]
	out.scale_x = value[SwoopCurve.SCALE_X]
	out.scale_y = value[SwoopCurve.SCALE_Y]
	out.opacity = clamp_share(value[SwoopCurve.OPACITY])
	out.zoom = value[SwoopCurve.ZOOM]
	out.distance = value[SwoopCurve.DISTANCE]
	out.velocity_x = slope[SwoopCurve.X]
	out.velocity_y = slope[SwoopCurve.Y]
	out.velocity_z = slope[SwoopCurve.Z]
	out.tint_r = tint[0]
	out.tint_g = tint[1]
	out.tint_b = tint[2]
	out.visible = visible
	out.jumped = false
	pick_frame(out)
