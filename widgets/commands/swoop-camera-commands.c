#include "widgets/commands/swoop-camera-commands.h"

#include "model/edits/swoop-shot-edits.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/preview/swoop-shot.h"

/* The ids of the selected cameras, or else of the scene's first. Locked ones are left out. */
static GArray *
choose_cameras (const SwoopScene *scene, const SwoopSelection *selection)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint32));
  gboolean any_selected = FALSE;
  guint32 first = 0;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);
      gboolean selected = swoop_selection_touches (selection, actor->info.id);

      if (!swoop_actor_is_camera (actor))
        continue;
      any_selected |= selected;
      if (selected && !swoop_scene_is_locked (scene, &actor->info))
        g_array_append_val (ids, actor->info.id);
      if (first == 0 && !swoop_actor_is_move (actor) && !swoop_scene_is_locked (scene, &actor->info))
        first = actor->info.id;
    }
  if (!any_selected && first != 0)
    g_array_append_val (ids, first);
  return ids;
}

gboolean
swoop_has_camera (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GArray) ids = choose_cameras (scene, selection);

  return ids->len > 0;
}

static void
select_camera (SwoopEditCall *call, guint32 id)
{
  if (call->result == NULL)
    call->result = swoop_selection_new ();
  swoop_selection_add (call->result, swoop_item (SWOOP_ITEM_ACTOR, id, id));
}

/* Selects the camera, and returns the id of its move at the playhead. */
static guint32
select_for_keying (SwoopEditCall *call, guint32 id)
{
  const SwoopPreview *preview = swoop_editor_get_preview (call->editor);

  select_camera (call, id);
  return swoop_preview_actor_find_move (swoop_preview_find (preview, id),
                                        swoop_editor_get_time (call->editor))
      ->actor->info.id;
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
  g_autoptr (GArray) ids = choose_cameras (call->draft, call->selection);

  for (guint i = 0; i < ids->len; i++)
    swoop_key_shot (call->draft, select_for_keying (call, g_array_index (ids, guint32, i)),
                    swoop_editor_get_time (call->editor), SWOOP_SAME_FRAMING);
}

void
swoop_hold_shot_command (SwoopEditCall *call)
{
  g_autoptr (GArray) ids = choose_cameras (call->draft, call->selection);

  for (guint i = 0; i < ids->len; i++)
    swoop_hold_shot (call->draft, select_for_keying (call, g_array_index (ids, guint32, i)),
                     swoop_editor_get_time (call->editor));
}
