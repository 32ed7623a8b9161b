#include "model/tiled/swoop-tilesets.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-search.h"

#include <glib/gi18n.h>

/* A tileset as one map or template uses it. */
typedef struct
{
  double first; /* the number of its first tile */
  json_t *entry;
  const char *beside; /* the file that has the entry */
} Use;

struct _SwoopTilesets
{
  SwoopTiledMap *map;
  SwoopMapImages *images;
  GArray *uses;         /* Use, in order of number */
  GHashTable *numbered; /* SwoopTile, lent */
  GPtrArray *tiles;
  GHashTable *indices; /* for each tileset's JSON, its tiles' JSON by id */
};

static const SwoopTile no_tile;

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  return (((const Use *) a)->first > ((const Use *) b)->first) -
         (((const Use *) a)->first < ((const Use *) b)->first);
}

SwoopTilesets *
swoop_tilesets_new (SwoopTiledMap *map, SwoopMapImages *images)
{
  SwoopTilesets *tilesets = g_new (SwoopTilesets, 1);
  json_t *entries = json_object_get (map->json, "tilesets");

  *tilesets =
      (SwoopTilesets){ map,
                       images,
                       g_array_new (FALSE, FALSE, sizeof (Use)),
                       g_hash_table_new (NULL, NULL),
                       g_ptr_array_new_with_free_func (g_free),

                       g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref) };
  for (gsize i = 0; i < json_array_size (entries); i++)
    {
      Use use = { swoop_tiled_number (json_array_get (entries, i), "firstgid", 1),
                  json_array_get (entries, i), map->file };

      g_array_append_val (tilesets->uses, use);
    }
  g_array_sort (tilesets->uses, compare_uses);
  return tilesets;
}

void
swoop_tilesets_free (SwoopTilesets *tilesets)
{
  g_array_unref (tilesets->uses);
  g_hash_table_unref (tilesets->numbered);
  g_ptr_array_unref (tilesets->tiles);
  g_hash_table_unref (tilesets->indices);
  g_free (tilesets);
}

gboolean
swoop_tilesets_check (const SwoopTilesets *tilesets, GError **error)
{
  if (!swoop_map_images_check (tilesets->images, error))
    return FALSE;
  return g_hash_table_size (tilesets->numbered) <= SWOOP_MAX_MAP_TILES ||
         swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("it uses more than the limit of %d different tiles"),
                     SWOOP_MAX_MAP_TILES);
}

/* The image that @holder names. */
static SwoopPicture *
get_picture (SwoopTilesets *tilesets, json_t *holder, const char *beside)
{
  double color[4];
  gboolean clears = swoop_tiled_color (holder, "transparentcolor", color);

  return swoop_map_images_get (tilesets->images, swoop_tiled_text (holder, "image"), beside,
                               clears ? color : NULL);
}

static gpointer
as_key (double id)
{
  return GUINT_TO_POINTER ((guint) CLAMP (id, 0, G_MAXINT));
}

/* What @tileset says of one of its tiles, or NULL. */
static json_t *
find_entry (SwoopTilesets *tilesets, json_t *tileset, double id)
{
  GHashTable *index = g_hash_table_lookup (tilesets->indices, tileset);
  json_t *entries = json_object_get (tileset, "tiles");

  if (index == NULL)
    {
      g_hash_table_insert (tilesets->indices, tileset, index = g_hash_table_new (NULL, NULL));
      for (gsize i = 0; i < json_array_size (entries); i++)
        g_hash_table_insert (index, as_key (swoop_tiled_number (json_array_get (entries, i), "id", 0)),
                             json_array_get (entries, i));
    }
  return g_hash_table_lookup (index, as_key (id));
}

static SwoopRegion
cut_from_sheet (json_t *tileset, SwoopVec sheet, double id)
{
  SwoopVec size = swoop_tiled_pair (tileset, "tilewidth", "tileheight");
  double margin = swoop_tiled_number (tileset, "margin", 0),
         spacing = swoop_tiled_number (tileset, "spacing", 0);
  double columns = floor ((sheet.x - margin + spacing) / (size.x + spacing));

  return (SwoopRegion){ margin + fmod (id, columns) * (size.x + spacing),
                        margin + floor (id / columns) * (size.y + spacing), size.x, size.y };
}

static SwoopVec
get_anchor (const SwoopTiledMap *map, const char *alignment)
{
  if (*alignment == '\0' || g_str_equal (alignment, "unspecified"))
    return swoop_vec (swoop_tiled_is (map->json, "orientation", "isometric") ? 0.5 : 0, 1);
  return swoop_vec (strstr (alignment, "left")    ? 0
                    : strstr (alignment, "right") ? 1
                                                  : 0.5,
                    strstr (alignment, "top")      ? 0
                    : strstr (alignment, "bottom") ? 1
                                                   : 0.5);
}

