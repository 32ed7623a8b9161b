/* An actor's moves in a preview. The actor itself stands for its first move. */
#pragma once

#include "model/preview/swoop-preview.h"

/* A move's owner; for any other actor, itself. */
const SwoopPreviewActor *swoop_preview_move_get_owner (const SwoopPreviewActor *move);

/* The next move of the same actor, as they are listed, and as the order plays them; or NULL. */
const SwoopPreviewActor *swoop_preview_move_get_next (const SwoopPreviewActor *move);
const SwoopPreviewActor *swoop_preview_move_get_successor (const SwoopPreviewActor *move);

/* Whether it is an actor with later moves. */
gboolean swoop_preview_actor_has_moves (const SwoopPreviewActor *previewed);

/* Seconds with all its laps, or INFINITY. */
double swoop_preview_move_get_length (const SwoopPreviewActor *move);

/* FALSE if only a call reaches it. */
gboolean swoop_preview_move_is_in_order (const SwoopPreviewActor *move);

/* The move of its order that the actor's first copy plays at a scene time. For a later move, itself. */
const SwoopPreviewActor *swoop_preview_actor_find_move (const SwoopPreviewActor *previewed, double time);
