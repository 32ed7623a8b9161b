# What the inspector shows of a SwoopFollower, in Godot 4's syntax.
# SPDX-License-Identifier: MIT
extends Node

@export_file("*.json") var motion_file: String = ""
@export var actor: String = ""
@export var copy: int = 0
@export var playing: bool = true
@export var speed: float = 1.0
@export var start_at_parent: bool = false
@export var mirror: bool = false
@export var use_physics_frames: bool = false
@export var watch_file: bool = true
