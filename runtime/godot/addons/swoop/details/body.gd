# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What a copy plays, which is its actor's own curves or those of a move, and the rules that go with them.

const SwoopClips := preload("../sampling/clips.gd")
const SwoopCopyTable := preload("../sampling/copy_table.gd")
const SwoopCurve := preload("../sampling/curve.gd")
const SwoopEmitter := preload("emitter.gd")
const SwoopFields := preload("fields.gd")
const SwoopFirings := preload("../sampling/firings.gd")
const SwoopLink := preload("link.gd")
const SwoopShift := preload("shift.gd")

var name: String
var intro: float
var cycle: float
var length: float
var repeats: bool
var appears: bool
var vanishes: bool
var first: PackedFloat64Array
var copies: SwoopCopyTable
var clips: SwoopClips
## The first is its own list of events.
var timers: Array[SwoopFirings]

var parent: SwoopLink
var aim: SwoopLink
var curves: Dictionary[String, SwoopCurve] = {}
var shifts: Array[SwoopShift] = []
## By copy, for those that are given one.
var slots: Dictionary[int, PackedFloat64Array] = {}
## By cue.
var emitters: Dictionary[int, SwoopEmitter] = {}

## The index of the move that follows it, or -1.
var next := -1
var blend := 0.0
var lap := 0.0
var drift := PackedFloat64Array([0.0, 0.0])
var from_here := false
var keeps_facing := false


## It keeps nothing that refers to the actor, so that an actor may hold it.
func _init(actor: SwoopActor) -> void:
	name = actor.name
	intro = actor.intro
	cycle = actor.cycle
	length = actor.duration
	repeats = actor.repeats
	appears = actor._appears
	vanishes = actor._vanishes
	first = actor._first
	copies = actor._copy_table
	clips = actor._clips
	timers = [actor._firings]


func has_successor() -> bool:
	return next >= 0 and not repeats


func has_tint() -> bool:
	return curves.has("tint_r") or curves.has("tint_g") or curves.has("tint_b")


func read_rules(record: Dictionary, fields: SwoopFields) -> void:
	parent = SwoopLink.read(record, "parent", fields)
	aim = SwoopLink.read(record, "aim", fields)
	_read_curves(record, fields)
	for entry in fields.records(record, "timers"):
		var timer := SwoopFirings.new()
		var whole := entry.merged({"events": [], "once_count": 0})
		timer.cues = timers[0].cues
		timer.read_times(whole, fields.length(entry, "intro"), fields.length(entry, "cycle"), fields.checker)
		timers.append(timer)
	_read_shifts(record, fields)
	var least_cue := 0
	for entry in fields.records(record, "emitters"):
		var cue := fields.whole(entry, "cue", least_cue, timers[0].cues.size() - 1)
		emitters[cue] = SwoopEmitter.new(entry, fields)
		least_cue = cue + 1


func read_move(record: Dictionary, move_count: int, fields: SwoopFields) -> void:
	read_rules(record, fields)
	if record.has("next"):
		next = fields.whole(record, "next", 0, move_count - 1)
	blend = fields.length(record, "blend")
	lap = fields.length(record, "lap")
	drift = fields.point(record, "drift")
	from_here = fields.flag(record, "from_here")
	keeps_facing = fields.flag(record, "keeps_facing")
	if lap > 0.0 and lap < SwoopFirings.MIN_CYCLE:
		fields.checker.refuse("lap")
	if copies.count != fields.copy_counts[fields.owner]:
		fields.checker.refuse("copies")


func _read_curves(record: Dictionary, fields: SwoopFields) -> void:
	for entry in fields.records(record, "curves", SwoopCopyTable.MAX_CURVES):
		var curve := SwoopCurve.new(entry.get("curve"), fields.checker)
		curves.get_or_add(fields.checker.name_of(entry), curve)
		if curve.channel != SwoopCurve.X:
			fields.checker.refuse("channel")


func _read_shifts(record: Dictionary, fields: SwoopFields) -> void:
	for entry in fields.records(record, "shifts"):
		shifts.append(SwoopShift.new(entry, fields))
	if shifts.size() == 1:
		fields.checker.refuse("shifts")
	var entries := fields.records(record, "slots")
	if not entries.is_empty() and entries.size() != fields.copy_counts[fields.owner]:
		fields.checker.refuse("slots")
	for copy in entries.size():
		var point := fields.point(entries[copy], "point")
		if fields.flag(entries[copy], "given"):
			slots[copy] = point
