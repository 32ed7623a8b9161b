#include "model/edits/swoop-instance-edits.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-source-space.h"
#include "model/keying/swoop-item-spans.h"
#include "model/scene/swoop-expansion.h"
#include "model/scene/swoop-references.h"

#include <glib/gi18n.h>

/* Adds to @taken a stand-in for each beginning of @name that ends at a slash. */
static void
add_prefixes (GPtrArray *taken, const char *name)
{
  for (const char *slash = strchr (name, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *prefix = g_strndup (name, (gsize) (slash - name));

      g_ptr_array_add (taken, swoop_item_new (SWOOP_ITEM_GROUP, prefix));
    }
}

/* In the motion an instance is a group, and its name begins those of its repeats. */
static const char *
choose_name (const SwoopScene *scene, const SwoopItemInfo *source)
{
  /* Translators: the name of a new instance. %s is the name of what it repeats. */
  g_autofree char *wanted = g_strdup_printf (_ ("%s again"), source->name);
  g_autoptr (GPtrArray) taken = g_ptr_array_new_with_free_func (g_atomic_rc_box_release);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      {
        const SwoopItemInfo *item = swoop_scene_item (scene, kind, i);

        if (kind == SWOOP_ITEM_GROUP || kind == SWOOP_ITEM_INSTANCE)
          g_ptr_array_add (taken, swoop_item_ref (item));
        add_prefixes (taken, item->name);
      }
  return swoop_scene_unique_name (taken, wanted);
}

/* A new selection in which a path gives way to its actors, and a move to its owner. */
static SwoopSelection *
list_owners (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) owners = swoop_selection_new ();

  for (guint i = 0; i < selection->items->len; i++)
    {
      const SwoopItem *item = swoop_selection_item (selection, i);

      if (item->kind == SWOOP_ITEM_GROUP || item->kind == SWOOP_ITEM_INSTANCE)
        swoop_selection_add (owners, *item);
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (swoop_selection_touches (selection, actor->info.id) ||
          swoop_selection_touches (selection, actor->path_id))
        swoop_selection_add (owners, swoop_whole_item (SWOOP_ITEM_ACTOR, swoop_actor_get_owner_id (actor)));
    }
  return swoop_selection_get_outermost (scene, owners);
}

gboolean
swoop_can_repeat (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) owners = selection->items->len > 0 ? list_owners (scene, selection) : NULL;

  return owners != NULL && owners->items->len > 0;
}

/* The group, actor or instance to repeat, or 0. */
static guint32
choose_model (SwoopScene *draft, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) owners = list_owners (draft, selection);

  if (owners->items->len <= 1)
    return owners->items->len == 0 ? 0 : swoop_selection_item (owners, 0)->id;
  for (guint i = 0; i < selection->items->len; i++)
    swoop_selection_add (owners, *swoop_selection_item (selection, i));
  return swoop_group_items (draft, owners);
}

static double
find_beginning (const SwoopScene *scene, guint32 id)
{
  g_autoptr (SwoopItemSpans) spans = swoop_item_spans_new (scene, NULL);
  SwoopItemSpan span = swoop_item_spans_get_repeated (spans, id);

  return span.empty ? 0 : span.begin;
}

/* Reflects what it shows in the line x = @axis. */
static void
mirror_instance (SwoopInstance *instance, double axis)
{
  if (instance->mirrored)
    instance->offset.x = swoop_round (2 * (axis - instance->mirror) - instance->offset.x, 9);
  else
    instance->offset.x = 0 - instance->offset.x;
  instance->mirrored = !instance->mirrored;
  instance->mirror = instance->mirrored ? axis : 0;
}

guint32
swoop_repeat_items_at (SwoopScene *draft, const SwoopSelection *selection, double scene_time,
                       gboolean mirrored)
{
  guint32 model_id = choose_model (draft, selection);
  const SwoopInstance *model = swoop_scene_find_instance (draft, model_id);
  const SwoopItemInfo *source = swoop_scene_find_info (draft, model ? model->source_id : model_id);
  SwoopInstance *instance;

  if (source == NULL)
    return 0;
  instance = (SwoopInstance *) swoop_item_new (SWOOP_ITEM_INSTANCE, choose_name (draft, source));
  instance->info.group_id = swoop_scene_find_info (draft, model_id)->group_id;
  instance->source_id = source->id;
  instance->start = swoop_round (scene_time - find_beginning (draft, source->id), 9);
  if (model != NULL)
    {
      instance->offset = model->offset;
      instance->mirrored = model->mirrored;
      instance->mirror = model->mirror;
    }
  if (mirrored)
    mirror_instance (instance, swoop_choose_mirror_axis (draft, source->id));
  g_ptr_array_add (draft->instances, instance);
  return instance->info.id;
}

