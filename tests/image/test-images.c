/* Images of each format, whole and damaged, and how they are placed. */
#include "model/art/swoop-art.h"
#include "model/preview/swoop-painter.h"
#include "tests/support/swoop-test-look.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <webp/encode.h>

#define SVG(attributes) \
  "<svg xmlns='http://www.w3.org/2000/svg' " attributes "><rect width='16' height='16' fill='#f00'/>" \
  "<rect x='16' width='16' height='16' fill='#00f'/></svg>"

/* 32 × 16, red on the left and blue on the right. */
static GdkPixbuf *
make_flag (void)
{
  GdkPixbuf *flag = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 32, 16);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (flag, 0, 0, 16, 16);

  gdk_pixbuf_fill (flag, 0x0000ffff);
  gdk_pixbuf_fill (left, 0xff0000ff);
  return flag;
}

static GBytes *
encode_flag (const char *format)
{
  g_autoptr (GdkPixbuf) flag = make_flag ();
  char *data;
  guint8 *webp;
  gsize size;

  if (g_str_equal (format, "svg"))
    return g_bytes_new_static (SVG ("width='32' height='16'"), strlen (SVG ("width='32' height='16'")));
  if (g_str_equal (format, "webp"))
    {
      size = WebPEncodeLosslessRGB (gdk_pixbuf_read_pixels (flag), 32, 16, gdk_pixbuf_get_rowstride (flag),
                                    &webp);
      return g_bytes_new_with_free_func (webp, size, WebPFree, webp);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (flag, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static const char *
write_bytes (const char *name, const void *data, gsize size)
{
  const char *path = swoop_test_scratch (name, NULL);

  g_assert_true (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
  return path;
}

/* JPEG is a few levels off. */
static void
assert_flag (const char *file)
{
  const SwoopScene *scene = swoop_test_sprite (file, "");

  g_assert_cmphex (swoop_test_paint (scene, 0, -16, -8) & 0xfff8f8f8, ==, 0xfff80000);
  g_assert_cmphex (swoop_test_paint (scene, 0, 15, 7) & 0xfff8f8f8, ==, 0xff0000f8);
  g_assert_cmphex (swoop_test_paint (scene, 0, 16, 0), ==, 0);
  g_assert_cmphex (swoop_test_paint (scene, 0, 0, -9), ==, 0);
}

static const char *const formats[] = { "png", "jpeg", "webp", "svg" };

static void
test_formats (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GBytes) bytes = encode_flag (formats[i]);
      g_autofree char *misnamed = g_strconcat (formats[i], ".PNG", NULL);

      assert_flag (write_bytes (misnamed, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
    }
  assert_flag (swoop_test_scratch ("boxed.svg", "\xef\xbb\xbf\r\n" SVG ("viewBox='0 0 32 16'")));
  assert_flag (swoop_test_scratch ("points.svg", SVG ("width='24pt' height='12pt' viewBox='0 0 32 16'")));
}

static void
test_damaged (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GBytes) bytes = encode_flag (formats[i]);

      for (gsize size = 0; size < g_bytes_get_size (bytes) * 2 / 3; size += 7)
        {
          g_autofree char *name = g_strdup_printf ("%zu.%s", size, formats[i]);

          swoop_assert_contains (
              swoop_test_art_problem (write_bytes (name, g_bytes_get_data (bytes, NULL), size), ""), name);
        }
    }
  g_assert_cmpstr (swoop_test_art_problem (swoop_test_scratch ("a.dat", "BM"), ""), ==,
                   "a.dat: this is not a PNG, JPEG, WebP, GIF or SVG image");
  swoop_assert_contains (swoop_test_art_problem (swoop_test_scratch ("a.aseprite", "\1\2"), ""),
                         "the Aseprite document is damaged");
  swoop_assert_contains (swoop_test_art_problem (swoop_test_scratch (".", NULL), ""), "not an ordinary file");
}

static void
test_foreign_kinds (void)
{
  static const char *const rows[][3] = {
    { "a.plist", "<?xml version='1.0'?><plist version='1.0'><dict/></plist>", "this is a property list" },
    { "a.atlas", "images {\n  image: \"/a.png\"\n}\n", "this is a Defold atlas" },
    { "a.ase", "ASEF\1", "Adobe colour swatches" },
    { "a.png", "8BPS\1", "paint program’s own document; export it as" },
    { "a.BMP", "BM", "save it as a PNG" },
    { "a.json", "{\"skeleton\": {}, \"bones\": []}", "this is a skeleton" },
    { "a.xml", "<TextureAtlas><sprite n='a'/></TextureAtlas>", "export the atlas for Starling" },
    { "a.tres", "[gd_resource type=\"Curve2D\"]\n[resource]\n", "has no SpriteFrames" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    swoop_assert_contains (swoop_test_art_problem (swoop_test_scratch (rows[i][0], rows[i][1]), ""),
                           rows[i][2]);
}

/* PNG's checksum of a chunk. */
static guint32
crc (const guint8 *data, gsize size)
{
  guint32 sum = G_MAXUINT32;

  for (gsize bit = 0; bit < 8 * size; bit++)
    sum = sum >> 1 ^ ((sum ^ data[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
  return ~sum;
}

/* Only the headers claim these sizes, so a refusal cannot have come from decoding. */
static void
test_size_limits (void)
{
  static const guint32 sides[][2] = { { 16385, 1 }, { 9000, 9000 }, { 1000000, 1000000 } };
  g_autoptr (GByteArray) png = g_bytes_unref_to_array (encode_flag ("png")),
                         jpeg = g_bytes_unref_to_array (encode_flag ("jpeg")),
                         webp = g_bytes_unref_to_array (encode_flag ("webp"));
  guint8 *frame = jpeg->data;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.png", i),
                      *expected =
                          g_strdup_printf ("%s: the image is %u × %u, and the limit is 16384 pixels a side "
                                           "and 70 megapixels",
                                           name, sides[i][0], sides[i][1]);

      memcpy (png->data + 16, (guint32[]){ GUINT32_TO_BE (sides[i][0]), GUINT32_TO_BE (sides[i][1]) }, 8);
      memcpy (png->data + 29, (guint32[]){ g_htonl (crc (png->data + 12, 17)) }, 4);
      g_assert_cmpstr (swoop_test_art_problem (write_bytes (name, png->data, png->len), ""), ==, expected);
    }
  while (frame[0] != 0xff || frame[1] != 0xc0)
    frame++;
  frame[5] = frame[7] = 0x7f;
  swoop_assert_contains (swoop_test_art_problem (write_bytes ("a.jpg", jpeg->data, jpeg->len), ""),
                         "the limit is");
  memset (webp->data + 21, 0xff, 3);
  webp->data[24] |= 0x0f;
  swoop_assert_contains (swoop_test_art_problem (write_bytes ("a.webp", webp->data, webp->len), ""),
                         "16384 × 16384");
  swoop_assert_contains (
      swoop_test_art_problem (swoop_test_scratch ("a.svg", SVG ("width='1e5' height='9'")), ""),
      "the limit is");
}

/* With nothing after the header, no decoder gets as far as telling the size. */
static void
test_size_from_header_alone (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x50\0\0\0\0\2";
  /* A thumbnail of 1 × 1, a table whose marker is close to a frame's, padding, and a progressive frame. */
  static const char jpeg[] = "\xff\xd8"
                             "\xff\xe1\0\x0d\xff\xd8\xff\xc0\0\x11\x08\0\1\0\1"
                             "\xff\xc4\0\2"
                             "\xff\xff"
                             "\xff\xc2\0\x11\x08\0\2\x50\0";

  swoop_assert_contains (swoop_test_art_problem (write_bytes ("a.png", png, sizeof png - 1), ""),
                         "the image is 20480 × 2, and the limit");
  swoop_assert_contains (swoop_test_art_problem (write_bytes ("a.jpg", jpeg, sizeof jpeg - 1), ""),
                         "the image is 20480 × 2, and the limit");
}

static void
test_decoders_reason (void)
{
  g_autoptr (GByteArray) png = g_bytes_unref_to_array (encode_flag ("png"));
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) reason = NULL;
  g_autofree char *expected = NULL;

  png->data[24] = 3; /* no such bit depth */
  if (gdk_pixbuf_loader_write (loader, png->data, png->len, &reason))
    gdk_pixbuf_loader_close (loader, &reason);
  g_assert_nonnull (reason);
  expected = g_strchomp (g_strconcat ("a.png: the image cannot be decoded: ", reason->message, NULL));
  g_assert_cmpstr (swoop_test_art_problem (write_bytes ("a.png", png->data, png->len), ""), ==, expected);
}

static void
test_pivot_and_crisp (void)
{
  const char *file = swoop_test_write_sheet (swoop_test_scratch ("s.png", NULL), 1, 1, 8, 0);
  const SwoopScene *crisp = swoop_test_sprite (file, "'pivot': [0, 1], 'scale': 4, 'crisp': true"),
                   *smooth = swoop_test_sprite (file, "'pivot': [0, 1], 'scale': 4");

  g_assert_cmphex (swoop_test_paint (crisp, 0, 3, -16), ==, 0);
  g_assert_cmphex (swoop_test_paint (crisp, 0, 4, -5), ==, OPAQUE (swoop_test_frame_color (0)));
  g_assert_cmphex (swoop_test_paint (crisp, 0, 4, -4), ==, 0);
  g_assert_cmpuint (swoop_test_paint (smooth, 0, 3, -16) >> 24, >, 64);
  g_assert_cmpuint (swoop_test_paint (smooth, 0, 4, -16) >> 24, <, 192);
}

/* The flag's red half is its front when the art faces left, and its blue half otherwise. */
static void
test_faces (void)
{
  static const struct
  {
    const char *faces, *orient;
    int blue_x, blue_y;
  } cases[] = { { "right", "path", 12, 0 }, { "left", "path", -12, 0 }, { "up", "path", 0, 12 },
                { "down", "path", 0, -12 }, { "left", "flip", -12, 0 }, { "up", "flip", 12, 0 },
                { "left", "none", 12, 0 } };
  const char *file = swoop_test_scratch ("flag.svg", SVG ("width='32' height='16'"));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_test_scene ("'paths': [{'name': 'p'}], 'actors': [{'name': 'a', "
                                                       "'path': 'p', 'orient': '%s', 'look': {'file': '%s', "
                                                       "'faces': '%s'}}]",
                                                       cases[i].orient, file, cases[i].faces);

      g_assert_cmphex (swoop_test_paint (scene, 0, cases[i].blue_x, cases[i].blue_y), ==, 0xff0000ff);
    }
}

static void
test_missing (void)
{
  const char *project =
      swoop_test_write_json (swoop_test_scratch ("a.swoop", NULL),
                             "{'swoop': 1, 'actors': [{'name': 'a', 'look': {'file': 'gone.png'}}]}");
  SwoopTestRun run = SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", project);

  g_assert_cmpint (run.status, ==, 1);
  swoop_assert_contains (run.err, "actors[0].look: gone.png: the file is missing");
  g_assert_cmphex (swoop_test_paint (swoop_test_sprite ("/gone.png", ""), 0, 0, 0) & 0xf0fffff0, ==,
                   0xf00000f0);
  swoop_test_write_sheet (swoop_test_scratch ("gone.png", NULL), 1, 1, 8, 0);
  g_assert_cmpint (SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", project).status, ==, 0);
}

/* Only a drawing with an opacity is made of pixels by then. */
static void
test_svg_from_close_up (void)
{
  static const char *const paints[] = { "fill-opacity", "opacity" };

  for (guint i = 0; i < G_N_ELEMENTS (paints); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' width='2000' height='100'>"
                           "<rect x='100' width='50' height='50' fill='#00f' %s='.6'/></svg>",
                           paints[i]);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (SwoopPicture) picture = swoop_picture_new (bytes, "near.svg", NULL);
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 1);
      const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
      cairo_t *cr = cairo_create (surface);

      cairo_scale (cr, 50, 50);
      cairo_translate (cr, -99, -10);
      swoop_picture_paint (picture, cr, (SwoopRegion){ 0, 0, 2000, 100 }, FALSE, 1);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_destroy (cr);
      g_assert_cmphex (pixels[i == 0 ? 49 : 25], ==, 0);
      g_assert_cmphex (pixels[i == 0 ? 50 : 75], ==, 0x99000099);
      cairo_surface_destroy (surface);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/images/formats", test_formats);
  g_test_add_func ("/images/damaged", test_damaged);
  g_test_add_func ("/images/foreign-kinds", test_foreign_kinds);
  g_test_add_func ("/images/size-limits", test_size_limits);
  g_test_add_func ("/images/size-from-header-alone", test_size_from_header_alone);
  g_test_add_func ("/images/decoders-reason", test_decoders_reason);
  g_test_add_func ("/images/pivot-and-crisp", test_pivot_and_crisp);
  g_test_add_func ("/images/faces", test_faces);
  g_test_add_func ("/images/missing", test_missing);
  g_test_add_func ("/images/svg-from-close-up", test_svg_from_close_up);
  return g_test_run ();
}
