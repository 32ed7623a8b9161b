#include "model/edits/swoop-path-edits.h"
#include "model/keying/swoop-event-times.h"
#include "tests/support/swoop-test-edits.h"

#define SQUARE \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 200, 'y': 200}, {'x': 0, 'y': " \
  "200}]"

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The scene times at which the actors with @data fire the event with @name. */
static GArray *
list_firings (const SwoopScene *scene, const char *data, const char *name)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);
      const SwoopOutline *outline = swoop_path_get_outline (swoop_scene_find_path (scene, actor->path_id));
      g_autoptr (SwoopTrip) trip = swoop_trip_new_in (scene, actor);

      for (guint k = 0; k < actor->events->len && actor->info.data == data; k++)
        {
          g_autoptr (GArray) times = swoop_list_event_times (swoop_actor_event (actor, k), trip, outline);

          for (guint n = 0; n < times->len && swoop_actor_event (actor, k)->name == name; n++)
            g_array_append_vals (all, (double[]){ actor->start + g_array_index (times, double, n) }, 1);
        }
    }
  g_array_sort (all, compare_times);
  return all;
}

static void
assert_same_events (const SwoopScene *before, const SwoopActor *actor, const SwoopScene *after)
{
  for (guint k = 0; k < actor->events->len; k++)
    {
      g_autoptr (GArray) old = list_firings (before, actor->info.data, swoop_actor_event (actor, k)->name);
      g_autoptr (GArray) times = list_firings (after, actor->info.data, swoop_actor_event (actor, k)->name);

      g_assert_cmpuint (times->len, ==, old->len);
      for (guint i = 0; i < old->len; i++)
        g_assert_cmpfloat_with_epsilon (g_array_index (times, double, i), g_array_index (old, double, i),
                                        1e-3);
    }
}

/* At any time, @actor or one of those that it has become is where it was, with the same track value and
 * events. */
static void
assert_same_motion (const SwoopScene *before, const SwoopActor *actor, const SwoopScene *after, GRand *random)
{
  g_autoptr (SwoopTrip) old = swoop_trip_new_in (before, actor);
  const SwoopActor *kept = swoop_scene_find_actor (after, actor->info.id);
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (after, kept);

  if (g_test_verbose ())
    {
      g_autofree char *old_text = swoop_test_scene_text (before), *text = swoop_test_scene_text (after);

      g_printerr ("%s in %s becomes %s", actor->info.name, old_text, text);
    }
  assert_same_events (before, actor, after);
  for (int i = 0; i < 25; i++)
    {
      double time = g_rand_double_range (random, 0, 2.5 * old->duration + 1), gap = INFINITY;

      for (guint k = 0; k < after->actors->len; k++)
        if (swoop_scene_actor (after, k)->info.data == actor->info.data)
          gap = fmin (gap, swoop_vec_distance (position_at (before, actor, time),
                                               position_at (after, swoop_scene_actor (after, k), time)));
      g_assert_cmpfloat (gap, <, 0.02);
    }
  for (guint i = 0; i < old->tracks[SWOOP_TRACK_Z]->len; i++)
    g_assert_cmpfloat_with_epsilon (swoop_stop (trip->tracks[SWOOP_TRACK_Z], i)->arrive,
                                    swoop_stop (old->tracks[SWOOP_TRACK_Z], i)->arrive, 1e-3);
}

/* Actors are told apart by their data, which their clones keep. */
static SwoopScene *
random_scene (GRand *random, guint paths, gboolean rounded)
{
  SwoopScene *scene = swoop_scene_new ();

  while (scene->paths->len < paths)
    add_random_path (scene, random, rounded);
  for (guint i = 0; i < scene->actors->len; i++)
    swoop_scene_touch_info (scene, swoop_scene_actor (scene, i)->info.id)->data =
        g_intern_string ((char[]){ '0' + i, 0 });
  return scene;
}

