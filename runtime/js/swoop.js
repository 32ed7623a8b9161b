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

// Reading. Each function returns what it was given, or throws an error that names the field.

/** @type {(ok: boolean, field: string) => void} */
const check = (ok, field) => {
  if (!ok) throw new SwoopError('damaged', `This motion is damaged or cut short (${field})`);
};
/** @type {(value: any, field: string, low?: number, high?: number) => number} */
const number = (value, field, low = -MAX_VALUE, high = MAX_VALUE) =>
  (check(typeof value === 'number' && value >= low && value <= high, field), value);
/** @type {(value: any, field: string, count: number) => number} */
const index = (value, field, count) => (check(Number.isInteger(value), field), number(value, field, 0, count - 1));
/** @type {(value: any, field: string) => boolean} */
const flag = (value, field) => (check(typeof value === 'boolean', field), value);
/** @type {(value: any) => string} */
const nameOf = (value) => (check(typeof value?.name === 'string', 'name'), value.name);
/** @type {(value: any, field: string, least?: number, most?: number) => any[]} */
const list = (value, field, least = 0, most = Infinity) =>
  (check(Array.isArray(value) && value.length >= least && value.length <= most, field), value);
/** @type {(value: any, field: string) => any} */
const record = (value, field) => (check(typeof value === 'object' && value !== null && !Array.isArray(value), field), value);
/** @type {(value: any, field: string) => {x: number, y: number}} */
const point = (value, field) => ({ x: number(list(value, field, 2, 2)[0], field), y: number(value[1], field) });

// In the section `details`, a member that is zero, false or empty may be left out.

/** @type {(json: any, field: string, low?: number, high?: number) => number} */
const numberIn = (json, field, low, high) => number(json[field] ?? 0, field, low, high);
/** @type {(json: any, field: string, count?: number) => number} */
const indexIn = (json, field, count = 2 ** 32) => index(json[field] ?? 0, field, count);
/** @type {(json: any, field: string) => boolean} */
const flagIn = (json, field) => flag(json[field] ?? false, field);
/** @type {(json: any, field: string) => {x: number, y: number}} */
const pointIn = (json, field) => point(json[field] ?? [0, 0], field);
/** @type {(json: any, field: string) => any} */
const recordIn = (json, field) => record(json[field] ?? {}, field);
/** @type {(json: any, field: string, least?: number, most?: number) => any[]} */
const recordsIn = (json, field, least, most) => list(json[field] ?? [], field, least, most).map((entry) => record(entry, field));

/**
 * An index of pieces: a place in bucket b = place × scale lies in one from buckets[b] to buckets[b + 1]. With eight
 * buckets a piece, those are seldom different.
 * @type {(starts: Float64Array, scale: number) => Int32Array}
 */
const makeBuckets = (starts, scale) => {
  const buckets = new Int32Array(8 * starts.length + 2);
  starts.forEach((start, piece) => buckets[(start * scale | 0) + 1] = piece);
  for (let b = 1; b < buckets.length; b++) buckets[b] = Math.max(buckets[b], buckets[b - 1]);
  return buckets;
};

/** lap[0] %= lap[1], several times as fast. Each half of the period times the laps is exact, and so is the result. */
const wrapLap = () => {
  const at = lap[0], period = lap[1], laps = at / period, coarse = Math.fround(period);
  if (!(Math.abs(laps) < 1e7)) {
    lap[0] = at % period;
    return;
  }
  const left = (at - (laps | 0) * coarse) - (laps | 0) * (period - coarse);
  lap[0] = left < 0 ? left + period : left;
};

/** A quantity and how fast it changes. */
class Reading {
  value = 0; rate = 0;
  /** The seconds of the laps that its curve has finished. */
  lapsed = 0;
}

/** A piecewise cubic. */
class Curve {
  /** @param {any} json */
  constructor(json) {
    this.channel = index(CHANNELS.indexOf(json?.channel), 'channel', CHANNELS.length);
    this.axes = this.channel === POSITION || this.channel === WIGGLE ? 2 : 1;
    this.breaks = new Float64Array(list(json.breaks, 'breaks', 2).map((at) => number(at, 'breaks', 0)));
    const count = this.breaks.length - 1, size = 4 * this.axes;
    this.coefficients = new Float64Array(list(json.coefficients, 'coefficients', count * size, count * size)
      .map((c) => number(c, 'coefficients', -MAX_COEFFICIENT, MAX_COEFFICIENT)));
    this.end = this.breaks[count];
    this.repeatFrom = number(json.repeat_from ?? this.end, 'repeat_from', 0, this.end);
    for (let i = 0, c = this.coefficients; i < c.length; i += 4) {
      const piece = Math.floor(i / size), span = this.breaks[piece + 1] - this.breaks[piece];
      check(span >= 0 && this.breaks[0] === 0, 'breaks');
      number(c.subarray(i, i + 4).reduceRight((reach, term) => reach * span + Math.abs(term), 0), 'coefficients');
    }
    this.scale = Math.min(8 * count / this.end, MAX_VALUE);
    this.buckets = makeBuckets(this.breaks.subarray(0, count), this.scale);
    this.isConstant = count === 1 && this.coefficients.every((c, i) => c === 0 || i % 4 === 0);
    this.jumps = this.channel <= Z ? this.sumJumps() : null;
  }

  /** @param {number} piece @param {number} axis @param {number} at */
  sampleIn(piece, axis, at) {
    const c = this.coefficients, i = 4 * (piece * this.axes + axis), u = at - this.breaks[piece];
    const value = c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
    return { value, speed: Math.abs(c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3])) };
  }

  /** The piece that holds `repeatFrom`. With no slack, which at an infinite speed would itself open a gap. */
  findLapStart() {
    let piece = this.breaks.length - 2;
    while (this.breaks[piece] > this.repeatFrom) piece--;
    return piece;
  }

  /** For each piece and axis, the sum of the jumps before it; then those of one lap. Null if it never jumps. */
  sumJumps() {
    const { axes, breaks, repeatFrom } = this, last = breaks.length - 2, sums = new Float64Array((last + 2) * axes);
    /** @type {(axis: number, piece: number, next: number, at: number) => number} */
    const jump = (axis, piece, next, at) => {
      const before = this.sampleIn(piece, axis, breaks[piece + 1]), after = this.sampleIn(next, axis, at);
      const gap = after.value - before.value;
      return Math.abs(gap) > LEAST_JUMP + (before.speed + after.speed) * JUMP_INSTANT ? gap : 0;
    };
    const again = this.findLapStart();
    for (let axis = 0; axis < axes; axis++) {
      let sum = 0;
      for (let piece = 1; piece <= last; piece++) {
        sum += jump(axis, piece - 1, piece, breaks[piece]);
        sums[piece * axes + axis] = sum;
      }
      sums[(last + 1) * axes + axis] = sum - sums[again * axes + axis] + jump(axis, last, again, repeatFrom);
    }
    return sums.some((sum) => sum !== 0) ? sums : null;
  }

  /** Adds `sign` times all its jumps until argument[0] to its channel. @param {number} sign */
  accumulateJumps(sign) {
    const found = this.locate(), piece = found < 0 ? ~found : found, sums = this.jumps;
    const wrapped = found >= 0 && argument[0] + SLACK >= this.end;
    const laps = wrapped ? Math.round((argument[0] - this.breaks[piece] - argument[1]) / (this.end - this.repeatFrom)) : 0;
    for (let axis = 0; sums && axis < this.axes; axis++) {
      const total = sums[piece * this.axes + axis] + laps * sums[sums.length - this.axes + axis];
      values[this.axes === 2 ? X + axis : this.channel] += sign * total;
    }
  }

  /** Returns the piece that holds argument[0], and sets argument[1] to the way into it. A held piece is inverted. */
  locate() {
    const { breaks, buckets, end } = this;
    let at = argument[0], inverse = 0, low = breaks.length - 2;
    if (!(at + SLACK >= 0)) {
      at = 0;
      inverse = -1;
    } else if (at + SLACK >= end && (this.repeatFrom === end || at > MAX_VALUE)) {
      at = end;
      inverse = -1;
    } else if (at + SLACK >= end) {
      lap[0] = at + SLACK - this.repeatFrom;
      lap[1] = end - this.repeatFrom;
      wrapLap();
      at = this.repeatFrom + lap[0] - SLACK;
    }
    if (low > 0 && at + SLACK < end) {
      const bucket = (at + SLACK) * this.scale | 0;
      let high = buckets[bucket + 1];
      for (low = buckets[bucket]; low < high;) {
        const middle = (low + high + 1) >> 1;
        if (breaks[middle] <= at + SLACK) low = middle;
        else high = middle - 1;
      }
    }
    at -= breaks[low];
    argument[1] = at > 0 ? at : 0;
    return low ^ inverse;
  }

  /** Sets its channel in `values` to its value at argument[0]. */
  sample() {
    const found = this.locate(), u = argument[1], c = this.coefficients, i = 4 * this.axes * (found < 0 ? ~found : found);
    values[this.axes === 2 ? X : this.channel] = c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
    if (this.axes === 2) values[Y] = c[i + 4] + u * (c[i + 5] + u * (c[i + 6] + u * c[i + 7]));
  }

  /** Reads a curve of one axis at argument[0]. @param {boolean} running @param {Reading} out */
  read(running, out) {
    const found = this.locate(), u = argument[1], c = this.coefficients, i = 4 * (found < 0 ? ~found : found);
    const period = this.end - this.repeatFrom, wrapped = found >= 0 && argument[0] + SLACK >= this.end;
    out.value = c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
    out.rate = running && found >= 0 ? c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3]) : 0;
    out.lapsed = wrapped ? Math.round((argument[0] - this.breaks[found] - u) / period) * period : 0;
  }

  /** How far a piece of a curve of two axes is from a point. @param {number} piece @param {number} u @param {number} x @param {number} y */
  measureGap(piece, u, x, y) {
    const c = this.coefficients, i = 8 * piece;
    const across = c[i] - x + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
    const down = c[i + 4] - y + u * (c[i + 5] + u * (c[i + 6] + u * c[i + 7]));
    const growth = across * (c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3])) +
      down * (c[i + 5] + u * (2 * c[i + 6] + u * 3 * c[i + 7]));
    return { gap: Math.sqrt(across * across + down * down), closing: growth < 0 };
  }

  /**
   * Where that gap stops closing, on a stretch so short that it does so only once.
   * @param {number} piece @param {number} low @param {number} high @param {number} x @param {number} y
   */
  findClosest(piece, low, high, x, y) {
    for (let halving = 0; halving < 40; halving++) {
      const middle = (low + high) / 2;
      if (this.measureGap(piece, middle, x, y).closing) low = middle;
      else high = middle;
    }
    return low;
  }
}

// What paths and actors share as they sample

/** Mirrors, scales and turns the X and Y of `vector`. @type {(placement: Placement, vector: Float64Array) => void} */
const placeVector = (placement, vector) => {
  const angle = (placement.rotation ?? 0) * RADIANS, scale = placement.scale || 1;
  const x = (placement.mirror ? -vector[X] : vector[X]) * scale, y = vector[Y] * scale;
  vector[X] = x * Math.cos(angle) - y * Math.sin(angle);
  vector[Y] = x * Math.sin(angle) + y * Math.cos(angle);
};

/** @type {(placement: Placement, first: {x: number, y: number}) => void} */
const placePoint = (placement, first) => {
  if (placement.anchor === 'first-point') {
    values[X] -= first.x;
    values[Y] -= first.y;
  }
  placeVector(placement, values);
  values[X] += placement.x ?? 0;
  values[Y] += placement.y ?? 0;
};

/** @type {(placement: Placement, x: number, y: number) => {x: number, y: number}} */
const unplaceVector = ({ mirror, rotation = 0, scale }, x, y) => {
  values[X] = x;
  values[Y] = y;
  placeVector({ mirror, rotation: mirror ? rotation : -rotation, scale: 1 / (scale || 1) }, values);
  return { x: values[X], y: values[Y] };
};

/** @type {(placement: Placement, first: {x: number, y: number}, x: number, y: number) => {x: number, y: number}} */
const unplacePoint = (placement, first, x, y) => {
  const found = unplaceVector(placement, x - (placement.x ?? 0), y - (placement.y ?? 0));
  return placement.anchor === 'first-point' ? { x: found.x + first.x, y: found.y + first.y } : found;
};

/** @type {(sum: Float64Array, rates: Float64Array, channel: number) => void} */
const negate = (sum, rates, channel) => {
  sum[channel] *= -1;
  rates[channel] *= -1;
};

/**
 * A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and flips
 * top to bottom; any other stays upright and flips left to right.
 * @type {(faces: boolean) => void}
 */
const mirrorSprite = (faces) => {
  negate(values, slopes, ROTATION);
  negate(values, slopes, faces ? SCALE_Y : SCALE_X);
  if (!faces) return;
  negate(values, slopes, FACING);
  values[FACING] += 180;
};

/**
 * Brings angles[i] into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
 * @type {(angles: Float64Array, i: number) => void}
 */
const wrapAngle = (angles, i) => {
  if (Math.abs(angles[i]) > 179.999) angles[i] -= 360 * Math.ceil((angles[i] - 180 - 1e-9) / 360);
};

/** @type {(channel: number) => number} */
const wholePart = (channel) => {
  const value = values[channel] + 1e-6;
  if (value >= MAX_INT) return MAX_INT;
  return value > 0 ? value | 0 : 0;
};

/**
 * Cuts a path's curves at each other's breaks, so that one search serves all. A ROW is a start and three cubics.
 * @type {(starts: Float64Array, curves: Curve[]) => Float64Array}
 */
const interleave = (starts, curves) => {
  const rows = new Float64Array(ROW * starts.length);
  let next = 0;
  for (const start of starts) {
    rows[next++] = start;
    for (const curve of curves) {
      argument[0] = start;
      const found = curve.locate(), piece = found < 0 ? ~found : found, u = start - curve.breaks[piece];
      for (let axis = 0; axis < curve.axes; axis++, next += 4) {
        const [a, b, c, d] = curve.coefficients.subarray(4 * (piece * curve.axes + axis));
        rows.set([a + u * (b + u * (c + u * d)), b + u * (2 * c + u * 3 * d), c + u * 3 * d, d], next);
      }
    }
  }
  return rows;
};

/**
 * A typed array would drop what does not fit, and say nothing.
 * @type {(inputs: ArrayLike<number>, x: Numbers, y: Numbers, angles: Numbers | null) => void}
 */
const checkRoom = (inputs, x, y, angles) => {
  if (Math.min(x.length, y.length, (angles ?? x).length) < inputs.length)
    throw new RangeError(`The arrays to fill need room for ${inputs.length} numbers`);
};

export class Path {
  /** @param {any} json */
  constructor(json) {
    this.name = nameOf(json);
    /** @type {any} */
    this.data = json.data ?? null;
    this.closed = flag(json.closed, 'closed');
    /** @type {{distance: number, data: any}[]} */
    this.nodes = list(json.nodes, 'nodes')
      .map((node) => ({ distance: number(node?.distance, 'distance', 0), data: node.data ?? null }));
    /** The x and y of a line's two points, or of a cubic Bézier's four. */
    this.segments = list(json.segments, 'segments').map((segment) => {
      check(segment?.length === 4 || segment?.length === 8, 'segments');
      return list(segment, 'segments').map((value) => number(value, 'segments'));
    });
    /** @private */
    this.position = new Curve(json.position);
    /** @private */
    this.direction = new Curve(json.direction);
    check(this.position.channel === POSITION && this.direction.channel === FACING, 'channel');
    this.length = this.position.end;
    /** @private */
    this.reach = Math.min(this.length, this.direction.end);
    const starts = new Float64Array(new Set([...this.position.breaks, ...this.direction.breaks])).sort();
    /** @private */
    this.rows = interleave(starts, [this.position, this.direction]);
    /** @private */
    this.scale = Math.min(8 * starts.length / starts[starts.length - 1], MAX_VALUE);
    /** @private */
    this.buckets = makeBuckets(starts, this.scale);
    /** @private */
    this.first = new PathPoint();
    this.point(0, null, this.first);
  }

  /**
   * The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one stops at
   * its ends.
   * @param {number} distance
   * @param {Placement | null} [placement]
   * @param {PathPoint} [out] filled and returned, so that nothing is allocated
   */
  point(distance, placement = null, out = new PathPoint()) {
    // The usual case, kept short so that engines inline it.
    const at = distance + SLACK;
    if (placement === null && at >= 0 && at < this.reach) {
      const c = this.rows, bucket = at * this.scale | 0;
      let low = this.buckets[bucket], high = this.buckets[bucket + 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (c[middle * ROW] <= at) low = middle;
        else high = middle - 1;
      }
      const i = low * ROW, u = distance - c[i];
      const direction = c[i + 9] + u * (c[i + 10] + u * (c[i + 11] + u * c[i + 12]));
      out.x = c[i + 1] + u * (c[i + 2] + u * (c[i + 3] + u * c[i + 4]));
      out.y = c[i + 5] + u * (c[i + 6] + u * (c[i + 7] + u * c[i + 8]));
      out.direction = direction - 360 * Math.ceil((direction - 180.000000001) * (1 / 360));
      return out;
    }
    argument[0] = distance;
    this.sample(placement, out);
    return out;
  }

  /**
   * For crowds: what point() gives for each distance, into arrays at least as long. Nothing is allocated.
   * @param {ArrayLike<number>} distances
   * @param {Placement | null} placement
   * @param {Numbers} x
   * @param {Numbers} y
   * @param {Numbers | null} [directions]
   */
  points(distances, placement, x, y, directions = null) {
    checkRoom(distances, x, y, directions);
    const { rows: c, buckets, scale } = this, reach = placement ? 0 : this.reach;
    for (let k = 0; k < distances.length; k++) {
      const at = distances[k] + SLACK;
      if (!(at >= 0 && at < reach)) {
        argument[0] = distances[k];
        this.sample(placement, batchPoint);
        x[k] = batchPoint.x;
        y[k] = batchPoint.y;
        if (directions) directions[k] = batchPoint.direction;
        continue;
      }
      // As in point(). Sharing this costs a call, which doubles the time or makes garbage.
      let low = buckets[at * scale | 0], high = buckets[(at * scale | 0) + 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (c[middle * ROW] <= at) low = middle;
        else high = middle - 1;
      }
      const i = low * ROW, u = distances[k] - c[i];
      x[k] = c[i + 1] + u * (c[i + 2] + u * (c[i + 3] + u * c[i + 4]));
      y[k] = c[i + 5] + u * (c[i + 6] + u * (c[i + 7] + u * c[i + 8]));
      if (!directions) continue;
      const direction = c[i + 9] + u * (c[i + 10] + u * (c[i + 11] + u * c[i + 12]));
      directions[k] = direction - 360 * Math.ceil((direction - 180.000000001) * (1 / 360));
    }
  }

  /** @private @param {Placement | null} placement @param {PathPoint} out */
  sample(placement, out) {
    if (argument[0] < 0 && this.closed && this.length > 0) argument[0] = argument[0] % this.length + this.length;
    this.position.sample();
    this.direction.sample();
    if (placement) {
      placePoint(placement, this.first);
      values[FACING] = (placement.mirror ? 180 - values[FACING] : values[FACING]) + (placement.rotation ?? 0);
    }
    wrapAngle(values, FACING);
    out.x = values[X];
    out.y = values[Y];
    out.direction = values[FACING];
  }

  /**
   * The distance along the path of its nearest point to (x, y), to give to point().
   * @param {number} x
   * @param {number} y
   * @param {Placement | null} [placement]
   */
  nearest(x, y, placement = null) {
    if (placement) ({ x, y } = unplacePoint(placement, this.first, x, y));
    const { position } = this, { breaks } = position;
    let least = Infinity, distance = 0;
    for (let piece = 0; piece + 1 < breaks.length; piece++) {
      const span = breaks[piece + 1] - breaks[piece];
      // A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
      for (let part = 0; part < 4 && position.measureGap(piece, span / 2, x, y).gap - span / 2 < least; part++) {
        const u = position.findClosest(piece, span * part / 4, span * (part + 1) / 4, x, y);
        const { gap } = position.measureGap(piece, u, x, y);
        if (gap < least) [least, distance] = [gap, breaks[piece] + u];
      }
    }
    return distance;
  }
}

