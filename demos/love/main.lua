-- Raid, for LÖVE: the arrow keys move and Space shoots. Save ../raid.swoop while it runs, and the wave changes.
-- SPDX-License-Identifier: MIT

-- A game keeps swoop.lua beside its main.lua, and does without this line.
package.path = love.filesystem.getSource() .. "/../../runtime/lua/?.lua;" .. package.path
local swoop = require "swoop"

local text = assert(love.filesystem.read("raid.lua"), "First run: swoop-cli export demos/raid.swoop")
local motion = assert(swoop.Motion.new(text))
local raiders, shield = swoop.Player.new(motion, "Raider"), assert(motion:actor("Shield"))
local ship, shots, back_at, downed, hits, next_shot, next_look = { x = 320, y = 440 }, {}, {}, 0, 0, 0, 0

local function reload_if_changed()
  local latest = love.filesystem.read("raid.lua")
  if latest and latest ~= text then
    text = latest
    print(select(2, motion:load(text)) or "Reloaded")
  end
end

---@type fun(a: table, b: table, reach: number): boolean
local function touches(a, b, reach)
  return (a.x - b.x) ^ 2 + (a.y - b.y) ^ 2 < reach ^ 2
end

---@type fun(copy: integer): boolean
local function flies(copy)
  return (back_at[copy] or 0) <= raiders.time
end

---Returns whether the shot is spent.
---@type fun(shot: table): boolean
local function strike(shot)
  if shot.hostile and touches(shot, ship, 16) then
    hits = hits + 1
    return true
  end
  for copy = 1, shot.hostile and 0 or #raiders.actor.copies do
    if flies(copy) and touches(shot, raiders:pose(copy), 16) then
      back_at[copy], downed = raiders.time + 3, downed + 1
      return true
    end
  end
  return touches(shot, shield:pose(raiders.time), 28) or not touches(shot, ship, 800)
end

---@param dt number
function love.update(dt)
  dt = math.min(dt, 0.05)
  if raiders.time >= next_look then
    next_look = raiders.time + 0.25
    reload_if_changed()
  end
  for _, event in ipairs(raiders:advance(dt)) do
    local from = event.actor:pose(event.time, event.copy)
    local aim = math.atan2(ship.y - from.y, ship.x - from.x)
    if event.name == "fire" and flies(event.copy) then
      shots[#shots + 1] = { x = from.x, y = from.y, dx = 200 * math.cos(aim), dy = 200 * math.sin(aim), hostile = true }
    end
  end
  local steer = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  ship.x = math.min(math.max(ship.x + 300 * steer * dt, 20), 620)
  if love.keyboard.isDown("space") and raiders.time >= next_shot then
    next_shot, shots[#shots + 1] = raiders.time + 0.2, { x = ship.x, y = ship.y, dx = 0, dy = -480 }
  end
  for i = #shots, 1, -1 do
    shots[i].x, shots[i].y = shots[i].x + shots[i].dx * dt, shots[i].y + shots[i].dy * dt
    if strike(shots[i]) then table.remove(shots, i) end
  end
  local title = ("Raid: %d downed, %d taken"):format(downed, hits)
  if title ~= love.window.getTitle() then love.window.setTitle(title) end
end

---@type fun(x: number, y: number, degrees: number)
local function draw_craft(x, y, degrees)
  love.graphics.push()
  love.graphics.translate(x, y)
  love.graphics.rotate(math.rad(degrees))
  love.graphics.polygon("fill", 16, 0, -12, 11, -12, -11)
  love.graphics.pop()
end

function love.draw()
  local color, place = love.math.colorFromBytes, shield:pose(raiders.time)
  love.graphics.clear(color(10, 15, 44))
  love.graphics.setColor(color(90, 200, 120))
  love.graphics.rectangle("fill", place.x - 24, place.y - 12, 48, 24)
  love.graphics.setColor(color(255, 122, 158))
  for copy = 1, #raiders.actor.copies do
    local pose = raiders:pose(copy)
    if pose.visible and flies(copy) then draw_craft(pose.x, pose.y, pose.rotation) end
  end
  love.graphics.setColor(color(80, 200, 255))
  draw_craft(ship.x, ship.y, -90)
  love.graphics.setColor(color(255, 230, 140))
  for _, shot in ipairs(shots) do love.graphics.rectangle("fill", shot.x - 2, shot.y - 2, 4, 4) end
end
