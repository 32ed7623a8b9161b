-- Posing a copy through its moves

local changes = {
  -- A move that has ended is at rest, so its rates are read this much earlier.
  LAST_INSTANT = 1e-7,
  -- Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So the rate
  -- that a blend carries on is held to this many degrees in its whole time.
  MAX_BLEND_TURN = 360,
}

---`left` is how much of the move is still to play.
---@type fun(move: swoop.Move, blend: number, left: number): number
function changes.limit_blend(move, blend, left)
  return move._successor and max(min(blend, left), 0) or blend
end

---Makes `playing`, which has just entered a move, carry on from the pose `old`.
---@type fun(playing: swoop.Playing, old: swoop.State, from_here: boolean, blend: number)
function changes.join(playing, old, from_here, blend)
  local frame, fresh, gap, rate = play.find_frame(playing), posing.workspace.fresh, playing.gap, playing.gap_rate
  local x, y, vx, vy = frames.take_back_state(frame, old)
  if from_here then
    play.sample(playing, "position", fresh)
    playing.shift_x, playing.shift_y = x - fresh.value.x, y - fresh.value.y
  end
  if blend <= 0 then return end
  bodies.pose(playing, "frame", fresh)
  local fresh_x, fresh_y, fresh_vx, fresh_vy = frames.take_back_state(frame, fresh)
  -- A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half.
  local upended = old.over ~= fresh.over and channels.nose_offset(old) ~= channels.nose_offset(fresh)
  -- So that twins make a half turn in opposite ways.
  local side = fresh.value.scale_x * fresh.value.scale_y < 0 and -1 or 1
  local turn = (old.slope.facing - fresh.slope.facing) * blend
  playing.blend = blend
  gap.x, gap.y, gap.z = x - fresh_x, y - fresh_y, old.value.z - fresh.value.z
  rate.x, rate.y, rate.z = vx - fresh_vx, vy - fresh_vy, old.slope.z - fresh.slope.z
  gap.facing = side * wrap(side * (old.value.facing - fresh.value.facing + (upended and 180 or 0)))
  rate.facing = min(max(turn, -changes.MAX_BLEND_TURN), changes.MAX_BLEND_TURN) / blend
end

---The pose, with no blend, of a move that ends at `clock`. It leaves `playing` at that time.
---@type fun(playing: swoop.Playing, clock: number, with_rates: boolean): swoop.State
function changes.pose_ending(playing, clock, with_rates)
  local old, earlier, scene = posing.workspace.old, posing.workspace.earlier, play.to_scene_time(playing, clock)
  playing.scene, playing.clock, playing.running, playing.blend = scene, clock, true, 0
  bodies.pose(playing, "frame", old)
  if not with_rates then return old end
  playing.scene, playing.clock = scene - changes.LAST_INSTANT, clock - changes.LAST_INSTANT
  bodies.pose(playing, "frame", earlier)
  playing.scene, playing.clock = scene, clock
  old.slope, earlier.slope = earlier.slope, old.slope
  return old
end

---Goes on to the next move. The old pose is worked out only if the pose at `now` depends on it.
---@type fun(playing: swoop.Playing, walk: swoop.Walk, now: number)
function changes.hand_over(playing, walk, now)
  walks.go_on(walk)
  local move = walk.move
  local blend = changes.limit_blend(move, move.blend, move.duration)
  if now - walk.start >= blend then blend = 0 end
  local old = (move._from_here or move._keeps_facing or blend > 0)
    and changes.pose_ending(playing, walk.start, blend > 0)
  play.enter(playing, move._body, move._rules, walk.start)
  if not old then return end
  playing.facing = move._keeps_facing and old.course or false
  changes.join(playing, old, move._from_here, blend)
end

---Takes `playing` from the move that it is in to the one that plays at its time, which it returns.
---@type fun(playing: swoop.Playing, move: swoop.Move): swoop.Move
function changes.follow(playing, move)
  local walk = walks.begin(posing.workspace.walk, move, playing.start)
  local scene, clock, running = playing.scene, playing.clock, playing.running
  local side = playing.actor.copies[playing.copy].mirrored and -1 or 1
  for _ = 1, walks.count_most_steps(playing.actor) do
    if not walks.is_over_by(walk, clock) then break end
    local laps = walks.skip_laps(walk, clock)
    if laps > 0 then
      playing.start, playing.began = walk.start, walk.start
      playing.shift_x = playing.shift_x + laps * side * walk.move._drift[1]
      playing.shift_y = playing.shift_y + laps * walk.move._drift[2]
    end
    changes.hand_over(playing, walk, clock)
  end
  playing.scene, playing.clock, playing.running = scene, clock, running
  return walk.move
end

---Copies how a copy came into a move, between a swoop.Playing and the note of a call.
---@type fun(from: table, to: table)
function changes.copy_entry(from, to)
  to.start, to.blend, to.facing = from.start, from.blend, from.facing
  to.shift_x, to.shift_y = from.shift_x, from.shift_y
  if from.blend == 0 then return end
  local gap, rate = from.gap, from.gap_rate
  to.gap.x, to.gap.y, to.gap.z, to.gap.facing = gap.x, gap.y, gap.z, gap.facing
  to.gap_rate.x, to.gap_rate.y, to.gap_rate.z, to.gap_rate.facing = rate.x, rate.y, rate.z, rate.facing
end

---A copy's pose at a finite time, in the current workspace. That is left playing the body that it came from.
---@type fun(actor: swoop.Actor, copy: integer, time: number, want: swoop.Want): swoop.State
function posing.pose(actor, copy, time, want)
  local memory, state, start = posing.memory, posing.workspace.state, actor.copies[copy].start
  local call = memory.calls[actor] and notes.find_call(memory, actor, copy, time, posing.present)
  -- A reload may have taken the move away.
  local called = call and actor._named_moves[call.move]
  local playing, move = play.begin(actor, copy, time, called ~= nil), called or actor.moves[1]
  if call and called then
    if posing.marking then call.needed = true end
    play.enter(playing, move._body, move._rules, call.time)
    changes.copy_entry(call, playing)
  elseif actor._chained then
    play.enter(playing, move._body, move._rules, start)
  else
    play.enter(playing, actor, actor._rules, start)
  end
  if called or actor._chained then
    move = changes.follow(playing, move)
    start = playing.start
  elseif want == "pose" and move._successor then
    -- The actor's own body plays its whole order.
    local walk = walks.begin(posing.workspace.walk, move, start)
    while walks.is_over_by(walk, playing.clock) do walks.go_on(walk) end
    move, start = walk.move, walk.start
  end
  bodies.pose(playing, want, state)
  if want == "pose" then
    state.move, state.progress = move, channels.find_progress(move._body, playing.clock - start)
    play.read_tint(playing, state)
  end
  local stop = memory.count > 0 and notes.find_stop(memory, actor, copy)
  if stop and notes.counts(stop, time, posing.present) then state.visible = false end
  return state
end
