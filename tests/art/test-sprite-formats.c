/* The samples in data/sprites. corners.png holds a frame of 8 × 4 with a colour in each quarter, and then
 * that frame after one, two and three quarter turns clockwise. */
#include "model/art/swoop-sprite-sheet.h"
#include "model/edits/swoop-look-edits.h"
#include "tests/support/swoop-test-look.h"

#define RED 0xffff0000
#define GREEN 0xff00ff00
#define BLUE 0xff0000ff
#define WHITE 0xffffffff
#define TOP_LEFT "'pivot': [0, 0], 'crisp': true"

static const char *
sample (const char *name)
{
  g_autofree char *path =
      g_canonicalize_filename (g_test_get_filename (G_TEST_DIST, "data", "sprites", name, NULL), NULL);

  return g_intern_string (path);
}

static GString *
read_sample (const char *name)
{
  g_autofree char *contents = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (sample (name), &contents, &size, NULL));
  return g_string_new_len (contents, (gssize) size);
}

static const char *
save (const char *name, const GString *contents)
{
  const char *path = swoop_test_scratch (name, NULL);

  g_assert_true (g_file_set_contents (path, contents->str, (gssize) contents->len, NULL));
  return path;
}

/* A copy of a sample, with @old replaced unless it is NULL. */
static const char *
copy (const char *name, const char *old, const char *replacement)
{
  g_autoptr (GString) contents = read_sample (name);

  if (old != NULL)
    g_assert_cmpuint (g_string_replace (contents, old, replacement, 0), >, 0);
  return save (name, contents);
}

/* The frame is trimmed, and belongs at (2, 1) from the pivot. */
static void
assert_corners (const char *file, const char *members, int frame)
{
  const SwoopScene *scene = swoop_test_sprite (file, members);

  g_assert_cmphex (swoop_test_paint (scene, frame, 2, 1), ==, RED);
  g_assert_cmphex (swoop_test_paint (scene, frame, 9, 1), ==, GREEN);
  g_assert_cmphex (swoop_test_paint (scene, frame, 2, 4), ==, BLUE);
  g_assert_cmphex (swoop_test_paint (scene, frame, 9, 4), ==, WHITE);
  g_assert_cmphex (swoop_test_paint (scene, frame, 1, 1), ==, 0);
  g_assert_cmphex (swoop_test_paint (scene, frame, 9, 5), ==, 0);
  g_assert_cmpstr (swoop_test_art_problem (file, members), ==, "");
}

static void
assert_seconds (const char *file, guint frame, double seconds)
{
  g_autoptr (SwoopArt) art = swoop_art_load (file);

  g_assert_cmpfloat_with_epsilon (swoop_atlas_frame (art->atlas, frame)->seconds, seconds, 1e-12);
}

static void
test_starling (void)
{
  const char *image = copy ("corners.png", NULL, NULL);
  const char *stale = copy ("corners.xml", "corners.png", "sprites.png");

  g_assert_cmpstr (swoop_test_list_clips (sample ("corners.xml"), ""), ==, "walk 1 0, idle 2");
  assert_corners (sample ("corners.xml"), "'crisp': true", 0);
  assert_corners (stale, "'crisp': true", 1);
  g_assert_cmpstr (swoop_pick_sprite_file (image, NULL), ==, stale);
  swoop_assert_contains (swoop_test_art_problem (copy ("corners.xml", "rotated=", "flipX="), ""),
                         "“walk9” is stored flipped");
  swoop_assert_contains (swoop_test_art_problem (copy ("corners.xml", "x=\"8\"", ""), ""),
                         "line 4: needs a number “x”");
}

static void
test_gdx (void)
{
  g_assert_cmpstr (swoop_test_list_clips (sample ("old.atlas"), ""), ==, "walk 1 0");
  g_assert_cmpstr (swoop_test_list_clips (sample ("new.atlas"), ""), ==, "glow 0, walk 1 2");
  copy ("corners.png", NULL, NULL);
  for (int i = 0; i < 2; i++)
    {
      assert_corners (copy ("old.atlas", "\n", "\r\n"), TOP_LEFT, i);
      assert_corners (sample ("new.atlas"), "'crisp': true", i + 1);
    }
  g_assert_cmphex (swoop_test_paint (swoop_test_sprite (sample ("new.atlas"), ""), 0, 0, 0), ==, 0x80800000);
  swoop_assert_contains (swoop_test_art_problem (copy ("old.atlas", "true", "45"), ""),
                         "line 7: “walk” is not rotated by");
  swoop_assert_contains (swoop_test_art_problem (copy ("old.atlas", "20, 0", "20"), ""),
                         "line 9: “xy” lacks a number");
  swoop_assert_contains (swoop_test_art_problem (copy ("old.atlas", "20, 0", "21, 0"), ""),
                         "lies outside its image");
}

