# Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that
# order, and the anchor is put at (x, y).
# SPDX-License-Identifier: MIT
class_name SwoopPlacement

# The stage's (0, 0), or where the actor or path begins.
enum Anchor { ORIGIN, FIRST_POINT }

var x: float = 0.0
var y: float = 0.0
var rotation: float = 0.0  # in degrees
var scale: float = 1.0  # 0 means 1
var mirror: bool = false  # swaps left and right
var anchor: int = Anchor.ORIGIN


func _factor() -> float:
	return scale if scale != 0.0 else 1.0


# These change entries 1 and 2 of `v`, the channels x and y. A Vector2 would round them to 32 bits.
func _place_vector(v: Array) -> void:
	var angle: float = rotation * PI / 180.0
	var across: float = (-v[1] if mirror else v[1]) * _factor()
	var down: float = v[2] * _factor()
	v[1] = across * cos(angle) - down * sin(angle)
	v[2] = across * sin(angle) + down * cos(angle)


func _place_point(v: Array, first: Array) -> void:
	if anchor == Anchor.FIRST_POINT:
		v[1] -= first[0]
		v[2] -= first[1]
	_place_vector(v)
	v[1] += x
	v[2] += y


func _unplace_point(v: Array, first: Array) -> void:
	var angle: float = rotation * PI / 180.0
	var across: float = (v[1] - x) / _factor()
	var down: float = (v[2] - y) / _factor()
	v[1] = (across * cos(angle) + down * sin(angle)) * (-1.0 if mirror else 1.0)
	v[2] = down * cos(angle) - across * sin(angle)
	if anchor == Anchor.FIRST_POINT:
		v[1] += first[0]
		v[2] += first[1]
