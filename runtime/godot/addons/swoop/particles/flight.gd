# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Neighbours in a volley, which share a sample of their template. It is in the space of the template's parent.

const SwoopEmitter := preload("../details/emitter.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopFlight := preload("flight.gd")
const SwoopFrame := preload("../posing/frame.gd")
const SwoopPoint := preload("../posing/point.gd")

## The copy that fired it, or that fired the particle that it came from.
var root: SwoopFigure
var copy: int
var emitter: SwoopEmitter
var model: SwoopFigure
## Of the first.
var id: int
var count: int
var born: float
var life: float
var rate := 1.0
var size := 1.0
## Where it left from. The direction is the first's.
var x: float
var y: float
var z: float
var direction: float
## -1 if the pattern is reflected, or else 1.
var hand: float


## Puts its muzzle on a sprite that is posed like this.
func leave_from(at: SwoopPoint, height: float, rotation: float, scale_x: float, scale_y: float) -> void:
	x = at.x
	y = at.y
	z = height
	direction = rotation + (180.0 if scale_x < 0.0 else 0.0)
	hand = -1.0 if scale_x * scale_y < 0.0 else 1.0


func aim_at(target: SwoopPoint) -> void:
	var sight := SwoopPoint.new(target.x - x, target.y - y)
	if sight.has_direction():
		direction = sight.direction()


## Takes its muzzle from the stage into a space.
func take_back(space: SwoopFrame) -> void:
	var point := space.take_back_point(SwoopPoint.new(x, y))
	x = point.x
	y = point.y
	z -= space.z
	direction = space.take_back_vector(SwoopPoint.new(cos(deg_to_rad(direction)), sin(deg_to_rad(direction)))).direction()
	if space.is_reflected():
		hand = -hand


func add_jitter(rolls: PackedFloat64Array) -> void:
	var distance := emitter.jitter_position * sqrt((rolls[3] + 1.0) / 2.0)
	direction += hand * emitter.jitter_angle * rolls[0]
	rate *= 1.0 + emitter.jitter_speed * rolls[1]
	size = 1.0 + emitter.jitter_scale * rolls[2]
	x += distance * cos(PI * rolls[4])
	y += distance * sin(PI * rolls[4])


## Some of its particles, from number [param first].
func take_part(first: int, part_count: int) -> SwoopFlight:
	var part := SwoopFlight.new()
	part.root = root
	part.copy = copy
	part.emitter = emitter
	part.model = model
	part.id = id + first
	part.count = part_count
	part.born = born
	part.life = life
	part.rate = rate
	part.size = size
	part.x = x
	part.y = y
	part.z = z
	part.direction = direction + hand * emitter.step * first
	part.hand = hand
	return part
