#include "model/edits/swoop-shared-templates.h"

#include "model/edits/swoop-path-edits.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-moves.h"
#include "model/scene/swoop-references.h"

static gboolean
is_fired (const SwoopScene *scene, guint32 id)
{
  for (guint a = 0; a < scene->actors->len; a++)
    for (guint i = 0; i < swoop_scene_actor (scene, a)->events->len; i++)
      if (swoop_actor_event (swoop_scene_actor (scene, a), i)->emit.actor_id == id)
        return TRUE;
  return FALSE;
}

/* One that has moves is never shared. */
static gboolean
is_plain_template (const SwoopScene *scene, guint index)
{
  const SwoopActor *actor = swoop_scene_actor (scene, index);

  return actor->is_template && !swoop_actor_is_move (actor) && swoop_scene_count_moves (scene, index) == 0;
}

static const SwoopActor *
find_template (const SwoopScene *scene, const char *name)
{
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_scene_actor (scene, i)->info.name == name && is_plain_template (scene, i))
      return swoop_scene_actor (scene, i);
  return NULL;
}

/* These do not change what is fired. */
static void
take_listing (SwoopItemInfo *item, const SwoopItemInfo *from)
{
  item->group_id = from->group_id;
  item->hidden = from->hidden;
  item->locked = from->locked;
}

static gboolean
paths_match (const SwoopPath *copied, const SwoopPath *own)
{
  g_autoptr (SwoopPath) path = NULL;

  if (copied == NULL || own == NULL)
    return copied == own;
  path = swoop_path_copy (copied);
  take_listing (&path->info, &own->info);
  return swoop_fields_equal (&swoop_path_fields, path, own);
}

static gboolean
actors_match (const SwoopActor *copied, const SwoopActor *own, GHashTable *new_ids)
{
  g_autoptr (SwoopActor) actor = swoop_actor_copy (copied);

  swoop_item_remap_references (SWOOP_ITEM_ACTOR, &actor->info, new_ids);
  take_listing (&actor->info, &own->info);
  actor->path_id = own->path_id;
  return swoop_fields_equal (&swoop_actor_fields, actor, own);
}

/* One that was copied with its group is pasted with that. */
static gboolean
share (const SwoopScene *scene, const SwoopScene *copied, const SwoopActor *actor, GHashTable *new_ids)
{
  const SwoopActor *own = find_template (scene, actor->info.name);

  if (own == NULL || actor->info.group_id != 0 || !is_fired (copied, actor->info.id) ||
      !actors_match (actor, own, new_ids) ||
      !paths_match (swoop_scene_find_path (copied, actor->path_id),
                    swoop_scene_find_path (scene, own->path_id)))
    return FALSE;
  g_hash_table_insert (new_ids, GUINT_TO_POINTER (actor->info.id), GUINT_TO_POINTER (own->info.id));
  if (actor->path_id != 0 && swoop_count_actors_on (copied, actor->path_id) == 1)
    g_hash_table_insert (new_ids, GUINT_TO_POINTER (actor->path_id), GUINT_TO_POINTER (own->path_id));
  return TRUE;
}

/* A template that fires another matches only once that one has. */
void
swoop_share_templates (const SwoopScene *scene, const SwoopScene *copied, GHashTable *new_ids)
{
  gboolean found = TRUE;

  while (found)
    {
      found = FALSE;
      for (guint i = 0; i < copied->actors->len; i++)
        {
          const SwoopActor *actor = swoop_scene_actor (copied, i);

          if (is_plain_template (copied, i) &&
              !g_hash_table_contains (new_ids, GUINT_TO_POINTER (actor->info.id)))
            found |= share (scene, copied, actor, new_ids);
        }
    }
}
