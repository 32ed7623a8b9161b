# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## The clips of a sprite, which say what frame of its sheet a pose shows.

const SwoopChecker := preload("../reading/checker.gd")

var names := PackedStringArray()

var _frames: Array[PackedInt32Array] = []


func read(actor: Dictionary, checker: SwoopChecker) -> void:
	for entry: Variant in checker.list(actor.get("clips"), "clips"):
		var clip := checker.record(entry, "clips")
		names.append(checker.name_of(clip))
		_frames.append(checker.indices(checker.list(clip.get("frames"), "frames", 1), "frames", SwoopChecker.MAX_INT))


## From the values of those two channels. A negative clip is none.
func pick(clip: float, frame: float, out: SwoopPose) -> void:
	var index := int(minf(clip + 1e-6, SwoopChecker.MAX_INT))
	var count := int(clampf(frame + 1e-6, 0.0, SwoopChecker.MAX_INT))
	if clip >= 0.0 and index < names.size():
		var frames := _frames[index]
		out.clip = names[index]
		out.frame = count % frames.size()
		out.sheet_frame = frames[count % frames.size()]
	else:
		out.clip = ""
		out.frame = count
		out.sheet_frame = count
