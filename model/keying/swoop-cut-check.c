#include "model/keying/swoop-cut-check.h"

#include "model/geometry/swoop-vec.h"

#define CHECKS_PER_LEG 12
#define SHORTEST_LEG 1e-4 /* seconds */
#define SAME_END 1e-4     /* seconds */

/* Of the least visible change. A path and two offsets add up. */
#define SAME_SHARE 0.25

/* Checks each leg of @after away from its ends, where it may jump. @kind is a track, or -1 for the path. */
static gboolean
plays_alike (const GArray *before, const GArray *after, const SwoopClockCut *cut, int kind)
{
  double visible = kind < 0 ? SWOOP_LEAST_PIXELS : swoop_track_infos[kind].unit->least_seen;

  for (guint leg = 1; leg < after->len; leg++)
    {
      const SwoopStop *to = swoop_stop (after, leg);

      for (int i = 0; i < CHECKS_PER_LEG && to->arrive - to[-1].leave > SHORTEST_LEG; i++)
        {
          double time = swoop_lerp (to[-1].leave, to->arrive, (i + 0.5) / CHECKS_PER_LEG);
          double old_time = time < cut->from ? time : time - cut->from - cut->gap + cut->to;
          double value = swoop_stops_value_at (after, time), old = swoop_stops_value_at (before, old_time);

          if (time > cut->from - SWOOP_INSTANT && time < cut->from + cut->gap + SWOOP_INSTANT)
            continue;
          if (kind >= 0)
            {
              value = swoop_track_from_eased (kind, value);
              old = swoop_track_from_eased (kind, old);
            }
          if (fabs (value - old) > SAME_SHARE * visible)
            return FALSE;
        }
    }
  return TRUE;
}

gboolean
swoop_cut_is_exact (const SwoopActor *actor, const SwoopTrip *before, const SwoopTrip *after,
                    const SwoopTripCut *cut)
{
  if (!plays_alike (before->stops, after->stops, &cut->clock, -1))
    return FALSE;
  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (swoop_track_holds_numbers (kind) &&
        !plays_alike (before->tracks[kind], after->tracks[kind],
                      actor->tracks[kind].own_period ? &cut->played : &cut->clock, (int) kind))
      return FALSE;
  /* Only stops to turn can make the trip another length. */
  return !actor->stop_to_turn || before->clock.length == 0 ||
         fabs (after->duration - swoop_clock_cut_map (&cut->played, before->duration)) < SAME_END ||
         (before->duration <= cut->played.from + SWOOP_INSTANT && after->duration == before->duration);
}
