# To draw a pose: scale the sprite, turn it by `rotation`, then move it to (x, y).
# SPDX-License-Identifier: MIT
class_name SwoopPose

var x: float = 0.0
var y: float = 0.0
var z: float = 0.0
var rotation: float = 0.0  # in degrees: the facing, in (-180, 180], plus the rotation track
var scale_x: float = 1.0
var scale_y: float = 1.0
var opacity: float = 1.0
var zoom: float = 1.0
var distance: float = 0.0  # along the actor's path as drawn, whatever the placement
var velocity_x: float = 0.0
var velocity_y: float = 0.0
var velocity_z: float = 0.0
var visible: bool = true  # false before an actor has spawned, and after it has gone
var clip: String = ""  # the name of the sprite's clip, or empty
var frame: int = 0  # within the clip
var sheet_frame: int = 0  # the same frame's index in the sprite sheet
