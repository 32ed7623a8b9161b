extends "cases.gd"
## Moves, relations and particles in the nodes. motions.js has the battle.

const BATTLE := "res://battle.swoopm"


func add_stage(settings := {}) -> SwoopStage:
	var stage := SwoopStage.new()
	assign(stage, {"motion_file": BATTLE, "playing": false})
	assign(stage, settings)
	root.add_child(stage)
	return stage


func add_hero(at: Vector2) -> Node2D:
	var hero := Node2D.new()
	hero.name = "Hero"
	hero.position = at
	root.add_child(hero)
	return hero


func add_particles(parent: Node, settings := {}) -> SwoopParticles:
	var particles := SwoopParticles.new()
	assign(particles, settings)
	parent.add_child(particles)
	return particles


func list_points(particles: SwoopParticles) -> Array[Vector2]:
	var buffer := particles.multimesh.buffer
	var points: Array[Vector2] = []
	for i in particles.count:
		points.append(Vector2(buffer[12 * i + 3], buffer[12 * i + 7]).round())
	points.sort()
	return points


func test_a_follower_plays_called_moves_and_a_live_node() -> void:
	var body := Node2D.new()
	var boss := follow(body, "Boss", {"motion_file": BATTLE})
	var heard := []
	boss.move_ended.connect(func(event: SwoopEvent) -> void: heard.append([event.name, event.position.round()]))
	boss.finished.connect(func() -> void: heard.append("finished"))
	var row: Dictionary = boss.get_property_list().filter(func(p: Dictionary) -> bool: return p["name"] == "move")[0]
	equal([row["hint"], row["hint_string"]], [PROPERTY_HINT_ENUM_SUGGESTION, "main,Flee"])
	boss.advance(1.0)
	equal([boss.call_move("Fly"), boss.call_move("Flee")], [false, true])
	boss.advance(0.5)
	near(body.position, Vector2(100, 70))
	boss.advance(9.0)
	equal(heard, [["Flee", Vector2(100, 120)], "finished"])
	boss.stop()
	equal(body.visible, false)
	boss.advance(20.0)
	boss.restart()
	boss.advance(2.0)
	equal([body.visible, body.position.round()], [true, Vector2(200, 20)])
	boss.move = "Flee"
	boss.restart()
	boss.advance(0.25)
	near(body.position, Vector2(0, 45))

	var hero := add_hero(Vector2(1100, 500))
	var level := Node2D.new()
	var gun := Node2D.new()
	level.position.x = 1000.0
	root.add_child(level)
	level.add_child(gun)
	var turret := follow(gun, "Turret", {"motion_file": BATTLE, "live/Hero": NodePath("/root/Hero")})
	for _step in 4:
		turret.advance(0.25)
	near(Vector3(gun.position.x, gun.position.y, gun.rotation_degrees), Vector3(100, 30, 90))
	hero.position = Vector2(1000, 30 - 125)
	turret.advance(0.25)
	near(gun.rotation_degrees, -135.0)
	hero.free()
	turret.advance(1.25)
	near(gun.rotation, Vector2(-250, -125).angle(), "Once the live node has gone, the angle")

	var lamp := Sprite2D.new()
	lamp.modulate = Color(0.5, 1.0, 1.0)
	follow(lamp, "Glow", {"motion_file": BATTLE}).seek(1.0)
	equal([lamp.modulate, (lamp.material as CanvasItemMaterial).blend_mode], [Color(0.25, 1.0, 1.0), CanvasItemMaterial.BLEND_MODE_ADD])


