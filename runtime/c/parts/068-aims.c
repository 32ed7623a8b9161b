/* Aims */

/* A sprite that is flipped left to right points away from its facing. */
static double
nose_offset (const Channels *sum)
{
  return sum->value[SCALE_X] < 0 ? 180 : 0;
}

/* `sum` is on the stage. */
static APART void
take_aim (Posing *posing, const Playing *playing, Channels *sum)
{
  const Aim *aim = &playing->rules->aim;
  Point target = read_other_point (posing, playing->figure, aim->link, playing->moment.scene - aim->delay);
  int reflected = sum->value[SCALE_X] * sum->value[SCALE_Y] < 0;
  double low = reflected ? -aim->high : aim->low, high = reflected ? -aim->low : aim->high;
  double middle = aim->limited ? (low + high) / 2 : 0, turn, rate;
  Reading weight = { 1, 0, 0 };

  if (!find_direction (subtract_points (target, get_point (sum)), &turn, &rate))
    return;
  turn = middle + wrap_angle (turn - sum->value[FACING] - nose_offset (sum) - middle);
  rate -= sum->slope[FACING];
  if (aim->limited && (turn < low || turn > high))
    {
      turn = turn < low ? low : high;
      rate = 0;
    }
  read_named_curve (posing->motion, playing, "aim", &weight);
  if (weight.value < 0 || weight.value > 1)
    {
      weight.value = clamp_share (weight.value);
      weight.rate = 0;
    }
  sum->value[FACING] += weight.value * turn;
  sum->slope[FACING] += weight.value * rate + weight.rate * turn;
}
