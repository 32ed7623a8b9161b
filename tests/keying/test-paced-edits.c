/* Key edits on legs that jump, or that acceleration governs. The line takes 12 s: two to speed up, and two to stop. */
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paced-edits/adding-keeps-the-motion", test_adding_keeps_the_motion);
  g_test_add_func ("/paced-edits/sliding-and-deleting", test_sliding_and_deleting);
  g_test_add_func ("/paced-edits/moving-in-time", test_moving_in_time);
  g_test_add_func ("/paced-edits/stretching", test_stretching);
  g_test_add_func ("/paced-edits/key-in-a-jump", test_key_in_a_jump);
  return g_test_run ();
}
