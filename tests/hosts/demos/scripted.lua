-- Goes at the end of the LÖVE demo's main.lua. It plays with the mouse at each "x y" of its input, and prints the title
-- after each step.
function love.run()
  local title
  love.window.setTitle = function(text) title = text end
  for line in io.lines() do
    local x, y = line:match("(%d+) (%d+)")
    love.mouse.getPosition = function() return tonumber(x), tonumber(y) end
    love.update(0.05)
    print("> " .. title)
  end
  return function() return 0 end
end
