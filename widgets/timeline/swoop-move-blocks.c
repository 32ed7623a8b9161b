#include "widgets/timeline/swoop-move-blocks.h"

#include "model/edits/swoop-move-edits.h"
#include "widgets/timeline/swoop-hold-marks.h"

/* In pixels. */
#define MIN_WIDTH 6
#define EMPTY_WIDTH 72 /* of a last move that takes no time yet */
#define GRIP_WIDTH 8
#define LABEL_MARGIN 11
#define MIN_LABEL_WIDTH 16
#define MIN_LAP_WIDTH 6
#define KEY_DROP 9 /* from the row's middle to the keys of a closed actor */

SwoopMoveBlock
swoop_measure_block (const SwoopTimelineState *timeline, const SwoopPreviewActor *move)
{
  double length = swoop_preview_move_get_length (move);
  gboolean is_empty = length == 0 && swoop_preview_move_get_successor (move) == NULL;
  SwoopMoveBlock block = { .from = swoop_actor_scene_time (move->actor, 0), .endless = isinf (length) };

  block.to = swoop_actor_scene_time (move->actor, block.endless ? move->trip->duration : length);
  block.left = round (swoop_timeline_x (timeline, block.from));
  block.right =
      fmax (round (swoop_timeline_x (timeline, block.to)), block.left + (is_empty ? EMPTY_WIDTH : MIN_WIDTH));
  return block;
}

/* Where its blend ends, within the block. */
static double
find_blend_x (const SwoopTimelineState *timeline, const SwoopActor *move, const SwoopMoveBlock *block)
{
  return fmin (round (swoop_timeline_x (timeline, swoop_actor_scene_time (move, move->blend))), block->right);
}

static gboolean
can_lap (const SwoopPreviewActor *move)
{
  return move->trip->duration > 0 && swoop_move_can_lap (move->actor, move->path);
}

/* A block's end sets its laps, and its start the actor's start or else the blend. */
static gboolean
hit_block (const SwoopTimelineState *timeline, const SwoopPreviewActor *move, double x, SwoopTimelineHit *hit)
{
  const SwoopActor *actor = move->actor;
  SwoopMoveBlock block = swoop_measure_block (timeline, move);
  double grip = fmin (GRIP_WIDTH, floor ((block.right - block.left) / 3));
  double overhang = swoop_preview_move_get_successor (move) == NULL ? GRIP_WIDTH : 0;
  double blend_x = find_blend_x (timeline, actor, &block);

  /* An end with no laps to set belongs to the join. */
  if (overhang == 0 && !can_lap (move))
    overhang = -grip / 2;
  if (x < block.left - GRIP_WIDTH || (x >= block.right + overhang && !block.endless))
    return FALSE;
  hit->target = SWOOP_SPOT_BLOCK;
  hit->item = swoop_whole_item (SWOOP_ITEM_ACTOR, actor->info.id);
  hit->time = block.from;
  if (can_lap (move) && x >= block.right - grip && x < block.right + GRIP_WIDTH)
    {
      hit->target = SWOOP_SPOT_LAPS;
      hit->time = block.to;
    }
  else if (!swoop_actor_is_move (actor) && x < block.left + grip)
    hit->target = SWOOP_SPOT_BAR;
  else if (swoop_actor_is_move (actor) && (x < block.left + grip || fabs (x - blend_x) < grip * 0.75))
    {
      hit->target = SWOOP_SPOT_BLEND;
      hit->time = swoop_actor_scene_time (actor, actor->blend);
    }
  return TRUE;
}

void
swoop_hit_blocks (const SwoopTimelineState *timeline, const SwoopLane *lane, double x, SwoopTimelineHit *hit)
{
  const SwoopPreviewActor *move = lane->previewed;

  hit->target = SWOOP_SPOT_BAR_SPACE;
  while (move != NULL && !hit_block (timeline, move, x, hit))
    move = swoop_preview_move_get_successor (move);
}

