/* The space that the editor draws a child's path in is the one that the runtime plays it in. */
#include "model/preview/swoop-actor-space.h"
#include "tests/support/swoop-test-scenes.h"

static const char *const inherits[] = { "", "'rotation'", "'scale'", "'rotation', 'scale'" };

/* The top actor goes round a bend while it turns, and its scale passes through 0. */
static void
check_family (const char *top, const char *middle_inherit, const char *last_inherit)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'bend', 'nodes': [{'x': 100, 'y': 0, 'out': [80, 0]}, {'x': 200, 'y': 200}]}],"
      "'actors': [{'name': 'top', 'path': 'bend', 'speed': 100, %s 'tracks': {"
      "'rotation': [{'time': 0, 'value': 0}, {'time': 2, 'value': 70}],"
      "'scale_x': [{'time': 0, 'value': 2}, {'time': 2, 'value': -2}],"
      "'zoom': [{'time': 0, 'value': 1}, {'time': 2, 'value': 3}]}},"
      "{'name': 'middle', 'x': 30, 'y': -20, 'parent': {'actor': 'top', 'inherit': [%s], 'delay': 0.25}},"
      "{'name': 'last', 'x': -15, 'y': 40, 'parent': {'actor': 'middle', 'inherit': [%s]}}]",
      top, middle_inherit, last_inherit);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  for (guint child = 1; child <= 2; child++)
    for (int quarter = 0; quarter <= 10; quarter++)
      {
        const SwoopPreviewActor *previewed = swoop_preview_actor (preview, child);
        SwoopSpace space = swoop_preview_actor_space (previewed, quarter / 4.0);
        SwoopPose pose = swoop_preview_actor_pose (previewed, quarter / 4.0);

        g_assert_cmpstr (previewed->problem, ==, NULL);
        swoop_assert_near (swoop_space_to_stage (&space, previewed->actor->position), pose.x, pose.y, 1e-6);
      }
}

static void
test_agrees_with_runtime (void)
{
  static const char *const tops[] = { "", "'mirrored': true,", "'mirrored': true, 'orient': 'flip',",
                                      "'mirrored': true, 'orient': 'none',", "'look': {'kind': 'camera'}," };

  for (guint top = 0; top < G_N_ELEMENTS (tops); top++)
    for (guint middle = 0; middle < G_N_ELEMENTS (inherits); middle++)
      for (guint last = 0; last < G_N_ELEMENTS (inherits); last++)
        check_family (tops[top], inherits[middle], inherits[last]);
}

static void
test_flat_spaces_have_an_inverse (void)
{
  static const SwoopSpace spaces[] = { { { 0, 0, 0, 0, 5, 7 } },
                                       { { 0, 3, 0, 0, 5, 7 } },
                                       { { 1, 1, 1e-9, -1e-9, 5, 7 } } };

  for (guint i = 0; i < G_N_ELEMENTS (spaces); i++)
    {
      cairo_matrix_t solid = swoop_space_get_solid (&spaces[i]);

      g_assert_true (swoop_space_is_flat (&spaces[i]));
      swoop_assert_near (
          swoop_space_from_stage (&spaces[i], swoop_matrix_map_point (&solid, swoop_vec (20, 30))), 20, 30,
          1e-6);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/actor-space/agrees-with-runtime", test_agrees_with_runtime);
  g_test_add_func ("/actor-space/flat-spaces-have-an-inverse", test_flat_spaces_have_an_inverse);
  return g_test_run ();
}
