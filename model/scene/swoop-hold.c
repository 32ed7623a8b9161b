#include "model/scene/swoop-hold.h"

#include "model/base/swoop-error.h"

#include <glib/gi18n.h>
#include <math.h>

#define SAME_TIME 1e-8

double
swoop_holds_clock_time (const GArray *holds, double played_time)
{
  double held = 0;

  for (guint i = 0; i < holds->len && swoop_hold (holds, i)->time <= played_time + SAME_TIME; i++)
    {
      const SwoopHold *hold = swoop_hold (holds, i);

      held += fmin (hold->duration, fmax (played_time - hold->time, 0));
    }
  return played_time - held;
}

/* Counts the holds that the clock meets before it shows @clock_time + @slack. */
static double
add_holds (const GArray *holds, double clock_time, double slack)
{
  double held = 0;

  for (guint i = 0; i < holds->len && swoop_hold (holds, i)->time - held < clock_time + slack; i++)
    {
      const SwoopHold *hold = swoop_hold (holds, i);

      held += hold->duration;
      if (hold->duration < 0 && clock_time + slack + held < hold->time)
        return hold->time;
    }
  return clock_time + held;
}

double
swoop_holds_played_time (const GArray *holds, double clock_time)
{
  return add_holds (holds, clock_time, -SAME_TIME);
}

double
swoop_holds_resume_time (const GArray *holds, double clock_time)
{
  return add_holds (holds, clock_time, SAME_TIME);
}

gboolean
swoop_holds_check (const GArray *holds, GError **error)
{
  for (guint i = 1; i < holds->len; i++)
    if (swoop_hold (holds, i)->time < swoop_hold_end (swoop_hold (holds, i - 1)) - SAME_TIME)
      return swoop_fail (error, SWOOP_ERROR_INVALID,
                         _ ("holds[%u]: begins before the hold before it has ended"), i);
  return TRUE;
}
