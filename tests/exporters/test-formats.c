/* The exported forms: a player for the JSON motion that follows docs/motion-format.md, the files of format
 * version 1, which must play the same for ever, and the schemas. */
#include "model/export/swoop-export.h"
#include "model/exporters/swoop-exporters.h"
#include "model/project/swoop-project.h"
#include "tests/support/exact/exact.h"
#include "tests/support/swoop-test-motion.h"

#include <locale.h>

/* The CSV's columns of numbers, with the sheet's frame in place of the clip, and then the facing. */
static const char *const channels[] = { "x",       "y",       "z",     "rotation", "scale_x",
                                        "scale_y", "opacity", "zoom",  "distance", "visible",
                                        "clip",    "frame",   "facing" };
enum
{
  X,
  Y,
  ROTATION = 3,
  SCALE_X,
  SCALE_Y,
  OPACITY,
  ZOOM,
  VISIBLE = 9,
  CLIP,
  FRAME,
  FACING,
  N_COLUMNS = FACING
};

static double
entry (json_t *object, const char *name, size_t index)
{
  return json_number_value (json_array_get (json_object_get (object, name), index));
}

static gboolean
has_two_axes (json_t *curve)
{
  return exact_says (curve, "channel", "position") || exact_says (curve, "channel", "wiggle");
}

static json_t *
item (json_t *object, const char *name, size_t index)
{
  return json_array_get (json_object_get (object, name), index);
}

static gboolean
is_set (json_t *object, const char *name)
{
  return json_is_true (json_object_get (object, name));
}

static double
sample_json_curve (json_t *curve, double at, size_t axis)
{
  size_t count = json_array_size (json_object_get (curve, "breaks")) - 1, piece = 0, first;
  double end = entry (curve, "breaks", count), from = exact_number (curve, "repeat_from", end), value = 0;

  at = fmax (at, 0);
  if (at + 1e-9 >= end)
    at = from < end ? from + fmod (at + 1e-9 - from, end - from) - 1e-9 : end;
  while (piece + 1 < count && entry (curve, "breaks", piece + 1) <= at + 1e-9)
    piece++;
  first = 4 * (has_two_axes (curve) ? 2 * piece + axis : piece);
  for (size_t power = 4; power-- > 0;)
    value =
        value * fmax (0, at - entry (curve, "breaks", piece)) + entry (curve, "coefficients", first + power);
  return value;
}

static void
pose_from_json (json_t *motion, int index, int copy_index, double time, double *columns)
{
  json_t *actor = item (motion, "actors", index), *copy = item (actor, "copies", copy_index), *clip = NULL;
  double values[G_N_ELEMENTS (channels)] = { 0, 0, 0, 0, 1, 1, 1, 1 };
  gboolean played[G_N_ELEMENTS (channels)] = { FALSE };

  time -= exact_number (copy, "start", 0);
  for (size_t i = 0; item (copy, "curves", i) != NULL; i++)
    for (guint c = 0; c < G_N_ELEMENTS (channels); c++)
      {
        json_t *curve = item (actor, "curves", (size_t) entry (copy, "curves", i));
        double phase = exact_says (curve, "channel", "wiggle") ? exact_number (copy, "phase", 0) : 0, value;

        if (!exact_says (curve, "channel", channels[c]) && !(c <= Y && has_two_axes (curve)))
          continue;
        value = sample_json_curve (curve, fmax (time, 0) + phase, c);
        values[c] = c >= SCALE_X && c <= ZOOM ? values[c] * value : values[c] + value;
        played[c] = TRUE;
      }
  if (is_set (copy, "mirrored"))
    {
      values[X] *= -1;
      values[ROTATION] *= -1;
      values[played[FACING] ? SCALE_Y : SCALE_X] *= -1;
      values[FACING] = played[FACING] ? 180 - values[FACING] : 0;
    }
  values[X] += exact_number (copy, "x", 0);
  values[Y] += exact_number (copy, "y", 0);
  values[ROTATION] += values[FACING] - 360 * ceil ((values[FACING] - 180 - 1e-9) / 360);
  values[OPACITY] = CLAMP (values[OPACITY], 0, 1);
  values[VISIBLE] = !(is_set (actor, "appears") && time + 1e-9 < 0) &&
                    !(is_set (actor, "vanishes") &&
                      time - 1e-9 > exact_number (actor, "intro", 0) + exact_number (actor, "cycle", 0));
  values[FRAME] = floor (fmax (values[FRAME], 0) + 1e-6);
  if (played[CLIP] && values[CLIP] >= 0)
    {
      clip = item (actor, "clips", (size_t) values[CLIP]);
      values[FRAME] = fmod (values[FRAME], (double) json_array_size (json_object_get (clip, "frames")));
    }
  values[CLIP] = clip ? entry (clip, "frames", (size_t) values[FRAME]) : values[FRAME];
  memcpy (columns, values, N_COLUMNS * sizeof *values);
}

