#include "model/compiler/swoop-stored-motion.h"

static const SwoopDetail *
get_detail (const SwoopCompiled *compiled, guint actor)
{
  return &((const SwoopCompiledActor *) g_ptr_array_index (compiled->actors, actor))->detail;
}

static GArray *
list_details (const SwoopCompiled *compiled)
{
  GArray *details = g_array_new (FALSE, FALSE, sizeof (SwoopDetail));
  gboolean has_any = FALSE;

  for (guint i = 0; i < compiled->actors->len && !has_any; i++)
    has_any = swoop_detail_get_level (get_detail (compiled, i)) > 0;
  for (guint i = 0; i < compiled->actors->len && has_any; i++)
    {
      SwoopDetail detail = swoop_detail_complete (get_detail (compiled, i));

      g_array_append_val (details, detail);
    }
  return details;
}

SwoopStoredMotion
swoop_stored_motion (const SwoopCompiled *compiled)
{
  GArray *needs = swoop_list_needs (compiled);

  return (SwoopStoredMotion){ *compiled, swoop_needs_get_version (needs), needs, list_details (compiled) };
}

void
swoop_stored_motion_clear (SwoopStoredMotion *stored)
{
  g_array_unref (stored->needs);
  g_array_unref (stored->details);
}
