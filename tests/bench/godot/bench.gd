extends Node2D
## Prints, as JSON, the nanoseconds of processor time that each trial takes: for a copy on a frame, for a frame of
## particles, or for a load.

const COUNT := 1000
const ROUNDS := 5
const FRAMES := 240
const PARTICLES := 100000
const PARTICLE_LIFE := 5.0
## The processor's clock moves in steps of a few milliseconds.
const LEAST_NANOSECONDS := 150e6

var results := {}
var peers: Array[PathFollow2D] = []
var peer_speed := 0.0


func _ready() -> void:
	var trials := {
		"nothing": func() -> void: pass,
		"peer": add_peers,
		"followers": add_followers.bind("Plain", true),
		"busy followers": add_followers.bind("Busy", true),
		"paused followers": add_followers.bind("Busy", false),
		"crowd": add_crowd.bind("Plain", false),
		"busy crowd": add_crowd.bind("Busy", false),
		"native crowd": add_crowd.bind("Plain", true),
		"busy native crowd": add_crowd.bind("Busy", true),
	}
	var showers := {
		"peer particles": add_peer_particles,
		"native rings": add_particles.bind("rings", true, false),
		"native rings with a target": add_particles.bind("rings", true, true),
		"native sparks": add_particles.bind("sparks", true, false),
		"rings": add_particles.bind("rings", false, false),
	}
	var wanted := OS.get_cmdline_user_args()
	for _round in ROUNDS:
		for title: String in trials if "playing" in wanted else {}:
			var populate: Callable = trials[title]
			note(title, await time_frames(populate, FRAMES) / COUNT)
		for title: String in showers if "particles" in wanted else {}:
			var populate: Callable = showers[title]
			note(title, await time_frames(populate, 2))
		for stem: String in ["long", "patrol", "wave", "swarm"] if "loading" in wanted else []:
			time_loads(stem)
	print(JSON.stringify(results))
	get_tree().quit()


func _process(delta: float) -> void:
	var step := peer_speed * delta
	for peer in peers:
		peer.progress += step


func read_clock() -> int:
	return FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line().get_slice(" ", 0).to_int()


func note(title: String, nanoseconds: float) -> void:
	var times: Array = results.get_or_add(title, [])
	times.append(nanoseconds)


func time_frames(populate: Callable, batch: int) -> float:
	populate.call()
	for _frame in 3:
		await get_tree().process_frame
	var frames := 0
	var start := read_clock()
	while read_clock() - start < LEAST_NANOSECONDS:
		for _frame in batch:
			await get_tree().process_frame
		frames += batch
	var spent := read_clock() - start
	peers.clear()
	for child in get_children():
		child.free()
	return float(spent) / frames


func time_loads(stem: String) -> void:
	var text := FileAccess.get_file_as_string("res://%s.json" % stem)
	var bytes := (load("res://%s.swoopm" % stem) as SwoopMotion)._bytes
	note(stem + " parse", time_calls(func() -> bool: return JSON.new().parse(text) == OK))
	note(stem + " json", time_calls(func() -> bool: return SwoopMotion.new().load_text(text)))
	note(stem + " binary", time_calls(func() -> bool: return SwoopMotion.new().load_bytes(bytes)))


func time_calls(work: Callable) -> float:
	var calls := 0
	var start := read_clock()
	while read_clock() - start < LEAST_NANOSECONDS:
		for _call in 8:
			if not work.call():
				push_error("The motion did not load")
		calls += 8
	return float(read_clock() - start) / calls


func add_peers() -> void:
	var plain := SwoopMotion.shared("res://swarm.swoopm").actor("Plain")
	var path := Path2D.new()
	path.curve = Curve2D.new()
	for n in plain.path.segments:
		var p := PackedFloat32Array(n).to_byte_array().to_vector2_array()
		if path.curve.point_count == 0:
			path.curve.add_point(p[0])
		path.curve.set_point_out(path.curve.point_count - 1, p[1] - p[0])
		path.curve.add_point(p[-1], p[-2] - p[-1])
	add_child(path)
	peer_speed = plain.path.length / plain.cycle
	for copy in COUNT:
		peers.append(PathFollow2D.new())
		path.add_child(peers[copy])
		peers[copy].progress = -plain.copies[copy].start * peer_speed


func add_followers(actor: String, playing: bool) -> void:
	for copy in COUNT:
		var body := Node2D.new()
		var follower := SwoopFollower.new()
		if actor == "Busy":
			var sprite := Sprite2D.new()
			sprite.hframes = 3
			body.add_child(sprite)
		follower.motion_file = "res://swarm.swoopm"
		follower.actor = actor
		follower.copy = copy
		follower.playing = playing
		body.add_child(follower)
		add_child(body)


func add_crowd(actor: String, is_native: bool) -> void:
	var crowd := SwoopCrowd.new()
	crowd.motion_file = "res://swarm.swoopm"
	crowd.actor = actor
	crowd.use_native = is_native
	crowd.texture = PlaceholderTexture2D.new()
	crowd.hframes = 3 if actor == "Busy" else 1
	add_child(crowd)
	if crowd.is_native() != is_native:
		push_error("The native library did not load")


func add_peer_particles() -> void:
	var peer := CPUParticles2D.new()
	peer.amount = PARTICLES
	peer.lifetime = PARTICLE_LIFE
	peer.preprocess = PARTICLE_LIFE
	peer.spread = 180.0
	peer.gravity = Vector2.ZERO
	peer.initial_velocity_min = 100.0
	peer.initial_velocity_max = 100.0
	peer.particle_flag_align_y = true
	add_child(peer)


func add_particles(stem: String, is_native: bool, has_target: bool) -> void:
	var stage := SwoopStage.new()
	var particles := SwoopParticles.new()
	stage.motion_file = "res://%s.swoopm" % stem
	stage.show_arrows = false
	particles.use_native = is_native
	stage.add_child(particles)
	add_child(stage)
	if has_target:
		particles.target = self
	stage.seek(2.0 * PARTICLE_LIFE)
	if particles.is_native() != is_native or particles.count != PARTICLES:
		push_error("There are %d particles, or the native library did not load" % particles.count)