static void
pose_from_binary (const SwoopMotion *motion, int actor, int copy, double time, double *columns)
{
  SwoopPose pose;

  g_assert_cmpint (swoop_motion_copy_pose (motion, actor, copy, time, NULL, &pose), ==, SWOOP_OK);
  memcpy (columns, &pose, VISIBLE * sizeof *columns);
  columns[VISIBLE] = pose.visible;
  columns[CLIP] = pose.sheet_frame;
  columns[FRAME] = pose.frame;
}

/* Expects each event that the runtime gives within @until of 0 to be the JSON actor's, and counts them. */
static double
compare_events (json_t *actor, json_t *detail, const SwoopMotion *motion, int index, double until)
{
  SwoopEvent events[1000];
  int found = swoop_motion_list_events (motion, index, -until, until, NULL, events, G_N_ELEMENTS (events));

  for (int i = 0; i < found; i++)
    {
      json_t *timer = events[i].timer > 0 ? item (detail, "timers", events[i].timer - 1) : actor;
      size_t once = (size_t) exact_number (timer, "once_count", 0);
      size_t count = json_array_size (json_object_get (timer, "events"));
      size_t serial = (size_t) events[i].serial, lap = serial < count ? 0 : (serial - once) / (count - once);
      json_t *event = item (timer, "events", serial - lap * (count - once));
      json_t *cue = item (actor, "cues", (size_t) json_number_value (json_array_get (event, 1)));

      g_assert_cmpfloat_with_epsilon (events[i].time,
                                      exact_number (item (actor, "copies", events[i].copy), "start", 0) +
                                          json_number_value (json_array_get (event, 0)) +
                                          (double) lap * exact_number (timer, "cycle", 0),
                                      1e-12);
      g_assert_true (exact_says (cue, "name", events[i].name));
      g_assert_cmpstr (swoop_json_intern (json_object_get (cue, "data")), ==, events[i].data);
    }
  return found;
}

static GBytes *
export_fixture (const char *format)
{
  g_autoptr (SwoopScene) scene = swoop_project_load (swoop_test_data ("version-1.swoop"), NULL, NULL);
  g_autoptr (SwoopExport) export = NULL;
  SwoopExportSettings settings;

  g_assert_nonnull (scene);
  if (format == NULL)
    return swoop_project_serialize (scene);
  settings = swoop_export_settings (swoop_exporter_find (format));
  export = swoop_export_run (scene, &settings, "motion", NULL, NULL);
  return g_bytes_ref (export->main.contents);
}

static void
compare_paths (json_t *path, const SwoopMotion *motion, int index)
{
  SwoopPathInfo info;
  SwoopPathPoint point;
  SwoopNodeInfo node;
  SwoopSegmentInfo segment;

  swoop_motion_path_info (motion, index, &info);
  g_assert_true (exact_says (path, "name", info.name) && exact_number (path, "length", 0) == info.length);
  for (int at = 0; at < 800; at++)
    {
      swoop_motion_path_point (motion, index, at, NULL, &point);
      swoop_assert_near (swoop_vec (point.x, point.y),
                         sample_json_curve (json_object_get (path, "position"), at, 0),
                         sample_json_curve (json_object_get (path, "position"), at, 1), 1e-9);
      g_assert_cmpfloat_with_epsilon (
          remainder (point.direction - sample_json_curve (json_object_get (path, "direction"), at, 0), 360),
          0, 1e-9);
    }
  for (int i = 0; swoop_motion_node_info (motion, index, i, &node) == SWOOP_OK; i++)
    g_assert_cmpfloat (exact_number (json_array_get (json_object_get (path, "nodes"), i), "distance", -1), ==,
                       node.distance);
  for (int i = 0; swoop_motion_segment_info (motion, index, i, &segment) == SWOOP_OK; i++)
    g_assert_cmpfloat (json_number_value (json_array_get (
                           json_array_get (json_object_get (path, "segments"), i), segment.straight ? 3 : 7)),
                       ==, segment.y[3]);
}

