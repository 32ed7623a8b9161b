// Particles as a game gets them

/**
 * How many entries at the start of some arrays are known to be like the first. Most bullets look alike, frame after
 * frame, and writing that again would be most of the work.
 */
class Run {
  length = 0;

  /** Notes that a stretch gets one value, and returns where the writing must begin. @param {boolean} isLikeFirst @param {number} first @param {number} end */
  extend(isLikeFirst, first, end) {
    const known = this.length;
    if (!isLikeFirst) this.length = first === 0 ? end : Math.min(known, first);
    else if (first <= known) this.length = Math.max(known, end);
    return isLikeFirst ? Math.max(known, first) : first;
  }
}

/**
 * Particles in parallel arrays, of which the first `count` entries are in use. Draw each as a pose of its template. A
 * call that fills it replaces the arrays only when they are too short, so give the same one to each frame's call.
 * Only read them: a call does not write again what it knows to be there.
 */
export class Particles {
  count = 0;
  /** Under 2^53, and the same on every frame and in every runtime. */
  id = new Float64Array(0);
  /** Its template's index in `motion.actors`. */
  actor = new Int32Array(0);
  /** The index of the actor that fired it, or that fired the particle that it came from. */
  emitter = new Int32Array(0);
  /** Of that actor. */
  copy = new Int32Array(0);
  /** A scene time. */
  born = new Float64Array(0);
  x = new Float64Array(0); y = new Float64Array(0); z = new Float64Array(0);
  /** In (-180, 180]. */
  rotation = new Float64Array(0);
  scaleX = new Float64Array(0); scaleY = new Float64Array(0);
  opacity = new Float32Array(0);
  tintR = new Float32Array(0); tintG = new Float32Array(0); tintB = new Float32Array(0);
  frame = new Int32Array(0); sheetFrame = new Int32Array(0);
  /** @private */
  sourceRun = new Run();
  /** @private */
  lookRun = new Run();
}

/** Gives a stretch of particles what is in `flown`. @type {(out: Particles, first: number, end: number) => void} */
const writeLook = (out, first, end) => {
  const { z, scaleX, scaleY, opacity, pose: { tintR, tintG, tintB, frame, sheetFrame } } = flown;
  const isLikeFirst = out.z[0] === z && out.scaleX[0] === scaleX && out.scaleY[0] === scaleY && out.frame[0] === frame &&
    out.sheetFrame[0] === sheetFrame && out.opacity[0] === Math.fround(opacity) && out.tintR[0] === Math.fround(tintR) &&
    out.tintG[0] === Math.fround(tintG) && out.tintB[0] === Math.fround(tintB);
  for (let i = out['lookRun'].extend(isLikeFirst, first, end); i < end; i++) {
    out.z[i] = z;
    out.scaleX[i] = scaleX;
    out.scaleY[i] = scaleY;
    out.frame[i] = frame;
    out.sheetFrame[i] = sheetFrame;
    out.opacity[i] = opacity;
    out.tintR[i] = tintR;
    out.tintG[i] = tintG;
    out.tintB[i] = tintB;
  }
};

/** @type {(particles: Record<string, any>, needed: number) => void} */
const growParticles = (particles, needed) => {
  const capacity = Math.max(2 * particles.id.length, needed);
  for (const [name, array] of Object.entries(particles)) {
    if (!ArrayBuffer.isView(array)) continue;
    particles[name] = Reflect.construct(array.constructor, [capacity]);
    particles[name].set(array);
  }
};

/** Finds the particles that are alive at some time from `from` through `to`. */
class Shower {
  from = 0; to = 0;
  /** All that was born through this time has been cleared. */
  cleared = 0;
  work = 0;
  out = new Particles();
  /** The copy whose particles, and theirs, are being found. @type {Rig} */
  rig = /** @type {any} */ (null);
  copy = 0;
  /** @type {Placement | null} */
  placement = null;
  placementFrame = new Frame();
  /** To keep only those that touch it. @type {Circle | null} */
  circle = null;
  source = new Source(this, 0);
  stretch = new Flight();

  /** Returns whether there is still time for more. @param {number} work */
  spend(work) {
    if (this.work <= MAX_PARTICLE_WORK) this.work += work;
    return this.work <= MAX_PARTICLE_WORK;
  }

