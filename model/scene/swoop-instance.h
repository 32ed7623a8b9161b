#pragma once

#include "model/geometry/swoop-vec.h"
#include "model/scene/swoop-hold.h"
#include "model/scene/swoop-item-info.h"

/* A linked repeat of a group or an actor: mirrored, then moved, and later. */
typedef struct
{
  SwoopItemInfo info;
  guint32 source_id; /* a group's or an actor's */
  double start;      /* how many seconds after its source */
  SwoopVec offset;
  gboolean mirrored;
  double mirror; /* the x of the axis */
  GArray *holds; /* SwoopHold, in order of time */
} SwoopInstance;
