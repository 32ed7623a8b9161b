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

static gboolean
sleeps (SwoopUi *ui)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (ui->window);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock), since = g_get_monotonic_time ();

  swoop_ui_wait_until (g_get_monotonic_time () - since > G_USEC_PER_SEC / 2);
  return gdk_frame_clock_get_frame_counter (clock) == frame;
}

static void
test_pause_stops_frames (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (LINE);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);

  swoop_ui_key ("space");
  g_assert_false (sleeps (ui));
  swoop_ui_key ("space");
  swoop_ui_wait_until (sleeps (ui));
}

/* A stalled program drops frames, and stays on time. */
static void
test_follows_frame_clock (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (LINE);
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);
  double before;

  swoop_ui_key ("space");
  swoop_ui_wait_until ((before = swoop_playback_get_time (ui->playback)) > 0);
  g_usleep (G_USEC_PER_SEC / 2);
  swoop_ui_wait_until (swoop_playback_get_time (ui->playback) > before);
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback) - before, >, 0.4);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/playing/keys", test_keys);
  g_test_add_func ("/playing/pause-stops-frames", test_pause_stops_frames);
  g_test_add_func ("/playing/follows-frame-clock", test_follows_frame_clock);
  return g_test_run ();
}
