/* Building a scrolling level: its stage, its camera, its enemies and what they fire. */
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"
#include "widgets/timeline/swoop-timeline-state.h"

#define WHITE 0xffffff

#define STAGE "'stage': {'width': 640, 'height': 360}, "

/* The camera rises by 100 px a second for 30 s, and the scout crosses its picture in 4 s. */
#define SCROLLING \
  STAGE "'paths': [{'name': 'scroll', 'nodes': [{'x': 320, 'y': 180}, {'x': 320, 'y': -2820}]}, " \
        "{'name': 'pass', 'nodes': [{'x': -200, 'y': 100}, {'x': 200, 'y': 100}]}], " \
        "'actors': [{'name': 'eye', 'path': 'scroll', 'speed': 100, 'orient': 'none', " \
        "'look': {'kind': 'camera', 'size': [640, 360]}}, " \
        "{'name': 'scout', 'path': 'pass', 'speed': 100, 'parent': 'eye'}]"

#define STILL_CAMERA \
  STAGE "'actors': [{'name': 'eye', 'x': 320, 'y': 180, 'look': {'kind': 'camera', 'size': [640, 360]}}]"

#define ARMED \
  "'actors': [{'name': 'scout', 'x': 100, 'y': 100, 'moves': [{'name': 'explode', 'on_call': true, " \
  "'events': [{'name': 'bang', 'time': 0, 'emit': {'actor': 'spark', 'life': 1}}]}]}, " \
  "{'name': 'fort', 'x': 200, 'y': 100}, {'name': 'wasp', 'x': 300, 'y': 100}, " \
  "{'name': 'spark', 'template': true}]"

static const SwoopActor *
get_actor (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static void
open_file (SwoopUi *ui, const char *name, const char *members)
{
  g_autofree char *text = g_strdup_printf ("{'swoop': 2, %s}", members);
  const char *path = swoop_test_write_json (swoop_ui_scratch (name), text);

  swoop_window_open (SWOOP_WINDOW (ui->window), path);
  swoop_ui_wait_until (g_strcmp0 (swoop_document_get_path (ui->document), path) == 0);
  swoop_ui_settle ();
}

static void
test_opening (void)
{
  g_autoptr (SwoopUi) long_level = swoop_ui_open (NULL);
  g_autoptr (SwoopUi) one_screen = NULL;

  open_file (long_level, "long.swoop", SCROLLING);
  g_assert_true (swoop_editor_shows (long_level->editor, SWOOP_VIEW_CAMERA));
  g_assert_cmpfloat (swoop_canvas_get_view (swoop_ui_canvas (long_level))->zoom, >, 0.5);
  swoop_ui_key ("c");
  g_assert_cmpfloat (swoop_canvas_get_view (swoop_ui_canvas (long_level))->zoom, <, 0.25);
  g_clear_pointer (&long_level, swoop_ui_close);

  one_screen = swoop_ui_open (NULL);
  open_file (one_screen, "short.swoop", STILL_CAMERA);
  g_assert_false (swoop_editor_shows (one_screen->editor, SWOOP_VIEW_CAMERA));
}

static void
test_looking_around_after_opening (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);

  open_file (ui, "long.swoop", SCROLLING);
  swoop_ui_key ("v");
  swoop_at_drag (ui, 100, 50, 150, 90);
  swoop_ui_flick (4);
  swoop_ui_settle ();
  g_assert_false (swoop_document_is_modified (ui->document));

  swoop_ui_pick (ui, "eye");
  swoop_at_move (ui, 100, 50);
  swoop_ui_flick (4);
  swoop_ui_settle ();
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Zoom Camera");
}

static void
test_path_begun_on_camera (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (STILL_CAMERA);

  swoop_ui_pick (ui, "eye");
  swoop_ui_key ("p");
  swoop_at_click (ui, 100, 250);
  swoop_at_click (ui, 100, 100);
  swoop_ui_key ("Return");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 2);
  g_assert_cmpuint (get_actor (ui, 0)->path_id, ==, 0);

  swoop_ui_pick (ui, "eye");
  swoop_at_click_with (ui, GDK_KEY_Control_L, 323, 182);
  swoop_at_click (ui, 320, 60);
  swoop_ui_key ("Return");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 2);
  swoop_assert_nodes (ui, 1, "320,180 320,60");
  g_assert_cmpuint (get_actor (ui, 0)->path_id, ==, swoop_scene_path (swoop_ui_scene (ui), 1)->info.id);
}

