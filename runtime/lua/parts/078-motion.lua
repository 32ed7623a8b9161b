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
