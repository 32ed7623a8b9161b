/* Maps must look as Tiled 1.12 draws them, pixel for pixel, in both of its formats. */
#include "tests/tiled/backdrop-checks.h"

typedef struct
{
  const char *name;
  SwoopVec corner; /* of tmxrasterizer's picture, which grows by layers' offsets */
  int tolerance;   /* out of 255; Qt and cairo round differently where they blend */
} Map;

static const Map maps[] = {
  { "encodings", { 0, 0 }, 0 },
  { "infinite", { -256, -256 }, 0 },
  { "objects", { 0, 0 }, 0 },
  { "layers", { 0, 0 }, 1 },
};

#define DIAMONDS "tilewidth='24' tileheight='12' orientation="
#define HEXAGONS "tilewidth='16' tileheight='16' orientation='hexagonal' hexsidelength='8' "

/* These are made up of random tiles, which are larger than their cells and so show the order of drawing. */
typedef struct
{
  Map map;
  const char *attributes, *top_layer;
} Shape;

static const Shape shapes[] = {
  { { "isometric" }, DIAMONDS "'isometric'" },
  { { "isometric-odd" }, "tilewidth='23' tileheight='12' orientation='isometric'" },
  { { "staggered-rows" }, DIAMONDS "'staggered' staggeraxis='y' staggerindex='odd'" },
  { { "staggered-columns" }, DIAMONDS "'staggered' staggeraxis='x' staggerindex='even'" },
  { { "hexagonal-rows" }, HEXAGONS "staggeraxis='y' staggerindex='even'" },
  { { "hexagonal-columns" }, HEXAGONS "staggeraxis='x' staggerindex='odd'" },
  { { "oblique" }, DIAMONDS "'oblique' skewx='6'" },
  { { "oblique-back" }, DIAMONDS "'oblique' skewx='-6' skewy='-3' renderorder='left-up'" },
  { { "multiply", .tolerance = 1 }, DIAMONDS "'orthogonal'", "mode='multiply'" },
  { { "difference", .tolerance = 1 }, DIAMONDS "'orthogonal'", "mode='difference'" },
};

static void
compare (const Map *map, const char *name, cairo_surface_t *theirs)
{
  int width = cairo_image_surface_get_width (theirs), height = cairo_image_surface_get_height (theirs);
  const SwoopArt *art = load_backdrop (name, NULL);
  g_autoptr (cairo_surface_t) ours = render_backdrop (art, map->corner, width, height, 1);
  int worst = 0, painted = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 a = get_pixel (ours, x, y), b = get_pixel (theirs, x, y);

        painted += b != 0;
        for (int shift = 0; shift < 32; shift += 8)
          worst = MAX (worst, ABS ((int) (a >> shift & 255) - (int) (b >> shift & 255)));
      }
  if (g_getenv ("SWOOP_SCREENSHOTS") != NULL)
    for (int side = 0; side < 2; side++)
      {
        g_autofree char *path =
            g_strdup_printf ("%s/%s-%s.png", g_getenv ("SWOOP_SCREENSHOTS"), name, side ? "tiled" : "swoop");

        cairo_surface_write_to_png (side ? theirs : ours, path);
      }
  g_test_message ("%s: %d × %d, differs by at most %d", name, width, height, worst);
  g_assert_cmpuint (art->backdrop->warnings->len, ==, 0);
  g_assert_cmpint (painted, >, width * height / 5);
  g_assert_cmpint (worst, <=, map->tolerance);
}

static cairo_surface_t *
rasterize (const char *name)
{
  const char *program = g_test_get_filename (G_TEST_DIST, "..", "build", "tiled", "tmxrasterizer", NULL);
  const char *picture = swoop_test_scratch ("theirs.png", NULL);

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv ("XDG_CONFIG_HOME", swoop_test_scratch ("config", NULL), TRUE);
  g_setenv ("XDG_DATA_HOME", swoop_test_scratch ("data", NULL), TRUE);
  g_assert_cmpint (
      SWOOP_TEST_RUN (program, "--no-smoothing", swoop_test_scratch (name, NULL), picture).status, ==, 0);
  return cairo_image_surface_create_from_png (picture);
}

