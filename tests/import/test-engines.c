#include "tests/import/import-checks.h"

static void
test_tiled (void)
{
  for (const char *const *name = (const char *const[]){ "level.tmx", "level.tmj", NULL }; *name != NULL;
       name++)
    {
      Imported level = import_file (sample_file (*name));

      g_assert_cmpstr (level.paths, ==,
                       "yard: 110.5,30 140.5,30 140.5,70 Z\n"
                       "patrols: 100.5,10 110.5,10 110.5,15 100.5,15 Z\n"
                       "turned: 64,32 64,72 54,72\n"
                       "box: 200,100 200,200 160,200 160,100 Z\n"
                       "pond: 28,32<0,-1.105>0,1.105 24,34<2.209,0>-2.209,0 20,32<0,1.105>0,-1.105 "
                       "24,30<-2.209,0>2.209,0 Z\n"
                       "zigzag: 5,6 -5,-4 -15,6\n");
      g_assert_cmpstr (level.warnings, ==, "skipped the point “spawn”\nskipped the text “sign”\n");
      g_assert_cmpstr (swoop_scene_path (level.scene, 0)->info.data, ==,
                       "{\"boss\": true, \"hp\": 3, \"note\": \"slow\", \"speed\": 1.5}");
      swoop_assert_near (swoop_vec (level.scene->stage.width, level.scene->stage.grid), 320, 16, 1e-9);
    }
}

static void
test_tiled_oddities (void)
{
  Imported map =
      import_text ("a.tmx", "<map orientation='isometric' height='10' tilewidth='64' tileheight='32'>"
                            "<tileset source='gone.tsx'/><objectgroup name='o'>"
                            "<object x='32'><polyline points='0,0 0,32'/></object>"
                            "<object template='gone.tx'/><object gid='1'/></objectgroup></map>");

  g_assert_cmpstr (map.paths, ==, "o: 352,16 320,32\n");
  g_assert_cmpstr (
      map.warnings, ==,
      "skipped “o” for want of its template: gone.tx: the file is missing\nskipped the tile “o”\n");
  swoop_assert_contains (import_text ("a.json", "{\"tilewidth\": 8}").paths, "not a Tiled map");
}

/* A property may be named as anything, and hold anything. */
static void
test_tiled_numbers (void)
{
  const char *map =
      "<map orientation='orthogonal' tilewidth='8' tileheight='8'><objectgroup>"
      "<object x='%s' width='8' height='8'><properties><property name='x' type='float' value='far'/>"
      "</properties></object></objectgroup></map>";
  g_autoptr (GString) good = g_string_new (map), bad = g_string_new (map);

  g_string_replace (good, "%s", "1.5", 1);
  g_string_replace (bad, "%s", "1,5", 1);
  swoop_assert_contains (swoop_scene_path (import_text ("a.tmx", good->str).scene, 0)->info.data, "\"far\"");
  swoop_assert_contains (import_text ("a.tmx", bad->str).paths, "layers[0].objects[0].x must be a number");
}

static void
test_phaser (void)
{
  Imported several = import_text (
      "a.json", "{\"paths\": {\"hop\": {\"curves\": [{\"type\": \"LineCurve\", \"points\": [0, 0, 5, 0]}, "
                "{\"type\": \"Wobble\"}, {\"type\": \"LineCurve\", \"points\": [9, 0, 9, 9]}]}}}");

  g_assert_cmpstr (
      import_file (sample_file ("phaser.json")).paths, ==,
      "phaser: 100,100 300,100>100,0 500,300<0,-100>0,40 440,360<40,0>-10,-10 380,300<20,0>-20,0 "
      "320,360<10,-10>0,-2.761 315,355<2.761,0\n");
  g_assert_cmpstr (several.paths, ==, "hop: 0,0 5,0\nhop 2: 9,0 9,9\n");
  swoop_assert_contains (several.warnings, "unknown type “Wobble”");
  swoop_assert_contains (several.warnings, "“hop” jumps");
  swoop_assert_contains (
      import_text ("a.json", "{\"curves\": [{\"type\": \"LineCurve\", \"points\": [1]}]}").paths,
      "curves[0].points");
  swoop_assert_contains (
      import_text ("a.json", "{\"curves\": [{\"type\": \"EllipseCurve\", \"x\": \"left\"}]}").paths,
      "must have numbers for its centre");
  swoop_assert_contains (import_text ("a.json", "{}").paths,
                         "not a Tiled map, an LDtk project or a Phaser path");
}

void
add_engine_tests (void)
{
  g_test_add_func ("/import/tiled/objects", test_tiled);
  g_test_add_func ("/import/tiled/oddities", test_tiled_oddities);
  g_test_add_func ("/import/tiled/numbers", test_tiled_numbers);
  g_test_add_func ("/import/phaser", test_phaser);
}
