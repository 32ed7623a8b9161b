/* Reordering moves, setting their laps and blends, and trying them. */
#include "model/base/swoop-number.h"
#include "model/edits/swoop-move-edits.h"
#include "widgets/commands/swoop-move-commands.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/timeline/swoop-move-blocks.h"
#include "widgets/timeline/swoop-timeline-drag.h"
#include "widgets/timeline/swoop-timeline-rows.h"

#include <glib/gi18n.h>

static const SwoopPreviewActor *
get_pressed (const SwoopTimelineState *timeline)
{
  return swoop_preview_find (swoop_document_get_preview (timeline->document), timeline->drag.hit.item.id);
}

static gboolean
is_pressed_locked (const SwoopTimelineState *timeline)
{
  return swoop_scene_is_locked (timeline->scene, &get_pressed (timeline)->actor->info);
}

static void
select_move (SwoopTimelineState *timeline)
{
  swoop_document_select_item (timeline->document, timeline->drag.hit.item, swoop_drag_adds (timeline));
}

/* The first move of the order whose block's middle is right of the pointer, or NULL. */
static const SwoopPreviewActor *
find_drop (const SwoopTimelineState *timeline, double *x)
{
  const SwoopPreviewActor *move = swoop_preview_move_get_owner (get_pressed (timeline));

  for (; move != NULL; move = swoop_preview_move_get_successor (move))
    {
      SwoopMoveBlock block = swoop_measure_block (timeline, move);

      *x = block.left;
      if (timeline->drag.pointer.x < (block.left + block.right) / 2)
        break;
      *x = block.right;
    }
  return move;
}

/* Nothing changes until the drop, since the rows would change with it. */
static void
drag_move (SwoopTimelineState *timeline)
{
  SwoopTimelineDrag *drag = &timeline->drag;
  const char *name = swoop_actor_get_move_name (get_pressed (timeline)->actor);

  if (is_pressed_locked (timeline))
    return;
  drag->drop_row = swoop_timeline_find_row (timeline, drag->hit.item.id);
  drag->reorders = swoop_timeline_row_at (timeline, drag->pointer.y) <= drag->drop_row;
  find_drop (timeline, &drag->drop_x);
  if (drag->reorders)
    swoop_drag_read_out (timeline, g_strdup_printf (_ ("Play “%s” here"), name));
  else
    swoop_drag_read_out (timeline, g_strdup_printf (_ ("Play “%s” on call"), name));
}

/* A move goes after the order's last, and not after those that the order never reaches. */
static guint32
find_next_id (const SwoopTimelineState *timeline)
{
  double x;
  const SwoopPreviewActor *next = find_drop (timeline, &x);

  if (next == NULL)
    {
      const SwoopPreviewActor *owner = swoop_preview_move_get_owner (get_pressed (timeline));

      next = swoop_preview_move_get_next (swoop_preview_actor_find_move (owner, SWOOP_MAX_SECONDS * 2));
    }
  return next ? next->actor->info.id : 0;
}

static void
drop_move (SwoopTimelineState *timeline)
{
  g_autoptr (SwoopScene) draft = NULL;
  guint32 id = timeline->drag.hit.item.id;

  if (is_pressed_locked (timeline))
    return;
  draft = swoop_document_edit (timeline->document);
  if (timeline->drag.reorders)
    id = swoop_place_move (draft, id, find_next_id (timeline));
  else
    id = swoop_put_move_on_call (draft, id);
  if (id == 0)
    swoop_explain_first_move (timeline->editor);
  else if (swoop_document_commit (timeline->document, draft, C_ ("edit", "Reorder")))
    swoop_document_select_item (timeline->document, swoop_whole_item (SWOOP_ITEM_ACTOR, id), FALSE);
}

/* Where the drag has got to, from the move's start. */
static double
get_own_time (const SwoopTimelineState *timeline, const SwoopScene *draft)
{
  return swoop_actor_own_time (swoop_scene_find_actor (draft, timeline->drag.hit.item.id),
                               swoop_drag_time (timeline));
}

static void
set_laps (SwoopTimelineState *timeline, SwoopScene *draft)
{
  guint laps = swoop_end_move_near (draft, timeline->drag.hit.item.id, get_own_time (timeline, draft));

  swoop_drag_read_out (timeline, g_strdup_printf (ngettext ("%u lap", "%u laps", laps), laps));
}

static void
make_endless (SwoopTimelineState *timeline)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  SwoopActor *move = swoop_scene_touch_actor (draft, timeline->drag.hit.item.id);

  if (is_pressed_locked (timeline))
    return;
  move->times = 0;
  if (move->repeat == SWOOP_REPEAT_ONCE)
    move->repeat = SWOOP_REPEAT_LOOP;
  swoop_document_commit (timeline->document, draft, _ ("Change Laps"));
}

static void
set_blend (SwoopTimelineState *timeline, SwoopScene *draft)
{
  const SwoopPreviewActor *move = get_pressed (timeline);
  double most =
      swoop_preview_move_get_successor (move) ? swoop_preview_move_get_length (move) : SWOOP_MAX_SECONDS;
  double wanted = swoop_drag_snap (timeline, get_own_time (timeline, draft));
  double blend = swoop_round (CLAMP (wanted, 0, most), 3);

  swoop_scene_touch_actor (draft, move->actor->info.id)->blend = blend;
  swoop_drag_read_out (timeline, g_strdup_printf (_ ("Blend for %g s"), blend));
}

static void
try_move (SwoopTimelineState *timeline)
{
  swoop_editor_try_move (timeline->editor, timeline->drag.hit.item.id);
}

/* While paused, it takes the playhead to where the move plays alone. */
static void
click_called (SwoopTimelineState *timeline)
{
  SwoopMoveBlock block = swoop_measure_block (timeline, get_pressed (timeline));
  double time = swoop_playback_get_time (timeline->playback);

  if (swoop_playback_is_playing (timeline->playback))
    {
      try_move (timeline);
      return;
    }
  select_move (timeline);
  if (time < block.from || time > block.to)
    swoop_playback_seek (timeline->playback, block.from);
}

/* clang-format off */
const SwoopTimelineGesture swoop_move_gestures[] = {
  { SWOOP_SPOT_BLOCK, "grab",
    N_("Drag to reorder the moves, or down to put this one on call · Double-click to show or hide their keys"),
    .begin = swoop_drag_begin_item, .drag = drag_move, .drop = drop_move,
    .click = select_move, .double_click = swoop_drag_toggle_open },
  { SWOOP_SPOT_LAPS, "e-resize",
    N_("Drag to set how many laps it plays · Double-click to make it endless"),
    .begin = swoop_drag_begin_item, .click = select_move, .double_click = make_endless,
    .edit = set_laps, .label = N_("Change Laps") },
  { SWOOP_SPOT_BLEND, "col-resize",
    N_("Drag to blend into this move from the one before · Ctrl: no snapping"),
    .begin = swoop_drag_begin_item, .click = select_move,
    .edit = set_blend, .label = N_("Change Blend") },
  { SWOOP_SPOT_CALLED, "pointer",
    N_("Click to select this move or, while the scene plays, to try it · Drag it up into the order"),
    .begin = swoop_drag_begin_item, .drag = drag_move, .drop = drop_move,
    .click = click_called, .double_click = swoop_drag_toggle_open },
  { SWOOP_SPOT_TRY, "pointer", N_("Click to call this move at the playhead, as a game would"), .click = try_move },
  { SWOOP_SPOT_NONE },
};
/* clang-format on */
