// Reading. Each function returns what it was given, or throws an error that names the field.

/** @type {(ok: boolean, field: string) => void} */
const check = (ok, field) => {
  if (!ok) throw new SwoopError('damaged', `This motion is damaged or cut short (${field})`);
};
/** @type {(value: any, field: string, low?: number, high?: number) => number} */
const number = (value, field, low = -MAX_VALUE, high = MAX_VALUE) =>
  (check(typeof value === 'number' && value >= low && value <= high, field), value);
/** @type {(value: any, field: string, count: number) => number} */
const index = (value, field, count) => (check(Number.isInteger(value), field), number(value, field, 0, count - 1));
/** @type {(value: any, field: string) => boolean} */
const flag = (value, field) => (check(typeof value === 'boolean', field), value);
/** @type {(value: any) => string} */
const nameOf = (value) => (check(typeof value?.name === 'string', 'name'), value.name);
/** @type {(value: any, field: string, least?: number, most?: number) => any[]} */
const list = (value, field, least = 0, most = Infinity) =>
  (check(Array.isArray(value) && value.length >= least && value.length <= most, field), value);

/**
 * An index of pieces: a place in bucket b = place × scale lies in one from buckets[b] to buckets[b + 1]. With eight
 * buckets a piece, those are seldom different.
 * @type {(starts: Float64Array, scale: number) => Int32Array}
 */
const makeBuckets = (starts, scale) => {
  const buckets = new Int32Array(8 * starts.length + 2);
  starts.forEach((start, piece) => buckets[(start * scale | 0) + 1] = piece);
  for (let b = 1; b < buckets.length; b++) buckets[b] = Math.max(buckets[b], buckets[b - 1]);
  return buckets;
};
