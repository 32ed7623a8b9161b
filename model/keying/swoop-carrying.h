/* Moving markers with what sits on them. */
#pragma once

#include "model/preview/swoop-preview.h"
#include "model/scene/swoop-selection.h"

/* The selected markers, the groups, actors and instances that begin on one of them, and the keys and events
 * that come on one. It has nothing that is locked, and nothing that is inside another of its items. A marker
 * at 0 carries nothing, since all that has not been given a time is there. */
SwoopSelection *swoop_list_carried (const SwoopPreview *preview, const SwoopSelection *selection);

/* Moves @carried, or with @alone just its markers, by @seconds or as far as they can go together: no marker
 * before 0, and no key past another of its path. Returns how far they moved. */
double swoop_move_markers (SwoopScene *draft, const SwoopSelection *carried, double seconds, gboolean alone);
