/* Prints the tables of "The size of a motion" in docs/performance.md. Its argument is the top of the tree. */
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-shrink.h"
#include "model/export/swoop-export-write.h"
#include "model/exporters/swoop-exporters.h"
#include "model/project/swoop-project.h"
#include "tests/bench/editor/cpu-time.h"
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-motion.h"

#include <glib/gstdio.h>
#include <locale.h>

#define ROUNDS 7
#define SEGMENTS 20

/* A baked table has x, y and rotation as 32-bit floats. */
#define BAKED_FPS 60
#define BAKED_FRAME_BYTES (3 * sizeof (float))

typedef struct
{
  double kilobytes, milliseconds;
} Cost;

static Cost
export_once (const SwoopScene *scene, const char *format, double tolerance)
{
  g_autofree char *folder = g_dir_make_tmp ("swoop-bench-XXXXXX", NULL);
  g_autofree char *file = g_build_filename (folder, "motion", NULL);
  SwoopExportSettings settings = swoop_export_settings (swoop_exporter_find (format));
  g_autoptr (SwoopExport) made = NULL;
  g_autoptr (GError) error = NULL;
  double start = cpu_time (), taken;
  GStatBuf info;

  settings.values[SWOOP_TOLERANCE_OPTION] = tolerance;
  made = swoop_export_run (scene, &settings, file, NULL, &error);
  g_assert_no_error (error);
  swoop_export_write (made, scene, NULL, SWOOP_REPLACE_MAIN, NULL, &error);
  taken = cpu_time () - start;
  g_assert_no_error (error);
  g_assert_no_errno (g_stat (file, &info));
  g_assert_no_errno (g_remove (file));
  g_assert_no_errno (g_rmdir (folder));
  return (Cost){ (double) info.st_size / 1000, taken };
}

static SwoopScene *
load_example (const char *top, const char *name)
{
  g_autofree char *file = g_strdup_printf ("%s/data/examples/%s.swoop", top, name);
  g_autoptr (GError) error = NULL;
  SwoopScene *scene = swoop_project_load (file, NULL, &error);

  g_assert_no_error (error);
  return scene;
}

static void
print_examples (const char *top)
{
  static const char *const names[] = { "cutscene", "first-flight", "patrol", "wave" };
  double all_json = 0, all_binary = 0;

  g_print ("| Example | JSON (kB) | Binary (kB) |\n|---|---:|---:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SwoopScene) scene = load_example (top, names[i]);
      double json = export_once (scene, "json", SWOOP_DEFAULT_TOLERANCE).kilobytes;
      double binary = export_once (scene, "binary", SWOOP_DEFAULT_TOLERANCE).kilobytes;

      g_print ("| `%s` | %.1f | %.1f |\n", names[i], json, binary);
      all_json += json;
      all_binary += binary;
    }
  g_print ("| All four | %.1f | %.1f |\n\n", all_json, all_binary);
}

static SwoopScene *
load_flight (const char *top, const char *actors)
{
  g_autofree char *file = g_build_filename (top, "tests", "data", "paths.json", NULL), *nodes = NULL;
  g_autoptr (json_t) paths = json_load_file (file, 0, NULL);
  json_t *path;
  size_t i;

  json_array_foreach (json_object_get (paths, "paths"), i,
                      path) if (g_str_equal (json_string_value (json_object_get (path, "name")), "flight"))
      nodes = json_dumps (json_object_get (path, "nodes"), 0);
  return swoop_test_scene ("'paths': [{'name': 'flight', 'nodes': %s}], 'actors': [%s]", nodes, actors);
}

static SwoopVec
get_point (const SwoopMotion *motion, double time)
{
  SwoopPose pose;

  swoop_motion_pose (motion, 0, time, NULL, &pose);
  return swoop_vec (pose.x, pose.y);
}