static void
test_map (gconstpointer data)
{
  const Map *map = data;
  g_autofree char *tmx = g_strconcat (map->name, ".tmx", NULL), *tmj = g_strconcat (map->name, ".tmj", NULL);
  g_autoptr (cairo_surface_t) theirs = NULL;

  set_up_maps ();
  theirs = rasterize (tmx);
  g_assert_cmpint (SWOOP_TEST_RUN ("tiled", "--export-map", "json", swoop_test_scratch (tmx, NULL),
                                   swoop_test_scratch (tmj, NULL))
                       .status,
                   ==, 0);
  compare (map, tmx, theirs);
  compare (map, tmj, theirs);
}

/* Tiles of a hexagonal map are only flipped or turned right round, since Qt and cairo sample a slant
 * differently. */
static void
write_shape (const Shape *shape, const char *name)
{
  static const guint32 square_turns[] = { 0, 0x80000000, 0x40000000, 0x20000000, 0xe0000000 };
  static const guint32 hexagon_turns[] = { 0, 0x80000000, 0x40000000, 0x30000000, 0xb0000000 };
  const guint32 *turns = strstr (shape->attributes, "hexagonal") ? hexagon_turns : square_turns;
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (shape->map.name));
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "<map width='23' height='19' %s><tileset firstgid='1' source='ground.tsx'/>",
                   shape->attributes);
  for (int layer = 0; layer < 2; layer++)
    {
      g_string_append_printf (text, "<layer width='23' height='19' %s><data encoding='csv'>",
                              layer > 0 && shape->top_layer ? shape->top_layer : "");
      for (int i = 0; i < 23 * 19; i++)
        {
          guint32 tile = (guint32) g_rand_int_range (rand, 1, 12) | turns[g_rand_int_range (rand, 0, 5)];

          g_string_append_printf (text, "%s%u", i > 0 ? "," : "", layer > 0 && i % 5 > 0 ? 0 : tile);
        }
      g_string_append (text, "</data></layer>");
    }
  g_string_append (text,
                   "<objectgroup><object gid='3' x='96' y='72' width='32' height='48'/>"
                   "<object gid='5' x='120' y='48' width='16' height='16' rotation='90'/></objectgroup>"
                   "<imagelayer offsetx='30' offsety='20'><image source='tree.png'/></imagelayer></map>");
  swoop_test_scratch (name, text->str);
}

static void
test_shape (gconstpointer data)
{
  const Shape *shape = data;
  g_autofree char *tmx = g_strconcat (shape->map.name, ".tmx", NULL);
  g_autoptr (cairo_surface_t) theirs = NULL;
  SwoopVec size;

  set_up_maps ();
  write_shape (shape, tmx);
  theirs = rasterize (tmx);
  compare (&shape->map, tmx, theirs);
  size = load_backdrop (tmx, NULL)->backdrop->area.max;
  g_assert_cmpfloat (size.x, ==, cairo_image_surface_get_width (theirs));
  g_assert_cmpfloat (size.y, ==, cairo_image_surface_get_height (theirs));
}

static void
test_world (void)
{
  g_autoptr (cairo_surface_t) theirs = NULL;

  set_up_maps ();
  write_shape (&shapes[0], "room_0_0.tmx");
  write_shape (&shapes[4], "room_-1_1.tmx");
  write_shape (&shapes[7], "room_1_1.tmx");
  theirs = rasterize ("rooms.world");
  compare (&(Map){ .corner = { -290, -40 } }, "rooms.world", theirs);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autofree char *path = g_strconcat ("/tmxrasterizer/", maps[i].name, NULL);

      g_test_add_data_func (path, &maps[i], test_map);
    }
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *path = g_strconcat ("/tmxrasterizer/", shapes[i].map.name, NULL);

      g_test_add_data_func (path, &shapes[i], test_shape);
    }
  g_test_add_func ("/tmxrasterizer/world", test_world);
  return g_test_run ();
}
