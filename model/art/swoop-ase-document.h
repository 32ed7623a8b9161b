/* An .aseprite file, as Aseprite's docs/ase-file-specs.md describes it. Pixels stay packed in the file's
 * bytes, which must outlive the document. */
#pragma once

#include "model/art/swoop-atlas.h"

typedef struct
{
  const guint8 *data;
  gsize size;
} SwoopAseSpan;

typedef struct _SwoopAseLayer
{
  const char *name;
  const struct _SwoopAseLayer *parent;
  guint depth;
  guint place;    /* among the layers of its parent, from the bottom */
  gboolean shown; /* with the groups that it is in; a reference layer is not */
  gboolean is_background, is_group;
  guint blend, opacity;
  guint32 tileset;
} SwoopAseLayer;

typedef struct
{
  guint32 count;
  guint width, height; /* of a tile */
  SwoopAseSpan packed; /* empty if the tiles are in another file */
} SwoopAseTileset;

typedef struct
{
  guint layer;
  int x, y, z_index;
  guint opacity;
  guint width, height; /* in tiles, if it has a tileset */
  gboolean is_raw;
  SwoopAseSpan packed;
  const SwoopAseTileset *tileset;
  guint32 id_mask, x_flip, y_flip, diagonal_flip; /* the bits of a tile */
} SwoopAseCel;

typedef struct
{
  double seconds;
  SwoopVec pivot;       /* in fractions of the canvas */
  GHashTable *cels;     /* SwoopAseCel, by layer */
  guint32 palette[256]; /* premultiplied */
} SwoopAseFrame;

typedef struct
{
  guint width, height;
  guint pixel_bytes; /* 4 for RGBA, 2 for grey and alpha, 1 for an index */
  guint clear_index;
  gboolean composes_groups; /* whether a group is blended as one layer */
  gboolean has_square_pixels;
  GPtrArray *layers;    /* SwoopAseLayer, from the bottom up, each group before its contents */
  GPtrArray *frames;    /* SwoopAseFrame */
  GHashTable *tilesets; /* SwoopAseTileset, by id */
  GArray *tags;         /* SwoopSheetClip */
} SwoopAseDocument;

gboolean swoop_is_ase_document (GBytes *bytes);

/* Refuses one that is past a limit, having unpacked nothing. */
SwoopAseDocument *swoop_ase_document_parse (GBytes *bytes, GError **error);
void swoop_ase_document_free (SwoopAseDocument *document);

/* Adds each frame to @atlas, with its layers put together. */
gboolean swoop_ase_document_paint (const SwoopAseDocument *document, SwoopAtlas *atlas, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopAseDocument, swoop_ase_document_free)
