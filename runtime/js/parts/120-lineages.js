// Particles' ids and jitter. Every product is under 2^53, so doubles hold it exactly.

const FIRST_PRIME = 67108859, SECOND_PRIME = 67108837, ID_SPLIT = 2 ** 26;

/** @type {(lane: number, whole: number, prime: number) => number} */
const stirLane = (lane, whole, prime) => {
  // A remainder is slow, and seldom needed.
  const sum = lane + (whole < prime ? whole : whole % prime), rest = sum < prime ? sum : sum - prime, square = rest * rest + 12345;
  return square - Math.floor(square / prime) * prime | 0;
};

/** Stands for a volley, by the numbers that were stirred into it. */
class Lineage {
  first = 31415926;
  second = 27182818;

  /** Becomes another, with one more number stirred in. @param {Lineage} before @param {number} whole */
  follow(before, whole) {
    this.first = stirLane(before.first, whole, FIRST_PRIME);
    this.second = stirLane(before.second, whole, SECOND_PRIME);
    return this;
  }

  /** Fills `rolls` with a particle's numbers from -1 to 1. @param {number} seed @param {number} particle @param {number} count */
  roll(seed, particle, count) {
    let dice = stirLane(stirLane(this.first, seed, FIRST_PRIME), particle, FIRST_PRIME);
    for (let i = 0; i < count; i++) {
      dice = stirLane(dice, 0, FIRST_PRIME);
      rolls[i] = dice / FIRST_PRIME * 2 - 1;
    }
  }
}

const noLineage = new Lineage(), rolls = new Float64Array(5);
