# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Finds the optional native library, which runtime/godot/native builds.
##
## Its folder is hidden from the editor and it is loaded here, only where it has been built for the machine at hand.
## Godot would report an extension that it knew of on every other machine, and in every other export.

const SwoopNativePlayer := preload("../telling/native_player.gd")

const FOLDER := "res://addons/swoop_native"
const CLASS := &"SwoopNative"


## Gives a player a native one that follows it, or after a reload gives that the new motion. It gets none if there is no
## library, the motion is not binary, or it has already been told something.
static func attach(player: SwoopPlayer) -> void:
	var motion := player.motion
	if Engine.is_editor_hint() or (player._native != null and player._native.revision == motion.revision):
		return
	if player._native == null and player._notes == null and not motion._bytes.is_empty() and _load_library():
		var library: Object = ClassDB.instantiate(CLASS)
		player._native = SwoopNativePlayer.new(library)
	if player._native != null and not player._native.take(motion):
		player._native = null


static func _load_library() -> bool:
	var description := "%s/%s.%s.gdextension" % [FOLDER, OS.get_name().to_lower(), Engine.get_architecture_name()]
	if not ClassDB.class_exists(CLASS) and FileAccess.file_exists(description):
		GDExtensionManager.load_extension(description)
	return ClassDB.class_exists(CLASS)
