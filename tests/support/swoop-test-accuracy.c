#include "tests/support/swoop-test-accuracy.h"

#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-shrink.h"
#include "tests/support/exact/exact-order.h"

/* A curve with more pieces than this has only some of them probed. */
#define MAX_PROBED_PIECES 400

typedef enum
{
  POSITION,
  ANGLE,
  RATIO,
  N_MEASURES
} Measure;

static const double bound_per_pixel[N_MEASURES] = { 1, 5, 0.1 };
static double worst[N_MEASURES];
static guint64 sample_count, waived_count;

typedef struct
{
  const char *text;
  double tolerance;
  SwoopMotion motion, shrunk; /* as the editor plays it, and as games get it */
  int index;
  json_t *object;
  ExactOrder *order;
  ExactPath *path;
} Check;

typedef void (*Probe) (const Check *check, double at);

static void
note (const Check *check, const char *what, double at, Measure measure, double error)
{
  worst[measure] = fmax (worst[measure], fabs (error));
  if (!(fabs (error) <= check->tolerance * bound_per_pixel[measure]))
    g_error ("%s of item %d is off by %g at %.17g in %s", what, check->index, error, at, check->text);
}

/* From the nearer of two headings. */
static double
angle_error (double degrees, const ExactPoint *headings)
{
  return fmin (fabs (remainder (degrees - carg (headings[0]) * 180 / G_PI, 360)),
               fabs (remainder (degrees - carg (headings[1]) * 180 / G_PI, 360)));
}

/* Which way an actor looks while it heads straight up or down depends on its past; test-timing.c has that. */
static double
flip_error (const SwoopPose *pose, const ExactPose *exact)
{
  double error = INFINITY;

  for (int i = 0; i < 2; i++)
    for (int sign = -1; sign <= 1; sign += 2)
      if (sign * creal (exact->heading[i]) > -1e-5 || exact->near_cusp)
        error = fmin (error, fabs (pose->scale_x - sign * exact->tracks[EXACT_SCALE_X]));
  return error;
}

static void
check_pose (const Check *check, const SwoopMotion *motion, double time, ExactOrderPose played)
{
  ExactPose exact = played.pose;
  gboolean turns = played.turns;
  SwoopPose pose;
  double facing;

  swoop_motion_pose (motion, check->index, time, NULL, &pose);
  /* A time within 1e-9 s before a break counts as on it, which shows where the facing jumps or whirls. */
  for (int tenths = 1; turns && tenths <= 10 &&
                       angle_error (pose.rotation - exact.tracks[EXACT_ROTATION], exact.heading) >
                           check->tolerance * bound_per_pixel[ANGLE];
       tenths++)
    exact = exact_order_pose (check->order, time + tenths * 1e-10).pose;
  facing = pose.rotation - exact.tracks[EXACT_ROTATION];
  note (check, "position", time, POSITION, cabs (pose.x + I * pose.y - exact.position));
  note (check, "z", time, POSITION, pose.z - exact.tracks[EXACT_Z]);
  note (check, "distance", time, POSITION, pose.distance - exact.distance);
  note (check, "the range of rotation", time, ANGLE, fmax (0, fabs (facing) - 180));
  if (!played.facing_in_doubt && (!turns || !exact.near_cusp))
    note (check, "rotation", time, ANGLE,
          angle_error (facing, played.turns ? exact.heading : played.unturned));
  note (check, "scale_x", time, RATIO,
        played.flips ? flip_error (&pose, &exact) : pose.scale_x - exact.tracks[EXACT_SCALE_X]);
  note (check, "scale_y", time, RATIO, pose.scale_y - exact.tracks[EXACT_SCALE_Y]);
  note (check, "opacity", time, RATIO, pose.opacity - exact.tracks[EXACT_OPACITY]);
  note (check, "zoom", time, RATIO, pose.zoom - exact.tracks[EXACT_ZOOM]);
}

