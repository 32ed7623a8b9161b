#include "model/scene/swoop-hold-repeats.h"

#include <math.h>

#define SAME_TIME 1e-8

static void
add_hold (GArray *holds, guint32 id, double time, double duration)
{
  SwoopHold hold = { id, time, duration };

  if (fabs (duration) > SAME_TIME)
    g_array_append_val (holds, hold);
}

GArray *
swoop_holds_dup_repeated (const GArray *holds, double start)
{
  GArray *repeated = g_array_new (FALSE, FALSE, sizeof (SwoopHold));

  for (guint i = 0; i < holds->len; i++)
    {
      const SwoopHold *hold = swoop_hold (holds, i);

      if (hold->local)
        start -= hold->duration;
      else
        add_hold (repeated, hold->id, start + hold->time, hold->duration);
    }
  return repeated;
}

/* A walk along the outer clock, on which the inner holds are timed. */
typedef struct
{
  const GArray *inner;
  guint next;
  double time;
  double held; /* by the outer holds so far */
} Walk;

/* Adds the parts of the inner holds on the way to @out, unless that is NULL. Returns their total duration. */
static double
walk_to (Walk *walk, double time, GArray *out)
{
  double total = 0;

  for (; walk->next < walk->inner->len; walk->next++)
    {
      const SwoopHold *hold = swoop_hold (walk->inner, walk->next);
      double from = fmax (hold->time, walk->time);
      double part = hold->duration < 0 ? hold->duration : fmin (swoop_hold_end (hold), time) - from;

      if (hold->time > time + SAME_TIME)
        break;
      total += part;
      if (out != NULL)
        add_hold (out, hold->id, from + walk->held, part);
      if (swoop_hold_end (hold) > time + SAME_TIME)
        break;
    }
  walk->time = time;
  return total;
}

GArray *
swoop_holds_compose (const GArray *outer, const GArray *inner)
{
  GArray *both = g_array_new (FALSE, FALSE, sizeof (SwoopHold));
  Walk walk = { inner, 0, -INFINITY };

  for (guint i = 0; i < outer->len; i++)
    {
      const SwoopHold *hold = swoop_hold (outer, i);
      double duration = hold->duration;

      walk_to (&walk, hold->time - walk.held, both);
      if (duration < 0)
        duration += walk_to (&walk, walk.time - hold->duration, NULL);
      add_hold (both, hold->id, hold->time, duration);
      walk.held += hold->duration;
    }
  walk_to (&walk, INFINITY, both);
  return both;
}
