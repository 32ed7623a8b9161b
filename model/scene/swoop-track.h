/* The kinds of track. What sets one apart from another is said in its row, and never by its place here. */
#pragma once

#include "model/scene/swoop-channel.h"

#include <glib.h>
#include <math.h>

#define SWOOP_LEAST_PIXELS 0.01 /* a smaller jump does not show */

/* In the order of the project file, the inspector and the timeline. */
typedef enum
{
  SWOOP_TRACK_X,
  SWOOP_TRACK_Y,
  SWOOP_TRACK_Z,
  SWOOP_TRACK_ROTATION,
  SWOOP_TRACK_SCALE_X,
  SWOOP_TRACK_SCALE_Y,
  SWOOP_TRACK_OPACITY,
  SWOOP_TRACK_ZOOM,
  SWOOP_TRACK_CLIP,
  SWOOP_TRACK_AIM,
  SWOOP_TRACK_WIGGLE,
  SWOOP_TRACK_TINT_RED,
  SWOOP_TRACK_TINT_GREEN,
  SWOOP_TRACK_TINT_BLUE,
  SWOOP_N_TRACKS
} SwoopTrackKind;

/* What follows from a track's being in pixels, in degrees, or a ratio. */
typedef struct
{
  const char *symbol; /* to be translated */
  gboolean is_angle;
  double per_pixel;  /* how much of it counts as one pixel of tolerance */
  double least_seen; /* a smaller jump does not show */
  double nudge;      /* for one press of a key on the timeline */
  double step;       /* for one step of the inspector's entry */
  double usual_span; /* of the graph, for a track that never changes */
} SwoopTrackUnit;

typedef struct
{
  const char *name;              /* in a project file */
  const char *label, *key_label; /* to be translated; the second names its key button */
  const SwoopTrackUnit *unit;    /* NULL if its keys hold a name, and not a number */
  double rest;                   /* the value with no keys */
  double min, max;
  SwoopChannel channel;
  double tolerance_share;    /* under 1 if it adds to a curve that has errors of its own */
  gboolean is_logarithmic;   /* whether it eases by ratios */
  gboolean is_pan;           /* whether it moves the actor across the stage, as a path does */
  gboolean graphs_its_range; /* whether the graph always shows all from min to max */
  gboolean is_extra; /* whether it has no `channel`, and is shown only for an actor that has a use for it */
} SwoopTrackInfo;

extern const SwoopTrackInfo swoop_track_infos[SWOOP_N_TRACKS];

static inline gboolean
swoop_track_holds_numbers (SwoopTrackKind kind)
{
  return swoop_track_infos[kind].unit != NULL;
}

/* From a key's value to the number that is eased, and back. */
static inline double
swoop_track_to_eased (SwoopTrackKind kind, double value)
{
  return swoop_track_infos[kind].is_logarithmic ? log (value) : value;
}

static inline double
swoop_track_from_eased (SwoopTrackKind kind, double eased)
{
  return swoop_track_infos[kind].is_logarithmic ? exp (eased) : eased;
}
