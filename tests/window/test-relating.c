/* Scenes whose actors relate to each other, built from nothing with the pointer and the keyboard. */
#include "model/preview/swoop-shot.h"
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-tree.h"
#include "widgets/outliner/swoop-outliner-list.h"

#define STAGE "'stage': {'width': 640, 'height': 360}"

static const SwoopPreviewActor *
find (SwoopUi *ui, const char *name)
{
  return swoop_preview_find (swoop_document_get_preview (ui->document),
                             swoop_test_id (swoop_ui_scene (ui), name));
}

static SwoopVec
locate_copy (SwoopUi *ui, const char *name, guint copy, double time)
{
  SwoopPose pose = swoop_preview_actor_copy_pose (find (ui, name), copy, time);

  g_assert_null (find (ui, name)->problem);
  return swoop_vec (pose.x, pose.y);
}

static SwoopVec
locate (SwoopUi *ui, const char *name, double time)
{
  return locate_copy (ui, name, 0, time);
}

/* From the second actor to the first. */
static SwoopVec
get_gap (SwoopUi *ui, const char *name, const char *other, double time)
{
  return swoop_vec_sub (locate (ui, name, time), locate (ui, other, time));
}

static double
get_rotation (SwoopUi *ui, const char *name, double time)
{
  return swoop_preview_actor_pose (find (ui, name), time).rotation;
}

static void
seek (SwoopUi *ui, double time)
{
  swoop_playback_seek (ui->playback, time);
  swoop_ui_settle ();
}

static void
enter (SwoopUi *ui, const char *field, const char *text)
{
  swoop_ui_enter (ui->window, field, text);
}

static void
click (SwoopUi *ui, const char *key)
{
  swoop_ui_click_on (ui->window, key);
}

static void
give_name (SwoopUi *ui, const char *name)
{
  click (ui, "actor-tab");
  enter (ui, "actor-name", name);
}

/* With the pen, which is chosen. */
static void
draw_points (SwoopUi *ui, const SwoopVec *points, guint count, const char *name)
{
  for (guint i = 0; i < count; i++)
    swoop_at_click (ui, points[i].x, points[i].y);
  swoop_ui_key ("Return");
  swoop_ui_key ("v");
  give_name (ui, name);
}

static void
draw_line (SwoopUi *ui, const char *name, SwoopVec from, SwoopVec to)
{
  swoop_ui_key ("<Control><Shift>a");
  swoop_ui_key ("p");
  draw_points (ui, (SwoopVec[]){ from, to }, 2, name);
}

static void
add_from_menu (SwoopUi *ui, const char *item, const char *name)
{
  swoop_ui_key ("<Control><Shift>a");
  swoop_at_menu (ui, 600, 10, NULL, item);
  give_name (ui, name);
}

static void
add_standing (SwoopUi *ui, const char *name, const char *x, const char *y)
{
  add_from_menu (ui, "Add a Standing Actor", name);
  enter (ui, "actor-x", x);
  enter (ui, "actor-y", y);
}

static void
choose_in_popover (SwoopUi *ui, GtkWidget *root, const char *item)
{
  swoop_ui_click_on (root, item);
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "GtkPopoverMenu") == NULL);
  swoop_ui_wait_for_window (ui->window);
}

/* Drags one row of the list onto another. */
static void
drop_row (SwoopUi *ui, const char *name, const char *target, const char *item)
{
  GtkWidget *widget = swoop_ui_find (ui->window, "SwoopOutlinerList");
  SwoopOutlinerList *list = SWOOP_OUTLINER_LIST (widget);
  double height = swoop_outliner_list_get_row_height (list);
  int from = swoop_outliner_list_find (list, swoop_test_id (swoop_ui_scene (ui), name));
  int to = swoop_outliner_list_find (list, find (ui, target)->actor->info.id);

  swoop_ui_drag (widget, 70, (from + 0.5) * height, 70, (to + 0.5) * height);
  choose_in_popover (ui, swoop_ui_find (ui->window, "GtkPopoverMenu"), item);
}

/* By a menu button of the inspector. */
static void
relate (SwoopUi *ui, const char *button, const char *relation, const char *item)
{
  GtkWidget *opener = swoop_ui_click_on (ui->window, button);

  swoop_ui_click_on (opener, relation);
  choose_in_popover (ui, opener, item);
}

static void
pick (SwoopUi *ui, const char *button, const char *relation, SwoopVec point)
{
  relate (ui, button, relation, "Pick on the Canvas");
  swoop_at_click (ui, point.x, point.y);
  g_assert_cmpstr (swoop_editor_get_tool (ui->editor), ==, "select");
}

