#include "swoop-camera-commands.h"

#include "stage/swoop-shot-edits.h"
#include "stage/swoop-shot.h"

static guint32
choose_camera (const SwoopScene *scene, const SwoopSelection *selection)
{
  guint32 first = 0;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!swoop_actor_is_camera (actor))
        continue;
      if (swoop_selection_touches (selection, actor->label.id))
        return actor->label.locked ? 0 : actor->label.id;
      if (first == 0 && !actor->label.locked)
        first = actor->label.id;
    }
  return first;
}

gboolean
swoop_has_camera (const SwoopScene *scene, const SwoopSelection *selection)
{
  return choose_camera (scene, selection) != 0;
}

static guint32
select_camera (SwoopEditCall *call, guint32 id)
{
  call->result = swoop_selection_new ();
  swoop_selection_add (call->result, swoop_item (SWOOP_ITEM_ACTOR, id, id));
  return id;
}

static double
get_time (const SwoopEditCall *call)
{
  return swoop_playback_get_time (swoop_editor_get_playback (call->editor));
}

void
swoop_add_camera_command (SwoopEditCall *call)
{
  select_camera (call, swoop_add_camera (call->draft));
  swoop_editor_set_tool (call->editor, "select");
}

void
swoop_key_shot_command (SwoopEditCall *call)
{
  swoop_key_shot (call->draft, select_camera (call, choose_camera (call->draft, call->selection)),
                  get_time (call), SWOOP_SAME_FRAMING);
}

void
swoop_hold_shot_command (SwoopEditCall *call)
{
  swoop_hold_shot (call->draft, select_camera (call, choose_camera (call->draft, call->selection)),
                   get_time (call));
}
