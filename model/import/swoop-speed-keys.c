#include "model/import/swoop-speed-keys.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

#include <glib/gi18n.h>

/* With such a speed, distance grows exponentially in time. A cubic with the same slopes at its ends follows
 * that to 1 part in 30,000 of a leg, as long as the speed changes by no more than this factor. */
#define MAX_RATIO 1.25

#define SAME_SPEED 1e-9
#define DECIMALS 6

static void
add_key (SwoopActor *actor, SwoopKey key)
{
  SwoopKey *last = &g_array_index (actor->keys, SwoopKey, actor->keys->len - 1);

  if (key.at <= last->at)
    return;
  if (actor->keys->len > 1 && key.pace == last->pace && key.pace_value == last->pace_value &&
      swoop_ease_equal (&key.ease, &last->ease) && swoop_ease_equal (&key.ease, &(SwoopEase){ 0 }))
    last->at = key.at;
  else
    g_array_append_val (actor->keys, key);
}

static void
add_leg (SwoopActor *actor, SwoopSpeedStretch leg)
{
  SwoopKey key = swoop_key (swoop_round (leg.end, DECIMALS));
  double mean = leg.from;

  if (fabs (leg.to - leg.from) > SAME_SPEED)
    {
      mean = (leg.to - leg.from) / log (leg.to / leg.from);
      key.ease = swoop_ease_bezier (0.333333, swoop_round (leg.from / mean / 3, DECIMALS), 0.666667,
                                    swoop_round (1 - leg.to / mean / 3, DECIMALS));
    }
  if (fabs (mean - 1) > SAME_SPEED)
    {
      key.pace = SWOOP_PACE_SPEED;
      key.pace_value = swoop_round (mean * actor->speed, DECIMALS);
    }
  add_key (actor, key);
}

static void
add_stretch (SwoopActor *actor, double start, SwoopSpeedStretch stretch)
{
  double ratio = stretch.to / stretch.from, before = stretch.from;
  int legs = (int) ceil (fabs (log (ratio)) / log (MAX_RATIO));

  for (int i = 1; i < legs; i++)
    {
      double speed = stretch.from * pow (ratio, (double) i / legs);
      double end = swoop_lerp (start, stretch.end, (speed - stretch.from) / (stretch.to - stretch.from));

      add_leg (actor, (SwoopSpeedStretch){ end, before, speed });
      before = speed;
    }
  add_leg (actor, (SwoopSpeedStretch){ stretch.end, before, stretch.to });
}

void
swoop_key_speeds (SwoopImportJob *job, SwoopActor *actor, const GArray *stretches)
{
  double start = 0;

  g_array_set_size (actor->keys, 1);
  for (guint i = 0; i < stretches->len && job->error == NULL; i++)
    {
      add_stretch (actor, start, g_array_index (stretches, SwoopSpeedStretch, i));
      start = g_array_index (stretches, SwoopSpeedStretch, i).end;
      if (actor->keys->len > SWOOP_MAX_KEYS)
        swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("its speeds need more than the limit of %d keys"),
                           SWOOP_MAX_KEYS);
    }
}
