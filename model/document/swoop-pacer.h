/* Chooses which of the screen's frames show a new picture, and remembers how long each picture stayed. */
#pragma once

#include <glib-object.h>

typedef enum
{
  SWOOP_PACING_FULL, /* "full": every frame of the screen */
  SWOOP_PACING_60,   /* "60" to "10": at most so many frames a second */
  SWOOP_PACING_30,
  SWOOP_PACING_20,
  SWOOP_PACING_10,
  SWOOP_PACING_UNEVEN,     /* "uneven": frames of changing length, with a hitch now and then */
  SWOOP_PACING_EVERY_FRAME /* "every-frame": none of the scene's frames is dropped, so it may fall behind */
} SwoopPacing;

#define SWOOP_TYPE_PACING (swoop_pacing_get_type ())
GType swoop_pacing_get_type (void);

#define SWOOP_PACER_MEMORY 90 /* frames */

/* All zeroes is a pacer that has seen no frame. Times are in microseconds. */
typedef struct
{
  gboolean running;
  gint64 shown;  /* when the last picture was */
  double due;    /* when the last picture should have been */
  guint64 count; /* of lengths so far */
  double lengths[SWOOP_PACER_MEMORY];
} SwoopPacer;

/* Call on each frame of the screen. Returns the seconds since the last picture if another is due, and
 * otherwise 0, as on the first call. @scene_fps is how often the scene's own frames fall due. */
double swoop_pacer_tick (SwoopPacer *pacer, SwoopPacing pacing, double scene_fps, gint64 now);

/* How many frames are remembered, and the milliseconds that one of them took; @age 0 is the latest. */
guint swoop_pacer_count_frames (const SwoopPacer *pacer);
double swoop_pacer_get_frame (const SwoopPacer *pacer, guint age);

/* The mean milliseconds of the frames in about the last second, and the most of any that is remembered. Both
 * are 0 with no frames. */
double swoop_pacer_get_mean (const SwoopPacer *pacer);
double swoop_pacer_get_worst (const SwoopPacer *pacer);
