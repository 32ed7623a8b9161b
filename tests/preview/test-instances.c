/* An instance plays its source's image, in the preview and in exports, and follows its edits. */
#include "model/preview/swoop-preview.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-motion.h"

static void
assert_near_pose (SwoopPose pose, SwoopPose wanted)
{
  swoop_assert_near (swoop_vec (pose.x, pose.y), wanted.x, wanted.y, 0.01);
  g_assert_cmpfloat_with_epsilon (pose.z, wanted.z, 0.01);
  g_assert_cmpfloat_with_epsilon (remainder (pose.rotation - wanted.rotation, 360), 0, 0.05);
  g_assert_cmpfloat_with_epsilon (pose.scale_x, wanted.scale_x, 0.001);
  g_assert_cmpfloat_with_epsilon (pose.scale_y, wanted.scale_y, 0.001);
  g_assert_cmpfloat_with_epsilon (pose.opacity, wanted.opacity, 0.001);
  g_assert_cmpfloat_with_epsilon (pose.zoom, wanted.zoom, 0.001);
  g_assert_cmpfloat_with_epsilon (pose.distance, wanted.distance, 0.01);
  g_assert_cmpint (pose.visible, ==, wanted.visible);
  g_assert_cmpstr (pose.clip, ==, wanted.clip);
  g_assert_cmpint (pose.sheet_frame, ==, wanted.sheet_frame);
}

/* The runtime's own placement is the reference. */
static void
assert_repeats (const SwoopMotion *motion, const SwoopActor *source, const char *prefix,
                SwoopPlacement placement, double delay)
{
  g_autofree char *name = g_strconcat (prefix, source->info.name, NULL);
  int original = swoop_motion_find_actor (motion, source->info.name);
  int repeat = swoop_motion_find_actor (motion, name);

  g_test_message ("%s", name);
  g_assert_cmpint (repeat, >=, 0);
  for (int i = 0; i < 200; i++)
    {
      int copy = g_test_rand_int_range (0, (int) swoop_actor_count_copies (source));
      double time = g_test_rand_double_range (-1, 15);
      SwoopPose pose, wanted;

      g_assert_cmpint (swoop_motion_copy_pose (motion, repeat, copy, time + delay, NULL, &pose), ==,
                       SWOOP_OK);
      swoop_motion_copy_pose (motion, original, copy, time, &placement, &wanted);
      assert_near_pose (pose, wanted);
    }
  g_assert_cmpfloat (swoop_motion_count_events (motion, repeat, delay - 0.0123, delay + 9.0123), ==,
                     swoop_motion_count_events (motion, original, -0.0123, 9.0123));
}

static guint32
add_group (SwoopScene *scene, const char *name)
{
  SwoopItemInfo *group = swoop_item_new (SWOOP_ITEM_GROUP, name);

  g_ptr_array_add (scene->groups, group);
  return group->id;
}

static SwoopInstance *
add_instance (SwoopScene *scene, const char *name, guint32 source_id, double start, SwoopVec offset,
              double mirror)
{
  SwoopInstance *instance = (SwoopInstance *) swoop_item_new (SWOOP_ITEM_INSTANCE, name);

  *instance =
      (SwoopInstance){ instance->info, source_id, start, offset, mirror != 0, mirror, instance->holds };
  g_ptr_array_add (scene->instances, instance);
  return instance;
}

/* Repeats all the actors of @scene: moved, mirrored, and mirrored again. */
static void
check_every_actor (SwoopScene *scene)
{
  guint32 all = add_group (scene, "all"), outer = add_group (scene, "outer");
  g_autoptr (SwoopTestMotion) exported = NULL;
  g_autoptr (SwoopPreview) preview = NULL;
  SwoopMotion motions[2];

  for (guint i = 0; i < scene->actors->len; i++)
    swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, i)->group_id = all;
  add_instance (scene, "moved", all, -0.7, swoop_vec (13.3, -40), 0);
  add_instance (scene, "mirrored", all, 20, swoop_vec (5, 40), 360.1)->info.group_id = outer;
  add_instance (scene, "twice", outer, 1, swoop_vec (0, 2), 100);
  exported = swoop_test_motion_new (swoop_scene_ref (scene));
  preview = swoop_preview_new (scene, NULL);
  motions[0] = exported->motion;
  motions[1] = swoop_preview_get_motion (preview);
  g_assert_cmpfloat (motions[0].duration, ==, motions[1].duration);
  for (guint m = 0; m < G_N_ELEMENTS (motions); m++)
    for (guint i = 0; i < scene->actors->len; i++)
      {
        const SwoopActor *actor = swoop_scene_actor (scene, i);

        assert_repeats (&motions[m], actor, "moved/", (SwoopPlacement){ .x = 13.3, .y = -40 }, -0.7);
        assert_repeats (&motions[m], actor, "mirrored/", (SwoopPlacement){ .x = 725.2, .y = 40, .mirror = 1 },
                        20);
        assert_repeats (&motions[m], actor, "twice/mirrored/", (SwoopPlacement){ .x = -525.2, .y = 42 }, 21);
      }
}

