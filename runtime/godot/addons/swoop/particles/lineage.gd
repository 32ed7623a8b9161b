# SPDX-License-Identifier: MIT
@tool
extends RefCounted
## Particles' ids and jitter. A lineage stands for a volley by the numbers that were stirred into its two lanes, which
## are the high and low bits of one integer.

const FIRST_PRIME := 67108859
const SECOND_PRIME := 67108837
const LANE_BITS := 26
const LANE_MASK := (1 << LANE_BITS) - 1
const NONE := (31415926 << LANE_BITS) + 27182818
const MAX_ID := (1 << 53) - 1


static func stir(lineage: int, number: int) -> int:
	var first := _stir_lane(lineage >> LANE_BITS, number, FIRST_PRIME)
	return (first << LANE_BITS) + _stir_lane(lineage & LANE_MASK, number, SECOND_PRIME)


## Five numbers from -1 to 1.
static func roll(volley: int, jitter_seed: int, particle: int) -> PackedFloat64Array:
	var dice := _stir_lane(_stir_lane(volley >> LANE_BITS, jitter_seed, FIRST_PRIME), particle, FIRST_PRIME)
	var rolls := PackedFloat64Array()
	for _roll in 5:
		dice = _stir_lane(dice, 0, FIRST_PRIME)
		rolls.append(float(dice) / FIRST_PRIME * 2.0 - 1.0)
	return rolls


static func _stir_lane(lane: int, number: int, prime: int) -> int:
	var sum := (lane + number % prime) % prime
	return (sum * sum + 12345) % prime
