-- Curves

---@type fun(c: number[], i: integer, u: number): number, number
local function cubic(c, i, u)
  return c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3])), c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3])
end

---The sum of one axis's jumps before each piece, and then those of one lap; or nil if it never jumps.
---@type fun(curve: swoop.Curve, axis: integer): number[]?
local function sum_jumps(curve, axis)
  local breaks, last, sums, jumps = curve.breaks, #curve.breaks - 1, { 0.0 }, false
  ---@type fun(piece: integer, at: number): number, number
  local function sample_in(piece, at)
    return cubic(curve.c, 4 * (curve.axes * (piece - 1) + axis) - 3, at - breaks[piece])
  end
  ---@type fun(piece: integer, following: integer, at: number): number
  local function jump(piece, following, at)
    local before, slope_before = sample_in(piece, breaks[piece + 1])
    local after, slope_after = sample_in(following, at)
    if abs(after - before) <= LEAST_JUMP + (abs(slope_before) + abs(slope_after)) * JUMP_INSTANT then return 0 end
    jumps = true
    return after - before
  end
  for piece = 2, last do sums[piece] = sums[piece - 1] + jump(piece - 1, piece, breaks[piece]) end
  -- With no slack, which at an infinite speed would itself open a gap.
  local again = last
  while breaks[again] > curve.repeat_from do again = again - 1 end
  sums[last + 1] = sums[last] - sums[again] + jump(last, again, curve.repeat_from)
  return jumps and sums or nil
end

---@type fun(source: any): swoop.Curve
local function read_curve(source)
  local channel = typed(source, "curves", "table").channel
  check(CHANNELS[channel], "channel")
  local axes, breaks = (channel == "position" or channel == "wiggle") and 2 or 1, numbers(source.breaks, "breaks", 2)
  local size, stop = 4 * axes * (#breaks - 1), breaks[#breaks]
  local c = numbers(source.coefficients, "coefficients", size, size, MAX_COEFFICIENT)
  for i = 1, size, 4 do
    local piece = ceil(i / (4 * axes))
    local span = breaks[piece + 1] - breaks[piece]
    check(span >= 0 and breaks[1] == 0, "breaks")
    number(abs(c[i]) + span * (abs(c[i + 1]) + span * (abs(c[i + 2]) + span * abs(c[i + 3]))), "coefficients")
  end
  local repeat_from = source.repeat_from == nil and stop or number(source.repeat_from, "repeat_from", 0, stop)
  local curve = { channel = channel, axes = axes, breaks = breaks, c = c, stop = stop, repeat_from = repeat_from }
  curve.moves = axes == 2 or channel == "x" or channel == "y" or channel == "z"
  local jumps = {}
  if channel == "position" then
    jumps.x, jumps.y = sum_jumps(curve, 1), sum_jumps(curve, 2)
  elseif channel == "x" or channel == "y" or channel == "z" then
    jumps[channel] = sum_jumps(curve, 1)
  end
  curve.jumps = next(jumps) and jumps
  return curve
end

---The piece that holds `at`, the way into it, 1 or if it is held 0, and how often the curve has started over.
---@type fun(curve: swoop.Curve, at: number): integer, number, integer, number
local function locate(curve, at)
  local breaks, period, moving, laps = curve.breaks, curve.stop - curve.repeat_from, 1, 0
  if at ~= at or at + SLACK < 0 then
    at, moving = 0, 0
  elseif at + SLACK >= curve.stop and (period == 0 or at > MAX_VALUE) then
    at, moving = curve.stop, 0
  elseif at + SLACK >= curve.stop then
    local wrapped = curve.repeat_from + fmod(at + SLACK - curve.repeat_from, period) - SLACK
    at, laps = wrapped, floor((at - wrapped) / period + 0.5)
  end
  local low, high = 1, #breaks - 1
  while low < high do
    local middle = ceil((low + high) / 2)
    if breaks[middle] <= at + SLACK then low = middle else high = middle - 1 end
  end
  return low, max(min(at, breaks[low + 1]) - breaks[low], 0), moving, laps
end

---The value and slope of the first axis, then of the last.
---@type fun(curve: swoop.Curve, at: number): number, number, number, number
local function sample(curve, at)
  local piece, u, moving = locate(curve, at)
  local x, slope_x = cubic(curve.c, 4 * curve.axes * (piece - 1) + 1, u)
  local y, slope_y = cubic(curve.c, 4 * curve.axes * piece - 3, u)
  return x, slope_x * moving, y, slope_y * moving
end

---The way into a piece of a position curve that is nearest to a point, and the gap there. From `low` to `high` is so
---short that the gap stops closing only once.
---@type fun(curve: swoop.Curve, piece: integer, low: number, high: number, x: number, y: number): number, number
local function find_closest(curve, piece, low, high, x, y)
  for _ = 1, low < high and 40 or 0 do
    local middle = (low + high) / 2
    local px, slope_x = cubic(curve.c, 8 * piece - 7, middle)
    local py, slope_y = cubic(curve.c, 8 * piece - 3, middle)
    if (px - x) * slope_x + (py - y) * slope_y < 0 then low = middle else high = middle end
  end
  return low, math.sqrt((cubic(curve.c, 8 * piece - 7, low) - x) ^ 2 + (cubic(curve.c, 8 * piece - 3, low) - y) ^ 2)
end
