#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-node-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/edits/swoop-tree-order.h"
#include "tests/support/swoop-test-edits.h"

#define ELL "'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 200, 'y': 200}]"
#define BUSY \
  "'keys': [{'at': 0.5, 'wait': 2, 'face': 30}, {'at': 2}], 'tracks': {'z': [{'at': 1, 'value': 1}, {'at': " \
  "1.5, 'value': 2}]}, " \
  "'events': [{'name': 'e', 'at': 1, 'data': 5}, {'name': 'f', 'every': 50}]"

static void
test_duplicate (void)
{
  g_autoptr (SwoopScene) scene = one_path (ELL, BUSY);
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) path = swoop_selection_new ();
  g_autoptr (SwoopSelection) copies = NULL;
  g_autoptr (SwoopActor) twin = NULL;

  swoop_selection_add (path, swoop_item (SWOOP_ITEM_PATH, first_path_id (scene), first_path_id (scene)));
  copies = swoop_duplicate_items (draft, path, swoop_vec (10, 20));
  assert_sound (draft);
  swoop_assert_near (node_at (draft, 1, 1)->position, 210, 20, 1e-9);
  twin = swoop_actor_copy (swoop_scene_actor (draft, 1));
  g_assert_cmpuint (twin->path_id, ==, swoop_scene_path (draft, 1)->info.id);
  twin->info = swoop_scene_actor (scene, 0)->info;
  twin->path_id = first_path_id (scene);
  g_assert_true (swoop_actor_equal (twin, swoop_scene_actor (scene, 0)));
  swoop_reverse_path (draft, swoop_scene_path (draft, 1)->info.id);
  swoop_delete_items (draft, copies);
  assert_same_file (scene, draft);
}

static void
test_copy_actor (void)
{
  g_autoptr (SwoopScene) scene = one_path (ELL, BUSY);
  g_autoptr (SwoopSelection) actor = swoop_selection_new ();
  g_autoptr (SwoopScene) copied = NULL;
  guint32 id = swoop_scene_actor (scene, 0)->info.id;

  g_assert_null (swoop_copy_items (scene, actor));
  swoop_selection_add (actor, swoop_item (SWOOP_ITEM_ACTOR, id, id));
  copied = swoop_copy_items (scene, actor);
  assert_same_file (scene, copied);
  swoop_selection_unref (swoop_duplicate_items (scene, actor, swoop_vec (5, 5)));
  g_assert_cmpuint (scene->paths->len, ==, 1);
  g_assert_cmpuint (swoop_scene_actor (scene, 1)->path_id, ==, first_path_id (scene));
  swoop_stack_actors (scene, actor, TRUE);
  g_assert_cmpint (swoop_scene_index_of (scene->actors, id), ==, 1);
}

static void
test_copy_nodes_round_the_seam (void)
{
  g_autoptr (SwoopScene) scene = one_path ("'closed': true, " ELL, "");
  g_autoptr (SwoopSelection) nodes = select_nodes (NULL, first_path (scene), "02");
  g_autoptr (SwoopScene) copied = swoop_copy_items (scene, nodes);

  g_assert_cmpuint (copied->paths->len, ==, 1);
  g_assert_cmpuint (swoop_path_count_segments (first_path (copied)), ==, 1);
  swoop_assert_near (node_at (copied, 0, 0)->position, 200, 200, 1e-9);
}

static void
test_set_actor_path (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'p', " ELL "}, {'name': 'q', 'nodes': [{'x': 0, 'y': 0}, {'x': 9, 'y': 0}]}], "
      "'actors': [{'name': 'a', 'path': 'p', " BUSY "}]");
  g_autoptr (SwoopScene) moved = swoop_scene_copy (scene);
  guint32 id = swoop_scene_actor (scene, 0)->info.id;

  swoop_set_actor_path (moved, id, swoop_scene_path (scene, 1)->info.id);
  g_assert_cmpfloat (key_place (moved, 0, 0), ==, 0.25);
  swoop_set_actor_path (scene, id, 0);
  assert_sound (scene);
  swoop_assert_near (swoop_scene_actor (scene, 0)->position, 100, 0, 1e-9);
  g_assert_cmpfloat (swoop_track_key (&swoop_scene_actor (scene, 0)->tracks[SWOOP_TRACK_Z], 1)->when, ==, 3);
  g_assert_cmpfloat (swoop_actor_event (swoop_scene_actor (scene, 0), 0)->when, ==, 2.5);
  g_assert_cmpfloat (swoop_actor_event (swoop_scene_actor (scene, 0), 1)->when, ==, 2.25);
}

