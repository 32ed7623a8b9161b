# SPDX-License-Identifier: MIT
@tool
class_name SwoopPlacement
extends RefCounted
## Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
## anchor is put at (x, y).

signal changed

enum Anchor {
	ORIGIN,  ## The stage's (0, 0).
	FIRST_POINT,  ## Where the actor or path begins.
}

var x := 0.0:
	set(value):
		x = value
		changed.emit()
var y := 0.0:
	set(value):
		y = value
		changed.emit()
## In degrees.
var rotation := 0.0:
	set(value):
		rotation = value
		changed.emit()
## 0 means 1.
var scale := 1.0:
	set(value):
		scale = value
		changed.emit()
## Swaps left and right.
var mirror := false:
	set(value):
		mirror = value
		changed.emit()
## An [enum Anchor].
var anchor: int = Anchor.ORIGIN:
	set(value):
		anchor = value
		changed.emit()


func _factor() -> float:
	return scale if scale != 0.0 else 1.0


# In 32 bits, for nodes. `first` is the x and y of the first point, here and below.
func _to_transform(first: PackedFloat64Array) -> Transform2D:
	var size := Vector2(-1.0 if mirror else 1.0, 1.0) * _factor()
	var placed := Transform2D(deg_to_rad(rotation), size, 0.0, Vector2(x, y))
	return placed.translated_local(-Vector2(first[0], first[1])) if anchor == Anchor.FIRST_POINT else placed


# These two change entries 1 and 2, the channels x and y. A Vector2 would round them to 32 bits.
func _place_vector(values: PackedFloat64Array) -> void:
	var angle := deg_to_rad(rotation)
	var across := (-values[1] if mirror else values[1]) * _factor()
	var down := values[2] * _factor()
	values[1] = across * cos(angle) - down * sin(angle)
	values[2] = across * sin(angle) + down * cos(angle)


func _place_point(values: PackedFloat64Array, first: PackedFloat64Array) -> void:
	if anchor == Anchor.FIRST_POINT:
		values[1] -= first[0]
		values[2] -= first[1]
	_place_vector(values)
	values[1] += x
	values[2] += y


func _place_points(xs: PackedFloat64Array, ys: PackedFloat64Array, first: PackedFloat64Array) -> void:
	var origin := PackedFloat64Array([0.0, 0.0, 0.0])
	var right := PackedFloat64Array([0.0, 1.0, 0.0])
	var down := PackedFloat64Array([0.0, 0.0, 1.0])
	_place_point(origin, first)
	_place_vector(right)
	_place_vector(down)
	for i in xs.size():
		var across := xs[i]
		xs[i] = origin[1] + across * right[1] + ys[i] * down[1]
		ys[i] = origin[2] + across * right[2] + ys[i] * down[2]


func _unplace_vector(values: PackedFloat64Array) -> void:
	var angle := deg_to_rad(rotation)
	var across := values[1] / _factor()
	var down := values[2] / _factor()
	values[1] = (across * cos(angle) + down * sin(angle)) * (-1.0 if mirror else 1.0)
	values[2] = down * cos(angle) - across * sin(angle)


func _unplace_point(values: PackedFloat64Array, first: PackedFloat64Array) -> void:
	values[1] -= x
	values[2] -= y
	_unplace_vector(values)
	if anchor == Anchor.FIRST_POINT:
		values[1] += first[0]
		values[2] += first[1]
