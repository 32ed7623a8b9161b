/* Parents, shifts, aims and holds, against answers that are known from the keys alone. */
#include "model/compiler/swoop-settle.h"
#include "model/preview/swoop-preview.h"
#include "tests/support/swoop-test-motion.h"
#include "tests/support/swoop-test-relations.h"

#define PATH(name, x1, y1, x2, y2) \
  "{'name': '" name "', 'nodes': [{'x': " #x1 ", 'y': " #y1 "}, {'x': " #x2 ", 'y': " #y2 "}]}"

#define DOWN PATH ("down", 100, 0, 100, 200)
#define ACROSS PATH ("across", 0, 0, 400, 0)

static SwoopTestMotion *
compile (const char *paths, const char *actors)
{
  return swoop_test_motion_new (swoop_test_scene ("'paths': [%s], 'actors': [%s]", paths, actors));
}

static SwoopPose
get_pose (const SwoopTestMotion *test, const char *name, int copy, double time)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_copy_pose (&test->motion, swoop_motion_find_actor (&test->motion, name), copy,
                                           time, NULL, &pose),
                   ==, SWOOP_OK);
  return pose;
}

static SwoopVec
get_place (const SwoopTestMotion *test, const char *name, int copy, double time)
{
  SwoopPose pose = get_pose (test, name, copy, time);

  return swoop_vec (pose.x, pose.y);
}

static void
test_parent (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile (DOWN, "{'name': 'a', 'x': 10, 'parent': 'p'}, {'name': 'p', 'path': 'down', 'speed': 100},"
                     "{'name': 'b', 'x': 10, 'parent': {'actor': 'p', 'inherit': []}},"
                     "{'name': 'late', 'x': 10, 'parent': {'actor': 'p', 'delay': 0.25}}");

  swoop_assert_pose (test, 0.5, 100, 60, 90);
  swoop_assert_near (get_place (test, "b", 0, 0.5), 110, 50, 0.01);
  g_assert_cmpfloat (get_pose (test, "b", 0, 0.5).rotation, ==, 0);
  swoop_assert_near (get_place (test, "late", 0, 0.5), 100, 35, 0.01);
}

static void
test_copies_and_starts (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (
      "'groups': [{'name': 'g'}], 'paths': [" ACROSS "], 'actors': ["
      "{'name': 'p', 'start': 2, 'copies': {'count': 3, 'interval': 10, 'offset': [0, 100]}},"
      "{'name': 'c', 'group': 'g', 'parent': 'p', 'path': 'across', 'start': 1, 'copies': {'count': 2, "
      "'interval': 0.5}}]"));
  SwoopGroupInfo group;

  swoop_assert_near (get_place (test, "c", 2 * 2 + 1, 24), 100, 200, 0.01);
  g_assert_cmpfloat_with_epsilon (test->motion.duration, 25.5, 1e-9);
  swoop_motion_group_info (&test->motion, 0, &group);
  g_assert_cmpfloat_with_epsilon (group.start, 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (group.finish, 25.5, 1e-9);
}

/* A mirrored instance of a family is its mirror image, and is moved once. */
static void
test_instance (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (
      "'groups': [{'name': 'g'}], 'instances': [{'name': 'i', 'of': 'g', 'mirror': 300, 'y': 40, 'start': "
      "1}],"
      "'paths': [" DOWN ", " ACROSS "], 'actors': [{'name': 'p', 'group': 'g', 'path': 'down', 'speed': 100},"
      "{'name': 'c', 'group': 'g', 'parent': 'p', 'x': 30, 'y': 20, 'aim': {'actor': 'd', 'limits': [-100, "
      "10]}},"
      "{'name': 'f', 'group': 'g', 'x': -20, 'y': 5, 'follow': {'actor': 'c', 'bounds': [0, 0, 500, 100]}},"
      "{'name': 'd', 'group': 'g', 'path': 'across', 'copies': {'slots': [[50, 90]]},"
      " 'keys': [{'at': 0}, {'at': 0.5, 'to': 'p', 'lock': true}, {'at': 1, 'slot': true}]}]"));

  for (const char *name = "cfd"; *name != '\0'; name++)
    for (int step = 1; step < 12; step++)
      {
        char source[] = { *name, '\0' }, repeat[] = { 'i', '/', *name, '\0' };
        SwoopPose pose = get_pose (test, source, 0, step * 0.23),
                  image = get_pose (test, repeat, 0, 1 + step * 0.23);
        SwoopVec nose = swoop_vec_rotate (swoop_vec (pose.scale_x, 0), pose.rotation);

        swoop_assert_near (swoop_vec (image.x, image.y), 600 - pose.x, pose.y + 40, 0.01);
        swoop_assert_near (swoop_vec_rotate (swoop_vec (image.scale_x, 0), image.rotation), -nose.x, nose.y,
                           0.001);
      }
}

