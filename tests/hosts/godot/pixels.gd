extends "cases.gd"
## These need a display.


func photograph() -> Image:
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


func add_dot(parent: Node2D) -> Node2D:
	var dot := Polygon2D.new()
	dot.polygon = [Vector2(0, -4), Vector2(8, -4), Vector2(8, 4), Vector2(0, 4)]
	dot.color = Color.RED
	parent.add_child(dot)
	return parent


## The frames on which the dot is drawn further left than before, over two of the looper's laps.
func count_steps_back() -> int:
	var count := 0
	var last := -1
	for _frame in 150:
		var picture := await photograph()
		var x := 0
		while x < picture.get_width() and picture.get_pixel(x, 20) != Color.RED:
			x += 1
		if x < picture.get_width():
			count += int(x < last)
			last = x
	return count


func test_with_physics_interpolation_a_loop_s_jump_is_not_drawn_as_a_streak() -> void:
	physics_interpolation = true
	Engine.physics_ticks_per_second = 10
	var plain := add_dot(Node2D.new())
	var player := SwoopPlayer.new(SwoopMotion.shared(MOTION), "looper")
	var move := func() -> void:
		player.advance(0.1)
		plain.position = Vector2(player.pose().x, player.pose().y)
	root.add_child(plain)
	physics_frame.connect(move)
	equal(await count_steps_back() >= 10, true, "Whether a node that ignores the jump streaks")
	physics_frame.disconnect(move)
	plain.free()

	for body: Node2D in [Node2D.new(), AnimatableBody2D.new()]:
		follow(add_dot(body), "looper", {"playing": true})
		equal(await count_steps_back(), 2, "For a %s, the steps back" % body.get_class())
		body.free()

	var stage := SwoopStage.new()
	assign(stage, {"motion_file": MOTION, "scenes": {"looper": pack(add_dot(Node2D.new()))}})
	root.add_child(stage)
	equal(await count_steps_back(), 2, "On a stage, the steps back")


func test_a_crowd_draws_the_frames_of_a_sheet_wherever_its_copies_go() -> void:
	var colors: Array[Color] = [Color.RED, Color.GREEN, Color.BLUE]
	var sheet := Image.create_empty(24, 8, false, Image.FORMAT_RGBA8)
	for i in 3:
		sheet.fill_rect(Rect2i(8 * i, 0, 8, 8), colors[i])
	var crowd := SwoopCrowd.new()
	assign(crowd, {"motion_file": MOTION, "actor": "raider", "playing": false, "hframes": 3})
	crowd.texture = ImageTexture.create_from_image(sheet)
	root.add_child(crowd)
	for i in 3:
		crowd.seek(0.1 + 0.4 * i)
		var picture := await photograph()
		equal([picture.get_pixel(97, 20), picture.get_pixel(102, 20)], [colors[i], colors[i]])
		equal(picture.get_pixel(105, 20), picture.get_pixel(0, 0), "Beside the frame, the colour")

	assign(crowd, {"actor": "slider", "position": Vector2(-200, 0)})
	equal((await photograph()).get_pixel(50, 20) == Color.RED, false)
	crowd.seek(2.5)
	equal((await photograph()).get_pixel(50, 20), Color.RED, "Having begun out of sight, the colour")


func test_particles_add_their_tinted_light_among_their_source_s_actors() -> void:
	RenderingServer.set_default_clear_color(Color(0.0, 0.0, 0.4))
	var dot := Image.create_empty(8, 8, false, Image.FORMAT_RGBA8)
	dot.fill(Color(1.0, 1.0, 0.0))
	var level := Node2D.new()
	var body := Node2D.new()
	level.position.x = 100.0
	root.add_child(level)
	level.add_child(body)
	var boss := follow(body, "Boss", {"motion_file": "res://battle.swoopm"})
	var bullets := SwoopParticles.new()
	bullets.texture = ImageTexture.create_from_image(dot)
	boss.add_child(bullets)
	boss.advance(1.0)
	var picture := await photograph()
	var colors := [100, 200, 150].map(func(x: int) -> String: return picture.get_pixel(x, 20).to_html(false))
	equal(colors, ["ff0066", "ff0066", "000066"])
