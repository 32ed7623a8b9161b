#include "timeline/swoop-sheet-actions.h"

#include "timeline/swoop-key-commands.h"
#include "timeline/swoop-sheet-gestures.h"
#include "timeline/swoop-sheet-hit.h"
#include "timeline/swoop-sheet-menu.h"

#define ZOOM_STEP 1.5

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();

  swoop_sheet_gather (sheet, (SwoopBox){ { -INFINITY, -INFINITY }, { INFINITY, INFINITY } }, selection);
  swoop_document_select (sheet->document, selection);
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  swoop_document_select (((SwoopSheet *) data)->document, NULL);
}

/* Among the active actor's keys, or everyone's if there is none. */
static void
go_to_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  const SwoopPreview *preview = swoop_document_get_preview (sheet->document);
  const SwoopActor *active = swoop_editor_get_active_actor (sheet->editor);
  double now = swoop_playback_get_time (sheet->playback), way = g_variant_get_int32 (parameter),
         nearest = INFINITY;

  for (guint i = 0; i < preview->performers->len; i++)
    {
      const SwoopPerformer *performer = swoop_preview_performer (preview, i);

      for (int track = -1; track < SWOOP_N_TRACKS && (active == NULL || active == performer->actor); track++)
        {
          SwoopLane lane = swoop_performer_lane (performer, track);
          guint next = swoop_stops_find_next (lane.stops, swoop_lane_clock_time (&lane, now + way * 1e-6));

          if (way > 0 ? next < lane.stops->len : next > 0)
            nearest =
                fmin (nearest, fabs (swoop_lane_scene_time (
                                         &lane, swoop_stop (lane.stops, way > 0 ? next : next - 1)->arrive) -
                                     now));
        }
    }
  swoop_playback_set_playing (sheet->playback, FALSE);
  if (isfinite (nearest))
    swoop_playback_seek (sheet->playback, now + way * nearest);
}

static void
set_loop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  double from, to;

  g_variant_get (parameter, "(dd)", &from, &to);
  swoop_playback_set_range (((SwoopSheet *) data)->playback, from, to);
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  double time = swoop_playback_get_time (sheet->playback);

  swoop_sheet_zoom (
      sheet, g_str_equal (g_action_get_name (G_ACTION (action)), "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
      swoop_sheet_shows_time (sheet, time) ? swoop_sheet_x (sheet, time)
                                           : (SWOOP_NAMES_WIDTH + sheet->width) / 2);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer sheet)
{
  swoop_sheet_fit (sheet);
}

static void
change_mode (GSimpleAction *action, GVariant *state, gpointer data)
{
  SwoopSheet *sheet = data;

  swoop_sheet_cancel (sheet);
  g_simple_action_set_state (action, state);
  sheet->graph = g_str_equal (g_variant_get_string (state, NULL), "graph");
  gtk_adjustment_set_value (sheet->scroll, 0);
  swoop_sheet_follow_selection (sheet);
}

static void
open_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  double x = swoop_sheet_x (sheet, swoop_playback_get_time (sheet->playback));

  swoop_sheet_show_menu (
      sheet, swoop_vec (CLAMP (x, SWOOP_NAMES_WIDTH, sheet->width), SWOOP_RULER_HEIGHT + 1), FALSE);
}

void
swoop_sheet_install_actions (SwoopSheet *sheet, GtkWidget *pane)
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
    { "menu", open_menu },
  };
  static const struct
  {
    const char *trigger, *action, *arguments;
  } shortcuts[] = {
    { "<Control>x", "timeline.cut" },
    { "<Control>c", "timeline.copy" },
    { "<Control>v", "timeline.paste" },
    { "<Control>d", "timeline.duplicate" },
    { "Delete|KP_Delete|BackSpace", "timeline.delete" },
    { "<Control>a", "timeline.select-all" },
    { "Escape", "timeline.select-none" },
    { "Left", "timeline.nudge", "(-1, false)" },
    { "Right", "timeline.nudge", "(1, false)" },
    { "<Shift>Left", "timeline.nudge", "(-10, false)" },
    { "<Shift>Right", "timeline.nudge", "(10, false)" },
    { "<Alt>Left", "timeline.nudge", "(-1, true)" },
    { "<Alt>Right", "timeline.nudge", "(1, true)" },
    { "<Alt><Shift>Left", "timeline.nudge", "(-10, true)" },
    { "<Alt><Shift>Right", "timeline.nudge", "(10, true)" },
    { "Up", "timeline.go-to-key", "-1" },
    { "Down", "timeline.go-to-key", "1" },
    { "plus|equal|KP_Add|<Control>plus|<Control>equal", "timeline.zoom-in" },
    { "minus|KP_Subtract|<Control>minus", "timeline.zoom-out" },
    { "0|<Control>0", "timeline.zoom-fit" },
    { "Menu|<Shift>F10", "timeline.menu" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (sheet->actions), entries, G_N_ELEMENTS (entries), sheet);
  gtk_widget_insert_action_group (pane, "timeline", G_ACTION_GROUP (sheet->actions));
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].trigger),
                                                gtk_named_action_new (shortcuts[i].action));
      g_autoptr (GVariant) arguments =
          shortcuts[i].arguments ? g_variant_parse (NULL, shortcuts[i].arguments, NULL, NULL, NULL) : NULL;

      gtk_shortcut_set_arguments (shortcut, arguments);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  gtk_widget_add_controller (sheet->widget, controller);
  swoop_sheet_add_key_commands (sheet);
}
