#include "model/keying/swoop-retime.h"
#include "model/keying/swoop-child-starts.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-event-edits.h"
#include "model/keying/swoop-hold-edits.h"
#include "model/keying/swoop-retime-plan.h"
#include "model/keying/swoop-stretching.h"
#include "model/keying/swoop-track-edits.h"

/* The share of the request that every actor can meet. */
static double
find_share (const SwoopScene *scene, SwoopRetimeRequest request)
{
  double share = 1;

  request.frame = 1 / scene->stage.fps;
  for (guint i = 0; i < scene->actors->len; i++)
    {
      g_autoptr (SwoopRetimePlan) plan = swoop_retime_plan_new (scene, i, &request);

      if (plan == NULL)
        continue;
      swoop_retime_plan_add_marks (plan, &request);
      share = fmin (share, swoop_retime_plan_share (plan, &request));
    }
  return share;
}

/* Snaps the stretched visits, brings the plan up to date with them, and changes the actor's speed and rates.
 */
static void
settle_stretch (SwoopRetimePlan *plan, const SwoopRetimeRequest *request, SwoopActor *actor)
{
  SwoopSchedule *schedule = plan->schedule;

  swoop_snap_stretched_visits (schedule, request->selection, request->grain, request->frame, request->ripple);
  actor->speed = swoop_stretch_speeds (schedule, request->selection);
  for (guint i = 0; i < schedule->visits->len; i++)
    {
      const SwoopStop *old = swoop_stop (schedule->trip->stops, i);

      plan->visits[i].arrive = swoop_schedule_visit (schedule, i)->arrive - old->arrive;
      plan->visits[i].leave = swoop_schedule_visit (schedule, i)->leave - old->leave;
    }
  if (schedule->visits->len > 0)
    plan->start = plan->visits[0].arrive;
  else if (fabs (plan->start) > 1e-9)
    {
      actor->start = swoop_snap_time (actor->start + plan->start, request->grain, -INFINITY, INFINITY);
      actor->start = swoop_round (actor->start, 9);
      plan->start = actor->start - schedule->actor->start;
    }
  if (plan->whole)
    swoop_stretch_rates (actor, swoop_stretch_limits (schedule, actor, 1 + request->slope), request->grain);
}

static double
get_new_time (const SwoopRetimePlan *plan, const SwoopPlannedMark *mark)
{
  return mark->time == 0 && plan->whole ? 0 : fmax (mark->time + mark->shift - plan->start, 0);
}

/* Narrows @room, around @time, to keep it on its own side of something at @other. */
static void
keep_clear (SwoopVec *room, double time, double other)
{
  if (other < time + 1e-6)
    room->x = fmax (room->x, fmin (time, swoop_lerp (time, other, 0.49)));
  if (other > time - 1e-6)
    room->y = fmin (room->y, fmax (time, swoop_lerp (time, other, 0.49)));
}

/* A mark that is snapped keeps its order among those of its row and the keys of the path, and stays on a key
 * that it was on. */
static double
snap_mark (const SwoopRetimePlan *plan, guint index, const SwoopTrip *trip, double start, double grain)
{
  const SwoopPlannedMark *marks = &g_array_index (plan->marks, SwoopPlannedMark, 0), *mark = &marks[index];
  double time = get_new_time (plan, mark);
  guint next = swoop_stops_find_next (trip->stops, time + 1e-6);
  SwoopVec room = { 0, INFINITY };

  keep_clear (&room, time, swoop_stop (trip->stops, next - 1)->arrive);
  keep_clear (&room, time, swoop_stop (trip->stops, next - 1)->leave);
  if (next < trip->stops->len)
    keep_clear (&room, time, swoop_stop (trip->stops, next)->arrive);
  for (int way = -1; way <= 1; way += 2)
    {
      guint other = index;

      while (other < plan->marks->len && marks[other].row == mark->row && marks[other].time == mark->time)
        other += way;
      if (other < plan->marks->len && marks[other].row == mark->row)
        keep_clear (&room, time, get_new_time (plan, &marks[other]));
    }
  return swoop_snap_time (start + time, grain, start + room.x, start + room.y) - start;
}