static gboolean
is_hovered (const SwoopTimelineState *timeline, const SwoopPreviewActor *move)
{
  return timeline->hover.item.id == move->actor->info.id && timeline->hover.target >= SWOOP_SPOT_BAR;
}

SwoopColor
swoop_paint_move_plate (const SwoopTimelinePainter *painter, const SwoopPreviewActor *move, double left,
                        double right, double y)
{
  const SwoopTimelineState *timeline = painter->timeline;
  guint32 id = move->actor->info.id;
  SwoopColor color = swoop_node_color (painter, (guint) swoop_scene_tree_find (timeline->tree, id));
  gboolean selected = swoop_selection_has (painter->selection, id);
  double alpha = 0.3 + (selected ? 0.16 : 0) + (is_hovered (timeline, move) ? 0.06 : 0);

  swoop_timeline_fill_bar (painter, painter->theme.view, 1, left, right, y, SWOOP_BLOCK_HEIGHT);
  swoop_timeline_fill_bar (painter, color, alpha, left, right, y, SWOOP_BLOCK_HEIGHT);
  swoop_timeline_outline_bar (painter, selected ? painter->theme.text : color, 0.9, left, right, y,
                              SWOOP_BLOCK_HEIGHT);
  return color;
}

/* Notches between the laps, which leave the name clear. */
static void
paint_laps (const SwoopTimelinePainter *painter, const SwoopLane *lane, SwoopColor color, double y)
{
  const SwoopTimelineState *timeline = painter->timeline;
  const SwoopClock *clock = lane->clock;
  double shown = swoop_lane_clock_time (lane, swoop_timeline_time (timeline, timeline->names_width));
  double half = SWOOP_BLOCK_HEIGHT / 2.0;

  if (!clock->repeats || clock->cycle * timeline->scale < MIN_LAP_WIDTH)
    return;
  for (gint64 lap = (gint64) fmax ((shown - clock->intro) / clock->cycle, 1);
       lane->actor->times == 0 || lap < lane->actor->times; lap++)
    {
      double x = round (swoop_lane_x (timeline, lane, clock->intro + (double) lap * clock->cycle));

      if (x > timeline->width)
        break;
      swoop_timeline_fill (painter, color, 0.9, x - 1, y - half, x + 1, y - half + 5);
      swoop_timeline_fill (painter, color, 0.9, x - 1, y + half - 5, x + 1, y + half);
    }
}

/* A wedge that thins out as the blend does. */
static void
paint_blend (const SwoopTimelinePainter *painter, SwoopColor color, double left, double right, double y)
{
  double half = SWOOP_BLOCK_HEIGHT / 2.0 - 1;

  if (right < 0 || left > painter->timeline->width || right - left < 2)
    return;
  cairo_move_to (painter->cr, fmax (left + 1, -G_MAXINT16), y - half);
  cairo_line_to (painter->cr, fmin (right, G_MAXINT16), y + half);
  cairo_line_to (painter->cr, fmax (left + 1, -G_MAXINT16), y + half);
  swoop_set_color (painter->cr, color, 0.45);
  cairo_fill (painter->cr);
}

static void
paint_grip (const SwoopTimelinePainter *painter, const SwoopPreviewActor *move, SwoopSpot spot,
            SwoopColor color, double x, double y)
{
  gboolean hovered = is_hovered (painter->timeline, move) && painter->timeline->hover.target == spot;

  swoop_timeline_fill_bar (painter, hovered ? painter->theme.text : color, 1, x - 1, x + 2, y,
                           hovered ? SWOOP_BLOCK_HEIGHT - 4 : SWOOP_BLOCK_HEIGHT - 8);
}

static char *
dup_label (const SwoopPreviewActor *move, const SwoopMoveBlock *block)
{
  const char *name = swoop_actor_get_move_name (move->actor);

  if (block->endless)
    return g_strconcat (name, " ∞", NULL);
  if (move->trip->clock.repeats)
    return g_strdup_printf ("%s ×%u", name, move->actor->times);
  return g_strdup (name);
}

