#include "model/keying/swoop-path-cut.h"

#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-leg-split.h"

#define AT_NODE 1e-4 /* pixels */

/* A `face` lasts until the actor next moves, but only if its key still waits. */
static void
keep_faces (GArray *stops)
{
  for (guint i = 0; i < stops->len; i++)
    {
      SwoopStop *stop = swoop_stop (stops, i);
      gboolean stays =
          i + 1 == stops->len || ((stop[1].value == stop->value || stop[1].ease.family == SWOOP_EASE_HOLD) &&
                                  stop[1].arrive > stop->leave + SWOOP_FINE_GRAIN);

      if (stop->faces && stop->leave == stop->arrive && stays)
        stop->leave += SWOOP_FINE_GRAIN;
    }
}

/* A key at a corner must not be past it for the sake of rounding. */
static double
find_place (const SwoopSchedule *schedule, double distance)
{
  double place = swoop_schedule_place (schedule, distance);

  if (fabs (swoop_outline_place_to_distance (schedule->outline, round (place)) - distance) < AT_NODE)
    return round (place);
  return place;
}

/* An added key has the pace of the leg that it is part of, for as long as that brings it in on time. */
static SwoopKey
make_key (const SwoopSchedule *schedule, const GArray *stops, guint index)
{
  const SwoopStop *stop = swoop_stop (stops, index);
  guint next = index;
  SwoopKey key;

  if (stop->key != SWOOP_ADDED_STOP)
    return *swoop_actor_key (schedule->actor, stop->key);
  key = swoop_key (find_place (schedule, stop->value));
  if (stop->value == stop[-1].value)
    {
      key.at = swoop_schedule_visit (schedule, index - 1)->key.at;
      return key;
    }
  while (next < stops->len && swoop_stop (stops, next)->key == SWOOP_ADDED_STOP)
    next++;
  if (next < stops->len)
    {
      key.pace = swoop_actor_key (schedule->actor, swoop_stop (stops, next)->key)->pace;
      key.pace_value = swoop_actor_key (schedule->actor, swoop_stop (stops, next)->key)->pace_value;
    }
  return key;
}

static void
set_visits (SwoopSchedule *schedule, const GArray *stops)
{
  g_array_set_size (schedule->visits, stops->len);
  for (guint i = 0; i < stops->len; i++)
    {
      const SwoopStop *stop = swoop_stop (stops, i);
      SwoopVisit visit = { make_key (schedule, stops, i), stop->arrive, stop->leave };

      visit.key.ease = stop->ease;
      /* A `face` does nothing until its key waits, and must not come to life now. */
      if (stop->leave > stop->arrive && (stop->faces || visit.key.faces))
        {
          visit.key.faces = stop->faces;
          visit.key.face = stop->faces ? stop->face : 0;
        }
      *swoop_schedule_visit (schedule, i) = visit;
    }
}

gboolean
swoop_cut_path_keys (SwoopSchedule *schedule, const SwoopClockCut *cut, const GArray *zoom,
                     gboolean *cuts_motion)
{
  g_autoptr (GArray) stops = swoop_split_legs (schedule->trip->stops, cut->from, cut->to, zoom, 0, INFINITY);
  g_autofree gboolean *smooth = NULL;

  if (stops == NULL)
    return FALSE;
  *cuts_motion |= swoop_stops_change_within (stops, cut);
  swoop_stops_cut (stops, cut, TRUE);
  keep_faces (stops);
  smooth = g_new0 (gboolean, stops->len);
  for (guint i = 0; i < stops->len; i++)
    smooth[i] =
        swoop_stop (stops, i)->key != SWOOP_ADDED_STOP &&
        swoop_actor_key (schedule->actor, swoop_stop (stops, i)->key)->ease.family == SWOOP_EASE_SMOOTH;
  swoop_stops_restore_smooth (stops, smooth);
  set_visits (schedule, stops);
  return TRUE;
}