/* Adds a key there, or selects the one that is. */
static void
click_key (SwoopUi *ui, double x, double y)
{
  swoop_ui_key ("k");
  swoop_at_click (ui, x, y);
  swoop_ui_key ("v");
}

static void
assert_in_slot (SwoopUi *ui, guint copy, double time)
{
  SwoopVec slot = g_array_index (find (ui, "Ship")->actor->copies.slots, SwoopVec, copy);

  swoop_assert_near (locate_copy (ui, "Ship", copy, time), slot.x + locate (ui, "Sway", time).x - 450, slot.y,
                     0.02);
}

static void
test_formation (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (STAGE);
  const SwoopPreviewActor *dive;

  draw_line (ui, "Ship", swoop_vec (30, 250), swoop_vec (200, 120));
  enter (ui, "copies-count", "16");
  swoop_ui_choose (ui, "slots", "A grid");
  draw_line (ui, "Sway", swoop_vec (450, 40), swoop_vec (520, 40));
  swoop_ui_choose (ui, "actor-repeat", "Ping-pong");
  add_standing (ui, "Hero", "420", "320");
  swoop_at_menu (ui, 420, 320, NULL, "Make Live");
  drop_row (ui, "Ship", "Sway", "Last Key Goes With “Sway”");
  for (guint copy = 0; copy < 16; copy++)
    assert_in_slot (ui, copy, 6.1);

  seek (ui, 2);
  swoop_ui_key ("<Shift>c");
  draw_points (ui, (SwoopVec[]){ { 350, 280 }, { 400, 150 } }, 2, "Dive");
  click_key (ui, 350, 280);
  pick (ui, "key-relate", "Go To", swoop_vec (420, 320));
  click (ui, "key-lock");
  swoop_ui_screenshot (ui, "key-to");
  click_key (ui, 400, 150);
  click (ui, "key-slot");
  relate (ui, "key-relate", "Go With", "Sway");
  swoop_ui_screenshot (ui, "key-with");

  seek (ui, 6);
  swoop_ui_key ("<Shift>t");
  dive = find (ui, "Dive");
  assert_in_slot (ui, 5, 6);
  swoop_assert_near (locate_copy (ui, "Ship", 5, 6 + swoop_stop (dive->trip->stops, 1)->arrive), 420, 320,
                     0.02);
  assert_in_slot (ui, 5, 6.3 + dive->duration);

  swoop_ui_key ("space");
  seek (ui, 5.5);
  swoop_ui_pick (ui, "Dive");
  click (ui, "actor-tab");
  for (guint copy = 0; copy < 2; copy++)
    {
      double arrival = 5.5 + swoop_stop (find (ui, "Dive")->trip->stops, 1)->arrive;

      click (ui, "edit.try-move-on-one");
      swoop_assert_near (locate_copy (ui, "Ship", copy, arrival), 420, 320, 0.02);
      assert_in_slot (ui, copy + 1, arrival);
    }
  swoop_ui_screenshot (ui, "one-dives");
}

static void
assert_rides_and_aims (SwoopUi *ui, const char *name, SwoopVec mount, double time)
{
  double facing = get_rotation (ui, "Boss", time);
  double wanted = remainder (swoop_vec_angle (get_gap (ui, "Hero", name, time)) - facing, 360);

  swoop_assert_near (swoop_vec_rotate (get_gap (ui, name, "Boss", time), -facing), mount.x, mount.y, 0.03);
  g_assert_cmpfloat (fabs (remainder (get_rotation (ui, name, time) - facing - CLAMP (wanted, -60, 45), 360)),
                     <, 0.05);
}

