/* A path that only changes its place is neither measured nor fitted again, and plays as if it were. */
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pack.h"
#include "model/preview/swoop-preview.h"
#include "model/scene/swoop-displacement.h"
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-edits.h"

#define PATH \
  "'nodes': [{'x': 100, 'y': 100, 'out': [60, -40]}, {'x': 300, 'y': 150, 'in': [-20, 70]}, " \
  "{'x': 380, 'y': 320, 'radius': 30}, {'x': 150, 'y': 400}]"

static SwoopScene *
move_paths (const SwoopScene *scene, SwoopVec by)
{
  SwoopScene *moved = swoop_scene_copy (scene);

  for (guint i = 0; i < scene->paths->len; i++)
    swoop_displace_path ((SwoopDisplacement){ .offset = by },
                         (SwoopPath *) swoop_scene_touch_item (moved, SWOOP_ITEM_PATH, i));
  return moved;
}

static void
assert_as_if_fresh (const SwoopPreview *preview)
{
  g_autoptr (SwoopPreview) fresh = swoop_preview_new (preview->scene, NULL);
  const SwoopPreviewActor *actor = swoop_preview_actor (preview, 0);

  g_assert_cmpfloat_with_epsilon (preview->duration, fresh->duration, 1e-9);
  for (guint copy = 0; copy < swoop_preview_actor_count_copies (actor); copy++)
    for (int step = 0; step < 40; step++)
      {
        double time = step * 0.2137 - 0.5;
        SwoopPose shown = swoop_preview_actor_copy_pose (actor, copy, time);
        SwoopPose wanted = swoop_preview_actor_copy_pose (swoop_preview_actor (fresh, 0), copy, time);

        swoop_assert_near (swoop_vec (shown.x, shown.y), wanted.x, wanted.y, 2 * SWOOP_DEFAULT_TOLERANCE);
        g_assert_cmpfloat_with_epsilon (remainder (shown.rotation - wanted.rotation, 360), 0, 0.1);
        g_assert_cmpfloat_with_epsilon (shown.tint_r, wanted.tint_r, 0.002);
        g_assert_cmpint (shown.visible, ==, wanted.visible);
      }
}

static void
test_poses (void)
{
  static const struct
  {
    const char *actor;
    gboolean is_moved; /* rather than fitted */
  } cases[] = {
    { "'repeat': 'ping-pong', 'spawn': true, 'start': 1", TRUE },
    { "'copies': {'count': 3, 'interval': 0.3, 'offset': [10, 5], 'mirror': 500}", TRUE },
    { "'mirrored': true, 'copies': {'count': 2, 'mirror': 500}, 'orient': 'flip'", TRUE },
    { "'wiggle': {'amount': 9}, 'turn_rate': 200, 'stop_to_turn': true, 'hit_radius': 5", TRUE },
    { "'repeat': 'loop', 'times': 2, 'holds': [{'time': 1, 'duration': 0.5}], 'acceleration': 300", TRUE },
    { "'tracks': {'x': [{'time': 0, 'value': 0}, {'time': 2, 'value': 50}]}", TRUE },
    { "'copies': {'count': 2, 'slots': [[600, 100], [700, 100]]}", FALSE },
    { "'live': true", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwoopScene) scene = one_path (PATH, cases[i].actor);
      g_autoptr (SwoopPreview) first = swoop_preview_new (scene, NULL), preview = NULL, undone = NULL;
      const SwoopCompilation *original = swoop_preview_actor (first, 0)->compilation;

      for (int step = 0; step < 3; step++)
        {
          g_autoptr (SwoopPreview) old = preview;
          g_autoptr (SwoopScene) moved = move_paths (old ? old->scene : scene, swoop_vec (33.37, -120.1));

          preview = swoop_preview_new (moved, old ? old : first);
          g_assert_true (swoop_preview_actor (preview, 0)->compilation->original ==
                         (cases[i].is_moved ? original : NULL));
          g_assert_true (swoop_preview_actor (preview, 0)->path == swoop_scene_path (moved, 0));
          assert_as_if_fresh (preview);
        }
      undone = swoop_preview_new (scene, preview);
      g_assert_cmpint (swoop_preview_actor (undone, 0)->compilation == original, ==, cases[i].is_moved);
      assert_as_if_fresh (first);
    }
}

static void
test_new_shape_is_fitted (void)
{
  g_autoptr (SwoopScene) scene = one_path (PATH, "'speed': 100");
  g_autoptr (SwoopPreview) first = swoop_preview_new (scene, NULL);

  for (int change = 0; change < 5; change++)
    {
      g_autoptr (SwoopScene) moved = move_paths (scene, swoop_vec (1, 0));
      g_autoptr (SwoopPreview) preview = NULL;
      SwoopPath *path = swoop_scene_touch_path (moved, first_path_id (moved));

      swoop_path_node (path, 3)->position.y += change == 0 ? 1e-6 : 0;
      swoop_path_node (path, 1)->in.x += change == 1;
      swoop_path_node (path, 0)->out.y += change == 2;
      swoop_path_node (path, 2)->radius += change == 3;
      path->closed = change == 4;
      preview = swoop_preview_new (moved, first);
      g_assert_null (swoop_preview_actor (preview, 0)->compilation->original);
    }
}

static GBytes *
export_scene (const SwoopScene *scene)
{
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, NULL);

  return swoop_pack (compiled, NULL);
}

/* Exports read the same measurements, and must not show how a scene came to be. */
static void
test_exports_keep_their_bytes (void)
{
  static const SwoopVec shifts[] = { { 1, 0 }, { -300, 512 }, { 0.37, 0.1 } };
  g_autoptr (GRand) random = seeded_random ();
  g_autoptr (SwoopScene) scene = swoop_test_crowd (3, 20, NULL);

  for (int i = 0; i < 6; i++)
    add_random_path (scene, random, i % 2);
  g_bytes_unref (export_scene (scene));
  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++)
    {
      g_autoptr (SwoopScene) moved = move_paths (scene, shifts[i]);
      g_autofree char *text = swoop_test_scene_text (moved);
      g_autoptr (SwoopScene) reopened = swoop_test_scene_parse (text);
      g_autoptr (GBytes) bytes = export_scene (moved), wanted = export_scene (reopened);

      g_assert_true (g_bytes_equal (bytes, wanted));
      if (shifts[i].x == round (shifts[i].x))
        g_assert_cmpuint (swoop_path_get_outline (first_path (moved))->copied, ==, 20);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moved-paths/poses", test_poses);
  g_test_add_func ("/moved-paths/new-shape-is-fitted", test_new_shape_is_fitted);
  g_test_add_func ("/moved-paths/exports-keep-their-bytes", test_exports_keep_their_bytes);
  return g_test_run ();
}
