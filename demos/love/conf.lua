---@param t table
function love.conf(t)
  t.window.title, t.window.width, t.window.height = "Archipelago", 960, 640
  t.modules.audio, t.modules.sound = false, false
end
