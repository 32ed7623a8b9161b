/* The inspector with several things selected: it shows what they share, and changes only what is edited. */
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"

#define PATHS \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 400, 'y': 100}]}," \
  "          {'name': 'q', 'nodes': [{'x': 100, 'y': 200}, {'x': 400, 'y': 200}]}],"

#define FIVE \
  PATHS \
  "'actors': [" \
  "{'name': 'a', 'path': 'p', 'speed': 100, 'data': {'hp': 1, 'team': 'red', 'loot': {'gold': 1, " \
  "'gem': 0}}," \
  " 'spawn': true, 'repeat': 'ping-pong', 'copies': {'count': 2, 'offset': [1, 2], 'mirror': 250}}," \
  "{'name': 'b', 'path': 'q', 'speed': 150, 'data': {'hp': 2, 'team': 'red', 'loot': {'gold': 2, " \
  "'gem': 0}}," \
  " 'wiggle': {'amount': 3, 'seed': 4}}," \
  "{'name': 'c', 'path': 'q', 'data': {'hp': 3, 'team': 'red', 'loot': {'gold': 3, 'gem': 0}, 'boss': " \
  "true}}," \
  "{'name': 'd', 'x': 150, 'y': 280, 'data': {'hp': 4, 'team': 'red', 'loot': {'gold': 4, 'gem': 0}}}," \
  "{'name': 'e', 'x': 250, 'y': 300, 'data': {'hp': 5, 'team': 'red', 'loot': {'gold': 5, 'gem': 0}}}]"

