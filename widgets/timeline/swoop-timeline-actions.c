#include "widgets/timeline/swoop-timeline-actions.h"

#include "model/preview/swoop-preview-moves.h"
#include "widgets/common/swoop-action-groups.h"
#include "widgets/common/swoop-selected-actors.h"
#include "widgets/timeline/swoop-key-commands.h"
#include "widgets/timeline/swoop-marker-commands.h"
#include "widgets/timeline/swoop-timeline-following.h"
#include "widgets/timeline/swoop-timeline-gestures.h"
#include "widgets/timeline/swoop-timeline-hit.h"
#include "widgets/timeline/swoop-timeline-menu.h"
#include "widgets/timeline/swoop-timeline-navigation.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

/* clang-format off */
const SwoopShortcutGroup swoop_timeline_shortcuts[] = {
  { NC_ ("shortcut", "Selecting"), SWOOP_SHORTCUTS (
    { "Page_Down", "timeline.select-key", NC_ ("shortcut", "Select the next key or event"), "(1, false)" },
    { "Page_Up", "timeline.select-key", NC_ ("shortcut", "Select the previous one"), "(-1, false)" },
    { "<Shift>Page_Down", "timeline.select-key", NC_ ("shortcut", "Add the next one to the selection"), "(1, true)" },
    { "<Shift>Page_Up", "timeline.select-key", NC_ ("shortcut", "Add the previous one to the selection"), "(-1, true)" },
    { "<Control>Up", "timeline.step-row", NC_ ("shortcut", "Previous or next row; in the graph, curve"), "-1" },
    { "<Control>Down", "timeline.step-row", NULL, "1" },
    { "Up", "timeline.go-to-key", NC_ ("shortcut", "Take the playhead to the previous or next key"), "-1" },
    { "Down", "timeline.go-to-key", NULL, "1" },
    { "<Control>a", "timeline.select-all", NC_ ("shortcut", "Select every key") },
    { "Escape", "timeline.select-none", NC_ ("shortcut", "Select nothing") }) },
  { NC_ ("shortcut", "Changing Keys"), SWOOP_SHORTCUTS (
    { "Left", "timeline.nudge", NC_ ("shortcut", "Move the selection, or else the playhead, by a frame"), "(-1, false)" },
    { "Right", "timeline.nudge", NULL, "(1, false)" },
    { "<Shift>Left", "timeline.nudge", NC_ ("shortcut", "By ten frames"), "(-10, false)" },
    { "<Shift>Right", "timeline.nudge", NULL, "(10, false)" },
    { "<Alt>Left", "timeline.nudge", NC_ ("shortcut", "By a frame, with the later keys"), "(-1, true)" },
    { "<Alt>Right", "timeline.nudge", NULL, "(1, true)" },
    { "<Alt><Shift>Left", "timeline.nudge", NC_ ("shortcut", "By ten frames, with the later keys"), "(-10, true)" },
    { "<Alt><Shift>Right", "timeline.nudge", NULL, "(10, true)" },
    { "<Alt>Up", "timeline.change-values", NC_ ("shortcut", "Raise or lower a track key’s value"), "1" },
    { "<Alt>Down", "timeline.change-values", NULL, "-1" },
    { "<Alt><Shift>Up", "timeline.change-values", NC_ ("shortcut", "Ten times as much"), "10" },
    { "<Alt><Shift>Down", "timeline.change-values", NULL, "-10" },
    { "a", "timeline.align", NC_ ("shortcut", "Align to the playhead") },
    { "<Shift>a", "timeline.distribute", NC_ ("shortcut", "Distribute evenly in time") },
    { "<Control>x", "timeline.cut", NC_ ("shortcut", "Cut") },
    { "<Control>c", "timeline.copy", NC_ ("shortcut", "Copy") },
    { "<Control>v", "timeline.paste", NC_ ("shortcut", "Paste at the playhead") },
    { "<Control>d", "timeline.duplicate", NC_ ("shortcut", "Duplicate") },
    { "Delete|KP_Delete|BackSpace", "timeline.delete", NC_ ("shortcut", "Delete") },
    { "Menu|<Shift>F10", "timeline.menu", NC_ ("shortcut", "Open the menu at the playhead") }) },
  { NC_ ("shortcut", "View"), SWOOP_SHORTCUTS (
    { "Return|KP_Enter", "timeline.toggle-rows", NC_ ("shortcut", "Open or close the actor or group") },
    { "plus|equal|KP_Add|<Control>plus|<Control>equal", "timeline.zoom-in", NC_ ("shortcut", "Zoom in") },
    { "minus|KP_Subtract|<Control>minus", "timeline.zoom-out", NC_ ("shortcut", "Zoom out") },
    { "0|<Control>0", "timeline.zoom-fit", NC_ ("shortcut", "Fit the whole scene") }) },
  { NULL },
};
/* clang-format on */

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();

  swoop_timeline_gather (timeline, (SwoopBox){ { -INFINITY, -INFINITY }, { INFINITY, INFINITY } }, selection);
  swoop_document_select (timeline->document, selection);
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  swoop_document_select (((SwoopTimelineState *) data)->document, NULL);
}

