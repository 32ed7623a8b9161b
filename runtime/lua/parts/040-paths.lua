-- Paths

---@class swoop.Path
---@field name string
---@field data any
---@field closed boolean
---@field length number
---@field nodes {distance: number, data: any}[]
---@field segments number[][] the x and y of a line's two points, or of a cubic Bézier's four
---@field package _position swoop.Curve
---@field package _direction swoop.Curve
---@field package _first number[]
local Path = {}
Path.__index = Path

---@type fun(source: any): swoop.Path
local function read_path(source)
  local path = labelled(source)
  path.closed = typed(source.closed, "closed", "boolean")
  path.nodes = list(source.nodes, "nodes", function(node)
    return { distance = number(typed(node, "nodes", "table").distance, "distance", 0), data = node.data }
  end)
  path.segments = list(source.segments, "segments", function(segment)
    local points = numbers(segment, "segments", 4, 8)
    check(#points % 4 == 0, "segments")
    return points
  end)
  path._position, path._direction = read_curve(source.position), read_curve(source.direction)
  check(path._position.channel == "position" and path._direction.channel == "facing", "channel")
  local x, _, y = sample(path._position, 0)
  path.length, path._first = path._position.stop, { x, y }
  return setmetatable(path, Path)
end

---The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one stops at
---its ends.
---@param distance number
---@param placement? swoop.Placement
---@return number x, number y, number direction
function Path:point(distance, placement)
  if self.closed and distance < 0 and self.length > 0 then distance = fmod(distance, self.length) + self.length end
  local x, _, y = sample(self._position, distance)
  local direction = sample(self._direction, distance)
  if placement then
    x, y = place_point(placement, self._first, x, y)
    direction = (placement.mirror and 180 - direction or direction) + (placement.rotation or 0)
  end
  return x, y, wrap(direction)
end

---For crowds: what point() gives for each distance, into your arrays. Once they are long enough, nothing is allocated.
---@param distances number[]
---@param placement? swoop.Placement
---@param xs number[]
---@param ys number[]
---@param directions? number[]
function Path:points(distances, placement, xs, ys, directions)
  for i = 1, #distances do
    local x, y, direction = self:point(distances[i], placement)
    xs[i], ys[i] = x, y
    if directions then directions[i] = direction end
  end
end

---The distance along the path of its nearest point to (x, y), to give to point().
---@param x number
---@param y number
---@param placement? swoop.Placement
---@return number
function Path:nearest(x, y, placement)
  if placement then x, y = unplace_point(placement, self._first, x, y) end
  local curve, least, distance = self._position, INFINITY, 0.0
  for piece = 1, #curve.breaks - 1 do
    local span = curve.breaks[piece + 1] - curve.breaks[piece]
    local _, middle_gap = find_closest(curve, piece, span / 2, span / 2, x, y)
    -- A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
    for part = 0, 3 do
      if middle_gap - span / 2 >= least then break end
      local u, gap = find_closest(curve, piece, span * part / 4, span * (part + 1) / 4, x, y)
      if gap < least then least, distance = gap, curve.breaks[piece] + u end
    end
  end
  return distance
end
