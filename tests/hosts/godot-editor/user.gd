@tool
extends EditorPlugin
## Works in the editor as a user would, and says what it sees. test-godot-editor.js has the pointer, and Swoop.

var level: Node2D
var stage: SwoopStage
var seen := 0


func _enter_tree() -> void:
	if "--user" in OS.get_cmdline_user_args():
		# Drawing in software is slow, so the editor draws only when this looks at it.
		RenderingServer.render_loop_enabled = false
		work.call_deferred()


func work() -> void:
	await open_level()
	await drop_the_motion()
	await give_scenes()
	await pick_a_group()
	await direct_a_battle()
	await add_a_follower()
	await add_a_crowd_and_a_drone()
	await follow_a_save()
	get_tree().quit()


func say(value: Variant) -> void:
	print("> ", JSON.stringify(value))


## Waits for the test to have dealt with it, and perhaps taken a photograph.
func say_and_wait(value: Variant) -> void:
	await frames(3)
	if OS.has_environment("SWOOP_SCREENSHOTS"):
		RenderingServer.force_draw()
	say(value)
	seen += 1
	await until(func() -> bool: return FileAccess.file_exists("res://.seen-%d" % seen))


func frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame


func until(condition: Callable) -> void:
	while not condition.call():
		await get_tree().process_frame


func select(node: Node) -> void:
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	await until(func() -> bool: return EditorInterface.get_inspector().get_edited_object() == node)
	await frames(3)


func add(parent: Node, node: Node, title: String) -> Node:
	node.name = title
	parent.add_child(node)
	node.owner = level
	return node


func find_row(property: String) -> EditorProperty:
	for row: EditorProperty in EditorInterface.get_inspector().find_children("", "EditorProperty", true, false):
		if row.get_edited_property() == property:
			return row
	return null


func edit(property: String, value: Variant) -> void:
	find_row(property).emit_changed(property, value)
	await frames(3)


## The colour that the 2D view shows at a point of the level, in hexadecimal.
func color_at(point: Vector2) -> String:
	await frames(2)
	RenderingServer.force_draw()
	var view := EditorInterface.get_editor_viewport_2d()
	return view.get_texture().get_image().get_pixelv(view.global_canvas_transform * point).to_html(false)


## Frames go on passing while the editor scans and imports, so this waits for ten in a row on which it does not.
func until_idle() -> void:
	var progress: Node = get_tree().root.find_children("", "ProgressDialog", true, false)[0]
	var quiet := 0
	while quiet < 10:
		await get_tree().process_frame
		quiet = 0 if EditorInterface.get_resource_filesystem().is_scanning() or progress.get("visible") else quiet + 1


func open_level() -> void:
	await until(func() -> bool: return ResourceLoader.exists("res://motions/raid.swoopm"))
	await until_idle()
	EditorInterface.open_scene_from_path("res://level.tscn")
	await until(func() -> bool: return EditorInterface.get_edited_scene_root() != null)
	level = EditorInterface.get_edited_scene_root()
	EditorInterface.set_main_screen_editor("2D")
	EditorInterface.select_file("res://motions/raid.swoopm")
	await until_idle()


func drop_the_motion() -> void:
	var from := Vector2.INF
	for tree: Tree in EditorInterface.get_file_system_dock().find_children("", "Tree", true, false):
		if tree.is_visible_in_tree() and tree.get_selected() != null:
			from = tree.global_position + tree.get_item_area_rect(tree.get_selected()).get_center()
	var view := EditorInterface.get_editor_viewport_2d().get_parent() as Control
	var to := view.global_position + Vector2(80, 80)
	say([DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE), from.x, from.y, to.x, to.y])
	await until(get_viewport().gui_is_dragging)
	say("dragging")
	await until(func() -> bool: return not get_tree().root.find_children("Raid", "Node2D", true, false).is_empty())
	say("over the view")
	await until(func() -> bool: return level.has_node("Raid"))
	stage = level.get_node("Raid")
	await select(stage)
	await edit("position", Vector2.ZERO)
	var raider := stage.motion.actor("Raider")
	var first := raider.pose(stage.player.time).x
	await until(func() -> bool: return absf(raider.pose(stage.player.time).x - first) > 20.0)
	await say_and_wait({"shield": await color_at(Vector2(163, 360)), "warnings": stage._get_configuration_warnings()})


func give_scenes() -> void:
	await edit("scenes/Shield", load("res://shield.tscn"))
	await edit("scenes/Raider", load("res://raider.tscn"))
	await edit("play_in_editor", false)
	await edit("preview_time", 2.0)
	var raider := stage.get_copy("Raider", 3) as Node2D
	await say_and_wait({"shield": await color_at(Vector2(145, 360)), "raider": [raider.position.x, raider.position.y]})


func pick_a_group() -> void:
	var wave := add(level, SwoopStage.new(), "Wave") as SwoopStage
	await select(wave)
	await edit("play_in_editor", false)
	await edit("motion_file", "res://motions/waves.swoopm")
	var list: OptionButton = find_row("group").find_children("", "OptionButton", true, false)[0]
	var report := {"groups": range(list.item_count).map(list.get_item_text)}
	list.item_selected.emit(4)
	await frames(3)
	await edit("preview_time", 2.0)
	report.merge({"picked": wave.group, "time": wave.player.time})
	await say_and_wait(report)
	wave.hide()