static void
test_far_child (void)
{
  swoop_test_relations (
      "{'swoop': 2, 'paths': [{'name': 's', 'nodes': [{'x': 0, 'y': 0, 'out': [300, 0]}, {'x': 300, 'y': "
      "300, 'in': [-300, 0]}]}],"
      " 'actors': [{'name': 'p', 'path': 's', 'look': {'kind': 'camera'}, 'tracks': {"
      "  'rotation': [{'time': 0, 'value': 0}, {'time': 3, 'value': 200, 'ease': 'sine-in-out'}],"
      "  'zoom': [{'time': 0, 'value': 0.5}, {'time': 3, 'value': 3, 'ease': 'expo-out'}]}},"
      " {'name': 'c', 'parent': 'p', 'x': 20000}]}",
      3, 500);
  swoop_test_report_relations ();
}

static void
test_to (void)
{
  g_autoptr (SwoopTestMotion) test = compile (
      ACROSS, "{'name': 'a', 'path': 'across', 'keys': [{'at': 0}, {'at': 1, 'duration': 2, 'to': 'h'}]},"
              "{'name': 'h', 'x': 400, 'y': 200, 'live': true}");

  swoop_assert_pose (test, 1, 200, 100, 36.87);
  swoop_assert_pose (test, 2, 400, 200, 0);
}

static void
test_with (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile (ACROSS ", " DOWN,
               "{'name': 'a', 'path': 'across', 'keys': [{'at': 0}, {'at': 1, 'duration': 2, 'with': 'l'}]},"
               "{'name': 'l', 'path': 'down', 'speed': 50}");

  swoop_assert_near (get_place (test, "a", 0, 1), 200, 25, 0.01);
  swoop_assert_near (get_place (test, "a", 0, 3), 400, 150, 0.01);
}

/* Each lap reads the target anew, and a key needs no length of path to go somewhere. */
static void
test_lock (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile (ACROSS ", " DOWN,
               "{'name': 'a', 'path': 'across', 'repeat': 'ping-pong', 'keys': [{'at': 0, 'wait': 1},"
               " {'at': 0, 'duration': 1, 'to': 'h', 'lock': true}]},"
               "{'name': 'h', 'path': 'down', 'speed': 10}");

  swoop_assert_near (get_place (test, "a", 0, 1.5), 50, 5, 0.01);
  swoop_assert_near (get_place (test, "a", 0, 2), 100, 10, 0.01);
  swoop_assert_near (get_place (test, "a", 0, 3.5), 0, 0, 0.01);
  swoop_assert_near (get_place (test, "a", 0, 11), 100, 100, 0.01);
}

/* The turn rate smooths the path's corner, and the bend of the shift is added to that. */
static void
test_bend_with_turn_rate (void)
{
  g_autoptr (SwoopTestMotion) test =
      compile ("{'name': 'ell', 'nodes': [{'x': 0, 'y': -100}, {'x': 0, 'y': 0}, {'x': 400, 'y': 0}]}",
               "{'name': 'a', 'path': 'ell', 'turn_rate': 180, 'stop_to_turn': true,"
               " 'keys': [{'at': 0}, {'at': 1, 'duration': 1}, {'at': 2, 'duration': 2, 'to': 'h'}]},"
               "{'name': 'h', 'x': 400, 'y': 200}");

  swoop_assert_pose (test, 1.25, 0, 0, 45);
  swoop_assert_pose (test, 2.5, 200, 100, 36.87);
}

