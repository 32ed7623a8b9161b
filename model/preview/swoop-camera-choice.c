#include "model/preview/swoop-camera-choice.h"

#include "model/compiler/swoop-pieces.h"

void
swoop_camera_choice_offer (SwoopCameraChoice *choice, guint index, const SwoopActor *actor, double end)
{
  double played, started;
  gboolean waits, over, on_stage;

  if (!swoop_actor_is_camera (actor) || swoop_actor_is_move (actor) || actor->is_template)
    return;
  played = swoop_actor_own_time (actor, choice->time);
  waits = played + SWOOP_BREAK_SLACK < 0;
  over = played - SWOOP_BREAK_SLACK > end;
  on_stage = !actor->spawn || !(waits || over);
  started = on_stage && !waits ? swoop_actor_scene_time (actor, 0) : -INFINITY;
  if (choice->actor < 0 || on_stage > choice->on_stage || started > choice->started + SWOOP_BREAK_SLACK)
    *choice = (SwoopCameraChoice){ choice->time, (int) index, on_stage, started };
}

void
swoop_camera_list_changes (const SwoopActor *camera, double end, GArray *times)
{
  /* It is still on stage at the very instant of its end. */
  double gone = swoop_actor_scene_time (camera, end + 3 * SWOOP_BREAK_SLACK);
  double start = swoop_actor_scene_time (camera, 0);

  g_array_append_val (times, start);
  if (camera->spawn && isfinite (end))
    g_array_append_val (times, gone);
}
