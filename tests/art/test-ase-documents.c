/* Aseprite's own files, written here field by field. The canvas is 4 × 4 and indexed. */
#include "model/art/swoop-art.h"
#include "tests/support/swoop-test-look.h"

#include <zlib.h>

#define RED 0xffff0000
#define YELLOW 0xffffff00
#define CYAN 0xff00ffff
#define TOP_LEFT "'pivot': [0, 0], 'crisp': true"

enum
{
  HIDDEN = 0,
  VISIBLE = 1,
  REFERENCE = 65
};
enum
{
  IMAGE,
  GROUP,
  TILEMAP
};
enum
{
  NORMAL = 0,
  MULTIPLY = 1,
  ADDITION = 16,
  SUBTRACT = 17,
  DIVIDE = 18,
  UNKNOWN = 19
};

static GString *file;
static gsize frame_start, chunk_start;

static void
set (gsize offset, gsize size, gsize number)
{
  for (gsize i = 0; i < size; i++)
    file->str[offset + i] = (char) (number >> 8 * i);
}

/* A digit in @layout is the size of the next number, a dot a zero byte, and "s" the next text. It brings the
 * sizes of the frame and the chunk up to date. */
static void
put (const char *layout, ...)
{
  va_list values;

  va_start (values, layout);
  for (const char *c = layout; *c != '\0'; c++)
    {
      const char *text = *c == 's' ? va_arg (values, const char *) : "";
      gsize size = *c == 's' ? 2 : *c == '.' ? 1 : (gsize) (*c - '0');

      g_string_set_size (file, file->len + size);
      set (file->len - size, size, g_ascii_isdigit (*c) ? (gsize) va_arg (values, int) : strlen (text));
      g_string_append (file, text);
    }
  va_end (values);
  set (0, 4, file->len);
  if (frame_start > 0)
    set (frame_start, 4, file->len - frame_start);
  if (chunk_start > frame_start)
    set (chunk_start, 4, file->len - chunk_start);
}

static void
put_packed (const char *data, gsize size, gboolean with_length)
{
  guint8 packed[200];
  uLongf length = sizeof packed;

  g_assert_cmpint (compress (packed, &length, (const guint8 *) data, size), ==, Z_OK);
  put (with_length ? "4" : "", (int) length);
  for (gsize i = 0; i < length; i++)
    put ("1", packed[i]);
}

static void
add_frame (int milliseconds)
{
  file->str[6]++;
  frame_start = file->len;
  put ("....2..2......", 0xf1fa, milliseconds);
}

static void
add_chunk (int type)
{
  file->str[frame_start + 6]++;
  chunk_start = file->len;
  put ("....2", type);
}

/* Index 0 is clear, 1 yellow, 2 cyan and 3 red. */
static void
begin (int flags)
{
  file = g_string_new (NULL);
  frame_start = chunk_start = 0;
  put ("....2..2224", 0xa5e0, 4, 4, 8, flags);
  while (file->len < 128)
    put (".");
  add_frame (50);
  add_chunk (0x2019);
  put ("444..........4..4..4..4", 4, 0, 3, 0xffffffff, 0xff00ffff, 0xffffff00, 0xff0000ff);
}

static void
add_layer (const char *name, int flags, int type, int level, int blend, int opacity)
{
  add_chunk (0x2004);
  put (type == TILEMAP ? "222....21...s...." : "222....21...s", flags, type, level, blend, opacity, name);
}

/* Of 2 × 1 pixels. */
static void
add_cel (int layer, int x, int y, int z_index, const char *pixels)
{
  add_chunk (0x2005);
  put ("222122.....22", layer, x, y, 255, 2, z_index, 2, 1);
  put_packed (pixels, 2, FALSE);
}

static const char *
finish (void)
{
  const char *path = swoop_test_scratch ("hero.aseprite", NULL);
  g_autoptr (GString) whole = g_steal_pointer (&file);

  g_assert_true (g_file_set_contents (path, whole->str, (gssize) whole->len, NULL));
  return path;
}

