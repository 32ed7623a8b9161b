/* What the tests of keying share. Their scenes have one actor, on a line of 1,000 px at 100 px/s. */
#pragma once

#include "tests/support/swoop-test-edits.h"

SwoopScene *on_line (const char *actor);
const SwoopActor *the_actor (const SwoopScene *scene);
guint32 actor_id (const SwoopScene *scene);

/* @names are pairs of a letter and an index: k for a key, z for a key of that track, e for an event. */
guint32 id_of (const SwoopScene *scene, const char *name);
SwoopSelection *select_keys (const SwoopScene *scene, const char *names);
double time_of (const SwoopScene *scene, const char *name);

/* The scene is sound, and the same as on_line (@actor). */
void assert_actor (const SwoopScene *scene, const char *actor);

/* The furthest apart that the actor is in two scenes, up to the time @until. */
double motion_gap (const SwoopScene *before, const SwoopScene *after, guint32 id, double until);