static void
test_random_reverse (void)
{
  g_autoptr (GRand) random = seeded_random ();

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (SwoopScene) scene = random_scene (random, 1, TRUE);
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);

      swoop_reverse_path (draft, first_path_id (draft));
      assert_sound (draft);
      g_assert_cmpfloat (shape_gap (first_path (scene), first_path (draft)), <, 1e-4);
      g_assert_true (swoop_actor_has_default_keys (swoop_scene_actor (draft, 0), first_path (draft)));
      if (swoop_scene_actor (scene, 1)->keys->len != 2)
        assert_same_motion (scene, swoop_scene_actor (scene, 1), draft, random);
      swoop_reverse_path (draft, first_path_id (draft));
      assert_same_file (scene, draft);
    }
}

static void
test_random_open_and_close (void)
{
  g_autoptr (GRand) random = seeded_random ();

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (SwoopScene) scene = random_scene (random, 1, FALSE);
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);

      for (int i = 0; i < 2; i++)
        {
          swoop_set_path_closed (draft, first_path_id (draft), !first_path (draft)->closed);
          assert_sound (draft);
          g_assert_true (swoop_actor_has_default_keys (swoop_scene_actor (draft, 0), first_path (draft)));
          if (first_path (scene)->closed && first_path (scene)->nodes->len > 0 && i == 0)
            assert_same_motion (scene, swoop_scene_actor (scene, 1), draft, random);
        }
    }
}

static void
test_random_split (void)
{
  g_autoptr (GRand) random = seeded_random ();

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (SwoopScene) scene = random_scene (random, 1, FALSE);
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      g_autoptr (SwoopSelection) selection = swoop_selection_new ();

      for (guint i = 0; i < first_path (scene)->nodes->len; i++)
        if (g_rand_int_range (random, 0, 3) == 0)
          select_nodes (selection, first_path (scene), (char[]){ '0' + i, 0 });
      swoop_split_paths (draft, selection);
      assert_sound (draft);
      g_assert_cmpint (swoop_can_split (scene, selection), ==, !swoop_scene_equal (scene, draft));
      for (guint i = 0; i < 2; i++)
        assert_same_motion (scene, swoop_scene_actor (scene, i), draft, random);
    }
}

static void
test_random_join (void)
{
  g_autoptr (GRand) random = seeded_random ();

  for (int joined = 0; joined < 100;)
    {
      g_autoptr (SwoopScene) scene = random_scene (random, 2, FALSE);
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      g_autoptr (SwoopSelection) selection = select_all (scene);

      if (!swoop_can_join (scene, selection))
        continue;
      joined++;
      swoop_join_paths (draft, selection);
      assert_sound (draft);
      g_assert_cmpuint (draft->paths->len, ==, 1);
      for (guint i = 0; i < 4; i++)
        assert_same_motion (scene, swoop_scene_actor (scene, i), draft, random);
    }
}

static void
test_open_laps (void)
{
  g_autoptr (SwoopScene) scene = one_path (SQUARE, "'repeat': 'loop', 'loop_from': 2, 'keys': [{'at': 0}, "
                                                   "{'at': 3}, {'at': 5, 'duration': 4}, {'at': 7}]");
  g_autoptr (SwoopScene) expected =
      one_path ("'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 200, 'y': 200}, {'x': 0, 'y': 200}, "
                "{'x': 0, 'y': 0}]",
                "'repeat': 'loop', 'loop_from': 4, 'keys': [{'at': 0}, {'at': 3}, {'at': 4, 'duration': 2}, "
                "{'at': 0, 'duration': 0}, {'at': 1, 'duration': 2}, {'at': 3}]");

  swoop_set_path_closed (scene, first_path_id (scene), FALSE);
  assert_same_file (scene, expected);
}

