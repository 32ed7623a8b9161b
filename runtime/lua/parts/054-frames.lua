-- Frames, which take a child's space to the stage. A point is passed as x, y and their rates.

---What other actors read of a pose, or that less what a child does not inherit. It has the fields of STAGE.
---@alias swoop.Frame table<string, any>

-- A scale under the first has no way back, and a vector shorter than the second has no direction.
local frames = { LEAST_SCALE = 1e-9, LEAST_LENGTH = 1e-6 }

---@type swoop.Frame
local STAGE = {
  x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, angle = 0, angle_rate = 0, cosine = 1, sine = 0,
  scale_x = 1, scale_x_rate = 0, scale_y = 1, scale_y_rate = 0, zoom = 1, zoom_rate = 0,
  opacity = 1, visible = true, over = false, faces = false,
}

---In degrees, with its rate; or nil if the vector has none.
---@type fun(x: number, y: number, vx: number, vy: number): number?, number
function frames.find_direction(x, y, vx, vy)
  local square = x * x + y * y
  if square >= frames.LEAST_LENGTH ^ 2 then return math.atan2(y, x) / RADIANS, (x * vy - y * vx) / square / RADIANS end
  return nil, 0
end

---@type fun(state: swoop.State, frame: swoop.Frame)
function frames.make(state, frame)
  local value, slope = state.value, state.slope
  frame.x, frame.y, frame.z, frame.vx, frame.vy, frame.vz = value.x, value.y, value.z, slope.x, slope.y, slope.z
  frame.angle, frame.angle_rate = value.facing + value.rotation, slope.facing + slope.rotation
  frame.cosine, frame.sine = cos(frame.angle * RADIANS), sin(frame.angle * RADIANS)
  frame.scale_x, frame.scale_x_rate = value.scale_x, slope.scale_x
  frame.scale_y, frame.scale_y_rate = value.scale_y, slope.scale_y
  frame.zoom, frame.zoom_rate, frame.opacity = value.zoom, slope.zoom, clamp_share(value.opacity)
  frame.visible, frame.over, frame.faces = state.visible, state.over, state.faces
end

---@type fun(frame: swoop.Frame, factor: number, rate: number)
function frames.scale(frame, factor, rate)
  frame.scale_x, frame.scale_x_rate = frame.scale_x * factor, frame.scale_x_rate * factor + frame.scale_x * rate
  frame.scale_y, frame.scale_y_rate = frame.scale_y * factor, frame.scale_y_rate * factor + frame.scale_y * rate
end

---Fills `frame` with what a child inherits of `whole`. A reflection always stays.
---@type fun(parent: swoop.Link, whole: swoop.Frame, frame: swoop.Frame): swoop.Frame
function frames.inherit(parent, whole, frame)
  local turning = parent.rotation and whole or STAGE
  frame.x, frame.y, frame.z, frame.vx, frame.vy, frame.vz = whole.x, whole.y, whole.z, whole.vx, whole.vy, whole.vz
  frame.visible, frame.opacity = whole.visible, parent.opacity and whole.opacity or 1
  frame.angle, frame.angle_rate = turning.angle, turning.angle_rate
  frame.cosine, frame.sine, frame.over, frame.faces = turning.cosine, turning.sine, turning.over, turning.faces
  if parent.scale then
    frame.scale_x, frame.scale_x_rate = whole.scale_x, whole.scale_x_rate
    frame.scale_y, frame.scale_y_rate = whole.scale_y, whole.scale_y_rate
    if whole.over and not parent.rotation then frames.scale(frame, -1, 0) end
  else
    local across = parent.rotation and whole.scale_x or whole.scale_x * whole.scale_y
    frame.scale_x, frame.scale_x_rate = across < 0 and -1 or 1, 0
    frame.scale_y, frame.scale_y_rate = turning.scale_y < 0 and -1 or 1, 0
  end
  if parent.zoom then
    local shrink = 1 / max(whole.zoom, frames.LEAST_SCALE)
    frames.scale(frame, shrink, -whole.zoom_rate * shrink * shrink)
  end
  return frame
end

---Turns a vector by the frame's angle, or back if `way` is -1.
---@type fun(frame: swoop.Frame, way: integer, x: number, y: number, vx: number, vy: number): ...: number
function frames.turn(frame, way, x, y, vx, vy)
  local cosine, sine, spin = frame.cosine, way * frame.sine, way * frame.angle_rate * RADIANS
  x, y = x * cosine - y * sine, x * sine + y * cosine
  return x, y, vx * cosine - vy * sine - spin * y, vx * sine + vy * cosine + spin * x
end

---@type fun(frame: swoop.Frame, x: number, y: number, vx: number, vy: number): number, number, number, number
function frames.take_back_vector(frame, x, y, vx, vy)
  local across = abs(frame.scale_x) < frames.LEAST_SCALE and 0 or 1 / frame.scale_x
  local down = abs(frame.scale_y) < frames.LEAST_SCALE and 0 or 1 / frame.scale_y
  x, y, vx, vy = frames.turn(frame, -1, x, y, vx, vy)
  x, y = x * across, y * down
  return x, y, (vx - x * frame.scale_x_rate) * across, (vy - y * frame.scale_y_rate) * down
end

---@type fun(frame: swoop.Frame, x: number, y: number, vx: number, vy: number): number, number, number, number
function frames.take_back_point(frame, x, y, vx, vy)
  return frames.take_back_vector(frame, x - frame.x, y - frame.y, vx - frame.vx, vy - frame.vy)
end

---@type fun(frame: swoop.Frame, state: swoop.State): number, number, number, number
function frames.take_back_state(frame, state)
  return frames.take_back_point(frame, state.value.x, state.value.y, state.slope.x, state.slope.y)
end

---@type fun(frame: swoop.Frame, state: swoop.State)
function frames.carry(frame, state)
  local value, slope, across, down = state.value, state.slope, frame.scale_x, frame.scale_y
  local x, y, vx, vy = frames.turn(frame, 1, value.x * across, value.y * down,
    slope.x * across + value.x * frame.scale_x_rate, slope.y * down + value.y * frame.scale_y_rate)
  value.x, value.y, value.z = frame.x + x, frame.y + y, frame.z + value.z
  slope.x, slope.y, slope.z = frame.vx + vx, frame.vy + vy, frame.vz + slope.z
  if across * down < 0 then
    channels.negate(state, "facing")
    channels.negate(state, "rotation")
  end
  value.facing, slope.facing = value.facing + frame.angle, slope.facing + frame.angle_rate
  value.scale_x, slope.scale_x = value.scale_x * across, slope.scale_x * across + value.scale_x * frame.scale_x_rate
  value.scale_y, slope.scale_y = value.scale_y * down, slope.scale_y * down + value.scale_y * frame.scale_y_rate
  value.opacity = clamp_share(value.opacity) * frame.opacity
  state.visible = state.visible and frame.visible
  state.faces, state.over = state.faces or frame.faces, state.over ~= frame.over
end
