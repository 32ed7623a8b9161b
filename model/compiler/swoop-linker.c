#include "model/compiler/swoop-linker.h"

#include "model/base/swoop-error.h"
#include "model/compiler/swoop-emitters.h"
#include "model/compiler/swoop-fineness.h"
#include "model/compiler/swoop-follow.h"
#include "model/compiler/swoop-scene-length.h"
#include "model/compiler/swoop-shake.h"
#include "model/compiler/swoop-tangles.h"
#include "model/scene/swoop-inheritance.h"

#include <glib/gi18n.h>

/* Finer fits would only follow the noise of measuring a path. */
#define FINEST_TOLERANCE 1e-6

SwoopLinker *
swoop_linker_new (const SwoopScene *scene, const GArray *order, double tolerance)
{
  SwoopLinker *linker = g_new (SwoopLinker, 1);

  *linker = (SwoopLinker){
    .scene = scene,
    .actors = { scene->actors },
    .tolerance = tolerance,
    .fineness = swoop_scene_list_fineness (scene, order),
    .compiled = g_new0 (const SwoopCompiledActor *, scene->actors->len),
  };
  return linker;
}

void
swoop_linker_free (SwoopLinker *linker)
{
  swoop_item_index_clear (&linker->actors);
  g_clear_pointer (&linker->templates, g_hash_table_unref);
  g_free (linker->fineness);
  g_free ((gpointer) linker->compiled);
  g_free (linker);
}

double
swoop_linker_get_tolerance (const SwoopLinker *linker, guint index)
{
  if (linker->fineness == NULL)
    return linker->tolerance;
  return fmax (linker->tolerance * linker->fineness[index], FINEST_TOLERANCE);
}

static gboolean
is_at_or_above (SwoopLinker *linker, const SwoopActor *upper, const SwoopActor *lower)
{
  while (lower != NULL && lower != upper)
    lower = swoop_actor_find_parent (lower, &linker->actors);
  return lower != NULL;
}

SwoopLink
swoop_linker_make_link (SwoopLinker *linker, const SwoopActor *holder, guint32 target_id)
{
  int target = target_id != 0 ? swoop_item_index_find (&linker->actors, target_id, 0) : -1;
  int owner;
  const SwoopActor *shared;

  if (target < 0)
    return (SwoopLink){ 0 };
  owner = swoop_item_index_find (&linker->actors, swoop_actor_get_owner_id (holder), 0);
  shared = swoop_scene_actor (linker->scene, (guint) owner);
  while (shared != NULL &&
         !is_at_or_above (linker, shared, swoop_scene_actor (linker->scene, (guint) target)))
    shared = swoop_actor_find_parent (shared, &linker->actors);
  return swoop_link ((guint) target,
                     shared ? (guint) swoop_actor_count_all_copies (shared, &linker->actors) : 0);
}

/* One actor as it is being linked. */
typedef struct
{
  SwoopLinker *linker;
  SwoopCompiledActor *compiled;
  const SwoopActor *missing; /* one that it refers to, and that has not been offered */
} Linking;

static SwoopLink
add_link (Linking *linking, guint32 target_id)
{
  SwoopLink link = swoop_linker_make_link (linking->linker, linking->compiled->source, target_id);
  SwoopDetail *detail = &linking->compiled->detail;
  const SwoopCompiledActor *target = link.is_set ? linking->linker->compiled[link.actor] : NULL;

  if (target != NULL)
    detail->level = MAX (detail->level, swoop_detail_get_level (&target->detail) + 1);
  else if (link.is_set)
    linking->missing = swoop_scene_actor (linking->linker->scene, (guint) link.actor);
  return link;
}

static SwoopCompiledParent
link_parent (Linking *linking, const SwoopParent *parent)
{
  SwoopLink link = add_link (linking, parent->actor_id);

  if (!link.is_set)
    return (SwoopCompiledParent){ 0 };
  return (SwoopCompiledParent){
    .link = link,
    .delay = parent->delay,
    .rotation = (parent->inherit & SWOOP_INHERIT_ROTATION) != 0,
    .scale = (parent->inherit & SWOOP_INHERIT_SCALE) != 0,
    .opacity = (parent->inherit & SWOOP_INHERIT_OPACITY) != 0,
    .zoom = swoop_actor_is_camera (swoop_scene_actor (linking->linker->scene, (guint) link.actor)),
  };
}

static SwoopCompiledAim
link_aim (Linking *linking, const SwoopAim *aim)
{
  SwoopLink link = add_link (linking, aim->actor_id);
  SwoopVec limits = aim->limited ? aim->limits : swoop_vec (0, 0);

  if (!link.is_set)
    return (SwoopCompiledAim){ 0 };
  return (SwoopCompiledAim){ link, aim->delay, limits.x, limits.y, aim->limited };
}

/* Returns whether any of them goes to a slot. */
static gboolean
link_shifts (Linking *linking, const SwoopActor *move, GArray *shifts)
{
  gboolean has_slots = FALSE;

  for (guint i = 0; i < swoop_list_length (shifts); i++)
    {
      SwoopCompiledShift *shift = &g_array_index (shifts, SwoopCompiledShift, i);
      const SwoopKey *key = swoop_actor_key (move, shift->source_key);

      shift->to = add_link (linking, key->to_id);
      shift->with = add_link (linking, key->with_id);
      has_slots |= shift->slot;
    }
  return has_slots;
}

