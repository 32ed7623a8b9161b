#include "model/base/swoop-number.h"
#include "model/preview/swoop-draw-list.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define MAX_SCRUB_STEPS 4000

/* In screen pixels. A time far from the playhead must be this much nearer the pointer to win, so that a drag
 * stays on its own branch where a path crosses itself. The cost is spread over a stretch of the path. */
#define JUMP_COST 24.0
#define JUMP_STRETCH 200.0

typedef enum
{
  SCRUB,
  MOVE,
  OFFSET
} Mode;

/* A copy that is off stage is not drawn, but the selected actor's first leaves an outline. */
static gboolean
is_under_pointer (SwoopToolState *state, const SwoopDrawItem *shown)
{
  const SwoopActor *actor = shown->previewed->actor;

  return shown->previewed->origin == NULL && swoop_is_editable (state, &actor->info) &&
         (shown->pose.visible || (actor->is_template && actor->path_id == 0) ||
          (shown->copy == 0 && swoop_actor_is_in_focus (state->editor, actor))) &&
         swoop_is_on_actor (state, actor, &shown->pose);
}

/* With the move on call that is being edited, on top. */
static GArray *
list_drawn (SwoopToolState *state, double time)
{
  GArray *draw_list = swoop_draw_list_new (swoop_document_get_preview (state->document), time);
  const SwoopPreviewActor *apart = swoop_editor_find_move_apart (state->editor);

  if (apart != NULL && apart->path != NULL)
    g_array_append_vals (draw_list, &(SwoopDrawItem){ apart, 0, swoop_preview_actor_pose (apart, time) }, 1);
  return draw_list;
}

static Mode
choose_mode (SwoopToolState *state, const SwoopPreviewActor *move)
{
  if (state->control)
    return OFFSET;
  return move->path != NULL || swoop_actor_is_move (move->actor) ? SCRUB : MOVE;
}

static gboolean
probe (SwoopToolState *state)
{
  double time = swoop_editor_get_time (state->editor);
  g_autoptr (GArray) draw_list = list_drawn (state, time);

  for (guint i = draw_list->len; i-- > 0;)
    {
      const SwoopDrawItem *shown = &g_array_index (draw_list, SwoopDrawItem, i);
      const SwoopPreviewActor *move = swoop_preview_actor_find_move (shown->previewed, time);
      const SwoopItemInfo *info = state->control ? &move->actor->info : &shown->previewed->actor->info;

      if (!is_under_pointer (state, shown))
        continue;
      state->target.point = swoop_vec (shown->pose.x, shown->pose.y);
      state->target.copy = shown->copy;
      state->target.item = swoop_item (SWOOP_ITEM_ACTOR, info->id, info->id);
      state->target.part = (int) choose_mode (state, move);
      if (state->target.part != SCRUB)
        swoop_enter_target_space (state);
      return swoop_tool_state_offer (
          state, state->target.part == SCRUB ? "grab" : "move",
          state->target.part == MOVE ? _ ("Move") : _ ("Key Offset"),
          move->path ? _ ("Drag along the path to scrub time · Ctrl-drag keys an offset at the "
                          "playhead · Click selects the actor and shows its handles")
                     : _ ("Drag moves the actor · Ctrl-drag keys an offset at the playhead · "
                          "Click selects it and shows its handles"));
    }
  return FALSE;
}

static void
scrub (SwoopToolState *state)
{
  const SwoopPreviewActor *previewed =
      swoop_preview_find (swoop_document_get_preview (state->document), state->target.item.id);
  SwoopPlayback *playback = swoop_editor_get_playback (state->editor);
  const SwoopPreviewActor *move = swoop_preview_actor_find_move (previewed, state->target.value);
  gboolean endless = isinf (previewed->end);
  double now = swoop_playback_get_time (playback), fps = swoop_playback_get_fps (playback);
  double later = swoop_actor_copy_start (previewed->actor, state->target.copy) - previewed->actor->start;
  double start = swoop_actor_scene_time (previewed->actor, later);
  double from = fmax (0, endless ? fmax (start, now - previewed->duration) : start);
  double last = swoop_actor_is_move (previewed->actor) ? start + previewed->duration
                                                       : fmax (swoop_playback_get_duration (playback), now);
  double to = endless ? fmin (last, fmax (now, start) + previewed->duration)
                      : swoop_actor_scene_time (previewed->actor, later + previewed->duration);
  double speed = move->path
                     ? swoop_path_get_outline (move->path)->length / fmax (move->trip->clock.length, 1e-3)
                     : move->actor->speed;
  double pace = state->view->zoom * speed, best = now, least = INFINITY;
  int steps = (int) CLAMP (ceil ((to - from) * fps), 1, MAX_SCRUB_STEPS);
  SwoopVec wanted = swoop_tool_state_carry (state, state->target.point);

  for (int step = 0; step <= steps; step++)
    {
      double time = swoop_playback_snap (playback, swoop_lerp (from, to, (double) step / steps)),
             away = fabs (time - now) * pace;
      SwoopPose pose = swoop_preview_actor_copy_pose (previewed, state->target.copy, time);
      double cost = swoop_vec_distance (wanted, swoop_vec (pose.x, pose.y)) * state->view->zoom +
                    JUMP_COST * away / (away + JUMP_STRETCH);

      if (cost < least)
        {
          least = cost;
          best = time;
        }
    }
  swoop_playback_set_playing (playback, FALSE);
  swoop_playback_seek (playback, best);
  swoop_snap_report (state, _ ("%s s"), swoop_number_rounded (best, 2).text);
}

static void
press (SwoopToolState *state)
{
  state->target.value = swoop_editor_get_time (state->editor);
  swoop_tool_state_select_on_press (state);
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  if (state->target.part == SCRUB)
    scrub (state);
  else if (state->target.part == MOVE)
    swoop_drag_selection (state, draft);
  else
    swoop_drag_offset (state, draft);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopItemInfo *info =
      active && !state->down ? swoop_scene_find_info (swoop_tool_state_scene (state), state->target.item.id)
                             : NULL;

  if (info == NULL)
    return;
  swoop_mark_hover (brush, state->target.point);
  swoop_mark_tag (brush, state->target.point, info->name);
}

const SwoopGrip swoop_actor_grip = { probe, press, drag, swoop_tool_state_select_on_release, draw };
