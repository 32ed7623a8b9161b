# Checks the values of a parsed motion. Each function returns what it was given, or else notes the
# field and returns something harmless, so that reading needs to look at `problem` only seldom.
# SPDX-License-Identifier: MIT

# This keeps every sum and product of curves finite.
const MAX_VALUE: float = 1e15
const MAX_INT: int = 2147483647

const _Json = preload("swoop_json.gd")

var problem: String = ""  # the first field that was wrong


func check(ok: bool, field: String) -> void:
	if not ok and problem == "":
		problem = field


func number(value, field: String, low: float = -MAX_VALUE, high: float = MAX_VALUE) -> float:
	if value is String:
		value = _Json.unwrap_number(value)
	if value is float and value >= low and value <= high:
		return value
	check(false, field)
	return low


func index(value, field: String, count: int) -> int:
	var whole: float = number(value, field, 0.0, count - 1.0)
	check(whole == floor(whole), field)
	return int(whole)


func flag(value, field: String) -> bool:
	check(value is bool, field)
	return value is bool and value


func record(value, field: String) -> Dictionary:
	check(value is Dictionary, field)
	return value if value is Dictionary else {}


func name_of(value) -> String:
	var text = record(value, "name").get("name")
	check(text is String, "name")
	return text if text is String else ""


func list(value, field: String, least: int = 0, most: int = MAX_INT) -> Array:
	var ok: bool = value is Array and value.size() >= least and value.size() <= most
	check(ok, field)
	return value if ok and problem == "" else []


func numbers(value, field: String, least: int, most: int, limit: float = MAX_VALUE) -> Array:
	var found: Array = []
	for entry in list(value, field, least, most):
		found.append(number(entry, field, -limit, limit))
	return found
