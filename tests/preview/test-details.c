/* Moves and relations in the preview: as it is edited, and as it is told things. */
#include "model/compiler/swoop-settle.h"
#include "model/preview/swoop-draw-list.h"
#include "model/preview/swoop-frame-poses.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-motion.h"

/* The guard goes right at 100 px/s, and on call goes down from wherever it is. */
#define GUARD \
  "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}, {'name': 'q', 'nodes': [{'x': 0, 'y': 0}, {'x': 0, 'y': " \
  "100}]}], 'actors': [{'name': 'guard', 'path': 'p', 'speed': 100, 'events': [{'name': 'late', 'time': " \
  "1.5}], 'moves': [{'name': 'flee', 'path': 'q', 'on_call': true, 'from_here': true, 'events': [{'name': " \
  "'cry', 'time': 0.25}]}]}, {'name': 'hero', 'x': 7, 'live': true}]"

#define assert_at(previewed, time, expected_x, expected_y) \
  G_STMT_START \
  { \
    SwoopPose shown = swoop_preview_actor_frame_pose ((previewed), 0, (time)); \
    swoop_assert_near (swoop_vec (shown.x, shown.y), (expected_x), (expected_y), 0.01); \
  } \
  G_STMT_END

static const SwoopPreviewActor *
find (const SwoopPreview *preview, const char *name)
{
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    if (g_str_equal (swoop_preview_actor (preview, i)->actor->info.name, name))
      return swoop_preview_actor (preview, i);
  g_assert_not_reached ();
}

static SwoopActor *
touch (SwoopScene *draft, const SwoopPreview *preview, const char *name)
{
  return swoop_scene_touch_actor (draft, find (preview, name)->actor->info.id);
}

static SwoopResult
put (const SwoopPreview *preview, const char *name, double time, double x)
{
  return swoop_preview_tell (preview,
                             (SwoopTelling){ SWOOP_TELL_POSITION, time, find (preview, name)->actor->info.id,
                                             swoop_vec (x, 0), .step = 0.5 });
}

static SwoopResult
call (const SwoopPreview *preview, const char *name, double time, const char *move)
{
  return swoop_preview_tell (
      preview, (SwoopTelling){ SWOOP_TELL_CALL, time, find (preview, name)->actor->info.id, .move = move });
}

static void
test_called_move (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (GUARD), draft = swoop_scene_copy (scene);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL), edited = NULL;
  g_autoptr (GArray) firings = NULL;

  g_assert_cmpint (call (preview, "guard", 1, "fly"), ==, SWOOP_NO_SUCH_MOVE);
  g_assert_false (swoop_preview_is_told (preview));
  g_assert_cmpint (call (preview, "guard", 1, "flee"), ==, SWOOP_OK);
  assert_at (find (preview, "guard"), 0.5, 50, 0);
  assert_at (find (preview, "guard"), 1.5, 100, 50);
  firings = swoop_preview_actor_events (find (preview, "guard"), 0, 9);
  g_assert_cmpuint (firings->len, ==, 1);
  g_assert_cmpstr (g_array_index (firings, SwoopFiring, 0).name, ==, "cry");
  g_assert_cmpfloat_with_epsilon (g_array_index (firings, SwoopFiring, 0).time, 1.25, 1e-6);

  /* After an edit, the call finds the guard where it is now. */
  swoop_path_node (swoop_scene_touch_path (draft, swoop_scene_path (draft, 0)->info.id), 1)->position.x =
      -200;
  edited = swoop_preview_new (draft, preview);
  assert_at (find (edited, "guard"), 1.5, -100, 50);

  g_assert_false (swoop_preview_rewind (preview, 1));
  g_assert_true (swoop_preview_rewind (preview, 0.9));
  assert_at (find (preview, "guard"), 1.5, 150, 0);
  assert_at (find (edited, "guard"), 1.5, -100, 50);
}

static void
test_live_position (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (GUARD);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  const SwoopPreviewActor *hero = find (preview, "hero");

  g_assert_cmpint (put (preview, "guard", 1, 0), ==, SWOOP_NOT_LIVE);
  g_assert_cmpint (put (preview, "hero", 1, NAN), ==, SWOOP_BAD_NUMBER);
  put (preview, "hero", 1, 10);
  put (preview, "hero", 5, 99);
  put (preview, "hero", 5, 30); /* dragged on while paused */
  assert_at (hero, 0.5, 7, 0);
  assert_at (hero, 4.5, 10, 0);
  assert_at (hero, 4.75, 20, 0);
  assert_at (hero, 5, 30, 0);
  for (int second = 6; second < 200; second++)
    g_assert_cmpint (put (preview, "hero", second, second), ==, SWOOP_OK);
  assert_at (hero, 4.75, 20, 0);
  assert_at (hero, 300, 199, 0);
  swoop_preview_rewind (preview, 2);
  assert_at (hero, 300, 10, 0);
}