/** A list of firings, of which the first few happen once and the rest in each cycle. A body's own events are one. */
class Timer {
  /** @param {any} json @param {number} cueCount */
  constructor(json, cueCount) {
    this.intro = number(json.intro, 'intro', 0);
    this.cycle = number(json.cycle, 'cycle', 0);
    let last = 0;
    this.events = list(json.events, 'events').map((event) => ({
      time: last = number(list(event, 'events', 2, 2)[0], 'events', last), cue: index(event[1], 'events', cueCount),
    }));
    this.onceCount = index(json.once_count, 'once_count', this.events.length + 1);
    this.repeated = this.events.length - this.onceCount;
    check(this.repeated === 0 || this.cycle >= MIN_CYCLE, 'cycle');
  }

  /** Returns a firing's cue, and sets argument[1] to its time from the body's start. @param {number} serial */
  locate(serial) {
    const laps = serial < this.onceCount ? 0 : Math.floor((serial - this.onceCount) / this.repeated);
    const { time, cue } = this.events[serial - laps * this.repeated];
    if (serial < this.onceCount) argument[1] = time;
    // Rounding must not put the end of one lap after the beginning of the next.
    else argument[1] = this.intro + Math.min(laps * this.cycle + (time - this.intro), (laps + 1) * this.cycle);
    return cue;
  }

  /**
   * How many firings come before the scene time in argument[0], or with `through`, no later than it.
   * @param {{start: number}} body with the scene time of its 0 @param {boolean} through
   */
  countBefore({ start }, through) {
    const time = argument[0], cycles = this.repeated > 0 ? (time - start - this.intro) / this.cycle : 0;
    const laps = cycles >= 1 ? Math.floor(Math.min(cycles, MAX_LAPS - 2)) : 0;
    let low = laps > 1 ? this.onceCount + (laps - 1) * this.repeated : 0;
    for (let left = this.onceCount + (laps + 2) * this.repeated - low; left > 0;) {
      const half = Math.floor(left / 2);
      this.locate(low + half);
      const before = through ? start + argument[1] <= time : start + argument[1] < time;
      if (before) low += half + 1;
      left = before ? left - half - 1 : half;
    }
    return low;
  }
}

/** One copy's part in a body. */
class Part {
  /** @param {any} json @param {Curve[]} curves the body's */
  constructor(json, curves) {
    this.curves = list(json?.curves, 'curves', 0, MAX_CURVES).map((i) => curves[index(i, 'curves', curves.length)]);
    this.start = number(json.start, 'start');
    this.x = number(json.x, 'x');
    this.y = number(json.y, 'y');
    this.phase = number(json.phase, 'phase', 0);
    this.mirrored = flag(json.mirrored, 'mirrored');
    this.faces = this.curves.some(({ channel }) => channel === FACING);
    this.hasClip = this.curves.some(({ channel }) => channel === CLIP);
    this.moving = this.curves.filter(({ channel }) => channel <= Z || channel === WIGGLE);
    this.movingOrTurning = this.curves.filter(({ channel }) => channel <= ROTATION || channel === WIGGLE);
    this.jumping = this.curves.filter((curve) => curve.jumps);
  }

  /** Sets `values` and `slopes` from some of its curves, at `times`. @param {Curve[]} curves @param {boolean} running */
  sum(curves, running) {
    // Written out, since a loop is slower.
    values[X] = values[Y] = values[Z] = values[FACING] = values[ROTATION] = values[DISTANCE] = values[CLIP] = values[FRAME] = 0;
    values[SCALE_X] = values[SCALE_Y] = values[OPACITY] = values[ZOOM] = 1;
    slopes[X] = slopes[Y] = slopes[Z] = slopes[FACING] = slopes[ROTATION] = slopes[DISTANCE] = 0;
    slopes[SCALE_X] = slopes[SCALE_Y] = slopes[OPACITY] = slopes[ZOOM] = 0;
    const time = times[0], age = times[1];
    // Each curve is evaluated here, since a call for it costs as much again.
    for (let k = 0; k < curves.length; k++) {
      const curve = curves[k], { channel, coefficients: c } = curve;
      argument[0] = time;
      if (channel === WIGGLE) argument[0] = (age + SLACK >= 0 ? age : 0) + this.phase;
      const found = curve.isConstant ? ~0 : curve.locate(), i = 4 * curve.axes * (found < 0 ? ~found : found);
      const moving = found >= 0 && running && (channel !== WIGGLE || age + SLACK >= 0);
      const u = curve.isConstant ? 0 : argument[1], c1 = c[i + 1], c2 = c[i + 2], c3 = c[i + 3];
      const value = c[i] + u * (c1 + u * (c2 + u * c3)), slope = moving ? c1 + u * (2 * c2 + u * 3 * c3) : 0;
      if (channel === POSITION || channel === WIGGLE) {
        values[X] += value;
        slopes[X] += slope;
        values[Y] += c[i + 4] + u * (c[i + 5] + u * (c[i + 6] + u * c[i + 7]));
        if (moving) slopes[Y] += c[i + 5] + u * (2 * c[i + 6] + u * 3 * c[i + 7]);
      } else if (channel >= SCALE_X && channel <= ZOOM) {
        slopes[channel] = slopes[channel] * value + values[channel] * slope;
        values[channel] *= value;
      } else {
        slopes[channel] += slope;
        values[channel] += value;
      }
    }
  }

  /** Mirrors and moves that sum as the copy is. @param {boolean} faces */
  arrange(faces) {
    if (this.mirrored) {
      negate(values, slopes, X);
      mirrorSprite(faces);
    }
    values[X] += this.x;
    values[Y] += this.y;
  }
}

/** What an actor or a move does by its curves alone. */
class Body {
  /** @param {any} json @param {Path[]} paths */
  constructor(json, paths) {
    this.name = nameOf(json);
    /** @type {any} */
    this.data = json.data ?? null;
    this.path = json.path === undefined ? null : paths[index(json.path, 'path', paths.length)];
    this.start = number(json.start, 'start');
    this.intro = number(json.intro, 'intro', 0);
    this.cycle = number(json.cycle, 'cycle', 0);
    this.duration = this.intro + this.cycle;
    this.repeats = flag(json.repeats, 'repeats');
    this.appears = flag(json.appears, 'appears');
    this.vanishes = flag(json.vanishes, 'vanishes');
    this.first = point(json.first, 'first');
    const curves = list(json.curves, 'curves').map((curve) => new Curve(curve));
    this.parts = list(json.copies, 'copies', 1).map((copy) => new Part(copy, curves));
    this.clips = list(json.clips, 'clips').map((clip) =>
      ({ name: nameOf(clip), frames: list(clip.frames, 'frames', 1).map((i) => index(i, 'frames', MAX_INT)) }));
    this.cues = list(json.cues, 'cues').map((cue) => ({ name: nameOf(cue), data: cue.data ?? null }));
    this.timer = new Timer(json, this.cues.length);
  }

  /** Applies a placement to `values` and `slopes`, and wraps the facing. @param {Placement | null} placement @param {boolean} faces */
  place(placement, faces) {
    if (placement) {
      const scale = placement.scale || 1;
      placePoint(placement, this.first);
      placeVector(placement, slopes);
      values[Z] *= scale;
      slopes[Z] *= scale;
      values[SCALE_X] *= scale;
      values[SCALE_Y] *= scale;
      if (placement.mirror) mirrorSprite(faces);
      values[FACING] += placement.rotation ?? 0;
    }
    wrapAngle(values, FACING);
  }

  /** All of a pose that comes from `values` and `slopes`. @param {Part} part @param {Pose} out */
  write(part, out) {
    out.x = values[X];
    out.y = values[Y];
    out.z = values[Z];
    out.rotation = values[FACING] + values[ROTATION];
    out.scaleX = values[SCALE_X];
    out.scaleY = values[SCALE_Y];
    out.opacity = values[OPACITY] >= 1 ? 1 : Math.max(values[OPACITY], 0);
    out.zoom = values[ZOOM];
    out.distance = values[DISTANCE];
    out.velocityX = slopes[X];
    out.velocityY = slopes[Y];
    out.velocityZ = slopes[Z];
    out.jumped = false;
    const clip = part.hasClip && values[CLIP] >= 0 ? this.clips[wholePart(CLIP)] : undefined, frame = wholePart(FRAME);
    if (clip === undefined) {
      out.clip = null;
      out.frame = out.sheetFrame = frame;
      return;
    }
    out.clip = clip.name;
    out.frame = frame < clip.frames.length ? frame : frame % clip.frames.length;
    out.sheetFrame = clip.frames[out.frame];
  }

  /** At times[0]. @param {Pose} out */
  writeProgress(out) {
    const time = times[0], { intro, duration } = this;
    if (!(time + SLACK >= duration)) {
      out.progress = time > 0 ? time / duration : 0;
    } else if (!this.repeats || this.cycle === 0 || time > MAX_VALUE) {
      out.progress = 1;
    } else {
      lap[0] = time + SLACK - intro;
      lap[1] = this.cycle;
      wrapLap();
      out.progress = Math.max(intro + lap[0] - SLACK, 0) / duration;
    }
  }

  /**
   * Sums some of a copy's curves at `times`, and places them.
   * @param {Part} part @param {Curve[]} curves @param {Placement | null} placement
   */
  combine(part, curves, placement) {
    part.sum(curves, true);
    part.arrange(part.faces);
    this.place(placement, part.faces);
  }

  /** A plain pose at the scene time in argument[0]. @param {Part} part @param {Placement | null} placement @param {Pose} out */
  sample(part, placement, out) {
    step[1] = times[0] = times[1] = argument[0] - part.start;
    this.combine(part, part.curves, placement);
    this.write(part, out);
    this.writeProgress(out);
    out.visible = this.isVisible(1);
    out.move = 'main';
    out.tintR = out.tintG = out.tintB = 1;
  }

  /** Whether a copy appears during `step`, or its own curves jump. @param {Part} part */
  jumpsInStep({ start, jumping }) {
    step[0] -= start;
    step[1] -= start;
    if (!this.isVisible(0) && this.isVisible(1)) return true;
    if (jumping.length === 0) return false;
    values[X] = values[Y] = values[Z] = 0;
    for (let i = 0; i < jumping.length; i++) {
      argument[0] = step[0] + SLACK >= 0 ? step[0] : 0;
      jumping[i].accumulateJumps(-1);
      argument[0] = step[1] + SLACK >= 0 ? step[1] : 0;
      jumping[i].accumulateJumps(1);
    }
    return Math.max(Math.abs(values[X]), Math.abs(values[Y]), Math.abs(values[Z])) > LEAST_JUMP;
  }

  /** At one end of `step`, which counts from the copy's start. @param {number} end */
  isVisible(end) {
    return !(this.appears && step[end] + SLACK < 0) && !(this.vanishes && step[end] - SLACK > this.duration);
  }
}

// What a body does besides its curves

const MAX_EMIT_COUNT = 100000, MAX_VOLLEYS = 100000, MAX_SPEEDS = 64, MIN_RATE = 0.001, MAX_RATE = 1000, MAX_SPEED_JITTER = 0.99;

/** Leads from each copy of one actor to a copy of another. */
class Link {
  /** @param {any} json @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, holder, rigs) {
    const shared = indexIn(json, 'shared') || 1;
    this.rig = rigs[index(json.actor, 'actor', rigs.length)];
    // How many copies of each there are, for one copy of the nearest actor above both.
    this.ours = holder.body.parts.length / shared;
    this.theirs = this.rig.body.parts.length / shared;
    check(Number.isInteger(this.ours) && Number.isInteger(this.theirs), 'shared');
  }

  /** @param {number} copy */
  findCopy(copy) {
    return (copy / this.ours | 0) * this.theirs;
  }
}

/**
 * Levels fall along every link that a pose depends on, which rules out circles with no search.
 * @type {(json: any, holder: Rig, rigs: Rig[]) => Link | null}
 */
const readPoseLink = (json, holder, rigs) => {
  const link = json.actor === undefined ? null : new Link(json, holder, rigs);
  check(!link || link.rig.level < holder.level, 'level');
  return link;
};

class Parent {
  /** @param {any} json @param {Link} link */
  constructor(json, link) {
    this.link = link;
    this.delay = numberIn(json, 'delay', 0);
    this.rotation = flagIn(json, 'rotation');
    this.scale = flagIn(json, 'scale');
    this.opacity = flagIn(json, 'opacity');
    this.zoom = flagIn(json, 'zoom');
  }
}

class Aim {
  /** @param {any} json @param {Link} link */
  constructor(json, link) {
    this.link = link;
    this.delay = numberIn(json, 'delay', 0);
    this.low = numberIn(json, 'low');
    this.high = numberIn(json, 'high', this.low);
    this.limited = flagIn(json, 'limited');
  }
}

/** One visit to a key. */
class Shift {
  /** @param {any} json @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, holder, rigs) {
    this.key = pointIn(json, 'key');
    this.length = numberIn(json, 'length', 0);
    this.read = numberIn(json, 'read');
    this.to = readPoseLink(recordIn(json, 'to'), holder, rigs);
    this.with = readPoseLink(recordIn(json, 'with'), holder, rigs);
    this.lock = flagIn(json, 'lock');
    this.slot = flagIn(json, 'slot');
  }
}

class Emitter {
  /** @param {any} json @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, holder, rigs) {
    const aim = recordIn(json, 'aim');
    this.template = rigs[indexIn(json, 'template', rigs.length)];
    check(this.template.isTemplate, 'template');
    this.count = number(indexIn(json, 'count'), 'count', 1, MAX_EMIT_COUNT);
    this.volleys = number(indexIn(json, 'volleys'), 'volleys', 1, MAX_VOLLEYS);
    this.aim = aim.actor === undefined ? null : new Link(aim, holder, rigs);
    this.interval = numberIn(json, 'interval', 0);
    this.spin = numberIn(json, 'spin');
    this.radius = numberIn(json, 'radius');
    this.life = numberIn(json, 'life', 0);
    this.gravity = pointIn(json, 'gravity');
    this.jitterAngle = numberIn(json, 'jitter_angle');
    this.jitterSpeed = numberIn(json, 'jitter_speed', -MAX_SPEED_JITTER, MAX_SPEED_JITTER);
    this.jitterPosition = numberIn(json, 'jitter_position');
    this.jitterScale = numberIn(json, 'jitter_scale');
    this.jitters = [this.jitterAngle, this.jitterSpeed, this.jitterPosition, this.jitterScale].some((amount) => amount !== 0);
    this.seed = indexIn(json, 'seed') % FIRST_PRIME;
    this.rates = Float64Array.from(recordsIn(json, 'speeds', 1, MAX_SPEEDS), (speed) => numberIn(speed, 'rate', MIN_RATE, MAX_RATE));
    /** From a birth until the last that comes of it has died. */
    this.span = numberIn(json, 'reach', 0) - (this.volleys - 1) * this.interval;
    const arc = numberIn(json, 'arc'), isFan = Math.abs(arc) !== 360 && this.count > 1;
    this.firstAngle = numberIn(json, 'angle') - (isFan ? arc / 2 : 0);
    /** The degrees from one particle to the next. */
    this.step = arc / (isFan ? this.count - 1 : this.count);
    /** Made when it first fires. @type {Fan | null} */
    this.fan = null;
  }
}

class Rules {
  /** @type {Parent | null} */
  parent = null;
  /** @type {Aim | null} */
  aim = null;
  /** By cue. @type {Map<number, Emitter>} */
  emitters = new Map();

  /** @param {any} json @param {Body} body @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, body, holder, rigs) {
    const parent = readPoseLink(recordIn(json, 'parent'), holder, rigs), aim = readPoseLink(recordIn(json, 'aim'), holder, rigs);
    if (parent) this.parent = new Parent(json.parent, parent);
    if (aim) this.aim = new Aim(json.aim, aim);

    const curves = recordsIn(json, 'curves', 0, MAX_CURVES).map((named) => ({ name: nameOf(named), curve: new Curve(named.curve) }));
    check(curves.every(({ curve }) => curve.channel === X), 'channel');
    const findCurve = (/** @type {string} */ name) => curves.find((named) => named.name === name)?.curve ?? null;
    this.aimWeight = findCurve('aim');
    this.leg = findCurve('leg');
    this.heading = findCurve('heading');
    this.tints = ['tint_r', 'tint_g', 'tint_b'].map(findCurve);

    /** The body's own comes first. */
    this.timers = [body.timer, ...recordsIn(json, 'timers').map((timer) => new Timer(timer, body.cues.length))];
    this.shifts = recordsIn(json, 'shifts').map((shift) => new Shift(shift, holder, rigs));
    check(this.shifts.length !== 1, 'shifts');
    this.slots = recordsIn(json, 'slots').map((slot) => ({ point: pointIn(slot, 'point'), given: flagIn(slot, 'given') }));
    check(this.slots.length === 0 || this.slots.length === body.parts.length, 'slots');

    let lastCue = -1;
    for (const emitter of recordsIn(json, 'emitters')) {
      lastCue = number(indexIn(emitter, 'cue', body.cues.length), 'cue', lastCue + 1);
      this.emitters.set(lastCue, new Emitter(emitter, holder, rigs));
    }
  }

  /** At times[0]. @param {Pose} out */
  writeTint(out) {
    out.tintR = out.tintG = out.tintB = 1;
    for (let i = 0; i < 3; i++) {
      const curve = this.tints[i];
      if (!curve) continue;
      argument[0] = times[0];
      curve.read(false, tintReading);
      const share = Math.min(Math.max(tintReading.value, 0), 1);
      if (i === 0) out.tintR = share;
      else if (i === 1) out.tintG = share;
      else out.tintB = share;
    }
  }
}

const tintReading = new Reading();

// All that one load says of an actor. A reload gives the game's Actor another rig.

const MAX_DEPTH = 16, MAX_LEVEL = 32;

/** A body with its rules: a move, or an actor's own. */
class Routine {
  /** The one that begins as it ends. An endless one has none. @type {Routine | null} */
  successor = null;

  /** @param {any} json @param {number} position among the moves @param {string} name @param {Body} body @param {Rules} rules */
  constructor(json, position, name, body, rules) {
    this.index = position;
    this.name = name;
    this.body = body;
    this.rules = rules;
    this.blend = numberIn(json, 'blend', 0);
    this.lap = numberIn(json, 'lap', 0);
    check(this.lap === 0 || this.lap >= MIN_CYCLE, 'lap');
    this.drift = pointIn(json, 'drift');
    this.next = json.next === undefined ? -1 : indexIn(json, 'next');
    this.fromHere = flagIn(json, 'from_here');
    this.keepsFacing = flagIn(json, 'keeps_facing');
  }
}

class Rig {
  /** @type {Actor} */
  actor = /** @type {any} */ (null);
  /** @type {Routine} */
  own = /** @type {any} */ (null);
  /** An actor that lists none has one, which is its own. @type {Routine[]} */
  moves = [];
  listsMoves = false;
  /** Whether it has no events until a move is called. */
  isSilent = true;
  /** For each copy that others have read, its latest frames. @type {Map<number, FrameCache>} */
  frames = new Map();
  /** Worked out when it first rides. @type {Bounds | null} */
  bounds = null;

  /** @param {Body} body @param {number} position among the actors @param {number} level @param {any} json its detail */
  constructor(body, position, level, json) {
    this.body = body;
    this.index = position;
    this.level = level;
    this.live = flagIn(json, 'live');
    this.isTemplate = flagIn(json, 'template');
    this.additive = flagIn(json, 'additive');
    this.chained = flagIn(json, 'chained');
    this.reach = numberIn(json, 'reach', 0);
    this.hitRadius = numberIn(json, 'hit_radius', 0);
    let freeFrom = -MAX_VALUE;
    this.holds = recordsIn(json, 'holds').map((hold) => {
      const time = numberIn(hold, 'time', freeFrom - SLACK), duration = numberIn(hold, 'duration');
      freeFrom = time + Math.max(duration, 0);
      return { time, duration };
    });
  }

