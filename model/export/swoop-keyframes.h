/* Fits any function of time with the keys that animation formats hold. */
#pragma once

#include <glib.h>
#include <math.h>

#define SWOOP_MAX_AXES 3

/* Scene times. Keys are placed so that each frame, a multiple of 1 / fps, is on the right side of a jump. */
typedef struct
{
  double from, until, fps;
} SwoopSpan;

/* How many frames it has from 0. One that @loops leaves out a frame at its very end. */
static inline double
swoop_span_count_frames (SwoopSpan span, gboolean loops)
{
  return loops ? fmax (ceil (span.until * span.fps - 1e-6), 1) : floor (span.until * span.fps + 1e-6) + 1;
}

/* A few steps of a float32, or of a clock that counts microseconds: the least time that players tell apart.
 */
static inline double
swoop_key_gap (double time)
{
  return fmax (4e-6, time * 0x1p-21);
}

static inline double
swoop_span_nearest_frame (SwoopSpan span, double time)
{
  return round (time * span.fps) / span.fps;
}

/* Times rise strictly, and are exact as float32. A jump is a key that holds, and another a few microseconds
 * later. */
typedef struct
{
  double time;
  double value[SWOOP_MAX_AXES];
  double in[SWOOP_MAX_AXES], out[SWOOP_MAX_AXES]; /* slopes on either side, per second */
  gboolean holds;                                 /* its value until the next key */
} SwoopKeyframe;

typedef enum
{
  SWOOP_KEYS_CUBIC, /* a Hermite cubic on each axis */
  SWOOP_KEYS_EASED, /* the same, where all axes follow one CSS easing that stays between the two keys */
} SwoopKeyStyle;

typedef enum
{
  SWOOP_SIGNAL_PLAIN,
  SWOOP_SIGNAL_ANGLE,         /* degrees; whole turns are added so that it jumps as little as it can */
  SWOOP_SIGNAL_WRAPPED_ANGLE, /* the same, where it may also gain or lose whole turns between its breaks */
} SwoopSignalKind;

typedef struct
{
  void (*sample) (double time, double *values, gconstpointer data);
  gconstpointer data;
  SwoopSignalKind kind;
  guint axes; /* of the keys */
  double tolerance;
  const GArray
      *breaks; /* double, rising: where it may jump. A jump elsewhere takes about twenty keys to find */
  SwoopSpan
      frames_only; /* where it changes, if it is known only on frames, and held only to those; or zeroes */
} SwoopSignal;

static inline SwoopKeyframe *
swoop_keyframe (const GArray *keys, guint index)
{
  return &g_array_index (keys, SwoopKeyframe, index);
}

/* SwoopKeyframe: from one end of @span to the other, or just one if the signal never changes. */
GArray *swoop_keyframes_fit (const SwoopSignal *signal, SwoopSpan span, SwoopKeyStyle style);

/* The same for a signal of one axis that only jumps, so every key holds. With @every_frame it may also jump
 * between its breaks. The last key is at the last change. */
GArray *swoop_keyframes_find_steps (const SwoopSignal *signal, SwoopSpan span, gboolean every_frame);

/* The y of both handles of the easing from @key to the next one, which are at x = 1/3 and 2/3. */
void swoop_keyframe_get_easing (const SwoopKeyframe *key, guint axes, double *first, double *second);
