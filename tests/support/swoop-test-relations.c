#include "tests/support/swoop-test-relations.h"

#include "model/base/swoop-limits.h"
#include "model/preview/swoop-preview.h"
#include "tests/support/exact/exact-scene.h"
#include "tests/support/swoop-test-motion.h"

#define PIXELS 0.01
#define DEGREES 0.05
#define RATIO 0.001

/* An aim turns a long way for a small step of a target that is nearer than this many pixels. */
#define NEAREST_AIM 30

static double worst_place, worst_angle; /* as shares of what is allowed */
static guint64 sample_count, doubted_count;

typedef struct
{
  const char *text;
  guint actor, copy;
  double time;
} Sample;

static double
check (const Sample *sample, const char *what, double error, double allowed)
{
  if (!(fabs (error) <= allowed))
    g_error ("%s of actor %u, copy %u, is off by %g at %.17g in %s", what, sample->actor, sample->copy, error,
             sample->time, sample->text);
  return fabs (error) / allowed;
}

/* A half turn with both scales negated looks the same, so either may stand for the other. */
static void
compare (const Sample *sample, const SwoopPose *pose, const ExactStagePose *exact)
{
  double levels = 1 + exact->parents, size = fmax (1, fmax (fabs (exact->scale_x), fabs (exact->scale_y)));
  gboolean aims_near = exact->nearest < NEAREST_AIM;
  double side = pose->scale_y * exact->scale_y < 0 ? -1 : 1;
  double turn = pose->rotation - exact->facing - exact->rotation + (side < 0 ? 180 : 0);

  sample_count++;
  if (exact->place_in_doubt || (aims_near && exact->parents > 0))
    {
      doubted_count++;
      return;
    }
  worst_place = fmax (worst_place, check (sample, "position", cabs (pose->x + I * pose->y - exact->position),
                                          PIXELS * levels));
  check (sample, "z", pose->z - exact->z, PIXELS * levels);
  check (sample, "opacity", pose->opacity - exact->opacity, RATIO * levels);
  check (sample, "visibility", pose->visible - exact->visible, 0.5);
  if (exact->facing_in_doubt || aims_near)
    return;
  worst_angle = fmax (worst_angle, check (sample, "rotation", remainder (turn, 360), DEGREES * levels));
  check (sample, "scale_x", side * pose->scale_x - exact->scale_x, RATIO * levels * size);
  check (sample, "scale_y", side * pose->scale_y - exact->scale_y, RATIO * levels * size);
}

static void
check_actor (Sample *sample, const SwoopMotion *motion, const SwoopMotion *shrunk,
             const SwoopPreviewActor *previewed, const ExactScene *exact, double until, guint samples)
{
  guint copies = exact_scene_count_copies (exact, sample->actor);
  SwoopActorInfo info;

  swoop_motion_actor_info (motion, (int) sample->actor, &info);
  g_assert_cmpint (info.copy_count, ==, copies);
  g_assert_cmpuint (swoop_preview_actor_count_copies (previewed), ==, copies);
  for (guint i = 0; i < MAX (samples, copies); i++)
    {
      SwoopPose pose, shown;
      ExactStagePose expected;

      sample->copy = i % copies;
      sample->time = until * (1.05 * fmod ((i + 1) * 0.6180339887498949, 1) - 0.05);
      expected = exact_scene_pose (exact, sample->actor, sample->copy, sample->time);
      swoop_motion_copy_pose (shrunk, (int) sample->actor, (int) sample->copy, sample->time, NULL, &pose);
      compare (sample, &pose, &expected);
      swoop_motion_copy_pose (motion, (int) sample->actor, (int) sample->copy, sample->time, NULL, &pose);
      compare (sample, &pose, &expected);
      shown = swoop_preview_actor_copy_pose (previewed, sample->copy, sample->time);
      check (sample, "the preview",
             hypot (shown.x - pose.x, shown.y - pose.y) + fabs (shown.rotation - pose.rotation), 1e-9);
    }
}

void
swoop_test_relations (const char *text, double until, guint samples)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (json_t) project = json_loads (json, 0, NULL);
  g_autoptr (SwoopScene) scene = swoop_test_scene_parse (json);
  g_autoptr (SwoopTestMotion) test = swoop_test_motion_new (swoop_scene_ref (scene));
  g_autoptr (SwoopTestMotion) shrunk = swoop_test_motion_compile (scene, SWOOP_DEFAULT_TOLERANCE, TRUE);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  Sample sample = { json };
  ExactScene *exact = exact_scene_new (project);

  if (scene->stage.duration == 0)
    check (&sample, "the duration", test->motion.duration - exact_scene_duration (exact), 1e-6);
  check (&sample, "the preview's duration", preview->duration - test->motion.duration, 1e-9);
  for (guint i = 0; i < scene->actors->len; i++)
    if (!swoop_actor_is_move (swoop_scene_actor (scene, i)))
      {
        check_actor (&sample, &test->motion, &shrunk->motion, swoop_preview_actor (preview, i), exact, until,
                     samples);
        sample.actor++;
      }
  exact_scene_free (exact);
}

void
swoop_test_report_relations (void)
{
  g_test_message ("worst of %" G_GUINT64_FORMAT " samples (%" G_GUINT64_FORMAT
                  " in doubt), as shares of what is allowed: %.3f in position, %.3f in rotation",
                  sample_count, doubted_count, worst_place, worst_angle);
  g_assert_cmpuint (doubted_count, <, sample_count / 2);
  worst_place = worst_angle = 0;
  sample_count = doubted_count = 0;
}
