// Finding the flights that are alive between two times

const MAX_EMIT_DEPTH = 4;
// How many firings, volleys and particles one request may look at.
const MAX_PARTICLE_WORK = 20000000;

const lonePoint = new Spread(1);

/** What fires: one copy of an actor, or at a greater depth one particle. */
class Source extends Search {
  /** The particle, at a depth above 0. */
  particle = new Flight();
  lineage = new Lineage();
  /** The scene time at which the times of its firings are 0, and how fast they run. */
  origin = 0; rate = 1;
  /** The scene time of the firing in hand, and of the last volley that it may fire. */
  fired = 0; lastBirth = 0;
  firing = new Lineage();
  volley = new Lineage();
  identity = new Lineage();
  /** A whole volley at one rate. */
  muzzle = new Flight();
  flight = new Flight();
  place = new Point();
  forwards = new Reading();

  /** @param {Shower} shower @param {number} depth */
  constructor(shower, depth) {
    super();
    this.shower = shower;
    this.depth = depth;
    /** @type {Source | null} */
    this.deeper = depth + 1 < MAX_EMIT_DEPTH ? new Source(shower, depth + 1) : null;
  }

  /** @param {Rig} rig @param {number} copy */
  fireFromCopy(rig, copy) {
    this.notes = request.notes;
    this.lineage.follow(noLineage, copy);
    this.early = this.shower.from - rig.reach - 2 * SLACK;
    this.late = this.shower.to + 2 * SLACK;
    this.full = false;
    this.searchCopy(rig, copy);
  }

  /** Set `particle` and `lineage` first. */
  fireFromParticle() {
    const { particle, shower } = this, { template } = particle.emitter, removal = request.notes?.findRemoval(particle);
    let end = particle.born + particle.life;
    if (removal) end = Math.min(end, removal.time);
    this.rig = template;
    this.origin = particle.born;
    this.rate = particle.rate;
    this.lastBirth = end + SLACK;
    this.early = (shower.from - template.reach - this.origin) * this.rate - template.reach - 2 * SLACK;
    this.late = (Math.min(shower.to, end) + SLACK - this.origin) * this.rate + 2 * SLACK;
    this.openWide();
    this.searchBody(template.own);
  }

  /** @override @type {Search['takeFirings']} */
  takeFirings({ rules }, timer, first, end) {
    const { firing, called } = this;
    for (let serial = first; serial < end && rules.emitters.size > 0; serial++) {
      this.full = !this.shower.spend(1);
      if (this.full) return;
      const emitter = rules.emitters.get(rules.timers[timer].locate(serial));
      if (!emitter) continue;
      this.fired = this.origin + Math.max(this.start + argument[1], this.earliest) / this.rate;
      if (this.depth === 0) this.findNextCall();
      if (called) firing.follow(this.lineage, called.index + 1).follow(firing, Math.floor(Math.abs(this.began) * 1024 + 0.5));
      firing.follow(called ? firing : this.lineage, timer).follow(firing, serial);
      this.fireVolleys(emitter);
    }
  }

  /** A call ends the volleys of what played before it. */
  findNextCall() {
    const calls = this.notes?.calls.has(this.rig) ? this.notes.calls.get(this.rig, this.copy) : NO_NOTES;
    argument[0] = this.fired - 2 * SLACK;
    let next = locateNote(calls);
    while (next < calls.length && calls[next].edge < this.fired) next++;
    this.lastBirth = Infinity;
    if (next < calls.length) this.lastBirth = calls[next].edge;
  }

