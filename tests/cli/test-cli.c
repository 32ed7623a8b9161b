#include "model/export/swoop-samples.h"
#include "tests/support/swoop-test-motion.h"

#define CLI(...) SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), __VA_ARGS__)
#define DETAILS swoop_test_data ("details.swoop")
#define PROJECT swoop_test_data ("version-1.swoop")

static void
assert_fails (SwoopTestRun run, int status, const char *message)
{
  swoop_assert_contains (run.err, message);
  g_assert_cmpint (run.status, ==, status);
  g_assert_cmpstr (run.out, ==, "");
}

static void
test_info (void)
{
  const char *text = CLI ("info", PROJECT, "--json").out;
  g_autoptr (json_t) json = json_loads (text, 0, NULL);

  g_assert_cmpuint (json_array_size (json_object_get (json, "paths")), ==, 2);
  swoop_assert_contains (text, "{\"name\": \"coin\", \"duration\": 4,");
  swoop_assert_contains (CLI ("info", PROJECT).out, "Path \"yard\": 351.416 px, 3 nodes, closed\n");
}

static void
test_groups_and_markers (void)
{
  const char *level = swoop_test_data ("version-2.swoop");
  const char *late = swoop_test_scratch (
      "late.swoop", "{\"swoop\": 2, \"markers\": [{\"name\": \"=end\", \"time\": 42, \"data\": -1}]}");
  const char *text = CLI ("info", level).out, *json = CLI ("info", level, "--json").out;

  swoop_assert_contains (text, "Group \"Again\": 3 actors, from 4 to 7.208 s\n");
  swoop_assert_contains (text, "Marker \"boss\": at 6 s\n");
  swoop_assert_contains (json,
                         "{\"name\": \"Again/Escort\", \"group\": \"Again\", \"start\": 4, \"finish\": 4, "
                         "\"actors\": [\"Again/Escort\"]}");
  swoop_assert_contains (json, "{\"name\": \"boss\", \"time\": 6}");
  swoop_assert_contains (CLI ("events", level).out, "\n6,,,boss,,,,\"{\"\"music\"\": 2}\"\n");
  g_assert_null (strstr (CLI ("events", level, "--actor", "scouts").out, "boss"));
  /* The scene lasts through its last marker. */
  g_assert_cmpstr (CLI ("events", late).out, ==, SWOOP_EVENTS_HEADER "42,,,'=end,,,,-1\n");
}

static void
test_check (void)
{
  const char *odd = swoop_test_scratch ("odd.swoop", "{\"swoop\": 1, \"stgae\": {}}");

  g_assert_cmpint (CLI ("check", PROJECT, PROJECT).status, ==, 0);
  assert_fails (CLI ("check", swoop_test_scratch ("cut.swoop", "{\n"), PROJECT), 1, "cut.swoop: line 2");
  assert_fails (CLI ("check", PROJECT, odd), 1, "odd.swoop: warning: stgae: unknown field");
  assert_fails (CLI ("check", swoop_test_scratch ("absent.swoop", NULL)), 1, "absent.swoop: ");
  g_assert_cmpint (CLI ("info", odd).status, ==, 0);
}

static void
test_info_of_details (void)
{
  const char *text = CLI ("info", DETAILS).out, *json = CLI ("info", DETAILS, "--json").out;
  g_autoptr (json_t) parsed = json_loads (json, 0, NULL);

  g_assert_nonnull (parsed);
  swoop_assert_contains (text, "  Move \"Pace\": 2 s, endless\n  Move \"Flee\": 2 s, on call\n");
  swoop_assert_contains (text, "  Rides on \"Boss\"\n  Aims at \"Hero\"\n");
  swoop_assert_contains (text, "  Template: ");
  swoop_assert_contains (text,
                         "Motion: version 2 (moves, holds, timers, parents, shifts, aims, templates)\n");
  swoop_assert_contains (json,
                         "{\"name\": \"Flee\", \"duration\": 2, \"endless\": false, \"on_call\": true}");
  swoop_assert_contains (json, "\"parent\": \"Boss\", \"aim\": \"Hero\"}");
  swoop_assert_contains (json, "\"to\": [\"Hero\"]}");
  swoop_assert_contains (CLI ("info", swoop_test_data ("version-2.swoop"), "--json").out,
                         "\"motion\": {\"version\": 1, \"needs\": []}");
}

static void
test_circle (void)
{
  const char *circle = swoop_test_scratch (
      "circle.swoop",
      "{\"swoop\": 2, \"actors\": [{\"name\": \"a\", \"parent\": \"b\"}, {\"name\": \"b\", \"follow\": "
      "{\"actor\": \"c\"}}, {\"name\": \"c\", \"moves\": [{\"name\": \"m\", \"aim\": \"a\"}]}]}");

  assert_fails (CLI ("check", circle), 1, "Actor “a” → Actor “b” → Actor “c” → ");
}

/* The hero's row at a time, with that table for its positions. */
static SwoopTestRun
sample_live (const char *table, const char *time)
{
  g_autofree char *live = g_strconcat ("Hero=", swoop_test_scratch ("a=b.csv", table), NULL);

  return CLI ("sample", DETAILS, "--actor", "Hero", "--time", time, "--live", live);
}

