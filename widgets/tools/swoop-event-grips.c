/* Events, as flags beside their path. */
#include "model/edits/swoop-item-edits.h"
#include "model/keying/swoop-event-edits.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* In screen pixels. The pole lifts a flag clear of a key in the same spot. */
#define POLE 24
#define FLAG 11
#define MIN_TICK_GAP 5

typedef struct
{
  const SwoopPreviewActor *previewed;
  const SwoopCue *event;
  double distance;
  SwoopVec foot;
} Flag;

static gboolean
shows_events (SwoopToolState *state, const SwoopPreviewActor *previewed)
{
  return previewed->path != NULL && previewed->path->nodes->len > 0 &&
         swoop_is_shown (state, &previewed->path->info) && swoop_is_shown (state, &previewed->actor->info) &&
         (g_str_equal (state->tool->id, "event") ||
          swoop_actor_is_in_focus (state->editor, previewed->actor));
}

/* An event that has no place stands where it first fires. */
static GArray *
list_flags (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  GArray *flags = g_array_new (FALSE, FALSE, sizeof (Flag));

  for (guint a = 0; a < preview->actors->len; a++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, a);

      for (guint i = 0; i < previewed->actor->events->len && shows_events (state, previewed); i++)
        {
          const SwoopOutline *outline = swoop_path_get_outline (previewed->path);
          Flag flag = { previewed, swoop_actor_event (previewed->actor, i) };

          flag.distance =
              flag.event->trigger == SWOOP_TRIGGER_AT
                  ? swoop_outline_place_to_distance (outline, flag.event->when)
                  : swoop_stops_value_at (previewed->trip->stops,
                                          swoop_event_first_time (flag.event, previewed->trip, outline));
          flag.foot = swoop_outline_point (outline, flag.distance);
          g_array_append_val (flags, flag);
        }
    }
  return flags;
}

static SwoopVec
get_cloth (const SwoopView *view, SwoopVec foot)
{
  return swoop_vec_add (foot, swoop_view_vector_to_scene (view, swoop_vec (FLAG / 3.0, FLAG / 2.0 - POLE)));
}

static gboolean
probe_flag (SwoopToolState *state)
{
  g_autoptr (GArray) flags = list_flags (state);
  double least = SWOOP_REACH;

  for (guint i = 0; i < flags->len; i++)
    {
      const Flag *flag = &g_array_index (flags, Flag, i);
      double gap;

      swoop_tool_state_enter_item (state, flag->previewed->actor->info.id);
      gap = swoop_tool_state_gap (state, get_cloth (state->view, flag->foot)) -
            0.5 * swoop_selection_has (swoop_tool_state_selection (state), flag->event->id);

      if (gap > least || !swoop_is_editable (state, &flag->previewed->actor->info))
        continue;
      least = gap;
      state->target.item = swoop_item (SWOOP_ITEM_EVENT, flag->previewed->actor->info.id, flag->event->id);
      state->target.point = flag->foot;
      state->target.value = flag->distance;
    }
  swoop_tool_state_enter_item (state, state->target.item.owner);
  return state->target.item.id != 0 &&
         swoop_tool_state_offer (
             state, "grab", _ ("Slide Event"),
             _ ("Drag slides the event along its path: Ctrl without snapping · Click selects "
                "it, Shift-click adds it · Delete removes it"));
}

static void
draw_flag (const SwoopBrush *brush, SwoopVec foot, SwoopColor color, const char *name)
{
  SwoopVec at = swoop_view_to_screen (brush->view, foot);

  swoop_set_color (brush->cr, color, 1);
  cairo_rectangle (brush->cr, at.x - 0.75, at.y - POLE, 1.5, POLE);
  cairo_fill (brush->cr);
  cairo_move_to (brush->cr, at.x, at.y - POLE);
  cairo_rel_line_to (brush->cr, FLAG, FLAG / 2.0);
  cairo_rel_line_to (brush->cr, -FLAG, FLAG / 2.0);
  cairo_fill (brush->cr);
  swoop_draw_label (brush->cr, brush->widget, name, at.x + FLAG + 3, at.y - POLE + FLAG / 2.0, 0, 140);
}

