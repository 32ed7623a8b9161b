#include "model/keying/swoop-placing.h"

#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-marker-edits.h"
#include "model/keying/swoop-retime.h"
#include "model/scene/swoop-scene-tree.h"
#include "model/timing/swoop-pauses.h"

static void
add_time (GArray *list, SwoopItemKind kind, guint32 id, double time)
{
  SwoopTimedItem timed = { swoop_whole_item (kind, id), time, -1 };

  g_array_append_val (list, timed);
}

static void
add_selected_keys (GArray *list, const SwoopScene *scene, const SwoopActor *actor,
                   const SwoopSelection *selection)
{
  const SwoopPath *path = swoop_scene_find_path (scene, actor->path_id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new (actor, path);
  g_autoptr (GArray) keys = swoop_list_trip_keys (actor, path, trip);

  for (guint i = 0; i < keys->len; i++)
    if (swoop_selection_has (selection, g_array_index (keys, SwoopTimedItem, i).item.id))
      g_array_append_val (list, g_array_index (keys, SwoopTimedItem, i));
}

GArray *
swoop_list_selected_times (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  g_autoptr (SwoopItemSpans) spans = swoop_item_spans_new_with_tree (scene, NULL, tree);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SwoopTimedItem));

  for (guint i = 0; i < tree->count;)
    {
      const SwoopTreeRow *row = &tree->rows[i];
      guint32 id = row->item->id;
      gboolean whole = swoop_selection_has (selection, id);

      if (whole && !swoop_item_spans_get (spans, id).empty)
        add_time (list, row->kind, id, swoop_item_spans_get (spans, id).begin);
      else if (row->kind == SWOOP_ITEM_ACTOR && swoop_selection_touches (selection, id))
        add_selected_keys (list, scene, swoop_scene_actor (scene, row->index), selection);
      i = whole ? row->end : i + 1;
    }
  for (guint i = 0; i < scene->markers->len; i++)
    {
      const SwoopMarker *marker = swoop_scene_marker (scene, i);

      if (swoop_selection_has (selection, marker->info.id))
        add_time (list, SWOOP_ITEM_MARKER, marker->info.id, marker->time);
    }
  swoop_sort_timed_items (list);
  return list;
}

typedef struct
{
  SwoopScene *draft;
  SwoopSceneTree *tree; /* of the draft as it was */
  GHashTable *times;    /* by id, a double */
  gboolean push;
} Placing;

/* NULL if it is not to move. */
static const double *
find_time (const Placing *placing, guint32 id)
{
  return g_hash_table_lookup (placing->times, GUINT_TO_POINTER (id));
}

/* A key on the path takes its stops to turn along. A track key or an event passes them. All pass holds. */
static double
measure_shift (const SwoopActor *actor, const SwoopTrip *trip, const SwoopTimedItem *key, double time)
{
  double from = key->own_time;
  double to = swoop_actor_own_time (actor, time);

  if (key->item.kind == SWOOP_ITEM_KEY)
    return to - from;
  to = fmax (to, 0);
  return key->pauses ? swoop_trip_clock_time (trip, to) - swoop_trip_clock_time (trip, from) : to - from;
}