static void
test_layers (void)
{
  const SwoopScene *scene;

  begin (1);
  add_layer ("body", VISIBLE, IMAGE, 0, NORMAL, 255);
  add_layer ("shade", VISIBLE, IMAGE, 0, MULTIPLY, 255);
  add_layer ("spare", HIDDEN, GROUP, 0, NORMAL, 0);
  add_layer ("in spare", VISIBLE, IMAGE, 1, NORMAL, 255);
  add_layer ("sketch", REFERENCE, IMAGE, 0, NORMAL, 255);
  add_layer ("hat", VISIBLE, IMAGE, 0, NORMAL, 255);
  add_cel (0, 1, 2, 0, "\1\1");
  add_cel (1, 1, 2, 0, "\0\2");
  add_cel (3, 1, 2, 0, "\3\3");
  add_cel (4, 1, 2, 0, "\3\3");
  add_frame (50);
  add_chunk (0x2005);
  put ("222122.....2", 0, 1, 2, 255, 1, 0, 0); /* linked to the first frame */
  add_cel (5, 0, 2, -5, "\3\3");
  scene = swoop_test_sprite (finish (), TOP_LEFT);
  g_assert_cmphex (swoop_test_paint (scene, 0, 0, 2), ==, 0);
  g_assert_cmphex (swoop_test_paint (scene, 0, 1, 2), ==, YELLOW);
  g_assert_cmphex (swoop_test_paint (scene, 0, 2, 2), ==, 0xff00ff00);
  g_assert_cmphex (swoop_test_paint (scene, 1, 0, 2), ==, RED);
  g_assert_cmphex (swoop_test_paint (scene, 1, 1, 2), ==, YELLOW);
}

static void
test_groups (void)
{
  for (int composed = 0; composed < 2; composed++)
    {
      begin (composed ? 3 : 1);
      add_layer ("ghost", VISIBLE, GROUP, 0, NORMAL, 128);
      add_layer ("below", VISIBLE, IMAGE, 1, NORMAL, 255);
      add_layer ("above", VISIBLE, IMAGE, 1, NORMAL, 255);
      add_cel (1, 0, 0, 0, "\2\2");
      add_cel (2, 0, 0, 0, "\3\3");
      g_assert_cmphex (swoop_test_paint (swoop_test_sprite (finish (), TOP_LEFT), 0, 0, 0), ==,
                       composed ? 0x80800000 : RED);
    }
}

/* Cyan goes over yellow, and over nothing, where it keeps its colour. */
static void
test_blends (void)
{
  static const struct
  {
    int blend, opacity_below, opacity;
    guint32 color;
  } rows[] = {
    { SUBTRACT, 255, 255, RED },
    { DIVIDE, 255, 255, YELLOW },
    { ADDITION, 255, 51, 0xffffff33 },
    { MULTIPLY, 51, 255, 0xff00ffa3 }, /* 0.2 + 0.8 × 0.2 of the way from cyan to green */
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const SwoopScene *scene;

      begin (1);
      add_layer ("below", VISIBLE, IMAGE, 0, NORMAL, rows[i].opacity_below);
      add_layer ("above", VISIBLE, IMAGE, 0, rows[i].blend, rows[i].opacity);
      add_cel (0, 0, 1, 0, "\1\1");
      add_cel (1, 1, 1, 0, "\2\2");
      scene = swoop_test_sprite (finish (), TOP_LEFT);
      g_assert_cmphex (swoop_test_paint (scene, 0, 1, 1), ==, rows[i].color);
      g_assert_cmphex (swoop_test_paint (scene, 0, 2, 1), ==, 0x01000101U * (guint32) rows[i].opacity);
    }
}

static void
test_z_index_in_groups (void)
{
  for (int composed = 0; composed < 2; composed++)
    {
      begin (composed ? 3 : 1);
      add_layer ("arm", VISIBLE, GROUP, 0, NORMAL, 255);
      add_layer ("hand", VISIBLE, IMAGE, 1, NORMAL, 255);
      add_layer ("cape", VISIBLE, IMAGE, 0, NORMAL, 255);
      add_cel (1, 0, 0, 5, "\2\2");
      add_cel (2, 0, 0, 0, "\3\3");
      g_assert_cmphex (swoop_test_paint (swoop_test_sprite (finish (), TOP_LEFT), 0, 0, 0), ==,
                       composed ? RED : CYAN);
    }
}

