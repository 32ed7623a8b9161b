#include "widgets/painting/swoop-handle-pictures.h"

#define MAX_PICTURES 64
#define HALO_WIDTH 3

typedef struct
{
  SwoopMarkShape shape;
  int scale;
  double radius;
  SwoopColor outline, fill, halo;
} Style;

typedef struct
{
  Style style;
  cairo_surface_t *surface;
} Picture;

static gboolean
is_same_style (const Style *a, const Style *b)
{
  return a->shape == b->shape && a->scale == b->scale && a->radius == b->radius &&
         swoop_color_equal (a->outline, b->outline) && swoop_color_equal (a->fill, b->fill) &&
         swoop_color_equal (a->halo, b->halo);
}

/* From a picture's edge to its middle. */
static double
get_reach (const Style *style)
{
  return ceil (style->radius + HALO_WIDTH / 2.0) + 0.5;
}

static cairo_surface_t *
draw_picture (const SwoopBrush *like, const Style *style)
{
  double middle = get_reach (style);
  double radius = style->radius;
  cairo_surface_t *surface =
      swoop_brush_make_surface (like, CAIRO_FORMAT_ARGB32, swoop_vec (2 * middle, 2 * middle));
  cairo_t *cr = swoop_brush_begin (like, surface, like->view).cr;

  if (style->shape == SWOOP_MARK_SQUARE)
    cairo_rectangle (cr, middle - radius, middle - radius, 2 * radius, 2 * radius);
  else if (style->shape == SWOOP_MARK_CIRCLE)
    cairo_arc (cr, middle, middle, radius, 0, 2 * G_PI);
  else
    swoop_trace_diamond (cr, middle, middle, radius);
  swoop_set_color (cr, style->halo, 0.9);
  cairo_set_line_width (cr, HALO_WIDTH);
  cairo_stroke_preserve (cr);
  swoop_set_color (cr, style->fill, 1);
  cairo_fill_preserve (cr);
  swoop_set_color (cr, style->outline, 1);
  cairo_set_line_width (cr, style->shape == SWOOP_MARK_SQUARE ? 1 : 1.4);
  cairo_stroke (cr);
  cairo_destroy (cr);
  return surface;
}

/* A new picture takes the place of the oldest. */
static cairo_surface_t *
get_picture (const SwoopBrush *like, const Style *style)
{
  static Picture pictures[MAX_PICTURES];
  static guint drawn;
  Picture *oldest = &pictures[drawn % MAX_PICTURES];

  for (guint i = 0; i < MIN (drawn, MAX_PICTURES); i++)
    if (is_same_style (&pictures[i].style, style))
      return pictures[i].surface;
  cairo_surface_destroy (oldest->surface);
  *oldest = (Picture){ *style, draw_picture (like, style) };
  drawn++;
  return oldest->surface;
}

void
swoop_paint_handle (const SwoopBrush *brush, SwoopVec centre, SwoopMarkShape shape, double radius,
                    SwoopColor color, gboolean solid)
{
  Style style = {
    .shape = shape,
    .scale = gtk_widget_get_scale_factor (brush->widget),
    .radius = radius,
    .outline = color,
    .fill = solid ? color : brush->theme.view,
    .halo = brush->theme.view,
  };

  cairo_save (brush->cr);
  cairo_set_source_surface (brush->cr, get_picture (brush, &style), centre.x - get_reach (&style),
                            centre.y - get_reach (&style));
  cairo_paint (brush->cr);
  cairo_restore (brush->cr);
}
