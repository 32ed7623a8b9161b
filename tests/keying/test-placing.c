/* Markers carry what sits on them, things line up in time, and drags snap. */
#include "model/keying/swoop-aligning.h"
#include "model/keying/swoop-carrying.h"
#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-key-list.h"
#include "model/keying/swoop-marker-edits.h"
#include "model/keying/swoop-time-snapping.h"
#include "tests/support/swoop-test-edits.h"

/* Each segment takes a second, and the bend's corner is a right angle. */
#define PATHS \
  "'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 400, 'y': 0}, " \
  "{'x': 600, 'y': 0}]}, {'name': 'bend', 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}, {'x': 200, 'y': " \
  "200}]}], "
#define FOUR_KEYS "'path': 'line', 'keys': [{'at': 0}, {'at': 1}, {'at': 2}, {'at': 3}]"

static SwoopItem
find_item (const SwoopScene *scene, const char *name)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      if (g_str_equal (swoop_scene_item (scene, kind, i)->name, name))
        return swoop_whole_item (kind, swoop_scene_item (scene, kind, i)->id);
  g_assert_not_reached ();
}

static GArray *
list_keys (const SwoopScene *scene, const char *name)
{
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);

  return swoop_list_keys_by_time (swoop_preview_find (preview, find_item (scene, name).id));
}

/* @names are those of items, or such as "a:2" for the third of an actor's keys and events in order of time.
 */
static SwoopSelection *
select_named (const SwoopScene *scene, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  SwoopSelection *selection = swoop_selection_new ();

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, ":", 2);
      g_autoptr (GArray) keys = parts[1] ? list_keys (scene, parts[0]) : NULL;

      swoop_selection_add (selection, keys ? g_array_index (keys, SwoopTimedItem, parts[1][0] - '0').item
                                           : find_item (scene, parts[0]));
    }
  return selection;
}

/* For an actor, the times of its keys, with t for a track key and e for an event. For others, the beginning.
 */
static const char *
get_times (const SwoopScene *scene, const char *name)
{
  SwoopItem item = find_item (scene, name);
  g_autoptr (SwoopItemSpans) spans = swoop_item_spans_new (scene, NULL);
  g_autoptr (GArray) keys = item.kind == SWOOP_ITEM_ACTOR ? list_keys (scene, name) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  assert_sound (scene);
  if (item.kind == SWOOP_ITEM_MARKER)
    g_string_printf (text, "%g", swoop_scene_find_marker (scene, item.id)->time);
  else if (keys == NULL)
    g_string_printf (text, "%g", swoop_item_spans_get (spans, item.id).begin);
  for (guint i = 0; keys != NULL && i < keys->len; i++)
    {
      const SwoopTimedItem *key = &g_array_index (keys, SwoopTimedItem, i);

      g_string_append_printf (text, "%s%s%s%g", i > 0 ? " " : "", key->track >= 0 ? "t" : "",
                              key->item.kind == SWOOP_ITEM_EVENT ? "e" : "", key->time);
    }
  return g_intern_string (text->str);
}

#define assert_times(scene, name, expected) g_assert_cmpstr (get_times (scene, name), ==, expected)

static double
drag_markers (SwoopScene *scene, const char *names, double seconds, gboolean alone)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (scene);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (before, NULL);
  g_autoptr (SwoopSelection) selection = select_named (scene, names);
  g_autoptr (SwoopSelection) carried = swoop_list_carried (preview, selection);

  return swoop_move_markers (scene, carried, seconds, alone);
}

