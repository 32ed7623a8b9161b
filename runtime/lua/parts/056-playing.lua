-- A body as one copy plays it

---Its times but `scene` are on the actor's clock, or in scene time if it was called.
---@class swoop.Playing
---@field actor swoop.Actor
---@field copy integer
---@field body swoop.Actor the actor's own, or a move's
---@field rules swoop.Rules
---@field called boolean
---@field scene number the time at which other actors are read
---@field clock number
---@field running boolean false in a hold
---@field start number when the body's own time is 0
---@field began number later than that if it was joined at its nearest point
---@field shift_x number from `from_here`
---@field shift_y number
---@field facing number|false kept from the move before
---@field blend number seconds from `began`
---@field gap table<string, number> in x, y, z and facing, for the blend to close
---@field gap_rate table<string, number>

local play = {}

---The current workspace's, at a scene time and with no body yet. A copy that was called ignores holds.
---@type fun(actor: swoop.Actor, copy: integer, time: number, called: boolean): swoop.Playing
function play.begin(actor, copy, time, called)
  local playing, holds, lost = posing.workspace.playing, called and NONE or actor._holds, 0.0
  playing.actor, playing.copy, playing.called = actor, copy, called
  playing.scene, playing.clock, playing.running = time, time, true
  for i = 1, #holds do
    local hold = holds[i]
    if time + SLACK < hold.time then break end
    if time + SLACK < hold.time + hold.duration then
      playing.clock, playing.running = hold.time, false
      break
    end
    lost = lost + hold.duration
  end
  playing.clock = playing.clock - lost
  return playing
end

---@type fun(playing: swoop.Playing, body: swoop.Actor, rules: swoop.Rules, start: number)
function play.enter(playing, body, rules, start)
  playing.body, playing.rules, playing.start, playing.began = body, rules, start, start
  playing.shift_x, playing.shift_y, playing.facing, playing.blend = 0, 0, false, 0
end

---When the clock first reaches or passes `clock`.
---@type fun(playing: swoop.Playing, clock: number): number
function play.to_scene_time(playing, clock)
  local holds, lost, earliest = playing.called and NONE or playing.actor._holds, 0.0, -INFINITY
  for i = 1, #holds do
    if clock - SLACK <= holds[i].time - lost then break end
    lost, earliest = lost + holds[i].duration, holds[i].time
  end
  return max(clock + lost, earliest)
end

---Its value and rate, and the seconds of the laps that it has finished.
---@type fun(playing: swoop.Playing, name: string, default: number): number, number, number
function play.read_curve(playing, name, default)
  local curve = playing.rules.curves[name]
  if not curve then return default, 0, 0 end
  local piece, u, moving, laps = locate(curve, playing.clock - playing.start)
  local value, rate = cubic(curve.c, 4 * piece - 3, u)
  return value, playing.running and rate * moving or 0, laps * (curve.stop - curve.repeat_from)
end

---@type fun(playing: swoop.Playing, state: swoop.State)
function play.read_tint(playing, state)
  state.tint_r = clamp_share((play.read_curve(playing, "tint_r", 1)))
  state.tint_g = clamp_share((play.read_curve(playing, "tint_g", 1)))
  state.tint_b = clamp_share((play.read_curve(playing, "tint_b", 1)))
end

---The body's own curves, mirrored and moved as the copy is.
---@type fun(playing: swoop.Playing, want: swoop.Want, state: swoop.State)
function play.sample(playing, want, state)
  local part, age = playing.body.copies[playing.copy], playing.clock - playing.actor.copies[playing.copy].start
  local time = playing.clock - playing.start
  channels.sample_position(state, part, time, age)
  channels.sample_look(state, want == "position" and NONE or part._looks, time, want == "frame")
  state.faces = part._has.facing == true
  if not playing.running then
    for channel in pairs(state.slope) do state.slope[channel] = 0 end
  end
  local kept = playing.facing
  if kept then state.value.facing, state.faces = kept, true end
  state.course = state.faces and state.value.facing
  channels.place_copy(state, part)
  state.over = part.mirrored and state.faces
end

---A template's parent is for its particles.
---@type fun(playing: swoop.Playing): swoop.Frame
function play.find_frame(playing)
  if playing.actor.template then return STAGE end
  return posing.read_parent(playing.actor, playing.copy, playing.rules.parent, playing.scene)
end
