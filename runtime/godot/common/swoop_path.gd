# A path to follow at the game's own speed.
# SPDX-License-Identifier: MIT
class_name SwoopPath

const _Cubics = preload("swoop_curve.gd")
const _Placement = preload("swoop_placement.gd")
const _Reader = preload("swoop_reader.gd")

var name: String = ""
var data = null
var closed: bool = false
var length: float = 0.0
var nodes: Array = []  # of { distance, data }
var segments: Array = []  # of arrays: the x and y of a line's two points, or of a cubic Bézier's four

var _position: _Cubics = _Cubics.new()
var _direction: _Cubics = _Cubics.new()


class SwoopPathPoint:
	var x: float = 0.0
	var y: float = 0.0
	var direction: float = 0.0  # in degrees, in (-180, 180]


# The point and direction at a distance along the path as drawn. A closed path wraps both ways; an
# open one stops at its ends.
func point(distance: float, placement: _Placement = null) -> SwoopPathPoint:
	var values: Array = _Cubics.new_values()
	if closed and distance < 0.0 and length > 0.0:
		distance = fmod(distance, length) + length
	_position.accumulate(distance, values, [])
	_direction.accumulate(distance, values, [])
	var facing: float = values[_Cubics.FACING]
	if placement != null:
		placement._place_point(values, _first())
		facing = (180.0 - facing if placement.mirror else facing) + placement.rotation
	var found: SwoopPathPoint = SwoopPathPoint.new()
	found.x = values[_Cubics.X]
	found.y = values[_Cubics.Y]
	found.direction = _Cubics.wrap_angle(facing)
	return found


# The distance along the path of its nearest point to (x, y), to give to point().
func nearest(x: float, y: float, placement: _Placement = null) -> float:
	var target: Array = [0.0, x, y]
	var least: float = INF
	var distance: float = 0.0
	if placement != null:
		placement._unplace_point(target, _first())
	for piece in range(_position.breaks.size() - 1):
		var span: float = _position.breaks[piece + 1] - _position.breaks[piece]
		for part in range(4):
			# A piece gets no further from its middle than half its length.
			if not _gap(8 * piece, span / 2.0, target) - span / 2.0 < least:
				break
			var u: float = _find_closest(8 * piece, span * part / 4.0, span * (part + 1) / 4.0, target)
			var gap: float = _gap(8 * piece, u, target)
			if gap < least:
				least = gap
				distance = _position.breaks[piece] + u
	return distance


func _first() -> Array:
	var values: Array = [0.0, 0.0, 0.0]
	_position.accumulate(0.0, values, [])
	return [values[_Cubics.X], values[_Cubics.Y]]


func _gap(i: int, u: float, target: Array) -> float:
	var dx: float = _position.value_at(i, u) - target[_Cubics.X]
	var dy: float = _position.value_at(i + 4, u) - target[_Cubics.Y]
	return sqrt(dx * dx + dy * dy)


# Where the gap stops closing, on a stretch so short that it does so only once.
func _find_closest(i: int, low: float, high: float, target: Array) -> float:
	for _step in range(40):
		var u: float = (low + high) / 2.0
		var dx: float = _position.value_at(i, u) - target[_Cubics.X]
		var dy: float = _position.value_at(i + 4, u) - target[_Cubics.Y]
		if dx * _position.slope_at(i, u) + dy * _position.slope_at(i + 4, u) < 0.0:
			low = u
		else:
			high = u
	return low


func _read(json: Dictionary, reader: _Reader) -> void:
	name = reader.name_of(json)
	data = json.get("data")
	closed = reader.flag(json.get("closed"), "closed")
	for entry in reader.list(json.get("nodes"), "nodes"):
		var node: Dictionary = reader.record(entry, "nodes")
		nodes.append({"distance": reader.number(node.get("distance"), "distance", 0.0), "data": node.get("data")})
	for entry in reader.list(json.get("segments"), "segments"):
		segments.append(reader.numbers(entry, "segments", 4, 8))
		reader.check(segments.back().size() % 4 == 0, "segments")
	_position.read(json.get("position"), reader)
	_direction.read(json.get("direction"), reader)
	reader.check(_position.channel == _Cubics.POSITION and _direction.channel == _Cubics.FACING, "channel")
	length = _position.end
