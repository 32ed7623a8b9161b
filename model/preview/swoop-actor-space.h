/* What an actor's own coordinates are counted in: its path, its position, its offsets and its slots. */
#pragma once

#include "model/geometry/swoop-space.h"
#include "model/preview/swoop-preview.h"

/* Whether that is ever anything but the stage. A template is drawn as if fired from the stage's origin,
 * whatever its parent. */
gboolean swoop_preview_actor_has_space (const SwoopPreviewActor *previewed);

/* NULL if it has none. */
const SwoopPreviewActor *swoop_preview_find_parent (const SwoopPreviewActor *previewed);

/* The space that @parent gives a child at a scene time, whether or not any actor has that parent yet. It is
 * that of the parent's first copy, or the stage if no such actor plays. */
SwoopSpace swoop_preview_parent_space (const SwoopPreview *preview, const SwoopParent *parent,
                                       double scene_time);

/* Its parent's space, with the shift of a move that starts from where the actor is. A follower's coordinates
 * count from its leader, where it comes to rest. */
SwoopSpace swoop_preview_actor_space (const SwoopPreviewActor *previewed, double scene_time);
