#include "model/project/swoop-check-relations.h"

#include "model/base/swoop-digraph.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/project/swoop-check-fields.h"
#include "model/scene/swoop-item-index.h"

#include <glib/gi18n.h>

typedef enum
{
  RIDES_ON = 1 << 0,
  GOES_BY = 1 << 1, /* an aim, a leader, or a key's target */
  EMITS = 1 << 2,
  FIRES_AT = 1 << 3
} RelationKind;

typedef struct
{
  RelationKind kind;
  guint holder, owner, target; /* indices of actors; the owner is the holder, unless that is a move */
  const char *list;            /* the holder's list that has the field, or NULL */
  guint entry;
  const char *key;
} Relation;

typedef struct
{
  const SwoopScene *scene;
  SwoopItemIndex actors;
  GArray *relations;
} Survey;

static void
add_relation (Survey *survey, guint32 target_id, Relation relation)
{
  int target, owner;

  if (target_id == 0)
    return;
  target = swoop_item_index_find (&survey->actors, target_id, 0);
  owner = swoop_item_index_find (
      &survey->actors, swoop_actor_get_owner_id (swoop_scene_actor (survey->scene, relation.holder)),
      relation.holder);
  if (target < 0 || owner < 0)
    return;
  relation.target = (guint) target;
  relation.owner = (guint) owner;
  g_array_append_val (survey->relations, relation);
}

static void
list_relations (Survey *survey, guint index)
{
  const SwoopActor *actor = swoop_scene_actor (survey->scene, index);

  if (!swoop_actor_is_move (actor) || actor->gives.parent)
    add_relation (survey, actor->parent.actor_id, (Relation){ RIDES_ON, index, .key = "parent" });
  if (!swoop_actor_is_move (actor) || actor->gives.aim)
    add_relation (survey, actor->aim.actor_id, (Relation){ GOES_BY, index, .key = "aim" });
  add_relation (survey, actor->follow.actor_id, (Relation){ GOES_BY, index, .key = "follow" });
  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);

      if (key->to_id == 0 && key->with_id == 0)
        continue;
      add_relation (survey, key->to_id, (Relation){ GOES_BY, index, .list = "keys", i, "to" });
      add_relation (survey, key->with_id, (Relation){ GOES_BY, index, .list = "keys", i, "with" });
    }
  for (guint i = 0; i < actor->events->len; i++)
    {
      const SwoopEmit *emit = &swoop_actor_event (actor, i)->emit;

      if (emit->actor_id == 0)
        continue;
      add_relation (survey, emit->actor_id, (Relation){ EMITS, index, .list = "events", i, "emit.actor" });
      add_relation (survey, emit->aim_id, (Relation){ FIRES_AT, index, .list = "events", i, "emit.aim" });
    }
}

static gboolean
check_target (const SwoopScene *scene, const Relation *relation, GError **error)
{
  const SwoopActor *target = swoop_scene_actor (scene, relation->target);
  const char *name = target->info.name;

  if (swoop_actor_is_move (target))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is a move, and not an actor"), name);
  if (relation->kind == EMITS && !target->is_template)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is not a template, so it cannot be fired"), name);
  if (relation->kind != EMITS && target->is_template)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is a template, which has no place on the stage"),
                       name);
  return TRUE;
}

static gboolean
check_targets (const Survey *survey, GError **error)
{
  for (guint i = 0; i < survey->relations->len; i++)
    {
      const Relation *relation = &g_array_index (survey->relations, Relation, i);

      if (check_target (survey->scene, relation, error))
        continue;
      swoop_fail_in (error, "%s: ", relation->key);
      if (relation->list != NULL)
        swoop_fail_in (error, "%s[%u].", relation->list, relation->entry);
      return swoop_fail_in_item (error, survey->scene, SWOOP_ITEM_ACTOR, relation->holder, ".");
    }
  return TRUE;
}

/* The actors that lead from one to the next by some kinds of relation. */
typedef struct
{
  RelationKind kinds;
  guint limit;
  const char *of_circle,
      *of_depth; /* to be translated: for the actors of a circle; for an actor and the limit */
} Chain;

static const Chain chains[] = {
  { RIDES_ON, SWOOP_MAX_PARENT_DEPTH, N_ ("refers to itself in a circle: %s"),
    N_ ("“%s” has more than the limit of %u parents above it") },
  { RIDES_ON | GOES_BY, SWOOP_MAX_LEVEL, N_ ("refers to itself in a circle: %s"),
    N_ ("“%s” depends on a chain of more than the limit of %u actors") },
  /* Translators: %s is a chain such as: Actor “a” → Actor “b” → Actor “a”. */
  { EMITS, SWOOP_MAX_EMIT_DEPTH, N_ ("emits itself: %s"),
    N_ ("the particles of “%s” emit in turn, more than the limit of %u deep") },
};

/* The first comes again at the end. */
static gboolean
fail_in_circle (const SwoopScene *scene, const Chain *chain, const GArray *circle, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i <= circle->len; i++)
    {
      if (i > 0)
        g_string_append (names, " → ");
      g_string_append_printf (
          names, _ ("Actor “%s”"),
          swoop_scene_actor (scene, g_array_index (circle, guint, i % circle->len))->info.name);
    }
  swoop_fail (error, SWOOP_ERROR_INVALID, _ (chain->of_circle), names->str);
  return swoop_fail_in_item (error, scene, SWOOP_ITEM_ACTOR, g_array_index (circle, guint, 0), ": ");
}

static gboolean
check_chain (const Survey *survey, const Chain *chain, GError **error)
{
  const SwoopScene *scene = survey->scene;
  g_autoptr (SwoopDigraph) graph = swoop_digraph_new (scene->actors->len);
  g_autoptr (GArray) circle = NULL;

  for (guint i = 0; i < survey->relations->len; i++)
    {
      const Relation *relation = &g_array_index (survey->relations, Relation, i);

      if ((relation->kind & chain->kinds) != 0)
        swoop_digraph_add_edge (graph, relation->owner, relation->target);
    }
  circle = swoop_digraph_search (graph);
  if (circle != NULL)
    return fail_in_circle (scene, chain, circle, error);
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_digraph_get_depth (graph, i) > chain->limit)
      {
        swoop_fail (error, SWOOP_ERROR_LIMIT, _ (chain->of_depth), swoop_scene_actor (scene, i)->info.name,
                    chain->limit);
        return swoop_fail_in_item (error, scene, SWOOP_ITEM_ACTOR, i, ": ");
      }
  return TRUE;
}

static gboolean
check_all (const Survey *survey, GError **error)
{
  if (!check_targets (survey, error))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (chains); i++)
    if (!check_chain (survey, &chains[i], error))
      return FALSE;
  return TRUE;
}

gboolean
swoop_check_relations (const SwoopScene *scene, GError **error)
{
  g_autoptr (GArray) relations = g_array_new (FALSE, FALSE, sizeof (Relation));
  Survey survey = { scene, { scene->actors }, relations };

  for (guint i = 0; i < scene->actors->len; i++)
    list_relations (&survey, i);
  swoop_item_index_clear (&survey.actors);
  return relations->len == 0 || check_all (&survey, error);
}
