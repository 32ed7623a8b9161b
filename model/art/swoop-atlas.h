/* A sprite's frames and clips, whatever format they came in. */
#pragma once

#include "model/image/swoop-picture.h"
#include "model/text/swoop-json-reader.h"

typedef struct _SwoopFrame
{
  const char *name;                /* interned, or NULL */
  guint picture;                   /* which of the atlas's images it is on */
  SwoopRegion region;              /* on that image */
  guint turns;                     /* the quarter turns clockwise with which it is stored */
  SwoopVec offset;                 /* of the trimmed part within `size` */
  SwoopVec size;                   /* before trimming */
  SwoopVec pivot;                  /* in fractions of `size` */
  double seconds;                  /* 0 if the sheet does not say */
  const SwoopMesh *mesh;           /* the part of the region that is its own; NULL for all of it */
  const struct _SwoopFrame *above; /* the next layer, which is drawn as a part of it; or NULL */
  cairo_operator_t blend;          /* how it is drawn when it is that layer */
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
  const char *name;       /* interned, as written; or NULL */
  gboolean premultiplied; /* whether its colours are already multiplied by their alpha */
} SwoopAtlasImage;

typedef struct
{
  GArray *images;      /* SwoopAtlasImage, which are still to be found; or else */
  GPtrArray *pictures; /* SwoopPicture, which the reader made */
  double pixels;       /* of all the pictures */
  GArray *frames;      /* SwoopFrame, in the file's order */
  GArray *clips;       /* SwoopSheetClip */
  GPtrArray *meshes;   /* those of the frames */
  SwoopVec image_size; /* as it was when a sheet of one image was exported; 0 if the atlas does not say */
  char *warning;       /* about a part that cannot be shown as it should, or NULL */
} SwoopAtlas;

SwoopAtlas *swoop_atlas_new (void);
void swoop_atlas_free (SwoopAtlas *atlas);

/* The rest is for the readers of formats. What returns FALSE does so past a limit. */
void swoop_atlas_add_image (SwoopAtlas *atlas, const char *name);
gboolean swoop_atlas_add_frame (SwoopAtlas *atlas, const SwoopFrame *frame, GError **error);

/* Takes over @picture. */
gboolean swoop_atlas_add_picture (SwoopAtlas *atlas, SwoopPicture *picture, GError **error);

/* Adds a picture, and a frame that is all of it. */
gboolean swoop_atlas_add_whole_frame (SwoopAtlas *atlas, cairo_surface_t *pixels, double seconds,
                                      GError **error);

/* Makes clips of the frames whose names differ only by a number. */
void swoop_atlas_group_frames (SwoopAtlas *atlas);

/* What that leaves of a frame's name, interned. */
const char *swoop_frame_name_get_stem (const char *name);

/* Any bytes as an interned name that a motion can hold. @length may be -1. */
const char *swoop_intern_clip_name (const char *text, gssize length);

void swoop_atlas_warn (SwoopAtlas *atlas, const char *format, ...) G_GNUC_PRINTF (2, 3);
void swoop_atlas_leave_out (SwoopAtlas *atlas, const char *clip);

static inline SwoopFrame *
swoop_atlas_frame (const SwoopAtlas *atlas, guint index)
{
  return &g_array_index (atlas->frames, SwoopFrame, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopAtlas, swoop_atlas_free)
