// Swoop's JavaScript runtime: plays a motion exported as JSON. SPDX-License-Identifier: MIT
// In Swoop's own sources, this file is joined from the `parts` folder beside it: make changes there.
//
// Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn clockwise on
// screen. docs/motion-format.md describes the file and the arithmetic.

/** The newest motion format that this runtime reads. */
export const MOTION_VERSION = 1;
/** The most events that one step of a player delivers, or one call lists. */
export const MAX_STEP_EVENTS = 100000;

// A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.
const SLACK = 1e-9;
// These keep every sum and product of curves finite, and every count of events.
const MAX_VALUE = 1e15, MAX_COEFFICIENT = 1e80, MAX_CURVES = 20, MAX_LAPS = 1e10, MIN_CYCLE = 1e-7;
const MAX_INT = 2 ** 31 - 1, ROW = 13;
// A break in a position is a jump if it is this many pixels more than the speeds on its two sides cover in this many
// seconds. A motion may leave out such an instant, which shows only at an infinite speed.
const LEAST_JUMP = 0.1, JUMP_INSTANT = 1e-8;

const CHANNELS = ['position', 'x', 'y', 'z', 'facing', 'rotation', 'distance', 'scale_x', 'scale_y', 'opacity', 'zoom',
  'wiggle', 'clip', 'frame'];
const POSITION = 0, X = 1, Y = 2, Z = 3, FACING = 4, ROTATION = 5, DISTANCE = 6, SCALE_X = 7, SCALE_Y = 8, OPACITY = 9,
  ZOOM = 10, WIGGLE = 11, CLIP = 12, FRAME = 13;

// Engines put a fractional argument or result on the heap unless they inline the call, so while sampling, numbers go
// from one function to the next through these arrays. `argument` holds a time, a distance or a vector.
const argument = new Float64Array(2), values = new Float64Array(14), slopes = new Float64Array(14);
const step = new Float64Array(2); // the times at which it begins and ends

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
 * @property {number} serial how many events this copy has before it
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
   * @param {'not-a-motion' | 'too-new' | 'damaged' | 'no-such-item' | 'too-many-events'} code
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
}

export class PathPoint {
  x = 0; y = 0;
  /** In (-180, 180]. */
  direction = 0;
}

// What the batch calls sample into.
const batchPoint = new PathPoint();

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
    this.jumps = this.channel <= Z ? this.sumJumps() : null;
  }

  /** @param {number} piece @param {number} axis @param {number} at */
  sampleIn(piece, axis, at) {
    const c = this.coefficients, i = 4 * (piece * this.axes + axis), u = at - this.breaks[piece];
    const value = c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
    return { value, speed: Math.abs(c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3])) };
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
    // With no slack, which at an infinite speed would itself open a gap.
    let again = last;
    while (breaks[again] > repeatFrom) again--;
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
    const breaks = this.breaks, buckets = this.buckets;
    let at = argument[0];
    if (!(at + SLACK >= 0 && at + SLACK < this.end)) return this.locateOutside();
    const bucket = (at + SLACK) * this.scale | 0;
    let low = buckets[bucket], high = buckets[bucket + 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (breaks[middle] <= at + SLACK) low = middle;
      else high = middle - 1;
    }
    at -= breaks[low];
    argument[1] = at > 0 ? at : 0;
    return low;
  }

  /** @returns {number} */
  locateOutside() {
    const at = argument[0], period = this.end - this.repeatFrom, early = !(at + SLACK >= 0);
    const held = early || period === 0 || at > MAX_VALUE;
    argument[0] = early ? 0 : held ? this.end : this.repeatFrom + (at + SLACK - this.repeatFrom) % period - SLACK;
    let piece = this.breaks.length - 2;
    if (argument[0] + SLACK >= 0 && argument[0] + SLACK < this.end) piece = this.locate();
    else argument[1] = Math.max(argument[0] - this.breaks[piece], 0);
    argument[0] = at;
    return held ? ~piece : piece;
  }

  /** Adds its value and slope at argument[0] to its channel. */
  accumulate() {
    const found = this.locate(), u = argument[1], c = this.coefficients;
    for (let axis = 0; axis < this.axes; axis++) {
      const i = 4 * ((found < 0 ? ~found : found) * this.axes + axis), channel = this.axes === 2 ? X + axis : this.channel;
      const value = c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
      if (channel >= SCALE_X && channel <= ZOOM) values[channel] *= value;
      else values[channel] += value;
      if (found >= 0) slopes[channel] += c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3]);
    }
  }
}

// What paths and actors share as they sample

