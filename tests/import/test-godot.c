#include "tests/import/import-checks.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define CURVE \
  "[sub_resource type=\"Curve2D\" id=1]\n_data = {\"points\": A(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0)}\n"
#define ROUTE(parent) "[node name=\"Route\" type=\"Path2D\" parent=\"" parent "\"]\ncurve = SubResource(1)\n"
#define ROOT "[node name=\"Root\" type=\"Node2D\"]\n"
#define SCENE(path, id) "[ext_resource type=\"PackedScene\" path=\"" path "\" id=" id "]\n"
#define INSTANCE(name, id) "[node name=\"" name "\" parent=\".\" instance=ExtResource(" id ")]\n"

static void
test_scenes (void)
{
  const char *expected = "Dive: -90,230 -90,630>0,200 -290,1030<100,0\nLap: 10,20 130,20 130,110 Z\n";

  g_assert_cmpstr (import_file (sample_file ("godot3.tscn")).paths, ==, expected);
  g_assert_cmpstr (import_file (sample_file ("godot4.tscn")).paths, ==, expected);
  g_assert_cmpstr (import_file (sample_file ("curve.tres")).paths, ==, "curve: 0,0 120,0 120,90 Z\n");
}

static void
test_project (void)
{
  g_autofree char *scene = swoop_test_read (sample_file ("godot4.tscn"));
  g_autofree char *curve = swoop_test_read (sample_file ("curve.tres"));

  g_mkdir (swoop_test_scratch ("levels", NULL), 0755);
  swoop_test_scratch ("project.godot", "");
  swoop_assert_contains (import_text ("levels/one.tscn", scene).warnings,
                         "skipped the curve in “res://curve.tres”: the file is missing");
  swoop_test_scratch ("curve.tres", curve);
  swoop_assert_contains (import_text ("levels/one.tscn", scene).paths, "Lap: 10,20");
}

static void
test_faults (void)
{
  swoop_assert_contains (import_text ("a.tscn", "[gd_scene]\n[node name=\"a]\n").paths,
                         "line 2: this should be");
  swoop_assert_contains (
      import_text ("a.tres", "[gd_resource type=\"Curve2D\"]\n[resource]\n_data = {\"points\": A(1, 2)}")
          .paths,
      "line 2: the Curve2D does not have six numbers");
  swoop_assert_contains (import_text ("a.tscn", "[gd_scene]\n[sub_resource type=\"Curve3D\" id=1]").warnings,
                         "skipped a Curve3D");
  swoop_assert_contains (import_text ("a.scn", "RSRC").paths, "binary Godot file");
}