static void
test_json_agrees_with_binary (void)
{
  g_autoptr (GBytes) text = export_fixture ("json"), binary = export_fixture ("binary");
  g_autoptr (json_t) json =
      json_loadb (g_bytes_get_data (text, NULL), g_bytes_get_size (text), JSON_REJECT_DUPLICATES, NULL);
  double ours[N_COLUMNS], theirs[N_COLUMNS], events = 0;
  SwoopMotion motion;

  g_assert_cmpint (swoop_motion_load (&motion, g_bytes_get_data (binary, NULL), g_bytes_get_size (binary)),
                   ==, SWOOP_OK);
  for (int actor = 0; actor < motion.actor_count; actor++)
    {
      for (int copy = 0; item (item (json, "actors", actor), "copies", copy) != NULL; copy++)
        for (int frame = -60; frame < 1800; frame++)
          {
            pose_from_json (json, actor, copy, frame / 60.0, ours);
            pose_from_binary (&motion, actor, copy, frame / 60.0, theirs);
            for (int i = 0; i < N_COLUMNS; i++)
              g_assert_cmpfloat_with_epsilon (ours[i], theirs[i], 1e-9);
          }
      events +=
          compare_events (item (json, "actors", actor), item (json, "details", actor), &motion, actor, 30);
    }
  g_assert_cmpfloat (events, >, 100);
  for (int i = 0; i < 2; i++)
    compare_paths (json_array_get (json_object_get (json, "paths"), i), &motion, i);
}

/* In the stored motion the guard's z jumps as its cycle starts over, 5.5 s after its intro. Compiled now, the
 * guard first takes that track back from its key at 2 s to where the intro left it. */
static double
delay_after_the_guards_turn (const SwoopMotion *stored, int actor, double time)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (stored, actor, &info);
  if (actor != swoop_motion_find_actor (stored, "guard") || time < 0.5 + info.intro + 5.5)
    return 0;
  return 2 - info.intro;
}

/* The project is compiled afresh, so it and the pinned samples may each be off by the tolerance. */
static void
test_version_1 (void)
{
  static const double bounds[N_COLUMNS] = { 0.02,  0.02,  0.02, 0.1, 0.002, 0.002,
                                            0.002, 0.002, 0.02, 0.5, 0.5,   0.5 };
  g_autoptr (json_t) json = json_load_file (swoop_test_data ("version-1.json"), 0, NULL);
  g_autoptr (GMappedFile) file = g_mapped_file_new (swoop_test_data ("version-1.swoopm"), FALSE, NULL);
  g_autoptr (SwoopTestMotion) fresh =
      swoop_test_motion_new (swoop_project_load (swoop_test_data ("version-1.swoop"), NULL, NULL));
  g_autofree char *text = swoop_test_read (swoop_test_data ("version-1.csv"));
  g_auto (GStrv) rows = g_strsplit (g_strchomp (text), "\n", 0);
  SwoopMotion motion;

  g_assert_cmpint (
      swoop_motion_load (&motion, g_mapped_file_get_contents (file), g_mapped_file_get_length (file)), ==,
      SWOOP_OK);
  g_assert_cmpuint (g_strv_length (rows), >, 50);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, ",", 0);
      double time = g_ascii_strtod (cells[0], NULL), poses[3][N_COLUMNS];
      int actor = swoop_motion_find_actor (&motion, cells[1]), copy = (int) g_ascii_strtod (cells[2], NULL);
      SwoopPose pose;

      pose_from_binary (&motion, actor, copy, time, poses[0]);
      pose_from_json (json, actor, copy, time, poses[1]);
      pose_from_binary (&fresh->motion, actor, copy,
                        time + delay_after_the_guards_turn (&motion, actor, time), poses[2]);
      swoop_motion_copy_pose (&motion, actor, copy, time, NULL, &pose);
      g_assert_cmpstr (pose.clip ? pose.clip : "", ==, cells[3 + CLIP]);
      for (int form = 0; form < 3; form++)
        for (int i = 0; i < N_COLUMNS; i++)
          g_assert_cmpfloat_with_epsilon (poses[form][i],
                                          i == CLIP ? pose.sheet_frame : g_ascii_strtod (cells[3 + i], NULL),
                                          form < 2 ? 1e-6 : bounds[i]);
    }
}

