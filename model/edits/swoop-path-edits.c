/* Adding, closing, reversing and joining paths. */
#include "model/edits/swoop-path-edits.h"

#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-places.h"
#include "model/edits/swoop-split.h"
#include "model/scene/swoop-colors.h"

#include <glib/gi18n.h>

guint32
swoop_add_path (SwoopScene *draft, const GArray *nodes, gboolean closed)
{
  /* Translators: the name of a new path. */
  SwoopPath *path = swoop_path_new (swoop_scene_unique_name (draft->paths, _ ("Path")));

  path->info.color = swoop_scene_pick_color (draft);
  path->closed = closed;
  g_array_append_vals (path->nodes, nodes->data, nodes->len);
  for (guint i = 0; i < path->nodes->len; i++)
    swoop_update_auto_node (path, i);
  g_ptr_array_add (draft->paths, path);
  swoop_add_actor (draft, path->info.id);
  return path->info.id;
}

static SwoopNode *
end_node (const SwoopPath *path, gboolean last)
{
  return swoop_path_node (path, last ? path->nodes->len - 1 : 0);
}

static gboolean
coincide (const SwoopNode *a, const SwoopNode *b)
{
  return swoop_vec_distance (a->position, b->position) < SWOOP_COINCIDENT;
}

/* Gives @kept whatever only @lost has. */
static void
inherit (SwoopNode *kept, const SwoopNode *lost)
{
  kept->data = kept->data ? kept->data : lost->data;
  kept->extra = kept->extra ? kept->extra : lost->extra;
  kept->radius = kept->radius > 0 ? kept->radius : lost->radius;
}

static void
close_path (SwoopScene *draft, const SwoopPath *old)
{
  SwoopPath *path = swoop_scene_touch_path (draft, old->info.id);
  g_autoptr (GPtrArray) followers = swoop_touch_followers (draft, old->info.id);

  path->closed = TRUE;
  if (old->nodes->len > 1 && coincide (end_node (old, FALSE), end_node (old, TRUE)))
    {
      g_array_set_size (path->nodes, old->nodes->len - 1);
      end_node (path, FALSE)->in = end_node (old, TRUE)->in;
      inherit (end_node (path, FALSE), end_node (old, TRUE));
      if (end_node (path, FALSE)->kind != SWOOP_NODE_AUTO)
        swoop_settle_node_kind (path, 0);
      swoop_update_auto_node (path, 0);
    }
  else if (old->nodes->len > 0)
    {
      swoop_update_auto_node (path, 0);
      swoop_update_auto_node (path, path->nodes->len - 1);
    }
  for (guint i = 0; i < followers->len; i++)
    {
      SwoopActor *actor = g_ptr_array_index (followers, i);
      gboolean is_default = swoop_actor_has_default_keys (actor, old);

      swoop_shift_places (actor, old, path, 0);
      if (is_default)
        swoop_actor_key (actor, 1)->at = swoop_path_count_segments (path);
    }
}

void
swoop_set_path_closed (SwoopScene *draft, guint32 path_id, gboolean closed)
{
  g_autoptr (SwoopPath) old = swoop_path_ref (swoop_scene_find_path (draft, path_id));

  if (!closed == !old->closed)
    return;
  if (closed)
    close_path (draft, old);
  else if (old->nodes->len > 0)
    swoop_cut_path (draft, &(SwoopCuts){ old, (guint[]){ 0, old->nodes->len }, 1 });
  else
    {
      SwoopPath *path = swoop_scene_touch_path (draft, path_id);

      path->closed = FALSE;
      swoop_renumber_places (draft, old, path);
    }
}

/* A closed path keeps its first node. */
static void
reverse (SwoopScene *draft, guint32 path_id, gboolean turn_round)
{
  g_autoptr (SwoopPath) old = swoop_path_ref (swoop_scene_find_path (draft, path_id));
  g_autoptr (GPtrArray) followers = swoop_touch_followers (draft, path_id);
  SwoopPath *path = swoop_scene_touch_path (draft, path_id);

  for (guint i = 0; i < old->nodes->len; i++)
    {
      SwoopNode *node = swoop_path_node (path, swoop_path_count_segments (old) - i);

      *node = *swoop_path_node (old, i);
      node->in = swoop_path_node (old, i)->out;
      node->out = swoop_path_node (old, i)->in;
    }
  for (guint i = 0; i < followers->len; i++)
    swoop_mirror_places (g_ptr_array_index (followers, i), old, turn_round);
}

void
swoop_reverse_path (SwoopScene *draft, guint32 path_id)
{
  reverse (draft, path_id, TRUE);
}

typedef struct
{
  const SwoopPath *path;
  gboolean last;
} End;

