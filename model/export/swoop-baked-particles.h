/* The particles of a span, for formats that hold keys. Each is one copy of its template, and is on stage from
 * the first frame on which it is alive until the frame after the last. */
#pragma once

#include "model/export/swoop-export.h"
#include "model/export/swoop-keyframes.h"

typedef struct
{
  SwoopSpan life;    /* from its first frame through its last. It rests before and after */
  int emitter, copy; /* the actor that fired it, or the particle that it came from */
  /* private */
  gint64 id;
  GArray *poses; /* SwoopPose, on each of those frames */
} SwoopBakedParticle;

/* Fills in the job's `particles`. Past the limits it leaves them all out, and that NULL. */
gboolean swoop_bake_particles (SwoopExportJob *job, SwoopSpan span, GError **error);

/* The runtime finds a particle only by listing them all, so this is exact only on frames. Between them it
 * goes along a parabola, which is exact under gravity. */
SwoopPose swoop_baked_particle_get_pose (const SwoopBakedParticle *particle, double time);
