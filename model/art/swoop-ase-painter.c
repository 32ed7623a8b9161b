/* Unpacks the cels of an Aseprite document, and lays them over each other. */
#include "model/art/swoop-ase-blend.h"
#include "model/art/swoop-ase-document.h"
#include "model/base/swoop-error.h"
#include "model/image/swoop-raster.h"

#include <glib/gi18n.h>
#include <zlib.h>

typedef struct
{
  const SwoopAseDocument *document;
  SwoopAtlas *atlas;
  GHashTable *tiles; /* unpacked pixels, by tileset */
  const SwoopAseFrame *frame;
  GPtrArray *canvases;        /* the frame's, and then one for each group that is being composed */
  const SwoopAseLayer *group; /* the innermost of those, or NULL */
} Painter;

static guint8 *
unpack (SwoopAseSpan packed, gboolean is_raw, gsize size, GError **error)
{
  g_autofree guint8 *data = g_malloc (MAX (size, 1));
  uLongf length = size;

  if (is_raw && packed.size >= size)
    memcpy (data, packed.data, size);
  else if (is_raw || uncompress (data, &length, packed.data, packed.size) != Z_OK || length != size)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the Aseprite document is damaged or cut short"));
      return NULL;
    }
  return g_steal_pointer (&data);
}

static guint32
get_pixel (const Painter *painter, const SwoopAseLayer *layer, const guint8 *pixels, gsize index)
{
  const guint8 *in = pixels + index * painter->document->pixel_bytes;

  if (painter->document->pixel_bytes == 4)
    return swoop_premultiply (in[0], in[1], in[2], in[3]);
  if (painter->document->pixel_bytes == 2)
    return swoop_premultiply (in[0], in[0], in[0], in[1]);
  return in[0] == painter->document->clear_index && !layer->is_background ? 0
                                                                          : painter->frame->palette[in[0]];
}

static const guint8 *
get_tiles (Painter *painter, const SwoopAseTileset *tileset, GError **error)
{
  guint8 *tiles = g_hash_table_lookup (painter->tiles, tileset);

  if (tiles == NULL)
    {
      tiles = unpack (
          tileset->packed, FALSE,
          (gsize) tileset->count * tileset->width * tileset->height * painter->document->pixel_bytes, error);
      g_hash_table_insert (painter->tiles, (gpointer) tileset, tiles);
    }
  return tiles;
}

/* Which of its tileset's pixels a tilemap shows at @x, @y; -1 for none. */
static gssize
find_tile_pixel (const SwoopAseCel *cel, const guint8 *map, gsize x, gsize y)
{
  const SwoopAseTileset *tileset = cel->tileset;
  const guint8 *entry = map + 4 * (y / tileset->height * cel->width + x / tileset->width);
  guint32 tile = entry[0] | entry[1] << 8 | entry[2] << 16 | (guint32) entry[3] << 24;
  gsize id = tile & cel->id_mask;
  gsize across = tile & cel->x_flip ? tileset->width - 1 - x % tileset->width : x % tileset->width;
  gsize down = tile & cel->y_flip ? tileset->height - 1 - y % tileset->height : y % tileset->height;
  gsize column = tile & cel->diagonal_flip ? down : across;
  gsize row = tile & cel->diagonal_flip ? across : down;

  if (id >= tileset->count || column >= tileset->width || row >= tileset->height)
    return -1;
  return (gssize) ((id * tileset->height + row) * tileset->width + column);
}

