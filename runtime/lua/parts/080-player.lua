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
---@field window number how many seconds it can go back once it has been told something; 10 at first
---@field package _memory swoop.Memory
---@field package _moved boolean
---@field package _steps integer since the last seek, counted up to 2
---@field package _step_from number the time at which the last step began
local Player = {}
Player.__index = Player

---@param motion swoop.Motion
---@param actor? string the name of the actor to play; without one, it gives the events of them all and the markers
---@param copy? integer the same for its copies
---@return swoop.Player
function Player.new(motion, actor, copy)
  local player = { motion = motion, copy = copy, time = 0, speed = 1, dropped = 0, window = 10 }
  player._moved, player._steps, player._step_from = false, 0, 0
  player._memory = notes.new_memory()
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

---@type fun(player: swoop.Player): swoop.Cast
local function get_cast(player)
  return player.actor or player.group or player.motion
end

local lone_actor = {}

---The list lasts only until the next call.
---@type fun(player: swoop.Player): swoop.Actor[]
local function get_actors(player)
  if not player.actor then return get_cast(player).actors end
  lone_actor[1] = player.actor
  return lone_actor
end

---The actor that a game has named or given, if it has that copy.
---@type fun(player: swoop.Player, wanted: string|swoop.Actor, copy: integer): swoop.Actor?, string?, swoop.ErrorCode?
local function find_actor(player, wanted, copy)
  local actor, message, code = wanted --[[@as any]], nil, nil
  if getmetatable(wanted) ~= Actor then actor, message, code = player.motion:actor(actor) end
  if not actor or actor.copies[copy] then return actor, message, code end
  return nil, ('The actor "%s" has no copy %s'):format(actor.name, tostring(copy)), "no-such-item"
end

---@type fun(player: swoop.Player, time: number)
local function go_to(player, time)
  local memory = player._memory
  if memory.count > 0 and time > player.time then notes.settle_positions(memory, time) end
  player.time, memory.latest = time, max(memory.latest, time)
end

---As events.find(), with what the game has said, the ends of moves, and positions. A marker is at 0.
---@type fun(player: swoop.Player, from: number, to: number, way: integer, actor?: swoop.Actor): swoop.Event[], number
local function find_told_events(player, from, to, way, actor)
  local placement, only = player.placement, not actor and player.copy or nil
  local found, total = events.find(actor or get_cast(player), from, to, way, MAX_STEP_EVENTS, player._memory, only)
  if #found > 0 then posing.begin(player._memory, false) end
  for i = 1, #found do
    local event = found[i]
    event.x, event.y, event.z = 0, 0, 0
    if event.actor then
      posing.reads = 0
      local state = posing.pose(event.actor, event.copy, make_sane(event.time), "position")
      if placement then channels.place(state, placement, event.actor._first) end
      event.x, event.y, event.z = state.value.x, state.value.y, state.value.z
    end
  end
  return found, total
end

---Goes to a scene time. Events at exactly that time come with the next advance(). Going back undoes what the game said
---after that time.
---@param time number
---@return true?, string? message, swoop.ErrorCode? code
function Player:seek(time)
  if not is_sane(time) then return refuse("bad-number") end
  if not notes.can_go_to(self, time) then return refuse("too-far-back") end
  go_to(self, time)
  notes.undo_after(self._memory, time)
  self._moved, self._steps, self._step_from = false, 0, time
  return true
end

---Moves by `seconds` times the speed, and returns the events passed, in that order. A step backwards is undone, or
---refused, as a seek is. With an error the list is empty.
---@param seconds number
---@return swoop.Event[], string? message, swoop.ErrorCode? code
function Player:advance(seconds)
  local from, to = self.time, self.time + seconds * self.speed
  local way = to < from and -1 or 1
  self.dropped, self._step_from, self._steps = 0, from, min(self._steps + 1, 2)
  if to ~= to or abs(to) > MAX_VALUE or to == from then return {} end
  if not notes.can_go_to(self, to) then return {}, MESSAGES["too-far-back"], "too-far-back" end
  go_to(self, to)
  -- The step that came here has delivered the events that are here.
  local found, total = find_told_events(self, from + (self._moved and way or -way) * SLACK, to + way * SLACK, way)
  self._moved, self._memory.played, self.dropped = true, true, total - #found
  -- Only now, so that the events of a called move come back as they went.
  if way < 0 then notes.undo_after(self._memory, to) end
  if self.dropped > 0 then return found, MESSAGES["too-many-events"], "too-many-events" end
  return found
end

---As a motion's list_events(), but with what the game has said, the ends of moves, and positions.
---@param from number
---@param to number
---@param actor? string|swoop.Actor by default the player's
---@return swoop.Event[]?, string? message, swoop.ErrorCode? code
function Player:list_events(from, to, actor)
  local way, one, message, code = to < from and -1 or 1, nil, nil, nil
  if actor then one, message, code = find_actor(self, actor, 1) end
  if code then return nil, message, code end
  local found, total = find_told_events(self, from - way * SLACK, to + way * SLACK, way, one)
  if total > #found then return refuse("too-many-events") end
  return found
end

---Forgets all that the game has said.
function Player:forget()
  self._memory = notes.new_memory()
end
