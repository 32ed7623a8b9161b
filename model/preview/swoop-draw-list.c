#include "model/preview/swoop-draw-list.h"

#include "model/preview/swoop-frame-poses.h"
#include "model/preview/swoop-shot.h"

static int
compare_z (gconstpointer a, gconstpointer b)
{
  double first = ((const SwoopDrawItem *) a)->pose.z, second = ((const SwoopDrawItem *) b)->pose.z;

  return (first > second) - (first < second);
}

void
swoop_draw_list_add (GArray *draw_list, const SwoopPreview *preview, guint actor, double time)
{
  const SwoopPreviewActor *previewed = swoop_preview_actor (preview, actor);
  SwoopColor color = swoop_color_parse (preview->colors[actor]);

  if (previewed->problem != NULL || swoop_actor_is_camera (previewed->actor) ||
      swoop_actor_is_move (previewed->actor) || swoop_preview_actor_is_pending (previewed))
    return;
  for (guint copy = 0; copy < swoop_preview_actor_count_copies (previewed); copy++)
    {
      SwoopDrawItem item = { previewed, copy, swoop_preview_actor_frame_pose (previewed, copy, time), color };

      g_array_append_val (draw_list, item);
    }
}

void
swoop_draw_list_sort (GArray *draw_list)
{
  for (guint i = 1; i < draw_list->len; i++)
    if (compare_z (&g_array_index (draw_list, SwoopDrawItem, i - 1),
                   &g_array_index (draw_list, SwoopDrawItem, i)) > 0)
      {
        g_array_sort (draw_list, compare_z); /* a stable sort */
        return;
      }
}

GArray *
swoop_draw_list_new (const SwoopPreview *preview, double time)
{
  GArray *draw_list =
      g_array_sized_new (FALSE, FALSE, sizeof (SwoopDrawItem), swoop_preview_count_played (preview));

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    swoop_draw_list_add (draw_list, preview, i, time);
  swoop_draw_list_sort (draw_list);
  return draw_list;
}
