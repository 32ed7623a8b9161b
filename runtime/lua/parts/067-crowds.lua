-- One copy at many times

---A copy's x, y, facing and rotation track at a scene time, before it is mirrored, moved and placed.
---@type fun(part: table, time: number, turning: boolean): number, number, number, number
local function sample_place(part, time, turning)
  local x, y, facing, rotation = 0.0, 0.0, 0.0, 0.0
  time = time - part.start + SLACK >= 0 and time - part.start or 0
  for i = 1, #part._curves do
    local curve = part._curves[i]
    local channel = curve.channel
    if curve.axes == 2 then
      local across, _, down = sample(curve, channel == "wiggle" and time + part._phase or time)
      x, y = x + across, y + down
    elseif channel == "x" then
      x = x + sample(curve, time)
    elseif channel == "y" then
      y = y + sample(curve, time)
    elseif turning and channel == "facing" then
      facing = facing + sample(curve, time)
    elseif turning and channel == "rotation" then
      rotation = rotation + sample(curve, time)
    end
  end
  return x, y, facing, rotation
end

local crowd_pose = {}

---For crowds: a copy's x, y and rotation at each time, into your arrays. Once they are long enough, nothing is
---allocated.
---@param times number[]
---@param copy? integer 1 by default
---@param placement? swoop.Placement
---@param xs number[]
---@param ys number[]
---@param rotations? number[]
function Actor:points(times, copy, placement, xs, ys, rotations)
  local part = find_copy(self, copy)
  if self._level > 0 then
    for i = 1, #times do
      local pose = self:pose(times[i], copy, placement, crowd_pose)
      xs[i], ys[i] = pose.x, pose.y
      if rotations then rotations[i] = pose.rotation end
    end
    return
  end
  local side = part.mirrored and -1 or 1
  local way = placement and placement.mirror and -side or side
  local turn = (placement and placement.rotation or 0) + (way < 0 and part._has.facing and 180 or 0)
  for i = 1, #times do
    local x, y, facing, rotation = sample_place(part, times[i], rotations ~= nil)
    x, y = side * x + part._x, y + part._y
    if placement then x, y = place_point(placement, self._first, x, y) end
    xs[i], ys[i] = x, y
    if rotations then rotations[i] = wrap(way * facing + turn) + way * rotation end
  end
end
