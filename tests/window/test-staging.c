/* Cameras, copies and events on the canvas, and playing full screen. */
#include "app/window/swoop-play-window.h"
#include "model/preview/swoop-shot.h"
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-timeline.h"

#include <sys/wait.h>

#define WHITE 0xffffff
#define STAGE "'stage': {'width': 640, 'height': 360}, "
#define SQUARE(color) "'color': '" color "', 'look': {'shape': 'square'}"

/* A square's lower half has its plain colour. */
#define BELOW 8

#define GUARD \
  STAGE "'paths': [{'name': 'round', 'closed': true, 'nodes': [{'x': 120, 'y': 90, 'radius': 30}," \
        "{'x': 520, 'y': 90, 'radius': 30}, {'x': 520, 'y': 270, 'radius': 30}, {'x': 120, 'y': 270, " \
        "'radius': 30}]}]," \
        "'actors': [{'name': 'guard', 'path': 'round', 'speed': 150, 'repeat': 'loop'}]"

#define FILMED \
  STAGE "'actors': [{'name': 'box', 'x': 480, 'y': 90, " SQUARE ( \
      "#ff0000") "}," \
                 "{'name': 'eye', 'x': 480, 'y': 90, 'look': {'kind': 'camera', 'size': [160, 90]}," \
                 "'tracks': {'x': [{'time': 0, 'value': 0}, {'time': 1000, 'value': 0}, {'time': 1001, " \
                 "'value': -300}]}}]"

static void
assert_shot (SwoopUi *ui, double time, double x, double y, double width)
{
  SwoopShot shot = swoop_preview_shot (swoop_document_get_preview (ui->document), time);

  swoop_assert_near (shot.centre, x, y, 0.02);
  g_assert_cmpfloat_with_epsilon (shot.size.x, width, 0.001 * width);
}

/* A wide shot, a close one that is held, and a push-in, in eight actions. */
static void
test_three_shots (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (GUARD);

  swoop_canvas_zoom (swoop_ui_canvas (ui), 0.5, NULL);
  swoop_ui_click_on (ui->window, "edit.add-camera");
  assert_shot (ui, 0, 320, 180, 640);
  swoop_when_click (ui, SWOOP_ON_RULER, 1.5);
  swoop_at_drag (ui, 0, 360, 320, 180);
  swoop_when_click (ui, SWOOP_ON_RULER, 3);
  swoop_ui_key ("h");
  swoop_when_click (ui, SWOOP_ON_RULER, 5);
  swoop_at_drag (ui, 320, 0, 480, 90);
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 590, 180, 550, 320);
  swoop_ui_screenshot (ui, "three-shots");

  swoop_assert_times (ui, 1, SWOOP_TRACK_ZOOM, "0=1 1.5=2 3=2 5=4");
  assert_shot (ui, 0, 320, 180, 640);
  for (int quarter = 6; quarter <= 12; quarter++)
    assert_shot (ui, quarter / 4.0, 480, 90, 320);
  assert_shot (ui, 5, 520, 275, 160);
  /* Tied to the zoom, the pan is as far along as the width is. */
  assert_shot (ui, 4, 480 + 40 * (2 - G_SQRT2), 90 + 185 * (2 - G_SQRT2), 160 * G_SQRT2);
  swoop_ui_click_on (ui->window, "camera-tie-pan");
  assert_shot (ui, 4, 500, 182.5, 160 * G_SQRT2);

  swoop_ui_enter (ui->window, "camera-zoom", "5");
  assert_shot (ui, 5, 520, 275, 128);
  for (int i = 0; i < 4; i++)
    swoop_ui_click_on (ui->window, "history.undo");
  assert_shot (ui, 5, 480, 90, 320);
}

static void
test_turn_and_centre (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE
      "'actors': [{'name': 'eye', 'x': 300, 'y': 200, 'look': {'kind': 'camera', 'size': [320, 180]}}]");

  swoop_at_click (ui, 300, 200);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 0);
  swoop_at_click (ui, 460, 200);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 1);
  g_assert_null (swoop_document_get_undo_label (ui->document));
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 460, 290, 380, 245);
  assert_shot (ui, 0, 300, 200, 160);
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 300, 139, 400, 202);
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 0).rotation, 90, 1e-6);
}

static guint32
color_at (GtkWidget *widget, double across, double down)
{
  return swoop_ui_color (widget, across * gtk_widget_get_width (widget),
                         down * gtk_widget_get_height (widget));
}

static void
test_look_through (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (FILMED);
  GtkWidget *view;
  double scale;

  swoop_ui_key ("c");
  view = GTK_WIDGET (swoop_ui_canvas (ui));
  scale = swoop_canvas_get_view (swoop_ui_canvas (ui))->zoom;
  g_assert_cmpfloat_with_epsilon (
      fmax (160 * scale - gtk_widget_get_width (view), 90 * scale - gtk_widget_get_height (view)), -80, 1e-6);
  swoop_ui_key ("space");
  g_assert_cmphex (color_at (view, 0.5, 0.55), ==, 0xff0000);
  swoop_ui_screenshot (ui, "look-through");
  swoop_ui_key ("End");
  g_assert_cmphex (color_at (view, 0.5, 0.55), ==, WHITE);

  swoop_ui_key ("Home");
  swoop_ui_drag (view, 220, 200, 120, 200);
  assert_shot (ui, 0, 480 + round (1000 / scale) / 10, 90, 160);
  swoop_ui_click (view, 120, 200, 4);
  assert_shot (ui, 0, 480 + round (1000 / scale) / 10, 90, 160 / 1.1);
  swoop_ui_key ("Escape");
  g_assert_false (swoop_editor_shows (ui->editor, SWOOP_VIEW_CAMERA));
  g_assert_cmpfloat (swoop_canvas_get_view (swoop_ui_canvas (ui))->zoom, ==, 1);
  swoop_ui_click_on (ui->window, "view.look-through");
  swoop_ui_key ("p");
  g_assert_true (swoop_editor_shows (ui->editor, SWOOP_VIEW_CAMERA));
}

