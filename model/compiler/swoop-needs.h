/* What in a motion a runtime must not pass over, and so the lowest version that holds it. */
#pragma once

#include "model/compiler/swoop-compiled.h"

typedef enum
{
  SWOOP_NEED_MOVES,
  SWOOP_NEED_HOLDS,
  SWOOP_NEED_TIMERS,
  SWOOP_NEED_PARENTS,
  SWOOP_NEED_SHIFTS,
  SWOOP_NEED_AIMS,
  SWOOP_NEED_AIM_CURVE,
  SWOOP_NEED_TINT_CURVES,
  SWOOP_NEED_EMITTERS,
  SWOOP_NEED_TEMPLATES,
  SWOOP_N_NEEDS
} SwoopNeedKind;

typedef struct
{
  const char *name;   /* in a motion */
  const char *reason; /* to be translated: a sentence, with %s for the actor */
  const char *actor;  /* the name of the first that has this need */
} SwoopNeed;

/* An array of SwoopNeed, in the order of their kinds. */
GArray *swoop_list_needs (const SwoopCompiled *compiled);

static inline guint
swoop_needs_get_version (const GArray *needs)
{
  return needs->len > 0 ? 2 : 1;
}

/* Whether the actor's order comes to its move number @index without a call. */
gboolean swoop_detail_reaches_move (const SwoopDetail *detail, guint index);
