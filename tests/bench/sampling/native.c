/* Times the C runtime, the compiler and lib2geom on the projects and motions that run.js has written to the
 * current folder. Prints the results as JSON, with the distances and their exact points. */
#include "lib2geom-peer.h"
#include "model/compiler/swoop-pack.h"
#include "model/project/swoop-project.h"
#include "model/text/swoop-json.h"
#include "tests/support/exact/exact.h"

#include <time.h>

/* Too many for a processor to learn the branches of. */
#define SAMPLES 65536
#define ROUNDS 60
#define TOLERANCE 0.001
#define FRAMES 12
#define MOST_POSES 10000

typedef struct
{
  SwoopScene *scene;
  SwoopMotion motion;
  SwoopPose poses[MOST_POSES];
  SwoopScratch scratch[100];
  double start; /* the scene time from which all the poses are asked for */
  GArray *cubics;
  Lib2geomPath *peer;
  double distances[SAMPLES], times[SAMPLES], x[SAMPLES], y[SAMPLES], angles[SAMPLES];
  ExactPoint exact[SAMPLES];
} Work;

static void
sample_peer (Work *work)
{
  lib2geom_path_sample (work->peer, work->distances, SAMPLES, work->x, work->y);
}

static void
sample_point (Work *work)
{
  for (guint i = 0; i < SAMPLES; i++)
    {
      SwoopPathPoint point;

      swoop_motion_path_point (&work->motion, 0, work->distances[i], NULL, &point);
      work->x[i] = point.x;
      work->y[i] = point.y;
    }
}

static void
sample_position (Work *work)
{
  for (guint i = 0; i < SAMPLES; i++)
    swoop_motion_path_position (&work->motion, 0, work->distances[i], NULL, &work->x[i], &work->y[i]);
}

static void
sample_points (Work *work)
{
  swoop_motion_path_points (&work->motion, 0, work->distances, SAMPLES, NULL, work->x, work->y, NULL);
}

static void
sample_directions (Work *work)
{
  swoop_motion_path_points (&work->motion, 0, work->distances, SAMPLES, NULL, work->x, work->y, work->angles);
}

static void
sample_pose (Work *work)
{
  for (guint i = 0; i < SAMPLES; i++)
    {
      SwoopPose pose;

      swoop_motion_pose (&work->motion, 0, work->times[i], NULL, &pose);
      work->x[i] = pose.x;
      work->y[i] = pose.y;
    }
}

static void
sample_times (Work *work)
{
  swoop_motion_copy_points (&work->motion, 0, 0, work->times, SAMPLES, NULL, work->x, work->y, NULL);
}

static void
play_frames (Work *work)
{
  SwoopPlayer player;

  swoop_player_init (&player, &work->motion, SWOOP_ALL_ACTORS);
  swoop_player_seek (&player, work->start);
  /* Until its second step, a player says that all have jumped, and so has less to do. */
  swoop_player_advance (&player, 0, NULL, NULL);
  for (int frame = 0; frame < FRAMES; frame++)
    {
      swoop_player_advance (&player, 1 / 60.0, NULL, NULL);
      g_assert_cmpint (
          swoop_player_poses (&player, work->poses, MOST_POSES, work->scratch, G_N_ELEMENTS (work->scratch)),
          ==, SWOOP_OK);
    }
}

static void
build_peer (Work *work)
{
  lib2geom_path_free (lib2geom_path_new ((double *) work->cubics->data, work->cubics->len));
}

/* From the nodes to a loaded motion. The path is a new one, since a copy would borrow its measurements. */
static void
build (Work *work)
{
  g_autoptr (SwoopScene) scene = swoop_scene_new ();
  g_autoptr (SwoopCompiled) compiled = NULL;
  const GArray *nodes = swoop_scene_path (work->scene, 0)->nodes;
  SwoopPath *path = swoop_path_new ("flight");
  SwoopMotion motion;

  g_array_append_vals (path->nodes, nodes->data, nodes->len);
  g_ptr_array_add (scene->paths, path);
  compiled = swoop_compile (scene, TOLERANCE, NULL);
  g_bytes_unref (swoop_pack (compiled, &motion));
}

/* The motion is the exported one, as a game has it. */
static Work *
load_work (const char *name, double start)
{
  g_autofree char *file = g_strconcat (name, ".swoopm", NULL);
  Work *work = g_new0 (Work, 1);
  char *bytes;
  gsize size;

  g_assert_true (g_file_get_contents (file, &bytes, &size, NULL));
  g_assert_cmpint (swoop_motion_load (&work->motion, bytes, size), ==, SWOOP_OK);
  work->start = start;
  return work;
}

/* For one path, with one actor at 200 px/s. @stepped distances are scattered too, but by the golden ratio, a
 * pattern that a processor partly foresees. */
