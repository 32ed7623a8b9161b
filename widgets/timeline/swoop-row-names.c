#include "widgets/timeline/swoop-row-names.h"

#include "model/preview/swoop-preview-moves.h"
#include "widgets/common/swoop-item-glyphs.h"
#include "widgets/timeline/swoop-timeline-rows.h"

#include <glib/gi18n.h>

#define ICON_X 28 /* from the row's indent */
#define ICON_WIDTH 15
#define GLYPH_SIZE 12.0
#define MARGIN 10
#define COUNT_GAP 4
#define MIN_NAME_ROOM 90 /* that indenting leaves */
#define ROWS_ALL_MEASURED 1000
#define LETTER_WIDTH 7

static double
get_indent (const SwoopTreeRow *node)
{
  return node->depth * SWOOP_INDENT;
}

double
swoop_row_indent (const SwoopTimelineState *timeline, int row)
{
  if (timeline->graph)
    return 0;
  return fmin (get_indent (swoop_timeline_node (timeline, row)),
               timeline->names_width - ICON_X - ICON_WIDTH - MIN_NAME_ROOM);
}

double
swoop_measure_name (const SwoopTimelineState *timeline, const char *name)
{
  int width = GPOINTER_TO_INT (g_hash_table_lookup (timeline->name_widths, name));

  if (width == 0)
    {
      width = (int) swoop_measure_label (timeline->widget, name);
      g_hash_table_insert (timeline->name_widths, (gpointer) name, GINT_TO_POINTER (width));
    }
  return width;
}

/* Interned; NULL for an actor that has just the one. */
static const char *
name_copies (const SwoopActor *actor)
{
  g_autofree char *text = NULL;

  if (swoop_actor_count_copies (actor) > 1)
    /* Translators: how many copies an actor has. */
    text = g_strdup_printf (_ ("×%u"), swoop_actor_count_copies (actor));
  return g_intern_string (text);
}

/* An actor always has room for a warning, so that the column keeps still when one comes. */
static double
measure_row (const SwoopTimelineState *timeline, const SwoopTreeRow *node)
{
  const char *copies = NULL;
  double width = get_indent (node) + ICON_X + ICON_WIDTH + SWOOP_WARNING_WIDTH + 3;

  if (node->kind == SWOOP_ITEM_ACTOR)
    copies = name_copies (swoop_scene_actor (timeline->scene, node->index));
  if (copies != NULL)
    width += swoop_measure_name (timeline, copies) + COUNT_GAP;
  return width + swoop_measure_name (timeline, node->item->name);
}

/* Laying out thousands of names would hold the window up. After the first, it takes only those that would be
 * the widest yet if all letters were alike. */
double
swoop_measure_row_names (const SwoopTimelineState *timeline)
{
  double widest = SWOOP_MIN_NAMES_WIDTH;
  double widest_guess = 0;

  for (guint i = 0; i < timeline->tree->count; i++)
    {
      const SwoopTreeRow *node = &timeline->tree->rows[i];
      double guess = get_indent (node) + LETTER_WIDTH * (double) strlen (node->item->name);

      if (node->kind == SWOOP_ITEM_PATH || (i >= ROWS_ALL_MEASURED && guess <= widest_guess))
        continue;
      widest_guess = fmax (widest_guess, guess);
      widest = fmax (widest, measure_row (timeline, node));
    }
  return widest;
}

