/* The inspector: typing, dragging and choosing reach the project's fields. */
#include "tests/support/swoop-test-panels.h"

#define CORNER_PATH \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 400, 'y': 100}, {'x': 400, 'y': 300}]}],"
#define CORNER \
  CORNER_PATH \
  "'actors': [{'name': 'a', 'path': 'p', 'speed': 100, 'keys': [{'at': 0}, {'at': 1}, {'at': 'end'}]}," \
  "           {'name': 'coin', 'x': 200, 'y': 280}]"

static void
enter (SwoopUi *ui, const char *field, const char *text, const char *saved)
{
  swoop_ui_enter (ui->window, field, text);
  swoop_assert_saved (ui, saved);
}

static void
choose (SwoopUi *ui, const char *field, const char *item, const char *saved)
{
  swoop_ui_choose (ui, field, item);
  swoop_assert_saved (ui, saved);
}

static void
click (SwoopUi *ui, const char *field, const char *saved)
{
  swoop_ui_click_on (ui->window, field);
  swoop_assert_saved (ui, saved);
}

static const SwoopActor *
get_actor (SwoopUi *ui)
{
  return swoop_scene_actor (swoop_ui_scene (ui), 0);
}

static void
test_stage (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  enter (ui, "stage-width", "640 px", "'width': 640");
  enter (ui, "stage-height", "360", "'height': 360");
  enter (ui, "stage-fps", "30", "'fps': 30");
  enter (ui, "stage-grid", "16", "'grid': 16");
  enter (ui, "stage-duration", "2.5", "'duration': 2.5");
  swoop_ui_enter (ui->window, "stage-duration", "");
  g_assert_cmpfloat (swoop_playback_get_duration (ui->playback), ==, 5);
  choose (ui, "stage-background", "#3584e4", "'background': '#3584e4'");
}

static void
test_typing (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  swoop_ui_pick (ui, "a");
  enter (ui, "actor-speed", "fast", "'speed': 100");
  swoop_ui_find (ui->window, "“fast” is not a number");
  g_assert_cmpstr (swoop_ui_shown (ui, "actor-speed"), ==, "fast");
  swoop_ui_key ("Escape");
  g_assert_cmpstr (swoop_ui_shown (ui, "actor-speed"), ==, "100");
  enter (ui, "actor-name", "coin", "'name': 'a'");
  g_assert_false (swoop_document_is_modified (ui->document));

  /* Steps in a row make one undo step, and so does a drag on the label. */
  swoop_ui_click_on (ui->window, "actor-speed");
  swoop_ui_key ("Up");
  swoop_ui_key ("Up");
  swoop_ui_key ("Return");
  g_assert_cmpfloat (get_actor (ui)->speed, >, 100);
  swoop_ui_key ("<Control>z");
  g_assert_cmpfloat (get_actor (ui)->speed, ==, 100);
  swoop_ui_drag (swoop_ui_find (ui->window, "Speed"), 5, 5, 35, 5);
  g_assert_cmpfloat (get_actor (ui)->speed, >, 100);
  swoop_ui_key ("<Control>z");
  g_assert_false (swoop_document_is_modified (ui->document));

  /* Text that was not entered goes to the thing that it was typed for. */
  swoop_ui_click_on (ui->window, "actor-start");
  swoop_ui_key ("<Control>a");
  swoop_ui_type ("3");
  swoop_ui_pick (ui, "coin");
  g_assert_cmpfloat (get_actor (ui)->start, ==, 3);
  g_assert_cmpfloat (swoop_scene_actor (swoop_ui_scene (ui), 1)->start, ==, 0);
}

static void
test_path (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  swoop_ui_pick (ui, "p");
  enter (ui, "path-name", "lane", "'path': 'lane'");
  enter (ui, "path-data", "{\"tier\": 2}", "'data': {'tier': 2}");
  swoop_ui_enter (ui->window, "bounds-x", "50");
  swoop_ui_enter (ui->window, "bounds-width", "150");
  swoop_assert_nodes (ui, 0, "50,100 200,100 200,300");
  swoop_ui_enter (ui->window, "bounds-turn", "180");
  swoop_assert_nodes (ui, 0, "200,300 50,300 50,100");
  swoop_ui_click_on (ui->window, "Align Top Edges");
  swoop_assert_nodes (ui, 0, "200,200 50,200 50,0");
  click (ui, "path-closed", "'closed': true");

  swoop_ui_key ("n");
  swoop_at_click (ui, 50, 200);
  enter (ui, "node-x", "60.5", "'x': 60.5, 'y': 200");
  enter (ui, "node-radius", "12", "'radius': 12");
  enter (ui, "node-out-x", "-20", "'out': [-20, 0]");
  enter (ui, "node-data", "7", "'data': 7");
  choose (ui, "node-kind", "Auto", "'kind': 'auto'");
  swoop_ui_screenshot (ui, "inspector-node");
}

