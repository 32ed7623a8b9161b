# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## A player of the C runtime, in the native library, which is told all that a [SwoopPlayer] is told. It can then do
## that player's heavy work. runtime/godot/native/methods.c lists its methods.

const SwoopCalls := preload("calls.gd")
const SwoopPoint := preload("../posing/point.gd")

## As in swoop.h.
const ALL_ACTORS := -1
const FIRST_GROUP := -3
const NO_BLEND := -1.0

var library: Object
## That of the motion which it has.
var revision := 0


func _init(native: Object) -> void:
	library = native


## Returns false for a motion that is not binary.
func take(motion: SwoopMotion) -> bool:
	revision = motion.revision
	return library.call(&"load", motion._bytes)


## Brings it to the player's time, and gives it the player's settings.
func follow(player: SwoopPlayer) -> void:
	var actors := ALL_ACTORS
	if player.actor != null:
		actors = player.actor._index
	elif player.group != null:
		actors = FIRST_GROUP - player.motion.groups.find(player.group)
	var placement := player.placement if player.placement != null else SwoopPlacement.new()
	library.call(&"place", placement.x, placement.y, placement.rotation, placement.scale, placement.mirror, placement.anchor)
	library.call(&"follow", actors, player.copy, player.time, player._step_from, player._has_moved, player._has_played, player.window)


func forget() -> void:
	library.call(&"forget")


## A [param time] of INF is the end of the next step.
func set_position(player: SwoopPlayer, actor: int, time: float, x: float, y: float) -> void:
	follow(player)
	library.call(&"set_position", actor, time, x, y)


func call_move(player: SwoopPlayer, actor: int, copy: int, move: int, how: SwoopCalls) -> void:
	var blend := how.blend
	if is_nan(blend):
		blend = 0.0
	elif blend == 0.0:
		blend = NO_BLEND
	var point := how.point if how.point != null else SwoopPoint.new()
	follow(player)
	library.call(&"call_move", actor, copy, move, blend, how.nearest, how.point != null, point.x, point.y, point.vx, point.vy)


func stop(player: SwoopPlayer, actor: int, copy: int) -> void:
	follow(player)
	library.call(&"stop", actor, copy)


func remove_particle(player: SwoopPlayer, id: int) -> void:
	follow(player)
	library.call(&"remove_particle", id)


func clear_particles(player: SwoopPlayer) -> void:
	follow(player)
	library.call(&"clear_particles")
