# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## How a copy came into a body. Its times are on the actor's clock, or in scene time if it was called.

const SwoopEntry := preload("entry.gd")

var called: bool
## When the body's own time is 0.
var start: float
## Later than that if it was joined at its nearest point.
var began: float
## From `from_here`.
var shift_x := 0.0
var shift_y := 0.0
## Seconds from [member began].
var blend := 0.0
## Kept from the move before, or NAN.
var facing := NAN
## In x, y, z and facing, for the blend to close.
var gap: PackedFloat64Array
var gap_rate: PackedFloat64Array


func _init(at: float, was_called: bool) -> void:
	start = at
	began = at
	called = was_called


func without_blend() -> SwoopEntry:
	var other := SwoopEntry.new(start, called)
	other.began = began
	other.shift_x = shift_x
	other.shift_y = shift_y
	other.facing = facing
	return other
