-- Prints the bytes that each way of sampling allocates, once its tables have grown. For plain Lua and for LÖVE.
local swoop = require "swoop"

-- LuaJIT's compiled code counts as memory. Its interpreter allocates all that the compiled code would.
if rawget(_G, "jit") then rawget(_G, "jit").off() end

local motion = assert(swoop.Motion.new(dofile("plain.lua")))
local actor, path, player = motion.actors[1], motion.paths[1], swoop.Player.new(motion, motion.actors[1].name)
local placement, at, xs, ys, angles, pose = { rotation = 30, mirror = true }, { 0, 1, 20, 300 }, {}, {}, {}, {}
player:advance(1)
player:advance(1)

-- A game in mid-play, which has been told one of everything.
local scene, poses, particles, hits = swoop.Player.new(assert(swoop.Motion.new(dofile("scene.lua")))), {}, {}, {}
scene.placement = placement
for step = 1, 12 do
  assert(scene:set_position("Hero", 10 * step, 300))
  scene:advance(0.25)
  if step == 9 then assert(scene:call_move("Boss", 1, "Flee", { blend = 2 })) end
end
assert(scene:stop("Turret", 2))
assert(scene:remove_particle(scene:particles().id[1]))

for _, sample in ipairs {
  function() path:points(at, placement, xs, ys, angles) end,
  function() actor:points(at, 1, placement, xs, ys, angles) end,
  function() player:pose(1, pose) end,
  function() scene.motion:actor("Turret"):points(at, 1, placement, xs, ys, angles) end,
  function() assert(scene:pose_of("Turret", 1, pose)) end,
  function() assert(scene:pose_at("Boss", 1, 2.5, pose)) end,
  function() assert(#scene:poses(poses) == 7) end,
  function() assert(scene:particles(particles).count > 20) end,
  function() assert(scene:hits(0, 0, 1e4, 5, 5, hits).count > 20) end,
  function() player:pose() end,
} do
  collectgarbage("stop")
  for _ = 1, 3 do sample() end
  local before = collectgarbage("count")
  for _ = 1, 10 do sample() end
  print((collectgarbage("count") - before) * 1024 / 10)
end
os.exit(0)
