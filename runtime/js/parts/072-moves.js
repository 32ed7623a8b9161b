// Posing a copy through its moves

// A move that has ended is at rest, so its rates are read this much earlier.
const LAST_INSTANT = 1e-7;
// Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So the rate
// that a blend carries on is held to this many degrees in its whole time.
const MAX_BLEND_TURN = 360;

/**
 * Fills in the poser's entry, to carry on from the pose `old` with the poser's `blend`.
 * @type {(poser: Poser, old: State, fromHere: boolean) => void}
 */
const joinMove = (poser, old, fromHere) => {
  const { entry, blend, trial: fresh } = poser;
  if (fromHere) {
    poser.findFrame().takeBack(entry.shift.read(old));
    sampleBody(poser, false, fresh);
    entry.shift.add(poser.point.read(fresh), -1).halt();
  }
  if (blend <= 0) return;
  poseBody(poser, true, fresh);
  const gap = poser.findFrame().takeBackVector(poser.behind.read(old).add(poser.point.read(fresh), -1));
  // A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half.
  const upended = old.over !== fresh.over && old.noseOffset !== fresh.noseOffset;
  const turn = (old.slopes[FACING] - fresh.slopes[FACING]) * blend;
  entry.blend = blend;
  entry.gaps[X] = gap.x;
  entry.gaps[Y] = gap.y;
  entry.gaps[Z] = old.values[Z] - fresh.values[Z];
  // By its hand, so that twins make a half turn in opposite ways.
  entry.gaps[FACING] = fresh.hand * (old.values[FACING] - fresh.values[FACING] + (upended ? 180 : 0));
  wrapAngle(entry.gaps, FACING);
  entry.gaps[FACING] *= fresh.hand;
  entry.gapRates[X] = gap.vx;
  entry.gapRates[Y] = gap.vy;
  entry.gapRates[Z] = old.slopes[Z] - fresh.slopes[Z];
  entry.gapRates[FACING] = Math.min(Math.max(turn, -MAX_BLEND_TURN), MAX_BLEND_TURN) / blend;
};

/** Sets the poser's `former` to the pose at the end of its routine, which is where its walk now starts. @type {(poser: Poser) => void} */
const poseEnding = (poser) => {
  const { former, trial } = poser, clock = poser.walk.start;
  poser.readAt = clock;
  poser.unwindClock();
  const scene = poser.readAt;
  poser.running = true;
  if (poser.blend > 0) {
    poser.scene = scene - LAST_INSTANT;
    poser.clock = clock - LAST_INSTANT;
    poseBody(poser, true, trial);
  }
  poser.scene = scene;
  poser.clock = clock;
  poseBody(poser, true, former);
  for (let channel = X; poser.blend > 0 && channel <= ZOOM; channel++) former.slopes[channel] = trial.slopes[channel];
};

/** Goes on to the next move. The old pose is worked out only if the one at the walk's goal depends on it. @type {(poser: Poser) => void} */
const handOver = (poser) => {
  const { walk, arrival, formerEntry } = poser;
  poser.routine = walk.move;
  formerEntry.copy(arrival);
  formerEntry.blend = 0;
  walk.goOn();
  arrival.reset(walk, formerEntry.called);
  const { move } = walk;
  poser.blend = move.successor ? Math.min(move.blend, move.body.duration) : move.blend;
  if (walk.goal - walk.start >= poser.blend) poser.blend = 0;
  if (!move.fromHere && !move.keepsFacing && poser.blend === 0) return;
  poser.entry = formerEntry;
  poseEnding(poser);
  if (move.keepsFacing) arrival.facing = poser.former.course;
  poser.routine = move;
  poser.entry = arrival;
  joinMove(poser, poser.former, move.fromHere);
};

/** Goes from the move that the poser has entered to the one that plays at its time. @type {(poser: Poser, first: Routine) => void} */
const followMoves = (poser, first) => {
  const { rig, walk, arrival } = poser;
  walk.start = arrival.start;
  walk.goal = poser.clock;
  walk.begin(first);
  for (let steps = rig.mostSteps; steps > 0 && walk.isOver(); steps--) {
    const laps = walk.skipLaps(), { drift } = walk.move;
    if (laps > 0) {
      arrival.start = arrival.began = walk.start;
      arrival.shift.x += laps * (rig.body.parts[poser.copy].mirrored ? -drift.x : drift.x);
      arrival.shift.y += laps * drift.y;
    }
    handOver(poser);
  }
  poser.routine = walk.move;
  poser.readClock();
};

