/* Edits to templates: the actors that say what one particle does. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Adds a template on a level path of @length, in the first free line of the stage's top left corner, and
 * lends it for changing. */
SwoopActor *swoop_add_template (SwoopScene *draft, const char *name, const char *color, double length);

/* A template is not live, and neither aims at, follows nor goes to anything, so the actor and its moves lose
 * all that. */
void swoop_make_template (SwoopScene *draft, guint32 actor_id);

/* The first actor or move that fires the template, or NULL. */
const SwoopActor *swoop_find_emitter (const SwoopScene *scene, guint32 template_id);

/* An emitter needs a life once its template never ends. Where the edit from @before has brought that about,
 * this gives it one: as long as its particles lived until then. Both scenes must be settled. Returns a
 * reference to @scene, or to a changed copy. */
SwoopScene *swoop_keep_lives (const SwoopScene *scene, const SwoopScene *before);
