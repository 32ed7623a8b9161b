#include "model/project/swoop-check-nesting.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/project/swoop-check-fields.h"
#include "model/scene/swoop-inheritance.h"
#include "model/scene/swoop-item-graph.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

/* What one repeat of an item makes. Repeats of repeats multiply, which a double has room for. */
typedef struct
{
  double items, bytes, copies;
  double earliest, latest; /* of its actors' starts */
  guint depth;
} Contents;

static const Contents nothing = { .earliest = INFINITY, .latest = -INFINITY };

typedef struct
{
  const SwoopScene *scene;
  SwoopItemIndex indexes[SWOOP_N_ITEM_KINDS];
  Contents *groups;
  Contents repeated; /* by all the instances so far */
} Count;

static void
add_contents (Contents *to, Contents more)
{
  to->items += more.items;
  to->bytes += more.bytes;
  to->copies += more.copies;
  to->earliest = fmin (to->earliest, more.earliest);
  to->latest = fmax (to->latest, more.latest);
  to->depth = MAX (to->depth, more.depth);
}

static int
find (Count *count, SwoopItemKind kind, guint32 id, guint likely)
{
  return swoop_item_index_find (&count->indexes[kind], id, likely);
}

static Contents
measure_path (const SwoopPath *path)
{
  Contents contents = nothing;

  contents.items = 1;
  contents.bytes = (double) swoop_item_measure (SWOOP_ITEM_PATH, &path->info);
  return contents;
}

static Contents
measure_actor (Count *count, guint index, gboolean is_alone)
{
  const SwoopActor *actor = swoop_scene_actor (count->scene, index);
  int path = find (count, SWOOP_ITEM_PATH, actor->path_id, index);
  Contents contents = {
    .items = 1,
    .bytes = (double) swoop_item_measure (SWOOP_ITEM_ACTOR, &actor->info),
    .copies = swoop_actor_count_all_copies (actor, &count->indexes[SWOOP_ITEM_ACTOR]),
    .earliest = INFINITY,
    .latest = -INFINITY,
  };

  /* A move's start is not settled yet. */
  if (!swoop_actor_is_move (actor))
    {
      contents.earliest = swoop_actor_scene_start (actor);
      contents.latest = contents.earliest;
    }
  /* A path is repeated with its actor, unless their group repeats it already. */
  if (path >= 0 &&
      (is_alone || swoop_scene_path (count->scene, (guint) path)->info.group_id != actor->info.group_id))
    add_contents (&contents, measure_path (swoop_scene_path (count->scene, (guint) path)));
  return contents;
}

static Contents
measure_with_moves (Count *count, guint owner)
{
  Contents contents = measure_actor (count, owner, TRUE);

  for (guint move = swoop_scene_count_moves (count->scene, owner); move > 0; move--)
    add_contents (&contents, measure_actor (count, owner + move, TRUE));
  return contents;
}

static Contents
measure_instance (Count *count, const SwoopInstance *instance)
{
  int group = find (count, SWOOP_ITEM_GROUP, instance->source_id, 0);
  Contents contents;

  if (group >= 0)
    contents = count->groups[group];
  else
    contents = measure_with_moves (count, (guint) find (count, SWOOP_ITEM_ACTOR, instance->source_id, 0));
  contents.items++;
  contents.earliest += instance->start;
  contents.latest += instance->start;
  return contents;
}

/* All that it depends on has been measured. */
static Contents
measure (Count *count, SwoopItemLocation location)
{
  switch (location.kind)
    {
    case SWOOP_ITEM_PATH:
      return measure_path (swoop_scene_path (count->scene, location.index));
    case SWOOP_ITEM_ACTOR:
      return measure_actor (count, location.index, FALSE);
    case SWOOP_ITEM_GROUP:
      count->groups[location.index].items++;
      count->groups[location.index].depth++;
      return count->groups[location.index];
    case SWOOP_ITEM_INSTANCE:
      return measure_instance (count, swoop_scene_instance (count->scene, location.index));
    default:
      return nothing;
    }
}

