# SPDX-License-Identifier: MIT
@tool
@icon("icons/motion.svg")
class_name SwoopMotion
extends PackedScene
## A motion exported from Swoop, in the binary or the JSON format.
##
## Units are pixels, seconds and degrees, with Godot's 2D axes. An imported [code].swoopm[/code] is also a scene of
## one [SwoopStage] that plays it, which is what lets you drag it into another scene.

## After each attempt to load. [member error] says how it went.
signal load_ended

const SwoopAgenda := preload("sampling/agenda.gd")
const SwoopBinary := preload("reading/binary_details.gd")
const SwoopCast := preload("details/cast.gd")
const SwoopChecker := preload("reading/checker.gd")
const SwoopCurve := preload("sampling/curve.gd")
const SwoopJson := preload("reading/json.gd")
const SwoopTimetable := preload("events/timetable.gd")
const SwoopWatchedFile := preload("reading/watched_file.gd")

const MOTION_VERSION := 2
## What a motion may need that this runtime has.
const KNOWN_NEEDS: Array[String] = [
	"holds", "moves", "timers", "parents", "shifts", "aims", "templates", "emitters", "curves/aim", "curves/tint",
]
const MAX_STEP_EVENTS := 100000

static var _shared := {}

var width := 0.0
var height := 0.0
var fps := 0.0
## Of the whole scene.
var duration := 0.0
var actors: Array[SwoopActor] = []
var paths: Array[SwoopPath] = []
## Each comes after the one that it is in.
var groups: Array[SwoopGroup] = []
## In order of time.
var markers: Array[SwoopMarker] = []
## Of the last load or list: "", "unreadable", "not-a-motion", "too-new", "damaged" or "too-many-events".
var error := ""
var error_message := ""
## How many loads have succeeded.
var revision := 0

# The binary file that it was loaded from, if any.
var _bytes := PackedByteArray()
var _file: SwoopWatchedFile
# A motion with no details makes this only if a player needs it.
var _cast: SwoopCast
# How many reloads have changed the actors or their moves, which what a player was told cannot survive.
var _recasts := 0

# What an import saves.
@warning_ignore("unused_private_class_variable")
@export_storage var _stored_bytes: PackedByteArray:
	get:
		return _bytes
	set(bytes):
		if not bytes.is_empty() and bytes != _bytes:
			load_bytes(bytes)


## The motion of a file, which is read once and shared by all who ask, as Swoop's nodes do.
static func shared(file: String) -> SwoopMotion:
	var resolved := SwoopWatchedFile.resolve(file)
	if not _shared.has(resolved):
		var motion := SwoopMotion.new()
		motion.load_file(resolved)
		_shared[resolved] = motion
	return _shared[resolved]


## Loads or replaces the motion. Players keep their time, and actors, paths and groups whose names remain are
## updated in place. A bad file sets [member error], changes nothing else and returns false.
func load_file(file: String) -> bool:
	_file = SwoopWatchedFile.new(SwoopWatchedFile.resolve(file))
	_file.read()
	# An exported game has only what was imported.
	if not _file.exists and _file.path.get_extension() == "swoopm" and ResourceLoader.exists(_file.path):
		var imported := load(_file.path) as SwoopMotion
		if imported != null:
			return load_bytes(imported._bytes)
	return _load_what_was_read()


## The same, from a file's bytes in either format.
func load_bytes(bytes: PackedByteArray) -> bool:
	if not SwoopBinary.is_binary(bytes):
		return load_text(bytes.get_string_from_utf8())
	var checker := SwoopChecker.new()
	return _load_record(SwoopBinary.new(bytes, checker).parse(MOTION_VERSION), checker, bytes)


## The same, from JSON.
func load_text(text: String) -> bool:
	var parsed: Variant = SwoopJson.new().parse(text)
	if parsed == null and text.contains('"swoop_motion"'):
		return _end_load("damaged", "This motion is damaged or cut short (syntax)")
	var record: Dictionary = parsed if parsed is Dictionary else {}
	if record.get("swoop_motion") is not float:
		return _end_load("not-a-motion", "This is not a Swoop motion in the binary or JSON format")
	return _load_record(record, SwoopChecker.new(), PackedByteArray())


