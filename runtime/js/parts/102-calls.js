// A game calls a move

/**
 * The time at which a curve is nearest to a point. Of one that repeats, only the repeated part counts.
 * @type {(curve: Curve, x: number, y: number) => number}
 */
const findNearestTime = (curve, x, y) => {
  const { breaks } = curve, from = curve.repeatFrom < curve.end ? curve.repeatFrom : 0;
  let least = Infinity, nearest = from;
  for (let piece = 0; piece + 1 < breaks.length; piece++) {
    const low = Math.max(from - breaks[piece], 0), span = breaks[piece + 1] - breaks[piece] - low;
    for (let part = 0; part < 4 && span > 0; part++) {
      const u = curve.findClosest(piece, low + span * part / 4, low + span * (part + 1) / 4, x, y);
      const { gap } = curve.measureGap(piece, u, x, y);
      if (gap < least - LEAST_LENGTH) [least, nearest] = [gap, breaks[piece] + u];
    }
  }
  return nearest;
};

/** How far into the poser's routine its copy would be nearest to a pose. @type {(poser: Poser, old: State) => number} */
const findJoiningTime = (poser, old) => {
  const part = poser.routine.body.parts[poser.copy], curve = part.curves.find(({ channel }) => channel === POSITION);
  const { x, y } = poser.findFrame().takeBack(new Point().read(old));
  return curve ? findNearestTime(curve, part.mirrored ? part.x - x : x - part.x, y - part.y) : 0;
};

/** Puts the game's position and velocity in place of a pose's. @type {(rig: Rig, how: Call, placement: Placement, state: State) => void} */
const takeGameMotion = (rig, { x = NaN, y = NaN, velocityX = 0, velocityY = 0 }, placement, state) => {
  const place = unplacePoint(placement, rig.body.first, x, y), velocity = unplaceVector(placement, velocityX, velocityY);
  const direction = new Reading();
  checkNumbers(place.x, place.y, velocity.x, velocity.y);
  Object.assign(new Point(), place, { vx: velocity.x, vy: velocity.y }).write(state);
  if (!state.faces || !Object.assign(new Point(), velocity).findDirection(direction)) return;
  state.values[FACING] = direction.value + state.noseOffset;
  state.slopes[FACING] = 0;
};

/** How a copy comes into a move that is called now. @type {(memory: Memory, rig: Rig, copy: number, move: Routine, how: Call) => Entry} */
const planCall = (memory, rig, copy, move, how) => {
  const { time: now, placement } = memory.player, poser = topPoser, { state: old, arrival } = poser, blend = how.blend ?? move.blend;
  checkLength(blend);
  beginRequest(memory);
  request.present = argument[0] = now;
  poser.choose(rig, copy);
  poseCopy(poser, true);
  if ([how.x, how.y, how.velocityX, how.velocityY].some((value) => value !== undefined)) takeGameMotion(rig, how, placement ?? {}, old);

  arrival.reset({ start: now }, true);
  poser.routine = move;
  poser.readClock();
  if (move.keepsFacing) arrival.facing = old.course;
  if (how.nearest) arrival.start -= findJoiningTime(poser, old);
  poser.blend = move.successor ? Math.max(Math.min(blend, move.body.duration - (now - arrival.start)), 0) : blend;
  joinMove(poser, old, move.fromHere && !how.nearest);
  endRequest();
  const entry = new Entry();
  entry.copy(arrival);
  return entry;
};