static void
paint_expander (const SwoopTimelinePainter *painter, int row, double x, double y)
{
  const SwoopTimelineHit *hover = &painter->timeline->hover;
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (
      cr, swoop_timeline_is_open (painter->timeline, swoop_timeline_row_item (painter->timeline, row).id)
              ? G_PI_2
              : 0);
  cairo_move_to (cr, -2, -4);
  cairo_line_to (cr, 2, 0);
  cairo_line_to (cr, -2, 4);
  swoop_set_color (cr, painter->theme.text,
                   hover->target == SWOOP_SPOT_EXPANDER && hover->row == row ? 1 : 0.55);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* Dark on amber, which suits both styles. */
static void
paint_warning (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x, y - 5);
  cairo_line_to (cr, x + 5.5, y + 4.5);
  cairo_line_to (cr, x - 5.5, y + 4.5);
  cairo_close_path (cr);
  swoop_set_color (cr, swoop_color_parse ("#f5c211"), 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  cairo_rectangle (cr, x - 1, y - 3, 2, 4);
  cairo_rectangle (cr, x - 1, y + 2, 2, 2);
  swoop_set_color (cr, (SwoopColor){ 0 }, 0.8);
  cairo_fill (cr);
}

static void
paint_glyph (const SwoopTimelinePainter *painter, guint node, double x, double y)
{
  const SwoopTreeRow *row = &painter->timeline->tree->rows[node];
  SwoopGlyph glyph =
      swoop_item_get_glyph (row->kind, swoop_scene_item (painter->scene, row->kind, row->index));
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, x - 2, y - GLYPH_SIZE / 2.0);
  cairo_scale (cr, GLYPH_SIZE / SWOOP_GLYPH_SIZE, GLYPH_SIZE / SWOOP_GLYPH_SIZE);
  swoop_set_color (cr, swoop_node_color (painter, node), 1);
  glyph (cr);
  cairo_restore (cr);
}

static void
write_name (const SwoopTimelinePainter *painter, guint node, double x, double right, double y)
{
  swoop_timeline_write (painter, painter->timeline->tree->rows[node].item->name,
                        swoop_timeline_is_faded (painter->timeline, node) ? 0.55 : 1, x, y, 0,
                        fmax (right - x, 1));
}

void
swoop_paint_actor_name (const SwoopTimelinePainter *painter, const SwoopLane *lane, double x, double y)
{
  const SwoopTimelineState *timeline = painter->timeline;
  g_autofree char *warning = timeline->graph ? NULL : swoop_lane_dup_warning (lane);
  const char *copies = name_copies (lane->actor);
  double right = timeline->names_width - (warning ? SWOOP_WARNING_WIDTH + 2 : MARGIN);

  paint_glyph (painter, lane->row.node, x, y);
  if (warning != NULL)
    paint_warning (painter->cr, timeline->names_width - SWOOP_WARNING_WIDTH + 10, y);
  if (copies != NULL)
    right -= swoop_timeline_write (painter, copies, 0.55, right, y, 1, 0) + COUNT_GAP;
  write_name (painter, lane->row.node, x + ICON_WIDTH, right, y);
}

static void
paint_item_name (const SwoopTimelinePainter *painter, const SwoopTimelineRow *row, double x, double y)
{
  paint_glyph (painter, row->node, x, y);
  write_name (painter, row->node, x + ICON_WIDTH, painter->timeline->names_width - MARGIN, y);
}

static const char *
name_row (const SwoopTimelineState *timeline, const SwoopTimelineRow *row)
{
  if (row->kind == SWOOP_ROW_TRACK)
    return _ (swoop_track_infos[row->track].label);
  if (row->kind == SWOOP_ROW_CALLS)
    return _ ("On call");
  if (row->kind == SWOOP_ROW_PARTICLES)
    return _ ("Particles");
  if (row->kind == SWOOP_ROW_WAITS)
    return _ ("Waits");
  if (row->kind == SWOOP_ROW_EVENTS)
    return _ ("Events");
  if (row->kind == SWOOP_ROW_COPIES)
    return _ ("Copies");
  /* Translators: a leg is the part of a trip between two keys. */
  return timeline->graph ? _ ("Speed") : _ ("Legs");
}

