-- Swoop's Lua runtime: plays a motion exported in the Lua format. For Lua 5.1 and LuaJIT.
-- SPDX-License-Identifier: MIT
-- In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
--
-- Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn clockwise on
-- screen. Copies and cues are numbered from 1; frames, as in the editor, from 0.
-- docs/motion-format.md, motion-details.md and motion-particles.md describe the file and the arithmetic.
--
-- Lua allows a file 200 locals, so most parts keep their functions in one table. Poses and particles are worked out in
-- tables that are kept from call to call, and so make no garbage. In those, `false` stands for none.

local abs, ceil, floor, fmod, max, min = math.abs, math.ceil, math.floor, math.fmod, math.max, math.min
local cos, sin, INFINITY, RADIANS = math.cos, math.sin, math.huge, math.pi / 180

local MOTION_VERSION = 2
local MAX_STEP_EVENTS = 100000
-- A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
local SLACK = 1e-9
-- These keep every sum and product of curves finite, and every count of events.
local MAX_VALUE, MAX_COEFFICIENT, MAX_CURVES, MAX_LAPS, MIN_CYCLE = 1e15, 1e80, 20, 1e10, 1e-7
local MAX_INT, MAX_DEPTH = 2 ^ 31 - 1, 190
-- A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in this many
-- seconds. A motion may leave out such an instant, which shows only at an infinite speed.
local LEAST_JUMP, JUMP_INSTANT = 0.1, 1e-8
-- Where a copy is watched, a gap is a jump if it is still there in a span as short as this.
local SHORTEST_SPAN = 1e-7
-- An empty table that nothing writes to.
local NONE = {}

-- Each channel's value where it has no curves. Those that start from 1 multiply, and the others add.
local CHANNELS = {
  position = 0, x = 0, y = 0, z = 0, facing = 0, rotation = 0, distance = 0,
  scale_x = 1, scale_y = 1, opacity = 1, zoom = 1, wiggle = 0, clip = 0, frame = 0,
}

---Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
---anchor is put at (x, y).
---@class swoop.Placement
---@field x? number
---@field y? number
---@field rotation? number
---@field scale? number 0 means 1
---@field mirror? boolean swaps left and right
---@field anchor? "origin"|"first-point" the stage's (0, 0), or where the actor or path begins

---To draw a pose: scale the sprite, turn it by `rotation`, then move it to (x, y).
---@class swoop.Pose
---@field x number
---@field y number
---@field z number
---@field rotation number the facing, in (-180, 180], plus the rotation track
---@field scale_x number
---@field scale_y number
---@field opacity number
---@field zoom number
---@field distance number along the actor's path as drawn, whatever the placement
---@field velocity_x number
---@field velocity_y number
---@field velocity_z number
---@field visible boolean false before an actor has spawned, and after it has gone
---@field clip? string
---@field frame integer within the clip
---@field sheet_frame integer the same frame's index in the sprite sheet
---@field jumped boolean only from a player: do not interpolate from the pose before
---@field actor swoop.Actor
---@field copy integer
---@field move string the name of the one that is playing
---@field progress number through that move, from 0 to 1
---@field tint_r number from 0 to 1, to multiply its colours by
---@field tint_g number
---@field tint_b number

---A marker's has no actor, its `copy` is 1, and its `cue` is its number among the markers.
---@class swoop.Event
---@field time number its exact scene time, whatever the step that passed it
---@field actor? swoop.Actor
---@field copy integer
---@field name string
---@field data any
---@field cue? integer which of the actor's events in the project this is; none for the end of a move
---@field serial number how many events this copy has before it, from the same move and timer
---@field timer integer 0, or from 1 for an event that repeats with a period of its own
---@field move? string the move that has ended, or the called one whose cue this is
---@field ended boolean only from a player: the move called `name` has ended
---@field began number the scene time at which that called move began; otherwise the copy's start
---@field x? number only from a player: where the copy was, with the placement
---@field y? number
---@field z? number

---An instance is a group too.
---@class swoop.Group
---@field name string
---@field data any
---@field parent? swoop.Group the group that it is in
---@field actors swoop.Actor[] with those of the groups inside it, in the motion's order
---@field start number the scene time at which the first of them begins
---@field finish number and at which the last ends, or has played one cycle

---@class swoop.Marker
---@field name string
---@field data any
---@field time number

---@alias swoop.ErrorCode
---| "not-a-motion"
---| "too-new"
---| "damaged"
---| "no-such-item"
---| "too-many-events"
---| "no-such-move"
---| "not-live"
---| "bad-number"
---| "too-far-back"
---| "too-tangled"
---| "too-many-particles"

---@class swoop.Curve
---@field channel string
---@field axes integer
---@field moves boolean whether it adds to x, y or z
---@field breaks number[]
---@field c number[]
---@field stop number
---@field repeat_from number
---@field scale number from a time to its bucket
---@field buckets integer[]
---@field jumps? table<string, number[]> for each of x, y and z that jumps, what sum_jumps() gives

---@type fun(value: any): boolean
local function is_sane(value)
  return type(value) == "number" and abs(value) <= MAX_VALUE
end

---NaN gives 0.
---@type fun(value: number): number
local function make_sane(value)
  if value ~= value then return 0 end
  return max(min(value, MAX_VALUE), -MAX_VALUE)
end

---Into 0 to 1. NaN gives 0.
---@type fun(value: number): number
local function clamp_share(value)
  if value >= 1 then return 1 end
  return value > 0 and value or 0
end

local MESSAGES = {
  ["too-many-events"] = "There are too many events to list at once",
  ["bad-number"] = "A number is missing, NaN, infinite or out of range",
  ["too-far-back"] = "That time is further back than the player can rewind",
  ["too-tangled"] = "One pose depends on more than the limit of 10,000 others",
  ["too-many-particles"] = "The particles take more than the limit of 20,000,000 steps to find",
}

---@type fun(code: swoop.ErrorCode): nil, string, swoop.ErrorCode
local function refuse(code)
  return nil, MESSAGES[code], code
end

-- Reading. Each function returns what it was given, or raises an error that names the field.

---@param ok any
---@param field string
local function check(ok, field)
  if not ok then error({ "This motion is damaged or cut short (" .. field .. ")", "damaged" }) end
end

---@type fun(value: any, field: string, low?: number, high?: number): number
local function number(value, field, low, high)
  check(type(value) == "number" and value >= (low or -MAX_VALUE) and value <= (high or MAX_VALUE), field)
  return value
end

---@type fun(value: any, field: string, count: number): integer
local function index(value, field, count)
  check(number(value, field, 0, count - 1) % 1 == 0, field)
  return value
end

---@type fun(value: any, field: string, kind: type): any
local function typed(value, field, kind)
  check(type(value) == kind, field)
  return value
end

---A member that a file may leave out.
---@type fun(value: any, default: any): any
local function optional(value, default)
  if value == nil then return default end
  return value
end

