#include "widgets/common/swoop-tree-state.h"

#include "widgets/common/swoop-name-search.h"

struct _SwoopTreeState
{
  GObject parent_instance;

  SwoopDocument *document;
  GHashTable *collapsed; /* ids */
  GHashTable *opened;    /* the ids of the groups that the search has opened */
  SwoopSelection *solo;
  guint32 solo_began; /* an id from that moment; later items have greater ones */
  SwoopNameSearch *search;
  guint32 anchor; /* where a range begins; 0 once something else has changed the selection */

  /* Each is made when it is first needed. */
  SwoopSceneTree *tree;
  GArray *listed;
  gboolean *in_solo; /* for each row */
};

G_DEFINE_FINAL_TYPE (SwoopTreeState, swoop_tree_state, G_TYPE_OBJECT)

static void
announce_change (SwoopTreeState *self)
{
  g_clear_pointer (&self->listed, g_array_unref);
  g_signal_emit_by_name (self, "changed");
}

static void
forget_tree (SwoopTreeState *self)
{
  g_clear_pointer (&self->tree, swoop_scene_tree_free);
  g_clear_pointer (&self->listed, g_array_unref);
  g_clear_pointer (&self->in_solo, g_free);
}

const SwoopSceneTree *
swoop_tree_state_get_tree (SwoopTreeState *self)
{
  const SwoopScene *scene = swoop_document_get_scene (self->document);

  if (self->tree != NULL && (self->tree->scene == scene || swoop_scene_tree_follow (self->tree, scene)))
    return self->tree;
  forget_tree (self);
  self->tree = swoop_scene_tree_new (scene);
  return self->tree;
}

const GArray *
swoop_tree_state_get_listed (SwoopTreeState *self)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (self);
  g_autofree gboolean *kept = NULL;

  if (self->listed != NULL)
    return self->listed;
  if (swoop_name_search_is_on (self->search))
    kept = swoop_name_search_filter (self->search, tree);
  self->listed = g_array_sized_new (FALSE, FALSE, sizeof (SwoopItem), tree->count);
  for (guint row = 0; row < tree->count;)
    {
      SwoopItem item = swoop_whole_item (tree->rows[row].kind, tree->rows[row].item->id);

      if (kept == NULL || kept[row])
        g_array_append_val (self->listed, item);
      row = swoop_tree_state_is_collapsed (self, item.id) ? tree->rows[row].end : row + 1;
    }
  return self->listed;
}

gboolean
swoop_tree_state_is_collapsed (SwoopTreeState *self, guint32 group_id)
{
  return g_hash_table_contains (self->collapsed, GUINT_TO_POINTER (group_id)) &&
         !g_hash_table_contains (self->opened, GUINT_TO_POINTER (group_id));
}

void
swoop_tree_state_set_collapsed (SwoopTreeState *self, guint32 group_id, gboolean collapsed)
{
  if (swoop_tree_state_is_collapsed (self, group_id) == collapsed)
    return;
  g_hash_table_remove (self->opened, GUINT_TO_POINTER (group_id));
  if (collapsed)
    g_hash_table_add (self->collapsed, GUINT_TO_POINTER (group_id));
  else
    g_hash_table_remove (self->collapsed, GUINT_TO_POINTER (group_id));
  announce_change (self);
}

void
swoop_tree_state_set_all_collapsed (SwoopTreeState *self, gboolean collapsed)
{
  const SwoopScene *scene = swoop_document_get_scene (self->document);

  g_hash_table_remove_all (self->opened);
  g_hash_table_remove_all (self->collapsed);
  for (guint i = 0; i < scene->groups->len && collapsed; i++)
    g_hash_table_add (self->collapsed, GUINT_TO_POINTER (swoop_scene_group (scene, i)->info.id));
  announce_change (self);
}

void
swoop_tree_state_open_around (SwoopTreeState *self, guint32 id)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (self);
  int row = swoop_scene_tree_find (tree, id);
  gboolean changed = FALSE;

  for (int at = row < 0 ? -1 : tree->rows[row].parent; at >= 0; at = tree->rows[at].parent)
    changed |= g_hash_table_remove (self->collapsed, GUINT_TO_POINTER (tree->rows[at].item->id));
  if (changed)
    announce_change (self);
}

