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
