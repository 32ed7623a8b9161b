# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A position and its velocity, in doubles. None is changed once it has been made.

const SwoopPoint := preload("point.gd")

## A vector shorter than this has no direction.
const LEAST_LENGTH := 1e-6

var x: float
var y: float
var vx: float
var vy: float


func _init(across := 0.0, down := 0.0, across_rate := 0.0, down_rate := 0.0) -> void:
	x = across
	y = down
	vx = across_rate
	vy = down_rate


## Adds [param weight] times the other, for a weight that changes at [param rate].
func plus(other: SwoopPoint, weight := 1.0, rate := 0.0) -> SwoopPoint:
	return SwoopPoint.new(
		x + weight * other.x,
		y + weight * other.y,
		vx + weight * other.vx + rate * other.x,
		vy + weight * other.vy + rate * other.y,
	)


func minus(other: SwoopPoint) -> SwoopPoint:
	return SwoopPoint.new(x - other.x, y - other.y, vx - other.vx, vy - other.vy)


func at_rest() -> SwoopPoint:
	return SwoopPoint.new(x, y)


func has_direction() -> bool:
	return x * x + y * y >= LEAST_LENGTH * LEAST_LENGTH


## In degrees.
func direction() -> float:
	return rad_to_deg(atan2(y, x))


func direction_rate() -> float:
	return rad_to_deg((x * vy - y * vx) / (x * x + y * y))
