/* Which clip an actor shows when, before that is cut into frames. Times are played time. */
#pragma once

#include "model/art/swoop-clip-names.h"
#include "model/compiler/swoop-fitting.h"

typedef enum
{
  SWOOP_CLIP_DRIVER_TIME,
  SWOOP_CLIP_DRIVER_DISTANCE,
  SWOOP_CLIP_DRIVER_HELD
} SwoopClipDriver;

typedef struct
{
  double start, end;
  const SwoopSheetClip *clip; /* or NULL */
  SwoopClipDriver driver;
  gboolean restarts; /* FALSE where the clip before it only turned, and its step carries on */
} SwoopStint;

/* The stints cover whatever happens once and then two periods, so that the last begins as it ends. */
typedef struct
{
  GArray *stints;       /* SwoopStint */
  guint last_period;    /* its first stint */
  gboolean repeats;     /* if not, nothing changes in those periods */
  SwoopCurve *odometer; /* pixels travelled, jumps left out */
  /* private */
  GHashTable *strangers;
} SwoopClipPlan;

#define SWOOP_CLIP_HEADING_TOLERANCE 0.05 /* degrees */

/* What decides the clips, besides the distance. Either curve may be NULL. */
typedef struct
{
  const SwoopCurve *heading;
  const GArray *keys;      /* SwoopTrackKey: those of the clip track */
  SwoopCurve *track;       /* which of them is in force; the plan may stretch it from `last_start` on */
  double last_start;       /* of the last move */
  const SwoopCurve *phase; /* see swoop_trace_jump_phases() */
} SwoopClipInputs;

/* The index of the clip track's key that is in force, which is -1 before the first. NULL if it has none. */
SwoopCurve *swoop_trace_clip_track (const SwoopFitting *fitting);

/* @distance is the actor's compiled curve, or NULL. @inputs is NULL to take them from the fitting's trip. The
 * result borrows the clips of @sets. NULL if it would overrun the budget. */
SwoopClipPlan *swoop_clip_plan_new (const SwoopFitting *fitting, const SwoopCurve *distance,
                                    const SwoopClipInputs *inputs, const SwoopClipSets *sets);
void swoop_clip_plan_free (SwoopClipPlan *plan);

/* How many laps, up to @most, come nearest to holding a whole number of something that one lap holds @ratio
 * times; the first that is within @near, as a fraction, will do. @factor receives what makes it exact. */
guint swoop_fit_laps (double ratio, guint most, double near, double *factor);

static inline SwoopStint *
swoop_plan_stint (const SwoopClipPlan *plan, guint index)
{
  return &g_array_index (plan->stints, SwoopStint, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopClipPlan, swoop_clip_plan_free)
