/* What swoop_shrink() gains, and what it must keep. The accuracy tests also hold it to the exact evaluator.
 */
#include "model/compiler/swoop-frame-ramps.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-shrink.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-motion.h"

#include <glib/gstdio.h>

#define ARCH "'nodes': [{'x': 0, 'y': 0, 'out': [90, -250]}, {'x': 300, 'y': 0, 'in': [-40, -170]}]"
#define DROP "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'out': [300, 0], 'in': [0, 300]}]"
#define OVAL \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'in': [0, 140], 'out': [0, -140]}, " \
  "{'x': 300, 'y': 0, 'in': [0, -90], 'out': [0, 90]}]"
#define PROJECT "'paths': [{'name': 'p', %s}], 'actors': [{'name': 'a', 'path': 'p', %s}]"

static const char *const examples[] = { "cutscene", "first-flight", "patrol", "wave" };

static const char *
find_example (const char *name)
{
  g_autofree char *file = g_strdup_printf ("../../data/examples/%s.swoop", name);

  return swoop_test_data (file);
}

static SwoopScene *
load (const char *file)
{
  g_autoptr (GError) error = NULL;
  SwoopScene *scene = swoop_project_load (file, NULL, &error);

  g_assert_no_error (error);
  return scene;
}

static gint64
measure_export (const char *project, const char *format, const char *tolerance)
{
  const char *file = swoop_test_scratch ("motion", NULL);
  GStatBuf info;

  g_assert_cmpint (SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "export", project, "-f", format, "--tolerance",
                                   tolerance, "-o", file)
                       .status,
                   ==, 0);
  g_assert_no_errno (g_stat (file, &info));
  g_assert_no_errno (g_remove (file));
  return info.st_size;
}

static void
test_sizes (void)
{
  gint64 json = 0, binary = 0;

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      json += measure_export (find_example (examples[i]), "json", "0.01");
      binary += measure_export (find_example (examples[i]), "binary", "0.01");
    }
  g_assert_cmpint (json, <=, 63500);
  g_assert_cmpint (binary, <=, 88000);
}

static void
test_size_of_flight (void)
{
  g_autoptr (json_t) paths = json_load_file (swoop_test_data ("paths.json"), 0, NULL);
  g_autoptr (json_t) project = NULL;
  const char *file = swoop_test_scratch ("flight.swoop", NULL);
  json_t *path;
  size_t i;

  json_array_foreach (json_object_get (paths, "paths"), i,
                      path) if (g_str_equal (json_string_value (json_object_get (path, "name")), "flight"))
      project = json_pack ("{sis[{sssO}]s[{ssss}]}", "swoop", 1, "paths", "name", "p", "nodes",
                           json_object_get (path, "nodes"), "actors", "name", "a", "path", "p");
  g_assert_cmpint (json_dump_file (project, file, 0), ==, 0);
  g_assert_cmpint (measure_export (file, "binary", "0.1"), <=, 52000);
  g_assert_cmpint (measure_export (file, "json", "0.1"), <=, 36000);
}

static double
scatter (guint index)
{
  return fmod ((index + 1) * 0.6180339887498949, 1);
}

static int
count_copies (const SwoopMotion *motion, int actor)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (motion, actor, &info);
  return info.copy_count;
}

static void
assert_within (const SwoopPose *pose, const SwoopPose *truth, double tolerance)
{
  g_assert_cmpfloat (hypot (pose->x - truth->x, pose->y - truth->y), <=, tolerance);
  g_assert_cmpfloat_with_epsilon (pose->z, truth->z, tolerance);
  g_assert_cmpfloat_with_epsilon (pose->distance, truth->distance, tolerance);
  g_assert_cmpfloat_with_epsilon (remainder (pose->rotation - truth->rotation, 360), 0, 5 * tolerance);
  g_assert_cmpfloat_with_epsilon (fabs (pose->scale_x), fabs (truth->scale_x), tolerance / 10);
  g_assert_cmpfloat_with_epsilon (pose->scale_y, truth->scale_y, tolerance / 10);
  g_assert_cmpfloat_with_epsilon (pose->opacity, truth->opacity, tolerance / 10);
  g_assert_cmpfloat_with_epsilon (pose->zoom, truth->zoom, tolerance / 10);
  g_assert_cmpint (pose->visible, ==, truth->visible);
}

/* For real projects, with turn rates, slots and sprites, a much finer fit stands
 * in. */
