/* The keys that drive playback, and what playing and pausing cost. */
#include "swoop-test-window.h"

#define LINE \
  "'paths': [{'name': 'line', 'nodes': [{'x': 100, 'y': 300}, {'x': 1100, 'y': 300}]}], 'actors': " \
  "[{'name': 'dart', 'path': 'line', 'speed': 1}]"

static void
test_keys (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (LINE);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);

  swoop_ui_type ("...,");
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 2.0 / 60);
  swoop_ui_key ("space");
  swoop_ui_wait_until (swoop_playback_get_time (ui->playback) > 0.2);
  swoop_ui_key ("space");
  g_assert_false (swoop_playback_is_playing (ui->playback));
  swoop_ui_screenshot (ui, "playing");
  swoop_ui_key ("End");
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 1000);
  swoop_ui_key ("Home");
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 0);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/playing/keys", test_keys);
  return g_test_run ();
}
