/* When and where each of an actor's moves plays if the game calls none. It fits no curves. */
#pragma once

#include "model/compiler/swoop-played-trip.h"
#include "model/scene/swoop-item-index.h"
#include "model/timing/swoop-trip-ends.h"

/* An actor, which is its own first move, or one of its later moves. */
typedef struct
{
  const SwoopActor *actor;
  const SwoopPath *path; /* or NULL */
} SwoopMoveSource;

/* What is added to a move at its start, and fades away over `seconds`. */
typedef struct
{
  double seconds; /* 0 for no blend; no more than the move's length, if another follows */
  SwoopCourse gap;
} SwoopBlend;

typedef struct
{
  const SwoopActor *actor;
  const SwoopPath *path;
  const SwoopOutline *outline; /* NULL without a path */
  SwoopTrip *trip;
  gboolean in_order; /* FALSE if it is on call, or comes after an endless move */
  double start;      /* seconds from the actor's start; outside the order, the order's duration */
  double length;     /* as played, with all its `times`; INFINITY if it is endless */
  /* These are 0 for the first move, and outside the order. */
  SwoopVec shift;            /* by `from_here` */
  SwoopVec jump;             /* from where the move before ends to where this begins, before any blend */
  SwoopBlend blend, z_blend; /* the second uses only x */
} SwoopOrderedMove;

typedef struct
{
  guint count;
  guint last;      /* the index of the last move in the order */
  double duration; /* of the order, through an endless move's intro and one cycle */
  SwoopOrderedMove moves[];
} SwoopOrder;

/* An empty array of SwoopMoveSource, which owns a reference to each actor and path. */
GArray *swoop_move_sources_new (void);

/* Such an array, of the actor at @index of a settled scene, and then of each of its moves. For a move,
 * only itself. @paths is of that scene. */
GArray *swoop_list_move_sources (const SwoopScene *scene, guint index, SwoopItemIndex *paths);

/* @sources are the actor and then its moves, whose actors and paths the result borrows. Their `start` is not
 * read. @budget is as for swoop_trip_new_within(), or NULL. */
SwoopOrder *swoop_order_new (const SwoopMoveSource *sources, guint count, SwoopBudget *budget);
void swoop_order_free (SwoopOrder *order);

/* Whether it is shifted to begin where the actor is: it is `from_here`, or has no place of its own. */
gboolean swoop_move_begins_here (const SwoopActor *move);

/* The index of the first move after @index that is not on call, or -1. */
int swoop_order_find_next (const SwoopOrder *order, guint index);

/* Whether the order comes to an end, as swoop_trip_has_end() says of a trip. */
gboolean swoop_order_has_end (const SwoopOrder *order);

/* The coefficients of what a blend adds, as a cubic in the seconds since its start. */
void swoop_blend_get_cubic (const SwoopBlend *blend, SwoopVec c[4]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopOrder, swoop_order_free)