## Call it on every frame. Returns true if the file has changed, and then [member error] says whether it loaded.
func reload_if_changed() -> bool:
	if _file == null and not resource_path.is_empty():
		_file = SwoopWatchedFile.new(resource_path)
	if _file == null or not _file.poll():
		return false
	if error.is_empty() and not _bytes.is_empty() and _file.bytes == _bytes:
		return false
	_load_what_was_read()
	return true


## The actor of this name, or null.
func actor(name: String) -> SwoopActor:
	for item in actors:
		if item.name == name:
			return item
	return null


## The path of this name, or null.
func path(name: String) -> SwoopPath:
	for item in paths:
		if item.name == name:
			return item
	return null


## The group of this name, or null.
func group(name: String) -> SwoopGroup:
	for item in groups:
		if item.name == name:
			return item
	return null


## The first marker of this name, or null.
func marker(name: String) -> SwoopMarker:
	for item in markers:
		if item.name == name:
			return item
	return null


## The events of one actor, or of all with the markers, from one scene time through another. They are in order of time,
## actor and copy, or the reverse if [param to] is before [param from]. More than [constant MAX_STEP_EVENTS] is an
## [member error].
func list_events(from: float, to: float, only: SwoopActor = null) -> Array[SwoopEvent]:
	error = ""
	error_message = ""
	if is_nan(from) or is_nan(to):
		return []
	var way := -1 if to < from else 1
	var agenda := _make_agenda(only, null, -1, from - way * SwoopCurve.SLACK, way)
	var events := agenda.take(to + way * SwoopCurve.SLACK, MAX_STEP_EVENTS)
	if agenda.passed > MAX_STEP_EVENTS:
		error = "too-many-events"
		error_message = "There are too many events to list at once"
	return events


## How many such events there are, without listing them.
func count_events(from: float, to: float, only: SwoopActor = null) -> float:
	if is_nan(from) or is_nan(to):
		return 0.0
	var agenda := _make_agenda(only, null, -1, minf(from, to) - SwoopCurve.SLACK, 1)
	agenda.take(maxf(from, to) + SwoopCurve.SLACK, 0)
	return agenda.passed


func _has(item: SwoopActor) -> bool:
	return item._index >= 0 and item._index < actors.size() and actors[item._index] == item


func _has_details() -> bool:
	return _cast != null and _cast.top_level > 0


func _get_cast() -> SwoopCast:
	if _cast == null:
		_cast = SwoopCast.new(actors)
	return _cast


func _make_agenda(
	only: SwoopActor, only_group: SwoopGroup, only_copy: int, from: float, way: int, player: SwoopPlayer = null
) -> SwoopAgenda:
	var played := actors
	var passed := markers
	if only != null:
		played = [only]
		passed = []
	elif only_group != null:
		played = only_group.actors
		passed = []
	var notes := player._notes if player != null else null
	if notes == null and not _has_details():
		return SwoopAgenda.new(played, passed, only_copy, from, way)
	played = played.filter(func(item: SwoopActor) -> bool: return _has(item) and (item == only or not item.template))
	var timetable := SwoopTimetable.new(played, passed, only_copy, from, way, _get_cast(), notes)
	timetable.is_for_player = player != null
	return timetable


func _load_what_was_read() -> bool:
	if not _file.exists:
		return _end_load("unreadable", 'The file "%s" cannot be read' % _file.path)
	return load_bytes(_file.bytes)


