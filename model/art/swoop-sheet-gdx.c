/* The text atlas of libGDX and Spine. A page's name follows a blank line, and each other name is a region's.
 * Lines of "field: value, value" describe the name above them. */
#include "model/art/swoop-sprite-formats.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/image/swoop-foreign-art.h"

#include <glib/gi18n.h>

enum
{
  X,
  Y,
  WIDTH, /* before it is turned */
  HEIGHT,
  LEFT,
  BOTTOM,
  WHOLE_WIDTH,
  WHOLE_HEIGHT,
  ORIGIN_X, /* from the bottom left of the whole */
  ORIGIN_Y,
  INDEX,
  DEGREES, /* anticlockwise */
  N_NUMBERS
};

/* The new style's `bounds` and `offsets` each stand for two fields of the old. */
static const struct
{
  const char *name;
  guint first, count;
} fields[] = {
  { "bounds", X, 4 },        { "xy", X, 2 },        { "size", WIDTH, 2 },
  { "offsets", LEFT, 4 },    { "offset", LEFT, 2 }, { "orig", WHOLE_WIDTH, 2 },
  { "origin", ORIGIN_X, 2 }, { "index", INDEX, 1 }, { "rotate", DEGREES, 1 },
};

/* A page or a region. */
typedef struct
{
  const char *name; /* NULL before a page */
  guint line;
  gboolean is_page, has_size, has_origin, premultiplied;
  double numbers[N_NUMBERS];
} Entry;

static gboolean
is_gdx (GBytes *bytes)
{
  return swoop_bytes_begin_like (
      bytes,
      "\\.\\w+[ \\t]*[\\r\\n]\\s*(size|format|filter|repeat|pma) *:|[\\r\\n][ \\t]*(bounds|xy) *: *\\d+ *,");
}

static gboolean
parse_number (guint which, const char *text, double *number)
{
  if (which == DEGREES && (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0))
    {
      *number = g_ascii_tolower (*text) == 't' ? 90 : 0;
      return TRUE;
    }
  return swoop_number_parse (text, number) &&
         fabs (*number) <= (which == INDEX ? G_MAXINT : SWOOP_MAX_IMAGE_SIDE);
}

/* Other fields say how to filter or stretch an image, or are a game's own. */
static gboolean
read_field (Entry *entry, const char *name, const char *value, GError **error)
{
  if (g_str_equal (name, "pma"))
    entry->premultiplied = g_ascii_strcasecmp (value, "true") == 0;
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (g_str_equal (name, fields[i].name))
      {
        g_auto (GStrv) parts = g_strsplit (value, ",", (int) fields[i].count);

        for (guint k = 0; k < fields[i].count; k++)
          {
            guint which = fields[i].first + k;

            if (parts[k] == NULL || !parse_number (which, g_strstrip (parts[k]), &entry->numbers[which]))
              return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” lacks a number, or has one over %d"),
                                 name, SWOOP_MAX_IMAGE_SIDE);
            entry->has_size |= which == HEIGHT;
            entry->has_origin |= which == ORIGIN_Y;
          }
      }
  return TRUE;
}

static gboolean
add_page (SwoopAtlas *atlas, const Entry *page, GError **error)
{
  SwoopAtlasImage image = { page->name, page->premultiplied };

  if (atlas->images->len == SWOOP_MAX_ATLAS_IMAGES)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the atlas has more than the limit of %d pages"),
                       SWOOP_MAX_ATLAS_IMAGES);
  g_array_append_val (atlas->images, image);
  atlas->image_size = swoop_vec (page->numbers[WIDTH], page->numbers[HEIGHT]);
  return TRUE;
}

/* The name of the file that was packed, from which the packer took the index. */
static const char *
name_frame (const Entry *region)
{
  g_autofree char *name = g_strdup_printf ("%s_%d.png", region->name, (int) region->numbers[INDEX]);

  return region->numbers[INDEX] >= 0 ? g_intern_string (name) : region->name;
}

