# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the particles that touched a circle during a player's last step.

const SwoopFlight := preload("flight.gd")
const SwoopPoint := preload("../posing/point.gd")
const SwoopShower := preload("shower.gd")
const SwoopSpread := preload("spread.gd")
const SwoopState := preload("../posing/state.gd")

## A particle's way is followed in straight lines, this many to a second, and at most so many in all.
const SWEEPS_PER_SECOND := 60.0
const MAX_SWEEPS := 600.0

var _player: SwoopPlayer
var _shower: SwoopShower
var _spread: SwoopSpread
var _circle: SwoopPoint
var _radius: float


## The circle's velocity is how far it came during the step.
func _init(player: SwoopPlayer, shower: SwoopShower, circle: SwoopPoint, radius: float) -> void:
	_player = player
	_shower = shower
	_spread = SwoopSpread.new(shower.reader, player.placement)
	_circle = circle
	_radius = radius


func add_to(batch: SwoopParticleBatch) -> void:
	for flight in _shower.flights:
		if flight.model.hit_radius == 0.0:
			continue
		var to := minf(_shower.to, flight.born + flight.life)
		for i in _find_touched(flight, maxf(_shower.from, flight.born), to):
			var particle := flight.take_part(i, 1)
			_spread.fly(particle, to)
			batch._add(particle, _spread)


func _find_touched(flight: SwoopFlight, from: float, to: float) -> Dictionary[int, bool]:
	var touched: Dictionary[int, bool] = {}
	var sweeps := int(clampf(ceilf((to - from) * SWEEPS_PER_SECOND - 1e-6), 1.0, MAX_SWEEPS))
	if not _shower.spend(((sweeps - 1) * (flight.count + 7)) >> 3):
		return touched
	_fly_past_circle(flight, from)
	for sweep in range(1, sweeps + 1):
		var xs := _spread.xs.duplicate()
		var ys := _spread.ys.duplicate()
		_fly_past_circle(flight, from + (to - from) * sweep / sweeps)
		var reach := _radius + flight.model.hit_radius * maxf(absf(_spread.scale_x), absf(_spread.scale_y))
		for i in flight.count if _spread.visible else 0:
			if _measure_least_square(xs[i], ys[i], _spread.xs[i] - xs[i], _spread.ys[i] - ys[i]) <= reach * reach:
				touched[i] = true
	touched.sort()
	return touched


# Puts a flight where the circle's middle sees it.
func _fly_past_circle(flight: SwoopFlight, time: float) -> void:
	var left := SwoopState.clamp_share((_player.time - time) / (_player.time - _player._step_from))
	var right := _circle.vx * left - _circle.x
	var down := _circle.vy * left - _circle.y
	_spread.fly(flight, time)
	for i in flight.count:
		_spread.xs[i] += right
		_spread.ys[i] += down


# From the origin to a line, which begins at (x, y).
static func _measure_least_square(x: float, y: float, across: float, down: float) -> float:
	var share := SwoopState.clamp_share(-(x * across + y * down) / (across * across + down * down))
	return (x + across * share) ** 2.0 + (y + down * share) ** 2.0
