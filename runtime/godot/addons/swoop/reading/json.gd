# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Parses a JSON motion with Godot's parser, then takes from the text the two things which that changes: data, and the
## last digit of a time, which decides the order of events that fall together.

const SwoopData := preload("data.gd")

const VALUE := r'(%s|[\[{](?:[^\[\]{}"]++|(?2))*+[\]}]|[\w.+-]++)' % SwoopData.STRING
const MEMBERS := {
	"data": true, "intro": true, "cycle": true, "events": true, "copies": true, "time": true, "duration": true, "lap": true,
}
## Deeper than any of a motion's own records.
const MAX_DEPTH := 8
## The length of the shortest number that Godot may misread.
const LONG := 17
## Multiplying by this parts a double into two halves whose products are exact.
const SPLITTER := 134217729.0

# The name of each of those members, and but for the copies its value. With one plain character to begin with, the
# search passes quickly over the curves; and the look at two letters, over the other members.
static var _members := RegEx.create_from_string(
	r'"(?=[cdeitl][aiynvou])(?|(data|intro|cycle|events|time|duration|lap)"\s*:\s*%s|(copies)"\s*:)' % VALUE
)
# Taking the rest of the copy saves the search from stopping at each of its members.
static var _starts := RegEx.create_from_string(r'"start"\s*:\s*([^,}\s]*+)[^}]*+')
static var _long_event := RegEx.create_from_string(r"\[[^,]{%d}" % LONG)

var _text: String
var _found: Array[RegExMatch]
var _next := 0
var _has_details := false


## Returns null for text that is not JSON. Data comes as its text.
func parse(text: String) -> Variant:
	var parser := JSON.new()
	_text = text.trim_prefix("\ufeff")
	if parser.parse(_text) != OK:
		return null
	if parser.data is Dictionary:
		var motion: Dictionary = parser.data
		_has_details = motion.has("details")
		_found = _members.search_all(_text)
		_mend(motion, 0)
	return parser.data


## The double nearest to a number's text, of which Godot has made [param guess].
static func _read_exactly(text: String, guess: float) -> float:
	var decimals := text.length() - text.find(".") - 1
	var power := 10.0 ** decimals
	var product := guess * power
	if decimals > 22 or absf(product) > 1e18 or not text.contains(".") or text.containsn("e"):
		return guess
	var digits := text.replace(".", "").to_int()
	var high := float(digits)
	# What the guess leaves over, which Dekker's exact product (1971) gives.
	var a := guess * SPLITTER - (guess * SPLITTER - guess)
	var b := power * SPLITTER - (power * SPLITTER - power)
	var lost := a * b - product + a * (power - b) + (guess - a) * b + (guess - a) * (power - b)
	return guess + (high - product + float(digits - int(high)) - lost) / power


# A dictionary keeps its members in the order of the text, so this meets them in the order that they were found.
func _mend(record: Dictionary, depth: int) -> void:
	for key: String in record:
		var value: Variant = record[key]
		if MEMBERS.has(key):
			_mend_member(record, key)
		elif depth == MAX_DEPTH or key == "curves":
			continue
		elif value is Dictionary:
			var inner: Dictionary = value
			_mend(inner, depth + 1)
		elif value is Array and value and value[0] is Dictionary:
			for entry: Variant in value:
				var inner: Dictionary = entry if entry is Dictionary else {}
				_mend(inner, depth + 1)


func _mend_member(record: Dictionary, key: String) -> void:
	while _next < _found.size() and _found[_next].get_string(1) != key:
		_next += 1
	if _next == _found.size():
		record[key] = ""  # which is right for none of them
		return
	var found := _found[_next]
	var value: Variant = record[key]
	_next += 1
	if key == "data":
		record[key] = found.get_string(2)
	elif value is float:
		var guess: float = value
		record[key] = _read_exactly(found.get_string(2), guess)
	elif value is Array and (_has_details or record.get("events")):
		var entries: Array = value
		if key == "events" and _long_event.search(found.get_string(2)) != null:
			_mend_events(entries, found.get_string(2).remove_chars("[ \t\r\n").split(","))
		elif key == "copies":
			var end := _found[_next].get_start() if _next < _found.size() else -1
			_mend_starts(entries, _starts.search_all(_text, found.get_end(), end))


static func _mend_events(events: Array, parts: PackedStringArray) -> void:
	for i in events.size() if parts.size() == 2 * events.size() else 0:
		var event: Variant = events[i]
		if parts[2 * i].length() >= LONG and event is Array and event and event[0] is float:
			var guess: float = event[0]
			event[0] = _read_exactly(parts[2 * i], guess)


static func _mend_starts(copies: Array, starts: Array[RegExMatch]) -> void:
	for i in copies.size() if starts.size() >= copies.size() else 0:
		var text := starts[i].get_string(1)
		var copy: Variant = copies[i]
		if text.length() >= LONG and copy is Dictionary and "start" in copy and copy["start"] is float:
			var guess: float = copy["start"]
			copy["start"] = _read_exactly(text, guess)
