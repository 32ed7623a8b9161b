/* A scene as one tree, flattened into rows. Markers are not in it.
 *
 * Each group is followed by all that it holds. The top level, and each group, lists its groups; then its
 * paths, each followed by those of its actors that are in the same group; then its other actors; then its
 * instances. Those of one kind keep the scene's order.
 *
 * An actor is followed by its later moves. A path that only moves follow comes after the first of those in
 * its group. Such rows have their actor's `beside`. */
#pragma once

#include "model/scene/swoop-scene.h"

typedef struct
{
  const SwoopItemInfo *item;
  SwoopItemKind kind;
  guint index;             /* in the scene's list of that kind */
  int parent;              /* the row of its group, or -1 */
  int beside;              /* for an actor that is listed with its path, the path's row; otherwise -1 */
  int owner;               /* for a move, and a path that is listed with one, the actor's row; otherwise -1 */
  guint depth;             /* how many groups it is inside */
  guint end;               /* the row after all that it holds; for any but a group, the next row */
  gboolean hidden, locked; /* by its own flag, or by that of a group that it is inside */
} SwoopTreeRow;

typedef struct
{
  SwoopScene *scene;
  SwoopTreeRow *rows;
  guint count;
  GHashTable *by_id; /* private */
} SwoopSceneTree;

/* Takes time in proportion to the items. @scene must have no circle, and must not change while the tree is in
 * use. */
SwoopSceneTree *swoop_scene_tree_new (const SwoopScene *scene);
void swoop_scene_tree_free (SwoopSceneTree *tree);

/* Makes @tree that of @scene if their rows, names and counts of copies are the same, as after most edits.
 * That is much quicker than making a tree. Otherwise it changes nothing, and returns FALSE. */
gboolean swoop_scene_tree_follow (SwoopSceneTree *tree, const SwoopScene *scene);

/* The row of the item with @id, or -1. In constant time. */
int swoop_scene_tree_find (const SwoopSceneTree *tree, guint32 id);

/* Whether @row is @ancestor, or inside it at any depth. */
static inline gboolean
swoop_scene_tree_is_within (const SwoopSceneTree *tree, guint row, guint ancestor)
{
  return row >= ancestor && row < tree->rows[ancestor].end;
}

/* Whether soloing the items with the ids @solo leaves @row out. Nothing is left out if that is NULL or empty.
 * A soloed path keeps the actors that are listed with it, and such an actor keeps its path. */
gboolean swoop_scene_tree_is_outside_solo (const SwoopSceneTree *tree, guint row, GHashTable *solo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopSceneTree, swoop_scene_tree_free)
