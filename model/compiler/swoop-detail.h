/* What a compiled actor has that curves alone cannot play. docs/motion-details.md says what each member
 * means.
 *
 * All zeroes stand for nothing to say, so an array is NULL until it has an entry. */
#pragma once

#include "model/compiler/swoop-curve.h"
#include "model/timing/swoop-firings.h"

typedef struct SwoopCompiledActor SwoopCompiledActor;

/* Here and in an emitter, an actor's index is the one in the expanded scene, until swoop_compile() leaves out
 * the moves. */
typedef struct
{
  gboolean is_set;
  int actor;
  guint shared;
} SwoopLink;

typedef struct
{
  SwoopLink link;
  double delay;
  gboolean rotation, scale, opacity, zoom;
} SwoopCompiledParent;

typedef struct
{
  SwoopLink link;
  double delay, low, high;
  gboolean limited;
} SwoopCompiledAim;

typedef struct
{
  const char *name; /* static */
  SwoopCurve *curve;
} SwoopNamedCurve;

typedef struct
{
  SwoopVec key;
  double length, read;
  SwoopLink to, with;
  gboolean lock, slot;
  guint source_key; /* its index among the move's keys; it is not written */
} SwoopCompiledShift;

typedef struct
{
  SwoopVec point;
  gboolean given;
} SwoopCompiledSlot;

typedef struct
{
  guint cue, template, count, volleys;
  SwoopLink aim;
  double arc, angle, interval, spin, radius, life;
  SwoopVec gravity;
  double jitter_angle, jitter_speed, jitter_position, jitter_scale;
  guint seed;
  GArray *speeds; /* double */
  double reach;
} SwoopCompiledEmitter;

/* They own their arrays, and all that the entries point to. */
typedef struct
{
  SwoopCompiledParent parent;
  SwoopCompiledAim aim;
  GArray *curves;   /* SwoopNamedCurve */
  GArray *timers;   /* SwoopTimer */
  GArray *shifts;   /* SwoopCompiledShift */
  GArray *slots;    /* SwoopCompiledSlot, one for each copy */
  GArray *emitters; /* SwoopCompiledEmitter, by rising cue */
} SwoopRules;

typedef struct
{
  double time, duration;
} SwoopCompiledHold;

typedef struct
{
  SwoopCompiledActor *body; /* whose own detail is not written */
  SwoopRules rules;
  double blend, lap;
  SwoopVec drift;
  int next; /* or -1 */
  gboolean from_here, keeps_facing;
} SwoopCompiledMove;

typedef struct
{
  SwoopRules rules;
  guint level; /* above that of each actor that it links to; it may be left at 0 if there is none */
  gboolean live, is_template, additive, chained;
  GArray *holds; /* SwoopCompiledHold */
  GArray *moves; /* SwoopCompiledMove */
  double hit_radius;
  double reach; /* only swoop_detail_complete() fills this in */
} SwoopDetail;

static inline SwoopLink
swoop_link (guint actor, guint shared)
{
  return (SwoopLink){ TRUE, (int) actor, shared };
}

/* The length of any of these arrays. */
static inline guint
swoop_list_length (const GArray *list)
{
  return list ? list->len : 0;
}

/* Appends @entry, a struct, to one of them. */
#define SWOOP_LIST_ADD(list, entry) swoop_list_add (&(list), &(entry), sizeof (entry))
void swoop_list_add (GArray **list, gconstpointer entry, guint size);

static inline SwoopCompiledMove *
swoop_detail_move (const SwoopDetail *detail, guint index)
{
  return &g_array_index (detail->moves, SwoopCompiledMove, index);
}

/* Takes over @body, and makes its rules the move's. Lends the move, which has no `next` yet. */
SwoopCompiledMove *swoop_detail_add_move (SwoopDetail *detail, SwoopCompiledActor *body);

/* Number 0 is the actor's own rules, and those of its moves follow. NULL after the last. */
SwoopRules *swoop_detail_get_rules (const SwoopDetail *detail, guint number);

/* The level that it is written with: 0 only if it has nothing to say. */
guint swoop_detail_get_level (const SwoopDetail *detail);

/* @detail with that level and its reach. The result borrows its arrays. */
SwoopDetail swoop_detail_complete (const SwoopDetail *detail);

/* The greatest delay of a parent or an aim, in any of its rules. */
double swoop_detail_get_longest_delay (const SwoopDetail *detail);

/* Calls @func for each index of an actor in it, and puts the result in its place. */
void swoop_detail_map_actors (SwoopDetail *detail, guint (*func) (guint actor, gpointer data), gpointer data);

void swoop_rules_clear (SwoopRules *rules);
void swoop_detail_clear (SwoopDetail *detail);