static void
probe_actor (const Check *check, double time)
{
  ExactOrderPose played = exact_order_pose (check->order, time);

  sample_count++;
  waived_count += played.pose.steep || played.facing_in_doubt || (played.turns && played.pose.near_cusp);
  if (played.pose.steep)
    return;
  check_pose (check, &check->motion, time, played);
  check_pose (check, &check->shrunk, time, played);
}

static void
probe_path (const Check *check, double distance)
{
  const ExactPath *path = check->path;
  double on_path = path->closed ? distance : CLAMP (distance, 0, path->length);
  ExactPoint exact = exact_path_point (path, on_path);
  ExactPoint headings[2] = { exact_path_tangent (path, on_path, -EXACT_RESOLUTION),
                             exact_path_tangent (path, on_path, EXACT_RESOLUTION) };
  gboolean near_cusp = exact_path_near_cusp (path, on_path);

  sample_count++;
  waived_count += near_cusp;
  for (int is_shrunk = 0; is_shrunk < 2; is_shrunk++)
    {
      SwoopPathPoint point;

      swoop_motion_path_point (is_shrunk ? &check->shrunk : &check->motion, check->index, distance, NULL,
                               &point);
      note (check, "point", distance, POSITION, cabs (point.x + I * point.y - exact));
      if (!near_cusp)
        note (check, "direction", distance, ANGLE, angle_error (point.direction, headings));
    }
}

/* Spreads evenly over 0 to 1, and never lands on a round number. */
static double
scatter (guint index)
{
  return fmod ((index + 1) * 0.6180339887498949, 1);
}

static void
probe_curve (const Check *check, Probe probe, const SwoopCurve *curve, double start)
{
  static const double offsets[] = { -1e-4, -1.1e-6, -1.3e-7, 1.3e-7, 1.1e-6, 1e-4 };
  guint count = curve->pieces->len;

  for (guint i = 0; i <= count; i += 1 + count / MAX_PROBED_PIECES)
    {
      double at = swoop_curve_break (curve, i), width = swoop_curve_break (curve, i + 1) - at;

      for (guint k = 0; k < G_N_ELEMENTS (offsets); k++)
        probe (check, start + at + offsets[k]);
      for (guint k = 0; k < 4 && width > 1e-6; k++)
        probe (check, start + at + width * (0.01 + 0.98 * scatter (4 * i + k)));
    }
}

/* The probes of the curve that it was made from lie densely enough, but for the peak of each new piece. */
static void
probe_shrunk_curve (const Check *check, Probe probe, const SwoopCurve *curve, double start)
{
  guint count = curve->pieces->len;

  for (guint i = 0; i < count; i += 1 + count / MAX_PROBED_PIECES)
    {
      double at = swoop_curve_break (curve, i), width = swoop_curve_break (curve, i + 1) - at;

      if (width > 1e-6)
        probe (check, start + at + width * (0.4 + 0.2 * scatter (i)));
    }
}

static void
check_actor (Check *check, json_t *project, const SwoopCompiledActor *compiled,
             const SwoopCompiledActor *shrunk, guint dense)
{
  double start, duration;
  SwoopActorInfo info;

  check->object = json_array_get (json_object_get (project, "actors"), check->index);
  check->order = exact_order_new (project, check->object);
  start = exact_number (check->object, "start", 0);
  duration = exact_order_duration (check->order);
  swoop_motion_actor_info (&check->motion, check->index, &info);
  g_assert_cmpfloat_with_epsilon (info.duration, duration, 1e-6);
  for (guint i = 0; i < dense; i++)
    probe_actor (check, start + (duration + 0.1) * (2.4 * scatter (i) - 0.02));
  for (guint i = 0; i < dense / 10; i++)
    probe_actor (check, start + (duration + 0.1) * 9 * scatter (i));
  for (guint i = 0; i < compiled->curves->len; i++)
    probe_curve (check, probe_actor, g_ptr_array_index (compiled->curves, i), start);
  for (guint i = 0; i < shrunk->curves->len; i++)
    probe_shrunk_curve (check, probe_actor, g_ptr_array_index (shrunk->curves, i), start);
  exact_order_free (check->order);
}

