/* When events fire, and that a player delivers each once and in order. */
#include "tests/support/exact/exact.h"
#include "tests/support/swoop-test-motion.h"

#define LINE SWOOP_TEST_LINE
#define SQUARE SWOOP_TEST_SQUARE
#define EASED(ease) "'keys': [{'at': 0}, {'at': 1, 'duration': 1.1, 'ease': '" ease "'}], "

static void
note (const SwoopEvent *event, void *log)
{
  if (event->ended)
    return;
  g_string_append_printf (log, "%s%s", ((GString *) log)->len > 0 ? " " : "", event->name);
  if (event->copy > 0)
    g_string_append_printf (log, "%d", event->copy);
  g_string_append_printf (log, "@%g", round (event->time * 1e4) / 1e4);
}

/* What a player delivers on its way between two times. A @step of 0 makes uneven ones. */
static char *
play (const SwoopTestMotion *test, double from, double to, double step)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *log = g_string_new (NULL);
  SwoopPlayer player;

  swoop_player_init (&player, &test->motion, SWOOP_ALL_ACTORS);
  swoop_player_seek (&player, from);
  player.speed = to > from ? 1 : -1;
  while (fabs (to - player.time) > 1e-12)
    g_assert_cmpint (swoop_player_advance (&player,
                                           fmin (step > 0 ? step : g_rand_int_range (random, 0, 8) / 20.0,
                                                 fabs (to - player.time)),
                                           note, log),
                     ==, SWOOP_OK);
  return g_string_free (log, FALSE);
}

static char *
reverse_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 0);
  GString *reversed = g_string_new (NULL);

  for (guint i = g_strv_length (words); i-- > 0;)
    g_string_append_printf (reversed, i > 0 ? "%s " : "%s", words[i]);
  return g_string_free (reversed, FALSE);
}

static void
assert_delivers (const SwoopTestMotion *test, double from, double to, const char *expected)
{
  static const double steps[] = { 1 / 30.0, 1 / 60.0, 1 / 144.0, 0.1, 0.3, 7, 1000, 0 };
  g_autofree char *reversed = reverse_words (expected);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *forwards = play (test, from, to, steps[i]),
                      *backwards = play (test, to, from, steps[i]);

      g_assert_cmpstr (forwards, ==, expected);
      g_assert_cmpstr (backwards, ==, reversed);
    }
}

typedef struct
{
  const char *name, *path, *actor;
  double from, to;
  const char *expected;
} Case;

