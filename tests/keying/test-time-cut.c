/* Insert Time and Remove Time: what they write, and what they say. */
#include "model/compiler/swoop-settle.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-retime.h"
#include "model/keying/swoop-time-cut.h"
#include "tests/support/swoop-test-keys.h"
#include "tests/support/swoop-test-motion.h"

#define LINE "'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0}, {'x': 1000, 'y': 0}]}]"
#define NO_NOTE SWOOP_N_CUT_NOTES

/* Inserts positive @seconds, and removes negative ones. */
static SwoopCutNotes *
cut (SwoopScene *scene, const SwoopSelection *selection, double time, double seconds)
{
  if (seconds > 0)
    return swoop_insert_time (scene, selection, time, seconds);
  return swoop_remove_time (scene, selection, time, -seconds);
}

static void
assert_cut (const char *before, double time, double seconds, const char *after, SwoopCutNote expected)
{
  g_autoptr (SwoopScene) scene = on_line (before);
  g_autoptr (SwoopCutNotes) notes = cut (scene, NULL, time, seconds);

  assert_actor (scene, after ? after : before);
  for (SwoopCutNote note = 0; note < SWOOP_N_CUT_NOTES; note++)
    g_assert_cmpuint (notes->names[note]->len, ==, note == expected);
}

static void
test_inserting (void)
{
  assert_cut ("'start': 4", 4, 2, "'start': 6", NO_NOTE);
  assert_cut ("'start': 4", 14, 2, NULL, NO_NOTE);
  assert_cut ("'start': 1", 4, 2, "'start': 1, 'keys': [{'at': 0}, {'at': 0.3, 'wait': 2}, {'at': 1}]",
              NO_NOTE);
  assert_cut ("'keys': [{'at': 0, 'wait': 1}, {'at': 1}]", 0.5, 2,
              "'keys': [{'at': 0, 'wait': 3}, {'at': 1}]", NO_NOTE);
  assert_cut ("'keys': [{'at': 0}, {'at': 0.5, 'face': 90}, {'at': 1}]", 5, 2,
              "'keys': [{'at': 0}, {'at': 0.5, 'wait': 2}, {'at': 1}]", NO_NOTE);
  assert_cut ("'start': 4, 'repeat': 'loop'", 3, 2, "'start': 6, 'repeat': 'loop'", NO_NOTE);
  assert_cut ("'repeat': 'ping-pong'", 3, 2, NULL, SWOOP_NOTE_REPEATS);
  assert_cut ("'start': 4, 'locked': true", 3, 2, NULL, SWOOP_NOTE_LOCKED);
  assert_cut ("'wiggle': {'amount': 3}", 12, 2, NULL, SWOOP_NOTE_REPEATS);
  assert_cut ("'wiggle': {'amount': 3}, 'spawn': true", 12, 2, NULL, NO_NOTE);
}

#define HELD ", 'holds': [{'time': 3, 'duration': 2}]"

