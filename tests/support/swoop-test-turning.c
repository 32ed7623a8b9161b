#include "tests/support/swoop-test-turning.h"

#include "tests/support/exact/exact.h"

#define SAMPLES 400

static double worst_angle, worst_duration;
static guint sample_count, waived_count;

/* Stops last as long as their turns, so the clock is good to @slack, the time for the error of an angle. */
static void
check_position (const SwoopPose *pose, const ExactActor *actor, double clock, double slack, const char *text)
{
  ExactPose before = exact_actor_pose (actor, clock - slack), after = exact_actor_pose (actor, clock + slack);
  double error = cabs (pose->x + I * pose->y - exact_actor_pose (actor, clock).position);

  if (!(error <= 0.01 + cabs (after.position - before.position)))
    g_error ("position is off by %g at clock time %.9f in %s", error, clock, text);
}

gboolean
swoop_test_turning (const char *members)
{
  g_autofree char *text = g_strdelimit (g_strdup_printf ("{'swoop': 1, %s}", members), "'", '"');
  g_autoptr (json_t) project = json_loads (text, 0, NULL);
  g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", members);
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_compile (scene, 0.01, FALSE);
  g_autoptr (SwoopTestMotion) shrunk = swoop_test_motion_compile (scene, 0.01, TRUE);
  json_t *object = json_array_get (json_object_get (project, "actors"), 0);
  ExactActor *actor = exact_actor_new (project, object);
  ExactTurning *turning = exact_turning_new (actor, object);
  double horizon = exact_turning_horizon (turning), rate = exact_number (object, "turn_rate", 0);
  double late = fabs (test->motion.duration - exact_turning_duration (turning));

  if (horizon > 0 && !(late * rate <= 0.05))
    g_error ("duration is off by %g in %s", late, text);
  worst_duration = fmax (worst_duration, horizon > 0 ? late : 0);
  for (guint i = 0; i < 2 * SAMPLES && horizon > 0; i++, sample_count++)
    {
      double time = horizon * fmod ((i % SAMPLES + 1) * 0.6180339887498949, 1),
             facing = exact_turning_facing (turning, time);
      SwoopPose pose = swoop_test_pose (i < SAMPLES ? test : shrunk, time);
      double error = fabs (remainder (pose.rotation - facing, 360)), across = cos (facing * G_PI / 180);

      if (exact_says (object, "orient", "flip"))
        {
          if (pose.rotation != 0 || fabs (pose.scale_x) != 1 || pose.scale_x * across < -0.05 * G_PI / 180)
            g_error ("flip is wrong at %.9f in %s", time, text);
        }
      else if (!(error <= 0.05))
        g_error ("facing is %g, not %g, at %.9f in %s", pose.rotation, remainder (facing, 360), time, text);
      else
        worst_angle = fmax (worst_angle, error);
      check_position (&pose, actor, exact_turning_clock (turning, time),
                      json_object_get (object, "stop_to_turn") ? 0.05 / rate : 0, text);
    }
  waived_count += horizon == 0;
  exact_turning_free (turning);
  exact_actor_free (actor);
  return horizon > 0;
}

void
swoop_test_report_turning (void)
{
  g_test_message ("worst of %u samples (%u actors waived): %.4f degrees, and %.6f s in a duration",
                  sample_count, waived_count, worst_angle, worst_duration);
  g_assert_cmpuint (waived_count, <, sample_count / SAMPLES);
  worst_angle = worst_duration = 0;
  sample_count = waived_count = 0;
}
