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
