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
/** @type {(value: any, field: string) => any} */
const record = (value, field) => (check(typeof value === 'object' && value !== null && !Array.isArray(value), field), value);
/** @type {(value: any, field: string) => {x: number, y: number}} */
const point = (value, field) => ({ x: number(list(value, field, 2, 2)[0], field), y: number(value[1], field) });

// In the section `details`, a member that is zero, false or empty may be left out.

/** @type {(json: any, field: string, low?: number, high?: number) => number} */
const numberIn = (json, field, low, high) => number(json[field] ?? 0, field, low, high);
/** @type {(json: any, field: string, count?: number) => number} */
const indexIn = (json, field, count = 2 ** 32) => index(json[field] ?? 0, field, count);
/** @type {(json: any, field: string) => boolean} */
const flagIn = (json, field) => flag(json[field] ?? false, field);
/** @type {(json: any, field: string) => {x: number, y: number}} */
const pointIn = (json, field) => point(json[field] ?? [0, 0], field);
/** @type {(json: any, field: string) => any} */
const recordIn = (json, field) => record(json[field] ?? {}, field);
/** @type {(json: any, field: string, least?: number, most?: number) => any[]} */
const recordsIn = (json, field, least, most) => list(json[field] ?? [], field, least, most).map((entry) => record(entry, field));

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
