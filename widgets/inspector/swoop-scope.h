/* Which of the selected things a section of the inspector is about. */
#pragma once

#include "widgets/inspector/swoop-inspected.h"

typedef enum
{
  SWOOP_SCOPE_WHOLE, /* one thing, for the stage or the selection as a whole */
  SWOOP_SCOPE_PATHS, /* or the selected actors' paths, if no path is selected */
  SWOOP_SCOPE_NODES,
  SWOOP_SCOPE_ACTORS, /* as by swoop_list_selected_actors() */
  SWOOP_SCOPE_OWNERS, /* those, with each move's actor in its place */
  SWOOP_SCOPE_KEYED,  /* those, with the move that an edit at the playhead goes to */
  SWOOP_SCOPE_KEYS,   /* with track keys and events */
  SWOOP_SCOPE_GROUPS,
  SWOOP_SCOPE_INSTANCES,
  SWOOP_SCOPE_MARKERS,
  SWOOP_N_SCOPES
} SwoopScope;

/* A SwoopInspected for each thing of the scope, in the scene's order. @whole is from swoop_inspected(). */
GArray *swoop_scope_list (SwoopScope scope, const SwoopInspected *whole);

static inline SwoopInspected *
swoop_inspected_at (const GArray *things, guint index)
{
  return &g_array_index (things, SwoopInspected, index);
}
