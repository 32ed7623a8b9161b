/* Where the items of an editor's scene are at the playhead, if not simply on the stage. */
#pragma once

#include "model/geometry/swoop-space.h"
#include "widgets/common/swoop-editor.h"

/* One of the places where a path shows. */
typedef struct
{
  guint path;       /* its index in the preview's expanded scene */
  guint32 actor_id; /* of the first actor that follows it there */
  SwoopSpace space;
} SwoopShowing;

typedef struct
{
  /* For swoop_spaces_find(): actors, instances and paths. A path's is the one that it is edited in. It is
   * NULL if everything is on the stage, and never changes, so a reference to it keeps the spaces of one
   * moment. */
  GHashTable *by_id;

  /* A SwoopShowing for each space of each path that rides, which is to say that some actor follows it in a
   * space other than the stage. */
  GArray *showings;
} SwoopEditorSpaces;

/* Each editor owns one cache, which only the calls below look into. */
typedef struct SwoopSpaceCache SwoopSpaceCache;
SwoopSpaceCache *swoop_space_cache_new (void);
void swoop_space_cache_free (SwoopSpaceCache *cache);
SwoopSpaceCache *swoop_editor_get_space_cache (SwoopEditor *self);

/* Lent until the scene, the selection or the playhead changes. */
const SwoopEditorSpaces *swoop_editor_get_spaces (SwoopEditor *editor);

static inline const SwoopSpace *
swoop_editor_find_space (SwoopEditor *editor, guint32 id)
{
  return swoop_spaces_find (swoop_editor_get_spaces (editor)->by_id, id);
}

static inline const SwoopShowing *
swoop_showing (const GArray *showings, guint index)
{
  return &g_array_index (showings, SwoopShowing, index);
}

/* Where a new actor with no path stands: in the middle of the stage, or of the picture if the canvas looks
 * through the camera. */
SwoopVec swoop_editor_get_new_position (SwoopEditor *editor);

/* A shared path is edited in the space of the actor that was last selected, or last named here. */
void swoop_editor_prefer_actor (SwoopEditor *editor, guint32 actor_id);
