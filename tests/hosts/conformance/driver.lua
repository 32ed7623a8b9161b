-- Answers a conformance script with the Lua runtime, in LÖVE or plain Lua. script.js and telling.js have the commands.
local swoop = require "swoop"

local motion, player, placement, out
local reused, commands = {}, {}

local function encode(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif type(value) == "table" then
    local members = {}
    for key, member in pairs(value) do
      members[#members + 1] = encode(type(key) == "number" and tostring(key - 1) or key) .. ":" .. encode(member)
    end
    return "{" .. table.concat(members, ",") .. "}"
  end
  return type(value) == "number" and ("%.17g"):format(value) or value == nil and "null" or tostring(value)
end

local function put(...)
  for i = 1, select("#", ...) do out[#out + 1] = encode((select(i, ...))) end
end

local function bit(flag) return flag and 1 or 0 end

local function index_of(items, wanted)
  for i, item in ipairs(items) do
    if item == wanted then return i - 1 end
  end
  return -1
end

local function put_pose(ok, p)
  if not ok then return put(p:find("has no copy") and "no-such-item" or p, nil) end
  put(p.x, p.y, p.z, p.rotation, p.scale_x, p.scale_y, p.opacity, p.zoom, p.distance, p.velocity_x, p.velocity_y,
    p.velocity_z, bit(p.visible), p.frame, p.sheet_frame, p.clip or "", nil)
end

local function put_event(e)
  put(e.time, index_of(motion.actors, e.actor), e.copy - 1, (e.cue or 0) - 1, e.serial, e.name, e.data)
end

local function put_events(events, _, code)
  if not events then return put(code, nil) end
  for _, event in ipairs(events) do put_event(event) end
end

-- Passes on what a call gave, after answering with its refusal if it has one.
local function checked(result, _, code)
  if code then put(code, nil) end
  return result
end

-- With SWOOP_RUN_FILES, Lua itself runs each file that has a stem of "good".
local function load_file(stem)
  local file = assert(io.open(stem .. ".lua", "rb"))
  local source = file:read("*a")
  local loaded, message, code
  file:close()
  if os.getenv("SWOOP_RUN_FILES") and stem:find("^good") then source = dofile(stem .. ".lua") end
  if motion then loaded, message, code = motion:load(source) else loaded, message, code = swoop.Motion.new(source) end
  motion = motion or loaded
  put(code or "", message)
end

function commands.info()
  put(motion.width, motion.height, motion.fps, motion.duration)
  for _, a in ipairs(motion.actors) do
    put(a.name, a.data, index_of(motion.actors, motion:actor(a.name)), index_of(motion.paths, a.path), a.start, a.intro,
      a.cycle, a.duration, bit(a.repeats))
    for _, copy in ipairs(a.copies) do put(copy.start, bit(copy.mirrored)) end
  end
  for _, p in ipairs(motion.paths) do
    put(p.name, p.data, index_of(motion.paths, motion:path(p.name)), bit(p.closed), p.length)
    for _, node in ipairs(p.nodes) do put(node.distance, "", node.data) end
    for _, segment in ipairs(p.segments) do put(unpack(segment)) end
  end
end

function commands.sections()
  for _, g in ipairs(motion.groups) do
    put(g.name, g.data, index_of(motion.groups, motion:group(g.name)), index_of(motion.groups, g.parent), g.start,
      g.finish, #g.actors)
    for _, actor in ipairs(g.actors) do put(index_of(motion.actors, actor)) end
  end
  for _, m in ipairs(motion.markers) do put(m.name, m.data, index_of(motion.markers, motion:marker(m.name)), m.time) end
end

function commands.place(x, y, rotation, scale, mirror, first)
  placement = { x = x, y = y, rotation = rotation, scale = scale, mirror = mirror > 0 }
  placement.anchor = first > 0 and "first-point" or nil
  if player then player.placement = placement end
end

function commands.unplace()
  placement = nil
  if player then player.placement = nil end
end

function commands.pose(actor, copy, time)
  put_pose(pcall(motion.actors[actor + 1].pose, motion.actors[actor + 1], time, copy + 1, placement, reused))
end

function commands.point(path, distance) put(motion.paths[path + 1]:point(distance, placement)) end

local function put_arrays(...)
  for _, array in ipairs { ... } do put(unpack(array)) end
end

function commands.points(path, angles, ...)
  local xs, ys, directions = {}, {}, {}
  motion.paths[path + 1]:points({ ... }, placement, xs, ys, angles > 0 and directions or nil)
  put_arrays(xs, ys, directions)
end

function commands.crowd(actor, copy, angles, ...)
  local xs, ys, rotations, owner = {}, {}, {}, motion.actors[actor + 1]
  local ok, message = pcall(owner.points, owner, { ... }, copy + 1, placement, xs, ys, angles > 0 and rotations or nil)
  if ok then put_arrays(xs, ys, rotations) else put_pose(ok, message) end
end

function commands.jumped(actor, copy, from, to) put(bit(motion.actors[actor + 1]:jumped(from, to, copy + 1))) end

function commands.stepped(copy) put(bit(player:pose(copy + 1, reused).jumped)) end

function commands.nearest(path, x, y) commands.point(path, motion.paths[path + 1]:nearest(x, y, placement)) end

function commands.list(actor, from, to)
  put(motion:count_events(from, to, motion.actors[actor + 1]))
  put_events(motion:list_events(from, to, motion.actors[actor + 1]))
end

function commands.player(actor, copy)
  player = swoop.Player.new(motion, actor >= 0 and motion.actors[actor + 1].name or nil, copy >= 0 and copy + 1 or nil)
  player.placement = placement
end

function commands.group(group)
  player = swoop.Player.for_group(motion, motion.groups[group + 1].name)
  put(player.time)
end

function commands.seek(time)
  local _, _, code = player:seek(time)
  if code == "too-far-back" then put(code, nil) end
end

function commands.advance(seconds, speed)
  player.speed = speed
  put_events(player:advance(seconds))
  put(player.time, bit(player.dropped > 0))
end

function commands.show() put_pose(pcall(player.pose, player)) end

function commands.details()
  for _, a in ipairs(motion.actors) do
    put(index_of(motion.actors, a.parent), bit(a.live), bit(a.template), bit(a.additive), a.hit_radius, #a.moves)
    for _, m in ipairs(a.moves) do
      put(a:move(m.name).name, m.duration, bit(m.endless), index_of(a.moves, m.next), m.blend)
    end
  end
end

function commands.window(seconds) player.window = seconds end

function commands.forget() player:forget() end

local function put_whole_events(events)
  for _, e in ipairs(events or {}) do
    put_event(e)
    put(e.timer, e.move or "", bit(e.ended), e.began, e.x, e.y, e.z)
  end
end

function commands.step(seconds, speed)
  player.speed = speed
  local events, message, code = player:advance(seconds)
  put_whole_events(events)
  put(player.time)
  checked(events, message, code)
end

function commands.events(actor, from, to)
  put_whole_events(checked(player:list_events(from, to, motion.actors[actor + 1])))
end

local function put_whole_pose(p)
  if not p then return end
  put_pose(true, p)
  put(index_of(motion.actors, p.actor), p.copy - 1, p.move, p.progress, p.tint_r, p.tint_g, p.tint_b, bit(p.jumped))
end

local poses, batch = {}, {}

function commands.poses()
  for _, pose in ipairs(checked(player:poses(poses)) or {}) do put_whole_pose(pose) end
end

function commands.of(actor, copy) put_whole_pose(checked(player:pose_of(motion.actors[actor + 1].name, copy + 1))) end

function commands.at(actor, copy, time)
  put_whole_pose(checked(player:pose_at(motion.actors[actor + 1], copy + 1, time, reused)))
end

function commands.position(actor, x, y) checked(player:set_position(motion.actors[actor + 1].name, x, y)) end

commands["position-at"] = function(actor, ...) checked(player:set_position_at(motion.actors[actor + 1], ...)) end

function commands.call(actor, copy, move, blend, nearest, x, y, velocity_x, velocity_y)
  local owner = motion.actors[actor + 1]
  local how = { nearest = nearest > 0, x = x, y = y, velocity_x = velocity_x, velocity_y = velocity_y }
  if blend ~= -1 then how.blend = blend end
  checked(player:call_move(owner, copy + 1, owner.moves[move + 1] and owner.moves[move + 1].name or "nowhere", how))
end

function commands.stop(actor, copy) checked(player:stop(motion.actors[actor + 1], copy + 1)) end

local function order_by_id(particles)
  local order = {}
  for i = 1, particles and particles.count or 0 do order[i] = i end
  table.sort(order, function(a, b) return particles.id[a] < particles.id[b] end)
  return order
end

local function put_particles(p)
  for _, i in ipairs(order_by_id(p)) do
    put(p.id[i], p.actor[i] - 1, p.emitter[i] - 1, p.copy[i] - 1, p.born[i], p.x[i], p.y[i], p.z[i], p.rotation[i],
      p.scale_x[i], p.scale_y[i], p.opacity[i], p.tint_r[i], p.tint_g[i], p.tint_b[i], p.frame[i], p.sheet_frame[i])
  end
end

function commands.particles(time) put_particles(checked(player:particles(batch, time))) end

function commands.hits(...) put_particles(checked(player:hits(...))) end

function commands.remove(every)
  local order = order_by_id(checked(player:particles(batch)))
  for i = 1, #order, every do checked(player:remove_particle(batch.id[order[i]])) end
end

commands["remove-id"] = function(id) checked(player:remove_particle(id)) end

function commands.clear() player:clear_particles() end

for line in io.lines("script.txt") do
  local command, rest = line:match("(%S+) ?(.*)")
  local numbers = {}
  for word in rest:gmatch("%S+") do numbers[#numbers + 1] = tonumber(word) or 0 / 0 end
  out = {}
  if command == "load" then load_file(rest) else commands[command](unpack(numbers)) end
  print("[" .. table.concat(out, ",") .. "]")
end
os.exit(0)
