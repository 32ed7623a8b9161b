#include "model/edits/swoop-carried.h"

#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-movables.h"
#include "model/scene/swoop-scene-tree.h"

static guint32
get_carrier_id (const SwoopActor *actor)
{
  if (actor->is_template)
    return 0;
  return actor->parent.actor_id != 0 ? actor->parent.actor_id : actor->follow.actor_id;
}

static gboolean
has_carriers (const SwoopScene *scene)
{
  for (guint i = 0; i < scene->actors->len; i++)
    if (get_carrier_id (swoop_scene_actor (scene, i)) != 0 || swoop_scene_actor (scene, i)->is_template)
      return TRUE;
  return FALSE;
}

static const SwoopItemInfo *
find_item (const SwoopSceneTree *tree, guint32 id)
{
  int row = id != 0 ? swoop_scene_tree_find (tree, id) : -1;

  return row < 0 ? NULL : tree->rows[row].item;
}

static gboolean
moves_whole (const SwoopSceneTree *tree, const SwoopActor *actor, const SwoopSelection *chosen)
{
  const SwoopPath *path = (const SwoopPath *) find_item (tree, actor->path_id);

  if (path == NULL)
    return swoop_item_is_chosen (tree->scene, &actor->info, chosen);
  if (swoop_scene_is_locked (tree->scene, &path->info))
    return FALSE;
  if (!swoop_selection_touches (chosen, path->info.id))
    return swoop_item_is_chosen (tree->scene, &actor->info, chosen);
  return swoop_selection_has (chosen, path->info.id) ||
         swoop_count_selected_nodes (path, chosen) == path->nodes->len;
}

static gboolean is_carried (const SwoopSceneTree *tree, const SwoopActor *actor,
                            const SwoopSelection *chosen);

/* Particles go with their emitter, so to turn their template as well would turn them twice. */
static gboolean
is_template_carried (const SwoopSceneTree *tree, const SwoopActor *template, const SwoopSelection *chosen)
{
  for (guint i = 0; i < tree->scene->actors->len; i++)
    {
      const SwoopActor *emitter = swoop_scene_actor (tree->scene, i);

      if (swoop_events_find_emitter (emitter->events, swoop_actor_get_owner_id (template)) != NULL &&
          (moves_whole (tree, emitter, chosen) || is_carried (tree, emitter, chosen)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_carried (const SwoopSceneTree *tree, const SwoopActor *actor, const SwoopSelection *chosen)
{
  if (actor->is_template)
    return is_template_carried (tree, actor, chosen);
  while ((actor = (const SwoopActor *) find_item (tree, get_carrier_id (actor))) != NULL)
    if (moves_whole (tree, actor, chosen))
      return TRUE;
  return FALSE;
}

/* Whether all that plays in its source is carried from outside that. */
static gboolean
is_instance_carried (const SwoopSceneTree *tree, const SwoopInstance *instance, const SwoopSelection *chosen)
{
  int source = swoop_scene_tree_find (tree, instance->source_id);
  gboolean found = FALSE;

  for (guint row = (guint) source; source >= 0 && row < tree->rows[source].end; row++)
    {
      const SwoopActor *actor = (const SwoopActor *) tree->rows[row].item;
      int carrier;

      if (tree->rows[row].kind != SWOOP_ITEM_ACTOR)
        continue;
      carrier = swoop_scene_tree_find (tree, get_carrier_id (actor));
      if (carrier >= 0 && swoop_scene_tree_is_within (tree, (guint) carrier, (guint) source))
        continue;
      if (!is_carried (tree, actor, chosen))
        return FALSE;
      found = TRUE;
    }
  return found;
}

SwoopSelection *
swoop_list_carried_items (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) chosen = NULL;
  g_autoptr (SwoopSceneTree) tree = NULL;
  g_autoptr (GHashTable) free_paths = NULL; /* those with an actor that is not carried */
  SwoopSelection *carried;

  if (!has_carriers (scene))
    return NULL;
  chosen = swoop_selection_add_moves (scene, selection);
  tree = swoop_scene_tree_new (scene);
  free_paths = g_hash_table_new (NULL, NULL);
  carried = swoop_selection_new ();
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (is_carried (tree, actor, chosen))
        swoop_selection_add (carried, swoop_whole_item (SWOOP_ITEM_ACTOR, actor->info.id));
      else
        g_hash_table_add (free_paths, GUINT_TO_POINTER (actor->path_id));
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      guint32 path_id = swoop_scene_actor (scene, i)->path_id;

      if (path_id != 0 && !g_hash_table_contains (free_paths, GUINT_TO_POINTER (path_id)))
        swoop_selection_add (carried, swoop_whole_item (SWOOP_ITEM_PATH, path_id));
    }
  for (guint i = 0; i < scene->instances->len; i++)
    if (is_instance_carried (tree, swoop_scene_instance (scene, i), chosen))
      swoop_selection_add (carried,
                           swoop_whole_item (SWOOP_ITEM_INSTANCE, swoop_scene_instance (scene, i)->info.id));
  return carried;
}

SwoopSelection *
swoop_selection_drop_carried (const SwoopScene *scene, const SwoopSelection *selection,
                              const SwoopSelection *carried)
{
  g_autoptr (SwoopSelection) chosen = swoop_selection_add_moves (scene, selection);
  SwoopSelection *rest = swoop_selection_new ();

  for (guint i = 0; i < chosen->items->len; i++)
    {
      const SwoopItem *item = swoop_selection_item (chosen, i);

      if (item->kind != SWOOP_ITEM_GROUP && !swoop_selection_has (carried, item->owner))
        swoop_selection_add (rest, *item);
    }
  return rest;
}
