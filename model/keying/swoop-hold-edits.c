#include "model/keying/swoop-hold-edits.h"

#include "model/keying/swoop-clean-time.h"
#include "model/scene/swoop-scene.h"
#include "model/timing/swoop-stops.h"

/* Rounds the times, drops what has no length, and joins what meets. */
static void
tidy (GArray *holds, double fps)
{
  guint count = 0;

  for (guint i = 0; i < holds->len; i++)
    {
      SwoopHold hold = *swoop_hold (holds, i);
      SwoopHold *last = count > 0 ? swoop_hold (holds, count - 1) : NULL;
      gboolean meets = last != NULL && hold.time < swoop_hold_end (last) + SWOOP_INSTANT;

      if (fabs (hold.duration) < SWOOP_INSTANT)
        continue;
      if (meets && (hold.duration > 0) == (last->duration > 0) && hold.local == last->local)
        {
          last->duration = swoop_clean_time (last->duration + hold.duration, fps);
          continue;
        }
      hold.time = meets ? swoop_hold_end (last) : swoop_clean_time (hold.time, fps);
      hold.duration = swoop_clean_time (hold.duration, fps);
      *swoop_hold (holds, count++) = hold;
    }
  g_array_set_size (holds, count);
}

static void
move_from (GArray *holds, guint first, double seconds)
{
  for (guint i = first; i < holds->len; i++)
    swoop_hold (holds, i)->time += seconds;
}

/* The index of the first hold that begins at or after @time, once one that spans it has been cut in two. */
static guint
split_at (GArray *holds, double time)
{
  guint index = 0;
  SwoopHold *before;
  SwoopHold rest;

  while (index < holds->len && swoop_hold (holds, index)->time < time - SWOOP_INSTANT)
    index++;
  before = index > 0 ? swoop_hold (holds, index - 1) : NULL;
  if (before == NULL || swoop_hold_end (before) <= time)
    return index;
  rest = (SwoopHold){ swoop_new_id (), time, swoop_hold_end (before) - time, before->local };
  before->duration -= rest.duration;
  g_array_insert_val (holds, index, rest);
  return index;
}

void
swoop_holds_insert_time (GArray *holds, double time, double seconds, gboolean local, double fps)
{
  guint index = split_at (holds, time);
  SwoopHold hold = { swoop_new_id (), time, seconds, local };

  move_from (holds, index, seconds);
  g_array_insert_val (holds, index, hold);
  tidy (holds, fps);
}

double
swoop_holds_remove_time (GArray *holds, double time, double seconds, gboolean local, double fps)
{
  guint first = split_at (holds, time);
  guint end = split_at (holds, time + seconds);
  g_autoptr (GArray) skips = g_array_new (FALSE, FALSE, sizeof (SwoopHold));
  double passed = time;
  double skipped = 0;

  /* The skips that are there keep their sorts, and so stay between the new ones. */
  for (guint i = first; i <= end; i++)
    {
      double until = i < end ? swoop_hold (holds, i)->time : time + seconds;
      SwoopHold skip = { swoop_new_id (), time, fmin (passed - until, 0), local };

      g_array_append_val (skips, skip);
      skipped -= skip.duration;
      if (i == end)
        break;
      skip = *swoop_hold (holds, i);
      passed = swoop_hold_end (&skip);
      skip.time = time;
      if (skip.duration < 0)
        g_array_append_val (skips, skip);
    }
  move_from (holds, end, -seconds);
  g_array_remove_range (holds, first, end - first);
  g_array_insert_vals (holds, first, skips->data, skips->len);
  tidy (holds, fps);
  return skipped;
}

void
swoop_holds_retime (GArray *holds, double offset, double factor, double fps)
{
  for (guint i = 0; i < holds->len; i++)
    {
      SwoopHold *hold = swoop_hold (holds, i);

      hold->time = offset + hold->time * factor;
      hold->duration *= factor;
    }
  tidy (holds, fps);
}

void
swoop_holds_set_duration (GArray *holds, guint index, double duration, double fps)
{
  SwoopHold *hold = swoop_hold (holds, index);
  guint next = index + 1;
  double earliest;

  move_from (holds, next, duration - hold->duration);
  hold->duration = duration;
  /* Those that a longer skip passes come at its end. */
  earliest = swoop_hold_end (hold);
  if (next < holds->len && swoop_hold (holds, next)->time < earliest)
    move_from (holds, next, earliest - swoop_hold (holds, next)->time);
  tidy (holds, fps);
}

void
swoop_holds_set_time (GArray *holds, guint index, double time)
{
  SwoopHold *hold = swoop_hold (holds, index);

  if (index + 1 < holds->len)
    time = fmin (time, hold[1].time - fmax (hold->duration, 0));
  if (index > 0)
    time = fmax (time, swoop_hold_end (&hold[-1]));
  hold->time = time;
}
