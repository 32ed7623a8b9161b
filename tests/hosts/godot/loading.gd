extends "cases.gd"

const SwoopWatchedFile := preload("res://addons/swoop/reading/watched_file.gd")


func test_data_keeps_its_integers_and_its_floats() -> void:
	for file: String in ["typed.json", "typed.swoopm", "respaced.json"]:
		var actor := SwoopMotion.shared("res://" + file).actors[0]
		equal(actor.name, "[0.12345678901234567, 1]")
		var expected := {"int": 3, "float": 3.0, "big": 9007199254740993, "text": "3", "data": [-2, 2.5, [{"a": 0}], null]}
		equal(var_to_str(actor.data), var_to_str(expected), file)
	for file: String in ["cast.json", "cast.swoopm"]:
		var event := SwoopMotion.shared("res://" + file).list_events(0.0, 0.3)[0]
		equal(str(event.data["count"]), "3", file)


func test_watching_reads_only_a_file_whose_time_or_size_may_have_changed() -> void:
	# A time in the future is as doubtful as this very second.
	for year: int in [2001, 2101]:
		var file := SwoopWatchedFile.new("res://watched.txt")
		var save := func(text: String, day: int) -> bool:
			FileAccess.open(file.path, FileAccess.WRITE).store_string(text)
			OS.execute("touch", ["-d", "%d-01-%02d" % [year, day], ProjectSettings.globalize_path(file.path)])
			return file.read()
		equal(save.call("one", 1), true, "Noticing a new file")
		equal(save.call("two", 1), year == 2101, "Noticing other bytes of the same time and size")
		equal(save.call("three", 1), true, "Noticing another size")
		equal(save.call("eight", 2), true, "Noticing another time")
		equal(save.call("eight", 3), false, "Noticing the same bytes")


func test_a_damaged_binary_motion_is_refused_or_plays() -> void:
	var sound := FileAccess.get_file_as_bytes("res://examples/version-1.swoopm")
	var motion := SwoopMotion.new()
	for size in range(8, sound.size(), 97):
		motion.load_bytes(sound.slice(0, size))
		equal(motion.error, "damaged", "The error for %d bytes" % size)
	var newer := sound.duplicate()
	newer.encode_u32(8, SwoopMotion.MOTION_VERSION + 1)
	motion.load_bytes(newer)
	equal(motion.error, "too-new")
	motion.load_file("res://project.godot")
	equal(motion.error, "not-a-motion")
	equal(motion.revision, 0)

	var random := RandomNumberGenerator.new()
	random.seed = 1
	for file: String in [MOTION, "res://battle.swoopm"]:
		var whole := FileAccess.get_file_as_bytes(file)
		var refused := 0
		for _trial in 400:
			var bytes := whole.duplicate()
			var values: Array[int] = [0, 1, 0x7fffffff, 0xffffffff, 0x7ff80000, whole.size() - 1]
			bytes.encode_u32(4 * random.randi_range(3, (whole.size() >> 2) - 2), values[random.randi() % values.size()])
			motion = SwoopMotion.new()
			refused += int(not motion.load_bytes(bytes))
			for actor in motion.actors:
				equal(is_finite(actor.pose(1.25).x), true, "Whether x is finite")
			motion.list_events(0.0, 4.0)
			SwoopPlayer.new(motion).particles(null, 1.25)
		equal(refused > 50 and refused < 350, true, "Whether some were refused and some were not")
