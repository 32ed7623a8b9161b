// Shifts: keys that go to another actor, with one, or to a slot. All is in the parent's space.

/** @type {(poser: Poser, frame: Frame, link: Link, shift: Shift, out: Point) => void} */
const findTarget = (poser, frame, link, shift, out) => {
  const { entry } = poser;
  poser.readAt = poser.scene;
  if (shift.lock) {
    poser.readAt = Math.max(entry.start + shift.read + poser.leg.lapsed, entry.began);
    poser.unwindClock();
    poser.readAt = Math.min(poser.readAt, poser.scene);
  }
  out.copy(poser.read(link).at);
  if (shift.lock) out.halt();
  frame.takeBack(out);
};

/** How far the other actor has come since scene time 0. @type {(poser: Poser, frame: Frame, link: Link) => Point} */
const findSway = (poser, frame, link) => {
  const sway = poser.point;
  poser.readAt = 0;
  sway.clear().add(poser.read(link).at, -1).halt();
  poser.readAt = poser.scene;
  return frame.takeBackVector(sway.add(poser.read(link).at, 1));
};

/** @type {(poser: Poser, frame: Frame, shift: Shift, out: Point) => Point} */
const findKeyShift = (poser, frame, shift, out) => {
  const { body, rules: { slots } } = poser.routine, part = body.parts[poser.copy];
  const hasSlot = shift.slot && slots.length > 0 && slots[poser.copy].given;
  out.clear();
  if (shift.to) {
    findTarget(poser, frame, shift.to, shift, out);
  } else if (hasSlot) {
    out.x = slots[poser.copy].point.x;
    out.y = slots[poser.copy].point.y;
  } else if (!shift.slot && !shift.with) {
    out.copy(poser.entry.shift);
  }
  if (shift.to || hasSlot) {
    out.x -= part.x + (part.mirrored ? -shift.key.x : shift.key.x);
    out.y -= part.y + shift.key.y;
  }
  return shift.with ? out.add(findSway(poser, frame, shift.with), 1) : out;
};

/** @type {(direction: Reading) => boolean} */
const headsLeft = (direction) => Math.cos(direction.value * RADIANS) < -1e-6;

/**
 * Faces along the leg to a key, once `bend` has been added to its tangent.
 * @type {(poser: Poser, ahead: Shift, bend: Point, state: State) => void}
 */
const veer = (poser, ahead, bend, state) => {
  const { routine: { body, rules }, weight: heading, direction: bent, point: tangent } = poser;
  if (!rules.heading && !state.faces) return;
  heading.value = state.values[FACING];
  heading.rate = state.slopes[FACING];
  if (rules.heading) poser.readCurve(rules.heading, heading);
  if (rules.heading && body.parts[poser.copy].mirrored) {
    heading.value = 180 - heading.value;
    heading.rate *= -1;
  }
  tangent.x = ahead.length * Math.cos(heading.value * RADIANS);
  tangent.y = ahead.length * Math.sin(heading.value * RADIANS);
  tangent.vx = -tangent.y * heading.rate * RADIANS;
  tangent.vy = tangent.x * heading.rate * RADIANS;
  if (!tangent.add(bend, 1).findDirection(bent)) return;
  if (state.faces) {
    argument[0] = bent.value - heading.value;
    wrapAngle(argument, 0);
    state.values[FACING] += argument[0];
    state.slopes[FACING] += bent.rate - heading.rate;
  } else if (headsLeft(bent) !== headsLeft(heading)) {
    negate(state.values, state.slopes, SCALE_X);
  }
};

/** @type {(poser: Poser, frame: Frame, whole: boolean, state: State) => void} */
const addShifts = (poser, frame, whole, state) => {
  const { routine: { rules }, leg, weight } = poser;
  leg.value = leg.rate = leg.lapsed = 0;
  if (rules.leg) poser.readCurve(rules.leg, leg);
  const key = Math.min(Math.max(leg.value, 0), rules.shifts.length - 2) | 0, share = Math.min(Math.max(leg.value - key, 0), 1);
  const from = findKeyShift(poser, frame, rules.shifts[key], poser.behind);
  const change = findKeyShift(poser, frame, rules.shifts[key + 1], poser.ahead).add(from, -1);
  weight.value = share * share * (3 - 2 * share);
  weight.rate = 6 * share * (1 - share) * leg.rate;
  from.add(poser.point.copy(change).weigh(weight), 1).add(poser.point.read(state), 1).write(state);
  if (!whole) return;
  weight.value = 6 * share * (1 - share);
  weight.rate = (6 - 12 * share) * leg.rate;
  veer(poser, rules.shifts[key + 1], change.weigh(weight), state);
};
