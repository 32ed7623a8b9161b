# SPDX-License-Identifier: MIT
@tool
class_name SwoopEvent
extends RefCounted
## One firing of an actor's event, the end of a move, or a marker.

## Its exact scene time, whatever the step that passed it.
var time := 0.0
## Null for a marker, whose [member cue] and [member serial] are its index.
var actor: SwoopActor
var copy := 0
var name := ""
var data: Variant
## Which of the actor's events in the project this is.
var cue := 0
## How many events this copy has before it, from the same move and timer.
var serial := 0
## 0, or from 1 for an event that repeats with a period of its own.
var timer := 0
## The name of the move that has ended, or of the called one whose event this is; otherwise empty.
var move := ""
## The scene time at which that called move began; otherwise the copy's start.
var began := 0.0
## Only from a player: the move called [member name] has ended, and [member cue] is -1.
var ended := false
## Only from a player: where the copy was, with the placement.
var x := 0.0
var y := 0.0
var z := 0.0

## Where the copy was at [member time], in global coordinates. This and the rest are set only in an event that
## a node emits.
var position := Vector2.ZERO
## Its global rotation then, in radians.
var rotation := 0.0
## In place of [member position], for a [Node3D].
var position_3d := Vector3.ZERO
## The node that plays the copy, if there is one.
var node: Node

@warning_ignore_start("unused_private_class_variable")
var _move_index := -1
# Whether a called move has ended, and none follows it.
var _is_last := false
# The whole of the pose that x, y and z are from.
var _pose: SwoopPose
