#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/keying/swoop-key-edits.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-motion.h"
#include "tests/support/swoop-test-tree.h"

#define TREE "G[H[q b] p a] K[] r c d e"

static SwoopScene *
make_scene (void)
{
  return swoop_test_scene (
      "'paths': [{'name': 'p', 'group': 'G', " SWOOP_TEST_LINE
      "}, {'name': 'q', 'group': 'H', " SWOOP_TEST_SQUARE "}, "
      "{'name': 'r', " SWOOP_TEST_LINE "}], "
      "'actors': [{'name': 'a', 'path': 'p', 'group': 'G'}, {'name': 'b', 'path': 'q', 'group': 'H'}, "
      "{'name': 'c', 'path': 'r'}, {'name': 'd', 'path': 'r'}, {'name': 'e', 'x': 500, 'y': 300}], "
      "'groups': [{'name': 'G'}, {'name': 'H', 'group': 'G'}, {'name': 'K'}], 'markers': [{'name': 'm'}]");
}

static void
test_group (void)
{
  static const char *const rows[][2] = {
    { "m", TREE },
    { "r,e,m", "G[H[q b] p a] K[] Group[r c d e]" },
    { "c", "G[H[q b] p a] K[] Group[c] r d e" },
    { "c,d", "G[H[q b] p a] K[] Group[r c d] e" },
    { "b", "G[H[Group[q b]] p a] K[] r c d e" },
    { "a,b", "G[H[] Group[p a q b]] K[] r c d e" },
    { "G,b,e", "K[] Group[G[H[q b] p a] e] r c d" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft = make_scene ();
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i][0]);
      gboolean can = swoop_can_group (draft, selection);

      g_assert_cmpint (swoop_group_items (draft, selection) != 0, ==, can);
      swoop_assert_tree (draft, rows[i][1]);
    }
}

static void
test_ungroup (void)
{
  static const char *const rows[][3] = {
    { "G", "H[q b] K[] p a r c d e", "H,p,a" },
    { "H,e", "G[p a q b] K[] r c d e", "q,b" },
    { "G,H,K", "p a q b r c d e", "q,b,p,a" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft = make_scene ();
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i][0]);
      g_autoptr (SwoopSelection) expected = swoop_test_select (draft, rows[i][2]), freed = NULL;

      swoop_scene_touch_item (draft, SWOOP_ITEM_GROUP, 0)->hidden = TRUE;
      freed = swoop_ungroup_items (draft, selection, NULL);
      swoop_assert_tree (draft, rows[i][1]);
      g_assert_true (swoop_selection_equal (freed, expected));
      g_assert_true (swoop_test_is_hidden (draft, &swoop_scene_actor (draft, 1)->info));
    }
}

static void
test_move_in_tree (void)
{
  static const struct
  {
    const char *moved, *group, *tree;
  } rows[] = {
    { "r", "G", "G[H[q b] p a r c d] K[] e" },
    { "a", "H", "G[H[p a q b]] K[] r c d e" },
    { "H", NULL, "G[p a] H[q b] K[] r c d e" },
    { "d,e", "K", "G[H[q b] p a] K[d e] r c" },
    { "G", "H", TREE },
    { "G", "G", TREE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft = make_scene ();
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i].moved);
      guint32 group = rows[i].group ? swoop_test_id (draft, rows[i].group) : 0;

      g_assert_cmpint (swoop_can_move_items_to (draft, selection, group), ==,
                       !g_str_equal (rows[i].tree, TREE));
      swoop_move_items_to (draft, selection, group);
      swoop_assert_tree (draft, rows[i].tree);
    }
}

static void
test_delete (void)
{
  static const char *const rows[][3] = {
    { "G", "K", "K[] r c d e" },
    { "G", "b", "G[H[q b]] K[] r c d e" },
    { "G", "H", "G[H[q b]] K[] r c d e" },
    { "q,a", "G", TREE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft = make_scene ();
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i][0]);

      swoop_scene_touch_info (draft, swoop_test_id (draft, rows[i][1]))->locked = TRUE;
      swoop_delete_items (draft, selection);
      swoop_assert_tree (draft, rows[i][2]);
    }
}

