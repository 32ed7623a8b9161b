#include "widgets/timeline/swoop-drag-snapping.h"

#include "model/keying/swoop-marker-edits.h"
#include "model/preview/swoop-preview-moves.h"
#include "widgets/timeline/swoop-timeline-drag.h"
#include "widgets/timeline/swoop-timeline-rows.h"

#include <glib/gi18n.h>

static gboolean
is_scrubbing (const SwoopTimelineState *timeline)
{
  return timeline->drag.hit.target == SWOOP_SPOT_RULER ||
         timeline->drag.hit.target == SWOOP_SPOT_MARKER_STRIP;
}

static SwoopSelection *
list_moving (const SwoopTimelineState *timeline)
{
  const SwoopTimelineDrag *drag = &timeline->drag;
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);
  gboolean grip = drag->hit.target == SWOOP_SPOT_FIRST_GRIP || drag->hit.target == SWOOP_SPOT_LAST_GRIP;
  gboolean parts = grip || swoop_item_kind_is_part (drag->hit.item.kind);
  SwoopSelection *moving;

  if (drag->carried != NULL)
    return swoop_selection_ref (drag->carried);
  moving = swoop_selection_new ();
  if (drag->hit.target == SWOOP_SPOT_WAIT)
    swoop_selection_add (moving, drag->hit.item);
  else if (drag->hit.row >= 0)
    for (guint i = 0; i < selection->items->len; i++)
      if (swoop_item_kind_is_part (swoop_selection_item (selection, i)->kind) == parts)
        swoop_selection_add (moving, *swoop_selection_item (selection, i));
  return moving;
}

/* An actor that is dragged takes its later moves along. */
static void
add_order_targets (const SwoopTimelineState *timeline, GArray *targets, const SwoopPreviewActor *first,
                   const SwoopSelection *moving)
{
  if (swoop_selection_has (moving, first->actor->info.id))
    return;
  for (const SwoopPreviewActor *move = swoop_preview_move_get_successor (first); move != NULL;
       move = swoop_preview_move_get_successor (move))
    swoop_add_key_targets (targets, move, timeline->tree, moving);
}

static void
add_row_targets (const SwoopTimelineState *timeline, GArray *targets, int row, const SwoopSelection *moving)
{
  guint node = swoop_timeline_row (timeline, row)->node;
  SwoopItemSpan span = swoop_timeline_get_span (timeline, node);

  if (!span.idle)
    swoop_add_edge_targets (targets, timeline->tree, node, span.begin, span.end, moving);
  if (swoop_row_has_lane (swoop_timeline_row (timeline, row)))
    {
      const SwoopPreviewActor *previewed = swoop_timeline_lane (timeline, row).previewed;

      swoop_add_key_targets (targets, previewed, timeline->tree, moving);
      add_order_targets (timeline, targets, previewed, moving);
    }
}

/* What is out of sight draws nothing to it, or a large scene would be sticky all over. */
static GArray *
list_targets (const SwoopTimelineState *timeline)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (SwoopSnapTarget));
  g_autoptr (SwoopSelection) moving = list_moving (timeline);
  SwoopSnapTarget playhead = { SWOOP_SNAP_PLAYHEAD, swoop_playback_get_time (timeline->playback) };
  int first = MAX (swoop_timeline_row_at (timeline, timeline->rows_top), 0);
  int end = MIN (swoop_timeline_row_at (timeline, timeline->height) + 1, (int) timeline->rows->len);

  g_array_append_vals (targets, &(SwoopSnapTarget){ SWOOP_SNAP_EDGE, 0, _ ("Start of the scene") }, 1);
  swoop_add_marker_targets (targets, timeline->scene, moving);
  if (!is_scrubbing (timeline) && !swoop_playback_is_playing (timeline->playback))
    g_array_append_val (targets, playhead);
  for (int row = first; row < end; row++)
    if (row == first || swoop_row_is_item (swoop_timeline_row (timeline, row)))
      add_row_targets (timeline, targets, row, moving);
  return targets;
}

/* A bar's end snaps too, but only to other ends, to markers and to the playhead. */
void
swoop_drag_find_snap (SwoopTimelineState *timeline)
{
  SwoopTimelineDrag *drag = &timeline->drag;
  const SwoopBeats *beats = timeline->snaps_to_beats ? &timeline->scene->stage.beats : NULL;
  double time = drag->hit.time + swoop_timeline_time (timeline, drag->pointer.x) - drag->press_time;
  gboolean stretches = drag->hit.target == SWOOP_SPOT_FIRST_GRIP || drag->hit.target == SWOOP_SPOT_LAST_GRIP;
  SwoopSnapQuery query = { time, timeline->scale, SWOOP_SNAP_BEAT,
                           stretches || swoop_drag_ripples (timeline) };

  if (drag->targets == NULL)
    drag->targets = list_targets (timeline);
  drag->snap_holds = FALSE;
  drag->snap.kind = SWOOP_SNAP_NONE;
  if (drag->modifiers & GDK_CONTROL_MASK)
    return;
  drag->snap = swoop_find_snap (drag->targets, beats, query);
  drag->snap_time = drag->snap.time;
  if (drag->snap.kind != SWOOP_SNAP_NONE || drag->hit.length == 0)
    return;
  query.time += drag->hit.length;
  query.weakest = SWOOP_SNAP_EDGE;
  drag->snap = swoop_find_snap (drag->targets, beats, query);
  drag->snap_time = drag->snap.time - drag->hit.length;
}

static char *
name_snap (const SwoopTimelineState *timeline)
{
  const SwoopSnapTarget *snap = &timeline->drag.snap;

  if (snap->kind == SWOOP_SNAP_BEAT)
    return g_strdup_printf (_ ("Beat %.0f"), 1 + swoop_beat_at (&timeline->scene->stage.beats, snap->time));
  return g_strdup (snap->kind == SWOOP_SNAP_PLAYHEAD ? _ ("Playhead") : snap->name);
}

void
swoop_drag_show_snap (SwoopTimelineState *timeline, double time)
{
  SwoopTimelineDrag *drag = &timeline->drag;
  g_autofree char *name = NULL;

  drag->snap_holds = drag->snap.kind != SWOOP_SNAP_NONE && fabs (time - drag->snap_time) < SWOOP_SAME_MOMENT;
  if (!drag->snap_holds || drag->readout == NULL)
    return;
  name = name_snap (timeline);
  swoop_drag_read_out (timeline, g_strconcat (drag->readout, " · ", name, NULL));
}
