extends "driver.gd"
## Also answers the commands of telling.js.

var all_poses: Array[SwoopPose] = []
var batch := SwoopParticleBatch.new()


## A name that no actor has, for an index that is out of range.
func name_actor(index: int) -> String:
	return motion.actors[index].name if index >= 0 and index < motion.actors.size() else "nobody"


func put_refusal() -> void:
	if not player.error.is_empty():
		put([player.error, null])


func put_whole_poses(poses: Array[SwoopPose]) -> void:
	if not player.error.is_empty():
		put_refusal()
		return
	for pose in poses:
		put_pose(pose)
		put([motion.actors.find(pose.actor), pose.copy, pose.move, pose.progress])
		put([pose.tint_r, pose.tint_g, pose.tint_b, int(pose.jumped)])


func put_whole_events(events: Array[SwoopEvent]) -> void:
	for e in events:
		put_events([e])
		put([e.timer, e.move, int(e.ended), e.began, e.x, e.y, e.z])


func put_particles() -> void:
	var order := range(batch.count if player.error.is_empty() else 0)
	order.sort_custom(func(a: int, b: int) -> bool: return batch.id[a] < batch.id[b])
	for i: int in order:
		put([batch.id[i], batch.actor[i], batch.emitter[i], batch.copy[i], batch.born[i], batch.x[i], batch.y[i], batch.z[i]])
		put([batch.rotation[i], batch.scale_x[i], batch.scale_y[i], batch.opacity[i]])
		put([batch.tint_r[i], batch.tint_g[i], batch.tint_b[i], batch.frame[i], batch.sheet_frame[i]])
	put_refusal()


func do_details() -> void:
	for a in motion.actors:
		put([motion.actors.find(a.parent), int(a.live), int(a.template), int(a.additive), a.hit_radius, a.moves.size()])
		for move in a.moves:
			put([move.name, move.duration, int(move.endless), a.moves.find(a.move(move.next)), move.blend])


func do_window(seconds: float) -> void:
	player.window = seconds


func do_forget() -> void:
	player.forget()


func do_step(seconds: float, speed: float) -> void:
	player.speed = speed
	put_whole_events(player.advance(seconds))
	put([player.time] + (["too-many-events", null] if player.dropped > 0.0 else []))
	put_refusal()


func do_events(actor: int, from: float, to: float) -> void:
	put_whole_events(player.list_events(from, to, name_actor(actor)) if actor >= 0 else player.list_events(from, to))
	put_refusal()


func do_poses() -> void:
	put_whole_poses(player.poses(all_poses))


func do_of(actor: int, copy: int) -> void:
	put_whole_poses([player.pose_of(name_actor(actor), copy, reused)])


func do_at(actor: int, copy: int, time: float) -> void:
	put_whole_poses([player.pose_at(name_actor(actor), copy, time)])


func do_position(actor: int, x: float, y: float) -> void:
	player.set_position(name_actor(actor), x, y)
	put_refusal()


func do_position_at(actor: int, time: float, x: float, y: float) -> void:
	player.set_position_at(name_actor(actor), time, x, y)
	put_refusal()


func do_call(actor: int, copy: int, move: int, blend: float, nearest: int, ...given: Array) -> void:
	var owner := motion.actor(name_actor(actor))
	var has_move := owner != null and move >= 0 and move < owner.moves.size()
	var how := {"nearest": nearest > 0}
	if blend != -1.0:
		how["blend"] = blend
	for i in given.size():
		how[["x", "y", "velocity_x", "velocity_y"][i]] = given[i]
	player.call_move(name_actor(actor), copy, owner.moves[move].name if has_move else "nowhere", how)
	put_refusal()


func do_stop(actor: int, copy: int) -> void:
	player.stop(name_actor(actor), copy)
	put_refusal()


func do_particles(time: Variant = null) -> void:
	player.particles(batch, time)
	put_particles()


func do_hits(x: float, y: float, radius: float, moved_x: float, moved_y: float) -> void:
	player.hits(x, y, radius, moved_x, moved_y, batch)
	put_particles()


func do_remove(every: int) -> void:
	player.particles(batch)
	var ids := batch.id.slice(0, batch.count)
	ids.sort()
	for i in range(0, ids.size(), every):
		player.remove_particle(ids[i])
	put_refusal()


func do_remove_id(id: int) -> void:
	player.remove_particle(id)
	put_refusal()


func do_clear() -> void:
	player.clear_particles()
