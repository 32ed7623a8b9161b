# SPDX-License-Identifier: MIT
@tool
class_name SwoopParticleBatch
extends RefCounted
## Particles, with an array for each field. Only the first [member count] entries of each are in use, so that a batch
## can be filled again without growing. Draw a particle as a pose of its template.

const SwoopFlight := preload("particles/flight.gd")
const SwoopSpread := preload("particles/spread.gd")

var count := 0
## The same on every frame and in every runtime.
var id := PackedInt64Array()
## The index of its template among the motion's actors.
var actor := PackedInt32Array()
## The index and the copy of the actor that fired it, or that fired the particle that it came from.
var emitter := PackedInt32Array()
var copy := PackedInt32Array()
## A scene time.
var born := PackedFloat64Array()
var x := PackedFloat64Array()
var y := PackedFloat64Array()
var z := PackedFloat64Array()
## In degrees, in (-180, 180].
var rotation := PackedFloat64Array()
var scale_x := PackedFloat64Array()
var scale_y := PackedFloat64Array()
var opacity := PackedFloat64Array()
var tint_r := PackedFloat64Array()
var tint_g := PackedFloat64Array()
var tint_b := PackedFloat64Array()
var frame := PackedInt32Array()
var sheet_frame := PackedInt32Array()

var _pose := SwoopPose.new()


# `spread` has flown the flight.
func _add(flight: SwoopFlight, spread: SwoopSpread) -> void:
	if not spread.visible:
		return
	if count + flight.count > id.size():
		_grow(2 * (count + flight.count))
	var tint := spread.state.tint
	spread.state.pick_frame(_pose)
	for i in flight.count:
		var at := count + i
		var degrees := spread.rotations[i]
		id[at] = flight.id + i
		actor[at] = flight.model.index
		emitter[at] = flight.root.index
		copy[at] = flight.copy
		born[at] = flight.born
		x[at] = spread.xs[i]
		y[at] = spread.ys[i]
		z[at] = spread.z
		rotation[at] = degrees - 360.0 * ceilf((degrees - 180.0 - 1e-9) / 360.0)
		scale_x[at] = spread.scale_x
		scale_y[at] = spread.scale_y
		opacity[at] = spread.opacity
		tint_r[at] = tint[0]
		tint_g[at] = tint[1]
		tint_b[at] = tint[2]
		frame[at] = _pose.frame
		sheet_frame[at] = _pose.sheet_frame
	count += flight.count


func _grow(size: int) -> void:
	id.resize(size)
	for indices: PackedInt32Array in [actor, emitter, copy, frame, sheet_frame]:
		indices.resize(size)
	for numbers: PackedFloat64Array in [born, x, y, z, rotation, scale_x, scale_y, opacity, tint_r, tint_g, tint_b]:
		numbers.resize(size)
