/* What compiling one actor gave, kept for as long as edits leave that actor alone. Reference-counted. */
#pragma once

#include "model/art/swoop-art.h"
#include "model/base/swoop-job.h"
#include "model/compiler/swoop-fit-memo.h"
#include "model/compiler/swoop-linker.h"
#include "model/compiler/swoop-order.h"
#include "model/compiler/swoop-particle-count.h"
#include "model/preview/swoop-motion-store.h"

/* An amount of what the actors of a motion share. */
typedef struct
{
  gint64 pieces; /* of the budget's reserve */
  gint64 bytes;
} SwoopRoom;

/* An entry for a table of details, and what the runtime would learn from it as it loads. */
typedef struct
{
  guint level;
  double longest_delay, reach;
  GArray *targets; /* guint: the index of each actor that it names */
  guint8 record[];
} SwoopPackedDetail;

/* An actor in its scene. It owns nothing. */
typedef struct
{
  GArray *sources; /* as from swoop_list_move_sources() */
  SwoopLinker *linker;
  guint index;
  gboolean is_target; /* whether another refers to it */
  SwoopJob *fit;      /* NULL, or as from swoop_early_fit_new() for these sources */
} SwoopCompileJob;

typedef struct SwoopCompilation SwoopCompilation;

struct SwoopCompilation
{
  GArray *sources;   /* SwoopMoveSource */
  SwoopActor *actor; /* this and the path are the first of those */
  SwoopPath *path;   /* or NULL */
  SwoopArt *art;     /* or NULL */
  SwoopTrip *trip;
  double duration, end; /* as for a SwoopCompiledActor */
  GArray *cues;         /* likewise */
  double finish;        /* as by swoop_compiled_actor_get_scene_end() */
  guint copy_count;     /* with those that its parents give it */
  char *problem;        /* why it could not be compiled, or NULL */
  GPtrArray *warnings;
  SwoopParticleLoad particles;
  double tolerance;
  SwoopCompiledActor *compiled;     /* of a target, for the linker, and without its trip; otherwise NULL */
  SwoopFitMemo *memo;               /* on a long path, what the next edit need not fit again; or NULL */
  SwoopRoom offered, needed, taken; /* it may need more than it takes in the end */
  SwoopMotionStore *store;
  SwoopBlock block;          /* its curves, copies, events and clips */
  SwoopPackedDetail *detail; /* NULL if it has nothing to say */
  /* NULL, or the one that it is a moved image of. That lends it all but its sources, block and record. */
  SwoopCompilation *original;
  /* Only a pending one has these. It knows its times, but has no curves or warnings. */
  SwoopJob *fit;
  SwoopCompilation *successor;    /* what it has become in some preview, or NULL */
  struct SwoopPreview *by_itself; /* of only this actor, once it has been asked for a pose; or NULL */
  guint8 record[];                /* its entry in a table of actors; with a problem, one that has no copies */
};

/* Compiles an actor into @store and charges it to @budget. @old is its last compilation, or NULL. A move is
 * compiled by itself, for the editor's tools, and costs nothing: it plays as part of its owner. */
SwoopCompilation *swoop_compilation_new (const SwoopCompileJob *job, const SwoopCompilation *old,
                                         SwoopMotionStore *store, SwoopSceneBudget *budget);

/* For an actor that neither refers nor is referred to: whether its times are known without fitting it. If so,
 * the second call makes a compilation that is pending, and takes over the job's fit. */
gboolean swoop_compilation_may_wait (const SwoopActor *actor);
SwoopCompilation *swoop_compilation_new_pending (const SwoopCompileJob *job, SwoopMotionStore *store);

/* A memo for fitting an actor on @path, which may be NULL, or NULL if it needs none. */
SwoopFitMemo *swoop_compilation_begin_memo (const SwoopPath *path, const SwoopCompilation *old);

gboolean swoop_compilation_has_sources (const SwoopCompilation *compilation, const GArray *sources);

/* If doing @job would end as @compilation did, charges @budget as that would and returns a reference.
 * Otherwise NULL. */
SwoopCompilation *swoop_compilation_reuse (SwoopCompilation *compilation, const SwoopCompileJob *job,
                                           SwoopSceneBudget *budget);

/* The same with no job, for an actor that neither refers nor is referred to, now or when it was compiled.
 * After NULL, the call above may still succeed. */
SwoopCompilation *swoop_compilation_reuse_alone (SwoopCompilation *compilation, const SwoopActor *actor,
                                                 const SwoopPath *path, SwoopSceneBudget *budget);

/* For such an actor again, if nothing has changed but where its path lies: an image of @compilation, which
 * needs no fitting and is as near the truth. Otherwise NULL. */
SwoopCompilation *swoop_compilation_move_alone (SwoopCompilation *compilation, const SwoopActor *actor,
                                                const SwoopPath *path, SwoopSceneBudget *budget);

void swoop_compilation_unref (SwoopCompilation *compilation);

/* Whether swoop_art_refresh() has found its art changed. */
gboolean swoop_compilation_is_stale (const SwoopCompilation *compilation);
