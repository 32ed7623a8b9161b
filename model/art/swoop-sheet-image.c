/* One still image, which the project's grid slices. */
#include "model/art/swoop-sprite-formats.h"
#include "model/image/swoop-foreign-art.h"
#include "model/image/swoop-raster.h"

#include <glib/gi18n.h>

static gboolean
is_image (GBytes *bytes)
{
  return swoop_is_raster (bytes) || swoop_bytes_begin_like (bytes, "^[^{\\[]*<svg\\b");
}

static gboolean
read_image (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  SwoopPicture *picture = swoop_picture_new (source->bytes, source->file, error);

  if (swoop_is_animated_png (source->bytes))
    swoop_atlas_warn (atlas, _ ("only one frame of an animated PNG is shown; save it as a WebP or a GIF"));
  return picture != NULL && swoop_atlas_add_picture (atlas, picture, error);
}

const SwoopSpriteFormat swoop_image_sheet = {
  "image", { "png", "jpg", "jpeg", "svg", "svgz" }, is_image, read_image
};
