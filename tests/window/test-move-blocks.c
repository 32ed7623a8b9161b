/* An actor's moves: adding and drawing them, their blocks on the timeline, and trying one. */
#include "model/preview/swoop-rehearsal.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"
#include "widgets/timeline/swoop-move-blocks.h"

/* Each move takes two seconds. */
#define PATROL \
  "'paths': [{'name': 'a', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}]}," \
  "{'name': 'b', 'nodes': [{'x': 300, 'y': 100}, {'x': 300, 'y': 200}]}," \
  "{'name': 'c', 'nodes': [{'x': 300, 'y': 200}, {'x': 100, 'y': 200}]}]," \
  "'actors': [{'name': 'guard', 'path': 'a', 'speed': 100, 'moves': [" \
  "{'name': 'down', 'path': 'b', 'speed': 50}, {'name': 'back', 'path': 'c'}]}]"

static const SwoopActor *
get_move (SwoopUi *ui, guint index)
{
  return swoop_scene_actor (swoop_ui_scene (ui), index);
}

static SwoopMoveBlock
get_block (SwoopUi *ui, guint index)
{
  return swoop_measure_block (swoop_ui_timeline (ui),
                              swoop_preview_actor (swoop_document_get_preview (ui->document), index));
}

/* The names of the moves, with "!" after those on call. */
static void
assert_order (SwoopUi *ui, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < swoop_ui_scene (ui)->actors->len; i++)
    g_string_append_printf (text, "%s%s%s", i > 0 ? " " : "", swoop_actor_get_move_name (get_move (ui, i)),
                            get_move (ui, i)->on_call ? "!" : "");
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_at (SwoopUi *ui, double time, double x, double y)
{
  SwoopPose pose = swoop_ui_pose (ui, 0, time);

  g_assert_cmpfloat_with_epsilon (pose.x, x, 0.02);
  g_assert_cmpfloat_with_epsilon (pose.y, y, 0.02);
}

static void
name_move (SwoopUi *ui, const char *name)
{
  swoop_ui_click_on (ui->window, "actor-tab");
  swoop_ui_enter (ui->window, "actor-name", name);
}

static void
draw_shape (SwoopUi *ui, const char *shape, SwoopBox box)
{
  swoop_ui_key ("s");
  swoop_ui_click_on (ui->window, shape);
  swoop_at_drag (ui, box.min.x, box.min.y, box.max.x, box.max.y);
}

/* The point of the first move on call that lies so many pixels from its left. */
static SwoopVec
find_call (SwoopUi *ui, double pixels)
{
  return swoop_vec (swoop_ui_timeline (ui)->names_width + 22 + pixels, swoop_when_point (ui, 1, 0).y);
}

static void
click_call (SwoopUi *ui, double pixels)
{
  SwoopVec point = find_call (ui, pixels);

  swoop_ui_click (swoop_ui_timeline (ui)->widget, point.x, point.y, 1);
}

static void
build_boss (SwoopUi *ui)
{
  SwoopMoveBlock circle;

  swoop_ui_key ("p");
  swoop_at_click (ui, 40, 60);
  swoop_at_click (ui, 230, 110);
  swoop_ui_key ("<Control>m");
  draw_shape (ui, "Ellipse", (SwoopBox){ { 250, 70 }, { 370, 190 } });
  name_move (ui, "Circle");
  swoop_ui_choose (ui, "actor-add", "Add Move");
  draw_shape (ui, "Figure of Eight", (SwoopBox){ { 120, 220 }, { 420, 320 } });
  name_move (ui, "Rage");
  swoop_ui_key ("<Shift>c");
  swoop_at_click (ui, 560, 40);
  swoop_ui_key ("Return");
  name_move (ui, "Flee");

  circle = get_block (ui, 1);
  swoop_when_drag (ui, 0, circle.to - 4 / swoop_ui_timeline (ui)->scale,
                   circle.to + 0.9 * (circle.to - circle.from));
}