/* At 3 s the scout is at (420, -20) on the stage, and on screen where (420, 280) is at the start. */
static void
test_course_through_camera (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCROLLING);
  guint32 beside_path;

  swoop_ui_pick (ui, "scout");
  g_assert_cmphex (swoop_at_color (ui, 220, 180), !=, WHITE);
  swoop_ui_key ("c");
  for (int x = 210; x <= 230; x += 2)
    g_assert_cmphex (swoop_at_color (ui, x, 180), ==, WHITE);

  /* The dots are on the path instead. */
  beside_path = swoop_at_color (ui, 220, 280);
  g_object_set (ui->editor, swoop_view_flag_names[SWOOP_VIEW_FRAME_DOTS], FALSE, NULL);
  swoop_ui_settle ();
  g_assert_cmphex (swoop_at_color (ui, 220, 280), !=, beside_path);
}

/* It plays wherever its actor is, and never at its parent's middle. */
static void
test_move_with_no_place_has_no_dots (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE "'actors': [{'name': 'eye', 'x': 320, 'y': 180, 'look': {'kind': 'camera', 'size': [640, 360]}}, "
            "{'name': 'fort', 'x': 100, 'parent': 'eye', "
            "'moves': [{'name': 'explode', 'on_call': true, 'from_here': true}]}]");

  swoop_ui_pick (ui, "explode");
  g_assert_cmphex (swoop_at_color (ui, 320, 180), ==, WHITE);
}

static void
test_new_actor_is_in_picture (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCROLLING);

  swoop_playback_seek (ui->playback, 20);
  swoop_ui_click_on (ui->window, "edit.add-actor");
  swoop_assert_near (get_actor (ui, 2)->position, 320, 180, 1e-9);
  swoop_ui_click_on (ui->window, "view.look-through");
  swoop_ui_click_on (ui->window, "edit.add-actor");
  swoop_assert_near (get_actor (ui, 3)->position, 320, -1820, 1e-9);
}

static void
test_tool_hint (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCROLLING);
  g_autofree char *hint = NULL;

  swoop_ui_pick (ui, "pass");
  swoop_at_move (ui, 520, 280);
  swoop_ui_click_on (ui->window, "Pen (P)");
  g_object_get (ui->editor, "hint", &hint, NULL);
  g_assert_true (g_str_has_prefix (hint, "Click starts a path"));
}

static void
test_hit_radius (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (ARMED);

  swoop_ui_pick (ui, "fort");
  swoop_ui_enter (ui->window, "actor-hit-radius", "24");
  swoop_assert_saved (ui, "'name': 'fort', 'x': 200, 'y': 100, 'hit_radius': 24");
}

static void
test_firing_a_template (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (ARMED);

  swoop_ui_pick (ui, "fort");
  swoop_ui_key ("<Shift>e");
  swoop_ui_type ("fire");
  swoop_ui_key ("Return");
  swoop_ui_choose (ui, "emit-first-template", "spark");
  swoop_assert_saved (ui, "{'name': 'fire', 'time': 0, 'emit': {'actor': 'spark', ");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 5);
}

static void
test_pasting_a_move (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (ARMED);

  swoop_ui_pick (ui, "explode");
  swoop_ui_key ("<Control>c");
  swoop_ui_pick_range (ui, "fort", "wasp");
  swoop_ui_key ("<Control>v");
  swoop_ui_wait_until (swoop_ui_scene (ui)->actors->len > 5);
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 7);
  g_assert_cmpuint (swoop_ui_selection (ui)->items->len, ==, 2);
  for (guint i = 3; i <= 5; i += 2)
    {
      g_assert_cmpstr (get_actor (ui, i)->info.name, ==, "explode");
      g_assert_cmpuint (get_actor (ui, i)->owner_id, ==, get_actor (ui, i - 1)->info.id);
      g_assert_true (swoop_selection_has (swoop_ui_selection (ui), get_actor (ui, i)->info.id));
    }
}

