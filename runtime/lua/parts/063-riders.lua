-- A rider is a copy that moves only by its own curves and its parent's. If neither can jump in a short step, it need
-- not be watched, which saves a second pose.

local riders = {
  -- In a longer step, a parent may well jump away and back.
  SHORT_STEP = 0.05,
  -- What was last found about one actor's riders on one copy of their parent.
  request = 0, actor = 0, parent_copy = 0, steady = false, before = {},
  -- What that copy gives them, while they are posed together.
  frame = {},
}

---The most that it reaches, and that it changes by within SHORTEST_SPAN, added up over the axes.
---@type fun(curve: swoop.Curve): {reach: number, leap: number}
function riders.bound_curve(curve)
  local breaks, c, axes, last = curve.breaks, curve.c, curve.axes, #curve.breaks - 1
  local bounds = { reach = 0, leap = 0 }
  for piece = 1, last do
    local span, following, into, reach, leap = breaks[piece + 1] - breaks[piece], piece + 1, 0.0, 0.0, 0.0
    if piece == last then
      following = find_lap_start(curve)
      into = curve.repeat_from - breaks[following]
    end
    for axis = 1, axes do
      local i = 4 * (axes * (piece - 1) + axis) - 3
      local speed = abs(c[i + 1]) + span * (2 * abs(c[i + 2]) + span * 3 * abs(c[i + 3]))
      local gap = cubic(c, i + 4 * axes * (following - piece), into) - cubic(c, i, span)
      reach = reach + abs(c[i]) + span * (abs(c[i + 1]) + span * (abs(c[i + 2]) + span * abs(c[i + 3])))
      leap = leap + abs(gap) + 2 * SHORTEST_SPAN * speed
    end
    bounds.reach, bounds.leap = max(bounds.reach, reach), max(bounds.leap, leap)
  end
  return bounds
end

---The same for all its copies, in their parent's space.
---@type fun(actor: swoop.Actor): {reach: number, leap: number}
function riders.bound_actor(actor)
  local bounds, known = { reach = 0, leap = 0 }, {}
  for _, part in ipairs(actor.copies) do
    local reach, leap = abs(part._x) + abs(part._y), 0.0
    for _, curve in ipairs(part._moving) do
      known[curve] = known[curve] or riders.bound_curve(curve)
      reach, leap = reach + known[curve].reach, leap + known[curve].leap
    end
    bounds.reach, bounds.leap = max(bounds.reach, reach), max(bounds.leap, leap)
  end
  return bounds
end

---Whether nothing within those bounds can have jumped between two frames.
---@type fun(before: swoop.Frame, after: swoop.Frame, span: number, bounds: {reach: number, leap: number}): boolean
function riders.is_steady(before, after, span, bounds)
  local half = span / 2
  local scale = max(abs(before.scale_x), abs(before.scale_y), abs(after.scale_x), abs(after.scale_y), 1)
  local moves = abs(after.x - before.x - half * (before.vx + after.vx))
    + abs(after.y - before.y - half * (before.vy + after.vy))
    + abs(after.z - before.z - half * (before.vz + after.vz))
  local turns = abs(wrap(after.angle - before.angle - half * (before.angle_rate + after.angle_rate))) * RADIANS
  local grows = abs(after.scale_x - before.scale_x - half * (before.scale_x_rate + after.scale_x_rate))
    + abs(after.scale_y - before.scale_y - half * (before.scale_y_rate + after.scale_y_rate))
  return before.visible == after.visible
    and moves + bounds.reach * (scale * turns + grows) + scale * bounds.leap <= LEAST_JUMP
end

---Whether a copy and all others on the same parent cannot have jumped. `after` is the frame that they have at `to`.
---@type fun(actor: swoop.Actor, copy: integer, after: swoop.Frame, from: number, to: number): boolean
function riders.is_step_steady(actor, copy, after, from, to)
  if to < from or to - from > riders.SHORT_STEP then return false end
  local rules = actor._rules
  local parent = rules.parent --[[@as swoop.Link]]
  local before = frames.inherit(parent, posing.read(actor, copy, parent, from - parent.delay), riders.before)
  rules.bounds = rules.bounds or riders.bound_actor(actor)
  return riders.is_steady(before, after, to - from, rules.bounds)
end

---@type fun(part: table, from: number, to: number): boolean
function riders.starts_between(part, from, to)
  return from - part.start + SLACK < 0 and to - part.start + SLACK >= 0
end

---@type fun(actor: swoop.Actor): boolean
function riders.is_rider(actor)
  local rules = actor._rules
  return rules.parent ~= nil and #rules.shifts == 0 and #actor._holds == 0 and not actor._chained and not actor.template
end

---Whether the copy that has just been posed at `to`, and that was told nothing, is a rider that cannot have jumped.
---@type fun(actor: swoop.Actor, copy: integer, from: number, to: number): boolean
function riders.rides_steadily(actor, copy, from, to)
  if not riders.is_rider(actor) or riders.starts_between(actor.copies[copy], from, to) then return false end
  local parent_copy = find_linked_copy(actor, copy, actor._rules.parent)
  if riders.request ~= posing.request or riders.actor ~= actor._index or riders.parent_copy ~= parent_copy then
    riders.request, riders.actor, riders.parent_copy = posing.request, actor._index, parent_copy
    riders.steady = riders.is_step_steady(actor, copy, posing.workspace.frame, from, to)
  end
  return riders.steady
end