/** Mirrors, scales and turns the X and Y of `vector`. @type {(placement: Placement, vector: Float64Array) => void} */
const placeVector = (placement, vector) => {
  const angle = (placement.rotation ?? 0) * (Math.PI / 180), scale = placement.scale || 1;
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

/**
 * A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and flips
 * top to bottom; any other stays upright and flips left to right.
 * @type {(faces: boolean) => void}
 */
const mirrorSprite = (faces) => {
  values[ROTATION] *= -1;
  values[faces ? SCALE_Y : SCALE_X] *= -1;
  if (faces) values[FACING] = 180 - values[FACING];
};

/** Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end. */
const wrapFacing = () => {
  values[FACING] -= 360 * Math.ceil((values[FACING] - 180 - 1e-9) / 360);
};

/** @type {(channel: number) => number} */
const wholePart = (channel) => Math.min(Math.max(values[channel] + 1e-6, 0), MAX_INT) | 0;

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
    values[X] = values[Y] = values[FACING] = 0;
    this.position.accumulate();
    this.direction.accumulate();
    if (placement) {
      placePoint(placement, this.first);
      values[FACING] = (placement.mirror ? 180 - values[FACING] : values[FACING]) + (placement.rotation ?? 0);
    }
    wrapFacing();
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
    if (placement) {
      const { mirror, rotation = 0, anchor } = placement;
      values[X] = x - (placement.x ?? 0);
      values[Y] = y - (placement.y ?? 0);
      placeVector({ mirror, rotation: mirror ? rotation : -rotation, scale: 1 / (placement.scale || 1) }, values);
      x = values[X] + (anchor === 'first-point' ? this.first.x : 0);
      y = values[Y] + (anchor === 'first-point' ? this.first.y : 0);
    }
    const { breaks, coefficients: c } = this.position;
    let least = Infinity, distance = 0, closing = false;
    /** @type {(i: number, u: number) => number} */
    const gapAt = (i, u) => {
      const dx = c[i] - x + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));
      const dy = c[i + 4] - y + u * (c[i + 5] + u * (c[i + 6] + u * c[i + 7]));
      closing = dx * (c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3])) +
        dy * (c[i + 5] + u * (2 * c[i + 6] + u * 3 * c[i + 7])) < 0;
      return Math.sqrt(dx * dx + dy * dy);
    };
    for (let piece = 0; piece + 1 < breaks.length; piece++) {
      const span = breaks[piece + 1] - breaks[piece];
      // A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
      for (let part = 0; part < 4 && gapAt(8 * piece, span / 2) - span / 2 < least; part++) {
        let low = span * part / 4, high = span * (part + 1) / 4;
        for (let step = 0; step < 40; step++) {
          gapAt(8 * piece, (low + high) / 2);
          if (closing) low = (low + high) / 2;
          else high = (low + high) / 2;
        }
        const gap = gapAt(8 * piece, low);
        if (gap < least) [least, distance] = [gap, breaks[piece] + low];
      }
    }
    return distance;
  }
}

export class Actor {
  /** @param {any} json @param {Path[]} paths */
  constructor(json, paths) {
    this.name = nameOf(json);
    /** @type {any} */
    this.data = json.data ?? null;
    this.path = json.path === undefined ? null : paths[index(json.path, 'path', paths.length)];
    /** The scene time at which it begins. */
    this.start = number(json.start, 'start');
    /** The part played once. */
    this.intro = number(json.intro, 'intro', 0);
    /** The part after the intro, which starts over if it `repeats`. */
    this.cycle = number(json.cycle, 'cycle', 0);
    this.duration = this.intro + this.cycle;
    this.repeats = flag(json.repeats, 'repeats');
    /** @private */
    this.appears = flag(json.appears, 'appears');
    /** @private */
    this.vanishes = flag(json.vanishes, 'vanishes');
    /** @private */
    this.first = { x: number(list(json.first, 'first', 2, 2)[0], 'first'), y: number(json.first[1], 'first') };
    const curves = list(json.curves, 'curves').map((curve) => new Curve(curve));
    /** @private */
    this.parts = list(json.copies, 'copies', 1).map((copy) => {
      const own = list(copy?.curves, 'curves', 0, MAX_CURVES).map((i) => curves[index(i, 'curves', curves.length)]);
      return {
        start: number(copy.start, 'start'), x: number(copy.x, 'x'), y: number(copy.y, 'y'), curves: own,
        phase: number(copy.phase, 'phase', 0), mirrored: flag(copy.mirrored, 'mirrored'),
        faces: own.some((curve) => curve.channel === FACING), hasClip: own.some((curve) => curve.channel === CLIP),
        moving: own.filter(({ channel }) => channel <= Y || channel === WIGGLE),
        movingOrTurning: own.filter(({ channel }) => channel <= ROTATION || channel === WIGGLE),
        jumping: own.filter((curve) => curve.jumps),
      };
    });
    /** At least one. Mirrored twins come after the originals. */
    this.copies = this.parts.map(({ start, mirrored }) => ({ start, mirrored }));
    /** @private */
    this.clips = list(json.clips, 'clips').map((clip) =>
      ({ name: nameOf(clip), frames: list(clip.frames, 'frames', 1).map((i) => index(i, 'frames', MAX_INT)) }));
    /** @private */
    this.cues = list(json.cues, 'cues').map((cue) => ({ name: nameOf(cue), data: cue.data ?? null }));
    let last = 0;
    /** @private */
    this.events = list(json.events, 'events').map((event) => ({
      time: last = number(list(event, 'events', 2, 2)[0], 'events', last), cue: index(event[1], 'events', this.cues.length),
    }));
    /** @private */
    this.onceCount = index(json.once_count, 'once_count', this.events.length + 1);
    check(this.onceCount === this.events.length || this.cycle >= MIN_CYCLE, 'cycle');
  }