static void
test_aim (void)
{
  g_autoptr (SwoopTestMotion) test = compile (
      DOWN,
      "{'name': 'h', 'path': 'down', 'speed': 100}, {'name': 'a', 'aim': {'actor': 'h', 'delay': 1}},"
      "{'name': 'held', 'aim': {'actor': 'h', 'limits': [-60, 30]}},"
      "{'name': 'faded', 'aim': 'h', 'tracks': {'aim': [{'time': 0, 'value': 1}, {'time': 2, 'value': 0}]}}");

  g_assert_cmpfloat_with_epsilon (get_pose (test, "a", 0, 2).rotation, 45, 0.05);
  g_assert_cmpfloat_with_epsilon (get_pose (test, "held", 0, 2).rotation, 30, 0.05);
  g_assert_cmpfloat_with_epsilon (get_pose (test, "faded", 0, 1).rotation, 22.5, 0.05);
}

static void
test_holds (void)
{
  g_autoptr (SwoopTestMotion) test = compile (
      ACROSS,
      "{'name': 'a', 'path': 'across', 'speed': 100, 'start': 1, 'copies': {'count': 2, 'interval': 1},"
      " 'holds': [{'time': 2, 'duration': 3}, {'time': 6, 'duration': -0.5}]}");

  swoop_assert_near (get_place (test, "a", 0, 5), 200, 0, 0.01);
  swoop_assert_near (get_place (test, "a", 1, 5), 100, 0, 0.01);
  swoop_assert_near (get_place (test, "a", 1, 7.5), 300, 0, 0.01);
  g_assert_cmpfloat_with_epsilon (test->motion.duration, 8.5, 1e-9);
}

/* Paths that do not meet as drawn may meet as played, and the reverse. */
static void
test_warnings (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [" ACROSS ", {'name': 'ring', " SWOOP_TEST_SQUARE "}], 'actors': ["
      "{'name': 'jumps', 'path': 'ring', 'repeat': 'loop', 'keys': [{'at': 0}, {'at': 'end', 'to': 'h'}]},"
      "{'name': 'h', 'x': 400}, {'name': 'a', 'path': 'across', 'moves': [{'name': 'm', 'path': 'across', "
      "'parent': 'h'}]},"
      "{'name': 'b', 'path': 'across', 'repeat': 'loop', 'keys': [{'at': 0, 'to': 'h'}, {'at': 0.5}, {'at': "
      "1, 'to': 'h'}]},"
      "{'name': 'c', 'path': 'ring', 'repeat': 'loop', 'copies': {'slots': [[5, 5]]},"
      " 'keys': [{'at': 0}, {'at': 1, 'slot': true}, {'at': 'end'}]}]");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  for (guint i = 0; i < scene->actors->len; i++)
    g_assert_cmpuint (swoop_preview_actor (preview, i)->warnings->len, ==, i == 0);
  swoop_assert_contains (g_ptr_array_index (swoop_preview_actor (preview, 0)->warnings, 0),
                         "different targets");
}

static SwoopPreview *
edit (SwoopPreview *old, guint index, void (*change) (SwoopActor *actor))
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (old->scene);
  SwoopPreview *preview;

  change ((SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, index));
  swoop_scene_settle (draft);
  preview = swoop_preview_new (draft, old);
  swoop_preview_free (old);
  return preview;
}

static void
slow_down (SwoopActor *actor)
{
  actor->speed /= 2;
}

static void
add_copy (SwoopActor *actor)
{
  actor->copies.count++;
}

static void
go_far (SwoopActor *actor)
{
  actor->position.x = 3000;
}

/* After each edit, it plays to the last digit as a preview that is made afresh. */
static void
test_preview_follows_edits (void)
{
  static void (*const changes[]) (SwoopActor *) = { slow_down, add_copy, go_far };
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [" DOWN
      ", {'name': 's', 'nodes': [{'x': 0, 'y': 0, 'out': [300, 0]}, {'x': 300, 'y': 300}]}], 'actors': ["
      "{'name': 'pet', 'follow': 'child'}, {'name': 'child', 'x': 20, 'parent': 'root'}, {'name': 'root', "
      "'path': 's'},"
      "{'name': 'apart', 'path': 'down'},"
      "{'name': 'rider', 'parent': 'root', 'path': 'down', 'moves': [{'name': 'off', 'path': 's', 'parent': "
      "'apart'}]}]");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  for (guint turn = 0; turn < 12; turn++)
    {
      g_autoptr (SwoopPreview) fresh = NULL;

      preview = edit (preview, turn % 4, changes[turn % 4 < 2 ? 2 - turn / 4 : turn / 4 % 2]);
      fresh = swoop_preview_new (preview->scene, NULL);
      for (guint i = 0; i < scene->actors->len; i++)
        {
          guint last = swoop_preview_actor_count_copies (swoop_preview_actor (fresh, i)) - 1;
          SwoopPose kept = swoop_preview_actor_copy_pose (swoop_preview_actor (preview, i), last, 1.3);
          SwoopPose expected = swoop_preview_actor_copy_pose (swoop_preview_actor (fresh, i), last, 1.3);

          g_assert_true (expected.visible);
          swoop_assert_near (swoop_vec (kept.x, kept.y), expected.x, expected.y, 1e-12);
        }
    }
}

