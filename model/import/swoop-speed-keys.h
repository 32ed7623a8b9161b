/* Keys for a speed that changes evenly with the distance travelled. */
#pragma once

#include "model/import/swoop-import-job.h"

/* A part of one segment of a path. It begins where the one before it ends. */
typedef struct
{
  double end;      /* a place */
  double from, to; /* the speeds at its ends, as positive shares of the actor's */
} SwoopSpeedStretch;

/* Replaces @actor's keys. Where the share is 1 throughout, the leg keeps to the actor's own speed. */
void swoop_key_speeds (SwoopImportJob *job, SwoopActor *actor, const GArray *stretches);
