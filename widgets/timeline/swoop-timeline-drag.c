#include "widgets/timeline/swoop-timeline-drag.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-retime.h"
#include "model/keying/swoop-stretching.h"
#include "model/keying/swoop-tint-edits.h"
#include "model/timing/swoop-pauses.h"
#include "widgets/common/swoop-theme.h"
#include "widgets/timeline/swoop-drag-snapping.h"
#include "widgets/timeline/swoop-graph.h"
#include "widgets/timeline/swoop-key-adding.h"
#include "widgets/timeline/swoop-timeline-hit.h"

#include <glib/gi18n.h>

#define ROUND_STEP_WIDTH 3 /* pixels */

void
swoop_drag_forget (SwoopTimelineState *timeline)
{
  g_clear_pointer (&timeline->drag.old_selection, swoop_selection_unref);
  g_clear_pointer (&timeline->drag.carried, swoop_selection_unref);
  g_clear_pointer (&timeline->drag.targets, g_array_unref);
  g_free (timeline->drag.readout);
  timeline->drag = (SwoopTimelineDrag){ 0 };
}

gboolean
swoop_drag_adds (const SwoopTimelineState *timeline)
{
  return (timeline->drag.modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
}

gboolean
swoop_drag_carries (const SwoopTimelineState *timeline, guint32 id)
{
  return timeline->drag.carried != NULL && !swoop_drag_ripples (timeline) &&
         swoop_selection_has (timeline->drag.carried, id);
}

gboolean
swoop_drag_has_shift (const SwoopTimelineState *timeline)
{
  return (timeline->drag.modifiers & GDK_SHIFT_MASK) != 0;
}

gboolean
swoop_drag_ripples (const SwoopTimelineState *timeline)
{
  return (timeline->drag.modifiers & GDK_ALT_MASK) != 0;
}

double
swoop_drag_grain (const SwoopTimelineState *timeline)
{
  return timeline->drag.modifiers & GDK_CONTROL_MASK ? SWOOP_FINE_GRAIN
                                                     : 1 / swoop_playback_get_fps (timeline->playback);
}

double
swoop_drag_stretch_grain (const SwoopTimelineState *timeline)
{
  double grain = swoop_drag_grain (timeline);

  if (timeline->drag.snap.kind != SWOOP_SNAP_NONE &&
      fabs (remainder (timeline->drag.snap_time, grain)) > 1e-6)
    return SWOOP_FINE_GRAIN;
  return grain;
}

double
swoop_drag_snap (const SwoopTimelineState *timeline, double time)
{
  return timeline->drag.modifiers & GDK_CONTROL_MASK ? swoop_round (time, 4)
                                                     : swoop_playback_snap (timeline->playback, time);
}

double
swoop_drag_round (const SwoopTimelineState *timeline, double time)
{
  double least = ROUND_STEP_WIDTH / timeline->scale;
  double step = least > 0.1 && least <= 0.25 ? 0.25 : swoop_tick_step (least);

  if (!(timeline->drag.modifiers & GDK_CONTROL_MASK) &&
      timeline->scale < swoop_playback_get_fps (timeline->playback))
    time = step * round (time / step);
  return swoop_drag_snap (timeline, time);
}

double
swoop_drag_pointer_time (const SwoopTimelineState *timeline)
{
  return swoop_drag_snap (timeline, swoop_timeline_time (timeline, timeline->drag.pointer.x));
}

double
swoop_drag_time (const SwoopTimelineState *timeline)
{
  if (timeline->drag.snap.kind != SWOOP_SNAP_NONE)
    return timeline->drag.snap_time;
  return swoop_drag_round (timeline, timeline->drag.hit.time +
                                         swoop_timeline_time (timeline, timeline->drag.pointer.x) -
                                         timeline->drag.press_time);
}

static gboolean
moves_several (const SwoopTimelineState *timeline)
{
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);
  SwoopItemKind kind = timeline->drag.hit.item.kind;
  guint keys = swoop_selection_count (selection, SWOOP_ITEM_KEY) +
               swoop_selection_count (selection, SWOOP_ITEM_TRACK_KEY) +
               swoop_selection_count (selection, SWOOP_ITEM_EVENT);
  guint sets = swoop_selection_count (selection, SWOOP_ITEM_GROUP) +
               swoop_selection_count (selection, SWOOP_ITEM_INSTANCE);

  if (swoop_item_kind_is_part (kind))
    return keys > 1;
  return sets > 0 || swoop_selection_count (selection, kind) > 1;
}

