#include "model/edits/swoop-backdrop-edits.h"
#include "model/preview/swoop-stage-painter.h"
#include "model/project/swoop-project.h"
#include "tests/tiled/backdrop-checks.h"

#include <glib/gstdio.h>

#define MAP(attributes, body) \
  "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16' " attributes ">" body \
  "</map>"
#define GROUND "<tileset firstgid='1' source='ground.tsx'/>"
#define LAYER(data) "<layer name='l' width='2' height='1'>" data "</layer>"
#define RED_SQUARE \
  "<svg xmlns='http://www.w3.org/2000/svg' width='10' height='10'><path fill='red' d='M0 0h10v10H0'/></svg>"

static void
test_refusals (void)
{
  static const char *const rows[][2] = {
    { "<map orientation='oblique' tilewidth='8' tileheight='8' skewx='8' skewy='8'/>", "cells have no area" },
    { "<tileset tilewidth='8'/>", "a.tmx: this is not a Tiled map" },
    { MAP ("", LAYER ("<data encoding='csv'>1,2,3</data>")), "the layer “l” does not hold its 2 × 1 tiles" },
    { MAP ("", LAYER ("<data encoding='base64'>AAAA</data>")), "does not hold" },
    { MAP ("", LAYER ("<data encoding='base64' compression='zlib'>AAAA</data>")), "does not hold" },
    { MAP ("", LAYER ("<data encoding='base64' compression='zstd'>AAAA</data>")), "does not hold" },
    { MAP ("", LAYER ("<data encoding='base64' compression='lzma'>AAAA</data>")),
      "unknown compression “lzma”" },
    { MAP ("", "<layer width='60000' height='60000'><data encoding='csv'>1</data></layer>"),
      "limit of 25000000 cells" },
    { MAP ("", GROUND "<objectgroup><object gid='1' x='1e300'/></objectgroup>"),
      "past the limit of ±1000000 px" },
  };

  set_up_maps ();
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    swoop_assert_contains (load_backdrop ("a.tmx", rows[i][0])->problem, rows[i][1]);
}

#define FITTED_SQUARE(inside) \
  "<tileset firstgid='1' tilerendersize='grid' fillmode='preserve-aspect-fit'>" inside \
  "<tile id='0'><image source='red.svg'/></tile></tileset>"

/* The box of the pixels that @map paints, as "left,top right,bottom". */
static const char *
measure_paint (const char *map)
{
  g_autoptr (cairo_surface_t) picture =
      render_backdrop (load_backdrop ("a.tmx", map), swoop_vec (0, 0), 64, 64, 1);
  g_autofree char *text = NULL;
  SwoopBox box = SWOOP_BOX_EMPTY;

  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 64; x++)
      if (get_pixel (picture, x, y) != 0)
        box = swoop_box_union (box, (SwoopBox){ { x, y }, { x + 1, y + 1 } });
  text = g_strdup_printf ("%.0f,%.0f %.0f,%.0f", box.min.x, box.min.y, box.max.x, box.max.y);
  return g_intern_string (text);
}

static void
test_fill_mode (void)
{
  swoop_test_scratch ("red.svg", RED_SQUARE);
  g_assert_cmpstr (measure_paint ("<map orientation='orthogonal' width='2' height='1' tilewidth='20' "
                                  "tileheight='40'>" FITTED_SQUARE ("")
                                      LAYER ("<data encoding='csv'>0,1</data>") "</map>"),
                   ==, "20,10 40,30");
  /* The tileset's offset grows as the tile does, and not as its box does. */
  g_assert_cmpstr (
      measure_paint (
          MAP ("", FITTED_SQUARE ("<tileoffset x='1' y='2'/>") "<objectgroup><object gid='1' y='20' "
                                                               "width='60' height='20'/></objectgroup>")),
      ==, "22,4 42,24");
}

static void
test_object_opacity (void)
{
  const char *map =
      MAP ("", FITTED_SQUARE ("") "<objectgroup opacity='0.5'><object gid='1' y='10' opacity='0.4'/>"
                                  "<object template='faint.tx' x='10' y='10'/>"
                                  "<object template='faint.tx' x='20' y='10' opacity='0.8'/></objectgroup>");
  g_autoptr (cairo_surface_t) picture = NULL;

  swoop_test_scratch ("red.svg", RED_SQUARE);
  swoop_test_scratch ("faint.tx",
                      "<template>" FITTED_SQUARE ("") "<object gid='1' opacity='0.4'/></template>");
  picture = render_backdrop (load_backdrop ("a.tmx", map), swoop_vec (0, 0), 32, 16, 1);
  g_assert_cmphex (get_pixel (picture, 5, 5), ==, 0x33330000);
  g_assert_cmphex (get_pixel (picture, 15, 5), ==, 0x33330000);
  g_assert_cmphex (get_pixel (picture, 25, 5), ==, 0x66660000);
}

