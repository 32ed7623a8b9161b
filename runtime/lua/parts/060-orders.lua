-- Walking from a move to those that follow it

---A start is worked out from the whole laps of a circle and the way into the next, so that it is the same number
---however many laps were skipped to reach it.
---@class swoop.Walk
---@field move swoop.Move
---@field start number
---@field first swoop.Move|false the move by which it entered a circle
---@field base number when it did so
---@field lap number
---@field laps number
---@field offset number

local walks = {}

---@type fun(walk: swoop.Walk)
function walks.notice_circle(walk)
  if walk.first or walk.move._lap == 0 then return end
  walk.first, walk.base, walk.lap, walk.offset = walk.move, walk.start, walk.move._lap, 0
end

---@type fun(walk: swoop.Walk, move: swoop.Move, start: number): swoop.Walk
function walks.begin(walk, move, start)
  walk.move, walk.start, walk.base, walk.first = move, start, start, false
  walk.lap, walk.laps, walk.offset = 0, 0, 0
  walks.notice_circle(walk)
  return walk
end

---@type fun(walk: swoop.Walk, time: number): boolean
function walks.is_over_by(walk, time)
  return walk.move._successor ~= nil and time - walk.start + SLACK >= walk.move.duration
end

---Skips all but the last whole lap of a circle before `time`, and returns how many that is.
---@type fun(walk: swoop.Walk, time: number): number
function walks.skip_laps(walk, time)
  local laps = walk.move == walk.first and floor((time - walk.start) / walk.lap) - 1 or 0
  if laps <= 0 then return 0 end
  walk.laps = walk.laps + laps
  walk.start = walk.base + walk.laps * walk.lap
  return laps
end

---Returns false, and stays, if the move has no successor.
---@type fun(walk: swoop.Walk): boolean
function walks.go_on(walk)
  local successor = walk.move._successor
  if not successor then return false end
  walk.offset, walk.move = walk.offset + walk.move.duration, successor
  if successor == walk.first then walk.laps, walk.offset = walk.laps + 1, 0 end
  walk.start = walk.base + walk.laps * walk.lap + walk.offset
  walks.notice_circle(walk)
  return true
end

---Enough to reach a circle and go twice round it. Only a damaged file takes more.
---@type fun(actor: swoop.Actor): integer
function walks.count_most_steps(actor)
  return 3 * #actor.moves + 3
end
