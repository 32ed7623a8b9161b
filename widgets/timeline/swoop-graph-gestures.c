/* The drags that change a curve in the graph. */
#include "model/base/swoop-number.h"
#include "model/keying/swoop-retime.h"
#include "model/keying/swoop-track-edits.h"
#include "widgets/timeline/swoop-drag-snapping.h"
#include "widgets/timeline/swoop-graph.h"
#include "widgets/timeline/swoop-timeline-drag.h"

#include <glib/gi18n.h>

static double
dragged_value (const SwoopTimelineState *timeline)
{
  return swoop_graph_round (timeline, timeline->drag.hit.value +
                                          swoop_timeline_value (timeline, timeline->drag.pointer.y) -
                                          swoop_timeline_value (timeline, timeline->drag.press.y));
}

/* A leg's length is fixed, so its time and its speed are one choice: the drag's first direction picks which
 * is set. */
static void
drag_speed (SwoopTimelineState *timeline, SwoopScene *draft)
{
  const SwoopTimelineHit *hit = &timeline->drag.hit;
  const SwoopActor *actor = swoop_scene_find_actor (draft, hit->item.owner);
  g_autoptr (SwoopTrip) trip = NULL;
  int index;

  if (actor->keys->len < 2 || (hit->target == SWOOP_SPOT_SPEED_KEY && !timeline->drag.vertical))
    {
      swoop_drag_move_keys (timeline, draft);
      return;
    }
  index = MAX (swoop_actor_find_key (actor, hit->item.id), 1);
  swoop_set_leg_speed (draft, hit->item.owner, swoop_actor_key (actor, (guint) index)->id,
                       fmax (dragged_value (timeline), swoop_graph_round (timeline, timeline->high / 50)),
                       swoop_drag_ripples (timeline));
  actor = swoop_scene_find_actor (draft, hit->item.owner);
  trip = swoop_trip_new_in (draft, actor);
  swoop_drag_read_out (
      timeline,
      g_strdup_printf (_ ("%g px/s"), swoop_round (swoop_trip_leg_speed (trip, actor, (guint) index), 1)));
}

/* Time and value each stay exactly as they were until the pointer has clearly moved that way. */
static void
drag_values (SwoopTimelineState *timeline, SwoopScene *draft)
{
  const SwoopTimelineDrag *drag = &timeline->drag;
  g_autoptr (SwoopActor) actor = swoop_actor_ref (swoop_scene_find_actor (draft, drag->hit.item.owner));
  double across = fabs (drag->pointer.x - swoop_timeline_x (timeline, drag->press_time)),
         up = fabs (drag->pointer.y - drag->press.y);
  gboolean sets_time = across > SWOOP_DRAG_THRESHOLD && (!swoop_drag_has_shift (timeline) || across >= up);
  gboolean sets_value = up > SWOOP_DRAG_THRESHOLD && (!swoop_drag_has_shift (timeline) || up > across);
  double change = sets_value ? dragged_value (timeline) - drag->hit.value : 0, time = drag->hit.time;
  SwoopTrackKind kind;

  swoop_actor_find_track_key (actor, drag->hit.item.id, &kind);
  for (guint i = 0; i < actor->tracks[kind].keys->len && change != 0; i++)
    {
      const SwoopTrackKey *key = swoop_track_key (&actor->tracks[kind], i);

      if (swoop_selection_has (swoop_timeline_get_selection (timeline), key->id))
        swoop_set_track_key_value (draft, actor->info.id, key->id, key->value + change);
    }
  if (sets_time)
    time = swoop_drag_shift_keys (timeline, draft);
  /* Translators: a key's time in seconds, then its value. */
  swoop_drag_read_out (timeline,
                       g_strdup_printf (_ ("%.3f s · %g"), time,
                                        CLAMP (drag->hit.value + change, swoop_track_infos[kind].min,
                                               swoop_track_infos[kind].max)));
  swoop_drag_show_snap (timeline, time);
}

/* clang-format off */
const SwoopTimelineGesture swoop_graph_gestures[] = {
  { SWOOP_SPOT_VALUE_KEY, "move",
    N_("Drag to change the key’s time and value · Shift: only one of them · Alt: later keys follow · Ctrl: no snapping"),
    .press = swoop_drag_press_item, .begin = swoop_drag_begin_item,
    .click = swoop_drag_click_item, .double_click = swoop_drag_go_to_key,
    .edit = drag_values, .label = N_("Move Keys"), .snaps = TRUE },
  { SWOOP_SPOT_SPEED_KEY, "move",
    N_("Drag sideways to move the key, or up and down to change its leg’s speed · Alt: later keys follow"),
    .press = swoop_drag_press_item, .begin = swoop_drag_begin_item,
    .click = swoop_drag_click_item, .double_click = swoop_drag_go_to_key,
    .edit = drag_speed, .label = N_("Change Timing"), .snaps = TRUE },
  { SWOOP_SPOT_SPEED_LINE, "ns-resize",
    N_("Drag to change the leg’s speed · Alt: later keys follow · Double-click to add a key"),
    .press = swoop_drag_press_item, .begin = swoop_drag_begin_item,
    .click = swoop_drag_click_item, .double_click = swoop_drag_add_key,
    .edit = drag_speed, .label = N_("Change Speed") },
  { SWOOP_SPOT_NONE },
};
/* clang-format on */
