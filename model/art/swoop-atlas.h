/* The JSON that Aseprite and TexturePacker write beside a sheet. */
#pragma once

#include "art/swoop-picture.h"
#include "formats/swoop-fields.h"

typedef struct
{
  const char *name;   /* interned, or NULL */
  guint picture;      /* which of the atlas's images it is on */
  SwoopRegion region; /* on that image */
  gboolean rotated;   /* whether it is stored a quarter turn clockwise */
  SwoopVec offset;    /* of the trimmed part within `size` */
  SwoopVec size;      /* before trimming */
  SwoopVec pivot;     /* in fractions of `size` */
  double seconds;     /* 0 if the sheet does not say */
} SwoopFrame;

/* The frames `from` to `to` of the sheet, or those entries of `list`. */
typedef struct
{
  const char *name; /* interned */
  const guint *list;
  guint from, to;
  gboolean ping_pong;
  guint passes; /* before it holds its last frame, each leg of a ping-pong being one; 0 for ever */
  double fps;   /* 0 for the frames' own times */
} SwoopSheetClip;

typedef struct
{
  GPtrArray *images; /* their names as written; NULL for one that is not named */
  GArray *frames;    /* SwoopFrame, in the file's order */
  GArray *clips;     /* SwoopSheetClip */
  char *warning;     /* about a clip that had to be left out, or NULL */
} SwoopAtlas;

/* Whether @bytes begin as JSON does. */
gboolean swoop_is_atlas (GBytes *bytes);

SwoopAtlas *swoop_atlas_parse (GBytes *bytes, GError **error);
void swoop_atlas_free (SwoopAtlas *atlas);

/* The last step of parsing: clips from tags, or else from `animations`, or else from the frames' names. */
void swoop_atlas_take_clips (SwoopAtlas *atlas, SwoopFields *fields, json_t *root, json_t *meta);

static inline SwoopFrame *
swoop_atlas_frame (const SwoopAtlas *atlas, guint index)
{
  return &g_array_index (atlas->frames, SwoopFrame, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopAtlas, swoop_atlas_free)
