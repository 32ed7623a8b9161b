#include "model/compiler/swoop-pack.h"
#include "tests/import/import-checks.h"

#include <math.h>

#define POINT(x, y, speed) "{'speed':" #speed ",'x':" #x ",'y':" #y ",},"
#define TRIANGLE POINT (0, 0, 100) POINT (120, 0, 100) POINT (120, 60, 100)

static Imported
import_asset (const char *members, const char *points)
{
  g_autofree char *text =
      g_strdup_printf ("{'name':'p',%s'points':[%s],'resourceType':'GMPath',}", members, points);

  return import_text ("a.yy", g_strdelimit (text, "'", '"'));
}

static void
test_shapes (void)
{
  Imported plain = import_asset ("'closed':true,", TRIANGLE);

  g_assert_cmpstr (plain.paths, ==, "p: 0,0 120,0 120,60 Z\n");
  g_assert_true (
      swoop_actor_has_default_keys (swoop_scene_actor (plain.scene, 0), swoop_scene_path (plain.scene, 0)));
  g_assert_cmpstr (import_file (sample_file ("lane.yy")).paths, ==,
                   "pth_lane: 0,0 60,0>40,0 120,30<0,-20 120,60\n");
  g_assert_cmpstr (import_asset ("'closed':true,'kind':1,", TRIANGLE).paths, ==,
                   "p: 67.266,0.117<-2.344,-0.078>35.156,1.172 120,30<0,-18.75>0,20 60,30<40,20>-40,-20 "
                   "60,0<-40,0>2.5,0 Z\n");
  g_assert_cmpstr (import_asset ("'kind':1,", POINT (0, 0, 100) POINT (8, 0, 100)).paths, ==,
                   "p: 0,0 4,0 8,0\n");
  g_assert_cmpstr (import_asset ("'kind':1,'precision':1,", TRIANGLE).paths, ==, "p: 0,0 105,7.5 120,60\n");
  g_assert_cmpstr (import_asset ("'closed':true,'kind':1,'precision':1,", TRIANGLE).paths, ==,
                   "p: 105,7.5 105,45 30,7.5 Z\n");
  g_assert_cmpstr (
      import_asset ("'kind':1,'precision':2,", POINT (0, 0, 100) POINT (128, 0, 100) POINT (128, 8, 100))
          .paths,
      ==, "p: 0,0 92,0.25 112,1 128,8\n");
}

/* Where the speed falls from v to w over a length L, the distance after t is L v (1 − e^(−t (v − w) / L)) /
 * (v − w). */
static void
test_speeds (void)
{
  Imported lane =
      import_asset ("", POINT (10, 20, 100) POINT (10, 20, 100) POINT (110, 20, 50) POINT (210, 20, 50));
  g_autoptr (SwoopCompiled) compiled = swoop_compile (lane.scene, 0.001, NULL);
  SwoopMotion motion;
  g_autoptr (GBytes) packed = swoop_pack (compiled, &motion);

  g_assert_nonnull (packed);
  for (int step = 0; step <= 32; step++)
    {
      double time = step / 20.0;
      SwoopPose pose;

      swoop_motion_copy_pose (&motion, 0, 0, time, NULL, &pose);
      g_assert_cmpfloat_with_epsilon (
          pose.x, time < G_LN2 ? 210 - 200 * exp (-time) : 110 + 100 * (time - G_LN2), 0.005);
    }
  swoop_assert_contains (import_asset ("", POINT (0, 0, 100) POINT (9, 0, 0)).warnings,
                         "point 2 was raised to 1%");
}

static void
test_own_export (void)
{
  const char *project = swoop_test_scratch ("a.swoop", NULL), *asset = swoop_test_scratch ("pth_a.yy", NULL);
  const char *cli = g_getenv ("SWOOP_CLI"), *table = swoop_test_scratch ("a.csv", "0,0\n30.5,0\n30,40\n0,0");

  g_assert_cmpint (SWOOP_TEST_RUN (cli, "import", table, "-o", project).status, ==, 0);
  g_assert_cmpint (SWOOP_TEST_RUN (cli, "export", project, "-f", "gamemaker", "-o", asset).status, ==, 0);
  g_assert_cmpstr (import_file (asset).paths, ==, "pth_a: 0,0 30.5,0 30,40 Z\n");
}

static void
test_refusals (void)
{
  swoop_assert_contains (import_text ("a.yy", "{\"resourceType\":\"GMSprite\",}").paths, "“paths” folder");
  swoop_assert_contains (import_text ("a.path.gmx", "<path/>").paths, "import it into GameMaker");
  swoop_assert_contains (import_text ("a.yyp", "{\"resourceType\":\"GMPath\"}").paths, "“paths” folder");
  swoop_assert_contains (import_text ("a.yy", "{\n\"points\":[,,]}").paths, "line 2");
  swoop_assert_contains (import_asset ("", "").paths, "fewer than two points");
  swoop_assert_contains (import_asset ("", POINT (0, 0, 1) POINT (1, null, 1)).paths,
                         "point 2 must have numbers");
  swoop_assert_contains (import_asset ("", POINT (0, 0, 1) POINT (1, 0, 1e9)).paths, "limit of 100000%");
  swoop_assert_contains (
      import_asset ("", repeat_text ("", POINT (0, 0, 1) POINT (1, 0, 90000), 2000, "")).paths,
      "limit of 100000 keys");
}

void
add_gamemaker_tests (void)
{
  g_test_add_func ("/import/gamemaker/shapes", test_shapes);
  g_test_add_func ("/import/gamemaker/speeds", test_speeds);
  g_test_add_func ("/import/gamemaker/own-export", test_own_export);
  g_test_add_func ("/import/gamemaker/refusals", test_refusals);
}