static void
test_bringing_to_front (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (ARMED);

  swoop_at_menu (ui, 200, 100, "Arrange", "Bring to Front");
  g_assert_cmpstr (get_actor (ui, 4)->info.name, ==, "fort");
}

/* Of 4 × 2 frames. */
static SwoopUi *
open_with_sheet (const char *actor, const char *look)
{
  const char *sheet = swoop_test_write_sheet (swoop_ui_scratch ("ships.png"), 4, 2, 48, 0);
  g_autofree char *text = g_strdup_printf (
      "'actors': [{'name': 'ship', 'x': 200, 'y': 200, %s'look': {'file': '%s', 'grid': {'columns': 4, "
      "'rows': 2}%s}}]",
      actor, sheet, look);
  SwoopUi *ui = swoop_ui_open_canvas (text);

  swoop_ui_pick (ui, "ship");
  swoop_ui_click_on (ui->window, "look-tab");
  return ui;
}

static void
drag_frames (SwoopUi *ui, guint from, guint to)
{
  GtkWidget *sheet = swoop_ui_find (ui->window, "sprite-sheet");
  double left = gtk_widget_get_width (sheet) / 2.0 - 72;
  double top = gtk_widget_get_height (sheet) / 2.0 - 24;

  swoop_ui_drag (sheet, left + 48 * (from % 4), top + 48 * (from >= 4), left + 48 * (to % 4),
                 top + 48 * (to >= 4));
}

#define TWO_CLIPS ", 'clips': [{'name': 'idle', 'from': 0}, {'name': 'rage', 'from': 1}]"

static void
test_picking_frames (void)
{
  g_autoptr (SwoopUi) ui = open_with_sheet ("", "");

  drag_frames (ui, 5, 2);
  swoop_assert_saved (ui, "{'name': 'idle', 'from': 2, 'to': 5}");
  drag_frames (ui, 7, 7);
  swoop_assert_saved (ui, "{'name': 'idle', 'from': 7}");
  g_assert_cmphex (swoop_at_color (ui, 190, 210), ==, swoop_test_frame_color (7));
  swoop_ui_click_on (ui->window, "history.undo");
  swoop_assert_saved (ui, "{'name': 'idle', 'from': 2, 'to': 5}");
  g_clear_pointer (&ui, swoop_ui_close);

  ui = open_with_sheet ("", TWO_CLIPS);
  drag_frames (ui, 5, 2);
  g_assert_null (swoop_document_get_undo_label (ui->document));
}

static void
test_clip_of_a_move (void)
{
  g_autoptr (SwoopUi) ui =
      open_with_sheet ("'events': [{'name': 'e', 'time': 2}], "
                       "'moves': [{'name': 'angry', 'events': [{'name': 'e', 'time': 3}]}], ",
                       TWO_CLIPS);
  const SwoopTrack *track;

  swoop_playback_seek (ui->playback, 3);
  swoop_ui_choose (ui, "track-clip", "rage");
  g_assert_cmpuint (get_actor (ui, 0)->tracks[SWOOP_TRACK_CLIP].keys->len, ==, 0);
  track = &get_actor (ui, 1)->tracks[SWOOP_TRACK_CLIP];
  g_assert_cmpuint (track->keys->len, ==, 1);
  g_assert_cmpfloat (swoop_track_key (track, 0)->when, ==, 1);
  g_assert_cmpstr (swoop_ui_pose (ui, 0, 3.5).clip, ==, "rage");
}

/* Scrolling it into view would take it from under the pointer before the button came up. */
static void
test_click_on_half_hidden_control (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (SCROLLING);
  GtkWidget *control, *scroller;
  GtkAdjustment *scroll;
  graphene_rect_t bounds;

  swoop_ui_pick (ui, "scout");
  control = swoop_ui_find (ui->window, "actor-orient");
  scroller = gtk_widget_get_ancestor (control, GTK_TYPE_SCROLLED_WINDOW);
  scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  g_assert_true (gtk_widget_compute_bounds (control, scroller, &bounds));
  g_assert_cmpfloat (bounds.origin.y + 20, >, gtk_widget_get_height (scroller));
  gtk_adjustment_set_value (scroll, bounds.origin.y + 20 - gtk_widget_get_height (scroller));
  swoop_ui_settle ();
  swoop_ui_move (control, 40, 16);
  swoop_ui_press (1);
  swoop_ui_release (1);
  swoop_ui_find (control, "Never turn");
}