static void
test_close_undoes_open (void)
{
  g_autoptr (SwoopScene) scene = one_path (SQUARE, "'keys': [{'at': 0.5}, {'at': 4, 'ease': 'smooth'}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);

  swoop_set_path_closed (draft, first_path_id (draft), FALSE);
  swoop_set_path_closed (draft, first_path_id (draft), TRUE);
  g_assert_true (swoop_scene_equal (scene, draft));
}

static void
test_split_then_join (void)
{
  g_autoptr (SwoopScene) scene =
      one_path ("'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0, 'data': 7}, {'x': 200, 'y': 100}]", "");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) middle = select_nodes (NULL, first_path (scene), "1");
  g_autoptr (SwoopSelection) ends = NULL;

  g_assert_false (swoop_can_join (scene, middle));
  swoop_split_paths (draft, middle);
  g_assert_false (swoop_can_split (draft, middle));
  g_assert_cmpfloat (swoop_scene_actor (draft, 1)->start, ==, 1);
  for (guint i = 0; i < 2; i++)
    g_assert_true (swoop_actor_has_default_keys (swoop_scene_actor (draft, i), swoop_scene_path (draft, i)));
  ends = select_nodes (select_nodes (NULL, first_path (draft), "1"), swoop_scene_path (draft, 1), "0");
  swoop_join_paths (draft, ends);
  g_assert_true (swoop_item_equal (SWOOP_ITEM_PATH, &first_path (scene)->info, &first_path (draft)->info));
  g_assert_cmpuint (node_at (draft, 0, 1)->id, ==, node_at (scene, 0, 1)->id);
  g_assert_cmpfloat (key_place (draft, 1, 0), ==, 1);
}

static void
test_split_performance (void)
{
  g_autoptr (SwoopScene) scene = one_path (
      "'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 200, 'y': 100}]",
      "'keys': [{'at': 0}, {'at': 2, 'wait': 1, 'face': 45}], 'copies': {'count': 2, 'slots': [[1, 2]]}, "
      "'events': [{'name': 'cut', 'at': 1}, {'name': 'on', 'at': 1.5}, {'name': 'late', 'time': 2}, {'name': "
      "'step', 'every': 20}]");
  g_autoptr (SwoopScene) expected = swoop_test_scene (
      "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}]}, {'name': 'p 2', 'nodes': "
      "[{'x': 200, 'y': 0}, {'x': 200, 'y': 100}]}], "
      "'actors': [{'name': 'a', 'path': 'p', 'copies': 2, 'events': [{'name': 'cut', 'at': 1}, {'name': "
      "'step', 'every': 20}]}, "
      "{'name': 'a 2', 'path': 'p 2', 'start': 1, 'keys': [{'at': 0}, {'at': 1, 'wait': 1, 'face': 45}], "
      "'copies': {'count': 2, 'slots': [[1, 2]]}, "
      "'events': [{'name': 'on', 'at': 0.5}, {'name': 'late', 'time': 1}, {'name': 'step', 'every': 20}]}]");
  g_autoptr (SwoopSelection) middle = select_nodes (NULL, first_path (scene), "1");

  swoop_split_paths (scene, middle);
  assert_same_file (scene, expected);
}

static void
test_split_rounded_corner (void)
{
  g_autoptr (SwoopScene) scene =
      one_path ("'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0, 'radius': 100}, {'x': 200, 'y': 200}]",
                "'repeat': 'loop'");
  g_autoptr (SwoopSelection) middle = select_nodes (NULL, first_path (scene), "1");

  swoop_split_paths (scene, middle);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (SwoopTrip) trip = swoop_trip_new_in (scene, swoop_scene_actor (scene, i));

      g_assert_cmpfloat_with_epsilon (trip->duration, 1 + G_PI / 4, 1e-5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-edits/random-reverse", test_random_reverse);
  g_test_add_func ("/path-edits/random-open-and-close", test_random_open_and_close);
  g_test_add_func ("/path-edits/random-split", test_random_split);
  g_test_add_func ("/path-edits/random-join", test_random_join);
  g_test_add_func ("/path-edits/open-laps", test_open_laps);
  g_test_add_func ("/path-edits/close-undoes-open", test_close_undoes_open);
  g_test_add_func ("/path-edits/split-then-join", test_split_then_join);
  g_test_add_func ("/path-edits/split-performance", test_split_performance);
  g_test_add_func ("/path-edits/split-rounded-corner", test_split_rounded_corner);
  return g_test_run ();
}