/* Version 0.1 began counting the sentry's steps anew in each cycle, and its stored motion still does. */
static gboolean
is_sentrys_step (const SwoopMotion *motion, const SwoopEvent *event)
{
  return event->actor == swoop_motion_find_actor (motion, "sentry") && g_str_equal (event->name, "step");
}

static void
test_version_1_events (void)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (swoop_test_data ("version-1.swoopm"), FALSE, NULL);
  g_autoptr (SwoopTestMotion) fresh =
      swoop_test_motion_new (swoop_project_load (swoop_test_data ("version-1.swoop"), NULL, NULL));
  g_autofree char *text = swoop_test_read (swoop_test_data ("version-1-events.csv"));
  g_auto (GStrv) rows = g_strsplit (g_strchomp (text), "\n", 0);
  SwoopMotion motions[2] = { fresh->motion };
  SwoopEvent events[200];

  g_assert_cmpint (
      swoop_motion_load (&motions[1], g_mapped_file_get_contents (file), g_mapped_file_get_length (file)), ==,
      SWOOP_OK);
  for (int form = 0; form < 2; form++)
    {
      int count = swoop_motion_list_events (&motions[form], SWOOP_ALL_ACTORS, 0, 12, NULL, events,
                                            G_N_ELEMENTS (events));
      char **row = rows + 1;

      for (int i = 0; i < count; i++)
        {
          g_auto (GStrv) cells = NULL;

          if (form == 0 && is_sentrys_step (&motions[form], &events[i]))
            continue;
          g_assert_nonnull (*row);
          cells = g_strsplit (*row++, ",", 0);
          while (form == 0 && *row != NULL && strstr (*row, ",sentry,0,step,") != NULL)
            row++;
          g_assert_cmpfloat_with_epsilon (events[i].time, g_ascii_strtod (cells[0], NULL), 1e-6);
          g_assert_cmpint (events[i].actor, ==, swoop_motion_find_actor (&motions[form], cells[1]));
          g_assert_cmpint (events[i].copy, ==, g_ascii_strtod (cells[2], NULL));
          g_assert_cmpstr (events[i].name, ==, cells[3]);
        }
      g_assert_null (*row);
    }
}

static void
test_decimal_commas (void)
{
  static const char *const formats[] = { NULL,     "json",   "binary", "csv",      "godot3",
                                         "godot4", "phaser", "tiled",  "gamemaker" };
  const char *locale = swoop_test_scratch ("de_DE.UTF-8", NULL),
             *project = swoop_test_data ("version-1.swoop");
  const char *samples = SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "sample", project, "--time", "1.5").out;
  g_autofree char *folder = g_path_get_dirname (locale);

  g_assert_cmpint (SWOOP_TEST_RUN ("localedef", "-i", "de_DE", "-f", "UTF-8", locale).status, ==, 0);
  g_setenv ("LOCPATH", folder, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GBytes) plain = export_fixture (formats[i]), german = NULL;

      g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
      g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
      german = export_fixture (formats[i]);
      setlocale (LC_NUMERIC, "C");
      g_assert_true (g_bytes_equal (plain, german));
    }
  swoop_assert_contains (samples, "\n1.5,guard,");
  g_assert_cmpstr (
      SWOOP_TEST_RUN ("env", "LC_ALL=de_DE.UTF-8", g_getenv ("SWOOP_CLI"), "sample", project, "--time", "1.5")
          .out,
      ==, samples);
  g_unsetenv ("LOCPATH");
}

