// Events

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

/**
 * Returns the number of markers between two times, and adds their events to `found`.
 * @type {(markers: Marker[], early: number, late: number, through: boolean, found: MotionEvent[] | null) => number}
 */
const collectMarkers = (markers, early, late, through, found) => {
  const first = countMarkers(markers, early, through), end = countMarkers(markers, late, through);
  for (let i = first; found && i < end; i++) found.push({ ...markers[i], actor: null, copy: 0, cue: i, serial: i });
  return end - first;
};

/**
 * Counts the events after `from` and through `to`, going one `way`. Adds them to `found` unless they are too many.
 * @type {(source: {actors: Actor[], markers?: Marker[]}, from: number, to: number, way: number,
 *   found: MotionEvent[] | null, only?: number | null) => number}
 */
const findEvents = ({ actors, markers }, from, to, way, found, only = null) => {
  const early = way > 0 ? from : to, late = way > 0 ? to : from;
  let total = markers?.length && early <= late ? collectMarkers(markers, early, late, way > 0, found) : 0;
  for (let i = 0; i < actors.length && early <= late; i++)
    total = actors[i]['collect'](only, early, late, way > 0, total, found);
  if (found && total > MAX_STEP_EVENTS) found.length = 0;
  found?.sort((a, b) => a.time - b.time);
  if (way < 0) found?.reverse();
  return total;
};