static void
test_locked (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("'paths': [{'name': 'p', 'locked': true, " ELL
                                                   "}], 'actors': [{'name': 'a', 'locked': true}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopScene) followed = one_path (ELL, "'locked': true");
  g_autoptr (SwoopSelection) all = select_nodes (select_all (scene), first_path (scene), "1");
  g_autoptr (SwoopSelection) both = select_all (followed);

  g_assert_true (swoop_box_is_empty (swoop_selection_bounds (draft, all)));
  swoop_transform_selection (draft, all, &(cairo_matrix_t){ 2, 0, 0, 2, 5, 5 });
  swoop_align_selection (draft, all, NULL, SWOOP_AXIS_X, 1);
  swoop_set_node_kind (draft, all, SWOOP_NODE_AUTO);
  swoop_set_node_radius (draft, all, 4);
  swoop_set_segments_straight (draft, all, FALSE);
  swoop_split_paths (draft, all);
  swoop_delete_nodes (draft, all);
  swoop_delete_items (draft, all);
  assert_same_file (scene, draft);
  swoop_delete_items (followed, both);
  g_assert_cmpuint (followed->paths->len + followed->actors->len, ==, 2);
}

static void
test_transform (void)
{
  g_autoptr (SwoopScene) scene =
      one_path ("'nodes': [{'x': 0, 'y': 0, 'out': [10, 0]}, {'x': 90, 'y': 0, 'radius': 5}, {'x': 90, 'y': "
                "90, 'kind': 'auto'}, {'x': 90, 'y': 150}]",
                "");
  g_autoptr (SwoopSelection) all = select_nodes (select_all (scene), first_path (scene), "1");
  g_autoptr (SwoopSelection) last = select_nodes (NULL, first_path (scene), "3");

  swoop_transform_selection (scene, all, &(cairo_matrix_t){ 0, 2, -2, 0, 1, 1 });
  swoop_assert_near (node_at (scene, 0, 0)->out, 0, 20, 1e-9);
  swoop_assert_near (node_at (scene, 0, 1)->position, 1, 181, 1e-9);
  g_assert_cmpfloat (node_at (scene, 0, 1)->radius, ==, 10);
  swoop_transform_selection (scene, last, &(cairo_matrix_t){ 1, 0, 0, 1, -30, 0 });
  swoop_assert_near (node_at (scene, 0, 2)->out, -50, 0, 1e-9);
}

#define WAVE(face, offset, mirror, slot) \
  "'keys': [{'at': 0, 'wait': 1, 'face': " face "}, {'at': 2}], 'copies': {'count': 2, 'offset': " offset \
  ", 'mirror': " mirror ", 'slots': [" slot "]}"

static void
test_transform_takes_the_wave (void)
{
  static const struct
  {
    cairo_matrix_t matrix;
    const char *actor;
  } rows[] = {
    { { 1, 0, 0, 1, 5, 7 }, WAVE ("390", "[10, 0]", "305", "[55, 67]") },
    { { 2, 0, 0, 2, 0, 0 }, WAVE ("390", "[20, 0]", "600", "[100, 120]") },
    { { -1, 0, 0, 1, 200, 0 }, WAVE ("150", "[-10, 0]", "-100", "[150, 60]") },
    { { 0, 1, -1, 0, 0, 0 }, WAVE ("120", "[0, 10]", "-100", "[-60, 50]") },
  };
  g_autoptr (SwoopScene) scene = one_path (ELL, WAVE ("390", "[10, 0]", "300", "[50, 60]"));
  g_autoptr (SwoopSelection) path = select_all (scene),
                             nodes = select_nodes (NULL, first_path (scene), "012"),
                             some = select_nodes (NULL, first_path (scene), "01");

  for (guint i = 0; i < 3 * G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      g_autoptr (SwoopScene) expected = one_path (ELL, rows[i / 3].actor);

      swoop_transform_selection (draft, (SwoopSelection *[]){ path, nodes, some }[i % 3],
                                 &rows[i / 3].matrix);
      swoop_path_unref (draft->paths->pdata[0]);
      draft->paths->pdata[0] = swoop_path_ref (first_path (scene));
      assert_same_file (draft, i % 3 == 2 ? scene : expected);
    }
}

static void
test_align_and_distribute (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', " ELL
                        "}], 'actors': [{'name': 'a', 'x': 900, 'y': 300}, {'name': 'b', 'x': 150}]");
  g_autoptr (SwoopSelection) all = select_all (scene);
  g_autoptr (SwoopSelection) node = select_nodes (NULL, first_path (scene), "0");

  swoop_distribute_selection (scene, all, NULL, SWOOP_AXIS_X);
  swoop_align_selection (scene, all, NULL, SWOOP_AXIS_Y, 1);
  swoop_assert_near (swoop_scene_actor (scene, 1)->position, 500, 300, 1e-9);
  swoop_assert_near (swoop_selection_bounds (scene, all).min, 0, 100, 1e-9);
  swoop_align_selection (scene, node, NULL, SWOOP_AXIS_X, 0.5);
  swoop_assert_near (node_at (scene, 0, 0)->position, 640, 100, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/item-edits/duplicate", test_duplicate);
  g_test_add_func ("/item-edits/copy-actor", test_copy_actor);
  g_test_add_func ("/item-edits/copy-nodes-round-the-seam", test_copy_nodes_round_the_seam);
  g_test_add_func ("/item-edits/set-actor-path", test_set_actor_path);
  g_test_add_func ("/item-edits/locked", test_locked);
  g_test_add_func ("/item-edits/transform", test_transform);
  g_test_add_func ("/item-edits/transform-takes-the-wave", test_transform_takes_the_wave);
  g_test_add_func ("/item-edits/align-and-distribute", test_align_and_distribute);
  return g_test_run ();
}
