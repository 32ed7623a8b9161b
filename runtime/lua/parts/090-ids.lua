-- Particles' ids and jitter. A lineage is two lanes, and stands for the numbers that were stirred into them. Every
-- product is under 2^53, and so exact.

local ids = {
  FIRST_PRIME = 67108859, SECOND_PRIME = 67108837, FIRST_SEED = 31415926, SECOND_SEED = 27182818, SPLIT = 2 ^ 26,
}

---@type fun(lane: number, value: number, prime: number): number
function ids.stir_lane(lane, value, prime)
  -- Lua's % is not exact on the largest numbers.
  local sum = (lane + (value < prime and value or fmod(value, prime))) % prime
  return (sum * sum + 12345) % prime
end

---@type fun(first: number, second: number, value: number): number, number
function ids.stir(first, second, value)
  return ids.stir_lane(first, value, ids.FIRST_PRIME), ids.stir_lane(second, value, ids.SECOND_PRIME)
end

---The next dice, and a number from -1 to 1.
---@type fun(dice: number): number, number
function ids.roll(dice)
  dice = ids.stir_lane(dice, 0, ids.FIRST_PRIME)
  return dice, dice / ids.FIRST_PRIME * 2 - 1
end