static const Case cases[] = {
  { "over-a-seam", SQUARE,
    "'repeat': 'loop', 'events': [{'name': 'A', 'time': 1.9}, {'name': 'B', 'time': 0.1}, {'name': 'C', "
    "'time': 0.2}]",
    1.8, 2.3, "A@1.9 B@2.1 C@2.2" },
  { "whole-laps", SQUARE, "'repeat': 'loop', 'speed': 800, 'events': [{'name': 'A', 'at': 1}]", 0, 1.5,
    "A@0.125 A@0.625 A@1.125" },
  { "hour-eight", SQUARE, "'repeat': 'loop', 'events': [{'name': 'A', 'at': 1}]", 28800, 28804,
    "A@28800.5 A@28802.5" },
  { "turning-points", LINE,
    "'repeat': 'ping-pong', 'speed': 100, 'events': [{'name': 'A', 'at': 0.25}, {'name': 'B', 'at': 'end'}, "
    "{'name': 'C', 'at': 0}]",
    0, 4.5, "C@0 A@0.5 B@2 A@3.5 C@4 A@4.5" },
  { "timed-turning-points", LINE,
    "'repeat': 'ping-pong', 'events': [{'name': 'A', 'time': 0}, {'name': 'B', 'time': 0.25}, {'name': 'C', "
    "'time': 1}]",
    0, 2.1, "A@0 B@0.25 C@1 B@1.75 A@2" },
  { "waits-at-turning-points", LINE,
    "'repeat': 'ping-pong', 'keys': [{'at': 0, 'wait': 1}, {'at': 1, 'wait': 2}], 'events': [{'name': 'A', "
    "'at': 0}, {'name': 'B', 'at': 1}, {'name': 'C', 'time': 3}]",
    0, 8, "A@0 B@2 C@3 A@5 B@7 C@8" },
  { "a-wait-that-a-track-keeps", LINE,
    "'repeat': 'ping-pong', 'keys': [{'at': 0}, {'at': 0.5}, {'at': 1, 'duration': 0, 'wait': 1}], 'tracks': "
    "{'z': [{'time': 0.5, "
    "'value': 0}, {'time': 1.5, 'value': 9}]}, 'events': [{'name': 'A', 'at': 0.75}, {'name': 'B', 'time': "
    "1}]",
    0, 3, "A@0.5 B@1 B@2 A@2.5" },
  { "once-at-a-closed-seam", SQUARE,
    "'repeat': 'loop', 'events': [{'name': 'A', 'at': 0}, {'name': 'B', 'at': 'end'}]", 0.1, 4,
    "A@2 B@2 A@4 B@4" },
  { "both-ends-of-a-jumping-seam", LINE,
    "'repeat': 'loop', 'events': [{'name': 'A', 'at': 0}, {'name': 'B', 'at': 'end'}]", 0, 2,
    "A@0 B@1 A@1 B@2 A@2" },
  { "the-last-one", LINE, "'speed': 60, 'events': [{'name': 'A', 'at': 'end'}]", 0, 9, "A@3.3333" },
  { "on-every-lap", SQUARE, "'keys': [{'at': 0}, {'at': 10}], 'events': [{'name': 'A', 'at': 1.5}]", 0, 9,
    "A@0.75 A@2.75 A@4.75" },
  { "on-arrival", LINE,
    "'keys': [{'at': 0}, {'at': 0.5, 'wait': 1}, {'at': 1}, {'at': 0}], 'events': [{'name': 'A', 'at': 0.5}]",
    0, 9, "A@0.5 A@2.5" },
  { "an-intro-plays-once", SQUARE,
    "'repeat': 'loop', 'loop_from': 1, 'keys': [{'at': 0}, {'at': 1}, {'at': 5}], 'events': [{'name': 'A', "
    "'time': 0.25}, {'name': 'B', 'time': 1}, {'name': 'C', 'at': 1}]",
    0, 4.5, "A@0.25 C@0.5 B@1 C@2.5 B@3 C@4.5" },
  /* bounce-out is (11t/4)² until it first lands. */
  { "a-bounce", LINE, EASED ("bounce-out") "'events': [{'name': 'A', 'at': 0.81}, {'name': 'B', 'at': 1}]", 0,
    2, "A@0.36 B@0.4" },
  /* back-out first reaches 1 at t = 1/(s + 1). */
  { "an-overshoot", LINE, EASED ("back-out") "'events': [{'name': 'A', 'at': 1}]", 0, 2, "A@0.4072" },
  { "a-jump-keeps-the-order", LINE,
    EASED ("hold") "'events': [{'name': 'B', 'at': 0.8}, {'name': 'A', 'at': 0.2}]", 0, 2, "A@1.1 B@1.1" },
  { "every", LINE, "'events': [{'name': 'A', 'every': 50}]", 0, 2, "A@0.25 A@0.5 A@0.75 A@1" },
  { "every-with-an-ease", LINE, EASED ("quad-in") "'events': [{'name': 'A', 'every': 50}]", 0, 2,
    "A@0.55 A@0.7778 A@0.9526 A@1.1" },
  { "every-there-and-back", LINE, "'repeat': 'ping-pong', 'events': [{'name': 'A', 'every': 80}]", 0, 2.5,
    "A@0.4 A@0.8 A@1.2 A@1.6 A@2 A@2.4" },
  { "every-over-a-seam", SQUARE, "'repeat': 'loop', 'events': [{'name': 'A', 'every': 150}]", 0, 7,
    "A@0.75 A@1.5 A@2.25 A@3 A@3.75 A@4.5 A@5.25 A@6 A@6.75" },
  { "every-longer-than-a-cycle", SQUARE,
    "'repeat': 'loop', 'speed': 100, 'events': [{'name': 'A', 'every': 500}]", 0, 31,
    "A@5 A@10 A@15 A@20 A@25 A@30" },
  { "every-after-an-intro-and-a-wait", SQUARE,
    "'repeat': 'loop', 'loop_from': 1, 'keys': [{'at': 0}, {'at': 1}, {'at': 5, 'wait': 1}], 'events': "
    "[{'name': 'A', 'every': 300}]",
    0, 12, "A@1.5 A@4 A@5.5 A@8 A@10.5" },
  { "every-on-a-governed-leg", LINE,
    "'acceleration': 200, 'events': [{'name': 'A', 'every': 25}, {'name': 'B', 'at': 0.125}]", 0, 0.9,
    "A@0.5 B@0.5 A@0.7071 A@0.866" },
  { "seconds-end-with-the-trip", LINE, "'events': [{'name': 'A', 'every_seconds': 0.4}]", 0, 5,
    "A@0.4 A@0.8" },
  { "seconds-nearly-fit", SQUARE, "'repeat': 'loop', 'events': [{'name': 'A', 'every_seconds': 1.005}]", 0,
    4.5, "A@1 A@2 A@3 A@4" },
  { "seconds-do-not-fit", SQUARE, "'repeat': 'loop', 'events': [{'name': 'A', 'every_seconds': 1.3}]", 0, 6,
    "A@1.3 A@2.6 A@3.9 A@5.2" },
  { "seconds-count-stops-to-turn", SQUARE,
    "'turn_rate': 90, 'stop_to_turn': true, 'repeat': 'loop', 'events': [{'name': 'A', 'every_seconds': 2}]",
    0, 13, "A@2 A@4 A@6 A@8 A@10 A@12" },
  { "seconds-through-counted-laps", SQUARE,
    "'repeat': 'loop', 'times': 2, 'events': [{'name': 'A', 'every_seconds': 1.3}, {'name': 'B', 'at': 1}]",
    0, 9, "B@0.5 A@1.3 B@2.5 A@2.6 A@3.9" },
  { "seconds-in-an-endless-move", LINE,
    "'moves': [{'name': 'm', 'path': 'p', 'repeat': 'ping-pong', 'events': [{'name': 'A', 'every_seconds': "
    "1.3}]}]",
    0, 6, "A@2.3 A@3.6 A@4.9" },
  { "seconds-without-a-path", LINE, "'moves': [{'name': 'm', 'events': [{'name': 'A', 'every_seconds': 2}]}]",
    0, 8, "A@3 A@5 A@7" },
  { "every-ignores-a-jump", LINE, EASED ("hold") "'events': [{'name': 'A', 'every': 50}]", 0, 2, "" },
  { "every-not-in-the-air", LINE,
    "'keys': [{'at': 0}, {'at': 0.25}, {'at': 0.75, 'jump': 30}, {'at': 1}], 'events': [{'name': 'A', "
    "'every': 25}]",
    0, 2, "A@0.125 A@0.25 A@0.75 A@0.875 A@1" },
  { "every-not-in-the-air-on-the-way-back", LINE,
    "'repeat': 'ping-pong', 'keys': [{'at': 0}, {'at': 0.5}, {'at': 1, 'jump': 30}], "
    "'events': [{'name': 'A', 'every': 50}]",
    0, 2.3, "A@0.25 A@0.5 A@1 A@1.5 A@1.75 A@2 A@2.25" },
  { "every-with-a-cycle-in-the-air", LINE,
    "'repeat': 'loop', 'loop_from': 1, 'keys': [{'at': 0}, {'at': 0.5}, {'at': 1, 'jump': 30}], "
    "'events': [{'name': 'A', 'every': 40}]",
    0, 1.1, "A@0.2 A@0.4 A@1" },
  { "every-always-in-the-air", LINE,
    "'repeat': 'loop', 'loop_from': 1, 'keys': [{'at': 0}, {'at': 0.55}, {'at': 1, 'jump': 30}], "
    "'events': [{'name': 'A', 'every': 60}]",
    0, 5, "A@0.3" },
  { "stops-to-turn", SQUARE,
    "'turn_rate': 90, 'stop_to_turn': true, 'repeat': 'loop', 'events': [{'name': 'A', 'at': 1}, {'name': "
    "'B', 'time': 0.75}, {'name': 'C', 'at': 'end'}]",
    0.1, 8, "A@0.5 B@1.75 C@5 A@6.5 B@7.75" },
  { "under-way", LINE, "'start': -0.5, 'events': [{'name': 'A', 'at': 0.25}, {'name': 'B', 'at': 0.75}]", 0,
    2, "B@0.25" },
  { "copies", LINE,
    "'copies': {'count': 2, 'interval': -0.25, 'mirror': 0}, 'events': [{'name': 'A', 'at': 0.5}, {'name': "
    "'B', 'at': 0.75}]",
    0, 2, "A1@0.25 A3@0.25 A@0.5 B1@0.5 A2@0.5 B3@0.5 B@0.75 B2@0.75" },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (row->path, row->actor);

  assert_delivers (test, row->from, row->to, row->expected);
}

