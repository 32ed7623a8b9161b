-- Poses as a game gets them

local poses = { plain_state = channels.new_state() }

---With room for every field from the start.
---@type fun(): table
function poses.new()
  return {
    x = 0, y = 0, z = 0, rotation = 0, scale_x = 1, scale_y = 1, opacity = 1, zoom = 1, distance = 0,
    velocity_x = 0, velocity_y = 0, velocity_z = 0, visible = true, frame = 0, sheet_frame = 0, jumped = false,
    clip = false, actor = false, copy = 1, move = "", progress = 0, tint_r = 1, tint_g = 1, tint_b = 1,
  }
end

---For a copy that is only its curves, and perhaps the `frame` of its parent.
---@type fun(actor: swoop.Actor, copy: integer, time: number, placement?: swoop.Placement, out: table,
---  frame?: swoop.Frame): swoop.Pose
function poses.write_plain(actor, copy, time, placement, out, frame)
  local state, part = poses.plain_state, actor.copies[copy]
  time = time - part.start
  channels.sample_position(state, part, time, time)
  channels.sample_look(state, part._looks, time, false)
  state.faces, state.visible = part._has.facing == true, is_visible(actor, time)
  channels.place_copy(state, part)
  if frame then
    frames.carry(frame, state)
    bodies.keep_finite(state)
  end
  if placement then channels.place(state, placement, actor._first) end
  channels.write(state, actor, copy, out)
  out.actor, out.copy, out.visible = actor, copy, state.visible
  out.move, out.progress, out.tint_r, out.tint_g, out.tint_b = "main", channels.find_progress(actor, time), 1, 1, 1
  return out
end

---For what posing.pose() has just returned. It places `state`, and so changes it.
---@type fun(state: swoop.State, placement?: swoop.Placement, out: table): swoop.Pose
function poses.write(state, placement, out)
  local playing = posing.workspace.playing
  if placement then channels.place(state, placement, playing.actor._first) end
  channels.write(state, playing.body, playing.copy, out)
  out.actor, out.copy, out.visible = playing.actor, playing.copy, state.visible
  out.move, out.progress = state.move.name, state.progress
  out.tint_r, out.tint_g, out.tint_b = state.tint_r, state.tint_g, state.tint_b
  return out
end

---NaN comes before all else.
---@type fun(time: number): number
function poses.make_finite(time)
  return time ~= time and -MAX_VALUE or make_sane(time)
end

---A copy's pose at a scene time, with nothing that a player was told. Times may come in any order; NaN gives the first
---pose.
---@param time number
---@param copy? integer 1 by default
---@param placement? swoop.Placement
---@param out? table filled and returned
---@return swoop.Pose
function Actor:pose(time, copy, placement, out)
  find_copy(self, copy)
  if self._level == 0 then return poses.write_plain(self, copy or 1, time, placement, out or poses.new()) end
  posing.begin(NO_MEMORY, false)
  local state = posing.pose(self, copy or 1, poses.make_finite(time), "pose")
  if posing.tangled then error(MESSAGES["too-tangled"], 2) end
  return poses.write(state, placement, out or poses.new())
end

---Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to another.
---Speed alone never counts.
---@param from number
---@param to number
---@param copy? integer 1 by default
---@return boolean
function Actor:jumped(from, to, copy)
  local part = find_copy(self, copy)
  if self._level == 0 then return jumps.in_own_curves(self, part, from, to) end
  posing.begin(NO_MEMORY, false)
  local after = jumps.sight(self, copy or 1, poses.make_finite(to), jumps.after)
  return jumps.since(self, copy or 1, poses.make_finite(from), after)
end
