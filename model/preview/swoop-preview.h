/* A scene compiled into one motion and played by the C runtime, so that the editor shows what a game will.
 * Only the actors that an edit touched, and those that refer to them, are compiled again. */
#pragma once

#include "model/compiler/swoop-played-trip.h"
#include "model/preview/swoop-compilation.h"
#include "model/preview/swoop-compile-order.h"
#include "model/scene/swoop-expansion.h"
#include "swoop.h"

typedef struct SwoopPreview SwoopPreview;
typedef struct SwoopRehearsal SwoopRehearsal;
typedef struct SwoopFramePoses SwoopFramePoses;

/* It and all that it points to last as long as its preview. An actor plays its whole order. A move has one of
 * these too, which plays it alone from its `start` and is never drawn. */
typedef struct
{
  const SwoopPreview *preview;
  int index;                       /* in the expanded scene, and so in the motion */
  const SwoopRepeatOrigin *origin; /* if an instance makes it; otherwise NULL */
  SwoopActor *actor;
  SwoopPath *path;               /* or NULL */
  SwoopArt *art;                 /* that it was compiled with, or NULL */
  SwoopTrip *trip;               /* its own, whatever moves follow */
  double duration, end;          /* as for a SwoopCompiledActor: with its `times`, and its moves */
  const char *problem;           /* why it, or an actor that it needs, could not be compiled; or NULL */
  GPtrArray *warnings;           /* as for a SwoopCompiledActor; never NULL */
  SwoopCompilation *compilation; /* the same in the next preview, unless it is compiled again */
} SwoopPreviewActor;

struct SwoopPreview
{
  SwoopScene *scene;
  SwoopExpansion *expansion; /* its scene is what plays, and has the paths of the instances */
  GArray *actors;            /* a SwoopPreviewActor for each of the scene's own actors, in its order */
  GArray *repeats;           /* the same for the actors of the instances, whose indices follow those */
  double duration;
  const char **colors; /* of each that plays, as by swoop_scene_get_color() */
  SwoopArt *backdrop;  /* or NULL */
  /* private */
  SwoopMotion motion; /* without its bytes, which may move */
  SwoopMotionStore *store;
  SwoopBlock actor_table, detail_table;
  gboolean has_details, has_links;
  SwoopRehearsal *rehearsal; /* NULL unless it has been told something */
  SwoopFramePoses *frame;    /* or NULL */
  SwoopCompileOrder *order;
  gint64 actor_bytes;
  GHashTable *path_bytes; /* by path, if the motion may be near its limit; otherwise NULL */
  GHashTable *sizing;     /* in its place while those are being measured; otherwise NULL */
  GPtrArray *crowding;    /* NULL, or the warnings of the actor that fires too many particles for the scene */
  guint pending_count;
};

/* Shares with @old, which may be NULL, what is unchanged; the two must then stay in one thread. The actors
 * are held to the limits of an export, so a scene in which none has a problem compiles as a whole, unless one
 * has a warning that together they fire too many particles. */
SwoopPreview *swoop_preview_new (const SwoopScene *scene, const SwoopPreview *old);

/* With @lister in place of swoop_item_list_references(). */
SwoopPreview *swoop_preview_new_full (const SwoopScene *scene, const SwoopPreview *old,
                                      SwoopReferenceLister lister);

/* Another thread may read and write these, atomically. */
typedef struct
{
  int percent;
  int abandoned; /* once it is, the result is soon NULL */
} SwoopPreviewProgress;

/* Fits the actors on every core. With many, it does not wait for those that have nothing to do with another,
 * which are then pending: they have their times, but are not in the motion or in a draw list. One that is
 * asked for a pose or its events is compiled there and then, so the answer is as ever. */
SwoopPreview *swoop_preview_begin (const SwoopScene *scene, SwoopPreviewProgress *progress);

/* swoop_preview_new() waits for what is pending in @old. This takes in at most @most of the actors that have
 * been fitted by now, and leaves the others pending unless they have changed. */
SwoopPreview *swoop_preview_continue (const SwoopScene *scene, const SwoopPreview *old, guint most);

/* Whether nothing is pending, and whether the call above would now take anything in. */
gboolean swoop_preview_is_complete (const SwoopPreview *preview);
gboolean swoop_preview_can_continue (const SwoopPreview *preview);

static inline gboolean
swoop_preview_actor_is_pending (const SwoopPreviewActor *previewed)
{
  return previewed->compilation->fit != NULL;
}

void swoop_preview_free (SwoopPreview *preview);

/* The scene's own actors and those of its instances. */
static inline guint
swoop_preview_count_played (const SwoopPreview *preview)
{
  return preview->actors->len + preview->repeats->len;
}

static inline const SwoopPreviewActor *
swoop_preview_actor (const SwoopPreview *preview, guint index)
{
  if (index >= preview->actors->len)
    return &g_array_index (preview->repeats, SwoopPreviewActor, index - preview->actors->len);
  return &g_array_index (preview->actors, SwoopPreviewActor, index);
}

/* The whole scene for the runtime, but with no paths, and no copies of an actor that has a problem. It and
 * its strings last until another preview is made from this one, or from one that it shares with. */
SwoopMotion swoop_preview_get_motion (const SwoopPreview *preview);

/* NULL if no such actor plays. */
const SwoopPreviewActor *swoop_preview_find (const SwoopPreview *preview, guint32 actor_id);

/* Whether swoop_art_refresh() has found its art changed. */
gboolean swoop_preview_actor_is_stale (const SwoopPreviewActor *previewed);

/* Twins included, and all of them again for each copy of its parent. */
guint swoop_preview_actor_count_copies (const SwoopPreviewActor *previewed);

/* All zeroes, and so not visible, if the actor has a problem. The clip's name lasts as long as the strings of
 * swoop_preview_get_motion(). The second call is for copy 0. */
SwoopPose swoop_preview_actor_copy_pose (const SwoopPreviewActor *previewed, guint copy, double scene_time);
SwoopPose swoop_preview_actor_pose (const SwoopPreviewActor *previewed, double scene_time);

#define SWOOP_MAX_LISTED_FIRINGS 10000

typedef struct
{
  double time; /* scene time */
  guint copy;
  guint32 cue_id;
  const char *name;      /* interned */
  const SwoopEmit *emit; /* NULL unless it fires particles; it lasts as long as the preview */
} SwoopFiring;

/* The first SWOOP_MAX_LISTED_FIRINGS firings from one scene time through another, both included, in the order
 * met: backwards if @to is the earlier. */
GArray *swoop_preview_actor_events (const SwoopPreviewActor *previewed, double from, double to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopPreview, swoop_preview_free)