static void
test_tilemap (void)
{
  const SwoopScene *scene;

  begin (1);
  add_chunk (0x2023);
  put ("44422................s", 0, 6, 2, 2, 2, "tiles");
  put_packed ("\0\0\0\0\1\2\3\0", 8, TRUE);
  add_layer ("map", VISIBLE, TILEMAP, 0, NORMAL, 255);
  add_chunk (0x2005);
  put ("222122.....2224444..........", 0, 0, 0, 255, 3, 0, 2, 2, 32, 0x1fffffff, 1U << 31, 1 << 30, 1 << 29);
  put_packed ("\1\0\0\0\1\0\0\x80\1\0\0\x40\1\0\0\x20", 16, FALSE);
  scene = swoop_test_sprite (finish (), TOP_LEFT);
  g_assert_cmphex (swoop_test_paint (scene, 0, 1, 0), ==, CYAN);
  g_assert_cmphex (swoop_test_paint (scene, 0, 2, 0), ==, CYAN);
  g_assert_cmphex (swoop_test_paint (scene, 0, 0, 2), ==, RED);
  g_assert_cmphex (swoop_test_paint (scene, 0, 3, 2), ==, RED);
}

static void
test_tags (void)
{
  g_autoptr (SwoopArt) art = NULL;
  const char *path;

  begin (1);
  add_chunk (0x2018);
  put ("2........2212..........s2212..........s", 2, 0, 1, 1, 2, "back", 0, 2, 2, 0, "sway");
  add_chunk (0x2022);
  put ("44....s44444444444444", 2, 2, "feet", 0, 1, 1, 2, 2, 0, 3, 2, 0, 0, 2, 2, 3, 2);
  add_frame (120);
  add_frame (50);
  path = finish ();
  g_assert_cmpstr (swoop_test_list_clips (path, ""), ==, "back 1 0 1 0, sway 0 1 2 1");
  art = swoop_art_load (path);
  g_assert_cmpfloat (swoop_atlas_frame (art->atlas, 1)->seconds, ==, 0.12);
  g_assert_true (swoop_vec_equal (swoop_atlas_frame (art->atlas, 1)->pivot, swoop_vec (0.25, 1)));
  g_assert_true (swoop_vec_equal (swoop_atlas_frame (art->atlas, 2)->pivot, swoop_vec (0.75, 0.5)));
}

static void
test_names_what_is_not_drawn (void)
{
  const char *problem;

  begin (1);
  set (34, 2, 0x0102);
  add_layer ("odd", VISIBLE, IMAGE, 0, UNKNOWN, 255);
  add_chunk (0x2023);
  put ("44422................s44", 0, 1, 2, 2, 2, "tiles", 1, 0);
  add_layer ("map", VISIBLE, TILEMAP, 0, NORMAL, 255);
  add_cel (0, 0, 0, 0, "\1\1");
  add_chunk (0x2005);
  put ("222122.....2224444..........", 1, 0, 0, 255, 3, 0, 1, 1, 32, 0x1fffffff, 1U << 31, 1 << 30, 1 << 29);
  put_packed ("\1\0\0\0", 4, FALSE);
  problem = swoop_test_art_problem (finish (), "");
  swoop_assert_contains (problem, "“odd” has an unknown blend mode");
  swoop_assert_contains (problem, "“map” has its tiles in another file");
  swoop_assert_contains (problem, "pixel aspect ratio");
}

static void
test_limits (void)
{
  static const struct
  {
    gsize frames, side;
    const char *problem;
  } rows[] = {
    { 2, 4, "damaged or cut short" },
    { 16385, 4, "limit of 16384 frames" },
    { 1, 16385, "16384 pixels a side" },
    { 281, 1000, "limit of 280 megapixels" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      begin (1);
      set (6, 2, rows[i].frames);
      set (8, 2, rows[i].side);
      set (10, 2, rows[i].side);
      swoop_assert_contains (swoop_test_art_problem (finish (), ""), rows[i].problem);
    }
  begin (1);
  add_layer ("huge", VISIBLE, IMAGE, 0, NORMAL, 255);
  for (int i = 0; i < 16; i++)
    {
      add_chunk (0x2005);
      put ("222122.....22", 0, 0, 0, 255, 2, 0, 8000, 8000);
    }
  swoop_assert_contains (swoop_test_art_problem (finish (), ""), "limit of 1000 megapixels");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ase-documents/layers", test_layers);
  g_test_add_func ("/ase-documents/groups", test_groups);
  g_test_add_func ("/ase-documents/blends", test_blends);
  g_test_add_func ("/ase-documents/z-index-in-groups", test_z_index_in_groups);
  g_test_add_func ("/ase-documents/tilemap", test_tilemap);
  g_test_add_func ("/ase-documents/tags", test_tags);
  g_test_add_func ("/ase-documents/names-what-is-not-drawn", test_names_what_is_not_drawn);
  g_test_add_func ("/ase-documents/limits", test_limits);
  return g_test_run ();
}
