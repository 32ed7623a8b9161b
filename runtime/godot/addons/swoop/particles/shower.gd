# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the flights that are alive at some time from one through another, as docs/motion-particles.md describes.

const SwoopCurve := preload("../sampling/curve.gd")
const SwoopEmitter := preload("../details/emitter.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopFlight := preload("flight.gd")
const SwoopLineage := preload("lineage.gd")
const SwoopPoint := preload("../posing/point.gd")
const SwoopReader := preload("../posing/reader.gd")
const SwoopRecall := preload("recall.gd")
const SwoopRun := preload("../events/run.gd")
const SwoopSearch := preload("../events/search.gd")
const SwoopSpread := preload("spread.gd")

const SLACK := SwoopCurve.SLACK
const MAX_DEPTH := 4
## How many firings, volleys and particles one request may look at.
const MAX_WORK := 20000000
## How many seconds ahead it looks for the end of a lull.
const LOOKAHEAD := 3600.0

var reader: SwoopReader
var from: float
var to: float
var flights: Array[SwoopFlight] = []
## The index of the one template that is wanted, or -1 for all.
var only_template := -1

var _cleared := -INF
var _removals: Dictionary[int, float] = {}
var _work := 0
var _spread: SwoopSpread
var _recall: SwoopRecall
# The copy whose particles, and theirs, are being found.
var _root: SwoopFigure
var _copy: int


## What fires: the root, or one particle.
class Source:
	## Null for the root.
	var particle: SwoopFlight
	var depth := 0
	var lineage: int
	## The scene time at which the times of its firings are 0, and how fast they run.
	var start := 0.0
	var rate := 1.0
	## The latest birth.
	var until := INF


func _init(poses: SwoopReader, early: float, late: float, recall: SwoopRecall) -> void:
	_recall = recall
	reader = poses
	from = early
	to = late
	_spread = SwoopSpread.new(reader, null)
	if reader.notes != null:
		_cleared = reader.notes.find_clearing(to)
		_removals = reader.notes.removals


## Returns whether there has been room for all the work so far.
func spend(work: int) -> bool:
	_work += work
	return _work <= MAX_WORK


func add_copy(figure: SwoopFigure, copy: int) -> void:
	if not spend(1) or _recall.is_in_lull(figure.index, copy, from, to):
		return
	var source := Source.new()
	var search := SwoopSearch.new(from - figure.reach - 2.0 * SLACK, to + 2.0 * SLACK)
	_root = figure
	_copy = copy
	source.lineage = SwoopLineage.stir(SwoopLineage.NONE, copy)
	search.add_copy(figure, copy, reader.cast, reader.notes)
	if search.runs.is_empty():
		_recall.lulls[Vector2i(figure.index, copy)] = PackedFloat64Array([from, _find_next_firing()])
	for run in search.runs:
		_fire_run(source, run)


func _find_next_firing() -> float:
	var next := to + LOOKAHEAD
	var search := SwoopSearch.new(to, next)
	search.most = 0.0
	search.add_copy(_root, _copy, reader.cast, reader.notes)
	for run in search.runs:
		next = minf(next, run.time_of(run.first))
	return next - 8.0 * SLACK


func _fire_run(source: Source, run: SwoopRun) -> void:
	if run.body.emitters.is_empty() or not spend(run.end - run.first):
		return
	var lineage := source.lineage
	if run.move >= 0:
		lineage = SwoopLineage.stir(SwoopLineage.stir(lineage, run.move + 1), floori(absf(run.began) * 1024.0 + 0.5))
	lineage = SwoopLineage.stir(lineage, run.timer)
	for serial in range(run.first, run.end):
		var emitter: SwoopEmitter = run.body.emitters.get(run.body.timers[run.timer].cue_of(serial))
		if emitter != null:
			_fire_volleys(source, emitter, source.start + run.time_of(serial) / source.rate, SwoopLineage.stir(lineage, serial))


# The volleys of one firing, which is at the scene time `fired`.
func _fire_volleys(source: Source, emitter: SwoopEmitter, fired: float, firing: int) -> void:
	var interval := emitter.interval / source.rate
	var since := from - emitter.span
	var until := minf(source.until, to + SLACK)
	if source.particle == null and reader.notes != null:
		since = maxf(since, _cleared)
		until = minf(until, reader.notes.find_next_edge(_root.index, _copy, fired))
	var skipped := int(clampf(floorf((since - fired) / interval), 0.0, emitter.volleys)) if interval > 0.0 else 0
	for volley in range(skipped, emitter.volleys):
		var born := fired + volley * interval
		if not spend(1) or born > until:
			return
		var whole := _recall_volley(source, emitter, born) if born > since else null
		if whole != null:
			whole.direction += whole.hand * (emitter.first_angle + volley * emitter.spin)
			_fire_volley(source, whole, SwoopLineage.stir(firing, volley))


func _recall_volley(source: Source, emitter: SwoopEmitter, born: float) -> SwoopFlight:
	if source.particle != null or born >= _recall.settled:
		return _load_volley(source, emitter, born)
	var key := [emitter, _copy, born]
	var whole: SwoopFlight = _recall.volleys[key] if _recall.volleys.has(key) else _load_volley(source, emitter, born)
	if not reader.is_tangled:
		_recall.keep_volley(key, whole)
	return whole.take_part(0, 0) if whole != null else null


# Null if the source is not visible then.
func _load_volley(source: Source, emitter: SwoopEmitter, born: float) -> SwoopFlight:
	var whole := SwoopFlight.new()
	whole.root = _root
	whole.copy = _copy
	whole.emitter = emitter
	whole.model = reader.cast.figures[emitter.template]
	whole.born = born
	if not _find_muzzle(source, whole):
		return null
	if emitter.aim != null:
		whole.aim_at(reader.read_other(emitter.aim, _copy if source.particle == null else 0, born).at)
	var space := reader.find_particle_space(whole.model, born)
	if space != null:
		whole.take_back(space)
	return whole


func _find_muzzle(source: Source, flight: SwoopFlight) -> bool:
	if source.particle != null:
		_spread.fly(source.particle, flight.born)
		var at := SwoopPoint.new(_spread.xs[0], _spread.ys[0])
		flight.leave_from(at, _spread.z, _spread.rotations[0], _spread.scale_x, _spread.scale_y)
		return _spread.visible
	var state := reader.pose_afresh(_root, _copy, flight.born, true)
	var value := state.value
	var rotation := value[SwoopCurve.FACING] + value[SwoopCurve.ROTATION]
	flight.leave_from(state.get_point(), value[SwoopCurve.Z], rotation, value[SwoopCurve.SCALE_X], value[SwoopCurve.SCALE_Y])
	return state.visible


func _fire_volley(source: Source, whole: SwoopFlight, volley: int) -> void:
	var emitter := whole.emitter
	# The actor's index comes last and only here, so that adding an actor to a scene changes no jitter.
	whole.id = SwoopLineage.stir(volley, _root.index)
	for speed in emitter.rates.size():
		var number := speed * emitter.count
		whole.rate = emitter.rates[speed]
		if not spend(emitter.count):
			return
		if emitter.has_jitter:
			for i in emitter.count:
				var flight := whole.take_part(i, 1)
				flight.add_jitter(SwoopLineage.roll(volley, emitter.jitter_seed, number + i))
				_launch(source, flight, volley, number + i)
		else:
			_launch(source, whole.take_part(0, emitter.count), volley, number)
		whole.id += emitter.count


# `number` is that of its first particle in the volley.
func _launch(source: Source, flight: SwoopFlight, volley: int, number: int) -> void:
	var body := flight.model.own
	flight.life = flight.emitter.life if flight.emitter.life != 0.0 else body.length / flight.rate
	if from + SLACK < flight.born + flight.life and (only_template < 0 or only_template == flight.model.index):
		_keep(flight)
	if not body.emitters.is_empty() and source.depth + 1 < MAX_DEPTH:
		for i in flight.count:
			_fire_from_particle(source, flight.take_part(i, 1), SwoopLineage.stir(volley, number + i))


# Keeps the stretches between the particles that the game has removed.
func _keep(flight: SwoopFlight) -> void:
	var first := 0
	for i in flight.count if not _removals.is_empty() else 0:
		if _removals.get(flight.id + i, INF) <= to + SLACK:
			if i > first:
				flights.append(flight.take_part(first, i - first))
			first = i + 1
	if first == 0:
		flights.append(flight)
	elif first < flight.count:
		flights.append(flight.take_part(first, flight.count - first))


func _fire_from_particle(above: Source, particle: SwoopFlight, lineage: int) -> void:
	var removed: float = _removals.get(particle.id, INF)
	var end := minf(particle.born + particle.life, removed)
	var reach := particle.model.reach
	var early := (from - reach - particle.born) * particle.rate - reach - 2.0 * SLACK
	var late := (minf(to, end) + SLACK - particle.born) * particle.rate + 2.0 * SLACK
	if late <= early:
		return
	var source := Source.new()
	source.particle = particle
	source.depth = above.depth + 1
	source.lineage = lineage
	source.start = particle.born
	source.rate = particle.rate
	source.until = end + SLACK
	var search := SwoopSearch.new(early, late)
	search.add_template(particle.model)
	for run in search.runs:
		_fire_run(source, run)
