/* A compiled motion together with what only its files state. */
#pragma once

#include "model/compiler/swoop-needs.h"

typedef struct
{
  SwoopCompiled compiled; /* its arrays are borrowed */
  guint version;          /* the lowest that holds it */
  GArray *needs;          /* SwoopNeed */
  GArray *details;        /* a SwoopDetail for each actor, or none if no actor has anything to say */
} SwoopStoredMotion;

SwoopStoredMotion swoop_stored_motion (const SwoopCompiled *compiled);
void swoop_stored_motion_clear (SwoopStoredMotion *stored);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwoopStoredMotion, swoop_stored_motion_clear)