/**
 * At the player's own time an order counts at once. Looking back, it counts only after its edge, so that it changes
 * nothing that had been played.
 * @type {(order: Note, poser: Poser) => boolean}
 */
const orderCounts = (order, { time }) => order.edge < time || (time === request.present && order.time <= time + SLACK);

/** The call that the copy is playing, which it flags as needed. @type {(poser: Poser, notes: Notes) => Note | null} */
const findCall = (poser, notes) => {
  const calls = notes.calls.get(poser.rig, poser.copy);
  argument[0] = poser.time + 3 * SLACK;
  for (let i = locateNote(calls) - 1; i >= 0; i--) {
    if (!orderCounts(calls[i], poser)) continue;
    calls[i].needed = true;
    // A reload may have taken the move away.
    return calls[i].move < poser.rig.moves.length ? calls[i] : null;
  }
  return null;
};

/** Sets the poser's `state` for its rig, copy and time. @type {(poser: Poser, whole: boolean) => void} */
const poseCopy = (poser, whole) => {
  const { rig, copy, arrival, state } = poser, { notes } = request;
  const call = notes?.calls.has(rig) ? findCall(poser, notes) : null, stop = notes?.findStop(rig, copy);
  if (call?.entry) arrival.copy(call.entry);
  else arrival.reset(rig.body.parts[copy], false);
  poser.routine = rig.own;
  poser.readClock();
  if (call || rig.chained) followMoves(poser, rig.moves[call ? call.move : 0]);
  poseBody(poser, whole, state);
  if (stop && orderCounts(stop, poser)) state.visible = false;
};

/** The poser's finished pose, as a game gets it. @type {(poser: Poser, placement: Placement | null, out: Pose) => void} */
const writePose = (poser, placement, out) => {
  const { rig, state, walk } = poser;
  let { routine } = poser;
  for (let channel = X; channel <= FRAME; channel++) {
    values[channel] = state.values[channel];
    slopes[channel] = state.slopes[channel];
  }
  rig.body.place(placement, state.faces);
  routine.body.write(routine.body.parts[poser.copy], out);
  out.visible = state.visible;
  times[0] = poser.clock - poser.entry.start;
  routine.rules.writeTint(out);
  // An actor's own body plays its whole order.
  if (routine === rig.own && rig.listsMoves) {
    walk.start = poser.entry.start;
    walk.goal = poser.clock;
    walk.begin(rig.moves[0]);
    while (walk.isOver()) walk.goOn();
    routine = walk.move;
    times[0] = poser.clock - walk.start;
  }
  out.move = routine.name;
  routine.body.writeProgress(out);
};

/**
 * A copy's pose at the scene time in argument[0], within a request unless it is plain.
 * @type {(rig: Rig, copy: number, plain: boolean, placement: Placement | null, out: Pose) => void}
 */
const samplePose = (rig, copy, plain, placement, out) => {
  const part = rig.part(copy);
  out.actor = rig.actor;
  out.copy = copy;
  if (plain) {
    rig.body.sample(part, placement, out);
    return;
  }
  topPoser.choose(rig, copy);
  poseCopy(topPoser, true);
  writePose(topPoser, placement, out);
};

/** Whether an actor is only its curves. @type {(rig: Rig, notes: Notes | null) => boolean} */
const isPlain = (rig, notes) => rig.level === 0 && !(notes && (notes.calls.has(rig) || notes.stops.has(rig)));

/** The same as a request of its own. @type {(rig: Rig, copy: number, notes: Notes | null, placement: Placement | null, out: Pose) => void} */
const requestPose = (rig, copy, notes, placement, out) => {
  const plain = isPlain(rig, notes);
  if (!plain) beginRequest(notes);
  samplePose(rig, copy, plain, placement, out);
  if (!plain) endRequest();
};