/* Either the keys on the actor's path, or its track keys and events. */
static void
place_keys (const Placing *placing, guint index, gboolean on_path)
{
  const SwoopActor *actor = swoop_scene_actor (placing->draft, index);
  const SwoopPath *path = swoop_scene_find_path (placing->draft, actor->path_id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new (actor, path);
  g_autoptr (GArray) keys = swoop_list_trip_keys (actor, path, trip);
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  g_autofree double *shifts = g_new (double, keys->len);
  double furthest = 0;
  gboolean ripple;

  for (guint i = 0; i < keys->len; i++)
    {
      const SwoopTimedItem *key = &g_array_index (keys, SwoopTimedItem, i);
      const double *time = find_time (placing, key->item.id);

      if (time == NULL || (key->item.kind == SWOOP_ITEM_KEY) != on_path)
        continue;
      shifts[i] = measure_shift (actor, trip, key, *time);
      if (fabs (shifts[i]) > fabs (furthest))
        furthest = shifts[i];
      swoop_selection_add (selection, key->item);
      g_hash_table_insert (by_id, GUINT_TO_POINTER (key->item.id), &shifts[i]);
    }
  if (fabs (furthest) < 1e-6)
    return;
  ripple = placing->push && on_path && furthest > 0 &&
           swoop_limit_key_move (placing->draft, selection, furthest, FALSE) < furthest - 1e-9;
  swoop_shift_keys (placing->draft, index, selection, by_id, ripple);
}

static void
place_actor (const Placing *placing, guint index, double time)
{
  SwoopActor *actor = (SwoopActor *) swoop_scene_touch_item (placing->draft, SWOOP_ITEM_ACTOR, index);
  double begin = swoop_actor_scene_time (actor, fmin (0, (actor->copies.count - 1) * actor->copies.interval));

  actor->start = swoop_clean_time (actor->start + time - begin, placing->draft->stage.fps);
}

/* How many instances, at most, lie between the item and the actors that play in it. */
static guint
count_repeats (const SwoopSceneTree *tree, guint row)
{
  guint most = 0;

  for (guint i = row; i < tree->rows[row].end; i++)
    if (tree->rows[i].kind == SWOOP_ITEM_INSTANCE)
      {
        int source = swoop_scene_tree_find (tree, ((const SwoopInstance *) tree->rows[i].item)->source_id);
        guint count = 1 + count_repeats (tree, (guint) source);

        most = MAX (most, count);
      }
  return most;
}

typedef struct
{
  guint row, repeats;
} Set;

static int
compare_repeats (gconstpointer a, gconstpointer b)
{
  return (int) ((const Set *) a)->repeats - (int) ((const Set *) b)->repeats;
}

static double
find_beginning (const Placing *placing, guint32 id)
{
  g_autoptr (SwoopItemSpans) spans = swoop_item_spans_new_with_tree (placing->draft, NULL, placing->tree);

  return swoop_item_spans_get (spans, id).begin;
}

/* @sets are groups and instances. Sources go first, since their instances follow them. */
static void
place_sets (const Placing *placing, GArray *sets)
{
  g_array_sort (sets, compare_repeats);
  for (guint i = 0; i < sets->len; i++)
    {
      const SwoopTreeRow *row = &placing->tree->rows[g_array_index (sets, Set, i).row];
      g_autoptr (SwoopSelection) selection = swoop_selection_new ();
      guint32 id = row->item->id;

      swoop_selection_add (selection, swoop_whole_item (row->kind, id));
      swoop_move_items_in_time (placing->draft, selection,
                                *find_time (placing, id) - find_beginning (placing, id));
    }
}

static void
place_markers (const Placing *placing)
{
  for (guint i = 0; i < placing->draft->markers->len; i++)
    {
      const SwoopItemInfo *marker = swoop_scene_item (placing->draft, SWOOP_ITEM_MARKER, i);
      const double *time = find_time (placing, marker->id);

      if (time != NULL && !marker->locked)
        swoop_set_marker_time (placing->draft, i, *time);
    }
}

void
swoop_place_in_time (SwoopScene *draft, const GArray *wanted, gboolean push)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (draft);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (before);
  g_autoptr (GHashTable) times = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (Set));
  Placing placing = { draft, tree, times, push };

  for (guint i = 0; i < wanted->len; i++)
    {
      SwoopTimedItem *timed = &g_array_index (wanted, SwoopTimedItem, i);

      g_hash_table_insert (times, GUINT_TO_POINTER (timed->item.id), &timed->time);
      g_hash_table_add (owners, GUINT_TO_POINTER (timed->item.owner));
    }
  for (guint i = 0; i < tree->count; i++)
    {
      const SwoopTreeRow *row = &tree->rows[i];
      const double *time = find_time (&placing, row->item->id);

      if (row->locked || !g_hash_table_contains (owners, GUINT_TO_POINTER (row->item->id)))
        continue;
      if (row->kind != SWOOP_ITEM_ACTOR)
        g_array_append_vals (sets, &(Set){ i, count_repeats (tree, i) }, 1);
      else if (time != NULL)
        place_actor (&placing, row->index, *time);
      else
        {
          place_keys (&placing, row->index, TRUE);
          place_keys (&placing, row->index, FALSE);
        }
    }
  place_sets (&placing, sets);
  place_markers (&placing);
}