static gboolean
has_free_ends (const SwoopScene *scene, const SwoopPath *path)
{
  return path != NULL && !path->closed && !swoop_scene_is_locked (scene, &path->info) && path->nodes->len > 0;
}

/* Of equally near pairs, the one that reverses neither path wins. */
static void
choose_nearest_ends (End ends[2])
{
  static const gboolean pairs[][2] = { { TRUE, FALSE }, { FALSE, TRUE }, { TRUE, TRUE }, { FALSE, FALSE } };
  double least = INFINITY;

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      double gap = swoop_vec_distance (end_node (ends[0].path, pairs[i][0])->position,
                                       end_node (ends[1].path, pairs[i][1])->position);

      if (gap < least)
        {
          least = gap;
          ends[0].last = pairs[i][0];
          ends[1].last = pairs[i][1];
        }
    }
}

static gboolean
find_ends (const SwoopScene *scene, const SwoopSelection *selection, End ends[2])
{
  SwoopItemKind kind =
      swoop_selection_count (selection, SWOOP_ITEM_NODE) > 0 ? SWOOP_ITEM_NODE : SWOOP_ITEM_PATH;
  guint count = 0;

  for (guint i = 0; i < selection->items->len; i++)
    {
      const SwoopItem *item = swoop_selection_item (selection, i);
      const SwoopPath *path = item->kind == kind ? swoop_scene_find_path (scene, item->owner) : NULL;

      if (item->kind != kind)
        continue;
      if (count == 2 || !has_free_ends (scene, path) ||
          (kind == SWOOP_ITEM_NODE && item->id != end_node (path, FALSE)->id &&
           item->id != end_node (path, TRUE)->id))
        return FALSE;
      ends[count++] = (End){ path, item->id == end_node (path, TRUE)->id };
    }
  if (count == 2 && kind == SWOOP_ITEM_PATH)
    choose_nearest_ends (ends);
  return count == 2;
}

gboolean
swoop_can_join (const SwoopScene *scene, const SwoopSelection *selection)
{
  End ends[2];

  return find_ends (scene, selection, ends);
}

/* Path @kept_id takes in the nodes and actors of @other_id, after its own nodes or before them. */
static void
absorb (SwoopScene *draft, guint32 kept_id, guint32 other_id, gboolean after)
{
  g_autoptr (SwoopPath) old = swoop_path_ref (swoop_scene_find_path (draft, kept_id));
  g_autoptr (SwoopPath) other =
      g_ptr_array_steal_index (draft->paths, swoop_scene_index_of (draft->paths, other_id));
  const SwoopPath *head = after ? old : other, *tail = after ? other : old;
  SwoopPath *path = swoop_scene_touch_path (draft, kept_id);
  gboolean merges = coincide (end_node (head, TRUE), end_node (tail, FALSE));
  guint seam = head->nodes->len - 1, offset = head->nodes->len - merges;

  path->info.data = old->info.data ? old->info.data : other->info.data;
  path->info.extra = old->info.extra ? old->info.extra : other->info.extra;
  g_array_insert_vals (path->nodes, after ? old->nodes->len : 0, swoop_path_node (other, after && merges),
                       other->nodes->len - merges);
  if (merges)
    {
      inherit (swoop_path_node (path, seam), end_node (other, !after));
      swoop_path_node (path, seam)->in = end_node (head, TRUE)->in;
      swoop_path_node (path, seam)->out = end_node (tail, FALSE)->out;
    }
  swoop_settle_node_kind (path, seam);
  swoop_settle_node_kind (path, offset);
  for (guint i = 0; i < draft->actors->len; i++)
    {
      guint32 followed = swoop_scene_actor (draft, i)->path_id;

      if (followed == head->info.id)
        swoop_shift_places (swoop_touch_actor_at (draft, i), head, path, 0);
      else if (followed == tail->info.id)
        swoop_shift_places (swoop_touch_actor_at (draft, i), tail, path, offset);
    }
}

void
swoop_join_paths (SwoopScene *draft, const SwoopSelection *selection)
{
  End ends[2];
  guint32 kept, other;

  if (!find_ends (draft, selection, ends))
    return;
  kept = ends[0].path->info.id;
  other = ends[1].path->info.id;
  if (kept == other)
    {
      swoop_set_path_closed (draft, kept, TRUE);
      return;
    }
  if (ends[0].last == ends[1].last)
    reverse (draft, other, FALSE);
  absorb (draft, kept, other, ends[0].last);
}

guint
swoop_count_actors_on (const SwoopScene *scene, guint32 path_id)
{
  guint count = 0;

  for (guint i = 0; i < scene->actors->len; i++)
    count += swoop_scene_actor (scene, i)->path_id == path_id;
  return count;
}
