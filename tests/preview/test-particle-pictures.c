/* How particles are painted, where their heat map is warm, and how their hits are counted. */
#include "model/preview/swoop-heat-map.h"
#include "model/preview/swoop-hit-counter.h"
#include "model/preview/swoop-stage-painter.h"
#include "tests/support/swoop-test-scenes.h"

#define SIDE 200

/* The gun fires one square along y = 100, from x = 20 at 0 s. */
static SwoopPreview *
make_preview (const char *bullet, const char *emit, const char *others)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'stage': {'width': 200, 'height': 200}, 'paths': [{'name': 'shot', 'nodes': [{'x': 0, 'y': 0}, {'x': "
      "160, 'y': 0}]},"
      "{'name': 'down', 'nodes': [{'x': 100, 'y': 100}, {'x': 100, 'y': 1100}]}],"
      "'actors': [{'name': 'Bullet', 'template': true, 'path': 'shot', 'speed': 80, 'color': '#808080', %s},"
      "{'name': 'Gun', 'x': 20, 'y': 100, 'events': [{'name': 'fire', 'time': 0, 'emit': {'actor': 'Bullet', "
      "%s}}]} %s]",
      bullet, emit, others);

  return swoop_preview_new (scene, NULL);
}

/* In the half of a shape that is not lighter. */
static guint32
paint_and_look (const SwoopPreview *preview, SwoopColor blank, gboolean rough)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr (SwoopParticlePainter) particles = swoop_particle_painter_new ();
  cairo_t *cr = cairo_create (surface);
  guint32 pixel;

  swoop_particle_painter_find (particles, preview, 1, NULL);
  swoop_paint_stage_with (cr, preview, 1, swoop_vec (SIDE, SIDE), &blank,
                          (SwoopStageCast){ NULL, particles, rough });
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixel = ((const guint32 *) cairo_image_surface_get_data (surface))[104 * SIDE + 100];
  cairo_surface_destroy (surface);
  return pixel & 0xffffff;
}

static void
assert_paints (const char *bullet, SwoopColor blank, guint32 expected)
{
  g_autoptr (SwoopPreview) preview =
      make_preview (bullet, "'count': 1", ", {'name': 'Wall', 'x': 100, 'y': 140}");

  for (int rough = 0; rough <= 1; rough++)
    {
      guint32 pixel = paint_and_look (preview, blank, rough);

      for (int shift = 0; shift < 24; shift += 8)
        g_assert_cmpint (ABS ((int) (pixel >> shift & 0xff) - (int) (expected >> shift & 0xff)), <=, 2);
    }
}

#define SQUARE "'shape': 'square', 'size': [20, 20]"

static void
test_light (void)
{
  const SwoopColor dark = { 0.75, 0.25, 0 }, white = { 1, 1, 1 };

  assert_paints ("'look': {" SQUARE "}", dark, 0x808080);
  assert_paints ("'look': {" SQUARE ", 'additive': true}", dark, 0xffc080);
  assert_paints ("'look': {" SQUARE ", 'additive': true}", white, 0x808080);
  assert_paints (
      "'look': {" SQUARE
      "}, 'tracks': {'tint_red': [{'time': 0, 'value': 0.5}], 'tint_blue': [{'time': 0, 'value': 0}]}",
      dark, 0x408000);
  assert_paints ("'look': {" SQUARE "}, 'tracks': {'opacity': [{'time': 0, 'value': 0.5}]}", white, 0xbfbfbf);
}

static void
test_depth (void)
{
  const char *wall = ", {'name': 'Wall', 'x': 100, 'y': 100, 'color': '#0000ff', 'look': {" SQUARE "}}";
  g_autoptr (SwoopPreview) over = make_preview ("'look': {" SQUARE "}", "'count': 1", wall);
  g_autoptr (SwoopPreview) under =
      make_preview ("'look': {" SQUARE "}, 'tracks': {'z': [{'time': 0, 'value': -1}]}", "'count': 1", wall);

  g_assert_cmphex (paint_and_look (over, (SwoopColor){ 0 }, FALSE), ==, 0x808080);
  g_assert_cmphex (paint_and_look (under, (SwoopColor){ 0 }, FALSE), ==, 0x0000ff);
}

static SwoopHeatMap *
make_heat_map (const SwoopPreview *preview, double to)
{
  SwoopHeatMap *map = swoop_heat_map_new (preview, 0, to, NULL);

  while (swoop_heat_map_advance (map))
    ;
  return map;
}

static void
test_heat (void)
{
  g_autoptr (SwoopPreview) fast = make_preview ("'hit_radius': 3", "'speeds': [10]", "");
  g_autoptr (SwoopPreview) harmless = make_preview ("'hit_radius': 0", "'count': 1", "");
  g_autoptr (SwoopPreview) scrolled =
      make_preview ("'hit_radius': 3", "'count': 1",
                    ", {'name': 'Eye', 'path': 'down', 'speed': 40, 'orient': 'none', 'look': {'kind': "
                    "'camera', 'size': [200, 200]}}");
  g_autoptr (SwoopHeatMap) streak = make_heat_map (fast, 0.1);
  g_autoptr (SwoopHeatMap) cold = make_heat_map (harmless, 2);
  g_autoptr (SwoopHeatMap) slanted = make_heat_map (scrolled, 2);

  for (int x = 20; x <= 100; x++)
    {
      g_assert_cmpfloat (swoop_heat_map_get (streak, swoop_vec (x, 102)), >, 0);
      g_assert_cmpfloat (swoop_heat_map_get (streak, swoop_vec (x, 105)), ==, 0);
    }
  g_assert_cmpfloat (swoop_heat_map_get (streak, swoop_vec (110, 100)), ==, 0);
  g_assert_cmpfloat (swoop_heat_map_get (cold, swoop_vec (100, 100)), ==, 0);
  g_assert_cmpfloat (swoop_heat_map_get (slanted, swoop_vec (100, 100)), ==, 0);
  g_assert_cmpfloat (swoop_heat_map_get (slanted, swoop_vec (100, 60)), >, 0);
}

static void
test_hits (void)
{
  const char *hero = ", {'name': 'Hero', 'live': true, 'x': 100, 'y': 100, 'hit_radius': 5}";
  g_autoptr (SwoopPreview) preview = make_preview ("'hit_radius': 3", "'volleys': 2, 'interval': 0.5", hero);
  g_autoptr (SwoopHitCounter) counter = swoop_hit_counter_new (preview, NULL);
  g_autoptr (SwoopHitCounter) soloed = swoop_hit_counter_new (preview, (gboolean[]){ FALSE, TRUE, FALSE });

  g_assert_cmpuint (swoop_hit_counter_go_to (counter, 0.89), ==, 0);
  g_assert_cmpuint (swoop_hit_counter_go_to (counter, 0.91), ==, 1);
  g_assert_cmpuint (swoop_hit_counter_go_to (counter, 1), ==, 1);
  g_assert_cmpuint (swoop_hit_counter_go_to (counter, 2.4), ==, 2);
  g_assert_cmpuint (swoop_hit_counter_go_to (counter, 0), ==, 0);
  g_assert_cmpuint (swoop_hit_counter_go_to (counter, 1), ==, 1);
  g_assert_cmpuint (swoop_hit_counter_go_to (soloed, 2), ==, 0);
}

/* The preview also plays each move as an actor of its own, which must fire nothing. */
static void
test_moves (void)
{
  g_autoptr (SwoopPreview) preview = make_preview (
      "'hit_radius': 1", "'count': 1",
      ", {'name': 'Boss', 'moves': ["
      "{'name': 'Next', 'events': [{'name': 'fire', 'time': 0.5, 'emit': {'actor': 'Bullet', 'count': 2}}]},"
      "{'name': 'Called', 'on_call': true,"
      " 'events': [{'name': 'fire', 'time': 0, 'emit': {'actor': 'Bullet', 'count': 4}}]}]}");
  g_autoptr (SwoopParticlePainter) particles = swoop_particle_painter_new ();

  g_assert_cmpuint (swoop_particle_painter_find (particles, preview, 1, NULL), ==, 1 + 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/particle-pictures/light", test_light);
  g_test_add_func ("/particle-pictures/depth", test_depth);
  g_test_add_func ("/particle-pictures/heat", test_heat);
  g_test_add_func ("/particle-pictures/hits", test_hits);
  g_test_add_func ("/particle-pictures/moves", test_moves);
  return g_test_run ();
}
