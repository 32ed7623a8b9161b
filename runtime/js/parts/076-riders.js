// A rider is a copy that moves only by its own curves and its parent's. If neither can jump in a short step, it need
// not be watched, which saves a second pose.

// In a longer step, a parent may well jump away and back.
const SHORT_STEP = 0.05;

/** The most that some curves reach, and that they change by within SHORTEST_SPAN, added up over the axes. */
class Bounds {
  reach = 0; leap = 0;
}

/** @type {(curve: Curve) => Bounds} */
const boundCurve = (curve) => {
  const { axes, breaks, coefficients, repeatFrom } = curve, last = breaks.length - 2, bounds = new Bounds();
  const again = curve.findLapStart();
  for (let piece = 0; piece <= last; piece++) {
    const end = breaks[piece + 1], span = end - breaks[piece];
    let reach = 0, leap = 0;
    for (let axis = 0; axis < axes; axis++) {
      const first = 4 * (piece * axes + axis), [a, b, c, d] = coefficients.subarray(first, first + 4).map(Math.abs);
      const after = piece < last ? curve.sampleIn(piece + 1, axis, end) : curve.sampleIn(again, axis, repeatFrom);
      reach += a + span * (b + span * (c + span * d));
      leap += Math.abs(after.value - curve.sampleIn(piece, axis, end).value);
      leap += 2 * SHORTEST_SPAN * (b + span * (2 * c + span * 3 * d));
    }
    bounds.reach = Math.max(bounds.reach, reach);
    bounds.leap = Math.max(bounds.leap, leap);
  }
  return bounds;
};

/** For all its copies, in their parent's space. @type {(body: Body) => Bounds} */
const boundBody = (body) => {
  const bounds = new Bounds(), known = new Map();
  for (const part of body.parts) {
    let reach = Math.abs(part.x) + Math.abs(part.y), leap = 0;
    for (const curve of part.moving) {
      if (!known.has(curve)) known.set(curve, boundCurve(curve));
      reach += known.get(curve).reach;
      leap += known.get(curve).leap;
    }
    bounds.reach = Math.max(bounds.reach, reach);
    bounds.leap = Math.max(bounds.leap, leap);
  }
  return bounds;
};

/** What was last found about one actor's riders on one copy of their parent. */
const ride = {
  serial: 0,
  actor: -1,
  parentCopy: 0,
  isSteady: false,
  before: new Frame(),
};

/** Whether nothing within those bounds can have jumped during `step`. @type {(before: Frame, after: Frame, bounds: Bounds) => boolean} */
const isSteady = (before, after, bounds) => {
  const half = (step[1] - step[0]) / 2, from = before.at, to = after.at;
  const scale = Math.max(Math.abs(before.scaleX), Math.abs(before.scaleY), Math.abs(after.scaleX), Math.abs(after.scaleY), 1);
  const moves = Math.abs(to.x - from.x - half * (from.vx + to.vx)) + Math.abs(to.y - from.y - half * (from.vy + to.vy)) +
    Math.abs(after.z - before.z - half * (before.zRate + after.zRate));
  argument[0] = after.angle - before.angle - half * (before.angleRate + after.angleRate);
  wrapAngle(argument, 0);
  const turns = Math.abs(argument[0]) * RADIANS;
  const grows = Math.abs(after.scaleX - before.scaleX - half * (before.scaleXRate + after.scaleXRate)) +
    Math.abs(after.scaleY - before.scaleY - half * (before.scaleYRate + after.scaleYRate));
  return before.visible === after.visible && moves + bounds.reach * (scale * turns + grows) + scale * bounds.leap <= LEAST_JUMP;
};

/** @type {(rig: Rig) => boolean} */
const isRider = ({ own: { rules }, holds, chained, isTemplate }) =>
  rules.parent !== null && rules.shifts.length === 0 && holds.length === 0 && !chained && !isTemplate;

/** @type {(part: Part) => boolean} */
const startsInStep = ({ start }) => step[0] - start + SLACK < 0 && step[1] - start + SLACK >= 0;

/**
 * Whether the copy in `topPoser`, and all others on the same parent, cannot have jumped during `step`.
 * @type {(parent: Parent, after: Frame) => boolean}
 */
const isStepSteady = (parent, after) => {
  if (!(step[0] <= step[1] && step[1] - step[0] <= SHORT_STEP)) return false;
  topPoser.readAt = step[0] - parent.delay;
  ride.before.inherit(topPoser.read(parent.link), parent);
  return isSteady(ride.before, after, topPoser.rig.bounds ??= boundBody(topPoser.rig.body));
};

/** Whether the copy that `topPoser` has just posed, and that was told nothing, is a rider that cannot have jumped. */
const ridesSteadily = () => {
  const { rig, copy } = topPoser, { parent } = rig.own.rules;
  if (!parent || !isRider(rig) || startsInStep(rig.body.parts[copy])) return false;
  const parentCopy = parent.link.findCopy(copy);
  if (ride.serial === request.serial && ride.actor === rig.index && ride.parentCopy === parentCopy) return ride.isSteady;
  ride.serial = request.serial;
  ride.actor = rig.index;
  ride.parentCopy = parentCopy;
  ride.isSteady = isStepSteady(parent, topPoser.frame);
  return ride.isSteady;
};
