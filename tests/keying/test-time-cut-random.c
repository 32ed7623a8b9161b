/* Insert Time and Remove Time on random levels, judged by what the runtime plays. */
#include "model/compiler/swoop-compiler.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-settle.h"
#include "model/keying/swoop-time-cut.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-motion.h"

#define ACTOR_CASES 80
#define LEVEL_CASES 24
#define SAMPLES 150
#define MOST_EVENTS 400

/* Both motions have errors of their own, which this keeps to a tenth of what is allowed. */
#define FINE_TOLERANCE 0.001

static const char *const cubic_eases[] = {
  "'linear'", "'linear'",   "'hold'",         "'smooth'",
  "'smooth'", "'quad-out'", "'cubic-in-out'", "[0.25, 0.1, 0.25, 1]",
};
static const char *const other_eases[] = {
  "'sine-in-out'", "'quint-out'", "'expo-in'", "'back-out'", "'back-in-out'", "'bounce-out'", "'elastic-out'",
};

typedef struct
{
  GRand *random;
  GString *text;
} Writer;

static int
pick (const Writer *writer, int count)
{
  return g_rand_int_range (writer->random, 0, count);
}

static const char *
pick_ease (const Writer *writer)
{
  if (pick (writer, 6) == 0)
    return other_eases[pick (writer, G_N_ELEMENTS (other_eases))];
  return cubic_eases[pick (writer, G_N_ELEMENTS (cubic_eases))];
}

/* Appends a member whose value is a random number of hundredths. */
static void
write_number (const Writer *writer, const char *before, int least, int most)
{
  g_string_append_printf (writer->text, "%s%de-2", before, least + pick (writer, most - least + 1));
}

static void
write_path (const Writer *writer)
{
  g_string_append_printf (writer->text, "'paths': [{'name': 'p', 'closed': %s, 'nodes': [",
                          pick (writer, 3) ? "false" : "true");
  for (int i = 0; i < 4; i++)
    {
      write_number (writer, i > 0 ? ", {'x': " : "{'x': ", i * 20000, i * 20000 + 8000);
      write_number (writer, ", 'y': ", i % 2 * 15000, i % 2 * 15000 + 10000);
      g_string_append (writer->text,
                       i % 3 != 0 && pick (writer, 2) ? ", 'in': [-60, 0], 'out': [60, 0]}" : "}");
    }
  g_string_append (writer->text, "]}]");
}

static void
write_keys (const Writer *writer)
{
  g_string_append (writer->text, ", 'keys': [{'at': 0}");
  for (int i = 1 + pick (writer, 4); i > 0; i--)
    {
      write_number (writer, ", {'at': ", 10, 300);
      g_string_append_printf (writer->text, ", 'ease': %s", pick_ease (writer));
      if (pick (writer, 2))
        write_number (writer, ", 'duration': ", 50, 300);
      if (pick (writer, 3) == 0)
        write_number (writer, ", 'wait': ", 10, 100);
      if (pick (writer, 6) == 0)
        write_number (writer, ", 'face': ", -17000, 17000);
      g_string_append (writer->text, "}");
    }
  g_string_append (writer->text, "]");
}

static void
write_track (const Writer *writer, const char *name, int least, int most)
{
  g_string_append_printf (writer->text, "'%s': [", name);
  for (int i = pick (writer, 3) ? 2 + pick (writer, 3) : 0; i > 0; i--)
    {
      if (pick (writer, 3) == 0)
        write_number (writer, "{'at': ", 0, 300);
      else
        write_number (writer, "{'time': ", 0, 600);
      write_number (writer, ", 'value': ", least, most);
      g_string_append_printf (writer->text, ", 'ease': %s}%s", pick_ease (writer), i > 1 ? ", " : "");
    }
  g_string_append (writer->text, "], ");
}

#define TIED ", 'orient': 'none', 'look': {'kind': 'camera', 'tie_pan': true}"

