/* How many particles an actor may have alive, worked out from its firings without firing them. */
#pragma once

#include "model/compiler/swoop-compiled.h"

/* For one copy of @body. @each_firing has a double for each emitter of @rules: the most that one of its
 * firings has alive. The emitters are taken to be at their busiest together. */
double swoop_count_most_alive (const SwoopCompiledActor *body, const SwoopRules *rules,
                               const GArray *each_firing);

/* The most copies that have particles alive at one time. */
guint swoop_count_copies_at_once (const SwoopCompiledActor *compiled);

/* The time of the last firing of a cue: 0 if it has none, and INFINITY if it repeats. */
double swoop_find_last_firing (const SwoopCompiledActor *body, const SwoopRules *rules, guint cue);

/* An actor is taken to be at its busiest from its first volley until its last particle dies. */
typedef struct
{
  const char *name;
  double count;    /* 0 if it fires none of its own */
  double from, to; /* scene times */
} SwoopParticleLoad;

SwoopParticleLoad swoop_find_particle_load (const SwoopCompiledActor *compiled);

/* Fails if @loads could have too many alive together, and sets @culprit to the index of the one too many. */
gboolean swoop_check_particle_loads (const GArray *loads, guint *culprit, GError **error);

/* The same for the @actors of a motion. */
gboolean swoop_check_scene_particles (const GPtrArray *actors, GError **error);