  /** Reads what may refer to other actors. @param {any} json its detail @param {Rig[]} rigs @param {Path[]} paths */
  connect(json, rigs, paths) {
    this.own = new Routine({}, 0, 'main', this.body, new Rules(json, this.body, this, rigs));
    const moves = recordsIn(json, 'moves', this.chained ? 1 : 0).map((move, i) => {
      const body = new Body(move.body, paths);
      check(body.parts.length === this.body.parts.length, 'copies');
      return new Routine(move, i, body.name, body, new Rules(move, body, this, rigs));
    });
    for (const move of moves) {
      check(move.next < moves.length, 'next');
      if (move.next >= 0 && !move.body.repeats) move.successor = moves[move.next];
    }
    this.listsMoves = moves.length > 0;
    this.moves = this.listsMoves ? moves : [this.own];
    this.isSilent = !this.listsMoves && this.own.rules.timers.every((timer) => timer.events.length === 0);
    let steps = 0;
    for (let move = this.moves[0].successor; move; move = move.successor) check(++steps < moves.length, 'next');
  }

  /** Enough to reach a circle of moves and go twice round it. Only a damaged file takes more. */
  get mostSteps() {
    return 3 * this.moves.length + 3;
  }

  /** Throws if there is no such copy. @param {number} copy */
  part(copy) {
    const part = this.body.parts[copy];
    if (!part) throw new SwoopError('no-such-item', `The actor "${this.body.name}" has no copy ${copy}`);
    return part;
  }
}

/** @type {(json: any, paths: Path[]) => Rig[]} */
const readRigs = (json, paths) => {
  const bodies = list(json.actors, 'actors').map((actor) => new Body(actor, paths)), listed = recordsIn(json, 'details');
  check(listed.length === 0 || listed.length === bodies.length, 'details');
  const levels = bodies.map((_, i) => indexIn(listed[i] ?? {}, 'level', MAX_LEVEL + 1));
  const details = levels.map((level, i) => (level > 0 ? listed[i] : {}));
  const rigs = bodies.map((body, i) => new Rig(body, i, levels[i], details[i]));
  rigs.forEach((rig, i) => rig.connect(details[i], rigs, paths));
  for (const rig of rigs) {
    let depth = 0;
    for (let { parent } = rig.own.rules; parent; { parent } = parent.link.rig.own.rules) check(++depth <= MAX_DEPTH, 'parent');
  }
  return rigs;
};

// Frames, which take a child's space to the stage

// A scale under the first has no way back, and a vector shorter than the second has no direction.
const LEAST_SCALE = 1e-9, LEAST_LENGTH = 1e-6;

/** A position and its velocity. */
class Point {
  x = 0; y = 0; vx = 0; vy = 0;

  clear() {
    this.x = this.y = this.vx = this.vy = 0;
    return this;
  }

  halt() {
    this.vx = this.vy = 0;
    return this;
  }

  /** @param {Point} other */
  copy(other) {
    return this.clear().add(other, 1);
  }

  /** @param {Point} other @param {1 | -1} sign */
  add(other, sign) {
    this.x += sign * other.x;
    this.y += sign * other.y;
    this.vx += sign * other.vx;
    this.vy += sign * other.vy;
    return this;
  }

  /** Multiplies it by a weight that changes. @param {Reading} weight */
  weigh({ value, rate }) {
    this.vx = this.vx * value + this.x * rate;
    this.vy = this.vy * value + this.y * rate;
    this.x *= value;
    this.y *= value;
    return this;
  }

  /** @param {State} state */
  read(state) {
    this.x = state.values[X];
    this.y = state.values[Y];
    this.vx = state.slopes[X];
    this.vy = state.slopes[Y];
    return this;
  }

  /** @param {State} state */
  write(state) {
    state.values[X] = this.x;
    state.values[Y] = this.y;
    state.slopes[X] = this.vx;
    state.slopes[Y] = this.vy;
  }

  /** In degrees. Returns false, and leaves `out`, if it has none. @param {Reading} out */
  findDirection(out) {
    const { x, y } = this, square = x * x + y * y;
    if (!(square >= LEAST_LENGTH * LEAST_LENGTH)) return false;
    out.value = Math.atan2(y, x) / RADIANS;
    out.rate = (x * this.vy - y * this.vx) / square / RADIANS;
    return true;
  }
}

/** A pose on its way to the stage. */
class State {
  values = new Float64Array(FRAME + 1);
  slopes = new Float64Array(FRAME + 1);
  /** The facing from its curves alone, before mirroring; NaN if it has none. */
  course = NaN;
  faces = false;
  visible = true;
  /** Whether a mirror has turned its facing by a half and flipped it top to bottom. */
  over = false;

  /** A sprite that is flipped left to right points away from its facing. */
  get noseOffset() {
    return this.values[SCALE_X] < 0 ? 180 : 0;
  }

  /** -1 if it is reflected, or else 1. */
  get hand() {
    return this.values[SCALE_X] * this.values[SCALE_Y] < 0 ? -1 : 1;
  }
}

/** What other actors read of a pose. A child's frame is one of these, less what it does not inherit. */
class Frame {
  at = new Point();
  z = 0; zRate = 0; angle = 0; angleRate = 0; cosine = 1; sine = 0;
  scaleX = 1; scaleXRate = 0; scaleY = 1; scaleYRate = 0; zoom = 1; zoomRate = 0; opacity = 1;
  visible = true; over = false; faces = false;

  /** @param {State} state */
  read(state) {
    const { values: value, slopes: slope } = state;
    this.at.read(state);
    this.z = value[Z];
    this.zRate = slope[Z];
    this.angle = value[FACING] + value[ROTATION];
    this.angleRate = slope[FACING] + slope[ROTATION];
    this.cosine = Math.cos(this.angle * RADIANS);
    this.sine = Math.sin(this.angle * RADIANS);
    this.scaleX = value[SCALE_X];
    this.scaleXRate = slope[SCALE_X];
    this.scaleY = value[SCALE_Y];
    this.scaleYRate = slope[SCALE_Y];
    this.zoom = value[ZOOM];
    this.zoomRate = slope[ZOOM];
    this.opacity = Math.min(Math.max(value[OPACITY], 0), 1);
    this.visible = state.visible;
    this.over = state.over;
    this.faces = state.faces;
  }

  /** Takes only what the child inherits. A reflection always stays. @param {Frame} source @param {Parent} parent */
  inherit(source, parent) {
    const turns = parent.rotation;
    this.at.copy(source.at);
    this.z = source.z;
    this.zRate = source.zRate;
    this.angle = turns ? source.angle : 0;
    this.angleRate = turns ? source.angleRate : 0;
    this.cosine = turns ? source.cosine : 1;
    this.sine = turns ? source.sine : 0;
    this.opacity = parent.opacity ? source.opacity : 1;
    this.visible = source.visible;
    this.over = turns && source.over;
    this.faces = turns && source.faces;
    if (parent.scale) {
      const sign = source.over && !turns ? -1 : 1;
      this.scaleX = sign * source.scaleX;
      this.scaleY = sign * source.scaleY;
      this.scaleXRate = sign * source.scaleXRate;
      this.scaleYRate = sign * source.scaleYRate;
    } else {
      this.scaleX = (turns ? source.scaleX : source.scaleX * source.scaleY) < 0 ? -1 : 1;
      this.scaleY = turns && source.scaleY < 0 ? -1 : 1;
      this.scaleXRate = this.scaleYRate = 0;
    }
    if (!parent.zoom) return;
    const shrink = 1 / Math.max(source.zoom, LEAST_SCALE), rate = -source.zoomRate * shrink * shrink;
    this.scaleXRate = this.scaleXRate * shrink + this.scaleX * rate;
    this.scaleYRate = this.scaleYRate * shrink + this.scaleY * rate;
    this.scaleX *= shrink;
    this.scaleY *= shrink;
  }

  /** -1 if it reflects, or else 1. */
  get hand() {
    return this.scaleX * this.scaleY < 0 ? -1 : 1;
  }

  /** Turns a vector by its angle, or back. @param {Point} vector @param {1 | -1} way */
  turn(vector, way) {
    const { x, y, vx, vy } = vector, { cosine } = this, sine = way * this.sine, spin = way * this.angleRate * RADIANS;
    vector.x = x * cosine - y * sine;
    vector.y = x * sine + y * cosine;
    vector.vx = vx * cosine - vy * sine - spin * vector.y;
    vector.vy = vx * sine + vy * cosine + spin * vector.x;
  }

  /** @param {Point} vector */
  takeBackVector(vector) {
    const across = Math.abs(this.scaleX) < LEAST_SCALE ? 0 : 1 / this.scaleX;
    const down = Math.abs(this.scaleY) < LEAST_SCALE ? 0 : 1 / this.scaleY;
    this.turn(vector, -1);
    vector.x *= across;
    vector.y *= down;
    vector.vx = (vector.vx - vector.x * this.scaleXRate) * across;
    vector.vy = (vector.vy - vector.y * this.scaleYRate) * down;
    return vector;
  }

  /** @param {Point} place */
  takeBack(place) {
    return this.takeBackVector(place.add(this.at, -1));
  }

  /** Takes a child's pose to the stage. @param {State} state */
  carry(state) {
    const { values: value, slopes: slope } = state, { scaleX, scaleY } = this;
    carried.x = value[X] * scaleX;
    carried.y = value[Y] * scaleY;
    carried.vx = slope[X] * scaleX + value[X] * this.scaleXRate;
    carried.vy = slope[Y] * scaleY + value[Y] * this.scaleYRate;
    this.turn(carried, 1);
    carried.add(this.at, 1).write(state);
    value[Z] += this.z;
    slope[Z] += this.zRate;
    if (this.hand < 0) {
      negate(value, slope, FACING);
      negate(value, slope, ROTATION);
    }
    value[FACING] += this.angle;
    slope[FACING] += this.angleRate;
    slope[SCALE_X] = slope[SCALE_X] * scaleX + value[SCALE_X] * this.scaleXRate;
    slope[SCALE_Y] = slope[SCALE_Y] * scaleY + value[SCALE_Y] * this.scaleYRate;
    value[SCALE_X] *= scaleX;
    value[SCALE_Y] *= scaleY;
    value[OPACITY] = Math.min(Math.max(value[OPACITY], 0), 1) * this.opacity;
    state.visible &&= this.visible;
    state.faces ||= this.faces;
    state.over = state.over !== this.over;
  }
}

const carried = new Point(), stageFrame = new Frame();

/**
 * Goes from a move to those that follow it. A start is worked out from the whole laps of a circle and the way into the
 * next, so that it is the same number however many laps were skipped to reach it.
 */
class Walk {
  /** @type {Routine} */
  move = /** @type {any} */ (null);
  /** When that began. */
  start = 0;
  /** The time that it is making for. */
  goal = 0;
  /** The move by which it entered a circle. @type {Routine | null} */
  entrance = null;
  /** When it did so. */
  base = 0;
  lap = 0; laps = 0; offset = 0;

  /** Set `start` first. @param {Routine} move */
  begin(move) {
    this.base = this.start;
    this.entrance = null;
    this.lap = this.laps = this.offset = 0;
    this.enter(move);
  }

  /** @param {Routine} move */
  enter(move) {
    this.move = move;
    if (this.entrance || move.lap === 0) return;
    this.entrance = move;
    this.base = this.start;
    this.lap = move.lap;
    this.offset = 0;
  }

  /** Whether another move has begun by the goal. */
  isOver() {
    return this.move.successor !== null && this.goal - this.start + SLACK >= this.move.body.duration;
  }

  /** Skips all but the last whole lap of a circle before the goal, and returns how many that is. */
  skipLaps() {
    const laps = this.move === this.entrance ? Math.floor((this.goal - this.start) / this.lap) - 1 : 0;
    if (!(laps > 0)) return 0;
    this.laps += laps;
    this.start = this.base + this.laps * this.lap;
    return laps;
  }

  /** Returns false, and stays, if the move has no successor. */
  goOn() {
    const { successor, body } = this.move;
    if (!successor) return false;
    this.offset += body.duration;
    if (successor === this.entrance) {
      this.laps++;
      this.offset = 0;
    }
    this.start = this.base + this.laps * this.lap + this.offset;
    this.enter(successor);
    return true;
  }
}

/** How a copy came into a body. Its times are on the actor's clock, or in scene time if it was called. */
class Entry {
  called = false;
  /** When the body's own time is 0. */
  start = 0;
  /** Later than that if it was joined at its nearest point. */
  began = 0;
  /** From `from_here`. */
  shift = new Point();
  /** Seconds from `began`. */
  blend = 0;
  /** Kept from the move before, or NaN. */
  facing = NaN;
  /** On the channels from X to FACING, for the blend to close. */
  gaps = new Float64Array(FACING + 1);
  gapRates = new Float64Array(FACING + 1);

  /** Makes it a plain one. @param {{start: number}} since @param {boolean} called */
  reset(since, called) {
    this.called = called;
    this.start = this.began = since.start;
    this.shift.clear();
    this.blend = 0;
    this.facing = NaN;
  }

  /** @param {Entry} other */
  copy(other) {
    this.called = other.called;
    this.start = other.start;
    this.began = other.began;
    this.shift.copy(other.shift);
    this.blend = other.blend;
    this.facing = other.facing;
    for (let channel = X; channel <= FACING; channel++) {
      this.gaps[channel] = other.gaps[channel];
      this.gapRates[channel] = other.gapRates[channel];
    }
  }
}

// Finding what a game has told a player

/** A position, a call, a stop, or the removal of particles. Calls and stops are orders. */
class Note {
  x = 0; y = 0;
  /** What played before an order goes on through this time. */
  edge = 0;
  /** The index of a called move. */
  move = 0;
  /** @type {Entry | null} */
  entry = null;
  /** Of a removed particle. */
  id = 0;
  needed = false;

  /** @param {number} time @param {number} stamp the player's time when it was told */
  constructor(time, stamp) {
    this.time = time;
    this.stamp = stamp;
  }
}

/** @type {Note[]} */
const NO_NOTES = [];

/** The index of the first note that is not before the time in argument[0]. @type {(notes: Note[]) => number} */
const locateNote = (notes) => {
  let low = 0, high = notes.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (notes[middle].time < argument[0]) low = middle + 1;
    else high = middle;
  }
  return low;
};

/**
 * At the time in argument[0]. A position that awaits the next step is infinitely far ahead, so the line to it stays
 * where it began.
 * @type {(before: Note, after: Note, out: Point) => void}
 */
const joinPositions = (before, after, out) => {
  const span = after.time - before.time, share = Math.min(Math.max((argument[0] - before.time) / span, 0), 1);
  out.x = before.x + (after.x - before.x) * share;
  out.y = before.y + (after.y - before.y) * share;
  out.vx = (after.x - before.x) / span;
  out.vy = (after.y - before.y) / span;
};

/** Lists of notes, each in order of time, by actor and copy. They are kept by Actor, so that they outlast a reload. */
class NoteTable {
  /** @type {Map<Actor, Map<number, Note[]>>} */
  actors = new Map();

  /** @param {Rig} rig */
  has(rig) {
    return this.actors.size > 0 && this.actors.has(rig.actor);
  }

  /** @param {Rig} rig @param {number} copy */
  get(rig, copy) {
    return this.actors.get(rig.actor)?.get(copy) ?? NO_NOTES;
  }

  /** The list to add to. @param {Rig} rig @param {number} copy */
  open(rig, copy) {
    const copies = this.actors.get(rig.actor) ?? new Map(), notes = copies.get(copy) ?? [];
    this.actors.set(rig.actor, copies.set(copy, notes));
    return /** @type {Note[]} */ (notes);
  }

  /** Replaces each list with what `change` makes of it. @param {(notes: Note[]) => Note[]} change */
  rewrite(change) {
    for (const [actor, copies] of this.actors) {
      for (const [copy, notes] of copies) {
        const kept = change(notes);
        if (kept.length > 0) copies.set(copy, kept);
        else copies.delete(copy);
      }
      if (copies.size === 0) this.actors.delete(actor);
    }
  }
}

class Notes {
  stops = new NoteTable();
  calls = new NoteTable();
  /** All are under copy 0. */
  positions = new NoteTable();
  /** In order of id. @type {Note[]} */
  removals = [];
  /** @type {Note[]} */
  clearings = [];

  /** The earliest stop of a copy or of those above it. @param {Rig} rig @param {number} copy */
  findStop(rig, copy) {
    /** @type {Note | null} */
    let earliest = null;
    while (this.stops.actors.size > 0) {
      const stops = this.stops.get(rig, copy), { parent } = rig.own.rules;
      if (stops.length > 0 && (earliest === null || stops[0].time < earliest.time)) earliest = stops[0];
      if (!parent) break;
      copy = parent.link.findCopy(copy);
      rig = parent.link.rig;
    }
    return earliest;
  }

  /**
   * A live actor's position at the time in argument[0]. Returns false before the game's first. At a position's own time
   * the velocity is that of arriving, which a later one cannot change. It flags the notes that it reads as needed.
   * @param {Rig} rig @param {Point} out
   */
  findPosition(rig, out) {
    const notes = this.positions.get(rig, 0), time = argument[0];
    if (notes.length === 0) return false;
    argument[0] = time - SLACK;
    const at = locateNote(notes), before = notes[Math.max(at - 1, 0)], after = notes[Math.min(at, notes.length - 1)];
    before.needed = after.needed = true;
    if (before.time > time + SLACK) return false;
    argument[0] = time;
    if (before !== after) {
      joinPositions(before, after, out);
    } else {
      out.x = before.x;
      out.y = before.y;
      out.halt();
    }
    return true;
  }

