-- Jumps. Those of a copy that depends on more than its curves have many causes, so it is watched, not reasoned about.

---A time, with x, y and z, their rates, and whether the copy is visible.
---@alias swoop.Sighting table<string, any>

local jumps = { MAX_HALVINGS = 200, halvings = 0, before = {}, after = {}, middles = {} }

---How far some curves jump along one axis between two times from a copy's start.
---@type fun(curves: swoop.Curve[], axis: string, from: number, to: number): number
function jumps.measure(curves, axis, from, to)
  local total = 0.0
  for i = 1, #curves do
    local sums = curves[i].jumps[axis]
    if sums then
      local first, _, _, first_lap = locate(curves[i], from + SLACK >= 0 and from or 0)
      local last, _, _, last_lap = locate(curves[i], to + SLACK >= 0 and to or 0)
      total = total + sums[last] - sums[first] + (last_lap - first_lap) * sums[#sums]
    end
  end
  return abs(total)
end

---@type fun(actor: swoop.Actor, part: table, from: number, to: number): boolean
function jumps.in_own_curves(actor, part, from, to)
  from, to = from - part.start, to - part.start
  if not is_visible(actor, from) and is_visible(actor, to) then return true end
  local curves = part._jumping
  return #curves > 0 and (jumps.measure(curves, "x", from, to) > LEAST_JUMP
    or jumps.measure(curves, "y", from, to) > LEAST_JUMP
    or jumps.measure(curves, "z", from, to) > LEAST_JUMP)
end

---@type fun(state: swoop.State, time: number, into: swoop.Sighting): swoop.Sighting
function jumps.note_sighting(state, time, into)
  local value, slope = state.value, state.slope
  into.x, into.y, into.z, into.vx, into.vy, into.vz = value.x, value.y, value.z, slope.x, slope.y, slope.z
  into.time, into.visible = time, state.visible
  return into
end

---@type fun(actor: swoop.Actor, copy: integer, time: number, into: swoop.Sighting): swoop.Sighting
function jumps.sight(actor, copy, time, into)
  posing.reads = 0
  return jumps.note_sighting(posing.pose(actor, copy, time, "position"), time, into)
end

---Whether the velocities at the two ends fail to explain the way between them, however short it is cut. The gap of a
---bend or a corner shrinks with its span, and that of a jump does not.
---@type fun(actor: swoop.Actor, copy: integer, early: swoop.Sighting, late: swoop.Sighting, depth: integer): boolean
function jumps.keeps_gap(actor, copy, early, late, depth)
  local span = late.time - early.time
  local gap = max(abs(late.x - early.x - span * (early.vx + late.vx) / 2),
    abs(late.y - early.y - span * (early.vy + late.vy) / 2),
    abs(late.z - early.z - span * (early.vz + late.vz) / 2))
  if gap <= LEAST_JUMP then return false end
  if span < SHORTEST_SPAN then return true end
  jumps.halvings = jumps.halvings + 1
  if jumps.halvings > jumps.MAX_HALVINGS then return false end
  jumps.middles[depth] = jumps.middles[depth] or {}
  local middle = jumps.sight(actor, copy, (early.time + late.time) / 2, jumps.middles[depth])
  return jumps.keeps_gap(actor, copy, early, middle, depth + 1) or jumps.keeps_gap(actor, copy, middle, late, depth + 1)
end

---@type fun(actor: swoop.Actor): boolean
function jumps.is_carried(actor)
  return actor._rules.parent ~= nil or #actor._holds > 0 or #actor._rules.shifts > 0 or actor._chained
end

---Whether the game has called it, or given it a position.
---@type fun(actor: swoop.Actor, copy: integer): boolean
function jumps.is_told(actor, copy)
  local memory = posing.memory
  return memory.calls[actor] ~= nil and #notes.of_copy(memory.calls, actor, copy) > 0
    or actor.live and memory.positions[actor] ~= nil
end

---`after` is of the copy that has just been posed.
---@type fun(actor: swoop.Actor, copy: integer, from: number, after: swoop.Sighting): boolean
function jumps.since(actor, copy, from, after)
  if not jumps.is_told(actor, copy) then
    if not jumps.is_carried(actor) then return jumps.in_own_curves(actor, actor.copies[copy], from, after.time) end
    if riders.rides_steadily(actor, copy, from, after.time) then return false end
  end
  local before = jumps.sight(actor, copy, from, jumps.before)
  if not before.visible and after.visible then return true end
  if from > after.time then before, after = after, before end
  jumps.halvings = 0
  return jumps.keeps_gap(actor, copy, before, after, 1)
end