/* The rest is still drawn, and what was missing is noticed when it comes. */
static void
test_missing_parts (void)
{
  const char *map =
      MAP ("backgroundcolor='#204060'",
           GROUND "<tileset firstgid='50' source='later.tsx'/>" LAYER ("<data encoding='csv'>1,50</data>"));
  const SwoopArt *art = (set_up_maps (), load_backdrop ("a.tmx", map));
  g_autoptr (cairo_surface_t) picture = render_backdrop (art, swoop_vec (0, 0), 33, 16, 1);
  g_autofree char *problems = swoop_describe_backdrop_problems (art);

  g_assert_cmpstr (problems, ==, "later.tsx: the file is missing");
  g_assert_cmphex (get_pixel (picture, 0, 0), ==, 0xff253528);
  g_assert_cmphex (get_pixel (picture, 20, 8), ==, 0xff204060);
  g_assert_cmphex (get_pixel (picture, 32, 8), ==, 0);
  g_assert_true (load_backdrop ("a.tmx", NULL) == art);
  swoop_test_scratch ("later.tsx",
                      "<tileset tilewidth='16' tileheight='16'><image source='tree.png'/></tileset>");
  g_assert_null (swoop_describe_backdrop_problems (load_backdrop ("a.tmx", NULL)));
}

/* tmxrasterizer 1.8 draws a repeating image only once, so it cannot check this. */
static void
test_repeating_image (void)
{
  const SwoopArt *art =
      (set_up_maps (),
       load_backdrop (
           "a.tmx", MAP ("", "<imagelayer offsetx='7' repeatx='1'><image source='bush.png'/></imagelayer>")));
  g_autoptr (cairo_surface_t) picture = render_backdrop (art, swoop_vec (0, 0), 40, 16, 1);

  g_assert_cmphex (get_pixel (picture, 7, 0), ==, 0xff0000dc);
  g_assert_cmphex (get_pixel (picture, 27, 0), ==, 0xff0000dc);
  g_assert_cmphex (get_pixel (picture, 2, 3), ==, get_pixel (picture, 22, 3));
  g_assert_cmphex (get_pixel (picture, 7, 10), ==, 0);
  g_assert_cmphex (get_pixel (picture, 33, 0), ==, 0);
}

static void
assert_solid_when_turned (const SwoopArt *art, double degrees)
{
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 600, 600);
  cairo_t *cr = cairo_create (picture);

  cairo_rotate (cr, swoop_radians (degrees));
  cairo_scale (cr, 1.7, 1.7);
  cairo_translate (cr, -1500, -1500);
  swoop_tile_cache_paint (art->backdrop->cache, cr, TRUE, 1);
  cairo_destroy (cr);
  for (int pixel = 0; pixel < 600 * 600; pixel++)
    g_assert_cmphex (get_pixel (picture, pixel % 600, pixel / 600), ==, 0xffff0000);
}

/* At any zoom or angle, neither tiles nor the squares that they are kept in leave a gap. */
static void
test_no_seams (void)
{
  static const double scales[] = { 0.02, 0.13, 0.37, 0.71, 1, 1.6 };
  g_autoptr (GString) map = g_string_new ("<map orientation='orthogonal' width='300' height='300' "
                                          "tilewidth='10' tileheight='10'><tileset firstgid='1'>"
                                          "<tile id='0'><image source='red.svg'/></tile></tileset><layer "
                                          "width='300' height='300'><data encoding='csv'>");
  const SwoopArt *art;

  for (int i = 0; i < 300 * 300; i++)
    g_string_append (map, "1,");
  swoop_test_scratch ("red.svg", RED_SQUARE);
  art = load_backdrop ("a.tmx", g_string_append (map, "</data></layer></map>")->str);
  for (int degrees = -20; degrees < 90; degrees += 17)
    assert_solid_when_turned (art, degrees);
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      int side = (int) fmin (2700 * scales[i], 430);
      g_autoptr (cairo_surface_t) picture =
          render_backdrop (art, swoop_vec (100.3, 100.6), side, side, scales[i]);

      for (int pixel = 0; pixel < side * side; pixel++)
        g_assert_cmphex (get_pixel (picture, pixel % side, pixel / side), ==, 0xffff0000);
    }
}

static guint32
play_pixel (const char *members, int x, int y)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'stage': {'width': 100, 'height': 100}, 'backdrop': {'file': '%s', %s",
                        swoop_test_scratch ("red.svg", RED_SQUARE), members);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 100);
  cairo_t *cr = cairo_create (surface);

  swoop_paint_stage (cr, preview, 0, swoop_vec (100, 100), NULL);
  cairo_destroy (cr);
  return get_pixel (surface, x, y);
}

