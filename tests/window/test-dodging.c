/* Bullets on the canvas, their heat map, and the hits that a live actor takes in Play. */
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-panels.h"

/* A ring of 200 every half second; the first of each flies right, and is on the hero after 2 s. */
#define SCENE \
  "'stage': {'width': 640, 'height': 360, 'fps': 50}, " \
  "'paths': [{'name': 'shot', 'nodes': [{'x': 0, 'y': 350}, {'x': 220, 'y': 350}]}], 'actors': [" \
  "{'name': 'hero', 'x': 300, 'y': 100, 'live': true, 'hit_radius': 1}," \
  "{'name': 'gun', 'x': 100, 'y': 100, 'events': [{'name': 'fire', 'time': 0, 'emit': " \
  "{'actor': 'bullet', 'count': 200, 'arc': 360, 'volleys': 4, 'interval': 0.5}}]}," \
  "{'name': 'bullet', 'template': true, 'path': 'shot', 'speed': 100, 'hit_radius': 1, 'color': '#0000ff', " \
  "'look': {'shape': 'square', 'size': [10, 10]}}]"

static void
test_canvas (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  guint32 blank = swoop_at_color (ui, 160, 180);

  swoop_playback_seek (ui->playback, 1);
  swoop_ui_settle ();
  g_assert_cmphex (swoop_at_color (ui, 160, 180) & 0xff, ==, 0xff);
  g_assert_cmphex (swoop_at_color (ui, 160, 180) >> 16, <, 0x60);
  g_assert_cmphex (swoop_at_color (ui, 100, 280), ==, blank);
  swoop_ui_choose_in (GTK_WIDGET (ui->window), "View Options", "Heat Map of Bullets");
  swoop_ui_wait_until (swoop_at_color (ui, 100, 280) != blank);
  g_assert_cmphex (swoop_at_color (ui, 400, 200), ==, blank);
  swoop_ui_screenshot (ui, "heat-map");
}

static void
pass_seconds (double seconds)
{
  for (int i = 0; i < lround (seconds * 5); i++)
    swoop_ui_pass_time (0.2);
}

static void
test_play (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  GtkWidget *play;

  swoop_ui_key ("F5");
  play = swoop_ui_wait_for_dialog (ui);
  swoop_ui_wait_until (gtk_window_is_fullscreen (GTK_WINDOW (play)));
  pass_seconds (1.8);
  swoop_ui_find (play, "0 hits");
  pass_seconds (0.8);
  swoop_ui_find (play, "2 hits");
  swoop_ui_hold (GDK_KEY_Right, TRUE);
  pass_seconds (1);
  swoop_ui_hold (GDK_KEY_Right, FALSE);
  swoop_ui_find (play, "2 hits");
  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/dodging/canvas", test_canvas);
  g_test_add_func ("/dodging/play", test_play);
  return g_test_run ();
}
