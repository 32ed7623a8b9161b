# One firing of an actor's event.
# SPDX-License-Identifier: MIT
class_name SwoopEvent

var time: float = 0.0  # its exact scene time, whatever the step that passed it
var actor: Object = null  # a SwoopActor
var copy: int = 0
var name: String = ""
var data = null
var cue: int = 0  # which of the actor's events in the project this is
var serial: int = 0  # how many events this copy has before it
