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
