---@param t table
function love.conf(t)
  t.window.title, t.window.width, t.window.height = "Raid", 640, 480
  t.modules.audio, t.modules.sound = false, false
end
