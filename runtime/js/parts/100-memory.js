// Adding notes, undoing them, and dropping those that nothing depends on

// A position for a time already played comes this long after it.
const JUST_AFTER = 1e-8;
// Old notes are dropped when there are this many, and again whenever they have doubled.
const FEW_NOTES = 64;

/** @type {(...numbers: number[]) => void} */
const checkNumbers = (...numbers) => {
  if (!numbers.every((value) => typeof value === 'number' && Math.abs(value) <= MAX_VALUE))
    throw new SwoopError('bad-number', 'A number is NaN, infinite or out of range');
};

/** @type {(value: number) => void} */
const checkLength = (value) => checkNumbers(value >= 0 ? value : NaN);

/**
 * Undoes what was said after `now`. A line that was under way then is cut short, not removed.
 * @type {(notes: Note[], now: number) => Note[]}
 */
const undoPositions = (notes, now) => {
  /** @type {Note[]} */
  const kept = [];
  for (const note of notes) {
    const before = kept.at(-1);
    if (note.stamp <= now + SLACK) {
      kept.push(note);
    } else if (before && before.time + SLACK < now && note.time >= now) {
      const cut = new Point();
      argument[0] = now;
      joinPositions(before, note, cut);
      kept.push(Object.assign(new Note(now, now), { x: cut.x, y: cut.y }));
    }
  }
  return kept;
};

class Memory extends Notes {
  count = 0;
  crowded = FEW_NOTES;
  /** The latest time that the player has reached, and the time at which it was first told something. */
  latest = 0; toldSince = 0;
  /** Whether the player has taken a step since this was made. */
  played = false;

  /** @param {Player} player */
  constructor(player) {
    super();
    this.player = player;
  }

  /** Before the first note there is nothing to remember. @param {number} time */
  checkReach(time) {
    const { time: now, window: seconds } = this.player, reached = time + SLACK;
    if (this.count > 0 && time < now && reached < this.latest - seconds && reached >= this.toldSince)
      throw new SwoopError('too-far-back', `That time is further back than the player's window of ${seconds} s`);
  }

  /**
   * Replaces each list with what a function makes of it.
   * @param {(notes: Note[]) => Note[]} change @param {(notes: Note[]) => Note[]} changePositions
   */
  rewrite(change, changePositions = change) {
    const counted = (/** @type {Note[]} */ notes) => (this.count += notes.length, notes);
    this.count = 0;
    this.stops.rewrite((notes) => counted(change(notes)));
    this.calls.rewrite((notes) => counted(change(notes)));
    this.positions.rewrite((notes) => counted(changePositions(notes)));
    this.removals = counted(change(this.removals));
    this.clearings = counted(change(this.clearings));
  }

  /** Undoes what the game said after the player's time. */
  undo() {
    const now = this.player.time;
    if (this.count > 0) this.rewrite((notes) => notes.filter((note) => note.stamp <= now + SLACK), (notes) => undoPositions(notes, now));
  }

  /** The player has gone forwards, to where the positions that waited for that belong. */
  settle() {
    const now = this.player.time;
    this.latest = Math.max(this.latest, now);
    if (this.count === 0) return;
    for (const copies of this.positions.actors.values()) {
      const notes = copies.get(0) ?? NO_NOTES, last = notes.at(-1);
      if (last?.time === Infinity && (notes.at(-2)?.time ?? -Infinity) < now) last.time = last.stamp = now;
    }
  }

  /** For each level, the earliest time at which anything may still read an actor of it. @param {Rig[]} rigs */
  findOldestReads(rigs) {
    const { player } = this, horizon = Math.min(this.latest - player.window, player.time, player['stepFrom']);
    let topLevel = 0, reach = 0, delay = 0;
    for (const rig of rigs) {
      topLevel = Math.max(topLevel, rig.level);
      reach = Math.max(reach, rig.reach);
      for (const { rules } of [rig.own, ...rig.moves]) delay = Math.max(delay, rules.parent?.delay ?? 0, rules.aim?.delay ?? 0);
    }
    return Array.from({ length: topLevel + 1 }, (_, level) => horizon - reach - delay * (topLevel - level) - 4 * SLACK);
  }

