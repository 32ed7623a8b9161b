// All that one load says of an actor. A reload gives the game's Actor another rig.

const MAX_DEPTH = 16, MAX_LEVEL = 32;

/** A body with its rules: a move, or an actor's own. */
class Routine {
  /** The one that begins as it ends. An endless one has none. @type {Routine | null} */
  successor = null;

  /** @param {any} json @param {number} position among the moves @param {string} name @param {Body} body @param {Rules} rules */
  constructor(json, position, name, body, rules) {
    this.index = position;
    this.name = name;
    this.body = body;
    this.rules = rules;
    this.blend = numberIn(json, 'blend', 0);
    this.lap = numberIn(json, 'lap', 0);
    check(this.lap === 0 || this.lap >= MIN_CYCLE, 'lap');
    this.drift = pointIn(json, 'drift');
    this.next = json.next === undefined ? -1 : indexIn(json, 'next');
    this.fromHere = flagIn(json, 'from_here');
    this.keepsFacing = flagIn(json, 'keeps_facing');
  }
}

class Rig {
  /** @type {Actor} */
  actor = /** @type {any} */ (null);
  /** @type {Routine} */
  own = /** @type {any} */ (null);
  /** An actor that lists none has one, which is its own. @type {Routine[]} */
  moves = [];
  listsMoves = false;
  /** Whether it has no events until a move is called. */
  isSilent = true;
  /** For each copy that others have read, its latest frames. @type {Map<number, FrameCache>} */
  frames = new Map();
  /** Worked out when it first rides. @type {Bounds | null} */
  bounds = null;

  /** @param {Body} body @param {number} position among the actors @param {number} level @param {any} json its detail */
  constructor(body, position, level, json) {
    this.body = body;
    this.index = position;
    this.level = level;
    this.live = flagIn(json, 'live');
    this.isTemplate = flagIn(json, 'template');
    this.additive = flagIn(json, 'additive');
    this.chained = flagIn(json, 'chained');
    this.reach = numberIn(json, 'reach', 0);
    this.hitRadius = numberIn(json, 'hit_radius', 0);
    let freeFrom = -MAX_VALUE;
    this.holds = recordsIn(json, 'holds').map((hold) => {
      const time = numberIn(hold, 'time', freeFrom - SLACK), duration = numberIn(hold, 'duration');
      freeFrom = time + Math.max(duration, 0);
      return { time, duration };
    });
  }

  /** Reads what may refer to other actors. @param {any} json its detail @param {Rig[]} rigs @param {Path[]} paths */
  connect(json, rigs, paths) {
    this.own = new Routine({}, 0, 'main', this.body, new Rules(json, this.body, this, rigs));
    const moves = recordsIn(json, 'moves', this.chained ? 1 : 0).map((move, i) => {
      const body = new Body(move.body, paths);
      check(body.parts.length === this.body.parts.length, 'copies');
      return new Routine(move, i, body.name, body, new Rules(move, body, this, rigs));
    });
    for (const move of moves) {
      check(move.next < moves.length, 'next');
      if (move.next >= 0 && !move.body.repeats) move.successor = moves[move.next];
    }
    this.listsMoves = moves.length > 0;
    this.moves = this.listsMoves ? moves : [this.own];
    this.isSilent = !this.listsMoves && this.own.rules.timers.every((timer) => timer.events.length === 0);
    let steps = 0;
    for (let move = this.moves[0].successor; move; move = move.successor) check(++steps < moves.length, 'next');
  }

  /** Enough to reach a circle of moves and go twice round it. Only a damaged file takes more. */
  get mostSteps() {
    return 3 * this.moves.length + 3;
  }

  /** Throws if there is no such copy. @param {number} copy */
  part(copy) {
    const part = this.body.parts[copy];
    if (!part) throw new SwoopError('no-such-item', `The actor "${this.body.name}" has no copy ${copy}`);
    return part;
  }
}

/** @type {(json: any, paths: Path[]) => Rig[]} */
const readRigs = (json, paths) => {
  const bodies = list(json.actors, 'actors').map((actor) => new Body(actor, paths)), listed = recordsIn(json, 'details');
  check(listed.length === 0 || listed.length === bodies.length, 'details');
  const levels = bodies.map((_, i) => indexIn(listed[i] ?? {}, 'level', MAX_LEVEL + 1));
  const details = levels.map((level, i) => (level > 0 ? listed[i] : {}));
  const rigs = bodies.map((body, i) => new Rig(body, i, levels[i], details[i]));
  rigs.forEach((rig, i) => rig.connect(details[i], rigs, paths));
  for (const rig of rigs) {
    let depth = 0;
    for (let { parent } = rig.own.rules; parent; { parent } = parent.link.rig.own.rules) check(++depth <= MAX_DEPTH, 'parent');
  }
  return rigs;
};
