// What a body does besides its curves

const MAX_EMIT_COUNT = 100000, MAX_VOLLEYS = 100000, MAX_SPEEDS = 64, MIN_RATE = 0.001, MAX_RATE = 1000, MAX_SPEED_JITTER = 0.99;

/** Leads from each copy of one actor to a copy of another. */
class Link {
  /** @param {any} json @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, holder, rigs) {
    const shared = indexIn(json, 'shared') || 1;
    this.rig = rigs[index(json.actor, 'actor', rigs.length)];
    // How many copies of each there are, for one copy of the nearest actor above both.
    this.ours = holder.body.parts.length / shared;
    this.theirs = this.rig.body.parts.length / shared;
    check(Number.isInteger(this.ours) && Number.isInteger(this.theirs), 'shared');
  }

  /** @param {number} copy */
  findCopy(copy) {
    return (copy / this.ours | 0) * this.theirs;
  }
}

/**
 * Levels fall along every link that a pose depends on, which rules out circles with no search.
 * @type {(json: any, holder: Rig, rigs: Rig[]) => Link | null}
 */
const readPoseLink = (json, holder, rigs) => {
  const link = json.actor === undefined ? null : new Link(json, holder, rigs);
  check(!link || link.rig.level < holder.level, 'level');
  return link;
};

class Parent {
  /** @param {any} json @param {Link} link */
  constructor(json, link) {
    this.link = link;
    this.delay = numberIn(json, 'delay', 0);
    this.rotation = flagIn(json, 'rotation');
    this.scale = flagIn(json, 'scale');
    this.opacity = flagIn(json, 'opacity');
    this.zoom = flagIn(json, 'zoom');
  }
}

class Aim {
  /** @param {any} json @param {Link} link */
  constructor(json, link) {
    this.link = link;
    this.delay = numberIn(json, 'delay', 0);
    this.low = numberIn(json, 'low');
    this.high = numberIn(json, 'high', this.low);
    this.limited = flagIn(json, 'limited');
  }
}

/** One visit to a key. */
class Shift {
  /** @param {any} json @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, holder, rigs) {
    this.key = pointIn(json, 'key');
    this.length = numberIn(json, 'length', 0);
    this.read = numberIn(json, 'read');
    this.to = readPoseLink(recordIn(json, 'to'), holder, rigs);
    this.with = readPoseLink(recordIn(json, 'with'), holder, rigs);
    this.lock = flagIn(json, 'lock');
    this.slot = flagIn(json, 'slot');
  }
}

class Emitter {
  /** @param {any} json @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, holder, rigs) {
    const aim = recordIn(json, 'aim');
    this.template = rigs[indexIn(json, 'template', rigs.length)];
    check(this.template.isTemplate, 'template');
    this.count = number(indexIn(json, 'count'), 'count', 1, MAX_EMIT_COUNT);
    this.volleys = number(indexIn(json, 'volleys'), 'volleys', 1, MAX_VOLLEYS);
    this.aim = aim.actor === undefined ? null : new Link(aim, holder, rigs);
    this.interval = numberIn(json, 'interval', 0);
    this.spin = numberIn(json, 'spin');
    this.radius = numberIn(json, 'radius');
    this.life = numberIn(json, 'life', 0);
    this.gravity = pointIn(json, 'gravity');
    this.jitterAngle = numberIn(json, 'jitter_angle');
    this.jitterSpeed = numberIn(json, 'jitter_speed', -MAX_SPEED_JITTER, MAX_SPEED_JITTER);
    this.jitterPosition = numberIn(json, 'jitter_position');
    this.jitterScale = numberIn(json, 'jitter_scale');
    this.jitters = [this.jitterAngle, this.jitterSpeed, this.jitterPosition, this.jitterScale].some((amount) => amount !== 0);
    this.seed = indexIn(json, 'seed') % FIRST_PRIME;
    this.rates = Float64Array.from(recordsIn(json, 'speeds', 1, MAX_SPEEDS), (speed) => numberIn(speed, 'rate', MIN_RATE, MAX_RATE));
    /** From a birth until the last that comes of it has died. */
    this.span = numberIn(json, 'reach', 0) - (this.volleys - 1) * this.interval;
    const arc = numberIn(json, 'arc'), isFan = Math.abs(arc) !== 360 && this.count > 1;
    this.firstAngle = numberIn(json, 'angle') - (isFan ? arc / 2 : 0);
    /** The degrees from one particle to the next. */
    this.step = arc / (isFan ? this.count - 1 : this.count);
    /** Made when it first fires. @type {Fan | null} */
    this.fan = null;
  }
}

class Rules {
  /** @type {Parent | null} */
  parent = null;
  /** @type {Aim | null} */
  aim = null;
  /** By cue. @type {Map<number, Emitter>} */
  emitters = new Map();

  /** @param {any} json @param {Body} body @param {Rig} holder @param {Rig[]} rigs */
  constructor(json, body, holder, rigs) {
    const parent = readPoseLink(recordIn(json, 'parent'), holder, rigs), aim = readPoseLink(recordIn(json, 'aim'), holder, rigs);
    if (parent) this.parent = new Parent(json.parent, parent);
    if (aim) this.aim = new Aim(json.aim, aim);

    const curves = recordsIn(json, 'curves', 0, MAX_CURVES).map((named) => ({ name: nameOf(named), curve: new Curve(named.curve) }));
    check(curves.every(({ curve }) => curve.channel === X), 'channel');
    const findCurve = (/** @type {string} */ name) => curves.find((named) => named.name === name)?.curve ?? null;
    this.aimWeight = findCurve('aim');
    this.leg = findCurve('leg');
    this.heading = findCurve('heading');
    this.tints = ['tint_r', 'tint_g', 'tint_b'].map(findCurve);

    /** The body's own comes first. */
    this.timers = [body.timer, ...recordsIn(json, 'timers').map((timer) => new Timer(timer, body.cues.length))];
    this.shifts = recordsIn(json, 'shifts').map((shift) => new Shift(shift, holder, rigs));
    check(this.shifts.length !== 1, 'shifts');
    this.slots = recordsIn(json, 'slots').map((slot) => ({ point: pointIn(slot, 'point'), given: flagIn(slot, 'given') }));
    check(this.slots.length === 0 || this.slots.length === body.parts.length, 'slots');

    let lastCue = -1;
    for (const emitter of recordsIn(json, 'emitters')) {
      lastCue = number(indexIn(emitter, 'cue', body.cues.length), 'cue', lastCue + 1);
      this.emitters.set(lastCue, new Emitter(emitter, holder, rigs));
    }
  }

  /** At times[0]. @param {Pose} out */
  writeTint(out) {
    out.tintR = out.tintG = out.tintB = 1;
    for (let i = 0; i < 3; i++) {
      const curve = this.tints[i];
      if (!curve) continue;
      argument[0] = times[0];
      curve.read(false, tintReading);
      const share = Math.min(Math.max(tintReading.value, 0), 1);
      if (i === 0) out.tintR = share;
      else if (i === 1) out.tintG = share;
      else out.tintB = share;
    }
  }
}

const tintReading = new Reading();
