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
