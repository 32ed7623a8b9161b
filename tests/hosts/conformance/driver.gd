# Answers a conformance script with the GDScript runtime. script.js has the commands.
extends SceneTree

const Motion = preload("res://addons/swoop/swoop_motion.gd")
const Placement = preload("res://addons/swoop/swoop_placement.gd")
const Player = preload("res://addons/swoop/swoop_player.gd")
const SPECIAL = {"NaN": NAN, "Infinity": INF, "-Infinity": -INF}

var motion = Motion.new()
var reused = preload("res://addons/swoop/swoop_pose.gd").new()
var player
var placement
var out


func _init():
	for line in Motion._Host.read_file("res://script.txt").split("\n", false):
		var words = Array(line.split(" "))
		var command = words.pop_front()
		for i in range(0 if command == "load" else words.size()):
			words[i] = SPECIAL[words[i]] if words[i] in SPECIAL else parse_json(words[i])
		out = PoolStringArray()
		callv("do_" + command, words)
		print("[", out.join(","), "]")
	quit()


# Godot's own writer keeps few digits, and leaves control characters as they are.
func encode(value):
	var parts = PoolStringArray()
	if value is Dictionary:
		for key in value:
			parts.append(encode(key) + ":" + encode(value[key]))
		return "{" + parts.join(",") + "}"
	if value is Array:
		for entry in value:
			parts.append(encode(entry))
		return "[" + parts.join(",") + "]"
	return "%.13f" % value if value is float else to_json(value)


func put(values):
	for value in values:
		out.append(encode(value))


func put_pose(p):
	if p == null:
		put(["no-such-item", null])
	else:
		put([p.x, p.y, p.z, p.rotation, p.scale_x, p.scale_y, p.opacity, p.zoom, p.distance, p.velocity_x])
		put([p.velocity_y, p.velocity_z, int(p.visible), p.frame, p.sheet_frame, p.clip, null])


func put_events(events):
	for e in events:
		put([e.time, motion.actors.find(e.actor), e.copy, e.cue, e.serial, e.name, e.data])


func do_load(stem):
	put(["", null] if motion.load_file("res://%s.json" % stem) else [motion.error, motion.error_message])


func do_info():
	put([motion.width, motion.height, motion.fps, motion.duration])
	for a in motion.actors:
		put([a.name, a.data, motion.actors.find(motion.actor(a.name)), motion.paths.find(a.path), a.start])
		put([a.intro, a.cycle, a.duration, int(a.repeats)])
		for copy in a.copies:
			put([copy.start, int(copy.mirrored)])
	for p in motion.paths:
		put([p.name, p.data, motion.paths.find(motion.path(p.name)), int(p.closed), p.length])
		for node in p.nodes:
			put([node.distance, "", node.data])
		for segment in p.segments:
			put(segment)


func do_place(x, y, rotation, scale, mirror, anchor):
	placement = Placement.new()
	placement.x = x
	placement.y = y
	placement.rotation = rotation
	placement.scale = scale
	placement.mirror = mirror > 0
	placement.anchor = int(anchor)


func do_unplace():
	placement = null


func do_pose(actor, copy, time):
	put_pose(motion.actors[actor].pose(time, int(copy), placement, reused))


func do_point(path, distance):
	var point = motion.paths[path].point(distance, placement)
	put([point.x, point.y, point.direction])


func do_nearest(path, x, y):
	do_point(path, motion.paths[path].nearest(x, y, placement))


func do_list(actor, from, to):
	var only = motion.actors[actor] if actor >= 0 else null
	put([motion.count_events(from, to, only)])
	put_events(motion.list_events(from, to, only))
	if motion.error != "":
		put([motion.error, null])


func do_player(actor, copy):
	player = Player.new(motion, motion.actors[actor].name if actor >= 0 else "", int(copy))
	player.placement = placement


func do_seek(time):
	player.seek(time)


func do_advance(seconds, speed):
	player.speed = speed
	put_events(player.advance(seconds))
	put([player.time, int(player.dropped > 0)])


func do_show():
	put_pose(player.pose())
