-- Swoop's Lua runtime: plays a motion exported in the Lua format. For Lua 5.1 and LuaJIT.
-- SPDX-License-Identifier: MIT
-- In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
--
-- Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn clockwise on
-- screen. Copies and cues are numbered from 1; frames, as in the editor, from 0.
-- docs/motion-format.md describes the file and the arithmetic.

local abs, ceil, floor, fmod, max, min = math.abs, math.ceil, math.floor, math.fmod, math.max, math.min

local MOTION_VERSION = 1
local MAX_STEP_EVENTS = 100000
-- A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
local SLACK = 1e-9
-- These keep every sum and product of curves finite, and every count of events.
local MAX_VALUE, MAX_COEFFICIENT, MAX_CURVES, MAX_LAPS, MIN_CYCLE = 1e15, 1e80, 20, 1e10, 1e-7
local MAX_INT, MAX_DEPTH = 2 ^ 31 - 1, 190
-- A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in this many
-- seconds. A motion may leave out such an instant, which shows only at an infinite speed.
local LEAST_JUMP, JUMP_INSTANT = 0.1, 1e-8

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

---A marker's has no actor, its `copy` is 1, and its `cue` is its number among the markers.
---@class swoop.Event
---@field time number its exact scene time, whatever the step that passed it
---@field actor? swoop.Actor
---@field copy integer
---@field name string
---@field data any
---@field cue integer which of the actor's events in the project this is
---@field serial number how many events this copy has before it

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

---@alias swoop.ErrorCode "not-a-motion"|"too-new"|"damaged"|"no-such-item"|"too-many-events"

---@class swoop.Curve
---@field channel string
---@field axes integer
---@field breaks number[]
---@field c number[]
---@field stop number
---@field repeat_from number
---@field jumps? table<string, number[]> for each of x, y and z that jumps, what sum_jumps() gives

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

