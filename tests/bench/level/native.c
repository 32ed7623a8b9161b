/* What a frame of a whole level costs the C runtime: 100,000 particles beside a plain loop and libbulletml.
 * The argument is the pattern for libbulletml. */
#include "bulletml-peer.h"
#include "tests/bench/editor/cpu-time.h"
#include "tests/support/swoop-test-motion.h"

#define ALIVE 100000
#define ROOM (ALIVE + ALIVE / 50)
#define LIFE (250 / 60.0)
#define ROUNDS 100
#define TURNS 7

typedef struct
{
  SwoopPlayer player;
  BulletmlField *field;
  double x[ROOM], y[ROOM], rotations[ROOM], velocity_x[ROOM], velocity_y[ROOM];
} Work;

typedef void (*Frame) (Work *work);

static void
add_velocities (Work *work)
{
  for (int i = 0; i < ALIVE; i++)
    {
      work->x[i] += work->velocity_x[i];
      work->y[i] += work->velocity_y[i];
    }
}

static void
check_alive (int count)
{
  g_assert_cmpint (ABS (count - ALIVE), <, ALIVE / 100);
}

static void
step_bulletml (Work *work)
{
  check_alive (bulletml_field_step (work->field));
}

static void
find_particles (Work *work)
{
  int count;

  swoop_player_advance (&work->player, 1 / 60.0, NULL, NULL);
  swoop_player_particle_points (&work->player, work->player.time, work->x, work->y, work->rotations, NULL,
                                ROOM, &count);
  check_alive (count);
}

/* In milliseconds. The tenth percentile, since whatever else runs can only add to it. */
static double
measure (Work *work, Frame frame)
{
  double costs[ROUNDS];

  for (int round = 0; round < ROUNDS; round++)
    {
      double before = cpu_time ();

      frame (work);
      costs[round] = cpu_time () - before;
    }
  return percentile (costs, ROUNDS, 10);
}

static double
measure_scene (Work *work, SwoopScene *scene, double time, Frame frame)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (scene);

  swoop_player_init (&work->player, &test->motion, SWOOP_ALL_ACTORS);
  swoop_player_seek (&work->player, time);
  return measure (work, frame);
}

#define PATHS \
  "'paths': [{'name': 'straight', 'nodes': [{'x': 0, 'y': 0}, {'x': 500, 'y': 0}]}, " \
  "{'name': 'curve', 'nodes': [{'x': 0, 'y': 0, 'out': [176, 0]}, {'x': 318, 'y': 318, 'in': [0, -176]}]}, " \
  "{'name': 'lap', 'closed': true, 'nodes': [{'x': 200, 'y': 200, 'in': [0, 150], 'out': [0, -150]}, " \
  "{'x': 900, 'y': 200, 'in': [0, -150], 'out': [0, 150]}]}]"

/* A boss flies laps and fires rings for ever. */
static double
measure_rings (Work *work, const char *path, int count, double time)
{
  return measure_scene (
      work,
      swoop_test_scene (PATHS
                        ", 'actors': [{'name': 'Bullet', 'template': true, 'path': '%s', 'speed': 120}, "
                        "{'name': 'Boss', 'path': 'lap', 'repeat': 'loop', 'events': [{'name': 'ring', "
                        "'every_seconds': %.9f, "
                        "'emit': {'actor': 'Bullet', 'count': %d, 'arc': 360, 'life': %.9f}}]}]",
                        path, LIFE * count / ALIVE, count, LIFE),
      time, find_particles);
}

static double
measure_bulletml (Work *work, const char *pattern)
{
  double cost;

  work->field = bulletml_field_new (pattern);
  for (int frame = 0; frame < 260; frame++)
    bulletml_field_step (work->field);
  cost = measure (work, step_bulletml);
  bulletml_field_free (work->field);
  return cost;
}

static void
report (const char *name, double cost, const char *peer, double peer_cost)
{
  g_print ("| %s | %.3f | %s | %.3f | %.3g |\n", name, cost, peer, peer_cost, cost / peer_cost);
}

/* The two take turns, since what else the machine does changes from moment to moment. */
static void
report_rings (Work *work, int count)
{
  g_autofree char *name = g_strdup_printf ("100,000 in rings of %d", count);
  double cost = INFINITY, plain = INFINITY;

  for (int turn = 0; turn < TURNS; turn++)
    {
      cost = fmin (cost, measure_rings (work, "straight", count, 30));
      plain = fmin (plain, measure (work, add_velocities));
    }
  report (name, cost, "A plain loop", plain);
}

static void
report_hour_ten (Work *work)
{
  double late = INFINITY, early = INFINITY;

  for (int turn = 0; turn < TURNS; turn++)
    {
      late = fmin (late, measure_rings (work, "straight", 100, 9.5 * 3600));
      early = fmin (early, measure_rings (work, "straight", 100, 30));
    }
  report ("Rings of 100, in hour ten", late, "The first minute", early);
}

int
main (int argc, char **argv)
{
  static const int ring_sizes[] = { 250, 100, 64, 32, 25 };
  g_autofree Work *work = g_new0 (Work, 1);

  g_return_val_if_fail (argc == 2, 2);
  for (int i = 0; i < ALIVE; i++)
    work->velocity_x[i] = work->velocity_y[i] = i % 7;
  g_print ("| In C | CPU ms a frame | Beside | Its ms | Ratio |\n|---|---:|---|---:|---:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (ring_sizes); i++)
    report_rings (work, ring_sizes[i]);
  report ("100,000 curving, in rings of 100", measure_rings (work, "curve", 100, 30), "libbulletml",
          measure_bulletml (work, argv[1]));
  report_hour_ten (work);
  return 0;
}
