#include "model/keying/swoop-carrying.h"

#include "model/base/swoop-limits.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-marker-edits.h"
#include "model/keying/swoop-placing.h"
#include "model/keying/swoop-retime.h"
#include "model/scene/swoop-scene-tree.h"

#include <stdlib.h>

static int
compare_with_marker (const void *time, const void *marker)
{
  double past = *(const double *) time - (*(const SwoopMarker *const *) marker)->time;

  return (past > SWOOP_SAME_MOMENT) - (past < -SWOOP_SAME_MOMENT);
}

/* @markers are in order of time. */
static gboolean
is_marked (const GPtrArray *markers, double time)
{
  return markers->len > 0 &&
         bsearch (&time, markers->pdata, markers->len, sizeof (gpointer), compare_with_marker) != NULL;
}

static void
add_marked_keys (SwoopSelection *carried, const GPtrArray *markers, const SwoopPreviewActor *previewed)
{
  g_autoptr (GArray) keys = swoop_list_keys_by_time (previewed);

  for (guint i = 0; i < keys->len; i++)
    if (is_marked (markers, g_array_index (keys, SwoopTimedItem, i).time))
      swoop_selection_add (carried, g_array_index (keys, SwoopTimedItem, i).item);
}

static void
add_load (SwoopSelection *carried, const GPtrArray *markers, const SwoopPreview *preview)
{
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (preview->scene);
  g_autoptr (SwoopItemSpans) spans = swoop_item_spans_new_with_tree (preview->scene, preview, tree);

  for (guint i = 0; i < tree->count;)
    {
      const SwoopTreeRow *row = &tree->rows[i];
      SwoopItemSpan span = swoop_item_spans_get (spans, row->item->id);
      gboolean whole = !row->locked && !span.idle && is_marked (markers, span.begin);

      if (whole)
        swoop_selection_add (carried, swoop_whole_item (row->kind, row->item->id));
      else if (row->kind == SWOOP_ITEM_ACTOR && !row->locked && !span.idle)
        add_marked_keys (carried, markers, swoop_preview_actor (preview, row->index));
      i = whole ? row->end : i + 1;
    }
}

SwoopSelection *
swoop_list_carried (const SwoopPreview *preview, const SwoopSelection *selection)
{
  g_autoptr (GPtrArray) all = swoop_list_markers_by_time (preview->scene);
  g_autoptr (GPtrArray) markers = g_ptr_array_new ();
  SwoopSelection *carried = swoop_selection_new ();

  for (guint i = 0; i < all->len; i++)
    {
      SwoopMarker *marker = g_ptr_array_index (all, i);

      if (marker->info.locked || !swoop_selection_has (selection, marker->info.id))
        continue;
      if (marker->time > SWOOP_SAME_MOMENT)
        g_ptr_array_add (markers, marker);
      swoop_selection_add (carried, swoop_whole_item (SWOOP_ITEM_MARKER, marker->info.id));
    }
  add_load (carried, markers, preview);
  return carried;
}

static double
limit_to_range (const SwoopScene *scene, const SwoopSelection *carried, double seconds)
{
  for (guint i = 0; i < scene->markers->len; i++)
    {
      const SwoopMarker *marker = swoop_scene_marker (scene, i);

      if (swoop_selection_has (carried, marker->info.id))
        seconds = CLAMP (seconds, -marker->time, SWOOP_MAX_SECONDS - marker->time);
    }
  return seconds;
}

/* Returns how far they could go. */
static double
move_keys (SwoopScene *draft, const SwoopSelection *carried, double seconds)
{
  g_autoptr (SwoopSelection) keys = swoop_selection_new ();
  g_autoptr (GArray) wanted = NULL;

  for (guint i = 0; i < carried->items->len; i++)
    if (swoop_item_kind_is_part (swoop_selection_item (carried, i)->kind))
      swoop_selection_add (keys, *swoop_selection_item (carried, i));
  if (keys->items->len == 0)
    return seconds;
  seconds = swoop_limit_key_move (draft, keys, seconds, FALSE);
  wanted = swoop_list_selected_times (draft, keys);
  for (guint i = 0; i < wanted->len; i++)
    g_array_index (wanted, SwoopTimedItem, i).time += seconds;
  swoop_place_in_time (draft, wanted, FALSE);
  return seconds;
}

double
swoop_move_markers (SwoopScene *draft, const SwoopSelection *carried, double seconds, gboolean alone)
{
  seconds = limit_to_range (draft, carried, seconds);
  if (!alone)
    {
      seconds = move_keys (draft, carried, seconds);
      swoop_move_items_in_time (draft, carried, seconds);
    }
  for (guint i = 0; i < draft->markers->len && seconds != 0; i++)
    {
      const SwoopMarker *marker = swoop_scene_marker (draft, i);

      if (swoop_selection_has (carried, marker->info.id))
        swoop_set_marker_time (draft, i, marker->time + seconds);
    }
  return seconds;
}
