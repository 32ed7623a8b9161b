-- A game calls a move, or stops a copy

---@class swoop.Call
---@field blend? number seconds; by default the move's own
---@field nearest? boolean join the move at its nearest point, not at its start
---@field x? number where the game has the copy, wherever the player had it
---@field y? number
---@field velocity_x? number with `x` and `y`; 0 by default
---@field velocity_y? number

local orders = {}

---The time at which a curve is nearest to a point. Of one that repeats, only the repeated part counts.
---@type fun(curve: swoop.Curve, x: number, y: number): number
function orders.find_nearest_time(curve, x, y)
  local from = curve.repeat_from < curve.stop and curve.repeat_from or 0
  local least, nearest = INFINITY, from
  for piece = 1, #curve.breaks - 1 do
    local start = curve.breaks[piece]
    local low = max(from - start, 0)
    local span = curve.breaks[piece + 1] - start - low
    for part = 0, span > 0 and 3 or -1 do
      local u, gap = find_closest(curve, piece, low + span * part / 4, low + span * (part + 1) / 4, x, y)
      if gap < least - frames.LEAST_LENGTH then least, nearest = gap, start + u end
    end
  end
  return nearest
end

---How far into its body the copy would be nearest to a pose.
---@type fun(playing: swoop.Playing, old: swoop.State): number
function orders.find_joining_time(playing, old)
  local part = playing.body.copies[playing.copy]
  local x, y = frames.take_back_state(play.find_frame(playing), old)
  for _, curve in ipairs(part._curves) do
    if curve.channel == "position" then
      return orders.find_nearest_time(curve, part.mirrored and part._x - x or x - part._x, y - part._y)
    end
  end
  return 0
end

---Puts the game's position and velocity in place of the pose's. Returns false if they are not numbers.
---@type fun(placement: swoop.Placement, actor: swoop.Actor, how: table, state: swoop.State): boolean
function orders.take_game_motion(placement, actor, how, state)
  local value, slope, vx, vy = state.value, state.slope, how.velocity_x or 0, how.velocity_y or 0
  if not (is_sane(how.x) and is_sane(how.y) and is_sane(vx) and is_sane(vy)) then return false end
  value.x, value.y = unplace_point(placement, actor._first, how.x, how.y)
  slope.x, slope.y = unplace_vector(placement, vx, vy)
  local direction = state.faces and frames.find_direction(slope.x, slope.y, 0, 0)
  if direction then value.facing, slope.facing = direction + channels.nose_offset(state), 0 end
  return is_sane(value.x) and is_sane(value.y) and is_sane(slope.x) and is_sane(slope.y)
end

---How a copy comes into a move from the pose `old`, as the note of a call.
---@type fun(actor: swoop.Actor, copy: integer, now: number, move: swoop.Move, how: swoop.Call, old: swoop.State): table
function orders.plan_call(actor, copy, now, move, how, old)
  local playing, call = play.begin(actor, copy, now, true), { move = move.name, gap = {}, gap_rate = {} }
  play.enter(playing, move._body, move._rules, now)
  playing.facing = move._keeps_facing and old.course or false
  if how.nearest then playing.start = now - orders.find_joining_time(playing, old) end
  local blend = changes.limit_blend(move, how.blend or move.blend, move.duration - (now - playing.start))
  changes.join(playing, old, move._from_here and not how.nearest, blend)
  changes.copy_entry(playing, call)
  return call
end

---The events at the player's time have been delivered only if it has moved.
---@type fun(player: swoop.Player, kind: table, actor: swoop.Actor, copy: integer, order: table)
function orders.add(player, kind, actor, copy, order)
  notes.make_room(player)
  order.time, order.edge = player.time, player.time + (player._moved and SLACK or -2 * SLACK)
  kind[actor] = kind[actor] or {}
  notes.add(player, kind[actor], copy, order)
end

---Starts a move on one copy, now. The moves after it follow. A second call at one time takes the place of the first.
---@param actor string|swoop.Actor
---@param copy integer
---@param name string the move's
---@param how? swoop.Call
---@return true?, string? message, swoop.ErrorCode? code
function Player:call_move(actor, copy, name, how)
  local found, message, code = find_actor(self, actor, copy)
  if not found then return nil, message, code end
  local move, now, memory = found._named_moves[name], self.time, self._memory
  if not move then return nil, select(2, found:move(name)) end
  how = how or NONE
  if how.blend and not (is_sane(how.blend) and how.blend >= 0) then return refuse("bad-number") end
  posing.begin(memory, now)
  local old = posing.pose(found, copy, now, "frame")
  if (how.x or how.y) and not orders.take_game_motion(self.placement or NONE, found, how, old) then
    return refuse("bad-number")
  end
  local call = orders.plan_call(found, copy, now, move, how, old)
  if posing.tangled then return refuse("too-tangled") end
  local calls = notes.of_copy(memory.calls, found, copy)
  local same = calls[notes.locate(calls, now - SLACK)]
  if same and same.time <= now + SLACK then
    same.move = call.move
    changes.copy_entry(call, same)
  else
    orders.add(self, memory.calls, found, copy, call)
  end
  return true
end

---The copy and its children vanish, and fire nothing more.
---@param actor string|swoop.Actor
---@param copy integer
---@return true?, string? message, swoop.ErrorCode? code
function Player:stop(actor, copy)
  local found, message, code = find_actor(self, actor, copy)
  if not found then return nil, message, code end
  local stops = self._memory.stops
  if #notes.of_copy(stops, found, copy) == 0 then orders.add(self, stops, found, copy, {}) end
  return true
end
