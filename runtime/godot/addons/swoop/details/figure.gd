# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## An actor with its details.

const SwoopBody := preload("body.gd")
const SwoopFields := preload("fields.gd")
const SwoopHolds := preload("holds.gd")

var index: int
var level := 0
var live := false
var template := false
var additive := false
var chained := false
var reach := 0.0
var hit_radius := 0.0
var holds := SwoopHolds.new()
## It plays the whole order.
var own: SwoopBody
## If the file lists none, this has only [member own].
var moves: Array[SwoopBody]
var lists_moves := false
## Whether its position depends on more than its own curves.
var is_related := false
## Whether its own curves give all of its pose but the move, until a game says otherwise.
var is_curves := true


func _init(actor: SwoopActor) -> void:
	index = actor._index
	own = SwoopBody.new(actor)
	own.name = "main"
	moves = [own]


func read(record: Dictionary, fields: SwoopFields) -> void:
	level = fields.levels[index]
	live = fields.flag(record, "live")
	template = fields.flag(record, "template")
	additive = fields.flag(record, "additive")
	chained = fields.flag(record, "chained")
	reach = fields.length(record, "reach")
	hit_radius = fields.length(record, "hit_radius")
	holds.read(record, fields)
	own.read_rules(record, fields)
	_read_moves(fields.records(record, "moves"), fields)
	if (chained and not lists_moves) or not _order_ends():
		fields.checker.refuse("moves")
	is_related = own.parent != null or not holds.times.is_empty() or not own.shifts.is_empty() or chained
	is_curves = not (is_related or template or own.aim != null or own.has_tint())


## The index of the move of this name, or -1.
func find_move(name: String) -> int:
	return moves.find_custom(func(move: SwoopBody) -> bool: return move.name == name)


## Whether it has no event to give unless a game calls it.
func is_silent() -> bool:
	return not own.timers[0].has(0) and own.timers.size() == 1 and not lists_moves


## Enough to reach a circle of moves and go twice round it. Only a damaged file takes more.
func count_most_steps() -> int:
	return 3 * moves.size() + 3


func _read_moves(records: Array[Dictionary], fields: SwoopFields) -> void:
	lists_moves = not records.is_empty()
	if lists_moves:
		moves = []
	for record in records:
		var source := SwoopActor.new()
		source._read(fields.inner(record, "body"), fields.paths, fields.checker)
		moves.append(SwoopBody.new(source))
		moves[-1].read_move(record, records.size(), fields)


func _order_ends() -> bool:
	var move := moves[0]
	for _step in moves.size():
		if not move.has_successor():
			return true
		move = moves[move.next]
	return false