static void
test_live_table (void)
{
  static const struct
  {
    const char *table, *time, *row;
  } rows[] = {
    { "time,x,y\n1,10,20\n3,30,0\n", "0.5", "Hero,0,400,200," },
    { "time,x,y\n1,10,20\n3,30,0\n", "2", "Hero,0,20,10," },
    { "time,x,y\n1,10,20\n3,30,0\n", "9", "Hero,0,30,0," },
    { "3,30,0\n1,10,20\n", "2", "Hero,0,20,10," },
    { "Y;X;time (ms)\r\n20,5;10;1000\r\n0,5;30;3000\r\n", "2", "Hero,0,20,10.5," },
    { "time,x,y\n4000,10,20\n4002,30,0\n", "4001", "Hero,0,20,10," },
    { "time,x,y\n0,0,0\n2,20,0\n2,500,0\n", "1", "Hero,0,10,0," },
    { "time,x,y\n0,0,0\n2,20,0\n2,500,0\n", "2", "Hero,0,500,0," },
    { "time,actor,x,y\n0,Boss,1,1\n0,Hero,2,2\n2,Boss,3,3\n2,Hero,4,4\n", "1", "Hero,0,3,3," },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      SwoopTestRun run = sample_live (rows[i].table, rows[i].time);

      swoop_assert_contains (run.out, rows[i].row);
    }
  assert_fails (sample_live ("x,y\n1,2\n", "0"), 1, "a=b.csv: the table needs a column named “time”");
  assert_fails (sample_live ("time,x,y\n", "0"), 1, "no positions");
  assert_fails (sample_live ("time,x,y\n0,1,2\n1,nan,2\n", "0"), 1, "line 3: ");
  assert_fails (sample_live ("time,x,y\n0,1e9,2\n", "0"), 1, "line 2: the position is beyond");
}

static void
test_live_point (void)
{
  swoop_assert_contains (CLI ("sample", DETAILS, "--time", "9", "--live", "Hero=-5,6.5").out,
                         "\n9,Diver,0,-5,6.5,");
  swoop_assert_contains (CLI ("events", DETAILS, "--live", "Hero=-5, 6.5").out, "\n2.5,Diver,0,hit,-5,6.5,");
  swoop_assert_contains (CLI ("events", DETAILS).out, "\n2.5,Diver,0,hit,400,200,");
  assert_fails (CLI ("sample", DETAILS, "--live", "Hero"), 2, "NAME=X,Y");
  assert_fails (CLI ("sample", DETAILS, "--live", "Hero=1,5,2"), 2, "like 120,80.5");
  assert_fails (CLI ("sample", DETAILS, "--live", "Hero=1,2", "--live", "Hero=3,4"), 2, "twice");
  assert_fails (CLI ("events", DETAILS, "--live", "Boss=1,2"), 1, "“Boss” is not a live actor");
  assert_fails (CLI ("events", DETAILS, "--live", "Nobody=1,2"), 1, "no actor named “Nobody”");
  assert_fails (CLI ("events", DETAILS, "--live", "Hero=absent.csv"), 1, "absent.csv: ");
}

static void
test_sample (void)
{
  const char *rows =
      SWOOP_SAMPLES_HEADER "0,dog,0,0,0,0,0,1,1,1,1,0,1,,0\n0.25,dog,0,50,0,0,0,1,1,1,1,50,1,,0\n";

  g_assert_cmpstr (CLI ("sample", PROJECT, "--actor", "dog", "--time", "0", "--time", "0.25").out, ==, rows);
  g_assert_cmpstr (CLI ("sample", PROJECT, "--actor", "dog", "--fps", "4", "--until", "0.3").out, ==, rows);
  g_assert_cmpstr (CLI ("sample", PROJECT).out, ==, CLI ("export", PROJECT, "-f", "csv", "-o", "-").out);
  assert_fails (CLI ("sample", PROJECT, "--actor", "cat"), 1, "no actor named");
  assert_fails (CLI ("sample", PROJECT, "--until", "1e8"), 1, "limit");
}

static void
test_particles (void)
{
  const char *project = swoop_test_data ("particles.swoop");
  const char *crowd =
      swoop_test_scratch ("crowd.swoop", "{\"swoop\": 1, \"actors\": [{\"name\": \"A\", \"copies\": 5000}]}");

  swoop_assert_contains (CLI ("particles", project, "--time", "0.25", "--live", "Hero=50,100").out,
                         ",Shell,Ship,0,0.25,50,5,90,1,1,1,,0\n");
  g_assert_cmpstr (CLI ("particles", project, "--until", "0.2").out, ==, SWOOP_PARTICLES_HEADER);
  g_assert_cmpstr (CLI ("particles", crowd, "--until", "60").out, ==, SWOOP_PARTICLES_HEADER);
  assert_fails (CLI ("particles", project, "--until", "1e8"), 1, "limit of 10000000 rows");
}