static void
test_boss (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);
  const SwoopPath *exit;
  SwoopVec way;
  SwoopPose called;
  double now;

  build_boss (ui);
  assert_order (ui, "main Circle Rage Flee!");
  g_assert_cmpuint (get_move (ui, 1)->times, ==, 2);
  g_assert_true (get_block (ui, 2).endless);
  g_assert_true (get_move (ui, 3)->from_here);
  /* It glides onto each shape, at the node that is nearest. */
  g_assert_cmpuint (swoop_preview_actor (swoop_document_get_preview (ui->document), 0)->warnings->len, ==, 0);
  assert_at (ui, get_block (ui, 1).from, 230, 110);
  assert_at (ui, get_block (ui, 1).to, 250, 130);
  swoop_ui_screenshot (ui, "boss");

  swoop_playback_seek (ui->playback, get_block (ui, 2).to - 0.5);
  swoop_ui_key ("space");
  swoop_ui_pass_time (0.05);
  now = swoop_playback_get_time (ui->playback);
  called = swoop_ui_pose (ui, 0, now);
  click_call (ui, 30);
  exit = swoop_scene_path (swoop_ui_scene (ui), 3);
  way = swoop_vec_sub (swoop_path_node (exit, 1)->position, swoop_path_node (exit, 0)->position);
  assert_at (ui, now + 100, called.x + way.x, called.y + way.y);
  g_assert_true (swoop_playback_is_playing (ui->playback));
  g_assert_cmpfloat (swoop_playback_get_duration (ui->playback), >, now + swoop_vec_length (way) / 200);
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Change Laps");

  swoop_ui_key ("space");
  swoop_ui_key ("Home");
  g_assert_false (swoop_preview_is_told (swoop_document_get_preview (ui->document)));
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_duration (ui->playback), get_block (ui, 2).to, 1e-6);

  /* Paused, a click selects it, and its own actor scrubs it. */
  swoop_ui_key ("v");
  click_call (ui, 30);
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), get_move (ui, 3)->info.id));
  called = swoop_ui_pose (ui, 3, 0);
  swoop_at_drag (ui, called.x, called.y, called.x + way.x / 2, called.y + way.y / 2);
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_time (ui->playback),
                                  get_block (ui, 3).from + swoop_vec_length (way) / 400, 0.05);
  swoop_ui_click_expander (ui, 0);
  swoop_ui_screenshot (ui, "boss-on-call");
}

static void
test_pen_goes_on (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (PATROL);

  swoop_ui_pick (ui, "guard");
  swoop_ui_key ("<Control>m");
  swoop_at_click (ui, 60, 280);
  swoop_ui_key ("Return");
  swoop_assert_nodes (ui, 3, "100,200 60,280");
  g_assert_cmpfloat (get_move (ui, 3)->blend, ==, 0);

  /* A click on the last path's end begins the move, and does not continue that path. */
  swoop_ui_key ("<Control>m");
  swoop_at_click (ui, 61, 281);
  swoop_at_click (ui, 160, 280);
  swoop_assert_nodes (ui, 4, "60,280 160,280");
}

static void
perform_downwards (SwoopUi *ui)
{
  swoop_ui_key ("r");
  swoop_ui_hold (GDK_KEY_Down, TRUE);
  swoop_ui_pass_time (0.5);
  swoop_ui_hold (GDK_KEY_Down, FALSE);
  swoop_ui_key ("Return");
  swoop_ui_key ("v");
}

static void
test_take_goes_on (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (PATROL);

  swoop_ui_pick (ui, "guard");
  swoop_ui_key ("<Control>m");
  perform_downwards (ui);
  swoop_assert_nodes (ui, 3, "100,200 100,250");

  /* With the whole actor selected, the take goes to the move at the playhead. */
  swoop_ui_key ("<Control>m");
  swoop_ui_pick (ui, "guard");
  perform_downwards (ui);
  swoop_assert_nodes (ui, 4, "100,250 100,300");
}

/* Its parent starts at 1 s and stands at (300, 100), turned by a quarter. */
static void
test_child (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'paths': [{'name': 'rail', 'nodes': [{'x': 20, 'y': 0}, {'x': 120, 'y': 0}]}],"
      "'actors': [{'name': 'gun', 'path': 'rail', 'speed': 100, 'start': 2, 'parent': 'ship'},"
      "{'name': 'ship', 'x': 300, 'y': 100, 'start': 1, 'tracks': {'rotation': [{'time': 0, 'value': "
      "90}]}}]");

  swoop_ui_pick (ui, "gun");
  swoop_ui_key ("<Control>m");
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_time (ui->playback), 4, 1e-9);
  swoop_at_click (ui, 200, 220);
  swoop_assert_nodes (ui, 1, "120,0 120,100");
  g_assert_cmpfloat_with_epsilon (get_block (ui, 1).from, 4, 1e-9);
  assert_at (ui, 4.5, 250, 220);
}