  /** The index of the first removal from a particle's id on. @param {{id: number}} particle */
  locateRemoval({ id }) {
    let low = 0, high = this.removals.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.removals[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {{id: number}} particle */
  findRemoval(particle) {
    const at = this.locateRemoval(particle);
    return at < this.removals.length && this.removals[at].id === particle.id ? this.removals[at] : null;
  }

  /** The last clearing by the time in argument[0]. */
  findClearing() {
    argument[0] += SLACK;
    const at = locateNote(this.clearings);
    return at > 0 ? this.clearings[at - 1] : null;
  }
}

// Reading the poses of other actors, each once in a request

// Links can branch at every level, so the poses that one depends on are counted.
const MAX_READS = 10000;
const CACHED_FRAMES = 8;

/** What the poses of one call from the game have in common. No such call runs inside another. */
const request = {
  serial: 0,
  /** @type {Notes | null} */
  notes: null,
  /** The time at which an order counts at once, or NaN. */
  present: NaN,
  reads: 0,
  tangled: false,
};

/** @type {(notes: Notes | null) => void} */
const beginRequest = (notes) => {
  request.serial++;
  request.notes = notes;
  request.present = NaN;
  request.reads = 0;
  request.tangled = false;
};

const endRequest = () => {
  if (request.tangled) throw new SwoopError('too-tangled', 'One pose depends on more than the limit of 10,000 others');
};

/** One copy's frames at the last few times that were read. */
class FrameCache {
  serial = 0;
  /** How many were added during that request. */
  added = 0;
  times = new Float64Array(CACHED_FRAMES);
  /** @type {Frame[]} */
  frames = [];
}

/** Works out one copy's pose. It has room for all that takes, and hands the copies that it reads to a deeper one. */
class Poser {
  /** @type {Rig} */
  rig = /** @type {any} */ (null);
  copy = 0;
  /** The scene time that is asked for. */
  time = 0;
  state = new State();

  // The body that is being posed, how the copy came into it, and when.
  /** @type {Routine} */
  routine = /** @type {any} */ (null);
  arrival = new Entry();
  entry = this.arrival;
  /** The time at which other actors are read. */
  scene = 0;
  /** The time on which the entry's start is counted. */
  clock = 0;
  running = true;

  // For a change of move.
  walk = new Walk();
  formerEntry = new Entry();
  former = new State();
  trial = new State();
  blend = 0;

  frame = new Frame();
  point = new Point();
  behind = new Point();
  ahead = new Point();
  leg = new Reading();
  direction = new Reading();
  weight = new Reading();

  /** The scene time for read(). */
  readAt = 0;
  /** @type {Poser | null} */
  deeper = null;

  /** A NaN in argument[0] comes before all else. @param {Rig} rig @param {number} copy */
  choose(rig, copy) {
    this.rig = rig;
    this.copy = copy;
    this.time = argument[0] > -MAX_VALUE ? Math.min(argument[0], MAX_VALUE) : -MAX_VALUE;
    request.reads = 0;
  }

  /** The other actor's frame at `readAt`. It lasts until the next read. @param {Link} link @returns {Frame} */
  read(link) {
    const copy = link.findCopy(this.copy);
    let cache = link.rig.frames.get(copy);
    if (!cache) link.rig.frames.set(copy, cache = new FrameCache());
    for (let i = 0; cache.serial === request.serial && i < cache.added && i < CACHED_FRAMES; i++) {
      if (cache.times[i] === this.readAt) return cache.frames[i];
    }
    return this.poseOther(link.rig, copy, cache);
  }

  /** @param {Rig} rig @param {number} copy @param {FrameCache} cache @returns {Frame} */
  poseOther(rig, copy, cache) {
    if (++request.reads > MAX_READS) {
      request.tangled = true;
      return stageFrame;
    }
    const other = this.deeper ??= new Poser();
    other.rig = rig;
    other.copy = copy;
    other.time = this.readAt;
    poseCopy(other, true);
    if (cache.serial !== request.serial) cache.added = 0;
    cache.serial = request.serial;
    const place = cache.added++ % CACHED_FRAMES;
    if (place === cache.frames.length) cache.frames.push(new Frame());
    cache.times[place] = this.readAt;
    cache.frames[place].read(other.state);
    return cache.frames[place];
  }

  /** What a parent gives its children at `scene`. @param {Parent} parent */
  readParent(parent) {
    this.readAt = this.scene - parent.delay;
    this.frame.inherit(this.read(parent.link), parent);
    return this.frame;
  }

  /** The frame that the routine plays in. A template's parent is for its particles. */
  findFrame() {
    const { parent } = this.routine.rules;
    return parent && !this.rig.isTemplate ? this.readParent(parent) : stageFrame;
  }

  /** A named curve of the routine. @param {Curve} curve @param {Reading} out */
  readCurve(curve, out) {
    argument[0] = this.clock - this.entry.start;
    curve.read(this.running, out);
  }

  /** Sets `scene` and `clock` for `time`. A called move ignores holds. */
  readClock() {
    const { time } = this, { holds } = this.rig;
    let lost = 0;
    this.scene = this.clock = time;
    this.running = true;
    for (let i = 0; i < holds.length && !this.entry.called && time + SLACK >= holds[i].time; i++) {
      if (time + SLACK < holds[i].time + holds[i].duration) {
        this.clock = holds[i].time;
        this.running = false;
        break;
      }
      lost += holds[i].duration;
    }
    this.clock -= lost;
  }

  /** Changes `readAt` from a time on the clock to the scene time at which the clock first reaches that. */
  unwindClock() {
    const { holds } = this.rig;
    let lost = 0, earliest = -Infinity;
    for (let i = 0; i < holds.length && !this.entry.called && this.readAt - SLACK > holds[i].time - lost; i++) {
      lost += holds[i].duration;
      earliest = holds[i].time;
    }
    this.readAt = Math.max(this.readAt + lost, earliest);
  }
}

/** The one that a request begins with. */
const topPoser = new Poser();

// Shifts: keys that go to another actor, with one, or to a slot. All is in the parent's space.

/** @type {(poser: Poser, frame: Frame, link: Link, shift: Shift, out: Point) => void} */
const findTarget = (poser, frame, link, shift, out) => {
  const { entry } = poser;
  poser.readAt = poser.scene;
  if (shift.lock) {
    poser.readAt = Math.max(entry.start + shift.read + poser.leg.lapsed, entry.began);
    poser.unwindClock();
    poser.readAt = Math.min(poser.readAt, poser.scene);
  }
  out.copy(poser.read(link).at);
  if (shift.lock) out.halt();
  frame.takeBack(out);
};

/** How far the other actor has come since scene time 0. @type {(poser: Poser, frame: Frame, link: Link) => Point} */
const findSway = (poser, frame, link) => {
  const sway = poser.point;
  poser.readAt = 0;
  sway.clear().add(poser.read(link).at, -1).halt();
  poser.readAt = poser.scene;
  return frame.takeBackVector(sway.add(poser.read(link).at, 1));
};

/** @type {(poser: Poser, frame: Frame, shift: Shift, out: Point) => Point} */
const findKeyShift = (poser, frame, shift, out) => {
  const { body, rules: { slots } } = poser.routine, part = body.parts[poser.copy];
  const hasSlot = shift.slot && slots.length > 0 && slots[poser.copy].given;
  out.clear();
  if (shift.to) {
    findTarget(poser, frame, shift.to, shift, out);
  } else if (hasSlot) {
    out.x = slots[poser.copy].point.x;
    out.y = slots[poser.copy].point.y;
  } else if (!shift.slot && !shift.with) {
    out.copy(poser.entry.shift);
  }
  if (shift.to || hasSlot) {
    out.x -= part.x + (part.mirrored ? -shift.key.x : shift.key.x);
    out.y -= part.y + shift.key.y;
  }
  return shift.with ? out.add(findSway(poser, frame, shift.with), 1) : out;
};

/** @type {(direction: Reading) => boolean} */
const headsLeft = (direction) => Math.cos(direction.value * RADIANS) < -1e-6;

/**
 * Faces along the leg to a key, once `bend` has been added to its tangent.
 * @type {(poser: Poser, ahead: Shift, bend: Point, state: State) => void}
 */
const veer = (poser, ahead, bend, state) => {
  const { routine: { body, rules }, weight: heading, direction: bent, point: tangent } = poser;
  if (!rules.heading && !state.faces) return;
  heading.value = state.values[FACING];
  heading.rate = state.slopes[FACING];
  if (rules.heading) poser.readCurve(rules.heading, heading);
  if (rules.heading && body.parts[poser.copy].mirrored) {
    heading.value = 180 - heading.value;
    heading.rate *= -1;
  }
  tangent.x = ahead.length * Math.cos(heading.value * RADIANS);
  tangent.y = ahead.length * Math.sin(heading.value * RADIANS);
  tangent.vx = -tangent.y * heading.rate * RADIANS;
  tangent.vy = tangent.x * heading.rate * RADIANS;
  if (!tangent.add(bend, 1).findDirection(bent)) return;
  if (state.faces) {
    argument[0] = bent.value - heading.value;
    wrapAngle(argument, 0);
    state.values[FACING] += argument[0];
    state.slopes[FACING] += bent.rate - heading.rate;
  } else if (headsLeft(bent) !== headsLeft(heading)) {
    negate(state.values, state.slopes, SCALE_X);
  }
};

/** @type {(poser: Poser, frame: Frame, whole: boolean, state: State) => void} */
const addShifts = (poser, frame, whole, state) => {
  const { routine: { rules }, leg, weight } = poser;
  leg.value = leg.rate = leg.lapsed = 0;
  if (rules.leg) poser.readCurve(rules.leg, leg);
  const key = Math.min(Math.max(leg.value, 0), rules.shifts.length - 2) | 0, share = Math.min(Math.max(leg.value - key, 0), 1);
  const from = findKeyShift(poser, frame, rules.shifts[key], poser.behind);
  const change = findKeyShift(poser, frame, rules.shifts[key + 1], poser.ahead).add(from, -1);
  weight.value = share * share * (3 - 2 * share);
  weight.rate = 6 * share * (1 - share) * leg.rate;
  from.add(poser.point.copy(change).weigh(weight), 1).add(poser.point.read(state), 1).write(state);
  if (!whole) return;
  weight.value = 6 * share * (1 - share);
  weight.rate = (6 - 12 * share) * leg.rate;
  veer(poser, rules.shifts[key + 1], change.weigh(weight), state);
};

// One body's pose on the stage. Unless it is `whole`, only its position, velocity and visibility are right.

/** The body's own curves, mirrored and moved as the copy is. @type {(poser: Poser, whole: boolean, state: State) => void} */
const sampleBody = (poser, whole, state) => {
  const { entry } = poser, part = poser.routine.body.parts[poser.copy], keepsFacing = !Number.isNaN(entry.facing);
  times[0] = poser.clock - entry.start;
  times[1] = poser.clock - poser.rig.body.parts[poser.copy].start;
  part.sum(whole ? part.curves : part.moving, poser.running);
  if (keepsFacing) values[FACING] = entry.facing;
  state.faces = part.faces || keepsFacing;
  state.over = part.mirrored && state.faces;
  state.course = NaN;
  if (state.faces) state.course = values[FACING];
  part.arrange(state.faces);
  for (let channel = X, last = whole ? FRAME : Z; channel <= last; channel++) {
    state.values[channel] = values[channel];
    state.slopes[channel] = slopes[channel];
  }
};

/** `state` is on the stage. @type {(poser: Poser, aim: Aim, state: State) => void} */
const takeAim = (poser, aim, state) => {
  const { direction, weight, routine: { rules } } = poser;
  poser.readAt = poser.scene - aim.delay;
  if (!poser.ahead.copy(poser.read(aim.link).at).add(poser.point.read(state), -1).findDirection(direction)) return;
  const low = state.hand < 0 ? -aim.high : aim.low, high = state.hand < 0 ? -aim.low : aim.high;
  const middle = aim.limited ? (low + high) / 2 : 0;
  argument[0] = direction.value - state.values[FACING] - state.noseOffset - middle;
  wrapAngle(argument, 0);
  const wanted = middle + argument[0], turn = aim.limited ? Math.min(Math.max(wanted, low), high) : wanted;
  const turnRate = turn === wanted ? direction.rate - state.slopes[FACING] : 0;
  weight.value = 1;
  weight.rate = 0;
  if (rules.aimWeight) poser.readCurve(rules.aimWeight, weight);
  const share = Math.min(Math.max(weight.value, 0), 1), shareRate = share === weight.value ? weight.rate : 0;
  state.values[FACING] += share * turn;
  state.slopes[FACING] += share * turnRate + shareRate * turn;
};

/** Adds what is left of a blend's gap. @type {(poser: Poser, channel: number, state: State) => void} */
const addBlend = (poser, channel, state) => {
  const { entry } = poser, gap = entry.gaps[channel], rate = entry.gapRates[channel];
  const u = Math.max((poser.clock - entry.began) / entry.blend, 0);
  state.values[channel] += (1 - u) * (1 - u) * (gap * (1 + 2 * u) + rate * entry.blend * u);
  if (poser.running) state.slopes[channel] += (1 - u) * (rate * (1 - 3 * u) - 6 * u * gap / entry.blend);
};

/**
 * Scales multiply down a family, and could otherwise overflow. One test of a total serves for all.
 * @type {(numbers: Float64Array) => void}
 */
const keepFinite = (numbers) => {
  const total = Math.abs(numbers[X]) + Math.abs(numbers[Y]) + Math.abs(numbers[FACING]) +
    Math.abs(numbers[SCALE_X]) + Math.abs(numbers[SCALE_Y]) + Math.abs(numbers[ZOOM]);
  if (total <= MAX_VALUE) return;
  for (let channel = X; channel <= ZOOM; channel++) {
    if (!(Math.abs(numbers[channel]) <= MAX_VALUE)) numbers[channel] = Math.sign(numbers[channel] || 0) * MAX_VALUE;
  }
};

/** @type {(poser: Poser) => boolean} */
const isBodyVisible = (poser) => {
  const { rig, entry, clock, routine: { body } } = poser;
  const waits = rig.body.appears && !entry.called && clock - rig.body.parts[poser.copy].start + SLACK < 0;
  const gone = body.vanishes && clock - entry.start - SLACK > body.duration;
  return !waits && !gone && !rig.isTemplate;
};

/** @type {(poser: Poser, whole: boolean, state: State) => void} */
const poseBody = (poser, whole, state) => {
  const { rig, entry, routine: { rules } } = poser, frame = poser.findFrame();
  const blends = entry.blend > 0 && poser.clock - entry.began < entry.blend;
  sampleBody(poser, whole, state);
  state.visible = isBodyVisible(poser);
  if (rules.shifts.length > 0) {
    addShifts(poser, frame, whole, state);
  } else {
    state.values[X] += entry.shift.x;
    state.values[Y] += entry.shift.y;
  }
  for (let channel = X; blends && channel <= Z; channel++) addBlend(poser, channel, state);
  if (frame !== stageFrame) frame.carry(state);
  argument[0] = poser.scene;
  if (rig.live && request.notes?.findPosition(rig, poser.point)) poser.point.write(state);
  if (whole && rules.aim) takeAim(poser, rules.aim, state);
  if (whole && blends) addBlend(poser, FACING, state);
  keepFinite(state.values);
  keepFinite(state.slopes);
};

// Posing a copy through its moves

// A move that has ended is at rest, so its rates are read this much earlier.
const LAST_INSTANT = 1e-7;
// Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So the rate
// that a blend carries on is held to this many degrees in its whole time.
const MAX_BLEND_TURN = 360;

/**
 * Fills in the poser's entry, to carry on from the pose `old` with the poser's `blend`.
 * @type {(poser: Poser, old: State, fromHere: boolean) => void}
 */
const joinMove = (poser, old, fromHere) => {
  const { entry, blend, trial: fresh } = poser;
  if (fromHere) {
    poser.findFrame().takeBack(entry.shift.read(old));
    sampleBody(poser, false, fresh);
    entry.shift.add(poser.point.read(fresh), -1).halt();
  }
  if (blend <= 0) return;
  poseBody(poser, true, fresh);
  const gap = poser.findFrame().takeBackVector(poser.behind.read(old).add(poser.point.read(fresh), -1));
  // A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half.
  const upended = old.over !== fresh.over && old.noseOffset !== fresh.noseOffset;
  const turn = (old.slopes[FACING] - fresh.slopes[FACING]) * blend;
  entry.blend = blend;
  entry.gaps[X] = gap.x;
  entry.gaps[Y] = gap.y;
  entry.gaps[Z] = old.values[Z] - fresh.values[Z];
  // By its hand, so that twins make a half turn in opposite ways.
  entry.gaps[FACING] = fresh.hand * (old.values[FACING] - fresh.values[FACING] + (upended ? 180 : 0));
  wrapAngle(entry.gaps, FACING);
  entry.gaps[FACING] *= fresh.hand;
  entry.gapRates[X] = gap.vx;
  entry.gapRates[Y] = gap.vy;
  entry.gapRates[Z] = old.slopes[Z] - fresh.slopes[Z];
  entry.gapRates[FACING] = Math.min(Math.max(turn, -MAX_BLEND_TURN), MAX_BLEND_TURN) / blend;
};

/** Sets the poser's `former` to the pose at the end of its routine, which is where its walk now starts. @type {(poser: Poser) => void} */
const poseEnding = (poser) => {
  const { former, trial } = poser, clock = poser.walk.start;
  poser.readAt = clock;
  poser.unwindClock();
  const scene = poser.readAt;
  poser.running = true;
  if (poser.blend > 0) {
    poser.scene = scene - LAST_INSTANT;
    poser.clock = clock - LAST_INSTANT;
    poseBody(poser, true, trial);
  }
  poser.scene = scene;
  poser.clock = clock;
  poseBody(poser, true, former);
  for (let channel = X; poser.blend > 0 && channel <= ZOOM; channel++) former.slopes[channel] = trial.slopes[channel];
};

/** Goes on to the next move. The old pose is worked out only if the one at the walk's goal depends on it. @type {(poser: Poser) => void} */
const handOver = (poser) => {
  const { walk, arrival, formerEntry } = poser;
  poser.routine = walk.move;
  formerEntry.copy(arrival);
  formerEntry.blend = 0;
  walk.goOn();
  arrival.reset(walk, formerEntry.called);
  const { move } = walk;
  poser.blend = move.successor ? Math.min(move.blend, move.body.duration) : move.blend;
  if (walk.goal - walk.start >= poser.blend) poser.blend = 0;
  if (!move.fromHere && !move.keepsFacing && poser.blend === 0) return;
  poser.entry = formerEntry;
  poseEnding(poser);
  if (move.keepsFacing) arrival.facing = poser.former.course;
  poser.routine = move;
  poser.entry = arrival;
  joinMove(poser, poser.former, move.fromHere);
};

/** Goes from the move that the poser has entered to the one that plays at its time. @type {(poser: Poser, first: Routine) => void} */
const followMoves = (poser, first) => {
  const { rig, walk, arrival } = poser;
  walk.start = arrival.start;
  walk.goal = poser.clock;
  walk.begin(first);
  for (let steps = rig.mostSteps; steps > 0 && walk.isOver(); steps--) {
    const laps = walk.skipLaps(), { drift } = walk.move;
    if (laps > 0) {
      arrival.start = arrival.began = walk.start;
      arrival.shift.x += laps * (rig.body.parts[poser.copy].mirrored ? -drift.x : drift.x);
      arrival.shift.y += laps * drift.y;
    }
    handOver(poser);
  }
  poser.routine = walk.move;
  poser.readClock();
};

/**
 * At the player's own time an order counts at once. Looking back, it counts only after its edge, so that it changes
 * nothing that had been played.
 * @type {(order: Note, poser: Poser) => boolean}
 */
const orderCounts = (order, { time }) => order.edge < time || (time === request.present && order.time <= time + SLACK);

/** The call that the copy is playing, which it flags as needed. @type {(poser: Poser, notes: Notes) => Note | null} */
const findCall = (poser, notes) => {
  const calls = notes.calls.get(poser.rig, poser.copy);
  argument[0] = poser.time + 3 * SLACK;
  for (let i = locateNote(calls) - 1; i >= 0; i--) {
    if (!orderCounts(calls[i], poser)) continue;
    calls[i].needed = true;
    // A reload may have taken the move away.
    return calls[i].move < poser.rig.moves.length ? calls[i] : null;
  }
  return null;
};

/** Sets the poser's `state` for its rig, copy and time. @type {(poser: Poser, whole: boolean) => void} */
const poseCopy = (poser, whole) => {
  const { rig, copy, arrival, state } = poser, { notes } = request;
  const call = notes?.calls.has(rig) ? findCall(poser, notes) : null, stop = notes?.findStop(rig, copy);
  if (call?.entry) arrival.copy(call.entry);
  else arrival.reset(rig.body.parts[copy], false);
  poser.routine = rig.own;
  poser.readClock();
  if (call || rig.chained) followMoves(poser, rig.moves[call ? call.move : 0]);
  poseBody(poser, whole, state);
  if (stop && orderCounts(stop, poser)) state.visible = false;
};

/** The poser's finished pose, as a game gets it. @type {(poser: Poser, placement: Placement | null, out: Pose) => void} */
const writePose = (poser, placement, out) => {
  const { rig, state, walk } = poser;
  let { routine } = poser;
  for (let channel = X; channel <= FRAME; channel++) {
    values[channel] = state.values[channel];
    slopes[channel] = state.slopes[channel];
  }
  rig.body.place(placement, state.faces);
  routine.body.write(routine.body.parts[poser.copy], out);
  out.visible = state.visible;
  times[0] = poser.clock - poser.entry.start;
  routine.rules.writeTint(out);
  // An actor's own body plays its whole order.
  if (routine === rig.own && rig.listsMoves) {
    walk.start = poser.entry.start;
    walk.goal = poser.clock;
    walk.begin(rig.moves[0]);
    while (walk.isOver()) walk.goOn();
    routine = walk.move;
    times[0] = poser.clock - walk.start;
  }
  out.move = routine.name;
  routine.body.writeProgress(out);
};

/**
 * A copy's pose at the scene time in argument[0], within a request unless it is plain.
 * @type {(rig: Rig, copy: number, plain: boolean, placement: Placement | null, out: Pose) => void}
 */
const samplePose = (rig, copy, plain, placement, out) => {
  const part = rig.part(copy);
  out.actor = rig.actor;
  out.copy = copy;
  if (plain) {
    rig.body.sample(part, placement, out);
    return;
  }
  topPoser.choose(rig, copy);
  poseCopy(topPoser, true);
  writePose(topPoser, placement, out);
};

/** Whether an actor is only its curves. @type {(rig: Rig, notes: Notes | null) => boolean} */
const isPlain = (rig, notes) => rig.level === 0 && !(notes && (notes.calls.has(rig) || notes.stops.has(rig)));

/** The same as a request of its own. @type {(rig: Rig, copy: number, notes: Notes | null, placement: Placement | null, out: Pose) => void} */
const requestPose = (rig, copy, notes, placement, out) => {
  const plain = isPlain(rig, notes);
  if (!plain) beginRequest(notes);
  samplePose(rig, copy, plain, placement, out);
  if (!plain) endRequest();
};

// Jumps of a copy that depends on more than its curves. They have many causes, so it is watched, not reasoned about.

const SHORTEST_SPAN = 1e-7, MAX_HALVINGS = 200;

class Sighting {
  time = 0;
  at = new Point();
  z = 0; zRate = 0;
  visible = true;

  /** Takes the pose that `topPoser` has. */
  read() {
    const { state } = topPoser;
    this.time = topPoser.time;
    this.at.read(state);
    this.z = state.values[Z];
    this.zRate = state.slopes[Z];
    this.visible = state.visible;
    return this;
  }

  /** At the time in argument[0]. @param {Rig} rig @param {number} copy */
  sight(rig, copy) {
    topPoser.choose(rig, copy);
    poseCopy(topPoser, false);
    return this.read();
  }

  /** Whether the velocities at the two ends fail to explain the way between them. @param {Sighting} late */
  hasGapTo(late) {
    const half = (late.time - this.time) / 2, from = this.at, to = late.at;
    return Math.abs(to.x - from.x - half * (from.vx + to.vx)) > LEAST_JUMP ||
      Math.abs(to.y - from.y - half * (from.vy + to.vy)) > LEAST_JUMP ||
      Math.abs(late.z - this.z - half * (this.zRate + late.zRate)) > LEAST_JUMP;
  }
}

const watch = {
  from: new Sighting(),
  to: new Sighting(),
  /** One for each depth of halving. @type {Sighting[]} */
  middles: [],
  halvings: 0,
};

/**
 * The gap of a bend or a corner shrinks with its span, and that of a jump does not.
 * @type {(early: Sighting, late: Sighting, depth: number) => boolean}
 */
const keepsGap = (early, late, depth) => {
  if (!early.hasGapTo(late)) return false;
  if (late.time - early.time < SHORTEST_SPAN) return true;
  if (++watch.halvings > MAX_HALVINGS) return false;
  if (depth === watch.middles.length) watch.middles.push(new Sighting());
  argument[0] = (early.time + late.time) / 2;
  const middle = watch.middles[depth].sight(topPoser.rig, topPoser.copy);
  return keepsGap(early, middle, depth + 1) || keepsGap(middle, late, depth + 1);
};

/** @type {(rig: Rig) => boolean} */
const isCarried = ({ own: { rules }, holds, chained }) => rules.parent !== null || rules.shifts.length > 0 || holds.length > 0 || chained;

/** Whether the game has called it, or given it a position. @type {(rig: Rig, copy: number) => boolean} */
const isTold = (rig, copy) => {
  const { notes } = request;
  return notes !== null && (notes.calls.get(rig, copy).length > 0 || (rig.live && notes.positions.has(rig)));
};

/** Whether the copy that `topPoser` has just posed jumped since the time in step[0]. */
const hasJumped = () => {
  const { rig, copy } = topPoser;
  step[1] = topPoser.time;
  if (!isTold(rig, copy)) {
    if (!isCarried(rig)) return rig.body.jumpsInStep(rig.body.parts[copy]);
    if (ridesSteadily()) return false;
  }
  const to = watch.to.read();
  argument[0] = step[0];
  const from = watch.from.sight(rig, copy);
  if (!from.visible && to.visible) return true;
  watch.halvings = 0;
  return from.time > to.time ? keepsGap(to, from, 0) : keepsGap(from, to, 0);
};

// A rider is a copy that moves only by its own curves and its parent's. If neither can jump in a short step, it need
// not be watched, which saves a second pose.

// In a longer step, a parent may well jump away and back.
const SHORT_STEP = 0.05;

/** The most that some curves reach, and that they change by within SHORTEST_SPAN, added up over the axes. */
class Bounds {
  reach = 0; leap = 0;
}

/** @type {(curve: Curve) => Bounds} */
const boundCurve = (curve) => {
  const { axes, breaks, coefficients, repeatFrom } = curve, last = breaks.length - 2, bounds = new Bounds();
  const again = curve.findLapStart();
  for (let piece = 0; piece <= last; piece++) {
    const end = breaks[piece + 1], span = end - breaks[piece];
    let reach = 0, leap = 0;
    for (let axis = 0; axis < axes; axis++) {
      const first = 4 * (piece * axes + axis), [a, b, c, d] = coefficients.subarray(first, first + 4).map(Math.abs);
      const after = piece < last ? curve.sampleIn(piece + 1, axis, end) : curve.sampleIn(again, axis, repeatFrom);
      reach += a + span * (b + span * (c + span * d));
      leap += Math.abs(after.value - curve.sampleIn(piece, axis, end).value);
      leap += 2 * SHORTEST_SPAN * (b + span * (2 * c + span * 3 * d));
    }
    bounds.reach = Math.max(bounds.reach, reach);
    bounds.leap = Math.max(bounds.leap, leap);
  }
  return bounds;
};

/** For all its copies, in their parent's space. @type {(body: Body) => Bounds} */
const boundBody = (body) => {
  const bounds = new Bounds(), known = new Map();
  for (const part of body.parts) {
    let reach = Math.abs(part.x) + Math.abs(part.y), leap = 0;
    for (const curve of part.moving) {
      if (!known.has(curve)) known.set(curve, boundCurve(curve));
      reach += known.get(curve).reach;
      leap += known.get(curve).leap;
    }
    bounds.reach = Math.max(bounds.reach, reach);
    bounds.leap = Math.max(bounds.leap, leap);
  }
  return bounds;
};

/** What was last found about one actor's riders on one copy of their parent. */
const ride = {
  serial: 0,
  actor: -1,
  parentCopy: 0,
  isSteady: false,
  before: new Frame(),
};

/** Whether nothing within those bounds can have jumped during `step`. @type {(before: Frame, after: Frame, bounds: Bounds) => boolean} */
const isSteady = (before, after, bounds) => {
  const half = (step[1] - step[0]) / 2, from = before.at, to = after.at;
  const scale = Math.max(Math.abs(before.scaleX), Math.abs(before.scaleY), Math.abs(after.scaleX), Math.abs(after.scaleY), 1);
  const moves = Math.abs(to.x - from.x - half * (from.vx + to.vx)) + Math.abs(to.y - from.y - half * (from.vy + to.vy)) +
    Math.abs(after.z - before.z - half * (before.zRate + after.zRate));
  argument[0] = after.angle - before.angle - half * (before.angleRate + after.angleRate);
  wrapAngle(argument, 0);
  const turns = Math.abs(argument[0]) * RADIANS;
  const grows = Math.abs(after.scaleX - before.scaleX - half * (before.scaleXRate + after.scaleXRate)) +
    Math.abs(after.scaleY - before.scaleY - half * (before.scaleYRate + after.scaleYRate));
  return before.visible === after.visible && moves + bounds.reach * (scale * turns + grows) + scale * bounds.leap <= LEAST_JUMP;
};

/** @type {(rig: Rig) => boolean} */
const isRider = ({ own: { rules }, holds, chained, isTemplate }) =>
  rules.parent !== null && rules.shifts.length === 0 && holds.length === 0 && !chained && !isTemplate;

/** @type {(part: Part) => boolean} */
const startsInStep = ({ start }) => step[0] - start + SLACK < 0 && step[1] - start + SLACK >= 0;

/**
 * Whether the copy in `topPoser`, and all others on the same parent, cannot have jumped during `step`.
 * @type {(parent: Parent, after: Frame) => boolean}
 */
const isStepSteady = (parent, after) => {
  if (!(step[0] <= step[1] && step[1] - step[0] <= SHORT_STEP)) return false;
  topPoser.readAt = step[0] - parent.delay;
  ride.before.inherit(topPoser.read(parent.link), parent);
  return isSteady(ride.before, after, topPoser.rig.bounds ??= boundBody(topPoser.rig.body));
};

/** Whether the copy that `topPoser` has just posed, and that was told nothing, is a rider that cannot have jumped. */
const ridesSteadily = () => {
  const { rig, copy } = topPoser, { parent } = rig.own.rules;
  if (!parent || !isRider(rig) || startsInStep(rig.body.parts[copy])) return false;
  const parentCopy = parent.link.findCopy(copy);
  if (ride.serial === request.serial && ride.actor === rig.index && ride.parentCopy === parentCopy) return ride.isSteady;
  ride.serial = request.serial;
  ride.actor = rig.index;
  ride.parentCopy = parentCopy;
  ride.isSteady = isStepSteady(parent, topPoser.frame);
  return ride.isSteady;
};

// A troop is the copies of an actor that is only its curves and a parent, and that was told nothing. Those on one
// copy of the parent share its frame, and need no poser.

/** Whether the game has stopped any copy of it, or of a parent above it. @type {(rig: Rig, notes: Notes) => boolean} */
const hasStops = (rig, notes) => {
  const { parent } = rig.own.rules;
  return notes.stops.has(rig) || (parent !== null && hasStops(parent.link.rig, notes));
};

/** @type {(rig: Rig, notes: Notes) => boolean} */
const isTroop = (rig, notes) =>
  isRider(rig) && !rig.own.rules.aim && !rig.listsMoves && !rig.live && !notes.calls.has(rig) && !hasStops(rig, notes);

class Troop {
  /** What one copy of the parent gives its riders at the end of the step. */
  frame = new Frame();
  parentCopy = -1;
  isSteady = false;
  /** Its channels are `values` and `slopes` themselves. */
  state = Object.assign(new State(), { values, slopes });

  /** Takes the frame of this copy's parent, unless it has that. @param {Rig} rig @param {number} copy */
  board(rig, copy) {
    const parent = /** @type {Parent} */ (rig.own.rules.parent), parentCopy = parent.link.findCopy(copy);
    if (parentCopy === this.parentCopy) return;
    this.parentCopy = parentCopy;
    argument[0] = step[1];
    topPoser.choose(rig, copy);
    topPoser.readAt = topPoser.time - parent.delay;
    this.frame.inherit(topPoser.read(parent.link), parent);
    this.isSteady = isStepSteady(parent, this.frame);
  }

  /**
   * A copy's pose at the end of `step`. Returns false, and leaves `out`, if it must be watched for a jump.
   * @param {Rig} rig @param {number} copy @param {Placement | null} placement @param {Pose} out
   */
  pose(rig, copy, placement, out) {
    const { body } = rig, { state } = this, part = body.parts[copy];
    this.board(rig, copy);
    if (!this.isSteady || startsInStep(part)) return false;
    step[1] = times[0] = times[1] = step[1] - part.start;
    part.sum(part.curves, true);
    part.arrange(part.faces);
    state.faces = part.faces;
    state.visible = body.isVisible(1);
    this.frame.carry(state);
    keepFinite(values);
    keepFinite(slopes);
    body.place(placement, state.faces);
    body.write(part, out);
    body.writeProgress(out);
    rig.own.rules.writeTint(out);
    out.actor = rig.actor;
    out.copy = copy;
    out.visible = state.visible;
    out.move = 'main';
    return true;
  }
}

const troop = new Troop();

/**
 * Finds the firings of copies between two times. Holds, calls and a stop cut a copy's time into stretches, in each of
 * which one body plays without a break. What becomes of the firings is for a subclass to say.
 */
class Search {
  /** @type {Notes | null} */
  notes = null;
  early = 0; late = 0;
  /** Whether a firing at `late` counts. Otherwise one at `early` does. */
  through = true;
  /** Whether it has found more than it can use. */
  full = false;

  /** @type {Rig} */
  rig = /** @type {any} */ (null);
  copy = 0;
  /** The called move that is playing, if any. @type {Routine | null} */
  called = null;
  /** When that began, or else the copy's start. */
  began = 0;
  /** What is playing goes on through this time. */
  until = 0;
  walk = new Walk();

  // The stretch.
  /** The scene time of the body's 0. */
  start = 0;
  /** It has the firings after the one and through the other. */
  open = 0; close = 0;
  /** Any before this time are put at it. */
  earliest = 0;

  /** @type {(routine: Routine, timer: number, first: number, end: number) => void} */
  takeFirings() {
    throw new TypeError('A search must take its firings');
  }

  /** The move that the walk is at has an end, which may be outside the stretch. */
  takeEnd() {}

  /** Makes the stretch all of time. */
  openWide() {
    this.open = this.earliest = -Infinity;
    this.close = Infinity;
  }

  meetsStretch() {
    return this.earliest <= this.close && this.earliest <= this.late && this.close >= this.early;
  }

  /** How many firings lie before the time in argument[0], once they are put at `earliest`. @param {Timer} timer */
  countBefore(timer) {
    const isTooSoon = this.through ? argument[0] < this.earliest : argument[0] <= this.earliest;
    return isTooSoon ? 0 : timer.countBefore(this, this.through);
  }

  /** @param {Routine} routine */
  searchBody(routine) {
    const { timers } = routine.rules;
    for (let i = 0; i < timers.length; i++) {
      const timer = timers[i];
      if (timer.events.length === 0) continue;
      argument[0] = this.early;
      let first = this.countBefore(timer);
      argument[0] = this.late;
      let end = this.countBefore(timer);
      argument[0] = this.open;
      if (first < end && this.open > -Infinity) first = Math.max(first, timer.countBefore(this, true));
      argument[0] = this.close;
      if (first < end && this.close < Infinity) end = Math.min(end, timer.countBefore(this, true));
      if (first < end) this.takeFirings(routine, i, first, end);
    }
  }

  searchOwnStretch() {
    const { rig, walk } = this;
    if (!this.meetsStretch()) return;
    this.searchBody(rig.own);
    if (!rig.listsMoves) return;
    walk.start = this.start;
    walk.begin(rig.moves[0]);
    while (!walk.move.body.repeats && walk.start <= this.late) {
      this.takeEnd();
      if (!walk.goOn()) return;
    }
  }

  /** What the copy plays by itself. */
  searchOwnBody() {
    const { holds, body } = this.rig;
    this.called = null;
    this.start = this.began = body.parts[this.copy].start;
    this.openWide();
    for (let i = 0; i < holds.length; i++) {
      const { time, duration } = holds[i];
      this.close = Math.min(time + SLACK, this.until);
      this.searchOwnStretch();
      this.start += duration;
      this.earliest = time + Math.max(duration, 0);
      // A firing at the place where the clock stood has fired already, and one at the far end of a skip has not.
      this.open = this.earliest + Math.max(SLACK + Math.min(duration, 0), -SLACK);
    }
    this.close = this.until;
    this.searchOwnStretch();
  }

  /** The called move and those that follow it. @param {Note} call */
  searchCall(call) {
    const { rig, walk, until } = this;
    this.open = call.time - SLACK;
    this.close = until;
    this.earliest = call.edge + SLACK;
    if (!this.meetsStretch() || !call.entry || call.move >= rig.moves.length) return;
    walk.start = call.entry.start;
    walk.goal = this.early;
    walk.begin(rig.moves[call.move]);
    for (let steps = MAX_STEP_EVENTS + 4 * rig.mostSteps; steps > 0 && !this.full; steps--) {
      if (walk.start > until || walk.start > this.late) return;
      walk.skipLaps();
      const { move } = walk;
      this.called = move;
      this.start = walk.start;
      this.began = Math.max(walk.start, call.time);
      if (move.successor) this.close = Math.min(until, walk.start + move.body.duration + 2 * SLACK);
      this.searchBody(move);
      this.close = until;
      if (!move.body.repeats) this.takeEnd();
      if (!walk.goOn()) return;
    }
  }

  /** @param {Rig} rig @param {number} copy */
  searchCopy(rig, copy) {
    const { notes } = this, calls = notes?.calls.has(rig) ? notes.calls.get(rig, copy) : NO_NOTES, stop = notes?.findStop(rig, copy);
    this.rig = rig;
    this.copy = copy;
    for (let i = 0; i <= calls.length; i++) {
      this.until = Infinity;
      if (stop) this.until = stop.edge;
      if (i < calls.length) this.until = Math.min(this.until, calls[i].edge);
      if (i === 0) this.searchOwnBody();
      else this.searchCall(calls[i - 1]);
    }
  }
}

/** @type {(rig: Rig) => Move[]} */
const describeMoves = (rig) => {
  /** @type {Move[]} */
  const moves = rig.moves.map(({ name, body, blend }) => ({ name, duration: body.duration, endless: body.repeats, next: null, blend }));
  moves.forEach((move, i) => move.next = moves[rig.moves[i].next] ?? null);
  return moves;
};

export class Actor {
  /** @param {any} source from a Motion */
  constructor(source) {
    /** @private @type {Rig} */
    this.rig = source;
    const { body } = this.rig;
    this.name = body.name;
    /** @type {any} */
    this.data = body.data;
    this.path = body.path;
    /** The scene time at which it begins. */
    this.start = body.start;
    /** The part played once. */
    this.intro = body.intro;
    /** The part after the intro, which starts over if it `repeats`. */
    this.cycle = body.cycle;
    this.duration = body.duration;
    this.repeats = body.repeats;
    /** At least one. Mirrored twins come after the originals. */
    this.copies = body.parts.map(({ start, mirrored }) => ({ start, mirrored }));
    /** @type {Actor | null} */
    this.parent = null;
    /** Whether the game may give its position. */
    this.live = this.rig.live;
    /** Whether it is what a particle does. It is then never visible itself. */
    this.template = this.rig.isTemplate;
    /** Whether it fires particles. */
    this.emits = this.rig.reach > 0;
    /** Whether to draw it by adding light. */
    this.additive = this.rig.additive;
    this.hitRadius = this.rig.hitRadius;
    /** At least one. Its order begins with the first. */
    this.moves = describeMoves(this.rig);
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  move(name) {
    const move = this.moves.find((candidate) => candidate.name === name);
    if (!move) throw new SwoopError('no-such-move', `The actor "${this.name}" has no move named "${name}"`);
    return move;
  }

  /**
   * A copy's pose at a scene time, with live actors as they were drawn. Times may come in any order; NaN gives the
   * first pose.
   * @param {number} time
   * @param {number} [copy]
   * @param {Placement | null} [placement]
   * @param {Pose} [out] filled and returned, so that nothing is allocated
   */
  pose(time, copy = 0, placement = null, out = new Pose()) {
    argument[0] = time;
    if (this.rig.level === 0) samplePose(this.rig, copy, true, placement, out);
    else requestPose(this.rig, copy, null, placement, out);
    return out;
  }

  /**
   * For crowds: a copy's x, y and rotation at each time, into arrays at least as long. Nothing is allocated.
   * @param {ArrayLike<number>} sceneTimes
   * @param {number} copy
   * @param {Placement | null} placement
   * @param {Numbers} x
   * @param {Numbers} y
   * @param {Numbers | null} [rotations]
   */
  points(sceneTimes, copy, placement, x, y, rotations = null) {
    const { rig } = this, part = rig.part(copy), curves = rotations ? part.movingOrTurning : part.moving;
    checkRoom(sceneTimes, x, y, rotations);
    for (let i = 0; i < sceneTimes.length; i++) {
      argument[0] = sceneTimes[i];
      times[0] = times[1] = sceneTimes[i] - part.start;
      // Either leaves the pose in `values`.
      if (rig.level > 0) requestPose(rig, copy, null, placement, batchPose);
      else rig.body.combine(part, curves, placement);
      x[i] = values[X];
      y[i] = values[Y];
      if (rotations) rotations[i] = values[FACING] + values[ROTATION];
    }
  }

  /**
   * Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to another.
   * Speed alone never counts.
   * @param {number} from
   * @param {number} to
   * @param {number} [copy]
   */
  jumped(from, to, copy = 0) {
    step[0] = from;
    step[1] = to;
    return this.jumpedInStep(copy);
  }

  /** @private @param {number} copy */
  jumpedInStep(copy) {
    const { rig } = this, part = rig.part(copy);
    if (rig.level === 0) return rig.body.jumpsInStep(part);
    beginRequest(null);
    step[0] = step[0] > -MAX_VALUE ? Math.min(step[0], MAX_VALUE) : -MAX_VALUE;
    argument[0] = step[1];
    watch.to.sight(rig, copy);
    return hasJumped();
  }
}

// Groups and markers

/** @type {(entries: any, actors: Actor[]) => Group[]} */
const readGroups = (entries, actors) => {
  /** @type {Group[]} */
  const groups = [];
  for (const json of list(entries, 'groups')) {
    const name = nameOf(json), members = list(json.actors ?? [], 'actors').map((i) => index(i, 'actors', actors.length));
    check(members.every((member, i) => i === 0 || member > members[i - 1]), 'actors');
    groups.push({
      name,
      data: json.data ?? null,
      parent: json.parent === undefined ? null : groups[index(json.parent, 'parent', groups.length)],
      actors: members.map((member) => actors[member]),
      start: number(json.start ?? 0, 'start', 0),
      finish: number(json.finish ?? 0, 'finish', 0),
    });
  }
  return groups;
};

/** @type {(entries: any) => Marker[]} */
const readMarkers = (entries) => {
  let last = -MAX_VALUE;
  return list(entries, 'markers').map((json) => {
    const name = nameOf(json);
    last = number(json.time ?? 0, 'time', last);
    return { name, data: json.data ?? null, time: last };
  });
};

// The events of a scene, a group or an actor

/**
 * How many markers come before `time`, or with `through`, no later than it.
 * @type {(markers: Marker[], time: number, through: boolean) => number}
 */
const countMarkers = (markers, time, through) => {
  let low = 0, high = markers.length;
  while (low < high) {
    const middle = (low + high) >> 1, at = markers[middle].time;
    if (through ? at <= time : at < time) low = middle + 1;
    else high = middle;
  }
  return low;
};

/** @type {(time: number, actor: Actor | null, copy: number, label: {name: string, data: any}, cue: number, serial: number) => MotionEvent} */
const makeEvent = (time, actor, copy, { name, data }, cue, serial) =>
  ({ time, actor, copy, name, data, cue, serial, timer: 0, move: null, ended: false, began: 0, x: 0, y: 0, z: 0 });

/** @type {(event: MotionEvent) => number} */
const rankActor = ({ actor }) => (actor ? actor['rig'].index : -1);
/** @type {(event: MotionEvent) => number} */
const rankMove = ({ actor, move }) => (actor && move !== null ? actor.moves.indexOf(actor.move(move)) : -1);

/** @type {(a: MotionEvent, b: MotionEvent) => number} */
const compareEvents = (a, b) => a.time - b.time || rankActor(a) - rankActor(b) || a.copy - b.copy || a.began - b.began ||
  Number(a.ended) - Number(b.ended) || rankMove(a) - rankMove(b) || a.timer - b.timer || a.serial - b.serial;

/** Counts the events after `from` and through `to`, going one `way`, and adds them to `found` unless they are too many. */
class EventSearch extends Search {
  total = 0;
  /** @type {MotionEvent[] | null} */
  found = null;

  /**
   * @param {Notes | null} notes a player's. Only a player tells of the ends of moves
   * @param {number} from @param {number} to @param {number} way @param {MotionEvent[] | null} found
   */
  begin(notes, from, to, way, found) {
    this.total = 0;
    this.full = false;
    this.notes = notes;
    this.early = way > 0 ? from : to;
    this.late = way > 0 ? to : from;
    this.through = way > 0;
    this.found = found;
    return this;
  }

  /** The list to add so many more events to, if there is room. @param {number} count */
  makeRoom(count) {
    this.total += count;
    this.full = this.total > MAX_STEP_EVENTS;
    return this.full ? null : this.found;
  }

  /** @override @type {Search['takeFirings']} */
  takeFirings({ body, rules }, timer, first, end) {
    const found = this.makeRoom(end - first);
    for (let serial = first; found && serial < end; serial++) {
      const cue = rules.timers[timer].locate(serial), time = Math.max(this.start + argument[1], this.earliest);
      const event = makeEvent(time, this.rig.actor, this.copy, body.cues[cue], cue, serial);
      event.timer = timer;
      event.move = this.called?.name ?? null;
      event.began = this.began;
      found.push(event);
    }
  }

  /** @override */
  takeEnd() {
    const { early, late, walk: { move, start } } = this, end = start + move.body.duration, time = Math.max(end, this.earliest);
    const isWanted = this.through ? time > early && time <= late : time >= early && time < late;
    if (!this.notes || !isWanted || end <= this.open || end > this.close) return;
    const event = makeEvent(time, this.rig.actor, this.copy, { name: move.name, data: null }, -1, 0);
    event.move = move.name;
    event.ended = true;
    event.began = this.began;
    this.makeRoom(1)?.push(event);
  }

  /** @param {Marker[]} markers */
  searchMarkers(markers) {
    const first = countMarkers(markers, this.early, this.through), end = countMarkers(markers, this.late, this.through);
    const found = this.makeRoom(end - first);
    for (let i = first; found && i < end; i++) found.push(makeEvent(markers[i].time, null, 0, markers[i], i, i));
  }

  /** @param {Rig} rig @param {number | null} only a copy */
  searchActor(rig, only) {
    if (rig.isSilent && !this.notes?.calls.has(rig)) return;
    const last = Math.min(only ?? MAX_INT, rig.body.parts.length - 1);
    for (let copy = Math.max(only ?? 0, 0); copy <= last; copy++) this.searchCopy(rig, copy);
  }

  /** Returns the count. @param {Motion | Group | Actor} source @param {number | null} only a copy */
  run(source, only) {
    if (!(this.early <= this.late)) return 0;
    if (source instanceof Motion) this.searchMarkers(source.markers);
    if (source instanceof Actor) {
      this.searchActor(source['rig'], only);
    } else {
      for (const actor of source.actors) {
        if (!actor.template) this.searchActor(actor['rig'], only);
      }
    }
    const { found } = this;
    if (found && this.full) found.length = 0;
    if (found && found.length > 1) found.sort(compareEvents);
    if (found && !this.through) found.reverse();
    return this.total;
  }
}

const eventSearch = new EventSearch();

/** @type {(motion: Motion, actor: Actor | null, notes: Notes | null, only: number | null, from: number, to: number) => MotionEvent[]} */
const listEvents = (motion, actor, notes, only, from, to) => {
  /** @type {MotionEvent[]} */
  const found = [], way = to < from ? -1 : 1;
  if (eventSearch.begin(notes, from - way * SLACK, to + way * SLACK, way, found).run(actor ?? motion, only) > MAX_STEP_EVENTS)
    throw new SwoopError('too-many-events', 'There are too many events to list at once');
  return found;
};

// Motions

/** @type {(source: string | object) => any} */
const parse = (source) => {
  if (typeof source !== 'string') return source;
  try {
    return JSON.parse(source.trimStart());
  } catch {
    check(!source.includes('"swoop_motion"'), 'syntax');
  }
};

/**
 * Moves each fresh item into the old one of its name, so that a game's references see a reload.
 * @type {<T extends {name: string}>(old: T[], fresh: T[]) => Map<T, T>}
 */
const renew = (old, fresh) => {
  const named = new Map(old.map((item) => [item.name, item]));
  return new Map(fresh.map((item) => {
    const kept = named.get(item.name);
    named.delete(item.name);
    return [item, kept ? Object.assign(kept, item) : item];
  }));
};

/** @type {<T extends {name: string}>(items: T[], kind: string, name: string) => T} */
const find = (items, kind, name) => {
  for (let i = 0; i < items.length; i++) {
    if (items[i].name === name) return items[i];
  }
  throw new SwoopError('no-such-item', `The motion has no ${kind} named "${name}"`);
};

const KNOWN_NEEDS = ['holds', 'moves', 'timers', 'parents', 'shifts', 'aims', 'templates', 'emitters', 'curves/aim', 'curves/tint'];

/** This comes first, since what a newer file holds may look like damage. @type {(json: any) => boolean} */
const isTooNew = (json) =>
  json.swoop_motion > MOTION_VERSION || recordsIn(json, 'needs').some((need) => !KNOWN_NEEDS.includes(nameOf(need)));

export class Motion {
  width = 0; height = 0; fps = 0;
  /** Of the whole scene. */
  duration = 0;
  /** @type {Actor[]} */
  actors = [];
  /** @type {Path[]} */
  paths = [];
  /** Each comes after the one that it is in. @type {Group[]} */
  groups = [];
  /** In order of time. @type {Marker[]} */
  markers = [];

  /** @param {string | object} source the exported text, or what JSON.parse() made of it */
  constructor(source) {
    this.load(source);
  }

  /**
   * Replaces the motion while the game runs. Players keep their time, and actors, paths and groups whose names remain
   * are updated in place. A bad file throws a SwoopError and changes nothing.
   * @param {string | object} source
   */
  load(source) {
    const json = parse(source);
    if (typeof json?.swoop_motion !== 'number')
      throw new SwoopError('not-a-motion', 'This is not a Swoop motion in the JSON format');
    if (isTooNew(json)) throw new SwoopError('too-new', 'This motion needs a newer Swoop runtime');
    check(Number.isInteger(json.swoop_motion) && json.swoop_motion > 0, 'swoop_motion');
    const [width, height, fps, duration] = ['width', 'height', 'fps', 'duration']
      .map((field) => number(json.stage?.[field], field, 0));
    check(fps > 0, 'fps');
    const paths = list(json.paths, 'paths').map((path) => new Path(path));
    const actors = readRigs(json, paths).map((rig) => new Actor(rig));
    const groups = readGroups(json.groups ?? [], actors), markers = readMarkers(json.markers ?? []);

    const keptPaths = renew(this.paths, paths);
    for (const actor of actors) actor.path &&= keptPaths.get(actor.path) ?? null;
    this.paths = [...keptPaths.values()];
    const keptActors = renew(this.actors, actors), keptGroups = renew(this.groups, groups);
    this.actors = [...keptActors.values()];
    for (const actor of this.actors) actor['rig'].actor = actor;
    for (const actor of this.actors) actor.parent = actor['rig'].own.rules.parent?.link.rig.actor ?? null;
    this.groups = [...keptGroups.values()];
    for (const group of this.groups) {
      group.parent &&= keptGroups.get(group.parent) ?? null;
      group.actors = group.actors.map((actor) => keptActors.get(actor) ?? actor);
    }
    Object.assign(this, { width, height, fps, duration, markers });
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  actor(name) {
    return find(this.actors, 'actor', name);
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  path(name) {
    return find(this.paths, 'path', name);
  }

  /**
   * Throws if there is none.
   * @param {string} name
   */
  group(name) {
    return find(this.groups, 'group', name);
  }

  /**
   * The first of that name. Throws if there is none.
   * @param {string} name
   */
  marker(name) {
    return find(this.markers, 'marker', name);
  }

  /**
   * The events from one scene time through another, in order of time, actor and copy, or the reverse if `to` is before
   * `from`. Throws if there are more than MAX_STEP_EVENTS.
   * @param {number} from
   * @param {number} to
   * @param {Actor | null} [actor] null for all, and the markers
   */
  listEvents(from, to, actor = null) {
    return listEvents(this, actor, null, null, from, to);
  }

  /**
   * How many such events there are, without listing them.
   * @param {number} from
   * @param {number} to
   * @param {Actor | null} [actor] null for all, and the markers
   */
  countEvents(from, to, actor = null) {
    const search = eventSearch.begin(null, Math.min(from, to) - SLACK, Math.max(from, to) + SLACK, 1, null);
    return search.run(actor ?? this, null);
  }
}

// Adding notes, undoing them, and dropping those that nothing depends on

// A position for a time already played comes this long after it.
const JUST_AFTER = 1e-8;
// Old notes are dropped when there are this many, and again whenever they have doubled.
const FEW_NOTES = 64;

/** @type {(...numbers: number[]) => void} */
const checkNumbers = (...numbers) => {
  if (!numbers.every((value) => typeof value === 'number' && Math.abs(value) <= MAX_VALUE))
    throw new SwoopError('bad-number', 'A number is NaN, infinite or out of range');
};

/** @type {(value: number) => void} */
const checkLength = (value) => checkNumbers(value >= 0 ? value : NaN);

/**
 * Undoes what was said after `now`. A line that was under way then is cut short, not removed.
 * @type {(notes: Note[], now: number) => Note[]}
 */
const undoPositions = (notes, now) => {
  /** @type {Note[]} */
  const kept = [];
  for (const note of notes) {
    const before = kept.at(-1);
    if (note.stamp <= now + SLACK) {
      kept.push(note);
    } else if (before && before.time + SLACK < now && note.time >= now) {
      const cut = new Point();
      argument[0] = now;
      joinPositions(before, note, cut);
      kept.push(Object.assign(new Note(now, now), { x: cut.x, y: cut.y }));
    }
  }
  return kept;
};

class Memory extends Notes {
  count = 0;
  crowded = FEW_NOTES;
  /** The latest time that the player has reached, and the time at which it was first told something. */
  latest = 0; toldSince = 0;
  /** Whether the player has taken a step since this was made. */
  played = false;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.player = player;
  }

  /** Before the first note there is nothing to remember. @param {number} time */
  checkReach(time) {
    const { time: now, window: seconds } = this.player, reached = time + SLACK;
    if (this.count > 0 && time < now && reached < this.latest - seconds && reached >= this.toldSince)
      throw new SwoopError('too-far-back', `That time is further back than the player's window of ${seconds} s`);
  }

  /**
   * Replaces each list with what a function makes of it.
   * @param {(notes: Note[]) => Note[]} change @param {(notes: Note[]) => Note[]} changePositions
   */
  rewrite(change, changePositions = change) {
    const counted = (/** @type {Note[]} */ notes) => (this.count += notes.length, notes);
    this.count = 0;
    this.stops.rewrite((notes) => counted(change(notes)));
    this.calls.rewrite((notes) => counted(change(notes)));
    this.positions.rewrite((notes) => counted(changePositions(notes)));
    this.removals = counted(change(this.removals));
    this.clearings = counted(change(this.clearings));
  }

  /** Undoes what the game said after the player's time. */
  undo() {
    const now = this.player.time;
    if (this.count > 0) this.rewrite((notes) => notes.filter((note) => note.stamp <= now + SLACK), (notes) => undoPositions(notes, now));
  }

  /** The player has gone forwards, to where the positions that waited for that belong. */
  settle() {
    const now = this.player.time;
    this.latest = Math.max(this.latest, now);
    if (this.count === 0) return;
    for (const copies of this.positions.actors.values()) {
      const notes = copies.get(0) ?? NO_NOTES, last = notes.at(-1);
      if (last?.time === Infinity && (notes.at(-2)?.time ?? -Infinity) < now) last.time = last.stamp = now;
    }
  }

  /** For each level, the earliest time at which anything may still read an actor of it. @param {Rig[]} rigs */
  findOldestReads(rigs) {
    const { player } = this, horizon = Math.min(this.latest - player.window, player.time, player['stepFrom']);
    let topLevel = 0, reach = 0, delay = 0;
    for (const rig of rigs) {
      topLevel = Math.max(topLevel, rig.level);
      reach = Math.max(reach, rig.reach);
      for (const { rules } of [rig.own, ...rig.moves]) delay = Math.max(delay, rules.parent?.delay ?? 0, rules.aim?.delay ?? 0);
    }
    return Array.from({ length: topLevel + 1 }, (_, level) => horizon - reach - delay * (topLevel - level) - 4 * SLACK);
  }

  dropOld() {
    const rigs = this.player.motion.actors.map((actor) => actor['rig']).filter((rig) => rig.level > 0);
    const oldest = this.findOldestReads(rigs);
    this.rewrite((notes) => {
      notes.forEach((note, i) => {
        // A key that goes with an actor reads it at time 0, however late it plays.
        const isEarly = i === 0 || notes[i - 1].time <= SLACK;
        note.needed = isEarly || i + 1 === notes.length || notes[i + 1].time >= oldest[0];
      });
      return notes;
    });
    // By then a removed particle, and all that it could have fired, would have died.
    for (const note of [...this.removals, ...this.clearings]) note.needed = note.time >= oldest[0];
    // What a later pose reads from before that time, such as a lock, the pose at that time reads too.
    beginRequest(this);
    for (const rig of rigs) {
      for (let copy = 0; copy < rig.body.parts.length; copy++) {
        argument[0] = oldest[rig.level];
        watch.to.sight(rig, copy);
      }
    }
    this.rewrite((notes) => notes.filter((note) => note.needed));
    this.crowded = Math.max(2 * this.count, FEW_NOTES);
  }

  /** This replaces the lists, so it comes before one is opened. */
  makeRoom() {
    if (this.count >= this.crowded) this.dropOld();
  }

  /** @param {Note[]} notes @param {number} time @param {number} [at] its place, if that does not go by time */
  add(notes, time, at) {
    const note = new Note(time, this.player.time);
    if (this.count++ === 0) this.toldSince = this.latest = this.player.time;
    argument[0] = time;
    notes.splice(at ?? locateNote(notes), 0, note);
    return note;
  }

  /** The events at the player's time have been delivered only if it has moved. @param {NoteTable} table @param {Rig} rig @param {number} copy */
  addOrder(table, rig, copy) {
    this.makeRoom();
    const { player } = this, order = this.add(table.open(rig, copy), player.time);
    order.edge = player.time + (player['moved'] ? SLACK : -2 * SLACK);
    return order;
  }

  /** A second call at one time takes the place of the first. @param {Rig} rig @param {number} copy @param {Routine} move @param {Entry} entry */
  addCall(rig, copy, move, entry) {
    const same = this.calls.get(rig, copy).find((call) => Math.abs(call.time - this.player.time) <= SLACK);
    const call = same ?? this.addOrder(this.calls, rig, copy);
    call.move = move.index;
    call.entry = entry;
  }

  /** @param {Rig} rig @param {number} copy */
  addStop(rig, copy) {
    if (this.stops.get(rig, copy).length === 0) this.addOrder(this.stops, rig, copy);
  }

  /**
   * Keeps the time up to now as it was played, then replaces all from `time` on.
   * @param {Rig} rig @param {number} time or Infinity for the end of the next step @param {{x: number, y: number}} place
   */
  addPosition(rig, time, { x, y }) {
    this.makeRoom();
    const now = this.player.time, here = new Point();
    if (this.played) time = Math.max(time, now + JUST_AFTER);
    argument[0] = now;
    const keepsPast = (this.played || time === Infinity) && this.findPosition(rig, here), notes = this.positions.open(rig, 0);
    argument[0] = time - SLACK;
    this.count -= notes.splice(locateNote(notes)).length;
    if (keepsPast && (notes.at(-1)?.time ?? Infinity) + SLACK < now) Object.assign(this.add(notes, now), { x: here.x, y: here.y });
    Object.assign(this.add(notes, time), { x, y });
  }

  /** @param {number} id */
  addRemoval(id) {
    if (this.findRemoval({ id })) return;
    this.makeRoom();
    this.add(this.removals, this.player.time, this.locateRemoval({ id })).id = id;
  }

  addClearing() {
    const now = this.player.time;
    argument[0] = now;
    if ((this.findClearing()?.time ?? -Infinity) + SLACK >= now) return;
    this.makeRoom();
    this.add(this.clearings, now);
  }
}

// A game calls a move

/**
 * The time at which a curve is nearest to a point. Of one that repeats, only the repeated part counts.
 * @type {(curve: Curve, x: number, y: number) => number}
 */
const findNearestTime = (curve, x, y) => {
  const { breaks } = curve, from = curve.repeatFrom < curve.end ? curve.repeatFrom : 0;
  let least = Infinity, nearest = from;
  for (let piece = 0; piece + 1 < breaks.length; piece++) {
    const low = Math.max(from - breaks[piece], 0), span = breaks[piece + 1] - breaks[piece] - low;
    for (let part = 0; part < 4 && span > 0; part++) {
      const u = curve.findClosest(piece, low + span * part / 4, low + span * (part + 1) / 4, x, y);
      const { gap } = curve.measureGap(piece, u, x, y);
      if (gap < least - LEAST_LENGTH) [least, nearest] = [gap, breaks[piece] + u];
    }
  }
  return nearest;
};

/** How far into the poser's routine its copy would be nearest to a pose. @type {(poser: Poser, old: State) => number} */
const findJoiningTime = (poser, old) => {
  const part = poser.routine.body.parts[poser.copy], curve = part.curves.find(({ channel }) => channel === POSITION);
  const { x, y } = poser.findFrame().takeBack(new Point().read(old));
  return curve ? findNearestTime(curve, part.mirrored ? part.x - x : x - part.x, y - part.y) : 0;
};

/** Puts the game's position and velocity in place of a pose's. @type {(rig: Rig, how: Call, placement: Placement, state: State) => void} */
const takeGameMotion = (rig, { x = NaN, y = NaN, velocityX = 0, velocityY = 0 }, placement, state) => {
  const place = unplacePoint(placement, rig.body.first, x, y), velocity = unplaceVector(placement, velocityX, velocityY);
  const direction = new Reading();
  checkNumbers(place.x, place.y, velocity.x, velocity.y);
  Object.assign(new Point(), place, { vx: velocity.x, vy: velocity.y }).write(state);
  if (!state.faces || !Object.assign(new Point(), velocity).findDirection(direction)) return;
  state.values[FACING] = direction.value + state.noseOffset;
  state.slopes[FACING] = 0;
};

/** How a copy comes into a move that is called now. @type {(memory: Memory, rig: Rig, copy: number, move: Routine, how: Call) => Entry} */
const planCall = (memory, rig, copy, move, how) => {
  const { time: now, placement } = memory.player, poser = topPoser, { state: old, arrival } = poser, blend = how.blend ?? move.blend;
  checkLength(blend);
  beginRequest(memory);
  request.present = argument[0] = now;
  poser.choose(rig, copy);
  poseCopy(poser, true);
  if ([how.x, how.y, how.velocityX, how.velocityY].some((value) => value !== undefined)) takeGameMotion(rig, how, placement ?? {}, old);

  arrival.reset({ start: now }, true);
  poser.routine = move;
  poser.readClock();
  if (move.keepsFacing) arrival.facing = old.course;
  if (how.nearest) arrival.start -= findJoiningTime(poser, old);
  poser.blend = move.successor ? Math.max(Math.min(blend, move.body.duration - (now - arrival.start)), 0) : blend;
  joinMove(poser, old, move.fromHere && !how.nearest);
  endRequest();
  const entry = new Entry();
  entry.copy(arrival);
  return entry;
};

// Particles' ids and jitter. Every product is under 2^53, so doubles hold it exactly.

const FIRST_PRIME = 67108859, SECOND_PRIME = 67108837, ID_SPLIT = 2 ** 26;

/** @type {(lane: number, whole: number, prime: number) => number} */
const stirLane = (lane, whole, prime) => {
  // A remainder is slow, and seldom needed.
  const sum = lane + (whole < prime ? whole : whole % prime), rest = sum < prime ? sum : sum - prime, square = rest * rest + 12345;
  return square - Math.floor(square / prime) * prime | 0;
};

/** Stands for a volley, by the numbers that were stirred into it. */
class Lineage {
  first = 31415926;
  second = 27182818;

  /** Becomes another, with one more number stirred in. @param {Lineage} before @param {number} whole */
  follow(before, whole) {
    this.first = stirLane(before.first, whole, FIRST_PRIME);
    this.second = stirLane(before.second, whole, SECOND_PRIME);
    return this;
  }

  /** Fills `rolls` with a particle's numbers from -1 to 1. @param {number} seed @param {number} particle @param {number} count */
  roll(seed, particle, count) {
    let dice = stirLane(stirLane(this.first, seed, FIRST_PRIME), particle, FIRST_PRIME);
    for (let i = 0; i < count; i++) {
      dice = stirLane(dice, 0, FIRST_PRIME);
      rolls[i] = dice / FIRST_PRIME * 2 - 1;
    }
  }
}

const noLineage = new Lineage(), rolls = new Float64Array(5);

// Where particles that left together are at a time

/** What all the volleys of an emitter have in common. */
class Fan {
  /** The template's pose, less its first point, at the time `sampled` of its own clock. */
  pose = new Pose();
  sampled = -1;

  /** @param {Emitter} emitter */
  constructor({ template, step: degrees }) {
    this.template = template;
    // Of the step from one particle to the next.
    this.cosine = Math.cos(degrees * RADIANS);
    this.sine = Math.sin(degrees * RADIANS);
  }

  /** At the time in argument[0]. */
  sample() {
    const { pose, template: { body, own } } = this, part = body.parts[0];
    if (argument[0] === this.sampled) return pose;
    this.sampled = times[0] = times[1] = argument[0];
    body.combine(part, part.curves, null);
    body.write(part, pose);
    own.rules.writeTint(pose);
    pose.x -= body.first.x;
    pose.y -= body.first.y;
    return pose;
  }
}

/** Room for the points of particles. */
class Spread {
  /** @param {number} capacity */
  constructor(capacity) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.rotation = new Float64Array(capacity);
  }
}

/** What the particles of the last flight that was flown have in common on the stage. */
const flown = { z: 0, scaleX: 1, scaleY: 1, opacity: 1, visible: true, pose: new Pose() };

/** @type {(frame: Frame, out: Spread, first: number, count: number) => void} */
const carryParticles = (frame, { x, y, rotation }, first, count) => {
  const { at, scaleX, scaleY, cosine, sine, angle, hand } = frame;
  for (let i = first; i < first + count; i++) {
    const across = x[i] * scaleX, down = y[i] * scaleY;
    x[i] = Math.min(Math.max(at.x + across * cosine - down * sine, -MAX_VALUE), MAX_VALUE);
    y[i] = Math.min(Math.max(at.y + across * sine + down * cosine, -MAX_VALUE), MAX_VALUE);
    rotation[i] = angle + hand * rotation[i];
    wrapAngle(rotation, i);
  }
  flown.z += frame.z;
  flown.scaleX = Math.min(Math.max(flown.scaleX * scaleX, -MAX_VALUE), MAX_VALUE);
  flown.scaleY = Math.min(Math.max(flown.scaleY * scaleY, -MAX_VALUE), MAX_VALUE);
  flown.opacity *= frame.opacity;
  flown.visible &&= frame.visible;
};

/** The frame that a template's particles live in, at the time in argument[0]. @type {(template: Rig) => Frame | null} */
const findParticleSpace = (template) => {
  const { parent } = template.own.rules;
  if (!parent) return null;
  topPoser.choose(template, 0);
  topPoser.scene = topPoser.time;
  return topPoser.readParent(parent);
};

/** Neighbours in a volley, which share a sample of their template. It is in the space of the template's parent. */
class Flight {
  /** @type {Emitter} */
  emitter = /** @type {any} */ (null);
  /** Of the first. */
  id = 0; direction = 0;
  count = 0;
  born = 0; life = 0; rate = 1; size = 1;
  x = 0; y = 0; z = 0;
  /** -1 if the pattern is reflected, or else 1. */
  hand = 1;

  /** Becomes `count` of another's particles, from number `first`. @param {Flight} whole @param {number} first @param {number} count */
  take(whole, first, count) {
    this.emitter = whole.emitter;
    this.id = whole.id + first;
    this.direction = whole.direction + whole.hand * whole.emitter.step * first;
    this.count = count;
    this.born = whole.born;
    this.life = whole.life;
    this.rate = whole.rate;
    this.size = whole.size;
    this.x = whole.x;
    this.y = whole.y;
    this.z = whole.z;
    this.hand = whole.hand;
    return this;
  }

  /** @param {Lineage} volley @param {number} particle its number */
  addJitter(volley, particle) {
    const { emitter } = this, strays = emitter.jitterPosition !== 0;
    volley.roll(emitter.seed, particle, strays ? 5 : 3);
    this.direction += this.hand * emitter.jitterAngle * rolls[0];
    this.rate *= 1 + emitter.jitterSpeed * rolls[1];
    this.size = 1 + emitter.jitterScale * rolls[2];
    if (!strays) return;
    const distance = emitter.jitterPosition * Math.sqrt((rolls[3] + 1) / 2);
    this.x += distance * Math.cos(rolls[4] * Math.PI);
    this.y += distance * Math.sin(rolls[4] * Math.PI);
  }

  /** Puts it on the stage at the time in argument[0], with no placement, and sets `flown`. @param {Spread} out @param {number} first */
  fly(out, first) {
    const { emitter, hand, count } = this, fan = emitter.fan ??= new Fan(emitter);
    const time = argument[0], age = Math.max(time - this.born, 0);
    argument[0] = age * this.rate;
    const pose = fan.sample(), along = pose.x + emitter.radius, aside = pose.y * hand;
    const cosine = Math.cos(this.direction * RADIANS), sine = Math.sin(this.direction * RADIANS);
    const middleX = this.x + emitter.gravity.x * age * age / 2, middleY = this.y + emitter.gravity.y * age * age / 2;
    // Each particle is at the end of this arm, which then turns a step. That is quicker than reading a table.
    let armX = along * cosine - aside * sine, armY = along * sine + aside * cosine;
    argument[0] = this.direction + hand * pose.rotation;
    wrapAngle(argument, 0);
    const firstRotation = argument[0], { x, y, rotation } = out;
    const turn = hand * emitter.step, turnCosine = fan.cosine, turnSine = hand * fan.sine;
    for (let i = first, end = first + count, steps = 0; i < end; i++, steps++) {
      const nextArmX = armX * turnCosine - armY * turnSine;
      let turned = firstRotation + steps * turn;
      if (turned > 180 + 1e-9) turned -= 360;
      else if (turned <= -180 + 1e-9) turned += 360;
      x[i] = middleX + armX;
      y[i] = middleY + armY;
      rotation[i] = turned;
      armY = armX * turnSine + armY * turnCosine;
      armX = nextArmX;
    }
    flown.pose = pose;
    flown.z = this.z + pose.z;
    flown.scaleX = pose.scaleX * this.size;
    flown.scaleY = pose.scaleY * this.size * hand;
    flown.opacity = pose.opacity;
    flown.visible = true;
    argument[0] = time;
    const space = findParticleSpace(emitter.template);
    if (space) carryParticles(space, out, first, count);
  }
}

// Finding the flights that are alive between two times

const MAX_EMIT_DEPTH = 4;
// How many firings, volleys and particles one request may look at.
const MAX_PARTICLE_WORK = 20000000;

const lonePoint = new Spread(1);

/** What fires: one copy of an actor, or at a greater depth one particle. */
class Source extends Search {
  /** The particle, at a depth above 0. */
  particle = new Flight();
  lineage = new Lineage();
  /** The scene time at which the times of its firings are 0, and how fast they run. */
  origin = 0; rate = 1;
  /** The scene time of the firing in hand, and of the last volley that it may fire. */
  fired = 0; lastBirth = 0;
  firing = new Lineage();
  volley = new Lineage();
  identity = new Lineage();
  /** A whole volley at one rate. */
  muzzle = new Flight();
  flight = new Flight();
  place = new Point();
  forwards = new Reading();

  /** @param {Shower} shower @param {number} depth */
  constructor(shower, depth) {
    super();
    this.shower = shower;
    this.depth = depth;
    /** @type {Source | null} */
    this.deeper = depth + 1 < MAX_EMIT_DEPTH ? new Source(shower, depth + 1) : null;
  }

  /** @param {Rig} rig @param {number} copy */
  fireFromCopy(rig, copy) {
    this.notes = request.notes;
    this.lineage.follow(noLineage, copy);
    this.early = this.shower.from - rig.reach - 2 * SLACK;
    this.late = this.shower.to + 2 * SLACK;
    this.full = false;
    this.searchCopy(rig, copy);
  }

  /** Set `particle` and `lineage` first. */
  fireFromParticle() {
    const { particle, shower } = this, { template } = particle.emitter, removal = request.notes?.findRemoval(particle);
    let end = particle.born + particle.life;
    if (removal) end = Math.min(end, removal.time);
    this.rig = template;
    this.origin = particle.born;
    this.rate = particle.rate;
    this.lastBirth = end + SLACK;
    this.early = (shower.from - template.reach - this.origin) * this.rate - template.reach - 2 * SLACK;
    this.late = (Math.min(shower.to, end) + SLACK - this.origin) * this.rate + 2 * SLACK;
    this.openWide();
    this.searchBody(template.own);
  }

  /** @override @type {Search['takeFirings']} */
  takeFirings({ rules }, timer, first, end) {
    const { firing, called } = this;
    for (let serial = first; serial < end && rules.emitters.size > 0; serial++) {
      this.full = !this.shower.spend(1);
      if (this.full) return;
      const emitter = rules.emitters.get(rules.timers[timer].locate(serial));
      if (!emitter) continue;
      this.fired = this.origin + Math.max(this.start + argument[1], this.earliest) / this.rate;
      if (this.depth === 0) this.findNextCall();
      if (called) firing.follow(this.lineage, called.index + 1).follow(firing, Math.floor(Math.abs(this.began) * 1024 + 0.5));
      firing.follow(called ? firing : this.lineage, timer).follow(firing, serial);
      this.fireVolleys(emitter);
    }
  }

  /** A call ends the volleys of what played before it. */
  findNextCall() {
    const calls = this.notes?.calls.has(this.rig) ? this.notes.calls.get(this.rig, this.copy) : NO_NOTES;
    argument[0] = this.fired - 2 * SLACK;
    let next = locateNote(calls);
    while (next < calls.length && calls[next].edge < this.fired) next++;
    this.lastBirth = Infinity;
    if (next < calls.length) this.lastBirth = calls[next].edge;
  }

  /** @param {Emitter} emitter */
  fireVolleys(emitter) {
    const { shower, muzzle, fired } = this, interval = emitter.interval / this.rate;
    const until = Math.min(this.lastBirth, shower.to + SLACK), oldest = shower.from - emitter.span;
    const since = this.depth > 0 ? oldest : Math.max(oldest, shower.cleared);
    const skipped = interval > 0 ? Math.min(Math.max((since - fired) / interval, 0), emitter.volleys) | 0 : 0;
    muzzle.emitter = emitter;
    for (let volley = skipped; volley < emitter.volleys && shower.spend(1); volley++) {
      muzzle.born = fired + volley * interval;
      if (muzzle.born > until) return;
      if (muzzle.born <= since || !this.findMuzzle()) continue;
      if (emitter.aim) this.aimMuzzle(emitter.aim);
      argument[0] = muzzle.born;
      const space = findParticleSpace(emitter.template);
      if (space) this.takeBackMuzzle(space);
      muzzle.direction += muzzle.hand * (emitter.firstAngle + volley * emitter.spin);
      this.volley.follow(this.firing, volley);
      this.fireVolley(emitter);
    }
  }

  /** Puts the muzzle on the stage at its birth. Returns whether the source is visible then. */
  findMuzzle() {
    const { muzzle } = this, { state } = topPoser;
    argument[0] = muzzle.born;
    if (this.depth > 0) {
      this.particle.fly(lonePoint, 0);
      muzzle.x = lonePoint.x[0];
      muzzle.y = lonePoint.y[0];
      muzzle.z = flown.z;
      muzzle.direction = lonePoint.rotation[0] + (flown.scaleX < 0 ? 180 : 0);
      muzzle.hand = flown.scaleX * flown.scaleY < 0 ? -1 : 1;
      return flown.visible;
    }
    topPoser.choose(this.rig, this.copy);
    poseCopy(topPoser, true);
    muzzle.x = state.values[X];
    muzzle.y = state.values[Y];
    muzzle.z = state.values[Z];
    muzzle.direction = state.values[FACING] + state.values[ROTATION] + state.noseOffset;
    muzzle.hand = state.hand;
    return state.visible;
  }

  /** @param {Link} aim */
  aimMuzzle(aim) {
    const { muzzle, place } = this;
    argument[0] = muzzle.born;
    topPoser.choose(this.rig, this.copy);
    topPoser.readAt = muzzle.born;
    place.copy(topPoser.read(aim).at);
    place.x -= muzzle.x;
    place.y -= muzzle.y;
    if (place.findDirection(this.forwards)) muzzle.direction = this.forwards.value;
  }

  /** @param {Frame} space */
  takeBackMuzzle(space) {
    const { muzzle } = this, place = this.place.clear();
    place.x = muzzle.x;
    place.y = muzzle.y;
    space.takeBack(place);
    muzzle.x = place.x;
    muzzle.y = place.y;
    muzzle.z -= space.z;
    place.x = Math.cos(muzzle.direction * RADIANS);
    place.y = Math.sin(muzzle.direction * RADIANS);
    space.takeBackVector(place);
    muzzle.direction = Math.atan2(place.y, place.x) / RADIANS;
    muzzle.hand *= space.hand;
  }

  /** @param {Emitter} emitter */
  fireVolley(emitter) {
    const { shower, muzzle, flight } = this, { count, rates } = emitter, together = emitter.jitters ? 1 : count;
    // The actor's index comes last and only here, so that adding an actor to a scene changes no jitter.
    const identity = this.identity.follow(this.volley, shower.rig.index);
    for (let speed = 0; speed < rates.length; speed++) {
      muzzle.id = identity.first * ID_SPLIT + identity.second + speed * count;
      muzzle.rate = rates[speed];
      for (let first = 0; first < count && shower.spend(together); first += together) {
        flight.take(muzzle, first, together);
        if (emitter.jitters) flight.addJitter(this.volley, speed * count + first);
        this.launch(flight, speed * count + first);
      }
    }
  }

  /** @param {Flight} flight @param {number} first the number of its first particle in the volley */
  launch(flight, first) {
    const { deeper } = this, { life, template } = flight.emitter;
    flight.life = life > 0 ? life : template.body.duration / flight.rate;
    if (this.shower.from + SLACK < flight.born + flight.life) this.shower.deliver(flight);
    for (let i = 0; deeper && template.own.rules.emitters.size > 0 && i < flight.count; i++) {
      deeper.particle.take(flight, i, 1);
      deeper.lineage.follow(this.volley, first + i);
      deeper.fireFromParticle();
    }
  }
}

// Particles as a game gets them

/**
 * How many entries at the start of some arrays are known to be like the first. Most bullets look alike, frame after
 * frame, and writing that again would be most of the work.
 */
class Run {
  length = 0;

  /** Notes that a stretch gets one value, and returns where the writing must begin. @param {boolean} isLikeFirst @param {number} first @param {number} end */
  extend(isLikeFirst, first, end) {
    const known = this.length;
    if (!isLikeFirst) this.length = first === 0 ? end : Math.min(known, first);
    else if (first <= known) this.length = Math.max(known, end);
    return isLikeFirst ? Math.max(known, first) : first;
  }
}

/**
 * Particles in parallel arrays, of which the first `count` entries are in use. Draw each as a pose of its template. A
 * call that fills it replaces the arrays only when they are too short, so give the same one to each frame's call.
 * Only read them: a call does not write again what it knows to be there.
 */
export class Particles {
  count = 0;
  /** Under 2^53, and the same on every frame and in every runtime. */
  id = new Float64Array(0);
  /** Its template's index in `motion.actors`. */
  actor = new Int32Array(0);
  /** The index of the actor that fired it, or that fired the particle that it came from. */
  emitter = new Int32Array(0);
  /** Of that actor. */
  copy = new Int32Array(0);
  /** A scene time. */
  born = new Float64Array(0);
  x = new Float64Array(0); y = new Float64Array(0); z = new Float64Array(0);
  /** In (-180, 180]. */
  rotation = new Float64Array(0);
  scaleX = new Float64Array(0); scaleY = new Float64Array(0);
  opacity = new Float32Array(0);
  tintR = new Float32Array(0); tintG = new Float32Array(0); tintB = new Float32Array(0);
  frame = new Int32Array(0); sheetFrame = new Int32Array(0);
  /** @private */
  sourceRun = new Run();
  /** @private */
  lookRun = new Run();
}

/** Gives a stretch of particles what is in `flown`. @type {(out: Particles, first: number, end: number) => void} */
const writeLook = (out, first, end) => {
  const { z, scaleX, scaleY, opacity, pose: { tintR, tintG, tintB, frame, sheetFrame } } = flown;
  const isLikeFirst = out.z[0] === z && out.scaleX[0] === scaleX && out.scaleY[0] === scaleY && out.frame[0] === frame &&
    out.sheetFrame[0] === sheetFrame && out.opacity[0] === Math.fround(opacity) && out.tintR[0] === Math.fround(tintR) &&
    out.tintG[0] === Math.fround(tintG) && out.tintB[0] === Math.fround(tintB);
  for (let i = out['lookRun'].extend(isLikeFirst, first, end); i < end; i++) {
    out.z[i] = z;
    out.scaleX[i] = scaleX;
    out.scaleY[i] = scaleY;
    out.frame[i] = frame;
    out.sheetFrame[i] = sheetFrame;
    out.opacity[i] = opacity;
    out.tintR[i] = tintR;
    out.tintG[i] = tintG;
    out.tintB[i] = tintB;
  }
};

/** @type {(particles: Record<string, any>, needed: number) => void} */
const growParticles = (particles, needed) => {
  const capacity = Math.max(2 * particles.id.length, needed);
  for (const [name, array] of Object.entries(particles)) {
    if (!ArrayBuffer.isView(array)) continue;
    particles[name] = Reflect.construct(array.constructor, [capacity]);
    particles[name].set(array);
  }
};

/** Finds the particles that are alive at some time from `from` through `to`. */
class Shower {
  from = 0; to = 0;
  /** All that was born through this time has been cleared. */
  cleared = 0;
  work = 0;
  out = new Particles();
  /** The copy whose particles, and theirs, are being found. @type {Rig} */
  rig = /** @type {any} */ (null);
  copy = 0;
  /** @type {Placement | null} */
  placement = null;
  placementFrame = new Frame();
  /** To keep only those that touch it. @type {Circle | null} */
  circle = null;
  source = new Source(this, 0);
  stretch = new Flight();

  /** Returns whether there is still time for more. @param {number} work */
  spend(work) {
    if (this.work <= MAX_PARTICLE_WORK) this.work += work;
    return this.work <= MAX_PARTICLE_WORK;
  }

  /** Takes the stretches between the particles that the game has removed. @param {Flight} flight */
  deliver(flight) {
    const { notes } = request, removals = notes ? notes.removals : NO_NOTES;
    let first = 0;
    for (let i = notes ? notes.locateRemoval(flight) : 0; i < removals.length && removals[i].id < flight.id + flight.count; i++) {
      if (removals[i].time > this.to + SLACK) continue;
      const removed = removals[i].id - flight.id | 0;
      if (removed > first) this.take(this.stretch.take(flight, first, removed - first));
      first = removed + 1;
    }
    if (first === 0) this.take(flight);
    else if (first < flight.count) this.take(this.stretch.take(flight, first, flight.count - first));
  }

  /** @param {Flight} flight */
  take(flight) {
    if (this.circle) {
      this.circle.test(this, flight);
      return;
    }
    argument[0] = this.to;
    this.harvest(flight);
  }

  /** At the time in argument[0]. @param {Flight} flight @param {Spread} out @param {number} first */
  flyPlaced(flight, out, first) {
    flight.fly(out, first);
    if (!this.placement) return;
    flown.z *= this.placementFrame.scaleX;
    carryParticles(this.placementFrame, out, first, flight.count);
  }

  /** Adds a flight's particles as they are at the time in argument[0]. @param {Flight} flight */
  harvest(flight) {
    const { out } = this, first = out.count, end = first + flight.count;
    if (end > out.id.length) growParticles(out, end);
    this.flyPlaced(flight, out, first);
    if (!flown.visible) return;
    const { id, born } = flight, { id: ids, born: births } = out;
    for (let i = first; i < end; i++) {
      ids[i] = id + (i - first);
      births[i] = born;
    }
    this.writeSource(flight, first, end);
    writeLook(out, first, end);
    out.count = end;
  }

  /** @param {Flight} flight @param {number} first @param {number} end */
  writeSource(flight, first, end) {
    const { out, copy } = this, { actor: templates, emitter: emitters, copy: copies } = out;
    const template = flight.emitter.template.index, emitter = this.rig.index;
    const isLikeFirst = templates[0] === template && emitters[0] === emitter && copies[0] === copy;
    for (let i = out['sourceRun'].extend(isLikeFirst, first, end); i < end; i++) {
      templates[i] = template;
      emitters[i] = emitter;
      copies[i] = copy;
    }
  }

  /** As a frame, a placement's mirror is a flip from top to bottom and a half turn. @param {Placement} placement */
  framePlacement(placement) {
    const frame = this.placementFrame;
    values[X] = values[Y] = 0;
    placePoint(placement, this.rig.body.first);
    frame.at.x = values[X];
    frame.at.y = values[Y];
    frame.angle = (placement.rotation ?? 0) + (placement.mirror ? 180 : 0);
    frame.cosine = Math.cos(frame.angle * RADIANS);
    frame.sine = Math.sin(frame.angle * RADIANS);
    frame.scaleX = placement.scale || 1;
    frame.scaleY = placement.mirror ? -frame.scaleX : frame.scaleX;
  }

  /** Set `from` and `to` first. @param {Player} player @param {Circle | null} circle @param {Particles} out */
  run(player, circle, out) {
    const actors = player['getActors'](), notes = player['memory'];
    if (!(Math.abs(this.to) <= MAX_VALUE)) checkNumbers(this.to);
    beginRequest(notes);
    argument[0] = this.to;
    const clearing = notes.findClearing();
    this.cleared = -Infinity;
    if (clearing) this.cleared = clearing.time + SLACK;
    this.placement = player.placement;
    this.circle = circle;
    this.out = out;
    this.work = out.count = 0;
    for (let i = 0; i < actors.length; i++) {
      const rig = actors[i]['rig'], last = Math.min(player.copy ?? MAX_INT, rig.body.parts.length - 1);
      if (rig.reach === 0 || rig.isTemplate) continue;
      this.rig = rig;
      if (this.placement) this.framePlacement(this.placement);
      for (this.copy = Math.max(player.copy ?? 0, 0); this.copy <= last && this.spend(1); this.copy++)
        this.source.fireFromCopy(rig, this.copy);
    }
    if (!this.spend(0)) throw new SwoopError('too-many-particles', 'The particles take more than the limit of 20,000,000 steps to find');
    endRequest();
    return out;
  }
}

const shower = new Shower();

// Which particles touched a circle during a player's last step

// A particle's way is followed in straight lines, this many to a second, and at most so many in all.
const SWEEPS_PER_SECOND = 60, MAX_SWEEPS = 600;

class Circle {
  x = 0; y = 0; radius = 0;
  /** How far it came during the step, and when that began and ended. */
  movedX = 0; movedY = 0; stepFrom = 0; stepTo = 0;
  /** How near the particles that were last flown past it must be to touch it, or -1. */
  range = 0;
  before = new Spread(0);
  after = new Spread(0);
  touched = new Uint8Array(0);
  toucher = new Flight();

  /** Throws unless its numbers make sense. */
  check() {
    const size = Math.max(Math.abs(this.x), Math.abs(this.y), this.radius, Math.abs(this.movedX), Math.abs(this.movedY));
    if (!(size <= MAX_VALUE && this.radius >= 0)) checkNumbers(NaN);
  }

  /** Puts a flight in `after`, where the circle's middle sees it at the time in argument[0]. @param {Shower} finder @param {Flight} flight */
  flyPast(finder, flight) {
    const spread = this.before, share = (this.stepTo - argument[0]) / (this.stepTo - this.stepFrom);
    const left = share > 0 ? Math.min(share, 1) : 0, across = this.movedX * left - this.x, down = this.movedY * left - this.y;
    this.before = this.after;
    this.after = spread;
    finder.flyPlaced(flight, spread, 0);
    for (let i = 0; i < flight.count; i++) {
      spread.x[i] += across;
      spread.y[i] += down;
    }
    const size = Math.max(Math.abs(flown.scaleX), Math.abs(flown.scaleY));
    this.range = flown.visible ? this.radius + flight.emitter.template.hitRadius * size : -1;
  }

  /** Flags those whose line from `before` to `after` comes within range. @param {number} count */
  sweep(count) {
    const { before, after, range } = this;
    for (let i = 0; range >= 0 && i < count; i++) {
      const fromX = before.x[i], fromY = before.y[i], across = after.x[i] - fromX, down = after.y[i] - fromY;
      const along = -(fromX * across + fromY * down) / (across * across + down * down), share = along > 0 ? Math.min(along, 1) : 0;
      const x = fromX + across * share, y = fromY + down * share;
      if (x * x + y * y <= range * range) this.touched[i] = 1;
    }
  }

  /** Gives `finder` those of a flight that touched it. @param {Shower} finder @param {Flight} flight */
  test(finder, flight) {
    const { count } = flight, from = Math.max(finder.from, flight.born), to = Math.min(finder.to, flight.born + flight.life);
    const sweeps = Math.min(Math.max(Math.ceil((to - from) * SWEEPS_PER_SECOND - 1e-6), 1), MAX_SWEEPS) | 0;
    if (flight.emitter.template.hitRadius === 0 || !finder.spend((sweeps - 1) * (count + 7) >> 3)) return;
    if (count > this.touched.length) {
      this.before = new Spread(count);
      this.after = new Spread(count);
      this.touched = new Uint8Array(count);
    }
    for (let sweep = 0; sweep <= sweeps; sweep++) {
      argument[0] = from + (to - from) * sweep / sweeps;
      this.flyPast(finder, flight);
      if (sweep > 0) this.sweep(count);
    }
    for (let i = 0; i < count; i++) {
      if (this.touched[i] === 0) continue;
      this.touched[i] = 0;
      argument[0] = to;
      finder.harvest(this.toucher.take(flight, i, 1));
    }
  }
}

const circle = new Circle();

/**
 * A clock over a motion, which remembers what the game tells it. Its calls take an actor or an actor's name, and places
 * as its poses give them, with its placement. After a call has thrown a SwoopError, it carries on as it was.
 */
export class Player {
  /** Change it with seek() and advance(). */
  time = 0;
  /** 0 pauses, and a negative speed plays backwards. */
  speed = 1;
  /** @type {Placement | null} */
  placement = null;
  /** How many events the last advance() left out: none, or all of them if they were more than MAX_STEP_EVENTS. */
  dropped = 0;
  /** Only from forGroup(). @type {Group | null} */
  group = null;
  /** How many seconds it can go back, once the game has told it something. */
  window = 10;
  /** @private */
  memory = new Memory(this);
  /** Holds `actor`. @private @type {Actor[]} */
  alone = [];
  /** @private */
  moved = false;
  /** Since the last seek, counted up to 2. @private */
  steps = 0;
  /** The time at which the last step began. @private */
  stepFrom = 0;

  /**
   * @param {Motion} motion
   * @param {string | null} [actor] the name of the actor to play, or null for the events of them all and the markers
   * @param {number | null} [copy] the same for its copies
   */
  constructor(motion, actor = null, copy = null) {
    this.motion = motion;
    this.copy = copy;
    this.actor = actor === null ? null : motion.actor(actor);
  }

  /**
   * A player of one group alone, at that group's start. It gives the events of its actors, and no markers.
   * @param {Motion} motion
   * @param {string} name
   */
  static forGroup(motion, name) {
    const player = new Player(motion);
    player.group = motion.group(name);
    player.seek(player.group.start);
    return player;
  }

  /**
   * Goes to a scene time. Events at exactly that time come with the next advance(). Going back undoes what the game
   * said after that time, and throws if it is before the `window`.
   * @param {number} time
   */
  seek(time) {
    if (!(Math.abs(time) <= MAX_VALUE)) return;
    this.goTo(time);
    this.memory.undo();
    this.stepFrom = time;
    this.moved = false;
    this.steps = 0;
  }

  /**
   * Moves by `seconds` times the speed, and returns the events passed, in that order. A step backwards is undone, or
   * refused, as a seek is.
   * @param {number} seconds
   */
  advance(seconds) {
    /** @type {MotionEvent[]} */
    const found = [], from = this.time, to = from + seconds * this.speed, way = to < from ? -1 : 1;
    this.dropped = 0;
    this.stepFrom = from;
    this.steps = Math.min(this.steps + 1, 2);
    if (!(Math.abs(to) <= MAX_VALUE) || to === from) return found;
    this.goTo(to);
    // The step that came here has delivered the events that are here.
    const search = eventSearch.begin(this.memory, from + (this.moved ? way : -way) * SLACK, to + way * SLACK, way, found);
    this.moved = this.memory.played = true;
    this.dropped = search.run(this.actor ?? this.group ?? this.motion, this.copy) - found.length;
    this.locateEvents(found);
    // Only now, so that the events of a called move come back as they went.
    if (way < 0) this.memory.undo();
    return found;
  }

  /**
   * As motion.listEvents(), but with what the game has said, the ends of moves, and positions.
   * @param {number} from
   * @param {number} to
   * @param {Actor | string | null} [actor] null for all, and the markers
   */
  listEvents(from, to, actor = null) {
    return this.locateEvents(listEvents(this.motion, actor === null ? null : this.findRig(actor).actor, this.memory, this.copy, from, to));
  }

  /**
   * The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
   * step, and from a seek, or the player's start, until the second step after it.
   * @param {number} [copy]
   * @param {Pose} [out]
   */
  pose(copy = this.copy ?? 0, out = new Pose()) {
    if (!this.actor) throw new SwoopError('no-such-item', 'This player has no actor: use poseOf() or poses()');
    return this.poseOf(this.actor, copy, out);
  }

  /**
   * The same for any actor.
   * @param {Actor | string} actor
   * @param {number} [copy]
   * @param {Pose} [out]
   */
  poseOf(actor, copy = 0, out = new Pose()) {
    const rig = this.findRig(actor);
    beginRequest(this.memory);
    this.posePresent(rig, copy, isPlain(rig, this.memory), out);
    endRequest();
    return out;
  }

  /**
   * A pose at an earlier time, with what the game had said by then, and without `jumped`.
   * @param {Actor | string} actor
   * @param {number} copy
   * @param {number} time
   * @param {Pose} [out]
   */
  poseAt(actor, copy, time, out = new Pose()) {
    argument[0] = time;
    requestPose(this.findRig(actor), copy, this.memory, this.placement, out);
    return out;
  }

  /**
   * The poses of all that it plays, by actor and copy. Each parent is worked out once.
   * @param {Pose[]} [into] resized and returned, with the poses in it filled, so that nothing is allocated
   */
  poses(into = []) {
    const actors = this.getActors();
    let count = 0;
    beginRequest(this.memory);
    for (let i = 0; i < actors.length; i++) {
      const rig = actors[i]['rig'], plain = isPlain(rig, this.memory), last = Math.min(this.copy ?? MAX_INT, rig.body.parts.length - 1);
      const inTroop = !plain && isTroop(rig, this.memory);
      troop.parentCopy = -1;
      for (let copy = Math.max(this.copy ?? 0, 0); copy <= last; copy++) {
        if (count === into.length) into.push(new Pose());
        if (inTroop) this.poseRider(rig, copy, into[count++]);
        else this.posePresent(rig, copy, plain, into[count++]);
      }
    }
    if (count < into.length) into.length = count;
    endRequest();
    return into;
  }

  /**
   * Says where a live actor will be at the end of the next step. A first position has no line to it.
   * @param {Actor | string} actor
   * @param {number} x
   * @param {number} y
   */
  setPosition(actor, x, y) {
    const rig = this.findRig(actor);
    this.memory.addPosition(rig, this.memory.positions.has(rig) ? Infinity : this.time, this.unplaceLive(rig, x, y));
  }

  /**
   * Says where it is at a scene time, in place of any positions from then on. A time already played means now.
   * @param {Actor | string} actor
   * @param {number} time
   * @param {number} x
   * @param {number} y
   */
  setPositionAt(actor, time, x, y) {
    const rig = this.findRig(actor);
    checkNumbers(time);
    this.memory.addPosition(rig, time, this.unplaceLive(rig, x, y));
  }

  /**
   * Starts the move with this name on one copy, now. The moves after it follow.
   * @param {Actor | string} actor
   * @param {number} copy
   * @param {string} move
   * @param {Call} [how]
   */
  callMove(actor, copy, move, how = {}) {
    const rig = this.findRig(actor);
    rig.part(copy);
    const routine = rig.moves[rig.actor.moves.indexOf(rig.actor.move(move))];
    this.memory.addCall(rig, copy, routine, planCall(this.memory, rig, copy, routine, how));
  }

  /**
   * The copy and its children vanish, and fire nothing more. Their particles fly on.
   * @param {Actor | string} actor
   * @param {number} [copy]
   */
  stop(actor, copy = 0) {
    const rig = this.findRig(actor);
    rig.part(copy);
    this.memory.addStop(rig, copy);
  }

  /** Forgets all that the game has told it. */
  forget() {
    this.memory = new Memory(this);
  }

  /**
   * The particles of all that it plays that are alive, in no set order.
   * @param {Particles} [into] filled and returned, so that nothing is allocated
   * @param {number} [time] if not the player's
   */
  particles(into = new Particles(), time = undefined) {
    if (time === undefined) shower.from = shower.to = this.time;
    else shower.from = shower.to = time;
    return shower.run(this, null, into);
  }

  /**
   * The particles that touched a circle at any time in the last step, even if they have since died. Each is as large as
   * its template's `hitRadius` times its scale, and one with no such radius touches nothing.
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {number} [movedX] how far the circle came during that step
   * @param {number} [movedY]
   * @param {Particles} [into]
   */
  hits(x, y, radius, movedX = 0, movedY = 0, into = new Particles()) {
    circle.x = x;
    circle.y = y;
    circle.radius = radius;
    circle.movedX = movedX;
    circle.movedY = movedY;
    return this.findHits(into);
  }

  /**
   * The particle goes for good, and emits nothing more.
   * @param {number} id
   */
  removeParticle(id) {
    if (!Number.isSafeInteger(id) || id < 0) throw new SwoopError('no-such-item', `No particle has the id ${id}`);
    this.memory.addRemoval(id);
  }

  /** So do all that are alive. */
  clearParticles() {
    this.memory.addClearing();
  }

  /** @private @param {Actor | string} actor */
  findRig(actor) {
    return (actor instanceof Actor ? actor : this.motion.actor(actor))['rig'];
  }

  /** @private */
  getActors() {
    if (!this.actor) return this.group?.actors ?? this.motion.actors;
    this.alone[0] = this.actor;
    return this.alone;
  }

  /** @private @param {number} time */
  goTo(time) {
    const goesForwards = time > this.time;
    this.memory.checkReach(time);
    this.time = time;
    if (goesForwards) this.memory.settle();
  }

  /** @private @param {MotionEvent[]} events */
  locateEvents(events) {
    for (const event of events) {
      if (event.actor) ({ x: event.x, y: event.y, z: event.z } = this.poseAt(event.actor, event.copy, event.time, batchPose));
    }
    return events;
  }

  /** @private @param {Rig} rig @param {number} copy @param {boolean} plain @param {Pose} out */
  posePresent(rig, copy, plain, out) {
    request.present = argument[0] = this.time;
    samplePose(rig, copy, plain, this.placement, out);
    step[0] = this.stepFrom;
    step[1] = this.time;
    // A game may seek, then advance, and only then draw.
    out.jumped = this.steps < 2 || (plain ? rig.body.jumpsInStep(rig.body.parts[copy]) : hasJumped());
  }

  /** The same for a copy in a troop. @private @param {Rig} rig @param {number} copy @param {Pose} out */
  poseRider(rig, copy, out) {
    step[0] = this.stepFrom;
    request.present = step[1] = this.time;
    if (troop.pose(rig, copy, this.placement, out)) out.jumped = this.steps < 2;
    else this.posePresent(rig, copy, false, out);
  }

  /** The player of one actor is placed by that actor's first point. @private @param {Rig} rig @param {number} x @param {number} y */
  unplaceLive(rig, x, y) {
    if (!rig.live) throw new SwoopError('not-live', `The actor "${rig.body.name}" is not live, so it cannot be given a position`);
    const { first } = (this.actor?.['rig'] ?? rig).body, place = this.placement ? unplacePoint(this.placement, first, x, y) : { x, y };
    checkNumbers(place.x, place.y);
    return place;
  }

  /** @private @param {Particles} into */
  findHits(into) {
    circle.check();
    circle.stepFrom = this.stepFrom;
    circle.stepTo = this.time;
    shower.from = Math.min(this.stepFrom, this.time);
    shower.to = Math.max(this.stepFrom, this.time);
    return shower.run(this, circle, into);
  }
}
