/* Edits to an actor's keys on its path. Times here are seconds on the actor's clock, from its start.
 * Governed legs take the time that they need, so keys after one keep their times only if its motion is the
 * same. */
#pragma once

#include "model/scene/swoop-selection.h"

/* The scene time of a key, track key or event, when it first comes; NAN if the actor has no such thing. */
double swoop_key_scene_time (const SwoopScene *scene, guint32 actor_id, guint32 key_id);

/* Puts a key at @distance along the path, at the time when the actor first passes there; the other keys keep
 * their times. Where the trip never goes, the trip grows to reach it. Returns the key's id, which is that of
 * an existing key if one is there. */
guint32 swoop_add_key_at_distance (SwoopScene *draft, guint32 actor_id, double distance);

/* Puts a key where the actor is at @time, likewise; after the trip's end it is a further key at the last
 * one's place. */
guint32 swoop_add_key_at_time (SwoopScene *draft, guint32 actor_id, double time);

/* Moves a key, a pinned track key or an event with a place to @distance along the path. The path's keys all
 * keep their times. */
void swoop_slide_key (SwoopScene *draft, guint32 actor_id, guint32 key_id, double distance);

/* Removes the selected keys, track keys and events; the others keep their times. An actor keeps at least one
 * key. */
void swoop_delete_keys (SwoopScene *draft, const SwoopSelection *selection);

/* Sets the ease of the selected keys and track keys. Clips change at once, and have none. */
void swoop_set_keys_ease (SwoopScene *draft, const SwoopSelection *selection, const SwoopEase *ease);
