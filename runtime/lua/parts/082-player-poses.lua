-- A player's poses

---@type fun(memory: swoop.Memory, actor: swoop.Actor): boolean
function poses.is_plain(memory, actor)
  return actor._level == 0 and not memory.calls[actor] and not memory.stops[actor]
end

---Unless the actor is plain, a request must have begun. A game may seek, then advance, and only then draw, so a pose
---has `jumped` until the second step.
---@type fun(player: swoop.Player, actor: swoop.Actor, copy: integer, is_plain: boolean, out: table): swoop.Pose
function poses.write_present(player, actor, copy, is_plain, out)
  local time, from = player.time, player._step_from
  if is_plain then
    poses.write_plain(actor, copy, time, player.placement, out)
    out.jumped = player._steps < 2 or jumps.in_own_curves(actor, actor.copies[copy], from, time)
    return out
  end
  posing.reads = 0
  local state = posing.pose(actor, copy, time, "pose")
  jumps.note_sighting(state, time, jumps.after)
  poses.write(state, player.placement, out)
  out.jumped = player._steps < 2 or jumps.since(actor, copy, from, jumps.after)
  return out
end

---Nil if it is too tangled.
---@type fun(player: swoop.Player, actor: swoop.Actor, copy: integer, out?: table): swoop.Pose?
function poses.find_present(player, actor, copy, out)
  if poses.is_plain(player._memory, actor) then
    return poses.write_present(player, actor, copy, true, out or poses.new())
  end
  posing.begin(player._memory, player.time)
  local pose = poses.write_present(player, actor, copy, false, out or poses.new())
  return not posing.tangled and pose or nil
end

---Whether the game has stopped any copy of it, or of a parent above it.
---@type fun(memory: swoop.Memory, actor: swoop.Actor): boolean
function poses.has_stops(memory, actor)
  return memory.stops[actor] ~= nil or actor.parent ~= nil and poses.has_stops(memory, actor.parent)
end

---A troop is the copies of an actor that is only its curves and a parent, and that was told nothing.
---@type fun(memory: swoop.Memory, actor: swoop.Actor): boolean
function poses.is_troop(memory, actor)
  return riders.is_rider(actor) and not actor._rules.aim and next(actor._rules.curves) == nil
    and not actor._lists_moves and not actor.live and not memory.calls[actor] and not poses.has_stops(memory, actor)
end

---Poses the copies of a troop from `first` through `last`, which ride one copy of their parent.
---@type fun(player: swoop.Player, actor: swoop.Actor, first: integer, last: integer, into: table[], count: integer)
function poses.add_riders(player, actor, first, last, into, count)
  local time, from, all_jumped = player.time, player._step_from, player._steps < 2
  local parent = actor._rules.parent --[[@as swoop.Link]]
  posing.reads = 0
  local frame = frames.inherit(parent, posing.read(actor, first, parent, time - parent.delay), riders.frame)
  local steady = not all_jumped and riders.is_step_steady(actor, first, frame, from, time)
  for copy = first, last do
    local out = into[count + copy] or poses.new()
    into[count + copy] = out
    if all_jumped or steady and not riders.starts_between(actor.copies[copy], from, time) then
      poses.write_plain(actor, copy, time, player.placement, out, frame)
      out.jumped = all_jumped
    else
      poses.write_present(player, actor, copy, false, out)
    end
  end
end

---Fills the entries of `into` after `count` with an actor's poses, and returns the new count.
---@type fun(player: swoop.Player, actor: swoop.Actor, into: table[], count: integer): integer
function poses.add_copies(player, actor, into, count)
  if poses.is_troop(player._memory, actor) then
    local size = #actor.copies / max(actor._rules.parent.shared, 1)
    for first = 1, #actor.copies, size do poses.add_riders(player, actor, first, first + size - 1, into, count) end
    return count + #actor.copies
  end
  local is_plain = poses.is_plain(player._memory, actor)
  for copy = 1, #actor.copies do
    into[count + copy] = poses.write_present(player, actor, copy, is_plain, into[count + copy] or poses.new())
  end
  return count + #actor.copies
end

---The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
---step, and from a seek, or the player's start, until the second step after it.
---@param copy? integer by default the player's, or 1
---@param out? table filled and returned
---@return swoop.Pose
function Player:pose(copy, out)
  local actor = assert(self.actor, "This player has no actor: use player:pose_of(actor)")
  copy = copy or self.copy or 1
  find_copy(actor, copy)
  return poses.find_present(self, actor, copy, out) or error(MESSAGES["too-tangled"], 2)
end

---The same for any actor.
---@param actor string|swoop.Actor
---@param copy? integer 1 by default
---@param out? table filled and returned
---@return swoop.Pose?, string? message, swoop.ErrorCode? code
function Player:pose_of(actor, copy, out)
  local found, message, code = find_actor(self, actor, copy or 1)
  if not found then return nil, message, code end
  local pose = poses.find_present(self, found, copy or 1, out)
  if not pose then return refuse("too-tangled") end
  return pose
end

---The same at another time, with what the game had said by then, and without `jumped`.
---@param actor string|swoop.Actor
---@param copy integer
---@param time number
---@param out? table filled and returned
---@return swoop.Pose?, string? message, swoop.ErrorCode? code
function Player:pose_at(actor, copy, time, out)
  local found, message, code = find_actor(self, actor, copy)
  if not found then return nil, message, code end
  if poses.is_plain(self._memory, found) then return found:pose(time, copy, self.placement, out) end
  posing.begin(self._memory, false)
  local state = posing.pose(found, copy, poses.make_finite(time), "pose")
  if posing.tangled then return refuse("too-tangled") end
  return poses.write(state, self.placement, out or poses.new())
end

---The poses of all the copies of the player's actors, by actor and copy. Each parent is worked out once.
---@param into? table[] filled and returned; the poses in it are used again, and any left over are removed
---@return swoop.Pose[]?, string? message, swoop.ErrorCode? code
function Player:poses(into)
  local actors, count = get_actors(self), 0
  into = into or {}
  posing.begin(self._memory, self.time)
  for i = 1, #actors do count = poses.add_copies(self, actors[i], into, count) end
  for i = #into, count + 1, -1 do into[i] = nil end
  if posing.tangled then return refuse("too-tangled") end
  return into
end
