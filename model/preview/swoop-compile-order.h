/* What the references of a scene mean for compiling it. Most edits change none, so previews share this.
 * Reference-counted. */
#pragma once

#include "model/scene/swoop-item-graph.h"

typedef struct
{
  GArray *actors;                /* their indices (guint), each after those that it refers to */
  GHashTable *targets;           /* the ids of the items that some actor refers to */
  gboolean has_loose_references; /* such as an emitter's, which the order takes no account of */
  gboolean *is_alone;            /* by index: whether it refers to no actor, and none to it */
} SwoopCompileOrder;

/* Returns a reference to @old if that, which was made for @old_scene, holds for @scene too. Both may be NULL.
 */
SwoopCompileOrder *swoop_compile_order_new (const SwoopScene *scene, SwoopCompileOrder *old,
                                            const SwoopScene *old_scene, SwoopReferenceLister lister);
void swoop_compile_order_unref (SwoopCompileOrder *order);