static cairo_surface_t *
decode_cel (Painter *painter, const SwoopAseCel *cel, const SwoopAseLayer *layer, GError **error)
{
  const SwoopAseTileset *tileset = cel->tileset;
  gsize width = (gsize) cel->width * (tileset ? tileset->width : 1);
  gsize height = (gsize) cel->height * (tileset ? tileset->height : 1);
  gsize entry_bytes = tileset ? 4 : painter->document->pixel_bytes;
  g_autofree guint8 *entries =
      unpack (cel->packed, cel->is_raw, entry_bytes * cel->width * cel->height, error);
  const guint8 *pixels = entries && tileset ? get_tiles (painter, tileset, error) : entries;
  cairo_surface_t *surface = pixels ? swoop_raster_new ((int) width, (int) height, error) : NULL;
  guint32 *out;

  if (surface == NULL)
    return NULL;
  out = (guint32 *) cairo_image_surface_get_data (surface);
  for (gsize i = 0; i < width * height; i++)
    {
      gssize index = tileset ? find_tile_pixel (cel, entries, i % width, i / width) : (gssize) i;

      if (index >= 0)
        out[i] = get_pixel (painter, layer, pixels, (gsize) index);
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* Lays @pixels, which it may change, on the innermost canvas as @layer. */
static gboolean
lay (Painter *painter, cairo_surface_t *pixels, int x, int y, const SwoopAseLayer *layer, guint opacity,
     GError **error)
{
  cairo_surface_t *canvas = g_ptr_array_index (painter->canvases, painter->canvases->len - 1);
  double alpha = opacity * layer->opacity / (255.0 * 255);
  cairo_t *cr;

  if (layer->blend >= SWOOP_ASE_N_BLENDS)
    swoop_atlas_warn (painter->atlas, _ ("the layer “%s” has an unknown blend mode, and is drawn as Normal"),
                      layer->name);
  else if (layer->blend != SWOOP_ASE_NORMAL &&
           !swoop_ase_blend (pixels, canvas, x, y, layer->blend, alpha, error))
    return FALSE;
  cr = cairo_create (canvas);
  cairo_set_source_surface (cr, pixels, x, y);
  cairo_paint_with_alpha (cr, alpha);
  cairo_destroy (cr);
  return TRUE;
}

static gboolean
add_canvas (Painter *painter, GError **error)
{
  cairo_surface_t *canvas =
      swoop_raster_new ((int) painter->document->width, (int) painter->document->height, error);

  if (canvas != NULL)
    g_ptr_array_add (painter->canvases, canvas);
  return canvas != NULL;
}

static cairo_surface_t *
take_canvas (Painter *painter)
{
  return g_ptr_array_steal_index (painter->canvases, painter->canvases->len - 1);
}

static gboolean
is_within (const SwoopAseLayer *layer, const SwoopAseLayer *group)
{
  while (layer != NULL && layer != group)
    layer = layer->parent;
  return layer == group;
}

/* Finishes the groups that @group is not in, and begins those that it is. */
static gboolean
enter_group (Painter *painter, const SwoopAseLayer *group, GError **error)
{
  for (; !is_within (group, painter->group); painter->group = painter->group->parent)
    {
      g_autoptr (cairo_surface_t) composed = take_canvas (painter);

      if (!lay (painter, composed, 0, 0, painter->group, 255, error))
        return FALSE;
    }
  for (const SwoopAseLayer *inner = group; inner != painter->group; inner = inner->parent)
    if (!add_canvas (painter, error))
      return FALSE;
  painter->group = group;
  return TRUE;
}

static gboolean
paint_cel (Painter *painter, const SwoopAseCel *cel, GError **error)
{
  const SwoopAseLayer *layer = g_ptr_array_index (painter->document->layers, cel->layer);
  g_autoptr (cairo_surface_t) pixels = NULL;

  if (cel->width == 0 || cel->height == 0)
    return TRUE;
  if (cel->tileset != NULL && cel->tileset->packed.size == 0)
    {
      swoop_atlas_warn (painter->atlas, _ ("the layer “%s” has its tiles in another file, and is not drawn"),
                        layer->name);
      return TRUE;
    }
  pixels = decode_cel (painter, cel, layer, error);
  if (pixels == NULL)
    return FALSE;
  if (painter->document->composes_groups && !enter_group (painter, layer->parent, error))
    return FALSE;
  return lay (painter, pixels, cel->x, cel->y, layer, cel->opacity, error);
}

typedef struct
{
  const SwoopAseLayer *layer;
  int z_index;
} Height;

static Height
get_height_of_group (Height height)
{
  return (Height){ height.layer->parent, 0 };
}

static int
compare_places (guint first, int first_z, guint second, int second_z)
{
  int rise = (int) first + first_z - ((int) second + second_z);

  return rise != 0 ? rise : first_z - second_z;
}

/* A z-index does not take a cel out of a group that is composed. */
static int
compare_heights (gconstpointer first, gconstpointer second, gpointer data)
{
  const SwoopAseDocument *document = data;
  const SwoopAseCel *first_cel = first, *second_cel = second;
  Height a = { g_ptr_array_index (document->layers, first_cel->layer), first_cel->z_index };
  Height b = { g_ptr_array_index (document->layers, second_cel->layer), second_cel->z_index };

  if (!document->composes_groups)
    return compare_places (first_cel->layer, a.z_index, second_cel->layer, b.z_index);
  while (a.layer->parent != b.layer->parent)
    if (a.layer->depth > b.layer->depth)
      a = get_height_of_group (a);
    else
      b = get_height_of_group (b);
  return compare_places (a.layer->place, a.z_index, b.layer->place, b.z_index);
}

static gboolean
add_frame (Painter *painter, GError **error)
{
  g_autoptr (GList) cels = g_list_sort_with_data (g_hash_table_get_values (painter->frame->cels),
                                                  compare_heights, (gpointer) painter->document);
  g_autoptr (cairo_surface_t) canvas = NULL;

  if (!add_canvas (painter, error))
    return FALSE;
  for (const GList *cel = cels; cel != NULL; cel = cel->next)
    if (!paint_cel (painter, cel->data, error))
      return FALSE;
  if (!enter_group (painter, NULL, error))
    return FALSE;
  canvas = take_canvas (painter);
  if (!swoop_atlas_add_whole_frame (painter->atlas, canvas, painter->frame->seconds, error))
    return FALSE;
  swoop_atlas_frame (painter->atlas, painter->atlas->frames->len - 1)->pivot = painter->frame->pivot;
  return TRUE;
}

gboolean
swoop_ase_document_paint (const SwoopAseDocument *document, SwoopAtlas *atlas, GError **error)
{
  g_autoptr (GHashTable) tiles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) canvases = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  Painter painter = { document, atlas, tiles, .canvases = canvases };

  for (guint i = 0; i < document->frames->len; i++)
    {
      painter.frame = g_ptr_array_index (document->frames, i);
      if (!add_frame (&painter, error))
        return FALSE;
    }
  return TRUE;
}
