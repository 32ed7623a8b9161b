/* Setting and clearing relations, and what stays as it was. */
#include "model/document/swoop-document.h"
#include "model/document/swoop-place-keeping.h"
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-relation-edits.h"
#include "model/edits/swoop-shake-edits.h"
#include "model/preview/swoop-steering.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-tree.h"

#define HELD(value) "[{'time': 0, 'value': " #value "}]"
#define PATHS \
  "'paths': [{'name': 'slope', 'nodes': [{'x': 50, 'y': 20}, {'x': 350, 'y': 420}]}," \
  "{'name': 'road', 'nodes': [{'x': 0, 'y': 300}, {'x': 200, 'y': 300}]}," \
  "{'name': 'lane', 'nodes': [{'x': 200, 'y': 300}, {'x': 200, 'y': 700}]}]"
#define BOSS(scales) "{'name': 'boss', 'path': 'slope', 'speed': 50, 'start': 0.25, 'tracks': {" scales "}}"
#define TWICE "'scale_x': " HELD (2) ", 'scale_y': " HELD (2)
#define WARPED "'scale_x': " HELD (-2) ", 'scale_y': " HELD (0.5)
#define OTHERS \
  "{'name': 'ship', 'path': 'road', 'start': 1, 'orient': 'none', 'moves': [{'name': 'dive', 'path': " \
  "'lane'}]}," \
  "{'name': 'gun', 'parent': 'ship', 'x': 30, 'y': 10, 'start': 0.5}," \
  "{'name': 'twin', 'path': 'road'}, {'name': 'post', 'x': 90, 'y': 40}," \
  "{'name': 'pet', 'x': -20, 'follow': 'twin'}"

static SwoopDocument *
open_scene (const char *members)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", members);
  SwoopDocument *document = swoop_document_new ();

  swoop_document_replace (document, scene, NULL);
  return document;
}

static void
relate (SwoopDocument *document, const char *name, SwoopRelationKind kind, const char *target, double time)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);

  swoop_set_relation (draft, (SwoopRelation){ kind, swoop_test_id (draft, name) },
                      target ? swoop_test_id (draft, target) : 0);
  swoop_keep_places (draft, swoop_document_get_preview (document), time);
  g_assert_true (swoop_document_commit (document, draft, "Relate"));
}

static const SwoopPreviewActor *
find (SwoopDocument *document, const char *name)
{
  return swoop_preview_find (swoop_document_get_preview (document),
                             swoop_test_id (swoop_document_get_scene (document), name));
}

static void
assert_as_in (SwoopDocument *document, const SwoopPreview *before, double time)
{
  const SwoopPreview *after = swoop_document_get_preview (document);

  for (guint i = 0; i < after->actors->len; i++)
    {
      const SwoopPreviewActor *now = swoop_preview_actor (after, i);
      const SwoopPreviewActor *old = swoop_preview_find (before, now->actor->info.id);
      SwoopPose pose = swoop_preview_actor_pose (now, time), wanted = swoop_preview_actor_pose (old, time);

      if (swoop_actor_is_move (now->actor))
        continue;
      swoop_assert_near (swoop_vec (pose.x, pose.y), wanted.x, wanted.y, 0.06);
      swoop_assert_near (swoop_vec (pose.scale_x, pose.scale_y), wanted.scale_x, wanted.scale_y, 1e-3);
      g_assert_cmpfloat (fabs (remainder (pose.rotation - wanted.rotation, 360)), <, 0.06);
      g_assert_cmpfloat (swoop_actor_scene_start (now->actor), ==, swoop_actor_scene_start (old->actor));
    }
}

static void
test_parent_keeps_place (gconstpointer members)
{
  static const char *const children[] = { "ship", "post", "twin", "pet" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (children); i++)
    {
      g_autoptr (SwoopDocument) document = open_scene (members);
      g_autoptr (SwoopPreview) before = swoop_preview_new (swoop_document_get_scene (document), NULL);
      double time = i % 2 == 0 ? 1.5 : 2.5;

      g_test_message ("%s at %g", children[i / 2], time);
      /* A leader's whole motion counts, so its follower cannot stay. */
      if (g_str_equal (children[i / 2], "twin"))
        {
          relate (document, "pet", SWOOP_RELATION_LEADER, NULL, time);
          assert_as_in (document, before, time);
        }
      relate (document, children[i / 2], SWOOP_RELATION_PARENT, "boss", time);
      assert_as_in (document, before, time);
      relate (document, children[i / 2], SWOOP_RELATION_PARENT, NULL, time);
      assert_as_in (document, before, time);
    }
}

