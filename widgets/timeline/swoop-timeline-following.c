#include "widgets/timeline/swoop-timeline-following.h"

#include "model/preview/swoop-preview-moves.h"
#include "widgets/timeline/swoop-timeline-rows.h"

static void
choose_curve (SwoopTimelineState *timeline, const SwoopActor *actor, SwoopItem last)
{
  SwoopTrackKind track;

  timeline->graph_actor = actor->info.id;
  if (last.kind == SWOOP_ITEM_KEY)
    timeline->channel = -1;
  else if (swoop_actor_find_track_key (actor, last.id, &track) >= 0)
    timeline->channel = (int) track;
}

static void
show_rows (SwoopTimelineState *timeline, int first, int last)
{
  if (swoop_timeline_row_y (timeline, last) < timeline->rows_top ||
      swoop_timeline_row_y (timeline, first) > timeline->height)
    gtk_adjustment_clamp_page (timeline->scroll, first * SWOOP_ROW_HEIGHT, (last + 1.5) * SWOOP_ROW_HEIGHT);
}

/* With the rows within it, if it is an open actor. */
static void
show_item_row (SwoopTimelineState *timeline, int row)
{
  int last = row;

  while (last + 1 < (int) timeline->rows->len && !swoop_row_is_item (swoop_timeline_row (timeline, last + 1)))
    last++;
  show_rows (timeline, row, last);
}

/* The view stays where it is if it has any part of them, and while it follows the playhead. */
static void
show_times (SwoopTimelineState *timeline, double from, double to)
{
  double left = swoop_timeline_x (timeline, from);
  double right = swoop_timeline_x (timeline, to);
  double room = timeline->width - timeline->names_width;

  if (room <= 0 || (right >= timeline->names_width && left <= timeline->width) ||
      swoop_playback_is_playing (timeline->playback))
    return;
  swoop_timeline_pan (timeline, left - timeline->names_width - fmax ((room - (right - left)) / 2, room / 10),
                      0);
}

static void
show_item_times (SwoopTimelineState *timeline, SwoopItem item)
{
  int node = swoop_scene_tree_find (timeline->tree, item.owner);

  if (item.kind == SWOOP_ITEM_MARKER)
    {
      double time = swoop_scene_find_marker (timeline->scene, item.id)->time;

      show_times (timeline, time, time);
    }
  else if (swoop_item_kind_is_part (item.kind))
    {
      if (timeline->selected.min.x <= timeline->selected.max.x)
        show_times (timeline, timeline->selected.min.x, timeline->selected.max.x);
    }
  else
    {
      SwoopItemSpan span = swoop_timeline_get_span (timeline, (guint) node);

      if (!span.empty)
        show_times (timeline, span.begin, span.endless ? INFINITY : span.end);
    }
}

/* A block has no room for editing keys. */
static void
open_moves (SwoopTimelineState *timeline, const SwoopActor *actor)
{
  guint32 id = swoop_actor_get_owner_id (actor);

  if (swoop_preview_actor_has_moves (
          swoop_preview_find (swoop_document_get_preview (timeline->document), id)))
    g_hash_table_add (timeline->opened, GUINT_TO_POINTER (id));
}

void
swoop_timeline_follow_selection (SwoopTimelineState *timeline)
{
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);
  const SwoopActor *actor = swoop_editor_get_active_actor (timeline->editor);
  gboolean pressed = timeline->drag.active;
  SwoopItem last = { 0 };
  int row;

  if (selection->items->len > 0)
    last = *swoop_selection_item (selection, selection->items->len - 1);
  /* A path has no row, so its actor stands for it. */
  if (last.kind == SWOOP_ITEM_PATH || last.kind == SWOOP_ITEM_NODE)
    last = swoop_whole_item (SWOOP_ITEM_ACTOR, actor ? actor->info.id : 0);
  if (actor != NULL && !(timeline->graph && pressed))
    choose_curve (timeline, actor, last);
  if (actor != NULL && swoop_item_kind_is_part (last.kind) && !pressed)
    open_moves (timeline, actor);
  swoop_timeline_state_update (timeline);

  /* What a person presses on the axis is in view already, and must keep still under the pointer. */
  if (last.id == 0 || (pressed && timeline->drag.hit.target != SWOOP_SPOT_NAME))
    return;
  row = timeline->graph ? timeline->graph_row : swoop_timeline_find_row (timeline, last.owner);
  if (row >= 0 && timeline->graph)
    show_rows (timeline, row, row);
  else if (row >= 0)
    show_item_row (timeline, row);
  show_item_times (timeline, last);
}