/* Each takes a hold, and loses it with the time. */
static void
test_holds (void)
{
  static const char *const actors[] = {
    "'copies': {'count': 3, 'interval': 1}",
    "'copies': {'count': 1, 'slots': [[900, 80]]}",
    "'keys': [{'at': 0}, {'at': 1, 'ease': 'bounce-out'}]",
    "'keys': [{'at': 0}, {'at': 1, 'ease': 'sine-in-out'}]",
    "'keys': [{'at': 0}, {'at': 1, 'jump': 40}]",
    "'acceleration': 50",
    "'repeat': 'loop', 'times': 2",
    "'wiggle': {'amount': 3}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (actors); i++)
    {
      g_autofree char *held = g_strconcat (actors[i], HELD, NULL);

      assert_cut (actors[i], 3, 2, held, NO_NOTE);
      assert_cut (held, 3, -2, actors[i], NO_NOTE);
    }
  assert_cut ("'spawn': true" HELD, 4, 1, "'spawn': true, 'holds': [{'time': 3, 'duration': 3}]", NO_NOTE);
  assert_cut ("'spawn': true" HELD, 1, 1,
              "'spawn': true, 'holds': [{'time': 1, 'duration': 1}, {'time': 4, 'duration': 2}]", NO_NOTE);
  assert_cut ("'spawn': true" HELD, 4, -3,
              "'spawn': true, 'holds': [{'time': 3, 'duration': 1}, {'time': 4, 'duration': -2}]",
              SWOOP_NOTE_MOTION_CUT);
}

/* Holds go and stretch with all the keys, or with their item. */
static void
test_carrying_holds (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'spawn': true" HELD);
  g_autoptr (SwoopSelection) whole = swoop_selection_new (), keys = swoop_selection_new ();
  const SwoopActor *actor = swoop_scene_actor (scene, 0);

  swoop_selection_add (whole, swoop_whole_item (SWOOP_ITEM_ACTOR, actor->info.id));
  for (guint i = 0; i < actor->keys->len; i++)
    swoop_selection_add (keys, swoop_item (SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, i)->id));
  swoop_move_keys (scene, keys, 1, FALSE);
  assert_actor (scene, "'start': 1, 'spawn': true" HELD);
  swoop_stretch_keys (scene, keys, 1, 2, 0.1, FALSE);
  swoop_stretch_items_in_time (scene, whole, 0, 2);
  actor = swoop_scene_actor (scene, 0);
  g_assert_cmpfloat (swoop_actor_own_time (actor, 14), ==, 12);
  g_assert_cmpfloat (swoop_actor_own_time (actor, 22), ==, 12);
  g_assert_cmpfloat (swoop_actor_own_time (actor, 23), ==, 13);
}

/* A part of a cubic is a cubic, so these need no hold. */
static void
test_cubic_eases (void)
{
  static const char *const eases[] = { "'smooth'", "'quad-in-out'", "'cubic-out'", "[0.25, 0.1, 0.25, 1]" };

  for (guint i = 0; i < G_N_ELEMENTS (eases); i++)
    {
      g_autofree char *text = g_strdup_printf ("'keys': [{'at': 0}, {'at': 1, 'ease': %s}]", eases[i]);
      g_autoptr (SwoopScene) scene = on_line (text);

      swoop_cut_notes_free (swoop_insert_time (scene, NULL, 3, 2));
      g_assert_cmpuint (swoop_scene_actor (scene, 0)->holds->len, ==, 0);
      g_assert_cmpfloat (swoop_actor_key (swoop_scene_actor (scene, 0), 1)->wait, ==, 2);
    }
}

/* An arrival stays before the gap, and a jump or an event goes after it. */
static void
test_on_the_cut (void)
{
  assert_cut ("'keys': [{'at': 0}, {'at': 0.5}, {'at': 1}], 'events': [{'name': 'e', 'time': 5}], 'tracks': {"
              "'x': [{'time': 0, 'value': 0}, {'time': 5, 'value': 9}, {'time': 6, 'value': 0}],"
              "'y': [{'time': 0, 'value': 0}, {'time': 5, 'value': 9, 'ease': 'hold'}]}",
              5, 2,
              "'keys': [{'at': 0}, {'at': 0.5, 'wait': 2}, {'at': 1}], 'events': [{'name': 'e', 'time': 7}], "
              "'tracks': {"
              "'x': [{'time': 0, 'value': 0}, {'time': 5, 'value': 9}, {'time': 7, 'value': 9}, {'time': 8, "
              "'value': 0}],"
              "'y': [{'time': 0, 'value': 0}, {'time': 7, 'value': 9, 'ease': 'hold'}]}",
              NO_NOTE);
}

static void
test_waves (void)
{
  assert_cut ("'start': 4, 'copies': {'count': 3, 'interval': -1}", 2, 2,
              "'start': 6, 'copies': {'count': 3, 'interval': -1}", NO_NOTE);
  assert_cut ("'copies': {'count': 3, 'interval': 1}", 11, 2,
              "'copies': {'count': 3, 'interval': 1}, 'holds': [{'time': 11, 'duration': 2}]", NO_NOTE);
  assert_cut ("'copies': {'count': 3, 'interval': 1}", 12, 2, NULL, NO_NOTE);
}