static void
test_parent_keeps_timing (void)
{
  g_autoptr (SwoopDocument) document = open_scene (PATHS ", 'actors': [" BOSS (TWICE) "," OTHERS "]");

  relate (document, "dive", SWOOP_RELATION_PARENT, "boss", 2.5);
  g_assert_cmpfloat_with_epsilon (find (document, "ship")->duration, 3, 1e-3);
  g_assert_cmpuint (find (document, "ship")->actor->parent.actor_id, ==, 0);
  relate (document, "ship", SWOOP_RELATION_PARENT, "boss", 1);
  g_assert_cmpfloat_with_epsilon (find (document, "ship")->duration, 3, 1e-3);
  g_assert_cmpfloat (find (document, "ship")->actor->start, ==, 0.75);
  g_assert_cmpuint (swoop_document_get_scene (document)->paths->len, ==, 4);
}

static void
test_parent_leaves_no_trace (void)
{
  g_autoptr (SwoopDocument) document =
      open_scene ("'actors': [{'name': 'turret'}, {'name': 'boss', 'tracks': {"
                  "'scale_x': [{'time': 0, 'value': 3}], 'scale_y': [{'time': 0, 'value': 3}]}}]");

  relate (document, "turret", SWOOP_RELATION_PARENT, "boss", 0);
  g_assert_cmpuint (find (document, "turret")->actor->tracks[SWOOP_TRACK_SCALE_X].keys->len, ==, 1);
  relate (document, "turret", SWOOP_RELATION_PARENT, NULL, 0);
  g_assert_cmpuint (find (document, "turret")->actor->tracks[SWOOP_TRACK_SCALE_X].keys->len, ==, 0);
  g_assert_cmpfloat (find (document, "turret")->actor->speed, ==, 200);
}

static void
test_aim_under_turned_parent (void)
{
  g_autoptr (SwoopDocument) document = open_scene (PATHS ", 'actors': [" BOSS (TWICE) "," OTHERS "]");

  relate (document, "ship", SWOOP_RELATION_PARENT, "boss", 1);
  relate (document, "ship", SWOOP_RELATION_AIM, "post", 1);
  for (int i = 0; i < 2; i++)
    {
      SwoopPose pose = swoop_preview_actor_pose (find (document, "ship"), 1.5 + i);
      double wanted = swoop_vec_angle (swoop_vec (90 - pose.x, 40 - pose.y));

      g_assert_cmpfloat (fabs (remainder (pose.rotation - wanted, 360)), <, 0.01);
    }
}

static void
delete_at (SwoopDocument *document, const char *name, double time)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (SwoopSelection) doomed = swoop_test_select (draft, name);

  swoop_delete_items (draft, doomed);
  swoop_keep_places (draft, swoop_document_get_preview (document), time);
  g_assert_true (swoop_document_commit (document, draft, "Delete"));
}

static void
test_delete (void)
{
  g_autoptr (SwoopDocument) document = open_scene (PATHS ", 'actors': [" BOSS (
      WARPED) ","
              "{'name': 'ship', 'path': 'road', 'parent': 'boss', 'start': 1, 'locked': true},"
              "{'name': 'pet', 'x': 5, 'follow': 'boss'}, {'name': 'flea', 'parent': 'pet', 'x': 9}]");
  g_autoptr (SwoopPreview) before = swoop_preview_new (swoop_document_get_scene (document), NULL);

  delete_at (document, "boss", 1.5);
  g_assert_cmpuint (swoop_document_get_scene (document)->actors->len, ==, 3);
  assert_as_in (document, before, 1.5);
}

#define RIDER \
  "{'name': 'rider', 'path': 'road', 'orient': 'none', 'locked': true," \
  "'keys': [{'at': 0}, {'at': 1, 'with': 'boss'}], 'tracks': {'y': " HELD (7) "}}"
