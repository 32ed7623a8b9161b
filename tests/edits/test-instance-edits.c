#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/export/swoop-export.h"
#include "model/exporters/swoop-exporters.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-motion.h"
#include "tests/support/swoop-test-tree.h"

static SwoopScene *
make_scene (const char *instances)
{
  return swoop_test_scene (
      "'stage': {'width': 720, 'height': 200, 'fps': 5}, "
      "'paths': [{'name': 'p', 'group': 'G', " SWOOP_TEST_SQUARE "}, {'name': 'q', " SWOOP_TEST_LINE "}], "
      "'actors': [{'name': 'a', 'path': 'p', 'group': 'G', 'start': 2, 'events': [{'name': 'e', 'at': 1}]}, "
      "{'name': 'b', 'path': 'q', 'start': 3, 'copies': {'count': 3, 'interval': -1}, 'wiggle': {'amount': "
      "5}, "
      "'repeat': 'ping-pong', 'turn_rate': 300}], 'groups': [{'name': 'G'}], 'instances': [%s]",
      instances);
}

static SwoopVec
find_position (const SwoopScene *scene, const char *actor, double time)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_scene_ref (scene));
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_copy_pose (&test->motion, swoop_motion_find_actor (&test->motion, actor), 0,
                                           time, NULL, &pose),
                   ==, SWOOP_OK);
  return swoop_vec (pose.x, pose.y);
}

static void
test_repeat (void)
{
  static const struct
  {
    const char *selected, *tree;
    double start;
  } rows[] = {
    { "G", "G[p a] q b G again", 8 },
    { "G,a", "G[p a] q b G again", 8 },
    { "p", "G[p a a again] q b", 8 },
    { "q,b", "G[p a] q b b again", 9 },
    { "G,b", "Group[G[p a] q b] Group again", 9 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft = make_scene ("");
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i].selected);
      guint32 id = swoop_repeat_items_at (draft, selection, 10, FALSE);

      swoop_assert_tree (draft, rows[i].tree);
      g_assert_cmpfloat (swoop_scene_find_instance (draft, id)->start, ==, rows[i].start);
    }
}

static void
test_repeat_mirrored (void)
{
  g_autoptr (SwoopScene) draft = make_scene ("{'name': 'I', 'of': 'G', 'x': 7, 'y': 9, 'start': 50}");
  g_autoptr (SwoopSelection) first = swoop_test_select (draft, "I"), second = NULL;

  swoop_repeat_items_at (draft, first, 10, TRUE);
  swoop_assert_near (find_position (draft, "G again/a", 10.25), 720 - 57, 9, 0.01);
  second = swoop_test_select (draft, "G again");
  swoop_repeat_items_at (draft, second, 20, TRUE);
  swoop_assert_near (find_position (draft, "G again 2/a", 20.25), 57, 9, 0.01);
}

/* What was made independent keeps its names, even out of its group. */
static void
test_repeat_finds_free_name (void)
{
  g_autoptr (SwoopScene) draft = make_scene ("");
  g_autoptr (SwoopSelection) group = swoop_test_select (draft, "G");

  swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, 1)->name = g_intern_string ("G again/a");
  swoop_repeat_items_at (draft, group, 10, FALSE);
  swoop_assert_tree (draft, "G[p a] q G again/a G again 2");
}

static GBytes *
export_as (const SwoopScene *scene, const SwoopExporter *exporter)
{
  SwoopExportSettings settings = swoop_export_settings (exporter);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopExport) export = swoop_export_run (scene, &settings, "out", NULL, &error);

  g_assert_no_error (error);
  return export->main.contents ? g_bytes_ref (export->main.contents) : g_bytes_new (NULL, 0);
}

/* So every exporter sees an instance as it does ordinary items. */
static void
test_independent_exports_alike (void)
{
  g_autoptr (SwoopScene) scene =
      make_scene ("{'name': 'J', 'of': 'b', 'group': 'G', 'mirror': 100.1, 'y': 30, 'start': 0.1}, "
                  "{'name': 'I', 'of': 'G', 'mirror': 360, 'x': 0.2, 'start': 0.2, 'data': 4}");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene), reopened = NULL;
  g_autoptr (SwoopSelection) both = swoop_test_select (draft, "I,J");
  g_autoptr (SwoopSelection) groups = swoop_make_independent (draft, both);
  g_autoptr (GBytes) saved = swoop_project_serialize (draft);

  swoop_assert_tree (draft, "G[J[J/q J/b] p a] I[I/J[I/J/q I/J/b] I/p I/a] q b");
  g_assert_true (swoop_selection_has (groups, swoop_test_id (draft, "I")));
  reopened = swoop_project_parse (saved, NULL, NULL);
  for (const SwoopExporter *const *exporter = swoop_exporters; *exporter != NULL; exporter++)
    {
      g_autoptr (GBytes) linked = export_as (scene, *exporter), independent = export_as (reopened, *exporter);

      g_test_message ("%s", (*exporter)->id);
      g_assert_true (g_bytes_equal (linked, independent));
    }
}

static void
test_source_goes (void)
{
  static const struct
  {
    const char *selected, *tree;
    gboolean ungroups;
    guint detached;
  } rows[] = {
    { "G", "I[I/p I/a] q b J", FALSE, 1 },    { "G,I", "q b J", FALSE, 0 },
    { "q", "G[p a] J[J/q J/b] I", FALSE, 1 }, { "a", "G[p] q b I J", FALSE, 0 },
    { "G", "I[I/p I/a] p a q b J", TRUE, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) draft =
          make_scene ("{'name': 'I', 'of': 'G'}, {'name': 'J', 'of': 'b', 'locked': true}");
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i].selected);
      guint detached;

      if (rows[i].ungroups)
        swoop_selection_unref (swoop_ungroup_items (draft, selection, &detached));
      else
        detached = swoop_delete_items (draft, selection);
      swoop_assert_tree (draft, rows[i].tree);
      g_assert_cmpuint (detached, ==, rows[i].detached);
    }
}