static void
test_carry_keys (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS "'markers': [{'name': 'm', 'time': 1}, {'name': 'other', 'time': 1}], 'actors': ["
            "{'name': 'a', " FOUR_KEYS ", 'events': [{'name': 'e', 'at': 1}, {'name': 'f', 'time': 1.02}], "
            "'tracks': {'x': [{'time': 1, 'value': 5}]}}, "
            "{'name': 'held', 'locked': true, " FOUR_KEYS "}]");

  g_assert_cmpfloat (drag_markers (scene, "m", 0.5, FALSE), ==, 0.5);
  assert_times (scene, "a", "0 e1.02 1.5 t1.5 e1.5 2 3");
  assert_times (scene, "held", "0 1 2 3");
  assert_times (scene, "other", "1");

  /* The marker stops with its key, a frame before the next. */
  drag_markers (scene, "m", 5, FALSE);
  assert_times (scene, "a", "0 e1.02 1.98333 t1.98333 e1.98333 2 3");
  assert_times (scene, "m", "1.98333");
  drag_markers (scene, "m", -5, TRUE);
  assert_times (scene, "a", "0 e1.02 1.98333 t1.98333 e1.98333 2 3");
  assert_times (scene, "m", "0");
  drag_markers (scene, "m", 0.5, FALSE);
  assert_times (scene, "a", "0 e1.02 1.98333 t1.98333 e1.98333 2 3");
  assert_times (scene, "m", "0.5");
}

/* The first key, the actor, both its groups and the twin all begin on one marker. Its next key, a later
 * member and an instance of the group are on the other. */
static void
test_carry_once (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS
      "'markers': [{'name': 'm', 'time': 2}, {'name': 'n', 'time': 3}], "
      "'groups': [{'name': 'wave'}, {'name': 'inner', 'group': 'wave'}], "
      "'instances': [{'name': 'twin', 'of': 'wave'}, {'name': 'echo', 'of': 'wave', 'start': 1}], 'actors': ["
      "{'name': 'a', 'group': 'inner', 'start': 2, " FOUR_KEYS ", 'events': [{'name': 'e', 'time': 0}]}, "
      "{'name': 'b', 'group': 'wave', 'start': 3, 'path': 'line'}, {'name': 'c', 'start': 2.5, 'path': "
      "'line'}]");

  drag_markers (scene, "m n", 10, FALSE);
  assert_times (scene, "a", "12 e12 13 14 15");
  assert_times (scene, "b", "13 16");
  assert_times (scene, "c", "2.5 5.5");
  assert_times (scene, "twin", "12");
  assert_times (scene, "echo", "13");
  assert_times (scene, "n", "13");

  /* A member goes without its group. */
  drag_markers (scene, "n", 0.5, FALSE);
  assert_times (scene, "a", "12 e12 13.5 14 15");
  assert_times (scene, "b", "13.5 16.5");
  assert_times (scene, "twin", "12");
  assert_times (scene, "echo", "13.5");
}

/* The turn takes from 1 s to 2 s. */
static void
test_past_a_turn (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS
      "'markers': [{'name': 'm', 'time': 0.5}], 'actors': [{'name': 'a', 'path': 'bend', 'turn_rate': 90, "
      "'stop_to_turn': true, 'events': [{'name': 'e', 'time': 0.5}]}]");
  g_autoptr (SwoopSelection) event = select_named (scene, "a:1");

  drag_markers (scene, "m", 2, FALSE);
  assert_times (scene, "a", "0 e2.5 3");
  g_assert_cmpuint (swoop_align_in_time (scene, event, 0.25), ==, 0);
  assert_times (scene, "a", "0 e0.25 3");
}

static guint
align (SwoopScene *scene, const char *names, double time)
{
  g_autoptr (SwoopSelection) selection = select_named (scene, names);

  return swoop_align_in_time (scene, selection, time);
}

