-- Reading the poses of other actors, each once in a request

---How much of a pose to work out: its position and velocity, what other actors read of it, or all.
---@alias swoop.Want "position"|"frame"|"pose"

---The tables in which one pose is worked out. A pose that it reads has the next.
---@class swoop.Workspace
---@field state swoop.State
---@field old swoop.State the pose before a change of move
---@field earlier swoop.State an instant before that
---@field fresh swoop.State and the pose after it
---@field frame swoop.Frame
---@field playing swoop.Playing
---@field walk swoop.Walk
---@field next? swoop.Workspace

---@type fun(): swoop.Workspace
local function new_workspace()
  local new_state = channels.new_state
  return {
    state = new_state(), old = new_state(), earlier = new_state(), fresh = new_state(),
    frame = {}, playing = { gap = {}, gap_rate = {} }, walk = {},
  } --[[@as any]]
end

---What the poses of one request have in common.
---@class swoop.Posing
---@field memory swoop.Memory
---@field present number|false the time at which an order counts at once
---@field marking boolean whether to flag the notes that are read as needed
---@field request integer
---@field reads integer
---@field tangled boolean
---@field workspace swoop.Workspace
local posing = {
  -- Links can branch at every level, so the poses that one depends on are counted.
  MAX_READS = 10000,
  -- At how many times each copy's frame is remembered.
  KEPT_FRAMES = 16,
  TOP = new_workspace(),
  request = 0,
}

---@type fun(memory: swoop.Memory, present: number|false)
function posing.begin(memory, present)
  posing.memory, posing.present, posing.marking, posing.workspace = memory, present, false, posing.TOP
  posing.request, posing.reads, posing.tangled = posing.request + 1, 0, false
end

---The frame of the copy at the other end of a link. The next read may overwrite it.
---@type fun(actor: swoop.Actor, copy: integer, link: swoop.Link, time: number): swoop.Frame
function posing.read(actor, copy, link, time)
  copy = find_linked_copy(actor, copy, link)
  local part = link.actor.copies[copy]
  -- An actor that a reload left behind may link to a copy that is gone.
  if not part then return STAGE end
  part._frames = part._frames or {}
  local kept = part._frames
  if kept.request ~= posing.request then kept.request, kept.count = posing.request, 0 end
  for i = 1, min(kept.count, posing.KEPT_FRAMES) do
    if kept[i].time == time then return kept[i] end
  end
  posing.reads = posing.reads + 1
  if posing.reads > posing.MAX_READS then
    posing.tangled = true
    return STAGE
  end
  local workspace, slot = posing.workspace, kept.count % posing.KEPT_FRAMES + 1
  workspace.next = workspace.next or new_workspace()
  posing.workspace = workspace.next
  kept[slot] = kept[slot] or {}
  frames.make(posing.pose(link.actor, copy, time, "frame"), kept[slot])
  posing.workspace = workspace
  kept[slot].time, kept.count = time, kept.count + 1
  return kept[slot]
end

---STAGE if there is no parent.
---@type fun(actor: swoop.Actor, copy: integer, parent?: swoop.Link, time: number): swoop.Frame
function posing.read_parent(actor, copy, parent, time)
  if not parent then return STAGE end
  return frames.inherit(parent, posing.read(actor, copy, parent, time - parent.delay), posing.workspace.frame)
end