static void
test_copy (void)
{
  g_autoptr (SwoopScene) draft = make_scene ();
  g_autoptr (SwoopSelection) inner = swoop_test_select (draft, "H");
  g_autoptr (SwoopScene) copied = swoop_copy_items (draft, inner);
  g_autoptr (SwoopSelection) duplicated = swoop_duplicate_items (draft, inner, swoop_vec (10, 20));
  g_autoptr (SwoopSelection) pasted = swoop_paste_items (draft, copied, swoop_vec (0, 0));

  swoop_assert_tree (draft, "G[H[q b] H 2[q 2 b 2] p a] K[] H 3[q 3 b 3] r c d e");
  swoop_assert_near (node_at (draft, 3, 0)->position, 10, 20, 1e-9);
  g_assert_cmpuint (duplicated->items->len, ==, 1);
  g_assert_true (swoop_selection_has (pasted, swoop_test_id (draft, "H 3")));
}

static void
test_transform_once (void)
{
  g_autoptr (SwoopScene) draft = make_scene ();
  g_autoptr (SwoopSelection) selection = swoop_test_select (draft, "G,H,q,a");

  g_assert_cmpuint (swoop_count_movables (draft, selection), ==, 1);
  swoop_transform_selection (draft, selection, &(cairo_matrix_t){ 2, 0, 0, 2, 5, 7 });
  swoop_assert_tree (draft, TREE);
  swoop_assert_near (node_at (draft, 0, 1)->position, 405, 7, 1e-9);
  swoop_assert_near (node_at (draft, 1, 2)->position, 205, 207, 1e-9);
  swoop_assert_near (node_at (draft, 2, 1)->position, 200, 0, 1e-9);
}

static void
test_align_as_one (void)
{
  g_autoptr (SwoopScene) draft = make_scene ();
  g_autoptr (SwoopSelection) selection = swoop_test_select (draft, "G,e");

  swoop_align_selection (draft, selection, NULL, SWOOP_AXIS_X, 1);
  swoop_assert_near (node_at (draft, 0, 0)->position, 300, 0, 1e-9);
  swoop_assert_near (node_at (draft, 1, 0)->position, 300, 0, 1e-9);
}

static void
test_locked_by_group (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopSelection) selection = swoop_test_select (scene, "H,q,b");
  g_autoptr (SwoopSelection) node = select_nodes (NULL, swoop_scene_path (scene, 1), "1");
  g_autoptr (SwoopScene) draft = NULL;

  swoop_scene_touch_item (scene, SWOOP_ITEM_GROUP, 0)->locked = TRUE;
  draft = swoop_scene_copy (scene);
  swoop_transform_selection (draft, selection, &(cairo_matrix_t){ 1, 0, 0, 1, 5, 7 });
  swoop_split_paths (draft, node);
  swoop_add_key_at_time (draft, swoop_test_id (draft, "b"), 0.5);
  swoop_selection_unref (swoop_ungroup_items (draft, selection, NULL));
  g_assert_true (swoop_scene_equal (draft, scene));
}

static void
test_new_items_keep_group (void)
{
  g_autoptr (SwoopScene) draft = make_scene ();
  g_autoptr (SwoopSelection) nodes = select_nodes (NULL, swoop_scene_path (draft, 1), "02"), parts = NULL;

  swoop_add_actor (draft, swoop_test_id (draft, "p"));
  swoop_split_paths (draft, nodes);
  swoop_assert_tree (draft, "G[H[q b q 2 b 2] p a Actor] K[] r c d e");
  parts = swoop_test_select (draft, "q,q 2");
  swoop_join_paths (draft, parts);
  swoop_assert_tree (draft, "G[H[q b b 2] p a Actor] K[] r c d e");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/group-edits/group", test_group);
  g_test_add_func ("/group-edits/ungroup", test_ungroup);
  g_test_add_func ("/group-edits/move-in-tree", test_move_in_tree);
  g_test_add_func ("/group-edits/delete", test_delete);
  g_test_add_func ("/group-edits/copy", test_copy);
  g_test_add_func ("/group-edits/transform-once", test_transform_once);
  g_test_add_func ("/group-edits/align-as-one", test_align_as_one);
  g_test_add_func ("/group-edits/locked-by-group", test_locked_by_group);
  g_test_add_func ("/group-edits/new-items-keep-group", test_new_items_keep_group);
  return g_test_run ();
}
