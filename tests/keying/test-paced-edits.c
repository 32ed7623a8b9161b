/* Key edits on legs that jump, or that acceleration governs. The line takes 12 s: two to speed up, and two to
 * stop. */
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-jump-edits.h"
#include "model/edits/swoop-node-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/keying/swoop-key-clipboard.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-retime.h"
#include "tests/support/swoop-test-keys.h"

#define LIMITS "'acceleration': 50, 'cornering': 80, "
#define THREE_KEYS LIMITS "'keys': [{'at': 0}, {'at': 0.5}, {'at': 1}]"

static void
test_adding_keeps_the_motion (void)
{
  g_autoptr (SwoopScene) scene = on_line (THREE_KEYS);

  for (int time = 1; time < 12; time += 2)
    {
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      guint32 key = swoop_add_key_at_time (draft, actor_id (draft), time);

      g_assert_cmpfloat_with_epsilon (swoop_key_scene_time (draft, actor_id (draft), key), time, 1e-6);
      swoop_add_key_at_distance (draft, actor_id (draft), 7 * time);
      g_assert_cmpuint (the_actor (draft)->keys->len, ==, 5);
      g_assert_cmpfloat (motion_gap (scene, draft, actor_id (scene), 12), <, 1e-5);
    }
}

static void
test_sliding_and_deleting (void)
{
  g_autoptr (SwoopScene) scene = on_line (THREE_KEYS);
  g_autoptr (SwoopSelection) middle = select_keys (scene, "k1");

  swoop_slide_key (scene, actor_id (scene), id_of (scene, "k1"), 200);
  assert_actor (scene, LIMITS "'keys': [{'at': 0}, {'at': 0.2}, {'at': 1}]");
  swoop_set_leg_speed (scene, actor_id (scene), id_of (scene, "k2"), 70, FALSE);
  swoop_delete_keys (scene, middle);
  assert_actor (scene, LIMITS "'keys': [{'at': 0}, {'at': 1, 'speed': 70}]");
}

static void
test_moving_in_time (void)
{
  g_autoptr (SwoopScene) scene = on_line (THREE_KEYS);
  g_autoptr (SwoopSelection) last = select_keys (scene, "k2");

  swoop_move_keys (scene, last, 2, FALSE);
  assert_actor (scene, LIMITS "'keys': [{'at': 0}, {'at': 0.5}, {'at': 1, 'duration': 8, 'ease': 'smooth'}]");
  g_assert_cmpfloat_with_epsilon (time_of (scene, "k2"), 14, 1e-9);
}

static void
test_stretching (void)
{
  g_autoptr (SwoopScene) scene = on_line (THREE_KEYS ", 'events': [{'name': 'A', 'every_seconds': 1.5}]");
  g_autoptr (SwoopSelection) all = select_keys (scene, "k0k1k2");

  swoop_stretch_keys (scene, all, 0, 2, 0.001, FALSE);
  g_assert_cmpfloat_with_epsilon (time_of (scene, "k2"), 24, 1e-9);
  g_assert_cmpfloat (the_actor (scene)->speed, ==, 50);
  g_assert_cmpfloat (the_actor (scene)->acceleration, ==, 12.5);
  g_assert_cmpfloat (the_actor (scene)->cornering, ==, 20);
  g_assert_cmpint (swoop_actor_key (the_actor (scene), 2)->pace, ==, SWOOP_PACE_ACTOR);
  g_assert_cmpfloat (time_of (scene, "e0"), ==, 3);
}

static void
test_key_in_a_jump (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'keys': [{'at': 0}, {'at': 1, 'jump': 100}]");

  swoop_add_key_at_time (scene, actor_id (scene), 4);
  assert_actor (scene, "'keys': [{'at': 0}, {'at': 0.4, 'jump': 16}, {'at': 1, 'jump': 36}]");
}

static void
test_deleting_a_key_in_a_jump (void)
{
  g_autoptr (SwoopScene) scene =
      on_line ("'keys': [{'at': 0}, {'at': 0.4, 'jump': 16}, {'at': 1, 'jump': 36}]");
  g_autoptr (SwoopSelection) middle = select_keys (scene, "k1");

  swoop_delete_keys (scene, middle);
  assert_actor (scene, "'keys': [{'at': 0}, {'at': 1, 'jump': 100}]");
}

static double
get_height (const SwoopScene *scene, guint actor, guint key)
{
  return swoop_actor_key (swoop_scene_actor (scene, actor), key)->jump.height;
}