static gboolean
check_repeated (const Contents *repeated, const char *name, GError **error)
{
  if (repeated->items > SWOOP_MAX_REPEATED_ITEMS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("with “%s”, the instances repeat more than the limit of %d items"), name,
                       SWOOP_MAX_REPEATED_ITEMS);
  if (repeated->bytes > SWOOP_MAX_REPEATED_MEGABYTES * 1e6)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("with “%s”, the instances repeat more than the limit of %d MB of nodes and keys"),
                       name, SWOOP_MAX_REPEATED_MEGABYTES);
  if (repeated->copies > SWOOP_MAX_SCENE_COPIES)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("with “%s”, the scene has more than the limit of %d copies"), name,
                       SWOOP_MAX_SCENE_COPIES);
  if (repeated->earliest < -SWOOP_MAX_SECONDS || repeated->latest > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("“%s” starts an actor beyond the limit of %s seconds"),
                       name, swoop_number_exact (SWOOP_MAX_SECONDS).text);
  return TRUE;
}

static gboolean
check_item (Count *count, SwoopItemLocation location, GError **error)
{
  const SwoopItemInfo *item = swoop_scene_item (count->scene, location.kind, location.index);
  int group = find (count, SWOOP_ITEM_GROUP, item->group_id, 0);
  gboolean is_plain = location.kind != SWOOP_ITEM_GROUP && location.kind != SWOOP_ITEM_INSTANCE;
  Contents contents;

  if (is_plain && (group < 0 || count->scene->instances->len == 0))
    return TRUE;
  contents = measure (count, location);
  if (contents.depth > SWOOP_MAX_GROUP_DEPTH)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("“%s” holds groups more than the limit of %d deep"),
                       item->name, SWOOP_MAX_GROUP_DEPTH);
  if (group >= 0)
    add_contents (&count->groups[group], contents);
  if (location.kind != SWOOP_ITEM_INSTANCE)
    return TRUE;
  add_contents (&count->repeated, contents);
  return check_repeated (&count->repeated, item->name, error);
}

static gboolean
check_in_order (Count *count, GError **error)
{
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new (count->scene);
  g_autoptr (GArray) order = swoop_item_graph_sort_all (graph);

  for (guint i = 0; i < order->len; i++)
    {
      SwoopItemLocation location = g_array_index (order, SwoopItemLocation, i);

      if (!check_item (count, location, error))
        return swoop_fail_in (error, "%s[%u]: ", swoop_item_classes[location.kind]->list_name,
                              location.index);
    }
  return TRUE;
}

static gboolean
items_count_alike (SwoopItemKind kind, gconstpointer a, gconstpointer b)
{
  const SwoopActor *actor = a, *other_actor = b;
  const SwoopInstance *instance = a, *other_instance = b;

  if (swoop_item_measure (kind, a) != swoop_item_measure (kind, b))
    return FALSE;
  if (kind == SWOOP_ITEM_ACTOR)
    return actor->start == other_actor->start &&
           swoop_actor_count_copies (actor) == swoop_actor_count_copies (other_actor);
  return kind != SWOOP_ITEM_INSTANCE || instance->start == other_instance->start;
}

/* As after each motion of a drag on the canvas. */
static gboolean
scenes_count_alike (const SwoopScene *a, const SwoopScene *b)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < a->lists[kind]->len; i++)
      {
        const SwoopItemInfo *in_a = swoop_scene_item (a, kind, i), *in_b = swoop_scene_item (b, kind, i);

        if (in_a != in_b && !items_count_alike (kind, in_a, in_b))
          return FALSE;
      }
  return TRUE;
}

gboolean
swoop_check_nesting (const SwoopScene *scene, const SwoopScene *checked, GError **error)
{
  g_autofree Contents *groups = NULL;
  Count count = { scene, .repeated = nothing };
  gboolean sound;

  if (scene->groups->len <= SWOOP_MAX_GROUP_DEPTH && scene->instances->len == 0)
    return TRUE;
  if (checked != NULL && scenes_count_alike (scene, checked))
    return TRUE;
  groups = g_new (Contents, scene->groups->len);
  count.groups = groups;
  for (guint i = 0; i < scene->groups->len; i++)
    groups[i] = nothing;
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    count.indexes[kind] = (SwoopItemIndex){ scene->lists[kind] };
  for (guint i = 0; i < scene->actors->len; i++)
    count.repeated.copies +=
        swoop_actor_count_all_copies (swoop_scene_actor (scene, i), &count.indexes[SWOOP_ITEM_ACTOR]);
  sound = check_in_order (&count, error);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    swoop_item_index_clear (&count.indexes[kind]);
  return sound;
}
