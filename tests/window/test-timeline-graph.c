/* The graph of speed and of tracks. */
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"
#include "widgets/timeline/swoop-graph.h"
#include "widgets/timeline/swoop-timeline-hit.h"

#define SCENE \
  "'stage': {'fps': 10}, 'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 300}, {'x': 300, 'y': 300}, " \
  "{'x': 900, 'y': 300}]}], " \
  "'actors': [{'name': 'guard', 'path': 'line', 'speed': 300, 'keys': [{'at': 0}, {'at': 1}, {'at': 2, " \
  "'ease': 'sine-in-out'}], " \
  "'tracks': {'x': [{'time': 0.5, 'value': 0}, {'time': 1.5, 'value': 100, 'ease': 'back-out'}, {'time': " \
  "2.5, 'value': 40}], 'clip': [{'time': 1, 'value': 'walk'}]}}]"

enum
{
  SPEED_ROW,
  X_ROW
};

static SwoopUi *
open_graph (void)
{
  SwoopUi *ui = swoop_ui_open_timeline (SCENE);

  swoop_ui_click_on (ui->window, "Graph");
  return ui;
}

static SwoopVec
plot (SwoopUi *ui, double time, double value)
{
  return swoop_vec (swoop_timeline_x (swoop_ui_timeline (ui), time),
                    swoop_timeline_y (swoop_ui_timeline (ui), value));
}

/* What one pixel up the graph is worth. */
static double
pixel (SwoopUi *ui)
{
  return swoop_timeline_value (swoop_ui_timeline (ui), 0) - swoop_timeline_value (swoop_ui_timeline (ui), 1);
}

static const SwoopTrackKey *
get_x_key (SwoopUi *ui, guint index)
{
  return swoop_track_key (&swoop_scene_actor (swoop_ui_scene (ui), 0)->tracks[SWOOP_TRACK_X], index);
}

static void
test_speed (void)
{
  g_autoptr (SwoopUi) ui = open_graph ();
  SwoopLane lane = swoop_timeline_lane (swoop_ui_timeline (ui), SPEED_ROW);
  double tolerance = 1.5 * pixel (ui);

  /* A sine's peak is π/2 times its mean. */
  g_assert_cmpfloat_with_epsilon (swoop_graph_value (&lane, 2), 300 * G_PI_2, 1e-3);
  g_assert_cmphex (swoop_ui_timeline_color (ui, plot (ui, 2.2, 300 * G_PI_2 * sin (0.6 * G_PI))), !=,
                   swoop_ui_timeline_color (ui, plot (ui, 2.2, 130)));
  swoop_ui_screenshot (ui, "timeline-speed");

  swoop_ui_timeline_drag (ui, 0, plot (ui, 1, 300), plot (ui, 1.5, 300));
  swoop_assert_times (ui, 0, -1, "0 1.5 3");
  swoop_ui_key ("<Control>z");
  swoop_ui_timeline_drag (ui, 0, plot (ui, 0.5, 300), plot (ui, 0.5, 150));
  lane = swoop_timeline_lane (swoop_ui_timeline (ui), SPEED_ROW);
  g_assert_cmpfloat_with_epsilon (swoop_lane_value (&lane, 1), 150, tolerance);
  g_assert_cmpfloat_with_epsilon (lane.trip->duration, 3, 1e-6);
  swoop_ui_key ("<Control>z");
  swoop_ui_timeline_drag (ui, GDK_KEY_Alt_L, plot (ui, 1, 300), plot (ui, 1, 400));
  lane = swoop_timeline_lane (swoop_ui_timeline (ui), SPEED_ROW);
  g_assert_cmpfloat_with_epsilon (swoop_lane_value (&lane, 1), 400, tolerance);
  g_assert_cmpfloat_with_epsilon (swoop_lane_value (&lane, 2), 300, 1e-6);
  swoop_ui_key ("<Control>z");
  g_assert_null (swoop_document_get_undo_label (ui->document));
}