/* The places are Godot 4.6's. */
static void
test_placement (void)
{
  static const char *const rows[][2] = {
    { "game4/inherited.tscn", "Route: 74,96 174,96\n" },
    { "game4/under-instance.tscn", "Route: 210,50 310,50\n" },
    { "game4/instance-own-curve.tscn", "Lift: 320,40 520,40\n" },
    { "game4/control-anchor.tscn", "Route: 190,80 290,80\n" },
    { "game4/parallax.tscn", "Route: 90,20 190,20\n" },
    { "game4/noise.tscn", "Route: 10,0 110,0\n" },
    { "game4/mixed.tscn",
      "Lift: 1021,52 1221,52\nLift 2: 1020,200 1220,200\nUnparented: 10,0 110,0\n"
      "Repeated: 962,20 1062,20\nContained: 372,177 472,177\nAnchored: 570,327 770,327\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      Imported imported = import_file (sample_file (rows[i][0]));

      g_assert_cmpstr (imported.paths, ==, rows[i][1]);
      g_assert_cmpstr (imported.warnings, ==, "");
    }
}

static void
test_presets (void)
{
  const char *head =
      "[gd_scene]\n" CURVE "[node name=\"Card\" type=\"Control\"]\ncustom_minimum_size = Vector2(40, 20)\n"
      "layout_mode = 3\nanchors_preset = ";

  g_assert_cmpstr (import_text ("a.tscn", repeat_text (head, "8\n", 1, ROUTE ("."))).paths, ==,
                   "Route: 556,314 565,314\n");
  g_assert_cmpstr (import_text ("a.tscn", repeat_text (head, "3\n", 1, ROUTE ("."))).paths, ==,
                   "Route: 1112,628 1121,628\n");
}

static void
test_doubts (void)
{
  Imported missing =
      import_text ("a.tscn", "[gd_scene]\n" SCENE ("gone.tscn", "1") SCENE ("lost.tscn", "2")
                                 SCENE ("ship.glb", "3") CURVE ROOT INSTANCE ("A", "1") INSTANCE ("B", "1")
                                     INSTANCE ("C", "2") INSTANCE ("D", "3") ROUTE ("A/Slot"));
  Imported worded =
      import_text ("a.tscn", "[gd_scene]\n" CURVE "[node name=\"Menu\" type=\"VBoxContainer\"]\n"
                             "[node name=\"Title\" type=\"Label\" parent=\".\"]\n[node name=\"Box\" "
                             "type=\"Control\" parent=\".\"]\n" ROUTE ("Box"));

  g_assert_cmpstr (missing.warnings, ==,
                   "skipped any paths inside the scenes that cannot be read (2), such as “gone.tscn”: the "
                   "file is missing\n"
                   "line 12: “Route” may be misplaced, since the scene “gone.tscn” cannot be read\n");
  swoop_assert_contains (worded.warnings,
                         "“Route” may be misplaced, since only Godot can work out the layout of “Menu”");
  swoop_test_scratch ("base.tscn", "[gd_scene]\n" ROOT);
  swoop_assert_contains (import_text ("a.tscn", "[gd_scene]\n" SCENE ("base.tscn", "1") CURVE
                                      "[node name=\"A\" instance=ExtResource(1)]\n"
                                      "[node name=\"Old\" parent=\".\"]\ncurve = SubResource(1)\n")
                             .warnings,
                         "skipped “Old”, which is no longer in the scene");
}

static void
test_animations (void)
{
  const char *head =
      "[gd_scene]\n" CURVE "[sub_resource type=\"Animation\" id=2]\ntracks/0/path = NodePath(\"";

  g_assert_cmpstr (import_text ("a.tscn", repeat_text (head, "Door:frame", 1, "\")\n")).warnings, ==, "");
  g_assert_cmpstr (import_text ("a.tscn", repeat_text (head, "Route/Cart:progress", 1, "\")\n")).warnings, ==,
                   "line 4: skipped the scene’s animations\n");
}

static const char *
import_data (const char *properties)
{
  Imported imported = import_text ("a.tscn", repeat_text ("[gd_scene]\n" SCENE ("res://bat.tscn", "\"7_k\"")
                                                              CURVE ROOT ROUTE ("."),
                                                          properties, 1, "\n"));

  return imported.scene ? swoop_scene_path (imported.scene, 0)->info.data : imported.paths;
}

static void
test_metadata (void)
{
  static const char *const rows[][2] = {
    { "metadata/_edit_lock_ = true", NULL },
    { "metadata/hp = 3\nmetadata/speed = 2.0\nmetadata/code = \"3\"",
      "{\"hp\": 3, \"speed\": 2.0, \"code\": \"3\"}" },
    { "__meta__ = {\n\"_edit_group_\": true,\n\"boss\": true\n}", "{\"boss\": true}" },
    { "metadata/name = \"Route\"", "{\"name\": \"Route\"}" },
    { "\"metadata/größe\" = \"a\\\"b\\n\nc\\u00e9\\ud83d\\ude00\"", "{\"größe\": \"a\\\"b\\n\\ncé😀\"}" },
    { "metadata/a = [Vector2i(1, -2), &\"idle\", NodePath(\"../B\"), inf, null]",
      "{\"a\": [[1, -2], \"idle\", \"../B\", \"inf\", null]}" },
    { "metadata/a = Array[int]([1, 2])\nmetadata/b = Dictionary[int, String]({\n1: \"x\"\n})",
      "{\"a\": [1, 2], \"b\": {\"1\": \"x\"}}" },
    { "metadata/a = PackedVector2Array(1, 2, 3, 4.5)", "{\"a\": [[1, 2], [3, 4.5]]}" },
    { "metadata/spawn = ExtResource(\"7_k\")", "{\"spawn\": \"res://bat.tscn\"}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_assert_cmpstr (import_data (rows[i][0]), ==, rows[i][1]);
  g_assert_cmpstr (swoop_scene_path (import_file (sample_file ("game4/mixed.tscn")).scene, 0)->info.data, ==,
                   "{\"hp\": 5, \"kind\": \"bat\"}");
}

static void
test_round_trip (void)
{
  const char *project = swoop_test_scratch (
      "in.swoop",
      "{\"swoop\": 1, \"paths\": [{\"name\": \"a/b: \\\"é\\\"\", \"data\": {\"hp\": 3, \"w\": [1.0, "
      "\"x\\ny\"]}, "
      "\"closed\": true, \"nodes\": [{\"x\": 0, \"y\": 0}, {\"x\": 300, \"y\": 0, \"data\": \"gate\"}, "
      "{\"x\": 300, \"y\": 400}]}, {\"name\": \"plain\", \"nodes\": [{\"x\": 0, \"y\": 0}, {\"x\": 9, \"y\": "
      "0}]}], "
      "\"actors\": [{\"name\": \"a\", \"path\": \"plain\"}]}");

  for (const char *const *format = (const char *const[]){ "godot3", "godot4", NULL }; *format != NULL;
       format++)
    {
      const char *text =
          SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "export", project, "-f", *format, "-o", "-").out;
      const SwoopScene *scene = import_text ("out.tscn", text).scene;
      const SwoopPath *path = swoop_scene_path (scene, 0);

      g_assert_cmpstr (path->info.name, ==, "a/b: \"é\"");
      g_assert_cmpstr (path->info.data, ==, "{\"hp\": 3, \"w\": [1.0, \"x\\ny\"]}");
      g_assert_null (swoop_scene_path (scene, 1)->info.data);
      for (guint i = 0; i < path->nodes->len; i++)
        g_assert_cmpstr (
            swoop_path_node (path, i)->data, ==,
            swoop_vec_equal (swoop_path_node (path, i)->position, swoop_vec (300, 0)) ? "\"gate\"" : NULL);
    }
}

static const char *
write_binary (const char *name, const char *signature)
{
  const char *path = swoop_test_scratch (name, NULL);
  char bytes[] = "....\2\0\0\0\xff\xfe<svg";

  memcpy (bytes, signature, 4);
  g_assert_true (g_file_set_contents (path, bytes, sizeof bytes, NULL));
  return path;
}

static void
test_binary (void)
{
  const char *advice = "this is a binary Godot file; open it in Godot, and save it as .tscn or .tres";
  Imported referring;

  g_assert_cmpstr (import_file (write_binary ("lap.res", "RSRC")).paths, ==, advice);
  g_assert_cmpstr (import_file (write_binary ("room.scn", "RSCC")).paths, ==, advice);
  g_assert_cmpstr (import_file (write_binary ("renamed.tres", "RSRC")).paths, ==, advice);
  swoop_assert_contains (import_file (write_binary ("game.pck", "GDPC")).paths, "an exported Godot game");
  g_assert_cmpstr (import_text ("a.csv", "RSRC,x,y\n,0,0\n,1,1").paths, ==, "a: 0,0 1,1\n");
  referring =
      import_text ("a.tscn", "[gd_scene]\n[ext_resource type=\"Curve2D\" path=\"lap.res\" id=1]\n" SCENE (
                                 "room.scn", "2") ROOT INSTANCE ("A", "2"));
  swoop_assert_contains (referring.warnings, "“lap.res”: this is a binary Godot file");
  swoop_assert_contains (referring.warnings, "“room.scn”: this is a binary Godot file");
}

/* Imports the last of @depth scenes, of which each has @instances of the one before. */
static const char *
import_nest (guint depth, const char *instances)
{
  const char *path = swoop_test_scratch ("0.tscn", "[gd_scene]\n" ROOT);

  for (guint i = 1; i <= depth; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.tscn", i);
      g_autofree char *text =
          g_strdup_printf ("[gd_scene]\n" SCENE ("%u.tscn", "1") ROOT "%s", i - 1, instances);

      path = swoop_test_scratch (name, text);
    }
  return import_file (path).paths;
}

static void
test_limits (void)
{
  const char *loop = "[gd_scene]\n" SCENE ("b.tscn", "1") ROOT INSTANCE ("B", "1");

  swoop_test_scratch ("b.tscn",
                      "[gd_scene]\n" SCENE ("./a.tscn", "1") "[node name=\"A\" instance=ExtResource(1)]\n");
  swoop_assert_contains (import_file (swoop_test_scratch ("a.tscn", loop)).paths,
                         "line 4: the scene “./a.tscn” contains itself");
  swoop_assert_contains (import_nest (64, INSTANCE ("A", "1")), "no paths in it");
  swoop_assert_contains (import_nest (65, INSTANCE ("A", "1")),
                         "scenes are nested deeper than the limit of 64");
  swoop_assert_contains (import_nest (40, INSTANCE ("A", "1") INSTANCE ("B", "1")), "limit of 250000 nodes");
  g_assert_cmpint (truncate (swoop_test_scratch ("b.tscn", ""), 40000000), ==, 0);
  g_assert_cmpint (truncate (swoop_test_scratch ("c.tscn", ""), 40000000), ==, 0);
  swoop_assert_contains (
      import_text ("a.tscn", repeat_text (loop, SCENE ("c.tscn", "2"), 1, INSTANCE ("C", "2"))).paths,
      "limit of 10000 files or 64 MB");
  swoop_assert_contains (import_data (repeat_text (repeat_text ("metadata/a = ", "[", 65, ""), "]", 65, "")),
                         "brackets are nested deeper than the limit of 64");
  swoop_assert_contains (import_data (repeat_text ("metadata/a = [", "0,", 1000000, "]")), "limit of 2 MB");
}

void
add_godot_tests (void)
{
  g_test_add_func ("/import/godot/scenes", test_scenes);
  g_test_add_func ("/import/godot/project", test_project);
  g_test_add_func ("/import/godot/faults", test_faults);
  g_test_add_func ("/import/godot/placement", test_placement);
  g_test_add_func ("/import/godot/presets", test_presets);
  g_test_add_func ("/import/godot/doubts", test_doubts);
  g_test_add_func ("/import/godot/animations", test_animations);
  g_test_add_func ("/import/godot/metadata", test_metadata);
  g_test_add_func ("/import/godot/round-trip", test_round_trip);
  g_test_add_func ("/import/godot/binary", test_binary);
  g_test_add_func ("/import/godot/limits", test_limits);
}