static void
test_source_is_split (void)
{
  g_autoptr (SwoopScene) draft = make_scene ("{'name': 'I', 'of': 'a', 'x': 10}");
  g_autoptr (SwoopSelection) nodes = select_nodes (NULL, first_path (draft), "02");

  swoop_split_paths (draft, nodes);
  swoop_assert_tree (draft, "G[a[a a 2] p p 2] q b I");
  swoop_assert_near (find_position (draft, "I/a 2", 3.5), 10, 100, 0.01);
}

static void
test_copy (void)
{
  g_autoptr (SwoopScene) draft = make_scene ("{'name': 'I', 'of': 'G', 'mirror': 300}");
  g_autoptr (SwoopSelection) instance = swoop_test_select (draft, "I");
  g_autoptr (SwoopScene) copied = swoop_copy_items (draft, instance), other = swoop_scene_new ();

  swoop_selection_unref (swoop_paste_items (other, copied, swoop_vec (10, 20)));
  swoop_assert_tree (other, "G[p a] I");
  swoop_assert_near (find_position (other, "I/a", 0), 610, 20, 0.01);
  swoop_selection_unref (swoop_duplicate_items (draft, instance, swoop_vec (10, 20)));
  swoop_assert_tree (draft, "G[p a] q b I I 2");
  swoop_assert_near (find_position (draft, "I 2/a", 0), 610, 20, 0.01);
}

static void
test_no_circle (void)
{
  g_autoptr (SwoopScene) scene = make_scene ("{'name': 'I', 'of': 'G'}");
  g_autoptr (SwoopSelection) instance = swoop_test_select (scene, "I");

  g_assert_false (swoop_can_move_items_to (scene, instance, swoop_test_id (scene, "G")));
  swoop_move_items_to (scene, instance, swoop_test_id (scene, "G"));
  swoop_assert_tree (scene, "G[p a] q b I");
}

/* What an instance shows goes through the matrix once, whether or not its source does. */
static void
test_transform (void)
{
  static const cairo_matrix_t shift = { 1, 0, 0, 1, 5, 7 }, flip = { -1, 0, 0, 1, 90, 0 };
  static const cairo_matrix_t half_turn = { -1, 0, 0, -1, 90, 30 }, turn = { 0.6, 0.8, -0.8, 0.6, 3, 4 };
  static const struct
  {
    const char *selected, *mirror;
    const cairo_matrix_t *matrix;
    SwoopUnturned unturned;
  } rows[] = {
    { "I", "null", &shift },
    { "I", "300", &shift },
    { "I", "null", &flip },
    { "I", "300", &flip },
    { "I,G", "null", &shift },
    { "I,G", "300", &shift },
    { "I,p", "300", &shift },
    { "I,a", "300", &flip },
    { "I,G", "null", &turn },
    { "I,G", "300", &half_turn },
    { "I", "null", &turn, SWOOP_UNTURNED_INSTANCE },
    { "I,G", "300", &turn, SWOOP_UNTURNED_MIRROR },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("{'name': 'I', 'of': 'G', 'x': 11, 'y': 13, 'mirror': %s}", rows[i].mirror);
      g_autoptr (SwoopScene) scene = make_scene (text), draft = swoop_scene_copy (scene);
      g_autoptr (SwoopSelection) selection = swoop_test_select (draft, rows[i].selected);
      g_autoptr (SwoopSelection) instance = swoop_test_select (draft, "I");
      SwoopVec wanted =
          swoop_transform_point (rows[i].matrix, swoop_box_centre (swoop_selection_bounds (scene, instance)));

      g_test_message ("row %u", i);
      g_assert_cmpint (swoop_transform_selection (draft, selection, rows[i].matrix), ==, rows[i].unturned);
      swoop_assert_near (swoop_box_centre (swoop_selection_bounds (draft, instance)), wanted.x, wanted.y,
                         1e-5);
      if (rows[i].unturned != SWOOP_UNTURNED_NOTHING)
        continue;
      wanted = swoop_transform_point (rows[i].matrix, find_position (scene, "I/a", 2.6));
      swoop_assert_near (find_position (draft, "I/a", 2.6), wanted.x, wanted.y, 0.01);
    }
}

static void
test_align_with_source (void)
{
  g_autoptr (SwoopScene) draft = make_scene ("{'name': 'I', 'of': 'G', 'x': 300, 'y': 13}");
  g_autoptr (SwoopSelection) selection = swoop_test_select (draft, "G,I");

  swoop_align_selection (draft, selection, NULL, SWOOP_AXIS_X, 0.5);
  swoop_assert_near (find_position (draft, "a", 0), 150, 0, 0.01);
  swoop_assert_near (find_position (draft, "I/a", 0), 150, 13, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/instance-edits/repeat", test_repeat);
  g_test_add_func ("/instance-edits/repeat-mirrored", test_repeat_mirrored);
  g_test_add_func ("/instance-edits/repeat-finds-free-name", test_repeat_finds_free_name);
  g_test_add_func ("/instance-edits/independent-exports-alike", test_independent_exports_alike);
  g_test_add_func ("/instance-edits/source-goes", test_source_goes);
  g_test_add_func ("/instance-edits/source-is-split", test_source_is_split);
  g_test_add_func ("/instance-edits/copy", test_copy);
  g_test_add_func ("/instance-edits/no-circle", test_no_circle);
  g_test_add_func ("/instance-edits/transform", test_transform);
  g_test_add_func ("/instance-edits/align-with-source", test_align_with_source);
  return g_test_run ();
}