static void
check_path (Check *check, json_t *project, const SwoopCompiledPath *compiled, const SwoopCompiledPath *shrunk,
            guint dense)
{
  SwoopPathInfo info;

  check->path = exact_path_new (json_array_get (json_object_get (project, "paths"), check->index));
  swoop_motion_path_info (&check->motion, check->index, &info);
  g_assert_cmpfloat_with_epsilon (info.length, check->path->length, 1e-6);
  for (guint i = 0; i < dense / 2; i++)
    probe_path (check, info.length * (1.4 * scatter (i) - 0.2));
  probe_curve (check, probe_path, compiled->position, 0);
  probe_curve (check, probe_path, compiled->direction, 0);
  probe_shrunk_curve (check, probe_path, shrunk->position, 0);
  probe_shrunk_curve (check, probe_path, shrunk->direction, 0);
  exact_path_free (check->path);
}

void
swoop_test_accuracy (double tolerance, guint dense, const char *format, ...)
{
  g_autofree char *members = NULL, *text = NULL;
  g_autoptr (SwoopScene) scene = NULL;
  g_autoptr (SwoopCompiled) compiled = NULL, shrunk = NULL;
  g_autoptr (GBytes) bytes = NULL, shrunk_bytes = NULL;
  g_autoptr (json_t) project = NULL;
  Check check = { .tolerance = tolerance };
  va_list arguments;

  va_start (arguments, format);
  members = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  check.text = text = g_strdelimit (g_strdup_printf ("{'swoop': 1, %s}", members), "'", '"');
  project = json_loads (text, 0, NULL);
  scene = swoop_test_scene ("%s", members);
  compiled = swoop_compile (scene, tolerance, NULL);
  g_assert_nonnull (compiled);
  bytes = swoop_pack (compiled, &check.motion);
  shrunk = swoop_compile (scene, tolerance, NULL);
  swoop_shrink (shrunk, tolerance);
  shrunk_bytes = swoop_pack (shrunk, &check.shrunk);
  for (check.index = 0; check.index < check.motion.actor_count; check.index++)
    check_actor (&check, project, g_ptr_array_index (compiled->actors, check.index),
                 g_ptr_array_index (shrunk->actors, check.index), dense);
  for (check.index = 0; check.index < check.motion.path_count; check.index++)
    check_path (&check, project, g_ptr_array_index (compiled->paths, check.index),
                g_ptr_array_index (shrunk->paths, check.index), dense);
}

void
swoop_test_report_accuracy (void)
{
  g_test_message ("worst of %" G_GUINT64_FORMAT " samples (%" G_GUINT64_FORMAT
                  " under a waiver): %.5f px, %.4f degrees, %.6f on other tracks",
                  sample_count, waived_count, worst[POSITION], worst[ANGLE], worst[RATIO]);
  g_assert_cmpuint (waived_count, <, sample_count / 2);
  memset (worst, 0, sizeof worst);
  sample_count = waived_count = 0;
}

const char *
swoop_test_ease (guint index)
{
  static const char *const families[] = { "sine", "quad", "cubic", "quart",   "quint",
                                          "expo", "circ", "back",  "elastic", "bounce" };
  static const char *const modes[] = { "in", "out", "in-out" };
  static const char *const others[] = { "'linear'",
                                        "'hold'",
                                        "'smooth'",
                                        "[0.25, 0.1, 0.25, 1]",
                                        "[0.42, 0, 1, 1]",
                                        "[0, 0, 0.58, 1]",
                                        "[0.3, -0.8, 0.6, 1.9]",
                                        "[0.9, 0.1, 0.1, 0.9]",
                                        "[0, 1, 1, 0]",
                                        "[1, 0, 0, 1]",
                                        "[0.2, 2.5, 0.8, -1.5]",
                                        NULL };
  char name[32];

  if (index >= 30)
    return others[index - 30];
  g_snprintf (name, sizeof name, "'%s-%s'", families[index / 3], modes[index % 3]);
  return g_intern_string (name);
}
