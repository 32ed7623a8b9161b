/* Eases map the fraction of a leg's time to the fraction of its way. docs/project-file.md has the formulas.
 */
#pragma once

#include "model/scene/swoop-speed-profile.h"

typedef enum
{
  SWOOP_EASE_LINEAR,
  SWOOP_EASE_HOLD,
  SWOOP_EASE_SMOOTH, /* depends on its neighbours: timing turns it into a Bézier */
  SWOOP_EASE_BEZIER,
  SWOOP_EASE_SINE, /* from here on, families that have a mode */
  SWOOP_EASE_QUAD,
  SWOOP_EASE_CUBIC,
  SWOOP_EASE_QUART,
  SWOOP_EASE_QUINT,
  SWOOP_EASE_EXPO,
  SWOOP_EASE_CIRC,
  SWOOP_EASE_BACK,
  SWOOP_EASE_ELASTIC,
  SWOOP_EASE_BOUNCE,
  SWOOP_N_EASE_FAMILIES
} SwoopEaseFamily;

typedef enum
{
  SWOOP_EASE_IN,
  SWOOP_EASE_OUT,
  SWOOP_EASE_IN_OUT,
  SWOOP_N_EASE_MODES
} SwoopEaseMode;

/* All zeroes is linear. Fields that a family does not use stay zero. */
typedef struct
{
  SwoopEaseFamily family;
  SwoopEaseMode mode;
  double x1, y1, x2, y2;
  /* Only a leg of a trip lends its ease these, and a key never has them. */
  const GArray *ties;               /* SwoopTie */
  const SwoopSpeedProfile *profile; /* takes the place of the linear family */
} SwoopEase;

#define SWOOP_EASE_MAX_KNOTS 256

SwoopEase swoop_ease_bezier (double x1, double y1, double x2, double y2);
gboolean swoop_ease_equal (const SwoopEase *a, const SwoopEase *b);

/* The name in a project file, such as "sine-in-out"; NULL for a Bézier. */
const char *swoop_ease_get_name (const SwoopEase *ease);
gboolean swoop_ease_parse (const char *name, SwoopEase *ease);

/* Exactly 0 up to @time 0 and exactly 1 from @time 1. A lone smooth ease starts and ends at rest. */
double swoop_ease_apply (const SwoopEase *ease, double time);

/* Fills @knots with rising times from 0 to 1, and returns how many. Between two knots the ease goes one
 * way, and is smooth but for the breaks of a profile. */
guint swoop_ease_knots (const SwoopEase *ease, double knots[SWOOP_EASE_MAX_KNOTS]);

/* The time between two neighbouring knots, given in either order, at which the ease is nearest @progress. */
double swoop_ease_invert (const SwoopEase *ease, double from, double to, double progress);

/* When the ease first reaches @progress, from 0 to 1. */
double swoop_ease_first_time (const SwoopEase *ease, double progress);
