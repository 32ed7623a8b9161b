#include "model/edits/swoop-item-edits.h"

#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-places.h"
#include "model/keying/swoop-event-edits.h"
#include "model/scene/swoop-item-graph.h"

#include <glib/gi18n.h>

guint32
swoop_add_actor (SwoopScene *draft, guint32 path_id)
{
  const SwoopPath *path = swoop_scene_find_path (draft, path_id);
  /* Translators: the name of a new actor. */
  SwoopActor *actor = swoop_actor_new (swoop_scene_unique_name (draft->actors, _ ("Actor")));

  if (path != NULL)
    {
      swoop_actor_follow (actor, path);
      actor->info.group_id = path->info.group_id;
      actor->repeat = path->closed ? SWOOP_REPEAT_LOOP : SWOOP_REPEAT_ONCE;
    }
  else
    actor->position = swoop_vec (draft->stage.width / 2, draft->stage.height / 2);
  g_ptr_array_add (draft->actors, actor);
  return actor->info.id;
}

/* An event with a place becomes one for each time that it fired. */
static void
free_events (SwoopActor *actor, const SwoopTrip *trip, const SwoopOutline *outline)
{
  g_autoptr (GArray) old = g_array_copy (actor->events);

  g_array_set_size (actor->events, 0);
  for (guint i = 0; i < old->len; i++)
    {
      const SwoopCue *event = &g_array_index (old, SwoopCue, i);
      g_autoptr (GArray) times = swoop_list_event_times (event, trip, outline);

      if (event->trigger == SWOOP_TRIGGER_EVERY_SECONDS)
        g_array_append_vals (actor->events, event, 1);
      else
        swoop_append_timed_events (actor->events, event, times, 0);
    }
}

static void
leave_path (SwoopActor *actor, const SwoopPath *path)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new (actor, path);

  for (guint track = 0; track < SWOOP_N_TRACKS; track++)
    for (guint i = 0; i < trip->tracks[track]->len; i++)
      {
        const SwoopStop *stop = swoop_stop (trip->tracks[track], i);
        SwoopTrackKey *key = swoop_track_key (&actor->tracks[track], stop->key);

        key->when = key->pinned ? swoop_round (stop->arrive, 9) : key->when;
        key->pinned = FALSE;
      }
  free_events (actor, trip, swoop_path_get_outline (path));
  actor->position = swoop_round_point (
      swoop_outline_point (swoop_path_get_outline (path), swoop_stop (trip->stops, 0)->value));
  actor->path_id = 0;
  actor->loop_from = 0;
  g_array_set_size (actor->keys, 0);
}

/* In lengths of the path; a path with no length counts its segments instead. */
static double
place_to_fraction (const SwoopPath *path, double place)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);

  return outline->length > 0 ? swoop_outline_place_to_distance (outline, place) / outline->length
                             : place / MAX (swoop_path_count_segments (path), 1);
}

static double
fraction_to_place (const SwoopPath *path, double fraction)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);

  return swoop_round_place (outline->length > 0
                                ? swoop_outline_distance_to_place (outline, fraction * outline->length)
                                : fraction * swoop_path_count_segments (path));
}

static void
change_path (SwoopActor *actor, const SwoopPath *old, const SwoopPath *path)
{
  g_autoptr (GPtrArray) places = swoop_actor_list_places (actor);
  gboolean is_default = swoop_actor_has_default_keys (actor, old);
  double laps = 1;

  /* An open path has no further laps, so a trip of several is squeezed onto it. */
  for (guint i = 0; i < actor->keys->len && !path->closed; i++)
    laps = fmax (laps, place_to_fraction (old, swoop_actor_key (actor, i)->at));
  for (guint i = 0; i < places->len; i++)
    {
      double *place = g_ptr_array_index (places, i), fraction = place_to_fraction (old, *place) / laps;

      *place = fraction_to_place (path, path->closed ? fraction : fmin (fraction, 1));
    }
  if (is_default)
    swoop_actor_key (actor, 1)->at = swoop_path_count_segments (path);
  actor->path_id = path->info.id;
}

void
swoop_set_actor_path (SwoopScene *draft, guint32 actor_id, guint32 path_id)
{
  const SwoopPath *old = swoop_scene_find_path (draft, swoop_scene_find_actor (draft, actor_id)->path_id);
  const SwoopPath *path = swoop_scene_find_path (draft, path_id);
  SwoopActor *actor;

  if (path == old)
    return;
  actor = swoop_scene_touch_actor (draft, actor_id);
  if (path == NULL)
    leave_path (actor, old);
  else if (old != NULL)
    change_path (actor, old, path);
  else
    {
      actor->position = swoop_vec (0, 0);
      swoop_actor_follow (actor, path);
    }
}

/* The ids of the items that deleting @selection removes, if that spreads along references with @cascading. */
static GHashTable *
find_deleted (const SwoopScene *scene, const SwoopSelection *selection, SwoopReferenceFlags cascading)
{
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new (scene);
  g_autoptr (SwoopSelection) wider = swoop_selection_add_members (scene, selection);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  GHashTable *deleted = g_hash_table_new (NULL, NULL);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      if (swoop_scene_item (scene, kind, i)->locked)
        g_hash_table_add (kept, GUINT_TO_POINTER (swoop_scene_item (scene, kind, i)->id));
  swoop_item_graph_add_holders (graph, kept, SWOOP_REFERENCE_MEMBER);
  swoop_item_graph_add_targets (graph, kept, cascading);
  for (guint i = 0; i < wider->items->len; i++)
    {
      gpointer id = GUINT_TO_POINTER (swoop_selection_item (wider, i)->id);

      if (!g_hash_table_contains (kept, id))
        g_hash_table_add (deleted, id);
    }
  swoop_item_graph_add_holders (graph, deleted, cascading);
  return deleted;
}

static guint
detach_orphans (SwoopScene *draft, const SwoopSelection *selection)
{
  g_autoptr (GHashTable) going = NULL;

  if (draft->instances->len == 0)
    return 0;
  going = find_deleted (draft, selection, SWOOP_REFERENCE_BELONGS);
  return swoop_detach_instances_of (draft, going);
}

guint
swoop_delete_items (SwoopScene *draft, const SwoopSelection *selection)
{
  guint detached = detach_orphans (draft, selection);
  g_autoptr (GHashTable) deleted =
      find_deleted (draft, selection, SWOOP_REFERENCE_NEEDS | SWOOP_REFERENCE_BELONGS);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = draft->lists[kind]->len; i-- > 0;)
      if (g_hash_table_contains (deleted, GUINT_TO_POINTER (swoop_scene_item (draft, kind, i)->id)))
        g_ptr_array_remove_index (draft->lists[kind], i);
  swoop_scene_clear_lost_references (draft);
  return detached;
}