static void
assert_step (SwoopPlayer *player, double seconds, const char *expected)
{
  g_autoptr (GString) log = g_string_new (NULL);

  swoop_player_advance (player, seconds, note, log);
  g_assert_cmpstr (log->str, ==, expected);
}

static void
test_player (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_motion_new (swoop_test_scene ("'actors': [{'name': 'a', 'events': [{'name': 'A', 'time': "
                                               "0}, {'name': 'B', 'time': 2}, {'name': 'C', 'time': 3}]}, "
                                               "{'name': 'b', 'events': [{'name': 'D', 'time': 2}]}]"));
  SwoopPlayer player;

  swoop_player_init (&player, &test->motion, SWOOP_ALL_ACTORS);
  assert_step (&player, 0, "");
  assert_step (&player, 0.1, "A@0");
  assert_step (&player, NAN, "");
  swoop_player_seek (&player, 3.5);
  assert_step (&player, 0.1, "");
  swoop_player_seek (&player, 0.5);
  assert_step (&player, 1.5, "B@2 D@2");
  assert_step (&player, -1, ""); /* turning round on an event does not pass it again */
  player.speed = 2;
  assert_step (&player, 1.25, "B@2 D@2 C@3");
  swoop_player_init (&player, &test->motion, 1);
  assert_step (&player, 9, "D@2");
  for (int i = 0; i < 8 * 3600 * 60; i++)
    swoop_player_advance (&player, 1 / 60.0, NULL, NULL);
  g_assert_cmpfloat_with_epsilon (player.time, 28809, 0.001);
}