  /** Takes the stretches between the particles that the game has removed. @param {Flight} flight */
  deliver(flight) {
    const { notes } = request, removals = notes ? notes.removals : NO_NOTES;
    let first = 0;
    for (let i = notes ? notes.locateRemoval(flight) : 0; i < removals.length && removals[i].id < flight.id + flight.count; i++) {
      if (removals[i].time > this.to + SLACK) continue;
      const removed = removals[i].id - flight.id | 0;
      if (removed > first) this.take(this.stretch.take(flight, first, removed - first));
      first = removed + 1;
    }
    if (first === 0) this.take(flight);
    else if (first < flight.count) this.take(this.stretch.take(flight, first, flight.count - first));
  }

  /** @param {Flight} flight */
  take(flight) {
    if (this.circle) {
      this.circle.test(this, flight);
      return;
    }
    argument[0] = this.to;
    this.harvest(flight);
  }

  /** At the time in argument[0]. @param {Flight} flight @param {Spread} out @param {number} first */
  flyPlaced(flight, out, first) {
    flight.fly(out, first);
    if (!this.placement) return;
    flown.z *= this.placementFrame.scaleX;
    carryParticles(this.placementFrame, out, first, flight.count);
  }

  /** Adds a flight's particles as they are at the time in argument[0]. @param {Flight} flight */
  harvest(flight) {
    const { out } = this, first = out.count, end = first + flight.count;
    if (end > out.id.length) growParticles(out, end);
    this.flyPlaced(flight, out, first);
    if (!flown.visible) return;
    const { id, born } = flight, { id: ids, born: births } = out;
    for (let i = first; i < end; i++) {
      ids[i] = id + (i - first);
      births[i] = born;
    }
    this.writeSource(flight, first, end);
    writeLook(out, first, end);
    out.count = end;
  }

  /** @param {Flight} flight @param {number} first @param {number} end */
  writeSource(flight, first, end) {
    const { out, copy } = this, { actor: templates, emitter: emitters, copy: copies } = out;
    const template = flight.emitter.template.index, emitter = this.rig.index;
    const isLikeFirst = templates[0] === template && emitters[0] === emitter && copies[0] === copy;
    for (let i = out['sourceRun'].extend(isLikeFirst, first, end); i < end; i++) {
      templates[i] = template;
      emitters[i] = emitter;
      copies[i] = copy;
    }
  }

  /** As a frame, a placement's mirror is a flip from top to bottom and a half turn. @param {Placement} placement */
  framePlacement(placement) {
    const frame = this.placementFrame;
    values[X] = values[Y] = 0;
    placePoint(placement, this.rig.body.first);
    frame.at.x = values[X];
    frame.at.y = values[Y];
    frame.angle = (placement.rotation ?? 0) + (placement.mirror ? 180 : 0);
    frame.cosine = Math.cos(frame.angle * RADIANS);
    frame.sine = Math.sin(frame.angle * RADIANS);
    frame.scaleX = placement.scale || 1;
    frame.scaleY = placement.mirror ? -frame.scaleX : frame.scaleX;
  }

  /** Set `from` and `to` first. @param {Player} player @param {Circle | null} circle @param {Particles} out */
  run(player, circle, out) {
    const actors = player['getActors'](), notes = player['memory'];
    if (!(Math.abs(this.to) <= MAX_VALUE)) checkNumbers(this.to);
    beginRequest(notes);
    argument[0] = this.to;
    const clearing = notes.findClearing();
    this.cleared = -Infinity;
    if (clearing) this.cleared = clearing.time + SLACK;
    this.placement = player.placement;
    this.circle = circle;
    this.out = out;
    this.work = out.count = 0;
    for (let i = 0; i < actors.length; i++) {
      const rig = actors[i]['rig'], last = Math.min(player.copy ?? MAX_INT, rig.body.parts.length - 1);
      if (rig.reach === 0 || rig.isTemplate) continue;
      this.rig = rig;
      if (this.placement) this.framePlacement(this.placement);
      for (this.copy = Math.max(player.copy ?? 0, 0); this.copy <= last && this.spend(1); this.copy++)
        this.source.fireFromCopy(rig, this.copy);
    }
    if (!this.spend(0)) throw new SwoopError('too-many-particles', 'The particles take more than the limit of 20,000,000 steps to find');
    endRequest();
    return out;
  }
}

const shower = new Shower();