static gboolean
add_region (SwoopAtlas *atlas, const Entry *region, GError **error)
{
  const double *numbers = region->numbers;
  SwoopFrame frame = { name_frame (region), atlas->images->len - 1, .pivot = { 0.5, 0.5 } };

  if (!region->has_size)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” has neither “bounds” nor “size”"), region->name);
  if (fmod (numbers[DEGREES], 90) != 0)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("“%s” is not rotated by quarter turns; pack the atlas without rotation"),
                       region->name);
  frame.turns = (guint) (4 - (int) numbers[DEGREES] / 90 % 4) % 4;
  if (frame.turns % 2 == 1)
    frame.region = (SwoopRegion){ numbers[X], numbers[Y], numbers[HEIGHT], numbers[WIDTH] };
  else
    frame.region = (SwoopRegion){ numbers[X], numbers[Y], numbers[WIDTH], numbers[HEIGHT] };
  frame.size = swoop_vec (numbers[WHOLE_WIDTH], numbers[WHOLE_HEIGHT]);
  if (swoop_vec_is_zero (frame.size))
    frame.size = swoop_vec (numbers[WIDTH], numbers[HEIGHT]);
  frame.offset = swoop_vec (numbers[LEFT], frame.size.y - numbers[HEIGHT] - numbers[BOTTOM]);
  if (region->has_origin)
    frame.pivot = swoop_vec (numbers[ORIGIN_X] / fmax (frame.size.x, 1),
                             1 - numbers[ORIGIN_Y] / fmax (frame.size.y, 1));
  return swoop_atlas_add_frame (atlas, &frame, error);
}

static gboolean
blame_line (guint line, GError **error)
{
  g_prefix_error (error, _ ("line %u: "), line);
  return FALSE;
}

static gboolean
add_entry (SwoopAtlas *atlas, const Entry *entry, GError **error)
{
  if (entry->name == NULL)
    return TRUE;
  if (entry->is_page)
    return add_page (atlas, entry, error) || blame_line (entry->line, error);
  return add_region (atlas, entry, error) || blame_line (entry->line, error);
}

static gboolean
read_line (SwoopAtlas *atlas, Entry *entry, char *text, guint line, GError **error)
{
  char *colon = strchr (text, ':');
  Entry next = { .line = line, .is_page = entry->name == NULL, .numbers[INDEX] = -1 };

  if (colon != NULL && entry->name == NULL && atlas->images->len > 0)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID,
                  _ ("a blank line must be followed by the name of a page’s image"));
      return blame_line (line, error);
    }
  if (colon != NULL)
    {
      *colon = '\0';
      return read_field (entry, g_strchomp (text), g_strchug (colon + 1), error) || blame_line (line, error);
    }
  if (!add_entry (atlas, entry, error))
    return FALSE;
  if (*text != '\0')
    next.name = next.is_page ? g_intern_string (text) : swoop_intern_clip_name (text, -1);
  *entry = next;
  return TRUE;
}

static gboolean
read_gdx (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  gsize length;
  const char *start = swoop_bytes_get_text (source->bytes, &length, error);
  g_autofree char *text = start ? g_strndup (start, length) : NULL;
  Entry entry = { 0 };
  guint line = 1;

  if (text == NULL)
    return FALSE;
  for (char *at = text; *at != '\0'; line++)
    {
      char *end = at + strcspn (at, "\r\n");
      char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');

      *end = '\0';
      if (!read_line (atlas, &entry, g_strstrip (at), line, error))
        return FALSE;
      at = next;
    }
  if (!add_entry (atlas, &entry, error))
    return FALSE;
  if (atlas->frames->len == 0)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("it has no regions, as an atlas from libGDX or Spine would"));
  swoop_atlas_group_frames (atlas);
  return TRUE;
}

const SwoopSpriteFormat swoop_gdx_sheet = {
  "gdx", { "atlas", "pack", "txt" }, is_gdx, read_gdx, .lies_beside_image = TRUE
};