/* The first are those that keys may be able to cut. */
#define PLAIN_SORTS 6
static const char *const sorts[] = {
  "",
  ", 'spawn': true",
  ", 'turn_rate': 200",
  ", 'turn_rate': 300, 'stop_to_turn': true",
  TIED,
  ", 'spawn': true, 'copies': {'count': 2, 'offset': [0, 30], 'mirror': 400}",
  ", 'spawn': true, 'copies': {'count': 3, 'interval': 0.7}",
  ", 'copies': {'count': 2, 'interval': -0.4, 'slots': [[100, 50], [200, 50]]}",
  ", 'acceleration': 400",
  ", 'holds': [{'time': 1, 'duration': 0.5}, {'time': 2.5, 'duration': -0.7}]",
  ", 'repeat': 'ping-pong', 'times': 2",
  ", 'spawn': true, 'wiggle': {'amount': 5}",
  ", 'moves':[{'name':'next','path':'p','speed':500,'blend':0.5,'keys':[{'at':1},{'at':2,'jump':30}]}]",
};

/* @members come after its name. */
static void
write_actor (const Writer *writer, const char *members, int sort_count, int latest)
{
  const char *sort = sorts[pick (writer, sort_count)];

  g_string_append_printf (writer->text, "{'name': %s%s", members, sort);
  write_number (writer, ", 'path': 'p', 'start': ", -100, latest);
  write_keys (writer);
  g_string_append (writer->text, ", 'tracks': {");
  write_track (writer, "x", -10000, 10000);
  write_track (writer, "rotation", -18000, 18000);
  write_track (writer, "opacity", 0, 100);
  write_track (writer, "zoom", 50, 300);
  write_number (writer, "'clip': [{'value': 'run', 'time': ", 0, 300);
  write_number (writer, "}]}, 'events': [{'name': 'step', 'every': ", 5000, 20000);
  write_number (writer, "}, {'name': 'shout', 'time': ", 0, 400);
  if (!g_str_equal (sort, TIED))
    write_number (writer, "}, {'name': 'pass', 'at': ", 0, 300);
  g_string_append (writer->text, "}]}");
}

static void
write_lone_actor (const Writer *writer)
{
  g_string_append (writer->text, ", 'actors': [");
  write_actor (writer, "'a'", PLAIN_SORTS, 100);
  g_string_append (writer->text, "]");
}

/* A wave of two, perhaps with a rider, and instances of it, of a member and of an instance. */
static void
write_level (const Writer *writer)
{
  g_string_append (writer->text, ", 'groups': [{'name': 'wave'}, {'name': 'finale'}], 'actors': [");
  write_actor (writer, "'a', 'group': 'wave'", G_N_ELEMENTS (sorts), 100);
  g_string_append (writer->text, ", ");
  write_actor (writer, "'b', 'group': 'wave'", G_N_ELEMENTS (sorts), 800);
  if (pick (writer, 2))
    {
      write_number (
          writer,
          ", {'name': 'rider', 'parent': {'actor': 'b', 'inherit': []}, 'group': 'wave', 'start': ", 0, 300);
      g_string_append (writer->text,
                       ", 'tracks': {'y': [{'time': 0, 'value': 0}, {'time': 3, 'value': 50}]}}");
    }
  g_string_append (writer->text, "], 'instances': [{'name': 'twin', 'of': 'wave', 'mirror': 300}");
  if (pick (writer, 2))
    write_number (writer, ", {'name': 'echo', 'of': 'a', 'start': ", -300, 600);
  else
    g_string_append (writer->text, ", {'name': 'shadow', 'of': 'a', 'start': 0");
  if (pick (writer, 2))
    {
      write_number (writer, "}, {'name': 'again', 'of': 'wave', 'group': 'finale', 'start': ", 0, 900);
      write_number (writer, "}, {'name': 'encore', 'of': 'finale', 'start': ", 0, 500);
    }
  g_string_append (writer->text, "}]");
}

static SwoopTestMotion *
play (const SwoopScene *scene)
{
  SwoopTestMotion *test = g_new (SwoopTestMotion, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, FINE_TOLERANCE, &error);

  g_assert_no_error (error);
  test->bytes = swoop_pack (compiled, &test->motion);
  return test;
}

