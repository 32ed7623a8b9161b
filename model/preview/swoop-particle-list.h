/* The particles that are alive at a time, from the runtime. */
#pragma once

#include "swoop.h"

#include <glib.h>

/* An empty array of SwoopParticle. */
GArray *swoop_particle_list_new (void);

/* Replaces what @list holds. Keep one list for many times, and they are found in one pass. With more alive
 * than the limit it fails, and leaves @list empty. */
gboolean swoop_particle_list_fill (GArray *list, const SwoopPlayer *player, double time, GError **error);

/* As a pose of its template, to draw it by. */
SwoopPose swoop_particle_get_pose (const SwoopParticle *particle);