static void
test_turrets (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (STAGE);

  draw_line (ui, "Boss", swoop_vec (200, 50), swoop_vec (200, 150));
  swoop_ui_key ("<Control>m");
  draw_points (ui, (SwoopVec[]){ { 400, 150 }, { 400, 80 } }, 2, "Sweep");
  add_standing (ui, "Hero", "300", "320");
  swoop_ui_choose (ui, "actor-add", "Make Live");
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (swoop_ui_canvas (ui))));
  add_standing (ui, "Left", "160", "110");
  add_standing (ui, "Right", "240", "110");

  seek (ui, 0.25);
  swoop_ui_pick_range (ui, "Left", "Right");
  drop_row (ui, "Right", "Boss", "Ride on “Boss”");
  swoop_assert_near (locate (ui, "Left", 0.25), 160, 110, 0.02);
  swoop_ui_find (ui->window, "on Boss");
  pick (ui, "actor-add", "Aim At", swoop_vec (300, 320));
  click (ui, "aim-limited");
  enter (ui, "aim-most", "45");
  swoop_ui_screenshot (ui, "turrets");
  for (int i = 0; i < 9; i++)
    {
      assert_rides_and_aims (ui, "Left", swoop_vec (10, 40), 0.1 + 0.2 * i);
      assert_rides_and_aims (ui, "Right", swoop_vec (10, -40), 0.1 + 0.2 * i);
    }

  /* The boss cannot pick what rides on it, and Escape gives up. */
  swoop_ui_pick (ui, "Boss");
  relate (ui, "actor-add", "Ride On", "Pick on the Canvas");
  swoop_at_click (ui, 160, 110);
  swoop_at_move (ui, 300, 320);
  swoop_ui_screenshot (ui, "picking");
  swoop_ui_key ("Escape");
  g_assert_cmpstr (swoop_editor_get_tool (ui->editor), ==, "select");
  g_assert_cmpuint (find (ui, "Boss")->actor->parent.actor_id, ==, 0);

  seek (ui, 1);
  swoop_ui_key ("Delete");
  swoop_ui_find (ui->window,
                 "“Left” and 1 other actor depended on what was deleted, and now go their own way");
  swoop_assert_near (locate (ui, "Left", 1), 310, 190, 0.02);
}

static void
test_scrolling (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (STAGE);

  add_from_menu (ui, "Add a Camera", "Eye");
  seek (ui, 4);
  click (ui, "tracks-tab");
  enter (ui, "track-y", "-200");
  seek (ui, 1);
  draw_line (ui, "Wave", swoop_vec (100, 60), swoop_vec (500, 60));
  pick (ui, "actor-add", "Ride On", swoop_vec (320, 130));
  swoop_assert_near (locate (ui, "Wave", 1), 100, 60, 0.02);
  swoop_assert_near (get_gap (ui, "Wave", "Eye", 2.5), 80, -70, 0.02);
  swoop_ui_screenshot (ui, "scrolling");

  seek (ui, 2);
  swoop_ui_choose (ui, "parent", "None");
  swoop_assert_near (locate (ui, "Wave", 2), 300, 10, 0.02);
  g_assert_null (swoop_ui_lookup (ui->window, "parent-delay"));
}

static void
test_group_rides (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      STAGE ", 'groups': [{'name': 'Wave'}], 'actors': ["
            "{'name': 'Eye', 'x': 320, 'y': 180, 'look': {'kind': 'camera', 'size': [640, 360]},"
            "'tracks': {'y': [{'time': 0, 'value': 0}, {'time': 4, 'value': -200}]}},"
            "{'name': 'Ship', 'x': 100, 'y': 60, 'group': 'Wave'},"
            "{'name': 'Gun', 'x': 10, 'parent': 'Ship', 'group': 'Wave'}]");

  drop_row (ui, "Wave", "Eye", "Ride on “Eye”");
  swoop_assert_near (locate (ui, "Ship", 2), 100, -40, 0.02);
  swoop_assert_near (locate (ui, "Gun", 2), 110, -40, 0.02);
  swoop_assert_saved (ui, "'parent': 'Ship'");
}

static double
get_landing (SwoopUi *ui)
{
  return swoop_stop (find (ui, "Hero")->trip->stops, 2)->arrive;
}

static void
assert_carried (SwoopUi *ui)
{
  for (int i = 0; i < 4; i++)
    swoop_assert_near (get_gap (ui, "Hero", "Lift", get_landing (ui) + 0.7 * i), 0, -20, 0.02);
  swoop_assert_near (get_gap (ui, "Pet", "Hero", 30), -40, -30, 0.05);
  swoop_assert_near (get_gap (ui, "Eye", "Hero", 30), 0, 0, 0.05);
}