static void
check_whole_scene (const char *file)
{
  g_autoptr (SwoopScene) scene = load (file);
  g_autoptr (SwoopTestMotion) fine = swoop_test_motion_compile (scene, 1e-4, FALSE);

  g_test_message ("%s", file);
  for (int tenfold = 1; tenfold <= 10; tenfold *= 10)
    {
      g_autoptr (SwoopTestMotion) shrunk = swoop_test_motion_compile (scene, 0.01 * tenfold, TRUE);

      for (int actor = 0; actor < fine->motion.actor_count; actor++)
        for (guint i = 0; i < 2000; i++)
          {
            double time = 2 * fine->motion.duration * scatter (i);
            int copy = (int) i % count_copies (&fine->motion, actor);
            SwoopPose pose, truth;

            swoop_motion_copy_pose (&shrunk->motion, actor, copy, time, NULL, &pose);
            swoop_motion_copy_pose (&fine->motion, actor, copy, time, NULL, &truth);
            assert_within (&pose, &truth, 0.01 * tenfold);
          }
    }
}

static void
test_whole_scenes (void)
{
  static const char *const files[] = {
    "relations/formation.swoop", "relations/lift.swoop", "relations/scroll.swoop",
    "relations/turrets.swoop",   "details.swoop",        "version-1.swoop"
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    check_whole_scene (find_example (examples[i]));
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    check_whole_scene (swoop_test_data (files[i]));
}

static guint
count_jumps (const char *path, const char *actor, double tolerance)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (PROJECT, path, actor);
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_compile (scene, tolerance, TRUE);
  guint count = 0;

  for (int tick = 0; tick < 100; tick++)
    count += swoop_motion_copy_jumped (&test->motion, 0, 0, 0.01 + tick / 10.0, 0.01 + (tick + 1) / 10.0);
  return count;
}

static void
test_jumps (void)
{
  static const double tolerances[] = { 0.01, 0.1, 1, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (tolerances); i++)
    {
      g_assert_cmpuint (count_jumps (OVAL, "'repeat': 'loop', 'speed': 400", tolerances[i]), ==, 0);
      g_assert_cmpuint (count_jumps (ARCH, "'repeat': 'ping-pong', 'speed': 400", tolerances[i]), ==, 0);
      g_assert_cmpuint (count_jumps (ARCH,
                                     "'keys': [{'at': 0}, {'at': 0.5, 'duration': 1}, "
                                     "{'at': 0.501, 'duration': 0}, {'at': 1, 'duration': 1}]",
                                     tolerances[i]),
                        ==, 1);
    }
}

static void
test_keeps_ends_and_rests (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PROJECT,
      "'nodes': [{'x': 0.123456, 'y': 0, 'out': [90, -250]}, {'x': 300.654321, 'y': 0, 'in': [-40, -170]}]",
      "'keys': [{'at': 0}, {'at': 1, 'duration': 1, 'wait': 1}]");
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_compile (scene, 1, TRUE);
  SwoopPathPoint end;

  swoop_motion_path_point (&test->motion, 0, 1e6, NULL, &end);
  g_assert_cmpfloat_with_epsilon (end.x, 300.654321, 1e-9);
  g_assert_cmpfloat (swoop_test_pose (test, 0).x, ==, 0.123456);
  g_assert_cmpfloat (swoop_test_pose (test, 1.5).x, ==, 300.654321);
  g_assert_cmpfloat (swoop_test_pose (test, 1.5).velocity_x, ==, 0);
}

static double
find_progress_on_rejoining (const SwoopTestMotion *test, SwoopVec point)
{
  SwoopCall how = { .blend = 0.1, .nearest = TRUE, .from_game = TRUE, .x = point.x, .y = point.y };
  SwoopNote notes[4];
  SwoopPlayer player;
  SwoopPose pose;

  swoop_player_init (&player, &test->motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&player, notes, G_N_ELEMENTS (notes), 1);
  g_assert_cmpint (swoop_player_call (&player, 0, 0, "main", &how), ==, SWOOP_OK);
  swoop_player_pose (&player, 0, 0, &pose);
  return pose.progress;
}