  dropOld() {
    const rigs = this.player.motion.actors.map((actor) => actor['rig']).filter((rig) => rig.level > 0);
    const oldest = this.findOldestReads(rigs);
    this.rewrite((notes) => {
      notes.forEach((note, i) => {
        // A key that goes with an actor reads it at time 0, however late it plays.
        const isEarly = i === 0 || notes[i - 1].time <= SLACK;
        note.needed = isEarly || i + 1 === notes.length || notes[i + 1].time >= oldest[0];
      });
      return notes;
    });
    // By then a removed particle, and all that it could have fired, would have died.
    for (const note of [...this.removals, ...this.clearings]) note.needed = note.time >= oldest[0];
    // What a later pose reads from before that time, such as a lock, the pose at that time reads too.
    beginRequest(this);
    for (const rig of rigs) {
      for (let copy = 0; copy < rig.body.parts.length; copy++) {
        argument[0] = oldest[rig.level];
        watch.to.sight(rig, copy);
      }
    }
    this.rewrite((notes) => notes.filter((note) => note.needed));
    this.crowded = Math.max(2 * this.count, FEW_NOTES);
  }

  /** This replaces the lists, so it comes before one is opened. */
  makeRoom() {
    if (this.count >= this.crowded) this.dropOld();
  }

  /** @param {Note[]} notes @param {number} time @param {number} [at] its place, if that does not go by time */
  add(notes, time, at) {
    const note = new Note(time, this.player.time);
    if (this.count++ === 0) this.toldSince = this.latest = this.player.time;
    argument[0] = time;
    notes.splice(at ?? locateNote(notes), 0, note);
    return note;
  }

  /** The events at the player's time have been delivered only if it has moved. @param {NoteTable} table @param {Rig} rig @param {number} copy */
  addOrder(table, rig, copy) {
    this.makeRoom();
    const { player } = this, order = this.add(table.open(rig, copy), player.time);
    order.edge = player.time + (player['moved'] ? SLACK : -2 * SLACK);
    return order;
  }

  /** A second call at one time takes the place of the first. @param {Rig} rig @param {number} copy @param {Routine} move @param {Entry} entry */
  addCall(rig, copy, move, entry) {
    const same = this.calls.get(rig, copy).find((call) => Math.abs(call.time - this.player.time) <= SLACK);
    const call = same ?? this.addOrder(this.calls, rig, copy);
    call.move = move.index;
    call.entry = entry;
  }

  /** @param {Rig} rig @param {number} copy */
  addStop(rig, copy) {
    if (this.stops.get(rig, copy).length === 0) this.addOrder(this.stops, rig, copy);
  }

  /**
   * Keeps the time up to now as it was played, then replaces all from `time` on.
   * @param {Rig} rig @param {number} time or Infinity for the end of the next step @param {{x: number, y: number}} place
   */
  addPosition(rig, time, { x, y }) {
    this.makeRoom();
    const now = this.player.time, here = new Point();
    if (this.played) time = Math.max(time, now + JUST_AFTER);
    argument[0] = now;
    const keepsPast = (this.played || time === Infinity) && this.findPosition(rig, here), notes = this.positions.open(rig, 0);
    argument[0] = time - SLACK;
    this.count -= notes.splice(locateNote(notes)).length;
    if (keepsPast && (notes.at(-1)?.time ?? Infinity) + SLACK < now) Object.assign(this.add(notes, now), { x: here.x, y: here.y });
    Object.assign(this.add(notes, time), { x, y });
  }

  /** @param {number} id */
  addRemoval(id) {
    if (this.findRemoval({ id })) return;
    this.makeRoom();
    this.add(this.removals, this.player.time, this.locateRemoval({ id })).id = id;
  }

  addClearing() {
    const now = this.player.time;
    argument[0] = now;
    if ((this.findClearing()?.time ?? -Infinity) + SLACK >= now) return;
    this.makeRoom();
    this.add(this.clearings, now);
  }
}