const SwoopSelection *
swoop_tree_state_get_solo (SwoopTreeState *self)
{
  return self->solo;
}

void
swoop_tree_state_set_solo (SwoopTreeState *self, const SwoopSelection *solo)
{
  g_autoptr (SwoopSelection) kept =
      solo ? swoop_selection_prune (solo, swoop_document_get_scene (self->document)) : swoop_selection_new ();

  if (swoop_selection_equal (kept, self->solo))
    return;
  if (solo != self->solo)
    self->solo_began = swoop_new_id ();
  g_clear_pointer (&self->in_solo, g_free);
  swoop_selection_unref (self->solo);
  self->solo = g_steal_pointer (&kept);
  g_signal_emit_by_name (self, "solo-changed");
  announce_change (self);
}

static gboolean *
mark_solo (SwoopTreeState *self, const SwoopSceneTree *tree)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  gboolean *in_solo = g_new0 (gboolean, tree->count);

  for (guint i = 0; i < self->solo->items->len; i++)
    {
      int row = swoop_scene_tree_find (tree, swoop_selection_item (self->solo, i)->id);

      /* A move cannot play without its actor. */
      if (row >= 0 && tree->rows[row].owner >= 0)
        row = tree->rows[row].owner;
      if (row >= 0)
        g_hash_table_add (ids, GUINT_TO_POINTER (tree->rows[row].item->id));
    }
  for (guint row = 0; row < tree->count; row++)
    {
      const SwoopTreeRow *entry = &tree->rows[row];

      if (entry->item->id < self->solo_began && swoop_scene_tree_is_outside_solo (tree, row, ids))
        continue;
      in_solo[row] = TRUE;
      if (entry->kind == SWOOP_ITEM_ACTOR && swoop_scene_actor (tree->scene, entry->index)->path_id != 0)
        in_solo[swoop_scene_tree_find (tree, swoop_scene_actor (tree->scene, entry->index)->path_id)] = TRUE;
    }
  return in_solo;
}

gboolean
swoop_tree_state_is_outside_solo (SwoopTreeState *self, guint32 id)
{
  const SwoopSceneTree *tree;
  int row;

  if (self->solo->items->len == 0)
    return FALSE;
  tree = swoop_tree_state_get_tree (self);
  if (self->in_solo == NULL)
    self->in_solo = mark_solo (self, tree);
  row = swoop_scene_tree_find (tree, id);
  return row >= 0 && !self->in_solo[row];
}

/* NULL at the top of the tree, so that a scene without groups needs no looking up. */
static const SwoopTreeRow *
find_group (SwoopTreeState *self, const SwoopItemInfo *item)
{
  const SwoopSceneTree *tree;
  int row;

  if (item->group_id == 0)
    return NULL;
  tree = swoop_tree_state_get_tree (self);
  row = swoop_scene_tree_find (tree, item->group_id);
  return row < 0 ? NULL : &tree->rows[row];
}

gboolean
swoop_tree_state_is_shown (SwoopTreeState *self, const SwoopItemInfo *item)
{
  const SwoopTreeRow *group = find_group (self, item);

  return !item->hidden && (group == NULL || !group->hidden) &&
         !swoop_tree_state_is_outside_solo (self, item->id);
}

gboolean
swoop_tree_state_is_editable (SwoopTreeState *self, const SwoopItemInfo *item)
{
  const SwoopTreeRow *group = find_group (self, item);

  return !item->locked && (group == NULL || !group->locked) && swoop_tree_state_is_shown (self, item);
}

gboolean
swoop_tree_state_is_searching (SwoopTreeState *self)
{
  return swoop_name_search_is_on (self->search);
}

gboolean
swoop_tree_state_matches (SwoopTreeState *self, const char *name)
{
  return swoop_name_search_matches (self->search, name);
}