static const SwoopActor *
actor (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static gboolean
says_mixed (SwoopUi *ui, const char *field)
{
  GtkWidget *widget = swoop_ui_find (ui->window, field);

  if (GTK_IS_ENTRY (widget))
    return *swoop_ui_shown (ui, field) == '\0' &&
           g_strcmp0 (gtk_entry_get_placeholder_text (GTK_ENTRY (widget)), "Mixed") == 0;
  if (GTK_IS_SWITCH (widget) || ADW_IS_BIN (widget))
    widget = gtk_widget_get_parent (widget);
  return swoop_ui_lookup (widget, "Mixed") != NULL;
}

/* The fields' names have spaces between. */
static void
assert_mixed (SwoopUi *ui, const char *fields, gboolean mixed)
{
  g_auto (GStrv) names = g_strsplit (fields, " ", 0);

  for (char **name = names; *name != NULL; name++)
    if (says_mixed (ui, *name) != mixed)
      g_error ("%s should%s say Mixed", *name, mixed ? "" : " not");
}

static SwoopUi *
open_five (void)
{
  SwoopUi *ui = swoop_ui_open_canvas (FIVE);

  swoop_ui_pick_range (ui, "a", "e");
  return ui;
}

/* Selects the first @old in the entry, types over it, and presses Enter. */
static void
retype (SwoopUi *ui, const char *field, const char *old, const char *text)
{
  GtkWidget *entry = swoop_ui_click_on (ui->window, field);
  const char *shown = swoop_ui_shown (ui, field), *found = strstr (shown, old);
  int from;

  g_assert_nonnull (found);
  from = (int) g_utf8_pointer_to_offset (shown, found);
  gtk_editable_select_region (GTK_EDITABLE (entry), from, from + (int) g_utf8_strlen (old, -1));
  swoop_ui_key ("BackSpace");
  swoop_ui_type (text);
  swoop_ui_key ("Return");
}

static void
test_shown (void)
{
  g_autoptr (SwoopUi) ui = open_five ();

  g_assert_cmpstr (swoop_ui_shown (ui, "selection-count"), ==, "5 actors");
  assert_mixed (ui,
                "actor-name actor-color actor-path actor-x actor-y actor-speed actor-repeat actor-spawn "
                "copies-count copies-mirrored wiggle-amount pose-x",
                TRUE);
  assert_mixed (ui, "actor-start actor-orient actor-turn-rate wiggle-seed pose-rotation", FALSE);
  swoop_ui_screenshot (ui, "mixed-actors");

  swoop_ui_click_on (ui->window, "actor-name");
  for (int i = 0; i < 11; i++)
    swoop_ui_key ("Tab");
  swoop_ui_click_on (ui->window, "actor-speed");
  swoop_ui_key ("Return");
  swoop_ui_click_on (ui->window, "wiggle-amount");
  swoop_ui_type ("7");
  swoop_ui_key ("BackSpace");
  swoop_ui_click_on (ui->window, "actor-data");
  swoop_ui_type (" ");
  swoop_ui_key ("BackSpace");
  swoop_ui_key ("Return");
  swoop_ui_choose (ui, "actor-repeat", "Mixed");
  g_assert_null (swoop_document_get_undo_label (ui->document));

  swoop_ui_pick (ui, "b");
  g_assert_null (swoop_ui_lookup (ui->window, "selection-count"));
  g_assert_null (swoop_ui_lookup (ui->window, "Mixed"));
  g_assert_cmpstr (swoop_ui_shown (ui, "actor-speed"), ==, "150");
}

static void
test_data (void)
{
  g_autoptr (SwoopUi) ui = open_five ();

  g_assert_cmpstr (swoop_ui_shown (ui, "actor-data"), ==,
                   "{\"hp\": \"‹Mixed›\", \"team\": \"red\", \"loot\": {\"gold\": \"‹Mixed›\", \"gem\": 0}, "
                   "\"boss\": \"‹Mixed›\"}");
  retype (ui, "actor-data", "red", "blue");
  retype (ui, "actor-data", "0", "9");
  swoop_assert_saved (ui, "{'hp': 1, 'team': 'blue', 'loot': {'gold': 1, 'gem': 9}}");
  swoop_assert_saved (ui, "{'hp': 3, 'team': 'blue', 'loot': {'gold': 3, 'gem': 9}, 'boss': true}");
  swoop_assert_saved (ui, "{'hp': 5, 'team': 'blue', 'loot': {'gold': 5, 'gem': 9}}");

  retype (ui, "actor-data", "hp", "health");
  swoop_ui_find (ui->window, "A new or renamed member needs a value in place of ‹Mixed›");
  swoop_ui_key ("Escape");
  swoop_assert_not_saved (ui, "Mixed");

  retype (ui, "actor-data", "\"‹Mixed›\", \"team\": \"blue\"", "7");
  swoop_assert_saved (ui, "{'hp': 7, 'loot': {'gold': 2, 'gem': 9}}");
  swoop_assert_saved (ui, "{'hp': 7, 'loot': {'gold': 3, 'gem': 9}, 'boss': true}");
}

static void
test_data_of_other_kinds (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'actors': [{'name': 'a', 'data': {'hp': 1}}, {'name': 'b'}, {'name': 'c', 'data': [1]}]");

  swoop_ui_pick_range (ui, "a", "c");
  assert_mixed (ui, "actor-data", TRUE);
  swoop_ui_enter (ui->window, "actor-data", "{\"n\": 2}");
  g_assert_cmpstr (actor (ui, 0)->info.data, ==, "{\"hp\": 1, \"n\": 2}");
  g_assert_cmpstr (actor (ui, 1)->info.data, ==, "{\"n\": 2}");
  g_assert_cmpstr (actor (ui, 2)->info.data, ==, "{\"n\": 2}");
  swoop_ui_enter (ui->window, "actor-data", "");
  swoop_assert_not_saved (ui, "'data'");
}

static void
test_actors (void)
{
  g_autoptr (SwoopUi) ui = open_five ();

  swoop_ui_enter (ui->window, "actor-x", "40");
  swoop_assert_saved (ui, "'x': 40, 'y': 280");
  swoop_assert_saved (ui, "'x': 40, 'y': 300");
  g_assert_cmpfloat (actor (ui, 0)->position.x, ==, 0);

  swoop_ui_click_on (ui->window, "actor-speed");
  swoop_ui_key ("Up");
  g_assert_cmpfloat (actor (ui, 0)->speed, ==, 101);
  swoop_ui_drag (swoop_ui_find (ui->window, "Speed"), 5, 5, 36, 5);
  g_assert_cmpfloat (actor (ui, 0)->speed, ==, 111);
  g_assert_cmpfloat (actor (ui, 1)->speed, ==, 161);

  swoop_ui_choose (ui, "actor-repeat", "Once");
  swoop_assert_not_saved (ui, "'repeat'");
  swoop_ui_click_on (ui->window, "copies-mirrored");
  g_assert_cmpfloat (actor (ui, 0)->copies.mirror, ==, 250);
  swoop_ui_enter (ui->window, "copies-count", "3");
  swoop_ui_enter (ui->window, "copies-offset-y", "8");
  g_assert_cmpfloat (actor (ui, 0)->copies.offset.x, ==, 1);
  g_assert_cmpfloat (actor (ui, 4)->copies.offset.x, ==, 64);
  swoop_ui_enter (ui->window, "wiggle-amount", "2");
  g_assert_cmpuint (actor (ui, 1)->wiggle.seed, ==, 4);
  swoop_ui_choose (ui, "actor-color", "#26a269");
  swoop_ui_choose (ui, "actor-path", "p");
  swoop_ui_enter (ui->window, "actor-name", "bat");
  for (guint i = 0; i < 5; i++)
    {
      g_assert_true (actor (ui, i)->copies.mirrored);
      g_assert_cmpuint (actor (ui, i)->copies.count, ==, 3);
      g_assert_cmpfloat (actor (ui, i)->copies.offset.y, ==, 8);
      g_assert_cmpfloat (actor (ui, i)->wiggle.amount, ==, 2);
      g_assert_cmpstr (actor (ui, i)->info.color, ==, "#26a269");
      g_assert_cmpuint (actor (ui, i)->path_id, ==, swoop_scene_path (swoop_ui_scene (ui), 0)->info.id);
    }
  g_assert_cmpstr (actor (ui, 0)->info.name, ==, "bat");
  g_assert_cmpstr (actor (ui, 4)->info.name, ==, "bat 5");
  assert_mixed (ui, "actor-color actor-path actor-repeat copies-mirrored copies-count", FALSE);
}

static void
test_locked (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'actors': [{'name': 'a'}, {'name': 'b', 'start': 1}, {'name': 'c', 'start': 2, 'locked': true}]");

  swoop_ui_pick_range (ui, "a", "c");
  g_assert_cmpstr (swoop_ui_shown (ui, "selection-count"), ==, "3 actors, 1 locked");
  swoop_ui_enter (ui->window, "actor-start", "5");
  g_assert_cmpfloat (actor (ui, 0)->start, ==, 5);
  g_assert_cmpfloat (actor (ui, 1)->start, ==, 5);
  g_assert_cmpfloat (actor (ui, 2)->start, ==, 2);
}

static void
test_tracks (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      PATHS "'actors': [{'name': 'a', 'path': 'p', 'tracks': {'rotation': [{'time': 1, 'value': 30}]}},"
            "           {'name': 'b', 'x': 200, 'y': 280, 'start': 0.5}]");

  swoop_ui_pick_range (ui, "a", "b");
  swoop_ui_click_on (ui->window, "tracks-tab");
  swoop_playback_seek (ui->playback, 1);
  assert_mixed (ui, "track-rotation", TRUE);
  swoop_ui_screenshot (ui, "mixed-tracks");
  swoop_ui_enter (ui->window, "track-y", "40");
  swoop_assert_times (ui, 0, SWOOP_TRACK_Y, "0=0 1=40");
  swoop_assert_times (ui, 1, SWOOP_TRACK_Y, "0.5=0 1=40");
  swoop_ui_key ("<Control>z");
  g_assert_null (swoop_document_get_undo_label (ui->document));

  swoop_ui_click_on (ui->window, "Mixed: Add the Missing Keys at the Playhead");
  swoop_assert_times (ui, 0, SWOOP_TRACK_ROTATION, "1=30");
  swoop_assert_times (ui, 1, SWOOP_TRACK_ROTATION, "1=0");
  swoop_ui_click_on (ui->window, "key-rotation");
  swoop_assert_not_saved (ui, "'rotation'");
}

