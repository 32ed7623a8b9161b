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
