/* A scene as its audience sees it. */
#pragma once

#include "model/preview/swoop-draw-list.h"
#include "model/preview/swoop-particle-painter.h"
#include "model/scene/swoop-colors.h"

/* Paints the scene at @time, through its camera if it has one, into @size from @cr's origin. The stage is as
 * large as fits, in the middle; a camera's view is fitted to the stage in the same way. The bars that this
 * leaves are not touched. A stage with no background gets @blank, or with NULL is not touched either. */
void swoop_paint_stage (cairo_t *cr, const SwoopPreview *preview, double time, SwoopVec size,
                        const SwoopColor *blank);

typedef struct
{
  const gboolean *left_out;        /* for each actor, or NULL. A camera is used anyway */
  SwoopParticlePainter *particles; /* which has found those of that time */
  gboolean rough;                  /* as for swoop_particle_painter_paint() */
  /* NULL, or a quicker way to paint an actor, which returns FALSE to have it painted exactly. */
  gboolean (*shortcut) (cairo_t *cr, const SwoopDrawItem *shown, gpointer data);
  gpointer data;
} SwoopStageCast;

/* The same with a choice of what is on the stage. */
void swoop_paint_stage_with (cairo_t *cr, const SwoopPreview *preview, double time, SwoopVec size,
                             const SwoopColor *blank, SwoopStageCast cast);
