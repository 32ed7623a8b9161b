#include "model/image/swoop-animation.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

static void
clear_still (gpointer still)
{
  cairo_surface_destroy (((SwoopStill *) still)->pixels);
}

SwoopAnimation *
swoop_animation_new (guint passes)
{
  SwoopAnimation *animation = g_new (SwoopAnimation, 1);

  animation->stills = g_array_new (FALSE, FALSE, sizeof (SwoopStill));
  animation->passes = passes;
  g_array_set_clear_func (animation->stills, clear_still);
  return animation;
}

void
swoop_animation_free (SwoopAnimation *animation)
{
  g_array_unref (animation->stills);
  g_free (animation);
}

void
swoop_animation_add (SwoopAnimation *animation, cairo_surface_t *pixels, int milliseconds)
{
  SwoopStill still = { pixels, milliseconds > 10 ? milliseconds / 1000.0 : 0.1 };

  g_array_append_val (animation->stills, still);
}

gboolean
swoop_check_animation_size (double width, double height, guint frames, double painted, GError **error)
{
  if (width < 1 || height < 1 || frames == 0)
    return swoop_fail_damaged_image (error);
  if (!swoop_check_image_size (width, height, error))
    return FALSE;
  if (frames > SWOOP_MAX_FRAMES)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the sheet has more than the limit of %d frames"),
                       SWOOP_MAX_FRAMES);
  if (width * height * frames > SWOOP_MAX_ATLAS_MEGAPIXELS * 1e6)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("its frames have more than the limit of %d megapixels"),
                       SWOOP_MAX_ATLAS_MEGAPIXELS);
  if (painted > SWOOP_MAX_PAINTED_MEGAPIXELS * 1e6)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("the parts of its frames have more than the limit of %d megapixels"),
                       SWOOP_MAX_PAINTED_MEGAPIXELS);
  return TRUE;
}