/* A point that is passed several times is still joined on the first pass. */
static void
test_rejoining (void)
{
  static const struct
  {
    const char *path, *actor;
    int passes;
  } rows[] = {
    { ARCH, "'repeat': 'ping-pong'", 2 },
    { ARCH, "'repeat': 'ping-pong', 'keys': [{'at': 0}, {'at': 1, 'duration': 2, 'ease': 'sine-in-out'}]",
      2 },
    { ARCH, "'repeat': 'ping-pong', 'times': 2", 4 },
    { OVAL, "'repeat': 'loop', 'times': 3", 3 },
    { DROP, "'repeat': 'loop', 'times': 3", 3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_test_scene (PROJECT, rows[i].path, rows[i].actor);
      g_autoptr (SwoopTestMotion) test = swoop_test_motion_compile (scene, 0.01, TRUE);

      g_test_message ("%s", rows[i].actor);
      for (guint k = 0; k < 50; k++)
        {
          double progress = (0.1 + 0.8 * scatter (k)) / rows[i].passes;
          SwoopPose pose = swoop_test_pose (test, progress * test->motion.duration);
          SwoopVec beside = swoop_vec_step (
              swoop_vec (pose.x, pose.y), swoop_vec_unit (swoop_vec (-pose.velocity_y, pose.velocity_x)), 3);

          g_assert_cmpfloat_with_epsilon (find_progress_on_rejoining (test, beside), progress, 1e-3);
        }
    }
}

static int
get_frame (const SwoopTestMotion *test, double time)
{
  return swoop_test_pose (test, time).sheet_frame;
}

static void
test_frames (void)
{
  g_autoptr (SwoopScene) scene = load (find_example ("patrol"));
  g_autoptr (SwoopTestMotion) steps = swoop_test_motion_compile (scene, 0.01, FALSE),
                              ramps = swoop_test_motion_compile (scene, 0.01, TRUE);
  const double lead = SWOOP_FRAME_LEAD / 12; /* it walks at 12 frames a second */

  for (guint i = 0; i < 20000; i++)
    {
      double time = 200 * scatter (i);

      g_assert_cmpint (get_frame (ramps, i / 60.0), ==, get_frame (steps, i / 60.0));
      if (get_frame (ramps, time) != get_frame (steps, time))
        g_assert_cmpint (get_frame (ramps, time), ==, get_frame (steps, time + lead));
    }
}

static SwoopVec
get_slope (const SwoopCompiled *compiled, guint move, gboolean at_end)
{
  const SwoopCompiledActor *actor = g_ptr_array_index (compiled->actors, 0);
  const SwoopCompiledActor *body = swoop_detail_move (&actor->detail, move)->body;
  double time = at_end ? body->duration - 1e-7 : 0;

  return swoop_pieces_cut (g_ptr_array_index (body->curves, 0), time, time + 1e-8).c[1];
}

/* A runtime blends from one move to the next by these. */
static void
test_slopes_between_moves (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PROJECT, ARCH, "'moves': [{'name': 'back', 'path': 'p', 'repeat': 'ping-pong', 'times': 1}]");
  g_autoptr (SwoopCompiled) whole = swoop_compile (scene, 0.01, NULL),
                            shrunk = swoop_compile (scene, 0.01, NULL);

  swoop_shrink (shrunk, 0.01);
  for (guint move = 0; move < 2; move++)
    for (int at_end = 0; at_end < 2; at_end++)
      {
        SwoopVec slope = get_slope (whole, move, at_end);

        swoop_assert_near (get_slope (shrunk, move, at_end), slope.x, slope.y, 1e-5);
      }
}

static void
assert_pieces_in_range (const SwoopCurve *curve)
{
  g_assert_cmpint (curve->channel, ==, SWOOP_CHANNEL_FACING);
  for (guint i = 0; i < curve->pieces->len; i++)
    {
      const SwoopPiece *piece = swoop_curve_piece (curve, i);
      double width = swoop_curve_break (curve, i + 1) - piece->start;

      g_assert_cmpfloat (fabs (swoop_piece_value (piece, width / 2).x), <=, 180);
    }
}

/* The C runtime is slower for a facing that it must wrap. */
static void
test_facings_in_range (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (PROJECT, OVAL, "'repeat': 'loop', 'times': 3");
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, 0.01, NULL);
  const SwoopCompiledPath *path = g_ptr_array_index (compiled->paths, 0);
  const SwoopCompiledActor *actor = g_ptr_array_index (compiled->actors, 0);

  swoop_shrink (compiled, 0.01);
  assert_pieces_in_range (path->direction);
  assert_pieces_in_range (g_ptr_array_index (actor->curves, actor->curves->len - 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shrinking/sizes", test_sizes);
  g_test_add_func ("/shrinking/size-of-flight", test_size_of_flight);
  g_test_add_func ("/shrinking/jumps", test_jumps);
  g_test_add_func ("/shrinking/keeps-ends-and-rests", test_keeps_ends_and_rests);
  g_test_add_func ("/shrinking/rejoining", test_rejoining);
  g_test_add_func ("/shrinking/frames", test_frames);
  g_test_add_func ("/shrinking/slopes-between-moves", test_slopes_between_moves);
  g_test_add_func ("/shrinking/facings-in-range", test_facings_in_range);
  g_test_add_func ("/shrinking/whole-scenes", test_whole_scenes);
  return g_test_run ();
}
