#include "stage/swoop-cast.h"

#include "stage/swoop-shot.h"

static int
compare_z (gconstpointer a, gconstpointer b)
{
  double first = ((const SwoopAppearance *) a)->pose.z, second = ((const SwoopAppearance *) b)->pose.z;

  return (first > second) - (first < second);
}

GArray *
swoop_cast_new (const SwoopPreview *preview, double time)
{
  GArray *cast = g_array_sized_new (FALSE, FALSE, sizeof (SwoopAppearance), preview->performers->len);

  for (guint i = 0; i < preview->performers->len; i++)
    {
      const SwoopPerformer *performer = swoop_preview_performer (preview, i);

      if (performer->problem != NULL || swoop_actor_is_camera (performer->actor))
        continue;
      for (guint copy = 0; copy < swoop_actor_count_copies (performer->actor); copy++)
        {
          SwoopAppearance appearance = { performer, copy, swoop_performer_copy_pose (performer, copy, time) };

          g_array_append_val (cast, appearance);
        }
    }
  g_array_sort (cast, compare_z); /* a stable sort */
  return cast;
}
