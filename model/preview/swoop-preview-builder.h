/* Finds each actor of a new preview its compilation: the old one, a moved one, a pending one or a new one. */
#pragma once

#include "model/preview/swoop-preview.h"

/* How a preview is to be made. */
typedef struct
{
  SwoopReferenceLister lister;
  SwoopPreviewProgress *progress; /* if it begins on every core; otherwise NULL */
  gboolean leaves_pending;
  guint most_taken; /* of the pending actors, if it may leave them */
} SwoopPreviewPlan;

/* In the order of an export, so that each is offered the same part of the budget, of which the paths have
 * taken @path_bytes. @old may be NULL. */
void swoop_preview_add_actors (SwoopPreview *preview, const SwoopPreview *old, SwoopPreviewPlan plan,
                               gint64 path_bytes);
