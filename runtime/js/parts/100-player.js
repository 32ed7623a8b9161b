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
