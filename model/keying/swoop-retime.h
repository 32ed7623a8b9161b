/* Edits that change when things happen. Times here are the scene's, but leave holds out. Locked actors are
 * left alone.
 *
 * Without @ripple, the keys that are not selected keep their times. With it, each follows the last selected
 * key before it: a key on the path takes along the later keys of the path and of the tracks, and a track key
 * those of its own track. Events move as the keys of one more track do, by the time when they first fire. */
#pragma once

#include "model/scene/swoop-selection.h"

/* Moves the selected keys, with their waits, by @seconds or as far as they can go together: keys on a path
 * stay in order and a frame apart, and no track key comes before its actor's start. Track keys may pass each
 * other. Moving a first key changes `start`, and the track keys at the start go with it. Returns how far they
 * moved. */
double swoop_move_keys (SwoopScene *draft, const SwoopSelection *selection, double seconds, gboolean ripple);

/* How far swoop_move_keys() would move them. */
double swoop_limit_key_move (const SwoopScene *scene, const SwoopSelection *selection, double seconds,
                             gboolean ripple);

/* Moves each selected key of the scene's actor at @index by its own number of seconds, which @shifts holds by
 * id as a double. If they cannot all go so far, each goes the same share of its way. Returns that share. */
double swoop_shift_keys (SwoopScene *draft, guint index, const SwoopSelection *selection, GHashTable *shifts,
                         gboolean ripple);

/* Like swoop_move_keys(), but multiplies their distance in time from @pivot by a positive @factor, and snaps
 * what moves to multiples of @grain seconds. The track keys and events between two selected keys of a path go
 * along, selected or not; see swoop-stretching.h for what else does. Returns the factor used. */
double swoop_stretch_keys (SwoopScene *draft, const SwoopSelection *selection, double pivot, double factor,
                           double grain, gboolean ripple);

/* Without @ripple, the next leg gives up the time, down to one frame. */
void swoop_set_key_wait (SwoopScene *draft, guint32 actor_id, guint32 key_id, double wait, gboolean ripple);

/* Sets the mean speed of the leg that arrives at the key, and so moves the key. */
void swoop_set_leg_speed (SwoopScene *draft, guint32 actor_id, guint32 key_id, double speed, gboolean ripple);
