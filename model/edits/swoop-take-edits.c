#include "model/edits/swoop-take-edits.h"

#include "model/compiler/swoop-played-trip.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/edits/swoop-places.h"
#include "model/edits/swoop-take-fit.h"
#include "model/timing/swoop-pauses.h"

#define POINTS_A_SECOND 60
#define MAX_STEPS 1000    /* that the length of one drag of the hand adds */
#define TREMOR_PIXELS 1.5 /* how far a hand at rest may stray */

static void
add_point (GArray *points, const SwoopTakeSample *from, const SwoopTakeSample *to, double share)
{
  SwoopVec at = swoop_vec_lerp (from->position, to->position, share);
  SwoopTakePoint point = { swoop_lerp (from->time, to->time, share),
                           { swoop_round (at.x, 3), swoop_round (at.y, 3) },
                           to->dragged,
                           share < 1 };

  g_array_append_val (points, point);
}

static GArray *
list_points (const SwoopTake *take, double spacing)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SwoopTakePoint));

  add_point (points, swoop_take_sample (take, 0), swoop_take_sample (take, 0), 1);
  for (guint i = 1; i < take->samples->len; i++)
    {
      const SwoopTakeSample *to = swoop_take_sample (take, i), *from = to - 1;
      double by_length =
          to->dragged ? fmin (swoop_vec_distance (from->position, to->position) / spacing, MAX_STEPS) : 0;
      guint steps = (guint) ceil (fmax (fmax ((to->time - from->time) * POINTS_A_SECOND, by_length), 1));

      for (guint step = 1; step <= steps; step++)
        add_point (points, from, to, (double) step / steps);
    }
  return points;
}

static gboolean
stays (const SwoopTakePoint *first, const SwoopTakePoint *next, double tremor)
{
  return swoop_vec_equal (next->position, next[-1].position) ||
         (next->dragged && swoop_vec_distance (next->position, first->position) <= tremor);
}

/* Makes each standstill one point that waits. */
static void
gather_pauses (GArray *points, double tremor)
{
  guint kept = 0;

  for (guint i = 0; i < points->len; i++)
    {
      SwoopTakePoint point = *swoop_take_point (points, i);
      guint last = i;

      while (last + 1 < points->len && stays (&point, swoop_take_point (points, last + 1), tremor))
        last++;
      if (last + 1 == points->len)
        i = last;
      else if (swoop_take_point (points, last)->time - point.time >= SWOOP_LEAST_PAUSE)
        {
          point.wait = swoop_take_point (points, last)->time - point.time;
          i = last;
        }
      *swoop_take_point (points, kept++) = point;
    }
  g_array_set_size (points, kept);
}

SwoopVec
swoop_take_origin (const SwoopScene *scene, const SwoopActor *actor, double scene_time)
{
  const SwoopPath *path = swoop_scene_find_path (scene, actor->path_id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new (actor, path);
  double time = swoop_clock_fold (
      &trip->clock, swoop_trip_clock_time (trip, fmax (swoop_actor_own_time (actor, scene_time), 0)));

  return path ? swoop_outline_point (swoop_path_get_outline (path), swoop_stops_value_at (trip->stops, time))
              : actor->position;
}

/* The actor's path, if it may change without changing anything else. */
static const SwoopPath *
find_own_path (const SwoopScene *scene, const SwoopActor *actor)
{
  const SwoopPath *path = swoop_scene_find_path (scene, actor->path_id);

  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_scene_actor (scene, i)->path_id == actor->path_id &&
        swoop_scene_actor (scene, i)->info.id != actor->info.id)
      return NULL;
  return path != NULL && !swoop_scene_is_locked (scene, &path->info) ? path : NULL;
}

/* How long the actor has been at its last key; negative if it is not there yet. */
static double
time_at_rest (const SwoopScene *scene, const SwoopActor *actor, double scene_time)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (scene, actor);

  return swoop_actor_own_time (actor, scene_time) -
         swoop_trip_played_time (trip, swoop_last_stop (trip->stops)->arrive);
}

