#include "model/art/swoop-ase-document.h"

#include "model/art/swoop-ase-blend.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/image/swoop-animation.h"

#include <glib/gi18n.h>

#define HEADER_SIZE 128
#define FRAME_MAGIC 0xf1fa
#define MAX_CELS 500000
#define BLEND_COST 8

enum
{
  HAS_LAYER_OPACITY = 1,
  COMPOSES_GROUPS = 2
};
enum
{
  LAYER_VISIBLE = 1,
  LAYER_BACKGROUND = 8,
  LAYER_REFERENCE = 64
};
enum
{
  LAYER_IMAGE,
  LAYER_GROUP,
  LAYER_TILEMAP
};
enum
{
  CEL_RAW,
  CEL_LINKED,
  CEL_COMPRESSED,
  CEL_TILEMAP
};
enum
{
  SLICE_HAS_CENTER = 1,
  SLICE_HAS_PIVOT = 2
};
enum
{
  TILESET_EXTERNAL = 1,
  TILESET_EMBEDDED = 2
};
enum
{
  CHUNK_OLD_PALETTE = 0x0004,
  CHUNK_OLDEST_PALETTE = 0x0011,
  CHUNK_LAYER = 0x2004,
  CHUNK_CEL = 0x2005,
  CHUNK_TAGS = 0x2018,
  CHUNK_PALETTE = 0x2019,
  CHUNK_SLICE = 0x2022,
  CHUNK_TILESET = 0x2023,
};

typedef struct
{
  SwoopAseDocument *document;
  SwoopAseFrame *frame; /* the one being read */
  SwoopAseSpan rest;    /* of the header, frame or chunk being read */
  guint flags;
  gboolean has_new_palette;
  GHashTable *pivots; /* SwoopVec in pixels, by the frame from which each holds */
  guint cels;
  double painted;
  GError *error; /* the first; after it every number reads as 0 */
} Reader;

static void
require (Reader *reader, gboolean sound)
{
  if (!sound && reader->error == NULL)
    swoop_fail (&reader->error, SWOOP_ERROR_INVALID, _ ("the Aseprite document is damaged or cut short"));
}

static SwoopAseSpan
take (Reader *reader, gsize size)
{
  SwoopAseSpan span = { reader->rest.data, size };

  require (reader, size <= reader->rest.size);
  if (reader->error != NULL)
    return (SwoopAseSpan){ span.data, 0 };
  reader->rest = (SwoopAseSpan){ span.data + size, reader->rest.size - size };
  return span;
}

static guint32
take_number (Reader *reader, gsize size)
{
  SwoopAseSpan span = take (reader, size);
  guint32 number = 0;

  for (gsize i = span.size; i-- > 0;)
    number = number << 8 | span.data[i];
  return number;
}

static SwoopAseSpan
take_text (Reader *reader)
{
  return take (reader, take_number (reader, 2));
}

static const char *
take_name (Reader *reader)
{
  SwoopAseSpan text = take_text (reader);

  return swoop_intern_clip_name ((const char *) text.data, (gssize) text.size);
}

static SwoopVec
take_point (Reader *reader)
{
  gint32 x = (gint32) take_number (reader, 4);
  gint32 y = (gint32) take_number (reader, 4);

  return swoop_vec (x, y);
}

/* Reads something that begins with its own size. */
static void
take_block (Reader *reader, void (*read) (Reader *reader))
{
  SwoopAseSpan block = take (reader, (gsize) take_number (reader, 4) - 4), after = reader->rest;

  reader->rest = block;
  read (reader);
  reader->rest = after;
}

/* How many times each of its pixels is worked through. */
static double
get_cost (const SwoopAseLayer *layer)
{
  return layer->blend == SWOOP_ASE_NORMAL ? 1 : BLEND_COST;
}

static void
charge_image (Reader *reader, const SwoopAseLayer *layer, double width, double height)
{
  reader->painted += get_cost (layer) * width * height;
  if (reader->error == NULL)
    swoop_check_image_size (width, height, &reader->error);
}

