# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## The pattern of particles that a cue fires.

const SwoopFields := preload("fields.gd")
const SwoopLink := preload("link.gd")

const MAX_COUNT := 100000
const MAX_VOLLEYS := 100000
const MAX_SPEEDS := 64
const MIN_RATE := 0.001
const MAX_RATE := 1000.0
const MAX_SPEED_JITTER := 0.99

## An actor's index.
var template: int
var count: int
var volleys: int
var aim: SwoopLink
## In degrees: to a volley's first particle, from one particle to the next, and from one volley to the next.
var first_angle: float
var step: float
var spin: float
var interval: float
var radius: float
## 0 is the template's duration.
var life: float
## The seconds from a birth until the last particle that comes of it has died.
var span: float
var gravity: PackedFloat64Array
var rates := PackedFloat64Array()
var has_jitter: bool
var jitter_angle: float
var jitter_speed: float
var jitter_position: float
var jitter_scale: float
var jitter_seed: int


func _init(record: Dictionary, fields: SwoopFields) -> void:
	template = fields.whole(record, "template", 0, fields.levels.size() - 1)
	count = fields.whole(record, "count", 1, MAX_COUNT)
	volleys = fields.whole(record, "volleys", 1, MAX_VOLLEYS)
	aim = SwoopLink.read(record, "aim", fields, false)
	spin = fields.number(record, "spin")
	interval = fields.length(record, "interval")
	radius = fields.number(record, "radius")
	life = fields.length(record, "life")
	span = fields.length(record, "reach") - (volleys - 1) * interval
	gravity = fields.point(record, "gravity")
	for speed in fields.records(record, "speeds", MAX_SPEEDS):
		rates.append(fields.number(speed, "rate", MIN_RATE, MAX_RATE))
	if rates.is_empty():
		fields.checker.refuse("speeds")
	_plan_fan(fields.number(record, "angle"), fields.number(record, "arc"))
	_read_jitter(record, fields)


func _plan_fan(angle: float, arc: float) -> void:
	var is_fan := absf(arc) != 360.0 and count > 1
	first_angle = angle - arc / 2.0 if is_fan else angle
	step = arc / (count - int(is_fan))


func _read_jitter(record: Dictionary, fields: SwoopFields) -> void:
	jitter_angle = fields.number(record, "jitter_angle")
	jitter_speed = fields.number(record, "jitter_speed", -MAX_SPEED_JITTER, MAX_SPEED_JITTER)
	jitter_position = fields.number(record, "jitter_position")
	jitter_scale = fields.number(record, "jitter_scale")
	jitter_seed = fields.whole(record, "seed")
	has_jitter = jitter_angle != 0.0 or jitter_speed != 0.0 or jitter_position != 0.0 or jitter_scale != 0.0