static void
test_paths_and_nodes (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas ("'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100, 'out': [20, 10]}, {'x': "
                            "400, 'y': 100}, {'x': 400, 'y': 140}]},"
                            "  {'name': 'q', 'closed': true, 'nodes': [{'x': 120, 'y': 200, 'radius': 5}, "
                            "{'x': 400, 'y': 200}, {'x': 400, 'y': 300}]}],"
                            "'actors': [{'name': 'a', 'path': 'p'}, {'name': 'b', 'path': 'q'}]");

  swoop_ui_pick_range (ui, "p", "q");
  g_assert_cmpstr (swoop_ui_shown (ui, "selection-count"), ==, "2 paths");
  assert_mixed (ui, "path-name path-length path-closed path-radius", TRUE);
  swoop_ui_click_on (ui->window, "path-closed");
  g_assert_true (swoop_scene_path (swoop_ui_scene (ui), 0)->closed);
  g_assert_true (swoop_scene_path (swoop_ui_scene (ui), 1)->closed);
  swoop_ui_click_on (ui->window, "actor-tab");
  swoop_ui_enter (ui->window, "actor-speed", "50");
  g_assert_cmpfloat (actor (ui, 0)->speed, ==, 50);
  g_assert_cmpfloat (actor (ui, 1)->speed, ==, 50);

  swoop_ui_key ("n");
  swoop_at_drag (ui, 60, 60, 160, 240);
  g_assert_cmpstr (swoop_ui_shown (ui, "selection-count"), ==, "2 nodes");
  assert_mixed (ui, "node-x node-y node-out-x node-radius", TRUE);
  swoop_ui_screenshot (ui, "mixed-nodes");
  swoop_ui_enter (ui->window, "node-x", "80");
  swoop_ui_enter (ui->window, "node-out-x", "30");
  swoop_assert_nodes (ui, 0, "80,100>30,10 400,100 400,140 z");
  swoop_assert_nodes (ui, 1, "80,200>30,0 400,200 400,300 z");
}