func direct_a_battle() -> void:
	add(level, Marker2D.new(), "Hero").set("position", Vector2(100, 300))
	var battle := add(level, SwoopStage.new(), "Battle") as SwoopStage
	await select(battle)
	await edit("play_in_editor", false)
	await edit("motion_file", "res://motions/battle.swoopm")
	await edit("live/Hero", NodePath("../Hero"))
	var bullets := add(battle, SwoopParticles.new(), "Bullets") as SwoopParticles
	await edit("preview_time", 1.0)
	var list: OptionButton = find_row("moves/Boss").find_children("", "OptionButton", true, false)[0]
	var report := {"moves": range(list.item_count).map(list.get_item_text), "bullets": bullets.count}
	report["aim"] = roundi(battle.player.pose_of("Turret").rotation)
	report["drawn"] = await color_at(Vector2(50, 72)) != await color_at(Vector2(30, 72))
	stage.hide()
	await say_and_wait(report)
	list.item_selected.emit(2)
	await frames(3)
	await say_and_wait({"turret": roundi(battle.player.pose_of("Turret").y), "bullets": bullets.count})
	battle.hide()
	stage.show()


func add_a_follower() -> void:
	var ship := add(level, Polygon2D.new(), "Ship") as Polygon2D
	ship.polygon = [Vector2(30, 0), Vector2(-20, 20), Vector2(-20, -20)]
	ship.color = Color.CYAN
	ship.position = Vector2(320, 440)
	var follower := add(ship, SwoopFollower.new(), "SwoopFollower") as SwoopFollower
	await select(follower)
	await say_and_wait(follower._get_configuration_warnings())

	await edit("motion_file", ResourceUID.id_to_text(ResourceLoader.get_resource_uid("res://motions/other.swoopm")))
	var list: OptionButton = find_row("actor").find_children("", "OptionButton", true, false)[0]
	var report := {"actors": range(list.item_count).map(list.get_item_text), "suggested": follower.actor}
	list.item_selected.emit(1)
	await frames(3)
	report["picked"] = follower.actor
	var undo_redo := get_undo_redo()
	undo_redo.get_history_undo_redo(undo_redo.get_object_history_id(follower)).undo()
	await frames(3)
	report["undone"] = follower.actor
	await edit("copy", 2)
	await edit("preview_time", 1.0)
	var pose := follower.player.actor.pose(1.0, 2)
	stage.hide()
	report["previewed"] = await color_at(Vector2(pose.x, pose.y) + Vector2(22, 0).rotated(deg_to_rad(pose.rotation) + 0.07))
	report["path"] = await color_at(Vector2(580, 150)) != await color_at(Vector2(600, 150))
	report["ship"] = [ship.position.x, ship.position.y, ship.rotation]
	report["warnings"] = follower._get_configuration_warnings()
	await say_and_wait(report)
	stage.show()


func add_a_crowd_and_a_drone() -> void:
	var crowd := add(level, SwoopCrowd.new(), "Swarm") as SwoopCrowd
	await select(crowd)
	await edit("motion_file", "res://motions/other.swoopm")
	await edit("play_in_editor", false)
	var pose := crowd.player.pose(5)
	await say_and_wait({"actor": crowd.actor, "found": crowd.find_copy(Vector2(pose.x, pose.y), 0.001)})

	var drone := add(level, MeshInstance3D.new(), "Drone") as MeshInstance3D
	drone.mesh = BoxMesh.new()
	var follower := add(drone, SwoopFollower.new(), "SwoopFollower") as SwoopFollower
	await select(follower)
	await edit("motion_file", "res://motions/other.swoopm")
	await edit("start_at_parent", true)
	await edit("on_ground", true)
	await edit("preview_time", 0.5)
	var wire: MeshInstance3D = follower.find_children("", "MeshInstance3D", true, false)[0]
	var size := (wire.get_aabb().size * 100.0).round()
	if OS.has_environment("SWOOP_SCREENSHOTS"):
		EditorInterface.set_main_screen_editor("3D")
	await say_and_wait({"wire": [size.x, size.y], "is_in_place": drone.transform == Transform3D()})
	EditorInterface.set_main_screen_editor("2D")
	await select(stage)
	EditorInterface.save_scene_as(level.scene_file_path, false)


func follow_a_save() -> void:
	var files := EditorInterface.get_resource_filesystem()
	var imported: SwoopMotion = load("res://motions/raid.swoopm")
	await say_and_wait("saved")
	await until(func() -> bool: return stage.motion.actor("Shield").pose(0.0).x != 160.0)
	say(await color_at(Vector2(485, 360)))
	# As when the editor gets the focus.
	files.scan_sources()
	await until(func() -> bool: return imported.actor("Shield").pose(0.0).x != 160.0)
	await until_idle()
	await say_and_wait(await color_at(Vector2(485, 360)))
	EditorInterface.save_scene_as(level.scene_file_path, false)