static void
test_align_keys (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS "'actors': [{'name': 'a', " FOUR_KEYS "}, {'name': 'b', 'start': 0.25, " FOUR_KEYS ", "
            "'tracks': {'x': [{'time': 0.25, 'value': 1}, {'time': 0.5, 'value': 2}]}, "
            "'events': [{'name': 'e', 'time': 2.25}, {'name': 'f', 'time': 2.5}]}]");

  /* The keys of one track keep their distance, and events all meet. */
  g_assert_cmpuint (align (scene, "a:1 b:1 b:2 b:4 b:5 b:6", 1.5), ==, 0);
  assert_times (scene, "a", "0 1.5 2 3");
  assert_times (scene, "b", "0.25 1.25 1.5 t1.5 e1.5 e1.5 t1.75 3.25");

  g_assert_cmpuint (align (scene, "a:1", 10), ==, 0);
  assert_times (scene, "a", "0 10 10.5 11.5");
  g_assert_cmpuint (align (scene, "a:2 b:3", 0), ==, 2);
  assert_times (scene, "a", "0 10 10.0167 11.5");
}

static void
test_align_items (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS "'markers': [{'name': 'm', 'time': 9}], 'groups': [{'name': 'repeats'}, {'name': 'wave'}], "
            "'instances': [{'name': 'echo', 'of': 'wave', 'start': 4, 'group': 'repeats'}], 'actors': ["
            "{'name': 'a', 'group': 'wave', 'start': 1, 'path': 'line'}, "
            "{'name': 'b', 'group': 'wave', 'start': 2, 'path': 'line'}, {'name': 'c', 'path': 'line'}, "
            "{'name': 'held', 'path': 'line', 'locked': true}]");

  g_assert_cmpuint (align (scene, "repeats wave b a:1 c m held line", 20), ==, 1);
  assert_times (scene, "a", "20 23");
  assert_times (scene, "b", "21 24");
  assert_times (scene, "c", "20 23");
  assert_times (scene, "echo", "20");
  assert_times (scene, "m", "20");
  assert_times (scene, "held", "0 3");
}

static void
test_distribute (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS
      "'markers': [{'name': 'm', 'time': 12}], 'actors': [{'name': 'a', 'path': 'line', 'keys': [{'at': 0}, "
      "{'at': 1, 'duration': 0.1}, {'at': 2, 'duration': 0.1}, {'at': 3, 'duration': 5.8}]}, "
      "{'name': 'b', 'path': 'line', 'start': 1}, {'name': 'c', 'path': 'line', 'start': 1}]");
  g_autoptr (SwoopSelection) keys = select_named (scene, "a:3 a:1 a:2 a:0");
  g_autoptr (SwoopSelection) items = select_named (scene, "m c b a");

  g_assert_cmpuint (swoop_distribute_in_time (scene, keys), ==, 0);
  assert_times (scene, "a", "0 2 4 6");
  g_assert_cmpuint (swoop_distribute_in_time (scene, items), ==, 0);
  assert_times (scene, "b", "4 7");
  assert_times (scene, "c", "8 11");
  assert_times (scene, "m", "12");
}

static void
test_step_through_markers (void)
{
  g_autoptr (SwoopScene) scene = swoop_scene_new ();
  guint32 late = swoop_add_marker (scene, 5);
  guint32 first = swoop_add_marker (scene, -1);
  guint32 twin = swoop_add_marker (scene, 5);

  assert_times (scene, "Marker 2", "0");
  g_assert_cmpuint (swoop_find_next_marker (scene, 0, first, 1)->info.id, ==, late);
  g_assert_cmpuint (swoop_find_next_marker (scene, 5, late, 1)->info.id, ==, twin);
  g_assert_null (swoop_find_next_marker (scene, 5, twin, 1));
  g_assert_cmpuint (swoop_find_next_marker (scene, 5, twin, -1)->info.id, ==, late);
  g_assert_cmpuint (swoop_find_next_marker (scene, 5, 0, -1)->info.id, ==, first);
  g_assert_cmpuint (swoop_find_next_marker (scene, 9, first, -1)->info.id, ==, twin);
}

