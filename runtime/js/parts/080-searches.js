/**
 * Finds the firings of copies between two times. Holds, calls and a stop cut a copy's time into stretches, in each of
 * which one body plays without a break. What becomes of the firings is for a subclass to say.
 */
class Search {
  /** @type {Notes | null} */
  notes = null;
  early = 0; late = 0;
  /** Whether a firing at `late` counts. Otherwise one at `early` does. */
  through = true;
  /** Whether it has found more than it can use. */
  full = false;

  /** @type {Rig} */
  rig = /** @type {any} */ (null);
  copy = 0;
  /** The called move that is playing, if any. @type {Routine | null} */
  called = null;
  /** When that began, or else the copy's start. */
  began = 0;
  /** What is playing goes on through this time. */
  until = 0;
  walk = new Walk();

  // The stretch.
  /** The scene time of the body's 0. */
  start = 0;
  /** It has the firings after the one and through the other. */
  open = 0; close = 0;
  /** Any before this time are put at it. */
  earliest = 0;

  /** @type {(routine: Routine, timer: number, first: number, end: number) => void} */
  takeFirings() {
    throw new TypeError('A search must take its firings');
  }

  /** The move that the walk is at has an end, which may be outside the stretch. */
  takeEnd() {}

  /** Makes the stretch all of time. */
  openWide() {
    this.open = this.earliest = -Infinity;
    this.close = Infinity;
  }

  meetsStretch() {
    return this.earliest <= this.close && this.earliest <= this.late && this.close >= this.early;
  }

  /** How many firings lie before the time in argument[0], once they are put at `earliest`. @param {Timer} timer */
  countBefore(timer) {
    const isTooSoon = this.through ? argument[0] < this.earliest : argument[0] <= this.earliest;
    return isTooSoon ? 0 : timer.countBefore(this, this.through);
  }

  /** @param {Routine} routine */
  searchBody(routine) {
    const { timers } = routine.rules;
    for (let i = 0; i < timers.length; i++) {
      const timer = timers[i];
      if (timer.events.length === 0) continue;
      argument[0] = this.early;
      let first = this.countBefore(timer);
      argument[0] = this.late;
      let end = this.countBefore(timer);
      argument[0] = this.open;
      if (first < end && this.open > -Infinity) first = Math.max(first, timer.countBefore(this, true));
      argument[0] = this.close;
      if (first < end && this.close < Infinity) end = Math.min(end, timer.countBefore(this, true));
      if (first < end) this.takeFirings(routine, i, first, end);
    }
  }

  searchOwnStretch() {
    const { rig, walk } = this;
    if (!this.meetsStretch()) return;
    this.searchBody(rig.own);
    if (!rig.listsMoves) return;
    walk.start = this.start;
    walk.begin(rig.moves[0]);
    while (!walk.move.body.repeats && walk.start <= this.late) {
      this.takeEnd();
      if (!walk.goOn()) return;
    }
  }

  /** What the copy plays by itself. */
  searchOwnBody() {
    const { holds, body } = this.rig;
    this.called = null;
    this.start = this.began = body.parts[this.copy].start;
    this.openWide();
    for (let i = 0; i < holds.length; i++) {
      const { time, duration } = holds[i];
      this.close = Math.min(time + SLACK, this.until);
      this.searchOwnStretch();
      this.start += duration;
      this.earliest = time + Math.max(duration, 0);
      // A firing at the place where the clock stood has fired already, and one at the far end of a skip has not.
      this.open = this.earliest + Math.max(SLACK + Math.min(duration, 0), -SLACK);
    }
    this.close = this.until;
    this.searchOwnStretch();
  }

  /** The called move and those that follow it. @param {Note} call */
  searchCall(call) {
    const { rig, walk, until } = this;
    this.open = call.time - SLACK;
    this.close = until;
    this.earliest = call.edge + SLACK;
    if (!this.meetsStretch() || !call.entry || call.move >= rig.moves.length) return;
    walk.start = call.entry.start;
    walk.goal = this.early;
    walk.begin(rig.moves[call.move]);
    for (let steps = MAX_STEP_EVENTS + 4 * rig.mostSteps; steps > 0 && !this.full; steps--) {
      if (walk.start > until || walk.start > this.late) return;
      walk.skipLaps();
      const { move } = walk;
      this.called = move;
      this.start = walk.start;
      this.began = Math.max(walk.start, call.time);
      if (move.successor) this.close = Math.min(until, walk.start + move.body.duration + 2 * SLACK);
      this.searchBody(move);
      this.close = until;
      if (!move.body.repeats) this.takeEnd();
      if (!walk.goOn()) return;
    }
  }

  /** @param {Rig} rig @param {number} copy */
  searchCopy(rig, copy) {
    const { notes } = this, calls = notes?.calls.has(rig) ? notes.calls.get(rig, copy) : NO_NOTES, stop = notes?.findStop(rig, copy);
    this.rig = rig;
    this.copy = copy;
    for (let i = 0; i <= calls.length; i++) {
      this.until = Infinity;
      if (stop) this.until = stop.edge;
      if (i < calls.length) this.until = Math.min(this.until, calls[i].edge);
      if (i === 0) this.searchOwnBody();
      else this.searchCall(calls[i - 1]);
    }
  }
}
