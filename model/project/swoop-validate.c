#include "model/project/swoop-validate.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-played-trip.h"
#include "model/compiler/swoop-settle.h"
#include "model/export/swoop-target.h"
#include "model/project/swoop-check-fields.h"
#include "model/project/swoop-check-moves.h"
#include "model/project/swoop-check-nesting.h"
#include "model/project/swoop-check-references.h"
#include "model/project/swoop-check-relations.h"
#include "model/project/swoop-check-repeat-names.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-inheritance.h"
#include "model/timing/swoop-pauses.h"

#include <glib/gi18n.h>

static gboolean
check_trip (const SwoopActor *actor, const SwoopPath *path, SwoopSceneBudget *scene_budget, GError **error)
{
  g_autoptr (SwoopTrip) trip = NULL;
  SwoopBudget budget = { scene_budget };
  double travelled = 0;

  for (guint i = 1; i < actor->keys->len; i++)
    travelled += fabs (swoop_actor_key (actor, i)->at - swoop_actor_key (actor, i - 1)->at);
  if (travelled > SWOOP_MAX_PLACE)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("keys: the trip covers more than the limit of %s segments"),
                       swoop_number_exact (SWOOP_MAX_PLACE).text);
  trip = swoop_trip_new_within (actor, path, &budget);
  if (budget.spent)
    return swoop_budget_fail (actor->info.name, error) || swoop_fail_in (error, "keys: ");
  if (trip->pauses->len > 0 && swoop_pause (trip->pauses, trip->pauses->len - 1)->total > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("turn_rate: the stops to turn take longer than the limit of %s seconds"),
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  if (trip->clock.length > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("keys: the trip takes longer than the limit of %s seconds"),
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  if (trip->clock.repeats && actor->times > 1 &&
      trip->intro + (trip->duration - trip->intro) * actor->times > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("times: the cycles take longer than the limit of %s seconds"),
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  return TRUE;
}

typedef struct
{
  GHashTable *fresh; /* the items that a scene which has been checked lacks; NULL without such a scene */
  GHashTable *paths; /* by id */
} Validation;

static const SwoopPath *
get_path (const Validation *validation, const SwoopActor *actor)
{
  return g_hash_table_lookup (validation->paths, GUINT_TO_POINTER (actor->path_id));
}

/* An actor's places depend on its path. */
static gboolean
is_known (const Validation *validation, SwoopItemKind kind, gconstpointer item)
{
  const SwoopActor *actor = kind == SWOOP_ITEM_ACTOR ? item : NULL;
  const SwoopPath *path = actor ? get_path (validation, actor) : NULL;

  if (validation->fresh == NULL || g_hash_table_contains (validation->fresh, item))
    return FALSE;
  return actor == NULL || actor->path_id == 0 ||
         (path != NULL && !g_hash_table_contains (validation->fresh, path));
}

/* Most edits leave most items at their index. */
static GHashTable *
list_fresh_items (const SwoopScene *scene, const SwoopScene *checked)
{
  GHashTable *fresh = g_hash_table_new (NULL, NULL);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      const GPtrArray *items = scene->lists[kind], *old = checked->lists[kind];

      for (guint i = 0; i < items->len; i++)
        if (i >= old->len || items->pdata[i] != old->pdata[i])
          g_hash_table_add (fresh, items->pdata[i]);
      for (guint i = 0; i < old->len; i++)
        if (i >= items->len || items->pdata[i] != old->pdata[i])
          g_hash_table_remove (fresh, old->pdata[i]);
    }
  return fresh;
}

static gboolean
check_path_is_there (const Validation *validation, const SwoopActor *actor, GError **error)
{
  if (actor->path_id != 0 && (get_path (validation, actor) == NULL || actor->keys->len == 0))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("path: the actor has lost its path or its keys"));
  return TRUE;
}

static gboolean
is_move (SwoopItemKind kind, gconstpointer item)
{
  return kind == SWOOP_ITEM_ACTOR && swoop_actor_is_move (item);
}

static gboolean
check_item (const Validation *validation, SwoopItemKind kind, gconstpointer item, GError **error)
{
  if (is_known (validation, kind, item))
    return TRUE;
  if (kind == SWOOP_ITEM_ACTOR && !check_path_is_there (validation, item, error))
    return FALSE;
  if (is_move (kind, item))
    return swoop_check_fields (&swoop_move_fields, item, validation->paths, error);
  return swoop_check_fields (swoop_item_classes[kind]->fields, item, validation->paths, error);
}

