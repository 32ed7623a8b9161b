#include "model/base/swoop-limits.h"
#include "tests/import/import-checks.h"

#include <unistd.h>

static void
assert_refused (const char *name, const char *text, const char *message)
{
  swoop_assert_contains (import_text (name, text).paths, message);
}

static void
test_xml (void)
{
  g_autoptr (GString) laughs =
      g_string_new ("<!DOCTYPE svg [<!ENTITY e0 'ha ha ha ha ha ha ha ha ha ha ha ha'>");

  for (int i = 1; i < 40; i++)
    g_string_append_printf (laughs, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
  assert_refused ("a.svg", g_string_append (laughs, "]><svg id='&e39;'/>")->str,
                  "entities expand past the limit");
  assert_refused ("a.svg", repeat_text ("<svg>", "<g>", 300, ""), "deeper than the limit of 256");
  assert_refused ("a.svg", repeat_text ("<svg>", "<g/>", 200000, ""), "limit of 200000 elements");
  assert_refused ("a.tmx", repeat_text ("<map", " a=''", 500001, ""), "500000 attributes");
}

static void
test_use (void)
{
  g_autoptr (GString) bomb = g_string_new ("<svg><defs><g id='g0'/>");

  for (int i = 1; i < 40; i++)
    g_string_append_printf (bomb, "<g id='g%d'><use href='#g%d'/><use href='#g%d'/></g>", i, i - 1, i - 1);
  assert_refused ("a.svg", g_string_append (bomb, "</defs><use href='#g39'/></svg>")->str,
                  "“use” makes more");
  assert_refused ("a.svg",
                  repeat_text (repeat_text ("<svg><path id='p' d='", " ", 1000000, "'/>"), "<use href='#p'/>",
                               20, "</svg>"),
                  "16 MB of copies");
}

static void
test_styles (void)
{
  assert_refused ("a.svg", repeat_text ("<svg><style>", "g,", 100001, "g{scale:2}</style></svg>"),
                  "the style sheet is too large");
  assert_refused (
      "a.svg",
      repeat_text (repeat_text ("<svg><style>a", "~g", 20, "{scale:2}</style>"), "<g/>", 100, "</svg>"),
      "too intricate");
  assert_refused (
      "a.svg",
      repeat_text (repeat_text ("<svg><style>g{scale:1;transform-box:fill-box}</style>", "<g>", 40, ""),
                   "</g>", 40, "</svg>"),
      "too intricate");
}

static void
test_namespaces (void)
{
  g_autoptr (GString) text = g_string_new (repeat_text ("<svg xmlns:n='", "x", 100000, "'"));

  for (int i = 0; i < 10000; i++)
    g_string_append_printf (text, " n:a%d=''", i);
  assert_refused ("a.svg", g_string_append (text, "/>")->str, "with its namespaces spelt out");
}

static void
test_geometry (void)
{
  assert_refused ("a.svg", "<svg><line id='far' x2='1e7'/></svg>",
                  "“far” reaches past the limit of ±1000000 px");
  assert_refused ("a.svg", "<svg><line x2='1' transform='scale(1e300) scale(1e300)'/></svg>",
                  "past the limit");
  assert_refused ("a.svg", repeat_text ("<svg><path d='M0 0", "h1", 100000, "'/></svg>"),
                  "limit of 100000 nodes");
  assert_refused ("a.svg", repeat_text ("<svg><path d='", "M0 0", 250001, "'/></svg>"),
                  "limit of 250000 nodes");
  assert_refused ("a.svg", repeat_text ("<svg><path d='", "M0 0h1", 10001, "'/></svg>"),
                  "limit of 10000 paths");
  assert_refused ("a.csv", repeat_text ("x,y\n", ",", 4000000, ""), "4000000 cells");
  assert_refused ("a.csv", repeat_text ("x,y", "\n", 250000, "1,2"), "limit of 250000 lines");
}

static void
test_json (void)
{
  assert_refused ("a.json", repeat_text ("", "[", 300, ""), "deeper than the limit of 256");
  assert_refused ("a.json", repeat_text ("{\"curves\": [", "{},", 100001, ""),
                  "curves: has more than the limit");
  assert_refused ("a.json", repeat_text ("[", "0,", 4000000, ""), "limit of 4000000 values");
  assert_refused ("a.json", repeat_text ("[\"\\\"", "[", 300, "\"]"), "not a Tiled map");
}

static void
test_files (void)
{
  const char *huge = swoop_test_scratch ("huge.svg", "");

  g_assert_cmpstr (import_file (huge).paths, ==, "the file is empty");
  g_assert_cmpint (truncate (huge, 32000001), ==, 0);
  swoop_assert_contains (import_file (huge).paths, "limit of 32 MB");
  g_assert_cmpint (truncate (huge, SWOOP_MAX_FILE_SIZE + 1), ==, 0);
  swoop_assert_contains (import_file (huge).paths, "limit of 64 MB");
  g_assert_cmpstr (import_file (swoop_test_scratch (".", NULL)).paths, ==, "this is not an ordinary file");
}

void
add_limit_tests (void)
{
  g_test_add_func ("/import/limits/xml", test_xml);
  g_test_add_func ("/import/limits/use", test_use);
  g_test_add_func ("/import/limits/styles", test_styles);
  g_test_add_func ("/import/limits/namespaces", test_namespaces);
  g_test_add_func ("/import/limits/geometry", test_geometry);
  g_test_add_func ("/import/limits/json", test_json);
  g_test_add_func ("/import/limits/files", test_files);
}
