#include "widgets/timeline/swoop-call-row.h"

#include "widgets/timeline/swoop-move-blocks.h"
#include "widgets/timeline/swoop-row-names.h"

/* In pixels. */
#define MARGIN 22
#define GAP 6
#define PLAY_WIDTH 22
#define PADDING 9
#define MAX_NAME_WIDTH 140

typedef struct
{
  const SwoopPreviewActor *move; /* NULL after the last */
  double left, right;
} Button;

static const SwoopPreviewActor *
find_next_apart (const SwoopPreviewActor *move)
{
  do
    move = swoop_preview_move_get_next (move);
  while (move != NULL && swoop_preview_move_is_in_order (move));
  return move;
}

gboolean
swoop_has_moves_apart (const SwoopPreviewActor *previewed)
{
  return find_next_apart (previewed) != NULL;
}

static Button
place_button (const SwoopTimelineState *timeline, const SwoopPreviewActor *move, double left)
{
  double name = move ? fmin (swoop_measure_name (timeline, move->actor->info.name) + 1, MAX_NAME_WIDTH) : 0;

  return (Button){ move, left, left + PLAY_WIDTH + name + PADDING };
}

static Button
find_next (const SwoopTimelineState *timeline, Button button)
{
  return place_button (timeline, find_next_apart (button.move), button.right + GAP);
}

static Button
place_first (const SwoopTimelineState *timeline, int row, double scrolled)
{
  return place_button (timeline, find_next_apart (swoop_timeline_lane (timeline, row).previewed),
                       timeline->names_width + MARGIN - scrolled);
}

/* How much of the row does not fit, in pixels. */
static double
measure_overflow (const SwoopTimelineState *timeline, int row)
{
  Button button = place_first (timeline, row, 0);

  while (button.move != NULL)
    button = find_next (timeline, button);
  return fmax (button.left + MARGIN - timeline->width, 0);
}

static double
get_scrolled (const SwoopTimelineState *timeline, int row)
{
  if (timeline->calls_actor != swoop_timeline_row_item (timeline, row).id)
    return 0;
  return fmin (timeline->calls_scrolled, measure_overflow (timeline, row));
}

static Button
find_first (const SwoopTimelineState *timeline, int row)
{
  return place_first (timeline, row, get_scrolled (timeline, row));
}

gboolean
swoop_scroll_call_row (SwoopTimelineState *timeline, int row, double right)
{
  if (row < 0 || row >= (int) timeline->rows->len ||
      swoop_timeline_row (timeline, row)->kind != SWOOP_ROW_CALLS || measure_overflow (timeline, row) == 0)
    return FALSE;
  timeline->calls_scrolled = fmax (get_scrolled (timeline, row) + right, 0);
  timeline->calls_actor = swoop_timeline_row_item (timeline, row).id;
  swoop_timeline_redraw (timeline);
  return TRUE;
}

void
swoop_hit_call_row (const SwoopTimelineState *timeline, double x, SwoopTimelineHit *hit)
{
  Button button = find_first (timeline, hit->row);

  while (button.move != NULL && x >= button.right)
    button = find_next (timeline, button);
  hit->target = SWOOP_SPOT_BAR_SPACE;
  if (button.move == NULL || x < button.left)
    return;
  hit->target = x < button.left + PLAY_WIDTH ? SWOOP_SPOT_TRY : SWOOP_SPOT_CALLED;
  hit->item = swoop_whole_item (SWOOP_ITEM_ACTOR, button.move->actor->info.id);
}

static void
paint_button (const SwoopTimelinePainter *painter, Button button, double y)
{
  const SwoopTimelineHit *hover = &painter->timeline->hover;
  const SwoopItemInfo *info = &button.move->actor->info;

  swoop_paint_move_plate (painter, button.move, button.left, button.right, y);
  cairo_move_to (painter->cr, button.left + 8, y - 4.5);
  cairo_line_to (painter->cr, button.left + 16, y);
  cairo_line_to (painter->cr, button.left + 8, y + 4.5);
  swoop_set_color (painter->cr, painter->theme.text,
                   hover->target == SWOOP_SPOT_TRY && hover->item.id == info->id ? 1 : 0.65);
  cairo_fill (painter->cr);
  swoop_timeline_write (painter, info->name, 1, button.left + PLAY_WIDTH, y, 0, MAX_NAME_WIDTH);
}

void
swoop_paint_call_row (const SwoopTimelinePainter *painter, int row)
{
  const SwoopTimelineState *timeline = painter->timeline;

  for (Button button = find_first (timeline, row); button.move != NULL && button.left < timeline->width;
       button = find_next (timeline, button))
    paint_button (painter, button, swoop_timeline_row_y (timeline, row));
}
