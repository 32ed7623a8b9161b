/* Ties each compiled actor to those that it refers to: its links and level, its copies under its parents, its
 * holds, its shake and its following. docs/relations.md says what these mean. */
#pragma once

#include "model/compiler/swoop-compiled.h"
#include "model/scene/swoop-item-index.h"

/* Indices are those of the scene's actors, moves included. */
typedef struct
{
  const SwoopScene *scene;
  SwoopItemIndex actors;
  double tolerance; /* the motion's */
  double *fineness; /* as from swoop_scene_list_fineness() */
  const SwoopCompiledActor **compiled;
  GHashTable *templates; /* what swoop-emitters.c has measured; or NULL */
} SwoopLinker;

/* Borrows @scene, which is settled and has no instances. @order is as from swoop_item_graph_sort(). */
SwoopLinker *swoop_linker_new (const SwoopScene *scene, const GArray *order, double tolerance);
void swoop_linker_free (SwoopLinker *linker);

/* What the actor at @index is to be compiled with. */
double swoop_linker_get_tolerance (const SwoopLinker *linker, guint index);

/* Completes what swoop_compile_actor() gave for the actor at @index. All that it refers to must have been
 * offered, and it fails if one has not. */
gboolean swoop_link_actor (SwoopLinker *linker, guint index, SwoopCompiledActor *compiled,
                           SwoopSceneBudget *scene_budget, GError **error);

/* Lends the linker an actor that is complete. */
static inline void
swoop_linker_offer (SwoopLinker *linker, guint index, const SwoopCompiledActor *compiled)
{
  linker->compiled[index] = compiled;
}

/* A link from the actor or move @holder to the actor with @target_id, or none if that is 0. */
SwoopLink swoop_linker_make_link (SwoopLinker *linker, const SwoopActor *holder, guint32 target_id);

/* Which of the @other_count copies at the end of @link is read by @copy, of @count. */
static inline guint
swoop_link_choose_copy (SwoopLink link, guint copy, guint count, guint other_count)
{
  return link.shared == 0 ? 0 : copy / (count / link.shared) * (other_count / link.shared);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopLinker, swoop_linker_free)
