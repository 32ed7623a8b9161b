#include "model/edits/swoop-lost-targets.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-track-edits.h"
#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/timing/swoop-pauses.h"

/* In pixels. Less is the compiler's own error. */
#define LEAST_MISS 0.05

/* In seconds. At the very end of a move, the next one is already playing. */
#define JUST_BEFORE 1e-5

/* One offset track of an actor or a move, as it was and as it is without its target. */
typedef struct
{
  const SwoopPreviewActor *old, *now;
  SwoopTrackKind track;
} Offset;

static gboolean
is_gone (const SwoopScene *draft, guint32 id)
{
  return id != 0 && swoop_scene_find_actor (draft, id) == NULL;
}

static gboolean
lost_target (const SwoopScene *draft, const SwoopActor *old)
{
  for (guint i = 0; i < old->keys->len; i++)
    if (is_gone (draft, swoop_actor_key (old, i)->to_id) ||
        is_gone (draft, swoop_actor_key (old, i)->with_id))
      return !is_gone (draft, old->info.id);
  return FALSE;
}

gboolean
swoop_has_lost_targets (const SwoopScene *draft, const SwoopPreview *before)
{
  for (guint i = 0; i < before->scene->actors->len; i++)
    if (lost_target (draft, swoop_scene_actor (before->scene, i)))
      return TRUE;
  return FALSE;
}

static SwoopVec
locate_in_own_space (const SwoopPreviewActor *previewed, double time)
{
  SwoopSpace space = swoop_preview_actor_space (previewed, time);
  SwoopPose pose = swoop_preview_actor_pose (previewed, time);

  if (swoop_space_is_flat (&space))
    return swoop_vec (0, 0);
  return swoop_space_from_stage (&space, swoop_vec (pose.x, pose.y));
}

static double
measure_miss (const Offset *offset, double scene_time)
{
  SwoopVec miss = swoop_vec_sub (locate_in_own_space (offset->old, scene_time),
                                 locate_in_own_space (offset->now, scene_time));

  return offset->track == SWOOP_TRACK_X ? miss.x : miss.y;
}

static double
measure_miss_on_clock (const Offset *offset, double clock_time)
{
  double own_time = swoop_trip_played_time (offset->now->trip, clock_time);

  return measure_miss (offset, swoop_actor_scene_time (offset->now->actor, fmax (own_time - JUST_BEFORE, 0)));
}

static SwoopTrackKey *
put_key (SwoopScene *draft, const Offset *offset, double clock_time, double miss)
{
  guint32 actor_id = offset->now->actor->info.id;
  double value =
      swoop_round (swoop_trip_track_value (offset->now->trip, offset->track, clock_time) + miss, 3);
  guint32 key_id = swoop_set_track_key (draft, actor_id, offset->track, clock_time, value, FALSE);
  SwoopActor *actor = swoop_scene_touch_actor (draft, actor_id);
  SwoopTrackKind kind;
  int index = swoop_actor_find_track_key (actor, key_id, &kind);

  return swoop_track_key (&actor->tracks[offset->track], (guint) index);
}

static void
add_stop_times (GArray *times, const GArray *stops)
{
  for (guint i = 0; i < stops->len; i++)
    {
      g_array_append_val (times, swoop_stop (stops, i)->arrive);
      g_array_append_val (times, swoop_stop (stops, i)->leave);
    }
}

static void
restore_offset (SwoopScene *draft, const Offset *offset, double time)
{
  const SwoopTrip *trip = offset->now->trip;
  const SwoopPreviewActor *shown =
      swoop_preview_actor_find_move (swoop_preview_move_get_owner (offset->old), time);
  double miss_now = shown == offset->old ? measure_miss (offset, time) : 0;
  double worst = fabs (miss_now);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  add_stop_times (times, trip->stops);
  add_stop_times (times, trip->tracks[offset->track]);
  for (guint i = 0; i < times->len; i++)
    worst = fmax (worst, fabs (measure_miss_on_clock (offset, g_array_index (times, double, i))));
  if (worst < LEAST_MISS)
    return;
  for (guint i = 0; i < times->len; i++)
    {
      double clock_time = g_array_index (times, double, i);
      SwoopTrackKey *key = put_key (draft, offset, clock_time, measure_miss_on_clock (offset, clock_time));

      /* The curve by which a shift changes over a leg. */
      if (trip->tracks[offset->track]->len == 0 && clock_time > 0)
        key->ease = swoop_ease_bezier (1.0 / 3, 0, 2.0 / 3, 1);
    }
  if (shown == offset->old)
    put_key (draft, offset,
             fmin (swoop_track_time (offset->now->actor, trip, offset->track, time), trip->clock.length),
             miss_now);
}

/* A lock, its own or its group's, does not keep an actor from staying in place. */
static void
restore_offsets (SwoopScene *draft, const SwoopPreviewActor *old, const SwoopPreviewActor *now, double time)
{
  const SwoopItemInfo *info = &now->actor->info;
  SwoopItemInfo *touched = swoop_scene_touch_info (draft, info->id);
  gboolean locked = touched->locked;

  touched->locked = FALSE;
  touched->group_id = 0;
  for (SwoopTrackKind track = SWOOP_TRACK_X; track <= SWOOP_TRACK_Y; track++)
    if (!now->actor->tracks[track].own_period)
      restore_offset (draft, &(Offset){ old, now, track }, time);
  touched = swoop_scene_touch_info (draft, info->id);
  touched->locked = locked;
  touched->group_id = info->group_id;
}

void
swoop_offset_lost_targets (SwoopScene *draft, const SwoopPreview *before, const SwoopPreview *after,
                           double time)
{
  for (guint i = 0; i < before->scene->actors->len; i++)
    {
      const SwoopPreviewActor *old = swoop_preview_actor (before, i);
      const SwoopPreviewActor *now =
          lost_target (draft, old->actor) ? swoop_preview_find (after, old->actor->info.id) : NULL;

      /* One that has lost its parent too was kept in place with that. */
      if (now == NULL || old->problem != NULL || now->problem != NULL ||
          old->actor->parent.actor_id != now->actor->parent.actor_id)
        continue;
      restore_offsets (draft, old, now, time);
    }
}
