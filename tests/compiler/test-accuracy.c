/* The promise of docs/accuracy.md, on chosen paths and actors. */
#include "tests/support/exact/exact.h"
#include "tests/support/swoop-test-accuracy.h"

#define WINDING \
  "{'x': 100, 'y': 100}, {'x': 300, 'y': 100, 'out': [100, 0]}, {'x': 500, 'y': 300, 'in': [0, -100]}, " \
  "{'x': 250, 'y': 420, 'in': [90, 160], 'out': [-200, -30]}"
#define OPEN "'paths': [{'name': 'p', 'nodes': [" WINDING "]}]"
#define CLOSED "'paths': [{'name': 'p', 'closed': true, 'nodes': [" WINDING "]}]"
#define ACTOR(members) ", 'actors': [{'name': 'a', 'path': 'p', " members "}]"

static const char *const repeats[] = { "once", "loop", "ping-pong" };

static json_t *
load_reference (void)
{
  g_autoptr (json_t) root = json_load_file (swoop_test_data ("paths.json"), 0, NULL);

  g_assert_cmpuint (json_array_size (json_object_get (root, "paths")), ==, 10);
  return json_incref (json_object_get (root, "paths"));
}

static char *
path_members (json_t *path)
{
  GString *text = g_string_new (json_is_true (json_object_get (path, "closed")) ? "'closed': true, 'nodes': "
                                                                                : "'nodes': ");

  swoop_json_append_value (text, json_object_get (path, "nodes"));
  return g_string_free (text, FALSE);
}

/* The table judges the exact evaluator as well as the runtime. */
static void
test_reference_table (void)
{
  g_autoptr (json_t) paths = load_reference ();
  double worst = 0;

  for (size_t i = 0; i < json_array_size (paths); i++)
    {
      json_t *path = json_array_get (paths, i), *points = json_object_get (path, "points");
      g_autofree char *members = path_members (path);
      g_autoptr (SwoopTestMotion) test = swoop_test_follow (members, "");
      ExactPath *exact = exact_path_new (path);
      double length = exact_number (path, "length", 0);
      SwoopPathInfo info;

      swoop_motion_path_info (&test->motion, 0, &info);
      g_assert_cmpfloat_with_epsilon (info.length, length, 2e-6);
      g_assert_cmpfloat_with_epsilon (exact->length, length, 2e-6);
      for (size_t j = 0; j < json_array_size (points); j++)
        {
          json_t *pair = json_array_get (points, j);
          ExactPoint expected =
              json_number_value (json_array_get (pair, 0)) + I * json_number_value (json_array_get (pair, 1));
          double distance = length * (j + 0.5) / json_array_size (points);
          SwoopPathPoint point;

          swoop_motion_path_point (&test->motion, 0, distance, NULL, &point);
          g_assert_cmpfloat (cabs (exact_path_point (exact, distance) - expected), <, 3e-6);
          g_assert_cmpfloat (cabs (point.x + I * point.y - expected), <=, 0.01);
          worst = fmax (worst, cabs (point.x + I * point.y - expected));
        }
      exact_path_free (exact);
    }
  g_test_message ("worst: %.5f px", worst);
}

static void
test_reference_paths (gconstpointer data)
{
  const double *tolerance = data;
  g_autoptr (json_t) paths = load_reference ();

  for (size_t i = 0; i < json_array_size (paths); i++)
    {
      g_autofree char *members = path_members (json_array_get (paths, i));

      swoop_test_accuracy (*tolerance, *tolerance == 0.01 ? 10000 : 1000,
                           "'paths': [{'name': 'p', %s}], 'actors': [{'name': 'a', 'path': 'p'}, {'name': "
                           "'b', 'path': 'p', 'repeat': 'ping-pong', "
                           "'keys': [{'at': 0}, {'at': 'end', 'duration': 3, 'ease': 'back-in-out'}]}]",
                           members);
    }
  swoop_test_report_accuracy ();
}

