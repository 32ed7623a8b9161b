#pragma once

#include "model/scene/swoop-scene.h"

/* That each move has an owner, a name of its own there and a `then` among its siblings, that no actor has too
 * many, and that no instance repeats one alone. */
gboolean swoop_check_moves (const SwoopScene *scene, GError **error);

/* That every actor and move of a settled scene starts within the limit of time. */
gboolean swoop_check_starts (const SwoopScene *scene, GError **error);