#define DIVER \
  "{'name': 'diver', 'path': 'road', 'orient': 'none'," \
  "'moves': [{'name': 'dive', 'path': 'lane', 'keys': [{'at': 0}, {'at': 1, 'to': 'boss'}]}]}"

/* The target moves, so a key that goes with it is in another place at each time. */
static void
test_delete_target_of_keys (void)
{
  static const double playheads[] = { 0, 0.4, 1, 1.7, 6 };

  for (guint i = 0; i < G_N_ELEMENTS (playheads); i++)
    {
      g_autoptr (SwoopDocument) document =
          open_scene (PATHS ", 'actors': [" BOSS ("") "," RIDER "," DIVER "]");
      g_autoptr (SwoopPreview) before = swoop_preview_new (swoop_document_get_scene (document), NULL);

      delete_at (document, "boss", playheads[i]);
      assert_as_in (document, before, playheads[i]);
      assert_as_in (document, before, 0);
    }
}

static SwoopVec
locate_repeat (SwoopDocument *document, double time)
{
  const SwoopPreview *preview = swoop_document_get_preview (document);
  SwoopPose pose = swoop_preview_actor_pose (
      swoop_preview_actor (preview, swoop_preview_count_played (preview) - 1), time);

  return swoop_vec (pose.x, pose.y);
}

static void
repeat_mirrored (SwoopDocument *document, const char *name)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (SwoopSelection) source = swoop_test_select (draft, name);

  swoop_repeat_items_at (draft, source, 0, TRUE);
  g_assert_true (swoop_document_commit (document, draft, "Repeat"));
}

/* Whether the wave is repeated before or after it gets its parent. */
static void
test_mirrored_repeat_on_parent (void)
{
  for (int repeats_first = 0; repeats_first < 2; repeats_first++)
    {
      g_autoptr (SwoopDocument) document =
          open_scene ("'stage': {'width': 640, 'height': 360}, " PATHS ", 'groups': [{'name': 'wave'}],"
                      "'actors': [{'name': 'view', 'x': 320, 'y': 180}, {'name': 'ship', 'path': 'road', "
                      "'group': 'wave'}]");

      if (repeats_first)
        repeat_mirrored (document, "wave");
      relate (document, "ship", SWOOP_RELATION_PARENT, "view", 0);
      if (!repeats_first)
        repeat_mirrored (document, "wave");
      swoop_assert_near (locate_repeat (document, 0.5), 540, 300, 0.02);
      relate (document, "ship", SWOOP_RELATION_PARENT, NULL, 0);
      swoop_assert_near (locate_repeat (document, 0.5), 540, 300, 0.02);
    }
}

static void
assert_begins_at (const SwoopScene *scene, const char *path, double x, double y)
{
  swoop_assert_near (
      swoop_path_node (swoop_scene_find_path (scene, swoop_test_id (scene, path)), 0)->position, x, y, 1e-9);
}

static void
test_actor_brings_its_moves (void)
{
  g_autoptr (SwoopDocument) document = open_scene (
      PATHS
      ", 'actors': [{'name': 'dock'}, {'name': 'ship', 'path': 'road', 'moves': [{'name': 'dive', 'path': "
      "'lane'}, {'name': 'wait'}, {'name': 'land', 'path': 'slope', 'parent': 'dock'}]}]");
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (SwoopSelection) ship = swoop_test_select (draft, "ship");
  g_autoptr (SwoopSelection) road = swoop_test_select (draft, "road");
  cairo_matrix_t shift = { 1, 0, 0, 1, 10, 20 };

  swoop_transform_selection (draft, ship, &shift);
  assert_begins_at (draft, "road", 10, 320);
  assert_begins_at (draft, "lane", 210, 320);
  assert_begins_at (draft, "slope", 50, 20);
  swoop_assert_near (swoop_scene_find_actor (draft, swoop_test_id (draft, "wait"))->position, 0, 0, 1e-9);
  swoop_align_selection (draft, ship, NULL, SWOOP_AXIS_X, 0);
  assert_begins_at (draft, "road", 0, 320);
  assert_begins_at (draft, "lane", 200, 320);
  swoop_transform_selection (draft, road, &shift);
  assert_begins_at (draft, "lane", 200, 320);
}

