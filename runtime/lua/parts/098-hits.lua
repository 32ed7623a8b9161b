-- Which particles touched a circle during a player's last step

local hits = {
  -- A particle's way is followed in straight lines, this many to a second, and at most so many in all.
  SWEEPS_PER_SECOND = 60, MAX_SWEEPS = 600,
  ---@type table<string, number>
  circle = {},
  -- Of each particle of a flight: where the circle's middle last saw it, and whether it has touched.
  xs = {}, ys = {}, touched = {},
}

---Of the line from one point to another, from the origin.
---@type fun(from_x: number, from_y: number, to_x: number, to_y: number): number
function hits.measure_least_square(from_x, from_y, to_x, to_y)
  local across, down = to_x - from_x, to_y - from_y
  local share = clamp_share(-(from_x * across + from_y * down) / (across * across + down * down))
  local x, y = from_x + across * share, from_y + down * share
  return x * x + y * y
end

---Moves a flight on to a time, or with `is_first` puts it there. Returns whether any of it touched on the way.
---@type fun(flight: swoop.Flight, time: number, is_first: boolean): boolean
function hits.sweep(flight, time, is_first)
  local circle, player, xs, ys, touched, any = hits.circle, harvest.player, hits.xs, hits.ys, hits.touched, false
  local left, fan = clamp_share((player.time - time) / (player.time - player._step_from)), harvest.fly(flight, time)
  local range = circle.radius + flight.template.hit_radius * max(abs(fan.scale_x), abs(fan.scale_y))
  fan.x, fan.y = fan.x + (circle.moved_x * left - circle.x), fan.y + (circle.moved_y * left - circle.y)
  for i = 1, flight.count do
    local x, y = flights.locate(fan, i - 1)
    if is_first then
      touched[i] = false
    elseif fan.visible and hits.measure_least_square(xs[i], ys[i], x, y) <= range * range then
      touched[i], any = true, true
    end
    xs[i], ys[i] = x, y
  end
  return any
end

---@type fun(flight: swoop.Flight)
function hits.take(flight)
  local from, to = max(volleys.from, flight.born), min(volleys.to, flight.born + flight.life)
  local sweeps, any = min(max(ceil((to - from) * hits.SWEEPS_PER_SECOND - 1e-6), 1), hits.MAX_SWEEPS), false
  local work = floor((sweeps - 1) * (flight.count + 7) / 8)
  if flight.template.hit_radius == 0 or not volleys.spend(work) then return end
  for sweep = 0, sweeps do any = hits.sweep(flight, from + (to - from) * sweep / sweeps, sweep == 0) or any end
  if any then harvest.add(flight, to, hits.touched) end
end

---The particles that touched a circle at any time in the last step, even if they have since died. Each is as large as
---its template's `hit_radius` times its scale, and one with no such radius touches nothing.
---@param x number
---@param y number
---@param radius number
---@param moved_x? number how far the circle came during that step
---@param moved_y? number
---@param into? table filled and returned
---@return swoop.Particles?, string? message, swoop.ErrorCode? code
function Player:hits(x, y, radius, moved_x, moved_y, into)
  moved_x, moved_y = moved_x or 0, moved_y or 0
  if not (is_sane(x) and is_sane(y) and is_sane(radius) and radius >= 0 and is_sane(moved_x) and is_sane(moved_y)) then
    return refuse("bad-number")
  end
  local circle = hits.circle
  circle.x, circle.y, circle.radius, circle.moved_x, circle.moved_y = x, y, radius, moved_x, moved_y
  return harvest.gather(self, min(self._step_from, self.time), max(self._step_from, self.time), hits.take, into)
end
