# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## One visit to a key, which may go to another actor, with one, or to a slot.

const SwoopFields := preload("fields.gd")
const SwoopLink := preload("link.gd")

var key: PackedFloat64Array
## Of the leg that arrives there.
var length: float
## When a lock reads its target, in seconds from the body's start.
var read: float
var to: SwoopLink
var with: SwoopLink
var lock: bool
var slot: bool


func _init(record: Dictionary, fields: SwoopFields) -> void:
	key = fields.point(record, "key")
	length = fields.length(record, "length")
	read = fields.number(record, "read")
	to = SwoopLink.read(record, "to", fields)
	with = SwoopLink.read(record, "with", fields)
	lock = fields.flag(record, "lock")
	slot = fields.flag(record, "slot")
