/* A copied emitter brings its template, which the scene that it is pasted into may have already. */
#pragma once

#include "model/scene/swoop-scene.h"

/* For each template that @copied fires and that @scene has under the same name and unchanged, maps its id to
 * that of the scene's in @new_ids; likewise its path, unless another actor of @copied is on it. @new_ids must
 * map the stand-ins. */
void swoop_share_templates (const SwoopScene *scene, const SwoopScene *copied, GHashTable *new_ids);