func _load_record(record: Dictionary, checker: SwoopChecker, bytes: PackedByteArray) -> bool:
	if record["swoop_motion"] > MOTION_VERSION or _needs_more(record, checker):
		return _end_load("too-new", "This motion needs a newer Swoop runtime")
	checker.number(record["swoop_motion"], "swoop_motion", 1.0)
	var stage := checker.record(record.get("stage"), "stage")
	var sizes := {}
	for field: String in ["width", "height", "fps", "duration"]:
		sizes[field] = checker.number(stage.get(field), field, 0.0)
	if sizes["fps"] == 0.0:
		checker.refuse("fps")
	var new_paths: Array[SwoopPath] = []
	for entry: Variant in checker.list(record.get("paths"), "paths"):
		new_paths.append(SwoopPath.new())
		new_paths[-1]._read(checker.record(entry, "paths"), checker)
	var new_actors: Array[SwoopActor] = []
	for entry: Variant in checker.list(record.get("actors"), "actors"):
		new_actors.append(SwoopActor.new())
		new_actors[-1]._index = new_actors.size() - 1
		new_actors[-1]._read(checker.record(entry, "actors"), new_paths, checker)
	var new_groups := _read_groups(record, new_actors, checker)
	var new_markers := _read_markers(record, checker)
	var new_cast := _read_cast(record, new_actors, new_paths, checker)
	if not checker.problem.is_empty():
		return _end_load("damaged", "This motion is damaged or cut short (%s)" % checker.problem)

	if revision > 0 and _list_roles(actors, _cast) != _list_roles(new_actors, new_cast):
		_recasts += 1
	var kept_paths := _renew(paths, new_paths)
	for item in new_actors:
		item.path = kept_paths.get(item.path, item.path)
	var kept_actors := _renew(actors, new_actors)
	if new_cast != null:
		for item in new_actors:
			item._take_details(new_cast, new_actors)
	var kept_groups := _renew(groups, new_groups)
	for item in new_groups:
		item.parent = kept_groups.get(item.parent, item.parent)
		for i in item.actors.size():
			item.actors[i] = kept_actors.get(item.actors[i], item.actors[i])
	groups = new_groups
	markers = new_markers
	paths = new_paths
	actors = new_actors
	_cast = new_cast
	for field: String in sizes:
		set(field, sizes[field])
	_bytes = bytes.duplicate()
	revision += 1
	return _end_load("", "")


static func _needs_more(record: Dictionary, checker: SwoopChecker) -> bool:
	var needs: Variant = record.get("needs", [])
	if needs is not Array:
		checker.refuse("needs")
		return false
	for need: Variant in needs:
		var need_name := checker.name_of(checker.record(need, "needs"))
		if not need_name.is_empty() and not need_name in KNOWN_NEEDS:
			return true
	return false


static func _read_cast(
	record: Dictionary, new_actors: Array[SwoopActor], new_paths: Array[SwoopPath], checker: SwoopChecker
) -> SwoopCast:
	var details := checker.list(record.get("details", []), "details")
	if details.is_empty():
		return null
	var cast := SwoopCast.new(new_actors)
	cast.read(details, new_paths, checker)
	return cast


static func _list_roles(played: Array[SwoopActor], cast: SwoopCast) -> Array:
	var roles := []
	for item in played:
		roles.append([item.name, item._copy_table.count])
		if cast != null and cast.figures[item._index].lists_moves:
			roles.append(cast.figures[item._index].moves.map(func(move: SwoopCast.SwoopBody) -> String: return move.name))
	return roles


static func _read_groups(record: Dictionary, cast: Array[SwoopActor], checker: SwoopChecker) -> Array[SwoopGroup]:
	var found: Array[SwoopGroup] = []
	for entry: Variant in checker.list(record.get("groups", []), "groups"):
		var item := SwoopGroup.new()
		item._read(checker.record(entry, "groups"), cast, found, checker)
		found.append(item)
	return found


static func _read_markers(record: Dictionary, checker: SwoopChecker) -> Array[SwoopMarker]:
	var found: Array[SwoopMarker] = []
	for entry: Variant in checker.list(record.get("markers", []), "markers"):
		var item := SwoopMarker.new()
		item._read(checker.record(entry, "markers"), found[-1].time if found else -SwoopChecker.MAX_VALUE, checker)
		found.append(item)
	return found


# Moves each new item into the old one of its name, so that a game's references see a reload. Returns where each went.
static func _renew(old_items: Array, new_items: Array) -> Dictionary:
	var named := {}
	var kept := {}
	for item: Object in old_items:
		named[item.get("name")] = item
	for i in new_items.size() if not named.is_empty() else 0:
		var item: Object = new_items[i]
		var old: Object = named.get(item.get("name"))
		if old == null:
			continue
		named.erase(item.get("name"))
		for property in item.get_property_list():
			var field: String = property["name"]
			if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
				old.set(field, item.get(field))
		kept[item] = old
		new_items[i] = old
	return kept


func _end_load(code: String, message: String) -> bool:
	error = code
	error_message = message
	load_ended.emit()
	return code.is_empty()
