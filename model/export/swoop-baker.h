/* A motion laid out over scene time, for formats that play keys and know nothing of copies, repeats or
 * wiggle. */
#pragma once

#include "model/export/swoop-baked-copy.h"
#include "model/export/swoop-keyframes.h"

/* In the runtime's units. Angles never wrap. */
typedef enum
{
  SWOOP_BAKE_X,
  SWOOP_BAKE_Y,
  SWOOP_BAKE_Z,
  SWOOP_BAKE_XYZ, /* three axes */
  SWOOP_BAKE_ROTATION,
  SWOOP_BAKE_SCALE_X,
  SWOOP_BAKE_SCALE_Y,
  SWOOP_BAKE_SCALE, /* two axes */
  SWOOP_BAKE_OPACITY,
  SWOOP_BAKE_SHOWN_OPACITY, /* 0 while it is not visible */
  SWOOP_BAKE_TINT_RED,
  SWOOP_BAKE_TINT_GREEN,
  SWOOP_BAKE_TINT_BLUE,
  SWOOP_BAKE_TINT,         /* three axes */
  SWOOP_BAKE_ZOOM,         /* of the view: times the factor that fits its camera to the stage */
  SWOOP_BAKE_INVERSE_ZOOM, /* one over that */
  /* Every key of these two holds. */
  SWOOP_BAKE_VISIBLE,
  SWOOP_BAKE_FRAME, /* its index in the sprite sheet, or -1 while it is not visible */
} SwoopBaked;

/* A row for an exporter's options. */
#define SWOOP_DURATION_OPTION \
  { \
    "duration", N_ ("Duration"), N_ ("In seconds; 0 for the scene’s"), SWOOP_OPTION_NUMBER, 0, 0, \
        SWOOP_MAX_SECONDS, 2, .unit = "s" \
  }

/* From 0 through @duration, or if that is 0 through the scene's; at least a frame. */
SwoopSpan swoop_bake_span (const SwoopExportJob *job, double duration);

/* Fails at once if the motion has too many copies, or would take too many keys or bytes. */
gboolean swoop_bake_check_size (const SwoopExportJob *job, SwoopSpan span, GError **error);

/* Call this first. Checks that, and finds the particles. */
gboolean swoop_bake_begin (SwoopExportJob *job, SwoopSpan span, GError **error);

gboolean swoop_bake_check_keys (double keys, GError **error);

/* SwoopKeyframe, within the job's tolerance of the runtime; just one if the value never changes. */
GArray *swoop_bake (SwoopBakedCopy baked, SwoopBaked what, SwoopSpan span, SwoopKeyStyle style);

/* The same from another source, of which @signal has only the sampler and the breaks. Its times, and those of
 * @span, count from the scene time @origin. */
GArray *swoop_bake_signal (SwoopBakedCopy baked, SwoopBaked what, SwoopSignal signal, SwoopSpan span,
                           double origin, SwoopKeyStyle style);

/* The runtime's value on the first axis. An angle may differ from its keys' by whole turns. */
double swoop_bake_sample (SwoopBakedCopy baked, SwoopBaked what, double time);

guint swoop_baked_count_axes (SwoopBaked what);

/* A bit for each SwoopChannel that it is made from. */
guint swoop_baked_get_channels (SwoopBaked what);

/* Finds the scene time @from which the value repeats every @period, which is 0 if it comes to rest. Returns
 * FALSE if its parts have no short period in common. */
gboolean swoop_bake_find_cycle (SwoopBakedCopy baked, SwoopBaked what, double *from, double *period);

/* SwoopEvent, in order, with their positions and the markers. Warns of those that it cannot keep. */
GArray *swoop_bake_events (SwoopExportJob *job, SwoopSpan span);
