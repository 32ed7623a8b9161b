#include "model/export/swoop-baked-timers.h"

#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pieces.h"

static gboolean
is_skipped (const GArray *holds, double reading)
{
  double lost = 0;

  for (guint i = 0; i < holds->len; i++)
    {
      const SwoopCompiledHold *hold = &g_array_index (holds, SwoopCompiledHold, i);
      double past = reading - (hold->time - lost);

      if (past > SWOOP_BREAK_SLACK && past < -hold->duration - SWOOP_BREAK_SLACK)
        return TRUE;
      lost += hold->duration;
    }
  return FALSE;
}

static SwoopTimer
write_out_holds (SwoopBakedCopy baked, const SwoopTimer *timer)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  const GArray *holds = actor->detail.holds;
  const SwoopCompiledHold *last = &g_array_index (holds, SwoopCompiledHold, holds->len - 1);
  double start = swoop_compiled_copy (actor, (guint) baked.copy)->start;
  double settled = swoop_baked_copy_clock_time (baked, last->time + fmax (last->duration, 0)) - start;
  guint repeated = timer->firings->len - timer->once_count;
  double laps = repeated > 0 ? fmax (floor ((settled - timer->intro) / timer->cycle + 1e-6) + 1, 0) : 0;
  double once = timer->once_count + laps * repeated;
  SwoopTimer held = { swoop_baked_copy_scene_time (baked, start + timer->intro + laps * timer->cycle) - start,
                      timer->cycle, 0, g_array_new (FALSE, FALSE, sizeof (SwoopTripFiring)) };

  for (guint serial = 0; serial < fmin (once + repeated, SWOOP_MAX_BAKED_EVENTS + 1); serial++)
    {
      SwoopTripFiring firing = swoop_timer_get_firing (timer, serial);

      if (is_skipped (holds, start + firing.time))
        continue;
      firing.time = swoop_baked_copy_scene_time (baked, start + firing.time) - start;
      firing.repeated = serial >= once;
      held.once_count += !firing.repeated;
      g_array_append_val (held.firings, firing);
    }
  return held;
}

SwoopTimer
swoop_baked_copy_dup_timer (SwoopBakedCopy baked, guint number)
{
  SwoopTimer timer = swoop_compiled_timer (swoop_baked_copy_get_compiled (baked), number);

  if (swoop_baked_copy_has_holds (baked))
    return write_out_holds (baked, &timer);
  g_array_ref (timer.firings);
  return timer;
}