static SwoopTestMotion *
load (const char *name)
{
  g_autofree char *text = swoop_test_read (swoop_test_data (name));

  return swoop_test_motion_new (swoop_test_scene_parse (text));
}

static void
test_scenes_are_exact (void)
{
  static const char *const names[] = { "relations/formation.swoop", "relations/turrets.swoop",
                                       "relations/scroll.swoop" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = swoop_test_read (swoop_test_data (names[i]));

      swoop_test_relations (text, 20, 300);
    }
  swoop_test_report_relations ();
}

/* The grid is 80 px to the right at 1 s and every 4 s after. The player is at (640, 660) at 7.5 s. */
static void
test_formation (void)
{
  g_autoptr (SwoopTestMotion) test = load ("relations/formation.swoop");
  int ships = swoop_motion_find_actor (&test->motion, "Ships");
  SwoopNote notes[4];
  SwoopPlayer player;
  SwoopPose pose;

  for (int copy = 0; copy < 16; copy++)
    swoop_assert_near (get_place (test, "Ships", copy, 9), 720 + (copy < 8 ? -1 : 1) * (40 + copy % 4 * 80),
                       120 + (copy % 8 < 4 ? 0 : 80), 0.01);
  swoop_player_init (&player, &test->motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&player, notes, G_N_ELEMENTS (notes), 10);
  swoop_player_advance (&player, 7.5, NULL, NULL);
  g_assert_cmpint (swoop_player_call (&player, ships, 10, "Dive", NULL), ==, SWOOP_OK);
  swoop_player_advance (&player, 1.5, NULL, NULL);
  swoop_player_pose (&player, ships, 10, &pose);
  swoop_assert_near (swoop_vec (pose.x, pose.y), 640, 660, 0.01);
  swoop_player_advance (&player, 4, NULL, NULL);
  swoop_player_pose (&player, ships, 10, &pose);
  swoop_assert_near (swoop_vec (pose.x, pose.y), 920, 120, 0.01);
}

static void
test_scroll (void)
{
  g_autoptr (SwoopTestMotion) test = load ("relations/scroll.swoop");

  for (int time = 10; time < 20; time++)
    {
      SwoopPose camera = get_pose (test, "Camera", 0, time), guard = get_pose (test, "Guards", 3, time);

      swoop_assert_near (swoop_vec_scale (swoop_vec (guard.x - camera.x, guard.y - camera.y), camera.zoom),
                         150, -120, 0.01);
      g_assert_cmpfloat_with_epsilon (guard.scale_x * camera.zoom, 1, 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/relations/parent", test_parent);
  g_test_add_func ("/relations/copies-and-starts", test_copies_and_starts);
  g_test_add_func ("/relations/far-child", test_far_child);
  g_test_add_func ("/relations/to", test_to);
  g_test_add_func ("/relations/with", test_with);
  g_test_add_func ("/relations/lock", test_lock);
  g_test_add_func ("/relations/bend-with-turn-rate", test_bend_with_turn_rate);
  g_test_add_func ("/relations/aim", test_aim);
  g_test_add_func ("/relations/holds", test_holds);
  g_test_add_func ("/relations/warnings", test_warnings);
  g_test_add_func ("/relations/preview-follows-edits", test_preview_follows_edits);
  g_test_add_func ("/relations/scenes-are-exact", test_scenes_are_exact);
  g_test_add_func ("/relations/formation", test_formation);
  g_test_add_func ("/relations/scroll", test_scroll);
  g_test_add_func ("/relations/instance", test_instance);
  return g_test_run ();
}
