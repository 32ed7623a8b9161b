/* What a cut in the scene's time asks of one actor or instance. */
#pragma once

#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-stops-cut.h"
#include "model/scene/swoop-item-index.h"

/* Like an item's span, but that what repeats for ever ends where it begins to do so. It leaves its own holds
 * out. */
typedef SwoopItemSpan SwoopCutSpan;

/* Of the actor at @index, with all its moves and its parents' copies. @paths is of @scene. */
SwoopCutSpan swoop_measure_cut_span (const SwoopScene *scene, guint index, SwoopItemIndex *paths);

typedef struct
{
  double shift;      /* of its start, in the scene's time */
  gboolean inside;   /* whether it is then cut at `cut`, by its keys or by a hold */
  SwoopClockCut cut; /* in the scene's time */
  guint notes;       /* a set of SWOOP_NOTE_BIT() */
} SwoopCutPlan;

/* For an item whose @holds count from the scene time @start. */
SwoopCutPlan swoop_plan_cut (SwoopCutSpan span, const GArray *holds, double start, const SwoopClockCut *cut);

/* Has a hold do what the shift would have done. @cut is the one that it was planned for. */
void swoop_cut_plan_keep_start (SwoopCutPlan *plan, const SwoopClockCut *cut);
