/* What exact-scene.c reads from a project, and exact-stage.c poses. */
#pragma once

#include "exact-order.h"
#include "exact-scene.h"

typedef struct
{
  json_t *object; /* with all that it takes from its actor, and with no `start` or `moves` */
  ExactActor *trip;
  ExactOrder *laps;     /* the trip with its `times` */
  double start, length; /* the first counts from a copy's start, and the second may be infinite */
} ExactMove;

typedef struct ExactMember ExactMember;

struct ExactMember
{
  const ExactScene *scene;
  json_t *object;
  const ExactMember *parent; /* whose copies and start it has, or NULL */
  GArray *moves;             /* ExactMove: its order */
  GHashTable *joins;         /* of its moves, by copy and move, as they are needed */
  GHashTable *followers;     /* ExactFollower, by copy, likewise */
};

/* One copy of an actor. */
typedef struct
{
  const ExactMember *member;
  guint number;
} ExactCopy;

static inline const ExactMove *
exact_move (const ExactMember *member, guint index)
{
  return &g_array_index (member->moves, ExactMove, index);
}

const ExactMember *exact_scene_member (const ExactScene *scene, guint index);

/* The copy that @holder reads of the actor that @reference names, alone or as its `actor`. It has no member
 * if there is no such name. */
ExactCopy exact_copy_find (ExactCopy holder, json_t *reference);

/* Its number among its actor's own copies, and whether that is a twin. */
guint exact_copy_own_number (ExactCopy copy);
gboolean exact_copy_is_twin (ExactCopy copy);

/* Mirrors and moves a point as the copy is. */
ExactPoint exact_copy_place (ExactCopy copy, ExactPoint point);

/* From scene time to the seconds since the copy's start, through holds, and back. */
double exact_copy_time (ExactCopy copy, double scene_time);
double exact_copy_scene_time (ExactCopy copy, double time);
