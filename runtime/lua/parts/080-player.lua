---A clock over a motion.
---@class swoop.Player
---@field motion swoop.Motion
---@field actor? swoop.Actor
---@field group? swoop.Group only from for_group()
---@field copy? integer
---@field time number change it with seek() and advance()
---@field speed number 0 pauses, and a negative speed plays backwards
---@field placement? swoop.Placement
---@field dropped number the events that the last advance() left out: all of them, if more than MAX_STEP_EVENTS
---@field private _moved boolean
---@field private _steps integer since the last seek, counted up to 2
---@field private _step_from number the time at which the last step began
local Player = {}
Player.__index = Player

---@param motion swoop.Motion
---@param actor? string the name of the actor to play; without one, it gives the events of them all and the markers
---@param copy? integer the same for its copies
---@return swoop.Player
function Player.new(motion, actor, copy)
  local player = { motion = motion, copy = copy, time = 0, speed = 1, dropped = 0 }
  player._moved, player._steps, player._step_from = false, 0, 0
  player.actor = actor and assert(motion:actor(actor))
  return setmetatable(player, Player)
end

---A player of one group alone, at that group's start. It gives the events of its actors, and no markers.
---@param motion swoop.Motion
---@param name string
---@return swoop.Player
function Player.for_group(motion, name)
  local player = Player.new(motion)
  player.group = assert(motion:group(name))
  player:seek(player.group.start)
  return player
end

---Goes to a scene time. Events at exactly that time come with the next advance().
---@param time number
function Player:seek(time)
  if abs(time) <= MAX_VALUE then self.time, self._moved, self._steps = time, false, 0 end
end

---Moves by `seconds` times the speed, and returns the events passed, in that order.
---@param seconds number
---@return swoop.Event[]
function Player:advance(seconds)
  local from, to = self.time, self.time + seconds * self.speed
  local way = to < from and -1 or 1
  self.dropped, self._step_from, self._steps = 0, from, min(self._steps + 1, 2)
  if to ~= to or abs(to) > MAX_VALUE or to == from then return {} end
  -- The step that came here has delivered the events that are here.
  local found, total = find_events(self.actor and { actors = { self.actor } } or self.group or self.motion,
    from + (self._moved and way or -way) * SLACK, to + way * SLACK, way, MAX_STEP_EVENTS, self.copy)
  self.time, self._moved, self.dropped = to, true, total - #found
  return found
end

---The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
---step, and from a seek, or the player's start, until the second step after it.
---@param copy? integer by default the player's, or 1
---@param out? table filled and returned
---@return swoop.Pose
function Player:pose(copy, out)
  local actor = assert(self.actor, "This player has no actor: use actor:pose(player.time)")
  local pose = actor:pose(self.time, copy or self.copy, self.placement, out)
  -- A game may seek, then advance, and only then draw.
  pose.jumped = self._steps < 2 or actor:jumped(self._step_from, self.time, copy or self.copy)
  return pose
end