static void
collect (const SwoopEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

/* Far more than a player sorts at a time. */
static void
test_crowd (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow (SQUARE, "'repeat': 'loop', 'copies': {'count': 300, 'interval': 0.0078125}, "
                                 "'events': [{'name': 'A', 'every': 25, 'data': [7]}]");
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (SwoopEvent));
  int seen[300] = { 0 };
  SwoopPlayer player;

  swoop_player_init (&player, &test->motion, 0);
  swoop_player_advance (&player, 5, collect, events);
  g_assert_cmpfloat (swoop_motion_count_events (&test->motion, 0, 0, 5), ==, events->len);
  g_assert_cmpfloat (swoop_motion_count_events (&test->motion, SWOOP_ALL_ACTORS, 0, 5), ==, events->len);
  g_assert_cmpfloat (swoop_motion_count_events (&test->motion, 1, 0, 5), ==, 0);
  g_assert_cmpfloat (swoop_motion_count_events (&test->motion, 0, NAN, 5), ==, 0);
  for (guint i = 0; i < events->len; i++)
    {
      const SwoopEvent *event = &g_array_index (events, SwoopEvent, i);

      g_assert_cmpint (event->serial, ==, seen[event->copy]++);
      g_assert_cmpfloat (event->time, ==, event->copy / 128.0 + seen[event->copy] / 8.0);
      g_assert_cmpstr (event->data, ==, "[7]");
      g_assert_true (i == 0 || event[-1].time < event->time ||
                     (event[-1].time == event->time && event[-1].copy < event->copy));
    }
  for (int copy = 0; copy < 300; copy++)
    g_assert_cmpint (seen[copy], ==, (640 - copy) / 16);
}

static void
test_step_limit (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow (SQUARE, "'repeat': 'loop', 'events': [{'name': 'A', 'at': 1}]");
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (SwoopEvent));
  SwoopPlayer player;

  swoop_player_init (&player, &test->motion, 0);
  g_assert_cmpint (swoop_player_advance (&player, 200000, collect, events), ==, SWOOP_OK);
  g_assert_cmpint (swoop_player_advance (&player, 200002, collect, events), ==, SWOOP_TOO_MANY_EVENTS);
  g_assert_cmpfloat (player.time, ==, 400002);
  g_assert_cmpint (swoop_player_advance (&player, 1e14, collect, events), ==, SWOOP_TOO_MANY_EVENTS);
  g_assert_cmpuint (events->len, ==, SWOOP_MAX_STEP_EVENTS);
  swoop_assert_contains (swoop_result_message (SWOOP_TOO_MANY_EVENTS), "100,000");
}

/* Of an actor whose cycle takes 2 s: the spacing near @asked that fits it a whole number of times. */
static double
measure_spacing (const ExactActor *actor, double asked)
{
  double cycle = 0, fitted;

  for (int step = 0; step < 22000; step++)
    cycle += 2 * fabs (exact_actor_heading (actor, (step + 1) / 22000.0).distance -
                       exact_actor_heading (actor, step / 22000.0).distance);
  fitted = cycle / round (cycle / asked);
  g_assert_cmpfloat_with_epsilon (fitted / asked, 1, 0.01);
  return fitted;
}

