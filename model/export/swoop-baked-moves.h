/* Each move of an actor by itself, for formats that hold named animations. */
#pragma once

#include "model/export/swoop-baker.h"

/* A move as it plays when it is called with no blend, at the time at which the editor shows it. Times count
 * from the call. */
typedef struct
{
  const char *actor, *name;
  SwoopSpan span; /* of an endless move, through its intro and one cycle */
  gboolean loops; /* whether it is endless, and has no intro */
  GArray *copies; /* SwoopBakedCopy: the actor's, and those of all that ride on it */
  GArray *events; /* SwoopEvent, in order: those of the actor's copies */
  /* private */
  SwoopBakedCall *calls;
} SwoopBakedMove;

/* SwoopBakedMove, by actor. Fails if they would take too many keys. */
GArray *swoop_baked_moves_list (const SwoopExportJob *job, GError **error);

/* Whether any of those has this copy. */
gboolean swoop_baked_copy_is_in_moves (SwoopBakedCopy baked);