---What `read` makes of each entry.
---@type fun(value: any, field: string, read: (fun(entry: any): any), least?: integer, most?: integer): any[]
local function list(value, field, read, least, most)
  local items = {}
  -- Under the LuaJIT of LOVE 11.4, a loop over pairs() here now and then refused a sound list.
  local count, key = 0, next(typed(value, field, "table"))
  while key ~= nil do count, key = count + 1, next(value, key) end
  for i = 1, count do
    check(value[i] ~= nil, field)
    items[i] = read(value[i])
  end
  check(#items >= (least or 0) and #items <= (most or MAX_INT), field)
  return items
end

---@type fun(value: any, field: string, least: integer, most?: integer, limit?: number): number[]
local function numbers(value, field, least, most, limit)
  return list(value, field, function(entry) return number(entry, field, limit and -limit, limit) end, least, most)
end

---@type fun(source: any): table
local function labelled(source)
  return { name = typed(typed(source, "name", "table").name, "name", "string"), data = source.data }
end

---Reads an exported value at `at` without running it, so that no file can hang the game or reach into it.
---@param text string
---@param at integer
---@param depth integer
---@return any value, integer after
local function parse(text, at, depth)
  local word, mark, after = text:match("^%s*([%w.+-]*)%s*(.?)()", at)
  if word == "" and mark == '"' then
    local body, past = text:match('^([^"]*)"()', after)
    check(body, "syntax")
    return body:gsub("\\([01]%d%d)", function(code) return string.char(tonumber(code) or 0) end), past
  elseif mark ~= "{" then
    local value = tonumber(word) or ({ ["true"] = true, ["false"] = false })[word]
    check(value ~= nil or word == "nil", "syntax")
    return value, after - #mark
  end
  check(depth < MAX_DEPTH and (word == "" or word == "merge"), "syntax")
  local result, count = {}, 0
  while not text:find("^%s*}", after) do
    local key, value
    local name, start = text:match("^%s*([%a_][%w_]*)%s*=()", after)
    if word == "merge" then
      value, after = parse(text, typed(text:match("^%s*function%(%) return()", after), "syntax", "number"), depth + 1)
      for k, v in pairs(typed(value, "syntax", "table")) do result[k] = v end
      after = typed(text:match("^%s*end()", after), "syntax", "number")
    elseif name then
      result[name], after = parse(text, start, depth + 1)
    elseif text:find("^%s*%[", after) then
      key, after = parse(text, text:match("^%s*%[()", after), depth + 1)
      check(key and key == key, "syntax")
      result[key], after = parse(text, typed(text:match("^%]%s*=()", after), "syntax", "number"), depth + 1)
    else
      count = count + 1
      result[count], after = parse(text, after, depth + 1)
    end
    after = typed(text:match("^%s*,()", after) or text:match("^%s*()}", after), "syntax", "number")
  end
  return result, text:match("^%s*}()", after)
end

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

-- Placements

---Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
---@type fun(degrees: number): number
local function wrap(degrees)
  if degrees > -179.999 and degrees < 179.999 then return degrees end
  return degrees - 360 * ceil((degrees - 180 - 1e-9) / 360)
end

---@type fun(placement: swoop.Placement): number
local function scale_of(placement)
  return placement.scale ~= 0 and placement.scale or 1
end

---@type fun(placement: swoop.Placement, x: number, y: number): number, number
local function place_vector(placement, x, y)
  local angle, scale = math.rad(placement.rotation or 0), scale_of(placement)
  x, y = (placement.mirror and -x or x) * scale, y * scale
  return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
end

---@type fun(placement: swoop.Placement, first: number[], x: number, y: number): number, number
local function place_point(placement, first, x, y)
  if placement.anchor == "first-point" then x, y = x - first[1], y - first[2] end
  x, y = place_vector(placement, x, y)
  return x + (placement.x or 0), y + (placement.y or 0)
end

---@type fun(placement: swoop.Placement, x: number, y: number): number, number
local function unplace_vector(placement, x, y)
  local angle, scale = math.rad(placement.rotation or 0), scale_of(placement)
  x, y = (x * cos(angle) + y * sin(angle)) / scale, (y * cos(angle) - x * sin(angle)) / scale
  return placement.mirror and -x or x, y
end

---@type fun(placement: swoop.Placement, first: number[], x: number, y: number): number, number
local function unplace_point(placement, first, x, y)
  x, y = unplace_vector(placement, x - (placement.x or 0), y - (placement.y or 0))
  if placement.anchor == "first-point" then return x + first[1], y + first[2] end
  return x, y
end

-- Paths

---@class swoop.Path
---@field name string
---@field data any
---@field closed boolean
---@field length number
---@field nodes {distance: number, data: any}[]
---@field segments number[][] the x and y of a line's two points, or of a cubic Bézier's four
---@field package _position swoop.Curve
---@field package _direction swoop.Curve
---@field package _first number[]
local Path = {}
Path.__index = Path

---@type fun(source: any): swoop.Path
local function read_path(source)
  local path = labelled(source)
  path.closed = typed(source.closed, "closed", "boolean")
  path.nodes = list(source.nodes, "nodes", function(node)
    return { distance = number(typed(node, "nodes", "table").distance, "distance", 0), data = node.data }
  end)
  path.segments = list(source.segments, "segments", function(segment)
    local points = numbers(segment, "segments", 4, 8)
    check(#points % 4 == 0, "segments")
    return points
  end)
  path._position, path._direction = read_curve(source.position), read_curve(source.direction)
  check(path._position.channel == "position" and path._direction.channel == "facing", "channel")
  local x, _, y = sample(path._position, 0)
  path.length, path._first = path._position.stop, { x, y }
  return setmetatable(path, Path)
end

---The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one stops at
---its ends.
---@param distance number
---@param placement? swoop.Placement
---@return number x, number y, number direction
function Path:point(distance, placement)
  if self.closed and distance < 0 and self.length > 0 then distance = fmod(distance, self.length) + self.length end
  local x, _, y = sample(self._position, distance)
  local direction = sample(self._direction, distance)
  if placement then
    x, y = place_point(placement, self._first, x, y)
    direction = (placement.mirror and 180 - direction or direction) + (placement.rotation or 0)
  end
  return x, y, wrap(direction)
end

---For crowds: what point() gives for each distance, into your arrays. Once they are long enough, nothing is allocated.
---@param distances number[]
---@param placement? swoop.Placement
---@param xs number[]
---@param ys number[]
---@param directions? number[]
function Path:points(distances, placement, xs, ys, directions)
  for i = 1, #distances do
    local x, y, direction = self:point(distances[i], placement)
    xs[i], ys[i] = x, y
    if directions then directions[i] = direction end
  end
end

---The distance along the path of its nearest point to (x, y), to give to point().
---@param x number
---@param y number
---@param placement? swoop.Placement
---@return number
function Path:nearest(x, y, placement)
  if placement then x, y = unplace_point(placement, self._first, x, y) end
  local curve, least, distance = self._position, INFINITY, 0.0
  for piece = 1, #curve.breaks - 1 do
    local span = curve.breaks[piece + 1] - curve.breaks[piece]
    local _, middle_gap = find_closest(curve, piece, span / 2, span / 2, x, y)
    -- A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
    for part = 0, 3 do
      if middle_gap - span / 2 >= least then break end
      local u, gap = find_closest(curve, piece, span * part / 4, span * (part + 1) / 4, x, y)
      if gap < least then least, distance = gap, curve.breaks[piece] + u end
    end
  end
  return distance
end

-- Actors

---@class swoop.Actor
---@field name string
---@field data any
---@field path? swoop.Path
---@field start number the scene time at which it begins
---@field intro number the part played once
---@field cycle number the part after it, which starts over if it `repeats`
---@field duration number
---@field repeats boolean
---@field copies {start: number, mirrored: boolean, [string]: any}[] mirrored twins come after the originals
---@field parent? swoop.Actor
---@field live boolean the game may give its position
---@field template boolean it is what a particle does, and is never visible itself
---@field additive boolean draw it by adding light
---@field hit_radius number
---@field moves swoop.Move[] at least one; its order begins with the first
---@field package _index integer in the motion's actors
---@field package _level integer 0 if it is only its curves
---@field package _rules swoop.Rules
---@field package _holds {time: number, duration: number}[]
---@field package _reach number the seconds from a firing until all that comes of it has died
---@field package _chained boolean whether it is posed from its moves even when none has been called
---@field package _lists_moves boolean or else its one move is its own body
---@field package _named_moves table<string, swoop.Move>
---@field package _appears boolean
---@field package _vanishes boolean
---@field package _first number[]
---@field package _clips {name: string, frames: integer[]}[]
---@field package _cues {name: string, data: any}[]
---@field package _timer swoop.Timer
local Actor = {}
Actor.__index = Actor

---Sorts a copy's curves into those that move it, those of them that jump, and the others.
---@type fun(curves: swoop.Curve[]): table
local function sort_curves(curves)
  local sorted = { all = curves, has = {}, moving = {}, jumping = {}, looks = {} }
  for _, curve in ipairs(curves) do
    sorted.has[curve.channel] = true
    table.insert(curve.moves and sorted.moving or sorted.looks, curve)
    if curve.jumps then table.insert(sorted.jumping, curve) end
  end
  return sorted
end

---Most copies play the same curves, so they share what is `known` for each list of indices.
---@type fun(source: any, curves: swoop.Curve[], known: table<string, table>): table
local function read_copy(source, curves, known)
  local start = number(typed(source, "copies", "table").start, "start")
  local played = list(source.curves, "curves", function(i)
    return curves[index(i, "curves", #curves) + 1]
  end, 0, MAX_CURVES)
  local key = table.concat(source.curves, " ")
  local sorted = known[key] or sort_curves(played)
  known[key] = sorted
  return {
    start = start, mirrored = typed(source.mirrored, "mirrored", "boolean"),
    _x = number(source.x, "x"), _y = number(source.y, "y"), _phase = number(source.phase, "phase", 0),
    _curves = sorted.all, _has = sorted.has, _moving = sorted.moving, _jumping = sorted.jumping, _looks = sorted.looks,
  }
end

---The firings of a body's cues. The first `once` of them are not repeated.
---@alias swoop.Timer {intro: number, cycle: number, once: integer, events: {time: number, cue: integer}[]}

---@type fun(intro: any, cycle: any, once: any, events: any, cue_count: integer): swoop.Timer
local function read_timer(intro, cycle, once, events, cue_count)
  local timer, last = { intro = number(intro, "intro", 0), cycle = number(cycle, "cycle", 0) }, 0.0
  timer.events = list(events, "events", function(event)
    last = number(numbers(event, "events", 2, 2)[1], "events", last)
    return { time = last, cue = index(event[2], "events", cue_count) + 1 }
  end)
  timer.once = index(once, "once_count", #timer.events + 1)
  check(timer.once == #timer.events or timer.cycle >= MIN_CYCLE, "cycle")
  return timer
end

---A move's body is read as an actor too.
---@type fun(source: any, paths: swoop.Path[]): swoop.Actor
local function read_actor(source, paths)
  local actor, curves, known = labelled(source), list(source.curves, "curves", read_curve), {}
  actor.path = source.path ~= nil and paths[index(source.path, "path", #paths) + 1] or nil
  actor.start, actor.repeats = number(source.start, "start"), typed(source.repeats, "repeats", "boolean")
  actor.intro, actor.cycle = number(source.intro, "intro", 0), number(source.cycle, "cycle", 0)
  actor.duration, actor._first = actor.intro + actor.cycle, numbers(source.first, "first", 2, 2)
  actor._appears = typed(source.appears, "appears", "boolean")
  actor._vanishes = typed(source.vanishes, "vanishes", "boolean")
  actor.copies = list(source.copies, "copies", function(copy) return read_copy(copy, curves, known) end, 1)
  actor._clips = list(source.clips, "clips", function(clip)
    local name = labelled(clip).name
    return { name = name, frames = list(clip.frames, "frames", function(i) return index(i, "frames", MAX_INT) end, 1) }
  end)
  actor._cues = list(source.cues, "cues", labelled)
  actor._timer = read_timer(source.intro, source.cycle, source.once_count, source.events, #actor._cues)
  return setmetatable(actor, Actor)
end

---@type fun(actor: swoop.Actor, copy?: integer): table
local function find_copy(actor, copy)
  return actor.copies[copy or 1] or error(('The actor "%s" has no copy %s'):format(actor.name, copy), 3)
end

---`time` counts from the copy's start.
---@type fun(actor: swoop.Actor, time: number): boolean
local function is_visible(actor, time)
  return not (actor._appears and time + SLACK < 0) and not (actor._vanishes and time - SLACK > actor.duration)
end

---@param name string
---@return swoop.Move?, string? message, swoop.ErrorCode? code
function Actor:move(name)
  local move = self._named_moves[name]
  if move then return move end
  return nil, ('The actor "%s" has no move named "%s"'):format(self.name, tostring(name)), "no-such-move"
end

-- Reading the section `details`, in which whatever is zero, false, none or empty may be left out

---@class swoop.Move
---@field name string
---@field duration number of an endless one, its intro and one cycle
---@field endless boolean
---@field next? swoop.Move the one that follows it
---@field blend number seconds
---@field package _index integer
---@field package _body swoop.Actor
---@field package _rules swoop.Rules
---@field package _successor? swoop.Move `next`, unless it is endless
---@field package _lap number the seconds round the circle of moves that it is in, or 0
---@field package _drift number[]
---@field package _from_here boolean
---@field package _keeps_facing boolean

---A parent's or an aim's has that record's other fields too.
---@alias swoop.Link {actor: swoop.Actor, shared: integer, [string]: any}

---@class swoop.Rules
---@field parent? swoop.Link
---@field aim? swoop.Link
---@field curves table<string, swoop.Curve>
---@field timers swoop.Timer[]
---@field shifts table[]
---@field slots {point: number[], given: boolean}[]
---@field emitters table<integer, table> by cue
---@field bounds? {reach: number, leap: number} worked out when it first rides

---The motion being read, its links so far, and the actor whose detail this is.
---@alias swoop.Reader {motion: table, links: swoop.Link[], actor: swoop.Actor}

local details = {
  MAX_LEVEL = 32, MAX_PARENTS = 16, MAX_COUNT = 100000, MAX_SPEEDS = 64, MIN_RATE = 0.001, MAX_RATE = 1000,
  MAX_SPEED_JITTER = 0.99,
  NO_RULES = { curves = NONE, timers = NONE, shifts = NONE, slots = NONE, emitters = NONE },
  NEEDS = {
    holds = true, moves = true, timers = true, parents = true, shifts = true, aims = true, templates = true,
    emitters = true, ["curves/aim"] = true, ["curves/tint"] = true,
  },
}

---@type fun(source: table, field: string, low?: number, high?: number): number
function details.number(source, field, low, high)
  return number(optional(source[field], 0), field, low, high)
end

---@type fun(source: table, field: string, count: number): integer
function details.index(source, field, count)
  return index(optional(source[field], 0), field, count)
end

---@type fun(source: table, field: string): boolean
function details.flag(source, field)
  return typed(optional(source[field], false), field, "boolean")
end

---@type fun(source: table, field: string): number[]
function details.point(source, field)
  return numbers(optional(source[field], { 0, 0 }), field, 2, 2)
end

---@type fun(source: table, field: string, read: (fun(record: table): any), least?: integer, most?: integer): any[]
function details.list(source, field, read, least, most)
  return list(optional(source[field], NONE), field, function(entry)
    return read(typed(entry, field, "table"))
  end, least, most)
end

---@type fun(needs: any): boolean
function details.knows_needs(needs)
  for _, need in ipairs(list(optional(needs, NONE), "needs", labelled)) do
    if not details.NEEDS[need.name] then return false end
  end
  return true
end

---Levels fall along every link, which rules out circles. An emitter's is `loose`, since no pose depends on a particle.
---@type fun(reader: swoop.Reader, holder: table, field: string, loose?: boolean): swoop.Link?
function details.read_link(reader, holder, field, loose)
  local source, actors = typed(optional(holder[field], NONE), field, "table"), reader.motion.actors
  local shared = details.index(source, "shared", MAX_INT)
  if source.actor == nil then return nil end
  local other = actors[index(source.actor, field, #actors) + 1]
  check(shared == 0 or #reader.actor.copies % shared == 0 and #other.copies % shared == 0, "shared")
  check(loose or other._level < reader.actor._level, "level")
  table.insert(reader.links, { actor = other, shared = shared })
  return reader.links[#reader.links]
end

---A parent or an aim.
---@type fun(reader: swoop.Reader, holder: table, field: string, flags: string[]): swoop.Link?
function details.read_delayed_link(reader, holder, field, flags)
  local link, source = details.read_link(reader, holder, field), holder[field]
  if not link then return nil end
  link.delay = details.number(source, "delay", 0)
  reader.motion._longest_delay = max(reader.motion._longest_delay, link.delay)
  for _, flag in ipairs(flags) do link[flag] = details.flag(source, flag) end
  return link
end

---@type fun(reader: swoop.Reader, source: table): table
function details.read_emitter(reader, source)
  local actors = reader.motion.actors
  local emitter = {
    template = { actor = actors[details.index(source, "template", #actors) + 1], shared = 0 },
    aim = details.read_link(reader, source, "aim", true),
    gravity = details.point(source, "gravity"),
    seed = details.index(source, "seed", 2 ^ 32),
    jitter_speed = details.number(source, "jitter_speed", -details.MAX_SPEED_JITTER, details.MAX_SPEED_JITTER),
  }
  check(emitter.template.actor.template, "template")
  table.insert(reader.links, emitter.template)
  for _, field in ipairs { "arc", "angle", "spin", "radius", "jitter_angle", "jitter_position", "jitter_scale" } do
    emitter[field] = details.number(source, field)
  end
  for _, field in ipairs { "interval", "life", "reach" } do emitter[field] = details.number(source, field, 0) end
  for _, field in ipairs { "count", "volleys" } do
    emitter[field] = details.index(source, field, details.MAX_COUNT + 1)
    check(emitter[field] >= 1, field)
  end
  emitter.speeds = details.list(source, "speeds", function(speed)
    return details.number(speed, "rate", details.MIN_RATE, details.MAX_RATE)
  end, 1, details.MAX_SPEEDS)
  local is_fan = abs(emitter.arc) ~= 360 and emitter.count > 1
  emitter.first_angle = emitter.angle - (is_fan and emitter.arc / 2 or 0)
  emitter.step = emitter.arc / (is_fan and emitter.count - 1 or emitter.count)
  emitter.jitters = emitter.jitter_angle ~= 0 or emitter.jitter_speed ~= 0 or emitter.jitter_position ~= 0
    or emitter.jitter_scale ~= 0
  return emitter
end

---@type fun(reader: swoop.Reader, source: table): table
function details.read_shift(reader, source)
  return {
    key = details.point(source, "key"),
    length = details.number(source, "length", 0),
    read = details.number(source, "read"),
    to = details.read_link(reader, source, "to"),
    with = details.read_link(reader, source, "with"),
    lock = details.flag(source, "lock"),
    slot = details.flag(source, "slot"),
  }
end

---@type fun(reader: swoop.Reader, source: table, body: swoop.Actor): swoop.Rules
function details.read_rules(reader, source, body)
  local rules, least_cue = { curves = {}, emitters = {} }, 0
  rules.parent = details.read_delayed_link(reader, source, "parent", { "rotation", "scale", "opacity", "zoom" })
  rules.aim = details.read_delayed_link(reader, source, "aim", { "limited" })
  if rules.aim then
    rules.aim.low = details.number(source.aim, "low")
    rules.aim.high = details.number(source.aim, "high", rules.aim.low)
  end
  details.list(source, "curves", function(named)
    local name, curve = labelled(named).name, read_curve(named.curve)
    check(curve.channel == "x", "channel")
    rules.curves[name] = rules.curves[name] or curve
    return curve
  end, 0, MAX_CURVES)
  rules.timers = details.list(source, "timers", function(timer)
    return read_timer(optional(timer.intro, 0), optional(timer.cycle, 0), optional(timer.once_count, 0),
      optional(timer.events, NONE), #body._cues)
  end)
  rules.shifts = details.list(source, "shifts", function(shift) return details.read_shift(reader, shift) end)
  check(#rules.shifts ~= 1, "shifts")
  rules.slots = details.list(source, "slots", function(slot)
    return { point = details.point(slot, "point"), given = details.flag(slot, "given") }
  end)
  check(#rules.slots == 0 or #rules.slots == #body.copies, "slots")
  details.list(source, "emitters", function(emitter)
    local cue = details.index(emitter, "cue", #body._cues) + 1
    check(cue > least_cue, "cue")
    least_cue = cue
    rules.emitters[cue] = details.read_emitter(reader, emitter)
    return cue
  end)
  return rules
end

---@type fun(source: table, name: string, body: swoop.Actor, rules: swoop.Rules): table
function details.make_move(source, name, body, rules)
  local move = { name = name, duration = body.duration, endless = body.repeats, _body = body, _rules = rules }
  move.blend, move._lap = details.number(source, "blend", 0), details.number(source, "lap", 0)
  check(move._lap == 0 or move._lap >= MIN_CYCLE, "lap")
  move._drift = details.point(source, "drift")
  move._from_here, move._keeps_facing = details.flag(source, "from_here"), details.flag(source, "keeps_facing")
  return move
end

---@type fun(reader: swoop.Reader, source: table): swoop.Move[]
function details.read_moves(reader, source)
  local moves = details.list(source, "moves", function(move)
    local body = read_actor(typed(move.body, "body", "table"), reader.motion.paths)
    check(#body.copies == #reader.actor.copies, "copies")
    return details.make_move(move, body.name, body, details.read_rules(reader, move, body))
  end)
  for i, move in ipairs(moves) do
    if source.moves[i].next ~= nil then move.next = moves[index(source.moves[i].next, "next", #moves) + 1] end
    if not move.endless then move._successor = move.next end
  end
  local reached = moves[1]
  for _ = 1, #moves do reached = reached and reached._successor end
  check(not reached, "next")
  return moves
end

---@type fun(source: table): table[]
function details.read_holds(source)
  local free_from = -MAX_VALUE
  return details.list(source, "holds", function(entry)
    local hold = { time = details.number(entry, "time"), duration = details.number(entry, "duration") }
    check(hold.time + SLACK >= free_from, "holds")
    free_from = hold.time + max(hold.duration, 0)
    return hold
  end)
end

---@type fun(reader: swoop.Reader, source: table)
function details.read_one(reader, source)
  local actor = reader.actor
  actor.live, actor.additive = details.flag(source, "live"), details.flag(source, "additive")
  actor.hit_radius, actor._reach = details.number(source, "hit_radius", 0), details.number(source, "reach", 0)
  actor._rules = actor._level > 0 and details.read_rules(reader, source, actor) or details.NO_RULES
  actor.parent = actor._rules.parent and actor._rules.parent.actor
  actor._holds, actor.moves = details.read_holds(source), details.read_moves(reader, source)
  actor._chained, actor._lists_moves = details.flag(source, "chained"), #actor.moves > 0
  check(actor._lists_moves or not actor._chained, "chained")
  actor.moves[1] = actor.moves[1] or details.make_move(NONE, "main", actor, actor._rules)
  actor._named_moves = {}
  for i, move in ipairs(actor.moves) do
    move._index = i
    actor._named_moves[move.name] = actor._named_moves[move.name] or move
  end
end

---Completes a motion's actors, and notes how far back its poses and particles look. Returns all the links.
---@type fun(entries: any, motion: table): swoop.Link[]
function details.read_all(entries, motion)
  local sources, links = list(entries, "details", function(entry) return typed(entry, "details", "table") end), {}
  check(#sources == 0 or #sources == #motion.actors, "details")
  motion._top_level, motion._longest_delay, motion._longest_reach = 0, 0, 0
  for i, actor in ipairs(motion.actors) do
    actor._index, actor._level = i, details.index(sources[i] or NONE, "level", details.MAX_LEVEL + 1)
    if actor._level == 0 then sources[i] = NONE end
    actor.template = details.flag(sources[i], "template")
  end
  for i, actor in ipairs(motion.actors) do
    details.read_one({ motion = motion, links = links, actor = actor }, sources[i])
    motion._top_level = max(motion._top_level, actor._level)
    motion._longest_reach = max(motion._longest_reach, actor._reach)
  end
  for _, actor in ipairs(motion.actors) do
    local above = actor.parent
    for _ = 1, details.MAX_PARENTS do above = above and above.parent end
    check(not above, "parent")
  end
  return links
end

---Which copy of the other actor a copy reads.
---@type fun(actor: swoop.Actor, copy: integer, link: swoop.Link): integer
local function find_linked_copy(actor, copy, link)
  if link.shared <= 1 then return 1 end
  return floor((copy - 1) / (#actor.copies / link.shared)) * floor(#link.actor.copies / link.shared) + 1
end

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

-- Finding what a game has told a player

---One thing that a game has said. Calls and stops are orders, and have an `edge`: what played before goes on through
---that time. A position has `x` and `y`, and a call its `move` and how the copy came into that.
---@alias swoop.Note {time: number, stamp: number, [string]: any}

---Each list of notes is in order of time, and is not empty.
---@class swoop.Memory
---@field calls table<swoop.Actor, table<integer, swoop.Note[]>> by actor and copy
---@field stops table<swoop.Actor, table<integer, swoop.Note[]>>
---@field positions table<swoop.Actor, swoop.Note[]>
---@field removals table<number, swoop.Note[]> by a particle's id
---@field clearings table<"all", swoop.Note[]>
---@field homes {home: table, key: any, expires: boolean}[] where each of those lists is
---@field count integer of notes
---@field room integer the count at which old ones are dropped
---@field latest number the latest time that the player has reached
---@field told_since number the time of the first note
---@field played boolean whether the player has taken a step

local notes = { LEAST_ROOM = 256 }

---@type fun(): swoop.Memory
function notes.new_memory()
  return {
    calls = {}, stops = {}, positions = {}, removals = {}, clearings = {}, homes = {},
    count = 0, room = notes.LEAST_ROOM, latest = 0, told_since = 0, played = false,
  }
end

-- For what is asked of a motion or an actor, which are told nothing.
local NO_MEMORY = notes.new_memory()

---The index of the first note that is not before a time.
---@type fun(told: swoop.Note[], time: number): integer
function notes.locate(told, time)
  local low, high = 1, #told + 1
  while low < high do
    local middle = floor((low + high) / 2)
    if told[middle].time < time then low = middle + 1 else high = middle end
  end
  return low
end

---@type fun(orders: table, actor: swoop.Actor, copy: integer): swoop.Note[]
function notes.of_copy(orders, actor, copy)
  return (orders[actor] or NONE)[copy] or NONE
end

---At the player's own time, the `present`, an order counts at once. Looking back, it counts only after its edge, so
---that it changes nothing that had been played.
---@type fun(order: swoop.Note, time: number, present: number|false): boolean
function notes.counts(order, time, present)
  return order.edge < time or time == present and order.time <= time + SLACK
end

---The call that a copy is playing at a time.
---@type fun(memory: swoop.Memory, actor: swoop.Actor, copy: integer, time: number, present: number|false): swoop.Note?
function notes.find_call(memory, actor, copy, time, present)
  local calls = notes.of_copy(memory.calls, actor, copy)
  for i = notes.locate(calls, time + 3 * SLACK) - 1, 1, -1 do
    if notes.counts(calls[i], time, present) then return calls[i] end
  end
  return nil
end

---The earliest stop of a copy or of those above it.
---@type fun(memory: swoop.Memory, actor: swoop.Actor, copy: integer): swoop.Note?
function notes.find_stop(memory, actor, copy)
  local stop, parent = notes.of_copy(memory.stops, actor, copy)[1], actor._rules.parent
  local above = parent and notes.find_stop(memory, parent.actor, find_linked_copy(actor, copy, parent))
  if above and (not stop or above.time < stop.time) then return above end
  return stop
end

---A position that awaits the next step is infinitely far ahead, so the line to it stays where it began.
---@type fun(before: swoop.Note, after: swoop.Note, time: number): number, number, number, number
function notes.join_positions(before, after, time)
  local span, across, down = after.time - before.time, after.x - before.x, after.y - before.y
  local share = clamp_share((time - before.time) / span)
  return before.x + across * share, before.y + down * share, across / span, down / span
end

---A position and its velocity, or nil before the game's first. At a position's own time the velocity is that of
---arriving, which a later one cannot change. With `marking`, it flags the notes that it reads as needed.
---@type fun(positions: swoop.Note[], time: number, marking: boolean): number?, number, number, number
function notes.find_live_point(positions, time, marking)
  local at = notes.locate(positions, time - SLACK)
  local before, after = positions[at - 1], positions[at]
  local only = before or after
  if marking and before then before.needed = true end
  if marking and after then after.needed = true end
  if not only or only.time > time + SLACK then return nil, 0, 0, 0 end
  if before and after then return notes.join_positions(before, after, time) end
  return only.x, only.y, 0, 0
end

---Infinity for a particle that has not been removed.
---@type fun(memory: swoop.Memory, id: number): number
function notes.find_removal_time(memory, id)
  local removals = memory.removals[id]
  return removals and removals[1].time or INFINITY
end

---Seen from `time`, all that was born through the result has been cleared.
---@type fun(memory: swoop.Memory, time: number): number
function notes.find_clearing(memory, time)
  local clearings = memory.clearings.all or NONE
  local clearing = clearings[notes.locate(clearings, time + SLACK) - 1]
  return clearing and clearing.time + SLACK or -INFINITY
end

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

-- Reading the poses of other actors, each once in a request

---How much of a pose to work out: its position and velocity, what other actors read of it, or all.
---@alias swoop.Want "position"|"frame"|"pose"

---The tables in which one pose is worked out. A pose that it reads has the next.
---@class swoop.Workspace
---@field state swoop.State
---@field old swoop.State the pose before a change of move
---@field earlier swoop.State an instant before that
---@field fresh swoop.State and the pose after it
---@field frame swoop.Frame
---@field playing swoop.Playing
---@field walk swoop.Walk
---@field next? swoop.Workspace

---@type fun(): swoop.Workspace
local function new_workspace()
  local new_state = channels.new_state
  return {
    state = new_state(), old = new_state(), earlier = new_state(), fresh = new_state(),
    frame = {}, playing = { gap = {}, gap_rate = {} }, walk = {},
  } --[[@as any]]
end

---What the poses of one request have in common.
---@class swoop.Posing
---@field memory swoop.Memory
---@field present number|false the time at which an order counts at once
---@field marking boolean whether to flag the notes that are read as needed
---@field request integer
---@field reads integer
---@field tangled boolean
---@field workspace swoop.Workspace
local posing = {
  -- Links can branch at every level, so the poses that one depends on are counted.
  MAX_READS = 10000,
  -- At how many times each copy's frame is remembered.
  KEPT_FRAMES = 16,
  TOP = new_workspace(),
  request = 0,
}

---@type fun(memory: swoop.Memory, present: number|false)
function posing.begin(memory, present)
  posing.memory, posing.present, posing.marking, posing.workspace = memory, present, false, posing.TOP
  posing.request, posing.reads, posing.tangled = posing.request + 1, 0, false
end

---The frame of the copy at the other end of a link. The next read may overwrite it.
---@type fun(actor: swoop.Actor, copy: integer, link: swoop.Link, time: number): swoop.Frame
function posing.read(actor, copy, link, time)
  copy = find_linked_copy(actor, copy, link)
  local part = link.actor.copies[copy]
  -- An actor that a reload left behind may link to a copy that is gone.
  if not part then return STAGE end
  part._frames = part._frames or {}
  local kept = part._frames
  if kept.request ~= posing.request then kept.request, kept.count = posing.request, 0 end
  for i = 1, min(kept.count, posing.KEPT_FRAMES) do
    if kept[i].time == time then return kept[i] end
  end
  posing.reads = posing.reads + 1
  if posing.reads > posing.MAX_READS then
    posing.tangled = true
    return STAGE
  end
  local workspace, slot = posing.workspace, kept.count % posing.KEPT_FRAMES + 1
  workspace.next = workspace.next or new_workspace()
  posing.workspace = workspace.next
  kept[slot] = kept[slot] or {}
  frames.make(posing.pose(link.actor, copy, time, "frame"), kept[slot])
  posing.workspace = workspace
  kept[slot].time, kept.count = time, kept.count + 1
  return kept[slot]
end

---STAGE if there is no parent.
---@type fun(actor: swoop.Actor, copy: integer, parent?: swoop.Link, time: number): swoop.Frame
function posing.read_parent(actor, copy, parent, time)
  if not parent then return STAGE end
  return frames.inherit(parent, posing.read(actor, copy, parent, time - parent.delay), posing.workspace.frame)
end

-- A body as one copy plays it

---Its times but `scene` are on the actor's clock, or in scene time if it was called.
---@class swoop.Playing
---@field actor swoop.Actor
---@field copy integer
---@field body swoop.Actor the actor's own, or a move's
---@field rules swoop.Rules
---@field called boolean
---@field scene number the time at which other actors are read
---@field clock number
---@field running boolean false in a hold
---@field start number when the body's own time is 0
---@field began number later than that if it was joined at its nearest point
---@field shift_x number from `from_here`
---@field shift_y number
---@field facing number|false kept from the move before
---@field blend number seconds from `began`
---@field gap table<string, number> in x, y, z and facing, for the blend to close
---@field gap_rate table<string, number>

local play = {}

---The current workspace's, at a scene time and with no body yet. A copy that was called ignores holds.
---@type fun(actor: swoop.Actor, copy: integer, time: number, called: boolean): swoop.Playing
function play.begin(actor, copy, time, called)
  local playing, holds, lost = posing.workspace.playing, called and NONE or actor._holds, 0.0
  playing.actor, playing.copy, playing.called = actor, copy, called
  playing.scene, playing.clock, playing.running = time, time, true
  for i = 1, #holds do
    local hold = holds[i]
    if time + SLACK < hold.time then break end
    if time + SLACK < hold.time + hold.duration then
      playing.clock, playing.running = hold.time, false
      break
    end
    lost = lost + hold.duration
  end
  playing.clock = playing.clock - lost
  return playing
end

---@type fun(playing: swoop.Playing, body: swoop.Actor, rules: swoop.Rules, start: number)
function play.enter(playing, body, rules, start)
  playing.body, playing.rules, playing.start, playing.began = body, rules, start, start
  playing.shift_x, playing.shift_y, playing.facing, playing.blend = 0, 0, false, 0
end

---When the clock first reaches or passes `clock`.
---@type fun(playing: swoop.Playing, clock: number): number
function play.to_scene_time(playing, clock)
  local holds, lost, earliest = playing.called and NONE or playing.actor._holds, 0.0, -INFINITY
  for i = 1, #holds do
    if clock - SLACK <= holds[i].time - lost then break end
    lost, earliest = lost + holds[i].duration, holds[i].time
  end
  return max(clock + lost, earliest)
end

---Its value and rate, and the seconds of the laps that it has finished.
---@type fun(playing: swoop.Playing, name: string, default: number): number, number, number
function play.read_curve(playing, name, default)
  local curve = playing.rules.curves[name]
  if not curve then return default, 0, 0 end
  local piece, u, moving, laps = locate(curve, playing.clock - playing.start)
  local value, rate = cubic(curve.c, 4 * piece - 3, u)
  return value, playing.running and rate * moving or 0, laps * (curve.stop - curve.repeat_from)
end

---@type fun(playing: swoop.Playing, state: swoop.State)
function play.read_tint(playing, state)
  state.tint_r = clamp_share((play.read_curve(playing, "tint_r", 1)))
  state.tint_g = clamp_share((play.read_curve(playing, "tint_g", 1)))
  state.tint_b = clamp_share((play.read_curve(playing, "tint_b", 1)))
end

---The body's own curves, mirrored and moved as the copy is.
---@type fun(playing: swoop.Playing, want: swoop.Want, state: swoop.State)
function play.sample(playing, want, state)
  local part, age = playing.body.copies[playing.copy], playing.clock - playing.actor.copies[playing.copy].start
  local time = playing.clock - playing.start
  channels.sample_position(state, part, time, age)
  channels.sample_look(state, want == "position" and NONE or part._looks, time, want == "frame")
  state.faces = part._has.facing == true
  if not playing.running then
    for channel in pairs(state.slope) do state.slope[channel] = 0 end
  end
  local kept = playing.facing
  if kept then state.value.facing, state.faces = kept, true end
  state.course = state.faces and state.value.facing
  channels.place_copy(state, part)
  state.over = part.mirrored and state.faces
end

---A template's parent is for its particles.
---@type fun(playing: swoop.Playing): swoop.Frame
function play.find_frame(playing)
  if playing.actor.template then return STAGE end
  return posing.read_parent(playing.actor, playing.copy, playing.rules.parent, playing.scene)
end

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

-- Walking from a move to those that follow it

---A start is worked out from the whole laps of a circle and the way into the next, so that it is the same number
---however many laps were skipped to reach it.
---@class swoop.Walk
---@field move swoop.Move
---@field start number
---@field first swoop.Move|false the move by which it entered a circle
---@field base number when it did so
---@field lap number
---@field laps number
---@field offset number

local walks = {}

---@type fun(walk: swoop.Walk)
function walks.notice_circle(walk)
  if walk.first or walk.move._lap == 0 then return end
  walk.first, walk.base, walk.lap, walk.offset = walk.move, walk.start, walk.move._lap, 0
end

---@type fun(walk: swoop.Walk, move: swoop.Move, start: number): swoop.Walk
function walks.begin(walk, move, start)
  walk.move, walk.start, walk.base, walk.first = move, start, start, false
  walk.lap, walk.laps, walk.offset = 0, 0, 0
  walks.notice_circle(walk)
  return walk
end

---@type fun(walk: swoop.Walk, time: number): boolean
function walks.is_over_by(walk, time)
  return walk.move._successor ~= nil and time - walk.start + SLACK >= walk.move.duration
end

---Skips all but the last whole lap of a circle before `time`, and returns how many that is.
---@type fun(walk: swoop.Walk, time: number): number
function walks.skip_laps(walk, time)
  local laps = walk.move == walk.first and floor((time - walk.start) / walk.lap) - 1 or 0
  if laps <= 0 then return 0 end
  walk.laps = walk.laps + laps
  walk.start = walk.base + walk.laps * walk.lap
  return laps
end

---Returns false, and stays, if the move has no successor.
---@type fun(walk: swoop.Walk): boolean
function walks.go_on(walk)
  local successor = walk.move._successor
  if not successor then return false end
  walk.offset, walk.move = walk.offset + walk.move.duration, successor
  if successor == walk.first then walk.laps, walk.offset = walk.laps + 1, 0 end
  walk.start = walk.base + walk.laps * walk.lap + walk.offset
  walks.notice_circle(walk)
  return true
end

---Enough to reach a circle and go twice round it. Only a damaged file takes more.
---@type fun(actor: swoop.Actor): integer
function walks.count_most_steps(actor)
  return 3 * #actor.moves + 3
end

-- Posing a copy through its moves

local changes = {
  -- A move that has ended is at rest, so its rates are read this much earlier.
  LAST_INSTANT = 1e-7,
  -- Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So the rate
  -- that a blend carries on is held to this many degrees in its whole time.
  MAX_BLEND_TURN = 360,
}

---`left` is how much of the move is still to play.
---@type fun(move: swoop.Move, blend: number, left: number): number
function changes.limit_blend(move, blend, left)
  return move._successor and max(min(blend, left), 0) or blend
end

---Makes `playing`, which has just entered a move, carry on from the pose `old`.
---@type fun(playing: swoop.Playing, old: swoop.State, from_here: boolean, blend: number)
function changes.join(playing, old, from_here, blend)
  local frame, fresh, gap, rate = play.find_frame(playing), posing.workspace.fresh, playing.gap, playing.gap_rate
  local x, y, vx, vy = frames.take_back_state(frame, old)
  if from_here then
    play.sample(playing, "position", fresh)
    playing.shift_x, playing.shift_y = x - fresh.value.x, y - fresh.value.y
  end
  if blend <= 0 then return end
  bodies.pose(playing, "frame", fresh)
  local fresh_x, fresh_y, fresh_vx, fresh_vy = frames.take_back_state(frame, fresh)
  -- A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half.
  local upended = old.over ~= fresh.over and channels.nose_offset(old) ~= channels.nose_offset(fresh)
  -- So that twins make a half turn in opposite ways.
  local side = fresh.value.scale_x * fresh.value.scale_y < 0 and -1 or 1
  local turn = (old.slope.facing - fresh.slope.facing) * blend
  playing.blend = blend
  gap.x, gap.y, gap.z = x - fresh_x, y - fresh_y, old.value.z - fresh.value.z
  rate.x, rate.y, rate.z = vx - fresh_vx, vy - fresh_vy, old.slope.z - fresh.slope.z
  gap.facing = side * wrap(side * (old.value.facing - fresh.value.facing + (upended and 180 or 0)))
  rate.facing = min(max(turn, -changes.MAX_BLEND_TURN), changes.MAX_BLEND_TURN) / blend
end

---The pose, with no blend, of a move that ends at `clock`. It leaves `playing` at that time.
---@type fun(playing: swoop.Playing, clock: number, with_rates: boolean): swoop.State
function changes.pose_ending(playing, clock, with_rates)
  local old, earlier, scene = posing.workspace.old, posing.workspace.earlier, play.to_scene_time(playing, clock)
  playing.scene, playing.clock, playing.running, playing.blend = scene, clock, true, 0
  bodies.pose(playing, "frame", old)
  if not with_rates then return old end
  playing.scene, playing.clock = scene - changes.LAST_INSTANT, clock - changes.LAST_INSTANT
  bodies.pose(playing, "frame", earlier)
  playing.scene, playing.clock = scene, clock
  old.slope, earlier.slope = earlier.slope, old.slope
  return old
end

---Goes on to the next move. The old pose is worked out only if the pose at `now` depends on it.
---@type fun(playing: swoop.Playing, walk: swoop.Walk, now: number)
function changes.hand_over(playing, walk, now)
  walks.go_on(walk)
  local move = walk.move
  local blend = changes.limit_blend(move, move.blend, move.duration)
  if now - walk.start >= blend then blend = 0 end
  local old = (move._from_here or move._keeps_facing or blend > 0)
    and changes.pose_ending(playing, walk.start, blend > 0)
  play.enter(playing, move._body, move._rules, walk.start)
  if not old then return end
  playing.facing = move._keeps_facing and old.course or false
  changes.join(playing, old, move._from_here, blend)
end

---Takes `playing` from the move that it is in to the one that plays at its time, which it returns.
---@type fun(playing: swoop.Playing, move: swoop.Move): swoop.Move
function changes.follow(playing, move)
  local walk = walks.begin(posing.workspace.walk, move, playing.start)
  local scene, clock, running = playing.scene, playing.clock, playing.running
  local side = playing.actor.copies[playing.copy].mirrored and -1 or 1
  for _ = 1, walks.count_most_steps(playing.actor) do
    if not walks.is_over_by(walk, clock) then break end
    local laps = walks.skip_laps(walk, clock)
    if laps > 0 then
      playing.start, playing.began = walk.start, walk.start
      playing.shift_x = playing.shift_x + laps * side * walk.move._drift[1]
      playing.shift_y = playing.shift_y + laps * walk.move._drift[2]
    end
    changes.hand_over(playing, walk, clock)
  end
  playing.scene, playing.clock, playing.running = scene, clock, running
  return walk.move
end

---Copies how a copy came into a move, between a swoop.Playing and the note of a call.
---@type fun(from: table, to: table)
function changes.copy_entry(from, to)
  to.start, to.blend, to.facing = from.start, from.blend, from.facing
  to.shift_x, to.shift_y = from.shift_x, from.shift_y
  if from.blend == 0 then return end
  local gap, rate = from.gap, from.gap_rate
  to.gap.x, to.gap.y, to.gap.z, to.gap.facing = gap.x, gap.y, gap.z, gap.facing
  to.gap_rate.x, to.gap_rate.y, to.gap_rate.z, to.gap_rate.facing = rate.x, rate.y, rate.z, rate.facing
end

---A copy's pose at a finite time, in the current workspace. That is left playing the body that it came from.
---@type fun(actor: swoop.Actor, copy: integer, time: number, want: swoop.Want): swoop.State
function posing.pose(actor, copy, time, want)
  local memory, state, start = posing.memory, posing.workspace.state, actor.copies[copy].start
  local call = memory.calls[actor] and notes.find_call(memory, actor, copy, time, posing.present)
  -- A reload may have taken the move away.
  local called = call and actor._named_moves[call.move]
  local playing, move = play.begin(actor, copy, time, called ~= nil), called or actor.moves[1]
  if call and called then
    if posing.marking then call.needed = true end
    play.enter(playing, move._body, move._rules, call.time)
    changes.copy_entry(call, playing)
  elseif actor._chained then
    play.enter(playing, move._body, move._rules, start)
  else
    play.enter(playing, actor, actor._rules, start)
  end
  if called or actor._chained then
    move = changes.follow(playing, move)
    start = playing.start
  elseif want == "pose" and move._successor then
    -- The actor's own body plays its whole order.
    local walk = walks.begin(posing.workspace.walk, move, start)
    while walks.is_over_by(walk, playing.clock) do walks.go_on(walk) end
    move, start = walk.move, walk.start
  end
  bodies.pose(playing, want, state)
  if want == "pose" then
    state.move, state.progress = move, channels.find_progress(move._body, playing.clock - start)
    play.read_tint(playing, state)
  end
  local stop = memory.count > 0 and notes.find_stop(memory, actor, copy)
  if stop and notes.counts(stop, time, posing.present) then state.visible = false end
  return state
end

-- A rider is a copy that moves only by its own curves and its parent's. If neither can jump in a short step, it need
-- not be watched, which saves a second pose.

local riders = {
  -- In a longer step, a parent may well jump away and back.
  SHORT_STEP = 0.05,
  -- What was last found about one actor's riders on one copy of their parent.
  request = 0, actor = 0, parent_copy = 0, steady = false, before = {},
  -- What that copy gives them, while they are posed together.
  frame = {},
}

---The most that it reaches, and that it changes by within SHORTEST_SPAN, added up over the axes.
---@type fun(curve: swoop.Curve): {reach: number, leap: number}
function riders.bound_curve(curve)
  local breaks, c, axes, last = curve.breaks, curve.c, curve.axes, #curve.breaks - 1
  local bounds = { reach = 0, leap = 0 }
  for piece = 1, last do
    local span, following, into, reach, leap = breaks[piece + 1] - breaks[piece], piece + 1, 0.0, 0.0, 0.0
    if piece == last then
      following = find_lap_start(curve)
      into = curve.repeat_from - breaks[following]
    end
    for axis = 1, axes do
      local i = 4 * (axes * (piece - 1) + axis) - 3
      local speed = abs(c[i + 1]) + span * (2 * abs(c[i + 2]) + span * 3 * abs(c[i + 3]))
      local gap = cubic(c, i + 4 * axes * (following - piece), into) - cubic(c, i, span)
      reach = reach + abs(c[i]) + span * (abs(c[i + 1]) + span * (abs(c[i + 2]) + span * abs(c[i + 3])))
      leap = leap + abs(gap) + 2 * SHORTEST_SPAN * speed
    end
    bounds.reach, bounds.leap = max(bounds.reach, reach), max(bounds.leap, leap)
  end
  return bounds
end

---The same for all its copies, in their parent's space.
---@type fun(actor: swoop.Actor): {reach: number, leap: number}
function riders.bound_actor(actor)
  local bounds, known = { reach = 0, leap = 0 }, {}
  for _, part in ipairs(actor.copies) do
    local reach, leap = abs(part._x) + abs(part._y), 0.0
    for _, curve in ipairs(part._moving) do
      known[curve] = known[curve] or riders.bound_curve(curve)
      reach, leap = reach + known[curve].reach, leap + known[curve].leap
    end
    bounds.reach, bounds.leap = max(bounds.reach, reach), max(bounds.leap, leap)
  end
  return bounds
end

---Whether nothing within those bounds can have jumped between two frames.
---@type fun(before: swoop.Frame, after: swoop.Frame, span: number, bounds: {reach: number, leap: number}): boolean
function riders.is_steady(before, after, span, bounds)
  local half = span / 2
  local scale = max(abs(before.scale_x), abs(before.scale_y), abs(after.scale_x), abs(after.scale_y), 1)
  local moves = abs(after.x - before.x - half * (before.vx + after.vx))
    + abs(after.y - before.y - half * (before.vy + after.vy))
    + abs(after.z - before.z - half * (before.vz + after.vz))
  local turns = abs(wrap(after.angle - before.angle - half * (before.angle_rate + after.angle_rate))) * RADIANS
  local grows = abs(after.scale_x - before.scale_x - half * (before.scale_x_rate + after.scale_x_rate))
    + abs(after.scale_y - before.scale_y - half * (before.scale_y_rate + after.scale_y_rate))
  return before.visible == after.visible
    and moves + bounds.reach * (scale * turns + grows) + scale * bounds.leap <= LEAST_JUMP
end

---Whether a copy and all others on the same parent cannot have jumped. `after` is the frame that they have at `to`.
---@type fun(actor: swoop.Actor, copy: integer, after: swoop.Frame, from: number, to: number): boolean
function riders.is_step_steady(actor, copy, after, from, to)
  if to < from or to - from > riders.SHORT_STEP then return false end
  local rules = actor._rules
  local parent = rules.parent --[[@as swoop.Link]]
  local before = frames.inherit(parent, posing.read(actor, copy, parent, from - parent.delay), riders.before)
  rules.bounds = rules.bounds or riders.bound_actor(actor)
  return riders.is_steady(before, after, to - from, rules.bounds)
end

---@type fun(part: table, from: number, to: number): boolean
function riders.starts_between(part, from, to)
  return from - part.start + SLACK < 0 and to - part.start + SLACK >= 0
end

---@type fun(actor: swoop.Actor): boolean
function riders.is_rider(actor)
  local rules = actor._rules
  return rules.parent ~= nil and #rules.shifts == 0 and #actor._holds == 0 and not actor._chained and not actor.template
end

---Whether the copy that has just been posed at `to`, and that was told nothing, is a rider that cannot have jumped.
---@type fun(actor: swoop.Actor, copy: integer, from: number, to: number): boolean
function riders.rides_steadily(actor, copy, from, to)
  if not riders.is_rider(actor) or riders.starts_between(actor.copies[copy], from, to) then return false end
  local parent_copy = find_linked_copy(actor, copy, actor._rules.parent)
  if riders.request ~= posing.request or riders.actor ~= actor._index or riders.parent_copy ~= parent_copy then
    riders.request, riders.actor, riders.parent_copy = posing.request, actor._index, parent_copy
    riders.steady = riders.is_step_steady(actor, copy, posing.workspace.frame, from, to)
  end
  return riders.steady
end

-- Jumps. Those of a copy that depends on more than its curves have many causes, so it is watched, not reasoned about.

---A time, with x, y and z, their rates, and whether the copy is visible.
---@alias swoop.Sighting table<string, any>

local jumps = { MAX_HALVINGS = 200, halvings = 0, before = {}, after = {}, middles = {} }

---How far some curves jump along one axis between two times from a copy's start.
---@type fun(curves: swoop.Curve[], axis: string, from: number, to: number): number
function jumps.measure(curves, axis, from, to)
  local total = 0.0
  for i = 1, #curves do
    local sums = curves[i].jumps[axis]
    if sums then
      local first, _, _, first_lap = locate(curves[i], from + SLACK >= 0 and from or 0)
      local last, _, _, last_lap = locate(curves[i], to + SLACK >= 0 and to or 0)
      total = total + sums[last] - sums[first] + (last_lap - first_lap) * sums[#sums]
    end
  end
  return abs(total)
end

---@type fun(actor: swoop.Actor, part: table, from: number, to: number): boolean
function jumps.in_own_curves(actor, part, from, to)
  from, to = from - part.start, to - part.start
  if not is_visible(actor, from) and is_visible(actor, to) then return true end
  local curves = part._jumping
  return #curves > 0 and (jumps.measure(curves, "x", from, to) > LEAST_JUMP
    or jumps.measure(curves, "y", from, to) > LEAST_JUMP
    or jumps.measure(curves, "z", from, to) > LEAST_JUMP)
end

---@type fun(state: swoop.State, time: number, into: swoop.Sighting): swoop.Sighting
function jumps.note_sighting(state, time, into)
  local value, slope = state.value, state.slope
  into.x, into.y, into.z, into.vx, into.vy, into.vz = value.x, value.y, value.z, slope.x, slope.y, slope.z
  into.time, into.visible = time, state.visible
  return into
end

---@type fun(actor: swoop.Actor, copy: integer, time: number, into: swoop.Sighting): swoop.Sighting
function jumps.sight(actor, copy, time, into)
  posing.reads = 0
  return jumps.note_sighting(posing.pose(actor, copy, time, "position"), time, into)
end

---Whether the velocities at the two ends fail to explain the way between them, however short it is cut. The gap of a
---bend or a corner shrinks with its span, and that of a jump does not.
---@type fun(actor: swoop.Actor, copy: integer, early: swoop.Sighting, late: swoop.Sighting, depth: integer): boolean
function jumps.keeps_gap(actor, copy, early, late, depth)
  local span = late.time - early.time
  local gap = max(abs(late.x - early.x - span * (early.vx + late.vx) / 2),
    abs(late.y - early.y - span * (early.vy + late.vy) / 2),
    abs(late.z - early.z - span * (early.vz + late.vz) / 2))
  if gap <= LEAST_JUMP then return false end
  if span < SHORTEST_SPAN then return true end
  jumps.halvings = jumps.halvings + 1
  if jumps.halvings > jumps.MAX_HALVINGS then return false end
  jumps.middles[depth] = jumps.middles[depth] or {}
  local middle = jumps.sight(actor, copy, (early.time + late.time) / 2, jumps.middles[depth])
  return jumps.keeps_gap(actor, copy, early, middle, depth + 1) or jumps.keeps_gap(actor, copy, middle, late, depth + 1)
end

---@type fun(actor: swoop.Actor): boolean
function jumps.is_carried(actor)
  return actor._rules.parent ~= nil or #actor._holds > 0 or #actor._rules.shifts > 0 or actor._chained
end

---Whether the game has called it, or given it a position.
---@type fun(actor: swoop.Actor, copy: integer): boolean
function jumps.is_told(actor, copy)
  local memory = posing.memory
  return memory.calls[actor] ~= nil and #notes.of_copy(memory.calls, actor, copy) > 0
    or actor.live and memory.positions[actor] ~= nil
end

---`after` is of the copy that has just been posed.
---@type fun(actor: swoop.Actor, copy: integer, from: number, after: swoop.Sighting): boolean
function jumps.since(actor, copy, from, after)
  if not jumps.is_told(actor, copy) then
    if not jumps.is_carried(actor) then return jumps.in_own_curves(actor, actor.copies[copy], from, after.time) end
    if riders.rides_steadily(actor, copy, from, after.time) then return false end
  end
  local before = jumps.sight(actor, copy, from, jumps.before)
  if not before.visible and after.visible then return true end
  if from > after.time then before, after = after, before end
  jumps.halvings = 0
  return jumps.keeps_gap(actor, copy, before, after, 1)
end

-- Poses as a game gets them

local poses = { plain_state = channels.new_state() }

---With room for every field from the start.
---@type fun(): table
function poses.new()
  return {
    x = 0, y = 0, z = 0, rotation = 0, scale_x = 1, scale_y = 1, opacity = 1, zoom = 1, distance = 0,
    velocity_x = 0, velocity_y = 0, velocity_z = 0, visible = true, frame = 0, sheet_frame = 0, jumped = false,
    clip = false, actor = false, copy = 1, move = "", progress = 0, tint_r = 1, tint_g = 1, tint_b = 1,
  }
end

---For a copy that is only its curves, and perhaps the `frame` of its parent.
---@type fun(actor: swoop.Actor, copy: integer, time: number, placement?: swoop.Placement, out: table,
---  frame?: swoop.Frame): swoop.Pose
function poses.write_plain(actor, copy, time, placement, out, frame)
  local state, part = poses.plain_state, actor.copies[copy]
  time = time - part.start
  channels.sample_position(state, part, time, time)
  channels.sample_look(state, part._looks, time, false)
  state.faces, state.visible = part._has.facing == true, is_visible(actor, time)
  channels.place_copy(state, part)
  if frame then
    frames.carry(frame, state)
    bodies.keep_finite(state)
  end
  if placement then channels.place(state, placement, actor._first) end
  channels.write(state, actor, copy, out)
  out.actor, out.copy, out.visible = actor, copy, state.visible
  out.move, out.progress, out.tint_r, out.tint_g, out.tint_b = "main", channels.find_progress(actor, time), 1, 1, 1
  return out
end

---For what posing.pose() has just returned. It places `state`, and so changes it.
---@type fun(state: swoop.State, placement?: swoop.Placement, out: table): swoop.Pose
function poses.write(state, placement, out)
  local playing = posing.workspace.playing
  if placement then channels.place(state, placement, playing.actor._first) end
  channels.write(state, playing.body, playing.copy, out)
  out.actor, out.copy, out.visible = playing.actor, playing.copy, state.visible
  out.move, out.progress = state.move.name, state.progress
  out.tint_r, out.tint_g, out.tint_b = state.tint_r, state.tint_g, state.tint_b
  return out
end

---NaN comes before all else.
---@type fun(time: number): number
function poses.make_finite(time)
  return time ~= time and -MAX_VALUE or make_sane(time)
end

---A copy's pose at a scene time, with nothing that a player was told. Times may come in any order; NaN gives the first
---pose.
---@param time number
---@param copy? integer 1 by default
---@param placement? swoop.Placement
---@param out? table filled and returned
---@return swoop.Pose
function Actor:pose(time, copy, placement, out)
  find_copy(self, copy)
  if self._level == 0 then return poses.write_plain(self, copy or 1, time, placement, out or poses.new()) end
  posing.begin(NO_MEMORY, false)
  local state = posing.pose(self, copy or 1, poses.make_finite(time), "pose")
  if posing.tangled then error(MESSAGES["too-tangled"], 2) end
  return poses.write(state, placement, out or poses.new())
end

---Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to another.
---Speed alone never counts.
---@param from number
---@param to number
---@param copy? integer 1 by default
---@return boolean
function Actor:jumped(from, to, copy)
  local part = find_copy(self, copy)
  if self._level == 0 then return jumps.in_own_curves(self, part, from, to) end
  posing.begin(NO_MEMORY, false)
  local after = jumps.sight(self, copy or 1, poses.make_finite(to), jumps.after)
  return jumps.since(self, copy or 1, poses.make_finite(from), after)
end

-- One copy at many times

---A copy's x, y, facing and rotation track at a scene time, before it is mirrored, moved and placed.
---@type fun(part: table, time: number, turning: boolean): number, number, number, number
local function sample_place(part, time, turning)
  local x, y, facing, rotation = 0.0, 0.0, 0.0, 0.0
  time = time - part.start + SLACK >= 0 and time - part.start or 0
  for i = 1, #part._curves do
    local curve = part._curves[i]
    local channel = curve.channel
    if curve.axes == 2 then
      local across, _, down = sample(curve, channel == "wiggle" and time + part._phase or time)
      x, y = x + across, y + down
    elseif channel == "x" then
      x = x + sample(curve, time)
    elseif channel == "y" then
      y = y + sample(curve, time)
    elseif turning and channel == "facing" then
      facing = facing + sample(curve, time)
    elseif turning and channel == "rotation" then
      rotation = rotation + sample(curve, time)
    end
  end
  return x, y, facing, rotation
end

local crowd_pose = {}

---For crowds: a copy's x, y and rotation at each time, into your arrays. Once they are long enough, nothing is
---allocated.
---@param times number[]
---@param copy? integer 1 by default
---@param placement? swoop.Placement
---@param xs number[]
---@param ys number[]
---@param rotations? number[]
function Actor:points(times, copy, placement, xs, ys, rotations)
  local part = find_copy(self, copy)
  if self._level > 0 then
    for i = 1, #times do
      local pose = self:pose(times[i], copy, placement, crowd_pose)
      xs[i], ys[i] = pose.x, pose.y
      if rotations then rotations[i] = pose.rotation end
    end
    return
  end
  local side = part.mirrored and -1 or 1
  local way = placement and placement.mirror and -side or side
  local turn = (placement and placement.rotation or 0) + (way < 0 and part._has.facing and 180 or 0)
  for i = 1, #times do
    local x, y, facing, rotation = sample_place(part, times[i], rotations ~= nil)
    x, y = side * x + part._x, y + part._y
    if placement then x, y = place_point(placement, self._first, x, y) end
    xs[i], ys[i] = x, y
    if rotations then rotations[i] = wrap(way * facing + turn) + way * rotation end
  end
end

-- The firings of one timer. A body's own events are a timer too.

local timers = {}

---The time and cue of a firing, for a body that begins at `start`.
---@type fun(timer: swoop.Timer, start: number, serial: number): number, integer
function timers.time_firing(timer, start, serial)
  local events, once, intro, cycle = timer.events, timer.once, timer.intro, timer.cycle
  if serial < once then return start + events[serial + 1].time, events[serial + 1].cue end
  local lap, entry = floor((serial - once) / (#events - once)), events[once + fmod(serial - once, #events - once) + 1]
  -- Rounding must not put the end of one lap after the beginning of the next.
  return start + (intro + min(lap * cycle + (entry.time - intro), (lap + 1) * cycle)), entry.cue
end

---How many firings come before `time`, or with `through`, no later than it.
---@type fun(timer: swoop.Timer, start: number, time: number, through: boolean): number
function timers.count_before(timer, start, time, through)
  local repeated = #timer.events - timer.once
  local laps = repeated > 0 and (time - start - timer.intro) / timer.cycle or 0
  local lap = laps >= 1 and floor(min(laps, MAX_LAPS - 2)) or 0
  local low = lap > 1 and timer.once + (lap - 1) * repeated or 0
  local left = timer.once + (lap + 2) * repeated - low
  while left > 0 do
    local half = floor(left / 2)
    local at = timers.time_firing(timer, start, low + half)
    if at < time or through and at == time then low, left = low + half + 1, left - half - 1 else left = half end
  end
  return low
end

-- The firings of a copy whose time is cut into stretches, by holds, calls and a stop

---@class swoop.Search
---@field early number going forwards it finds what is after this and through `late`; backwards, from this until `late`
---@field late number
---@field forwards boolean
---@field total number it leaves a circle of moves once this is over MAX_STEP_EVENTS
---@field take fun(search: any, timer: swoop.Timer, timer_number: integer, from_serial: number, until_serial: number)
---@field take_end false|fun(search: any, move: swoop.Move, time: number)
---@field walk swoop.Walk
---@field actor swoop.Actor whose firings are being found
---@field copy integer
---@field move swoop.Move|false the called one, or one that follows it
---@field began number
---@field start number the scene time of the body's 0 in this stretch
---@field open number the stretch has the firings after this, and through its close
---@field earliest number any before this time are put at it

local stretches = {}

---@type fun(search: swoop.Search, close: number): boolean
function stretches.meets(search, close)
  local reached = search.earliest < search.late or search.forwards and search.earliest == search.late
  return reached and search.earliest <= close and close >= search.early
end

---@type fun(search: swoop.Search, body: swoop.Actor, rules: swoop.Rules, close: number)
function stretches.search_body(search, body, rules, close)
  local count_before, start, forwards = timers.count_before, search.start, search.forwards
  for i = 0, #rules.timers do
    local timer = rules.timers[i] or body._timer
    if #timer.events > 0 then
      local first, last = 0.0, count_before(timer, start, search.late, forwards)
      if search.early > search.earliest or forwards and search.early == search.earliest then
        first = count_before(timer, start, search.early, forwards)
      end
      if search.open > -INFINITY then first = max(first, count_before(timer, start, search.open, true)) end
      if close < INFINITY then last = min(last, count_before(timer, start, close, true)) end
      if first < last then search.take(search, timer, i, first, last) end
    end
  end
end

---The end of the move that the search's walk is in.
---@type fun(search: swoop.Search, close: number)
function stretches.search_end(search, close)
  local move, take_end = search.walk.move, search.take_end
  local time = search.walk.start + move.duration
  if not take_end or move.endless or time <= search.open or time > close then return end
  time = max(time, search.earliest)
  if time > search.early and time < search.late or time == (search.forwards and search.late or search.early) then
    take_end(search, move, time)
  end
end

---@type fun(search: swoop.Search, close: number)
function stretches.search_own_stretch(search, close)
  if not stretches.meets(search, close) then return end
  local actor = search.actor
  stretches.search_body(search, actor, actor._rules, close)
  if not (search.take_end and actor._lists_moves) then return end
  local walk = walks.begin(search.walk, actor.moves[1], search.start)
  repeat
    stretches.search_end(search, close)
  until not walks.go_on(walk) or walk.start > search.late
end

---Begins a stretch that is the whole of a body's time.
---@type fun(search: swoop.Search, start: number)
function stretches.begin_whole(search, start)
  search.move, search.began, search.start, search.open, search.earliest = false, start, start, -INFINITY, -INFINITY
end

---What the copy plays by itself, through `close`.
---@type fun(search: swoop.Search, close: number)
function stretches.search_own_body(search, close)
  local holds = search.actor._holds
  stretches.begin_whole(search, search.actor.copies[search.copy].start)
  for i = 1, #holds do
    local hold = holds[i]
    stretches.search_own_stretch(search, min(hold.time + SLACK, close))
    search.start, search.earliest = search.start + hold.duration, hold.time + max(hold.duration, 0)
    -- A firing at the place where the clock stood has fired already, and one at the far end of a skip has not.
    search.open = search.earliest + max(SLACK + min(hold.duration, 0), -SLACK)
  end
  stretches.search_own_stretch(search, close)
end

---The called move and those that follow it, through `close`.
---@type fun(search: swoop.Search, call: swoop.Note, close: number)
function stretches.search_call(search, call, close)
  local called = search.actor._named_moves[call.move]
  search.open, search.earliest = call.time - SLACK, call.edge + SLACK
  if not called or not stretches.meets(search, close) then return end
  local walk = walks.begin(search.walk, called, call.start)
  for _ = 1, MAX_STEP_EVENTS + 4 * walks.count_most_steps(search.actor) do
    if walk.start > close or walk.start > search.late or search.total > MAX_STEP_EVENTS then return end
    walks.skip_laps(walk, search.early)
    local move = walk.move
    search.move, search.start, search.began = move, walk.start, max(walk.start, call.time)
    stretches.search_body(search, move._body, move._rules,
      move._successor and min(close, walk.start + move.duration + 2 * SLACK) or close)
    stretches.search_end(search, close)
    if not walks.go_on(walk) then return end
  end
end

---@type fun(search: swoop.Search, memory: swoop.Memory, actor: swoop.Actor, copy: integer)
function stretches.search_copy(search, memory, actor, copy)
  search.actor, search.copy = actor, copy
  if memory.count == 0 then return stretches.search_own_body(search, INFINITY) end
  local stop, calls = notes.find_stop(memory, actor, copy), notes.of_copy(memory.calls, actor, copy)
  local close = stop and stop.edge or INFINITY
  stretches.search_own_body(search, calls[1] and min(calls[1].edge, close) or close)
  for i = 1, #calls do
    stretches.search_call(search, calls[i], calls[i + 1] and min(calls[i + 1].edge, close) or close)
  end
end

-- The events of a scene, a group or an actor

---A motion, a group or one actor.
---@alias swoop.Cast table

---@class swoop.EventSearch: swoop.Search
---@field found swoop.Event[]
---@field limit number

local events = {}

---Adds to a search's total, and returns whether so many are still listed.
---@type fun(search: swoop.EventSearch, count: number): boolean
function events.count_in(search, count)
  search.total = search.total + count
  return search.total <= search.limit
end

---@type fun(search: swoop.EventSearch, timer: swoop.Timer, timer_number: integer, first: number, last: number)
function events.take_firings(search, timer, timer_number, first, last)
  if not events.count_in(search, last - first) then return end
  local move = search.move
  local cues = (move and move._body or search.actor)._cues
  for i = 0, last - first - 1 do
    local time, cue = timers.time_firing(timer, search.start, first + i)
    search.found[#search.found + 1] = {
      time = max(time, search.earliest), actor = search.actor, copy = search.copy, name = cues[cue].name,
      data = cues[cue].data, cue = cue, serial = first + i, timer = timer_number, move = move and move.name or nil,
      ended = false, began = search.began,
    }
  end
end

---@type fun(search: swoop.EventSearch, move: swoop.Move, time: number)
function events.take_end(search, move, time)
  if not events.count_in(search, 1) then return end
  search.found[#search.found + 1] = {
    time = time, actor = search.actor, copy = search.copy, name = move.name, serial = 0, timer = 0, move = move.name,
    ended = true, began = search.began,
  }
end

---How many markers come before `time`, or with `through`, no later than it.
---@type fun(markers: swoop.Marker[], time: number, through: boolean): integer
function events.count_markers(markers, time, through)
  local low, high = 0, #markers
  while low < high do
    local middle = floor((low + high) / 2)
    local at = markers[middle + 1].time
    if at < time or through and at == time then low = middle + 1 else high = middle end
  end
  return low
end

---@type fun(search: swoop.EventSearch, markers: swoop.Marker[])
function events.search_markers(search, markers)
  local first = events.count_markers(markers, search.early, search.forwards)
  local last = events.count_markers(markers, search.late, search.forwards)
  if not events.count_in(search, last - first) then return end
  for i = first + 1, last do
    search.found[#search.found + 1] = {
      time = markers[i].time, copy = 1, name = markers[i].name, data = markers[i].data, cue = i, serial = i - 1,
      timer = 0, ended = false, began = 0,
    }
  end
end

---@type fun(search: swoop.EventSearch, memory: swoop.Memory, actor: swoop.Actor, only?: integer)
function events.search_actor(search, memory, actor, only)
  local timer, copies = actor._timer, actor.copies
  local is_plain = actor._level == 0 and not memory.calls[actor] and not memory.stops[actor]
  -- A call to an actor that lists no moves gives at least the end of its `main`.
  if #timer.events == 0 and #actor._rules.timers == 0 and not actor._lists_moves and not memory.calls[actor] then
    return
  end
  local count_before, early, late, forwards = timers.count_before, search.early, search.late, search.forwards
  for copy = max(only or 1, 1), min(only or MAX_INT, #copies) do
    local start = copies[copy].start
    -- In most steps, most copies have nothing.
    if not is_plain or count_before(timer, start, early, forwards) < count_before(timer, start, late, forwards) then
      stretches.search_copy(search, memory, actor, copy)
    end
  end
end

---@type fun(event: swoop.Event): integer
function events.rank_move(event)
  return event.move and event.actor._named_moves[event.move]._index or 0
end

---@type fun(a: swoop.Event, b: swoop.Event): boolean
function events.comes_before(a, b)
  if a.time ~= b.time then return a.time < b.time end
  if a.actor ~= b.actor then return (a.actor and a.actor._index or 0) < (b.actor and b.actor._index or 0) end
  if a.copy ~= b.copy then return a.copy < b.copy end
  if a.began ~= b.began then return a.began < b.began end
  if a.ended ~= b.ended then return b.ended end
  if a.move ~= b.move then return events.rank_move(a) < events.rank_move(b) end
  if a.timer ~= b.timer then return a.timer < b.timer end
  return a.serial < b.serial
end

---@type fun(a: swoop.Event, b: swoop.Event): boolean
function events.comes_after(a, b)
  return events.comes_before(b, a)
end

---@type swoop.EventSearch
events.search = { take = events.take_firings, walk = {} } --[[@as any]]

---The events after `from` and through `to`, going one `way`, or none if they are more than `limit`; and their number.
---Only a player, which gives its `memory`, gets the ends of moves.
---@param cast swoop.Cast
---@param from number
---@param to number
---@param way integer
---@param limit integer
---@param memory? swoop.Memory
---@param only? integer one copy
---@return swoop.Event[], number
function events.find(cast, from, to, way, limit, memory, only)
  local search, found = events.search, {}
  if way < 0 then from, to = to, from end
  if from ~= from or to ~= to or from >= to then return found, 0 end
  search.early, search.late, search.forwards, search.take_end = from, to, way > 0, memory and events.take_end or false
  search.found, search.total, search.limit = found, 0, limit
  if cast.markers then events.search_markers(search, cast.markers) end
  if cast.actors then
    for _, actor in ipairs(cast.actors) do
      if not actor.template then events.search_actor(search, memory or NO_MEMORY, actor, only) end
    end
  else
    events.search_actor(search, memory or NO_MEMORY, cast, only)
  end
  search.found = NONE
  if search.total > limit then return {}, search.total end
  if #found > 1 and way > 0 then
    table.sort(found, events.comes_before)
  elseif #found > 1 then
    table.sort(found, events.comes_after)
  end
  return found, search.total
end

-- Motions

---@class swoop.Motion
---@field width number
---@field height number
---@field fps number
---@field duration number of the whole scene
---@field actors swoop.Actor[]
---@field paths swoop.Path[]
---@field groups swoop.Group[] each comes after the one that it is in
---@field markers swoop.Marker[] in order of time
---@field package _named_actors table<string, swoop.Actor>
---@field package _top_level integer the highest of any actor
---@field package _longest_delay number
---@field package _longest_reach number
local Motion = {}
Motion.__index = Motion

---@type fun(entries: any, actors: swoop.Actor[]): swoop.Group[]
local function read_groups(entries, actors)
  local earlier = {}
  return list(entries, "groups", function(source)
    local group, last = labelled(source), -1
    group.parent = source.parent ~= nil and earlier[index(source.parent, "parent", #earlier) + 1] or nil
    group.actors = list(optional(source.actors, {}), "actors", function(i)
      check(index(i, "actors", #actors) > last, "actors")
      last = i
      return actors[i + 1]
    end)
    group.start = number(optional(source.start, 0), "start", 0)
    group.finish = number(optional(source.finish, 0), "finish", 0)
    earlier[#earlier + 1] = group
    return group
  end)
end

---@type fun(entries: any): swoop.Marker[]
local function read_markers(entries)
  local last = -MAX_VALUE
  return list(entries, "markers", function(source)
    local marker = labelled(source)
    marker.time = number(optional(source.time, 0), "time", last)
    last = marker.time
    return marker
  end)
end

---Also returns every link, for a reload to point at the actors that it keeps.
---@type fun(source: any): table, swoop.Link[]
local function read_motion(source)
  if type(source) == "string" then
    local start = ("\n" .. source):match("[\r\n]return()")
    source = start and source:find("swoop_motion", 1, true) and parse(source, start - 1, 0)
  end
  if type(source) ~= "table" or type(source.swoop_motion) ~= "number" then
    error({ "This is not a Swoop motion in the Lua format", "not-a-motion" })
  elseif source.swoop_motion > MOTION_VERSION or not details.knows_needs(source.needs) then
    error({ "This motion needs a newer Swoop runtime", "too-new" })
  end
  check(source.swoop_motion == 1 or source.swoop_motion == 2, "swoop_motion")
  ---@type table<string, any>
  local fresh = { paths = list(source.paths, "paths", read_path) }
  fresh.actors = list(source.actors, "actors", function(actor) return read_actor(actor, fresh.paths) end)
  fresh.groups = read_groups(optional(source.groups, {}), fresh.actors)
  fresh.markers = read_markers(optional(source.markers, {}))
  for _, field in ipairs { "width", "height", "fps", "duration" } do
    fresh[field] = number(typed(source.stage, "stage", "table")[field], field, 0)
  end
  check(fresh.fps > 0, "fps")
  return fresh, details.read_all(optional(source.details, NONE), fresh)
end

---Moves each fresh item into the old one of its name, so that a game's references see a reload.
---Returns where each went.
---@type fun(old: table[], fresh: table[]): table<table, table>
local function renew(old, fresh)
  local named, moved = {}, {}
  for _, item in ipairs(old) do named[item.name] = item end
  for i, item in ipairs(fresh) do
    local kept = named[item.name] or item
    kept.data, kept.path, kept.parent = item.data, item.path, item.parent -- the fields that may be nil
    for field, value in pairs(item) do kept[field] = value end
    named[item.name], moved[item], fresh[i] = nil, kept, kept
  end
  return moved
end

---@param source string|table the exported file's text, or the table that it returns
---@return swoop.Motion?, string? message, swoop.ErrorCode? code
function Motion.new(source)
  return setmetatable({ actors = {}, paths = {}, groups = {} }, Motion):load(source)
end

---Replaces the motion while the game runs. Players keep their time, and actors, paths and groups whose names remain
---are updated in place. A bad file changes nothing.
---@param source string|table
---@return swoop.Motion?, string? message, swoop.ErrorCode? code
function Motion:load(source)
  local ok, fresh, links = pcall(read_motion, source)
  if not ok then
    if type(fresh) ~= "table" then error(fresh, 0) end
    return nil, fresh[1], fresh[2]
  end
  local moved = renew(self.paths, fresh.paths)
  for _, actor in ipairs(fresh.actors) do actor.path = moved[actor.path] end
  local moved_actors, moved_groups = renew(self.actors, fresh.actors), renew(self.groups, fresh.groups)
  for _, group in ipairs(fresh.groups) do
    group.parent = moved_groups[group.parent]
    for i, actor in ipairs(group.actors) do group.actors[i] = moved_actors[actor] end
  end
  for _, link in ipairs(links) do link.actor = moved_actors[link.actor] end
  fresh._named_actors = {}
  for _, actor in ipairs(fresh.actors) do
    actor.parent = moved_actors[actor.parent]
    fresh._named_actors[actor.name] = fresh._named_actors[actor.name] or actor
  end
  for field, value in pairs(fresh) do self[field] = value end
  return self
end

---@type fun(items: table[], kind: string, name: string): any, string?, swoop.ErrorCode?
local function find(items, kind, name)
  for _, item in ipairs(items) do
    if item.name == name then return item end
  end
  return nil, ('The motion has no %s named "%s"'):format(kind, tostring(name)), "no-such-item"
end

---@param name string
---@return swoop.Actor?, string? message, swoop.ErrorCode? code
function Motion:actor(name)
  local actor = self._named_actors[name]
  if actor then return actor end
  return find(NONE, "actor", name)
end

---@param name string
---@return swoop.Path?, string? message, swoop.ErrorCode? code
function Motion:path(name)
  return find(self.paths, "path", name)
end

---@param name string
---@return swoop.Group?, string? message, swoop.ErrorCode? code
function Motion:group(name)
  return find(self.groups, "group", name)
end

---The first of that name.
---@param name string
---@return swoop.Marker?, string? message, swoop.ErrorCode? code
function Motion:marker(name)
  return find(self.markers, "marker", name)
end

---The events from one scene time through another, in order of time, actor and copy, or the reverse if `to` is before
---`from`. Fails if there are more than MAX_STEP_EVENTS.
---@param from number
---@param to number
---@param actor? swoop.Actor by default all of them, and the markers
---@return swoop.Event[]?, string? message, swoop.ErrorCode? code
function Motion:list_events(from, to, actor)
  local way = to < from and -1 or 1
  local found, total = events.find(actor or self, from - way * SLACK, to + way * SLACK, way, MAX_STEP_EVENTS)
  if total > #found then return refuse("too-many-events") end
  return found
end

---How many such events there are, without listing them.
---@param from number
---@param to number
---@param actor? swoop.Actor by default all of them, and the markers
---@return number
function Motion:count_events(from, to, actor)
  if to < from then from, to = to, from end
  local _, total = events.find(actor or self, from - SLACK, to + SLACK, 1, 0)
  return total
end

-- Adding notes, undoing them, and dropping those that nothing depends on

---Leaves in each list the notes for which `keeps` is true. That is also given the last one kept before it.
---@type fun(memory: swoop.Memory, keeps: fun(note: swoop.Note, before?: swoop.Note): boolean)
function notes.filter(memory, keeps)
  local homes = {}
  memory.count = 0
  for _, place in ipairs(memory.homes) do
    local kept = {}
    for _, note in ipairs(place.home[place.key]) do
      if keeps(note, kept[#kept]) then kept[#kept + 1] = note end
    end
    place.home[place.key] = #kept > 0 and kept or nil
    if #kept > 0 then homes[#homes + 1] = place end
    memory.count = memory.count + #kept
  end
  memory.homes = homes
end

---The earliest time at which anything may still read an actor of that level.
---@type fun(player: swoop.Player, level: integer): number
function notes.find_oldest_read(player, level)
  local motion = player.motion
  local horizon = min(player._memory.latest - player.window, player.time, player._step_from)
  return make_sane(horizon - motion._longest_reach - motion._longest_delay * (motion._top_level - level) - 4 * SLACK)
end

---Drops old notes if their number has doubled since it last did.
---@type fun(player: swoop.Player)
function notes.make_room(player)
  local memory = player._memory
  if memory.count < memory.room then return end
  local oldest = notes.find_oldest_read(player, 0)
  for _, place in ipairs(memory.homes) do
    local told = place.home[place.key]
    for i, note in ipairs(told) do
      if place.expires then
        -- By then a removed particle, and all that it could have fired, would have died.
        note.needed = note.time >= oldest
      else
        -- A key that goes with an actor reads it at time 0, however late it plays.
        note.needed = i == 1 or told[i - 1].time <= SLACK or i == #told or told[i + 1].time >= oldest
      end
    end
  end
  -- What a later pose reads from before the oldest time, such as a lock, the pose at that time reads too.
  posing.begin(memory, false)
  posing.marking = true
  for _, actor in ipairs(player.motion.actors) do
    for copy = 1, actor._level > 0 and #actor.copies or 0 do
      jumps.sight(actor, copy, notes.find_oldest_read(player, actor._level), jumps.before)
    end
  end
  notes.filter(memory, function(note) return note.needed end)
  memory.room = max(2 * memory.count, notes.LEAST_ROOM)
end

---Adds a note, which has its time, to the list `home[key]`.
---@type fun(player: swoop.Player, home: table, key: any, note: table)
function notes.add(player, home, key, note)
  local memory = player._memory
  if memory.count == 0 then memory.told_since, memory.latest = player.time, player.time end
  if not home[key] then
    home[key] = {}
    local expires = home == memory.removals or home == memory.clearings
    table.insert(memory.homes, { home = home, key = key, expires = expires })
  end
  note.stamp, memory.count = player.time, memory.count + 1
  table.insert(home[key], notes.locate(home[key], note.time), note)
end

---Before the first note there is nothing to remember.
---@type fun(player: swoop.Player, time: number): boolean
function notes.can_go_to(player, time)
  local memory, reached = player._memory, time + SLACK
  return memory.count == 0 or time >= player.time or reached >= memory.latest - player.window
    or reached < memory.told_since
end

---Undoes what the game said after a time. A line that was under way then is cut short, not removed.
---@type fun(memory: swoop.Memory, now: number)
function notes.undo_after(memory, now)
  if memory.count == 0 then return end
  notes.filter(memory, function(note, before)
    if note.stamp <= now + SLACK then return true end
    if not note.x or not before or before.time + SLACK >= now or note.time < now then return false end
    note.x, note.y = notes.join_positions(before, note, now)
    note.time, note.stamp = now, now
    return true
  end)
end

---The player has gone forwards, to where the positions that waited for that belong.
---@type fun(memory: swoop.Memory, now: number)
function notes.settle_positions(memory, now)
  for _, told in pairs(memory.positions) do
    local note, before = told[#told], told[#told - 1]
    if note.time == INFINITY and (not before or before.time < now) then note.time, note.stamp = now, now end
  end
end

---A clock over a motion.
---@class swoop.Player
---@field motion swoop.Motion
---@field actor? swoop.Actor
---@field group? swoop.Group only from for_group()
---@field copy? integer
---@field time number change it with seek() and advance()
---@field speed number 0 pauses, and a negative speed plays backwards
---@field placement? swoop.Placement
---@field dropped number the events that the last advance() left out: all of them, if more than MAX_STEP_EVENTS
---@field window number how many seconds it can go back once it has been told something; 10 at first
---@field package _memory swoop.Memory
---@field package _moved boolean
---@field package _steps integer since the last seek, counted up to 2
---@field package _step_from number the time at which the last step began
local Player = {}
Player.__index = Player

---@param motion swoop.Motion
---@param actor? string the name of the actor to play; without one, it gives the events of them all and the markers
---@param copy? integer the same for its copies
---@return swoop.Player
function Player.new(motion, actor, copy)
  local player = { motion = motion, copy = copy, time = 0, speed = 1, dropped = 0, window = 10 }
  player._moved, player._steps, player._step_from = false, 0, 0
  player._memory = notes.new_memory()
  player.actor = actor and assert(motion:actor(actor))
  return setmetatable(player, Player)
end

---A player of one group alone, at that group's start. It gives the events of its actors, and no markers.
---@param motion swoop.Motion
---@param name string
---@return swoop.Player
function Player.for_group(motion, name)
  local player = Player.new(motion)
  player.group = assert(motion:group(name))
  player:seek(player.group.start)
  return player
end

---@type fun(player: swoop.Player): swoop.Cast
local function get_cast(player)
  return player.actor or player.group or player.motion
end

local lone_actor = {}

---The list lasts only until the next call.
---@type fun(player: swoop.Player): swoop.Actor[]
local function get_actors(player)
  if not player.actor then return get_cast(player).actors end
  lone_actor[1] = player.actor
  return lone_actor
end

---The actor that a game has named or given, if it has that copy.
---@type fun(player: swoop.Player, wanted: string|swoop.Actor, copy: integer): swoop.Actor?, string?, swoop.ErrorCode?
local function find_actor(player, wanted, copy)
  local actor, message, code = wanted --[[@as any]], nil, nil
  if getmetatable(wanted) ~= Actor then actor, message, code = player.motion:actor(actor) end
  if not actor or actor.copies[copy] then return actor, message, code end
  return nil, ('The actor "%s" has no copy %s'):format(actor.name, tostring(copy)), "no-such-item"
end

---@type fun(player: swoop.Player, time: number)
local function go_to(player, time)
  local memory = player._memory
  if memory.count > 0 and time > player.time then notes.settle_positions(memory, time) end
  player.time, memory.latest = time, max(memory.latest, time)
end

---As events.find(), with what the game has said, the ends of moves, and positions. A marker is at 0.
---@type fun(player: swoop.Player, from: number, to: number, way: integer, actor?: swoop.Actor): swoop.Event[], number
local function find_told_events(player, from, to, way, actor)
  local placement, only = player.placement, not actor and player.copy or nil
  local found, total = events.find(actor or get_cast(player), from, to, way, MAX_STEP_EVENTS, player._memory, only)
  if #found > 0 then posing.begin(player._memory, false) end
  for i = 1, #found do
    local event = found[i]
    event.x, event.y, event.z = 0, 0, 0
    if event.actor then
      posing.reads = 0
      local state = posing.pose(event.actor, event.copy, make_sane(event.time), "position")
      if placement then channels.place(state, placement, event.actor._first) end
      event.x, event.y, event.z = state.value.x, state.value.y, state.value.z
    end
  end
  return found, total
end

---Goes to a scene time. Events at exactly that time come with the next advance(). Going back undoes what the game said
---after that time.
---@param time number
---@return true?, string? message, swoop.ErrorCode? code
function Player:seek(time)
  if not is_sane(time) then return refuse("bad-number") end
  if not notes.can_go_to(self, time) then return refuse("too-far-back") end
  go_to(self, time)
  notes.undo_after(self._memory, time)
  self._moved, self._steps, self._step_from = false, 0, time
  return true
end

---Moves by `seconds` times the speed, and returns the events passed, in that order. A step backwards is undone, or
---refused, as a seek is. With an error the list is empty.
---@param seconds number
---@return swoop.Event[], string? message, swoop.ErrorCode? code
function Player:advance(seconds)
  local from, to = self.time, self.time + seconds * self.speed
  local way = to < from and -1 or 1
  self.dropped, self._step_from, self._steps = 0, from, min(self._steps + 1, 2)
  if to ~= to or abs(to) > MAX_VALUE or to == from then return {} end
  if not notes.can_go_to(self, to) then return {}, MESSAGES["too-far-back"], "too-far-back" end
  go_to(self, to)
  -- The step that came here has delivered the events that are here.
  local found, total = find_told_events(self, from + (self._moved and way or -way) * SLACK, to + way * SLACK, way)
  self._moved, self._memory.played, self.dropped = true, true, total - #found
  -- Only now, so that the events of a called move come back as they went.
  if way < 0 then notes.undo_after(self._memory, to) end
  if self.dropped > 0 then return found, MESSAGES["too-many-events"], "too-many-events" end
  return found
end

---As a motion's list_events(), but with what the game has said, the ends of moves, and positions.
---@param from number
---@param to number
---@param actor? string|swoop.Actor by default the player's
---@return swoop.Event[]?, string? message, swoop.ErrorCode? code
function Player:list_events(from, to, actor)
  local way, one, message, code = to < from and -1 or 1, nil, nil, nil
  if actor then one, message, code = find_actor(self, actor, 1) end
  if code then return nil, message, code end
  local found, total = find_told_events(self, from - way * SLACK, to + way * SLACK, way, one)
  if total > #found then return refuse("too-many-events") end
  return found
end

---Forgets all that the game has said.
function Player:forget()
  self._memory = notes.new_memory()
end

-- A player's poses

---@type fun(memory: swoop.Memory, actor: swoop.Actor): boolean
function poses.is_plain(memory, actor)
  return actor._level == 0 and not memory.calls[actor] and not memory.stops[actor]
end

---Unless the actor is plain, a request must have begun. A game may seek, then advance, and only then draw, so a pose
---has `jumped` until the second step.
---@type fun(player: swoop.Player, actor: swoop.Actor, copy: integer, is_plain: boolean, out: table): swoop.Pose
function poses.write_present(player, actor, copy, is_plain, out)
  local time, from = player.time, player._step_from
  if is_plain then
    poses.write_plain(actor, copy, time, player.placement, out)
    out.jumped = player._steps < 2 or jumps.in_own_curves(actor, actor.copies[copy], from, time)
    return out
  end
  posing.reads = 0
  local state = posing.pose(actor, copy, time, "pose")
  jumps.note_sighting(state, time, jumps.after)
  poses.write(state, player.placement, out)
  out.jumped = player._steps < 2 or jumps.since(actor, copy, from, jumps.after)
  return out
end

---Nil if it is too tangled.
---@type fun(player: swoop.Player, actor: swoop.Actor, copy: integer, out?: table): swoop.Pose?
function poses.find_present(player, actor, copy, out)
  if poses.is_plain(player._memory, actor) then
    return poses.write_present(player, actor, copy, true, out or poses.new())
  end
  posing.begin(player._memory, player.time)
  local pose = poses.write_present(player, actor, copy, false, out or poses.new())
  return not posing.tangled and pose or nil
end

---Whether the game has stopped any copy of it, or of a parent above it.
---@type fun(memory: swoop.Memory, actor: swoop.Actor): boolean
function poses.has_stops(memory, actor)
  return memory.stops[actor] ~= nil or actor.parent ~= nil and poses.has_stops(memory, actor.parent)
end

---A troop is the copies of an actor that is only its curves and a parent, and that was told nothing.
---@type fun(memory: swoop.Memory, actor: swoop.Actor): boolean
function poses.is_troop(memory, actor)
  return riders.is_rider(actor) and not actor._rules.aim and next(actor._rules.curves) == nil
    and not actor._lists_moves and not actor.live and not memory.calls[actor] and not poses.has_stops(memory, actor)
end

---Poses the copies of a troop from `first` through `last`, which ride one copy of their parent.
---@type fun(player: swoop.Player, actor: swoop.Actor, first: integer, last: integer, into: table[], count: integer)
function poses.add_riders(player, actor, first, last, into, count)
  local time, from, all_jumped = player.time, player._step_from, player._steps < 2
  local parent = actor._rules.parent --[[@as swoop.Link]]
  posing.reads = 0
  local frame = frames.inherit(parent, posing.read(actor, first, parent, time - parent.delay), riders.frame)
  local steady = not all_jumped and riders.is_step_steady(actor, first, frame, from, time)
  for copy = first, last do
    local out = into[count + copy] or poses.new()
    into[count + copy] = out
    if all_jumped or steady and not riders.starts_between(actor.copies[copy], from, time) then
      poses.write_plain(actor, copy, time, player.placement, out, frame)
      out.jumped = all_jumped
    else
      poses.write_present(player, actor, copy, false, out)
    end
  end
end

---Fills the entries of `into` after `count` with an actor's poses, and returns the new count.
---@type fun(player: swoop.Player, actor: swoop.Actor, into: table[], count: integer): integer
function poses.add_copies(player, actor, into, count)
  if poses.is_troop(player._memory, actor) then
    local size = #actor.copies / max(actor._rules.parent.shared, 1)
    for first = 1, #actor.copies, size do poses.add_riders(player, actor, first, first + size - 1, into, count) end
    return count + #actor.copies
  end
  local is_plain = poses.is_plain(player._memory, actor)
  for copy = 1, #actor.copies do
    into[count + copy] = poses.write_present(player, actor, copy, is_plain, into[count + copy] or poses.new())
  end
  return count + #actor.copies
end

---The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
---step, and from a seek, or the player's start, until the second step after it.
---@param copy? integer by default the player's, or 1
---@param out? table filled and returned
---@return swoop.Pose
function Player:pose(copy, out)
  local actor = assert(self.actor, "This player has no actor: use player:pose_of(actor)")
  copy = copy or self.copy or 1
  find_copy(actor, copy)
  return poses.find_present(self, actor, copy, out) or error(MESSAGES["too-tangled"], 2)
end

---The same for any actor.
---@param actor string|swoop.Actor
---@param copy? integer 1 by default
---@param out? table filled and returned
---@return swoop.Pose?, string? message, swoop.ErrorCode? code
function Player:pose_of(actor, copy, out)
  local found, message, code = find_actor(self, actor, copy or 1)
  if not found then return nil, message, code end
  local pose = poses.find_present(self, found, copy or 1, out)
  if not pose then return refuse("too-tangled") end
  return pose
end

---The same at another time, with what the game had said by then, and without `jumped`.
---@param actor string|swoop.Actor
---@param copy integer
---@param time number
---@param out? table filled and returned
---@return swoop.Pose?, string? message, swoop.ErrorCode? code
function Player:pose_at(actor, copy, time, out)
  local found, message, code = find_actor(self, actor, copy)
  if not found then return nil, message, code end
  if poses.is_plain(self._memory, found) then return found:pose(time, copy, self.placement, out) end
  posing.begin(self._memory, false)
  local state = posing.pose(found, copy, poses.make_finite(time), "pose")
  if posing.tangled then return refuse("too-tangled") end
  return poses.write(state, self.placement, out or poses.new())
end

---The poses of all the copies of the player's actors, by actor and copy. Each parent is worked out once.
---@param into? table[] filled and returned; the poses in it are used again, and any left over are removed
---@return swoop.Pose[]?, string? message, swoop.ErrorCode? code
function Player:poses(into)
  local actors, count = get_actors(self), 0
  into = into or {}
  posing.begin(self._memory, self.time)
  for i = 1, #actors do count = poses.add_copies(self, actors[i], into, count) end
  for i = #into, count + 1, -1 do into[i] = nil end
  if posing.tangled then return refuse("too-tangled") end
  return into
end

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

-- A game calls a move, or stops a copy

---@class swoop.Call
---@field blend? number seconds; by default the move's own
---@field nearest? boolean join the move at its nearest point, not at its start
---@field x? number where the game has the copy, wherever the player had it
---@field y? number
---@field velocity_x? number with `x` and `y`; 0 by default
---@field velocity_y? number

local orders = {}

---The time at which a curve is nearest to a point. Of one that repeats, only the repeated part counts.
---@type fun(curve: swoop.Curve, x: number, y: number): number
function orders.find_nearest_time(curve, x, y)
  local from = curve.repeat_from < curve.stop and curve.repeat_from or 0
  local least, nearest = INFINITY, from
  for piece = 1, #curve.breaks - 1 do
    local start = curve.breaks[piece]
    local low = max(from - start, 0)
    local span = curve.breaks[piece + 1] - start - low
    for part = 0, span > 0 and 3 or -1 do
      local u, gap = find_closest(curve, piece, low + span * part / 4, low + span * (part + 1) / 4, x, y)
      if gap < least - frames.LEAST_LENGTH then least, nearest = gap, start + u end
    end
  end
  return nearest
end

---How far into its body the copy would be nearest to a pose.
---@type fun(playing: swoop.Playing, old: swoop.State): number
function orders.find_joining_time(playing, old)
  local part = playing.body.copies[playing.copy]
  local x, y = frames.take_back_state(play.find_frame(playing), old)
  for _, curve in ipairs(part._curves) do
    if curve.channel == "position" then
      return orders.find_nearest_time(curve, part.mirrored and part._x - x or x - part._x, y - part._y)
    end
  end
  return 0
end

---Puts the game's position and velocity in place of the pose's. Returns false if they are not numbers.
---@type fun(placement: swoop.Placement, actor: swoop.Actor, how: table, state: swoop.State): boolean
function orders.take_game_motion(placement, actor, how, state)
  local value, slope, vx, vy = state.value, state.slope, how.velocity_x or 0, how.velocity_y or 0
  if not (is_sane(how.x) and is_sane(how.y) and is_sane(vx) and is_sane(vy)) then return false end
  value.x, value.y = unplace_point(placement, actor._first, how.x, how.y)
  slope.x, slope.y = unplace_vector(placement, vx, vy)
  local direction = state.faces and frames.find_direction(slope.x, slope.y, 0, 0)
  if direction then value.facing, slope.facing = direction + channels.nose_offset(state), 0 end
  return is_sane(value.x) and is_sane(value.y) and is_sane(slope.x) and is_sane(slope.y)
end

---How a copy comes into a move from the pose `old`, as the note of a call.
---@type fun(actor: swoop.Actor, copy: integer, now: number, move: swoop.Move, how: swoop.Call, old: swoop.State): table
function orders.plan_call(actor, copy, now, move, how, old)
  local playing, call = play.begin(actor, copy, now, true), { move = move.name, gap = {}, gap_rate = {} }
  play.enter(playing, move._body, move._rules, now)
  playing.facing = move._keeps_facing and old.course or false
  if how.nearest then playing.start = now - orders.find_joining_time(playing, old) end
  local blend = changes.limit_blend(move, how.blend or move.blend, move.duration - (now - playing.start))
  changes.join(playing, old, move._from_here and not how.nearest, blend)
  changes.copy_entry(playing, call)
  return call
end

---The events at the player's time have been delivered only if it has moved.
---@type fun(player: swoop.Player, kind: table, actor: swoop.Actor, copy: integer, order: table)
function orders.add(player, kind, actor, copy, order)
  notes.make_room(player)
  order.time, order.edge = player.time, player.time + (player._moved and SLACK or -2 * SLACK)
  kind[actor] = kind[actor] or {}
  notes.add(player, kind[actor], copy, order)
end

---Starts a move on one copy, now. The moves after it follow. A second call at one time takes the place of the first.
---@param actor string|swoop.Actor
---@param copy integer
---@param name string the move's
---@param how? swoop.Call
---@return true?, string? message, swoop.ErrorCode? code
function Player:call_move(actor, copy, name, how)
  local found, message, code = find_actor(self, actor, copy)
  if not found then return nil, message, code end
  local move, now, memory = found._named_moves[name], self.time, self._memory
  if not move then return nil, select(2, found:move(name)) end
  how = how or NONE
  if how.blend and not (is_sane(how.blend) and how.blend >= 0) then return refuse("bad-number") end
  posing.begin(memory, now)
  local old = posing.pose(found, copy, now, "frame")
  if (how.x or how.y) and not orders.take_game_motion(self.placement or NONE, found, how, old) then
    return refuse("bad-number")
  end
  local call = orders.plan_call(found, copy, now, move, how, old)
  if posing.tangled then return refuse("too-tangled") end
  local calls = notes.of_copy(memory.calls, found, copy)
  local same = calls[notes.locate(calls, now - SLACK)]
  if same and same.time <= now + SLACK then
    same.move = call.move
    changes.copy_entry(call, same)
  else
    orders.add(self, memory.calls, found, copy, call)
  end
  return true
end

---The copy and its children vanish, and fire nothing more.
---@param actor string|swoop.Actor
---@param copy integer
---@return true?, string? message, swoop.ErrorCode? code
function Player:stop(actor, copy)
  local found, message, code = find_actor(self, actor, copy)
  if not found then return nil, message, code end
  local stops = self._memory.stops
  if #notes.of_copy(stops, found, copy) == 0 then orders.add(self, stops, found, copy, {}) end
  return true
end

-- Particles' ids and jitter. A lineage is two lanes, and stands for the numbers that were stirred into them. Every
-- product is under 2^53, and so exact.

local ids = {
  FIRST_PRIME = 67108859, SECOND_PRIME = 67108837, FIRST_SEED = 31415926, SECOND_SEED = 27182818, SPLIT = 2 ^ 26,
}

---@type fun(lane: number, value: number, prime: number): number
function ids.stir_lane(lane, value, prime)
  -- Lua's % is not exact on the largest numbers.
  local sum = (lane + (value < prime and value or fmod(value, prime))) % prime
  return (sum * sum + 12345) % prime
end

---@type fun(first: number, second: number, value: number): number, number
function ids.stir(first, second, value)
  return ids.stir_lane(first, value, ids.FIRST_PRIME), ids.stir_lane(second, value, ids.SECOND_PRIME)
end

---The next dice, and a number from -1 to 1.
---@type fun(dice: number): number, number
function ids.roll(dice)
  dice = ids.stir_lane(dice, 0, ids.FIRST_PRIME)
  return dice, dice / ids.FIRST_PRIME * 2 - 1
end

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

-- Finding the flights that are alive between two times

---What fires: a copy, or one particle. There is one for each depth, and it is the search for its own firings.
---@class swoop.Source: swoop.Search
---@field flight swoop.Flight the one that it is launching
---@field muzzle table<string, number> where its volley leaves from: x, y, z, direction and hand
---@field below? swoop.Source
---@field parent swoop.Flight|false the flight that the particle is in
---@field place integer the particle's in that flight, from 0
---@field first number its lineage
---@field second number
---@field origin number the scene time at which the times of its firings are 0
---@field rate number and how fast they run
---@field last_birth number

---@class swoop.Volleys
---@field from number
---@field to number
---@field cleared number
---@field work number
---@field take fun(flight: swoop.Flight)
---@field root swoop.Source the copy whose particles, and theirs, are being found
local volleys = {
  -- How many firings, volleys and particles one request may look at.
  MAX_WORK = 20000000,
  MAX_DEPTH = 4,
}

---@type fun(work: number): boolean
function volleys.spend(work)
  volleys.work = volleys.work + work
  return volleys.work <= volleys.MAX_WORK
end

---On the stage. Returns whether the source is visible then.
---@type fun(source: swoop.Source, time: number): boolean
function volleys.find_muzzle(source, time)
  local muzzle, parent = source.muzzle, source.parent
  local sized, visible
  if parent then
    sized = flights.fly(parent, time)
    muzzle.x, muzzle.y, muzzle.direction = flights.locate(sized, source.place)
    visible = sized.visible
  else
    posing.reads = 0
    local state = posing.pose(source.actor, source.copy, time, "frame")
    sized, visible = state.value, state.visible
    muzzle.x, muzzle.y, muzzle.direction = sized.x, sized.y, sized.facing + sized.rotation
  end
  muzzle.z, muzzle.hand = sized.z, sized.scale_x * sized.scale_y < 0 and -1 or 1
  if sized.scale_x < 0 then muzzle.direction = muzzle.direction + 180 end
  return visible == true
end

---Aims the muzzle, and takes it back to the space of the emitter's particles.
---@type fun(source: swoop.Source, emitter: table, time: number)
function volleys.point_muzzle(source, emitter, time)
  local muzzle = source.muzzle
  if emitter.aim then
    local target = posing.read(source.actor, source.copy, emitter.aim, time)
    muzzle.direction = frames.find_direction(target.x - muzzle.x, target.y - muzzle.y, 0, 0) or muzzle.direction
  end
  local space = flights.find_space(emitter.template.actor, time)
  if space == STAGE then return end
  local angle = muzzle.direction * RADIANS
  local across, down = frames.take_back_vector(space, cos(angle), sin(angle), 0, 0)
  muzzle.x, muzzle.y = frames.take_back_point(space, muzzle.x, muzzle.y, 0, 0)
  muzzle.z, muzzle.direction = muzzle.z - space.z, math.atan2(down, across) / RADIANS
  if space.scale_x * space.scale_y < 0 then muzzle.hand = -muzzle.hand end
end

---The volleys that one particle of a flight fires. The lineage is its own.
---@type fun(source: swoop.Source, flight: swoop.Flight, place: integer, first: number, second: number)
function volleys.fire_from_particle(source, flight, place, first, second)
  local template, born, rate = flight.template, flight.born, flight.rate
  local death = min(born + flight.life, notes.find_removal_time(posing.memory, flight.id + place))
  source.actor, source.copy, source.parent, source.place = template, 1, flight, place
  source.first, source.second, source.origin, source.rate, source.last_birth = first, second, born, rate, death + SLACK
  source.early = (volleys.from - template._reach - born) * rate - template._reach - 2 * SLACK
  source.late = (min(volleys.to, death) + SLACK - born) * rate + 2 * SLACK
  stretches.begin_whole(source, 0)
  stretches.search_body(source, template, template._rules, INFINITY)
end

---The lineage is the volley's, and `ordinal` is the number in that of the flight's first particle.
---@type fun(source: swoop.Source, first: number, second: number, ordinal: integer)
function volleys.launch(source, first, second, ordinal)
  local flight, below = source.flight, source.below
  flight.life = flight.emitter.life > 0 and flight.emitter.life or flight.template.duration / flight.rate
  if volleys.from + SLACK < flight.born + flight.life then volleys.take(flight) end
  if not below or flight.template._reach == 0 then return end
  for i = 0, flight.count - 1 do volleys.fire_from_particle(below, flight, i, ids.stir(first, second, ordinal + i)) end
end

---`lane` is the volley's first.
---@type fun(flight: swoop.Flight, lane: number, ordinal: integer)
function volleys.add_jitter(flight, lane, ordinal)
  local emitter, prime = flight.emitter, ids.FIRST_PRIME
  local dice, roll = ids.roll(ids.stir_lane(ids.stir_lane(lane, emitter.seed, prime), ordinal, prime))
  flight.direction = flight.direction + flight.hand * emitter.jitter_angle * roll
  dice, roll = ids.roll(dice)
  flight.rate = flight.rate * (1 + emitter.jitter_speed * roll)
  dice, roll = ids.roll(dice)
  flight.size = 1 + emitter.jitter_scale * roll
  if emitter.jitter_position == 0 then return end
  dice, roll = ids.roll(dice)
  local distance = emitter.jitter_position * math.sqrt((roll + 1) / 2)
  local _, way = ids.roll(dice)
  flight.x, flight.y = flight.x + distance * cos(way * math.pi), flight.y + distance * sin(way * math.pi)
end

---With jitter, each particle is a flight of its own.
---@type fun(source: swoop.Source, emitter: table, born: number, first: number, second: number)
function volleys.fire_volley(source, emitter, born, first, second)
  local flight, muzzle, count = source.flight, source.muzzle, emitter.jitters and 1 or emitter.count
  -- The actor's index comes last and only here, so that adding an actor to a scene changes no jitter.
  local high, low = ids.stir(first, second, volleys.root.actor._index - 1)
  flight.emitter, flight.template, flight.born, flight.count = emitter, emitter.template.actor, born, count
  flight.z, flight.hand = muzzle.z, muzzle.hand
  for speed = 1, #emitter.speeds do
    for i = 0, emitter.count - 1, count do
      if not volleys.spend(count) then return end
      local ordinal = (speed - 1) * emitter.count + i
      flight.id, flight.rate, flight.size = high * ids.SPLIT + low + ordinal, emitter.speeds[speed], 1
      flight.x, flight.y, flight.direction = muzzle.x, muzzle.y, muzzle.direction + muzzle.hand * emitter.step * i
      if emitter.jitters then volleys.add_jitter(flight, first, ordinal) end
      volleys.launch(source, first, second, ordinal)
    end
  end
end

---A call ends the volleys of what played before it.
---@type fun(source: swoop.Source, fired: number): number
function volleys.find_last_birth(source, fired)
  if source.parent then return source.last_birth end
  local calls = notes.of_copy(posing.memory.calls, source.actor, source.copy)
  for i = notes.locate(calls, fired - 2 * SLACK), #calls do
    if calls[i].edge >= fired then return calls[i].edge end
  end
  return INFINITY
end

---The volleys of one firing, which is at scene time `fired` and has that lineage.
---@type fun(source: swoop.Source, emitter: table, fired: number, first: number, second: number)
function volleys.fire(source, emitter, fired, first, second)
  local interval, muzzle = emitter.interval / source.rate, source.muzzle
  local since = volleys.from - (emitter.reach - (emitter.volleys - 1) * emitter.interval)
  if not source.parent then since = max(since, volleys.cleared) end
  local last_birth = min(volleys.find_last_birth(source, fired), volleys.to + SLACK)
  for v = interval > 0 and max(floor((since - fired) / interval), 0) or 0, emitter.volleys - 1 do
    local born = fired + v * interval
    if not volleys.spend(1) or born > last_birth then return end
    if born > since and volleys.find_muzzle(source, born) then
      volleys.point_muzzle(source, emitter, born)
      muzzle.direction = muzzle.direction + muzzle.hand * (emitter.first_angle + v * emitter.spin)
      volleys.fire_volley(source, emitter, born, ids.stir(first, second, v))
    end
  end
end

---@type fun(source: swoop.Source, timer: swoop.Timer, timer_number: integer, from_serial: number, until_serial: number)
function volleys.take_firings(source, timer, timer_number, from_serial, until_serial)
  local move, emitters, first, second = source.move, source.actor._rules.emitters, source.first, source.second
  if move then
    emitters = move._rules.emitters
    first, second = ids.stir(first, second, move._index)
    first, second = ids.stir(first, second, floor(abs(source.began) * 1024 + 0.5))
  end
  first, second = ids.stir(first, second, timer_number)
  for i = 0, until_serial - from_serial - 1 do
    if not volleys.spend(1) then return end
    local time, cue = timers.time_firing(timer, source.start, from_serial + i)
    if emitters[cue] then
      local fired = source.origin + max(time, source.earliest) / source.rate
      volleys.fire(source, emitters[cue], fired, ids.stir(first, second, from_serial + i))
    end
  end
end

for _ = 1, volleys.MAX_DEPTH do
  volleys.root = {
    below = volleys.root, take = volleys.take_firings, take_end = false, forwards = true, total = 0,
    walk = {}, flight = {}, muzzle = {}, parent = false, origin = 0, rate = 1,
  } --[[@as any]]
end

---@type fun(actor: swoop.Actor)
function volleys.fire_from_actor(actor)
  if actor._reach == 0 or actor.template then return end
  local root = volleys.root
  root.early, root.late = volleys.from - actor._reach - 2 * SLACK, volleys.to + 2 * SLACK
  for copy = 1, #actor.copies do
    if not volleys.spend(1) then return end
    root.first, root.second = ids.stir(ids.FIRST_SEED, ids.SECOND_SEED, copy - 1)
    stretches.search_copy(root, posing.memory, actor, copy)
  end
end

---Gives `take` each flight of the player's actors that is alive at some time from `from` through `to`.
---@type fun(player: swoop.Player, from: number, to: number, take: fun(flight: swoop.Flight)): swoop.ErrorCode?
function volleys.find(player, from, to, take)
  local actors = get_actors(player)
  posing.begin(player._memory, false)
  volleys.from, volleys.to, volleys.take, volleys.work = from, to, take, 0
  volleys.cleared = notes.find_clearing(player._memory, to)
  for i = 1, #actors do volleys.fire_from_actor(actors[i]) end
  if volleys.work > volleys.MAX_WORK then return "too-many-particles" end
  return posing.tangled and "too-tangled" or nil
end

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

return { Motion = Motion, Player = Player, MOTION_VERSION = MOTION_VERSION, MAX_STEP_EVENTS = MAX_STEP_EVENTS }
