# SPDX-License-Identifier: MIT
@tool
class_name SwoopMove
extends RefCounted
## One of an actor's moves, which a game can call by its name.

var name := "main"
## Of an endless one, its intro and one cycle.
var duration := 0.0
var endless := false
## The name of the move that follows it, or empty.
var next := ""
## In seconds.
var blend := 0.0
