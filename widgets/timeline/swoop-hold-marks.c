#include "widgets/timeline/swoop-hold-marks.h"

/* In pixels. */
#define LEAST_WIDTH 3
#define SIGN_ROOM 12
#define ZIGZAG_WIDTH 2

static void
paint_standstill (const SwoopTimelinePainter *painter, SwoopColor color, double left, double right, double y,
                  double height)
{
  double middle =
      round ((fmax (left, painter->timeline->names_width) + fmin (right, painter->timeline->width)) / 2);

  right = fmax (right, left + LEAST_WIDTH);
  swoop_timeline_fill (painter, painter->theme.view, 0.85, left, y - height / 2, right, y + height / 2);
  swoop_timeline_outline_bar (painter, color, 0.7, left, right, y, height);
  if (right - left < SIGN_ROOM)
    return;
  swoop_timeline_fill (painter, color, 1, middle - 3, y - 3, middle - 1, y + 3);
  swoop_timeline_fill (painter, color, 1, middle + 1, y - 3, middle + 3, y + 3);
}

static void
paint_skip (const SwoopTimelinePainter *painter, double x, double y, double height)
{
  double top = y - height / 2 - 1;

  cairo_new_path (painter->cr);
  for (int i = 0; i <= 4; i++)
    cairo_line_to (painter->cr, x + (i % 2 ? ZIGZAG_WIDTH : -ZIGZAG_WIDTH), top + i * (height + 2) / 4);
  swoop_set_color (painter->cr, painter->theme.text, 0.8);
  cairo_set_line_width (painter->cr, 1.25);
  cairo_stroke (painter->cr);
}

void
swoop_paint_holds (const SwoopTimelinePainter *painter, const GArray *holds, double start, SwoopColor color,
                   double y, double height)
{
  const SwoopTimelineState *timeline = painter->timeline;

  for (guint i = 0; i < holds->len; i++)
    {
      const SwoopHold *hold = swoop_hold (holds, i);
      double left = round (swoop_timeline_x (timeline, start + hold->time));
      double right = round (swoop_timeline_x (timeline, start + swoop_hold_end (hold)));

      if (right < timeline->names_width || left > timeline->width)
        continue;
      if (hold->duration > 0)
        paint_standstill (painter, color, left, right, y, height);
      else
        paint_skip (painter, left, y, height);
    }
}

SwoopGap
swoop_find_gap_in_holds (const SwoopTimelineState *timeline, const GArray *holds, double start,
                         SwoopGap within, double width)
{
  SwoopGap best = { 0 };

  for (guint i = 0; i <= holds->len && best.right - best.left < width; i++)
    {
      SwoopGap gap = within;

      if (i > 0)
        gap.left =
            fmax (gap.left, swoop_timeline_x (timeline, start + swoop_hold_end (swoop_hold (holds, i - 1))));
      if (i < holds->len)
        gap.right = fmin (gap.right, swoop_timeline_x (timeline, start + swoop_hold (holds, i)->time));
      if (gap.right - gap.left > best.right - best.left)
        best = gap;
    }
  return best;
}