static void
test_removing (void)
{
  assert_cut ("'start': 6", 4, -2, "'start': 4", NO_NOTE);
  assert_cut ("'keys': [{'at': 0, 'wait': 3}, {'at': 1}]", 0.5, -2,
              "'keys': [{'at': 0, 'wait': 1}, {'at': 1}]", NO_NOTE);
  assert_cut ("'keys': [{'at': 0}, {'at': 0.4}, {'at': 1}], 'events': [{'name': 'e', 'time': 4}]", 3, -2,
              "'keys': [{'at': 0}, {'at': 0.3}, {'at': 0.5, 'duration': 0}, {'at': 1}], 'events': [{'name': "
              "'e', 'time': 3}]",
              SWOOP_NOTE_MOTION_CUT);
  assert_cut ("'start': 4, 'spawn': true", 3, -2,
              "'start': 3, 'spawn': true, 'keys': [{'at': 0}, {'at': 0.1, 'duration': 0}, {'at': 1}]",
              SWOOP_NOTE_MOTION_CUT);
  assert_cut ("'start': 4, 'spawn': true", 3, -20, "'start': 3, 'spawn': true", SWOOP_NOTE_MOVED_TO_CUT);
}

/* It reaches the corner at 1 s, and turns until 2 s. */
static void
test_in_a_stop_to_turn (void)
{
  g_autoptr (SwoopScene) scene =
      one_path (SWOOP_TEST_SQUARE, "'speed': 100, 'turn_rate': 90, 'stop_to_turn': true");
  g_autoptr (SwoopCutNotes) notes = swoop_insert_time (scene, NULL, 1.5, 2);
  g_autofree char *text = swoop_cut_notes_describe (notes);
  g_autoptr (SwoopTestMotion) motion = swoop_test_motion_new (swoop_scene_ref (scene));

  g_assert_cmpstr (text, ==, "");
  swoop_assert_pose (motion, 1.25, 100, 0, 22.5);
  swoop_assert_pose (motion, 3, 100, 0, 45);
  swoop_assert_pose (motion, 3.75, 100, 0, 67.5);
  swoop_assert_pose (motion, 4.5, 100, 50, 90);
}

/* Wave plays from 10 s to 20 s, and its instances from 0 s, 10 s and 30 s. Both, from 60 s, repeats Late. */
static SwoopScene *
level (void)
{
  return swoop_test_scene (
      LINE ", 'stage': {'duration': 80}, 'groups': [{'name': 'Wave'}, {'name': 'Finale'}],"
           "'actors': [{'name': 'first', 'group': 'Wave', 'path': 'p', 'start': 10, 'speed': 250},"
           " {'name': 'second', 'group': 'Wave', 'path': 'p', 'start': 16, 'speed': 250}],"
           "'instances': [{'name': 'Both', 'of': 'Finale', 'start': 30}, {'name': 'Early', 'of': 'Wave', "
           "'start': -10},"
           " {'name': 'Twin', 'of': 'Wave', 'mirror': 500}, {'name': 'Late', 'of': 'Wave', 'start': 20, "
           "'group': 'Finale'}],"
           "'markers': [{'name': 'alarm', 'time': 10}, {'name': 'boss', 'time': 42}]");
}

