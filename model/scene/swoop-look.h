/* How an actor is drawn. A look is a plain struct: everything that it points to is interned. */
#pragma once

#include "model/geometry/swoop-vec.h"

#define SWOOP_DEFAULT_SHAPE_SIZE 36.0
#define SWOOP_DEFAULT_SPRITE_FPS 10.0

typedef enum
{
  SWOOP_LOOK_SHAPE,
  SWOOP_LOOK_SPRITE,
  SWOOP_LOOK_CAMERA
} SwoopLookKind;

typedef enum
{
  SWOOP_FIGURE_ARROW,
  SWOOP_FIGURE_CIRCLE,
  SWOOP_FIGURE_SQUARE,
  SWOOP_FIGURE_DIAMOND,
  SWOOP_FIGURE_TRIANGLE,
  SWOOP_FIGURE_STAR
} SwoopFigureKind;

/* A built-in shape. */
typedef struct
{
  SwoopFigureKind kind;
  SwoopVec size;
} SwoopFigure;

/* Quarter turns clockwise. */
typedef enum
{
  SWOOP_FACES_RIGHT,
  SWOOP_FACES_DOWN,
  SWOOP_FACES_LEFT,
  SWOOP_FACES_UP
} SwoopFaces;

/* A clip that the project names: the frames `from` to `to`, backwards if `to` is the smaller. */
typedef struct
{
  const char *name;
  guint from, to;
  double fps;               /* 0 for the sheet's own frame times, or else the sprite's rate */
  gboolean ping_pong, once; /* `once` holds the last frame */
  const char *extra;
} SwoopLookClip;

/* A SwoopInternedList. */
typedef struct
{
  guint count;
  _Alignas(8) SwoopLookClip items[];
} SwoopLookClips;

typedef struct
{
  guint columns, rows;
  guint margin, spacing; /* pixels around the cells, and between them */
  gboolean by_columns;   /* whether frames are numbered down each column, rather than along each row */
  const char *extra;
} SwoopGrid;

typedef struct
{
  const char *file;            /* an absolute path to an image or an atlas, or NULL until one is chosen */
  SwoopGrid grid;              /* for an image */
  const SwoopLookClips *clips; /* or NULL; they add to an atlas's own, and replace those of the same name */
  double scale, fps;
  gboolean pivoted; /* whether `pivot` is used, rather than the atlas's or the middle */
  SwoopVec pivot;   /* in fractions of the untrimmed frame */
  SwoopFaces faces;
  gboolean crisp;
  double stride; /* pixels travelled in one pass of the moving clip; 0 for frames that follow time */
  const char *moving, *resting; /* clips, or sets of them by direction; NULL matches by name */
} SwoopSprite;

typedef struct
{
  SwoopVec size;    /* of its view at a zoom of 1 */
  gboolean tie_pan; /* whether it pans in step with the view's width, so that a push-in does not swoop */
} SwoopCamera;

/* Of the three parts, only the one that `kind` names is compared, checked and saved. */
typedef struct
{
  SwoopLookKind kind;
  SwoopFigure figure;
  SwoopSprite sprite;
  SwoopCamera camera;
  gboolean additive; /* whether its light is added to what is behind it */
  const char *extra; /* see SwoopItemInfo */
} SwoopLook;

/* A look with every part at its defaults. */
SwoopLook swoop_look (SwoopLookKind kind);
gboolean swoop_look_equal (const SwoopLook *a, const SwoopLook *b);

/* Equal lists give the same pointer, and an empty one NULL. */
const SwoopLookClips *swoop_look_clips_intern (const SwoopLookClip *clips, guint count);

static inline guint
swoop_sprite_count_clips (const SwoopSprite *sprite)
{
  return sprite->clips ? sprite->clips->count : 0;
}

/* Replaces clip @index, adds one if that is the count, or with a NULL @clip removes it. */
void swoop_sprite_set_clip (SwoopSprite *sprite, guint index, const SwoopLookClip *clip);
