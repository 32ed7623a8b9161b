# A motion exported from Swoop as JSON. Units are pixels, seconds and degrees, with Godot's axes.
# SPDX-License-Identifier: MIT
class_name SwoopMotion

# The underscores keep these apart from a game's own global classes, which Godot would prefer.
const _Actor = preload("swoop_actor.gd")
const _Cubics = preload("swoop_curve.gd")
const _Host = preload("swoop_host.gd")
const _Json = preload("swoop_json.gd")
const _Reader = preload("swoop_reader.gd")
const _Route = preload("swoop_path.gd")

const MOTION_VERSION: int = 1
const MAX_STEP_EVENTS: int = 100000
const POLL_MILLISECONDS: int = 250

var width: float = 0.0
var height: float = 0.0
var fps: float = 0.0
var duration: float = 0.0  # of the whole scene
var actors: Array = []  # of SwoopActor
var paths: Array = []  # of SwoopPath
# Of the last load or list: "", "unreadable", "not-a-motion", "too-new", "damaged" or "too-many-events".
var error: String = ""
var error_message: String = ""
var revision: int = 0  # how many loads have succeeded

var _file: String = ""
var _digest: String = ""
var _next_poll: int = 0


# Loads or replaces the motion. Players keep their time, and actors and paths whose names remain are
# updated in place. A bad file sets `error`, changes nothing else and returns false.
func load_text(text: String) -> bool:
	var json = _Json.parse(text)
	if json == null and '"swoop_motion"' in text:
		return _fail("damaged", "This motion is damaged or cut short (syntax)")
	if not (json is Dictionary and json.get("swoop_motion") is float):
		return _fail("not-a-motion", "This is not a Swoop motion in the JSON format")
	if json.swoop_motion > MOTION_VERSION:
		return _fail("too-new", "This motion needs a newer Swoop runtime")
	var reader: _Reader = _Reader.new()
	var fresh: Dictionary = {"paths": [], "actors": []}
	reader.check(json.swoop_motion == 1.0, "swoop_motion")
	for field in ["width", "height", "fps", "duration"]:
		fresh[field] = reader.number(reader.record(json.get("stage"), "stage").get(field), field, 0.0)
	reader.check(fresh.fps > 0.0, "fps")
	for entry in reader.list(json.get("paths"), "paths"):
		fresh.paths.append(_Route.new())
		fresh.paths.back()._read(reader.record(entry, "paths"), reader)
	for entry in reader.list(json.get("actors"), "actors"):
		fresh.actors.append(_Actor.new())
		fresh.actors.back()._read(reader.record(entry, "actors"), fresh.paths, reader)
	if reader.problem != "":
		return _fail("damaged", "This motion is damaged or cut short (%s)" % reader.problem)
	var moved: Dictionary = _renew(paths, fresh.paths)
	for item in fresh.actors:
		item.path = moved.get(item.path)
	moved = _renew(actors, fresh.actors)
	for field in fresh:
		set(field, fresh[field])
	revision += 1
	error = ""
	error_message = ""
	return true


func load_file(file: String) -> bool:
	_file = file
	_digest = _Host.digest_file(file)
	if _digest == "":
		return _fail("unreadable", 'The file "%s" cannot be read' % file)
	return load_text(_Host.read_file(file))


# Call it on every frame. Returns true if the file has changed, and then `error` says whether it loaded.
func reload_if_changed() -> bool:
	if _file == "" or _Host.milliseconds() < _next_poll:
		return false
	_next_poll = _Host.milliseconds() + POLL_MILLISECONDS
	if _Host.digest_file(_file) == _digest:
		return false
	var _loaded: bool = load_file(_file)
	return true


# The actor of this name, or null.
func actor(name: String) -> _Actor:
	return _find(actors, name) as _Actor


func path(name: String) -> _Route:
	return _find(paths, name) as _Route


# The SwoopEvents of one actor or all, from one scene time through another, in order of time, actor
# and copy, or the reverse if `to` is before `from`. More than MAX_STEP_EVENTS is an `error`.
func list_events(from: float, to: float, only: _Actor = null) -> Array:
	var way: float = -1.0 if to < from else 1.0
	var runs: Array = _find_runs(from - way * _Cubics.SLACK, to + way * _Cubics.SLACK, way, only, -1)
	var too_many: bool = _count(runs) > MAX_STEP_EVENTS
	error = "too-many-events" if too_many else ""
	error_message = "There are too many events to list at once" if too_many else ""
	return _list(runs, way)


# How many such events there are, without listing them.
func count_events(from: float, to: float, only: _Actor = null) -> float:
	if to < from:
		return count_events(to, from, only)
	return _count(_find_runs(from - _Cubics.SLACK, to + _Cubics.SLACK, 1.0, only, -1))


# Each copy's events after `from` and through `to`, going one `way`: [actor, copy, first serial, end].
func _find_runs(from: float, to: float, way: float, only: _Actor, only_copy: int) -> Array:
	var runs: Array = []
	for item in actors if only == null else [only]:
		if item._event_times.size() == 0 or not (to - from) * way >= 0.0 or only_copy >= item.copies.size():
			continue
		for copy in range(item.copies.size()) if only_copy < 0 else [only_copy]:
			var first: int = item._count_before(copy, from if way > 0.0 else to, way > 0.0)
			var end: int = item._count_before(copy, to if way > 0.0 else from, way > 0.0)
			if end > first:
				runs.append([item, copy, first, end])
	return runs


func _count(runs: Array) -> float:
	var total: float = 0.0
	for run in runs:
		total += run[3] - run[2]
	return total


# Grouping by time keeps events that fall together in order, which Godot's sort would not.
func _list(runs: Array, way: float) -> Array:
	var groups: Dictionary = {}
	var found: Array = []
	for run in runs if _count(runs) <= MAX_STEP_EVENTS else []:
		for i in range(run[3] - run[2]):
			var event: Object = run[0]._event(run[1], run[2] + i)
			var key: float = event.time * way
			if not groups.has(key):
				groups[key] = []
			groups[key].append(event)
	var keys: Array = groups.keys()
	keys.sort()
	for key in keys:
		for i in range(groups[key].size()):
			found.append(groups[key][i if way > 0.0 else -1 - i])
	return found


func _find(items: Array, name: String) -> Object:
	for item in items:
		if item.name == name:
			return item
	return null


# Moves each fresh item into the old one of its name, so that a game's references see a reload.
# Returns where each went.
func _renew(old: Array, fresh: Array) -> Dictionary:
	var named: Dictionary = {}
	var moved: Dictionary = {}
	for item in old:
		named[item.name] = item
	for i in range(fresh.size()):
		var kept: Object = named.get(fresh[i].name, fresh[i])
		var _was_old: bool = named.erase(fresh[i].name)
		for property in kept.get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				kept.set(property.name, fresh[i].get(property.name))
		moved[fresh[i]] = kept
		fresh[i] = kept
	return moved


func _fail(code: String, message: String) -> bool:
	error = code
	error_message = message
	return false
