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