static void
test_project (gconstpointer file)
{
  g_autoptr (SwoopScene) scene = swoop_project_load (swoop_test_data (file), NULL, NULL);

  check_every_actor (scene);
}

/* What only reflecting the path would get wrong. */
static void
test_handed_motion (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'line', " SWOOP_TEST_LINE "}, {'name': 'square', " SWOOP_TEST_SQUARE "}, "
      "{'name': 'down', 'nodes': [{'x': 7, 'y': 0}, {'x': 7, 'y': 200}]}], "
      "'actors': [{'name': 'turns', 'path': 'line', 'repeat': 'ping-pong', 'turn_rate': 200, 'stop_to_turn': "
      "true}, "
      "{'name': 'falls', 'path': 'down', 'orient': 'flip', 'wiggle': {'amount': 9}, 'copies': 10}, "
      "{'name': 'stands', 'x': 30, 'tracks': {'rotation': [{'time': 0, 'value': 5}, {'time': 9, 'value': "
      "700}], "
      "'x': [{'time': 0, 'value': 5}, {'time': 4, 'value': 70}]}}, "
      "{'name': 'looks', 'path': 'square', 'keys': [{'at': 0}, {'at': 2, 'wait': 3, 'face': 20}, {'at': "
      "3}]}, "
      "{'name': 'forms', 'path': 'square', 'copies': {'count': 2, 'offset': [9, 4], 'mirror': 150, "
      "'slots': [[1, 2], [30, 40], [200, 9]]}}, "
      "{'name': 'already', 'path': 'square', 'mirrored': true, 'wiggle': {'amount': 3}}]");

  check_every_actor (scene);
}

static SwoopScene *
make_scene (void)
{
  return swoop_test_scene (
      "'paths': [{'name': 'p', 'group': 'g', " SWOOP_TEST_LINE "}, {'name': 'q', " SWOOP_TEST_LINE "}], "
      "'actors': [{'name': 'a', 'path': 'p', 'group': 'g'}, {'name': 'b', 'path': 'q', 'group': 'h'}, "
      "{'name': 'c', 'hidden': true}], "
      "'groups': [{'name': 'g', 'data': 1, 'hidden': true}, {'name': 'h', 'group': 'g'}], "
      "'instances': [{'name': 'I', 'of': 'g', 'start': 5}, {'name': 'J', 'of': 'c', 'group': 'h'}]");
}

