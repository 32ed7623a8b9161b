#include "widgets/timeline/swoop-timeline-rows.h"

#include "model/keying/swoop-marker-edits.h"
#include "model/keying/swoop-stretching.h"
#include "widgets/timeline/swoop-call-row.h"
#include "widgets/timeline/swoop-lane.h"
#include "widgets/timeline/swoop-particle-row.h"

static void
add_row (SwoopTimelineState *timeline, SwoopTimelineRowKind kind, guint node, SwoopTrackKind track)
{
  g_array_append_vals (timeline->rows, &(SwoopTimelineRow){ kind, node, track }, 1);
}

static const SwoopActor *
get_actor (const SwoopTimelineState *timeline, guint node)
{
  return swoop_scene_actor (timeline->scene, timeline->tree->rows[node].index);
}

static void
add_track_rows (SwoopTimelineState *timeline, guint node, gboolean keyed)
{
  const SwoopActor *actor = get_actor (timeline, node);

  for (SwoopTrackKind track = 0; track < SWOOP_N_TRACKS; track++)
    if (swoop_track_holds_numbers (track) && swoop_actor_offers_track (actor, track) &&
        (actor->tracks[track].keys->len > 0) == keyed)
      add_row (timeline, SWOOP_ROW_TRACK, node, track);
}

static gboolean
has_waits (const SwoopActor *actor)
{
  for (guint i = 0; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->wait > 0)
      return TRUE;
  return FALSE;
}

/* An actor with nothing in it keeps its row of events, so that opening it always shows something. */
static void
add_inner_rows (SwoopTimelineState *timeline, guint node)
{
  const SwoopActor *actor = get_actor (timeline, node);
  gboolean all = timeline->empty_rows;
  guint first = timeline->rows->len;

  if (actor->path_id != 0)
    add_row (timeline, SWOOP_ROW_LEGS, node, 0);
  if (actor->path_id != 0 && (all || has_waits (actor)))
    add_row (timeline, SWOOP_ROW_WAITS, node, 0);
  if (all || actor->events->len > 0)
    add_row (timeline, SWOOP_ROW_EVENTS, node, 0);
  if ((all && actor->look.kind == SWOOP_LOOK_SPRITE) || actor->tracks[SWOOP_TRACK_CLIP].keys->len > 0)
    add_row (timeline, SWOOP_ROW_TRACK, node, SWOOP_TRACK_CLIP);
  add_track_rows (timeline, node, TRUE);
  if (actor->copies.count > 1 && !swoop_actor_is_move (actor))
    add_row (timeline, SWOOP_ROW_COPIES, node, 0);
  if (timeline->rows->len == first)
    add_row (timeline, SWOOP_ROW_EVENTS, node, 0);
}

/* A later move is a block in its actor's row, and has only the rows within. */
static void
add_actor_rows (SwoopTimelineState *timeline, guint node)
{
  const SwoopTreeRow *row = &timeline->tree->rows[node];

  if (row->owner < 0)
    add_row (timeline, SWOOP_ROW_ACTOR, node, 0);
  if (row->owner < 0 && swoop_has_moves_apart (swoop_preview_actor (
                            swoop_document_get_preview (timeline->document), row->index)))
    add_row (timeline, SWOOP_ROW_CALLS, node, 0);
  if (row->owner < 0 && swoop_has_particle_row (swoop_preview_actor (
                            swoop_document_get_preview (timeline->document), row->index)))
    add_row (timeline, SWOOP_ROW_PARTICLES, node, 0);
  if (swoop_timeline_is_open (timeline, row->item->id))
    add_inner_rows (timeline, node);
}

static gboolean
holds_anything_timed (const SwoopSceneTree *tree, guint group)
{
  for (guint node = group; node < tree->rows[group].end; node++)
    if (tree->rows[node].kind == SWOOP_ITEM_ACTOR || tree->rows[node].kind == SWOOP_ITEM_INSTANCE)
      return TRUE;
  return FALSE;
}

static GArray *
find_listed (const SwoopTimelineState *timeline)
{
  const GArray *items = swoop_tree_state_get_listed (swoop_editor_get_tree_state (timeline->editor));
  GArray *nodes = g_array_sized_new (FALSE, FALSE, sizeof (guint), items->len);

  for (guint i = 0; i < items->len; i++)
    {
      guint node = (guint) swoop_scene_tree_find (timeline->tree, g_array_index (items, SwoopItem, i).id);

      g_array_append_val (nodes, node);
    }
  return nodes;
}

/* Those of the list, less the paths, which have nothing in time. */
static void
list_items (SwoopTimelineState *timeline)
{
  if (timeline->listed == NULL)
    timeline->listed = find_listed (timeline);
  for (guint i = 0; i < timeline->listed->len; i++)
    {
      guint node = g_array_index (timeline->listed, guint, i);
      const SwoopTreeRow *row = &timeline->tree->rows[node];

      if (row->kind == SWOOP_ITEM_ACTOR)
        add_actor_rows (timeline, node);
      else if (row->kind == SWOOP_ITEM_INSTANCE)
        add_row (timeline, SWOOP_ROW_INSTANCE, node, 0);
      else if (row->kind == SWOOP_ITEM_GROUP &&
               (timeline->empty_rows || holds_anything_timed (timeline->tree, node)))
        add_row (timeline, SWOOP_ROW_GROUP, node, 0);
    }
}

