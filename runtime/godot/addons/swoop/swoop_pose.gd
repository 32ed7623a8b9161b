# SPDX-License-Identifier: MIT
@tool
class_name SwoopPose
extends RefCounted
## A copy at one time. To draw it, scale the sprite, turn it by [member rotation], then move it to (x, y).

var x := 0.0
var y := 0.0
var z := 0.0
## In degrees: the facing, in (-180, 180], plus the rotation track.
var rotation := 0.0
var scale_x := 1.0
var scale_y := 1.0
var opacity := 1.0
var zoom := 1.0
## Along the actor's path as drawn, whatever the placement.
var distance := 0.0
var velocity_x := 0.0
var velocity_y := 0.0
var velocity_z := 0.0
## False before an actor has spawned, and after it has gone.
var visible := true
## The name of the sprite's clip, or empty.
var clip := ""
## Within the clip.
var frame := 0
## The same frame's index in the sprite sheet.
var sheet_frame := 0
## In a player's pose: it came here by a seek or a jump, so do not draw it on the way.
var jumped := false
## Whose it is.
var actor: SwoopActor
var copy := 0
## The name of the move that is playing, and how far through it is, from 0 to 1.
var move := "main"
var progress := 0.0
## From 0 to 1, to multiply its colours by.
var tint_r := 1.0
var tint_g := 1.0
var tint_b := 1.0

# The part of the rotation that is not the facing.
@warning_ignore("unused_private_class_variable")
var _track_rotation := 0.0
