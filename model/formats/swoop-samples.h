/* Poses from the runtime as CSV, for the csv export and for `swoop-cli sample`. */
#pragma once

#include "swoop.h"

#include <glib.h>

#define SWOOP_SAMPLES_HEADER \
  "time,actor,copy,x,y,z,rotation,scale_x,scale_y,opacity,zoom,distance,visible,clip,frame\n"

/* How many frames lie from 0 through @until. Fails if they would give more rows than the limit. */
gboolean swoop_samples_count_frames (double until, double fps, int actor_count, guint *frames,
                                     GError **error);

/* One row for @actor, or with -1 one for each actor. */
void swoop_samples_append (GString *out, const SwoopMotion *motion, int actor, double time);