static void
test_blocks (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (PATROL);
  guint32 id = get_move (ui, 0)->info.id;

  swoop_when_drag (ui, 0, 2, 2.5);
  swoop_assert_saved (ui, "'blend': 0.5");
  swoop_ui_key ("<Control>z");
  swoop_when_drag (ui, 0, 5, 2.2);
  assert_order (ui, "main back down");

  /* The actor stays itself, and each move keeps its speed. */
  swoop_when_drag (ui, 0, 5, 0.3);
  assert_order (ui, "down main back");
  g_assert_cmpuint (get_move (ui, 0)->info.id, ==, id);
  g_assert_cmpstr (get_move (ui, 0)->info.name, ==, "guard");
  assert_at (ui, 1, 300, 150);
  assert_at (ui, 3, 200, 100);
  assert_at (ui, 5, 200, 200);
  swoop_when_drag (ui, 0, 1, 3.5);
  assert_order (ui, "main down back");
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), get_move (ui, 1)->info.id));

  swoop_ui_timeline_drag (ui, 0, swoop_when_point (ui, 0, 3),
                          swoop_vec_add (swoop_when_point (ui, 0, 3), swoop_vec (0, 24)));
  assert_order (ui, "main down! back");
  swoop_ui_choose (ui, "move-then", "main");
  swoop_assert_saved (ui, "'then': 'main'");
  swoop_ui_timeline_drag (ui, 0, find_call (ui, 30), swoop_when_point (ui, 0, 4.5));
  assert_order (ui, "main back down");

  swoop_when_drag (ui, 0, 0, 1);
  g_assert_cmpfloat_with_epsilon (get_block (ui, 2).from, 5, 1e-9);
  swoop_ui_click_expander (ui, 0);
  swoop_when_drag (ui, 4, 5, 4);
  swoop_assert_times (ui, 1, -1, "3 4");
  swoop_ui_screenshot (ui, "moves-open");
}

static void
test_dragging_whole_actor (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (PATROL);

  swoop_ui_pick (ui, "guard");
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 250, 200, 270, 230);
  swoop_assert_nodes (ui, 0, "120,130 320,130");
  swoop_assert_nodes (ui, 2, "320,230 120,230");
  swoop_at_click (ui, 270, 230);
  swoop_at_drag_with (ui, GDK_KEY_Control_L, 170, 230, 170, 260);
  swoop_assert_nodes (ui, 0, "120,130 320,130");
  swoop_assert_nodes (ui, 2, "320,260 120,260");
}

static void
test_many_on_call (void)
{
  g_autoptr (GString) members = g_string_new ("'actors': [{'name': 'guard', 'moves': [");
  g_autoptr (SwoopUi) ui = NULL;
  SwoopTimelineState *timeline;

  for (int i = 1; i < 12; i++)
    g_string_append_printf (members, "{'name': 'A rather long name %d', 'on_call': true},", i);
  ui = swoop_ui_open_timeline (g_string_append (members, "{'name': 'The last', 'on_call': true}]}]")->str);
  timeline = swoop_ui_timeline (ui);
  swoop_ui_move (timeline->widget, timeline->width - 50, find_call (ui, 0).y);
  for (int i = 0; i < 40; i++)
    swoop_ui_flick (7);
  swoop_ui_click (timeline->widget, timeline->width - 50, find_call (ui, 0).y, 1);
  swoop_ui_screenshot (ui, "many-on-call");
  g_assert_true (swoop_selection_has (swoop_ui_selection (ui), get_move (ui, 12)->info.id));
}

