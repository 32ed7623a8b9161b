// Where particles that left together are at a time

/** What all the volleys of an emitter have in common. */
class Fan {
  /** The template's pose, less its first point, at the time `sampled` of its own clock. */
  pose = new Pose();
  sampled = -1;

  /** @param {Emitter} emitter */
  constructor({ template, step: degrees }) {
    this.template = template;
    // Of the step from one particle to the next.
    this.cosine = Math.cos(degrees * RADIANS);
    this.sine = Math.sin(degrees * RADIANS);
  }

  /** At the time in argument[0]. */
  sample() {
    const { pose, template: { body, own } } = this, part = body.parts[0];
    if (argument[0] === this.sampled) return pose;
    this.sampled = times[0] = times[1] = argument[0];
    body.combine(part, part.curves, null);
    body.write(part, pose);
    own.rules.writeTint(pose);
    pose.x -= body.first.x;
    pose.y -= body.first.y;
    return pose;
  }
}

/** Room for the points of particles. */
class Spread {
  /** @param {number} capacity */
  constructor(capacity) {
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.rotation = new Float64Array(capacity);
  }
}

/** What the particles of the last flight that was flown have in common on the stage. */
const flown = { z: 0, scaleX: 1, scaleY: 1, opacity: 1, visible: true, pose: new Pose() };

/** @type {(frame: Frame, out: Spread, first: number, count: number) => void} */
const carryParticles = (frame, { x, y, rotation }, first, count) => {
  const { at, scaleX, scaleY, cosine, sine, angle, hand } = frame;
  for (let i = first; i < first + count; i++) {
    const across = x[i] * scaleX, down = y[i] * scaleY;
    x[i] = Math.min(Math.max(at.x + across * cosine - down * sine, -MAX_VALUE), MAX_VALUE);
    y[i] = Math.min(Math.max(at.y + across * sine + down * cosine, -MAX_VALUE), MAX_VALUE);
    rotation[i] = angle + hand * rotation[i];
    wrapAngle(rotation, i);
  }
  flown.z += frame.z;
  flown.scaleX = Math.min(Math.max(flown.scaleX * scaleX, -MAX_VALUE), MAX_VALUE);
  flown.scaleY = Math.min(Math.max(flown.scaleY * scaleY, -MAX_VALUE), MAX_VALUE);
  flown.opacity *= frame.opacity;
  flown.visible &&= frame.visible;
};

/** The frame that a template's particles live in, at the time in argument[0]. @type {(template: Rig) => Frame | null} */
const findParticleSpace = (template) => {
  const { parent } = template.own.rules;
  if (!parent) return null;
  topPoser.choose(template, 0);
  topPoser.scene = topPoser.time;
  return topPoser.readParent(parent);
};

/** Neighbours in a volley, which share a sample of their template. It is in the space of the template's parent. */
class Flight {
  /** @type {Emitter} */
  emitter = /** @type {any} */ (null);
  /** Of the first. */
  id = 0; direction = 0;
  count = 0;
  born = 0; life = 0; rate = 1; size = 1;
  x = 0; y = 0; z = 0;
  /** -1 if the pattern is reflected, or else 1. */
  hand = 1;

  /** Becomes `count` of another's particles, from number `first`. @param {Flight} whole @param {number} first @param {number} count */
  take(whole, first, count) {
    this.emitter = whole.emitter;
    this.id = whole.id + first;
    this.direction = whole.direction + whole.hand * whole.emitter.step * first;
    this.count = count;
    this.born = whole.born;
    this.life = whole.life;
    this.rate = whole.rate;
    this.size = whole.size;
    this.x = whole.x;
    this.y = whole.y;
    this.z = whole.z;
    this.hand = whole.hand;
    return this;
  }

  /** @param {Lineage} volley @param {number} particle its number */
  addJitter(volley, particle) {
    const { emitter } = this, strays = emitter.jitterPosition !== 0;
    volley.roll(emitter.seed, particle, strays ? 5 : 3);
    this.direction += this.hand * emitter.jitterAngle * rolls[0];
    this.rate *= 1 + emitter.jitterSpeed * rolls[1];
    this.size = 1 + emitter.jitterScale * rolls[2];
    if (!strays) return;
    const distance = emitter.jitterPosition * Math.sqrt((rolls[3] + 1) / 2);
    this.x += distance * Math.cos(rolls[4] * Math.PI);
    this.y += distance * Math.sin(rolls[4] * Math.PI);
  }

  /** Puts it on the stage at the time in argument[0], with no placement, and sets `flown`. @param {Spread} out @param {number} first */
  fly(out, first) {
    const { emitter, hand, count } = this, fan = emitter.fan ??= new Fan(emitter);
    const time = argument[0], age = Math.max(time - this.born, 0);
    argument[0] = age * this.rate;
    const pose = fan.sample(), along = pose.x + emitter.radius, aside = pose.y * hand;
    const cosine = Math.cos(this.direction * RADIANS), sine = Math.sin(this.direction * RADIANS);
    const middleX = this.x + emitter.gravity.x * age * age / 2, middleY = this.y + emitter.gravity.y * age * age / 2;
    // Each particle is at the end of this arm, which then turns a step. That is quicker than reading a table.
    let armX = along * cosine - aside * sine, armY = along * sine + aside * cosine;
    argument[0] = this.direction + hand * pose.rotation;
    wrapAngle(argument, 0);
    const firstRotation = argument[0], { x, y, rotation } = out;
    const turn = hand * emitter.step, turnCosine = fan.cosine, turnSine = hand * fan.sine;
    for (let i = first, end = first + count, steps = 0; i < end; i++, steps++) {
      const nextArmX = armX * turnCosine - armY * turnSine;
      let turned = firstRotation + steps * turn;
      if (turned > 180 + 1e-9) turned -= 360;
      else if (turned <= -180 + 1e-9) turned += 360;
      x[i] = middleX + armX;
      y[i] = middleY + armY;
      rotation[i] = turned;
      armY = armX * turnSine + armY * turnCosine;
      armX = nextArmX;
    }
    flown.pose = pose;
    flown.z = this.z + pose.z;
    flown.scaleX = pose.scaleX * this.size;
    flown.scaleY = pose.scaleY * this.size * hand;
    flown.opacity = pose.opacity;
    flown.visible = true;
    argument[0] = time;
    const space = findParticleSpace(emitter.template);
    if (space) carryParticles(space, out, first, count);
  }
}
