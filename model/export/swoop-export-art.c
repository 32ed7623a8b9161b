#include "model/export/swoop-export-art.h"

#include "model/art/swoop-art.h"
#include "model/base/swoop-error.h"
#include "model/export/swoop-target.h"

#include <glib/gi18n.h>

/* A plain image has no say in the motion if it is one frame, or if the project lists the clips. A
 * WebP may be an animation. */
static gboolean
has_clips_in_file (const SwoopSprite *sprite)
{
  static const char *const image_suffixes[] = { "png", "jpg", "jpeg", "svg" };

  for (guint i = 0; i < G_N_ELEMENTS (image_suffixes); i++)
    if (swoop_has_suffix (sprite->file, image_suffixes[i]))
      return sprite->grid.columns * sprite->grid.rows > 1 && swoop_sprite_count_clips (sprite) == 0;
  return TRUE;
}

static gboolean
check_sprite (const SwoopActor *actor, SwoopArtUse use, GError **error)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);

  if (art == NULL || art->problem == NULL ||
      (use == SWOOP_USES_CLIPS && !has_clips_in_file (&actor->look.sprite)))
    return TRUE;
  /* Translators: an actor's name, and what is wrong with its sprite's file. */
  return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("The sprite of “%s” is needed, and cannot be read: %s"),
                     actor->info.name, art->problem);
}

static gboolean
lacks_a_file (const SwoopArt *art)
{
  for (guint i = 0; i < art->files->len; i++)
    if (!g_file_test (g_ptr_array_index (art->files, i), G_FILE_TEST_EXISTS))
      return TRUE;
  return FALSE;
}

static gboolean
check_backdrop (const SwoopBackdrop *backdrop, GError **error)
{
  g_autoptr (SwoopArt) art = backdrop->hidden ? NULL : swoop_art_for_backdrop (backdrop->file);
  g_autofree char *problems = swoop_describe_backdrop_problems (art);

  if (art == NULL || problems == NULL || (art->problem == NULL && !lacks_a_file (art)))
    return TRUE;
  return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("The backdrop is needed, and cannot be read: %s"),
                     g_strdelimit (problems, "\n", ' '));
}

gboolean
swoop_export_check_art (const SwoopScene *scene, SwoopArtUse use, GError **error)
{
  for (guint i = 0; use != SWOOP_USES_NO_ART && i < scene->actors->len; i++)
    if (!check_sprite (swoop_scene_actor (scene, i), use, error))
      return FALSE;
  return use != SWOOP_USES_SPRITES_AND_BACKDROP || check_backdrop (&scene->stage.backdrop, error);
}
