#include "widgets/timeline/swoop-item-bars.h"

#include "model/scene/swoop-first-start.h"
#include "widgets/timeline/swoop-hold-marks.h"
#include "widgets/timeline/swoop-timeline-drag.h"
#include "widgets/timeline/swoop-timeline-rows.h"

#include <glib/gi18n.h>

#define MIN_WIDTH 6
#define GRIP_WIDTH 6 /* on each side of a group's end */
#define LABEL_MARGIN 8
#define MIN_LABEL_WIDTH 24

typedef struct
{
  SwoopItemSpan span;
  double left, right, y;
} Bar;

static Bar
measure_bar (const SwoopTimelineState *timeline, int row)
{
  Bar bar = { swoop_timeline_get_span (timeline, swoop_timeline_row (timeline, row)->node) };

  bar.left = round (swoop_timeline_x (timeline, bar.span.begin));
  bar.right = fmax (round (swoop_timeline_x (timeline, bar.span.end)) + 1, bar.left + MIN_WIDTH);
  bar.y = swoop_timeline_row_y (timeline, row);
  return bar;
}

void
swoop_hit_item_bar (const SwoopTimelineState *timeline, SwoopVec point, SwoopTimelineHit *hit)
{
  Bar bar = measure_bar (timeline, hit->row);
  gboolean stretches = hit->item.kind == SWOOP_ITEM_GROUP && bar.span.end > bar.span.begin;
  double inside = fmin (GRIP_WIDTH, floor ((bar.right - bar.left) / 4)); /* a short bar keeps its middle */

  hit->target = SWOOP_SPOT_BAR_SPACE;
  if (bar.span.empty || point.x < bar.left - GRIP_WIDTH || point.x > bar.right + GRIP_WIDTH ||
      fabs (point.y - bar.y) > SWOOP_ITEM_BAR_HEIGHT / 2.0 + 1)
    return;
  hit->time = bar.span.begin;
  if (stretches && point.x < bar.left + inside)
    hit->target = SWOOP_SPOT_GROUP_START;
  else if (stretches && point.x > bar.right - inside)
    {
      hit->target = SWOOP_SPOT_GROUP_END;
      hit->time = bar.span.end;
    }
  else
    {
      hit->target = hit->item.kind == SWOOP_ITEM_GROUP ? SWOOP_SPOT_GROUP_BAR : SWOOP_SPOT_INSTANCE_BAR;
      hit->length = bar.span.end - bar.span.begin;
    }
}

/* It keeps to the part of the bar that is in view. */
static void
paint_label (const SwoopTimelinePainter *painter, const Bar *bar, const char *text, gboolean faded)
{
  double left = fmax (bar->left, painter->timeline->names_width) + LABEL_MARGIN;
  double room = fmin (bar->right, painter->timeline->width) - left - 3;

  if (room >= MIN_LABEL_WIDTH)
    swoop_timeline_write (painter, text, faded ? 0.55 : 1, left, bar->y, 0, room);
}

static void
paint_grips (const SwoopTimelinePainter *painter, const Bar *bar, SwoopColor color)
{
  SwoopSpot spot = painter->timeline->hover.target;
  SwoopColor text = painter->theme.text;

  swoop_timeline_fill_bar (painter, spot == SWOOP_SPOT_GROUP_START ? text : color, 1, bar->left,
                           bar->left + 4, bar->y, SWOOP_ITEM_BAR_HEIGHT);
  swoop_timeline_fill_bar (painter, spot == SWOOP_SPOT_GROUP_END ? text : color, 1, bar->right - 4,
                           bar->right, bar->y, SWOOP_ITEM_BAR_HEIGHT);
}

static char *
describe_instance (const SwoopTimelinePainter *painter, const SwoopTreeRow *node)
{
  const SwoopSceneTree *tree = painter->timeline->tree;
  const SwoopInstance *instance = swoop_scene_instance (painter->scene, node->index);
  const char *source = tree->rows[swoop_scene_tree_find (tree, instance->source_id)].item->name;

  /* Translators: on an instance's bar. %s is the name of what it repeats. */
  return instance->mirrored ? g_strdup_printf (_ ("%s, mirrored"), source) : g_strdup (source);
}

/* Returns the widest part of @bar that they leave free. */
static Bar
paint_holds (const SwoopTimelinePainter *painter, const SwoopTreeRow *node, Bar bar, SwoopColor color)
{
  const GArray *holds = swoop_scene_instance (painter->scene, node->index)->holds;
  Bar widest = bar;
  double start;

  if (holds->len == 0)
    return bar;
  start = swoop_find_first_start (painter->scene, painter->timeline->tree, node->item->id);
  swoop_paint_holds (painter, holds, start, color, bar.y, SWOOP_ITEM_BAR_HEIGHT);
  widest.right = widest.left;
  for (guint i = 0; i <= holds->len; i++)
    {
      Bar part = bar;

      if (i > 0)
        part.left = fmax (bar.left, swoop_timeline_x (painter->timeline,
                                                      start + swoop_hold_end (swoop_hold (holds, i - 1))));
      if (i < holds->len)
        part.right =
            fmin (bar.right, swoop_timeline_x (painter->timeline, start + swoop_hold (holds, i)->time));
      if (part.right - part.left > widest.right - widest.left)
        widest = part;
    }
  return widest;
}

void
swoop_paint_item_bar (const SwoopTimelinePainter *painter, int row)
{
  const SwoopTimelineState *timeline = painter->timeline;
  guint index = swoop_timeline_row (timeline, row)->node;
  const SwoopTreeRow *node = swoop_timeline_node (timeline, row);
  guint32 id = node->item->id;
  gboolean group = node->kind == SWOOP_ITEM_GROUP;
  gboolean selected = swoop_selection_has (painter->selection, id) || swoop_drag_carries (timeline, id);
  gboolean hovered = timeline->hover.item.id == id && timeline->hover.target > SWOOP_SPOT_BAR;
  double alpha = (group ? 0.36 : 0.14) + (selected ? 0.16 : 0) + (hovered ? 0.06 : 0);
  SwoopColor color = swoop_node_color (painter, index);
  Bar bar = measure_bar (timeline, row);
  g_autofree char *label = NULL;

  if (bar.span.empty)
    return;
  if (bar.span.endless)
    swoop_timeline_fill_bar (painter, color, 0.1, bar.right + 1, INFINITY, bar.y, SWOOP_ITEM_BAR_HEIGHT);
  swoop_timeline_fill_bar (painter, painter->theme.view, 1, bar.left, bar.right, bar.y,
                           SWOOP_ITEM_BAR_HEIGHT);
  swoop_timeline_fill_bar (painter, color, alpha, bar.left, bar.right, bar.y, SWOOP_ITEM_BAR_HEIGHT);
  if (!group && !selected)
    cairo_set_dash (painter->cr, (const double[]){ 2, 3 }, 2, 0);
  swoop_timeline_outline_bar (painter, selected ? painter->theme.text : color, 0.9, bar.left, bar.right,
                              bar.y, SWOOP_ITEM_BAR_HEIGHT);
  cairo_set_dash (painter->cr, NULL, 0, 0);
  if (group && hovered && !node->locked && bar.span.end > bar.span.begin)
    paint_grips (painter, &bar, color);
  if (!group)
    bar = paint_holds (painter, node, bar, color);
  label = group ? g_strdup (node->item->name) : describe_instance (painter, node);
  paint_label (painter, &bar, label, swoop_timeline_is_faded (timeline, index));
}
