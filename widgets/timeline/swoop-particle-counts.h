/* How many particles each actor has alive along the timeline's axis, and when it fires. The counts are taken
 * from coarse to fine, a little at a time, so that a heavy pattern never holds up the window. */
#pragma once

#include "model/document/swoop-document.h"

#define SWOOP_COUNT_PARTS 512

typedef struct
{
  guint alive[SWOOP_COUNT_PARTS + 1]; /* at the ends of equal parts of the time asked for */
  guint stride;                       /* only every so many of those are known yet */
  guint most;
  guint8 *volleys; /* for each pixel, whether the first copy fires there */
} SwoopParticleCount;

typedef struct SwoopParticleCounts SwoopParticleCounts;

/* @refined is called whenever a count has become finer. @document must outlive it. */
SwoopParticleCounts *swoop_particle_counts_new (SwoopDocument *document, void (*refined) (gpointer data),
                                                gpointer data);
void swoop_particle_counts_free (SwoopParticleCounts *counts);

/* For the actor at @index of the document's scene. It is lent until the next call. */
const SwoopParticleCount *swoop_particle_counts_get (SwoopParticleCounts *counts, guint index, double from,
                                                     double to, guint pixels);

/* Whether any count is still to become finer. */
gboolean swoop_particle_counts_are_behind (const SwoopParticleCounts *counts);
