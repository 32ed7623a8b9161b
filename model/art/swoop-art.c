#include "model/art/swoop-art.h"

#include "model/art/swoop-backdrop-art.h"
#include "model/art/swoop-sprite-formats.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"
#include "model/base/swoop-input.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static GMutex mutex;
static GHashTable *library; /* SwoopArt, by interned path, with a mark before a backdrop's */

/* Text that changes whenever the file does. */
static void
append_file_state (GString *file_states, const char *path)
{
  GStatBuf info = { 0 };

  g_stat (path, &info);
  g_string_append_printf (file_states, "%llu %lld %lld.%ld;", (unsigned long long) info.st_ino,
                          (long long) info.st_size, (long long) info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

static void
depend_on (SwoopArt *art, const char *path)
{
  g_ptr_array_add (art->files, g_strdup (path));
  append_file_state (art->file_states, path);
}

static GBytes *
read_part (const char *path, gpointer art, GError **error)
{
  depend_on (art, path);
  return swoop_read_file (path, error);
}

/* For a file without which there is nothing to show. */
static GBytes *
read_file (const char *path, gpointer data, GError **error)
{
  SwoopArt *art = data;

  art->missing = !g_file_test (path, G_FILE_TEST_EXISTS);
  return read_part (path, art, error);
}

static SwoopPicture *
decode_image (const SwoopAtlasImage *image, GBytes *bytes, const char *path, GError **error)
{
  if (bytes == NULL)
    return NULL;
  if (image->premultiplied)
    return swoop_picture_new_premultiplied (bytes, path, error);
  return swoop_picture_new (bytes, path, error);
}

/* An atlas may give the path that its image had on the artist's machine. */
static char *
find_named_image (SwoopArt *art, const char *atlas, const char *name)
{
  g_autofree char *path = swoop_resolve_path (name, atlas), *bare = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  depend_on (art, path);
  bare = g_path_get_basename (path);
  return swoop_resolve_path (bare, atlas);
}

/* The image that is named as the atlas is: a PNG, unless only another kind is there. */
static char *
find_namesake (SwoopArt *art, const char *atlas)
{
  static const char *const suffixes[] = { ".png", ".webp", ".jpg", ".jpeg" };
  const char *dot = strrchr (atlas, '.');
  g_autofree char *stem =
      dot && !strchr (dot, '/') ? g_strndup (atlas, (gsize) (dot - atlas)) : g_strdup (atlas);

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *path =
          g_strconcat (stem, g_str_has_suffix (stem, suffixes[i]) ? "" : suffixes[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
      depend_on (art, path);
    }
  return g_strconcat (stem, suffixes[0], NULL);
}

static gboolean
has_exported_size (const SwoopAtlas *atlas, const SwoopPicture *picture)
{
  return swoop_vec_is_zero (atlas->image_size) ||
         swoop_vec_equal (swoop_picture_get_size (picture), atlas->image_size);
}

/* An atlas that was renamed along with its only image still has the old name, which is gone or is now another
 * image's. NULL unless the namesake fits. */
static SwoopPicture *
load_namesake (SwoopArt *art, const char *atlas, const SwoopAtlasImage *image)
{
  g_autofree char *path = find_namesake (art, atlas);
  g_autoptr (GBytes) bytes = read_part (path, art, NULL);
  g_autoptr (SwoopPicture) picture = decode_image (image, bytes, path, NULL);

  return picture && has_exported_size (art->atlas, picture) ? g_steal_pointer (&picture) : NULL;
}

static SwoopPicture *
load_atlas_image (SwoopArt *art, const char *atlas, const SwoopAtlasImage *image, GError **error)
{
  g_autofree char *path =
      image->name ? find_named_image (art, atlas, image->name) : find_namesake (art, atlas);
  gboolean may_be_stale = image->name != NULL && art->atlas->images->len == 1;
  g_autoptr (SwoopPicture) picture = NULL;
  g_autoptr (GBytes) bytes = NULL;
  SwoopPicture *namesake = NULL;

  if (may_be_stale && !g_file_test (path, G_FILE_TEST_EXISTS))
    namesake = load_namesake (art, atlas, image);
  if (namesake != NULL)
    {
      depend_on (art, path);
      return namesake;
    }
  bytes = read_file (path, art, error);
  picture = decode_image (image, bytes, path, error);
  if (picture == NULL)
    swoop_blame_file (path, error);
  else if (may_be_stale && !has_exported_size (art->atlas, picture))
    namesake = load_namesake (art, atlas, image);
  return namesake ? namesake : g_steal_pointer (&picture);
}

static gboolean
check_frames (const SwoopArt *art, GError **error)
{
  for (guint i = 0; i < art->atlas->frames->len; i++)
    {
      const SwoopFrame *frame = swoop_atlas_frame (art->atlas, i);
      SwoopVec size = swoop_picture_get_size (swoop_art_picture (art, frame->picture));

      if (frame->region.x + frame->region.width > ceil (size.x) ||
          frame->region.y + frame->region.height > ceil (size.y))
        return swoop_fail (error, SWOOP_ERROR_INVALID,
                           _ ("frame %u lies outside its image, which is %.0f × %.0f; export both again"), i,
                           size.x, size.y);
    }
  return TRUE;
}

typedef gboolean (*Load) (SwoopArt *art, GBytes *bytes, const char *file, GError **error);

static gboolean
load_sprite (SwoopArt *art, GBytes *bytes, const char *file, GError **error)
{
  SwoopSpriteSource source = { bytes, file, read_file, art };

  art->atlas = swoop_sprite_format_read (swoop_sprite_format_for (bytes, file), &source, error);
  if (art->atlas == NULL)
    return FALSE;
  for (guint i = 0; i < art->atlas->images->len; i++)
    {
      SwoopPicture *picture =
          load_atlas_image (art, file, &g_array_index (art->atlas->images, SwoopAtlasImage, i), error);

      if (picture == NULL || !swoop_atlas_add_picture (art->atlas, picture, error))
        return FALSE;
    }
  g_ptr_array_unref (art->pictures);
  art->pictures = g_ptr_array_ref (art->atlas->pictures);
  if (!check_frames (art, error))
    return FALSE;
  art->warning = g_strdup (art->atlas->warning);
  if (art->atlas->frames->len == 0)
    g_clear_pointer (&art->atlas, swoop_atlas_free);
  return TRUE;
}

static gboolean
load_backdrop (SwoopArt *art, GBytes *bytes, const char *file, GError **error)
{
  art->backdrop = swoop_backdrop_art_new (bytes, file, read_part, art, error);
  return art->backdrop != NULL;
}

static SwoopArt *
art_new (const char *file, Load load)
{
  SwoopArt *art = g_new0 (SwoopArt, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_atomic_ref_count_init (&art->references);
  art->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_picture_free);
  art->files = g_ptr_array_new_with_free_func (g_free);
  art->file_states = g_string_new (NULL);
  bytes = read_file (file, art, &error);
  if (bytes != NULL && load (art, bytes, file, &error))
    return art;
  swoop_blame_file (file, &error);
  art->problem = g_strchomp (g_utf8_make_valid (error->message, -1));
  g_ptr_array_set_size (art->pictures, 0);
  g_clear_pointer (&art->atlas, swoop_atlas_free);
  return art;
}

SwoopArt *
swoop_art_ref (SwoopArt *art)
{
  g_atomic_ref_count_inc (&art->references);
  return art;
}

void
swoop_art_unref (SwoopArt *art)
{
  if (!g_atomic_ref_count_dec (&art->references))
    return;
  g_free (art->problem);
  g_free (art->warning);
  g_ptr_array_unref (art->pictures);
  g_clear_pointer (&art->atlas, swoop_atlas_free);
  g_clear_pointer (&art->backdrop, swoop_backdrop_art_free);
  g_ptr_array_unref (art->files);
  g_string_free (art->file_states, TRUE);
  g_free (art);
}

static SwoopArt *
fetch (const char *key, const char *file, Load load)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  SwoopArt *art;

  if (library == NULL)
    library = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) swoop_art_unref);
  art = g_hash_table_lookup (library, key);
  if (art == NULL)
    {
      art = art_new (file, load);
      g_hash_table_insert (library, (gpointer) g_intern_string (key), art);
    }
  return swoop_art_ref (art);
}

