#include "widgets/painting/swoop-marks.h"

#include "model/preview/swoop-painter.h"
#include "widgets/painting/swoop-handle-pictures.h"

cairo_surface_t *
swoop_brush_make_surface (const SwoopBrush *like, cairo_format_t format, SwoopVec size)
{
  int scale = gtk_widget_get_scale_factor (like->widget);
  cairo_surface_t *surface = cairo_image_surface_create (format, (int) size.x * scale, (int) size.y * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

SwoopBrush
swoop_brush_begin (const SwoopBrush *like, cairo_surface_t *surface, const SwoopView *view)
{
  SwoopBrush brush = { cairo_create (surface), like->widget, view, like->theme };

  cairo_set_line_cap (brush.cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (brush.cr, CAIRO_LINE_JOIN_ROUND);
  return brush;
}

static gboolean
is_visible (const SwoopBrush *brush, SwoopVec point)
{
  return swoop_box_contains (swoop_view_get_visible (brush->view, 16), point);
}

void
swoop_mark_handle (const SwoopBrush *brush, SwoopVec point, SwoopMarkShape shape, double radius,
                   SwoopColor color, gboolean solid)
{
  if (is_visible (brush, point))
    swoop_paint_handle (brush, swoop_view_to_pixel (brush->view, point), shape, radius, color, solid);
}

void
swoop_mark_hover (const SwoopBrush *brush, SwoopVec point)
{
  SwoopVec centre = swoop_view_to_pixel (brush->view, point);

  cairo_new_path (brush->cr);
  cairo_arc (brush->cr, centre.x, centre.y, 10, 0, 2 * G_PI);
  swoop_set_color (brush->cr, brush->theme.accent, 0.28);
  cairo_fill (brush->cr);
}

static void
stroke (const SwoopBrush *brush, SwoopColor color, double alpha, double width)
{
  cairo_restore (brush->cr);
  swoop_set_color (brush->cr, color, alpha);
  cairo_set_line_width (brush->cr, width);
  cairo_stroke (brush->cr);
}

void
swoop_mark_cubic (const SwoopBrush *brush, const SwoopCubic *cubic, SwoopColor color, double alpha,
                  double width)
{
  swoop_view_push (brush->view, brush->cr);
  swoop_trace_cubic (brush->cr, cubic, swoop_view_get_visible (brush->view, width));
  stroke (brush, color, alpha, width);
}

void
swoop_mark_outline (const SwoopBrush *brush, const SwoopOutline *outline, SwoopColor color, double alpha,
                    double width)
{
  swoop_view_push (brush->view, brush->cr);
  swoop_trace_outline (brush->cr, outline, swoop_view_get_visible (brush->view, width));
  stroke (brush, color, alpha, width);
}

void
swoop_mark_line (const SwoopBrush *brush, SwoopVec from, SwoopVec to, SwoopColor color, double alpha)
{
  const SwoopView *view = brush->view;
  SwoopCubic line = swoop_cubic_line (swoop_view_to_scene (view, swoop_view_to_pixel (view, from)),
                                      swoop_view_to_scene (view, swoop_view_to_pixel (view, to)));

  swoop_mark_cubic (brush, &line, color, alpha, 1);
}

void
swoop_trace_box (const SwoopBrush *brush, SwoopBox box)
{
  const SwoopVec corners[] = { box.min, { box.max.x, box.min.y }, box.max, { box.min.x, box.max.y } };

  cairo_new_sub_path (brush->cr);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      SwoopVec at = swoop_view_to_pixel (brush->view, corners[i]);

      cairo_line_to (brush->cr, at.x, at.y);
    }
  cairo_close_path (brush->cr);
}

void
swoop_mark_box (const SwoopBrush *brush, SwoopBox box, double fill_alpha, double line_alpha)
{
  swoop_trace_box (brush, box);
  swoop_set_color (brush->cr, brush->theme.accent, fill_alpha);
  cairo_fill_preserve (brush->cr);
  swoop_set_color (brush->cr, brush->theme.accent, line_alpha);
  cairo_set_line_width (brush->cr, 1);
  cairo_stroke (brush->cr);
}

void
swoop_mark_tag (const SwoopBrush *brush, SwoopVec point, const char *text)
{
  SwoopVec at = swoop_view_to_screen (brush->view, point);
  double width = fmin (swoop_measure_label (brush->widget, text), 200) + 12;
  double left = round (at.x + 14 + width < brush->view->size.x ? at.x + 14 : at.x - 14 - width),
         middle = round (at.y > 50 ? at.y - 18 : at.y + 26);

  if (!is_visible (brush, point))
    return;
  swoop_trace_rounded_rectangle (brush->cr, left, middle - 10, width, 20, 5);
  swoop_set_color (brush->cr, brush->theme.text, 0.9);
  cairo_fill (brush->cr);
  swoop_set_color (brush->cr, brush->theme.view, 1);
  swoop_draw_label (brush->cr, brush->widget, text, left + 6, middle, 0, 201);
}

void
swoop_mark_node (const SwoopBrush *brush, const SwoopNode *node, gboolean selected)
{
  gboolean corner = node->kind == SWOOP_NODE_CORNER;

  swoop_mark_handle (brush, node->position, corner ? SWOOP_MARK_SQUARE : SWOOP_MARK_CIRCLE, corner ? 4 : 4.6,
                     brush->theme.accent, selected);
}

void
swoop_mark_node_handle (const SwoopBrush *brush, SwoopVec node, SwoopVec handle)
{
  if (swoop_vec_is_zero (handle))
    return;
  swoop_mark_line (brush, node, swoop_vec_add (node, handle), brush->theme.text,
                   swoop_line_alpha (&brush->theme, 0.45));
  swoop_mark_handle (brush, swoop_vec_add (node, handle), SWOOP_MARK_CIRCLE, 2.6, brush->theme.text, TRUE);
}
