#include "model/art/swoop-sprite-formats.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/image/swoop-foreign-art.h"

#include <glib/gi18n.h>

/* The first that recognizes a file reads it. */
const SwoopSpriteFormat *const swoop_sprite_formats[] = {
  &swoop_animation_sheet, &swoop_aseprite_sheet, &swoop_image_sheet, &swoop_godot_sheet,
  &swoop_json_sheet,      &swoop_starling_sheet, &swoop_gdx_sheet,   NULL,
};

const SwoopSpriteFormat *
swoop_sprite_format_for (GBytes *bytes, const char *file)
{
  const char *dot = strrchr (file, '.');
  g_autofree char *suffix = g_ascii_strdown (dot ? dot + 1 : "", -1);

  for (guint i = 0; swoop_sprite_formats[i] != NULL; i++)
    if (swoop_sprite_formats[i]->recognizes (bytes))
      return swoop_sprite_formats[i];
  if (swoop_explain_foreign_art (bytes, file) != NULL)
    return &swoop_image_sheet;
  for (guint i = 0; swoop_sprite_formats[i] != NULL; i++)
    if (g_strv_contains (swoop_sprite_formats[i]->suffixes, suffix))
      return swoop_sprite_formats[i];
  return &swoop_image_sheet;
}

static void
warn_of_namesakes (SwoopAtlas *atlas)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < atlas->clips->len; i++)
    {
      const char *name = g_array_index (atlas->clips, SwoopSheetClip, i).name;

      if (!g_hash_table_add (names, (gpointer) name))
        swoop_atlas_warn (atlas, _ ("several clips are named “%s”, and only the first plays"), name);
    }
}

SwoopAtlas *
swoop_sprite_format_read (const SwoopSpriteFormat *format, const SwoopSpriteSource *source, GError **error)
{
  g_autoptr (SwoopAtlas) atlas = swoop_atlas_new ();

  if (!format->read (atlas, source, error))
    return NULL;
  if (atlas->clips->len > SWOOP_MAX_CLIPS)
    {
      swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the sheet has more than the limit of %d clips"),
                  SWOOP_MAX_CLIPS);
      return NULL;
    }
  warn_of_namesakes (atlas);
  return g_steal_pointer (&atlas);
}

static gpointer
list_suffixes (gpointer data)
{
  GPtrArray *suffixes = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; swoop_sprite_formats[i] != NULL; i++)
    for (const char *const *suffix = swoop_sprite_formats[i]->suffixes; *suffix != NULL; suffix++)
      g_ptr_array_add (suffixes, (gpointer) *suffix);
  return g_ptr_array_free (suffixes, FALSE);
}

const char *const *
swoop_get_sprite_suffixes (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, list_suffixes, NULL);
}
