/* How much of a backdrop an export holds, and how finely. tests/hosts looks at the result. */
#include "model/export/swoop-export.h"
#include "model/exporters/swoop-exporters.h"
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-motion.h"

#define STAGE "'stage': {'width': 100, 'height': 50, 'duration': 1}"
#define PAN \
  ", 'paths': [{'name': 'p', 'nodes': [{'x': 50, 'y': 25}, {'x': 650, 'y': 25}]}], " \
  "'actors': [{'name': 'eye', 'path': 'p', 'speed': 200, 'look': {'kind': 'camera', 'size': [100, 50]}}]"

static SwoopExport *
run (const SwoopScene *scene, const char *format, const char *option, double value)
{
  SwoopExportSettings settings = swoop_export_settings (swoop_exporter_find (format));
  g_autoptr (GError) error = NULL;
  SwoopExport *export;

  if (option != NULL)
    settings.values[swoop_exporter_find_option (settings.exporter, option)] = value;
  export = swoop_export_run (scene, &settings, "/out.x", NULL, &error);
  g_assert_no_error (error);
  return export;
}

/* The size of the first PNG in it, as "3x2"; or "". */
static const char *
measure (const SwoopExport *export)
{
  GBytes *contents = export->main.contents;
  const char *uri =
      g_strstr_len (g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents), "png;base64,");
  g_autofree char *head = uri ? g_strndup (uri + strlen ("png;base64,"), 32) : NULL;
  g_autofree char *text = NULL;
  guint32 words[6];
  gsize size;

  if (head == NULL)
    return "";
  memcpy (words, g_base64_decode_inplace (head, &size), sizeof words);
  text = g_strdup_printf ("%ux%u", GUINT32_FROM_BE (words[4]), GUINT32_FROM_BE (words[5]));
  return g_intern_string (text);
}

static void
test_sizes (void)
{
  const char *level = swoop_test_write_sheet (swoop_test_scratch ("level.png", NULL), 10, 1, 100, 0);
  const char *drawing =
      swoop_test_scratch ("sky.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'/>");
  const struct
  {
    const char *file, *fields, *rest, *format, *option;
    double value;
    const char *size;
  } rows[] = {
    /* The stage, and a pixel around it. */
    { level, "", "", "svg", .size = "101x51" },
    { level, ", 'x': -200, 'y': -10", "", "html", .size = "102x52" },
    { level, ", 'x': 500", "", "html", .size = "" },
    { level, ", 'hidden': true", "", "lottie", .size = "" },
    { "gone.png", "", "", "svg", "backdrop", 0, "" },
    /* Only Lottie cannot keep pixels square by itself. */
    { level, ", 'scale': 5, 'crisp': true", "", "svg", .size = "21x11" },
    { level, ", 'scale': 5, 'crisp': true", "", "lottie", .size = "210x110" },
    { level, ", 'scale': 0.1", "", "svg", .size = "250x25" },
    { drawing, ", 'scale': 1.5", "", "svg", .size = "120x90" },
    /* The camera is at 250 when the scene ends, but an SVG plays on. */
    { level, "", PAN, "lottie", .size = "311x56" },
    { level, "", PAN, "svg", "loop", 1, "311x56" },
    { level, "", PAN, "svg", .size = "711x56" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_test_scene (STAGE ", 'backdrop': {'file': '%s'%s}%s", rows[i].file,
                                                       rows[i].fields, rows[i].rest);
      g_autoptr (SwoopExport) export = run (scene, rows[i].format, rows[i].option, rows[i].value);

      g_test_message ("row %u", i);
      g_assert_cmpstr (measure (export), ==, rows[i].size);
      g_assert_cmpuint (export->warnings->len, ==, 0);
    }
}

static void
test_limit (void)
{
  const char *map =
      swoop_test_write_json (swoop_test_scratch ("long.tmj", NULL),
                             "{'orientation': 'orthogonal', 'width': 2048, 'height': 1, 'tilewidth': 16, "
                             "'tileheight': 16, 'backgroundcolor': '#203040', 'tilesets': [], 'layers': []}");
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'stage': {'width': 32768, 'height': 16}, 'backdrop': {'file': '%s'}", map);
  g_autoptr (SwoopExport) export = run (scene, "html", NULL, 0);

  g_assert_cmpstr (measure (export), ==, "16384x8");
  g_assert_cmpuint (export->warnings->len, ==, 1);
  swoop_assert_contains ((char *) g_ptr_array_index (export->warnings, 0), "The backdrop is blurred");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/embedded-backdrops/sizes", test_sizes);
  g_test_add_func ("/embedded-backdrops/limit", test_limit);
  return g_test_run ();
}