static void
list_slots (SwoopRules *rules, const SwoopActor *actor, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      guint own = i % swoop_actor_count_copies (actor);
      SwoopCompiledSlot slot = { .given = own < actor->copies.slots->len };

      if (slot.given)
        slot.point = g_array_index (actor->copies.slots, SwoopVec, own);
      SWOOP_LIST_ADD (rules->slots, slot);
    }
}

/* Gives @body all its copies again for each copy of each actor above it. */
static void
multiply_copies (SwoopLinker *linker, SwoopCompiledActor *body)
{
  for (const SwoopActor *parent = swoop_actor_find_parent (body->source, &linker->actors); parent != NULL;
       parent = swoop_actor_find_parent (parent, &linker->actors))
    {
      guint each = body->copies->len;

      g_array_set_size (body->copies, each * swoop_actor_count_copies (parent));
      for (guint i = body->copies->len; i-- > 0;)
        {
          *swoop_compiled_copy (body, i) = *swoop_compiled_copy (body, i % each);
          swoop_compiled_copy (body, i)->start += swoop_actor_copy_start (parent, i / each);
        }
    }
}

/* @body is the actor itself, or that of one of its moves. */
static gboolean
link_body (Linking *linking, SwoopCompiledActor *body, SwoopRules *rules, double tolerance,
           SwoopBudget *budget, GError **error)
{
  const SwoopActor *move = body->source, *actor = linking->compiled->source;
  SwoopChannel channel = body == linking->compiled ? SWOOP_CHANNEL_WIGGLE : SWOOP_CHANNEL_POSITION;
  guint own_count = body->copies->len;

  if (!swoop_compile_shake (body, rules, channel, move->start - actor->start, tolerance, budget, error))
    return FALSE;
  multiply_copies (linking->linker, body);
  rules->parent = link_parent (linking, &move->parent);
  rules->aim = link_aim (linking, &move->aim);
  if (link_shifts (linking, move, rules->shifts))
    list_slots (rules, actor, body->copies->len);
  return swoop_budget_add_bytes (budget,
                                 (body->copies->len - own_count) * sizeof (SwoopCompiledCopy) +
                                     swoop_list_length (rules->shifts) * sizeof (SwoopCompiledShift) +
                                     swoop_list_length (rules->slots) * sizeof (SwoopCompiledSlot),
                                 error);
}

static gboolean
check_links (const Linking *linking, GError **error)
{
  const char *name = linking->compiled->name;

  if (linking->missing != NULL)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” depends on “%s”, which cannot be played"), name,
                       linking->missing->info.name);
  if (linking->compiled->detail.level > SWOOP_MAX_LEVEL)
    return swoop_fail (
        error, SWOOP_ERROR_LIMIT,
        _ ("“%s” ends a chain of more than %d actors, each of which rides on, aims at or goes to "
           "the one before"),
        name, SWOOP_MAX_LEVEL);
  return TRUE;
}

/* Its start and its holds, in scene time. */
static void
add_times (SwoopCompiledActor *compiled)
{
  const SwoopActor *actor = compiled->source;

  compiled->start += actor->parent_start;
  for (guint i = 0; i < actor->holds->len; i++)
    {
      const SwoopHold *source = swoop_hold (actor->holds, i);
      SwoopCompiledHold hold = { swoop_actor_scene_start (actor) + source->time, source->duration };

      /* Rounding must not make one begin before the last has ended. */
      if (i > 0)
        {
          SwoopCompiledHold before = g_array_index (compiled->detail.holds, SwoopCompiledHold, i - 1);

          hold.time = fmax (hold.time, before.time + fmax (before.duration, 0));
        }
      SWOOP_LIST_ADD (compiled->detail.holds, hold);
    }
}

/* That of the move with which its order ends. */
static const SwoopCompiledParent *
get_last_parent (const SwoopDetail *detail)
{
  int last = 0;

  if (!detail->chained)
    return &detail->rules.parent;
  while (swoop_detail_move (detail, last)->next > last)
    last = swoop_detail_move (detail, last)->next;
  return &swoop_detail_move (detail, last)->rules.parent;
}

gboolean
swoop_link_actor (SwoopLinker *linker, guint index, SwoopCompiledActor *compiled,
                  SwoopSceneBudget *scene_budget, GError **error)
{
  SwoopDetail *detail = &compiled->detail;
  Linking linking = { linker, compiled };
  SwoopBudget budget = { scene_budget };
  double tolerance = swoop_linker_get_tolerance (linker, index);
  const SwoopCompiledParent *parent;

  for (guint i = 0; i < swoop_list_length (detail->moves); i++)
    if (!link_body (&linking, swoop_detail_move (detail, i)->body, &swoop_detail_move (detail, i)->rules,
                    tolerance, &budget, error))
      return FALSE;
  if (!link_body (&linking, compiled, &detail->rules, tolerance, &budget, error) ||
      !check_links (&linking, error) || !swoop_check_tangles (linker, compiled, error) ||
      !swoop_link_emitters (linker, compiled, error))
    return FALSE;
  add_times (compiled);
  if (compiled->source->follow.actor_id != 0 &&
      !swoop_compile_follow (linker, index, compiled, &budget, error))
    return FALSE;
  if (detail->rules.parent.link.is_set && !detail->is_template)
    compiled->first = linker->compiled[detail->rules.parent.link.actor]->first;
  parent = get_last_parent (detail);
  if (parent->link.is_set && !detail->is_template)
    swoop_trail_parent (compiled, linker->compiled[parent->link.actor], parent->delay);
  return TRUE;
}
