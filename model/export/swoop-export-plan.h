/* Who an export shows and in what order, and the warnings of what it leaves out. */
#pragma once

#include "model/export/swoop-baker.h"

/* SwoopBakedCopy: every copy of every actor but the cameras, from back to front by mean z over @span.
 * As in the preview, particles are in front of all the actors, or behind them if their z is negative. */
GArray *swoop_export_plan_list_copies (const SwoopExportJob *job, SwoopSpan span);

/* What a format lacks. */
typedef enum
{
  SWOOP_LOSES_EVENTS = 1 << 0,
  SWOOP_LOSES_DEPTH = 1 << 1,  /* it has one drawing order */
  SWOOP_LOSES_BARS = 1 << 2,   /* it cannot mask a camera that is narrower than the picture */
  SWOOP_LOSES_CYCLES = 1 << 3, /* it can only start the whole of @span over */
  SWOOP_KEEPS_PATHS = 1 << 4,  /* no loss: it holds paths that nobody follows */
  SWOOP_KEEPS_BACKDROP = 1 << 5,
  SWOOP_KEEPS_PARTICLES = 1 << 6, /* however many they are */
  SWOOP_LOSES_ADDING = 1 << 7,    /* it draws an additive look as any other */
} SwoopLosses;

/* Warns of each of those that the scene has, of paths that nobody follows, of particles, and of a backdrop.
 */
void swoop_export_plan_warn (SwoopExportJob *job, SwoopSpan span, SwoopLosses losses);

/* Warns that some of the motion of the actors with these @names rests from @until, where a game plays on. */
void swoop_export_plan_warn_of_stops (SwoopExportJob *job, const GPtrArray *names, double until);

/* For a format that loses nothing else. */
void swoop_export_plan_warn_of_particles (SwoopExportJob *job);
