/* How each path that plays is to look: the scene's own, and then those of its instances. */
#pragma once

#include "widgets/common/swoop-editor.h"

typedef struct
{
  const SwoopPath *path;
  guint32 instance_id; /* of the instance that makes it, or 0 */
  gboolean shown, locked;
  gboolean selected;    /* itself, a node of it, its instance or a group around it */
  gboolean idle;        /* whether its actors have all yet to start or finished, at the playhead */
  gboolean passing;     /* whether it may be idle at some time */
  gboolean is_template; /* whether it has actors, and all are templates */
  gboolean rides;       /* whether it is among the showings of swoop_editor_get_spaces() */
} SwoopPathStyle;

typedef struct SwoopPathStyles SwoopPathStyles;

/* @editor must outlive it. */
SwoopPathStyles *swoop_path_styles_new (SwoopEditor *editor);
void swoop_path_styles_free (SwoopPathStyles *styles);

/* A SwoopPathStyle for each path of the preview's expanded scene, lent until the next change.
 *
 * A path with no actor is never idle, nor is one that the selection is about. A playhead before every start
 * or after every end counts as being at that start or end, so the only path of a scene is never idle either.
 */
const GArray *swoop_path_styles_get (SwoopPathStyles *styles);

static inline const SwoopPathStyle *
swoop_path_style (const GArray *styles, guint index)
{
  return &g_array_index (styles, SwoopPathStyle, index);
}