/* @expected has when each instance begins, each marker's time, and the duration. */
static void
assert_level (const char *selected, double time, double seconds, const char *expected,
              const char *expected_notes)
{
  g_autoptr (SwoopScene) scene = level ();
  g_autoptr (SwoopSelection) selection = selected ? swoop_selection_new () : NULL;
  g_autoptr (GString) times = g_string_new (NULL);
  g_autoptr (SwoopItemSpans) spans = NULL;
  g_autoptr (SwoopCutNotes) notes = NULL;
  g_autofree char *text = NULL;

  for (SwoopItemKind kind = 0; selected != NULL && kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      if (kind != SWOOP_ITEM_PATH && strstr (selected, swoop_scene_item (scene, kind, i)->name) != NULL)
        swoop_selection_add (selection, swoop_whole_item (kind, swoop_scene_item (scene, kind, i)->id));
  notes = cut (scene, selection, time, seconds);
  assert_sound (scene);
  spans = swoop_item_spans_new (scene, NULL);
  for (guint i = 0; i < scene->instances->len; i++)
    g_string_append_printf (times, "%g ",
                            swoop_item_spans_get (spans, swoop_scene_instance (scene, i)->info.id).begin);
  g_string_append_printf (times, "| %g %g | %g", swoop_scene_marker (scene, 0)->time,
                          swoop_scene_marker (scene, 1)->time, scene->stage.duration);
  g_assert_cmpstr (times->str, ==, expected);
  text = swoop_cut_notes_describe (notes);
  g_assert_cmpstr (text, ==, expected_notes);
}

static void
test_instances_and_markers (void)
{
  assert_level (NULL, 10, 2, "62 0 12 32 | 12 44 | 82", "");
  assert_level (NULL, 25, 2, "62 0 10 32 | 10 44 | 82", "");
  assert_level (NULL, 50, -5, "55 0 10 30 | 10 42 | 75", "");
  assert_level (NULL, 90, 2, "60 0 10 30 | 10 42 | 80", "");
  assert_level (NULL, 15, 2, "62 0 10 32 | 10 44 | 82", "");
  assert_level (NULL, 32, 2, "62 0 10 30 | 10 44 | 82", "");
  assert_level (NULL, 28, -16, "44 0 10 28 | 10 28 | 64",
                "In the removed time, and so moved whole to the cut: “Late”, “boss”");
}

/* As the game plays it, with the instances' actors. */
static void
test_whole_level (void)
{
  SwoopScene *scene = level ();
  g_autoptr (SwoopTestMotion) old = swoop_test_motion_new (swoop_scene_copy (scene)), new = NULL;

  swoop_cut_notes_free (swoop_insert_time (scene, NULL, 10, 2));
  new = swoop_test_motion_new (scene);
  g_assert_cmpint (new->motion.actor_count, ==, 10);
  for (int actor = 0; actor < 10; actor++)
    for (int time = 0; time < 80; time++)
      {
        SwoopPose before, after;

        swoop_motion_pose (&old->motion, actor, time < 12 ? MIN (time, 10) : time - 2, NULL, &before);
        swoop_motion_pose (&new->motion, actor, time, NULL, &after);
        g_assert_cmpfloat_with_epsilon (after.x, before.x, 0.01);
      }
}

/* The source stands from 1 s to 3 s, and by a local hold from 4 s to 5 s. The inner instance skips from 2 s
 * to 4 s of that, and the outer one stands from 1.5 s to 2.5 s of its own time. */
static void
test_repeated_holds (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene (
      LINE
      ", 'groups': [{'name': 'g'}], 'actors': [{'name': 'a', 'path': 'p', 'speed': 100,"
      " 'holds': [{'time': 1, 'duration': 2}, {'time': 4, 'duration': 1, 'local': true}]}], 'instances': ["
      "{'name': 'inner', 'of': 'a', 'group': 'g', 'start': 10, 'holds': [{'time': 2, 'duration': -2}]},"
      " {'name': 'outer', 'of': 'g', 'start': 10, 'holds': [{'time': 1.5, 'duration': 1}]}]"));
  static const struct
  {
    int actor;
    double time, x;
  } samples[] = { { 0, 2, 100 },    { 0, 4.5, 200 },  { 1, 10.5, 50 },  { 1, 11.5, 100 },
                  { 1, 12.5, 250 }, { 2, 22.9, 100 }, { 2, 23.5, 250 }, { 2, 25, 400 } };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      SwoopPose pose;

      swoop_motion_pose (&test->motion, samples[i].actor, samples[i].time, NULL, &pose);
      g_assert_cmpfloat_with_epsilon (pose.x, samples[i].x, 0.01);
    }
}

