// Which particles touched a circle during a player's last step

// A particle's way is followed in straight lines, this many to a second, and at most so many in all.
const SWEEPS_PER_SECOND = 60, MAX_SWEEPS = 600;

class Circle {
  x = 0; y = 0; radius = 0;
  /** How far it came during the step, and when that began and ended. */
  movedX = 0; movedY = 0; stepFrom = 0; stepTo = 0;
  /** How near the particles that were last flown past it must be to touch it, or -1. */
  range = 0;
  before = new Spread(0);
  after = new Spread(0);
  touched = new Uint8Array(0);
  toucher = new Flight();

  /** Throws unless its numbers make sense. */
  check() {
    const size = Math.max(Math.abs(this.x), Math.abs(this.y), this.radius, Math.abs(this.movedX), Math.abs(this.movedY));
    if (!(size <= MAX_VALUE && this.radius >= 0)) checkNumbers(NaN);
  }

  /** Puts a flight in `after`, where the circle's middle sees it at the time in argument[0]. @param {Shower} finder @param {Flight} flight */
  flyPast(finder, flight) {
    const spread = this.before, share = (this.stepTo - argument[0]) / (this.stepTo - this.stepFrom);
    const left = share > 0 ? Math.min(share, 1) : 0, across = this.movedX * left - this.x, down = this.movedY * left - this.y;
    this.before = this.after;
    this.after = spread;
    finder.flyPlaced(flight, spread, 0);
    for (let i = 0; i < flight.count; i++) {
      spread.x[i] += across;
      spread.y[i] += down;
    }
    const size = Math.max(Math.abs(flown.scaleX), Math.abs(flown.scaleY));
    this.range = flown.visible ? this.radius + flight.emitter.template.hitRadius * size : -1;
  }

  /** Flags those whose line from `before` to `after` comes within range. @param {number} count */
  sweep(count) {
    const { before, after, range } = this;
    for (let i = 0; range >= 0 && i < count; i++) {
      const fromX = before.x[i], fromY = before.y[i], across = after.x[i] - fromX, down = after.y[i] - fromY;
      const along = -(fromX * across + fromY * down) / (across * across + down * down), share = along > 0 ? Math.min(along, 1) : 0;
      const x = fromX + across * share, y = fromY + down * share;
      if (x * x + y * y <= range * range) this.touched[i] = 1;
    }
  }

  /** Gives `finder` those of a flight that touched it. @param {Shower} finder @param {Flight} flight */
  test(finder, flight) {
    const { count } = flight, from = Math.max(finder.from, flight.born), to = Math.min(finder.to, flight.born + flight.life);
    const sweeps = Math.min(Math.max(Math.ceil((to - from) * SWEEPS_PER_SECOND - 1e-6), 1), MAX_SWEEPS) | 0;
    if (flight.emitter.template.hitRadius === 0 || !finder.spend((sweeps - 1) * (count + 7) >> 3)) return;
    if (count > this.touched.length) {
      this.before = new Spread(count);
      this.after = new Spread(count);
      this.touched = new Uint8Array(count);
    }
    for (let sweep = 0; sweep <= sweeps; sweep++) {
      argument[0] = from + (to - from) * sweep / sweeps;
      this.flyPast(finder, flight);
      if (sweep > 0) this.sweep(count);
    }
    for (let i = 0; i < count; i++) {
      if (this.touched[i] === 0) continue;
      this.touched[i] = 0;
      argument[0] = to;
      finder.harvest(this.toucher.take(flight, i, 1));
    }
  }
}

const circle = new Circle();
