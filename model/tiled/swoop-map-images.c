#include "model/tiled/swoop-map-images.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

#define MAX_WARNINGS 20

struct _SwoopMapImages
{
  SwoopMapFiles *files;
  SwoopMapDecode decode;
  GPtrArray *warnings;
  GHashTable *pictures; /* by file and transparent colour; NULL for one that failed */
  double pixels;
};

static void
free_picture (gpointer picture)
{
  if (picture != NULL)
    swoop_picture_free (picture);
}

SwoopMapImages *
swoop_map_images_new (SwoopMapFiles *files, SwoopMapDecode decode, GPtrArray *warnings)
{
  SwoopMapImages *images = g_new0 (SwoopMapImages, 1);

  images->files = files;
  images->decode = decode;
  images->warnings = warnings;
  images->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_picture);
  return images;
}

void
swoop_map_images_free (SwoopMapImages *images)
{
  g_hash_table_unref (images->pictures);
  g_free (images);
}

void
swoop_map_images_warn (SwoopMapImages *images, const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  if (images->warnings->len < MAX_WARNINGS &&
      !g_ptr_array_find_with_equal_func (images->warnings, valid, g_str_equal, NULL))
    g_ptr_array_add (images->warnings, g_steal_pointer (&valid));
}

gboolean
swoop_map_images_check (const SwoopMapImages *images, GError **error)
{
  if (images->pixels <= SWOOP_MAX_ATLAS_MEGAPIXELS * 1e6)
    return TRUE;
  return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("its images have more than the limit of %d megapixels"),
                     SWOOP_MAX_ATLAS_MEGAPIXELS);
}

static SwoopPicture *
read_picture (SwoopMapImages *images, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = swoop_map_files_open (images->files, path, &error);
  g_autofree char *warning = NULL;
  SwoopPicture *picture = NULL;

  if (bytes != NULL)
    picture = images->decode (bytes, path, &warning, &error);
  if (picture != NULL && warning != NULL)
    swoop_fail (&error, SWOOP_ERROR_INVALID, "%s", warning);
  if (bytes != NULL && error != NULL)
    swoop_blame_file (path, &error);
  if (error != NULL)
    swoop_map_images_warn (images, error->message);
  if (picture != NULL)
    images->pixels += swoop_picture_get_size (picture).x * swoop_picture_get_size (picture).y;
  return picture;
}

static guint32
pack_color (const double *color)
{
  return (guint32) (lround (color[0] * 255) << 16 | lround (color[1] * 255) << 8 | lround (color[2] * 255));
}

SwoopPicture *
swoop_map_images_get (SwoopMapImages *images, const char *name, const char *beside, const double *clear)
{
  g_autofree char *path = swoop_map_resolve (name, beside);
  g_autofree char *key = g_strdup_printf ("%x %s", clear ? pack_color (clear) : G_MAXUINT32, path);
  SwoopPicture *picture = NULL;

  if (*name == '\0' || g_hash_table_lookup_extended (images->pictures, key, NULL, (gpointer *) &picture) ||
      !swoop_map_images_check (images, NULL))
    return picture;
  picture = read_picture (images, path);
  if (picture != NULL && clear != NULL)
    swoop_picture_clear_color (picture, pack_color (clear));
  g_hash_table_insert (images->pictures, g_steal_pointer (&key), picture);
  return picture;
}

gboolean
swoop_map_images_has_region (SwoopMapImages *images, const SwoopPicture *picture, SwoopRegion region)
{
  SwoopVec size;

  if (picture == NULL)
    return FALSE;
  size = swoop_picture_get_size (picture);
  if (region.x >= 0 && region.y >= 0 && region.width >= 1 && region.height >= 1 &&
      region.x + region.width <= size.x && region.y + region.height <= size.y)
    return TRUE;
  swoop_map_images_warn (images, _ ("some tiles lie outside their tileset’s image"));
  return FALSE;
}