/* Validation has seen to it that the names of repeated paths and actors are free. Returns the new id. */
static guint32
adopt (SwoopScene *draft, SwoopItemKind kind, const SwoopItemInfo *repeat)
{
  SwoopItemInfo *clone = swoop_item_clone (kind, repeat);

  if (kind == SWOOP_ITEM_GROUP || g_utf8_strlen (clone->name, -1) > SWOOP_MAX_NAME_LENGTH)
    clone->name = swoop_scene_unique_name (draft->lists[kind], clone->name);
  g_ptr_array_add (draft->lists[kind], clone);
  return clone->id;
}

/* Maps the id of each repeat of @instances to that of the item that it becomes. */
static GHashTable *
adopt_repeats (SwoopScene *draft, const SwoopSelection *instances)
{
  g_autoptr (SwoopExpansion) expansion = swoop_expansion_new (draft, NULL);
  GHashTable *new_ids = g_hash_table_new (NULL, NULL);
  guint own_counts[SWOOP_N_ITEM_KINDS];

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      own_counts[kind] = draft->lists[kind]->len;
      for (guint i = own_counts[kind]; i < expansion->scene->lists[kind]->len; i++)
        {
          const SwoopItemInfo *repeat = swoop_scene_item (expansion->scene, kind, i);

          if (swoop_selection_has (instances, swoop_expansion_get_origin (expansion, kind, i)->instance_id))
            g_hash_table_insert (new_ids, GUINT_TO_POINTER (repeat->id),
                                 GUINT_TO_POINTER (adopt (draft, kind, repeat)));
        }
    }
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = own_counts[kind]; i < draft->lists[kind]->len; i++)
      swoop_item_remap_references (kind, g_ptr_array_index (draft->lists[kind], i), new_ids);
  return new_ids;
}

/* Returns a selection of the groups that take their places. */
static SwoopSelection *
detach (SwoopScene *draft, const SwoopSelection *instances)
{
  g_autoptr (GHashTable) new_ids = instances->items->len > 0 ? adopt_repeats (draft, instances) : NULL;
  SwoopSelection *groups = swoop_selection_new ();

  for (guint i = 0; i < instances->items->len; i++)
    {
      guint32 id = swoop_selection_item (instances, i)->id;
      guint32 group_id = GPOINTER_TO_UINT (g_hash_table_lookup (new_ids, GUINT_TO_POINTER (id)));

      swoop_selection_add (groups, swoop_whole_item (SWOOP_ITEM_GROUP, group_id));
      g_ptr_array_remove_index (draft->instances, (guint) swoop_scene_index_of (draft->instances, id));
    }
  return groups;
}

static SwoopSelection *
list_unlocked_instances (const SwoopScene *scene, const SwoopSelection *selection)
{
  SwoopSelection *instances = swoop_selection_new ();

  for (guint i = 0; i < scene->instances->len; i++)
    {
      const SwoopItemInfo *instance = &swoop_scene_instance (scene, i)->info;

      if (swoop_selection_has (selection, instance->id) && !swoop_scene_is_locked (scene, instance))
        swoop_selection_add (instances, swoop_whole_item (SWOOP_ITEM_INSTANCE, instance->id));
    }
  return instances;
}

gboolean
swoop_can_make_independent (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) instances = list_unlocked_instances (scene, selection);

  return instances->items->len > 0;
}

SwoopSelection *
swoop_make_independent (SwoopScene *draft, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) instances = list_unlocked_instances (draft, selection);

  return detach (draft, instances);
}

guint
swoop_detach_instances_of (SwoopScene *draft, GHashTable *going)
{
  g_autoptr (SwoopSelection) orphans = swoop_selection_new ();

  for (guint i = 0; i < draft->instances->len; i++)
    {
      const SwoopInstance *instance = swoop_scene_instance (draft, i);

      if (g_hash_table_contains (going, GUINT_TO_POINTER (instance->source_id)) &&
          !g_hash_table_contains (going, GUINT_TO_POINTER (instance->info.id)))
        swoop_selection_add (orphans, swoop_whole_item (SWOOP_ITEM_INSTANCE, instance->info.id));
    }
  swoop_selection_unref (detach (draft, orphans));
  return orphans->items->len;
}

/* The new group takes the actor's place. */
static guint32
wrap_actor (SwoopScene *draft, guint32 actor_id)
{
  SwoopItemInfo *actor = swoop_scene_touch_info (draft, actor_id);
  SwoopItemInfo *group =
      swoop_item_new (SWOOP_ITEM_GROUP, swoop_scene_unique_name (draft->groups, actor->name));

  group->group_id = actor->group_id;
  actor->group_id = group->id;
  g_ptr_array_add (draft->groups, group);
  return group->id;
}

guint32
swoop_widen_source (SwoopScene *draft, guint32 actor_id)
{
  guint32 group_id = 0;

  for (guint i = 0; i < draft->instances->len; i++)
    if (swoop_scene_instance (draft, i)->source_id == actor_id)
      {
        if (group_id == 0)
          group_id = wrap_actor (draft, actor_id);
        ((SwoopInstance *) swoop_scene_touch_item (draft, SWOOP_ITEM_INSTANCE, i))->source_id = group_id;
      }
  return swoop_scene_find_actor (draft, actor_id)->info.group_id;
}