static void
list_channels (SwoopTimelineState *timeline)
{
  guint index = (guint) MAX (swoop_scene_index_of (timeline->scene->actors, timeline->graph_actor), 0);
  const SwoopActor *actor = swoop_scene_actor (timeline->scene, index);
  guint node = (guint) swoop_scene_tree_find (timeline->tree, actor->info.id);

  if (actor->path_id != 0)
    add_row (timeline, SWOOP_ROW_LEGS, node, 0);
  add_track_rows (timeline, node, TRUE);
  add_track_rows (timeline, node, FALSE);
  timeline->graph_row = 0;
  for (int row = 0; row < (int) timeline->rows->len; row++)
    if (swoop_timeline_row (timeline, row)->kind == SWOOP_ROW_TRACK &&
        (int) swoop_timeline_row (timeline, row)->track == timeline->channel)
      timeline->graph_row = row;
}

static void
measure_lane (SwoopTimelineState *timeline, SwoopLane lane, const SwoopSelection *selection)
{
  gboolean pauses_stretch =
      (lane.pauses || lane.actor->holds->len > 0) && swoop_stretches_whole (lane.actor, selection);

  for (guint i = 0; i < lane.count; i++)
    if (swoop_selection_has (selection, swoop_lane_item (&lane, i).id))
      {
        double arrive = swoop_stop (lane.stops, i)->arrive, time = swoop_lane_scene_time (&lane, arrive);
        double counted = pauses_stretch ? time : swoop_actor_scene_start (lane.actor) + arrive;

        if (time < timeline->selected.min.x)
          timeline->unpaused_from = counted;
        if (time > timeline->selected.max.x)
          timeline->unpaused_to = counted;
        timeline->selected = swoop_box_include (timeline->selected, swoop_vec (time, lane.index));
      }
}

static void
measure_selection (SwoopTimelineState *timeline)
{
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);

  timeline->selected = (SwoopBox){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
  for (int row = 0; row < (int) timeline->rows->len; row++)
    {
      SwoopLane lane, layers[SWOOP_MAX_LAYERS];

      if (!swoop_selection_touches (selection, swoop_timeline_node (timeline, row)->item->id) ||
          !swoop_row_has_lane (swoop_timeline_row (timeline, row)))
        continue;
      lane = swoop_timeline_lane (timeline, row);
      for (guint i = swoop_timeline_list_layers (timeline, &lane, layers); i-- > 0;)
        measure_lane (timeline, layers[i], selection);
    }
}

static void
take_scene (SwoopTimelineState *timeline, const SwoopScene *scene)
{
  if (timeline->tree == NULL || !swoop_scene_tree_follow (timeline->tree, scene))
    {
      g_clear_pointer (&timeline->tree, swoop_scene_tree_free);
      timeline->tree = swoop_scene_tree_new (scene);
      g_clear_pointer (&timeline->listed, g_array_unref);
      timeline->widest_name = 0;
    }
  g_hash_table_remove_all (timeline->event_stops);
  g_clear_pointer (&timeline->markers, g_ptr_array_unref);
  g_clear_pointer (&timeline->scene, swoop_scene_unref);
  timeline->scene = swoop_scene_ref (scene);
  timeline->markers = swoop_list_markers_by_time (scene);
}

static void
follow_document (SwoopTimelineState *timeline)
{
  const SwoopScene *scene = swoop_document_get_scene (timeline->document);

  if (scene != timeline->scene)
    take_scene (timeline, scene);
  g_clear_pointer (&timeline->spans, swoop_item_spans_free);
  timeline->spans =
      swoop_item_spans_new_with_tree (scene, swoop_document_get_preview (timeline->document), timeline->tree);
}

gboolean
swoop_timeline_keep_rows (SwoopTimelineState *timeline)
{
  if (!swoop_scene_tree_follow (timeline->tree, swoop_document_get_scene (timeline->document)))
    return FALSE;
  follow_document (timeline);
  return TRUE;
}

void
swoop_timeline_list_rows (SwoopTimelineState *timeline)
{
  follow_document (timeline);
  /* A drag adds and removes no items, and a row that it empties must stay under the pointer. */
  if (!timeline->drag.moved || !swoop_document_in_gesture (timeline->document))
    {
      g_array_set_size (timeline->rows, 0);
      timeline->graph_row = -1;
      if (!timeline->graph)
        list_items (timeline);
      else if (timeline->scene->actors->len > 0)
        list_channels (timeline);
    }
  measure_selection (timeline);
}

int
swoop_timeline_find_row (const SwoopTimelineState *timeline, guint32 id)
{
  int node = swoop_scene_tree_find (timeline->tree, id);
  int found = -1;

  if (node >= 0 && timeline->tree->rows[node].owner >= 0)
    node = timeline->tree->rows[node].owner;

  for (int row = 0; row < (int) timeline->rows->len && node >= 0; row++)
    {
      const SwoopTimelineRow *listed = swoop_timeline_row (timeline, row);

      if (swoop_row_is_item (listed) &&
          swoop_scene_tree_is_within (timeline->tree, (guint) node, listed->node))
        found = row;
    }
  return found;
}

SwoopItemSpan
swoop_timeline_get_span (const SwoopTimelineState *timeline, guint node)
{
  return swoop_item_spans_get (timeline->spans, timeline->tree->rows[node].item->id);
}

gboolean
swoop_timeline_is_faded (const SwoopTimelineState *timeline, guint node)
{
  const SwoopTreeRow *row = &timeline->tree->rows[node];

  return row->hidden || row->locked ||
         swoop_tree_state_is_outside_solo (swoop_editor_get_tree_state (timeline->editor), row->item->id);
}
