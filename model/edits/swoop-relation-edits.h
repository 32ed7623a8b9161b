/* Choosing the other actor that an actor, a move or a key depends on. These change only the reference: see
 * swoop-respace.h for leaving the actor where it is. */
#pragma once

#include "model/scene/swoop-scene.h"

typedef enum
{
  SWOOP_RELATION_PARENT,
  SWOOP_RELATION_AIM,
  SWOOP_RELATION_LEADER,
  SWOOP_RELATION_TO, /* from here on, of a key */
  SWOOP_RELATION_WITH,
  SWOOP_N_RELATION_KINDS
} SwoopRelationKind;

/* A place for such a reference, which may be empty. A move's leader is its owner's. */
typedef struct
{
  SwoopRelationKind kind;
  guint32 actor_id;
  guint32 key_id; /* for a key's */
} SwoopRelation;

static inline gboolean
swoop_relation_kind_is_of_key (SwoopRelationKind kind)
{
  return kind >= SWOOP_RELATION_TO;
}

/* 0 if it is empty. */
guint32 swoop_relation_get_target (const SwoopScene *scene, SwoopRelation relation);

/* Whether the actor or move has any relation to one of the ids in the set @targets. */
gboolean swoop_actor_relates_to (const SwoopActor *actor, GHashTable *targets);

/* Lends, in the scene's order, the actors that every one of the relations may have as its target: those that
 * play by themselves and would make no circle. */
GPtrArray *swoop_list_relation_choices (const SwoopScene *scene, const SwoopRelation *relations, guint count);

/* @target_id is one of those, or 0 to clear it. The settings of a relation that it had already are kept. */
void swoop_set_relation (SwoopScene *draft, SwoopRelation relation, guint32 target_id);

/* For a follower whose leader cannot be followed: it rides on that instead, as far behind, with the same
 * offset and start. */
void swoop_ride_on_leader (SwoopScene *draft, guint32 actor_id);
