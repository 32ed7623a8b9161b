#include "model/preview/swoop-camera-choice.h"

#include "model/compiler/swoop-pieces.h"

void
swoop_camera_choice_offer (SwoopCameraChoice *choice, guint index, const SwoopActor *actor, double end)
{
  double played = choice->time - actor->start, started;
  gboolean waits, over, on_stage;

  if (!swoop_actor_is_camera (actor) || swoop_actor_is_move (actor))
    return;
  waits = played + SWOOP_BREAK_SLACK < 0;
  over = played - SWOOP_BREAK_SLACK > end;
  on_stage = !actor->spawn || !(waits || over);
  started = on_stage && !waits ? actor->start : -INFINITY;
  if (choice->actor < 0 || on_stage > choice->on_stage || started > choice->started + SWOOP_BREAK_SLACK)
    *choice = (SwoopCameraChoice){ choice->time, (int) index, on_stage, started };
}

void
swoop_camera_list_changes (const SwoopActor *camera, double end, GArray *times)
{
  /* It is still on stage at the very instant of its end. */
  double gone = camera->start + end + 3 * SWOOP_BREAK_SLACK;

  g_array_append_val (times, camera->start);
  if (camera->spawn && isfinite (end))
    g_array_append_val (times, gone);
}
