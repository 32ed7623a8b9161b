/* An instance is taken by any of its paths or actors, and moves as a whole. */
#include "model/preview/swoop-draw-list.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

static guint32
pick_by_actor (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  double time = swoop_editor_get_time (state->editor);
  g_autoptr (GArray) draw_list = g_array_new (FALSE, FALSE, sizeof (SwoopDrawItem));

  for (guint i = preview->actors->len; i < swoop_preview_count_played (preview); i++)
    if (swoop_is_editable (state, swoop_editor_get_owner (state->editor, SWOOP_ITEM_ACTOR, i)))
      swoop_draw_list_add (draw_list, preview, i, time);
  swoop_draw_list_sort (draw_list);
  for (guint i = draw_list->len; i-- > 0;)
    {
      const SwoopDrawItem *shown = &g_array_index (draw_list, SwoopDrawItem, i);

      if (shown->pose.visible && swoop_is_on_actor (state, shown->previewed->actor, &shown->pose))
        {
          state->target.point = swoop_vec (shown->pose.x, shown->pose.y);
          return shown->previewed->origin->instance_id;
        }
    }
  return 0;
}

static guint32
pick_by_path (SwoopToolState *state)
{
  double distance;
  const SwoopPathStyle *style = swoop_pick_played_path (state, &distance);

  if (style == NULL)
    return 0;
  state->target.point = swoop_space_to_stage (&state->space, swoop_find_nearest_node (style->path, distance));
  return style->instance_id;
}

static gboolean
probe (SwoopToolState *state)
{
  guint32 id;

  if (swoop_tool_state_scene (state)->instances->len == 0)
    return FALSE;
  id = pick_by_actor (state);
  if (id == 0)
    id = pick_by_path (state);
  if (id == 0)
    return FALSE;
  state->target.item = swoop_whole_item (SWOOP_ITEM_INSTANCE, id);
  swoop_enter_target_space (state);
  return swoop_tool_state_offer (
      state, "move", _ ("Move"),
      _ ("Click selects the instance, Shift-click adds it · Drag moves it: Shift in 15° "
         "steps, Ctrl without snapping · Double-click selects its source"));
}

static void
release (SwoopToolState *state)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  guint32 source = swoop_scene_find_instance (scene, state->target.item.id)->source_id;
  SwoopItemLocation location;

  if (state->double_click && !state->dragged && swoop_scene_locate (scene, source, &location))
    swoop_document_select_item (state->document, swoop_whole_item (location.kind, source), FALSE);
  else
    swoop_tool_state_select_on_release (state);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopInstance *instance =
      active && !state->down
          ? swoop_scene_find_instance (swoop_tool_state_scene (state), state->target.item.id)
          : NULL;
  const GArray *styles;

  if (instance == NULL)
    return;
  styles = swoop_path_styles_get (state->path_styles);
  for (guint i = 0; i < styles->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (styles, i);

      if (style->instance_id != instance->info.id)
        continue;
      swoop_tool_state_enter_item (state, style->path->info.id);
      swoop_mark_outline (brush, swoop_path_get_outline (style->path), brush->theme.accent, 0.28, 8);
    }
  swoop_mark_tag (brush, state->at, instance->info.name);
}

const SwoopGrip swoop_instance_grip = { probe, swoop_tool_state_select_on_press, swoop_drag_selection,
                                        release, draw };