  /**
   * A copy's pose at a scene time. Times may come in any order; NaN gives the first pose.
   * @param {number} time
   * @param {number} [copy]
   * @param {Placement | null} [placement]
   * @param {Pose} [out] filled and returned, so that nothing is allocated
   */
  pose(time, copy = 0, placement = null, out = new Pose()) {
    argument[0] = time;
    this.sample(copy, placement, out);
    return out;
  }

  /**
   * For crowds: a copy's x, y and rotation at each time, into arrays at least as long. Nothing is allocated.
   * @param {ArrayLike<number>} times
   * @param {number} copy
   * @param {Placement | null} placement
   * @param {Numbers} x
   * @param {Numbers} y
   * @param {Numbers | null} [rotations]
   */
  points(times, copy, placement, x, y, rotations = null) {
    const part = this.part(copy), curves = rotations ? part.movingOrTurning : part.moving;
    checkRoom(times, x, y, rotations);
    for (let i = 0; i < times.length; i++) {
      argument[0] = times[i];
      this.combine(copy, curves, placement);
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
    const { start, jumping } = this.part(copy);
    step[0] -= start;
    step[1] -= start;
    if (!this.isVisible(0) && this.isVisible(1)) return true;
    values[X] = values[Y] = values[Z] = 0;
    for (let i = 0; i < jumping.length; i++) {
      argument[0] = step[0] + SLACK >= 0 ? step[0] : 0;
      jumping[i].accumulateJumps(-1);
      argument[0] = step[1] + SLACK >= 0 ? step[1] : 0;
      jumping[i].accumulateJumps(1);
    }
    return Math.max(Math.abs(values[X]), Math.abs(values[Y]), Math.abs(values[Z])) > LEAST_JUMP;
  }

  /** At one end of `step`, which counts from the copy's start. @private @param {number} end */
  isVisible(end) {
    return !(this.appears && step[end] + SLACK < 0) && !(this.vanishes && step[end] - SLACK > this.duration);
  }

  /** @private @param {number} copy */
  part(copy) {
    const part = this.parts[copy];
    if (!part) throw new SwoopError('no-such-item', `The actor "${this.name}" has no copy ${copy}`);
    return part;
  }

  /**
   * Sets `values` and `slopes` from some of a copy's curves, at the scene time in argument[0].
   * @private @param {number} copy @param {Curve[]} curves @param {Placement | null} placement
   */
  combine(copy, curves, placement) {
    const part = this.parts[copy], time = argument[0] - part.start, waiting = !(time + SLACK >= 0);
    for (let channel = X; channel <= FRAME; channel++) {
      values[channel] = channel >= SCALE_X && channel <= ZOOM ? 1 : 0;
      slopes[channel] = 0;
    }
    for (let i = 0; i < curves.length; i++) {
      argument[0] = (waiting ? 0 : time) + (curves[i].channel === WIGGLE ? part.phase : 0);
      curves[i].accumulate();
    }
    if (waiting) slopes[X] = slopes[Y] = slopes[Z] = 0;
    if (part.mirrored) {
      values[X] *= -1;
      slopes[X] *= -1;
      mirrorSprite(part.faces);
    }
    values[X] += part.x;
    values[Y] += part.y;
    if (placement) {
      placePoint(placement, this.first);
      placeVector(placement, slopes);
      if (placement.mirror) mirrorSprite(part.faces);
      values[FACING] += placement.rotation ?? 0;
    }
    wrapFacing();
  }

  /** @private @param {number} copy @param {Placement | null} placement @param {Pose} out */
  sample(copy, placement, out) {
    const part = this.part(copy), scale = placement ? placement.scale || 1 : 1;
    step[1] = argument[0] - part.start;
    this.combine(copy, part.curves, placement);
    out.x = values[X];
    out.y = values[Y];
    out.z = values[Z] * scale;
    out.rotation = values[FACING] + values[ROTATION];
    out.scaleX = values[SCALE_X] * scale;
    out.scaleY = values[SCALE_Y] * scale;
    out.opacity = Math.min(Math.max(values[OPACITY], 0), 1);
    out.zoom = values[ZOOM];
    out.distance = values[DISTANCE];
    out.velocityX = slopes[X];
    out.velocityY = slopes[Y];
    out.velocityZ = slopes[Z] * scale;
    out.visible = this.isVisible(1);
    out.jumped = false;
    const clip = part.hasClip && values[CLIP] >= 0 ? this.clips[wholePart(CLIP)] : undefined;
    out.clip = clip ? clip.name : null;
    out.frame = clip ? wholePart(FRAME) % clip.frames.length : wholePart(FRAME);
    out.sheetFrame = clip ? clip.frames[out.frame] : out.frame;
  }

  /** @private @param {number} serial */
  entry(serial) {
    const once = this.onceCount;
    return this.events[serial < once ? serial : once + (serial - once) % (this.events.length - once)];
  }

  /** @private @param {number} copy @param {number} serial */
  eventTime(copy, serial) {
    const { time } = this.entry(serial), { start } = this.parts[copy];
    if (serial < this.onceCount) return start + time;
    // Rounding must not put the end of one lap after the beginning of the next.
    const lap = Math.floor((serial - this.onceCount) / (this.events.length - this.onceCount));
    return start + (this.intro + Math.min(lap * this.cycle + (time - this.intro), (lap + 1) * this.cycle));
  }

  /** @private @param {number} copy @param {number} serial @returns {MotionEvent} */
  event(copy, serial) {
    const { cue } = this.entry(serial), { name, data } = this.cues[cue];
    return { time: this.eventTime(copy, serial), actor: this, copy, name, data, cue, serial };
  }

  /**
   * How many of a copy's events come before `time`, or with `through`, no later than it.
   * @private @param {number} copy @param {number} time @param {boolean} through
   */
  countBefore(copy, time, through) {
    const repeated = this.events.length - this.onceCount;
    const laps = repeated > 0 ? (time - this.parts[copy].start - this.intro) / this.cycle : 0;
    const lap = laps >= 1 ? Math.floor(Math.min(laps, MAX_LAPS - 2)) : 0;
    let low = lap > 1 ? this.onceCount + (lap - 1) * repeated : 0;
    for (let left = this.onceCount + (lap + 2) * repeated - low; left > 0;) {
      const half = Math.floor(left / 2), at = this.eventTime(copy, low + half), before = through ? at <= time : at < time;
      if (before) low += half + 1;
      left = before ? left - half - 1 : half;
    }
    return low;
  }

  /**
   * Adds the number of its events between two times to `total`, and the events to `found` while there is room.
   * @private @param {number | null} only a copy @param {number} early @param {number} late @param {boolean} through
   * @param {number} total @param {MotionEvent[] | null} found
   */
  collect(only, early, late, through, total, found) {
    const last = this.events.length > 0 ? Math.min(only ?? MAX_INT, this.copies.length - 1) : -1;
    for (let copy = Math.max(only ?? 0, 0); copy <= last; copy++) {
      const first = this.countBefore(copy, early, through), count = this.countBefore(copy, late, through) - first;
      total += Math.max(count, 0);
      for (let i = 0; found && i < count && total <= MAX_STEP_EVENTS; i++) found.push(this.event(copy, first + i));
    }
    return total;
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

// Events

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

/**
 * Returns the number of markers between two times, and adds their events to `found`.
 * @type {(markers: Marker[], early: number, late: number, through: boolean, found: MotionEvent[] | null) => number}
 */
const collectMarkers = (markers, early, late, through, found) => {
  const first = countMarkers(markers, early, through), end = countMarkers(markers, late, through);
  for (let i = first; found && i < end; i++) found.push({ ...markers[i], actor: null, copy: 0, cue: i, serial: i });
  return end - first;
};

/**
 * Counts the events after `from` and through `to`, going one `way`. Adds them to `found` unless they are too many.
 * @type {(source: {actors: Actor[], markers?: Marker[]}, from: number, to: number, way: number,
 *   found: MotionEvent[] | null, only?: number | null) => number}
 */
const findEvents = ({ actors, markers }, from, to, way, found, only = null) => {
  const early = way > 0 ? from : to, late = way > 0 ? to : from;
  let total = markers?.length && early <= late ? collectMarkers(markers, early, late, way > 0, found) : 0;
  for (let i = 0; i < actors.length && early <= late; i++)
    total = actors[i]['collect'](only, early, late, way > 0, total, found);
  if (found && total > MAX_STEP_EVENTS) found.length = 0;
  found?.sort((a, b) => a.time - b.time);
  if (way < 0) found?.reverse();
  return total;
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
  const item = items.find((candidate) => candidate.name === name);
  if (!item) throw new SwoopError('no-such-item', `The motion has no ${kind} named "${name}"`);
  return item;
};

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
    if (json.swoop_motion > MOTION_VERSION) throw new SwoopError('too-new', 'This motion needs a newer Swoop runtime');
    check(json.swoop_motion === 1, 'swoop_motion');
    const [width, height, fps, duration] = ['width', 'height', 'fps', 'duration']
      .map((field) => number(json.stage?.[field], field, 0));
    check(fps > 0, 'fps');
    const paths = list(json.paths, 'paths').map((path) => new Path(path));
    const actors = list(json.actors, 'actors').map((actor) => new Actor(actor, paths));
    const groups = readGroups(json.groups ?? [], actors), markers = readMarkers(json.markers ?? []);

    const keptPaths = renew(this.paths, paths);
    for (const actor of actors) actor.path &&= keptPaths.get(actor.path) ?? null;
    this.paths = [...keptPaths.values()];
    const keptActors = renew(this.actors, actors), keptGroups = renew(this.groups, groups);
    this.actors = [...keptActors.values()];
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
    /** @type {MotionEvent[]} */
    const found = [], way = to < from ? -1 : 1;
    if (findEvents(actor ? { actors: [actor] } : this, from - way * SLACK, to + way * SLACK, way, found) > MAX_STEP_EVENTS)
      throw new SwoopError('too-many-events', 'There are too many events to list at once');
    return found;
  }

  /**
   * How many such events there are, without listing them.
   * @param {number} from
   * @param {number} to
   * @param {Actor | null} [actor] null for all, and the markers
   */
  countEvents(from, to, actor = null) {
    const source = actor ? { actors: [actor] } : this;
    return findEvents(source, Math.min(from, to) - SLACK, Math.max(from, to) + SLACK, 1, null);
  }
}

/** A clock over a motion. */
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
   * Goes to a scene time. Events at exactly that time come with the next advance().
   * @param {number} time
   */
  seek(time) {
    if (!(Math.abs(time) <= MAX_VALUE)) return;
    this.time = time;
    this.moved = false;
    this.steps = 0;
  }