static void
move_marks (const SwoopRetimePlan *plan, const SwoopRetimeRequest *request, SwoopScene *draft,
            SwoopActor *actor)
{
  const SwoopOutline *outline = plan->schedule->outline;
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (draft, actor);

  for (guint i = 0; i < plan->marks->len; i++)
    {
      const SwoopPlannedMark *mark = &g_array_index (plan->marks, SwoopPlannedMark, i);
      double time = get_new_time (plan, mark);

      if (!mark->pinned && fabs (mark->shift - plan->start) < 1e-12)
        continue;
      if (request->slope != 0 && fabs (mark->shift) > 1e-9)
        time = snap_mark (plan, i, trip, swoop_actor_scene_start (actor), request->grain);
      else if (!mark->selected && mark->shift != 0 && fabs (remainder (time, request->frame)) > 1e-6)
        time = snap_mark (plan, i, trip, swoop_actor_scene_start (actor), SWOOP_FINE_GRAIN);
      time = swoop_clean_time (fmax (time, 0), draft->stage.fps);
      if (mark->row == SWOOP_EVENTS_ROW)
        swoop_retime_event (swoop_actor_event (actor, mark->index), trip, outline, time);
      else if (mark->pinned)
        swoop_pin_at_time (swoop_track_key (&actor->tracks[mark->row], mark->index), trip, outline, time);
      else
        swoop_track_key (&actor->tracks[mark->row], mark->index)->when = time;
    }
  swoop_sort_track_keys (draft, actor);
}

/* Holds keep their moments in the scene, unless the whole actor moves. Then they go and stretch with it. */
static void
carry_holds (const SwoopActor *old, const SwoopRetimeRequest *request, SwoopActor *actor, double fps)
{
  if (old->holds->len == 0 || request->longer != 0 || request->shifts != NULL ||
      !swoop_stretches_whole (old, request->selection))
    return;
  g_array_set_size (actor->holds, 0);
  g_array_append_vals (actor->holds, old->holds->data, old->holds->len);
  swoop_holds_retime (actor->holds, 0, 1 + request->slope, fps);
}

static void
carry_out (SwoopRetimePlan *plan, const SwoopRetimeRequest *request, SwoopScene *draft)
{
  const SwoopSchedule *schedule = plan->schedule;
  SwoopActor *actor;

  for (guint i = 0; i < schedule->visits->len; i++)
    {
      swoop_schedule_visit (schedule, i)->arrive += plan->visits[i].arrive;
      swoop_schedule_visit (schedule, i)->leave += plan->visits[i].leave;
    }
  if (request->slope != 0)
    settle_stretch (plan, request, swoop_scene_touch_actor (draft, schedule->actor->info.id));
  swoop_retime_plan_add_marks (plan, request);
  actor = swoop_schedule_write (schedule, draft);
  move_marks (plan, request, draft, actor);
  carry_holds (schedule->actor, request, actor, draft->stage.fps);
}

/* Returns the share of the request that could be met. */
static double
retime (SwoopScene *draft, SwoopRetimeRequest request)
{
  g_autoptr (SwoopScene) before = NULL;
  double share = find_share (draft, request);

  request.frame = 1 / draft->stage.fps;
  request.offset *= share;
  request.slope *= share;
  request.longer *= share;
  if (request.offset == 0 && request.slope == 0 && request.longer == 0)
    return share;
  before = swoop_scene_copy (draft);
  for (guint i = 0; i < draft->actors->len; i++)
    {
      g_autoptr (SwoopRetimePlan) plan = swoop_retime_plan_new (draft, i, &request);

      if (plan != NULL)
        carry_out (plan, &request, draft);
    }
  swoop_discount_parents_moves (draft, before);
  return share;
}

