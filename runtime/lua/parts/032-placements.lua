-- Placements

---Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
---@type fun(degrees: number): number
local function wrap(degrees)
  if degrees > -179.999 and degrees < 179.999 then return degrees end
  return degrees - 360 * ceil((degrees - 180 - 1e-9) / 360)
end

---@type fun(placement: swoop.Placement): number
local function scale_of(placement)
  return placement.scale ~= 0 and placement.scale or 1
end

---@type fun(placement: swoop.Placement, x: number, y: number): number, number
local function place_vector(placement, x, y)
  local angle, scale = math.rad(placement.rotation or 0), scale_of(placement)
  x, y = (placement.mirror and -x or x) * scale, y * scale
  return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
end

---@type fun(placement: swoop.Placement, first: number[], x: number, y: number): number, number
local function place_point(placement, first, x, y)
  if placement.anchor == "first-point" then x, y = x - first[1], y - first[2] end
  x, y = place_vector(placement, x, y)
  return x + (placement.x or 0), y + (placement.y or 0)
end

---@type fun(placement: swoop.Placement, x: number, y: number): number, number
local function unplace_vector(placement, x, y)
  local angle, scale = math.rad(placement.rotation or 0), scale_of(placement)
  x, y = (x * cos(angle) + y * sin(angle)) / scale, (y * cos(angle) - x * sin(angle)) / scale
  return placement.mirror and -x or x, y
end

---@type fun(placement: swoop.Placement, first: number[], x: number, y: number): number, number
local function unplace_point(placement, first, x, y)
  x, y = unplace_vector(placement, x - (placement.x or 0), y - (placement.y or 0))
  if placement.anchor == "first-point" then return x + first[1], y + first[2] end
  return x, y
end