---What `read` makes of each entry.
---@type fun(value: any, field: string, read: (fun(entry: any): any), least?: integer, most?: integer): any[]
local function list(value, field, read, least, most)
  local items = {}
  for _ in pairs(typed(value, field, "table")) do
    check(value[#items + 1] ~= nil, field)
    items[#items + 1] = read(value[#items + 1])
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

---Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
---@type fun(degrees: number): number
local function wrap(degrees)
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
  return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
end

---@type fun(placement: swoop.Placement, first: number[], x: number, y: number): number, number
local function place_point(placement, first, x, y)
  if placement.anchor == "first-point" then x, y = x - first[1], y - first[2] end
  x, y = place_vector(placement, x, y)
  return x + (placement.x or 0), y + (placement.y or 0)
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
  if placement then
    local rotation = (placement.rotation or 0) * (placement.mirror and 1 or -1)
    local inverse = { mirror = placement.mirror, rotation = rotation, scale = 1 / scale_of(placement) }
    x, y = place_vector(inverse, x - (placement.x or 0), y - (placement.y or 0))
    if placement.anchor == "first-point" then x, y = x + self._first[1], y + self._first[2] end
  end
  local breaks, least, distance = self._position.breaks, math.huge, 0.0
  ---@type fun(piece: integer, u: number): number, boolean
  local function gap_at(piece, u)
    local px, slope_x = cubic(self._position.c, 8 * piece - 7, u)
    local py, slope_y = cubic(self._position.c, 8 * piece - 3, u)
    return math.sqrt((px - x) ^ 2 + (py - y) ^ 2), (px - x) * slope_x + (py - y) * slope_y < 0
  end
  for piece = 1, #breaks - 1 do
    local span = breaks[piece + 1] - breaks[piece]
    -- A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
    for part = 0, 3 do
      if gap_at(piece, span / 2) - span / 2 >= least then break end
      local low, high = span * part / 4, span * (part + 1) / 4
      for _ = 1, 40 do
        local _, closing = gap_at(piece, (low + high) / 2)
        if closing then low = (low + high) / 2 else high = (low + high) / 2 end
      end
      local gap = gap_at(piece, low)
      if gap < least then least, distance = gap, breaks[piece] + low end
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
---@field package _appears boolean
---@field package _vanishes boolean
---@field package _first number[]
---@field package _clips {name: string, frames: integer[]}[]
---@field package _cues {name: string, data: any}[]
---@field package _events {time: number, cue: integer}[]
---@field package _once integer
local Actor = {}
Actor.__index = Actor

---@type fun(source: any, curves: swoop.Curve[]): table
local function read_copy(source, curves)
  local copy = { start = number(typed(source, "copies", "table").start, "start"), _has = {}, _jumping = {} }
  copy.mirrored = typed(source.mirrored, "mirrored", "boolean")
  copy._x, copy._y, copy._phase = number(source.x, "x"), number(source.y, "y"), number(source.phase, "phase", 0)
  copy._curves = list(source.curves, "curves", function(i)
    return curves[index(i, "curves", #curves) + 1]
  end, 0, MAX_CURVES)
  for _, curve in ipairs(copy._curves) do
    copy._has[curve.channel] = true
    if curve.jumps then table.insert(copy._jumping, curve) end
  end
  return copy
end

---@type fun(source: any, paths: swoop.Path[]): swoop.Actor
local function read_actor(source, paths)
  local actor, curves, last = labelled(source), list(source.curves, "curves", read_curve), 0.0
  actor.path = source.path ~= nil and paths[index(source.path, "path", #paths) + 1] or nil
  actor.start, actor.repeats = number(source.start, "start"), typed(source.repeats, "repeats", "boolean")
  actor.intro, actor.cycle = number(source.intro, "intro", 0), number(source.cycle, "cycle", 0)
  actor.duration, actor._first = actor.intro + actor.cycle, numbers(source.first, "first", 2, 2)
  actor._appears = typed(source.appears, "appears", "boolean")
  actor._vanishes = typed(source.vanishes, "vanishes", "boolean")
  actor.copies = list(source.copies, "copies", function(copy) return read_copy(copy, curves) end, 1)
  actor._clips = list(source.clips, "clips", function(clip)
    local name = labelled(clip).name
    return { name = name, frames = list(clip.frames, "frames", function(i) return index(i, "frames", MAX_INT) end, 1) }
  end)
  actor._cues = list(source.cues, "cues", labelled)
  actor._events = list(source.events, "events", function(event)
    last = number(numbers(event, "events", 2, 2)[1], "events", last)
    return { time = last, cue = index(event[2], "events", #actor._cues) + 1 }
  end)
  actor._once = index(source.once_count, "once_count", #actor._events + 1)
  check(actor._once == #actor._events or actor.cycle >= MIN_CYCLE, "cycle")
  return setmetatable(actor, Actor)
end

---A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and flips
---top to bottom; any other stays upright and flips left to right.
---@type fun(sum: table<string, number>, faces?: boolean)
local function mirror_sprite(sum, faces)
  sum.rotation = -sum.rotation
  if faces then sum.facing, sum.scale_y = 180 - sum.facing, -sum.scale_y else sum.scale_x = -sum.scale_x end
end

---@type fun(value: number): integer
local function whole_part(value)
  return floor(min(max(value + 1e-6, 0), MAX_INT))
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

local sum, slope = {}, {} -- of each channel; kept so that a pose allocates nothing

---A copy's pose at a scene time. Times may come in any order; NaN gives the first pose.
---@param time number
---@param copy? integer 1 by default
---@param placement? swoop.Placement
---@param out? table filled and returned
---@return swoop.Pose
function Actor:pose(time, copy, placement, out)
  local part = find_copy(self, copy)
  time = time - part.start
  local waiting, scale = time ~= time or time + SLACK < 0, placement and scale_of(placement) or 1
  for channel, start in pairs(CHANNELS) do sum[channel], slope[channel] = start, 0 end
  for _, curve in ipairs(part._curves) do
    local channel = curve.axes == 2 and "x" or curve.channel
    local phase = curve.channel == "wiggle" and part._phase or 0
    local x, slope_x, y, slope_y = sample(curve, (waiting and 0 or time) + phase)
    sum[channel] = CHANNELS[channel] == 1 and sum[channel] * x or sum[channel] + x
    slope[channel] = slope[channel] + slope_x
    if curve.axes == 2 then sum.y, slope.y = sum.y + y, slope.y + slope_y end
  end
  if waiting then slope.x, slope.y, slope.z = 0, 0, 0 end
  if part.mirrored then
    sum.x, slope.x = -sum.x, -slope.x
    mirror_sprite(sum, part._has.facing)
  end
  sum.x, sum.y = sum.x + part._x, sum.y + part._y
  if placement then
    sum.x, sum.y = place_point(placement, self._first, sum.x, sum.y)
    slope.x, slope.y = place_vector(placement, slope.x, slope.y)
    if placement.mirror then mirror_sprite(sum, part._has.facing) end
    sum.facing = sum.facing + (placement.rotation or 0)
  end
  out = out or {}
  out.x, out.y, out.z, out.rotation = sum.x, sum.y, sum.z * scale, wrap(sum.facing) + sum.rotation
  out.scale_x, out.scale_y, out.opacity = sum.scale_x * scale, sum.scale_y * scale, min(max(sum.opacity, 0), 1)
  out.zoom, out.distance = sum.zoom, sum.distance
  out.velocity_x, out.velocity_y, out.velocity_z = slope.x, slope.y, slope.z * scale
  out.visible, out.jumped = is_visible(self, time), false
  local clip = part._has.clip and sum.clip >= 0 and self._clips[whole_part(sum.clip) + 1] or nil
  out.clip, out.frame = clip and clip.name, clip and whole_part(sum.frame) % #clip.frames or whole_part(sum.frame)
  out.sheet_frame = clip and clip.frames[out.frame + 1] or out.frame
  return out
end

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

---How far some curves jump along one axis between two times from a copy's start.
---@type fun(curves: swoop.Curve[], axis: string, from: number, to: number): number
local function measure_jumps(curves, axis, from, to)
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

---Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to another.
---Speed alone never counts.
---@param from number
---@param to number
---@param copy? integer 1 by default
---@return boolean
function Actor:jumped(from, to, copy)
  local part = find_copy(self, copy)
  from, to = from - part.start, to - part.start
  return not is_visible(self, from) and is_visible(self, to)
    or measure_jumps(part._jumping, "x", from, to) > LEAST_JUMP
    or measure_jumps(part._jumping, "y", from, to) > LEAST_JUMP
    or measure_jumps(part._jumping, "z", from, to) > LEAST_JUMP
end

-- Events

---The scene time and cue of an event of a copy that begins at `start`.
---@type fun(actor: swoop.Actor, start: number, serial: number): number, integer
local function time_event(actor, start, serial)
  local events, once, intro, cycle = actor._events, actor._once, actor.intro, actor.cycle
  if serial < once then return start + events[serial + 1].time, events[serial + 1].cue end
  local lap, entry = floor((serial - once) / (#events - once)), events[once + fmod(serial - once, #events - once) + 1]
  -- Rounding must not put the end of one lap after the beginning of the next.
  return start + (intro + min(lap * cycle + (entry.time - intro), (lap + 1) * cycle)), entry.cue
end

---How many of a copy's events come before `time`, or with `through`, no later than it.
---@type fun(actor: swoop.Actor, start: number, time: number, through: boolean): number
local function count_before(actor, start, time, through)
  local repeated = #actor._events - actor._once
  local laps = repeated > 0 and (time - start - actor.intro) / actor.cycle or 0
  local lap = laps >= 1 and floor(min(laps, MAX_LAPS - 2)) or 0
  local low = lap > 1 and actor._once + (lap - 1) * repeated or 0
  local left = actor._once + (lap + 2) * repeated - low
  while left > 0 do
    local half = floor(left / 2)
    local at = time_event(actor, start, low + half)
    if at < time or through and at == time then low, left = low + half + 1, left - half - 1 else left = half end
  end
  return low
end

---How many markers come before `time`, or with `through`, no later than it.
---@type fun(markers: swoop.Marker[], time: number, through: boolean): integer
local function count_markers(markers, time, through)
  local low, high = 0, #markers
  while low < high do
    local middle = floor((low + high) / 2)
    local at = markers[middle + 1].time
    if at < time or through and at == time then low = middle + 1 else high = middle end
  end
  return low
end

---The events after `from` and through `to`, going one `way`, or none if they are more than `limit`; and their number.
---`source` has `actors`, and may have `markers`.
---@type fun(source: table, from: number, to: number, way: integer, limit: integer, only?: integer): table, number
local function find_events(source, from, to, way, limit, only)
  local early, late, found, order, total = way > 0 and from or to, way > 0 and to or from, {}, {}, 0.0
  if source.markers and early <= late then
    for i = count_markers(source.markers, early, way > 0) + 1, count_markers(source.markers, late, way > 0) do
      local marker = source.markers[i]
      found[#found + 1] = {
        time = marker.time, copy = 1, name = marker.name, data = marker.data, cue = i, serial = i - 1,
      }
      order[found[#found]] = #found
    end
    total = #found
  end
  for _, actor in ipairs(early <= late and source.actors or {}) do
    for copy = max(only or 1, 1), #actor._events > 0 and min(only or MAX_INT, #actor.copies) or 0 do
      local start = actor.copies[copy].start
      local first = count_before(actor, start, early, way > 0)
      local count = max(count_before(actor, start, late, way > 0) - first, 0)
      total = total + count
      for i = 0, total <= limit and count - 1 or -1 do
        local time, cue = time_event(actor, start, first + i)
        local name, data = actor._cues[cue].name, actor._cues[cue].data
        found[#found + 1] = {
          time = time, actor = actor, copy = copy, name = name, data = data, cue = cue, serial = first + i,
        }
        order[found[#found]] = #found
      end
    end
  end
  if total > limit then return {}, total end
  table.sort(found, function(a, b)
    return (a.time ~= b.time and a.time - b.time or order[a] - order[b]) * way < 0
  end)
  return found, total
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
local Motion = {}
Motion.__index = Motion

---A member that a file may leave out.
---@type fun(value: any, default: any): any
local function optional(value, default)
  if value == nil then return default end
  return value
end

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

---@type fun(source: any): table
local function read_motion(source)
  if type(source) == "string" then
    local start = ("\n" .. source):match("[\r\n]return()")
    source = start and source:find("swoop_motion", 1, true) and parse(source, start - 1, 0)
  end
  if type(source) ~= "table" or type(source.swoop_motion) ~= "number" then
    error({ "This is not a Swoop motion in the Lua format", "not-a-motion" })
  elseif source.swoop_motion > MOTION_VERSION then
    error({ "This motion needs a newer Swoop runtime", "too-new" })
  end
  check(source.swoop_motion == 1, "swoop_motion")
  ---@type table<string, any>
  local fresh = { paths = list(source.paths, "paths", read_path) }
  fresh.actors = list(source.actors, "actors", function(actor) return read_actor(actor, fresh.paths) end)
  fresh.groups = read_groups(optional(source.groups, {}), fresh.actors)
  fresh.markers = read_markers(optional(source.markers, {}))
  for _, field in ipairs { "width", "height", "fps", "duration" } do
    fresh[field] = number(typed(source.stage, "stage", "table")[field], field, 0)
  end
  check(fresh.fps > 0, "fps")
  return fresh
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
  local ok, fresh = pcall(read_motion, source)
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
  for field, value in pairs(fresh) do self[field] = value end
  return self
end

---@type fun(items: table[], kind: string, name: string): any, string?, swoop.ErrorCode?
local function find(items, kind, name)
  for _, item in ipairs(items) do
    if item.name == name then return item end
  end
  return nil, ('The motion has no %s named "%s"'):format(kind, name), "no-such-item"
end

---@param name string
---@return swoop.Actor?, string? message, swoop.ErrorCode? code
function Motion:actor(name)
  return find(self.actors, "actor", name)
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
  local way, source = to < from and -1 or 1, actor and { actors = { actor } } or self
  local found, total = find_events(source, from - way * SLACK, to + way * SLACK, way, MAX_STEP_EVENTS)
  if total > #found then return nil, "There are too many events to list at once", "too-many-events" end
  return found
end

---How many such events there are, without listing them.
---@param from number
---@param to number
---@param actor? swoop.Actor by default all of them, and the markers
---@return number
function Motion:count_events(from, to, actor)
  if to < from then from, to = to, from end
  local _, total = find_events(actor and { actors = { actor } } or self, from - SLACK, to + SLACK, 1, 0)
  return total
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
---@field private _moved boolean
---@field private _steps integer since the last seek, counted up to 2
---@field private _step_from number the time at which the last step began
local Player = {}
Player.__index = Player

---@param motion swoop.Motion
---@param actor? string the name of the actor to play; without one, it gives the events of them all and the markers
---@param copy? integer the same for its copies
---@return swoop.Player
function Player.new(motion, actor, copy)
  local player = { motion = motion, copy = copy, time = 0, speed = 1, dropped = 0 }
  player._moved, player._steps, player._step_from = false, 0, 0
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

---Goes to a scene time. Events at exactly that time come with the next advance().
---@param time number
function Player:seek(time)
  if abs(time) <= MAX_VALUE then self.time, self._moved, self._steps = time, false, 0 end
end

---Moves by `seconds` times the speed, and returns the events passed, in that order.
---@param seconds number
---@return swoop.Event[]
function Player:advance(seconds)
  local from, to = self.time, self.time + seconds * self.speed
  local way = to < from and -1 or 1
  self.dropped, self._step_from, self._steps = 0, from, min(self._steps + 1, 2)
  if to ~= to or abs(to) > MAX_VALUE or to == from then return {} end
  -- The step that came here has delivered the events that are here.
  local found, total = find_events(self.actor and { actors = { self.actor } } or self.group or self.motion,
    from + (self._moved and way or -way) * SLACK, to + way * SLACK, way, MAX_STEP_EVENTS, self.copy)
  self.time, self._moved, self.dropped = to, true, total - #found
  return found
end

---The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
---step, and from a seek, or the player's start, until the second step after it.
---@param copy? integer by default the player's, or 1
---@param out? table filled and returned
---@return swoop.Pose
function Player:pose(copy, out)
  local actor = assert(self.actor, "This player has no actor: use actor:pose(player.time)")
  local pose = actor:pose(self.time, copy or self.copy, self.placement, out)
  -- A game may seek, then advance, and only then draw.
  pose.jumped = self._steps < 2 or actor:jumped(self._step_from, self.time, copy or self.copy)
  return pose
end

return { Motion = Motion, Player = Player, MOTION_VERSION = MOTION_VERSION, MAX_STEP_EVENTS = MAX_STEP_EVENTS }
