#include "model/art/swoop-atlas.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

#define MAX_WARNING_BYTES 600 /* after which an ellipsis stands for the rest */

static void
clear_clip (gpointer clip)
{
  g_free ((gpointer) ((SwoopSheetClip *) clip)->list);
}

SwoopAtlas *
swoop_atlas_new (void)
{
  SwoopAtlas *atlas = g_new0 (SwoopAtlas, 1);

  atlas->images = g_array_new (FALSE, FALSE, sizeof (SwoopAtlasImage));
  atlas->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_picture_free);
  atlas->meshes = g_ptr_array_new_with_free_func (g_free);
  atlas->frames = g_array_new (FALSE, FALSE, sizeof (SwoopFrame));
  atlas->clips = g_array_new (FALSE, FALSE, sizeof (SwoopSheetClip));
  g_array_set_clear_func (atlas->clips, clear_clip);
  return atlas;
}

void
swoop_atlas_free (SwoopAtlas *atlas)
{
  g_array_unref (atlas->images);
  g_ptr_array_unref (atlas->pictures);
  g_array_unref (atlas->frames);
  g_array_unref (atlas->clips);
  g_ptr_array_unref (atlas->meshes);
  g_free (atlas->warning);
  g_free (atlas);
}

void
swoop_atlas_add_image (SwoopAtlas *atlas, const char *name)
{
  SwoopAtlasImage image = { g_intern_string (name) };

  g_array_append_val (atlas->images, image);
}

gboolean
swoop_atlas_add_frame (SwoopAtlas *atlas, const SwoopFrame *frame, GError **error)
{
  if (atlas->frames->len == SWOOP_MAX_FRAMES)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the sheet has more than the limit of %d frames"),
                       SWOOP_MAX_FRAMES);
  if (fmin (frame->region.x, frame->region.y) < 0 || fmin (frame->region.width, frame->region.height) < 0 ||
      fmin (frame->size.x, frame->size.y) < 0)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("frame %u has a negative position or size"),
                       atlas->frames->len);
  g_array_append_vals (atlas->frames, frame, 1);
  return TRUE;
}

gboolean
swoop_atlas_add_picture (SwoopAtlas *atlas, SwoopPicture *picture, GError **error)
{
  SwoopVec size = swoop_picture_get_size (picture);

  g_ptr_array_add (atlas->pictures, picture);
  atlas->pixels += size.x * size.y;
  if (atlas->pixels > SWOOP_MAX_ATLAS_MEGAPIXELS * 1e6)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("its images have more than the limit of %d megapixels"),
                       SWOOP_MAX_ATLAS_MEGAPIXELS);
  return TRUE;
}

gboolean
swoop_atlas_add_whole_frame (SwoopAtlas *atlas, cairo_surface_t *pixels, double seconds, GError **error)
{
  SwoopPicture *picture = swoop_picture_new_for_pixels (pixels);
  SwoopVec size = swoop_picture_get_size (picture);
  SwoopFrame frame = { .picture = atlas->pictures->len,
                       .region = { 0, 0, size.x, size.y },
                       .size = size,
                       .pivot = { 0.5, 0.5 },
                       .seconds = seconds };

  return swoop_atlas_add_picture (atlas, picture, error) && swoop_atlas_add_frame (atlas, &frame, error);
}

const char *
swoop_intern_clip_name (const char *text, gssize length)
{
  g_autofree char *name = g_utf8_make_valid (text, length);

  if (g_utf8_strlen (name, -1) > SWOOP_MAX_NAME_LENGTH)
    *g_utf8_offset_to_pointer (name, SWOOP_MAX_NAME_LENGTH) = '\0';
  return g_intern_string (*name ? name : "unnamed");
}

void
swoop_atlas_warn (SwoopAtlas *atlas, const char *format, ...)
{
  g_autofree char *earlier = g_steal_pointer (&atlas->warning), *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (earlier == NULL)
    atlas->warning = g_steal_pointer (&text);
  else if (strstr (earlier, text) != NULL || g_str_has_suffix (earlier, "…"))
    atlas->warning = g_steal_pointer (&earlier);
  else
    atlas->warning = g_strconcat (earlier, "; ", strlen (earlier) < MAX_WARNING_BYTES ? text : "…", NULL);
}