static void
read_layer (Reader *reader)
{
  GPtrArray *layers = reader->document->layers;
  SwoopAseLayer layer = { .parent = layers->len > 0 ? g_ptr_array_index (layers, layers->len - 1) : NULL };
  guint flags = take_number (reader, 2);
  guint type = take_number (reader, 2);
  guint level = take_number (reader, 2);

  take (reader, 4);
  layer.blend = take_number (reader, 2);
  layer.opacity = take_number (reader, 1);
  take (reader, 3);
  layer.name = take_name (reader);
  layer.tileset = type == LAYER_TILEMAP ? take_number (reader, 4) : 0;
  layer.is_group = type == LAYER_GROUP;
  layer.is_background = (flags & LAYER_BACKGROUND) != 0;
  if (layer.is_background || !(reader->flags & HAS_LAYER_OPACITY))
    layer.opacity = 255;
  while (layer.parent != NULL && (layer.parent->depth >= level || !layer.parent->is_group))
    {
      layer.place = layer.parent->place + 1;
      layer.parent = layer.parent->parent;
    }
  layer.depth = layer.parent ? layer.parent->depth + 1 : 0;
  layer.shown =
      (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE) && (layer.parent == NULL || layer.parent->shown);
  if (reader->error == NULL &&
      (layers->len == SWOOP_MAX_SHEET_LAYERS || layer.depth > SWOOP_MAX_SHEET_GROUP_DEPTH))
    swoop_fail (&reader->error, SWOOP_ERROR_LIMIT,
                _ ("it has more than the limit of %d layers, or groups more than %d deep"),
                SWOOP_MAX_SHEET_LAYERS, SWOOP_MAX_SHEET_GROUP_DEPTH);
  g_ptr_array_add (layers, g_memdup2 (&layer, sizeof layer));
}

/* A linked cel shows the pixels of one in an earlier frame. As in Aseprite, it is empty if there is none. */
static void
read_link (Reader *reader, SwoopAseCel *cel)
{
  GPtrArray *frames = reader->document->frames;
  guint index = take_number (reader, 2);
  const SwoopAseFrame *frame = index < frames->len ? g_ptr_array_index (frames, index) : NULL;
  const SwoopAseCel *source = frame ? g_hash_table_lookup (frame->cels, GUINT_TO_POINTER (cel->layer)) : NULL;

  if (source != NULL)
    {
      SwoopAseCel own = *cel;

      *cel = *source;
      cel->x = own.x;
      cel->y = own.y;
      cel->opacity = own.opacity;
      cel->z_index = own.z_index;
    }
}

static void
read_pixels (Reader *reader, SwoopAseCel *cel, const SwoopAseLayer *layer, guint type)
{
  cel->is_raw = type == CEL_RAW;
  cel->width = take_number (reader, 2);
  cel->height = take_number (reader, 2);
  if (type == CEL_TILEMAP)
    {
      cel->tileset = g_hash_table_lookup (reader->document->tilesets, GUINT_TO_POINTER (layer->tileset));
      require (reader, take_number (reader, 2) == 32 && cel->tileset != NULL);
      cel->id_mask = take_number (reader, 4);
      cel->x_flip = take_number (reader, 4);
      cel->y_flip = take_number (reader, 4);
      cel->diagonal_flip = take_number (reader, 4);
      take (reader, 10);
    }
  cel->packed = reader->rest;
}

