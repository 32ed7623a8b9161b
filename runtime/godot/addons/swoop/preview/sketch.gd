# SPDX-License-Identifier: MIT
@tool
extends Node2D
## Draws in the editor the way that each copy goes, with a dot for each event.

const SwoopArrows := preload("arrows.gd")
const SwoopLookout := preload("../posing/lookout.gd")
const SwoopPosing := preload("../posing/posing.gd")

# These keep a large motion from stalling the editor.
const MAX_COPIES := 24
const MAX_POINTS := 20000
const MAX_POINTS_OF_A_COPY := 1500
const MAX_DOTS := 200
# How many times as much a point costs for an actor that is more than its curves.
const POSING_COST := 10.0
# Looking for a jump is slow, so it does that only where a step is this many pixels longer than its speed explains.
const LEAST_BREAK := 8.0

## The x, y and z of each stretch between jumps.
var lines: Array[PackedVector3Array] = []

var _colors := PackedColorArray()
var _dots := PackedVector2Array()
var _frame := Rect2()
var _zoom := 1.0


func _process(_delta: float) -> void:
	var zoom := (get_viewport_transform() * global_transform).get_scale().abs().x
	if zoom != _zoom and zoom > 0.0:
		_zoom = zoom
		queue_redraw()


func _draw() -> void:
	if _frame.has_area():
		draw_rect(_frame, Color(1.0, 1.0, 1.0, 0.25), false)
	for i in lines.size():
		var points := PackedVector2Array()
		for point in lines[i]:
			points.append(Vector2(point.x, point.y))
		draw_polyline(points, Color(_colors[i], 0.7), 2.0 / _zoom)
	for dot in _dots:
		draw_circle(dot, 3.0 / _zoom, Color.WHITE)


## Of what [param player], which may be null, plays.
func trace(player: SwoopPlayer, placement: SwoopPlacement) -> void:
	lines.clear()
	_colors.clear()
	_dots.clear()
	_frame = Rect2()
	queue_redraw()
	if player == null:
		return
	var actors := player.motion.actors
	if player.actor == null:
		_frame = Rect2(0.0, 0.0, player.motion.width, player.motion.height)
	var traced: Array[Array] = []
	var played := player._list_actors()
	for index in actors.size():
		if not actors[index].template and (is_same(played, actors) or played.has(actors[index])):
			var count := actors[index]._copy_table.count
			for copy: int in range(0, count, ceili(float(count) / MAX_COPIES)) if player.copy < 0 else [player.copy]:
				traced.append([index, copy])
	var point_count := clampi(int(float(MAX_POINTS) / maxi(traced.size(), 1)), 2, MAX_POINTS_OF_A_COPY)
	for entry in traced:
		var index: int = entry[0]
		var copy: int = entry[1]
		if player._plays_curves(actors[index]):
			_trace_copy(actors[index], copy, placement, point_count)
		else:
			_trace_posed_copy(player, actors[index], copy, maxi(ceili(point_count / POSING_COST), 2))
		while _colors.size() < lines.size():
			_colors.append(SwoopArrows.color_of(index))
		if copy == maxi(player.copy, 0) and (player._notes == null or not player._notes.ordered.has(index)):
			_mark_events(actors[index], copy, placement)


func _trace_copy(actor: SwoopActor, copy: int, placement: SwoopPlacement, most_points: int) -> void:
	var start := actor._copy_table.starts[copy]
	var steps := clampi(ceili(actor.duration * 60.0), 1, most_points)
	var pose := SwoopPose.new()
	var line := PackedVector3Array()
	var before := start
	for step in steps + 1:
		# Just short of the end, where a loop starts over.
		var time := start + minf(actor.duration * step / steps, maxf(actor.duration - 1e-6, 0.0))
		if actor.jumped(before, time, copy):
			_add_line(line)
			line = PackedVector3Array()
		actor.pose(time, copy, placement, pose)
		var point := Vector3(pose.x, pose.y, pose.z)
		if line.is_empty() or not point.is_equal_approx(line[-1]):
			line.append(point)
		before = time
	_add_line(line)


# What it rides on, or a move that was called, may go on after its own trip.
func _trace_posed_copy(player: SwoopPlayer, actor: SwoopActor, copy: int, steps: int) -> void:
	var start := maxf(actor._to_scene_time(copy, 0.0), 0.0)
	var longest: float = actor.moves.map(func(move: SwoopMove) -> float: return move.duration).max()
	var finish := maxf(actor._to_scene_time(copy, maxf(actor.duration, longest)), player.motion.duration) - 1e-6
	var posing := SwoopPosing.new(player.motion._get_cast(), player._notes)
	var line := PackedVector3Array()
	for step in steps + 1:
		var time := lerpf(start, finish, float(step) / steps)
		var pose := posing.make_pose(actor, copy, time + 1e-7, player.placement, null)
		var point := Vector3(pose.x, pose.y, pose.z)
		var span := (finish - start) / steps
		var explained := 2.0 * span * Vector2(pose.velocity_x, pose.velocity_y).length()
		var is_far := not line.is_empty() and point.distance_to(line[-1]) > explained + LEAST_BREAK
		if is_far and SwoopLookout.new(posing, actor._index, copy).has_jumped(time - span, time):
			_add_line(line)
			line = PackedVector3Array()
		if pose.visible and (line.is_empty() or not point.is_equal_approx(line[-1])):
			line.append(point)
	_add_line(line)


func _add_line(line: PackedVector3Array) -> void:
	if line.size() > 1:
		lines.append(line)


func _mark_events(actor: SwoopActor, copy: int, placement: SwoopPlacement) -> void:
	var start := actor._copy_table.starts[copy]
	for serial in mini(actor._firings.count_before(start, start + actor.duration, true), MAX_DOTS):
		var pose := actor.pose(actor._to_scene_time(copy, actor._firings.time_of(0.0, serial)), copy, placement)
		_dots.append(Vector2(pose.x, pose.y))
