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
