#pragma once

#include <glib.h>

/* A span for which the clock of an actor, or of an instance's actors, stands still. */
typedef struct
{
  guint32 id;
  double time;     /* from the holder's first start, as played: earlier holds count */
  double duration; /* a negative one skips */
  const char *extra;
} SwoopHold;

static inline SwoopHold *
swoop_hold (const GArray *holds, guint index)
{
  return &g_array_index (holds, SwoopHold, index);
}