static void
test_transforming_jumps (void)
{
  g_autoptr (SwoopScene) scene = on_line (
      "'keys': [{'at': 0}, {'at': 0.5, 'jump': 10}, {'at': 1, 'jump': {'height': 10, 'axis': 'z'}}]");
  g_autoptr (SwoopSelection) path = swoop_selection_new ();

  swoop_selection_add (path, swoop_whole_item (SWOOP_ITEM_PATH, the_actor (scene)->path_id));
  swoop_transform_selection (scene, path, &(cairo_matrix_t){ -8, 0, 0, 2, 0, 0 });
  g_assert_cmpfloat (get_height (scene, 0, 1), ==, 20);
  g_assert_cmpfloat (get_height (scene, 0, 2), ==, 40);
  swoop_transform_selection (scene, path, &(cairo_matrix_t){ 0.8, 0.6, -0.6, 0.8, 0, 0 });
  swoop_transform_selection (scene, path, &(cairo_matrix_t){ 1, 0, 0, -1, 0, 0 });
  g_assert_cmpfloat (get_height (scene, 0, 1), ==, -20);
  g_assert_cmpfloat (get_height (scene, 0, 2), ==, 40);
}

static void
test_reversing_a_jump (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'keys': [{'at': 0}, {'at': 1, 'jump': 100}]");

  swoop_reverse_path (scene, the_actor (scene)->path_id);
  g_assert_cmpfloat (swoop_actor_key (the_actor (scene), 1)->at, ==, 1);
  g_assert_cmpfloat (get_height (scene, 0, 1), ==, 100);
}

static void
test_appending_and_splitting (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'start': 0");
  g_autoptr (SwoopSelection) landing = swoop_selection_new ();
  guint32 path_id = the_actor (scene)->path_id;
  g_autoptr (SwoopScene) whole = NULL;

  swoop_append_jump (scene, actor_id (scene), swoop_vec (1100, 0), swoop_vec (1200, 0), 60);
  swoop_extend_path (scene, path_id, FALSE, swoop_node (swoop_vec (1300, 0)));
  g_assert_cmpuint (the_actor (scene)->keys->len, ==, 4);
  g_assert_cmpfloat_with_epsilon (time_of (scene, "k1"), 11, 1e-6);
  g_assert_cmpfloat (get_height (scene, 0, 2), ==, 60);
  g_assert_cmpfloat (get_height (scene, 0, 3), ==, 0);

  whole = swoop_scene_copy (scene);
  swoop_selection_add (
      landing, swoop_item (SWOOP_ITEM_NODE, path_id, swoop_path_node (swoop_scene_path (scene, 0), 3)->id));
  swoop_split_paths (scene, landing);
  g_assert_cmpfloat (motion_gap (whole, scene, actor_id (whole), 12), <, 1e-5);
  g_assert_cmpfloat (get_height (scene, 1, 0), ==, 0);
}

static void
test_pasting (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'keys': [{'at': 0}, {'at': 1, 'jump': 100}],"
                                          "'events': [{'name': 'A', 'every_seconds': 1.5}]");
  g_autoptr (SwoopScene) other = on_line ("'keys': [{'at': 0}]");
  g_autoptr (SwoopSelection) all = select_keys (scene, "k0k1e0");
  g_autoptr (SwoopKeyClipboard) clipboard = swoop_key_clipboard_new (scene, all);

  swoop_selection_unref (swoop_key_clipboard_paste (clipboard, other, actor_id (other), 0));
  assert_actor (other, "'keys': [{'at': 0}, {'at': 1, 'jump': 100}],"
                       "'events': [{'name': 'A', 'every_seconds': 1.5}]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paced-edits/adding-keeps-the-motion", test_adding_keeps_the_motion);
  g_test_add_func ("/paced-edits/sliding-and-deleting", test_sliding_and_deleting);
  g_test_add_func ("/paced-edits/moving-in-time", test_moving_in_time);
  g_test_add_func ("/paced-edits/stretching", test_stretching);
  g_test_add_func ("/paced-edits/key-in-a-jump", test_key_in_a_jump);
  g_test_add_func ("/paced-edits/deleting-a-key-in-a-jump", test_deleting_a_key_in_a_jump);
  g_test_add_func ("/paced-edits/transforming-jumps", test_transforming_jumps);
  g_test_add_func ("/paced-edits/reversing-a-jump", test_reversing_a_jump);
  g_test_add_func ("/paced-edits/appending-and-splitting", test_appending_and_splitting);
  g_test_add_func ("/paced-edits/pasting", test_pasting);
  return g_test_run ();
}