static void
test_eases (void)
{
  for (guint i = 0; swoop_test_ease (i) != NULL; i++)
    {
      const char *ease = swoop_test_ease (i);

      swoop_test_accuracy (0.01, 1000,
                           OPEN ACTOR ("'repeat': 'ping-pong', 'keys': [{'at': 0}, {'at': 1, 'ease': %s}, "
                                       "{'at': 'end', 'duration': 1.7, 'ease': %s}]"),
                           ease, ease);
      swoop_test_accuracy (
          0.01, 1000,
          CLOSED ACTOR ("'repeat': 'loop', 'keys': [{'at': 0}, {'at': 'end', 'duration': 2, 'ease': %s}]"),
          ease);
      swoop_test_accuracy (0.01, 1000,
                           "'actors': [{'name': 'a', 'x': 5, 'y': 6, 'tracks': {"
                           "'x': [{'time': 0, 'value': 0}, {'time': 1, 'value': 800, 'ease': %s}], "
                           "'rotation': [{'time': 0, 'value': 0}, {'time': 2, 'value': 720, 'ease': %s}], "
                           "'opacity': [{'time': 0, 'value': 1}, {'time': 1, 'value': 0, 'ease': %s}], "
                           "'zoom': [{'time': 0, 'value': 0.5}, {'time': 2, 'value': 4, 'ease': %s}]}}]",
                           ease, ease, ease, ease);
    }
  swoop_test_report_accuracy ();
}

/* Tracks that change in the waits at a ping-pong's ends, where the actor faces elsewhere. */
static void
test_kept_waits (void)
{
  for (guint from = 0; from < 3; from++)
    swoop_test_accuracy (
        0.01, 1000,
        OPEN ACTOR (
            "'repeat': 'ping-pong', 'loop_from': %u, 'keys': [{'at': 0, 'wait': 1, 'face': 70}, {'at': 1, "
            "'duration': 1, 'wait': 1}, {'at': 'end', 'duration': 1, 'wait': 1, 'face': -20}], 'tracks': {"
            "'x': [{'time': 0.2, 'value': 0}, {'time': 0.7, 'value': 90, 'ease': 'back-out'}], "
            "'z': [{'time': 2.5, 'value': 0}, {'time': 4.4, 'value': 30, 'ease': 'sine-in'}], "
            "'opacity': [{'time': 0, 'value': 1}, {'time': 4.8, 'value': 0.5, 'ease': 'hold'}]}"),
        from);
  swoop_test_report_accuracy ();
}

static void
test_repeats (void)
{
  static const char *const orients[] = { "path", "flip", "none" };
  static const char *const trips[] = {
    "{'at': 0, 'wait': 0.5}, {'at': 1, 'wait': 0.25}, {'at': 2.5, 'speed': 500}, {'at': 'end', 'wait': 1}",
    "{'at': 'end'}, {'at': 1.5, 'ease': 'smooth', 'wait': 0.3}, {'at': 2, 'ease': 'smooth'}, {'at': 0, "
    "'ease': 'quint-out'}",
    "{'at': 0}, {'at': 1, 'ease': 'quad-in'}, {'at': 2.2, 'ease': 'smooth', 'duration': 1}, {'at': 5, "
    "'ease': 'smooth'}",
    "{'at': 0.5, 'wait': 0.2}, {'at': 2, 'duration': 0, 'wait': 0.4}, {'at': 1, 'ease': 'hold', 'duration': "
    "1}, {'at': 13, 'speed': 2000}",
    "{'at': 0}, {'at': 1, 'ease': 'smooth'}, {'at': 3, 'ease': 'smooth', 'speed': 600}, {'at': 8, 'ease': "
    "'smooth'}",
  };

  for (guint trip = 0; trip < G_N_ELEMENTS (trips); trip++)
    for (guint repeat = 0; repeat < G_N_ELEMENTS (repeats); repeat++)
      for (guint from = 0; from < 4; from++)
        swoop_test_accuracy (
            0.01, 500,
            "%s" ACTOR ("'start': %g, 'repeat': '%s', 'loop_from': %u, 'orient': '%s', 'keys': [%s]"),
            trip < 2 ? OPEN : CLOSED, from - 1.25, repeats[repeat], from,
            orients[from == 2 ? 1 + trip % 2 : 0], trips[trip]);
  swoop_test_report_accuracy ();
}

