extends SceneTree
# Samples a Curve2D at the fractions of its length in work.json, and prints the points.


func _init() -> void:
	var file := File.new()
	var curve := Curve2D.new()
	var points := {"x": [], "y": []}
	if file.open("res://work.json", File.READ) != OK:
		quit(1)
		return
	var work: Dictionary = parse_json(file.get_as_text())
	for node in work.nodes:
		var before: Array = node.get("in", [0, 0])
		var after: Array = node.get("out", [0, 0])
		curve.add_point(
			Vector2(node.x, node.y), Vector2(before[0], before[1]), Vector2(after[0], after[1])
		)
	for fraction in work.fractions:
		var point := curve.interpolate_baked(fraction * curve.get_baked_length())
		points.x.append(point.x)
		points.y.append(point.y)
	print(to_json(points))
	quit()