static Work *
load_path_work (const char *name, gboolean stepped)
{
  g_autofree char *file = g_strconcat (name, ".swoop", NULL);
  Work *work = load_work (name, 0);
  g_autoptr (json_t) project = json_load_file (file, 0, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  ExactPath *path = exact_path_new (json_array_get (json_object_get (project, "paths"), 0));
  const GArray *segments;

  work->scene = swoop_project_load (file, NULL, NULL);
  segments = swoop_path_get_outline (swoop_scene_path (work->scene, 0))->segments;
  work->cubics = g_array_new (FALSE, FALSE, sizeof (SwoopCubic));
  for (guint i = 0; i < segments->len; i++)
    g_array_append_val (work->cubics, g_array_index (segments, SwoopSegment, i).cubic);
  work->peer = lib2geom_path_new ((double *) work->cubics->data, work->cubics->len);
  for (guint i = 0; i < SAMPLES; i++)
    {
      work->distances[i] =
          path->length * (stepped ? fmod (i * 0.6180339887498949, 1) : g_rand_double (random));
      work->times[i] = work->distances[i] / SWOOP_DEFAULT_SPEED;
      work->exact[i] = exact_path_point (path, work->distances[i]);
    }
  exact_path_free (path);
  return work;
}

static double
read_cpu_nanoseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e9 + (double) now.tv_nsec;
}

typedef struct
{
  const char *name;
  void (*run) (Work *work);
  guint work, count;
  double best, error;
} Trial;

/* The first run only warms the caches. */
static void
run_trial (Trial *trial, Work *work)
{
  gboolean first = trial->best == 0;
  double start, taken;

  trial->run (work);
  memset (work->x, 0, sizeof work->x);
  start = read_cpu_nanoseconds ();
  trial->run (work);
  taken = (read_cpu_nanoseconds () - start) / trial->count;
  trial->best = first ? taken : fmin (trial->best, taken);
  for (guint i = 0; i < SAMPLES && trial->count == SAMPLES && first; i++)
    trial->error = fmax (trial->error, cabs (work->x[i] + I * work->y[i] - work->exact[i]));
}

/* Of the poses that play_frames() has left, for copies of one actor on that path. */
static double
measure_crowd_error (const Work *work, const char *file)
{
  g_autoptr (json_t) project = json_load_file (file, 0, NULL);
  ExactPath *path = exact_path_new (json_array_get (json_object_get (project, "paths"), 0));
  double worst = 0;
  SwoopCopyInfo copy;

  for (int i = 0; swoop_motion_copy_info (&work->motion, 0, i, &copy) == SWOOP_OK; i++)
    {
      double distance = (work->start + FRAMES / 60.0 - copy.start) * SWOOP_DEFAULT_SPEED;

      worst =
          fmax (worst, cabs (work->poses[i].x + I * work->poses[i].y - exact_path_point (path, distance)));
    }
  exact_path_free (path);
  return worst;
}

int
main (void)
{
  Trial trials[] = {
    { "crowd", play_frames, 3, FRAMES * MOST_POSES },
    { "free", play_frames, 4, FRAMES * 1000 },
    { "riding", play_frames, 5, FRAMES * 1000 },
    { "lib2geom", sample_peer, 0, SAMPLES },
    { "position", sample_position, 0, SAMPLES },
    { "point", sample_point, 0, SAMPLES },
    { "points", sample_points, 0, SAMPLES },
    { "directions", sample_directions, 0, SAMPLES },
    { "pose", sample_pose, 0, SAMPLES },
    { "times", sample_times, 0, SAMPLES },
    { "longLib2geom", sample_peer, 1, SAMPLES },
    { "longPosition", sample_position, 1, SAMPLES },
    { "longPoint", sample_point, 1, SAMPLES },
    { "longPoints", sample_points, 1, SAMPLES },
    { "lib2geomBuild", build_peer, 0, 1 },
    { "build", build, 0, 1 },
    { "steppedLib2geom", sample_peer, 2, SAMPLES },
    { "steppedPosition", sample_position, 2, SAMPLES },
    { "steppedPoint", sample_point, 2, SAMPLES },
    { "steppedPoints", sample_points, 2, SAMPLES },
  };
  g_autoptr (json_t) results = json_pack ("{s[]}", "samples");
  static Work *works[6];

  works[0] = load_path_work ("flight", FALSE);
  works[1] = load_path_work ("long", FALSE);
  works[2] = load_path_work ("flight", TRUE);
  works[3] = load_work ("crowd", 60.2);
  works[4] = load_work ("free", 30);
  works[5] = load_work ("riding", 30);
  for (guint round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
      run_trial (&trials[i], works[trials[i].work]);
  trials[0].error = measure_crowd_error (works[3], "crowd.swoop");
  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    json_object_set_new (results, trials[i].name,
                         json_pack ("{sfsf}", "ns", trials[i].best, "error", trials[i].error));
  for (guint i = 0; i < SAMPLES; i++)
    json_array_append_new (
        json_object_get (results, "samples"),
        json_pack ("[fff]", works[0]->distances[i], creal (works[0]->exact[i]), cimag (works[0]->exact[i])));
  return json_dumpf (results, stdout, JSON_COMPACT) != 0;
}
