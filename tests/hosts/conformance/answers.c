#include "answers.h"

#include "model/text/swoop-json.h"

#include <stdio.h>

static GString *out;

void
begin_answer (void)
{
  out = g_string_new ("[");
}

void
print_answer (void)
{
  printf ("%s]\n", out->str);
  g_string_free (g_steal_pointer (&out), TRUE);
}

void
put_numbers (const double *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      swoop_json_separate (out);
      swoop_json_append_number (out, numbers[i]);
    }
}

void
put_text (const char *text)
{
  swoop_json_separate (out);
  swoop_json_append_string (out, text ? text : "");
}

void
put_label (const char *name, const char *data)
{
  put_text (name);
  g_string_append_printf (out, ", %s", data ? data : "null");
}

void
put_pose (SwoopResult result, const SwoopPose *pose)
{
  if (result != SWOOP_OK)
    {
      put_refusal (result);
      return;
    }
  PUT (pose->x, pose->y, pose->z, pose->rotation, pose->scale_x, pose->scale_y, pose->opacity, pose->zoom,
       pose->distance, pose->velocity_x, pose->velocity_y, pose->velocity_z, pose->visible, pose->frame,
       pose->sheet_frame);
  put_label (pose->clip, NULL);
}

void
put_event (const SwoopEvent *event)
{
  PUT (event->time, event->actor, event->copy, event->cue, (double) event->serial);
  put_label (event->name, event->data);
}

const char *
name_result (SwoopResult result)
{
  static const char *const codes[] = {
    [SWOOP_OK] = "",
    [SWOOP_NOT_A_MOTION] = "not-a-motion",
    [SWOOP_TOO_NEW] = "too-new",
    [SWOOP_DAMAGED] = "damaged",
    [SWOOP_NO_SUCH_ITEM] = "no-such-item",
    [SWOOP_TOO_MANY_EVENTS] = "too-many-events",
    [SWOOP_NO_SUCH_MOVE] = "no-such-move",
    [SWOOP_NOT_LIVE] = "not-live",
    [SWOOP_BAD_NUMBER] = "bad-number",
    [SWOOP_TOO_FAR_BACK] = "too-far-back",
    [SWOOP_TOO_TANGLED] = "too-tangled",
    [SWOOP_TOO_MANY_PARTICLES] = "too-many-particles",
  };

  g_assert_nonnull (codes[result]);
  return codes[result];
}

void
put_refusal (SwoopResult result)
{
  if (result != SWOOP_OK)
    put_label (name_result (result), NULL);
}
