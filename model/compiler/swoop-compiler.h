/* Turns a scene into curves. Everything clever happens here, so that a runtime only evaluates cubics. */
#pragma once

#include "compiler/swoop-curve.h"
#include "timing/swoop-trip.h"

typedef struct
{
  SwoopActor *source;
  int path; /* its index among the compiled paths, or -1 */
  SwoopTrip *trip;
  SwoopVec first;      /* its position when it begins */
  GPtrArray *curves;   /* SwoopCurve, over seconds from its start */
  GPtrArray *warnings; /* translated sentences in plain text, which name the actor */
} SwoopCompiledActor;

typedef struct
{
  SwoopPath *source;
  SwoopCurve *position, *direction; /* over distance */
} SwoopCompiledPath;

typedef struct
{
  SwoopStage stage;
  double duration;
  GPtrArray *actors, *paths;
} SwoopCompiled;

/* @scene must be valid. @tolerance is in pixels; at the default, angles are within 0.05° and the other tracks
 * within 0.001, and those follow it in proportion. Fails only when a limit is passed. */
SwoopCompiled *swoop_compile (const SwoopScene *scene, double tolerance, GError **error);

/* A motion with just this actor, with the same curves as it has in the whole scene's. */
SwoopCompiled *swoop_compile_actor (const SwoopActor *actor, const SwoopPath *path, double tolerance,
                                    GError **error);

void swoop_compiled_free (SwoopCompiled *compiled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopCompiled, swoop_compiled_free)
