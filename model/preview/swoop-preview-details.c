#include "model/preview/swoop-preview-details.h"

#include "model/compiler/swoop-records.h"

static const SwoopPackedDetail *
get_detail (const SwoopPreviewActor *previewed)
{
  return previewed->problem == NULL ? previewed->compilation->detail : NULL;
}

static const char *
find_linked_problem (const SwoopPreviewActor *previewed)
{
  const SwoopPackedDetail *detail = get_detail (previewed);

  for (guint i = 0; detail != NULL && i < detail->targets->len; i++)
    {
      const SwoopPreviewActor *target =
          swoop_preview_actor (previewed->preview, g_array_index (detail->targets, guint, i));

      if (target->problem != NULL)
        return target->problem;
    }
  return NULL;
}

/* Returns whether any got one. */
static gboolean
spread_once (SwoopPreview *preview)
{
  gboolean spread = FALSE;

  for (guint i = 0; i < preview->order->actors->len; i++)
    {
      gsize index = g_array_index (preview->order->actors, guint, i);
      SwoopPreviewActor *previewed = (SwoopPreviewActor *) swoop_preview_actor (preview, (guint) index);
      const char *problem = find_linked_problem (previewed);

      if (problem == NULL)
        continue;
      previewed->problem = problem;
      memset (preview->store->bytes->data + preview->actor_table.offset + index * swoop_actor_record.size, 0,
              swoop_actor_record.size);
      spread = TRUE;
    }
  return spread;
}

/* An emitter may come before its template and its target, so one pass may not be enough. */
void
swoop_preview_spread_problems (SwoopPreview *preview)
{
  while (spread_once (preview))
    ;
}

void
swoop_preview_add_details (SwoopPreview *preview)
{
  SwoopMotion *motion = &preview->motion;
  gsize size = swoop_detail_record.size;
  guint8 *table;

  preview->detail_table =
      swoop_motion_store_claim (preview->store, swoop_preview_count_played (preview) * size);
  if (preview->detail_table.offset == 0)
    return;
  table = preview->store->bytes->data + preview->detail_table.offset;
  memset (table, 0, preview->detail_table.size);
  motion->detail_table = preview->detail_table.offset;
  motion->detail_size = size;
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPackedDetail *detail = get_detail (swoop_preview_actor (preview, i));

      if (detail == NULL)
        continue;
      memcpy (table + i * size, detail->record, size);
      preview->has_links |= detail->targets->len > 0;
      motion->top_level = MAX (motion->top_level, (int) detail->level);
      motion->longest_delay = fmax (motion->longest_delay, detail->longest_delay);
      motion->longest_reach = fmax (motion->longest_reach, detail->reach);
    }
}
