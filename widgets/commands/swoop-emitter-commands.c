#include "widgets/commands/swoop-emitter-commands.h"

#include "model/edits/swoop-emitter-presets.h"
#include "model/edits/swoop-item-edits.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-editor-spaces.h"

#include <glib/gi18n.h>

static guint32
get_or_add_actor (SwoopEditCall *call)
{
  const SwoopPreview *preview = swoop_editor_get_preview (call->editor);
  const SwoopActor *actor = swoop_editor_get_active_actor (call->editor);

  if (actor == NULL)
    {
      guint32 id = swoop_add_actor (call->draft, 0);

      swoop_scene_touch_actor (call->draft, id)->position = swoop_editor_get_new_position (call->editor);
      return id;
    }
  return swoop_editor_find_keyed_move (call->editor, swoop_preview_find (preview, actor->info.id))
      ->actor->info.id;
}

static void
add_emitter (SwoopEditCall *call, SwoopEmitterPreset preset)
{
  guint32 actor_id = get_or_add_actor (call);
  guint32 event_id = swoop_add_emitter (call->draft, actor_id, preset);
  const SwoopActor *actor = swoop_scene_find_actor (call->draft, actor_id);

  if (event_id == 0)
    {
      swoop_editor_notice (call->editor, _ ("“%s” is locked"), actor->info.name);
      return;
    }
  if (swoop_selection_has (call->selection, swoop_actor_get_owner_id (actor)))
    call->result = swoop_spread_emitter (call->draft, actor_id, event_id, preset);
  swoop_edit_call_select (call, SWOOP_ITEM_EVENT, actor_id, event_id);
}

void
swoop_add_emitter_command (SwoopEditCall *call)
{
  for (SwoopEmitterPreset preset = 0; preset < SWOOP_N_EMITTER_PRESETS; preset++)
    if (g_str_equal (swoop_emitter_presets[preset].id, call->text))
      add_emitter (call, preset);
}

void
swoop_emit_command (SwoopEditCall *call)
{
  for (guint i = 0; i < call->selection->items->len; i++)
    {
      const SwoopItem *item = swoop_selection_item (call->selection, i);

      if (item->kind == SWOOP_ITEM_EVENT)
        swoop_make_event_emit (call->draft, item->owner, item->id);
    }
}

void
swoop_edit_template_command (SwoopEditCall *call)
{
  for (guint i = 0; i < call->selection->items->len; i++)
    {
      const SwoopItem *item = swoop_selection_item (call->selection, i);
      const SwoopActor *actor = swoop_scene_find_actor (call->draft, item->owner);
      guint32 id;

      if (item->kind != SWOOP_ITEM_EVENT)
        continue;
      id = swoop_actor_event (actor, (guint) swoop_actor_find_event (actor, item->id))->emit.actor_id;
      if (id != 0)
        swoop_edit_call_select (call, SWOOP_ITEM_ACTOR, id, id);
    }
}

gboolean
swoop_has_selected_event (const SwoopScene *scene, const SwoopSelection *selection)
{
  return swoop_selection_count (selection, SWOOP_ITEM_EVENT) > 0;
}
