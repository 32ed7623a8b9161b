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