double
swoop_move_keys (SwoopScene *draft, const SwoopSelection *selection, double seconds, gboolean ripple)
{
  return seconds * retime (draft, (SwoopRetimeRequest){ selection, .offset = seconds, .ripple = ripple });
}

double
swoop_shift_keys (SwoopScene *draft, guint index, const SwoopSelection *selection, GHashTable *shifts,
                  gboolean ripple)
{
  SwoopRetimeRequest request = { selection, .offset = 1, .ripple = ripple, .frame = 1 / draft->stage.fps,
                                 .shifts = shifts };
  g_autoptr (SwoopRetimePlan) wanted = swoop_retime_plan_new (draft, index, &request);
  g_autoptr (SwoopRetimePlan) possible = NULL;

  if (wanted == NULL)
    return 0;
  swoop_retime_plan_add_marks (wanted, &request);
  request.offset = swoop_retime_plan_share (wanted, &request);
  possible = swoop_retime_plan_new (draft, index, &request);
  if (request.offset > 0)
    carry_out (possible, &request, draft);
  return request.offset;
}

double
swoop_limit_key_move (const SwoopScene *scene, const SwoopSelection *selection, double seconds,
                      gboolean ripple)
{
  return seconds * find_share (scene, (SwoopRetimeRequest){ selection, .offset = seconds, .ripple = ripple });
}

double
swoop_stretch_keys (SwoopScene *draft, const SwoopSelection *selection, double pivot, double factor,
                    double grain, gboolean ripple)
{
  SwoopRetimeRequest request = { selection, .offset = pivot * (1 - factor), .slope = factor - 1,
                                 .ripple = ripple, .grain = grain };

  g_return_val_if_fail (factor > 0 && grain > 0, 1);

  if (fabs (factor - 1) < 1e-9)
    return 1;
  return 1 + (factor - 1) * retime (draft, request);
}

static double
retime_one (SwoopScene *draft, guint32 actor_id, guint32 key_id, SwoopRetimeRequest request)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();

  swoop_selection_add (selection, swoop_item (SWOOP_ITEM_KEY, actor_id, key_id));
  request.selection = selection;
  return retime (draft, request);
}

void
swoop_set_key_wait (SwoopScene *draft, guint32 actor_id, guint32 key_id, double wait, gboolean ripple)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);
  int index = actor ? swoop_actor_find_key (actor, key_id) : -1;

  if (index >= 0)
    retime_one (draft, actor_id, key_id,
                (SwoopRetimeRequest){ .longer = fmax (wait, 0) - swoop_actor_key (actor, (guint) index)->wait,
                                      .ripple = ripple });
}

void
swoop_set_leg_speed (SwoopScene *draft, guint32 actor_id, guint32 key_id, double speed, gboolean ripple)
{
  g_autoptr (SwoopSchedule) schedule = swoop_schedule_new (draft, actor_id);
  int index = schedule ? swoop_actor_find_key (schedule->actor, key_id) : -1;
  const SwoopStop *to;
  SwoopKey *key;
  double later;

  if (index < 1)
    return;
  to = swoop_stop (schedule->trip->stops, (guint) index);
  speed = CLAMP (swoop_round (speed, 6), SWOOP_MIN_SPEED, SWOOP_MAX_SPEED);
  later = to[-1].leave + fabs (to->value - to[-1].value) / speed - to->arrive;
  if (to->value == to[-1].value ||
      (to->profile == NULL &&
       retime_one (draft, actor_id, key_id, (SwoopRetimeRequest){ .offset = later, .ripple = ripple }) < 1))
    return;
  key = swoop_actor_key (swoop_scene_touch_actor (draft, actor_id), (guint) index);
  key->pace = speed == schedule->actor->speed ? SWOOP_PACE_ACTOR : SWOOP_PACE_SPEED;
  key->pace_value = key->pace == SWOOP_PACE_SPEED ? speed : 0;
}
