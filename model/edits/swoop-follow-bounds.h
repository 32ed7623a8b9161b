#pragma once

#include "model/preview/swoop-preview.h"

/* Bounds to begin with, which are just wide enough to leave the follower's motion as it is. */
SwoopFollowBounds swoop_suggest_follow_bounds (const SwoopPreviewActor *follower);
