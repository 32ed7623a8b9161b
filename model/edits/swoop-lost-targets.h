/* What takes the place of a key's shift, once the actor that it went to or with is deleted. */
#pragma once

#include "model/preview/swoop-preview.h"

/* Whether a key of @draft had a target in @before that is gone. */
gboolean swoop_has_lost_targets (const SwoopScene *draft, const SwoopPreview *before);

/* Keys the offset tracks of each such actor, so that its first copy is where it was in @before at each of its
 * keys and at the scene's @time. @after is a preview of @draft. A track with a period of its own is left
 * alone. */
void swoop_offset_lost_targets (SwoopScene *draft, const SwoopPreview *before, const SwoopPreview *after,
                                double time);
