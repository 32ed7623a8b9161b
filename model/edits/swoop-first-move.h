/* An actor is its own first move, so another can be first only by changing places with it. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Exchanges what the actor at the index @owner and its move at @index do, and their names as moves. Each
 * keeps its id, and every move its speed and the like. The old first move is in the order and takes over the
 * blend. Returns FALSE, with nothing changed, if the move has another parent than the actor, since the
 * actor's start and copies would change with that. */
gboolean swoop_exchange_first_move (SwoopScene *draft, guint owner, guint index);