/* With several moves, a row says whose it is. */
static void
paint_inner_name (const SwoopTimelinePainter *painter, const SwoopLane *lane, double x, double right,
                  double y)
{
  const char *name = name_row (painter->timeline, &lane->row);
  g_autofree char *text = NULL;

  if (swoop_preview_actor_has_moves (swoop_preview_move_get_owner (lane->previewed)) &&
      swoop_row_has_lane (&lane->row) && lane->row.kind != SWOOP_ROW_COPIES)
    text = g_strconcat (swoop_actor_get_move_name (lane->actor), " · ", name, NULL);
  swoop_timeline_write (painter, text ? text : name, 0.75, x, y, 0, right - x);
}

static void
paint_curve_name (const SwoopTimelinePainter *painter, const SwoopLane *lane, double right, double y)
{
  swoop_timeline_write (painter, name_row (painter->timeline, &lane->row), lane->count > 0 ? 1 : 0.55, 27, y,
                        0, right - 27);
  if (lane->count == 0)
    return;
  swoop_set_color (painter->cr, swoop_lane_color (painter, lane), 1);
  swoop_trace_diamond (painter->cr, 16, y, 3.5);
  cairo_fill (painter->cr);
}

/* Whether something selected is in it, but out of sight. */
static gboolean
hides_selection (const SwoopTimelinePainter *painter, int row)
{
  const SwoopTimelineState *timeline = painter->timeline;
  const SwoopTreeRow *group = swoop_timeline_node (timeline, row);

  if (group->kind != SWOOP_ITEM_GROUP || swoop_timeline_is_open (timeline, group->item->id))
    return FALSE;
  for (const SwoopTreeRow *node = group; node < timeline->tree->rows + group->end; node++)
    if (swoop_selection_touches (painter->selection, node->item->id))
      return TRUE;
  return FALSE;
}

static void
paint_highlight (const SwoopTimelinePainter *painter, int row, double right, double y)
{
  const SwoopTimelineState *timeline = painter->timeline;
  gboolean item = swoop_row_is_item (swoop_timeline_row (timeline, row));
  gboolean hovered = timeline->hover.row == row && timeline->hover.target >= SWOOP_SPOT_EXPANDER &&
                     timeline->hover.target <= SWOOP_SPOT_CHANNEL;
  double alpha = 0;

  if (row == timeline->graph_row ||
      (item && swoop_selection_touches (painter->selection, swoop_timeline_row_item (timeline, row).id)))
    alpha = 0.11;
  else if (hovered || hides_selection (painter, row))
    alpha = 0.05;
  if (alpha > 0)
    swoop_timeline_fill_bar (painter, painter->theme.text, alpha, 4, right, y, SWOOP_ROW_HEIGHT - 2);
}

void
swoop_paint_row_name (const SwoopTimelinePainter *painter, int row)
{
  const SwoopTimelineState *timeline = painter->timeline;
  const SwoopTimelineRow *listed = swoop_timeline_row (timeline, row);
  double y = swoop_timeline_row_y (timeline, row);
  double left = swoop_row_indent (timeline, row);
  double right = timeline->names_width - (timeline->graph ? SWOOP_VALUES_WIDTH : 0) - 5;
  double text_x = left + ICON_X + ICON_WIDTH;
  SwoopLane lane;

  paint_highlight (painter, row, right, y);
  if (listed->kind == SWOOP_ROW_ACTOR || listed->kind == SWOOP_ROW_GROUP)
    paint_expander (painter, row, left + 14, y);
  if (listed->kind == SWOOP_ROW_GROUP || listed->kind == SWOOP_ROW_INSTANCE)
    {
      paint_item_name (painter, listed, left + ICON_X, y);
      return;
    }
  lane = swoop_timeline_lane (timeline, row);
  if (timeline->graph)
    paint_curve_name (painter, &lane, right - 4, y);
  else if (listed->kind == SWOOP_ROW_ACTOR)
    swoop_paint_actor_name (painter, &lane, left + ICON_X, y);
  else
    paint_inner_name (painter, &lane, text_x, right - 4, y);
}