static void
read_cel (Reader *reader)
{
  const SwoopAseDocument *document = reader->document;
  SwoopAseCel cel = { take_number (reader, 2) };
  const SwoopAseLayer *layer =
      cel.layer < document->layers->len ? g_ptr_array_index (document->layers, cel.layer) : NULL;
  guint type;

  cel.x = (gint16) take_number (reader, 2);
  cel.y = (gint16) take_number (reader, 2);
  cel.opacity = take_number (reader, 1);
  type = take_number (reader, 2);
  cel.z_index = (gint16) take_number (reader, 2);
  take (reader, 5);
  require (reader, layer != NULL);
  if (layer == NULL || !layer->shown || reader->error != NULL)
    return;
  if (type > CEL_TILEMAP)
    swoop_fail (
        &reader->error, SWOOP_ERROR_TOO_NEW,
        _ ("the layer “%s” is of a kind that Swoop cannot read; export a sprite sheet with JSON data"),
        layer->name);
  else if (++reader->cels > MAX_CELS)
    swoop_fail (&reader->error, SWOOP_ERROR_LIMIT, _ ("it has more than the limit of %d cels"), MAX_CELS);
  else if (type == CEL_LINKED)
    read_link (reader, &cel);
  else
    read_pixels (reader, &cel, layer, type);
  charge_image (reader, layer, (double) cel.width * (cel.tileset ? cel.tileset->width : 1),
                (double) cel.height * (cel.tileset ? cel.tileset->height : 1));
  for (const SwoopAseLayer *group = layer->parent; group != NULL && document->composes_groups;
       group = group->parent)
    reader->painted += get_cost (group) * document->width * document->height;
  g_hash_table_insert (reader->frame->cels, GUINT_TO_POINTER (cel.layer), g_memdup2 (&cel, sizeof cel));
}

static void
read_tileset (Reader *reader)
{
  GHashTable *tilesets = reader->document->tilesets;
  gpointer id = GUINT_TO_POINTER (take_number (reader, 4));
  guint flags = take_number (reader, 4);
  SwoopAseTileset tileset = { take_number (reader, 4) };
  double pixels;

  tileset.width = take_number (reader, 2);
  tileset.height = take_number (reader, 2);
  take (reader, 16);
  take_text (reader);
  take (reader, flags & TILESET_EXTERNAL ? 8 : 0);
  if (flags & TILESET_EMBEDDED)
    tileset.packed = take (reader, take_number (reader, 4));
  pixels = (double) tileset.count * tileset.width * tileset.height;
  reader->painted += pixels;
  require (reader, tileset.width > 0 && tileset.height > 0 && !g_hash_table_contains (tilesets, id));
  if (reader->error == NULL && pixels > SWOOP_MAX_IMAGE_MEGAPIXELS * 1e6)
    swoop_fail (&reader->error, SWOOP_ERROR_LIMIT, _ ("its images have more than the limit of %d megapixels"),
                SWOOP_MAX_IMAGE_MEGAPIXELS);
  if (reader->error == NULL)
    g_hash_table_insert (tilesets, id, g_memdup2 (&tileset, sizeof tileset));
}

static void
read_palette (Reader *reader)
{
  guint32 first, last;

  take (reader, 4);
  first = take_number (reader, 4);
  last = take_number (reader, 4);
  take (reader, 8);
  for (guint32 i = first; i <= MIN (last, 255); i++)
    {
      gboolean named = take_number (reader, 2) & 1;
      guint32 color = take_number (reader, 4);

      reader->frame->palette[i] =
          swoop_premultiply (color & 255, color >> 8 & 255, color >> 16 & 255, color >> 24);
      if (named)
        take_text (reader);
    }
  reader->has_new_palette = TRUE;
}

/* Its channels go from 0 to @top. */
static void
read_old_palette (Reader *reader, guint top)
{
  guint index = 0;

  for (guint packets = take_number (reader, 2); packets > 0 && reader->error == NULL; packets--)
    {
      guint count;

      index += take_number (reader, 1);
      count = take_number (reader, 1);
      for (guint i = 0; i < (count > 0 ? count : 256); i++, index++)
        {
          guint32 color = take_number (reader, 3);

          if (index < 256)
            reader->frame->palette[index] =
                swoop_premultiply ((color & top) * 255 / top, (color >> 8 & top) * 255 / top,
                                   (color >> 16 & top) * 255 / top, 255);
        }
    }
}

