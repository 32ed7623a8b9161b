#include "model/keying/swoop-retime-plan.h"

#include "model/keying/swoop-event-times.h"
#include "model/keying/swoop-stretching.h"

void
swoop_retime_plan_free (SwoopRetimePlan *plan)
{
  swoop_schedule_free (plan->schedule);
  g_free (plan->visits);
  g_array_unref (plan->marks);
  g_free (plan);
}

static double
asked_shift (const SwoopRetimePlan *plan, const SwoopRetimeRequest *request, guint32 id, double time)
{
  const double *own = request->shifts ? g_hash_table_lookup (request->shifts, GUINT_TO_POINTER (id)) : NULL;

  return request->offset * (own ? *own : 1) +
         (swoop_actor_scene_start (plan->schedule->actor) + time) * request->slope;
}

static gboolean
has_key_at_start (const SwoopTrip *trip)
{
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (trip->tracks[kind]->len > 0 && swoop_stop (trip->tracks[kind], 0)->arrive == 0)
      return TRUE;
  return FALSE;
}

static void
plan_visits (SwoopRetimePlan *plan, const SwoopRetimeRequest *request)
{
  plan->visits = g_new0 (SwoopVisitShift, plan->schedule->trip->stops->len);
  for (guint i = 0; i < plan->schedule->visits->len; i++)
    {
      const SwoopVisit *visit = swoop_schedule_visit (plan->schedule, i);

      if (swoop_selection_has (request->selection, visit->key.id))
        plan->visits[i] =
            (SwoopVisitShift){ asked_shift (plan, request, visit->key.id, visit->arrive),
                               asked_shift (plan, request, visit->key.id, visit->leave) + request->longer,
                               TRUE };
      else if (request->ripple && i > 0)
        plan->visits[i] = (SwoopVisitShift){ plan->visits[i - 1].leave, plan->visits[i - 1].leave,
                                             plan->visits[i - 1].led };
    }
  plan->start = plan->visits[0].arrive;
  /* Without a path, a track key at the start stands for it. */
  if (plan->whole && plan->schedule->visits->len == 0 && has_key_at_start (plan->schedule->trip))
    plan->start = asked_shift (plan, request, 0, 0);
}

/* How far the path's keys push a mark at @time; NAN if none does. */
static double
pushed_shift (const SwoopRetimePlan *plan, double time)
{
  guint last = swoop_stops_find_next (plan->schedule->trip->stops, time + 1e-6) - 1;
  const SwoopStop *stop = swoop_stop (plan->schedule->trip->stops, last);
  const SwoopVisitShift *shift = &plan->visits[last];

  if (!shift->led)
    return NAN;
  if (time < stop->arrive + 1e-6)
    return shift->arrive;
  return time < stop->leave
             ? swoop_lerp (shift->arrive, shift->leave, (time - stop->arrive) / (stop->leave - stop->arrive))
             : shift->leave;
}

static gboolean
is_visit_selected (const SwoopRetimePlan *plan, const SwoopRetimeRequest *request, guint index)
{
  return index < plan->schedule->visits->len &&
         swoop_selection_has (request->selection, swoop_schedule_visit (plan->schedule, index)->key.id);
}

/* How far a stretch of the path's keys carries a mark at @time; NAN if it lies outside them. */
static double
carried_shift (const SwoopRetimePlan *plan, const SwoopRetimeRequest *request, double time)
{
  guint last = swoop_stops_find_next (plan->schedule->trip->stops, time + 1e-6) - 1;
  const SwoopStop *stop = swoop_stop (plan->schedule->trip->stops, last);

  if (request->slope == 0 || !is_visit_selected (plan, request, last))
    return NAN;
  if (time < stop->leave + 1e-6)
    return pushed_shift (plan, time);
  if (!is_visit_selected (plan, request, last + 1))
    return NAN;
  return swoop_lerp (plan->visits[last].leave, plan->visits[last + 1].arrive,
                     (time - stop->leave) / (stop[1].arrive - stop->leave));
}

