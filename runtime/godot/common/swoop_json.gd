# Godot's JSON parser, with two things mended. It can be off in a number's last digit, which would
# swap events that fall together; and Godot 3's crashes on deep nesting.
# SPDX-License-Identifier: MIT

const Host = preload("swoop_host.gd")

const MAX_DEPTH: int = 500
# An actor's members that events are timed from. Their long numbers pass through Godot as strings.
const TIMES: Array = ['"intro"', '"cycle"', '"copies"', '"events"']
const TOKENS: String = '"(?:[^"\\\\]++|\\\\.)*+"?|[][{}]|(?<![\\d.])-?[\\d.]{16,23}+(?![\\d.eE])'


# Returns null for text that is not JSON.
static func parse(text: String):
	var tokens: RegEx = RegEx.new()
	var _compiled: int = tokens.compile(TOKENS)
	var parts: Array = []
	var copied: int = 0
	var depth: int = 0
	var member: String = ""
	for found in tokens.search_all(text):
		var token: String = found.get_string()
		if token == "[" or token == "{":
			depth += 1
		elif token == "]" or token == "}":
			depth -= 1
		elif token.begins_with('"'):
			member = token if depth <= 3 else member
		elif member in TIMES:
			parts.append(text.substr(copied, found.get_start() - copied) + '"#' + token + '"')
			copied = found.get_end()
		if depth > MAX_DEPTH:
			return null
	parts.append(text.substr(copied, text.length() - copied))
	return Host.parse_text(Host.join(parts))


# The double nearest to a number that parse() kept as a string, or NAN for any other string.
static func unwrap_number(text: String) -> float:
	if not text.begins_with("#") or not text.trim_prefix("#").is_valid_float():
		return NAN
	var digits: String = text.lstrip("#-").replace(".", "").pad_zeros(9)
	# The digits are high + low, each of which a double holds exactly, as it does the power of ten.
	var high: float = digits.substr(0, digits.length() - 8).to_float() * 1e8
	var low: float = digits.substr(digits.length() - 8, 8).to_float()
	var power: float = 1.0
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