  /**
   * Moves by `seconds` times the speed, and returns the events passed, in that order.
   * @param {number} seconds
   */
  advance(seconds) {
    /** @type {MotionEvent[]} */
    const found = [], from = this.time, to = from + seconds * this.speed, way = to < from ? -1 : 1;
    this.dropped = 0;
    this.stepFrom = from;
    this.steps = Math.min(this.steps + 1, 2);
    if (!(Math.abs(to) <= MAX_VALUE) || to === from) return found;
    const source = this.actor ? { actors: [this.actor] } : this.group ?? this.motion;
    // The step that came here has delivered the events that are here.
    const total = findEvents(source, from + (this.moved ? way : -way) * SLACK, to + way * SLACK, way, found, this.copy);
    this.dropped = total - found.length;
    this.time = to;
    this.moved = true;
    return found;
  }

  /**
   * The pose of a copy of the player's actor, at its time and placement. It has `jumped` if the copy did so in the last
   * step, and from a seek, or the player's start, until the second step after it.
   * @param {number} [copy]
   * @param {Pose} [out]
   */
  pose(copy = this.copy ?? 0, out = new Pose()) {
    if (!this.actor) throw new SwoopError('no-such-item', 'This player has no actor: use actor.pose(player.time)');
    this.actor.pose(this.time, copy, this.placement, out);
    step[0] = this.stepFrom;
    step[1] = this.time;
    // A game may seek, then advance, and only then draw.
    out.jumped = this.steps < 2 || this.actor['jumpedInStep'](copy);
    return out;
  }
}
