# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Where an actor's clock stands still, or skips.

const SwoopFields := preload("fields.gd")

const SLACK := preload("../sampling/curve.gd").SLACK

## In scene time.
var times := PackedFloat64Array()
## A negative one skips.
var durations := PackedFloat64Array()


func read(record: Dictionary, fields: SwoopFields) -> void:
	var free_from := -INF
	for hold in fields.records(record, "holds"):
		times.append(fields.number(hold, "time"))
		durations.append(fields.number(hold, "duration"))
		if times[-1] + SLACK < free_from:
			fields.checker.refuse("holds")
		free_from = times[-1] + maxf(durations[-1], 0.0)


func to_clock(time: float) -> float:
	var lost := 0.0
	for i in times.size():
		if time + SLACK < times[i]:
			break
		if time + SLACK < times[i] + durations[i]:
			return times[i] - lost
		lost += durations[i]
	return time - lost


func is_running(time: float) -> bool:
	var last := times.bsearch(time + SLACK, false) - 1
	return last < 0 or time + SLACK >= times[last] + durations[last]


## When the clock first reaches or passes [param clock].
func to_scene_time(clock: float) -> float:
	var lost := 0.0
	var earliest := -INF
	for i in times.size():
		if not clock - SLACK > times[i] - lost:
			break
		lost += durations[i]
		earliest = times[i]
	return maxf(clock + lost, earliest)