static void
test_keys (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_timeline (PATHS "'actors': [{'name': 'a', 'path': 'p', 'keys': [{'at': 0}, {'at': 1, "
                                    "'duration': 1, 'ease': [0.1, 0.2, 0.3, 0.4]}]},"
                                    "  {'name': 'b', 'path': 'q', 'keys': [{'at': 0}, {'at': 1, 'speed': "
                                    "150, 'ease': [0.5, 0.6, 0.7, 0.8]}]}]");

  swoop_when_click (ui, 0, 1);
  swoop_when_click_with (ui, GDK_KEY_Shift_L, 1, 2);
  g_assert_cmpstr (swoop_ui_shown (ui, "selection-count"), ==, "2 keys");
  assert_mixed (ui, "key-time key-duration key-speed key-pace ease ease-x1", TRUE);
  assert_mixed (ui, "key-at key-wait", FALSE);
  swoop_ui_screenshot (ui, "mixed-keys");
  swoop_ui_enter (ui->window, "ease-y1", "0");
  swoop_assert_saved (ui, "[0.1, 0, 0.3, 0.4]");
  swoop_assert_saved (ui, "[0.5, 0, 0.7, 0.8]");
  swoop_ui_drag (swoop_ui_click_on (ui->window, "ease-editor"), 30, 110, 0, 60);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpfloat (swoop_actor_key (actor (ui, i), 1)->ease.x1, ==, 0);
  swoop_assert_saved (ui, ", 0.3, 0.4]");
  swoop_assert_saved (ui, ", 0.7, 0.8]");
  swoop_ui_choose (ui, "key-pace", "Keep this speed");
  swoop_assert_saved (ui, "'speed': 300");
  swoop_assert_saved (ui, "'speed': 150");
  swoop_ui_enter (ui->window, "key-time", "3");
  swoop_assert_times (ui, 0, -1, "0 3");
  swoop_assert_times (ui, 1, -1, "0 3");
}

static void
test_events (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      PATHS
      "'actors': [{'name': 'a', 'path': 'p', 'events': [{'name': 'fire', 'at': 0.25, 'data': {'n': 1, 'm': "
      "5}}]},"
      "  {'name': 'b', 'path': 'q', 'events': [{'name': 'duck', 'time': 1, 'data': {'n': 2, 'm': 5}}]}]");

  swoop_ui_key ("e");
  swoop_at_click (ui, 179, 82);
  swoop_at_click_with (ui, GDK_KEY_Shift_L, 304, 182);
  g_assert_cmpstr (swoop_ui_shown (ui, "selection-count"), ==, "2 events");
  assert_mixed (ui, "event-name event-trigger", TRUE);
  swoop_ui_enter (ui->window, "event-at", "0.5");
  retype (ui, "event-data", "5", "6");
  swoop_assert_saved (ui, "{'name': 'fire', 'at': 0.5, 'data': {'n': 1, 'm': 6}}");
  swoop_assert_saved (ui, "{'name': 'duck', 'time': 1, 'data': {'n': 2, 'm': 6}}");
  swoop_ui_choose (ui, "event-trigger", "At a time");
  swoop_assert_saved (ui, "{'name': 'fire', 'time': 0.75,");
  swoop_ui_enter (ui->window, "event-time", "0.5");
  swoop_assert_saved (ui, "{'name': 'fire', 'time': 0.5,");
  swoop_assert_saved (ui, "{'name': 'duck', 'time': 0.5,");
}

