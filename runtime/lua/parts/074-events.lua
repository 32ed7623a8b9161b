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