static void
test_tracks (void)
{
  for (guint repeat = 0; repeat < G_N_ELEMENTS (repeats); repeat++)
    for (guint own = 0; own < G_N_ELEMENTS (repeats); own++)
      swoop_test_accuracy (
          0.01, 2000,
          OPEN ACTOR (
              "'repeat': '%s', 'loop_from': %u, 'keys': [{'at': 0.2, 'wait': 0.4}, {'at': 2, 'ease': "
              "'sine-in-out', 'wait': 0.5}, {'at': 1, 'wait': 0.3}], 'tracks': {"
              "'x': [{'at': 0, 'value': -30}, {'at': 1.5, 'value': 40, 'ease': 'elastic-out'}, {'at': 'end', "
              "'value': 0, 'ease': 'smooth'}],"
              "'y': {'repeat': '%s', 'keys': [{'time': 0, 'value': 0}, {'time': 0.3, 'value': 25, 'ease': "
              "'smooth'}, {'time': 0.7, 'value': 0, 'ease': 'smooth'}]},"
              "'z': [{'time': 7, 'value': 90, 'ease': 'bounce-out'}, {'time': 1, 'value': 0}],"
              "'rotation': {'repeat': '%s', 'keys': [{'time': 0.2, 'value': 0}, {'time': 11, 'value': 720}]},"
              "'scale_x': [{'time': 1, 'value': 1}, {'time': 1, 'value': 2}, {'time': 3, 'value': -1, "
              "'ease': 'hold'}],"
              "'scale_y': [{'at': 1, 'value': 3}],"
              "'opacity': [{'time': 0, 'value': 0}, {'at': 1.9, 'value': 1, 'ease': 'back-out'}],"
              "'zoom': [{'time': 0, 'value': 1}, {'time': 2, 'value': 4, 'ease': 'smooth'}, {'time': 5, "
              "'value': 40, 'ease': 'smooth'}]}"),
          repeats[repeat], own % 2, repeats[own], repeats[own]);
  swoop_test_report_accuracy ();
}

static void
test_far_and_long (void)
{
  static const char *const eases[] = { "linear", "sine-in-out", "elastic-out", "circ-in-out" };

  for (guint i = 0; i < G_N_ELEMENTS (eases); i++)
    swoop_test_accuracy (0.01, 5000,
                         "'paths': [{'name': 'p', 'closed': true, 'nodes': [{'x': -100000, 'y': 99000, "
                         "'out': [90000, -20000]},"
                         "{'x': 100000, 'y': -100000, 'in': [-3000, 70000]}, {'x': 99990, 'y': 99990, 'out': "
                         "[9, 3]}, {'x': 99950, 'y': 99999, 'in': [4, -30]}]}], 'actors': ["
                         "{'name': 'a', 'path': 'p', 'repeat': 'loop', 'keys': [{'at': 0}, {'at': 'end', "
                         "'duration': 3600, 'ease': '%s'}]},"
                         "{'name': 'b', 'path': 'p', 'repeat': 'loop', 'keys': [{'at': 2, 'wait': 3599}, "
                         "{'at': 3, 'duration': 1, 'ease': '%s'}]}]",
                         eases[i], eases[i]);
  swoop_test_report_accuracy ();
}

/* A square with rounded corners is four lines and a circle. It begins in the middle of its first arc. */
static void
check_rounded_square (double side, double asked, double *worst)
{
  g_autofree char *path = g_strdup_printf (
      "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'radius': %g}, {'x': %g, 'y': 0, 'radius': %g},"
      "{'x': %g, 'y': %g, 'radius': %g}, {'x': 0, 'y': %g, 'radius': %g}]",
      asked, side, asked, side, side, asked, side, asked);
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (path, "'repeat': 'loop'");
  double radius = fmin (asked, side / 2), arc = radius * G_PI / 2, quarter = side - 2 * radius + arc;
  SwoopNodeInfo node;

  swoop_motion_node_info (&test->motion, 0, 3, &node);
  g_assert_cmpfloat_with_epsilon (node.distance, 3 * quarter, 0.001);
  for (int i = 0; i < 20000; i++)
    {
      double distance = 4 * quarter * i / 20000, along = fmod (distance + arc / 2, quarter);
      ExactPoint turn = cpow (I, floor ((distance + arc / 2) / quarter)),
                 heading = cexp (I * (fmin (along, arc) - arc) / radius);
      ExactPoint centre = (1 + I) * side / 2;
      ExactPoint point =
          centre + turn * ((1 + I) * radius - I * heading * radius + fmax (0, along - arc) - centre);
      SwoopPose pose = swoop_test_pose (test, distance / 200);

      worst[0] = fmax (worst[0], cabs (pose.x + I * pose.y - point));
      worst[1] = fmax (worst[1], fabs (remainder (pose.rotation - carg (turn * heading) * 180 / G_PI, 360)));
    }
}

