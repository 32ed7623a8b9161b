/* When a previewed actor's emitters fire, and which way. */
#pragma once

#include "model/geometry/swoop-vec.h"
#include "model/preview/swoop-preview.h"

/* Where a volley leaves from, on the stage. */
typedef struct
{
  SwoopVec position;
  double forwards; /* the direction that the emitter's angle counts from */
  double hand;     /* -1 if the pattern is reflected, and otherwise 1 */
} SwoopMuzzle;

typedef struct
{
  double time;  /* the scene's */
  guint number; /* among the volleys of its firing */
} SwoopVolley;

/* Of the first copy. */
SwoopMuzzle swoop_find_muzzle (const SwoopPreviewActor *previewed, const SwoopEmit *emit, double time);

/* The first copy's first volley of @event from @time on. FALSE if none is near. */
gboolean swoop_find_next_volley (const SwoopPreviewActor *previewed, const SwoopCue *event, double time,
                                 SwoopVolley *volley);

/* Fills @points with the way that one of its particles goes, at the rate with index @speed, from its birth to
 * its death, on the stage. Jitter is left out. FALSE if the template does not play. */
gboolean swoop_trace_particle (const SwoopPreviewActor *previewed, const SwoopEmit *emit, SwoopVolley volley,
                               guint particle, guint speed, SwoopVec *points, guint count);

/* Cuts the time from @from to @to into @count parts, and sets the entry of @marks for each in which the first
 * copy fires a volley. With tens of thousands of firings, the later ones are left out. So are calls that the
 * preview was told. */
void swoop_mark_volleys (const SwoopPreviewActor *previewed, double from, double to, guint8 *marks,
                         guint count);

/* How many particles of all its copies are alive, with those that they fire in turn. */
guint swoop_count_particles (const SwoopPreviewActor *previewed, double time);
