/* A person moves a live actor while the scene plays, on the canvas and in Play. */
#include "app/window/swoop-play-window.h"
#include "model/preview/swoop-shot.h"
#include "tests/support/swoop-test-canvas.h"

#define STAGE "'stage': {'width': 640, 'height': 360, 'fps': 50}, "
#define ACTORS \
  "{'name': 'hero', 'x': 300, 'y': 250, 'live': true}, {'name': 'gun', 'x': 100, 'y': 100, 'aim': 'hero'}"
#define OVER(seconds, value) "[{'time': 0, 'value': 0}, {'time': " #seconds ", 'value': " #value "}]"

static void
assert_at (SwoopPose pose, double x, double y, double tolerance)
{
  swoop_assert_near (swoop_vec (pose.x, pose.y), x, y, tolerance);
}

static SwoopPose
get_pose_now (SwoopUi *ui, guint actor)
{
  return swoop_ui_pose (ui, actor, swoop_playback_get_time (ui->playback));
}

static void
test_canvas (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [" ACTORS ", {'name': 'clock', 'tracks': {'x': " OVER (1, 9) "}}]");

  swoop_at_click (ui, 500, 50);
  swoop_ui_key ("space");
  swoop_ui_pass_time (0.2);
  swoop_at_move (ui, 300, 250);
  swoop_ui_press (1);
  swoop_ui_pass_time (0.2);
  swoop_at_move (ui, 150, 250);
  swoop_at_move (ui, 100, 300);
  assert_at (get_pose_now (ui, 0), 100, 300, 0.01);
  swoop_ui_pass_time (0.2);
  g_assert_true (swoop_playback_is_playing (ui->playback));
  g_assert_cmpfloat_with_epsilon (get_pose_now (ui, 1).rotation, 90, 0.01);
  assert_at (swoop_ui_pose (ui, 0, 0.3), 300, 250, 0.01);

  /* It stays in hand as the scene comes round again. */
  for (int i = 0; i < 3; i++)
    swoop_ui_pass_time (0.2);
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), <, 0.3);
  assert_at (get_pose_now (ui, 0), 100, 300, 0.01);
  swoop_ui_release (1);
  swoop_ui_key ("space");
  assert_at (get_pose_now (ui, 0), 100, 300, 0.01);
  g_assert_null (swoop_document_get_undo_label (ui->document));

  /* An edit ends the try. */
  swoop_at_drag (ui, 100, 100, 140, 100);
  assert_at (get_pose_now (ui, 0), 300, 250, 0.01);
}

/* From the middle of the camera's picture. */
static SwoopPose
get_played_pose (GtkWidget *play)
{
  const SwoopPreview *preview = swoop_play_window_get_preview (SWOOP_PLAY_WINDOW (play));
  double time = swoop_playback_get_time (swoop_play_window_get_playback (SWOOP_PLAY_WINDOW (play)));
  SwoopPose pose = swoop_preview_actor_pose (swoop_preview_actor (preview, 0), time);

  pose.x -= swoop_preview_shot (preview, time).centre.x;
  pose.y -= swoop_preview_shot (preview, time).centre.y;
  return pose;
}

static void
test_play (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [" ACTORS
            ", {'name': 'eye', 'x': 320, 'y': 180, 'look': {'kind': 'camera', 'size': [640, 360]},"
            "'tracks': {'y': " OVER (10, -1000) "}}]");
  GtkWidget *play, *picture;
  double scale;

  swoop_ui_key ("F5");
  play = swoop_ui_wait_for_dialog (ui);
  picture = swoop_ui_find (play, "picture");
  swoop_ui_wait_until (gtk_window_is_fullscreen (GTK_WINDOW (play)) && gtk_widget_get_width (picture) > 960);
  scale = gtk_widget_get_width (picture) / 640.0;
  swoop_ui_pass_time (0.2);
  assert_at (get_played_pose (play), -20, 90, 0.01);

  swoop_ui_hold (GDK_KEY_Left, TRUE);
  swoop_ui_pass_time (0.2);
  swoop_ui_hold (GDK_KEY_Left, FALSE);
  swoop_ui_pass_time (0.2);
  assert_at (get_played_pose (play), -20 - 54, 90, 0.1);

  swoop_ui_move (picture, 10, 10);
  swoop_ui_move (picture, 480 * scale, gtk_widget_get_height (picture) / 2.0 + 170 * scale);
  swoop_ui_pass_time (0.2);
  assert_at (get_played_pose (play), 160, 170, 0.5);
  swoop_ui_hold (GDK_KEY_Down, TRUE);
  swoop_ui_pass_time (0.2);
  swoop_ui_hold (GDK_KEY_Down, FALSE);
  assert_at (get_played_pose (play), 160, 180, 0.5);

  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);
  assert_at (swoop_ui_pose (ui, 0, 5), 300, 250, 0.01);
}

/* It must not run off with a camera that it carries. */
static void
test_riding_camera (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [" ACTORS
            ", {'name': 'eye', 'parent': 'hero', 'look': {'kind': 'camera', 'size': [640, 360]}},"
            "{'name': 'clock', 'tracks': {'x': " OVER (10, 9) "}}]");
  const SwoopPreview *played;
  GtkWidget *play;

  swoop_at_click (ui, 500, 50);
  swoop_ui_key ("c");
  swoop_ui_key ("space");
  swoop_ui_pass_time (0.2);
  swoop_at_move (ui, 300, 250);
  swoop_ui_press (1);
  swoop_at_move (ui, 400, 250);
  for (int i = 0; i < 3; i++)
    swoop_ui_pass_time (0.2);
  swoop_ui_release (1);
  assert_at (get_pose_now (ui, 0), 400, 250, 1.5);

  swoop_ui_key ("F5");
  play = swoop_ui_wait_for_dialog (ui);
  played = swoop_play_window_get_preview (SWOOP_PLAY_WINDOW (play));
  swoop_ui_wait_until (gtk_window_is_fullscreen (GTK_WINDOW (play)) && gtk_widget_get_width (play) > 960);
  swoop_ui_pass_time (0.2);
  swoop_ui_hold (GDK_KEY_Left, TRUE);
  swoop_ui_pass_time (0.2);
  swoop_ui_hold (GDK_KEY_Left, FALSE);
  for (int i = 0; i < 3; i++)
    swoop_ui_pass_time (0.2);
  assert_at (swoop_preview_actor_pose (swoop_preview_actor (played, 0), 5), 300 - 54, 250, 0.1);
  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/steering/canvas", test_canvas);
  g_test_add_func ("/steering/play", test_play);
  g_test_add_func ("/steering/riding-camera", test_riding_camera);
  return g_test_run ();
}
