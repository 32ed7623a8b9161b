#include "model/keying/swoop-leg-split.h"

#include "model/base/swoop-number.h"
#include "model/geometry/swoop-vec.h"
#include "model/keying/swoop-ease-split.h"
#include "model/scene/swoop-tied-ease.h"

/* One leg that is being split. Times in here are fractions of the leg's. */
typedef struct
{
  const SwoopStop *to;
  double low, high;
  GArray *out;
} Split;

static double
get_duration (const SwoopStop *to)
{
  return to->arrive - to[-1].leave;
}

static gboolean
is_tied_at (const SwoopStop *to, double time)
{
  for (guint i = 0; to->ties != NULL && i < to->ties->len; i++)
    {
      const SwoopTie *tie = &g_array_index (to->ties, SwoopTie, i);

      if (time > tie->begin && time < tie->end)
        return TRUE;
    }
  return FALSE;
}

static gboolean
add_stop (const Split *split, double time, SwoopEase ease)
{
  const SwoopStop *to = split->to;
  SwoopEase whole = swoop_stop_ease (to);
  SwoopStop stop = *to;

  if (time < 1)
    {
      double arrive = swoop_lerp (to[-1].leave, to->arrive, time);

      stop = (SwoopStop){ SWOOP_ADDED_STOP, arrive, arrive,
                          swoop_lerp (to[-1].value, to->value, swoop_ease_apply (&whole, time)) };
      if (stop.value < split->low || stop.value > split->high)
        return FALSE;
    }
  stop.ease = ease;
  stop.ties = NULL;
  stop.profile = NULL;
  g_array_append_val (split->out, stop);
  return TRUE;
}

/* An ease that goes in and out is two curves, which meet in its middle. */
static gboolean
add_part (const Split *split, double from, double to)
{
  const SwoopEase *whole = &split->to->ease;
  SwoopEase part = *whole;

  if (whole->family == SWOOP_EASE_LINEAR || is_tied_at (split->to, (from + to) / 2) ||
      swoop_ease_find_part (whole, from, to, &part))
    return add_stop (split, to, part);
  return whole->mode == SWOOP_EASE_IN_OUT && from < 0.5 && to > 0.5 && add_part (split, from, 0.5) &&
         add_part (split, 0.5, to);
}

static void
add_if_inside (GArray *times, const SwoopStop *end, double time)
{
  if (end->value != end[-1].value && end->ease.family != SWOOP_EASE_HOLD &&
      time > end[-1].leave + SWOOP_INSTANT && time < end->arrive - SWOOP_INSTANT)
    g_array_append_val (times, time);
}

static void
add_zoom_times (GArray *times, const SwoopStop *end, const GArray *zoom)
{
  guint first = swoop_stops_find_next (zoom, end[-1].leave), last = swoop_stops_find_next (zoom, end->arrive);
  gboolean needed = times->len > 0;

  for (guint i = first; i < last; i++)
    needed |= swoop_stop (zoom, i)->key == SWOOP_ADDED_STOP;
  for (guint i = first; i < last && needed; i++)
    add_if_inside (times, end, swoop_stop (zoom, i)->arrive);
}

static gboolean
split_leg (const Split *split, GArray *times)
{
  const SwoopStop *to = split->to;
  double done = 0;

  g_array_sort (times, swoop_compare_doubles);
  for (guint i = 0; i < times->len; i++)
    {
      double time = (g_array_index (times, double, i) - to[-1].leave) / get_duration (to);

      if ((time - done) * get_duration (to) < SWOOP_INSTANT)
        continue;
      if (!add_part (split, done, time))
        return FALSE;
      done = time;
    }
  return add_part (split, done, 1);
}

GArray *
swoop_split_legs (const GArray *stops, double from, double to, const GArray *zoom, double low, double high)
{
  g_autoptr (GArray) out = g_array_new (FALSE, FALSE, sizeof (SwoopStop));
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < stops->len; i++)
    {
      const SwoopStop *end = swoop_stop (stops, i);

      g_array_set_size (times, 0);
      if (i > 0)
        {
          add_if_inside (times, end, from);
          add_if_inside (times, end, to);
        }
      if (end->ties != NULL && zoom != NULL)
        add_zoom_times (times, end, zoom);
      if (times->len == 0)
        g_array_append_vals (out, end, 1);
      else if (!split_leg (&(Split){ end, low, high, out }, times))
        return NULL;
    }
  return g_steal_pointer (&out);
}
