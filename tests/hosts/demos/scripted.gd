extends SceneTree
## Plays the Godot demo with the mouse at each "x y" of mouse.txt, and prints the title after each step.


func _initialize() -> void:
	await process_frame
	var scene: PackedScene = load("res://game.tscn")
	var game := scene.instantiate()
	root.add_child(game)
	game.set_process(false)
	for line in FileAccess.get_file_as_string("res://mouse.txt").split("\n", false):
		var place := line.split_floats(" ")
		game.call("play", 0.05, Vector2(place[0], place[1]))
		print("> ", root.title)
	quit()