static void
test_actor (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  swoop_ui_pick (ui, "a");
  enter (ui, "actor-start", "-1", "'start': -1");
  g_assert_null (swoop_ui_lookup (ui->window, "warnings"));
  choose (ui, "actor-repeat", "Loop", "'repeat': 'loop'");
  g_assert_nonnull (strstr (swoop_ui_shown (ui, "warnings"), "“a” jumps 360.56 px"));
  enter (ui, "actor-loop-from", "2", "'loop_from': 1");
  click (ui, "actor-spawn", "'spawn': true");
  enter (ui, "actor-data", "[1]", "'data': [1]");
  enter (ui, "actor-turn-rate", "90", "'turn_rate': 90");
  click (ui, "actor-stop-to-turn", "'stop_to_turn': true");
  choose (ui, "actor-orient", "Flip left and right", "'orient': 'flip'");
  enter (ui, "wiggle-amount", "4", "'amount': 4");
  enter (ui, "wiggle-frequency", "3", "'frequency': 3");
  enter (ui, "wiggle-seed", "9", "'seed': 9");
  swoop_ui_screenshot (ui, "inspector-actor");

  swoop_ui_pick (ui, "coin");
  enter (ui, "actor-y", "250", "'x': 200, 'y': 250");
  enter (ui, "copies-count", "3", "'count': 3, 'offset': [64, 0]");
  enter (ui, "copies-offset-y", "8", "'offset': [64, 8]");
  choose (ui, "actor-path", "p", "'name': 'coin', 'path': 'p'");
}

static void
test_key (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);
  const SwoopEase *ease;

  swoop_ui_pick (ui, "a");
  swoop_at_click (ui, 400, 100);
  g_assert_cmpstr (swoop_ui_shown (ui, "key-time"), ==, "3");
  enter (ui, "key-speed", "150", "'at': 1, 'speed': 150");
  choose (ui, "key-pace", "Keep the duration", "'at': 1, 'duration': 2");
  enter (ui, "key-time", "1.5", "'at': 1, 'duration': 1.5");
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_duration (ui->playback), 4, 1e-9);
  enter (ui, "key-wait", "2", "'wait': 2");
  swoop_ui_click_on (ui->window, "key-faces");
  enter (ui, "key-face", "-90", "'face': -90");
  enter (ui, "key-at", "0.5", "'at': 0.5");

  swoop_ui_click_on (ui->window, "ease");
  swoop_ui_screenshot (ui, "inspector-eases");
  click (ui, "Back Out", "'ease': 'back-out'");
  swoop_ui_choose (ui, "ease", "Sine In");
  swoop_ui_key ("<Control>z");
  swoop_ui_key ("<Control>z");
  swoop_ui_drag (swoop_ui_find (ui->window, "ease-editor"), 60, 100, 0, 20);
  ease = &swoop_actor_key (get_actor (ui), 1)->ease;
  g_assert_cmpint (ease->family, ==, SWOOP_EASE_BEZIER);
  g_assert_cmpfloat (ease->x1, ==, 0);
  g_assert_cmpfloat (ease->y1, >, 1);
  enter (ui, "ease-y1", "0.25", "'ease': [0, 0.25, 0.667, 0.667]");
  swoop_ui_screenshot (ui, "inspector-key");
}

static void
test_tracks (void)
{
  static const char *const names[] = { "x", "y", "z", "rotation", "scale-x", "scale-y", "opacity", "zoom" };
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER);

  swoop_ui_pick (ui, "a");
  swoop_ui_click_on (ui->window, "tracks-tab");
  swoop_playback_seek (ui->playback, 1);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *button = g_strconcat ("key-", names[i], NULL);

      swoop_ui_click_on (ui->window, button);
      g_assert_cmpuint (get_actor (ui)->tracks[i].keys->len, ==, 1);
    }
  swoop_ui_click_on (ui->window, "key-zoom");
  swoop_assert_not_saved (ui, "'zoom'");
  click (ui, "key-distance", "'at': 0.333333333");
  swoop_playback_seek (ui->playback, 2);
  enter (ui, "track-y", "40", "{'time': 2, 'value': 40}");
  swoop_playback_seek (ui->playback, 1.5);
  g_assert_cmpstr (swoop_ui_shown (ui, "track-y"), ==, "20");
  g_assert_cmpstr (swoop_ui_shown (ui, "pose_y"), ==, "120.00");
  swoop_ui_screenshot (ui, "inspector-tracks");

  swoop_document_select_item (ui->document,
                              swoop_item (SWOOP_ITEM_TRACK_KEY, get_actor (ui)->info.id,
                                          swoop_track_key (&get_actor (ui)->tracks[SWOOP_TRACK_Y], 1)->id),
                              FALSE);
  enter (ui, "track-key-value", "-5", "{'time': 2, 'value': -5}");
  choose (ui, "track-repeat", "Ping-pong by itself", "'y': {'repeat': 'ping-pong'");
  swoop_ui_choose (ui, "track-repeat", "With the actor");
  click (ui, "track-key-pinned", "{'at': 0.666666667, 'value': -5}");
}

/* The playhead runs on while the actor stops to turn; its keys count only the rest. */
static void
test_key_after_a_turn (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      CORNER_PATH
      "'actors': [{'name': 'a', 'path': 'p', 'speed': 100, 'turn_rate': 90, 'stop_to_turn': true}]");

  swoop_ui_pick (ui, "a");
  swoop_ui_click_on (ui->window, "tracks-tab");
  swoop_playback_seek (ui->playback, 5);
  click (ui, "key-distance", "'at': 1.5");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/inspector/stage", test_stage);
  g_test_add_func ("/inspector/typing", test_typing);
  g_test_add_func ("/inspector/path", test_path);
  g_test_add_func ("/inspector/actor", test_actor);
  g_test_add_func ("/inspector/key", test_key);
  g_test_add_func ("/inspector/tracks", test_tracks);
  g_test_add_func ("/inspector/key-after-a-turn", test_key_after_a_turn);
  return g_test_run ();
}