static gboolean
check_items (const Validation *validation, const SwoopScene *scene, SwoopItemKind kind, GError **error)
{
  const SwoopItemClass *class = swoop_item_classes[kind];
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  if (class->max_count > 0 && scene->lists[kind]->len > class->max_count)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("%s: has %u entries, and the limit is %u"),
                       class->list_name, scene->lists[kind]->len, class->max_count);
  for (guint i = 0; i < scene->lists[kind]->len; i++)
    {
      const SwoopItemInfo *item = swoop_scene_item (scene, kind, i);
      gboolean may_repeat = class->names_may_repeat || is_move (kind, item);

      if (!(may_repeat || swoop_check_name_is_new (item->name, names, error)) ||
          !check_item (validation, kind, item, error))
        return swoop_fail_in_item (error, scene, kind, i, ".");
    }
  return TRUE;
}

/* Most edits, such as each motion of a drag, leave them as they were. */
static gboolean
check_references (const SwoopScene *scene, const SwoopScene *checked, GError **error)
{
  g_autoptr (SwoopItemGraph) graph = NULL;

  if (checked != NULL && swoop_scene_references_equal (scene, checked))
    return swoop_check_nesting (scene, checked, error);
  graph = swoop_item_graph_new (scene);
  return swoop_check_references (scene, graph, error) && swoop_check_nesting (scene, NULL, error);
}

static gboolean
check_copies (const SwoopScene *scene, GError **error)
{
  g_auto (SwoopItemIndex) actors = { scene->actors };
  double copies = 0;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      copies += swoop_actor_count_all_copies (swoop_scene_actor (scene, i), &actors);
      if (copies > SWOOP_MAX_SCENE_COPIES)
        return swoop_fail (error, SWOOP_ERROR_LIMIT,
                           _ ("actors: the scene has more than the limit of %d copies"),
                           SWOOP_MAX_SCENE_COPIES);
    }
  return TRUE;
}

/* An edit of paths alone leaves them as they were. */
static gboolean
check_actors_together (const SwoopScene *scene, const SwoopScene *checked, GError **error)
{
  const GPtrArray *actors = scene->actors;

  if (actors->len == 0 ||
      (checked != NULL && actors->len == checked->actors->len &&
       memcmp (actors->pdata, checked->actors->pdata, actors->len * sizeof (gpointer)) == 0))
    return TRUE;
  return swoop_check_relations (scene, error) && check_copies (scene, error);
}

gboolean
swoop_scene_validate (const SwoopScene *scene, const SwoopScene *checked, GError **error)
{
  g_autoptr (GHashTable) fresh = checked ? list_fresh_items (scene, checked) : NULL;
  g_autoptr (GHashTable) paths = g_hash_table_new (NULL, NULL);
  Validation validation = { fresh, paths };
  SwoopSceneBudget budget = SWOOP_FULL_SCENE_BUDGET;

  for (guint i = 0; i < scene->paths->len; i++)
    g_hash_table_insert (paths, GUINT_TO_POINTER (swoop_scene_path (scene, i)->info.id),
                         g_ptr_array_index (scene->paths, i));

  if (!swoop_check_fields (&swoop_scene_fields, scene, paths, error))
    return FALSE;
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    if (!check_items (&validation, scene, kind, error))
      return FALSE;
  if (!swoop_check_moves (scene, error) || !check_actors_together (scene, checked, error) ||
      !check_references (scene, checked, error) || !swoop_check_repeat_names (scene, error))
    return FALSE;
  /* Last, because these measure the paths. */
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!is_known (&validation, SWOOP_ITEM_ACTOR, actor) &&
          !check_trip (actor, get_path (&validation, actor), &budget, error))
        return swoop_fail_in_item (error, scene, SWOOP_ITEM_ACTOR, i, ".");
    }
  /* The unchanged actors may draw on the reserve too, as they will when the file is opened. */
  if (checked != NULL && budget.least_reserve < SWOOP_RESERVE_PIECES)
    return swoop_scene_validate (scene, NULL, error);
  return swoop_targets_validate (scene->targets, error);
}

SwoopScene *
swoop_scene_accept (const SwoopScene *draft, const SwoopScene *checked, GError **error)
{
  g_autoptr (SwoopScene) settled = NULL;

  if (!swoop_scene_has_heirs (draft))
    return swoop_scene_validate (draft, checked, error) ? swoop_scene_ref (draft) : NULL;
  settled = swoop_scene_copy (draft);
  swoop_scene_inherit (settled);
  if (!swoop_scene_validate (settled, checked, error))
    return NULL;
  swoop_scene_time_moves (settled, checked);
  return swoop_check_starts (settled, error) ? g_steal_pointer (&settled) : NULL;
}
