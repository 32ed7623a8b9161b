/* Setting and clearing relations, and what stays as it was. */
#include "model/document/swoop-document.h"
#include "model/document/swoop-place-keeping.h"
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
test_delete (void)
{
  g_autoptr (SwoopDocument) document = open_scene (PATHS ", 'actors': [" BOSS (
      WARPED) ","
              "{'name': 'ship', 'path': 'road', 'parent': 'boss', 'start': 1, 'locked': true},"
              "{'name': 'pet', 'x': 5, 'follow': 'boss'}, {'name': 'flea', 'parent': 'pet', 'x': 9}]");
  g_autoptr (SwoopPreview) before = swoop_preview_new (swoop_document_get_scene (document), NULL);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (SwoopSelection) boss = swoop_test_select (draft, "boss");

  swoop_delete_items (draft, boss);
  swoop_keep_places (draft, before, 1.5);
  g_assert_true (swoop_document_commit (document, draft, "Delete"));
  g_assert_cmpuint (draft->actors->len, ==, 3);
  assert_as_in (document, before, 1.5);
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
  g_test_add_func ("/relation-edits/aim-under-turned-parent", test_aim_under_turned_parent);
  g_test_add_func ("/relation-edits/delete", test_delete);
  g_test_add_func ("/relation-edits/live-parent-counts-as-drawn", test_live_parent_counts_as_drawn);
  g_test_add_func ("/relation-edits/choices", test_choices);
  g_test_add_func ("/relation-edits/shake", test_shake);
  return g_test_run ();
}