static void
test_sprites (void)
{
  const char *file = swoop_test_write_sheet (swoop_ui_scratch ("sheet.png"), 4, 2, 48, 0);
  g_autofree char *text = g_strdup_printf (
      "'actors': [{'name': 'a', 'x': 100, 'y': 100, 'look': {'file': '%s', 'grid': {'columns': 4, 'rows': "
      "2}, 'pivot': [0, 1],"
      "  'clips': [{'name': 'hop', 'from': 0, 'to': 1}, {'name': 'spin', 'from': 2, 'to': 3}]}},"
      "{'name': 'b', 'x': 200, 'y': 100, 'look': {'file': '%s', 'grid': {'columns': 4, 'rows': 1},"
      "  'clips': [{'name': 'spin', 'from': 0, 'to': 0}, {'name': 'hop', 'from': 1, 'to': 3}]}},"
      "{'name': 'c', 'x': 300, 'y': 100}]",
      file, file);
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (text);

  swoop_ui_pick_range (ui, "a", "c");
  swoop_ui_click_on (ui->window, "look-tab");
  assert_mixed (ui, "look-kind grid-rows sprite-pivot-x", TRUE);
  swoop_ui_screenshot (ui, "mixed-sprites");
  swoop_ui_choose (ui, "sprite-resting", "spin");
  assert_mixed (ui, "sprite-resting", FALSE);
  swoop_ui_click_on (ui->window, "hop · 0–1");
  assert_mixed (ui, "clip-from", TRUE);
  swoop_ui_enter (ui->window, "clip-fps", "2");
  swoop_assert_saved (ui, "{'name': 'hop', 'from': 0, 'to': 1, 'fps': 2}");
  swoop_assert_saved (ui, "{'name': 'hop', 'from': 1, 'to': 3, 'fps': 2}");
  swoop_ui_enter (ui->window, "grid-columns", "8");
  swoop_ui_enter (ui->window, "sprite-pivot-x", "0.25");
  swoop_assert_saved (ui, "'pivot': [0.25, 1]");
  swoop_assert_saved (ui, "'pivot': [0.25, 0.5]");
  for (guint i = 0; i < 2; i++)
    {
      g_assert_cmpstr (actor (ui, i)->look.sprite.resting, ==, "spin");
      g_assert_cmpuint (actor (ui, i)->look.sprite.grid.columns, ==, 8);
      g_assert_cmpuint (actor (ui, i)->look.sprite.grid.rows, ==, 2 - i);
    }
  g_assert_null (actor (ui, 2)->look.sprite.resting);

  file = swoop_test_write_sheet (swoop_ui_scratch ("other.png"), 4, 2, 48, 8);
  swoop_ui_click_on (ui->window, "sprite-choose");
  swoop_ui_choose_file (ui, file);
  swoop_ui_wait_until (actor (ui, 2)->look.kind == SWOOP_LOOK_SPRITE);
  for (guint i = 0; i < 3; i++)
    g_assert_true (g_str_has_suffix (actor (ui, i)->look.sprite.file, "other.png"));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/mixed/shown", test_shown);
  g_test_add_func ("/mixed/data", test_data);
  g_test_add_func ("/mixed/data-of-other-kinds", test_data_of_other_kinds);
  g_test_add_func ("/mixed/actors", test_actors);
  g_test_add_func ("/mixed/locked", test_locked);
  g_test_add_func ("/mixed/tracks", test_tracks);
  g_test_add_func ("/mixed/paths-and-nodes", test_paths_and_nodes);
  g_test_add_func ("/mixed/keys", test_keys);
  g_test_add_func ("/mixed/events", test_events);
  g_test_add_func ("/mixed/sprites", test_sprites);
  return g_test_run ();
}