#define WAVE \
  STAGE "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 60}, {'x': 500, 'y': 60}]}]," \
        "'actors': [{'name': 'ship', 'path': 'p', 'speed': 100, 'spawn': true, " SQUARE ( \
            "#ff0000") "," \
                       "'copies': {'count': 3, 'interval': 1, 'offset': [0, 100]}, 'events': [{'name': " \
                       "'fire', 'at': 0.5}]}]"

static void
test_copies (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (WAVE);

  swoop_playback_seek (ui->playback, 1.5);
  g_assert_cmphex (swoop_at_color (ui, 250, 60 + BELOW), ==, 0xff0000);
  g_assert_cmphex (swoop_at_color (ui, 150, 160 + BELOW), ==, 0xff0000);
  g_assert_cmphex (swoop_at_color (ui, 100, 260 + BELOW), ==, WHITE);
  swoop_at_click (ui, 100, 260);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 0);

  /* Any copy scrubs by its own clock. */
  swoop_at_drag (ui, 150, 160, 450, 160);
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_time (ui->playback), 4.5, 0.02);
  swoop_ui_key ("Escape");
  g_assert_cmphex (swoop_at_color (ui, 500, 60 + BELOW), ==, WHITE);
  g_assert_cmphex (swoop_at_color (ui, 350, 260 + BELOW), ==, 0xff0000);
}

/* The second copy fires at (300, 160), 3 s in. */
static void
test_flashes (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (WAVE);

  swoop_playback_seek (ui->playback, 2.99);
  g_assert_cmphex (swoop_at_color (ui, 280, 166), ==, WHITE);
  swoop_playback_seek (ui->playback, 3.2);
  g_assert_cmphex (swoop_at_color (ui, 280, 166), !=, WHITE);
  g_assert_cmphex (swoop_at_color (ui, 280, 66), ==, WHITE);
  swoop_ui_screenshot (ui, "flash");
  swoop_playback_seek (ui->playback, 3.41);
  g_assert_cmphex (swoop_at_color (ui, 280, 166), ==, WHITE);
}

static void
test_full_screen (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (FILMED);
  g_autoptr (GtkWidget) window = NULL;
  SwoopPlayback *playback;

  swoop_ui_click_on (ui->window, "scene.play");
  window = g_object_ref (swoop_ui_wait_for_dialog (ui));
  playback = swoop_play_window_get_playback (SWOOP_PLAY_WINDOW (window));
  swoop_ui_wait_until (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  swoop_ui_pass_time (0.5);
  g_assert_cmpfloat (swoop_playback_get_time (playback), ==, 0.5);
  swoop_ui_key ("space");
  g_assert_false (swoop_playback_is_playing (playback));
  swoop_ui_find (window, "Resume");
  g_assert_cmphex (color_at (swoop_ui_find (window, "picture"), 0.5, 0.55), ==, 0xff0000);
  g_assert_cmphex (color_at (swoop_ui_find (window, "picture"), 0.1, 0.55), ==, WHITE);
  swoop_ui_screenshot (ui, "full-screen");
  swoop_ui_key ("Escape");
  swoop_ui_wait_until (!gtk_widget_get_mapped (window));
  swoop_ui_wait_for_window (ui->window);
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 0);
}

static void
note_exit (GPid pid, int status, gpointer slot)
{
  *(int *) slot = status;
}

static void
test_play_option (void)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "app", "swoop", NULL), *errors = NULL;
  g_autofree char *project = g_test_build_filename (G_TEST_DIST, "data", "version-1.swoop", NULL);
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  int status;
  GPid pid;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ program, "--play", "missing.swoop", NULL }, NULL, 0, NULL,
                               NULL, NULL, &errors, &status, NULL));
  g_assert_cmpint (WEXITSTATUS (status), ==, 1);
  g_assert_nonnull (strstr (errors, "missing.swoop"));

  /* Escape would not end an editor. */
  g_assert_true (g_spawn_async (NULL, (char *[]){ program, "--play", project, NULL }, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid, NULL));
  status = -1;
  g_child_watch_add (pid, note_exit, &status);
  swoop_ui_wait_until (!gtk_window_is_active (GTK_WINDOW (ui->window)));
  swoop_ui_wait_until ((swoop_ui_key ("Escape"), status != -1));
  g_assert_cmpint (status, ==, 0);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/staging/three-shots", test_three_shots);
  g_test_add_func ("/staging/turn-and-centre", test_turn_and_centre);
  g_test_add_func ("/staging/look-through", test_look_through);
  g_test_add_func ("/staging/copies", test_copies);
  g_test_add_func ("/staging/flashes", test_flashes);
  g_test_add_func ("/staging/full-screen", test_full_screen);
  g_test_add_func ("/staging/play-option", test_play_option);
  return g_test_run ();
}
