// What paths and actors share as they sample

/** Mirrors, scales and turns the X and Y of `vector`. @type {(placement: Placement, vector: Float64Array) => void} */
const placeVector = (placement, vector) => {
  const angle = (placement.rotation ?? 0) * RADIANS, scale = placement.scale || 1;
  const x = (placement.mirror ? -vector[X] : vector[X]) * scale, y = vector[Y] * scale;
  vector[X] = x * Math.cos(angle) - y * Math.sin(angle);
  vector[Y] = x * Math.sin(angle) + y * Math.cos(angle);
};

/** @type {(placement: Placement, first: {x: number, y: number}) => void} */
const placePoint = (placement, first) => {
  if (placement.anchor === 'first-point') {
    values[X] -= first.x;
    values[Y] -= first.y;
  }
  placeVector(placement, values);
  values[X] += placement.x ?? 0;
  values[Y] += placement.y ?? 0;
};

/** @type {(placement: Placement, x: number, y: number) => {x: number, y: number}} */
const unplaceVector = ({ mirror, rotation = 0, scale }, x, y) => {
  values[X] = x;
  values[Y] = y;
  placeVector({ mirror, rotation: mirror ? rotation : -rotation, scale: 1 / (scale || 1) }, values);
  return { x: values[X], y: values[Y] };
};

/** @type {(placement: Placement, first: {x: number, y: number}, x: number, y: number) => {x: number, y: number}} */
const unplacePoint = (placement, first, x, y) => {
  const found = unplaceVector(placement, x - (placement.x ?? 0), y - (placement.y ?? 0));
  return placement.anchor === 'first-point' ? { x: found.x + first.x, y: found.y + first.y } : found;
};

/** @type {(sum: Float64Array, rates: Float64Array, channel: number) => void} */
const negate = (sum, rates, channel) => {
  sum[channel] *= -1;
  rates[channel] *= -1;
};

/**
 * A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and flips
 * top to bottom; any other stays upright and flips left to right.
 * @type {(faces: boolean) => void}
 */
const mirrorSprite = (faces) => {
  negate(values, slopes, ROTATION);
  negate(values, slopes, faces ? SCALE_Y : SCALE_X);
  if (!faces) return;
  negate(values, slopes, FACING);
  values[FACING] += 180;
};

/**
 * Brings angles[i] into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.
 * @type {(angles: Float64Array, i: number) => void}
 */
const wrapAngle = (angles, i) => {
  if (Math.abs(angles[i]) > 179.999) angles[i] -= 360 * Math.ceil((angles[i] - 180 - 1e-9) / 360);
};

/** @type {(channel: number) => number} */
const wholePart = (channel) => {
  const value = values[channel] + 1e-6;
  if (value >= MAX_INT) return MAX_INT;
  return value > 0 ? value | 0 : 0;
};

/**
 * Cuts a path's curves at each other's breaks, so that one search serves all. A ROW is a start and three cubics.
 * @type {(starts: Float64Array, curves: Curve[]) => Float64Array}
 */
const interleave = (starts, curves) => {
  const rows = new Float64Array(ROW * starts.length);
  let next = 0;
  for (const start of starts) {
    rows[next++] = start;
    for (const curve of curves) {
      argument[0] = start;
      const found = curve.locate(), piece = found < 0 ? ~found : found, u = start - curve.breaks[piece];
      for (let axis = 0; axis < curve.axes; axis++, next += 4) {
        const [a, b, c, d] = curve.coefficients.subarray(4 * (piece * curve.axes + axis));
        rows.set([a + u * (b + u * (c + u * d)), b + u * (2 * c + u * 3 * d), c + u * 3 * d, d], next);
      }
    }
  }
  return rows;
};

/**
 * A typed array would drop what does not fit, and say nothing.
 * @type {(inputs: ArrayLike<number>, x: Numbers, y: Numbers, angles: Numbers | null) => void}
 */
const checkRoom = (inputs, x, y, angles) => {
  if (Math.min(x.length, y.length, (angles ?? x).length) < inputs.length)
    throw new RangeError(`The arrays to fill need room for ${inputs.length} numbers`);
};
