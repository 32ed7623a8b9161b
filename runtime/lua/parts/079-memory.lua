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
