#include "model/document/swoop-place-keeping.h"

#include "model/edits/swoop-lost-targets.h"
#include "model/edits/swoop-respace.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/project/swoop-validate.h"

/* A correction also moves the actor's children, so those that changed too need another. */
#define MAX_PASSES 4

/* NULL for an invalid draft, which is left for the document to refuse. */
static SwoopPreview *
preview_draft (const SwoopScene *draft, const SwoopPreview *before)
{
  g_autoptr (SwoopScene) copy = swoop_scene_copy (draft);
  g_autoptr (SwoopScene) accepted = swoop_scene_accept (copy, before->scene, NULL);

  return accepted ? swoop_preview_new (accepted, before) : NULL;
}

static gboolean
restore_poses (SwoopScene *draft, const SwoopPreview *before, double time)
{
  g_autoptr (SwoopPreview) after = preview_draft (draft, before);

  return after != NULL && swoop_restore_poses (draft, before, after, time);
}

static void
restore_shifts (SwoopScene *draft, const SwoopPreview *before, double time)
{
  g_autoptr (SwoopPreview) after = preview_draft (draft, before);

  if (after != NULL)
    swoop_offset_lost_targets (draft, before, after, time);
}

void
swoop_keep_places (SwoopScene *draft, const SwoopPreview *shown, double time)
{
  g_autoptr (SwoopPreview) untold = NULL;
  gboolean changed;

  if (swoop_preview_is_told (shown))
    {
      untold = swoop_preview_new (shown->scene, shown);
      swoop_preview_rewind (untold, -INFINITY);
      shown = untold;
    }
  changed = swoop_respace_actors (draft, shown, time);
  if (swoop_has_lost_targets (draft, shown))
    restore_shifts (draft, shown, time);
  for (guint pass = 0; changed && pass < MAX_PASSES; pass++)
    changed = restore_poses (draft, shown, time);
}
