#include "widgets/painting/swoop-look-marks.h"

#include "model/preview/swoop-painter.h"

#define MIN_ACTOR_PIXELS 12

double
swoop_actor_size (const SwoopView *view)
{
  return fmax (1, MIN_ACTOR_PIXELS / (SWOOP_DEFAULT_SHAPE_SIZE / 2 * view->zoom));
}

double
swoop_actor_reach (const SwoopView *view, const SwoopActor *actor, const SwoopPose *pose)
{
  return swoop_actor_get_reach (actor, pose, swoop_actor_size (view));
}

void
swoop_outline_look (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                    double alpha, double width)
{
  swoop_view_push (brush->view, brush->cr);
  swoop_trace_actor (brush->cr, actor, pose, swoop_actor_size (brush->view));
  cairo_restore (brush->cr);
  swoop_set_color (brush->cr, color, alpha);
  cairo_set_line_width (brush->cr, width);
  cairo_stroke (brush->cr);
}

void
swoop_fill_look (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                 double alpha)
{
  swoop_view_push (brush->view, brush->cr);
  swoop_paint_actor (brush->cr, actor, pose, color, swoop_actor_size (brush->view), alpha);
  cairo_restore (brush->cr);
}

void
swoop_draw_look (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                 gboolean selected)
{
  if (actor->look.kind == SWOOP_LOOK_SHAPE)
    swoop_outline_look (brush, actor, pose, selected ? brush->theme.text : brush->theme.view,
                        selected ? 0.9 : pose->opacity, 3);
  else if (selected)
    swoop_outline_look (brush, actor, pose, brush->theme.text, 0.6, 1);
  swoop_view_push (brush->view, brush->cr);
  swoop_paint_lit_actor (brush->cr, actor, pose, color, swoop_actor_size (brush->view), brush->theme.dark);
  cairo_restore (brush->cr);
}
