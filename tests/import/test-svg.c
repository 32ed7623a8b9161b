#include "tests/import/import-checks.h"

static Imported
import_body (const char *body)
{
  return import_text ("art.svg", repeat_text ("<svg>", body, 1, "</svg>"));
}

static void
test_geometry (void)
{
  static const char *const rows[][2] = {
    { "<path d='M20 20h60v30zm5 5h10'/>", "art: 20,20 80,20 80,50 Z\nart 2: 25,25 35,25\n" },
    { "<path d='M0 0H50Q80 0 80 30'/>", "art: 0,0 50,0>20,0 80,30<0,-20\n" },
    { "<path d='M0 0L0 0 5 0 5 0 5 5 0 0.001Z'/>", "art: 0,0 5,0 5,5 Z\n" },
    { "<path d='M0 0C9-9 9 9 0 0Z'/>", "art: 0,0>9,-9 0,0<9,9 Z\n" },
    { "<g transform='translate(100,0)'><g transform='rotate(90)'><line transform='scale(3)' "
      "x2='10'/></g></g>",
      "art: 100,0 100,30\n" },
    { "<line transform='translate(100,0) rotate(90) scale(3)' x2='10'/>", "art: 100,0 100,30\n" },
    { "<rect x='1' y='2' width='3' height='4'/>", "art: 1,2 4,2 4,6 1,6 Z\n" },
    { "<svg:line x2='1in'><title>far</title></svg:line>", "far: 0,0 96,0\n" },
    { "<g id='wave'><line x2='1'/><line x2='2'/><line id='wave 2' x2='3'/></g>",
      "wave: 0,0 1,0\nwave 2: 0,0 2,0\nwave 2 2: 0,0 3,0\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_assert_cmpstr (import_body (rows[i][0]).paths, ==, rows[i][1]);
      g_assert_cmpstr (import_body (rows[i][0]).warnings, ==, "");
    }
}

static void
test_arcs (void)
{
  const SwoopOutline *half =
      swoop_path_get_outline (swoop_scene_path (import_body ("<path d='M10 40a15 15 0 0130 0'/>").scene, 0));
  const SwoopPath *circle =
      swoop_scene_path (import_body ("<circle r='2' transform='scale(2500)'/>").scene, 0);
  const SwoopOutline *outline = swoop_path_get_outline (circle);

  g_assert_cmpfloat_with_epsilon (half->length, 15 * G_PI, 0.001);
  swoop_assert_near (swoop_outline_point (half, half->length / 2), 25, 25, 1e-5);
  for (int i = 0; i < 1000; i++)
    g_assert_cmpfloat_with_epsilon (swoop_vec_length (swoop_outline_point (outline, i * 31.4)), 5000, 0.002);
  g_assert_cmpint (swoop_path_node (circle, 0)->kind, ==, SWOOP_NODE_SYMMETRIC);
}

static void
test_units (void)
{
  Imported metric = import_text (
      "a.svg", "<svg width='100mm' height='50mm' viewBox='0 0 200 100'><path d='M0 0 100 50'/></svg>");

  g_assert_cmpstr (metric.paths, ==, "a: 0,0 188.976,94.488\n");
  g_assert_cmpfloat (metric.scene->stage.width, ==, 377.953);
  g_assert_cmpstr (
      import_text ("a.svg", "<svg width='100%' height='100%' viewBox='5 5 20 10'><line x2='20'/></svg>")
          .paths,
      ==, "a: -5,-5 15,-5\n");
  g_assert_cmpstr (import_text ("a.svg", "<svg height='30' viewBox='0 0 20 10'><line x2='20'/></svg>").paths,
                   ==, "a: 0,0 60,0\n");
}

static void
assert_names (Imported imported, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < imported.scene->paths->len; i++)
    g_string_append_printf (names, "%s;", swoop_scene_path (imported.scene, i)->info.name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_drawing_programs (void)
{
  Imported inkscape = import_file (sample_file ("inkscape.svg")),
           figma = import_file (sample_file ("figma.svg"));
  Imported illustrator = import_file (sample_file ("illustrator.svg"));

  assert_names (inkscape, "dive;orbit;second dive;");
  g_assert_cmpstr (inkscape.warnings, ==,
                   "line 14: skipped the <text> “caption”, which is not a path or a shape\n"
                   "line 16: skipped the hidden <g> “Sketch”\n");
  assert_names (figma, "Vector 1;Vector 1 2;Ellipse 1;Rectangle 1;");
  g_assert_cmpstr (figma.warnings, ==, "");
  assert_names (illustrator, "boss entry;fence;stairs;rail;yard;");
  g_assert_cmpstr (illustrator.warnings, ==, "line 22: skipped the hidden <g> “old”\n");
}

static void
test_faults (void)
{
  static const char *const rows[][2] = {
    { "<path id='p' d='M0 0 5 5L7 NaN 9 9'/>",
      "skipped the rest of “p”, which cannot be read from “L7 NaN 9 9”" },
    { "<path id='p' d='M0 0 0x10 1'/>", "skipped the rest of “p”" },
    { "<path id='p' d='M1 1'/>", "skipped a part of “p” that has no length" },
    { "<rect id='r' width='10,5' height='2'/>", "ignored width=\"10,5\" in “r”" },
    { "<line x2='1' transform='rotate(1,2)'/>", "ignored the transform" },
    { "<use href='other.svg#a'/>", "skipped a copy of “other.svg#a”, which is not in this file" },
    { "<g id='a'><use href='#a'/></g>", "skipped a copy of “#a” inside itself" },
    { "<image id='photo'/>", "skipped the <image> “photo”" },
    { "<g><animateMotion/></g>", "skipped the drawing’s animation" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    swoop_assert_contains (import_body (rows[i][0]).warnings, rows[i][1]);
  g_assert_cmpstr (import_body (rows[0][0]).paths, ==, "p: 0,0 5,5\n");
  g_assert_cmpstr (import_body ("").paths, ==, "there are no paths in it to import");
  g_assert_cmpstr (import_body ("\n<g>").paths, ==, "line 2: this is not valid XML: mismatched tag");
  swoop_assert_contains (import_text ("a.svg", "<html/>").paths, "it begins with <html>");
}

static void
test_external_entities (void)
{
  g_autofree char *text =
      g_strdup_printf ("<!DOCTYPE svg [<!ENTITY more SYSTEM 'file://%s'>]><svg><line x2='1'/>&more;</svg>",
                       swoop_test_scratch ("more.xml", "<line x2='2'/>"));

  g_assert_cmpstr (import_text ("a.svg", text).paths, ==, "a: 0,0 1,0\n");
}

static void
assert_rows (const char *const (*rows)[3], guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_assert_cmpstr (import_body (rows[i][0]).paths, ==, rows[i][1]);
      g_assert_cmpstr (import_body (rows[i][0]).warnings, ==, rows[i][2]);
    }
}

/* tests/hosts/test-imported.js compares more of the cascade with Chromium. */
static void
test_style_sheets (void)
{
  static const char *const rows[][3] = {
    { "<style>.lane{transform:translate(40px,70px)}</style><path class='lane' d='M10 10H110'/>",
      "art: 50,80 150,80\n", "" },
    { "<line x2='1' transform='scale(9)'/><style>line{transform:none}</style>", "art: 0,0 1,0\n", "" },
    { "<style>line{transform:scale(2)}/* never closed</style><line x2='1'/>", "art: 0,0 2,0\n", "" },
    { "<style>g>line{display:none}#b{display:inline}</style><g><line id='a' x2='1'/><line id='b' "
      "x2='2'/></g>",
      "b: 0,0 2,0\n", "line 1: skipped the hidden <line> “a”\n" },
    { "<style>line:has(a){scale:2}@media (min-width:1px){line{display:none}}</style><line x2='1'/>",
      "art: 0,0 1,0\n",
      "line 1: ignored “line:has(a)” in the style sheet, which may move or hide things\n"
      "line 1: ignored “@media (min-width:1px)” in the style sheet, which may move or hide things\n" },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
}

static void
test_routes (void)
{
#define MOVER "<g><animateMotion><mpath xlink:href='#flight'/></animateMotion></g>"
#define ANIMATED "line 1: skipped the drawing’s animation\n"
  static const char *const rows[][3] = {
    { "<defs><path id='flight' d='M1 2h3'/></defs>" MOVER MOVER, "flight: 1,2 4,2\n", ANIMATED },
    { "<defs><path id='flight' d='M1 2h3'/></defs><g transform='scale(10)'>" MOVER "</g>",
      "flight: 10,20 40,20\n", ANIMATED },
    { MOVER "<path id='flight' d='M1 2h3'/>", "flight: 1,2 4,2\n", ANIMATED },
    { MOVER "<path id='flight' display='none' d='M1 2h3'/>", "flight: 1,2 4,2\n", ANIMATED },
    { "<g id='bee' transform='scale(2)'/><animateMotion href='#bee' path='M1 2h3'/>", "bee: 1,2 4,2\n",
      ANIMATED },
    { "<defs><line id='a' x2='1'/><g id='spare'><line/></g><clipPath><line/></clipPath></defs><use "
      "href='#a'/>",
      "a: 0,0 1,0\n", "line 1: skipped “spare”, which is in <defs> and is neither shown nor followed\n" },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
}

static void
test_namespaces (void)
{
  static const char *const rows[][3] = {
    { "<v:line xmlns:v='http://www.w3.org/2000/svg' x2='1'/><line x2='2'/>", "art: 0,0 1,0\nart 2: 0,0 2,0\n",
      "" },
    { "<line xmlns='urn:other' x2='1'/><svg:line xmlns:svg='urn:other' x2='1'/><line x2='2'/>",
      "art: 0,0 2,0\n", "" },
    { "<line xmlns:ns1='http://www.inkscape.org/namespaces/inkscape' ns1:label='dive' x2='1'/>",
      "dive: 0,0 1,0\n", "" },
    { "<defs><line id='a' x2='1'/></defs><use xmlns:l='http://www.w3.org/1999/xlink' l:href='#a'/>",
      "a: 0,0 1,0\n", "" },
  };

  assert_rows (rows, G_N_ELEMENTS (rows));
  g_assert_cmpstr (
      import_text ("a.svg", "<n:svg xmlns:n='http://www.w3.org/2000/svg'><n:line x2='1'/></n:svg>").paths, ==,
      "a: 0,0 1,0\n");
}

static void
test_encodings (void)
{
  static const char *const rows[][3] = {
    { "windows-1252", "caf\xe9 \x80", "café €: 0,0 1,0\n" },
    { "KOI8-R", "\xd0\xd5\xd4\xd8", "путь: 0,0 1,0\n" },
    { "Shift_JIS", "\x93\xb9", "道: 0,0 1,0\n" },
    { "GB18030", "\xc2\xb7", "路: 0,0 1,0\n" },
    { "Shift_JIS", "\x93", "the text is not in “Shift_JIS”, the encoding that the file declares" },
    { "runic", "a", "the encoding “runic” is not known; save the file as UTF-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<?xml version='1.0' encoding='%s'?><svg><line id='%s' x2='1'/></svg>", rows[i][0], rows[i][1]);

      g_assert_cmpstr (import_text ("a.svg", text).paths, ==, rows[i][2]);
    }
}

void
add_svg_tests (void)
{
  g_test_add_func ("/import/svg/geometry", test_geometry);
  g_test_add_func ("/import/svg/arcs", test_arcs);
  g_test_add_func ("/import/svg/units", test_units);
  g_test_add_func ("/import/svg/drawing-programs", test_drawing_programs);
  g_test_add_func ("/import/svg/style-sheets", test_style_sheets);
  g_test_add_func ("/import/svg/routes", test_routes);
  g_test_add_func ("/import/svg/namespaces", test_namespaces);
  g_test_add_func ("/import/svg/encodings", test_encodings);
  g_test_add_func ("/import/svg/faults", test_faults);
  g_test_add_func ("/import/svg/external-entities", test_external_entities);
}
