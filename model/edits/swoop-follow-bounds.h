#pragma once

#include "model/preview/swoop-preview.h"

/* Bounds to begin with. A camera gets the backdrop's; any others are just wide enough to leave the follower's
 * motion as it is. */
SwoopFollowBounds swoop_suggest_follow_bounds (const SwoopPreviewActor *follower);