static void
test_track (void)
{
  g_autoptr (SwoopUi) ui = open_graph ();
  double tolerance;
  SwoopVec point;

  swoop_ui_click_row_name (ui, X_ROW);
  swoop_ui_screenshot (ui, "timeline-track");
  tolerance = 1.5 * pixel (ui);
  swoop_ui_timeline_drag (ui, 0, plot (ui, 1.5, 100), plot (ui, 2, 70));
  g_assert_cmpfloat (get_x_key (ui, 1)->when, ==, 2);
  g_assert_cmpfloat_with_epsilon (get_x_key (ui, 1)->value, 70, tolerance);
  swoop_ui_key ("<Control>z");
  g_assert_null (swoop_document_get_undo_label (ui->document));

  swoop_ui_timeline_drag (ui, GDK_KEY_Shift_L, plot (ui, 2.5, 40), plot (ui, 3, 50));
  swoop_assert_times (ui, 0, SWOOP_TRACK_X, "0.5=0 1.5=100 3=40");
  swoop_ui_timeline_drag (ui, GDK_KEY_Shift_L, plot (ui, 0.5, 0), plot (ui, 0.7, 60));
  g_assert_cmpfloat (get_x_key (ui, 0)->when, ==, 0.5);
  g_assert_cmpfloat_with_epsilon (get_x_key (ui, 0)->value, 60, tolerance);

  point = plot (ui, 3.5, 80);
  swoop_ui_double_click (swoop_ui_timeline (ui)->widget, point.x, point.y);
  g_assert_cmpfloat (get_x_key (ui, 3)->when, ==, 3.5);
  g_assert_cmpfloat_with_epsilon (get_x_key (ui, 3)->value, 80, tolerance);
}

static void
test_follows_selection (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCENE);
  const SwoopTimelineState *timeline = swoop_ui_timeline (ui);

  swoop_when_click (ui, 0, 2.5);
  swoop_ui_click_on (ui->window, "Graph");
  g_assert_cmpint (timeline->graph_row, ==, X_ROW);

  /* Speed, and every track that a plain actor has but the clip's. */
  g_assert_cmpuint (timeline->rows->len, ==, 9);
  for (int row = 0; row < 9; row++)
    g_assert_cmpint (swoop_timeline_lane (timeline, row).row.track, !=, SWOOP_TRACK_CLIP);
}

/* Halfway through the last leg, the far copy goes 300 px/s along it and 1.5 × 652.5 px in 2 s across it. */
static void
test_slot_speed (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      "'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 40}, {'x': 300, 'y': 40}, {'x': 900, 'y': 40}]}], "
      "'actors': [{'name': 'wave', 'path': 'line', 'speed': 300, 'keys': [{'at': 0}, {'at': 1}, {'at': 2}], "
      "'copies': {'count': 2, 'interval': 0.25, 'slots': [[700, 40], [900, 692.5]]}}]");
  guint dashes = 0;

  swoop_ui_pick (ui, "wave");
  swoop_ui_click_on (ui->window, "Graph");
  g_assert_cmpstr (swoop_ui_shown (ui, "slots-top-speed"), ==, "574 px/s (copy 1)");
  g_assert_cmpfloat (swoop_ui_timeline (ui)->high, >, 574);
  for (int i = -6; i <= 6; i++)
    {
      SwoopVec top = swoop_vec_add (plot (ui, 2, 574), swoop_vec (i, 0));

      dashes +=
          swoop_ui_timeline_color (ui, top) != swoop_ui_timeline_color (ui, swoop_vec (top.x, top.y + 6));
    }
  g_assert_cmpuint (dashes, >=, 4);
  swoop_ui_screenshot (ui, "timeline-slot-speed");

  swoop_ui_timeline_drag (ui, 0, plot (ui, 3, 300), plot (ui, 3, 300));
  g_assert_cmpstr (swoop_ui_shown (ui, "key-speed"), ==, "300");
  g_assert_cmpstr (swoop_ui_shown (ui, "key-top-speed"), ==, "574 px/s (copy 1)");
  swoop_ui_screenshot (ui, "inspector-slot-speed");
}

static void
test_events_have_no_leg (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0}, {'x': 800, 'y': 0}]}],"
      "'actors': [{'name': 'a', 'path': 'p', 'events': [{'name': 'x', 'time': 1}, {'name': 'y', 'time': 2},"
      "{'name': 'z', 'time': 3}]}]");

  for (int second = 1; second <= 3; second++)
    {
      SwoopVec on_bar = swoop_when_point (ui, 0, second);
      SwoopTimelineHit hit = swoop_timeline_hit (swoop_ui_timeline (ui), swoop_vec (on_bar.x, on_bar.y - 8));

      g_assert_cmpint (hit.target, ==, SWOOP_SPOT_EVENT);
      g_assert_cmpfloat (hit.value, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/graph/speed", test_speed);
  g_test_add_func ("/graph/slot-speed", test_slot_speed);
  g_test_add_func ("/graph/track", test_track);
  g_test_add_func ("/graph/follows-selection", test_follows_selection);
  g_test_add_func ("/timeline-graph/events-have-no-leg", test_events_have_no_leg);
  return g_test_run ();
}