static void
paint_label (const SwoopTimelinePainter *painter, const SwoopPreviewActor *move, const SwoopMoveBlock *block,
             double from, double y)
{
  const SwoopTimelineState *timeline = painter->timeline;
  const SwoopActor *owner = swoop_preview_move_get_owner (move)->actor;
  g_autofree char *text = dup_label (move, block);
  SwoopGap gap = { fmax (from, timeline->names_width), fmin (block->right, timeline->width) };
  double margins = LABEL_MARGIN + GRIP_WIDTH;
  double room;

  if (owner->holds->len > 0)
    gap = swoop_find_gap_in_holds (timeline, owner->holds, swoop_actor_scene_start (owner), gap,
                                   swoop_measure_label (timeline->widget, text) + margins);
  room = gap.right - gap.left - margins;
  if (room >= MIN_LABEL_WIDTH)
    swoop_timeline_write (painter, text, 1, gap.left + LABEL_MARGIN, y, 0, room);
}

static void
paint_block (const SwoopTimelinePainter *painter, const SwoopPreviewActor *move, double y)
{
  const SwoopTimelineState *timeline = painter->timeline;
  SwoopMoveBlock block = swoop_measure_block (timeline, move);
  SwoopColor color = swoop_paint_move_plate (painter, move, block.left, block.right - 1, y);
  SwoopLane lane = swoop_preview_actor_lane (move, -1);
  double blend_x = find_blend_x (timeline, move->actor, &block);

  if (block.endless)
    swoop_timeline_fill_bar (painter, color, 0.12, block.right, INFINITY, y, SWOOP_BLOCK_HEIGHT);
  paint_laps (painter, &lane, color, y);
  paint_blend (painter, color, block.left, blend_x, y);
  paint_grip (painter, move, swoop_actor_is_move (move->actor) ? SWOOP_SPOT_BLEND : SWOOP_SPOT_BAR, color,
              fmax (blend_x, block.left + 4), y);
  if (can_lap (move))
    paint_grip (painter, move, SWOOP_SPOT_LAPS, color, block.right - 6, y);
  paint_label (painter, move, &block, blend_x < (block.left + block.right) / 2 ? blend_x : block.left, y);
}

/* Events stand on top of the block, and keys along its foot. */
static void
paint_small_keys (const SwoopTimelinePainter *painter, int row, const SwoopPreviewActor *move)
{
  SwoopLane layers[SWOOP_MAX_LAYERS];

  for (guint i = swoop_timeline_list_move_layers (painter->timeline, row, move, layers); i-- > 0;)
    {
      cairo_save (painter->cr);
      cairo_translate (painter->cr, 0, layers[i].row.kind == SWOOP_ROW_EVENTS ? 0 : KEY_DROP);
      swoop_timeline_paint_keys (painter, &layers[i], 3);
      cairo_restore (painter->cr);
    }
}

void
swoop_paint_blocks (const SwoopTimelinePainter *painter, const SwoopLane *lane)
{
  const SwoopTimelineState *timeline = painter->timeline;
  double y = swoop_timeline_row_y (timeline, lane->index);
  const SwoopPreviewActor *move;

  for (move = lane->previewed; move != NULL; move = swoop_preview_move_get_successor (move))
    paint_block (painter, move, y);
  swoop_paint_holds (painter, lane->actor->holds, swoop_actor_scene_start (lane->actor),
                     swoop_lane_color (painter, lane), y, SWOOP_BLOCK_HEIGHT);
  for (move = lane->previewed; move != NULL; move = swoop_preview_move_get_successor (move))
    paint_small_keys (painter, lane->index, move);
  if (timeline->drag.reorders && timeline->drag.drop_row == lane->index)
    swoop_timeline_fill_bar (painter, painter->theme.text, 1, timeline->drag.drop_x - 2,
                             timeline->drag.drop_x + 1, y, SWOOP_ROW_HEIGHT);
}
