#include "import-checks.h"

static void
test_spellings (void)
{
  static const char *const tables[] = {
    "x,y\n1.5,-2\n1200,4\n",
    "\xef\xbb\xbfY ,X\r\n-2,1.5\r\n\r\n,\r\n4,1200",
    "x,y\r1.5,-2\r1.2E+03,4\r",
    "sep=;\nGuard's route, level 1;\n;\nPos X (px);Pos Y (px)\n1,5;-2\n1.200;4\n",
    "\"x\"\t\"y\"\n1,50\t\u22122\n1\u00a0200,00\t+4\n",
    "x,y,\n\"1,5\",-2,\n1200,4,\n",
    "x,y\n1.5 px,-2px\n\"1,200\",4\n",
    "# drawn on Monday\n1.5 -2\n1200   4\n",
    "x,y\npx,px\n1.5,-2\n# the bridge, east end\n1200,4\n",
    "1,5;-2\n1200;4\n",
    "x|y\n1.5|-2\nx|y\n1'200|4\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_assert_cmpstr (import_text ("a.csv", tables[i]).paths, ==, "a: 1.5,-2 1200,4\n");
      g_assert_cmpstr (import_text ("a.csv", tables[i]).warnings, ==, "");
    }
  g_assert_cmpstr (import_text ("a.csv", "x;y\n227,443;1\n0;0").paths, ==, "a: 227.443,1 0,0\n");
  g_assert_cmpstr (import_text ("a.csv", "x,y\n0,0\n9,0\n9,9\n0,0").paths, ==, "a: 0,0 9,0 9,9 Z\n");
  swoop_assert_contains (import_text ("a.csv", "actor,x,y\nbat,0,0\nBat,1,1").warnings,
                         "only by letter case");
  g_assert_cmpstr (import_text ("a.csv", "note,x,y\n\"two\nlines, \"\"q\"\"\",0,0\n,1,1\nTotal,1,1").warnings,
                   ==, "line 1: skipped the column “note”\nline 5: skipped a row of totals\n");
}

static void
test_refusals (void)
{
  static const char *const rows[][2] = {
    { "x;y\n1.234;5\n6;7", "line 2: “1.234” may be a fraction or a number of thousands" },
    { "x\ty\n1\t5\n1,234\t7", "line 3: “1,234” may be a fraction" },
    { "x,y\n1,5,2,5\n3,4", "line 2: the row has 4 cells where 2 were expected" },
    { "x,y\n1,2\n3,", "line 3: the y is missing" },
    { "x,y\n1,2\n#N/A,#N/A", "line 3: the x, “#N/A”, is not a number" },
    { "x;y\n1,5;2.5", "line 2: the y, “2.5”, is not a number like 12,5" },
    { "x,y\n1,nan", "is not a number" },
    { "x,y,X\n1,2,3", "line 1: “X” means the same as an earlier column" },
    { "0,1,2\n1,3,4", "no row names the columns" },
    { "x,y\n1,\xe9", "line 2: this is not UTF-8" },
    { "t,x,y\n0,0,0\n90000,1,1", "name the column “time (ms)”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    swoop_assert_contains (import_text ("a.csv", rows[i][0]).paths, rows[i][1]);
}

static void
test_timing (void)
{
  Imported timed = import_file (sample_file ("timed.csv"));
  g_autoptr (SwoopTestMotion) motion = swoop_test_motion_new (swoop_scene_ref (timed.scene));

  g_assert_cmpuint (swoop_scene_actor (timed.scene, 0)->keys->len, ==, 4);
  swoop_assert_pose (motion, 0.25, 100, 100, 0);
  swoop_assert_pose (motion, 1, 150.25, 100, 0);
  swoop_assert_pose (motion, 2.7, 200.5, 100, 0);
  swoop_assert_pose (motion, 2.875, 200.5, 29.9375, -90);
  swoop_assert_pose (motion, 3.75, 725.5, -40.125, 0);
}

static void
test_times (void)
{
  static const char *const tables[] = {
    "Time (ms),x,y\n0,0,0\n61500,123,0",
    "x,y,T\n0,0,0:00\n123,0,00:01:01.5",
    "frame,x,y\n0,0,0\n3690,123,0",
    "time;x;y\n61,5;123;0\n0;0;0",
    "timestamp,x,y\n1700000000,0,0\n1700000061.5,123,0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (SwoopTestMotion) motion =
          swoop_test_motion_new (swoop_scene_ref (import_text ("a.csv", tables[i]).scene));

      swoop_assert_pose (motion, 10, 20, 0, 0);
    }
}

/* Every row of an export comes back, for each actor. */
static void
test_round_trip (void)
{
  const char *project = swoop_test_scratch (
      "in.swoop",
      "{\"swoop\": 1, \"paths\": [{\"name\": \"p\", \"nodes\": [{\"x\": 0, \"y\": 0, \"out\": [90, 0]}, "
      "{\"x\": 200, \"y\": 200}]}], \"actors\": [{\"name\": \"a\", \"path\": \"p\", \"copies\": "
      "{\"count\": 2, \"interval\": 0.3}, \"keys\": [{\"at\": 0}, {\"at\": 1, \"ease\": \"bounce-out\"}]}]}");
  const char *table = SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "sample", project).out;
  Imported imported = import_text ("a.csv", table);
  g_autoptr (SwoopTestMotion) motion = swoop_test_motion_new (swoop_scene_ref (imported.scene));
  g_auto (GStrv) lines = g_strsplit (table, "\n", -1);

  g_assert_cmpstr (swoop_scene_actor (imported.scene, 1)->label.name, ==, "a 1");
  g_assert_cmpuint (g_strv_length (lines), >, 100);
  for (char **line = lines + 1; **line != '\0'; line++)
    {
      g_auto (GStrv) cells = g_strsplit (*line, ",", -1);
      SwoopPose pose;

      swoop_motion_pose (&motion->motion, *cells[2] - '0', g_ascii_strtod (cells[0], NULL), NULL, &pose);
      swoop_assert_near (swoop_vec (pose.x, pose.y), g_ascii_strtod (cells[3], NULL),
                         g_ascii_strtod (cells[4], NULL), 0.001);
    }
}

void
add_table_tests (void)
{
  g_test_add_func ("/import/csv/spellings", test_spellings);
  g_test_add_func ("/import/csv/refusals", test_refusals);
  g_test_add_func ("/import/csv/timing", test_timing);
  g_test_add_func ("/import/csv/times", test_times);
  g_test_add_func ("/import/csv/round-trip", test_round_trip);
}
