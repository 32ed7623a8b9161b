# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Says which other actor a copy reads, and for a parent or an aim, how.

const SwoopFields := preload("fields.gd")
const SwoopLink := preload("link.gd")

var actor := 0
var delay := 0.0
## What a child inherits.
var rotation := false
var scale := false
var opacity := false
var zoom := false
## How far an aim may turn.
var limited := false
var low := 0.0
var high := 0.0

# How many copies of each end belong to one copy of the nearest actor that is above both.
var _own_share := 1
var _other_share := 0


## Null if the field names no actor. Levels fall along every link that a pose depends on, which rules out circles.
static func read(holder: Dictionary, field: String, fields: SwoopFields, binds_level := true) -> SwoopLink:
	if not holder.has(field):
		return null
	var record := fields.inner(holder, field)
	var link := SwoopLink.new()
	link._read_settings(record, fields)
	if not record.has("actor"):
		return null
	link.actor = fields.whole(record, "actor", 0, fields.levels.size() - 1)
	link._read_shares(fields.whole(record, "shared"), fields)
	if binds_level and fields.levels[link.actor] >= fields.levels[fields.owner]:
		fields.checker.refuse("level")
	return link


## The other actor's copy that this one reads.
func find_copy(copy: int) -> int:
	@warning_ignore("integer_division")
	return copy / _own_share * _other_share


func _read_settings(record: Dictionary, fields: SwoopFields) -> void:
	delay = fields.length(record, "delay")
	rotation = fields.flag(record, "rotation")
	scale = fields.flag(record, "scale")
	opacity = fields.flag(record, "opacity")
	zoom = fields.flag(record, "zoom")
	limited = fields.flag(record, "limited")
	low = fields.number(record, "low")
	high = fields.number(record, "high", low)
	fields.longest_delay = maxf(fields.longest_delay, delay)


@warning_ignore_start("integer_division")
func _read_shares(shared: int, fields: SwoopFields) -> void:
	var own := fields.copy_counts[fields.owner]
	var other := fields.copy_counts[actor]
	if shared <= 1:
		return
	if own % shared != 0 or other % shared != 0:
		fields.checker.refuse("shared")
		return
	_own_share = own / shared
	_other_share = other / shared
