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
