#pragma once

#include "model/scene/swoop-scene.h"

/* Whether every value in @scene is in range and within the limits. The error names the field as a project
 * file spells it. Whatever @scene shares with @checked, a valid scene or NULL, is not looked at again. */
gboolean swoop_scene_validate (const SwoopScene *scene, const SwoopScene *checked, GError **error);

/* Validates @draft and returns it settled (see swoop-settle.h), or NULL. That is @draft itself unless it has
 * moves or parents. @checked must be settled too. */
SwoopScene *swoop_scene_accept (const SwoopScene *draft, const SwoopScene *checked, GError **error);
