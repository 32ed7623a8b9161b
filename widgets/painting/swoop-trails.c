#include "widgets/painting/swoop-trails.h"

#include "model/preview/swoop-painter.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/painting/swoop-trail-space.h"

#define MAX_TRAILS 32
#define LEAST_STEP 2 /* screen pixels */

/* A step this many times longer than the speed explains is a leap, such as back to the start of a loop. */
#define LEAP_FACTOR 4

static gboolean
leaves_its_path (const SwoopActor *actor)
{
  return swoop_actor_has_shifts (actor) || actor->parent.actor_id != 0 || actor->follow.actor_id != 0 ||
         actor->blend > 0;
}

/* A move is played by its owner. */
static GPtrArray *
list_owners (SwoopEditor *editor, const SwoopPreview *preview)
{
  GPtrArray *owners = g_ptr_array_new ();

  for (guint i = 0; i < preview->actors->len && owners->len < MAX_TRAILS; i++)
    {
      const SwoopActor *actor = swoop_preview_actor (preview, i)->actor;
      const SwoopPreviewActor *owner;

      if (!swoop_actor_is_in_focus (editor, actor) || !leaves_its_path (actor))
        continue;
      owner = swoop_preview_find (preview, swoop_actor_get_owner_id (actor));
      if (owner->problem == NULL && !g_ptr_array_find (owners, owner, NULL))
        g_ptr_array_add (owners, (gpointer) owner);
    }
  return owners;
}

static gboolean
leaps (const SwoopView *view, const SwoopPose *from, const SwoopPose *to, double seconds)
{
  double speed = fmax (hypot (from->velocity_x, from->velocity_y), hypot (to->velocity_x, to->velocity_y));

  return hypot (to->x - from->x, to->y - from->y) > LEAP_FACTOR * (speed * seconds + LEAST_STEP / view->zoom);
}

static gboolean
draw_trail (const SwoopBrush *brush, SwoopEditor *editor, const SwoopPreviewActor *owner, int limit)
{
  const SwoopPreview *preview = owner->preview;
  SwoopBox visible = swoop_view_get_visible (brush->view, 2);
  double start = fmax (swoop_actor_scene_start (owner->actor), 0);
  double length = fmax (preview->duration - start, owner->trip->duration);
  double frames = fmax (ceil (length * preview->scene->stage.fps), 1);
  int steps = (int) fmin (frames, limit);
  SwoopPose last = swoop_preview_actor_pose (owner, start);
  SwoopTrailSpace space = swoop_find_trail_space (editor, owner);
  SwoopVec pen = swoop_trail_point (&space, &last, start);

  swoop_view_push (brush->view, brush->cr);
  for (int step = 1; step <= steps; step++)
    {
      double time = start + length * step / steps;
      SwoopPose pose = swoop_preview_actor_pose (owner, time);
      SwoopVec point = swoop_trail_point (&space, &pose, time);
      SwoopCubic line = swoop_cubic_line (pen, point);

      if (!pose.visible || !last.visible || leaps (brush->view, &last, &pose, length / steps))
        pen = point;
      else if (step == steps || swoop_view_measure (brush->view, pen, point) >= LEAST_STEP)
        {
          swoop_trace_cubic (brush->cr, &line, visible);
          pen = point;
        }
      last = pose;
    }
  cairo_restore (brush->cr);
  swoop_set_color (brush->cr, swoop_color_parse (preview->colors[owner->index]), 0.3);
  cairo_set_line_width (brush->cr, 4);
  cairo_stroke (brush->cr);
  return steps == frames;
}

gboolean
swoop_draw_trails (const SwoopBrush *brush, SwoopEditor *editor, int limit)
{
  g_autoptr (GPtrArray) owners = list_owners (editor, swoop_editor_get_preview (editor));
  gboolean whole = TRUE;

  for (guint i = 0; i < owners->len; i++)
    whole &= draw_trail (brush, editor, g_ptr_array_index (owners, i), limit / (int) owners->len);
  return whole;
}
