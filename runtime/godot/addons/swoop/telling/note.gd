# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## One thing that a game has told a player.

const SwoopEntry := preload("../posing/entry.gd")
const SwoopNote := preload("note.gd")
const SwoopPoint := preload("../posing/point.gd")

const SLACK := preload("../sampling/curve.gd").SLACK

## Infinite for a position that awaits the next step.
var time := 0.0
## The player's time when it was told.
var stamp := 0.0
## Reading a note sets this, which is how old ones are found to be still in use.
var is_needed := false
## Of a position.
var x := 0.0
var y := 0.0
## What played before a call or a stop goes on through this time.
var edge := 0.0
## Of a call.
var move := 0
var entry: SwoopEntry


## At the player's own time an order counts at once. Looking back, it counts only after its edge, so that it changes
## nothing that had been played.
func counts(at: float, present: float) -> bool:
	return edge < at or (at == present and time <= at + SLACK)


## The point on the line to the next position. If that is infinitely far ahead, it stays where it began.
func join(after: SwoopNote, at: float) -> SwoopPoint:
	var span := after.time - time
	var share := clampf((at - time) / span, 0.0, 1.0)
	var across := after.x - x
	var down := after.y - y
	return SwoopPoint.new(x + across * share, y + down * share, across / span, down / span)
