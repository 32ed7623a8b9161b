-- Swoop's Lua runtime: plays a motion exported in the Lua format. For Lua 5.1 and LuaJIT.
-- SPDX-License-Identifier: MIT
-- In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
--
-- Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn clockwise on
-- screen. Copies and cues are numbered from 1; frames, as in the editor, from 0.
-- docs/motion-format.md, motion-details.md and motion-particles.md describe the file and the arithmetic.
--
-- Lua allows a file 200 locals, so most parts keep their functions in one table. Poses and particles are worked out in
-- tables that are kept from call to call, and so make no garbage. In those, `false` stands for none.

local abs, ceil, floor, fmod, max, min = math.abs, math.ceil, math.floor, math.fmod, math.max, math.min
local cos, sin, INFINITY, RADIANS = math.cos, math.sin, math.huge, math.pi / 180

local MOTION_VERSION = 2
local MAX_STEP_EVENTS = 100000
-- A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
local SLACK = 1e-9
-- These keep every sum and product of curves finite, and every count of events.
local MAX_VALUE, MAX_COEFFICIENT, MAX_CURVES, MAX_LAPS, MIN_CYCLE = 1e15, 1e80, 20, 1e10, 1e-7
local MAX_INT, MAX_DEPTH = 2 ^ 31 - 1, 190
-- A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in this many
-- seconds. A motion may leave out such an instant, which shows only at an infinite speed.
local LEAST_JUMP, JUMP_INSTANT = 0.1, 1e-8
-- Where a copy is watched, a gap is a jump if it is still there in a span as short as this.
local SHORTEST_SPAN = 1e-7
-- An empty table that nothing writes to.
local NONE = {}

-- Each channel's value where it has no curves. Those that start from 1 multiply, and the others add.
local CHANNELS = {
  position = 0, x = 0, y = 0, z = 0, facing = 0, rotation = 0, distance = 0,
  scale_x = 1, scale_y = 1, opacity = 1, zoom = 1, wiggle = 0, clip = 0, frame = 0,
}

---Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
---anchor is put at (x, y).
---@class swoop.Placement
---@field x? number
---@field y? number
---@field rotation? number
---@field scale? number 0 means 1
---@field mirror? boolean swaps left and right
---@field anchor? "origin"|"first-point" the stage's (0, 0), or where the actor or path begins

---To draw a pose: scale the sprite, turn it by `rotation`, then move it to (x, y).
---@class swoop.Pose
---@field x number
---@field y number
---@field z number
---@field rotation number the facing, in (-180, 180], plus the rotation track
---@field scale_x number
---@field scale_y number
---@field opacity number
---@field zoom number
---@field distance number along the actor's path as drawn, whatever the placement
---@field velocity_x number
---@field velocity_y number
---@field velocity_z number
---@field visible boolean false before an actor has spawned, and after it has gone
---@field clip? string
---@field frame integer within the clip
---@field sheet_frame integer the same frame's index in the sprite sheet
---@field jumped boolean only from a player: do not interpolate from the pose before
---@field actor swoop.Actor
---@field copy integer
---@field move string the name of the one that is playing
---@field progress number through that move, from 0 to 1
---@field tint_r number from 0 to 1, to multiply its colours by
---@field tint_g number
---@field tint_b number

---A marker's has no actor, its `copy` is 1, and its `cue` is its number among the markers.
---@class swoop.Event
---@field time number its exact scene time, whatever the step that passed it
---@field actor? swoop.Actor
---@field copy integer
---@field name string
---@field data any
---@field cue? integer which of the actor's events in the project this is; none for the end of a move
---@field serial number how many events this copy has before it, from the same move and timer
---@field timer integer 0, or from 1 for an event that repeats with a period of its own
---@field move? string the move that has ended, or the called one whose cue this is
---@field ended boolean only from a player: the move called `name` has ended
---@field began number the scene time at which that called move began; otherwise the copy's start
---@field x? number only from a player: where the copy was, with the placement
---@field y? number
---@field z? number

---An instance is a group too.
---@class swoop.Group
---@field name string
---@field data any
---@field parent? swoop.Group the group that it is in
---@field actors swoop.Actor[] with those of the groups inside it, in the motion's order
---@field start number the scene time at which the first of them begins
---@field finish number and at which the last ends, or has played one cycle

---@class swoop.Marker
---@field name string
---@field data any
---@field time number

---@alias swoop.ErrorCode
---| "not-a-motion"
---| "too-new"
---| "damaged"
---| "no-such-item"
---| "too-many-events"
---| "no-such-move"
---| "not-live"
---| "bad-number"
---| "too-far-back"
---| "too-tangled"
---| "too-many-particles"

---@class swoop.Curve
---@field channel string
---@field axes integer
---@field moves boolean whether it adds to x, y or z
---@field breaks number[]
---@field c number[]
---@field stop number
---@field repeat_from number
---@field scale number from a time to its bucket
---@field buckets integer[]
---@field jumps? table<string, number[]> for each of x, y and z that jumps, what sum_jumps() gives

---@type fun(value: any): boolean
local function is_sane(value)
  return type(value) == "number" and abs(value) <= MAX_VALUE
end

---NaN gives 0.
---@type fun(value: number): number
local function make_sane(value)
  if value ~= value then return 0 end
  return max(min(value, MAX_VALUE), -MAX_VALUE)
end

---Into 0 to 1. NaN gives 0.
---@type fun(value: number): number
local function clamp_share(value)
  if value >= 1 then return 1 end
  return value > 0 and value or 0
end

local MESSAGES = {
  ["too-many-events"] = "There are too many events to list at once",
  ["bad-number"] = "A number is missing, NaN, infinite or out of range",
  ["too-far-back"] = "That time is further back than the player can rewind",
  ["too-tangled"] = "One pose depends on more than the limit of 10,000 others",
  ["too-many-particles"] = "The particles take more than the limit of 20,000,000 steps to find",
}

---@type fun(code: swoop.ErrorCode): nil, string, swoop.ErrorCode
local function refuse(code)
  return nil, MESSAGES[code], code
end