/* The seconds from @now to the nearest of its keys in that direction, or INFINITY. */
static double
measure_to_key (const SwoopPreviewActor *previewed, double now, int way)
{
  double nearest = INFINITY;

  for (int track = -1; track < SWOOP_N_TRACKS; track++)
    {
      SwoopLane lane = swoop_preview_actor_lane (previewed, track);
      guint next = swoop_stops_find_next (lane.stops, swoop_lane_clock_time (&lane, now + way * 1e-6));

      if (way > 0 ? next < lane.stops->len : next > 0)
        {
          double arrive = swoop_stop (lane.stops, way > 0 ? next : next - 1)->arrive;

          nearest = fmin (nearest, fabs (swoop_lane_scene_time (&lane, arrive) - now));
        }
    }
  return nearest;
}

/* Among the keys of the selected actors and their later moves, or everyone's if there are none. */
static void
go_to_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  const SwoopPreview *preview = swoop_document_get_preview (timeline->document);
  g_autoptr (GArray) actors =
      swoop_list_selected_actors (preview->scene, swoop_timeline_get_selection (timeline));
  guint count = actors->len > 0 ? actors->len : preview->actors->len;
  double now = swoop_playback_get_time (timeline->playback), nearest = INFINITY;
  int way = g_variant_get_int32 (parameter);

  for (guint i = 0; i < count; i++)
    {
      const SwoopPreviewActor *move =
          swoop_preview_actor (preview, actors->len > 0 ? g_array_index (actors, guint, i) : i);

      if (swoop_actor_is_move (move->actor))
        nearest = fmin (nearest, measure_to_key (move, now, way));
      else
        for (; move != NULL; move = swoop_preview_move_get_successor (move))
          nearest = fmin (nearest, measure_to_key (move, now, way));
    }
  swoop_playback_set_playing (timeline->playback, FALSE);
  if (isfinite (nearest))
    swoop_playback_seek (timeline->playback, now + way * nearest);
}

static void
set_loop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  double from, to;

  g_variant_get (parameter, "(dd)", &from, &to);
  swoop_playback_set_range (((SwoopTimelineState *) data)->playback, from, to);
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  double time = swoop_playback_get_time (timeline->playback);

  swoop_timeline_zoom (
      timeline, g_str_equal (g_action_get_name (G_ACTION (action)), "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
      swoop_timeline_shows_time (timeline, time) ? swoop_timeline_x (timeline, time)
                                                 : (timeline->names_width + timeline->width) / 2);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer timeline)
{
  swoop_timeline_fit (timeline);
}

static void
change_mode (GSimpleAction *action, GVariant *state, gpointer data)
{
  SwoopTimelineState *timeline = data;

  swoop_timeline_cancel (timeline);
  g_simple_action_set_state (action, state);
  timeline->graph = g_str_equal (g_variant_get_string (state, NULL), "graph");
  gtk_adjustment_set_value (timeline->scroll, 0);
  swoop_timeline_follow_selection (timeline);
}

static void
show_empty_rows (GSimpleAction *action, GVariant *state, gpointer data)
{
  SwoopTimelineState *timeline = data;

  g_simple_action_set_state (action, state);
  timeline->empty_rows = g_variant_get_boolean (state);
  swoop_timeline_state_update (timeline);
}

static void
count_in_frames (GSimpleAction *action, GVariant *state, gpointer data)
{
  SwoopTimelineState *timeline = data;

  g_simple_action_set_state (action, state);
  timeline->in_frames = g_variant_get_boolean (state);
  swoop_timeline_redraw (timeline);
}

static void
snap_to_beats (GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state (action, state);
  ((SwoopTimelineState *) data)->snaps_to_beats = g_variant_get_boolean (state);
}

static void
open_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  double x = swoop_timeline_x (timeline, swoop_playback_get_time (timeline->playback));

  swoop_timeline_show_menu (
      timeline, swoop_vec (CLAMP (x, timeline->names_width, timeline->width), timeline->rows_top + 1), FALSE);
}

void
swoop_timeline_install_actions (SwoopTimelineState *timeline, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "select-all", select_all },
    { "select-none", select_none },
    { "go-to-key", go_to_key, "i" },
    { "loop", set_loop, "(dd)" },
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-fit", zoom_to_fit },
    { "mode", NULL, "s", "'keys'", change_mode },
    { "empty-rows", NULL, NULL, "false", show_empty_rows },
    { "in-frames", NULL, NULL, "false", count_in_frames },
    { "snap-to-beats", NULL, NULL, "true", snap_to_beats },
    { "menu", open_menu },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (timeline->actions), entries, G_N_ELEMENTS (entries),
                                   timeline);
  swoop_insert_action_group (window, "timeline", G_ACTION_GROUP (timeline->actions));
  swoop_bind_shortcuts (timeline->widget, swoop_timeline_shortcuts);
  swoop_timeline_add_navigation (timeline);
  swoop_timeline_add_marker_commands (timeline);
  swoop_timeline_add_key_commands (timeline);
}
