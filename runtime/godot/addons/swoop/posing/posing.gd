# SPDX-License-Identifier: MIT
@tool
extends "reader.gd"
## Poses a copy that is more than its curves, as docs/motion-details.md describes.

const SwoopBodies := preload("bodies.gd")
const SwoopMoves := preload("moves.gd")
const SwoopWalk := preload("../details/walk.gd")


func pose_figure(figure: SwoopFigure, copy: int, time: float, is_whole: bool) -> SwoopState:
	var playing := SwoopPlaying.new(figure, copy, time)
	var has_orders := notes != null and not notes.ordered.is_empty()
	var called := notes.find_call(figure, copy, time, present) if has_orders else null
	if called != null:
		playing.entry = called.entry
		SwoopMoves.follow(self, playing, called.move)
	else:
		playing.apply_holds()
		if figure.chained:
			SwoopMoves.follow(self, playing, 0)
	var state := SwoopBodies.pose(self, playing, is_whole)
	var stop := notes.find_stop(cast, figure, copy) if has_orders else null
	if stop != null and stop.counts(time, present):
		state.visible = false
	return state


## As a game gets it. NAN comes before all other times, and [param out] may be null.
func make_pose(actor: SwoopActor, copy: int, time: float, placement: SwoopPlacement, out: SwoopPose) -> SwoopPose:
	var figure := cast.figures[actor._index]
	var state := pose_afresh(figure, copy, make_finite(time), true)
	if out == null:
		out = SwoopPose.new()
	if placement != null:
		state.apply_placement(placement, figure.own.first)
	state.write(out)
	out.actor = actor
	out.copy = copy
	var move := state.body
	var move_time := state.time
	if move == figure.own and figure.lists_moves:
		var walk := SwoopWalk.new(figure, 0, move.copies.starts[copy])
		while walk.is_over_by(state.clock):
			walk.go_on()
		move = walk.move
		move_time = state.clock - walk.start
	out.move = move.name
	out.progress = SwoopActor._find_progress(move_time, move.intro, move.cycle, move.repeats)
	return out


static func make_finite(time: float) -> float:
	return -SwoopState.MAX_VALUE if is_nan(time) else SwoopState.make_sane(time)
