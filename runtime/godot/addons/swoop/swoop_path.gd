# SPDX-License-Identifier: MIT
@tool
class_name SwoopPath
extends RefCounted
## A path to follow at the game's own speed.

const SwoopChecker := preload("reading/checker.gd")
const SwoopCurve := preload("sampling/curve.gd")

var name := ""
var data: Variant
var closed := false
var length := 0.0
## The [code]distance[/code] and [code]data[/code] of each.
var nodes: Array[Dictionary] = []
## The x and y of each line's two points, or cubic Bézier's four.
var segments: Array[Array] = []

var _position: SwoopCurve
var _direction: SwoopCurve


class SwoopPathPoint:
	var x := 0.0
	var y := 0.0
	## In degrees, in (-180, 180].
	var direction := 0.0


## The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one stops
## at its ends.
func point(distance: float, placement: SwoopPlacement = null) -> SwoopPathPoint:
	var values := PackedFloat64Array(SwoopCurve.AT_REST)
	var place := _bring_into_lap(distance)
	_position.accumulate(place, values, PackedFloat64Array())
	_direction.accumulate(place, values, PackedFloat64Array())
	if placement != null:
		placement._place_point(values, _first())
	var found := SwoopPathPoint.new()
	found.x = values[SwoopCurve.X]
	found.y = values[SwoopCurve.Y]
	found.direction = _place_direction(values[SwoopCurve.FACING], placement)
	return found


## What [method point] gives for each of [param distances], into arrays that it resizes. [param directions] is a
## third [PackedFloat64Array], or null to save the work.
func points(
	distances: PackedFloat64Array,
	placement: SwoopPlacement,
	xs: PackedFloat64Array,
	ys: PackedFloat64Array,
	directions: Variant = null,
) -> void:
	var places := distances.duplicate()
	for i in places.size():
		if places[i] < 0.0:
			places[i] = _bring_into_lap(places[i])
	for numbers: PackedFloat64Array in [xs, ys]:
		numbers.resize(places.size())
		numbers.fill(0.0)
	_position.add_values(places, 1.0, xs, ys)
	if placement != null:
		placement._place_points(xs, ys, _first())
	if directions != null:
		var angles: PackedFloat64Array = directions
		angles.resize(places.size())
		angles.fill(0.0)
		_direction.add_values(places, 1.0, angles, angles)
		for i in angles.size():
			angles[i] = _place_direction(angles[i], placement)


## The distance along the path of its nearest point to (x, y), to give to [method point].
func nearest(x: float, y: float, placement: SwoopPlacement = null) -> float:
	const PARTS := 4
	var target := PackedFloat64Array([0.0, x, y])
	var breaks := _position.breaks
	var least := INF
	var distance := 0.0
	if placement != null:
		placement._unplace_point(target, _first())
		x = target[SwoopCurve.X]
		y = target[SwoopCurve.Y]
	for piece in breaks.size() - 1:
		var span := breaks[piece + 1] - breaks[piece]
		for part in PARTS:
			# A piece gets no further from its middle than half its length.
			if not _position.measure_gap(piece, span / 2.0, x, y) - span / 2.0 < least:
				break
			var u := _position.find_closest(piece, span * part / PARTS, span * (part + 1) / PARTS, x, y)
			var gap := _position.measure_gap(piece, u, x, y)
			if gap < least:
				least = gap
				distance = breaks[piece] + u
	return distance


func _bring_into_lap(distance: float) -> float:
	return fmod(distance, length) + length if closed and distance < 0.0 and length > 0.0 else distance


static func _place_direction(degrees: float, placement: SwoopPlacement) -> float:
	if placement != null:
		degrees = (180.0 - degrees if placement.mirror else degrees) + placement.rotation
	return SwoopCurve.wrap_angle(degrees)


func _first() -> PackedFloat64Array:
	var values := PackedFloat64Array([0.0, 0.0, 0.0])
	_position.accumulate(0.0, values, PackedFloat64Array())
	return values.slice(SwoopCurve.X)


func _read(record: Dictionary, checker: SwoopChecker) -> void:
	name = checker.name_of(record)
	data = checker.data_of(record)
	closed = checker.flag(record.get("closed"), "closed")
	for entry: Variant in checker.list(record.get("nodes"), "nodes"):
		var node := checker.record(entry, "nodes")
		nodes.append({"distance": checker.number(node.get("distance"), "distance", 0.0), "data": checker.data_of(node)})
	var coordinates := []
	for entry: Variant in checker.list(record.get("segments"), "segments"):
		var segment: Array = entry if entry is Array else []
		if segment.size() != 4 and segment.size() != 8:
			checker.refuse("segments")
		segments.append(segment)
		coordinates.append_array(segment)
	checker.numbers(coordinates, "segments")
	_position = SwoopCurve.new(record.get("position"), checker)
	_direction = SwoopCurve.new(record.get("direction"), checker)
	if _position.channel != SwoopCurve.POSITION or _direction.channel != SwoopCurve.FACING:
		checker.refuse("channel")
	length = _position.end
