/* Selecting with a box, which is what a drag on empty canvas does. */
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

static gboolean
probe_paths (SwoopToolState *state)
{
  state->target.part = SWOOP_ITEM_PATH;
  return swoop_tool_state_offer (
      state, "default", NULL,
      swoop_tool_state_scene (state)->paths->len == 0
          ? _ ("Take the pen (P) or draw freehand (B) to make a path")
          : _ ("Drag selects with a box, Shift adds · Middle-drag pans, Ctrl+wheel zooms · Space plays"));
}

static gboolean
probe_nodes (SwoopToolState *state)
{
  state->target.part = SWOOP_ITEM_NODE;
  return swoop_tool_state_offer (
      state, "default", NULL,
      _ ("Click a path to edit its nodes · Drag selects nodes with a box, Shift adds · "
         "Arrow keys nudge, Delete removes"));
}

static gboolean
probe_keys (SwoopToolState *state)
{
  state->target.part = SWOOP_ITEM_KEY;
  return swoop_tool_state_offer (
      state, "default", NULL,
      _ ("Click a path to put a key on it · Drag selects keys with a box, Shift adds"));
}

static gboolean
probe_events (SwoopToolState *state)
{
  state->target.part = SWOOP_ITEM_KEY;
  return swoop_tool_state_offer (
      state, "default", NULL,
      _ ("Click a path to put an event on it · Drag selects keys with a box, Shift adds"));
}

/* The box is upright on the screen, whatever the space, so all is compared there. */
static SwoopBox
get_box (const SwoopToolState *state)
{
  return swoop_box_between (swoop_view_to_screen (state->stage_view, state->stage_pressed),
                            swoop_view_to_screen (state->stage_view, state->stage_at));
}

static gboolean
is_in_box (const SwoopToolState *state, SwoopVec point)
{
  return swoop_box_contains (get_box (state), swoop_view_to_screen (state->view, point));
}

static gboolean
cubic_enters (const SwoopCubic *cubic, SwoopBox box)
{
  SwoopBox hull = swoop_cubic_hull (cubic);
  SwoopCubic first, second;

  if (!swoop_box_overlaps (hull, box))
    return FALSE;
  if (swoop_box_contains (box, cubic->p[0]) || swoop_vec_length (swoop_box_size (hull)) < 0.5)
    return TRUE;
  first = swoop_cubic_part (cubic, 0, 0.5);
  second = swoop_cubic_part (cubic, 0.5, 1);
  return cubic_enters (&first, box) || cubic_enters (&second, box);
}

static gboolean
path_enters (const SwoopToolState *state, const SwoopPath *path)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);
  SwoopBox box = get_box (state);

  for (guint i = 0; i < outline->segments->len; i++)
    {
      SwoopCubic cubic = g_array_index (outline->segments, SwoopSegment, i).cubic;

      for (guint p = 0; p < G_N_ELEMENTS (cubic.p); p++)
        cubic.p[p] = swoop_view_to_screen (state->view, cubic.p[p]);
      if (cubic_enters (&cubic, box))
        return TRUE;
    }
  return path->nodes->len > 0 && is_in_box (state, outline->start);
}

static void
gather_path (SwoopToolState *state, const SwoopPathStyle *style, SwoopSelection *selection)
{
  if (style->locked || !path_enters (state, style->path))
    return;
  swoop_selection_add (selection, style->instance_id != 0
                                      ? swoop_whole_item (SWOOP_ITEM_INSTANCE, style->instance_id)
                                      : swoop_whole_item (SWOOP_ITEM_PATH, style->path->info.id));
}

/* Wherever they show, and with the instances that they are of. */
static void
gather_paths (SwoopToolState *state, SwoopSelection *selection)
{
  const GArray *styles = swoop_path_styles_get (state->path_styles);
  const GArray *showings = swoop_editor_get_spaces (state->editor)->showings;

  for (guint i = 0; i < styles->len; i++)
    if (!swoop_path_style (styles, i)->rides)
      gather_path (state, swoop_path_style (styles, i), selection);
  for (guint i = 0; i < showings->len; i++)
    {
      swoop_tool_state_enter (state, &swoop_showing (showings, i)->space);
      gather_path (state, swoop_path_style (styles, swoop_showing (showings, i)->path), selection);
    }
}

