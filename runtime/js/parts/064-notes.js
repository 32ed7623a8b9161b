// Finding what a game has told a player

/** A position, a call, a stop, or the removal of particles. Calls and stops are orders. */
class Note {
  x = 0; y = 0;
  /** What played before an order goes on through this time. */
  edge = 0;
  /** The index of a called move. */
  move = 0;
  /** @type {Entry | null} */
  entry = null;
  /** Of a removed particle. */
  id = 0;
  needed = false;

  /** @param {number} time @param {number} stamp the player's time when it was told */
  constructor(time, stamp) {
    this.time = time;
    this.stamp = stamp;
  }
}

/** @type {Note[]} */
const NO_NOTES = [];

/** The index of the first note that is not before the time in argument[0]. @type {(notes: Note[]) => number} */
const locateNote = (notes) => {
  let low = 0, high = notes.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (notes[middle].time < argument[0]) low = middle + 1;
    else high = middle;
  }
  return low;
};

/**
 * At the time in argument[0]. A position that awaits the next step is infinitely far ahead, so the line to it stays
 * where it began.
 * @type {(before: Note, after: Note, out: Point) => void}
 */
const joinPositions = (before, after, out) => {
  const span = after.time - before.time, share = Math.min(Math.max((argument[0] - before.time) / span, 0), 1);
  out.x = before.x + (after.x - before.x) * share;
  out.y = before.y + (after.y - before.y) * share;
  out.vx = (after.x - before.x) / span;
  out.vy = (after.y - before.y) / span;
};

/** Lists of notes, each in order of time, by actor and copy. They are kept by Actor, so that they outlast a reload. */
class NoteTable {
  /** @type {Map<Actor, Map<number, Note[]>>} */
  actors = new Map();

  /** @param {Rig} rig */
  has(rig) {
    return this.actors.size > 0 && this.actors.has(rig.actor);
  }

  /** @param {Rig} rig @param {number} copy */
  get(rig, copy) {
    return this.actors.get(rig.actor)?.get(copy) ?? NO_NOTES;
  }

  /** The list to add to. @param {Rig} rig @param {number} copy */
  open(rig, copy) {
    const copies = this.actors.get(rig.actor) ?? new Map(), notes = copies.get(copy) ?? [];
    this.actors.set(rig.actor, copies.set(copy, notes));
    return /** @type {Note[]} */ (notes);
  }

  /** Replaces each list with what `change` makes of it. @param {(notes: Note[]) => Note[]} change */
  rewrite(change) {
    for (const [actor, copies] of this.actors) {
      for (const [copy, notes] of copies) {
        const kept = change(notes);
        if (kept.length > 0) copies.set(copy, kept);
        else copies.delete(copy);
      }
      if (copies.size === 0) this.actors.delete(actor);
    }
  }
}

class Notes {
  stops = new NoteTable();
  calls = new NoteTable();
  /** All are under copy 0. */
  positions = new NoteTable();
  /** In order of id. @type {Note[]} */
  removals = [];
  /** @type {Note[]} */
  clearings = [];

  /** The earliest stop of a copy or of those above it. @param {Rig} rig @param {number} copy */
  findStop(rig, copy) {
    /** @type {Note | null} */
    let earliest = null;
    while (this.stops.actors.size > 0) {
      const stops = this.stops.get(rig, copy), { parent } = rig.own.rules;
      if (stops.length > 0 && (earliest === null || stops[0].time < earliest.time)) earliest = stops[0];
      if (!parent) break;
      copy = parent.link.findCopy(copy);
      rig = parent.link.rig;
    }
    return earliest;
  }

  /**
   * A live actor's position at the time in argument[0]. Returns false before the game's first. At a position's own time
   * the velocity is that of arriving, which a later one cannot change. It flags the notes that it reads as needed.
   * @param {Rig} rig @param {Point} out
   */
  findPosition(rig, out) {
    const notes = this.positions.get(rig, 0), time = argument[0];
    if (notes.length === 0) return false;
    argument[0] = time - SLACK;
    const at = locateNote(notes), before = notes[Math.max(at - 1, 0)], after = notes[Math.min(at, notes.length - 1)];
    before.needed = after.needed = true;
    if (before.time > time + SLACK) return false;
    argument[0] = time;
    if (before !== after) {
      joinPositions(before, after, out);
    } else {
      out.x = before.x;
      out.y = before.y;
      out.halt();
    }
    return true;
  }

  /** The index of the first removal from a particle's id on. @param {{id: number}} particle */
  locateRemoval({ id }) {
    let low = 0, high = this.removals.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.removals[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @param {{id: number}} particle */
  findRemoval(particle) {
    const at = this.locateRemoval(particle);
    return at < this.removals.length && this.removals[at].id === particle.id ? this.removals[at] : null;
  }

  /** The last clearing by the time in argument[0]. */
  findClearing() {
    argument[0] += SLACK;
    const at = locateNote(this.clearings);
    return at > 0 ? this.clearings[at - 1] : null;
  }
}
