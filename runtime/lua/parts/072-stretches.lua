-- The firings of a copy whose time is cut into stretches, by holds, calls and a stop

---@class swoop.Search
---@field early number going forwards it finds what is after this and through `late`; backwards, from this until `late`
---@field late number
---@field forwards boolean
---@field total number it leaves a circle of moves once this is over MAX_STEP_EVENTS
---@field take fun(search: any, timer: swoop.Timer, timer_number: integer, from_serial: number, until_serial: number)
---@field take_end false|fun(search: any, move: swoop.Move, time: number)
---@field walk swoop.Walk
---@field actor swoop.Actor whose firings are being found
---@field copy integer
---@field move swoop.Move|false the called one, or one that follows it
---@field began number
---@field start number the scene time of the body's 0 in this stretch
---@field open number the stretch has the firings after this, and through its close
---@field earliest number any before this time are put at it

local stretches = {}

---@type fun(search: swoop.Search, close: number): boolean
function stretches.meets(search, close)
  local reached = search.earliest < search.late or search.forwards and search.earliest == search.late
  return reached and search.earliest <= close and close >= search.early
end

---@type fun(search: swoop.Search, body: swoop.Actor, rules: swoop.Rules, close: number)
function stretches.search_body(search, body, rules, close)
  local count_before, start, forwards = timers.count_before, search.start, search.forwards
  for i = 0, #rules.timers do
    local timer = rules.timers[i] or body._timer
    if #timer.events > 0 then
      local first, last = 0.0, count_before(timer, start, search.late, forwards)
      if search.early > search.earliest or forwards and search.early == search.earliest then
        first = count_before(timer, start, search.early, forwards)
      end
      if search.open > -INFINITY then first = max(first, count_before(timer, start, search.open, true)) end
      if close < INFINITY then last = min(last, count_before(timer, start, close, true)) end
      if first < last then search.take(search, timer, i, first, last) end
    end
  end
end

---The end of the move that the search's walk is in.
---@type fun(search: swoop.Search, close: number)
function stretches.search_end(search, close)
  local move, take_end = search.walk.move, search.take_end
  local time = search.walk.start + move.duration
  if not take_end or move.endless or time <= search.open or time > close then return end
  time = max(time, search.earliest)
  if time > search.early and time < search.late or time == (search.forwards and search.late or search.early) then
    take_end(search, move, time)
  end
end

---@type fun(search: swoop.Search, close: number)
function stretches.search_own_stretch(search, close)
  if not stretches.meets(search, close) then return end
  local actor = search.actor
  stretches.search_body(search, actor, actor._rules, close)
  if not (search.take_end and actor._lists_moves) then return end
  local walk = walks.begin(search.walk, actor.moves[1], search.start)
  repeat
    stretches.search_end(search, close)
  until not walks.go_on(walk) or walk.start > search.late
end

---Begins a stretch that is the whole of a body's time.
---@type fun(search: swoop.Search, start: number)
function stretches.begin_whole(search, start)
  search.move, search.began, search.start, search.open, search.earliest = false, start, start, -INFINITY, -INFINITY
end

---What the copy plays by itself, through `close`.
---@type fun(search: swoop.Search, close: number)
function stretches.search_own_body(search, close)
  local holds = search.actor._holds
  stretches.begin_whole(search, search.actor.copies[search.copy].start)
  for i = 1, #holds do
    local hold = holds[i]
    stretches.search_own_stretch(search, min(hold.time + SLACK, close))
    search.start, search.earliest = search.start + hold.duration, hold.time + max(hold.duration, 0)
    -- A firing at the place where the clock stood has fired already, and one at the far end of a skip has not.
    search.open = search.earliest + max(SLACK + min(hold.duration, 0), -SLACK)
  end
  stretches.search_own_stretch(search, close)
end

---The called move and those that follow it, through `close`.
---@type fun(search: swoop.Search, call: swoop.Note, close: number)
function stretches.search_call(search, call, close)
  local called = search.actor._named_moves[call.move]
  search.open, search.earliest = call.time - SLACK, call.edge + SLACK
  if not called or not stretches.meets(search, close) then return end
  local walk = walks.begin(search.walk, called, call.start)
  for _ = 1, MAX_STEP_EVENTS + 4 * walks.count_most_steps(search.actor) do
    if walk.start > close or walk.start > search.late or search.total > MAX_STEP_EVENTS then return end
    walks.skip_laps(walk, search.early)
    local move = walk.move
    search.move, search.start, search.began = move, walk.start, max(walk.start, call.time)
    stretches.search_body(search, move._body, move._rules,
      move._successor and min(close, walk.start + move.duration + 2 * SLACK) or close)
    stretches.search_end(search, close)
    if not walks.go_on(walk) then return end
  end
end

---@type fun(search: swoop.Search, memory: swoop.Memory, actor: swoop.Actor, copy: integer)
function stretches.search_copy(search, memory, actor, copy)
  search.actor, search.copy = actor, copy
  if memory.count == 0 then return stretches.search_own_body(search, INFINITY) end
  local stop, calls = notes.find_stop(memory, actor, copy), notes.of_copy(memory.calls, actor, copy)
  local close = stop and stop.edge or INFINITY
  stretches.search_own_body(search, calls[1] and min(calls[1].edge, close) or close)
  for i = 1, #calls do
    stretches.search_call(search, calls[i], calls[i + 1] and min(calls[i + 1].edge, close) or close)
  end
end
