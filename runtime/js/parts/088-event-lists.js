// The events of a scene, a group or an actor

/**
 * How many markers come before `time`, or with `through`, no later than it.
 * @type {(markers: Marker[], time: number, through: boolean) => number}
 */
const countMarkers = (markers, time, through) => {
  let low = 0, high = markers.length;
  while (low < high) {
    const middle = (low + high) >> 1, at = markers[middle].time;
    if (through ? at <= time : at < time) low = middle + 1;
    else high = middle;
  }
  return low;
};

/** @type {(time: number, actor: Actor | null, copy: number, label: {name: string, data: any}, cue: number, serial: number) => MotionEvent} */
const makeEvent = (time, actor, copy, { name, data }, cue, serial) =>
  ({ time, actor, copy, name, data, cue, serial, timer: 0, move: null, ended: false, began: 0, x: 0, y: 0, z: 0 });

/** @type {(event: MotionEvent) => number} */
const rankActor = ({ actor }) => (actor ? actor['rig'].index : -1);
/** @type {(event: MotionEvent) => number} */
const rankMove = ({ actor, move }) => (actor && move !== null ? actor.moves.indexOf(actor.move(move)) : -1);

/** @type {(a: MotionEvent, b: MotionEvent) => number} */
const compareEvents = (a, b) => a.time - b.time || rankActor(a) - rankActor(b) || a.copy - b.copy || a.began - b.began ||
  Number(a.ended) - Number(b.ended) || rankMove(a) - rankMove(b) || a.timer - b.timer || a.serial - b.serial;

/** Counts the events after `from` and through `to`, going one `way`, and adds them to `found` unless they are too many. */
class EventSearch extends Search {
  total = 0;
  /** @type {MotionEvent[] | null} */
  found = null;

  /**
   * @param {Notes | null} notes a player's. Only a player tells of the ends of moves
   * @param {number} from @param {number} to @param {number} way @param {MotionEvent[] | null} found
   */
  begin(notes, from, to, way, found) {
    this.total = 0;
    this.full = false;
    this.notes = notes;
    this.early = way > 0 ? from : to;
    this.late = way > 0 ? to : from;
    this.through = way > 0;
    this.found = found;
    return this;
  }

  /** The list to add so many more events to, if there is room. @param {number} count */
  makeRoom(count) {
    this.total += count;
    this.full = this.total > MAX_STEP_EVENTS;
    return this.full ? null : this.found;
  }

  /** @override @type {Search['takeFirings']} */
  takeFirings({ body, rules }, timer, first, end) {
    const found = this.makeRoom(end - first);
    for (let serial = first; found && serial < end; serial++) {
      const cue = rules.timers[timer].locate(serial), time = Math.max(this.start + argument[1], this.earliest);
      const event = makeEvent(time, this.rig.actor, this.copy, body.cues[cue], cue, serial);
      event.timer = timer;
      event.move = this.called?.name ?? null;
      event.began = this.began;
      found.push(event);
    }
  }

  /** @override */
  takeEnd() {
    const { early, late, walk: { move, start } } = this, end = start + move.body.duration, time = Math.max(end, this.earliest);
    const isWanted = this.through ? time > early && time <= late : time >= early && time < late;
    if (!this.notes || !isWanted || end <= this.open || end > this.close) return;
    const event = makeEvent(time, this.rig.actor, this.copy, { name: move.name, data: null }, -1, 0);
    event.move = move.name;
    event.ended = true;
    event.began = this.began;
    this.makeRoom(1)?.push(event);
  }

  /** @param {Marker[]} markers */
  searchMarkers(markers) {
    const first = countMarkers(markers, this.early, this.through), end = countMarkers(markers, this.late, this.through);
    const found = this.makeRoom(end - first);
    for (let i = first; found && i < end; i++) found.push(makeEvent(markers[i].time, null, 0, markers[i], i, i));
  }

  /** @param {Rig} rig @param {number | null} only a copy */
  searchActor(rig, only) {
    if (rig.isSilent && !this.notes?.calls.has(rig)) return;
    const last = Math.min(only ?? MAX_INT, rig.body.parts.length - 1);
    for (let copy = Math.max(only ?? 0, 0); copy <= last; copy++) this.searchCopy(rig, copy);
  }

  /** Returns the count. @param {Motion | Group | Actor} source @param {number | null} only a copy */
  run(source, only) {
    if (!(this.early <= this.late)) return 0;
    if (source instanceof Motion) this.searchMarkers(source.markers);
    if (source instanceof Actor) {
      this.searchActor(source['rig'], only);
    } else {
      for (const actor of source.actors) {
        if (!actor.template) this.searchActor(actor['rig'], only);
      }
    }
    const { found } = this;
    if (found && this.full) found.length = 0;
    if (found && found.length > 1) found.sort(compareEvents);
    if (found && !this.through) found.reverse();
    return this.total;
  }
}

const eventSearch = new EventSearch();

/** @type {(motion: Motion, actor: Actor | null, notes: Notes | null, only: number | null, from: number, to: number) => MotionEvent[]} */
const listEvents = (motion, actor, notes, only, from, to) => {
  /** @type {MotionEvent[]} */
  const found = [], way = to < from ? -1 : 1;
  if (eventSearch.begin(notes, from - way * SLACK, to + way * SLACK, way, found).run(actor ?? motion, only) > MAX_STEP_EVENTS)
    throw new SwoopError('too-many-events', 'There are too many events to list at once');
  return found;
};
