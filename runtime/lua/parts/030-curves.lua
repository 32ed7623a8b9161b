-- Curves

local BUCKETS_PER_PIECE = 2

---@type fun(c: number[], i: integer, u: number): number, number
local function cubic(c, i, u)
  return c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3])), c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3])
end

---The piece that holds `repeat_from`. With no slack, which at an infinite speed would itself open a gap.
---@type fun(curve: swoop.Curve): integer
local function find_lap_start(curve)
  local piece = #curve.breaks - 1
  while curve.breaks[piece] > curve.repeat_from do piece = piece - 1 end
  return piece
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
  local again = find_lap_start(curve)
  sums[last + 1] = sums[last] - sums[again] + jump(last, again, curve.repeat_from)
  return jumps and sums or nil
end

---Entry b is the last piece that starts in a bucket before b, so a search need look only from there to the next entry.
---@type fun(breaks: number[], scale: number): integer[]
local function make_buckets(breaks, scale)
  local buckets, piece, last = {}, 1, #breaks - 1
  for bucket = 1, BUCKETS_PER_PIECE * last + 2 do
    while piece < last and breaks[piece + 1] * scale < bucket - 1 do piece = piece + 1 end
    buckets[bucket] = piece
  end
  return buckets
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
  curve.scale = min(BUCKETS_PER_PIECE * (#breaks - 1) / abs(stop), MAX_VALUE)
  curve.buckets = make_buckets(breaks, curve.scale)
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
---It rounds with `%`, since plain Lua takes longer to call a function than to do all the rest.
---@type fun(curve: swoop.Curve, at: number): integer, number, integer, number
local function locate(curve, at)
  local breaks, stop, moving, laps = curve.breaks, curve.stop, 1, 0
  if at + SLACK >= stop then
    local period = stop - curve.repeat_from
    if period == 0 or at > MAX_VALUE then return #breaks - 1, stop - breaks[#breaks - 1], 0, 0 end
    local wrapped = curve.repeat_from + fmod(at + SLACK - curve.repeat_from, period) - SLACK
    laps = (at - wrapped) / period + 0.5
    at, laps = wrapped, laps - laps % 1
  elseif at ~= at or at + SLACK < 0 then
    at, moving = 0, 0
  end
  local sought = at + SLACK
  if sought >= stop then return #breaks - 1, max(min(at, stop) - breaks[#breaks - 1], 0), moving, laps end
  local bucket = sought * curve.scale
  bucket = bucket - bucket % 1
  local low, high = curve.buckets[bucket + 1], curve.buckets[bucket + 2]
  while low < high do
    local middle = (low + high + (low + high) % 2) / 2
    if breaks[middle] <= sought then low = middle else high = middle - 1 end
  end
  local u = at - breaks[low]
  return low, u > 0 and u or 0, moving, laps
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
