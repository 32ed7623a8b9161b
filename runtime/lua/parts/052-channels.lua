-- What one body's curves add up to

---A pose on its way to the stage.
---@class swoop.State
---@field value table<string, number> of each channel
---@field slope table<string, number> of those that move, turn, scale or zoom
---@field faces? boolean whether it has a facing curve
---@field course? number|false the facing from its curves alone, before mirroring
---@field over? boolean a mirror has turned its facing by a half and flipped it top to bottom
---@field visible? boolean
---@field move? swoop.Move
---@field progress? number
---@field tint_r? number
---@field tint_g? number
---@field tint_b? number

local channels = {}

---@type fun(): swoop.State
function channels.new_state()
  return { value = {}, slope = {} }
end

---The sums of a copy's curves that move it, with their slopes. `time` counts from the body's start, and `age` from the
---copy's. They differ in a move.
---@type fun(state: swoop.State, part: table, time: number, age: number)
function channels.sample_position(state, part, time, age)
  local curves, x, y, z, vx, vy, vz = part._moving, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
  for i = 1, #curves do
    local curve, at, phase = curves[i], time, 0
    local channel = curve.channel
    if channel == "wiggle" then at, phase = age, part._phase end
    local started = at + SLACK >= 0
    local piece, u, moving = locate(curve, started and at + phase or phase)
    if not started then moving = 0 end
    local amount, rate = cubic(curve.c, 4 * curve.axes * (piece - 1) + 1, u)
    if curve.axes == 2 then
      x, vx = x + amount, vx + rate * moving
      amount, rate = cubic(curve.c, 8 * piece - 3, u)
      y, vy = y + amount, vy + rate * moving
    elseif channel == "x" then
      x, vx = x + amount, vx + rate * moving
    elseif channel == "y" then
      y, vy = y + amount, vy + rate * moving
    else
      z, vz = z + amount, vz + rate * moving
    end
  end
  local value, slope = state.value, state.slope
  value.x, value.y, value.z, slope.x, slope.y, slope.z = x, y, z, vx, vy, vz
end

---The other channels, from `curves`. Without `with_rates`, their slopes mean nothing.
---@type fun(state: swoop.State, curves: swoop.Curve[], time: number, with_rates: boolean)
function channels.sample_look(state, curves, time, with_rates)
  local value, slope = state.value, state.slope
  value.facing, value.rotation, value.distance, value.clip, value.frame = 0, 0, 0, 0, 0
  value.scale_x, value.scale_y, value.opacity, value.zoom = 1, 1, 1, 1
  slope.facing, slope.rotation, slope.scale_x, slope.scale_y, slope.zoom = 0, 0, 0, 0, 0
  for i = 1, #curves do
    local channel = curves[i].channel
    local piece, u, moving = locate(curves[i], time)
    local amount, rate = cubic(curves[i].c, 4 * piece - 3, u)
    local multiplies, before = CHANNELS[channel] == 1, value[channel]
    value[channel] = multiplies and before * amount or before + amount
    if with_rates and slope[channel] then
      slope[channel] = multiplies and slope[channel] * amount + before * rate * moving or slope[channel] + rate * moving
    end
  end
end

---@type fun(state: swoop.State, channel: string)
function channels.negate(state, channel)
  state.value[channel], state.slope[channel] = -state.value[channel], -state.slope[channel]
end

---A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and flips
---top to bottom; any other stays upright and flips left to right.
---@type fun(state: swoop.State)
function channels.mirror_sprite(state)
  channels.negate(state, "rotation")
  channels.negate(state, state.faces and "scale_y" or "scale_x")
  if state.faces then state.value.facing, state.slope.facing = 180 - state.value.facing, -state.slope.facing end
end

---@type fun(state: swoop.State, part: table)
function channels.place_copy(state, part)
  if part.mirrored then
    channels.negate(state, "x")
    channels.mirror_sprite(state)
  end
  state.value.x, state.value.y = state.value.x + part._x, state.value.y + part._y
end

---@type fun(state: swoop.State, placement: swoop.Placement, first: number[])
function channels.place(state, placement, first)
  local value, slope, scale = state.value, state.slope, scale_of(placement)
  value.x, value.y = place_point(placement, first, value.x, value.y)
  slope.x, slope.y = place_vector(placement, slope.x, slope.y)
  value.z, slope.z = value.z * scale, slope.z * scale
  value.scale_x, value.scale_y = value.scale_x * scale, value.scale_y * scale
  if placement.mirror then channels.mirror_sprite(state) end
  value.facing = value.facing + (placement.rotation or 0)
end

---A sprite that is flipped left to right points away from its facing.
---@type fun(state: swoop.State): number
function channels.nose_offset(state)
  return state.value.scale_x < 0 and 180 or 0
end

---@type fun(value: number): integer
local function whole_part(value)
  return floor(min(max(value + 1e-6, 0), MAX_INT))
end

---The clip's name, the frame in it, and that frame's index in the sheet.
---@type fun(state: swoop.State, body: swoop.Actor, copy: integer): string?, integer, integer
function channels.pick_frame(state, body, copy)
  local frame = whole_part(state.value.frame)
  local clip = body.copies[copy]._has.clip and state.value.clip >= 0 and body._clips[whole_part(state.value.clip) + 1]
  if not clip then return nil, frame, frame end
  frame = frame % #clip.frames
  return clip.name, frame, clip.frames[frame + 1]
end

---@type fun(body: swoop.Actor, time: number): number
function channels.find_progress(body, time)
  if time + SLACK < body.duration then return time > 0 and time / body.duration or 0 end
  if time ~= time then return 0 end
  if not body.repeats or body.cycle == 0 or time > MAX_VALUE then return 1 end
  return clamp_share((body.intro + (time + SLACK - body.intro) % body.cycle - SLACK) / body.duration)
end

---All of a pose that comes from its channels.
---@type fun(state: swoop.State, body: swoop.Actor, copy: integer, out: table)
function channels.write(state, body, copy, out)
  local value, slope = state.value, state.slope
  out.x, out.y, out.z, out.rotation = value.x, value.y, value.z, wrap(value.facing) + value.rotation
  out.scale_x, out.scale_y, out.opacity = value.scale_x, value.scale_y, clamp_share(value.opacity)
  out.zoom, out.distance, out.jumped = value.zoom, value.distance, false
  out.velocity_x, out.velocity_y, out.velocity_z = slope.x, slope.y, slope.z
  out.clip, out.frame, out.sheet_frame = channels.pick_frame(state, body, copy)
end
