/* An actor's three tint tracks, as one colour. */
#pragma once

#include "model/compiler/swoop-played-trip.h"
#include "model/scene/swoop-colors.h"
#include "model/scene/swoop-selection.h"

static inline gboolean
swoop_track_is_tint (SwoopTrackKind kind)
{
  return kind == SWOOP_TRACK_TINT_RED || kind == SWOOP_TRACK_TINT_GREEN || kind == SWOOP_TRACK_TINT_BLUE;
}

gboolean swoop_actor_has_tint (const SwoopActor *actor);
SwoopColor swoop_actor_get_tint (const SwoopActor *actor, const SwoopTrip *trip, double scene_time);
gboolean swoop_actor_has_tint_key (const SwoopActor *actor, const SwoopTrip *trip, double scene_time,
                                   double fps);

/* These key, or delete the key of, all three tracks. @anchor is as for swoop_set_track_key(). */
void swoop_set_tint_key (SwoopScene *draft, guint32 actor_id, double scene_time, SwoopColor tint,
                         gboolean anchor);
void swoop_delete_tint_key (SwoopScene *draft, guint32 actor_id, double scene_time);

/* A new selection: @selection with @item toggled and, if that is a key of the tint, with the other tracks'
 * keys at the same moment treated alike. */
SwoopSelection *swoop_selection_toggle_with_tint (const SwoopScene *scene, const SwoopSelection *selection,
                                                  SwoopItem item);
