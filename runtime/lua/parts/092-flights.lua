-- Where particles that left together are at a time

---Neighbours in a volley, which share a sample of their template. It is in the space of the template's parent.
---@class swoop.Flight
---@field emitter table
---@field template swoop.Actor
---@field id number of the first
---@field count integer
---@field born number
---@field life number
---@field rate number
---@field size number
---@field x number
---@field y number
---@field z number
---@field direction number the first's
---@field hand integer -1 if the pattern is reflected, or else 1

---A flight on the stage. The first particle is at the end of an arm from (x, y), and each of the others a `step` of
---radians further round towards its side, with a rotation that is a `turn` more.
---@alias swoop.Fan table<string, any>

local flights = {
  ---@type swoop.Fan
  fan = {},
  ---@type swoop.Frame
  placed = { z = 0, opacity = 1, visible = true },
  -- The last sample of a template, and what it is of.
  state = channels.new_state(),
  ---@type table<string, any>
  sampled = {},
}

---`time` is on the template's own clock, from 0.
---@type fun(template: swoop.Actor, time: number): swoop.State
function flights.sample_template(template, time)
  local sampled, part = flights.sampled, template.copies[1]
  if sampled.part ~= part or sampled.time ~= time then
    local playing = play.begin(template, 1, part.start + time, true)
    play.enter(playing, template, template._rules, part.start)
    play.sample(playing, "pose", flights.state)
    play.read_tint(playing, flights.state)
    sampled.part, sampled.time = part, time
  end
  return flights.state
end

---The frame of the space that a template's particles live in.
---@type fun(template: swoop.Actor, time: number): swoop.Frame
function flights.find_space(template, time)
  posing.reads = 0
  return posing.read_parent(template, 1, template._rules.parent, time)
end

---@type fun(frame: swoop.Frame, x: number, y: number): number, number
function flights.carry_vector(frame, x, y)
  x, y = x * frame.scale_x, y * frame.scale_y
  return make_sane(x * frame.cosine - y * frame.sine), make_sane(x * frame.sine + y * frame.cosine)
end

---@type fun(frame: swoop.Frame, fan: swoop.Fan)
function flights.carry(frame, fan)
  local hand = frame.scale_x * frame.scale_y < 0 and -1 or 1
  local x, y = flights.carry_vector(frame, fan.x, fan.y)
  fan.x, fan.y, fan.z = frame.x + x, frame.y + y, frame.z + fan.z
  fan.arm_x, fan.arm_y = flights.carry_vector(frame, fan.arm_x, fan.arm_y)
  fan.side_x, fan.side_y = flights.carry_vector(frame, fan.side_x, fan.side_y)
  fan.rotation, fan.turn = frame.angle + hand * fan.rotation, hand * fan.turn
  fan.scale_x, fan.scale_y = make_sane(fan.scale_x * frame.scale_x), make_sane(fan.scale_y * frame.scale_y)
  fan.opacity, fan.visible = fan.opacity * frame.opacity, fan.visible and frame.visible
end

---With no placement. Afterwards `flights.state` is the template's.
---@type fun(flight: swoop.Flight, time: number): swoop.Fan
function flights.fly(flight, time)
  local emitter, template, hand, fan = flight.emitter, flight.template, flight.hand, flights.fan
  local age = max(time - flight.born, 0)
  local value = flights.sample_template(template, age * flight.rate).value
  local along, aside = value.x - template._first[1] + emitter.radius, (value.y - template._first[2]) * hand
  local cosine, sine = cos(flight.direction * RADIANS), sin(flight.direction * RADIANS)
  fan.x, fan.y = flight.x + emitter.gravity[1] * age * age / 2, flight.y + emitter.gravity[2] * age * age / 2
  fan.arm_x, fan.arm_y = along * cosine - aside * sine, along * sine + aside * cosine
  fan.side_x, fan.side_y = -fan.arm_y * hand, fan.arm_x * hand
  fan.rotation = wrap(flight.direction + hand * (value.facing + value.rotation))
  fan.step, fan.turn = emitter.step * RADIANS, emitter.step * hand
  fan.scale_x, fan.scale_y = value.scale_x * flight.size, value.scale_y * flight.size * hand
  fan.z, fan.opacity, fan.visible = flight.z + value.z, clamp_share(value.opacity), true
  if template._rules.parent then flights.carry(flights.find_space(template, time), fan) end
  return fan
end

---As a frame, a placement's mirror is a flip from top to bottom and a half turn. `actor` is the one that fired.
---@type fun(fan: swoop.Fan, placement: swoop.Placement, actor: swoop.Actor)
function flights.place(fan, placement, actor)
  local frame, scale = flights.placed, scale_of(placement)
  frame.x, frame.y = place_point(placement, actor._first, 0, 0)
  frame.angle = (placement.rotation or 0) + (placement.mirror and 180 or 0)
  frame.cosine, frame.sine = cos(frame.angle * RADIANS), sin(frame.angle * RADIANS)
  frame.scale_x, frame.scale_y = scale, placement.mirror and -scale or scale
  fan.z = fan.z * scale
  flights.carry(frame, fan)
end

---The x, y and rotation of a fan's particle, counted from 0.
---@type fun(fan: swoop.Fan, i: integer): number, number, number
function flights.locate(fan, i)
  local cosine, sine = cos(i * fan.step), sin(i * fan.step)
  return fan.x + fan.arm_x * cosine + fan.side_x * sine, fan.y + fan.arm_y * cosine + fan.side_y * sine,
    wrap(fan.rotation + i * fan.turn)
end
