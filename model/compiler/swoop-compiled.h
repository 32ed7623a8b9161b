/* A motion as the compiler leaves it. The tables of swoop-records.c say which members are written. */
#pragma once

#include "model/compiler/swoop-detail.h"
#include "model/timing/swoop-firings.h"

#define SWOOP_MAX_COPY_CURVES 20

/* What a copy plays: indices among its actor's curves. */
typedef struct
{
  guint count;
  guint32 indices[SWOOP_MAX_COPY_CURVES];
} SwoopCopyCurves;

typedef struct
{
  double start;      /* scene time */
  gboolean mirrored; /* about x = 0, before the offset */
  SwoopVec offset;
  double phase; /* seconds into its wiggle */
  SwoopCopyCurves curves;
} SwoopCompiledCopy;

typedef struct
{
  const char *name; /* interned */
  GArray *frames;   /* guint32, at least one: indices in the sheet */
} SwoopCompiledClip;

struct SwoopCompiledActor
{
  SwoopActor *source;
  SwoopTrip *trip;     /* of its first move */
  GPtrArray *warnings; /* translated sentences in plain text, which name the actor */

  const char *name, *data; /* interned */
  int path;                /* its index among the compiled paths, or -1 */
  double start;            /* scene time */
  double intro, cycle;     /* seconds as played */
  double duration;         /* their sum */
  double end;              /* the same if it ever ends; otherwise INFINITY */
  gboolean repeats;
  gboolean appears, vanishes; /* whether it is invisible before its start, and after its end */
  SwoopVec first;             /* copy 0's position when it begins, without wiggle */
  GPtrArray *curves;          /* SwoopCurve, over seconds from a copy's start; each copy plays some of them */
  GArray *copies;             /* SwoopCompiledCopy, at least one */
  GArray *cues;               /* SwoopCue: the events of each of its moves in turn */
  GArray *firings;            /* SwoopTripFiring */
  guint once_count;           /* how many of the firings are not repeated */
  GArray *clips;              /* SwoopCompiledClip; the array owns their frames */
  SwoopDetail detail;

  /* Linking works these out, and they are not written. */
  double trails_until; /* the scene time until which it catches up with a parent or a leader, or 0 */
  double most_reads;   /* the other poses that one of its own may read, if none is remembered */
  double most_alive;   /* particles, of all its copies */
};

typedef struct
{
  double distance;
  const char *data; /* interned, or NULL */
} SwoopCompiledNode;

typedef struct
{
  SwoopPath *source;

  const char *name, *data; /* interned */
  gboolean closed;
  double length;
  GArray *nodes;                    /* SwoopCompiledNode */
  GArray *segments;                 /* SwoopSegment, which may be the outline's own */
  SwoopCurve *position, *direction; /* over distance */
} SwoopCompiledPath;

typedef struct
{
  const char *name, *data; /* interned */
  int parent;              /* the index of the group that it is in, which is less than its own; or -1 */
  GArray *actors;          /* guint32, rising: the indices of all that are inside it, at any depth */
  double start, finish;    /* the scene times between which they play */
} SwoopCompiledGroup;

typedef struct
{
  const char *name, *data; /* interned */
  double time;
} SwoopCompiledMarker;

typedef struct
{
  SwoopStage stage;
  double duration;
  GPtrArray *actors, *paths;
  GArray *groups;  /* SwoopCompiledGroup, in the order of the scene's tree; the array owns their actors */
  GArray *markers; /* SwoopCompiledMarker, in order of time */
} SwoopCompiled;

/* These have no curves yet. The actor takes over @trip. */
SwoopCompiledActor *swoop_compiled_actor_new (const SwoopActor *actor, SwoopTrip *trip);
SwoopCompiledPath *swoop_compiled_path_new (const SwoopPath *path);

/* With nothing on its stage yet. */
SwoopCompiled *swoop_compiled_new (const SwoopStage *stage);

/* Where the curves of the copy at @index begin, without wiggle. */
SwoopVec swoop_compiled_first_point (const SwoopCompiledActor *compiled, guint index);

void swoop_compiled_actor_free (SwoopCompiledActor *compiled);
void swoop_compiled_free (SwoopCompiled *compiled);

static inline void
swoop_copy_curves_add (SwoopCopyCurves *curves, guint index)
{
  g_assert (curves->count < SWOOP_MAX_COPY_CURVES);
  curves->indices[curves->count++] = index;
}

/* An actor's lists of firings. Number 0 is its own, and its timers follow. */
static inline guint
swoop_compiled_count_timers (const SwoopCompiledActor *actor)
{
  return 1 + swoop_list_length (actor->detail.rules.timers);
}

static inline SwoopTimer
swoop_compiled_timer (const SwoopCompiledActor *actor, guint number)
{
  if (number > 0)
    return g_array_index (actor->detail.rules.timers, SwoopTimer, number - 1);
  return (SwoopTimer){ actor->intro, actor->cycle, actor->once_count, actor->firings };
}

static inline SwoopCompiledCopy *
swoop_compiled_copy (const SwoopCompiledActor *actor, guint index)
{
  return &g_array_index (actor->copies, SwoopCompiledCopy, index);
}

static inline SwoopCompiledGroup *
swoop_compiled_group (const SwoopCompiled *compiled, guint index)
{
  return &g_array_index (compiled->groups, SwoopCompiledGroup, index);
}

static inline const SwoopCompiledMarker *
swoop_compiled_marker (const SwoopCompiled *compiled, guint index)
{
  return &g_array_index (compiled->markers, SwoopCompiledMarker, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopCompiledActor, swoop_compiled_actor_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopCompiled, swoop_compiled_free)
