-- A game gives a live actor's position

-- A position for a time already played comes this long after it.
local JUST_AFTER = 1e-8

---Keeps the time up to now as it was played, then replaces all from `time` on.
---@type fun(player: swoop.Player, actor: swoop.Actor, time: number, x: number, y: number)
local function add_position(player, actor, time, x, y)
  local memory, now = player._memory, player.time
  local told = memory.positions[actor] or NONE
  local here_x, here_y = notes.find_live_point(told, now, false)
  for i = #told, notes.locate(told, time - SLACK), -1 do told[i], memory.count = nil, memory.count - 1 end
  if here_x and (memory.played or time == INFINITY) and #told > 0 and told[#told].time + SLACK < now then
    notes.add(player, memory.positions, actor, { time = now, stamp = now, x = here_x, y = here_y })
  end
  notes.add(player, memory.positions, actor, { time = time, stamp = now, x = x, y = y })
end

---With no `time`, it is for the end of the next step.
---@type fun(player: swoop.Player, wanted: any, time?: number, x: number, y: number): true?, string?, swoop.ErrorCode?
local function tell_position(player, wanted, time, x, y)
  local actor, message, code = find_actor(player, wanted, 1)
  if not actor then return nil, message, code end
  if not actor.live then return nil, ('The actor "%s" is not live'):format(actor.name), "not-live" end
  if not (is_sane(x) and is_sane(y)) then return refuse("bad-number") end
  -- The player of one actor is placed by that actor's first point.
  if player.placement then x, y = unplace_point(player.placement, (player.actor or actor)._first, x, y) end
  if not (is_sane(x) and is_sane(y)) then return refuse("bad-number") end
  notes.make_room(player)
  time = time or player._memory.positions[actor] and INFINITY or player.time
  add_position(player, actor, player._memory.played and max(time, player.time + JUST_AFTER) or time, x, y)
  return true
end

---Says where a live actor will be at the end of the next step, as the player's poses have it, with its placement. A
---first position has no line to it.
---@param actor string|swoop.Actor
---@param x number
---@param y number
---@return true?, string? message, swoop.ErrorCode? code
function Player:set_position(actor, x, y)
  return tell_position(self, actor, nil, x, y)
end

---Says where it is at a scene time, in place of any positions from then on. A time already played means now.
---@param actor string|swoop.Actor
---@param time number
---@param x number
---@param y number
---@return true?, string? message, swoop.ErrorCode? code
function Player:set_position_at(actor, time, x, y)
  if not is_sane(time) then return refuse("bad-number") end
  return tell_position(self, actor, time, x, y)
end
