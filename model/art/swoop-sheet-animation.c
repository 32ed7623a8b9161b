/* An animated GIF or WebP, which is one clip. With a single frame, either is a plain image. */
#include "model/art/swoop-sprite-formats.h"
#include "model/image/swoop-animation.h"

static gboolean
is_animation (GBytes *bytes)
{
  return swoop_is_animated_gif (bytes) || swoop_is_animated_webp (bytes);
}

static gboolean
read_animation (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  g_autoptr (SwoopAnimation) animation = NULL;
  SwoopSheetClip clip = { .name = g_intern_string ("all") };

  if (swoop_is_gif (source->bytes))
    animation = swoop_gif_decode (source->bytes, FALSE, error);
  else
    animation = swoop_webp_decode (source->bytes, FALSE, FALSE, error);
  if (animation == NULL)
    return FALSE;
  for (guint i = 0; i < animation->stills->len; i++)
    {
      const SwoopStill *still = swoop_animation_still (animation, i);

      if (!swoop_atlas_add_whole_frame (atlas, still->pixels, still->seconds, error))
        return FALSE;
    }
  clip.to = atlas->frames->len - 1;
  clip.passes = animation->passes;
  g_array_append_val (atlas->clips, clip);
  return TRUE;
}

const SwoopSpriteFormat swoop_animation_sheet = {
  "animation", { "gif", "webp" }, is_animation, read_animation
};
