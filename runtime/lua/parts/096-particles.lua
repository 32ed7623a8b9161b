-- Particles as a game gets them

---Particle i, from 1 to `count`, is entry i of each array. Later entries are left from earlier calls. Draw it as a pose
---of its template.
---@class swoop.Particles
---@field count integer
---@field id number[] under 2^53, and the same on every frame and in every runtime
---@field actor integer[] its template's index in the motion's `actors`
---@field emitter integer[] that of the actor that fired it, or that fired the particle that it came from
---@field copy integer[] the emitter's
---@field born number[] a scene time
---@field x number[]
---@field y number[]
---@field z number[]
---@field rotation number[] in (-180, 180]
---@field scale_x number[]
---@field scale_y number[]
---@field opacity number[]
---@field tint_r number[]
---@field tint_g number[]
---@field tint_b number[]
---@field clip (string|false)[]
---@field frame integer[]
---@field sheet_frame integer[]

---@class swoop.Harvest
---@field player swoop.Player
---@field batch swoop.Particles
local harvest = {
  ARRAYS = {
    "id", "actor", "emitter", "copy", "born", "x", "y", "z", "rotation", "scale_x", "scale_y", "opacity",
    "tint_r", "tint_g", "tint_b", "clip", "frame", "sheet_frame",
  },
}

---@type fun(flight: swoop.Flight, time: number): swoop.Fan
function harvest.fly(flight, time)
  local fan, placement = flights.fly(flight, time), harvest.player.placement
  if placement then flights.place(fan, placement, volleys.root.actor) end
  return fan
end

---Adds the particles of a flight as they are at `time`, or only those flagged in `wanted`, but none that is removed.
---@type fun(flight: swoop.Flight, time: number, wanted?: boolean[])
function harvest.add(flight, time, wanted)
  local fan, state, batch, root = harvest.fly(flight, time), flights.state, harvest.batch, volleys.root
  if not fan.visible then return end
  local clip, frame, sheet_frame = channels.pick_frame(state, flight.template, 1)
  local n, removals, now = batch.count, posing.memory.removals, volleys.to + SLACK
  for i = 0, flight.count - 1 do
    local removal = removals[flight.id + i]
    if (not wanted or wanted[i + 1]) and not (removal and removal[1].time <= now) then
      n = n + 1
      batch.id[n], batch.born[n] = flight.id + i, flight.born
      batch.actor[n], batch.emitter[n], batch.copy[n] = flight.template._index, root.actor._index, root.copy
      batch.x[n], batch.y[n], batch.rotation[n] = flights.locate(fan, i)
      batch.z[n], batch.scale_x[n], batch.scale_y[n], batch.opacity[n] = fan.z, fan.scale_x, fan.scale_y, fan.opacity
      batch.tint_r[n], batch.tint_g[n], batch.tint_b[n] = state.tint_r, state.tint_g, state.tint_b
      batch.clip[n], batch.frame[n], batch.sheet_frame[n] = clip or false, frame, sheet_frame
    end
  end
  batch.count = n
end

---@type fun(flight: swoop.Flight)
function harvest.take_alive(flight)
  harvest.add(flight, volleys.to)
end

---@param player swoop.Player
---@param from number
---@param to number
---@param take fun(flight: swoop.Flight)
---@param into? table
---@return swoop.Particles?, string? message, swoop.ErrorCode? code
function harvest.gather(player, from, to, take, into)
  local batch = into or {}
  for _, name in ipairs(harvest.ARRAYS) do batch[name] = batch[name] or {} end
  batch.count = 0
  harvest.player, harvest.batch = player, batch
  local code = volleys.find(player, from, to, take)
  if code then return refuse(code) end
  return batch
end

---The particles of the player's actors that are alive.
---@param into? table filled and returned; once its arrays are long enough, nothing is allocated
---@param time? number by default the player's
---@return swoop.Particles?, string? message, swoop.ErrorCode? code
function Player:particles(into, time)
  time = time or self.time
  if not is_sane(time) then return refuse("bad-number") end
  return harvest.gather(self, time, time, harvest.take_alive, into)
end

---One particle goes for good, and emits nothing more.
---@param id number
---@return true?, string? message, swoop.ErrorCode? code
function Player:remove_particle(id)
  if not (type(id) == "number" and id >= 0 and id < 2 ^ 53 and id % 1 == 0) then
    return nil, "No particle has the id " .. tostring(id), "no-such-item"
  end
  if self._memory.removals[id] then return true end
  notes.make_room(self)
  notes.add(self, self._memory.removals, id, { time = self.time })
  return true
end

---The same for all that are alive.
function Player:clear_particles()
  if notes.find_clearing(self._memory, self.time) >= self.time then return end
  notes.make_room(self)
  notes.add(self, self._memory.clearings, "all", { time = self.time })
end
