-- The firings of one timer. A body's own events are a timer too.

local timers = {}

---The time and cue of a firing, for a body that begins at `start`.
---@type fun(timer: swoop.Timer, start: number, serial: number): number, integer
function timers.time_firing(timer, start, serial)
  local events, once, intro, cycle = timer.events, timer.once, timer.intro, timer.cycle
  if serial < once then return start + events[serial + 1].time, events[serial + 1].cue end
  local lap, entry = floor((serial - once) / (#events - once)), events[once + fmod(serial - once, #events - once) + 1]
  -- Rounding must not put the end of one lap after the beginning of the next.
  return start + (intro + min(lap * cycle + (entry.time - intro), (lap + 1) * cycle)), entry.cue
end

---How many firings come before `time`, or with `through`, no later than it.
---@type fun(timer: swoop.Timer, start: number, time: number, through: boolean): number
function timers.count_before(timer, start, time, through)
  local repeated = #timer.events - timer.once
  local laps = repeated > 0 and (time - start - timer.intro) / timer.cycle or 0
  local lap = laps >= 1 and floor(min(laps, MAX_LAPS - 2)) or 0
  local low = lap > 1 and timer.once + (lap - 1) * repeated or 0
  local left = timer.once + (lap + 2) * repeated - low
  while left > 0 do
    local half = floor(left / 2)
    local at = timers.time_firing(timer, start, low + half)
    if at < time or through and at == time then low, left = low + half + 1, left - half - 1 else left = half end
  end
  return low
end
