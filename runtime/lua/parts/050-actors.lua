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
