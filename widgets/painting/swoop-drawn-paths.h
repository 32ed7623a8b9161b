/* Lists of paths to draw, and where one list differs from another. */
#pragma once

#include "widgets/painting/swoop-path-marks.h"

/* A path as it is to be drawn. */
typedef struct
{
  SwoopPath *path; /* a reference, or NULL to draw nothing */
  const char *color;
  SwoopStrokeFlags flags;
} SwoopDrawnPath;

/* An empty array of them, which owns their references. */
GArray *swoop_drawn_paths_new (void);
void swoop_drawn_path_draw (const SwoopBrush *brush, const SwoopDrawnPath *stroke);

static inline const SwoopDrawnPath *
swoop_drawn_path (const GArray *strokes, guint index)
{
  return &g_array_index (strokes, SwoopDrawnPath, index);
}

gboolean swoop_drawn_path_equal (const SwoopDrawnPath *a, const SwoopDrawnPath *b);
guint swoop_drawn_path_count_segments (const SwoopDrawnPath *stroke, SwoopBox visible);

/* In scene units. */
typedef struct
{
  SwoopBox wrong; /* where a shape has changed */
  SwoopBox stale; /* where one is only styled otherwise, or has been put in or left out */
} SwoopDamage;

SwoopDamage swoop_drawn_paths_compare (const GArray *old, const GArray *new);

/* Whether the only change is that all have moved, by the same @shift. */
gboolean swoop_drawn_paths_find_shift (const GArray *old, const GArray *new, SwoopVec *shift);