typedef struct
{
  const SwoopMotion *old, *new;
} Pair;

static void
assert_same_pose (SwoopPose old, SwoopPose new)
{
  g_assert_cmpint (new.visible, ==, old.visible);
  if (!old.visible)
    return;
  g_assert_cmpfloat (hypot (new.x - old.x, new.y - old.y), <=, 0.01);
  g_assert_cmpfloat (fabs (remainder (new.rotation - old.rotation, 360)), <=, 0.05);
  g_assert_cmpfloat_with_epsilon (new.opacity, old.opacity, 0.001);
  g_assert_cmpfloat_with_epsilon (new.zoom, old.zoom, 0.001);
  g_assert_cmpstr (new.clip, ==, old.clip);
}

/* Of every copy of every actor. */
static void
assert_same_poses (Pair pair, double old_time, double new_time)
{
  for (int actor = 0; actor < pair.old->actor_count; actor++)
    {
      SwoopActorInfo info;

      swoop_motion_actor_info (pair.old, actor, &info);
      for (int copy = 0; copy < info.copy_count; copy++)
        {
          SwoopPose old, new;

          swoop_motion_copy_pose (pair.old, actor, copy, old_time, NULL, &old);
          swoop_motion_copy_pose (pair.new, actor, copy, new_time, NULL, &new);
          assert_same_pose (old, new);
        }
    }
}

/* The new motion over @length seconds from @new_from is the old one from @old_from. */
static void
assert_same_stretch (Pair pair, double old_from, double new_from, double length)
{
  for (int i = 0; i < SAMPLES; i++)
    {
      double offset = length * (i + 1 / G_PI) / SAMPLES;

      assert_same_poses (pair, old_from + offset, new_from + offset);
    }
}

static double
find_distance (const SwoopMotion *motion, int actor, int copy, double time)
{
  SwoopPose pose;

  swoop_motion_copy_pose (motion, actor, copy, time, NULL, &pose);
  return pose.distance;
}

/* Each event comes @gap later if it was after @time. One that goes by distance is on time if the actor is
 * where it was: in the slow end of an ease, a thousandth of a pixel takes long. */
static void
assert_same_events (Pair pair, double time, double gap)
{
  for (int actor = 0; actor < pair.old->actor_count; actor++)
    {
      SwoopEvent old[MOST_EVENTS], new[MOST_EVENTS];
      int count = swoop_motion_list_events (pair.old, actor, -10, 1000, NULL, old, MOST_EVENTS);

      g_assert_cmpint (swoop_motion_list_events (pair.new, actor, -10, 1000, NULL, new, MOST_EVENTS), ==,
                       count);
      for (int i = 0; i < MIN (count, MOST_EVENTS); i++)
        {
          double back = new[i].time > time ? new[i].time - gap : new[i].time;

          if (g_str_equal (old[i].name, "shout"))
            g_assert_cmpfloat_with_epsilon (back, old[i].time, 1e-5);
          else if (fabs (back - old[i].time) > 1e-5)
            g_assert_cmpfloat_with_epsilon (find_distance (pair.old, actor, old[i].copy, back),
                                            find_distance (pair.old, actor, old[i].copy, old[i].time), 0.01);
        }
    }
}

static guint
count_holds (const SwoopScene *scene)
{
  guint count = 0;

  for (guint i = 0; i < scene->actors->len; i++)
    count += swoop_scene_actor (scene, i)->holds->len;
  for (guint i = 0; i < scene->instances->len; i++)
    count += swoop_scene_instance (scene, i)->holds->len;
  return count;
}

/* Inserts positive @seconds, and removes negative ones. */
static SwoopCutNotes *
cut (SwoopScene *draft, double time, double seconds)
{
  SwoopCutNotes *notes = seconds > 0 ? swoop_insert_time (draft, NULL, time, seconds)
                                     : swoop_remove_time (draft, NULL, time, -seconds);

  swoop_scene_settle (draft);
  assert_sound (draft);
  return notes;
}

