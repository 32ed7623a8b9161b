/* A sprite's file, where paths or a project could have been meant. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Whether @file holds a sprite and no paths. It may still be damaged, or lack its images. */
gboolean swoop_is_sprite_file (const char *file);

/* A new project with the sprite as a prop in the middle of its stage. */
SwoopScene *swoop_import_sprite (const char *file, GPtrArray *warnings, GError **error);
