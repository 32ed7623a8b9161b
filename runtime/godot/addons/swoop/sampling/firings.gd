# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## When an actor's events fire. Each of a copy's firings has a serial, which counts from 0.

const SwoopChecker := preload("../reading/checker.gd")

## Together these keep the number of a copy's firings within 64 bits.
const MAX_LAPS := 1e10
const MIN_CYCLE := 1e-7

## The name and data of each event in the project.
var cues: Array[Dictionary] = []

var _times := PackedFloat64Array()
var _cue_indices := PackedInt32Array()
var _once := 0
var _repeated := 0
var _intro := 0.0
var _cycle := 0.0


func read(actor: Dictionary, intro: float, cycle: float, checker: SwoopChecker) -> void:
	for entry: Variant in checker.list(actor.get("cues"), "cues"):
		var cue := checker.record(entry, "cues")
		cues.append({"name": checker.name_of(cue), "data": checker.data_of(cue)})
	read_times(actor, intro, cycle, checker)


## From an actor's record or a timer's, once it has its [member cues].
func read_times(record: Dictionary, intro: float, cycle: float, checker: SwoopChecker) -> void:
	_intro = intro
	_cycle = cycle
	var listed_times := []
	var listed_cues := []
	for entry: Variant in checker.list(record.get("events"), "events"):
		var pair: Array = entry if entry is Array else []
		if pair.size() != 2:
			checker.refuse("events")
			return
		listed_times.append(pair[0])
		listed_cues.append(pair[1])
	_times = checker.numbers(listed_times, "events", 0.0)
	_cue_indices = checker.indices(listed_cues, "events", cues.size())
	if not SwoopChecker.is_rising(_times):
		checker.refuse("events")
	_once = checker.index(record.get("once_count"), "once_count", _times.size() + 1)
	_repeated = _times.size() - _once
	if _repeated > 0 and cycle < MIN_CYCLE:
		checker.refuse("cycle")


## For the markers, which fire as the events of an actor that starts at 0 and does not repeat.
func fire_once_at(times: PackedFloat64Array) -> void:
	_times = times
	_once = times.size()


func has(serial: int) -> bool:
	return serial >= 0 and (serial < _once or _repeated > 0)


func cue_of(serial: int) -> int:
	return _cue_indices[serial if serial < _once else _once + (serial - _once) % _repeated]


## Gives an event the cue, name and data of its serial.
func label(event: SwoopEvent) -> void:
	event.cue = cue_of(event.serial)
	event.name = cues[event.cue]["name"]
	event.data = cues[event.cue]["data"]


## The scene time, for a copy that begins at [param start].
func time_of(start: float, serial: int) -> float:
	if serial < _once:
		return start + _times[serial]
	@warning_ignore("integer_division")
	var lap := (serial - _once) / _repeated
	var time := _times[serial - lap * _repeated]
	# Rounding must not put the end of one lap after the beginning of the next.
	return start + (_intro + minf(lap * _cycle + (time - _intro), (lap + 1) * _cycle))


## How many of a copy's firings come before [param time], or with [param through], no later than it.
func count_before(start: float, time: float, through: bool) -> int:
	var laps := (time - start - _intro) / _cycle if _repeated > 0 else 0.0
	var lap := int(minf(laps, MAX_LAPS - 2.0)) if laps >= 1.0 else 0
	var low := _once + (lap - 1) * _repeated if lap > 1 else 0
	var high := _once + (lap + 2) * _repeated
	while low < high:
		var middle := (low + high) >> 1
		var at := time_of(start, middle)
		if at < time or (through and at == time):
			low = middle + 1
		else:
			high = middle
	return low
