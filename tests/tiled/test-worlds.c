/* Backdrops of several levels: LDtk's projects, and Tiled's worlds. */
#include "tests/tiled/backdrop-checks.h"

#define NAVY 0xff000080

static cairo_surface_t *
load_image (const char *name)
{
  return cairo_image_surface_create_from_png (swoop_test_scratch (name, NULL));
}

static void
assert_shows (cairo_surface_t *picture, int x, int y, guint32 wanted)
{
  if (wanted != 0)
    g_assert_cmphex (get_pixel (picture, x, y), ==, wanted);
}

static void
test_ldtk_project (void)
{
  g_autoptr (cairo_surface_t) picture = NULL, level = NULL, sheet = NULL, bush = NULL;

  set_up_maps ();
  sheet = load_image ("sheet.png");
  bush = load_image ("bush.png");
  picture = render_backdrop (load_backdrop ("cave.ldtk", NULL), swoop_vec (0, 0), 96, 40, 1);
  level = render_backdrop (load_backdrop ("cave/Shaft.ldtkl", NULL), swoop_vec (0, 0), 48, 20, 1);
  g_assert_cmphex (get_pixel (picture, 15, 7), ==, 0xffff0000);
  g_assert_cmphex (get_pixel (picture, 16, 7), ==, NAVY);
  g_assert_cmphex (get_pixel (picture, 24, 0), ==, 0xff00ff00);
  g_assert_cmphex (get_pixel (picture, 1, 8), ==, 0xff00ff00);
  g_assert_cmphex (get_pixel (picture, 32, 9), ==, 0);
  g_assert_cmphex (get_pixel (picture, 39, 20), ==, 0);
  g_assert_cmphex (get_pixel (picture, 44, 28), ==, get_pixel (bush, 5, 5));
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 6; x++)
      {
        guint32 pixel = get_pixel (sheet, 8 + x, 16 + y);

        assert_shows (picture, 2 + x, 8 + y, pixel);
        assert_shows (picture, 17 - x, 8 + y, pixel);
        assert_shows (picture, 26 + x, 15 - y, pixel);
        assert_shows (picture, 63 - x, 23 - y, pixel);
        assert_shows (level, 23 - x, 7 - y, pixel);
      }
}

static void
test_aseprite_tileset (void)
{
  const char *file = swoop_test_data ("sprites/layers.aseprite");
  g_autoptr (SwoopArt) sprite = swoop_art_load (file);
  const SwoopFrame *frame = swoop_atlas_frame (sprite->atlas, 0);
  int side = (int) MIN (frame->size.x, frame->size.y), painted = 0;
  g_autofree char *text = g_strdup_printf (
      "{\"levels\": [{\"pxWid\": %d, \"pxHei\": %d, \"layerInstances\": [{\"__gridSize\": %d, "
      "\"__tilesetRelPath\": \"%s\", \"gridTiles\": [{\"px\": [0, 0], \"src\": [0, 0]}]}]}]}",
      side, side, side, file);
  g_autoptr (cairo_surface_t) level =
      render_backdrop (load_backdrop ("a.ldtk", text), swoop_vec (0, 0), side, side, 1);
  g_autoptr (cairo_surface_t) wanted = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (wanted);

  swoop_picture_paint (swoop_art_picture (sprite, frame->picture), cr, frame->region, TRUE, 1);
  cairo_destroy (cr);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        painted += get_pixel (wanted, x, y) != 0;
        g_assert_cmphex (get_pixel (level, x, y), ==, get_pixel (wanted, x, y));
      }
  g_assert_cmpint (painted, >, 0);
}

static void
test_changes (void)
{
  const SwoopArt *before, *after;

  set_up_maps ();
  before = load_backdrop ("cave.ldtk", NULL);
  g_assert_cmpuint (before->backdrop->warnings->len, ==, 0);
  swoop_test_scratch ("cave/Shaft.ldtkl", "{}");
  swoop_assert_contains (load_backdrop ("cave.ldtk", NULL)->backdrop->warnings->pdata[0],
                         "Shaft.ldtkl: this is not an LDtk level");
  before = load_backdrop ("rooms.world", NULL);
  after = load_backdrop ("room_2_0.tmx",
                         "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'/>");
  g_assert_null (after->problem);
  after = load_backdrop ("rooms.world", NULL);
  g_assert_cmpfloat (before->backdrop->area.max.x, ==, 148);
  g_assert_cmpfloat (after->backdrop->area.max.x, ==, 618);
}

static void
assert_refused (const char *name, const char *head, const char *part, int count, const char *message)
{
  g_autoptr (GString) text = g_string_new (head);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", part);
  g_string_append (text, "]}");
  swoop_assert_contains (load_backdrop (name, g_strdelimit (text->str, "'", '"'))->problem, message);
}

static void
test_refusals (void)
{
  swoop_test_scratch ("big.tmx", "<map orientation='orthogonal' tilewidth='1' tileheight='1'>"
                                 "<layer width='9000' height='9000'><data>1</data></layer></map>");
  assert_refused ("a.world", "{'maps': [", "", 0, "lists no map");
  assert_refused ("a.world", "{'maps': [", "{}", 5001, "limit of 5000 maps");
  assert_refused ("a.world", "{'maps': [", "{'fileName': 'big.tmx'}", 1,
                  "big.tmx: the map has more than the limit");
  assert_refused ("a.world", "{'patterns': [", "{}", 101, "limit of 100 patterns");
  assert_refused ("a.world", "{'patterns': [", "{'regexp': '(a)'}", 1, "two groups");
  assert_refused ("a.world", "{'maps': [{}, ", "{'x': 'left'}", 1, "maps[1].x must be a number");
  assert_refused ("a.world", "{'patterns': [", "{'offsetY': [3]}", 1, "patterns[0].offsetY must be a number");
  assert_refused ("a.tmj", "{'layers': [", "{'data': [1, 'b']}", 1, "layers[0].data[1] must be a number");
  assert_refused ("a.ldtk", "{'levels': [", "{'worldX': true}", 1, "levels[0].worldX must be a number");
  assert_refused ("a.ldtk", "{'levels': [", "", 0, "not an LDtk project");
  assert_refused ("a.ldtk", "{'levels': [", "{}", 5001, "limit of 5000 maps or levels");
  assert_refused ("a.ldtk", "{'levels': [", "{'pxWid': 1e9}", 1, "±1000000 px");
  assert_refused ("a.ldtkl", "{'layerInstances': [", "{}", 50001, "50000 layers");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worlds/ldtk-project", test_ldtk_project);
  g_test_add_func ("/worlds/aseprite-tileset", test_aseprite_tileset);
  g_test_add_func ("/worlds/changes", test_changes);
  g_test_add_func ("/worlds/refusals", test_refusals);
  return g_test_run ();
}
