/* Small projects that ask for huge motions are refused by name, and large ordinary ones are not. */
#include "document/swoop-preview.h"
#include "swoop-test-motion.h"

#define RING \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'in': [-900, 0], 'out': [900, 0]}, {'x': 0, 'y': 900, 'in': " \
  "[300, 0], 'out': [-300, 200]}]"
#define LAPS(place) "'keys': [{'at': 0}, {'at': " #place ", 'duration': 3600}]"
#define PIECES "limit of 2000 pieces for each"

/* @count actors on the ring, with these members. */
static char *
describe (const char *actor, int count)
{
  GString *text = g_string_new ("'paths': [{'name': 'p', " RING "}], 'actors': [");

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s{'name': 'a%d', 'path': 'p', %s}", i > 0 ? ", " : "", i, actor);
  return g_string_free (g_string_append_c (text, ']'), FALSE);
}

static SwoopTestRun
check (const char *actor, int count)
{
  g_autofree char *members = describe (actor, count);
  g_autofree char *text = g_strdelimit (g_strdup_printf ("{'swoop': 1, %s}", members), "'", '"');

  return SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", swoop_test_scratch ("big.swoop", text));
}

typedef struct
{
  const char *name, *actor;
  int count;
  const char *message; /* NULL if it compiles */
} Case;

static const Case cases[] = {
  { "laps", LAPS (200000), 1, PIECES },
  { "fewer-laps", LAPS (20000), 1, PIECES },
  { "laps-of-many-actors", LAPS (2000), 200, PIECES },
  { "overshoot", "'keys': [{'at': 0}, {'at': 200000, 'duration': 9, 'ease': [0.3, 100, 0.6, -100]}]", 1,
    PIECES },
  { "stops-to-turn", LAPS (2000) ", 'turn_rate': 1e6, 'stop_to_turn': true", 200, "keys: “a" },
  { "slots",
    LAPS (1000) ", 'turn_rate': 90, 'copies': {'count': 12, 'slots': [[7, 7], [8, 8], [9, 9], [7, 1], [8, "
                "1], [9, 1], [1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6]]}",
    1, PIECES },
  { "events", LAPS (200) ", 'events': [{'name': 'e', 'every': 0.01}]", 1, "limit of 100000 times" },
  { "events-on-laps", LAPS (200000) ", 'events': [{'name': 'e', 'at': 1}, {'name': 'e', 'at': 0.5}]", 1,
    "limit of 100000 times" },
  { "events-of-many-actors", "'events': [{'name': 'e', 'every': 0.05}]", 200, PIECES },
  { "clips",
    "'keys': [{'at': 0, 'wait': 80000}], 'repeat': 'loop', 'tracks': {'clip': {'repeat': 'loop', 'keys': "
    "[{'time': 0, 'value': 'a'}, {'time': 0.001, 'value': 'b'}, {'time': 0.002, 'value': 'a'}]}}",
    1, PIECES },
  { "copies", "'copies': 100001", 1, "from 1 to 100000" },
  { "copies-of-many-actors", "'copies': 100000", 6, "limit of 500000 copies" },
  { "an-hour-of-laps", LAPS (600) ", 'events': [{'name': 'e', 'every': 16}]", 1 },
  { "many-guards", "'turn_rate': 360, 'stop_to_turn': true, 'repeat': 'ping-pong'", 300 },
  { "a-crowd", "'copies': {'count': 100000, 'mirror': 0}, 'wiggle': {'amount': 3}", 1 },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  SwoopTestRun run = check (row->actor, row->count);

  swoop_assert_contains (run.err, row->message ? row->message : "");
  g_assert_cmpint (run.status, ==, row->message != NULL);
}

/* The editor shares one reserve among the actors too, and plays those that need none of it. */
static void
test_preview (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', " RING "}], 'actors': [{'name': 'a', 'path': 'p', " LAPS (
          20000) "}, "
                 "{'name': 'b', 'path': 'p', " LAPS (600) "}, {'name': 'c', 'path': 'p'}]");
  SwoopPreview *preview = swoop_preview_new (scene, NULL);

  swoop_assert_contains (swoop_preview_performer (preview, 0)->problem, PIECES);
  swoop_assert_contains (swoop_preview_performer (preview, 1)->problem, PIECES);
  g_assert_null (swoop_preview_performer (preview, 2)->problem);
  swoop_preview_free (preview);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat ("/limits/", cases[i].name, NULL);

      g_test_add_data_func (name, &cases[i], test_case);
    }
  g_test_add_func ("/limits/preview", test_preview);
  return g_test_run ();
}