/* Of a table whose points are joined by straight lines. */
static double
measure_baked_error (const SwoopMotion *motion, guint frames)
{
  double worst = 0;

  for (double frame = 0; frame + 1 < frames; frame++)
    {
      SwoopVec from = get_point (motion, frame / BAKED_FPS), to = get_point (motion, (frame + 1) / BAKED_FPS);

      for (int part = 1; part < 16; part++)
        worst = MAX (worst, swoop_vec_distance (swoop_vec_step (from, swoop_vec_sub (to, from), part / 16.0),
                                                get_point (motion, (frame + part / 16.0) / BAKED_FPS)));
    }
  return worst;
}

static void
print_flight (const char *top)
{
  static const double tolerances[] = { 0.001, 0.01, 0.1, 1 };
  g_autoptr (SwoopScene) scene = load_flight (top, "{'name': 'ship', 'path': 'flight'}");
  g_autoptr (SwoopScene) path_alone = load_flight (top, "");
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, SWOOP_MIN_TOLERANCE, NULL);
  SwoopMotion motion;
  G_GNUC_UNUSED g_autoptr (GBytes) packed = swoop_pack (compiled, &motion);
  guint frames = (guint) (motion.duration * BAKED_FPS) + 1;
  double baked = (double) (frames * BAKED_FRAME_BYTES) / 1000;

  g_print ("| The 61-second flight | Error (px) | JSON (kB) | Binary (kB) | Against the table | The actor "
           "alone |\n"
           "|---|---:|---:|---:|---:|---:|\n"
           "| A table baked at 60 frames a second | %.1f | | %.1f | 1.00× | 1.00× |\n",
           measure_baked_error (&motion, frames), baked);
  for (guint i = 0; i < G_N_ELEMENTS (tolerances); i++)
    {
      double binary = export_once (scene, "binary", tolerances[i]).kilobytes;
      double actor = binary - export_once (path_alone, "binary", tolerances[i]).kilobytes;

      g_print ("| Swoop | under %g | %.1f | %.1f | %.2f× | %.2f× |\n", tolerances[i],
               export_once (scene, "json", tolerances[i]).kilobytes, binary, binary / baked, actor / baked);
    }
  g_print ("\n");
}

static void
print_times (const char *label, const SwoopScene *scene)
{
  double compiling = INFINITY, shrinking = INFINITY, binary = INFINITY, json = INFINITY;

  for (guint round = 0; round < ROUNDS; round++)
    {
      double start = cpu_time ();
      g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, NULL);
      double middle = cpu_time ();

      swoop_shrink (compiled, SWOOP_DEFAULT_TOLERANCE);
      shrinking = fmin (shrinking, cpu_time () - middle);
      compiling = fmin (compiling, middle - start);
      binary = fmin (binary, export_once (scene, "binary", SWOOP_DEFAULT_TOLERANCE).milliseconds);
      json = fmin (json, export_once (scene, "json", SWOOP_DEFAULT_TOLERANCE).milliseconds);
    }
  g_print ("| %s | %.1f | %.1f | %.1f | %.1f | %.2f× |\n", label, compiling, shrinking, binary, json,
           json / binary);
}

int
main (int argc, char **argv)
{
  g_autoptr (SwoopScene) crowd = swoop_test_crowd (1000, SEGMENTS, NULL);
  g_autoptr (SwoopScene) wave = NULL, flight = NULL;

  g_assert (argc == 2);
  setlocale (LC_CTYPE, "");
  print_examples (argv[1]);
  print_flight (argv[1]);
  wave = load_example (argv[1], "wave");
  flight = load_flight (argv[1], "{'name': 'ship', 'path': 'flight'}");
  g_print ("| CPU ms | Compiling | Shrinking | A binary export | A JSON export | JSON against binary |\n"
           "|---|---:|---:|---:|---:|---:|\n");
  print_times ("`wave`", wave);
  print_times ("The flight", flight);
  print_times ("1,000 paths", crowd);
  return 0;
}
