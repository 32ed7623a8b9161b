/* All the curves that the stage position of one copy of an actor is made of. They tell where it may break,
 * and when it begins to repeat. */
#pragma once

#include "model/compiler/swoop-linker.h"
#include "model/compiler/swoop-repetition.h"

typedef struct SwoopInfluences SwoopInfluences;

/* With none yet. Messages are about @follower, which must have a leader. */
SwoopInfluences *swoop_influences_new (SwoopLinker *linker, const SwoopActor *follower);
void swoop_influences_free (SwoopInfluences *influences);

/* Add those of a copy's position, or those of the space that @parent gives to a child. They fail, and name
 * the cause, if the game has a say in it. */
gboolean swoop_influences_add_position (SwoopInfluences *influences, guint actor, guint copy, GError **error);
gboolean swoop_influences_add_space (SwoopInfluences *influences, const SwoopCompiledParent *parent,
                                     guint parent_copy, GError **error);

/* In scene time. Fails if their periods never meet. */
gboolean swoop_influences_find_repetition (const SwoopInfluences *influences, SwoopRepetition *repetition,
                                           GError **error);

/* As swoop_curve_list_breaks(), in scene time. */
void swoop_influences_list_breaks (const SwoopInfluences *influences, double from, double until,
                                   GArray *times, SwoopBudget *budget);

gint64 swoop_influences_count_pieces (const SwoopInfluences *influences);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopInfluences, swoop_influences_free)
