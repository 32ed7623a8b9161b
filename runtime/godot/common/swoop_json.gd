# Godot's JSON parser, with two things mended. It can be off in a number's last digit, which would
# swap events that fall together; and Godot 3's crashes on deep nesting.
# SPDX-License-Identifier: MIT

const _Host = preload("swoop_host.gd")

const MAX_DEPTH: int = 500
const PUNCTUATION: String = " \t\r\n:[]{}"
# An actor's members that events are timed from. Their long numbers pass through Godot as strings.
const TIMES: Array = ["intro", "cycle", "copies", "events"]


# Returns null for text that is not JSON.
static func parse(text: String):
	# With escaped quotes out of the way, every other part is a string.
	var parts: Array = Array(text.replace("\\\\", "\\u005c").replace('\\"', "\\u0022").split('"'))
	var depth: int = 0
	var member: String = ""
	for i in range(0, parts.size(), 2):
		if i > 0 and depth <= 3:
			member = parts[i - 1]
		for run in parts[i].replace("{", "[").replace("}", "]").split("]"):
			depth += run.length() - run.replace("[", "").length() - 1
			if depth > MAX_DEPTH:
				return null
		depth += 1
		if member in TIMES:
			parts[i] = _wrap_numbers(parts[i])
	return _Host.parse_text(_Host.join(parts, '"'))


static func _wrap_numbers(text: String) -> String:
	var entries: Array = Array(text.split(","))
	for i in range(entries.size()):
		var number: String = entries[i].lstrip(PUNCTUATION).rstrip(PUNCTUATION)
		if number.length() >= 16 and number.length() <= 23 and number.lstrip("-.0123456789") == "":
			entries[i] = entries[i].replace(number, '"#' + number + '"')
	return _Host.join(entries, ",")


# The double nearest to a number that parse() kept as a string, or NAN for any other string.
static func unwrap_number(text: String) -> float:
	if not text.begins_with("#") or not text.trim_prefix("#").is_valid_float():
		return NAN
	var digits: String = text.lstrip("#-").replace(".", "")
	# The digits are high + low, each of which a double holds exactly, as it does the power of ten.
	var high: float = 0.0
	var low: float = 0.0
	var power: float = 1.0
	for i in range(digits.length()):
		if i < digits.length() - 8:
			high = high * 10.0 + digits[i].to_int() * 1e8
		else:
			low = low * 10.0 + digits[i].to_int()
	for _digit in range(text.get_extension().length()):
		power *= 10.0
	# Divide, then divide what is left over, which Dekker's exact product (1971) gives.
	var guess: float = (high + low) / power
	var product: float = guess * power
	var a: float = _upper_half(guess)
	var b: float = _upper_half(power)
	var lost: float = a * b - product + a * (power - b) + (guess - a) * b + (guess - a) * (power - b)
	var size: float = guess + (high - product + low - lost) / power
	return -size if text.begins_with("#-") else size


static func _upper_half(value: float) -> float:
	var spread: float = value * 134217729.0
	return spread - (spread - value)