func test_on_a_stage_children_and_particles_follow_calls_and_losses() -> void:
	var stage := add_stage({"scenes": {"Boss": pack(Node2D.new()), "Turret": pack(Node2D.new())}})
	var bullets := add_particles(stage)
	var heard := []
	stage.move_ended.connect(func(event: SwoopEvent) -> void: heard.append([event.name, event.node == stage.get_copy("Boss")]))
	var rows := stage.get_property_list().map(func(row: Dictionary) -> String: return row["name"])
	equal(["live/Hero" in rows, "moves/Boss" in rows, "moves/Turret" in rows, "scenes/Bullet" in rows], [true, true, false, false])
	stage.advance(0.25)
	stage.call_move("Boss", 0, "Flee")
	stage.advance(1.5)
	near((stage.get_copy("Turret") as Node2D).position, Vector2(25, 130))
	equal([heard, bullets.count], [[["Flee", true]], 0])

	stage.restart()
	stage.advance(0.75)
	stage.get_copy("Boss").free()
	for _step in 4:
		stage.advance(0.25)
	equal([stage.get_copy("Turret"), bullets.count], [null, 4], "With the boss shot down, its turret and bullets")

	var apart := add_particles(root, {"source": stage})
	stage.advance(0.1)
	equal(apart.count, 4)
	stage.free()
	equal([apart.count, apart.find_hits(Vector2.ZERO, 1e3).size()], [0, 0], "Once their source has gone, the particles")

	var bare := add_stage()
	bare.advance(1.0)
	await frames(1)
	var stand_in: SwoopParticles = bare.get_child(0, true)
	equal(stand_in.count, 4, "With no node for them, the particles drawn")
	add_particles(bare)
	await frames(1)
	equal(is_instance_valid(stand_in), false)


func test_particles_hit_and_go_with_or_without_the_native_library() -> void:
	for is_native: bool in [false, true]:
		var stage := add_stage({"position": Vector2(1000, 0)})
		var hero := add_hero(Vector2(1050, 120))
		var bullets := add_particles(stage, {"use_native": is_native, "target": hero, "target_radius": 2.0})
		var hits := []
		bullets.hit.connect(func(_id: int, point: Vector2) -> void: hits.append(point.round()))
		stage.advance(1.0)
		equal(bullets.is_native(), is_native)
		equal(list_points(bullets), [Vector2(0, 20), Vector2(50, -30), Vector2(50, 70), Vector2(100, 20)] as Array[Vector2])
		stage.advance(0.9)
		equal([hits, bullets.count], [[Vector2(1050, 160)], 7], "When one passes through within a step, the hits")
		for id in bullets.find_hits(Vector2(910, 20), 1.0):
			bullets.remove(id)
		equal(bullets.count, 6)
		stage.seek(1.6)
		equal(bullets.count, 8, "After a rewind, the count")
		bullets.clear()
		equal(bullets.count, 0)
		stage.free()
		hero.free()


## For long enough that both players drop old notes.
func test_the_native_library_is_told_all_that_the_player_is() -> void:
	var hero := add_hero(Vector2.ZERO)
	var stage := add_stage({"live_nodes": {"Hero": hero}})
	var pair: Array[SwoopParticles] = []
	for is_native: bool in [false, true]:
		pair.append(add_particles(stage, {"template": "Shot", "use_native": is_native}))
	stage.player.window = 1.0
	assign(stage.placement, {"x": 30, "rotation": 20, "mirror": true})
	for step in 700:
		hero.position = Vector2(200.0 * sin(0.1 * step), 300.0)
		if step % 100 == 50:
			stage.call_move("Boss", 0, "main", {"blend": 0.5, "x": 5, "y": step, "velocity_x": 30})
		stage.advance(-0.5 if step % 100 == 99 else 0.05)
		if step % 10 == 9:
			equal([pair[1].is_native(), pair[1].count > 0, pair[1].count], [true, true, pair[0].count])
			for i in 12 * pair[0].count:
				near(pair[1].multimesh.buffer[i], pair[0].multimesh.buffer[i], "At step %d, number %d" % [step, i])
	equal(stage.player._notes.count < 300, true, "Whether it has dropped old notes")


func test_a_crowd_s_copies_take_calls_and_stops() -> void:
	for is_native: bool in [false, true]:
		var crowd := SwoopCrowd.new()
		assign(crowd, {"motion_file": MOTION, "actor": "walker", "playing": false, "use_native": is_native})
		root.add_child(crowd)
		crowd.advance(1.0)
		crowd.call_move(0, "main")
		crowd.stop(1)
		crowd.advance(0.2)
		equal([crowd.is_native(), crowd.find_copy(Vector2(28, 34), 0.01), crowd.find_copy(Vector2(73, 94), 9.0)], [is_native, 0, -1])
		crowd.restart()
		crowd.advance(1.2)
		equal(crowd.find_copy(Vector2(73, 94), 0.01), 1)
