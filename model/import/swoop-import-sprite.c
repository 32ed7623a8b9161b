#include "model/import/swoop-import-sprite.h"

#include "model/art/swoop-sprite-formats.h"
#include "model/art/swoop-sprite-sheet.h"
#include "model/base/swoop-input.h"
#include "model/edits/swoop-look-edits.h"
#include "model/image/swoop-foreign-art.h"
#include "model/image/swoop-raster.h"
#include "model/import/swoop-import.h"
#include "model/project/swoop-validate.h"

static gboolean
mentions (GBytes *bytes, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 && g_strstr_len (data, (gssize) size, text) != NULL;
}

static gboolean
has_paths (const char *file)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene = swoop_import_file (NULL, file, NULL, warnings, NULL);

  return scene != NULL;
}

/* Such a file is best refused as a sprite, since that says what it is. */
static gboolean
is_foreign (GBytes *bytes, const char *file)
{
  return swoop_explain_foreign_art (bytes, file) != NULL && swoop_importer_for_file (file) == NULL;
}

gboolean
swoop_is_sprite_file (const char *file)
{
  g_autoptr (GBytes) bytes = swoop_read_file (file, NULL);
  const SwoopSpriteFormat *format = bytes ? swoop_sprite_format_for (bytes, file) : NULL;

  if (format == NULL)
    return FALSE;
  if (format == &swoop_image_sheet)
    return swoop_is_raster (bytes) || is_foreign (bytes, file);
  if (format == &swoop_json_sheet)
    return (mentions (bytes, "\"frame\"") || is_foreign (bytes, file)) && !mentions (bytes, "\"swoop\"") &&
           swoop_importer_for_file (file) == NULL;
  if (format == &swoop_godot_sheet)
    return mentions (bytes, "type=\"SpriteFrames\"") && !has_paths (file);
  return format->recognizes (bytes) || swoop_importer_for_file (file) == NULL;
}

SwoopScene *
swoop_import_sprite (const char *file, GPtrArray *warnings, GError **error)
{
  g_autofree char *path = g_canonicalize_filename (file, NULL);
  const char *picked = swoop_pick_sprite_file (path, error);
  g_autoptr (SwoopScene) scene = swoop_scene_new ();

  if (picked == NULL)
    return NULL;
  swoop_add_prop (scene, picked, swoop_vec (round (scene->stage.width / 2), round (scene->stage.height / 2)));
  swoop_scene_check_art (scene, warnings);
  return swoop_scene_validate (scene, NULL, error) ? g_steal_pointer (&scene) : NULL;
}