static void
test_events (void)
{
  g_autofree char *text =
      g_strdelimit (g_strdup ("{'swoop': 1, 'paths': [{'name': 'p', " SWOOP_TEST_SQUARE
                              "}], 'actors': [{'name': 'a', 'path': 'p', 'repeat': 'loop', "
                              "'copies': {'count': 2, 'interval': 0.5, 'offset': [1, 0]}, 'events': "
                              "[{'name': 'fire', 'at': 1.5, 'data': {'n': [1, 2]}}]}, "
                              "{'name': 'b', 'x': 3, 'events': [{'name': '=go', 'time': 0, 'data': -1}]}]}"),
                    "'", '"');
  const char *project = swoop_test_scratch ("events.swoop", text);

  g_assert_cmpstr (
      CLI ("events", project).out, ==,
      "time,actor,copy,event,x,y,rotation,data\n0,b,0,'=go,3,0,0,-1\n"
      "0.75,a,0,fire,100,50,90,\"{\"\"n\"\": [1, 2]}\"\n1.25,a,1,fire,101,50,90,\"{\"\"n\"\": [1, 2]}\"\n");
  swoop_assert_contains (CLI ("events", project, "--until", "2.75").out, "\n2.75,a,0,fire,");
  g_assert_cmpstr (CLI ("events", project, "--actor", "a", "--until", "0.7").out, ==, SWOOP_EVENTS_HEADER);
  assert_fails (CLI ("events", project, "--until", "1e8"), 1, "limit of 10000000 rows");
  assert_fails (CLI ("events", project, "--until", "-1"), 2, "--until");
}

static void
test_hostile_names (void)
{
  const char *out =
      CLI ("sample",
           swoop_test_scratch ("names.swoop", "{\"swoop\": 1, \"actors\": [{\"name\": \"=1+1\"}, {\"name\": "
                                              "\"a,\\\"b\\\"\\nc\"}, {\"name\": \" @é\"}]}"))
          .out;

  swoop_assert_contains (out, "\n0,'=1+1,0,");
  swoop_assert_contains (out, "\n0,\"a,\"\"b\"\"\nc\",0,");
  swoop_assert_contains (out, "\n0,' @é,0,");
}

static void
test_export (void)
{
  const char *out = swoop_test_scratch ("out", "old"),
             *copy = swoop_test_scratch ("copy.swoop", "{\"swoop\": 1}");
  g_autofree char *kept = NULL;

  assert_fails (CLI ("export", swoop_test_scratch ("bad.swoop", "{"), "-f", "json", "-o", out), 1, "line 1");
  assert_fails (CLI ("export", PROJECT, "-f", "json", "-o", swoop_test_scratch ("no/folder", NULL)), 1,
                "no/folder");
  assert_fails (CLI ("export", copy, "-f", "json", "-o", copy), 2, "the project itself");
  kept = swoop_test_read (out);
  g_assert_cmpstr (kept, ==, "old");
  g_assert_cmpint (CLI ("export", PROJECT, "-f", "binary", "-o", out).status, ==, 0);
  swoop_assert_contains (SWOOP_TEST_RUN (g_getenv ("SWOOP_PLAY"), out, "0.25").out, "dog  x 50.00  y 0.00");
  g_assert_cmpuint (strlen (CLI ("export", PROJECT, "-f", "json", "-o", "-", "--tolerance", "1").out), <,
                    strlen (CLI ("export", PROJECT, "-f", "json", "-o", "-").out));
}

static void
test_usage (void)
{
  assert_fails (CLI ("fly"), 2, "no command");
  assert_fails (CLI ("info"), 2, "needs a file");
  assert_fails (CLI ("info", PROJECT, PROJECT), 2, "one file");
  assert_fails (CLI ("info", PROJECT, "--loud"), 2, "--loud");
  assert_fails (CLI ("sample", PROJECT, "--time", "1,5"), 2, "like 1.5");
  assert_fails (CLI ("sample", PROJECT, "--time", "1", "--fps", "2"), 2, "combined");
  assert_fails (CLI ("export", PROJECT, "-f", "wav", "-o", "-"), 2, "formats: binary, json, ");
  assert_fails (CLI ("export", PROJECT, "-f", "json"), 2, "needs -o");
  assert_fails (CLI ("export", PROJECT, "-f", "json", "-o", "-", "--tolerance", "0"), 2, "--tolerance");
  swoop_assert_contains (CLI ("--help").out, "sample");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/info", test_info);
  g_test_add_func ("/cli/groups-and-markers", test_groups_and_markers);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/live-table", test_live_table);
  g_test_add_func ("/cli/live-point", test_live_point);
  g_test_add_func ("/cli/info-of-details", test_info_of_details);
  g_test_add_func ("/cli/circle", test_circle);
  g_test_add_func ("/cli/sample", test_sample);
  g_test_add_func ("/cli/particles", test_particles);
  g_test_add_func ("/cli/events", test_events);
  g_test_add_func ("/cli/hostile-names", test_hostile_names);
  g_test_add_func ("/cli/export", test_export);
  g_test_add_func ("/cli/usage", test_usage);
  return g_test_run ();
}
