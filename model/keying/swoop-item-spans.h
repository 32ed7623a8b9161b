/* When actors, groups and instances play, in the scene's time. */
#pragma once

#include "model/preview/swoop-preview.h"
#include "model/scene/swoop-scene-tree.h"

/* A group's takes in all that is inside it. Idle members count only if there are no others, so that a prop
 * does not draw its group's beginning back to 0. */
typedef struct
{
  double begin;     /* when the earliest copy starts */
  double end;       /* when the latest has played its intro and one cycle */
  gboolean endless; /* whether something in it repeats for ever */
  gboolean idle;    /* whether nothing in it has a trip, an event or a spawn */
  gboolean empty;   /* whether it holds no actor, and so has no times */
} SwoopItemSpan;

typedef struct SwoopItemSpans SwoopItemSpans;

/* Takes time in proportion to the items. @preview may be NULL or of an earlier scene, and only saves working
 * out the trips that it has. @scene must have no circle. Neither may change or go while this is in use. */
SwoopItemSpans *swoop_item_spans_new (const SwoopScene *scene, const SwoopPreview *preview);

/* Much quicker, as it borrows @tree. That may be of another scene, if it has the same items in the same
 * places. */
SwoopItemSpans *swoop_item_spans_new_with_tree (const SwoopScene *scene, const SwoopPreview *preview,
                                                const SwoopSceneTree *tree);
void swoop_item_spans_free (SwoopItemSpans *spans);

/* Empty for any other kind of item. Each is worked out once. */
SwoopItemSpan swoop_item_spans_get (SwoopItemSpans *spans, guint32 id);

/* The same without local holds, which is what an instance of it repeats. */
SwoopItemSpan swoop_item_spans_get_repeated (SwoopItemSpans *spans, guint32 id);

/* Where @span is played with @holds, which count from the scene time @start; and the same without the local
 * ones. */
SwoopItemSpan swoop_item_span_hold (SwoopItemSpan span, const GArray *holds, double start);
SwoopItemSpan swoop_item_span_repeat (SwoopItemSpan span, const GArray *holds, double start);

#define SWOOP_EMPTY_ITEM_SPAN ((SwoopItemSpan){ .idle = TRUE, .empty = TRUE })
SwoopItemSpan swoop_item_span_join (SwoopItemSpan a, SwoopItemSpan b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopItemSpans, swoop_item_spans_free)
