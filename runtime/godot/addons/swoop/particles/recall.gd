# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## What one search for a player's particles leaves for the next, so that a frame need not work it out again.
## It holds until the player goes back, forgets or reloads.

const SwoopFlight := preload("flight.gd")

## It starts afresh when it has this many volleys, since most have died by then.
const MAX_VOLLEYS := 4096

## Nothing that the game says can change what happened before this time.
var settled := -INF
## Where each volley left from, by its emitter, copy and birth. Null is for a copy that was not visible.
var volleys: Dictionary[Array, SwoopFlight] = {}
## By actor and copy, two times between which none of its particles is alive. A call of a move ends that.
var lulls: Dictionary[Vector2i, PackedFloat64Array] = {}


func keep_volley(key: Array, whole: SwoopFlight) -> void:
	if volleys.size() >= MAX_VOLLEYS and not volleys.has(key):
		volleys.clear()
	volleys[key] = whole


func is_in_lull(actor: int, copy: int, from: float, to: float) -> bool:
	var key := Vector2i(actor, copy)
	return lulls.has(key) and lulls[key][0] <= from and to < lulls[key][1]