static void
gather_nodes (SwoopToolState *state, const SwoopPath *path, SwoopSelection *selection)
{
  swoop_tool_state_enter_item (state, path->info.id);
  for (guint n = 0; n < path->nodes->len; n++)
    if (is_in_box (state, swoop_path_node (path, n)->position))
      swoop_selection_add (selection,
                           swoop_item (SWOOP_ITEM_NODE, path->info.id, swoop_path_node (path, n)->id));
}

static void
gather_from_actor (SwoopToolState *state, const SwoopPreviewActor *previewed, SwoopSelection *selection)
{
  const SwoopActor *actor = previewed->actor;
  SwoopPose pose = swoop_preview_actor_pose (previewed, swoop_editor_get_time (state->editor));

  swoop_tool_state_leave (state);
  if (state->target.part == SWOOP_ITEM_PATH && previewed->path == NULL && !swoop_actor_is_move (actor) &&
      is_in_box (state, swoop_vec (pose.x, pose.y)))
    swoop_selection_add (selection, swoop_item (SWOOP_ITEM_ACTOR, actor->info.id, actor->info.id));
  swoop_tool_state_enter_item (state, actor->info.id);
  for (guint i = 0; i < actor->keys->len && state->target.part == SWOOP_ITEM_KEY &&
                    swoop_shows_keys (state, actor, previewed->path);
       i++)
    if (is_in_box (state, swoop_place_point (previewed->path, swoop_actor_key (actor, i)->at)))
      swoop_selection_add (selection,
                           swoop_item (SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, i)->id));
  for (guint i = 0; i < actor->events->len && state->target.part == SWOOP_ITEM_KEY &&
                    swoop_shows_keys (state, actor, previewed->path);
       i++)
    {
      const SwoopCue *event = swoop_actor_event (actor, i);

      if (event->trigger == SWOOP_TRIGGER_AT &&
          is_in_box (state, swoop_place_point (previewed->path, event->when)))
        swoop_selection_add (selection, swoop_item (SWOOP_ITEM_EVENT, actor->info.id, event->id));
    }
}

static void
release (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  const SwoopSelection *old = swoop_tool_state_selection (state);
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();

  for (guint i = 0; i < old->items->len && state->shift; i++)
    if (state->target.part == SWOOP_ITEM_PATH ||
        swoop_selection_item (old, i)->kind == (SwoopItemKind) state->target.part)
      swoop_selection_add (selection, *swoop_selection_item (old, i));
  if (state->dragged && state->target.part == SWOOP_ITEM_PATH)
    gather_paths (state, selection);
  for (guint i = 0; i < preview->scene->paths->len && state->dragged && state->target.part == SWOOP_ITEM_NODE;
       i++)
    if (swoop_is_editable (state, &swoop_scene_path (preview->scene, i)->info))
      gather_nodes (state, swoop_scene_path (preview->scene, i), selection);
  for (guint i = 0; i < preview->actors->len && state->dragged; i++)
    if (swoop_is_editable (state, &swoop_scene_actor (preview->scene, i)->info))
      gather_from_actor (state, swoop_preview_actor (preview, i), selection);
  swoop_document_select (state->document, selection);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  SwoopView screen = { .zoom = 1, .size = brush->view->size };
  SwoopBrush upright = *brush;

  upright.view = &screen;
  if (active && state->dragged)
    swoop_mark_box (&upright, get_box (state), 0.1, 0.9);
}

const SwoopGrip swoop_path_box_grip = { .probe = probe_paths, .release = release, .draw = draw };
const SwoopGrip swoop_node_box_grip = { .probe = probe_nodes, .release = release, .draw = draw };
const SwoopGrip swoop_key_box_grip = { .probe = probe_keys, .release = release, .draw = draw };
const SwoopGrip swoop_event_box_grip = { .probe = probe_events, .release = release, .draw = draw };
