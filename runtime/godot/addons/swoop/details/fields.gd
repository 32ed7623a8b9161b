# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Reads the fields of a detail's records, any of which may be left out if it is zero, false or empty.

const SwoopChecker := preload("../reading/checker.gd")

var checker: SwoopChecker
var paths: Array[SwoopPath]
## By actor.
var copy_counts := PackedInt32Array()
var levels := PackedInt32Array()
## The index of the actor whose detail is being read.
var owner := 0
## The greatest of any parent or aim so far.
var longest_delay := 0.0


func number(record: Dictionary, field: String, low := -SwoopChecker.MAX_VALUE, high := SwoopChecker.MAX_VALUE) -> float:
	return checker.number(record.get(field, 0.0), field, low, high)


func length(record: Dictionary, field: String) -> float:
	return number(record, field, 0.0)


func whole(record: Dictionary, field: String, low := 0, high := 0xffffffff) -> int:
	var value := checker.index(record.get(field, 0), field, high + 1)
	if value < low:
		checker.refuse(field)
	return maxi(value, low)


func flag(record: Dictionary, field: String) -> bool:
	return checker.flag(record.get(field, false), field)


func point(record: Dictionary, field: String) -> PackedFloat64Array:
	var pair := checker.list(record.get(field, [0.0, 0.0]), field, 2, 2)
	if pair.is_empty():
		return PackedFloat64Array([0.0, 0.0])
	return PackedFloat64Array([checker.number(pair[0], field), checker.number(pair[1], field)])


func inner(record: Dictionary, field: String) -> Dictionary:
	return checker.record(record.get(field, {}), field)


func records(record: Dictionary, field: String, most := SwoopChecker.MAX_INT) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for entry: Variant in checker.list(record.get(field, []), field, 0, most):
		found.append(checker.record(entry, field))
	return found