/* Moves are among the preview's actors and not the export's, so their indices differ. */
static void
assert_as_exported (const SwoopPreview *preview)
{
  g_autoptr (SwoopTestMotion) exported = swoop_test_motion_new (swoop_scene_ref (preview->scene));

  g_assert_cmpfloat (preview->duration, ==, exported->motion.duration);
  g_assert_cmpint (preview->motion.top_level, ==, exported->motion.top_level);
  g_assert_cmpfloat (preview->motion.longest_delay, ==, exported->motion.longest_delay);
  for (int frame = 0; frame < 8; frame++)
    {
      double time = g_test_rand_double_range (-0.5, preview->duration + 1);
      g_autoptr (GArray) drawn = swoop_draw_list_new (preview, time);

      g_assert_cmpuint (drawn->len, >, 0);
      for (guint i = 0; i < drawn->len; i++)
        {
          const SwoopDrawItem *item = &g_array_index (drawn, SwoopDrawItem, i);
          int actor = swoop_motion_find_actor (&exported->motion, item->previewed->actor->info.name);
          SwoopPose wanted;

          g_assert_cmpint (
              swoop_motion_copy_pose (&exported->motion, actor, (int) item->copy, time, NULL, &wanted), ==,
              SWOOP_OK);
          g_assert_cmpmem (&item->pose, offsetof (SwoopPose, visible), &wanted,
                           offsetof (SwoopPose, visible));
          g_assert_cmpint (item->pose.visible, ==, wanted.visible);
        }
    }
}

/* The names of the actors that were compiled to get from @old to @draft. Moves are left out. */
static void
assert_compiles (const SwoopPreview *old, SwoopScene *draft, const char *names)
{
  g_autoptr (SwoopPreview) preview = NULL;
  g_autoptr (GString) compiled = g_string_new (NULL);

  swoop_scene_settle (draft);
  preview = swoop_preview_new (draft, old);
  for (guint i = 0; i < preview->actors->len; i++)
    {
      const SwoopPreviewActor *now = swoop_preview_actor (preview, i);

      if (!swoop_actor_is_move (now->actor) &&
          swoop_preview_find (old, now->actor->info.id)->compilation != now->compilation)
        g_string_append_printf (compiled, "%s ", now->actor->info.name);
    }
  g_assert_cmpstr (compiled->str, ==, names);
  assert_as_exported (preview);
  assert_as_exported (old);
}

/* Only a later move of the diver refers to the hero. The gun comes before its shell, and that before its
 * spark. */
static void
test_compiles_dependants (void)
{
  static const struct
  {
    const char *moved, *compiled;
  } edits[] = {
    { "hero", "diver rider hero " },
    { "diver", "diver rider " },
    { "rider", "rider " },
    { "spark", "gun shell spark " },
  };
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}], 'actors': ["
      "{'name': 'gun', 'events': [{'name': 'e', 'time': 0, 'emit': {'actor': 'shell', 'life': 1}}]}, "
      "{'name': 'shell', 'template': true, 'events': [{'name': 'e', 'time': 0, 'emit': {'actor': 'spark', "
      "'life': 1}}]}, "
      "{'name': 'diver', 'path': 'p', 'copies': 2, 'moves': [{'name': 'dive', 'path': 'p', 'from_here': "
      "true, "
      "'keys': [{'at': 0}, {'at': 1, 'to': 'hero'}]}]}, "
      "{'name': 'rider', 'x': 5, 'copies': 2, 'parent': {'actor': 'diver', 'delay': 0.25}}, "
      "{'name': 'hero', 'y': 90}, {'name': 'spark', 'template': true}]");
  g_autoptr (SwoopPreview) old = swoop_preview_new (scene, NULL);

  g_assert_cmpuint (swoop_preview_actor_count_copies (find (old, "rider")), ==, 4);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);

      touch (draft, old, edits[i].moved)->position.x +=
          0.125; /* too little to have a parent fitted more finely */
      assert_compiles (old, draft, edits[i].compiled);
    }
}

static void
test_reordered (void)
{
  g_autoptr (SwoopScene) scene = swoop_project_load (swoop_test_data ("details.swoop"), NULL, NULL);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  for (int step = 0; step < 6; step++)
    {
      g_autoptr (SwoopPreview) old = preview;
      g_autoptr (SwoopScene) draft = swoop_scene_copy (old->scene);
      guint from = g_test_rand_int_range (0, (int) draft->actors->len);

      if (!swoop_actor_is_move (swoop_scene_actor (draft, from)))
        g_ptr_array_add (draft->actors, g_ptr_array_steal_index (draft->actors, from));
      swoop_scene_settle (draft);
      preview = swoop_preview_new (draft, old);
      assert_as_exported (preview);
    }
}

static void
test_problem_spreads (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}], 'actors': [{'name': 'child', 'parent': 'busy'}, "
      "{'name': 'busy', 'path': 'p', 'events': [{'name': 'e', 'every': 0.01}], 'keys': [{'at': 0}, {'at': "
      "1}, "
      "{'at': 0}, {'at': 1}, {'at': 0}, {'at': 1}, {'at': 0}]}, {'name': 'post', 'x': 3}, "
      "{'name': 'lamp', 'x': 4, 'parent': 'post'}]");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  swoop_assert_contains (find (preview, "child")->problem, "busy");
  g_assert_false (swoop_preview_actor_frame_pose (find (preview, "child"), 0, 1).visible);
  assert_at (find (preview, "lamp"), 1, 7, 0);
}

static void
test_template_does_not_play (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}], 'actors': [{'name': 'a', 'path': 'p', 'speed': 200}, "
      "{'name': 'bullet', 'path': 'p', 'speed': 10, 'template': true}]");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  g_assert_cmpfloat_with_epsilon (preview->duration, 1, 1e-9);
  g_assert_false (swoop_preview_actor_frame_pose (find (preview, "bullet"), 0, 0.5).visible);
  assert_as_exported (preview);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/details/called-move", test_called_move);
  g_test_add_func ("/details/live-position", test_live_position);
  g_test_add_func ("/details/template-does-not-play", test_template_does_not_play);
  g_test_add_func ("/details/compiles-dependants", test_compiles_dependants);
  g_test_add_func ("/details/reordered", test_reordered);
  g_test_add_func ("/details/problem-spreads", test_problem_spreads);
  return g_test_run ();
}