static void
plan_row (SwoopRetimePlan *plan, const SwoopRetimeRequest *request, guint row, const GArray *stops)
{
  const SwoopActor *actor = plan->schedule->actor;
  gboolean own_period = row != SWOOP_EVENTS_ROW && actor->tracks[row].own_period;
  double leader = NAN;

  for (guint i = 0; i < stops->len; i++)
    {
      SwoopPlannedMark mark = { row, swoop_stop (stops, i)->key, swoop_stop (stops, i)->arrive };
      double pushed = request->ripple && !own_period ? pushed_shift (plan, mark.time) : NAN;
      double carried = own_period ? NAN : carried_shift (plan, request, mark.time);
      guint32 id;

      if (row == SWOOP_EVENTS_ROW)
        {
          id = swoop_actor_event (actor, mark.index)->id;
          mark.pinned = swoop_actor_event (actor, mark.index)->trigger != SWOOP_TRIGGER_TIME;
        }
      else
        {
          id = swoop_track_key (&actor->tracks[row], mark.index)->id;
          mark.pinned = swoop_track_key (&actor->tracks[row], mark.index)->pinned;
        }
      mark.selected = swoop_selection_has (request->selection, id);
      if (!isnan (carried))
        mark.shift = carried;
      else if (mark.selected || plan->whole)
        mark.shift = asked_shift (plan, request, id, mark.time);
      else if (request->ripple && !isnan (leader))
        mark.shift = leader;
      else if (!isnan (pushed))
        mark.shift = pushed;
      else if (own_period || mark.time == 0)
        mark.shift = plan->start;
      if (mark.selected)
        leader = mark.shift;
      /* What is tied to the path goes wherever the path's keys take it. */
      if (!mark.pinned || (mark.selected && isnan (carried)))
        g_array_append_val (plan->marks, mark);
    }
}

void
swoop_retime_plan_add_marks (SwoopRetimePlan *plan, const SwoopRetimeRequest *request)
{
  const SwoopSchedule *schedule = plan->schedule;
  g_autoptr (GArray) events = swoop_event_stops_new (schedule->actor, schedule->trip, schedule->outline);

  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    plan_row (plan, request, kind, schedule->trip->tracks[kind]);
  plan_row (plan, request, SWOOP_EVENTS_ROW, events);
}

SwoopRetimePlan *
swoop_retime_plan_new (const SwoopScene *scene, guint index, const SwoopRetimeRequest *request)
{
  const SwoopActor *actor = swoop_scene_actor (scene, index);
  SwoopRetimePlan *plan;

  if (!swoop_selection_touches (request->selection, actor->info.id) ||
      swoop_scene_is_locked (scene, &actor->info))
    return NULL;
  plan = g_new0 (SwoopRetimePlan, 1);
  plan->schedule = swoop_schedule_new (scene, actor->info.id);
  plan->marks = g_array_new (FALSE, FALSE, sizeof (SwoopPlannedMark));
  plan->whole = request->slope != 0 && swoop_stretches_whole (actor, request->selection);
  plan_visits (plan, request);
  return plan;
}

/* The share at which a @gap that shrinks by @closing is down to @least, or to what it is if that is less. */
static double
share_until (double gap, double closing, double least)
{
  return closing > 1e-12 ? fmax (gap - least, 0) / closing : 1;
}

double
swoop_retime_plan_share (const SwoopRetimePlan *plan, const SwoopRetimeRequest *request)
{
  const SwoopTrip *trip = plan->schedule->trip;
  double share = 1;

  for (guint i = 1; i < trip->stops->len; i++)
    share = fmin (share,
                  share_until (swoop_stop (trip->stops, i)->arrive - swoop_stop (trip->stops, i - 1)->leave,
                               plan->visits[i - 1].leave - plan->visits[i].arrive, request->frame));
  for (guint i = 0; i < plan->marks->len; i++)
    {
      const SwoopPlannedMark *mark = &g_array_index (plan->marks, SwoopPlannedMark, i);

      share = fmin (share, share_until (mark->time, plan->start - mark->shift, 0));
    }
  return share;
}
