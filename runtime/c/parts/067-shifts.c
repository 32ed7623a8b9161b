/* Shifts: keys that go to another actor, with one, or to a slot. All is in the parent's space. */

typedef struct
{
  Posing *posing;
  const Playing *playing;
  const Frame *frame;
  Copy copy; /* the body's */
  Reading leg;
} Shifting;

static Point
find_target (const Shifting *shifting, const Shift *shift)
{
  const Playing *playing = shifting->playing;
  const Entry *entry = playing->entry;
  double time = playing->moment.scene;
  Point target;

  if (shift->lock)
    {
      double read = fmax (entry->start + shift->read + shifting->leg.lapsed, entry->began);

      time = fmin (time, to_scene_time (shifting->posing->motion, playing->figure, entry, read));
    }
  target = read_other_point (shifting->posing, playing->figure, shift->to, time);
  return take_back_point (shifting->frame, shift->lock ? still_point (target.x, target.y) : target);
}

/* How far the other actor has come since scene time 0. */
static Point
find_sway (const Shifting *shifting, Link link)
{
  const Playing *playing = shifting->playing;
  Point now = read_other_point (shifting->posing, playing->figure, link, playing->moment.scene);
  Point first = read_other_point (shifting->posing, playing->figure, link, 0);

  return take_back_vector (shifting->frame, subtract_points (now, still_point (first.x, first.y)));
}

static Point
find_key_shift (const Shifting *shifting, const Shift *shift)
{
  const Playing *playing = shifting->playing;
  const Copy *copy = &shifting->copy;
  Point key = still_point (copy->x + (copy->mirrored ? -shift->x : shift->x), copy->y + shift->y);
  Point moved = still_point (0, 0);
  Slot slot;

  if (shift->to.actor != 0)
    moved = subtract_points (find_target (shifting, shift), key);
  else if (shift->slot)
    {
      if (READ_ENTRY (shifting->posing->motion->bytes, playing->rules->slots, playing->figure->copy, slot) &&
          slot.given)
        moved = subtract_points (still_point (slot.x, slot.y), key);
    }
  else if (shift->with.actor == 0)
    moved = still_point (playing->entry->shift[0], playing->entry->shift[1]);
  return shift->with.actor != 0 ? add_weighted (moved, find_sway (shifting, shift->with), 1, 0) : moved;
}

static int
heads_left (double degrees)
{
  return cos (degrees * RADIANS_PER_DEGREE) < -1e-6;
}

/* Faces along a leg of that length, once `bend` has been added to its tangent. */
static void
veer (const Shifting *shifting, double length, Point bend, Channels *sum)
{
  Reading heading = { sum->value[FACING], sum->slope[FACING], 0 };
  int has_heading = read_named_curve (shifting->posing->motion, shifting->playing, "heading", &heading);
  double bent, bent_rate;
  Point tangent;

  if (!has_heading && !sum->faces)
    return;
  if (has_heading && shifting->copy.mirrored)
    {
      heading.value = 180 - heading.value;
      heading.rate *= -1;
    }
  tangent.x = length * cos (heading.value * RADIANS_PER_DEGREE);
  tangent.y = length * sin (heading.value * RADIANS_PER_DEGREE);
  tangent.vx = -tangent.y * heading.rate * RADIANS_PER_DEGREE;
  tangent.vy = tangent.x * heading.rate * RADIANS_PER_DEGREE;
  if (!find_direction (add_weighted (tangent, bend, 1, 0), &bent, &bent_rate))
    return;
  if (sum->faces)
    {
      sum->value[FACING] += wrap_angle (bent - heading.value);
      sum->slope[FACING] += bent_rate - heading.rate;
    }
  else if (heads_left (bent) != heads_left (heading.value))
    negate (sum, SCALE_X);
}

static APART void
add_shifts (Posing *posing, const Playing *playing, const Frame *frame, Want want, Channels *sum)
{
  const SwoopMotion *motion = posing->motion;
  const List *shifts = &playing->rules->shifts;
  Shifting shifting = { posing, playing, frame, playing->figure->record, { 0, 0, 0 } };
  double index, share, rate;
  Shift behind, ahead;
  Point from, change;

  read_copy (motion, playing->body, playing->figure->copy, &shifting.copy);
  read_named_curve (motion, playing, "leg", &shifting.leg);
  index = fmin (fmax (floor (shifting.leg.value), 0), shifts->count - 2);
  share = clamp_share (shifting.leg.value - index);
  rate = shifting.leg.rate;
  if (!READ_ENTRY (motion->bytes, *shifts, (int) index, behind) ||
      !READ_ENTRY (motion->bytes, *shifts, (int) index + 1, ahead))
    return;
  from = find_key_shift (&shifting, &behind);
  change = subtract_points (find_key_shift (&shifting, &ahead), from);
  from = add_weighted (from, change, share * share * (3 - 2 * share), 6 * share * (1 - share) * rate);
  set_point (sum, add_weighted (get_point (sum), from, 1, 0));
  if (want != WANT_POSITION)
    veer (&shifting, ahead.length,
          add_weighted (still_point (0, 0), change, 6 * share * (1 - share), (6 - 12 * share) * rate), sum);
}