static void
open_around_matches (SwoopTreeState *self)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (self);

  for (guint row = 0; row < tree->count; row++)
    if (tree->rows[row].parent >= 0 && swoop_name_search_matches (self->search, tree->rows[row].item->name))
      for (int at = tree->rows[row].parent; at >= 0; at = tree->rows[at].parent)
        g_hash_table_add (self->opened, GUINT_TO_POINTER (tree->rows[at].item->id));
}

void
swoop_tree_state_set_search (SwoopTreeState *self, const char *text)
{
  if (!swoop_name_search_set_text (self->search, text))
    return;
  g_hash_table_remove_all (self->opened);
  if (swoop_name_search_is_on (self->search))
    open_around_matches (self);
  announce_change (self);
}

static int
find_row (const GArray *rows, guint32 id)
{
  for (guint i = 0; i < rows->len && id != 0; i++)
    if (g_array_index (rows, SwoopItem, i).id == id)
      return (int) i;
  return -1;
}

/* After a selection made elsewhere, a range begins at what was selected last. */
static guint
find_anchor (SwoopTreeState *self, const GArray *rows, guint clicked)
{
  const SwoopSelection *selection = swoop_document_get_selection (self->document);
  int index = find_row (rows, self->anchor);

  if (index < 0 && selection->items->len > 0)
    index = find_row (rows, swoop_selection_item (selection, selection->items->len - 1)->owner);
  return index < 0 ? clicked : (guint) index;
}

static void
select_range (SwoopTreeState *self, const GArray *rows, guint from, guint to, gboolean adding)
{
  const SwoopSelection *old = swoop_document_get_selection (self->document);
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  int way = to < from ? -1 : 1;

  for (guint i = 0; adding && i < old->items->len; i++)
    swoop_selection_add (selection, *swoop_selection_item (old, i));
  for (int i = (int) from; i != (int) to + way; i += way)
    swoop_selection_add (selection, g_array_index (rows, SwoopItem, i));
  swoop_document_select (self->document, selection);
}

void
swoop_tree_state_click_row (SwoopTreeState *self, const GArray *rows, guint clicked,
                            GdkModifierType modifiers)
{
  gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;
  gboolean control = (modifiers & GDK_CONTROL_MASK) != 0;
  guint anchor = shift ? find_anchor (self, rows, clicked) : clicked;
  SwoopItem first = g_array_index (rows, SwoopItem, anchor);

  if (shift)
    select_range (self, rows, anchor, clicked, control);
  else
    swoop_document_select_item (self->document, first, control);
  self->anchor = first.id;
}

static void
forget_anchor (SwoopTreeState *self)
{
  self->anchor = 0;
}

static void
follow_scene (SwoopTreeState *self)
{
  if (self->solo->items->len > 0)
    swoop_tree_state_set_solo (self, self->solo);
}

static void
start_afresh (SwoopTreeState *self)
{
  swoop_tree_state_set_solo (self, NULL);
  swoop_tree_state_set_search (self, "");
}

static void
swoop_tree_state_finalize (GObject *object)
{
  SwoopTreeState *self = SWOOP_TREE_STATE (object);

  g_object_unref (self->document);
  forget_tree (self);
  g_hash_table_unref (self->collapsed);
  g_hash_table_unref (self->opened);
  swoop_selection_unref (self->solo);
  swoop_name_search_free (self->search);
  G_OBJECT_CLASS (swoop_tree_state_parent_class)->finalize (object);
}

static void
swoop_tree_state_class_init (SwoopTreeStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_tree_state_finalize;
  g_signal_new ("changed", SWOOP_TYPE_TREE_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("solo-changed", SWOOP_TYPE_TREE_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
swoop_tree_state_init (SwoopTreeState *self)
{
  self->collapsed = g_hash_table_new (NULL, NULL);
  self->solo = swoop_selection_new ();
  self->opened = g_hash_table_new (NULL, NULL);
  self->search = swoop_name_search_new ();
}

SwoopTreeState *
swoop_tree_state_new (SwoopDocument *document)
{
  SwoopTreeState *self = g_object_new (SWOOP_TYPE_TREE_STATE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_scene), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (forget_anchor), self,
                           G_CONNECT_SWAPPED);
  return self;
}
