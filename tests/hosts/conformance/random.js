// Seeded choices, so that the script is the same on every run.
let seed = 1;

/** Short decimals, which every host reads alike. */
export const between = (low, high) => +(low + (high - low) * (seed = seed * 48271 % 2147483647) / 2147483647).toFixed(6);
export const chance = (share) => between(0, 1) < share;
export const pick = (items) => items[Math.floor(between(0, items.length - 0.001))];
export const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i));
/** About `count` of the items, with the first and the last. */
export const spread = (items, count) => items.filter((_, i) => i % Math.ceil(items.length / count) === 0 || i === items.length - 1);