/* Where a selected event that repeats fires. */
static void
draw_ticks (const SwoopBrush *brush, const Flag *flag)
{
  const SwoopPreviewActor *previewed = flag->previewed;
  g_autoptr (GArray) firings = NULL;
  double spacing = flag->event->when;

  if (flag->event->trigger == SWOOP_TRIGGER_EVERY_SECONDS && previewed->trip->clock.length > 0)
    spacing *=
        swoop_travelled_by (previewed->trip, previewed->trip->clock.length) / previewed->trip->clock.length;
  if (!swoop_cue_repeats (flag->event) || spacing * brush->view->zoom < MIN_TICK_GAP)
    return;
  firings = swoop_preview_actor_events (previewed, swoop_actor_scene_start (previewed->actor),
                                        swoop_actor_scene_time (previewed->actor, previewed->trip->duration));
  for (guint i = 0; i < firings->len; i++)
    {
      const SwoopFiring *firing = &g_array_index (firings, SwoopFiring, i);
      SwoopPose pose = swoop_preview_actor_pose (previewed, firing->time);

      if (firing->cue_id == flag->event->id && firing->copy == 0)
        swoop_mark_handle (brush, swoop_vec (pose.x, pose.y), SWOOP_MARK_CIRCLE, 2, brush->theme.text, TRUE);
    }
}

static void
draw_flags (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  g_autoptr (GArray) flags = list_flags (state);

  for (guint i = 0; i < flags->len; i++)
    {
      const Flag *flag = &g_array_index (flags, Flag, i);
      gboolean selected = swoop_selection_has (swoop_tool_state_selection (state), flag->event->id);

      swoop_tool_state_leave (state);
      if (selected)
        draw_ticks (brush, flag);
      swoop_tool_state_enter_item (state, flag->previewed->actor->info.id);
      if (selected || (active && flag->event->id == state->target.item.id))
        swoop_mark_hover (brush, get_cloth (brush->view, flag->foot));
      draw_flag (brush, flag->foot,
                 selected ? brush->theme.text
                          : swoop_color_parse (swoop_scene_get_color (swoop_tool_state_scene (state),
                                                                      flag->previewed->actor->info.id)),
                 flag->event->name);
    }
}

static void
release_flag (SwoopToolState *state)
{
  swoop_tool_state_select_on_release (state);
  if (state->double_click && !state->dragged && !state->shift)
    swoop_editor_ask_for_name (state->editor);
}

const SwoopGrip swoop_event_grip = { probe_flag, swoop_tool_state_select_on_press, swoop_slide_target,
                                     release_flag, draw_flags };

static gboolean
probe_path (SwoopToolState *state)
{
  return swoop_pick_place (state) &&
         swoop_tool_state_offer (state, "copy", _ ("Add Event"),
                                 _ ("Click puts an event here, which fires when the "
                                    "actor arrives · Ctrl stops snapping to nodes"));
}

static void
add_event (SwoopToolState *state)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (state->base);
  guint32 actor_id = swoop_get_or_add_follower (state, draft, state->target.item.id);
  guint32 id = swoop_add_event_at_distance (draft, actor_id, state->target.value, NULL);

  if (!swoop_tool_state_rebase (state, draft))
    return;
  state->target.item = swoop_item (SWOOP_ITEM_EVENT, actor_id, id);
  swoop_document_select_item (state->document, state->target.item, FALSE);
}

static void
name_new_event (SwoopToolState *state)
{
  if (state->target.item.kind == SWOOP_ITEM_EVENT)
    swoop_editor_ask_for_name (state->editor);
}

static void
draw_new_event (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  if (active && state->target.item.kind == SWOOP_ITEM_PATH)
    draw_flag (brush, state->target.point, brush->theme.accent, "");
}

const SwoopGrip swoop_add_event_grip = { probe_path, add_event, swoop_slide_target, name_new_event,
                                         draw_new_event };
