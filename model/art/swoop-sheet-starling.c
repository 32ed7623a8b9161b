/* The XML atlas of Starling and Sparrow, which Adobe Animate, TexturePacker and Kenney's packs also have. */
#include "model/art/swoop-sprite-formats.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/image/swoop-foreign-art.h"
#include "model/text/swoop-xml.h"

#include <glib/gi18n.h>

enum
{
  X,
  Y,
  WIDTH,
  HEIGHT,
  FRAME_X,
  FRAME_Y,
  FRAME_WIDTH,
  FRAME_HEIGHT,
  PIVOT_X,
  PIVOT_Y,
  N_NUMBERS
};

static const char *const number_names[N_NUMBERS] = { "x",      "y",      "width",      "height",
                                                     "frameX", "frameY", "frameWidth", "frameHeight",
                                                     "pivotX", "pivotY" };

static gboolean
is_starling (GBytes *bytes)
{
  return swoop_bytes_begin_like (bytes, "<TextureAtlas\\b");
}

static gboolean
read_numbers (const SwoopElement *element, double *numbers, GError **error)
{
  for (guint i = 0; i < N_NUMBERS; i++)
    {
      const char *written = swoop_element_get (element, number_names[i]);
      g_autofree char *text = g_strdup (written ? written : "");

      if (written == NULL && i > HEIGHT)
        continue;
      if (!swoop_number_parse (g_strstrip (text), &numbers[i]) || fabs (numbers[i]) > SWOOP_MAX_IMAGE_SIDE)
        return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("needs a number “%s” of at most %d"),
                           number_names[i], SWOOP_MAX_IMAGE_SIDE);
    }
  return TRUE;
}

static gboolean
is_set (const SwoopElement *element, const char *attribute)
{
  const char *value = swoop_element_get (element, attribute);

  return value != NULL && (g_ascii_strcasecmp (value, "true") == 0 || g_str_equal (value, "1"));
}

/* Animate gives a pivot only to the first frame of a clip. @pivots has the latest of each, in pixels. */
static SwoopVec
find_pivot (const SwoopElement *element, const double *numbers, const SwoopFrame *frame, GHashTable *pivots)
{
  const char *clip = swoop_frame_name_get_stem (frame->name);
  const SwoopVec *pivot;

  if (swoop_element_get (element, "pivotX") != NULL && swoop_element_get (element, "pivotY") != NULL)
    g_hash_table_insert (pivots, (gpointer) clip,
                         g_memdup2 (&(SwoopVec){ numbers[PIVOT_X], numbers[PIVOT_Y] }, sizeof (SwoopVec)));
  pivot = g_hash_table_lookup (pivots, clip);
  if (pivot == NULL)
    return swoop_vec (0.5, 0.5);
  return swoop_vec (pivot->x / fmax (frame->size.x, 1), pivot->y / fmax (frame->size.y, 1));
}

static gboolean
read_frame (SwoopAtlas *atlas, const SwoopElement *element, GHashTable *pivots, GError **error)
{
  const char *name = swoop_element_get (element, "name");
  SwoopFrame frame = { swoop_intern_clip_name (name ? name : "", -1),
                       .turns = is_set (element, "rotated") ? 1 : 0 };
  double numbers[N_NUMBERS] = { 0 };

  if (!read_numbers (element, numbers, error))
    return FALSE;
  frame.region = (SwoopRegion){ numbers[X], numbers[Y], numbers[WIDTH], numbers[HEIGHT] };
  frame.size =
      frame.turns ? swoop_vec (numbers[HEIGHT], numbers[WIDTH]) : swoop_vec (numbers[WIDTH], numbers[HEIGHT]);
  if (numbers[FRAME_WIDTH] > 0 && numbers[FRAME_HEIGHT] > 0)
    {
      frame.offset = swoop_vec (-numbers[FRAME_X], -numbers[FRAME_Y]);
      frame.size = swoop_vec (numbers[FRAME_WIDTH], numbers[FRAME_HEIGHT]);
    }
  frame.pivot = find_pivot (element, numbers, &frame, pivots);
  if (is_set (element, "flipX") || is_set (element, "flipY"))
    swoop_atlas_warn (atlas, _ ("the frame “%s” is stored flipped, and is drawn as it is stored"),
                      frame.name);
  return swoop_atlas_add_frame (atlas, &frame, error);
}

static gboolean
read_starling (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  g_autoptr (SwoopElement) root = swoop_xml_parse (source->bytes, error);
  g_autoptr (GHashTable) pivots = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const char *image;

  if (root == NULL)
    return FALSE;
  image = swoop_element_get (root, "imagePath");
  swoop_atlas_add_image (atlas, image && *image ? image : NULL);
  for (const SwoopElement *child = root->first_child; child != NULL; child = child->next)
    if (g_str_equal (child->name, "SubTexture") && !read_frame (atlas, child, pivots, error))
      {
        g_prefix_error (error, _ ("line %u: "), child->line);
        return FALSE;
      }
  if (atlas->frames->len == 0)
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("this XML has no SubTexture; export the atlas for Starling or Sparrow, or as JSON"));
  swoop_atlas_group_frames (atlas);
  return TRUE;
}

const SwoopSpriteFormat swoop_starling_sheet = {
  "starling", { "xml" }, is_starling, read_starling, .lies_beside_image = TRUE
};