/* At 100 pixels a second. NAN if nothing is in reach. */
static double
snap (const SwoopScene *scene, const char *moving_names, double time, gboolean ripple)
{
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  g_autoptr (SwoopItemSpans) spans = swoop_item_spans_new (scene, preview);
  g_autoptr (SwoopSelection) moving = select_named (scene, moving_names);
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (SwoopSnapTarget));
  SwoopSnapTarget found;

  swoop_add_marker_targets (targets, scene, moving);
  for (guint i = 0; i < scene->actors->len; i++)
    swoop_add_key_targets (targets, swoop_preview_actor (preview, i), tree, moving);
  for (guint row = 0; row < tree->count; row++)
    {
      SwoopItemSpan span = swoop_item_spans_get (spans, tree->rows[row].item->id);

      if (!span.empty)
        swoop_add_edge_targets (targets, tree, row, span.begin, span.end, moving);
    }
  found =
      swoop_find_snap (targets, &scene->stage.beats, (SwoopSnapQuery){ time, 100, SWOOP_SNAP_BEAT, ripple });
  return found.kind == SWOOP_SNAP_NONE ? NAN : found.time;
}

static void
test_snap_targets (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS "'markers': [{'name': 'm', 'time': 2.0625}], 'groups': [{'name': 'wave'}], "
            "'instances': [{'name': 'echo', 'of': 'wave', 'start': 20}], 'actors': [{'name': 'a', 'group': "
            "'wave', " FOUR_KEYS
            ", 'events': [{'name': 'timed', 'time': 1.25}, {'name': 'placed', 'at': 1.5}]}, "
            "{'name': 'b', 'path': 'line', 'start': 10}]");

  g_assert_cmpfloat (snap (scene, "b", 1.03, FALSE), ==, 1);
  g_assert_true (isnan (snap (scene, "b", 1.05, FALSE)));
  g_assert_cmpfloat (snap (scene, "b", 2.01, FALSE), ==, 2.0625);
  g_assert_cmpfloat (snap (scene, "m", 2.01, FALSE), ==, 2);
  g_assert_cmpfloat (snap (scene, "b", 23.01, FALSE), ==, 23);

  /* Nothing snaps to what goes along with it. */
  g_assert_true (isnan (snap (scene, "b", 13, FALSE)));
  g_assert_true (isnan (snap (scene, "wave", 1, FALSE)));
  g_assert_true (isnan (snap (scene, "a", 20, FALSE)));
  g_assert_true (isnan (snap (scene, "a:1", 1.5, FALSE)));
  g_assert_cmpfloat (snap (scene, "a:1", 1.26, FALSE), ==, 1.25);
  g_assert_true (isnan (snap (scene, "a:1", 1.26, TRUE)));
  g_assert_cmpfloat (snap (scene, "a:2", 1.01, FALSE), ==, 1);
}

static void
test_snap_to_beats (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("'stage': {'beats': {'tempo': 120, 'first': 0.625}}");
  const SwoopBeats *beats = &scene->stage.beats;

  g_assert_cmpfloat (snap (scene, "", 3.1, FALSE), ==, 3.125);
  g_assert_true (isnan (snap (scene, "", 3.3, FALSE)));
  g_assert_true (isnan (snap (scene, "", 0.125, FALSE)));
  g_assert_cmpfloat (swoop_beats_stride (beats, 100), ==, 1);
  g_assert_cmpfloat (swoop_beats_stride (beats, 14), ==, 2);
  g_assert_cmpfloat (swoop_beats_stride (beats, 1), ==, 32);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/placing/carry-keys", test_carry_keys);
  g_test_add_func ("/placing/carry-once", test_carry_once);
  g_test_add_func ("/placing/past-a-turn", test_past_a_turn);
  g_test_add_func ("/placing/align-keys", test_align_keys);
  g_test_add_func ("/placing/align-items", test_align_items);
  g_test_add_func ("/placing/distribute", test_distribute);
  g_test_add_func ("/placing/step-through-markers", test_step_through_markers);
  g_test_add_func ("/placing/snap-targets", test_snap_targets);
  g_test_add_func ("/placing/snap-to-beats", test_snap_to_beats);
  return g_test_run ();
}
