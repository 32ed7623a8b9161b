/* What of a selection can be moved about. For the files behind swoop-arrange.h. */
#pragma once

#include "model/edits/swoop-actor-transform.h"
#include "model/scene/swoop-selection.h"

/* A path, a node, an actor without a path, or an instance. */
typedef struct
{
  guint32 id;
  guint32 owner_id; /* a node's path, or else the same */
  guint32 unit_id;  /* of the outermost selected group or actor with moves that it is in, or else its own */
  SwoopBox box;
} SwoopMovable;

/* A new selection that also has the members of its groups, and the later moves that go with its actors. */
SwoopSelection *swoop_selection_add_moves (const SwoopScene *scene, const SwoopSelection *selection);

GArray *swoop_list_movables (const SwoopScene *scene, const SwoopSelection *selection);

/* The same with their boxes in @frame. @spaces is as for swoop_spaces_find(). */
GArray *swoop_list_movables_in (const SwoopScene *scene, const SwoopSelection *selection, GHashTable *spaces,
                                const SwoopSpace *frame);

/* One for each unit, with its id and the box around all its parts. */
GArray *swoop_merge_movables (const GArray *movables);

SwoopBox swoop_bound_movables (const GArray *movables);

/* Whether @item is itself selected, and not locked. */
static inline gboolean
swoop_item_is_chosen (const SwoopScene *scene, const SwoopItemInfo *item, const SwoopSelection *selection)
{
  return swoop_selection_has (selection, item->id) && !swoop_scene_is_locked (scene, item);
}

/* Moves each movable by the cairo_matrix_t that @matrices has for its id. If all the nodes of a path are
 * selected and it has one for the path too, the path's actors go by that. */
SwoopUnturned swoop_transform_each (SwoopScene *draft, const SwoopSelection *selection, GHashTable *matrices);