/* On a curve and with each family of eases, against the exact evaluator's distance. */
static void
test_against_exact (void)
{
  static const char *const eases[] = { "smooth",      "sine-in-out", "expo-out",
                                       "back-in-out", "elastic-out", "bounce-in-out" };

  for (guint i = 0; i < G_N_ELEMENTS (eases); i++)
    {
      g_autofree char *members =
          g_strdup_printf ("'paths': [{'name': 'p', 'nodes': [{'x': 0, 'y': 0, 'out': [300, 0]}, {'x': 100, "
                           "'y': 200, 'in': [0, -90]}]}], "
                           "'actors': [{'name': 'a', 'path': 'p', 'repeat': 'ping-pong', 'keys': [{'at': 0}, "
                           "{'at': 1, 'duration': 1, 'ease': '%s'}], "
                           "'events': [{'name': 'step', 'every': 16}, {'name': 'fire', 'at': 0.9}]}]",
                           eases[i]);
      g_autofree char *text = g_strdelimit (g_strdup_printf ("{%s}", members), "'", '"');
      g_autoptr (json_t) project = json_loads (text, 0, NULL);
      g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_test_scene ("%s", members));
      ExactActor *actor = exact_actor_new (project, json_array_get (json_object_get (project, "actors"), 0));
      double place = 0.9 * exact_actor_pose (actor, 1).distance, time = 0, distance = 0, travelled = 0;
      double spacing = measure_spacing (actor, 16);
      SwoopEvent events[200];
      int count = swoop_motion_list_events (&test->motion, 0, 0, 2, NULL, events, 200), fired[2] = { 0, 0 };

      for (int k = 0; k <= count; k++)
        {
          while (time < (k < count ? events[k].time : 2))
            {
              double before = distance;

              time = fmin (time + 1 / 22000.0, k < count ? events[k].time : 2);
              distance = exact_actor_heading (actor, time).distance;
              travelled += fabs (distance - before);
              /* It has not been there before on this leg. */
              g_assert_true (fired[1] != (time > 1) ||
                             (time > 1 ? place - distance : distance - place) < 1e-6);
            }
          if (k == count)
            break;
          fired[events[k].cue]++;
          if (events[k].cue == 0) /* the sum cuts a little off each bounce */
            g_assert_cmpfloat_with_epsilon (travelled, spacing * fired[0], 0.3);
          else
            g_assert_cmpfloat_with_epsilon (distance, place, 1e-6);
        }
      g_assert_cmpint (fired[0], ==, (int) ((travelled + 0.3) / spacing));
      g_assert_cmpint (fired[1], ==, 2);
      exact_actor_free (actor);
    }
}

/* Whatever the spacing, each gap is within 1% of it, and only one that fits no cycle needs version 2. */
static void
test_spacing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (int i = 0; i < 60; i++)
    {
      double seconds = round (exp (g_rand_double_range (random, -3, 3)) * 1000) / 1000, last = 0;
      g_autofree char *actor =
          g_strdup_printf ("'repeat': 'loop', 'loop_from': 1, 'keys': [{'at': 0}, {'at': 0.7}, {'at': 4.7}], "
                           "'events': [{'name': 'A', '%s': %.3f}]",
                           i % 2 ? "every" : "every_seconds", i % 2 ? 200 * seconds : seconds);
      g_autoptr (SwoopTestMotion) test = swoop_test_follow (SQUARE, actor);
      gboolean fits = fabs (2 / fmax (round (2 / seconds), 1) / seconds - 1) <= 0.01;
      const guint8 *header = g_bytes_get_data (test->bytes, NULL);
      SwoopEvent events[600];
      int count = swoop_motion_list_events (&test->motion, 0, 0, 500.5 * seconds, NULL, events, 600);

      g_assert_cmpint (header[8], ==, fits ? 1 : 2);
      g_assert_cmpint (ABS (count - 500), <=, 5);
      for (int k = 0; k < count; k++)
        {
          g_assert_cmpfloat_with_epsilon ((events[k].time - last) / seconds, 1, 0.01);
          last = events[k].time;
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat ("/events/", cases[i].name, NULL);

      g_test_add_data_func (name, &cases[i], test_case);
    }
  g_test_add_func ("/events/spacing", test_spacing);
  g_test_add_func ("/events/player", test_player);
  g_test_add_func ("/events/crowd", test_crowd);
  g_test_add_func ("/events/step-limit", test_step_limit);
  g_test_add_func ("/events/against-exact", test_against_exact);
  return g_test_run ();
}
