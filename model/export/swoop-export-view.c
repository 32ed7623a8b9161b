#include "model/export/swoop-export-view.h"

#include "model/base/swoop-number.h"
#include "model/export/swoop-baked-copy.h"
#include "model/preview/swoop-camera-choice.h"

int
swoop_export_view_find_camera (const SwoopExportJob *job, double time)
{
  SwoopCameraChoice choice = swoop_camera_choice (time);

  for (guint i = 0; i < job->compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (job->compiled->actors, i);

      swoop_camera_choice_offer (&choice, i, actor->source, actor->end);
    }
  return choice.actor;
}

GArray *
swoop_export_view_list_cuts (const SwoopExportJob *job)
{
  g_autoptr (GArray) times = g_array_new (FALSE, TRUE, sizeof (double));
  GArray *cuts = g_array_new (FALSE, FALSE, sizeof (SwoopCut));
  int seen = -1;

  g_array_set_size (times, 1); /* the scene's start */
  for (guint i = 0; i < job->compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (job->compiled->actors, i);

      if (swoop_actor_is_camera (actor->source))
        swoop_camera_list_changes (actor->source, actor->end, times);
    }
  g_array_sort (times, swoop_compare_doubles);
  for (guint i = 0; i < times->len; i++)
    {
      double time = fmax (g_array_index (times, double, i), 0);
      SwoopCut cut = { time, swoop_export_view_find_camera (job, time) };

      if (cut.camera != seen)
        g_array_append_val (cuts, cut);
      seen = cut.camera;
    }
  return cuts;
}

double
swoop_export_view_fit_camera (const SwoopExportJob *job, int camera)
{
  SwoopVec size = swoop_scene_actor (job->scene, (guint) camera)->look.camera.size;

  return fmin (job->motion->width / size.x, job->motion->height / size.y);
}

SwoopVec
swoop_export_view_measure_camera (const SwoopExportJob *job, int camera)
{
  return swoop_vec_scale (swoop_scene_actor (job->scene, (guint) camera)->look.camera.size,
                          swoop_export_view_fit_camera (job, camera));
}

SwoopVec
swoop_export_view_get_size (const SwoopExportJob *job)
{
  SwoopVec size = { 0, 0 };

  for (int i = 0; i < job->motion->actor_count; i++)
    if (swoop_baked_copy_is_camera ((SwoopBakedCopy){ job, i }))
      {
        SwoopVec view = swoop_export_view_measure_camera (job, i);

        size = swoop_vec (fmax (size.x, view.x), fmax (size.y, view.y));
      }
  return swoop_vec_is_zero (size) ? swoop_vec (job->motion->width, job->motion->height) : size;
}