static void
read_tags (Reader *reader)
{
  GArray *tags = reader->document->tags;
  guint count = take_number (reader, 2);

  take (reader, 8);
  if (reader->error == NULL && tags->len + count > SWOOP_MAX_CLIPS)
    swoop_fail (&reader->error, SWOOP_ERROR_LIMIT, _ ("the sheet has more than the limit of %d clips"),
                SWOOP_MAX_CLIPS);
  for (guint i = 0; i < count && reader->error == NULL; i++)
    {
      guint from = take_number (reader, 2);
      guint to = take_number (reader, 2);
      guint direction = take_number (reader, 1); /* forward, reverse, and a ping-pong that begins as each */
      SwoopSheetClip tag = { .from = direction % 2 ? to : from,
                             .to = direction % 2 ? from : to,
                             .ping_pong = direction >= 2 };

      tag.passes = take_number (reader, 2);
      take (reader, 10);
      tag.name = take_name (reader);
      g_array_append_val (tags, tag);
    }
}

/* The first slice with a pivot counts. */
static void
read_slice (Reader *reader)
{
  guint32 count = take_number (reader, 4);
  guint flags = take_number (reader, 4);

  take (reader, 4);
  take_text (reader);
  if (!(flags & SLICE_HAS_PIVOT) || g_hash_table_size (reader->pivots) > 0)
    return;
  for (guint32 i = 0; i < MIN (count, SWOOP_MAX_FRAMES) && reader->error == NULL; i++)
    {
      guint32 frame = take_number (reader, 4);
      SwoopVec pivot = take_point (reader);
      SwoopVec size = take_point (reader);

      take (reader, flags & SLICE_HAS_CENTER ? 16 : 0);
      pivot = swoop_vec_add (pivot, take_point (reader));
      require (reader, fmax (fabs (pivot.x), fabs (pivot.y)) <= 4 * SWOOP_MAX_IMAGE_SIDE);
      /* A key with no size hides the slice. The first pivot also serves the frames before it. */
      if (!swoop_vec_is_zero (size))
        g_hash_table_insert (reader->pivots,
                             GUINT_TO_POINTER (g_hash_table_size (reader->pivots) > 0 ? frame : 0),
                             g_memdup2 (&pivot, sizeof pivot));
    }
}

/* The other kinds hold users' notes and the editor's state. */
static void
read_chunk (Reader *reader)
{
  guint type = take_number (reader, 2);

  if (type == CHUNK_LAYER)
    read_layer (reader);
  else if (type == CHUNK_CEL)
    read_cel (reader);
  else if (type == CHUNK_TILESET)
    read_tileset (reader);
  else if (type == CHUNK_TAGS)
    read_tags (reader);
  else if (type == CHUNK_SLICE)
    read_slice (reader);
  else if (type == CHUNK_PALETTE)
    read_palette (reader);
  else if ((type == CHUNK_OLD_PALETTE || type == CHUNK_OLDEST_PALETTE) && !reader->has_new_palette)
    read_old_palette (reader, type == CHUNK_OLD_PALETTE ? 255 : 63);
}

static void
read_frame (Reader *reader)
{
  guint32 old_count, count;
  guint milliseconds;

  require (reader, take_number (reader, 2) == FRAME_MAGIC);
  old_count = take_number (reader, 2);
  milliseconds = take_number (reader, 2);
  take (reader, 2);
  count = take_number (reader, 4);
  if (milliseconds > 0)
    reader->frame->seconds = milliseconds / 1000.0;
  if (old_count < G_MAXUINT16 || count == 0)
    count = old_count;
  for (guint32 i = 0; i < count && reader->error == NULL; i++)
    take_block (reader, read_chunk);
}