static SwoopTestRun
validate (const char *schema, const char *file)
{
  return SWOOP_TEST_RUN ("/usr/bin/python3", "-W", "ignore", "-m", "jsonschema", "-i", file,
                         g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", schema, NULL));
}

static void
assert_fits (const char *schema, const char *file)
{
  SwoopTestRun run = validate (schema, file);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_project_schema (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "data", "examples", NULL), *name;
  g_autoptr (GDir) examples = g_dir_open (folder, 0, NULL);

  assert_fits ("swoop-project.schema.json", swoop_test_data ("version-1.swoop"));
  assert_fits ("swoop-project.schema.json", swoop_test_data ("version-1.looks.swoop"));
  assert_fits ("swoop-project.schema.json",
               swoop_test_scratch ("nulls.swoop",
                                   "{\"swoop\": 1, \"$schema\": \"x\", \"stage\": null, \"actors\": "
                                   "[{\"name\": \"a\", \"repeat\": null, \"tracks\": {\"y\": null, \"x\": "
                                   "[{\"time\": 0, \"at\": null, \"value\": 1, \"ease\": null}]}}]}"));
  g_assert_nonnull (examples);
  while ((name = g_dir_read_name (examples)) != NULL)
    if (g_str_has_suffix (name, ".swoop"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_test_message ("%s", name);
        assert_fits ("swoop-project.schema.json", path);
        g_assert_cmpint (SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", path).status, ==, 0);
      }
}

/* Returns a copy of a fixture with one piece of text replaced. */
static const char *
spoil (const char *fixture, const char *const *change)
{
  g_autofree char *contents = swoop_test_read (swoop_test_data (fixture));
  g_autoptr (GString) text = g_string_new (contents);

  g_assert_cmpuint (g_string_replace (text, change[0], change[1], 1), ==, 1);
  return swoop_test_scratch (fixture, text->str);
}

static void
test_project_schema_refuses (void)
{
  static const char *const changes[][2] = {
    { "\"swoop\": 1", "\"swoop\": 3" },
    { "\"x\": 12.5, ", "" },
    { "sine-in-out", "sine" },
    { "\"wait\"", "\"pause\"" },
    { "\"speed\": 300", "\"speed\": 300, \"duration\": 1" },
    { "\"at\": 0.5", "\"at\": 0.5, \"time\": 1" },
    { "\"value\": 4}", "\"value\": 0}" },
    { "\"value\": 1, \"ease\"", "\"value\": 2, \"ease\"" },
    { "\"every\": 40", "\"every\": 40, \"time\": 1" },
    { "\"copies\": 9", "\"copies\": 0" },
    { "[480, 200]", "[480]" },
    { "[0.25, 0.1", "[1.25, 0.1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      const char *file = spoil ("version-1.swoop", changes[i]);
      SwoopTestRun run = validate ("swoop-project.schema.json", file);

      g_assert_true (run.status == 1 && strstr (run.err, "Traceback") == NULL);
      g_assert_cmpint (SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", file).status, ==, 1);
    }
}

static void
test_motion_schema (void)
{
  static const char *const changes[][2] = { { "\"facing\"", "\"heading\"" }, { "\"breaks\"", "\"knots\"" } };
  const char *fresh = swoop_test_scratch ("fresh.json", NULL),
             *level = swoop_test_scratch ("level.json", NULL);

  SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "export", swoop_test_data ("version-1.swoop"), "-f", "json", "-o",
                  fresh);
  assert_fits ("swoop-motion.schema.json", fresh);
  SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "export", swoop_test_data ("version-2.swoop"), "-f", "json", "-o",
                  level);
  assert_fits ("swoop-motion.schema.json", level);
  assert_fits ("swoop-motion.schema.json", swoop_test_data ("version-1.json"));
  assert_fits ("swoop-motion.schema.json", swoop_test_data ("details.json"));
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_assert_cmpint (validate ("swoop-motion.schema.json", spoil ("version-1.json", changes[i])).status, ==,
                     1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/json-agrees-with-binary", test_json_agrees_with_binary);
  g_test_add_func ("/formats/version-1", test_version_1);
  g_test_add_func ("/formats/version-1-events", test_version_1_events);
  g_test_add_func ("/formats/decimal-commas", test_decimal_commas);
  g_test_add_func ("/formats/project-schema", test_project_schema);
  g_test_add_func ("/formats/project-schema-refuses", test_project_schema_refuses);
  g_test_add_func ("/formats/motion-schema", test_motion_schema);
  return g_test_run ();
}
