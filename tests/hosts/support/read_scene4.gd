extends SceneTree
## Plays res://level.tscn in Godot 4, and writes what it sees to res://seen.json.

var request: Dictionary
var scene: Node2D
var player: AnimationPlayer
var events := []
var markers := []
var finishes := []
var images := {}
var step := 0


func _initialize() -> void:
	await process_frame
	request = JSON.parse_string(FileAccess.get_file_as_string("res://request.json"))
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
	var width: int = request.width
	var height: int = request.height
	root.content_scale_size = Vector2i(width, height)
	var seen := await read_scene()
	var games := []
	for steps: Array in request.games:
		games.append(await play_game(steps))
	seen.games = games
	var text := JSON.stringify(seen, "", false, true)
	FileAccess.open("res://seen.json", FileAccess.WRITE).store_string(text)
	quit()


func start() -> void:
	if scene != null:
		scene.free()
	var packed: PackedScene = load("res://level.tscn")
	scene = packed.instantiate()
	player = scene.get_node("AnimationPlayer")
	events = []
	markers = []
	finishes = []
	step = 0
	scene.connect("event", note_event)
	if scene.has_signal("marker"):
		scene.connect("marker", note_marker)
	player.animation_finished.connect(note_finish)


func read_scene() -> Dictionary:
	start()
	player.autoplay = ""
	root.add_child(scene)
	var seen := {"unplayed": read_frame()}
	seen.endless = player.has_animation("motion_endless")
	seen.paths = scene.get_node("Paths").get_children().map(read_path)
	seen.actors = scene.get_node("Actors").get_children().map(read_item)
	seen.groups = scene.get_node("Groups").get_children().map(read_group) if scene.has_node("Groups") else []
	var motion := player.get_animation("motion")
	seen.timeline = Array(motion.get_marker_names()).map(func(key: String) -> Array: return [key, motion.get_marker_time(key)])
	start()
	root.add_child(scene)
	seen.playing = player.is_playing()
	var steps: int = request.steps
	await wait(steps)
	seen.events = events.duplicate()
	seen.markers = markers.duplicate()
	var frames := []
	player.play("motion")
	for time: float in request.times:
		player.seek(time, true)
		frames.append(read_frame())
	seen.frames = frames
	seen.images = images
	return seen


## A step is one of:
##   ["wait", FRAMES]
##   ["read"]                        which adds to the frames seen
##   ["on", NODE, METHOD, ARGS...]
##   ["at end", METHOD, ARGS...]     calls the player when an animation finishes; it comes first
##   [METHOD, ARGS...]               of the player
func play_game(steps: Array) -> Dictionary:
	start()
	if steps[0][0] == "at end":
		var ending: Array = steps.pop_front()
		player.animation_finished.connect(player.callv.bind(ending[1], ending.slice(2)).unbind(1))
	root.add_child(scene)
	var frames := []
	for next: Array in steps:
		match next[0]:
			"wait":
				var count: int = next[1]
				await wait(count)
			"read":
				frames.append(read_frame())
			"on":
				scene.get_node(str(next[1])).callv(str(next[2]), next.slice(3))
			_:
				player.callv(str(next[0]), next.slice(1))
	return {"frames": frames, "events": events.duplicate(), "finished": finishes.duplicate()}


func wait(frames: int) -> void:
	for i in frames:
		step += 1
		await process_frame


func note_event(event_name: String, actor: Node, at: Vector2, data: Variant) -> void:
	var event := {"step": step, "event": event_name, "node": actor.name, "data": data}
	events.append(event.merged(pair(at)))


func note_marker(marker_name: String, data: Variant) -> void:
	markers.append({"step": step, "marker": marker_name, "data": data})


func note_finish(animation: StringName) -> void:
	finishes.append([animation, step])


func pair(vector: Vector2) -> Dictionary:
	return {"x": vector.x, "y": vector.y}


func read_item(node: Node) -> Dictionary:
	var seen := {"node": node.name}
	for key: String in ["name", "data", "nodes"]:
		seen[key] = node.get_meta(key) if node.has_meta(key) else null
	return seen


func read_group(node: Node) -> Dictionary:
	var seen := read_item(node)
	seen.nodes = get_nodes_in_group(str(seen.name)).map(func(member: Node) -> String: return str(scene.get_path_to(member)))
	return seen


func read_path(node: Path2D) -> Dictionary:
	var seen := read_item(node)
	if not request.paths:
		return seen
	seen.baked = Array(node.curve.get_baked_points()).map(pair)
	var followed := []
	var follower := PathFollow2D.new()
	follower.loop = false
	node.add_child(follower)
	for i in 201:
		follower.progress_ratio = i / 200.0
		followed.append(pair(follower.global_position))
	seen.followed = followed
	return seen


func adds_light(look: CanvasItem) -> bool:
	var material := look.material as CanvasItemMaterial
	return material != null and material.blend_mode == CanvasItemMaterial.BLEND_MODE_ADD


func read_actor(node: Node2D) -> Dictionary:
	var look := node.get_node_or_null("Look") as Sprite2D
	var pose := {
		"x": node.global_position.x,
		"y": node.global_position.y,
		"rotation": node.rotation_degrees,
		"scale_x": node.scale.x,
		"scale_y": node.scale.y,
		"opacity": node.modulate.a,
		"visible": node.visible,
		"z": node.z_index,
		"tint": [node.modulate.r, node.modulate.g, node.modulate.b],
		"adds": node.get_children().any(adds_light),
	}
	if look != null:
		var file := look.texture.resource_path
		if not images.has(file):
			images[file] = read_image(file)
		pose.texture = file
		pose.corner = pair(look.global_position)
		pose.texel = pair(look.scale)
	return pose


func read_frame() -> Dictionary:
	var frame := {"actors": {}}
	for node: Node2D in scene.get_node("Actors").get_children():
		frame.actors[node.name] = read_actor(node)
	var camera: Camera2D = scene.get_node_or_null("Camera")
	if camera != null:
		camera.force_update_scroll()
		var to_scene := root.canvas_transform.affine_inverse()
		frame.view = [pair(to_scene.origin), pair(to_scene * root.get_visible_rect().size)]
		frame.zoom = pair(camera.zoom)
	return frame


func read_image(file: String) -> Dictionary:
	var image := Image.new()
	image.load_png_from_buffer(FileAccess.get_file_as_bytes(file))
	var middle := image.get_pixelv(Vector2i(image.get_size() * 0.5)).to_html(false)
	return {"width": image.get_width(), "height": image.get_height(), "middle": middle}
