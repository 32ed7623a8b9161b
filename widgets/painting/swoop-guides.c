#include "widgets/painting/swoop-guides.h"

#include "model/base/swoop-number.h"
#include "model/preview/swoop-backdrop-painter.h"

#define MIN_GRID_PIXELS 9
#define MIN_LABEL_PIXELS 64

SwoopTheme
swoop_stage_theme (SwoopTheme theme, const SwoopStage *stage)
{
  gboolean dark;

  if (stage->background == NULL)
    return theme;
  theme.view = theme.window = swoop_color_parse (stage->background);
  dark = swoop_color_is_dark (theme.view);
  theme.text = swoop_color_parse (dark ? "#ffffff" : "#222222");
  if (dark != theme.dark)
    theme.accent = swoop_color_parse (dark ? "#78aeed" : "#1c71d8");
  theme.dark = dark;
  return theme;
}

void
swoop_draw_stage (const SwoopBrush *brush, const SwoopStage *stage)
{
  SwoopColor window = brush->theme.window;
  double shade = brush->theme.dark ? 0.5 : 0.93;
  cairo_t *cr = brush->cr;

  cairo_set_source_rgb (cr, shade * window.red, shade * window.green, shade * window.blue);
  cairo_paint (cr);
  swoop_trace_box (brush, (SwoopBox){ .max = { stage->width, stage->height } });
  swoop_set_color (cr, brush->theme.view, 1);
  cairo_fill_preserve (cr);
  swoop_set_color (cr, brush->theme.text, swoop_line_alpha (&brush->theme, 0.2));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
swoop_draw_backdrop (const SwoopBrush *brush, const SwoopPreview *preview)
{
  const SwoopStage *stage = &preview->scene->stage;

  if (swoop_box_is_empty (swoop_backdrop_get_area (&stage->backdrop, preview->backdrop)))
    return;
  swoop_view_push (brush->view, brush->cr);
  swoop_paint_backdrop (brush->cr, preview, 1 - stage->backdrop.dim);
  cairo_restore (brush->cr);
  swoop_trace_box (brush, (SwoopBox){ .max = { stage->width, stage->height } });
  swoop_set_color (brush->cr, brush->theme.text, 0.6);
  cairo_set_line_width (brush->cr, 1);
  cairo_stroke (brush->cr);
}

void
swoop_draw_set (const SwoopBrush *brush, const SwoopPreview *preview)
{
  swoop_set_color (brush->cr, brush->theme.view, 1);
  cairo_paint (brush->cr);
  swoop_view_push (brush->view, brush->cr);
  swoop_paint_backdrop (brush->cr, preview, 1);
  cairo_restore (brush->cr);
}

double
swoop_grid_spacing (const SwoopView *view, const SwoopStage *stage)
{
  return stage->grid * exp2 (fmax (0, ceil (log2 (MIN_GRID_PIXELS / (stage->grid * view->zoom)))));
}

static void
draw_turned_grid (const SwoopBrush *brush, double spacing)
{
  SwoopBox visible = swoop_view_get_visible (brush->view, 0);
  SwoopVec size = swoop_box_size (visible);

  swoop_view_push (brush->view, brush->cr);
  for (int i = 0; i <= (int) (fmax (size.x, size.y) / spacing); i++)
    {
      cairo_move_to (brush->cr, (ceil (visible.min.x / spacing) + i) * spacing, visible.min.y);
      cairo_rel_line_to (brush->cr, 0, size.y);
      cairo_move_to (brush->cr, visible.min.x, (ceil (visible.min.y / spacing) + i) * spacing);
      cairo_rel_line_to (brush->cr, size.x, 0);
    }
  cairo_restore (brush->cr);
  cairo_set_line_width (brush->cr, 1);
  cairo_stroke (brush->cr);
}

void
swoop_draw_grid (const SwoopBrush *brush, const SwoopStage *stage)
{
  const SwoopView *view = brush->view;
  double spacing = swoop_grid_spacing (view, stage);
  SwoopBox visible = swoop_view_get_visible (view, 0);
  SwoopVec first = swoop_vec (ceil (visible.min.x / spacing), ceil (visible.min.y / spacing));
  int count = (int) (fmax (view->size.x, view->size.y) / (spacing * view->zoom)) + 1;

  swoop_set_color (brush->cr, brush->theme.text, swoop_line_alpha (&brush->theme, 0.09));
  if (view->warped)
    {
      draw_turned_grid (brush, spacing);
      return;
    }
  for (int i = 0; i < count; i++)
    {
      SwoopVec at = swoop_view_to_pixel (view, swoop_vec ((first.x + i) * spacing, (first.y + i) * spacing));

      cairo_rectangle (brush->cr, at.x - 0.5, 0, 1, view->size.y);
      cairo_rectangle (brush->cr, 0, at.y - 0.5, view->size.x, 1);
    }
  cairo_fill (brush->cr);
}

/* Draws along the top edge; the caller mirrors the axes for the left one. */
static void
draw_ruler (const SwoopBrush *brush, double origin, double length, gboolean upright)
{
  double zoom = brush->view->zoom, step = swoop_tick_step (MIN_LABEL_PIXELS / zoom), minor = step / 5;
  cairo_t *cr = brush->cr;

  cairo_rectangle (cr, 0, 0, length, SWOOP_RULER_SIZE);
  swoop_set_color (cr, brush->theme.window, 1);
  cairo_fill (cr);
  for (gint64 tick = (gint64) floor (-origin / zoom / step) * 5;
       origin + (double) tick * minor * zoom < length + MIN_LABEL_PIXELS; tick++)
    {
      double at = floor (origin + (double) tick * minor * zoom),
             height = tick % 5 == 0 ? SWOOP_RULER_SIZE : 4;

      swoop_set_color (cr, brush->theme.text, swoop_line_alpha (&brush->theme, 0.22));
      cairo_rectangle (cr, at, SWOOP_RULER_SIZE - height, 1, height - 1);
      cairo_fill (cr);
      /* A number cut short by the corner would read as another. */
      if (tick % 5 != 0 || at + 4 < SWOOP_RULER_SIZE)
        continue;
      cairo_save (cr);
      cairo_translate (cr, at + 4, 7);
      cairo_scale (cr, upright ? -1 : 1, 1);
      swoop_set_color (cr, brush->theme.text, swoop_text_alpha (&brush->theme, 0.6));
      swoop_draw_label (cr, brush->widget, swoop_number_rounded ((double) tick * minor, 2).text, 0, 0,
                        upright ? 1 : 0, 0);
      cairo_restore (cr);
    }
  swoop_set_color (cr, brush->theme.text, swoop_line_alpha (&brush->theme, 0.16));
  cairo_rectangle (cr, 0, SWOOP_RULER_SIZE - 1, length, 1);
  cairo_fill (cr);
}

void
swoop_draw_ruler_marks (const SwoopBrush *brush, SwoopVec point)
{
  SwoopVec at = swoop_view_to_pixel (brush->view, point);

  cairo_rectangle (brush->cr, at.x - 0.5, 0, 1, SWOOP_RULER_SIZE);
  cairo_rectangle (brush->cr, 0, at.y - 0.5, SWOOP_RULER_SIZE, 1);
  swoop_set_color (brush->cr, brush->theme.accent, 1);
  cairo_fill (brush->cr);
}

void
swoop_draw_rulers (const SwoopBrush *brush)
{
  const SwoopView *view = brush->view;
  cairo_t *cr = brush->cr;

  draw_ruler (brush, view->origin.x, view->size.x, FALSE);
  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  draw_ruler (brush, view->origin.y, view->size.y, TRUE);
  cairo_restore (cr);
  cairo_rectangle (cr, 0, 0, SWOOP_RULER_SIZE - 1, SWOOP_RULER_SIZE - 1);
  swoop_set_color (cr, brush->theme.window, 1);
  cairo_fill (cr);
}
