# Uses SwoopFollowers as a game would, and prints what becomes of their parents.
extends SceneTree

const Follower = preload("res://addons/swoop/swoop_follower.gd")


func _init():
	call_deferred("play")


func follow(parent, settings):
	var follower = Follower.new()
	follower.motion_file = "res://live.json"
	for key in settings:
		follower.set(key, settings[key])
	parent.add_child(follower)
	root.add_child(parent)
	return follower


func show(node):
	var numbers = [node.position.x, node.position.y, node.rotation_degrees, node.scale.x, node.scale.y, node.modulate.a]
	print("> at %.1f %.1f %.2f %d %d %.2f " % numbers, node.visible)


func on_fired(event):
	print("> ", event.name, " ", event.copy)


func on_finished():
	print("> finished")


func overwrite(source):
	assert(Directory.new().copy(source, "res://live.json") == OK)


func play():
	overwrite("res://before.json")
	var body = Node2D.new()
	body.position = Vector2(500, 100)
	body.scale = Vector2(2, 2)
	var follower = follow(body, {"actor": "walker", "copy": 1, "playing": false, "start_at_parent": true, "mirror": true})
	follower.connect("fired", self, "on_fired")
	follower.connect("finished", self, "on_finished")
	follower.advance(1.5)
	show(body)
	overwrite("res://addons/swoop/swoop_pose.gd")
	print("> ", yield(follower, "failed"))
	overwrite("res://after.json")
	yield(follower, "reloaded")
	yield(self, "idle_frame")
	follower.advance(0.5)
	show(body)
	follower.advance(2.0)
	show(body)
	follower.seek(0.5)
	show(body)

	var camera = Camera2D.new()
	follow(camera, {"actor": "lens", "playing": false}).seek(1.0)
	print("> zoom ", camera.zoom)
	var sprite = Sprite.new()
	sprite.hframes = 3
	follow(sprite, {"actor": "raider", "playing": false}).seek(1.0)
	print("> frame ", sprite.frame)
	for settings in [{"actor": "nobody"}, {"actor": "walker", "copy": 2}, {"motion_file": "res://none.json"}]:
		print("> ", yield(follow(Node2D.new(), settings), "failed"))
	yield(follow(Node2D.new(), {"actor": "walker", "speed": 50.0, "use_physics_frames": true}), "finished")
	print("> finished in physics: ", Engine.is_in_physics_frame())
	quit()