  /** @param {Emitter} emitter */
  fireVolleys(emitter) {
    const { shower, muzzle, fired } = this, interval = emitter.interval / this.rate;
    const until = Math.min(this.lastBirth, shower.to + SLACK), oldest = shower.from - emitter.span;
    const since = this.depth > 0 ? oldest : Math.max(oldest, shower.cleared);
    const skipped = interval > 0 ? Math.min(Math.max((since - fired) / interval, 0), emitter.volleys) | 0 : 0;
    muzzle.emitter = emitter;
    for (let volley = skipped; volley < emitter.volleys && shower.spend(1); volley++) {
      muzzle.born = fired + volley * interval;
      if (muzzle.born > until) return;
      if (muzzle.born <= since || !this.findMuzzle()) continue;
      if (emitter.aim) this.aimMuzzle(emitter.aim);
      argument[0] = muzzle.born;
      const space = findParticleSpace(emitter.template);
      if (space) this.takeBackMuzzle(space);
      muzzle.direction += muzzle.hand * (emitter.firstAngle + volley * emitter.spin);
      this.volley.follow(this.firing, volley);
      this.fireVolley(emitter);
    }
  }

  /** Puts the muzzle on the stage at its birth. Returns whether the source is visible then. */
  findMuzzle() {
    const { muzzle } = this, { state } = topPoser;
    argument[0] = muzzle.born;
    if (this.depth > 0) {
      this.particle.fly(lonePoint, 0);
      muzzle.x = lonePoint.x[0];
      muzzle.y = lonePoint.y[0];
      muzzle.z = flown.z;
      muzzle.direction = lonePoint.rotation[0] + (flown.scaleX < 0 ? 180 : 0);
      muzzle.hand = flown.scaleX * flown.scaleY < 0 ? -1 : 1;
      return flown.visible;
    }
    topPoser.choose(this.rig, this.copy);
    poseCopy(topPoser, true);
    muzzle.x = state.values[X];
    muzzle.y = state.values[Y];
    muzzle.z = state.values[Z];
    muzzle.direction = state.values[FACING] + state.values[ROTATION] + state.noseOffset;
    muzzle.hand = state.hand;
    return state.visible;
  }

  /** @param {Link} aim */
  aimMuzzle(aim) {
    const { muzzle, place } = this;
    argument[0] = muzzle.born;
    topPoser.choose(this.rig, this.copy);
    topPoser.readAt = muzzle.born;
    place.copy(topPoser.read(aim).at);
    place.x -= muzzle.x;
    place.y -= muzzle.y;
    if (place.findDirection(this.forwards)) muzzle.direction = this.forwards.value;
  }

  /** @param {Frame} space */
  takeBackMuzzle(space) {
    const { muzzle } = this, place = this.place.clear();
    place.x = muzzle.x;
    place.y = muzzle.y;
    space.takeBack(place);
    muzzle.x = place.x;
    muzzle.y = place.y;
    muzzle.z -= space.z;
    place.x = Math.cos(muzzle.direction * RADIANS);
    place.y = Math.sin(muzzle.direction * RADIANS);
    space.takeBackVector(place);
    muzzle.direction = Math.atan2(place.y, place.x) / RADIANS;
    muzzle.hand *= space.hand;
  }

  /** @param {Emitter} emitter */
  fireVolley(emitter) {
    const { shower, muzzle, flight } = this, { count, rates } = emitter, together = emitter.jitters ? 1 : count;
    // The actor's index comes last and only here, so that adding an actor to a scene changes no jitter.
    const identity = this.identity.follow(this.volley, shower.rig.index);
    for (let speed = 0; speed < rates.length; speed++) {
      muzzle.id = identity.first * ID_SPLIT + identity.second + speed * count;
      muzzle.rate = rates[speed];
      for (let first = 0; first < count && shower.spend(together); first += together) {
        flight.take(muzzle, first, together);
        if (emitter.jitters) flight.addJitter(this.volley, speed * count + first);
        this.launch(flight, speed * count + first);
      }
    }
  }

  /** @param {Flight} flight @param {number} first the number of its first particle in the volley */
  launch(flight, first) {
    const { deeper } = this, { life, template } = flight.emitter;
    flight.life = life > 0 ? life : template.body.duration / flight.rate;
    if (this.shower.from + SLACK < flight.born + flight.life) this.shower.deliver(flight);
    for (let i = 0; deeper && template.own.rules.emitters.size > 0 && i < flight.count; i++) {
      deeper.particle.take(flight, i, 1);
      deeper.lineage.follow(this.volley, first + i);
      deeper.fireFromParticle();
    }
  }
}
