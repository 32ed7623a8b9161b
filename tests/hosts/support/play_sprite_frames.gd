extends SceneTree
## Saves frames.tres again as Godot writes it, and a picture of each step of each of its animations as it plays.

const STEPS := 24


func _initialize() -> void:
	await process_frame
	var frames: SpriteFrames = load("res://frames.tres")
	ResourceSaver.save(frames, "res://saved.tres")
	root.transparent_bg = true
	for animation in frames.get_animation_names():
		await _play(frames, animation)
	quit()


func _play(frames: SpriteFrames, animation: String) -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = frames
	sprite.position = root.size / 2.0
	sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	root.add_child(sprite)
	await RenderingServer.frame_post_draw
	sprite.play(animation)
	for step in range(1, STEPS + 1):
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("res://%s-%d.png" % [animation, step])
	sprite.free()