double
swoop_drag_selection_time (const SwoopTimelineState *timeline)
{
  const SwoopTimelineDrag *drag = &timeline->drag;

  if (!moves_several (timeline) || drag->snap.kind != SWOOP_SNAP_NONE)
    return swoop_drag_time (timeline);
  return drag->hit.time +
         swoop_drag_round (timeline, swoop_timeline_time (timeline, drag->pointer.x) - drag->press_time);
}

void
swoop_drag_read_out (SwoopTimelineState *timeline, char *text)
{
  g_free (timeline->drag.readout);
  timeline->drag.readout = text;
}

void
swoop_drag_read_out_time (SwoopTimelineState *timeline, double time)
{
  /* Translators: seconds, then the same time in frames. */
  swoop_drag_read_out (timeline,
                       g_strdup_printf (_ ("%.3f s · %.7gf"), time,
                                        swoop_round (time * swoop_playback_get_fps (timeline->playback), 1)));
}

SwoopBox
swoop_timeline_drag_box (const SwoopTimelineState *timeline)
{
  const SwoopTimelineDrag *drag = &timeline->drag;
  double scrolled = timeline->graph ? 0 : gtk_adjustment_get_value (timeline->scroll) - drag->press_scroll;

  return swoop_box_include (
      (SwoopBox){ drag->pointer, drag->pointer },
      swoop_vec (swoop_timeline_x (timeline, drag->press_time), drag->press.y - scrolled));
}

void
swoop_drag_press_item (SwoopTimelineState *timeline)
{
  if (!swoop_drag_adds (timeline))
    swoop_drag_begin_item (timeline);
}

/* A new selection: @selection with all the keys under the pressed one added, or taken out if that is in it.
 */
static SwoopSelection *
toggle_stack (SwoopTimelineState *timeline, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) stack = swoop_selection_new ();
  SwoopSelection *result = swoop_selection_new ();
  gboolean adds = !swoop_selection_has (selection, timeline->drag.hit.item.id);

  swoop_selection_add (stack, timeline->drag.hit.item);
  swoop_timeline_gather_stack (timeline, &timeline->drag.hit, stack);
  for (guint i = 0; i < selection->items->len; i++)
    if (!swoop_selection_has (stack, swoop_selection_item (selection, i)->id))
      swoop_selection_add (result, *swoop_selection_item (selection, i));
  for (guint i = 0; i < stack->items->len && adds; i++)
    swoop_selection_add (result, *swoop_selection_item (stack, i));
  return result;
}

/* The dope sheet takes the tint's three keys as one. The graph is for editing them apart. */
static void
select_pressed (SwoopTimelineState *timeline, gboolean toggle)
{
  g_autoptr (SwoopSelection) empty = swoop_selection_new ();
  const SwoopSelection *kept = toggle ? swoop_timeline_get_selection (timeline) : empty;
  const SwoopTimelineHit *hit = &timeline->drag.hit;
  g_autoptr (SwoopSelection) selection = NULL;

  if (timeline->graph)
    {
      swoop_document_select_item (timeline->document, hit->item, toggle);
      return;
    }
  if (hit->item.kind == SWOOP_ITEM_TRACK_KEY &&
      swoop_timeline_row (timeline, hit->row)->kind == SWOOP_ROW_ACTOR)
    selection = toggle_stack (timeline, kept);
  else
    selection =
        swoop_selection_toggle_with_tint (swoop_document_get_scene (timeline->document), kept, hit->item);
  swoop_document_select (timeline->document, selection);
}

/* Ctrl means no snapping here, and so adds nothing. */
void
swoop_drag_begin_item (SwoopTimelineState *timeline)
{
  if (!swoop_selection_has (swoop_timeline_get_selection (timeline), timeline->drag.hit.item.id))
    select_pressed (timeline, swoop_drag_has_shift (timeline));
}

static void
click_row (SwoopTimelineState *timeline)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (SwoopItem));
  guint clicked = 0;

  for (int row = 0; row < (int) timeline->rows->len; row++)
    {
      SwoopItem item = swoop_timeline_row_item (timeline, row);

      if (!swoop_row_is_item (swoop_timeline_row (timeline, row)))
        continue;
      if (item.id == timeline->drag.hit.item.id)
        clicked = items->len;
      g_array_append_val (items, item);
    }
  if (items->len > 0)
    swoop_tree_state_click_row (swoop_editor_get_tree_state (timeline->editor), items, clicked,
                                timeline->drag.modifiers);
}

