#include "widgets/timeline/swoop-timeline-gestures.h"

#include "widgets/timeline/swoop-drag-snapping.h"
#include "widgets/timeline/swoop-timeline-drag.h"
#include "widgets/timeline/swoop-timeline-hit.h"

#include <glib/gi18n.h>

static const SwoopTimelineGesture *
find_gesture (SwoopSpot target)
{
  static const SwoopTimelineGesture *const lists[] = { swoop_ruler_gestures,  swoop_row_gestures,
                                                       swoop_key_gestures,    swoop_bar_gestures,
                                                       swoop_marker_gestures, swoop_graph_gestures,
                                                       swoop_move_gestures };
  static const SwoopTimelineGesture nothing;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const SwoopTimelineGesture *gesture = lists[i]; gesture->target != SWOOP_SPOT_NONE; gesture++)
      if (gesture->target == target)
        return gesture;
  return &nothing;
}

static gboolean
is_locked (const SwoopTimelineState *timeline, const SwoopTimelineHit *hit)
{
  const SwoopScene *scene = swoop_document_get_scene (timeline->document);
  const SwoopItemInfo *item;

  if (find_gesture (hit->target)->edit == NULL || hit->target == SWOOP_SPOT_FIRST_GRIP ||
      hit->target == SWOOP_SPOT_LAST_GRIP)
    return FALSE;
  item = swoop_scene_find_info (scene, hit->item.owner);
  return item != NULL && swoop_scene_is_locked (scene, item);
}

static const char *
explain_lock (SwoopItemKind kind)
{
  if (kind == SWOOP_ITEM_GROUP)
    return _ ("This group is locked");
  if (kind == SWOOP_ITEM_INSTANCE)
    return _ ("This instance is locked");
  return kind == SWOOP_ITEM_MARKER ? _ ("This marker is locked") : _ ("This actor is locked");
}

void
swoop_timeline_hover (SwoopTimelineState *timeline, SwoopTimelineHit hit)
{
  const SwoopTimelineGesture *gesture = find_gesture (hit.target);
  gboolean locked = is_locked (timeline, &hit);
  const char *hint = gesture->hint ? _ (gesture->hint) : NULL;
  g_autofree char *warning = NULL;

  if (hit.target == timeline->hover.target && hit.row == timeline->hover.row &&
      hit.item.id == timeline->hover.item.id)
    return;
  if (hit.target == SWOOP_SPOT_WARNING)
    {
      SwoopLane lane = swoop_timeline_lane (timeline, hit.row);

      hint = warning = swoop_lane_dup_warning (&lane);
    }
  timeline->hover = hit;
  gtk_widget_set_cursor_from_name (timeline->widget, locked ? "not-allowed" : gesture->cursor);
  gtk_widget_set_tooltip_text (timeline->widget, warning);
  swoop_editor_set_hint (timeline->editor, locked ? explain_lock (hit.item.kind) : hint);
  swoop_timeline_redraw (timeline);
}

static gboolean
is_scrubbing (const SwoopTimelineDrag *drag)
{
  return find_gesture (drag->hit.target)->drag == swoop_drag_scrub;
}

void
swoop_timeline_press (SwoopTimelineState *timeline, SwoopVec point, GdkModifierType modifiers)
{
  SwoopTimelineDrag *drag = &timeline->drag;

  swoop_timeline_cancel (timeline);
  swoop_document_cancel_gesture (timeline->document);
  *drag =
      (SwoopTimelineDrag){ .active = TRUE,
                           .hit = swoop_timeline_hit (timeline, point),
                           .press = point,
                           .pointer = point,
                           .modifiers = modifiers,
                           .press_time = swoop_timeline_time (timeline, point.x),
                           .press_scroll = gtk_adjustment_get_value (timeline->scroll),
                           .old_time = swoop_playback_get_time (timeline->playback),
                           .old_selection = swoop_selection_ref (swoop_timeline_get_selection (timeline)) };
  if (!swoop_playback_get_range (timeline->playback, &drag->old_from, &drag->old_to))
    drag->old_to = 0;
  swoop_timeline_hover (timeline, drag->hit);
  if (find_gesture (drag->hit.target)->press != NULL)
    find_gesture (drag->hit.target)->press (timeline);
}

void
swoop_timeline_drag (SwoopTimelineState *timeline, SwoopVec point, GdkModifierType modifiers)
{
  SwoopTimelineDrag *drag = &timeline->drag;
  const SwoopTimelineGesture *gesture = find_gesture (drag->hit.target);
  gboolean edits = gesture->edit != NULL && !is_locked (timeline, &drag->hit);

  if (!drag->active || (!drag->moved && drag->hit.target != SWOOP_SPOT_RULER &&
                        swoop_vec_distance (point, drag->press) <= SWOOP_DRAG_THRESHOLD))
    return;
  if (!drag->moved)
    {
      drag->vertical = fabs (point.y - drag->press.y) > fabs (point.x - drag->press.x);
      if (gesture->begin != NULL)
        gesture->begin (timeline);
      if (edits)
        swoop_document_begin_gesture (timeline->document);
    }
  drag->moved = TRUE;
  drag->pointer = point;
  drag->modifiers = modifiers;
  if (gesture->snaps)
    swoop_drag_find_snap (timeline);
  if (edits)
    {
      g_autoptr (SwoopScene) draft = swoop_document_gesture_draft (timeline->document);

      gesture->edit (timeline, draft);
      if (!swoop_scene_equal (draft, swoop_document_get_scene (timeline->document)))
        swoop_document_show (timeline->document, draft);
    }
  else if (gesture->drag != NULL)
    gesture->drag (timeline);
  if (!is_scrubbing (drag))
    swoop_timeline_redraw (timeline);
}

void
swoop_timeline_release (SwoopTimelineState *timeline, gboolean double_click)
{
  const SwoopTimelineGesture *gesture = find_gesture (timeline->drag.hit.target);
  void (*click) (SwoopTimelineState *) =
      double_click && gesture->double_click ? gesture->double_click : gesture->click;

  if (!timeline->drag.active)
    return;
  timeline->drag.ending = TRUE;
  if (timeline->drag.moved && gesture->edit != NULL)
    swoop_document_end_gesture (timeline->document, _ (gesture->label));
  else if (timeline->drag.moved && gesture->drop != NULL)
    gesture->drop (timeline);
  else if (!timeline->drag.moved && click != NULL)
    click (timeline);
  swoop_drag_forget (timeline);
  swoop_timeline_state_update (timeline);
}

gboolean
swoop_timeline_cancel (SwoopTimelineState *timeline)
{
  SwoopTimelineDrag drag = timeline->drag;
  g_autoptr (SwoopSelection) selection = g_steal_pointer (&timeline->drag.old_selection);

  if (!drag.active)
    return FALSE;
  swoop_drag_forget (timeline);
  swoop_document_cancel_gesture (timeline->document);
  swoop_timeline_state_update (timeline);
  swoop_playback_set_range (timeline->playback, drag.old_from, drag.old_to);
  if (is_scrubbing (&drag))
    swoop_playback_seek (timeline->playback, drag.old_time);
  if (drag.boxing)
    swoop_document_select (timeline->document, selection);
  return TRUE;
}
