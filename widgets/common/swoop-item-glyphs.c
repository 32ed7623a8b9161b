#include "widgets/common/swoop-item-glyphs.h"

#include "model/preview/swoop-camera-choice.h"
#include "widgets/common/swoop-theme.h"

static void
paint_curve (cairo_t *cr)
{
  cairo_move_to (cr, 1.5, 11.5);
  cairo_curve_to (cr, 10, 11.5, 4, 2.5, 12.5, 2.5);
  cairo_set_line_width (cr, 2.4);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
paint_arrowhead (cairo_t *cr)
{
  cairo_move_to (cr, 13.5, 7);
  cairo_line_to (cr, 1.5, 12.5);
  cairo_line_to (cr, 4.5, 7);
  cairo_line_to (cr, 1.5, 1.5);
  cairo_fill (cr);
}

static void
paint_camera (cairo_t *cr)
{
  swoop_trace_rounded_rectangle (cr, 0, 3, 10, 8, 2);
  cairo_fill (cr);
  cairo_move_to (cr, 9, 7);
  cairo_line_to (cr, 14, 3.5);
  cairo_line_to (cr, 14, 10.5);
  cairo_fill (cr);
}

static void
paint_folder (cairo_t *cr)
{
  swoop_trace_rounded_rectangle (cr, 0, 1, 7, 6, 1.5);
  cairo_fill (cr);
  swoop_trace_rounded_rectangle (cr, 0, 3, 14, 10, 1.5);
  cairo_fill (cr);
}

static void
paint_links (cairo_t *cr)
{
  swoop_trace_rounded_rectangle (cr, 0.75, 1.75, 8.5, 7.5, 1.5);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  swoop_trace_rounded_rectangle (cr, 4, 5, 10, 8, 1.5);
  cairo_fill (cr);
}

static void
paint_flag (cairo_t *cr)
{
  cairo_rectangle (cr, 2, 1, 2, 12);
  cairo_fill (cr);
  cairo_move_to (cr, 4, 1);
  cairo_line_to (cr, 13, 4.5);
  cairo_line_to (cr, 4, 8);
  cairo_fill (cr);
}

static void
paint_chevrons (cairo_t *cr)
{
  for (int x = 2; x <= 8; x += 6)
    {
      cairo_move_to (cr, x, 3);
      cairo_line_to (cr, x + 4, 7);
      cairo_line_to (cr, x, 11);
    }
  cairo_set_line_width (cr, 2.2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
paint_sparks (cairo_t *cr)
{
  for (int i = 0; i < 6; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 7 + 5 * cos (i * G_PI / 3), 7 + 5 * sin (i * G_PI / 3), 1.8, 0, 2 * G_PI);
    }
  cairo_fill (cr);
}

SwoopGlyph
swoop_item_get_glyph (SwoopItemKind kind, const SwoopItemInfo *item)
{
  static const SwoopGlyph glyphs[SWOOP_N_ITEM_KINDS] = {
    [SWOOP_ITEM_PATH] = paint_curve,   [SWOOP_ITEM_ACTOR] = paint_arrowhead,
    [SWOOP_ITEM_GROUP] = paint_folder, [SWOOP_ITEM_INSTANCE] = paint_links,
    [SWOOP_ITEM_MARKER] = paint_flag,
  };

  if (kind == SWOOP_ITEM_ACTOR && swoop_actor_is_move ((const SwoopActor *) item))
    return paint_chevrons;
  if (kind == SWOOP_ITEM_ACTOR && ((const SwoopActor *) item)->is_template)
    return paint_sparks;
  if (kind == SWOOP_ITEM_ACTOR && swoop_actor_is_camera ((const SwoopActor *) item))
    return paint_camera;
  return glyphs[kind];
}
