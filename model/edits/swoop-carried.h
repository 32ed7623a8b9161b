/* What of a selection moves anyway, because its parent or its leader does. For swoop-arrange.c. */
#pragma once

#include "model/scene/swoop-selection.h"

/* A new selection of all such actors, paths and instances, whether or not they are selected themselves. NULL
 * if no actor has a parent or a leader. */
SwoopSelection *swoop_list_carried_items (const SwoopScene *scene, const SwoopSelection *selection);

/* A new selection with the members of @selection's groups in their place, and nothing of what is @carried. */
SwoopSelection *swoop_selection_drop_carried (const SwoopScene *scene, const SwoopSelection *selection,
                                              const SwoopSelection *carried);
