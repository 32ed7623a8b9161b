/** A list of firings, of which the first few happen once and the rest in each cycle. A body's own events are one. */
class Timer {
  /** @param {any} json @param {number} cueCount */
  constructor(json, cueCount) {
    this.intro = number(json.intro, 'intro', 0);
    this.cycle = number(json.cycle, 'cycle', 0);
    let last = 0;
    this.events = list(json.events, 'events').map((event) => ({
      time: last = number(list(event, 'events', 2, 2)[0], 'events', last), cue: index(event[1], 'events', cueCount),
    }));
    this.onceCount = index(json.once_count, 'once_count', this.events.length + 1);
    this.repeated = this.events.length - this.onceCount;
    check(this.repeated === 0 || this.cycle >= MIN_CYCLE, 'cycle');
  }

  /** Returns a firing's cue, and sets argument[1] to its time from the body's start. @param {number} serial */
  locate(serial) {
    const laps = serial < this.onceCount ? 0 : Math.floor((serial - this.onceCount) / this.repeated);
    const { time, cue } = this.events[serial - laps * this.repeated];
    if (serial < this.onceCount) argument[1] = time;
    // Rounding must not put the end of one lap after the beginning of the next.
    else argument[1] = this.intro + Math.min(laps * this.cycle + (time - this.intro), (laps + 1) * this.cycle);
    return cue;
  }

  /**
   * How many firings come before the scene time in argument[0], or with `through`, no later than it.
   * @param {{start: number}} body with the scene time of its 0 @param {boolean} through
   */
  countBefore({ start }, through) {
    const time = argument[0], cycles = this.repeated > 0 ? (time - start - this.intro) / this.cycle : 0;
    const laps = cycles >= 1 ? Math.floor(Math.min(cycles, MAX_LAPS - 2)) : 0;
    let low = laps > 1 ? this.onceCount + (laps - 1) * this.repeated : 0;
    for (let left = this.onceCount + (laps + 2) * this.repeated - low; left > 0;) {
      const half = Math.floor(left / 2);
      this.locate(low + half);
      const before = through ? start + argument[1] <= time : start + argument[1] < time;
      if (before) low += half + 1;
      left = before ? left - half - 1 : half;
    }
    return low;
  }
}