void
swoop_drag_click_item (SwoopTimelineState *timeline)
{
  SwoopItem item = timeline->drag.hit.item;

  if (swoop_item_kind_is_part (item.kind) || item.kind == SWOOP_ITEM_MARKER)
    select_pressed (timeline, swoop_drag_adds (timeline));
  else
    click_row (timeline);
}

/* The playhead passes over everything, unless Shift is down. */
void
swoop_drag_scrub (SwoopTimelineState *timeline)
{
  SwoopTimelineDrag *drag = &timeline->drag;
  gboolean held = drag->snap_holds;

  swoop_playback_set_playing (timeline->playback, FALSE);
  drag->snap.kind = SWOOP_SNAP_NONE;
  if (swoop_drag_has_shift (timeline))
    swoop_drag_find_snap (timeline);
  drag->snap_holds = drag->snap.kind != SWOOP_SNAP_NONE;
  swoop_playback_seek (timeline->playback,
                       drag->snap_holds ? drag->snap_time : swoop_drag_pointer_time (timeline));
  if (held || drag->snap_holds)
    swoop_timeline_redraw (timeline);
}

void
swoop_drag_toggle_open (SwoopTimelineState *timeline)
{
  guint32 id = timeline->drag.hit.item.owner;

  swoop_timeline_set_open (timeline, id, !swoop_timeline_is_open (timeline, id));
}

void
swoop_drag_go_to_key (SwoopTimelineState *timeline)
{
  swoop_playback_set_playing (timeline->playback, FALSE);
  swoop_playback_seek (timeline->playback, timeline->drag.hit.time);
}

/* As much of a move by @seconds as is possible. Keys that run into another stop on the last frame before. */
static double
limit_move (const SwoopTimelineState *timeline, const SwoopScene *draft, double seconds)
{
  double limit = swoop_limit_key_move (draft, swoop_timeline_get_selection (timeline), seconds,
                                       swoop_drag_ripples (timeline));
  double origin = moves_several (timeline) ? 0 : timeline->drag.hit.time;

  if (limit == seconds)
    return seconds;
  return swoop_snap_time (origin + limit, swoop_drag_grain (timeline), origin + fmin (limit, 0),
                          origin + fmax (limit, 0)) -
         origin;
}

double
swoop_drag_shift_keys (const SwoopTimelineState *timeline, SwoopScene *draft)
{
  const SwoopTimelineHit *hit = &timeline->drag.hit;
  const SwoopActor *actor = swoop_scene_find_actor (draft, hit->item.owner);
  g_autoptr (SwoopTrip) trip = hit->crosses_pauses ? swoop_trip_new_in (draft, actor) : NULL;
  gboolean crosses_holds = !swoop_stretches_whole (actor, swoop_timeline_get_selection (timeline));
  g_autoptr (GArray) holds =
      crosses_holds ? g_array_copy (actor->holds) : g_array_new (FALSE, FALSE, sizeof (SwoopHold));
  double start = swoop_actor_scene_start (actor);
  double from = crosses_holds ? hit->own_time : hit->time - start;
  double to = swoop_holds_clock_time (holds, swoop_drag_selection_time (timeline) - start);

  if (trip != NULL)
    {
      from = swoop_trip_clock_time (trip, from);
      to = swoop_trip_clock_time (trip, to);
    }
  to = from + swoop_move_keys (draft, swoop_timeline_get_selection (timeline),
                               limit_move (timeline, draft, to - from), swoop_drag_ripples (timeline));
  return start + swoop_holds_played_time (holds, trip ? swoop_trip_played_time (trip, to) : to);
}

void
swoop_drag_move_keys (SwoopTimelineState *timeline, SwoopScene *draft)
{
  double time = swoop_drag_shift_keys (timeline, draft);

  swoop_drag_read_out_time (timeline, time);
  swoop_drag_show_snap (timeline, time);
}

void
swoop_drag_add_key (SwoopTimelineState *timeline)
{
  double time = swoop_drag_pointer_time (timeline), y = timeline->drag.pointer.y, value = NAN;
  SwoopLane lane;

  if (timeline->drag.hit.row < 0)
    return;
  lane = swoop_timeline_lane (timeline, timeline->drag.hit.row);
  if (timeline->graph && fabs (swoop_timeline_y (timeline, swoop_graph_value (&lane, time)) - y) > 6)
    value = swoop_graph_round (timeline, swoop_timeline_value (timeline, y));
  swoop_timeline_add_key (timeline, lane.actor->info.id,
                          lane.row.kind == SWOOP_ROW_TRACK ? (int) lane.row.track : -1, time, value);
}
