-- Shifts: keys that go to another actor, with one, or to a slot. All is in the parent's space.

local shifts = {}

---@type fun(playing: swoop.Playing, frame: swoop.Frame, shift: table, lapsed: number): number, number, number, number
function shifts.find_target(playing, frame, shift, lapsed)
  local time, moving = playing.scene, 1
  if shift.lock then
    time, moving = min(time, play.to_scene_time(playing, max(playing.start + shift.read + lapsed, playing.began))), 0
  end
  local target = posing.read(playing.actor, playing.copy, shift.to, time)
  return frames.take_back_point(frame, target.x, target.y, target.vx * moving, target.vy * moving)
end

---How far the other actor has come since scene time 0.
---@type fun(playing: swoop.Playing, frame: swoop.Frame, link: swoop.Link): number, number, number, number
function shifts.find_sway(playing, frame, link)
  local first = posing.read(playing.actor, playing.copy, link, 0)
  local x, y = first.x, first.y
  local now = posing.read(playing.actor, playing.copy, link, playing.scene)
  return frames.take_back_vector(frame, now.x - x, now.y - y, now.vx, now.vy)
end

---@type fun(playing: swoop.Playing, frame: swoop.Frame, shift: table, lapsed: number): number, number, number, number
function shifts.find_key_shift(playing, frame, shift, lapsed)
  local part, slot = playing.body.copies[playing.copy], playing.rules.slots[playing.copy]
  local key_x, key_y = part._x + (part.mirrored and -shift.key[1] or shift.key[1]), part._y + shift.key[2]
  local x, y, vx, vy = 0.0, 0.0, 0.0, 0.0
  if shift.to then
    x, y, vx, vy = shifts.find_target(playing, frame, shift, lapsed)
    x, y = x - key_x, y - key_y
  elseif shift.slot then
    if slot and slot.given then x, y = slot.point[1] - key_x, slot.point[2] - key_y end
  elseif not shift.with then
    x, y = playing.shift_x, playing.shift_y
  end
  if not shift.with then return x, y, vx, vy end
  local sway_x, sway_y, sway_vx, sway_vy = shifts.find_sway(playing, frame, shift.with)
  return x + sway_x, y + sway_y, vx + sway_vx, vy + sway_vy
end

---@type fun(degrees: number): boolean
function shifts.heads_left(degrees)
  return cos(degrees * RADIANS) < -1e-6
end

---Faces along a leg of that length, once a vector has been added to its tangent.
---@type fun(playing: swoop.Playing, state: swoop.State, length: number, x: number, y: number, vx: number, vy: number)
function shifts.veer(playing, state, length, x, y, vx, vy)
  local heading, rate = state.value.facing, state.slope.facing
  if playing.rules.curves.heading then
    heading, rate = play.read_curve(playing, "heading", 0)
    if playing.body.copies[playing.copy].mirrored then heading, rate = 180 - heading, -rate end
  elseif not state.faces then
    return
  end
  local across, down, spin = length * cos(heading * RADIANS), length * sin(heading * RADIANS), rate * RADIANS
  local bent, bent_rate = frames.find_direction(across + x, down + y, vx - down * spin, vy + across * spin)
  if not bent then return end
  if state.faces then
    state.value.facing = state.value.facing + wrap(bent - heading)
    state.slope.facing = state.slope.facing + (bent_rate - rate)
  elseif shifts.heads_left(bent) ~= shifts.heads_left(heading) then
    channels.negate(state, "scale_x")
  end
end

---@type fun(playing: swoop.Playing, frame: swoop.Frame, want: swoop.Want, state: swoop.State)
function shifts.add(playing, frame, want, state)
  local keys, value, slope = playing.rules.shifts, state.value, state.slope
  local leg, rate, lapsed = play.read_curve(playing, "leg", 0)
  local passed = min(max(floor(leg), 0), #keys - 2)
  local share = clamp_share(leg - passed)
  local x, y, vx, vy = shifts.find_key_shift(playing, frame, keys[passed + 1], lapsed)
  local dx, dy, dvx, dvy = shifts.find_key_shift(playing, frame, keys[passed + 2], lapsed)
  dx, dy, dvx, dvy = dx - x, dy - y, dvx - vx, dvy - vy
  local weight, bend = share * share * (3 - 2 * share), 6 * share * (1 - share)
  value.x, slope.x = value.x + (x + weight * dx), slope.x + (vx + weight * dvx + bend * rate * dx)
  value.y, slope.y = value.y + (y + weight * dy), slope.y + (vy + weight * dvy + bend * rate * dy)
  if want == "position" then return end
  local bend_rate = (6 - 12 * share) * rate
  shifts.veer(playing, state, keys[passed + 2].length, bend * dx, bend * dy,
    bend * dvx + bend_rate * dx, bend * dvy + bend_rate * dy)
end
