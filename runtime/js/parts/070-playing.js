// One body's pose on the stage. Unless it is `whole`, only its position, velocity and visibility are right.

/** The body's own curves, mirrored and moved as the copy is. @type {(poser: Poser, whole: boolean, state: State) => void} */
const sampleBody = (poser, whole, state) => {
  const { entry } = poser, part = poser.routine.body.parts[poser.copy], keepsFacing = !Number.isNaN(entry.facing);
  times[0] = poser.clock - entry.start;
  times[1] = poser.clock - poser.rig.body.parts[poser.copy].start;
  part.sum(whole ? part.curves : part.moving, poser.running);
  if (keepsFacing) values[FACING] = entry.facing;
  state.faces = part.faces || keepsFacing;
  state.over = part.mirrored && state.faces;
  state.course = NaN;
  if (state.faces) state.course = values[FACING];
  part.arrange(state.faces);
  for (let channel = X, last = whole ? FRAME : Z; channel <= last; channel++) {
    state.values[channel] = values[channel];
    state.slopes[channel] = slopes[channel];
  }
};

/** `state` is on the stage. @type {(poser: Poser, aim: Aim, state: State) => void} */
const takeAim = (poser, aim, state) => {
  const { direction, weight, routine: { rules } } = poser;
  poser.readAt = poser.scene - aim.delay;
  if (!poser.ahead.copy(poser.read(aim.link).at).add(poser.point.read(state), -1).findDirection(direction)) return;
  const low = state.hand < 0 ? -aim.high : aim.low, high = state.hand < 0 ? -aim.low : aim.high;
  const middle = aim.limited ? (low + high) / 2 : 0;
  argument[0] = direction.value - state.values[FACING] - state.noseOffset - middle;
  wrapAngle(argument, 0);
  const wanted = middle + argument[0], turn = aim.limited ? Math.min(Math.max(wanted, low), high) : wanted;
  const turnRate = turn === wanted ? direction.rate - state.slopes[FACING] : 0;
  weight.value = 1;
  weight.rate = 0;
  if (rules.aimWeight) poser.readCurve(rules.aimWeight, weight);
  const share = Math.min(Math.max(weight.value, 0), 1), shareRate = share === weight.value ? weight.rate : 0;
  state.values[FACING] += share * turn;
  state.slopes[FACING] += share * turnRate + shareRate * turn;
};

/** Adds what is left of a blend's gap. @type {(poser: Poser, channel: number, state: State) => void} */
const addBlend = (poser, channel, state) => {
  const { entry } = poser, gap = entry.gaps[channel], rate = entry.gapRates[channel];
  const u = Math.max((poser.clock - entry.began) / entry.blend, 0);
  state.values[channel] += (1 - u) * (1 - u) * (gap * (1 + 2 * u) + rate * entry.blend * u);
  if (poser.running) state.slopes[channel] += (1 - u) * (rate * (1 - 3 * u) - 6 * u * gap / entry.blend);
};

/**
 * Scales multiply down a family, and could otherwise overflow. One test of a total serves for all.
 * @type {(numbers: Float64Array) => void}
 */
const keepFinite = (numbers) => {
  const total = Math.abs(numbers[X]) + Math.abs(numbers[Y]) + Math.abs(numbers[FACING]) +
    Math.abs(numbers[SCALE_X]) + Math.abs(numbers[SCALE_Y]) + Math.abs(numbers[ZOOM]);
  if (total <= MAX_VALUE) return;
  for (let channel = X; channel <= ZOOM; channel++) {
    if (!(Math.abs(numbers[channel]) <= MAX_VALUE)) numbers[channel] = Math.sign(numbers[channel] || 0) * MAX_VALUE;
  }
};

/** @type {(poser: Poser) => boolean} */
const isBodyVisible = (poser) => {
  const { rig, entry, clock, routine: { body } } = poser;
  const waits = rig.body.appears && !entry.called && clock - rig.body.parts[poser.copy].start + SLACK < 0;
  const gone = body.vanishes && clock - entry.start - SLACK > body.duration;
  return !waits && !gone && !rig.isTemplate;
};

/** @type {(poser: Poser, whole: boolean, state: State) => void} */
const poseBody = (poser, whole, state) => {
  const { rig, entry, routine: { rules } } = poser, frame = poser.findFrame();
  const blends = entry.blend > 0 && poser.clock - entry.began < entry.blend;
  sampleBody(poser, whole, state);
  state.visible = isBodyVisible(poser);
  if (rules.shifts.length > 0) {
    addShifts(poser, frame, whole, state);
  } else {
    state.values[X] += entry.shift.x;
    state.values[Y] += entry.shift.y;
  }
  for (let channel = X; blends && channel <= Z; channel++) addBlend(poser, channel, state);
  if (frame !== stageFrame) frame.carry(state);
  argument[0] = poser.scene;
  if (rig.live && request.notes?.findPosition(rig, poser.point)) poser.point.write(state);
  if (whole && rules.aim) takeAim(poser, rules.aim, state);
  if (whole && blends) addBlend(poser, FACING, state);
  keepFinite(state.values);
  keepFinite(state.slopes);
};
