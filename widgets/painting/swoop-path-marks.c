#include "widgets/painting/swoop-path-marks.h"

#include "model/scene/swoop-moves.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/painting/swoop-trail-space.h"

#define ARROW_SPACING 130 /* screen pixels */
#define MAX_ARROWS 400    /* on one path */
#define DOT_SPACING 7     /* screen pixels */
#define SPEED_SAMPLES 64

static double
choose_alpha (const SwoopBrush *brush, SwoopStrokeFlags flags)
{
  if (flags & SWOOP_STROKE_FADED)
    return brush->theme.high_contrast ? 0.3 : 0.16;
  return flags & SWOOP_STROKE_LOCKED ? 0.4 : 0.8;
}

void
swoop_draw_path (const SwoopBrush *brush, const SwoopPath *path, SwoopColor color, SwoopStrokeFlags flags)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);

  if (flags & SWOOP_STROKE_SELECTED)
    swoop_mark_outline (brush, outline, color, 0.18, 7);
  if (flags & SWOOP_STROKE_TEMPLATE)
    cairo_set_dash (brush->cr, (const double[]){ 1, 5 }, 2, 0);
  else if (flags & SWOOP_STROKE_REPEATED)
    cairo_set_dash (brush->cr, (const double[]){ 8, 5 }, 2, 0);
  swoop_mark_outline (brush, outline, color, choose_alpha (brush, flags),
                      flags & SWOOP_STROKE_SELECTED ? 2 : 1.6);
  cairo_set_dash (brush->cr, NULL, 0, 0);
  if (outline->length == 0 && path->nodes->len > 0)
    swoop_mark_handle (brush, outline->start, SWOOP_MARK_CIRCLE, 2, color, TRUE);
  if (flags & SWOOP_STROKE_ARROWS)
    swoop_draw_arrows (brush, outline, color);
}

void
swoop_draw_arrows (const SwoopBrush *brush, const SwoopOutline *outline, SwoopColor color)
{
  SwoopBox visible = swoop_view_get_visible (brush->view, SWOOP_PATH_MARGIN);
  double pixels = outline->length * brush->view->zoom;
  int count = pixels < 40 ? 0 : (int) CLAMP (round (pixels / ARROW_SPACING), 1, MAX_ARROWS);

  for (int i = 0; i < count; i++)
    {
      double distance = outline->length * (i + 0.5) / count;
      SwoopVec point = swoop_outline_point (outline, distance);
      double angle;

      if (!swoop_box_contains (visible, point))
        continue;
      angle = swoop_view_angle_to_screen (brush->view, swoop_outline_direction (outline, distance, 1));
      for (int corner = -1; corner <= 1; corner++)
        {
          SwoopVec at =
              swoop_vec_add (swoop_view_to_screen (brush->view, point),
                             swoop_vec_rotate (swoop_vec (corner == 0 ? 3 : -3, 4.5 * corner), angle));

          if (corner < 0)
            cairo_move_to (brush->cr, at.x, at.y);
          else
            cairo_line_to (brush->cr, at.x, at.y);
        }
    }
  swoop_set_color (brush->cr, color, 0.9);
  cairo_set_line_width (brush->cr, 1.6);
  cairo_stroke (brush->cr);
}

/* The least power of two of frames in which the actor, while it moves, goes DOT_SPACING on average. */
static double
choose_dot_stride (const SwoopView *view, const SwoopPreviewActor *previewed, double length, double fps)
{
  double sum = 0, moving = 0;

  for (int i = 0; i < SPEED_SAMPLES; i++)
    {
      SwoopPose pose = swoop_preview_actor_pose (previewed, swoop_actor_scene_start (previewed->actor) +
                                                                length * (i + 0.5) / SPEED_SAMPLES);
      double speed = hypot (pose.velocity_x, pose.velocity_y);

      sum += speed;
      moving += speed > 1e-3;
    }
  return moving == 0 ? 1 : exp2 (fmax (0, ceil (log2 (DOT_SPACING * fps * moving / (sum * view->zoom)))));
}

/* Dots at equal steps of time over the first pass, so that their spacing shows the speed. */
static void
draw_frame_dots (const SwoopBrush *brush, SwoopEditor *editor, const SwoopPreviewActor *previewed,
                 int *budget)
{
  SwoopBox visible = swoop_view_get_visible (brush->view, 2);
  SwoopTrailSpace space = swoop_find_trail_space (editor, previewed);
  double fps = previewed->preview->scene->stage.fps, start = swoop_actor_scene_start (previewed->actor),
         first = ceil (start * fps);
  double pass = previewed->trip->clock.length > 0 ? previewed->trip->clock.length : previewed->trip->duration;
  double length = swoop_holds_played_time (previewed->actor->holds, pass);
  double stride = choose_dot_stride (brush->view, previewed, length, fps);
  SwoopVec last = swoop_vec (INFINITY, INFINITY);

  if (previewed->actor->on_call && swoop_move_has_no_place (previewed->actor))
    return;
  swoop_set_color (brush->cr, brush->theme.text, 0.85);
  for (int dot = 0; (first + dot * stride) / fps <= start + length && *budget > 0; dot++, (*budget)--)
    {
      double time = (first + dot * stride) / fps;
      SwoopPose pose = swoop_preview_actor_pose (previewed, time);
      SwoopVec point = swoop_trail_point (&space, &pose, time);
      SwoopVec at = swoop_view_to_screen (brush->view, point);
      double gap = swoop_vec_distance (at, last);

      if (!swoop_box_contains (visible, point) || gap < 0.5)
        continue;
      /* Crowded dots shrink, so that they stay dots for longer. */
      cairo_arc (brush->cr, at.x, at.y, CLAMP (gap * 0.33, 0.9, 2), 0, 2 * G_PI);
      cairo_fill (brush->cr);
      last = at;
    }
}

gboolean
swoop_draw_frame_dots (const SwoopBrush *brush, SwoopEditor *editor, int limit)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);

  for (guint i = 0;
       i < preview->actors->len && limit > 0 && swoop_editor_shows (editor, SWOOP_VIEW_FRAME_DOTS); i++)
    if (swoop_actor_is_in_focus (editor, swoop_scene_actor (preview->scene, i)))
      draw_frame_dots (brush, editor, swoop_preview_actor (preview, i), &limit);
  return limit > 0;
}
