#include "model/scene/swoop-scene-tree.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-motion.h"

static SwoopScene *
make_scene (void)
{
  return swoop_test_scene (
      "'paths': [{'name': 'p'}, {'name': 'q', 'group': 'H'}], "
      "'actors': [{'name': 'a'}, {'name': 'b', 'path': 'q', 'group': 'H'}, {'name': 'c', 'path': 'p'}, "
      "{'name': 'd', 'path': 'p', 'group': 'G'}, {'name': 'e', 'path': 'p', 'hidden': true}], "
      "'groups': [{'name': 'H', 'group': 'G', 'hidden': true}, {'name': 'G', 'locked': true}], "
      "'instances': [{'name': 'i', 'of': 'G'}], 'markers': [{'name': 'm'}]");
}

static void
test_rows (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < tree->count; i++)
    {
      const SwoopTreeRow *row = &tree->rows[i];

      g_string_append_printf (text, "%s %u %d %d %u%s%s, ", row->item->name, row->depth, row->parent,
                              row->beside, row->end, row->hidden ? " hidden" : "",
                              row->locked ? " locked" : "");
      g_assert_cmpint (swoop_scene_tree_find (tree, row->item->id), ==, i);
      g_assert_cmpint (swoop_test_is_hidden (scene, row->item), ==, row->hidden);
      g_assert_cmpint (swoop_scene_is_locked (scene, row->item), ==, row->locked);
    }
  g_assert_cmpstr (text->str, ==,
                   "G 0 -1 -1 5 locked, H 1 0 -1 4 hidden locked, q 2 1 -1 3 hidden locked, "
                   "b 2 1 2 4 hidden locked, d 1 0 -1 5 locked, p 0 -1 -1 6, c 0 -1 5 7, e 0 -1 5 8 hidden, "
                   "a 0 -1 -1 9, i 0 -1 -1 10, ");
  g_assert_cmpint (swoop_scene_tree_find (tree, swoop_scene_marker (scene, 0)->info.id), ==, -1);
}

static void
test_solo (void)
{
  static const char *const rows[][2] = {
    { "", "GHqbdpceai" }, { "G", "GHqbd" }, { "Hi", "Hqbi" }, { "p", "pce" }, { "e", "pe" },
  };
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GHashTable) solo = g_hash_table_new (NULL, NULL);
      g_autoptr (GString) shown = g_string_new (NULL);

      for (guint row = 0; row < tree->count; row++)
        if (strstr (rows[i][0], tree->rows[row].item->name) != NULL)
          g_hash_table_add (solo, GUINT_TO_POINTER (tree->rows[row].item->id));
      for (guint row = 0; row < tree->count; row++)
        if (!swoop_scene_tree_is_outside_solo (tree, row, solo))
          g_string_append (shown, tree->rows[row].item->name);
      g_assert_cmpstr (shown->str, ==, rows[i][1]);
    }
}

static void
test_follow (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopScene) moved = swoop_scene_copy (scene);
  g_autoptr (SwoopScene) hidden = swoop_scene_copy (scene);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  guint32 id = swoop_scene_actor (scene, 0)->info.id;
  SwoopActor *later = swoop_scene_touch_actor (moved, id);

  later->start = 2;
  swoop_scene_touch_actor (hidden, id)->info.hidden = TRUE;
  g_assert_true (swoop_scene_tree_follow (tree, moved));
  g_assert_false (swoop_scene_tree_follow (tree, hidden));
  g_assert_true (tree->scene == moved);
  g_assert_true (tree->rows[swoop_scene_tree_find (tree, id)].item == &later->info);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene-tree/rows", test_rows);
  g_test_add_func ("/scene-tree/follow", test_follow);
  g_test_add_func ("/scene-tree/solo", test_solo);
  return g_test_run ();
}
