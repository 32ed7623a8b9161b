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
