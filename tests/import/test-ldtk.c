#include "tests/import/import-checks.h"

static void
test_project (void)
{
  Imported cave = import_file (swoop_test_data ("maps/cave.ldtk"));

  g_assert_cmpstr (cave.paths, ==,
                   "Bat patrol: 12,12 28,12 28,20 Z\nBat perches: 4,4 20,4\nLift: 60,21 60,29\n");
  g_assert_cmpstr (cave.warnings, ==, "skipped each “Door”, which has no array of points\n");
  g_assert_cmpstr (swoop_scene_path (cave.scene, 1)->info.data, ==, "{\"life\": 3, \"loot\": [\"key\"]}");
  g_assert_cmpfloat (cave.scene->stage.width, ==, 88);
  g_assert_cmpfloat (cave.scene->stage.grid, ==, 8);
}

static void
test_quoted_numbers (void)
{
  g_autofree char *text = swoop_test_read (swoop_test_data ("maps/cave.ldtk"));
  g_autoptr (GRegex) number = g_regex_new ("(?<=[ [])[0-9]+(?=[],}])", 0, 0, NULL);
  g_autofree char *quoted = g_regex_replace (number, text, -1, 0, "\"\\0\"", 0, NULL);

  swoop_assert_contains (quoted, "[\"1\", \"1\"]");
  g_assert_cmpstr (import_text ("a.ldtk", quoted).paths, ==,
                   "Bat patrol: 12,12 28,12 28,20 Z\nBat perches: 4,4 20,4\n");
}

static void
test_separate_level (void)
{
  g_autofree char *text = swoop_test_read (swoop_test_data ("maps/cave/Shaft.ldtkl"));
  Imported alone = import_text ("Shaft.ldtkl", text);

  g_assert_cmpstr (import_file (swoop_test_data ("maps/cave/Shaft.ldtkl")).paths, ==, "Lift: 20,5 20,13\n");
  g_assert_cmpstr (alone.paths, ==, "Lift: 12,5 20,13\n");
  swoop_assert_contains (alone.warnings, "without the level’s project");
}

#define LEVEL \
  "{'worldX': -1, 'worldY': -1, 'pxWid': 100, 'pxHei': 50, 'layerInstances': [{'__gridSize': 2, " \
  "'entityInstances': " \
  "[{'__identifier': 'a', 'fieldInstances': [{'__type': 'Array<Point>', '__value': [{'cx': 1, 'cy': " \
  "0}]}]}]}]}"

static void
test_layouts (void)
{
  g_autofree char *text = g_strdelimit (
      g_strdup (
          "{'levels': [], 'worlds': [{'worldLayout': 'LinearHorizontal', 'levels': [" LEVEL ", " LEVEL "]}, "
          "{'identifier': 'Moon', 'worldLayout': 'LinearVertical', 'levels': [" LEVEL ", " LEVEL "]}]}"),
      "'", '"');
  Imported worlds = import_text ("old.json", text);

  g_assert_cmpstr (worlds.paths, ==, "a: 1,1 3,1\na 2: 149,1 151,1\na 3: 1,99 3,99\na 4: 1,197 3,197\n");
  swoop_assert_contains (worlds.warnings, "the world “Moon” was moved");
}

void
add_ldtk_tests (void)
{
  g_test_add_func ("/import/ldtk/project", test_project);
  g_test_add_func ("/import/ldtk/quoted-numbers", test_quoted_numbers);
  g_test_add_func ("/import/ldtk/separate-level", test_separate_level);
  g_test_add_func ("/import/ldtk/layouts", test_layouts);
}
