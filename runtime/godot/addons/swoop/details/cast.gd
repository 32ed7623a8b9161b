# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A figure for each of a motion's actors, which is where links lead.

const SwoopBody := preload("body.gd")
const SwoopChecker := preload("../reading/checker.gd")
const SwoopEmitter := preload("emitter.gd")
const SwoopFields := preload("fields.gd")
const SwoopFigure := preload("figure.gd")

const MAX_DEPTH := 16
const MAX_LEVEL := 32

var figures: Array[SwoopFigure] = []
## Together these say how far back its poses and particles look.
var top_level := 0
var longest_delay := 0.0
var longest_reach := 0.0


func _init(actors: Array[SwoopActor]) -> void:
	for actor in actors:
		figures.append(SwoopFigure.new(actor))


func read(details: Array, paths: Array[SwoopPath], checker: SwoopChecker) -> void:
	if details.size() != figures.size():
		checker.refuse("details")
		return
	var fields := SwoopFields.new()
	fields.checker = checker
	fields.paths = paths
	for figure in figures:
		fields.copy_counts.append(figure.own.copies.count)
		fields.levels.append(fields.whole(checker.record(details[figure.index], "details"), "level", 0, MAX_LEVEL))
	for figure in figures:
		if fields.levels[figure.index] > 0 and checker.problem.is_empty():
			fields.owner = figure.index
			figure.read(checker.record(details[figure.index], "details"), fields)
		top_level = maxi(top_level, figure.level)
		longest_reach = maxf(longest_reach, figure.reach)
	longest_delay = fields.longest_delay
	for figure in figures:
		if _is_too_deep(figure):
			checker.refuse("parent")
		if not _emits_templates(figure.own) or not figure.moves.all(_emits_templates):
			checker.refuse("template")


func _is_too_deep(figure: SwoopFigure) -> bool:
	for _depth in MAX_DEPTH + 1:
		if figure.own.parent == null:
			return false
		figure = figures[figure.own.parent.actor]
	return true


func _emits_templates(body: SwoopBody) -> bool:
	return body.emitters.values().all(func(emitter: SwoopEmitter) -> bool: return figures[emitter.template].template)