static void
test_rounded_corners (void)
{
  static const double squares[][2] = { { 100, 1 },   { 100, 20 },  { 100, 50 },
                                       { 100, 400 }, { 900, 300 }, { 100000, 30000 } };
  double worst[2] = { 0, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (squares); i++)
    check_rounded_square (squares[i][0], squares[i][1], worst);
  g_test_message ("worst: %.5f px, %.4f degrees", worst[0], worst[1]);
  g_assert_cmpfloat (worst[0], <=, 0.01);
  g_assert_cmpfloat (worst[1], <=, 0.05);
}

/* A turn by θ on a radius r cuts r·tan(θ/2) from each side and adds an arc of r·θ. */
static void
test_rounded_angles (void)
{
  for (int degrees = 5; degrees < 180; degrees += 17)
    {
      double angle = degrees * G_PI / 180;
      g_autofree char *path = g_strdup_printf ("'nodes': [{'x': -9000, 'y': 0, 'radius': 9}, {'x': 0, 'y': "
                                               "0, 'radius': 40}, {'x': %.9f, 'y': %.9f}]",
                                               9000 * cos (angle), 9000 * sin (angle));
      g_autoptr (SwoopTestMotion) test = swoop_test_follow (path, "'keys': [{'at': 1}, {'at': 'end'}]");
      SwoopPathInfo info;

      swoop_motion_path_info (&test->motion, 0, &info);
      g_assert_cmpfloat_with_epsilon (info.length, 18000 - 80 * tan (angle / 2) + 40 * angle, 0.001);
      swoop_assert_pose (test, 0, 40 * (sin (angle / 2) - tan (angle / 2)), 40 * (1 - cos (angle / 2)),
                         degrees / 2.0);
    }
}

/* On a coarse grid, cubics have cusps and symmetries. */
static void
test_quick_lengths (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 3000; round++)
    {
      SwoopSegment segment = { 0 };
      g_autoptr (SwoopOutline) outline = swoop_outline_new (swoop_vec (0, 0), FALSE);

      for (int i = 1; i < 4; i++)
        segment.cubic.p[i] =
            swoop_vec_scale (swoop_vec (g_rand_int_range (random, -2, 3), g_rand_int_range (random, -2, 3)),
                             pow (10, round % 4));
      swoop_outline_add_segment (outline, &segment);
      for (int i = 0; i < 50 && outline->length > 0; i++)
        {
          double distance = g_rand_double_range (random, 0, outline->length);
          SwoopVec quick =
              swoop_outline_span_point (outline, swoop_outline_find_span (outline, distance, 1), distance);

          g_assert_cmpfloat (swoop_vec_distance (quick, swoop_outline_point (outline, distance)), <, 1e-5);
        }
    }
}

int
main (int argc, char **argv)
{
  static const double tolerances[] = { 0.01, 0.0001, 0.5 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/accuracy/reference-table", test_reference_table);
  g_test_add_data_func ("/accuracy/reference-paths", &tolerances[0], test_reference_paths);
  g_test_add_func ("/accuracy/eases", test_eases);
  g_test_add_func ("/accuracy/kept-waits", test_kept_waits);
  g_test_add_func ("/accuracy/repeats", test_repeats);
  g_test_add_func ("/accuracy/tracks", test_tracks);
  g_test_add_func ("/accuracy/far-and-long", test_far_and_long);
  g_test_add_func ("/accuracy/rounded-corners", test_rounded_corners);
  g_test_add_func ("/accuracy/rounded-angles", test_rounded_angles);
  g_test_add_data_func ("/accuracy/finest-tolerance", &tolerances[1], test_reference_paths);
  g_test_add_data_func ("/accuracy/coarse-tolerance", &tolerances[2], test_reference_paths);
  g_test_add_func ("/accuracy/quick-lengths", test_quick_lengths);
  return g_test_run ();
}
