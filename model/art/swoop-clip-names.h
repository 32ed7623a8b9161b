/* What clips' names say: which belong together, which way each faces, and which are for moving, resting
 * and jumping. */
#pragma once

#include "model/art/swoop-atlas.h"
#include "model/scene/swoop-look.h"

#define SWOOP_N_WAYS 8 /* eighths of a turn, clockwise from the right */

/* One clip, or several whose names differ only by a direction. */
typedef struct
{
  const char *name;                         /* interned: the clip's, or the words that they share */
  const SwoopSheetClip *first;              /* in the sheet's order */
  const SwoopSheetClip *ways[SWOOP_N_WAYS]; /* NULL where there is none */
  guint way_count;                          /* 0 for one clip */
} SwoopClipSet;

typedef struct
{
  GPtrArray *all; /* SwoopClipSet: those by direction, then every clip by itself */
  /* private */
  GHashTable *by_name, *by_words;
} SwoopClipSets;

typedef struct
{
  const SwoopClipSet *moving, *resting; /* both NULL if there are no clips */
  gboolean stands;                      /* whether resting holds the first frame of the moving clip */
  const SwoopClipSet *rising, *falling; /* in a jump; either stands in for the other, or both are NULL */
} SwoopGaits;

/* @clips, of SwoopSheetClip, must outlive the result. */
SwoopClipSets *swoop_clip_sets_new (const GArray *clips);
void swoop_clip_sets_free (SwoopClipSets *sets);

/* Letter case and separators count only where they tell two apart. NULL if nothing has that name. */
const SwoopClipSet *swoop_clip_sets_find (const SwoopClipSets *sets, const char *name);

/* What @sprite names, or else what the usual words suggest. */
SwoopGaits swoop_clip_sets_choose_gaits (const SwoopClipSets *sets, const SwoopSprite *sprite);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopClipSets, swoop_clip_sets_free)