static void
assert_list (const SwoopScene *scene, SwoopItemKind kind, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < scene->lists[kind]->len; i++)
    {
      const SwoopItemInfo *item = swoop_scene_item (scene, kind, i);
      const SwoopItemInfo *group = swoop_scene_find_info (scene, item->group_id);

      g_string_append_printf (text, "%s%s(%s)", i > 0 ? " " : "", item->name, group ? group->name : "");
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_names_and_origins (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  const SwoopScene *played = preview->expansion->scene;
  const SwoopPreviewActor *nested = swoop_preview_actor (preview, 5);

  assert_list (played, SWOOP_ITEM_PATH, "p(g) q() I/p(I) I/q(I)");
  assert_list (played, SWOOP_ITEM_ACTOR, "a(g) b(h) c() I/a(I) I/b(I/h) I/J/c(I/J) J/c(J)");
  assert_list (played, SWOOP_ITEM_GROUP, "g() h(g) I() I/h(I) I/J(I/h) J(h)");
  g_assert_cmpstr (swoop_scene_group (played, 2)->info.data, ==, "1");
  g_assert_cmpstr (swoop_preview_actor (preview, 4)->path->info.name, ==, "I/q");
  g_assert_cmpuint (preview->actors->len, ==, 3);
  g_assert_cmpfloat (preview->duration, ==, 6);

  g_assert_null (swoop_preview_actor (preview, 2)->origin);
  g_assert_cmpuint (nested->origin->instance_id, ==, swoop_scene_instance (scene, 0)->info.id);
  g_assert_cmpuint (nested->origin->source_id, ==, swoop_scene_actor (scene, 2)->info.id);
  g_assert_cmpuint (swoop_expansion_get_origin (preview->expansion, SWOOP_ITEM_PATH, 3)->source_id, ==,
                    swoop_scene_path (scene, 1)->info.id);
  g_assert_cmpstr (preview->colors[4], ==, preview->colors[1]);
  g_assert_cmpstr (preview->colors[5], ==, preview->colors[2]);
  g_assert_false (swoop_test_is_hidden (played, &nested->actor->info));
  g_assert_true (swoop_test_is_hidden (played, &swoop_preview_actor (preview, 6)->actor->info));
}

/* Every actor keeps its id, and only those with @names are compiled again. */
static void
assert_compiles (const SwoopPreview *old, const SwoopScene *draft, const char *names)
{
  g_autoptr (SwoopPreview) preview = swoop_preview_new (draft, old);
  g_autoptr (GString) compiled = g_string_new (NULL);

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *now = swoop_preview_actor (preview, i);

      if (swoop_preview_find (old, now->actor->info.id)->compilation != now->compilation)
        g_string_append_printf (compiled, "%s ", now->actor->info.name);
    }
  g_assert_cmpstr (compiled->str, ==, names);
}

static void
test_compiles_what_changed (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  g_autoptr (SwoopScene) node = swoop_scene_copy (scene), actor = swoop_scene_copy (scene);
  g_autoptr (SwoopScene) inner = swoop_scene_copy (scene), hidden = swoop_scene_copy (scene);
  g_autoptr (SwoopScene) renamed = swoop_scene_copy (scene);

  swoop_path_node ((SwoopPath *) swoop_scene_touch_item (node, SWOOP_ITEM_PATH, 1), 0)->position.y = 9;
  assert_compiles (preview, node, "b I/b ");
  ((SwoopActor *) swoop_scene_touch_item (actor, SWOOP_ITEM_ACTOR, 0))->speed = 9;
  assert_compiles (preview, actor, "a I/a ");
  ((SwoopInstance *) swoop_scene_touch_item (inner, SWOOP_ITEM_INSTANCE, 1))->start = 9;
  assert_compiles (preview, inner, "I/J/c J/c ");
  swoop_scene_touch_item (hidden, SWOOP_ITEM_INSTANCE, 0)->hidden = TRUE;
  assert_compiles (preview, hidden, "");
  swoop_scene_touch_item (renamed, SWOOP_ITEM_INSTANCE, 0)->name = g_intern_string ("K");
  assert_compiles (preview, renamed, "K/a K/b K/J/c ");
}

static void
test_command_line (void)
{
  const char *cli = g_getenv ("SWOOP_CLI"), *file = swoop_test_data ("version-2.swoop");

  g_assert_cmpint (SWOOP_TEST_RUN (cli, "check", file).status, ==, 0);
  swoop_assert_contains (SWOOP_TEST_RUN (cli, "info", file).out, "Actor \"Again/Wing/Escort\"");
  swoop_assert_contains (SWOOP_TEST_RUN (cli, "sample", file, "--time", "5").out,
                         "\n5,Again/scouts,0,620,40,");
  swoop_assert_contains (SWOOP_TEST_RUN (cli, "events", file).out, "\n5.75,Again/scouts,1,fire");
}

int
main (int argc, char **argv)
{
  static const char *const files[] = { "version-1.swoop", "version-1.looks.swoop",
                                       "../../data/examples/cutscene.swoop",
                                       "../../data/examples/patrol.swoop", "../../data/examples/wave.swoop" };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *base = g_path_get_basename (files[i]);
      g_autofree char *name = g_strconcat ("/instances/poses/", base, NULL);

      g_test_add_data_func (name, files[i], test_project);
    }
  g_test_add_func ("/instances/handed-motion", test_handed_motion);
  g_test_add_func ("/instances/names-and-origins", test_names_and_origins);
  g_test_add_func ("/instances/compiles-what-changed", test_compiles_what_changed);
  g_test_add_func ("/instances/command-line", test_command_line);
  return g_test_run ();
}