static void
test_lift (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (STAGE);
  SwoopVec calm;

  draw_line (ui, "Lift", swoop_vec (420, 300), swoop_vec (420, 100));
  enter (ui, "actor-speed", "40");
  draw_line (ui, "Hero", swoop_vec (100, 280), swoop_vec (420, 280));
  click_key (ui, 270, 280);
  click_key (ui, 420, 280);
  relate (ui, "key-relate", "Go With", "Lift");
  enter (ui, "jump-height", "60");
  add_standing (ui, "Pet", "60", "250");
  drop_row (ui, "Pet", "Hero", "Follow “Hero”");
  enter (ui, "follow-lag", "0.3");
  add_from_menu (ui, "Add a Camera", "Eye");
  relate (ui, "actor-add", "Follow", "Hero");
  click (ui, "follow-bounded");
  g_assert_cmpfloat (get_gap (ui, "Pet", "Hero", 1).x, <, -80);

  seek (ui, get_landing (ui));
  calm = locate (ui, "Eye", get_landing (ui) + 0.05);
  click (ui, "camera-shake");
  g_assert_cmpfloat (swoop_vec_distance (locate (ui, "Eye", get_landing (ui) + 0.05), calm), >, 1);
  swoop_ui_screenshot (ui, "lift");
  assert_carried (ui);

  swoop_ui_pick (ui, "Lift");
  enter (ui, "actor-speed", "70");
  enter (ui, "actor-start", "0.5");
  assert_carried (ui);

  /* A live leader cannot be followed, so its followers are offered a ride. */
  swoop_ui_pick (ui, "Hero");
  swoop_ui_choose (ui, "actor-add", "Make Live");
  swoop_ui_screenshot (ui, "live");
  swoop_ui_pick (ui, "Pet");
  swoop_ui_screenshot (ui, "refused");
  click (ui, "follow-ride");
  swoop_assert_near (get_gap (ui, "Pet", "Hero", 0.8), -100, -30, 0.02);
  swoop_ui_pick (ui, "Hero");
  click (ui, "live-ride");
  assert_carried (ui);
}

static void
test_pet_and_camera (void)
{
  const char *sheet = swoop_test_write_sheet (swoop_ui_scratch ("level.png"), 4, 2, 200, 0);
  g_autofree char *text = g_strdup_printf (
      "'backdrop': {'file': '%s', 'x': -50},"
      "'paths': [{'name': 'p', 'nodes': [{'x': 500, 'y': 200}, {'x': 0, 'y': 200}]}],"
      "'actors': [{'name': 'Hero', 'path': 'p'},"
      "{'name': 'Pet', 'follow': {'actor': 'Hero'}, 'look': {'file': '%s', 'grid': {'columns': 4, 'rows': "
      "2}}},"
      "{'name': 'Eye', 'follow': {'actor': 'Hero'}, 'look': {'kind': 'camera', 'size': [320, 180]}}]",
      sheet, sheet);
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (text);

  swoop_ui_pick (ui, "Pet");
  swoop_ui_choose (ui, "actor-orient", "Flip left and right");
  g_assert_cmpfloat (swoop_ui_pose (ui, 1, 1).scale_x, ==, -1);
  click (ui, "look-tab");
  enter (ui, "sprite-stride", "40");
  swoop_assert_saved (ui, "'stride': 40");

  swoop_ui_pick (ui, "Eye");
  click (ui, "actor-tab");
  g_assert_null (swoop_ui_lookup (ui->window, "actor-orient"));
  click (ui, "follow-bounded");
  swoop_assert_saved (ui, "'bounds': [-50, 0, 800, 400]");
  swoop_assert_near (locate (ui, "Eye", 20), 110, 200, 0.2);
}

static void
select_last_key (SwoopUi *ui, const char *name)
{
  const SwoopActor *actor = find (ui, name)->actor;

  swoop_document_select_item (
      ui->document, swoop_item (SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, 1)->id), FALSE);
  swoop_ui_find (ui->window, "key-time");
}

static void
test_nothing_to_go_with (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas ("'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 200}, {'x': 300, 'y': 200}]}],"
                            "'actors': [{'name': 'Lift', 'path': 'p'}, {'name': 'Hero', 'parent': 'Lift'},"
                            "{'name': 'Dust', 'path': 'p', 'template': true}]");

  select_last_key (ui, "Dust");
  g_assert_null (swoop_ui_lookup (ui->window, "key-relate"));
  select_last_key (ui, "Lift");
  click (ui, "key-relate");
  g_assert_false (
      gtk_widget_is_sensitive (swoop_ui_find (ui->window, "Every other actor depends on this one")));
  swoop_ui_key ("Escape");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/relating/formation", test_formation);
  g_test_add_func ("/relating/turrets", test_turrets);
  g_test_add_func ("/relating/scrolling", test_scrolling);
  g_test_add_func ("/relating/group-rides", test_group_rides);
  g_test_add_func ("/relating/lift", test_lift);
  g_test_add_func ("/relating/pet-and-camera", test_pet_and_camera);
  g_test_add_func ("/relating/nothing-to-go-with", test_nothing_to_go_with);
  return g_test_run ();
}
