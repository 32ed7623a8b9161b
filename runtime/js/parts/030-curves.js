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
