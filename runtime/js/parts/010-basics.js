// Swoop's JavaScript runtime: plays a motion exported as JSON. SPDX-License-Identifier: MIT
// In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
//
// Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn clockwise on
// screen. docs/motion-format.md, motion-details.md and motion-particles.md describe the file and the arithmetic.

/** The newest motion format that this runtime reads. */
export const MOTION_VERSION = 2;
/** The most events that one step of a player delivers, or one call lists. */
export const MAX_STEP_EVENTS = 100000;

// A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
const SLACK = 1e-9;
// These keep every sum and product of curves finite, and every count of events.
const MAX_VALUE = 1e15, MAX_COEFFICIENT = 1e80, MAX_CURVES = 20, MAX_LAPS = 1e10, MIN_CYCLE = 1e-7;
const MAX_INT = 2 ** 31 - 1, ROW = 13, RADIANS = Math.PI / 180;
// A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in this many
// seconds. A motion may leave out such an instant, which shows only at an infinite speed.
const LEAST_JUMP = 0.1, JUMP_INSTANT = 1e-8;

const CHANNELS = ['position', 'x', 'y', 'z', 'facing', 'rotation', 'distance', 'scale_x', 'scale_y', 'opacity', 'zoom',
  'wiggle', 'clip', 'frame'];
const POSITION = 0, X = 1, Y = 2, Z = 3, FACING = 4, ROTATION = 5, DISTANCE = 6, SCALE_X = 7, SCALE_Y = 8, OPACITY = 9,
  ZOOM = 10, WIGGLE = 11, CLIP = 12, FRAME = 13;

// Engines put a fractional argument or result on the heap unless they inline the call, so while sampling, numbers go
// from one function to the next through these arrays, or the fields of objects that are used again and again.
// `argument` holds a time, a distance or a vector.
const argument = new Float64Array(2), values = new Float64Array(14), slopes = new Float64Array(14);
const step = new Float64Array(2); // the times at which it begins and ends
const times = new Float64Array(2); // since a body's start, and since its copy's. They differ in a move
const lap = new Float64Array(2); // a time, and the period to wrap it into

/**
 * Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
 * anchor is put at (x, y).
 * @typedef {object} Placement
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [rotation]
 * @property {number} [scale] 0 means 1
 * @property {boolean} [mirror] swaps left and right
 * @property {'origin' | 'first-point'} [anchor] the stage's (0, 0), or where the actor or path begins
 */

/**
 * A marker's has no actor, its `copy` is 0, and its `cue` and `serial` are its index.
 * @typedef {object} MotionEvent
 * @property {number} time its exact scene time, whatever the step that passed it
 * @property {Actor | null} actor
 * @property {number} copy
 * @property {string} name
 * @property {any} data
 * @property {number} cue which of the actor's events in the project this is
 * @property {number} serial how many events this copy has before it, from the same move and timer
 * @property {number} timer 0, or from 1 for an event that repeats with a period of its own
 * @property {string | null} move the move that has ended, or the called one whose cue this is
 * @property {boolean} ended only from a player: the move called `name` has ended, and `cue` is -1
 * @property {number} began the scene time at which that called move began; otherwise the copy's start
 * @property {number} x only from a player: where the copy was, with the placement
 * @property {number} y
 * @property {number} z
 */

/**
 * @typedef {object} Move
 * @property {string} name
 * @property {number} duration of an endless one, its intro and one cycle
 * @property {boolean} endless
 * @property {Move | null} next the one that follows it
 * @property {number} blend seconds
 */

/**
 * How a move is called. With `x` and `y`, the copy is there with that velocity, wherever the player had it.
 * @typedef {object} Call
 * @property {number} [blend] seconds, in place of the move's own. 0 is none
 * @property {boolean} [nearest] join the move at its nearest point, not at its start
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [velocityX]
 * @property {number} [velocityY]
 */

/**
 * An instance is a group too.
 * @typedef {object} Group
 * @property {string} name
 * @property {any} data
 * @property {Group | null} parent the group that it is in
 * @property {Actor[]} actors with those of the groups inside it, in the motion's order
 * @property {number} start the scene time at which the first of them begins
 * @property {number} finish and at which the last ends, or has played one cycle
 */

/**
 * @typedef {object} Marker
 * @property {string} name
 * @property {any} data
 * @property {number} time
 */

/** @typedef {number[] | Float32Array | Float64Array} Numbers */

export class SwoopError extends Error {
  /**
   * @param {'not-a-motion' | 'too-new' | 'damaged' | 'no-such-item' | 'too-many-events' | 'no-such-move' | 'not-live' |
   *   'bad-number' | 'too-far-back' | 'too-tangled' | 'too-many-particles'} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = 'SwoopError';
    this.code = code;
  }
}

/** To draw a pose: scale the sprite, turn it by `rotation`, then move it to (x, y). */
export class Pose {
  x = 0; y = 0; z = 0;
  /** The facing, in (-180, 180], plus the rotation track. */
  rotation = 0;
  scaleX = 1; scaleY = 1; opacity = 1; zoom = 1;
  /** Along the actor's path as drawn, whatever the placement. */
  distance = 0;
  velocityX = 0; velocityY = 0; velocityZ = 0;
  /** False before an actor has spawned, and after it has gone. */
  visible = true;
  /** @type {string | null} */
  clip = null;
  /** Within the clip. */
  frame = 0;
  /** The same frame's index in the sprite sheet. */
  sheetFrame = 0;
  /** Only from a player: do not interpolate from the pose before. */
  jumped = false;
  /** @type {Actor | null} */
  actor = null;
  copy = 0;
  /** The name of the one that is playing. */
  move = 'main';
  /** Through that move, from 0 to 1. */
  progress = 0;
  /** From 0 to 1, to multiply its colours by. */
  tintR = 1; tintG = 1; tintB = 1;
}

export class PathPoint {
  x = 0; y = 0;
  /** In (-180, 180]. */
  direction = 0;
}

// What the batch calls sample into.
const batchPoint = new PathPoint(), batchPose = new Pose();
