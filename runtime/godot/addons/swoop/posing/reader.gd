# SPDX-License-Identifier: MIT
@tool
@abstract
extends RefCounted
## What the poses of one request have in common. It reads the poses of other actors, and works each out once.

const SwoopCast := preload("../details/cast.gd")
const SwoopFigure := preload("../details/figure.gd")
const SwoopFrame := preload("frame.gd")
const SwoopLink := preload("../details/link.gd")
const SwoopNotes := preload("../telling/notes.gd")
const SwoopPlaying := preload("playing.gd")
const SwoopState := preload("state.gd")

## Links can branch at every level, so the poses that one depends on are counted.
const MAX_READS := 10000

var cast: SwoopCast
## What the game has said, or null.
var notes: SwoopNotes
## The time at which a call or a stop counts at once, or NAN.
var present := NAN
var is_tangled := false

var _reads := 0
var _frames: Dictionary[Array, SwoopFrame] = {}


func _init(played: SwoopCast, told: SwoopNotes = null) -> void:
	cast = played
	notes = told


## [param time] is finite. Unless [param is_whole], only the position, its velocity and the visibility are right.
@abstract func pose_figure(figure: SwoopFigure, copy: int, time: float, is_whole: bool) -> SwoopState


## The same, for a pose that no other is waiting for.
func pose_afresh(figure: SwoopFigure, copy: int, time: float, is_whole: bool) -> SwoopState:
	_reads = 0
	return pose_figure(figure, copy, time, is_whole)


## The frame that [param copy] of the link's holder reads. Do not change it.
func read_other(link: SwoopLink, copy: int, time: float) -> SwoopFrame:
	var other := link.find_copy(copy)
	var key := [link.actor, other, time]
	if _frames.has(key):
		return _frames[key]
	_reads += 1
	if _reads > MAX_READS:
		is_tangled = true
		return SwoopFrame.new()
	var frame := SwoopFrame.new(pose_figure(cast.figures[link.actor], other, time, true))
	if _reads <= MAX_READS:
		_frames[key] = frame
	return frame


## Null for the stage. A template's parent is for its particles.
func find_parent_frame(playing: SwoopPlaying) -> SwoopFrame:
	var parent := playing.body.parent
	if parent == null or playing.figure.template:
		return null
	return read_other(parent, playing.copy, playing.scene - parent.delay).inherited_by(parent)


func find_frame(playing: SwoopPlaying) -> SwoopFrame:
	var frame := find_parent_frame(playing)
	return frame if frame != null else SwoopFrame.new()


## The frame that a template's particles live in, or null for the stage.
func find_particle_space(model: SwoopFigure, time: float) -> SwoopFrame:
	var parent := model.own.parent
	_reads = 0
	return read_other(parent, 0, time - parent.delay).inherited_by(parent) if parent != null else null
