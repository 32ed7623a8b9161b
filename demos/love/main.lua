-- Archipelago, for LÖVE: the mouse steers, and a click starts again. Save ../archipelago.swoop, and the stage changes.
-- SPDX-License-Identifier: MIT
local swoop = require "swoop"

local FILE = "motions/archipelago.lua"
local text = assert(love.filesystem.read(FILE))
local motion = assert(swoop.Motion.new(text))
local stage, poses, particles, hits = swoop.Player.new(motion), {}, {}, {}
local chapter, downed, taken, is_hurt, damage, until_reload = "", {}, 0, false, {}, 0
local islands, ships = love.graphics.newImage("islands.png"), love.graphics.newImage("ships.png")
local cell = love.graphics.newQuad(0, 0, 128, 128, ships)

---@type fun(time: number)
local function start_at(time)
  is_hurt, damage = false, {}
  stage:forget()
  stage:seek(0)
  for _, enemy in ipairs(downed) do stage:stop(enemy.name, enemy.copy) end
  stage:seek(time)
end

---@type fun(enemy: table, x: number, y: number): boolean
local function touches(enemy, x, y)
  return (enemy.x - x) ^ 2 + (enemy.y - y) ^ 2 < enemy.actor.hit_radius ^ 2
end

---Takes the shots that have reached an enemy. Returns whether it is still flying.
---@type fun(enemy: table): boolean
local function survives(enemy)
  local key, hit_points = enemy.actor.name .. "#" .. enemy.copy, enemy.actor.data.hit_points
  if (damage[key] or 0) >= hit_points then return false end
  for i = 1, particles.count do
    if motion.actors[particles.actor[i]].name == "Shot" and touches(enemy, particles.x[i], particles.y[i]) then
      stage:remove_particle(particles.id[i])
      damage[key] = (damage[key] or 0) + 1
    end
  end
  if (damage[key] or 0) < hit_points then return true end
  table.insert(downed, { name = enemy.actor.name, copy = enemy.copy })
  stage:call_move(enemy.actor, enemy.copy, "Explode")
  return false
end

---@type fun(seconds: number, mouse_x: number, mouse_y: number)
local function play(seconds, mouse_x, mouse_y)
  local view, hero = assert(stage:pose_at("Camera", 1, stage.time + seconds)), assert(stage:pose_of("Hero"))
  local x, y = view.x + mouse_x - motion.width / 2, view.y + mouse_y - motion.height / 2
  stage:set_position("Hero", x, y)
  for _, event in ipairs(stage:advance(seconds)) do
    if not event.actor then chapter = event.name end
    if event.ended and event.name == "Explode" then stage:stop(event.actor, event.copy) end
    if event.ended and event.name == "Hurt" then is_hurt = false end
  end
  local is_struck = stage:hits(x, y, hero.actor.hit_radius, x - hero.x, y - hero.y, hits).count > 0
  stage:particles(particles)
  for _, pose in ipairs(assert(stage:poses(poses))) do
    local is_enemy = pose.visible and pose.actor.data and pose.actor.data.hit_points
    if is_enemy and survives(pose) and touches(pose, x, y) then is_struck = true end
  end
  if is_struck and not is_hurt then
    is_hurt, taken = true, taken + 1
    stage:call_move("Hero", 1, "Hurt")
  end
end

---@param seconds number
function love.update(seconds)
  until_reload = until_reload - seconds
  if until_reload < 0 then
    local latest = love.filesystem.read(FILE)
    if latest ~= text and motion:load(latest) then start_at(stage.time) end
    text, until_reload = latest, 0.25
  end
  play(math.min(seconds, 0.05), love.mouse.getPosition())
  local title = ("%s: %d downed, %d taken"):format(chapter, #downed, taken)
  if title ~= love.window.getTitle() then love.window.setTitle(title) end
end

function love.mousepressed()
  downed, taken = {}, 0
  start_at(0)
end

---The sheet has 4 by 4 cells, at twice their size on the stage.
---@type fun(actor: table, frame: integer, x: number, y: number, turn: number, sx: number, sy: number, opacity: number)
local function draw_cell(actor, frame, x, y, turn, sx, sy, opacity)
  cell:setViewport(frame % 4 * 128, math.floor(frame / 4) * 128, 128, 128)
  love.graphics.setBlendMode(actor.additive and "add" or "alpha")
  love.graphics.setColor(1, 1, 1, opacity)
  love.graphics.draw(ships, cell, x, y, math.rad(turn), sx / 2, sy / 2, 64, 64)
end

function love.draw()
  local view, p = assert(stage:pose_of("Camera")), particles
  love.graphics.push("all")
  love.graphics.translate(motion.width / 2 - view.x, motion.height / 2 - view.y)
  love.graphics.draw(islands, 0, motion.height - islands:getHeight())
  for _, pose in ipairs(poses) do
    if pose.visible and pose.clip then
      draw_cell(pose.actor, pose.sheet_frame, pose.x, pose.y, pose.rotation, pose.scale_x, pose.scale_y, pose.opacity)
    end
  end
  for i = 1, p.count do
    local template = motion.actors[p.actor[i]]
    draw_cell(template, p.sheet_frame[i], p.x[i], p.y[i], p.rotation[i], p.scale_x[i], p.scale_y[i], p.opacity[i])
  end
  love.graphics.pop()
end
