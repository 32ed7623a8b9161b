/* Draws the particles and their heat map on the canvas. */
#pragma once

#include "model/preview/swoop-particle-painter.h"
#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-marks.h"

typedef struct SwoopParticleMarks SwoopParticleMarks;

/* @grown is called with @data whenever the heat map has more to show. */
SwoopParticleMarks *swoop_particle_marks_new (SwoopEditor *editor, void (*grown) (gpointer data),
                                              gpointer data);
void swoop_particle_marks_free (SwoopParticleMarks *marks);

/* Once a frame, before the others. Returns whether the scene has any emitter. */
gboolean swoop_particle_marks_find (SwoopParticleMarks *marks);

/* Roughly if there are many and it is @hurried, or if there are very many. */
void swoop_particle_marks_draw (SwoopParticleMarks *marks, const SwoopBrush *brush, SwoopParticleLayer layer,
                                gboolean hurried);

/* If it is turned on. It covers the loop range, or else the whole scene, and fills in while the editor is
 * idle. */
void swoop_particle_marks_draw_heat (SwoopParticleMarks *marks, const SwoopBrush *brush);
