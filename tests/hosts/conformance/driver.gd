extends SceneTree
## Answers a conformance script with the GDScript runtime. script.js has the commands. The arguments are the
## script's folder, and the suffix of the motions to load.

const SPECIAL := {"NaN": NAN, "Infinity": INF, "-Infinity": -INF}

var folder := OS.get_cmdline_user_args()[0]
var suffix := OS.get_cmdline_user_args()[1]
var motion := SwoopMotion.new()
var reused := SwoopPose.new()
var player: SwoopPlayer
var placement: SwoopPlacement
var out := PackedStringArray()


func _init() -> void:
	for line in FileAccess.get_file_as_string(folder.path_join("script.txt")).split("\n", false):
		var words := line.split(" ")
		var arguments := []
		for word in words.slice(1):
			arguments.append(word if words[0] == "load" else SPECIAL.get(word, word.to_float()))
		var method := "do_" + words[0].replace("-", "_")
		var fixed := get_method_argument_count(method) - 1
		if words[0] in ["points", "crowd"]:
			arguments = arguments.slice(0, fixed) + [PackedFloat64Array(arguments.slice(fixed))]
		out.clear()
		callv(method, arguments)
		print("[", ",".join(out), "]")
	quit()


func put(values: Array) -> void:
	for value: Variant in values:
		# Godot's writer leaves most control characters as they are.
		var text := JSON.stringify(value, "", false, true)
		for code: int in range(1, 32) if value is not float and value is not int else []:
			text = text.replace(char(code), "\\u%04x" % code)
		out.append(text)


func put_pose(p: SwoopPose) -> void:
	if p == null:
		put(["no-such-item", null])
	else:
		put([p.x, p.y, p.z, p.rotation, p.scale_x, p.scale_y, p.opacity, p.zoom, p.distance, p.velocity_x])
		put([p.velocity_y, p.velocity_z, int(p.visible), p.frame, p.sheet_frame, p.clip, null])


func put_events(events: Array[SwoopEvent]) -> void:
	for e in events:
		put([e.time, motion.actors.find(e.actor), e.copy, e.cue, e.serial, e.name, e.data])


func do_load(stem: String) -> void:
	var file := folder.path_join("%s.%s" % [stem, suffix])
	# As text, since load_file() would rightly take the binary motion that one of the bad .json files holds.
	var loaded := motion.load_file(file) if suffix == "swoopm" else motion.load_text(FileAccess.get_file_as_string(file))
	put(["", null] if loaded else [motion.error, motion.error_message])


func do_info() -> void:
	put([motion.width, motion.height, motion.fps, motion.duration])
	for a in motion.actors:
		put([a.name, a.data, motion.actors.find(motion.actor(a.name)), motion.paths.find(a.path), a.start])
		put([a.intro, a.cycle, a.duration, int(a.repeats)])
		for copy in a.copies:
			put([copy.start, int(copy.mirrored)])
	for p in motion.paths:
		put([p.name, p.data, motion.paths.find(motion.path(p.name)), int(p.closed), p.length])
		for node in p.nodes:
			put([node["distance"], "", node["data"]])
		for segment in p.segments:
			put(segment)


func do_sections() -> void:
	for g in motion.groups:
		put([g.name, g.data, motion.groups.find(motion.group(g.name)), motion.groups.find(g.parent), g.start, g.finish])
		put([g.actors.size()] + g.actors.map(motion.actors.find))
	for m in motion.markers:
		put([m.name, m.data, motion.markers.find(motion.marker(m.name)), m.time])


func do_place(x: float, y: float, rotation: float, scale: float, mirror: int, anchor: int) -> void:
	placement = SwoopPlacement.new()
	placement.x = x
	placement.y = y
	placement.rotation = rotation
	placement.scale = scale
	placement.mirror = mirror > 0
	placement.anchor = anchor


func do_unplace() -> void:
	placement = null


func do_pose(actor: int, copy: int, time: float) -> void:
	put_pose(motion.actors[actor].pose(time, copy, placement, reused))


func do_point(path: int, distance: float) -> void:
	var point := motion.paths[path].point(distance, placement)
	put([point.x, point.y, point.direction])


func do_nearest(path: int, x: float, y: float) -> void:
	do_point(path, motion.paths[path].nearest(x, y, placement))


func do_points(path: int, has_angles: int, distances: PackedFloat64Array) -> void:
	var xs := PackedFloat64Array([7.0])
	var ys := PackedFloat64Array()
	var angles := PackedFloat64Array()
	motion.paths[path].points(distances, placement, xs, ys, [null, angles][has_angles])
	put(xs + ys + angles)


func do_crowd(actor: int, copy: int, has_angles: int, times: PackedFloat64Array) -> void:
	var xs := PackedFloat64Array([7.0])
	var ys := PackedFloat64Array()
	var angles := PackedFloat64Array()
	if motion.actors[actor].points(times, copy, placement, xs, ys, [null, angles][has_angles]):
		put(xs + ys + angles)
	else:
		put_pose(null)


func do_jumped(actor: int, copy: int, from: float, to: float) -> void:
	put([int(motion.actors[actor].jumped(from, to, copy))])


func do_list(actor: int, from: float, to: float) -> void:
	var only := motion.actors[actor] if actor >= 0 else null
	put([motion.count_events(from, to, only)])
	put_events(motion.list_events(from, to, only))
	if not motion.error.is_empty():
		put([motion.error, null])


func do_player(actor: int, copy: int) -> void:
	player = SwoopPlayer.new(motion, motion.actors[actor].name if actor >= 0 else "", copy)
	player.placement = placement


func do_group(group: int) -> void:
	player = SwoopPlayer.for_group(motion, motion.groups[group].name)
	put([player.time])


func do_seek(time: float) -> void:
	if not player.seek(time) and player.error == "too-far-back":
		put([player.error, null])


func do_advance(seconds: float, speed: float) -> void:
	player.speed = speed
	put_events(player.advance(seconds))
	put([player.time, int(player.dropped > 0.0)])


func do_show() -> void:
	put_pose(player.pose())


func do_stepped(copy: int) -> void:
	put([int(player.pose(copy).jumped)])
