/* Poses and events from the runtime as CSV, for the csv export and for swoop-cli. */
#pragma once

#include "swoop.h"

#include <glib.h>

#define SWOOP_SAMPLES_COLUMNS \
  "time,actor,copy,x,y,z,rotation,scale_x,scale_y,opacity,zoom,distance,visible,clip,frame"
#define SWOOP_SAMPLES_HEADER SWOOP_SAMPLES_COLUMNS "\n"
#define SWOOP_EVENTS_HEADER "time,actor,copy,event,x,y,rotation,data\n"
#define SWOOP_PARTICLES_HEADER \
  "time,id,actor,emitter,copy,born,x,y,rotation,scale_x,scale_y,opacity,clip,frame\n"

/* Fails if that is more than a table may have. */
gboolean swoop_samples_check_rows (double rows, GError **error);

void swoop_samples_append_particle (GString *out, const SwoopMotion *motion, double time,
                                    const SwoopParticle *particle);

/* In these, @actor may be SWOOP_ALL_ACTORS. */

/* The rows that it has at each time. */
double swoop_samples_count_copies (const SwoopMotion *motion, int actor);

/* How many frames lie from 0 through @until. Fails if @rows_each for every one would pass the limit. */
gboolean swoop_samples_count_frames (double rows_each, double until, double fps, guint *frames,
                                     GError **error);

/* One row for each copy. A template has rows only if it is the actor asked for. */
void swoop_samples_append (GString *out, const SwoopPlayer *player, int actor, double time);

/* Fails if the events from 0 through @until would give more rows than the limit. */
gboolean swoop_samples_check_events (const SwoopMotion *motion, int actor, double until, GError **error);

/* One row, with the pose at the event's time. A marker's has no actor, copy or pose. */
void swoop_samples_append_event (GString *out, const SwoopPlayer *player, const SwoopEvent *event);
