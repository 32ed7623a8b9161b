# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Where the particles of a flight are on the stage at one time.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopFlight := preload("flight.gd")
const SwoopFrame := preload("../posing/frame.gd")
const SwoopPlaying := preload("../posing/playing.gd")
const SwoopReader := preload("../posing/reader.gd")
const SwoopState := preload("../posing/state.gd")

var xs := PackedFloat64Array()
var ys := PackedFloat64Array()
## Not wrapped.
var rotations := PackedFloat64Array()
## What they have in common.
var z: float
var scale_x: float
var scale_y: float
var opacity: float
var visible: bool
## Their template's, with the tint and the frame.
var state: SwoopState

var _reader: SwoopReader
var _placement: SwoopPlacement
var _sampled: SwoopFigure
var _sampled_at: float
# By template and time, which most flights share.
var _spaces: Dictionary[Array, SwoopFrame] = {}


## [param placement] may be null.
func _init(reader: SwoopReader, placement: SwoopPlacement) -> void:
	_reader = reader
	_placement = placement


func fly(flight: SwoopFlight, time: float) -> void:
	var age := maxf(time - flight.born, 0.0)
	_sample(flight.model, age * flight.rate)
	_fan_out(flight, age)
	z = flight.z + state.value[SwoopCurve.Z]
	scale_x = state.value[SwoopCurve.SCALE_X] * flight.size
	scale_y = state.value[SwoopCurve.SCALE_Y] * flight.size * flight.hand
	opacity = SwoopState.clamp_share(state.value[SwoopCurve.OPACITY])
	visible = true
	var space := _find_space(flight.model, time)
	if space != null:
		_carry(space)
	if _placement != null:
		z *= _placement._factor()
		_carry(SwoopFrame.of_placement(_placement, flight.root.own.first))


func _find_space(model: SwoopFigure, time: float) -> SwoopFrame:
	if model.own.parent == null:
		return null
	var key := [model.index, time]
	if not _spaces.has(key):
		_spaces[key] = _reader.find_particle_space(model, time)
	return _spaces[key]


func _sample(model: SwoopFigure, own_time: float) -> void:
	if model != _sampled or own_time != _sampled_at:
		_sampled = model
		_sampled_at = own_time
		state = SwoopPlaying.new(model, 0, model.own.copies.starts[0] + own_time).sample(true)


func _fan_out(flight: SwoopFlight, age: float) -> void:
	var emitter := flight.emitter
	var along := state.value[SwoopCurve.X] - flight.model.own.first[0] + emitter.radius
	var aside := (state.value[SwoopCurve.Y] - flight.model.own.first[1]) * flight.hand
	var middle_x := flight.x + emitter.gravity[0] * age * age / 2.0
	var middle_y := flight.y + emitter.gravity[1] * age * age / 2.0
	var turn := flight.hand * (state.value[SwoopCurve.FACING] + state.value[SwoopCurve.ROTATION])
	var first := flight.direction
	var step := flight.hand * emitter.step
	xs.resize(flight.count)
	ys.resize(flight.count)
	rotations.resize(flight.count)
	for i in flight.count:
		var direction := first + step * i
		var cosine := cos(deg_to_rad(direction))
		var sine := sin(deg_to_rad(direction))
		xs[i] = middle_x + along * cosine - aside * sine
		ys[i] = middle_y + along * sine + aside * cosine
		rotations[i] = direction + turn


func _carry(frame: SwoopFrame) -> void:
	const MOST := SwoopState.MAX_VALUE
	var hand := -1.0 if frame.is_reflected() else 1.0
	for i in xs.size():
		var across := xs[i] * frame.scale_x
		var down := ys[i] * frame.scale_y
		xs[i] = clampf(frame.at.x + across * frame.cosine - down * frame.sine, -MOST, MOST)
		ys[i] = clampf(frame.at.y + across * frame.sine + down * frame.cosine, -MOST, MOST)
		rotations[i] = frame.angle + hand * rotations[i]
	z += frame.z
	scale_x = SwoopState.make_sane(scale_x * frame.scale_x)
	scale_y = SwoopState.make_sane(scale_y * frame.scale_y)
	opacity *= frame.opacity
	visible = visible and frame.visible
