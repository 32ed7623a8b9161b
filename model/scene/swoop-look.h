/* How an actor is drawn. */
#pragma once

#include "geometry/swoop-vec.h"

typedef enum
{
  SWOOP_LOOK_SHAPE,
  SWOOP_LOOK_SPRITE,
  SWOOP_LOOK_CAMERA
} SwoopLookKind;

typedef struct
{
  SwoopVec size;    /* of its view at a zoom of 1 */
  gboolean tie_pan; /* whether it pans in step with the view's width, so that a push-in does not swoop */
} SwoopCamera;

typedef struct
{
  SwoopLookKind kind;
  SwoopCamera camera;
  const char *extra; /* see SwoopLabel */
} SwoopLook;

gboolean swoop_look_equal (const SwoopLook *a, const SwoopLook *b);