static void
test_live_parent_counts_as_drawn (void)
{
  g_autoptr (SwoopDocument) document = open_scene (
      "'actors': [{'name': 'hero', 'x': 10, 'y': 20, 'live': true}, {'name': 'shield', 'x': 15, 'y': 20}]");

  swoop_preview_steer (swoop_document_get_preview (document), find (document, "hero")->actor->info.id, 1,
                       swoop_vec (500, 500));
  relate (document, "shield", SWOOP_RELATION_PARENT, "hero", 2);
  swoop_assert_near (find (document, "shield")->actor->position, 5, 0, 1e-9);
}

static void
test_choices (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS ", 'actors': [{'name': 'far', 'follow': 'diver'}, {'name': 'a', 'moves': [{'name': 'm'}]},"
            "{'name': 'child', 'parent': 'a'}, {'name': 'shot', 'template': true}, {'name': 'free'},"
            "{'name': 'diver', 'moves': [{'name': 'dive', 'path': 'road', 'keys': [{'at': 0}, {'at': 1, "
            "'to': 'child'}]}]}]");
  SwoopRelation relation = { SWOOP_RELATION_AIM, swoop_test_id (scene, "m") };
  g_autoptr (GPtrArray) choices = swoop_list_relation_choices (scene, &relation, 1);

  g_assert_cmpuint (choices->len, ==, 1);
  g_assert_cmpint (swoop_scene_index_of (choices, swoop_test_id (scene, "free")), ==, 0);
}

static double
measure_shake (SwoopDocument *document, double from, double to)
{
  double most = 0;

  for (int i = 0; i <= 50; i++)
    most = fmax (
        most,
        fabs (swoop_preview_actor_pose (find (document, "ship"), swoop_lerp (from, to, i / 50.0)).y - 300));
  return most;
}

static void
test_shake (void)
{
  g_autoptr (SwoopDocument) document =
      open_scene (PATHS ", 'actors': [{'name': 'ship', 'path': 'road', 'speed': 100, 'moves': [{'name': "
                        "'on', 'path': 'road'}]}]");
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);

  swoop_add_shake (draft, swoop_test_id (draft, "ship"), 0.5);
  swoop_add_shake (draft, swoop_test_id (draft, "ship"), 0.85);
  g_assert_true (swoop_document_commit (document, draft, "Shake"));
  g_assert_cmpfloat (measure_shake (document, 0, 0.48), <, 0.01);
  g_assert_cmpfloat (measure_shake (document, 0.5, 0.7), >, 2);
  g_assert_cmpfloat (measure_shake (document, 0.91, 1.1), >, 2);
  g_assert_cmpfloat (measure_shake (document, 1.25, 4), <, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/relation-edits/parent-keeps-place",
                        PATHS ", 'actors': [" BOSS (TWICE) "," OTHERS "]", test_parent_keeps_place);
  g_test_add_data_func ("/relation-edits/warped-parent-keeps-place",
                        PATHS ", 'actors': [" BOSS (WARPED) "," OTHERS "]", test_parent_keeps_place);
  g_test_add_func ("/relation-edits/parent-keeps-timing", test_parent_keeps_timing);
  g_test_add_func ("/relation-edits/parent-leaves-no-trace", test_parent_leaves_no_trace);
  g_test_add_func ("/relation-edits/aim-under-turned-parent", test_aim_under_turned_parent);
  g_test_add_func ("/relation-edits/delete", test_delete);
  g_test_add_func ("/relation-edits/delete-target-of-keys", test_delete_target_of_keys);
  g_test_add_func ("/relation-edits/mirrored-repeat-on-parent", test_mirrored_repeat_on_parent);
  g_test_add_func ("/relation-edits/actor-brings-its-moves", test_actor_brings_its_moves);
  g_test_add_func ("/relation-edits/live-parent-counts-as-drawn", test_live_parent_counts_as_drawn);
  g_test_add_func ("/relation-edits/choices", test_choices);
  g_test_add_func ("/relation-edits/shake", test_shake);
  return g_test_run ();
}
