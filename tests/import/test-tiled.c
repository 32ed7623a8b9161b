/* Tiled's orientations and lists. The stages are the sizes of the pictures that tmxrasterizer 1.12 makes. */
#include "tests/import/import-checks.h"

#define LANE \
  "<objectgroup><object name='lane' x='64' y='64' %s><polyline points='0,0 64,128'/></object></objectgroup>"
#define SQUARE_CELLS " width='10' height='8' tilewidth='32' tileheight='32'"
#define WIDE_CELLS " width='6' height='14' tilewidth='64' tileheight='32'"
#define ODD_CELLS " width='6' height='5' tilewidth='33' tileheight='29'"

static Imported
import_lane (const char *map, const char *object)
{
  g_autofree char *text = g_strdup_printf ("<map %s>" LANE "</map>", map, object);

  return import_text ("a.tmx", text);
}

static void
test_orientations (void)
{
  static const struct
  {
    const char *map;
    double width, height;
    const char *paths;
  } rows[] = {
    { "orientation='orthogonal'" SQUARE_CELLS, 320, 256, "lane: 64,64 128,192\n" },
    { "orientation='isometric'" WIDE_CELLS, 640, 320, "lane: 448,64 384,160\n" },
    { "orientation='isometric'" ODD_CELLS, 181, 159, "lane: 82,64 45.586,160\n" },
    { "orientation='oblique' skewx='16' skewy='0'" SQUARE_CELLS, 448, 256, "lane: 96,64 224,192\n" },
    { "orientation='oblique' skewx='-16'" SQUARE_CELLS, 448, 256, "lane: 160,64 160,192\n" },
    { "orientation='oblique' skewx='8' skewy='-16'" WIDE_CELLS, 496, 544, "lane: 80,144 176,256\n" },
    { "orientation='staggered' staggeraxis='y' staggerindex='odd'" WIDE_CELLS, 416, 240,
      "lane: 64,64 128,192\n" },
    { "orientation='staggered' staggeraxis='x' staggerindex='even' hexsidelength='9'" WIDE_CELLS, 224, 464,
      "lane: 64,64 128,192\n" },
    { "orientation='staggered' staggerindex='even' width='6' height='1' tilewidth='64' tileheight='300'", 384,
      300, "lane: 32,64 96,192\n" },
    { "orientation='hexagonal' staggeraxis='y' hexsidelength='16'" WIDE_CELLS, 416, 344,
      "lane: 64,64 128,192\n" },
    { "orientation='hexagonal' staggeraxis='x' hexsidelength='14'" ODD_CELLS, 147, 154,
      "lane: 64,64 128,192\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      Imported map = import_lane (rows[i].map, "");

      g_assert_cmpstr (map.paths, ==, rows[i].paths);
      g_assert_cmpfloat (map.scene->stage.width, ==, rows[i].width);
      g_assert_cmpfloat (map.scene->stage.height, ==, rows[i].height);
    }
  swoop_assert_contains (import_lane ("orientation='round'" SQUARE_CELLS, "").paths,
                         "unknown orientation “round”");
}

static void
test_turned_after_skewing (void)
{
  g_assert_cmpstr (
      import_lane ("orientation='oblique' skewx='8' skewy='-16'" WIDE_CELLS, "rotation='90'").paths, ==,
      "lane: 80,144 -32,240\n");
}

static void
test_lists (void)
{
  Imported xml = import_text (
      "a.tmx",
      "<map orientation='orthogonal'" SQUARE_CELLS "><objectgroup><object width='8' height='8'>"
      "<properties><property name='drops' type='list'><item type='int' value='3'/><item value='key'/>"
      "</property><property name='none' type='list'/><property name='deep' type='list'>"
      "<item type='list'><item type='bool' value='true'/><item>a\nb</item></item>"
      "<item type='class' propertytype='Loot'><properties><property name='odds' type='list'>"
      "<item type='float' value='0.5'/></property><property name='type' value='gem'/></properties>"
      "</item></property></properties></object></objectgroup></map>");
  g_autofree char *text = g_strdelimit (
      g_strdup ("{'orientation': 'orthogonal', 'tilewidth': 32, 'tileheight': 32, 'layers': [{'objects': [{"
                "'width': 8, 'height': 8, 'properties': [{'name': 'drops', 'type': 'list', 'value': ["
                "{'type': 'int', 'value': 3}, {'type': 'string', 'value': 'key'}]}, "
                "{'name': 'none', 'type': 'list', 'value': []}, {'name': 'deep', 'type': 'list', 'value': ["
                "{'type': 'list', 'value': [{'type': 'bool', 'value': true}, "
                "{'type': 'string', 'value': 'a\\nb'}]}, {'type': 'class', 'propertytype': 'Loot', "
                "'value': {'odds': [{'type': 'float', 'value': 0.5}], 'type': 'gem'}}]}]}]}]}"),
      "'", '"');
  Imported json = import_text ("a.tmj", text);
  const char *expected = "{\"drops\": [3, \"key\"], \"none\": [], "
                         "\"deep\": [[true, \"a\\nb\"], {\"odds\": [0.5], \"type\": \"gem\"}]}";

  g_assert_cmpstr (swoop_scene_path (xml.scene, 0)->info.data, ==, expected);
  g_assert_cmpstr (swoop_scene_path (json.scene, 0)->info.data, ==, expected);
}

static void
test_world (void)
{
  g_autofree char *map = g_strdup_printf ("<map orientation='orthogonal'" SQUARE_CELLS ">" LANE "</map>", "");
  Imported world;

  swoop_test_scratch ("a.tmx", map);
  world = import_text (
      "a.world", "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": 100, \"y\": -4}, {\"fileName\": \"b.tmx\"}]}");
  g_assert_cmpstr (world.paths, ==, "lane: 164,60 228,188\n");
  g_assert_cmpfloat (world.scene->stage.width, ==, 420);
  swoop_assert_contains (world.warnings, "b.tmx: the file is missing");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/tiled/orientations", test_orientations);
  g_test_add_func ("/import/tiled/turned-after-skewing", test_turned_after_skewing);
  g_test_add_func ("/import/tiled/lists", test_lists);
  g_test_add_func ("/import/tiled/world", test_world);
  return g_test_run ();
}
