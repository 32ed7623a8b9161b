/* Events, facing and slots on the canvas. */
#include "tests/support/swoop-test-panels.h"

#define CORNER(actor) \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 300, 'y': 100}, {'x': 300, 'y': 300}]}]," \
  "'actors': [{'name': 'a', 'path': 'p', 'speed': 100, " actor "}]"

/* From a flag's foot to its cloth. */
#define CLOTH_X 4
#define CLOTH_Y (-18)

static void
test_event_tool (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER ("'start': 0"));

  swoop_ui_key ("e");
  swoop_at_click (ui, 150, 102);
  swoop_ui_enter (ui->window, "event-name", "fire");
  swoop_ui_enter (ui->window, "event-data", "{\"damage\": 2}");
  swoop_assert_saved (ui, "{'name': 'fire', 'at': 0.25, 'data': {'damage': 2}}");
  swoop_at_drag (ui, 150 + CLOTH_X, 100 + CLOTH_Y, 200 + CLOTH_X, 100 + CLOTH_Y);
  swoop_assert_saved (ui, "'name': 'fire', 'at': 0.5,");
  swoop_ui_choose (ui, "event-trigger", "At a time");
  swoop_assert_saved (ui, "'name': 'fire', 'time': 1,");
  swoop_ui_choose (ui, "event-trigger", "Every few pixels");
  swoop_ui_enter (ui->window, "event-every", "25");
  swoop_assert_saved (ui, "'name': 'fire', 'every': 25,");
  swoop_ui_screenshot (ui, "events");

  swoop_at_click (ui, 300, 250);
  swoop_at_drag (ui, 250, 220, 350, 280);
  swoop_ui_key ("Delete");
  g_assert_cmpuint (swoop_scene_actor (swoop_ui_scene (ui), 0)->events->len, ==, 1);

  swoop_ui_pick (ui, "a");
  swoop_ui_click_on (ui->window, "tracks-tab");
  swoop_ui_choose (ui, "events", "fire");
  g_assert_cmpstr (swoop_ui_shown (ui, "event-every"), ==, "25");
}

static void
test_face_handle (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas (CORNER ("'keys': [{'at': 0}, {'at': 0.5, 'wait': 1}, {'at': 'end'}]"));

  swoop_ui_pick (ui, "a");
  swoop_at_click (ui, 200, 100);
  swoop_at_drag (ui, 244, 100, 200, 160);
  swoop_assert_saved (ui, "'wait': 1, 'face': 90");
  g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, 1.5).rotation, 90, 0.05);
  swoop_at_drag_with (ui, GDK_KEY_Shift_L, 200, 144, 152, 150);
  swoop_assert_saved (ui, "'face': 135");
  swoop_ui_screenshot (ui, "face");
  swoop_at_drag (ui, 169, 131, 201, 101);
  swoop_assert_not_saved (ui, "'face'");
}

static SwoopVec
parked (SwoopUi *ui, guint copy)
{
  SwoopPose pose = swoop_preview_actor_copy_pose (
      swoop_preview_actor (swoop_document_get_preview (ui->document), 0), copy, 100);

  return swoop_vec (pose.x, pose.y);
}

static void
test_slots (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER ("'copies': {'count': 4, 'interval': 0.5}"));

  swoop_ui_pick (ui, "a");
  swoop_ui_choose (ui, "slots", "A row");
  swoop_assert_saved (ui, "[204, 300]");
  swoop_assert_near (parked (ui, 3), 396, 300, 0.01);
  swoop_ui_choose (ui, "slots", "A ring");
  swoop_ui_enter (ui->window, "slots-radius", "50");
  swoop_assert_near (parked (ui, 0), 300, 250, 0.01);
  swoop_assert_near (parked (ui, 1), 350, 300, 0.01);
  swoop_ui_choose (ui, "slots", "A grid");
  swoop_ui_enter (ui->window, "slots-spacing-x", "100");
  swoop_assert_near (parked (ui, 3), 350, 332, 0.01);

  swoop_at_drag (ui, 350, 332, 420, 340);
  swoop_assert_near (parked (ui, 3), 420, 340, 0.01);
  swoop_assert_near (parked (ui, 0), 250, 268, 0.01);
  swoop_ui_find (ui->window, "Slots as dragged");
  swoop_at_drag_with (ui, GDK_KEY_Alt_L, 420, 340, 440, 320);
  swoop_assert_near (parked (ui, 0), 270, 248, 0.01);
  swoop_ui_screenshot (ui, "slots");
  swoop_ui_choose (ui, "slots", "Nowhere");
  swoop_assert_near (parked (ui, 3), 300, 300, 0.01);
}

static void
test_mirror_axis (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (CORNER ("'copies': {'mirror': 400}"));
  double handle_y = swoop_view_to_scene (swoop_canvas_get_view (swoop_ui_canvas (ui)), swoop_vec (0, 60)).y;

  swoop_ui_pick (ui, "a");
  swoop_at_drag (ui, 400, handle_y, 350, handle_y + 30);
  swoop_assert_saved (ui, "'mirror': 350");
  swoop_assert_near (parked (ui, 1), 400, 300, 0.01);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/actor-handles/event-tool", test_event_tool);
  g_test_add_func ("/actor-handles/face-handle", test_face_handle);
  g_test_add_func ("/actor-handles/slots", test_slots);
  g_test_add_func ("/actor-handles/mirror-axis", test_mirror_axis);
  return g_test_run ();
}
