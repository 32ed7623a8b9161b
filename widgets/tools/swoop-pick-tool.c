#include "widgets/tools/swoop-pick-tool.h"

#include "model/preview/swoop-draw-list.h"
#include "model/preview/swoop-shot.h"
#include "widgets/commands/swoop-relation-commands.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

/* In screen pixels. */
#define RING_RADIUS 5

static gboolean give_up (SwoopToolState *state);
static const SwoopGrip *const grips[] = { &swoop_pick_grip, NULL };

/* One for each kind of relation. */
static const SwoopTool pick_tools[SWOOP_N_RELATION_KINDS] = {
  { .id = "pick", .grips = grips, .finish = give_up }, { .id = "pick", .grips = grips, .finish = give_up },
  { .id = "pick", .grips = grips, .finish = give_up }, { .id = "pick", .grips = grips, .finish = give_up },
  { .id = "pick", .grips = grips, .finish = give_up },
};

static SwoopRelationKind
get_kind (SwoopToolState *state)
{
  return (SwoopRelationKind) (state->tool - pick_tools);
}

/* A SwoopDrawItem for each copy of each actor that may be picked, from back to front. Cameras are at the
 * back. */
static GArray *
list_candidates (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  g_autoptr (GPtrArray) choices = swoop_list_selection_choices (state->editor, get_kind (state));
  g_autoptr (GArray) cameras = g_array_new (FALSE, FALSE, sizeof (SwoopDrawItem));
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (SwoopDrawItem));

  for (guint i = 0; i < choices->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (choices, i);
      const SwoopPreviewActor *previewed = swoop_preview_find (preview, actor->info.id);
      SwoopDrawItem camera = { previewed, 0,
                               swoop_preview_actor_pose (previewed, swoop_editor_get_time (state->editor)) };

      if (!swoop_is_shown (state, &actor->info) || previewed->problem != NULL)
        continue;
      if (swoop_actor_is_camera (actor))
        g_array_append_val (cameras, camera);
      else
        swoop_draw_list_add (candidates, preview, (guint) previewed->index,
                             swoop_editor_get_time (state->editor));
    }
  swoop_draw_list_sort (candidates);
  return g_array_prepend_vals (candidates, cameras->data, cameras->len);
}

static gboolean
is_under_pointer (SwoopToolState *state, const SwoopDrawItem *item)
{
  SwoopShot shot;

  if (!swoop_actor_is_camera (item->previewed->actor))
    return (item->pose.visible || item->copy == 0) &&
           swoop_is_on_actor (state, item->previewed->actor, &item->pose);
  shot = swoop_camera_shot (item->previewed, swoop_editor_get_time (state->editor));
  return swoop_tool_state_gap (state, shot.centre) <= SWOOP_REACH ||
         swoop_shot_edge_distance (&shot, state->at) * state->view->zoom <= SWOOP_REACH;
}

static gboolean
probe (SwoopToolState *state)
{
  g_autoptr (GArray) candidates = list_candidates (state);

  for (guint i = 0; i < candidates->len; i++)
    {
      const SwoopDrawItem *item = &g_array_index (candidates, SwoopDrawItem, i);

      if (!is_under_pointer (state, item))
        continue;
      state->target.item = swoop_whole_item (SWOOP_ITEM_ACTOR, item->previewed->actor->info.id);
      state->target.point = swoop_vec (item->pose.x, item->pose.y);
    }
  return swoop_tool_state_offer (state, state->target.item.id != 0 ? "pointer" : "crosshair", NULL,
                                 _ (swoop_relation_infos[get_kind (state)].prompt));
}

static void
release (SwoopToolState *state)
{
  SwoopRelationKind kind = get_kind (state);
  guint32 target_id = state->target.item.id;

  if (target_id == 0)
    return;
  swoop_editor_set_tool (state->editor, "select");
  swoop_relate_selection (state->editor, kind, target_id);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  g_autoptr (GArray) candidates = list_candidates (state);
  const SwoopItemInfo *pointed =
      swoop_scene_find_info (swoop_tool_state_scene (state), state->target.item.id);

  for (guint i = 0; i < candidates->len; i++)
    {
      const SwoopDrawItem *item = &g_array_index (candidates, SwoopDrawItem, i);

      if (item->copy == 0)
        swoop_mark_handle (brush, swoop_vec (item->pose.x, item->pose.y), SWOOP_MARK_CIRCLE, RING_RADIUS,
                           brush->theme.accent, FALSE);
    }
  if (!active || pointed == NULL)
    return;
  swoop_mark_hover (brush, state->target.point);
  swoop_mark_tag (brush, state->target.point, pointed->name);
}

const SwoopGrip swoop_pick_grip = { probe, .release = release, .draw = draw };

/* This is also called once another tool has been chosen. */
static gboolean
give_up (SwoopToolState *state)
{
  if (swoop_find_pick_tool (swoop_editor_get_tool (state->editor)) == state->tool)
    swoop_editor_set_tool (state->editor, "select");
  return TRUE;
}

const SwoopTool *
swoop_find_pick_tool (const char *id)
{
  for (SwoopRelationKind kind = 0; kind < SWOOP_N_RELATION_KINDS; kind++)
    if (g_str_equal (swoop_relation_infos[kind].tool, id))
      return &pick_tools[kind];
  return NULL;
}

gboolean
swoop_find_next_target (SwoopToolState *state, int way, SwoopVec *point)
{
  g_autoptr (GArray) candidates = list_candidates (state);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (SwoopVec));
  int count, current = -1;

  for (guint i = 0; i < candidates->len; i++)
    {
      const SwoopDrawItem *item =
          &g_array_index (candidates, SwoopDrawItem, way > 0 ? i : candidates->len - 1 - i);
      SwoopVec place = swoop_vec (item->pose.x, item->pose.y);

      if (item->copy > 0)
        continue;
      if (state->crosshair && swoop_tool_state_gap (state, place) < 1)
        current = (int) places->len;
      g_array_append_val (places, place);
    }
  count = (int) places->len;
  if (count > 0)
    *point = g_array_index (places, SwoopVec, (current + 1) % count);
  return count > 0;
}