static void
test_godot (void)
{
  const char *image = copy ("corners.png", NULL, NULL), *scene;
  g_autoptr (SwoopArt) art = swoop_art_load (sample ("frames4.tres"));

  g_assert_cmpstr (swoop_test_list_clips (sample ("frames4.tres"), ""), ==, "walk 0 1 2, fall 3");
  g_assert_cmpuint (g_array_index (art->atlas->clips, SwoopSheetClip, 0).passes, ==, 0);
  g_assert_cmpuint (g_array_index (art->atlas->clips, SwoopSheetClip, 1).passes, ==, 1);
  assert_corners (sample ("frames4.tres"), TOP_LEFT, 0);
  assert_seconds (sample ("frames4.tres"), 1, 0.25);
  assert_corners (sample ("scene3.tscn"), TOP_LEFT, 0);
  assert_seconds (sample ("scene3.tscn"), 1, 0.125);
  swoop_assert_contains (swoop_test_art_problem (copy ("frames4.tres", NULL, NULL), ""), "glow.png");
  swoop_assert_contains (
      swoop_test_art_problem (copy ("scene3.tscn", "\"AtlasTexture\"", "\"ImageTexture\""), ""),
      "ImageTexture");
  swoop_assert_contains (
      swoop_test_art_problem (copy ("scene3.tscn", "\"AtlasTexture\"", "\"SpriteFrames\""), ""),
      "several SpriteFrames");
  swoop_assert_contains (swoop_test_art_problem (copy ("scene3.tscn", "= ExtResource", "= SubResource"), ""),
                         "nested more than 8");

  /* Art that is held is read again when its image changes. */
  scene = copy ("scene3.tscn", NULL, NULL);
  assert_corners (scene, TOP_LEFT, 0);
  swoop_art_unref (art);
  art = swoop_art_load (scene);
  swoop_test_write_sheet (image, 1, 1, 8, 3);
  g_assert_cmphex (swoop_test_paint (swoop_test_sprite (scene, TOP_LEFT), 0, 4, 3), ==,
                   OPAQUE (swoop_test_frame_color (3)));
}

/* blink.gif is red; then has a green quarter that is taken back; a blue one that is cleared; and a white one.
 */
static void
test_gif (void)
{
  static const guint32 quarters[][3] = {
    { RED, RED, RED }, { GREEN, RED, RED }, { RED, RED, BLUE }, { RED, WHITE, 0 }
  };
  static const double seconds[] = { 0.05, 0.25, 0.1, 0.07 };
  const SwoopScene *scene = swoop_test_sprite (sample ("blink.gif"), TOP_LEFT);

  g_assert_cmpstr (swoop_test_list_clips (sample ("blink.gif"), ""), ==, "all 0 1 2 3");
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmphex (swoop_test_paint (scene, i, 3, 3), ==, quarters[i][0]);
      g_assert_cmphex (swoop_test_paint (scene, i, 4, 3), ==, quarters[i][1]);
      g_assert_cmphex (swoop_test_paint (scene, i, 4, 4), ==, quarters[i][2]);
      assert_seconds (sample ("blink.gif"), (guint) i, seconds[i]);
    }
}

static void
test_bad_gif (void)
{
  g_autoptr (GString) gif = read_sample ("blink.gif"), cut = g_string_new_len (gif->str, (gssize) gif->len);

  while (cut->len > 4)
    swoop_assert_contains (
        swoop_test_art_problem (save ("cut.gif", g_string_truncate (cut, cut->len - 1)), ""),
        "damaged or cut short");
  g_string_overwrite_len (gif, 6, "\xff\xff\xff\xff", 4);
  swoop_assert_contains (swoop_test_art_problem (save ("wide.gif", gif), ""),
                         "the limit is 16384 pixels a side");
}

static void
test_webp (void)
{
  const SwoopScene *scene = swoop_test_sprite (sample ("blink.webp"), "");

  g_assert_cmpstr (swoop_test_list_clips (sample ("blink.webp"), ""), ==, "all 0 1 0 1");
  g_assert_cmphex (swoop_test_paint (scene, 0, 0, 0), ==, RED);
  g_assert_cmphex (swoop_test_paint (scene, 1, 0, 0), ==, BLUE);
  assert_seconds (sample ("blink.webp"), 0, 0.05);
  assert_seconds (sample ("blink.webp"), 1, 0.25);
}

static void
test_animated_backdrop (void)
{
  g_autoptr (SwoopArt) art = swoop_art_for_backdrop (sample ("blink.gif"));
  g_autofree char *problems = swoop_describe_backdrop_problems (art);

  g_assert_nonnull (art->backdrop);
  swoop_assert_contains (problems, "only the first frame");
}

static SwoopTestRun
import (const char *file)
{
  return SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "import", file, "-o",
                         swoop_test_scratch ("out.swoop", NULL));
}

static void
test_import (void)
{
  static const char *const names[] = { "tags.aseprite", "corners.xml",  "old.atlas",  "blink.gif",
                                       "blink.webp",    "frames4.tres", "scene3.tscn" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      SwoopTestRun run = import (sample (names[i]));
      g_autofree char *project = NULL;

      g_assert_cmpstr (run.err, ==, "");
      g_assert_cmpint (run.status, ==, 0);
      project = swoop_test_read (swoop_test_scratch ("out.swoop", NULL));
      swoop_assert_contains (project, names[i]);
    }
  swoop_assert_contains (import (swoop_test_scratch ("hero.psd", "8BPS")).err,
                         "a paint program’s own document");
  swoop_assert_contains (import (swoop_test_scratch ("hero.json", "{\"skeleton\": {}}")).err,
                         "this is a skeleton");
  g_assert_cmpint (import (swoop_test_scratch ("empty.json", "")).status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sprite-formats/starling", test_starling);
  g_test_add_func ("/sprite-formats/gdx", test_gdx);
  g_test_add_func ("/sprite-formats/godot", test_godot);
  g_test_add_func ("/sprite-formats/gif", test_gif);
  g_test_add_func ("/sprite-formats/bad-gif", test_bad_gif);
  g_test_add_func ("/sprite-formats/webp", test_webp);
  g_test_add_func ("/sprite-formats/animated-backdrop", test_animated_backdrop);
  g_test_add_func ("/sprite-formats/import", test_import);
  return g_test_run ();
}
