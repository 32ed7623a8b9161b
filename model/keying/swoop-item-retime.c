#include "model/keying/swoop-item-retime.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-settle.h"
#include "model/keying/swoop-child-starts.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-hold-edits.h"
#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-stretching.h"
#include "model/scene/swoop-item-graph.h"
#include "model/scene/swoop-moves.h"
#include "model/scene/swoop-scene-tree.h"

/* A speed has nine decimals, which over a long trip adds up to more than a time's own rounding. */
#define SAME_LENGTH 1e-3 /* seconds */

/* The time t becomes offset + t * factor. */
typedef struct
{
  double offset, factor;
} TimeMap;

static void
stretch_keys (SwoopActor *actor, double factor, double fps, gboolean has_moves)
{
  gboolean uses_speed = has_moves;

  for (guint i = 0; i < actor->keys->len; i++)
    {
      SwoopKey *key = swoop_actor_key (actor, i);

      key->wait = swoop_clean_time (key->wait * factor, fps);
      if (key->pace == SWOOP_PACE_DURATION)
        key->pace_value = swoop_clean_time (key->pace_value * factor, fps);
      else if (key->pace == SWOOP_PACE_SPEED)
        key->pace_value = swoop_round (key->pace_value / factor, 9);
      else if (i > 0)
        uses_speed = TRUE;
    }
  if (uses_speed)
    actor->speed = swoop_round (actor->speed / factor, 9);
}

static void
stretch_marks (SwoopActor *actor, double factor, double fps)
{
  for (SwoopTrack *track = actor->tracks; track < actor->tracks + SWOOP_N_TRACKS; track++)
    for (guint i = 0; i < track->keys->len; i++)
      {
        SwoopTrackKey *key = swoop_track_key (track, i);

        if (!key->pinned)
          key->when = swoop_clean_time (key->when * factor, fps);
      }
  for (guint i = 0; i < actor->events->len; i++)
    {
      SwoopCue *event = swoop_actor_event (actor, i);

      if (event->trigger == SWOOP_TRIGGER_TIME)
        event->when = swoop_clean_time (event->when * factor, fps);
    }
}

static void
stretch_delays (SwoopActor *actor, double factor)
{
  double *delays[] = { &actor->blend, &actor->parent.delay, &actor->aim.delay, &actor->follow.lag,
                       &actor->follow.look_ahead };

  for (guint i = 0; i < G_N_ELEMENTS (delays); i++)
    *delays[i] = swoop_round (*delays[i] * factor, 9);
}

/* Its start is set as though its parent stayed where it is. */
static void
retime_actor (SwoopScene *draft, guint index, TimeMap map)
{
  SwoopActor *actor = (SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, index);
  double fps = draft->stage.fps;

  actor->start =
      swoop_clean_time (map.offset + swoop_actor_scene_start (actor) * map.factor - actor->parent_start, fps);
  if (map.factor == 1)
    return;
  stretch_delays (actor, map.factor);
  stretch_keys (actor, map.factor, fps, swoop_scene_count_moves (draft, index) > 0);
  stretch_marks (actor, map.factor, fps);
  swoop_stretch_rates (actor, map.factor, 1e-9);
  swoop_holds_retime (actor->holds, 0, map.factor, fps);
}

/* A move that is stretched without its owner needs rates of its own. */
static void
retime_with_moves (SwoopScene *draft, guint index, TimeMap map)
{
  const SwoopActor *actor = swoop_scene_actor (draft, index);
  double speed = actor->speed;
  SwoopActor *retimed;

  for (guint move = swoop_scene_count_moves (draft, index); move > 0; move--)
    retime_actor (draft, index + move, map);
  retime_actor (draft, index, map);
  retimed = g_ptr_array_index (draft->actors, index);
  if (swoop_actor_is_move (retimed) && map.factor != 1)
    {
      retimed->gives.speed |= retimed->speed != speed;
      retimed->gives.acceleration |= retimed->acceleration > 0;
      retimed->gives.cornering |= retimed->cornering > 0;
    }
}

/* Owners come first in the list, so that a move which has gone with its owner is not retimed again. */
static void
retime_actors (SwoopScene *draft, const SwoopScene *before, const gboolean *chosen, TimeMap map)
{
  for (guint i = 0; i < before->actors->len; i++)
    if (chosen[i] && swoop_scene_actor (draft, i) == swoop_scene_actor (before, i))
      retime_with_moves (draft, i, map);
  swoop_discount_parents_moves (draft, before);
  swoop_scene_settle (draft);
}

/* The draft already has its own copy of each of the @touched, a set of instances. A source may hold
 * instances, so those are placed first. Returns one whose length did not follow, or NULL. */
static const char *
place_instances (SwoopScene *draft, const SwoopScene *before, GHashTable *touched, TimeMap map)
{
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new (before);
  g_autoptr (GArray) order = swoop_item_graph_sort (graph, SWOOP_ITEM_INSTANCE);
  g_autoptr (SwoopItemSpans) old_spans = swoop_item_spans_new (before, NULL);
  g_autoptr (SwoopItemSpans) new_spans = swoop_item_spans_new (draft, NULL);
  const char *unstretched = NULL;

  for (guint i = 0; i < order->len; i++)
    {
      SwoopInstance *instance = g_ptr_array_index (draft->instances, g_array_index (order, guint, i));
      SwoopItemSpan old, source;

      if (!g_hash_table_contains (touched, instance))
        continue;
      old = swoop_item_spans_get_repeated (old_spans, instance->source_id);
      source = swoop_item_spans_get_repeated (new_spans, instance->source_id);
      instance->start = swoop_clean_time (
          map.offset + (old.begin + instance->start) * map.factor - source.begin, draft->stage.fps);
      if (fabs (source.end - source.begin - (old.end - old.begin) * map.factor) > SAME_LENGTH)
        unstretched = instance->info.name;
      else
        swoop_holds_retime (instance->holds, 0, map.factor, draft->stage.fps);
    }
  return unstretched;
}

static const char *
retime (SwoopScene *draft, const SwoopSelection *selection, TimeMap map)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (draft);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (before);
  g_autoptr (GHashTable) instances = g_hash_table_new (NULL, NULL);
  g_autofree gboolean *chosen_actors = g_new0 (gboolean, before->actors->len);
  guint selected_until = 0;

  for (guint i = 0; i < tree->count; i++)
    {
      const SwoopTreeRow *row = &tree->rows[i];

      if (swoop_selection_has (selection, row->item->id))
        selected_until = MAX (selected_until, row->end);
      if (i >= selected_until || row->locked)
        continue;
      if (row->kind == SWOOP_ITEM_ACTOR)
        chosen_actors[row->index] = TRUE;
      else if (row->kind == SWOOP_ITEM_INSTANCE)
        g_hash_table_add (instances, swoop_scene_touch_item (draft, row->kind, row->index));
    }
  retime_actors (draft, before, chosen_actors, map);
  return g_hash_table_size (instances) > 0 ? place_instances (draft, before, instances, map) : NULL;
}

void
swoop_move_items_in_time (SwoopScene *draft, const SwoopSelection *selection, double seconds)
{
  if (seconds != 0)
    retime (draft, selection, (TimeMap){ seconds, 1 });
}

const char *
swoop_stretch_items_in_time (SwoopScene *draft, const SwoopSelection *selection, double pivot, double factor)
{
  g_return_val_if_fail (factor > 0, NULL);

  if (fabs (factor - 1) < 1e-9)
    return NULL;
  return retime (draft, selection, (TimeMap){ pivot * (1 - factor), factor });
}