gboolean
swoop_take_carries_on (const SwoopScene *scene, const SwoopActor *actor, double scene_time)
{
  const SwoopPath *path = find_own_path (scene, actor);

  return path != NULL && !path->closed && path->nodes->len > 1 && actor->repeat == SWOOP_REPEAT_ONCE &&
         swoop_actor_key (actor, actor->keys->len - 1)->at == swoop_path_count_segments (path) &&
         time_at_rest (scene, actor, scene_time) > -1e-6;
}

static void
carry_on (SwoopScene *draft, guint32 actor_id, const SwoopPath *fitted, const GArray *keys, double start)
{
  SwoopActor *actor = swoop_scene_touch_actor (draft, actor_id);
  double rest = time_at_rest (draft, actor, start) + g_array_index (keys, SwoopKey, 0).wait;
  SwoopPath *path = swoop_scene_touch_path (draft, actor->path_id);
  guint end = path->nodes->len - 1;

  swoop_path_node (path, end)->kind = SWOOP_NODE_CORNER;
  swoop_path_node (path, end)->radius = 0;
  swoop_path_node (path, end)->out = swoop_path_node (fitted, 0)->out;
  g_array_append_vals (path->nodes, swoop_path_node (fitted, 1), fitted->nodes->len - 1);
  swoop_actor_key (actor, actor->keys->len - 1)->wait = fmax (swoop_round (rest, 3), 0);
  for (guint i = 1; i < keys->len; i++)
    {
      SwoopKey key = g_array_index (keys, SwoopKey, i);

      key.at = swoop_round_place (key.at + end);
      g_array_append_val (actor->keys, key);
    }
}

/* Returns the id of the actor, which is the new path's own if @actor_id is 0. */
static guint32
move_to_new_path (SwoopScene *draft, guint32 actor_id, const GArray *nodes)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);
  const SwoopPath *old = actor ? find_own_path (draft, actor) : NULL;
  guint32 path_id = swoop_add_path (draft, nodes, FALSE);

  if (actor == NULL)
    return swoop_scene_actor (draft, draft->actors->len - 1)->info.id;
  g_ptr_array_remove_index (draft->actors, draft->actors->len - 1);
  swoop_scene_touch_info (draft, path_id)->group_id = actor->info.group_id;
  swoop_set_actor_path (draft, actor_id, path_id);
  if (old != NULL)
    {
      SwoopItemInfo *info = swoop_scene_touch_info (draft, path_id);
      guint index = (guint) swoop_scene_index_of (draft->paths, old->info.id);

      *info = old->info;
      info->id = path_id;
      g_ptr_array_remove_index_fast (draft->paths, index); /* which puts the last path in its place */
    }
  return actor_id;
}

guint32
swoop_apply_take (SwoopScene *draft, guint32 actor_id, const SwoopTake *take, const SwoopTakeOptions *options)
{
  g_autoptr (GArray) points = list_points (take, swoop_take_tolerance (options) / 2);
  g_autoptr (SwoopPath) fitted = swoop_path_new ("");
  g_autoptr (GArray) keys = NULL;
  const SwoopActor *old = swoop_scene_find_actor (draft, actor_id);
  double start = swoop_take_sample (take, 0)->time;
  gboolean carries_on = old != NULL && swoop_take_carries_on (draft, old, start);
  SwoopActor *actor;

  gather_pauses (points, TREMOR_PIXELS * options->pixel);
  swoop_fit_take_shape (points, options, fitted->nodes);
  if (fitted->nodes->len < 2)
    return 0;
  keys = swoop_fit_take_timing (points, options, fitted, carries_on ? old->speed : take->speed);
  if (carries_on)
    {
      carry_on (draft, actor_id, fitted, keys, start);
      return actor_id;
    }
  actor = swoop_scene_touch_actor (draft, move_to_new_path (draft, actor_id, fitted->nodes));
  actor->speed = take->speed;
  actor->start = swoop_round (start - actor->parent_start, 3);
  actor->loop_from = 0;
  g_array_set_size (actor->keys, 0);
  g_array_append_vals (actor->keys, keys->data, keys->len);
  return actor->info.id;
}