static void
test_props (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'actors': [{'name': 'cue', 'events': [{'name': 'early', 'time': 1}, {'name': 'late', 'time': 5}]},"
      " {'name': 'last', 'events': [{'name': 'on the cut', 'time': 3}]}]");

  swoop_cut_notes_free (swoop_insert_time (scene, NULL, 3, 2));
  g_assert_cmpfloat (swoop_actor_event (swoop_scene_actor (scene, 0), 0)->when, ==, 1);
  g_assert_cmpfloat (swoop_actor_event (swoop_scene_actor (scene, 0), 1)->when, ==, 7);
  g_assert_cmpfloat (swoop_actor_event (swoop_scene_actor (scene, 1), 0)->when, ==, 5);
}

/* The rider starts with its parent, the late one 6 s after it, and the boss's entry ends at 10 s. */
static void
test_children_and_moves (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene (LINE ", 'actors': [{'name': 'ship', 'path': 'p', 'start': 4}, {'name': 'rider', "
                             "'parent': 'ship', 'spawn': true},"
                             " {'name': 'late', 'parent': 'ship', 'start': 6, 'spawn': true},"
                             " {'name': 'boss', 'path': 'p', 'speed': 100, 'moves': [{'name': 'rage', "
                             "'path': 'p', 'repeat': 'loop'}]}]");
  g_autoptr (SwoopCutNotes) notes = NULL;

  swoop_cut_notes_free (swoop_insert_time (scene, NULL, 3, 2));
  swoop_scene_settle (scene);
  swoop_cut_notes_free (swoop_insert_time (scene, NULL, 7, 1));
  swoop_scene_settle (scene);
  g_assert_cmpfloat (swoop_actor_scene_time (swoop_scene_actor (scene, 1), 0), ==, 6);
  g_assert_cmpfloat (swoop_actor_scene_time (swoop_scene_actor (scene, 2), 0), ==, 13);
  g_assert_cmpfloat_with_epsilon (swoop_actor_scene_time (swoop_scene_actor (scene, 4), 0), 13, 1e-9);
  notes = swoop_insert_time (scene, NULL, 14, 1);
  g_assert_cmpuint (notes->names[SWOOP_NOTE_REPEATS]->len, ==, 1);
  g_assert_cmpuint (swoop_scene_actor (scene, 3)->holds->len, ==, 2);
}

static void
test_selection (void)
{
  assert_level ("Late boss", 25, 2, "60 0 10 32 | 10 44 | 80", "");
  assert_level ("Wave first Early Twin Finale Both", 10, 2, "62 0 12 32 | 10 42 | 80", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/time-cut/inserting", test_inserting);
  g_test_add_func ("/time-cut/holds", test_holds);
  g_test_add_func ("/time-cut/carrying-holds", test_carrying_holds);
  g_test_add_func ("/time-cut/cubic-eases", test_cubic_eases);
  g_test_add_func ("/time-cut/on-the-cut", test_on_the_cut);
  g_test_add_func ("/time-cut/waves", test_waves);
  g_test_add_func ("/time-cut/removing", test_removing);
  g_test_add_func ("/time-cut/in-a-stop-to-turn", test_in_a_stop_to_turn);
  g_test_add_func ("/time-cut/instances-and-markers", test_instances_and_markers);
  g_test_add_func ("/time-cut/whole-level", test_whole_level);
  g_test_add_func ("/time-cut/selection", test_selection);
  g_test_add_func ("/time-cut/children-and-moves", test_children_and_moves);
  g_test_add_func ("/time-cut/props", test_props);
  g_test_add_func ("/time-cut/repeated-holds", test_repeated_holds);
  return g_test_run ();
}
