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