static void
test_editing_in_moves (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (PATROL);

  swoop_ui_pick (ui, "guard");
  swoop_playback_seek (ui->playback, 3);
  swoop_ui_key ("i");
  g_assert_cmpuint (get_move (ui, 0)->keys->len, ==, 2);
  g_assert_cmpuint (get_move (ui, 1)->keys->len, ==, 3);

  swoop_ui_pick (ui, "back");
  swoop_ui_enter (ui->window, "actor-speed", "400");
  g_assert_cmpfloat (get_move (ui, 2)->speed, ==, 400);
  g_assert_cmpfloat (get_move (ui, 0)->speed, ==, 100);
  swoop_ui_click_on (ui->window, "move-inherit-speed");
  g_assert_cmpfloat (get_move (ui, 2)->speed, ==, 100);
  swoop_ui_enter (ui->window, "actor-turn-rate", "90");
  g_assert_cmpfloat (get_move (ui, 0)->turn_rate, ==, 90);

  swoop_ui_pick (ui, "down");
  swoop_ui_key ("<Control>d");
  assert_order (ui, "main down down 2 back");
  swoop_ui_key ("Delete");
  assert_order (ui, "main down back");
  swoop_ui_drag (swoop_ui_find (swoop_ui_find (ui->window, "SwoopOutliner"), "back"), 10, 8, 10, -56);
  assert_order (ui, "main back down");
  swoop_ui_key ("<Control>z");
  swoop_ui_pick (ui, "a");
  swoop_ui_key ("Delete");
  assert_order (ui, "down back");
  g_assert_cmpstr (get_move (ui, 0)->info.name, ==, "guard");
}

/* The lift rises by 200 px in two seconds. The hero is on it from the first second to the third. */
#define LIFT(hero) \
  "'paths': [{'name': 'shaft', 'nodes': [{'x': 300, 'y': 300}, {'x': 300, 'y': 100}]}," \
  "{'name': 'run', 'nodes': [{'x': 100, 'y': 300}, {'x': 300, 'y': 300}]}," \
  "{'name': 'deck', 'nodes': [{'x': -20, 'y': 0}, {'x': 0, 'y': 0}]}]," \
  "'actors': [{'name': 'hero', 'path': 'run', " hero "}," \
  "{'name': 'lift', 'path': 'shaft', 'start': 1, 'speed': 100, 'orient': 'none'}]"

static void
step_off (const char *scene)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (scene);

  swoop_ui_pick (ui, "hero");
  swoop_ui_key ("<Control>m");
  swoop_at_click (ui, 500, 100);
  swoop_ui_key ("Return");
  swoop_assert_nodes (ui, 3, "300,100 500,100");
  swoop_assert_not_saved (ui, "'blend'");
  assert_at (ui, 3.5, 400, 100);
}

static void
test_stepping_off (void)
{
  step_off (LIFT ("'keys': [{'at': 0}, {'at': 1, 'wait': 2, 'with': 'lift'}]"));
  step_off (LIFT ("'moves': [{'name': 'ride', 'path': 'deck', 'parent': 'lift', 'speed': 10}]"));
}

/* The second move begins at 2 s. */
static void
test_event_time (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (
      "'actors': [{'name': 'guard', 'start': 1, 'events': [{'name': 'look', 'time': 1}],"
      "'moves': [{'name': 'rest', 'events': [{'name': 'yawn', 'time': 0.5}]}]}]");
  const SwoopActor *rest = get_move (ui, 1);

  swoop_document_select_item (
      ui->document, swoop_item (SWOOP_ITEM_EVENT, rest->info.id, swoop_actor_event (rest, 0)->id), FALSE);
  g_assert_cmpstr (swoop_ui_shown (ui, "event-time"), ==, "2.5");
  swoop_ui_enter (ui->window, "event-time", "3.25");
  swoop_assert_saved (ui, "{'name': 'yawn', 'time': 1.25}");
  swoop_ui_enter (ui->window, "event-time", "+=1");
  swoop_assert_saved (ui, "{'name': 'yawn', 'time': 2.25}");
  swoop_ui_enter (ui->window, "event-time", "1");
  g_assert_cmpstr (swoop_ui_shown (ui, "event-time"), ==, "2");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/moves/boss", test_boss);
  g_test_add_func ("/moves/pen-goes-on", test_pen_goes_on);
  g_test_add_func ("/moves/take-goes-on", test_take_goes_on);
  g_test_add_func ("/moves/child", test_child);
  g_test_add_func ("/moves/blocks", test_blocks);
  g_test_add_func ("/moves/dragging-whole-actor", test_dragging_whole_actor);
  g_test_add_func ("/moves/many-on-call", test_many_on_call);
  g_test_add_func ("/moves/editing-in-moves", test_editing_in_moves);
  g_test_add_func ("/moves/stepping-off", test_stepping_off);
  g_test_add_func ("/moves/event-time", test_event_time);
  return g_test_run ();
}