static void
test_on_stage (void)
{
  const char *placed = "'x': 20, 'y': 30, 'scale': 2, 'dim': 0.5}";
  const char *filmed = "'x': 500}, 'actors': [{'name': 'c', 'x': 500, 'look': {'kind': 'camera'}}]";

  g_assert_cmphex (play_pixel (placed, 20, 30), ==, 0xffff0000);
  g_assert_cmphex (play_pixel (placed, 39, 49), ==, 0xffff0000);
  g_assert_cmphex (play_pixel (placed, 40, 49), ==, 0);
  g_assert_cmphex (play_pixel ("'hidden': true}", 5, 5), ==, 0);
  g_assert_cmphex (play_pixel (filmed, 50, 50), ==, 0xffff0000);
}

static void
test_edits (void)
{
  g_autoptr (SwoopScene) scene = swoop_scene_new ();
  const SwoopStage *stage = &scene->stage;

  set_up_maps ();
  g_assert_true (swoop_set_backdrop (scene, swoop_test_scratch ("layers.tmx", NULL), NULL));
  swoop_assert_near (swoop_vec (stage->width, stage->grid), 128, 16, 1e-9);
  swoop_scale_backdrop (scene, 3);
  g_assert_cmpfloat (stage->grid, ==, 48);
  g_assert_false (swoop_set_backdrop (scene, swoop_test_scratch ("ground.tsx", NULL), NULL));
  g_assert_true (swoop_set_backdrop (scene, swoop_test_scratch ("infinite.tmx", NULL), NULL));
  swoop_fit_stage_to_backdrop (scene);
  swoop_assert_near (stage->backdrop.position, 768, 768, 1e-9);
  swoop_assert_near (swoop_vec (stage->width, stage->height), 3 * 768, 3 * 512, 1e-9);
}

static void
test_stage_size (void)
{
  g_autoptr (SwoopScene) fresh = swoop_scene_new ();
  g_autoptr (SwoopScene) sized = swoop_scene_new ();

  set_up_maps ();
  g_assert_true (swoop_set_backdrop (fresh, swoop_test_scratch ("infinite.tmx", NULL), NULL));
  g_assert_cmpfloat (fresh->stage.width, ==, 512);
  g_assert_true (swoop_set_backdrop (fresh, swoop_test_scratch ("layers.tmx", NULL), NULL));
  g_assert_cmpfloat (fresh->stage.width, ==, 128);

  sized->stage.width = 960;
  g_assert_true (swoop_set_backdrop (sized, swoop_test_scratch ("layers.tmx", NULL), NULL));
  swoop_assert_near (swoop_vec (sized->stage.width, sized->stage.height), 960, 720, 1e-9);
}

static void
test_project_file (void)
{
  const char *project =
      swoop_test_scratch ("a.swoop", "{\"swoop\": 1, \"backdrop\": {\"file\": \"red.svg\", \"u\": 1}}");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene = swoop_project_load (project, warnings, NULL);
  g_autofree char *saved = NULL;

  g_assert_cmpstr (g_ptr_array_index (warnings, 1), ==, "backdrop: red.svg: the file is missing");
  g_mkdir (swoop_test_scratch ("other", NULL), 0755);
  g_assert_true (swoop_project_save (scene, swoop_test_scratch ("other/a.swoop", NULL), NULL));
  saved = swoop_test_read (swoop_test_scratch ("other/a.swoop", NULL));
  swoop_assert_contains (saved, "\"backdrop\": {\"file\": \"../red.svg\", \"u\": 1}");
  swoop_test_scratch ("a.swoop", "{\"swoop\": 1, \"backdrop\": {\"file\": \"red.svg\", \"scale\": 0}}");
  swoop_assert_contains (SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", project).err,
                         "backdrop.scale: must be from");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/backdrops/refusals", test_refusals);
  g_test_add_func ("/backdrops/fill-mode", test_fill_mode);
  g_test_add_func ("/backdrops/object-opacity", test_object_opacity);
  g_test_add_func ("/backdrops/missing-parts", test_missing_parts);
  g_test_add_func ("/backdrops/repeating-image", test_repeating_image);
  g_test_add_func ("/backdrops/no-seams", test_no_seams);
  g_test_add_func ("/backdrops/on-stage", test_on_stage);
  g_test_add_func ("/backdrops/edits", test_edits);
  g_test_add_func ("/backdrops/stage-size", test_stage_size);
  g_test_add_func ("/backdrops/project-file", test_project_file);
  return g_test_run ();
}
