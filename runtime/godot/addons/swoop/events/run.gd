# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Neighbouring firings of one timer of one copy, or else the end of a move.

const SwoopBody := preload("../details/body.gd")

var actor: int
var copy: int
var body: SwoopBody
## The index of the move that was called or that ends, or -1 for the actor's own body.
var move := -1
var was_called := false
var began: float
var ended := false
var timer := 0
## The serial of the first, and the one after that of the last.
var first := 0
var end := 1
## The scene time of the body's 0. A firing before [member earliest] is put at that, which is also when a move ends.
var start: float
var earliest: float


func time_of(serial: int) -> float:
	return earliest if ended else maxf(body.timers[timer].time_of(start, serial), earliest)


func make_event(owner: SwoopActor, serial: int) -> SwoopEvent:
	var event := SwoopEvent.new()
	event.time = time_of(serial)
	event.actor = owner
	event.copy = copy
	event.serial = serial
	event.timer = timer
	event.move = body.name if move >= 0 else ""
	event.began = began
	event.ended = ended
	event._move_index = move
	event._is_last = was_called and ended and not body.has_successor()
	if ended:
		event.cue = -1
		event.name = body.name
	else:
		body.timers[timer].label(event)
	return event