SwoopArt *
swoop_art_load (const char *file)
{
  return fetch (file, file, load_sprite);
}

SwoopArt *
swoop_art_for_backdrop (const char *file)
{
  g_autofree char *key = g_strconcat ("backdrop:", file, NULL);

  return file ? fetch (key, file, load_backdrop) : NULL;
}

SwoopArt *
swoop_art_for_look (const SwoopLook *look)
{
  return look->kind == SWOOP_LOOK_SPRITE && look->sprite.file ? swoop_art_load (look->sprite.file) : NULL;
}

static gboolean
is_stale (gpointer file, gpointer value, gpointer data)
{
  SwoopArt *art = value;
  g_autoptr (GString) file_states = g_string_new (NULL);

  for (guint i = 0; i < art->files->len; i++)
    append_file_state (file_states, g_ptr_array_index (art->files, i));
  return g_atomic_ref_count_compare (&art->references, 1) || !g_string_equal (file_states, art->file_states);
}

void
swoop_art_refresh (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (library != NULL)
    g_hash_table_foreach_remove (library, is_stale, NULL);
}

char *
swoop_describe_backdrop_problems (const SwoopArt *art)
{
  GString *text;

  if (art == NULL || art->problem != NULL || art->backdrop->warnings->len == 0)
    return g_strdup (art ? art->problem : NULL);
  text = g_string_new (NULL);
  for (guint i = 0; i < art->backdrop->warnings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) art->backdrop->warnings->pdata[i]);
  return g_string_free (text, FALSE);
}
