/* The row of an actor's particles: a graph of how many are alive, over a tick for each volley. */
#pragma once

#include "widgets/timeline/swoop-timeline-paint.h"

/* Whether an actor needs such a row. */
gboolean swoop_has_particle_row (const SwoopPreviewActor *previewed);

const SwoopParticleCount *swoop_particle_row_get_count (const SwoopTimelineState *timeline, int row);
void swoop_paint_particle_row (const SwoopTimelinePainter *painter, int row);
