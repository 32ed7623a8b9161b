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