/* Returns the number of frames. @seconds is for those that have no time of their own. */
static guint
read_header (Reader *reader, double *seconds)
{
  SwoopAseDocument *document = reader->document;
  gsize size = reader->rest.size;
  guint frames, bits, pixel_width, pixel_height;

  take (reader, 6);
  frames = take_number (reader, 2);
  document->width = take_number (reader, 2);
  document->height = take_number (reader, 2);
  bits = take_number (reader, 2);
  reader->flags = take_number (reader, 4);
  *seconds = take_number (reader, 2) / 1000.0;
  take (reader, 8);
  document->clear_index = take_number (reader, 1);
  take (reader, 5);
  pixel_width = take_number (reader, 1);
  pixel_height = take_number (reader, 1);
  take (reader, HEADER_SIZE - (size - reader->rest.size));
  require (reader, bits == 8 || bits == 16 || bits == 32);
  document->pixel_bytes = bits / 8;
  document->composes_groups = (reader->flags & COMPOSES_GROUPS) != 0;
  document->has_square_pixels = pixel_width == pixel_height || pixel_width == 0 || pixel_height == 0;
  return frames;
}

static void
place_pivots (SwoopAseDocument *document, GHashTable *pivots)
{
  SwoopVec pivot = { 0.5, 0.5 };

  for (guint i = 0; i < document->frames->len; i++)
    {
      const SwoopVec *key = g_hash_table_lookup (pivots, GUINT_TO_POINTER (i));
      SwoopAseFrame *frame = g_ptr_array_index (document->frames, i);

      if (key != NULL)
        pivot = swoop_vec (key->x / document->width, key->y / document->height);
      frame->pivot = pivot;
    }
}

static void
frame_free (gpointer frame)
{
  g_hash_table_unref (((SwoopAseFrame *) frame)->cels);
  g_free (frame);
}

static void
check_size (Reader *reader, guint frames)
{
  if (reader->error == NULL)
    swoop_check_animation_size (reader->document->width, reader->document->height, frames, reader->painted,
                                &reader->error);
}

gboolean
swoop_is_ase_document (GBytes *bytes)
{
  const guint8 *magic = g_bytes_get_region (bytes, 1, 4, 2);

  return magic != NULL && magic[0] == 0xe0 && magic[1] == 0xa5 && !swoop_is_raster (bytes);
}

SwoopAseDocument *
swoop_ase_document_parse (GBytes *bytes, GError **error)
{
  g_autoptr (SwoopAseDocument) document = g_new0 (SwoopAseDocument, 1);
  g_autoptr (GHashTable) pivots = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Reader reader = { document, .rest = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) },
                    .pivots = pivots };
  double seconds;
  guint count;

  document->layers = g_ptr_array_new_with_free_func (g_free);
  document->frames = g_ptr_array_new_with_free_func (frame_free);
  document->tilesets = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  document->tags = g_array_new (FALSE, FALSE, sizeof (SwoopSheetClip));
  require (&reader, swoop_is_ase_document (bytes));
  count = read_header (&reader, &seconds);
  check_size (&reader, count);
  for (guint i = 0; i < count && reader.error == NULL; i++)
    {
      /* A frame begins with the palette of the one before. */
      reader.frame =
          reader.frame ? g_memdup2 (reader.frame, sizeof (SwoopAseFrame)) : g_new0 (SwoopAseFrame, 1);
      reader.frame->seconds = seconds;
      reader.frame->cels = g_hash_table_new_full (NULL, NULL, NULL, g_free);
      g_ptr_array_add (document->frames, reader.frame);
      take_block (&reader, read_frame);
      check_size (&reader, count);
    }
  if (reader.error != NULL)
    {
      g_propagate_error (error, reader.error);
      return NULL;
    }
  place_pivots (document, pivots);
  return g_steal_pointer (&document);
}

void
swoop_ase_document_free (SwoopAseDocument *document)
{
  g_ptr_array_unref (document->layers);
  g_ptr_array_unref (document->frames);
  g_hash_table_unref (document->tilesets);
  g_array_unref (document->tags);
  g_free (document);
}