/* Returns a scene with the time in it. */
static SwoopScene *
check_insertion (const SwoopScene *scene, const SwoopMotion *old, double time, double gap)
{
  SwoopScene *draft = swoop_scene_copy (scene);
  g_autoptr (SwoopCutNotes) notes = cut (draft, time, gap);
  g_autoptr (SwoopScene) undone = swoop_scene_copy (draft);
  g_autoptr (SwoopCutNotes) undoing_notes = cut (undone, time, -gap);
  g_autoptr (SwoopTestMotion) paused = play (draft), restored = play (undone);
  g_autofree char *text = swoop_cut_notes_describe (notes);
  g_autofree char *undoing_text = swoop_cut_notes_describe (undoing_notes);
  Pair pair = { old, &paused->motion };
  double rest = old->duration + 1;

  g_assert_cmpstr (text, ==, "");
  assert_same_stretch (pair, -1, -1, time + 1);
  for (int i = 1; i < 10; i++)
    assert_same_poses (pair, time, time + gap * i / 10);
  assert_same_stretch (pair, time, time + gap, rest);
  assert_same_events (pair, time, gap);

  pair.new = &restored->motion;
  g_assert_cmpstr (undoing_text, ==, "");
  g_assert_cmpuint (count_holds (undone), ==, count_holds (scene));
  assert_same_stretch (pair, -1, -1, rest + 1);
  assert_same_events (pair, time, 0);
  return draft;
}

static void
check_removal (const SwoopScene *scene, const SwoopMotion *old, double time, double length)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopCutNotes) notes = cut (draft, time, -length);
  g_autoptr (SwoopTestMotion) shorter = play (draft);
  Pair pair = { old, &shorter->motion };

  if (notes->names[SWOOP_NOTE_INSTANCES_FOLLOW]->len > 0)
    return;
  assert_same_stretch (pair, -1, -1, time + 1);
  /* What lay wholly in the removed time is kept. */
  if (notes->names[SWOOP_NOTE_MOVED_TO_CUT]->len > 0)
    return;
  assert_same_stretch (pair, time + length, time, old->duration + 1);
  if (notes->names[SWOOP_NOTE_MOTION_CUT]->len == 0)
    g_assert_cmpfloat_with_epsilon (find_distance (old, 0, 0, time), find_distance (old, 0, 0, time + length),
                                    0.01);
}

/* Cuts each scene, and then cuts the result. Returns how many of the first insertions took no hold. */
static int
check_scenes (void (*write) (const Writer *writer), int count)
{
  g_autoptr (GRand) random = seeded_random ();
  int plain = 0;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      Writer writer = { random, text };
      g_autoptr (SwoopScene) scene = NULL;

      write_path (&writer);
      write (&writer);
      scene = swoop_test_scene ("%s", text->str);
      for (int round = 0; round < 1 + (i % 4 == 0); round++)
        {
          g_autoptr (SwoopTestMotion) old = play (scene);
          double time = g_rand_double_range (random, 0, old->motion.duration);
          double length = g_rand_double_range (random, 0.1, 2);
          g_autoptr (SwoopScene) before = g_steal_pointer (&scene);

          if (g_test_verbose ())
            g_test_message ("%d, %d: %.9f s at %.9f s in %s", i, round, length, time, text->str);
          check_removal (before, &old->motion, time, length);
          scene = check_insertion (before, &old->motion, time, length);
          plain += round == 0 && count_holds (scene) == 0;
        }
    }
  return plain;
}

static void
test_random_actors (void)
{
  int plain = check_scenes (write_lone_actor, ACTOR_CASES);

  g_test_message ("%d of %d insertions needed no hold", plain, ACTOR_CASES);
  g_assert_cmpint (plain, >, ACTOR_CASES / 2);
}

static void
test_random_levels (void)
{
  g_assert_cmpint (check_scenes (write_level, LEVEL_CASES), <, LEVEL_CASES / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/time-cut/random-actors", test_random_actors);
  g_test_add_func ("/time-cut/random-levels", test_random_levels);
  return g_test_run ();
}
