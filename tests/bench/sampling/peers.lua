-- Times the Lua runtime beside a lookup table, in plain Lua or in LÖVE. run.js writes what it reads.
-- Prints a line for each trial: its name, nanoseconds a point or pose, and worst error.
local swoop = require "swoop"

local ROUNDS, FRAMES, FPS, SPEED = 15, 12, 60, 200

local function load_motion(name)
  return assert(swoop.Motion.new(dofile(name .. ".lua")))
end

local function read_columns(name)
  local first, second, third = {}, {}, {}
  for line in io.lines(name) do
    local row, a, b, c = #first + 1, line:match("(%S+) (%S+) (%S+)")
    first[row], second[row], third[row] = tonumber(a), tonumber(b), tonumber(c)
  end
  return first, second, third
end

local times, exact_x, exact_y = read_columns("samples.txt")
local baked_x, baked_y, baked_rotation = read_columns("baked.txt")
local flight, pose, xs, ys = load_motion("flight"), {}, {}, {}

local function look_up(time, out)
  local frame = math.floor(time * FPS)
  local i, share = frame + 1, time * FPS - frame
  out.x = baked_x[i] + (baked_x[i + 1] - baked_x[i]) * share
  out.y = baked_y[i] + (baked_y[i + 1] - baked_y[i]) * share
  out.rotation = baked_rotation[i] + (baked_rotation[i + 1] - baked_rotation[i]) * share
end

local function sample_table()
  for i = 1, #times do
    look_up(times[i], pose)
    xs[i], ys[i] = pose.x, pose.y
  end
  return #times
end

local function sample_point()
  local path = flight.paths[1]
  for i = 1, #times do xs[i], ys[i] = path:point(times[i] * SPEED) end
  return #times
end

local function sample_pose()
  local actor = flight.actors[1]
  for i = 1, #times do
    actor:pose(times[i], 1, nil, pose)
    xs[i], ys[i] = pose.x, pose.y
  end
  return #times
end

local function play(name)
  local player, poses = swoop.Player.new(load_motion(name)), {}
  return function()
    player:seek(30)
    player:advance(1 / FPS)
    for _ = 1, FRAMES do
      player:advance(1 / FPS)
      assert(player:poses(poses))
    end
    return FRAMES * #poses
  end
end

local function measure_error()
  local worst = 0
  for i = 1, #xs do worst = math.max(worst, math.sqrt((xs[i] - exact_x[i]) ^ 2 + (ys[i] - exact_y[i]) ^ 2)) end
  return worst
end

local trials = {
  { name = "table", run = sample_table }, { name = "point", run = sample_point }, { name = "pose", run = sample_pose },
  { name = "free", run = play("free") }, { name = "riding", run = play("riding") },
}
for _ = 1, ROUNDS do
  for _, trial in ipairs(trials) do
    xs, ys = {}, {}
    for i = 1, #times do xs[i], ys[i] = 0, 0 end
    local start = os.clock()
    local count = trial.run()
    trial.ns = math.min(trial.ns or math.huge, (os.clock() - start) * 1e9 / count)
    trial.error = measure_error()
  end
end
for _, trial in ipairs(trials) do print(("%s %f %f"):format(trial.name, trial.ns, trial.error)) end
os.exit(0)