/* The first and the last column from @left to @right in which a row of the timeline has text. */
static SwoopVec
find_text (SwoopUi *ui, int row, int left, int right)
{
  double y = swoop_when_point (ui, row, 0).y;
  SwoopVec found = swoop_vec (INFINITY, -INFINITY);

  for (int x = left; x < right; x++)
    {
      guint32 color = swoop_ui_timeline_color (ui, swoop_vec (x, y));

      if ((color >> 16) < 0xa0 && (color & 0xff) < 0xa0)
        found = swoop_vec (fmin (found.x, x), x);
    }
  return found;
}

static void
test_name_clears_hold (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_timeline ("'actors': [{'name': 'boss', 'color': '#ff80ff', 'move': 'mmmmm', 'holds': "
                              "[{'time': 0.2, 'duration': 1}], "
                              "'events': [{'name': 'e', 'time': 3}], 'moves': [{'name': 'leave'}]}]");
  int end = (int) swoop_when_point (ui, 0, 1.2).x;
  SwoopVec text = find_text (ui, 0, end, end + 80);

  g_assert_cmpfloat (text.x, <, end + 16);
  g_assert_cmpfloat (text.y - text.x, >, 40);
}

static void
test_count_clears_scrollbar (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      "'actors': [{'name': 'gun', 'events': [{'name': 'e', 'time': 0, 'emit': {'actor': 'a', 'life': 1}}]}, "
      "{'name': 'a', 'template': true}, {'name': 'b'}, {'name': 'c'}, {'name': 'd'}, {'name': 'e'}, "
      "{'name': 'f'}, {'name': 'g'}, {'name': 'h'}, {'name': 'i'}, {'name': 'j'}, {'name': 'k'}]");
  GtkWidget *sheet = swoop_ui_timeline (ui)->widget;
  GtkWidget *bar = gtk_widget_get_next_sibling (gtk_widget_get_first_child (sheet));
  graphene_rect_t bounds;
  int edge;

  g_assert_true (gtk_widget_get_mapped (bar));
  g_assert_true (gtk_widget_compute_bounds (bar, sheet, &bounds));
  edge = (int) bounds.origin.x;
  g_assert_true (isfinite (find_text (ui, 1, edge - 30, edge - 6).x));
  g_assert_false (isfinite (find_text (ui, 1, edge - 6, edge).x));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/level-building/opening", test_opening);
  g_test_add_func ("/level-building/looking-around-after-opening", test_looking_around_after_opening);
  g_test_add_func ("/level-building/path-begun-on-camera", test_path_begun_on_camera);
  g_test_add_func ("/level-building/course-through-camera", test_course_through_camera);
  g_test_add_func ("/level-building/move-with-no-place-has-no-dots", test_move_with_no_place_has_no_dots);
  g_test_add_func ("/level-building/new-actor-is-in-picture", test_new_actor_is_in_picture);
  g_test_add_func ("/level-building/tool-hint", test_tool_hint);
  g_test_add_func ("/level-building/hit-radius", test_hit_radius);
  g_test_add_func ("/level-building/firing-a-template", test_firing_a_template);
  g_test_add_func ("/level-building/pasting-a-move", test_pasting_a_move);
  g_test_add_func ("/level-building/bringing-to-front", test_bringing_to_front);
  g_test_add_func ("/level-building/picking-frames", test_picking_frames);
  g_test_add_func ("/level-building/clip-of-a-move", test_clip_of_a_move);
  g_test_add_func ("/level-building/click-on-half-hidden-control", test_click_on_half_hidden_control);
  g_test_add_func ("/level-building/name-clears-hold", test_name_clears_hold);
  g_test_add_func ("/level-building/count-clears-scrollbar", test_count_clears_scrollbar);
  return g_test_run ();
}
