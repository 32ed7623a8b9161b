-- One body's pose on the stage

local bodies = {}

---`state` is on the stage.
---@type fun(playing: swoop.Playing, aim: swoop.Link, state: swoop.State)
function bodies.take_aim(playing, aim, state)
  local value, slope = state.value, state.slope
  local target = posing.read(playing.actor, playing.copy, aim, playing.scene - aim.delay)
  local direction, rate = frames.find_direction(target.x - value.x, target.y - value.y,
    target.vx - slope.x, target.vy - slope.y)
  if not direction then return end
  local low, high = aim.low, aim.high
  if value.scale_x * value.scale_y < 0 then low, high = -high, -low end
  local middle = aim.limited and (low + high) / 2 or 0
  local turn = middle + wrap(direction - value.facing - channels.nose_offset(state) - middle)
  rate = rate - slope.facing
  if aim.limited and (turn < low or turn > high) then turn, rate = turn < low and low or high, 0 end
  local weight, weight_rate = play.read_curve(playing, "aim", 1)
  if weight < 0 or weight > 1 then weight, weight_rate = clamp_share(weight), 0 end
  value.facing = value.facing + weight * turn
  slope.facing = slope.facing + (weight * rate + weight_rate * turn)
end

---Adds what is left of a blend's gap on one channel.
---@type fun(playing: swoop.Playing, channel: string, state: swoop.State)
function bodies.add_blend(playing, channel, state)
  local u = clamp_share((playing.clock - playing.began) / playing.blend)
  local x, v = playing.gap[channel], playing.gap_rate[channel]
  state.value[channel] = state.value[channel] + (1 - u) * (1 - u) * (x * (1 + 2 * u) + v * playing.blend * u)
  if not playing.running then return end
  state.slope[channel] = state.slope[channel] + (1 - u) * (v * (1 - 3 * u) - 6 * u * x / playing.blend)
end

---Of the channels that a parent can make overflow. Plain Lua squares a number much faster than it calls abs().
---@type fun(of: table<string, number>): number
local function sum_squares(of)
  local x, y, facing, across, down, zoom = of.x, of.y, of.facing, of.scale_x, of.scale_y, of.zoom
  return x * x + y * y + facing * facing + across * across + down * down + zoom * zoom
end

---Scales multiply down a family, and could otherwise overflow. One test of a total serves for all.
---@type fun(state: swoop.State)
function bodies.keep_finite(state)
  local value, slope = state.value, state.slope
  local total = sum_squares(value) + sum_squares(slope)
  if total <= MAX_VALUE * MAX_VALUE then return end
  for channel in pairs(slope) do
    value[channel], slope[channel] = make_sane(value[channel]), make_sane(slope[channel])
  end
end

---@type fun(playing: swoop.Playing): boolean
function bodies.is_visible(playing)
  local actor, body = playing.actor, playing.body
  local waits = actor._appears and not playing.called and playing.clock - actor.copies[playing.copy].start + SLACK < 0
  local gone = body._vanishes and playing.clock - playing.start - SLACK > body.duration
  return not waits and not gone and not actor.template
end

---Sets all of `state` but its move, progress and tint.
---@type fun(playing: swoop.Playing, want: swoop.Want, state: swoop.State)
function bodies.pose(playing, want, state)
  local frame, value, slope, aim = play.find_frame(playing), state.value, state.slope, playing.rules.aim
  local blends = playing.blend > 0 and playing.clock - playing.began < playing.blend
  play.sample(playing, want, state)
  state.visible = bodies.is_visible(playing)
  if #playing.rules.shifts > 0 then
    shifts.add(playing, frame, want, state)
  else
    value.x, value.y = value.x + playing.shift_x, value.y + playing.shift_y
  end
  if blends then
    bodies.add_blend(playing, "x", state)
    bodies.add_blend(playing, "y", state)
    bodies.add_blend(playing, "z", state)
  end
  if frame ~= STAGE then frames.carry(frame, state) end
  local positions = playing.actor.live and posing.memory.positions[playing.actor]
  if positions then
    local x, y, vx, vy = notes.find_live_point(positions, playing.scene, posing.marking)
    if x then value.x, value.y, slope.x, slope.y = x, y, vx, vy end
  end
  if aim and want ~= "position" then bodies.take_aim(playing, aim, state) end
  if blends then bodies.add_blend(playing, "facing", state) end
  bodies.keep_finite(state)
end