static const SwoopTile *
keep (SwoopTilesets *tilesets, SwoopTile tile)
{
  if (!swoop_map_images_has_region (tilesets->images, tile.picture, tile.region))
    return &no_tile;
  g_ptr_array_add (tilesets->tiles, g_memdup2 (&tile, sizeof tile));
  return g_ptr_array_index (tilesets->tiles, tilesets->tiles->len - 1);
}

/* An animated tile shows its first frame. */
static const SwoopTile *
make_tile (SwoopTilesets *tilesets, Use use, guint32 number)
{
  const char *source = swoop_tiled_text (use.entry, "source");
  const SwoopTiledReferred *referred =
      *source ? swoop_map_files_refer (tilesets->map->files, source, use.beside) : NULL;
  json_t *tileset = referred ? referred->json : use.entry, *entry;
  const char *beside = referred ? referred->path : use.beside;
  gboolean is_sheet = *swoop_tiled_text (tileset, "image") != '\0';
  double id = number - use.first;
  SwoopTile tile = { .offset = swoop_tiled_pair (json_object_get (tileset, "tileoffset"), "x", "y"),
                     .anchor = get_anchor (tilesets->map, swoop_tiled_text (tileset, "objectalignment")),
                     .fits_cell = swoop_tiled_is (tileset, "tilerendersize", "grid"),
                     .keeps_aspect = swoop_tiled_is (tileset, "fillmode", "preserve-aspect-fit") };

  if (referred != NULL && referred->error != NULL)
    {
      swoop_map_images_warn (tilesets->images, referred->error->message);
      return &no_tile;
    }
  id = swoop_tiled_number (
      json_array_get (json_object_get (find_entry (tilesets, tileset, id), "animation"), 0), "tileid", id);
  entry = find_entry (tilesets, tileset, id);
  if (!is_sheet && entry == NULL)
    swoop_map_images_warn (tilesets->images, _ ("some tiles are in none of its tilesets"));
  tile.picture = get_picture (tilesets, is_sheet ? tileset : entry, beside);
  if (tile.picture != NULL)
    {
      SwoopVec sheet = swoop_picture_get_size (tile.picture);

      tile.region =
          is_sheet ? cut_from_sheet (tileset, sheet, id)
                   : (SwoopRegion){ swoop_tiled_number (entry, "x", 0), swoop_tiled_number (entry, "y", 0),
                                    swoop_tiled_number (entry, "width", sheet.x),
                                    swoop_tiled_number (entry, "height", sheet.y) };
    }
  return keep (tilesets, tile);
}

const SwoopTile *
swoop_tilesets_get (SwoopTilesets *tilesets, guint32 number)
{
  const SwoopTile *tile = g_hash_table_lookup (tilesets->numbered, GUINT_TO_POINTER (number));
  SwoopIndexSearch search = swoop_index_search (-1, tilesets->uses->len);

  if (tile != NULL || !swoop_tilesets_check (tilesets, NULL))
    return tile ? tile : &no_tile;
  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, g_array_index (tilesets->uses, Use, search.guess).first <= number);
  tile = make_tile (tilesets, search.low >= 0 ? g_array_index (tilesets->uses, Use, search.low) : (Use){ 0 },
                    number);
  g_hash_table_insert (tilesets->numbered, GUINT_TO_POINTER (number), (gpointer) tile);
  return tile;
}

/* A template numbers its tile by a tileset of its own. */
const SwoopTile *
swoop_tilesets_get_for_object (SwoopTilesets *tilesets, SwoopTiledObject object, guint32 number)
{
  json_t *entry;

  if (swoop_tiled_holder (object, "gid") == object.json)
    return swoop_tilesets_get (tilesets, number);
  entry = json_object_get (object.template->json, "tileset");
  return make_tile (tilesets,
                    (Use){ swoop_tiled_number (entry, "firstgid", 1), entry, object.template->path }, number);
}

const SwoopTile *
swoop_tilesets_get_for_layer (SwoopTilesets *tilesets, json_t *image_layer)
{
  SwoopPicture *picture = get_picture (tilesets, image_layer, tilesets->map->file);
  SwoopVec size = picture ? swoop_picture_get_size (picture) : swoop_vec (0, 0);

  return keep (tilesets, (SwoopTile){ picture, { 0, 0, size.x, size.y } });
}
