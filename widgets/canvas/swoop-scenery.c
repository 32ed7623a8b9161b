#include "canvas/swoop-scenery.h"

#include "stage/swoop-cast.h"
#include "swoop-painter.h"

#define ARROW_SPACING 130 /* screen pixels */
#define MAX_ARROWS 400    /* on one path */
#define MAX_DOTS 20000    /* in one picture */
#define DOT_SPACING 7     /* screen pixels */
#define SPEED_SAMPLES 64
#define MIN_ACTOR_PIXELS 12
#define ONION_SKINS 4 /* on each side */
#define ONION_SECONDS 0.1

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

gboolean
swoop_actor_is_in_focus (SwoopEditor *editor, const SwoopActor *actor)
{
  const SwoopSelection *selection = swoop_document_get_selection (swoop_editor_get_document (editor));

  return !actor->label.hidden && (swoop_selection_touches (selection, actor->label.id) ||
                                  swoop_selection_touches (selection, actor->path_id));
}

static SwoopColor
get_color (const SwoopScene *scene, const SwoopLabel *label)
{
  return swoop_color_parse (label->color ? label->color : swoop_scene_get_color (scene, label->id));
}

static void
draw_arrows (const SwoopBrush *brush, const SwoopOutline *outline, SwoopColor color)
{
  SwoopBox visible = swoop_view_get_visible (brush->view, 8);
  double pixels = outline->length * brush->view->zoom;
  int count = pixels < 40 ? 0 : (int) CLAMP (round (pixels / ARROW_SPACING), 1, MAX_ARROWS);

  for (int i = 0; i < count; i++)
    {
      double distance = outline->length * (i + 0.5) / count;
      SwoopVec point = swoop_outline_point (outline, distance);

      for (int corner = -1; corner <= 1 && swoop_box_contains (visible, point); corner++)
        {
          SwoopVec at = swoop_vec_add (swoop_view_to_screen (brush->view, point),
                                       swoop_vec_rotate (swoop_vec (corner == 0 ? 3 : -3, 4.5 * corner),
                                                         swoop_outline_direction (outline, distance, 1)));

          (corner < 0 ? cairo_move_to : cairo_line_to) (brush->cr, at.x, at.y);
        }
    }
  swoop_set_color (brush->cr, color, 0.9);
  cairo_set_line_width (brush->cr, 1.6);
  cairo_stroke (brush->cr);
}

/* The least power of two of frames in which the actor, while it moves, goes DOT_SPACING on average. */
static double
choose_dot_stride (const SwoopView *view, const SwoopPerformer *performer, double length, double fps)
{
  double sum = 0, moving = 0;

  for (int i = 0; i < SPEED_SAMPLES; i++)
    {
      SwoopPose pose =
          swoop_performer_pose (performer, performer->actor->start + length * (i + 0.5) / SPEED_SAMPLES);
      double speed = hypot (pose.velocity_x, pose.velocity_y);

      sum += speed;
      moving += speed > 1e-3;
    }
  return moving == 0 ? 1 : exp2 (fmax (0, ceil (log2 (DOT_SPACING * fps * moving / (sum * view->zoom)))));
}

/* Dots at equal steps of time over the first pass, so that their spacing shows the speed. */
static void
draw_frame_dots (const SwoopBrush *brush, const SwoopScene *scene, const SwoopPerformer *performer,
                 int *budget)
{
  SwoopBox visible = swoop_view_get_visible (brush->view, 2);
  double fps = scene->stage.fps, start = performer->actor->start, first = ceil (start * fps);
  double length =
      performer->trip->clock.length > 0 ? performer->trip->clock.length : performer->trip->duration;
  double stride = choose_dot_stride (brush->view, performer, length, fps);
  SwoopVec last = swoop_vec (INFINITY, INFINITY);

  swoop_set_color (brush->cr, brush->theme.text, 0.85);
  for (int dot = 0; (first + dot * stride) / fps <= start + length && *budget > 0; dot++, (*budget)--)
    {
      SwoopPose pose = swoop_performer_pose (performer, (first + dot * stride) / fps);
      SwoopVec point = swoop_vec (pose.x, pose.y), at = swoop_view_to_screen (brush->view, point);
      double gap = swoop_vec_distance (at, last);

      if (!swoop_box_contains (visible, point) || gap < 0.5)
        continue;
      /* Crowded dots shrink, so that they stay dots for longer. */
      cairo_arc (brush->cr, at.x, at.y, CLAMP (gap * 0.33, 0.9, 2), 0, 2 * G_PI);
      cairo_fill (brush->cr);
      last = at;
    }
}

void
swoop_draw_paths (const SwoopBrush *brush, SwoopEditor *editor)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopPreview *preview = swoop_document_get_preview (document);
  const SwoopScene *scene = preview->scene;
  int budget = swoop_editor_shows (editor, SWOOP_VIEW_FRAME_DOTS) ? MAX_DOTS : 0;

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);
      const SwoopOutline *outline = swoop_path_get_outline (path);
      gboolean selected = swoop_selection_touches (swoop_document_get_selection (document), path->label.id);
      SwoopColor color = get_color (scene, &path->label);

      if (path->label.hidden ||
          !swoop_box_overlaps (outline->bounds, swoop_view_get_visible (brush->view, 8)))
        continue;
      if (selected)
        swoop_mark_outline (brush, outline, color, 0.18, 7);
      swoop_mark_outline (brush, outline, color, path->label.locked ? 0.4 : 0.8, selected ? 2 : 1.6);
      if (outline->length == 0 && path->nodes->len > 0)
        swoop_mark_handle (brush, outline->start, SWOOP_MARK_CIRCLE, 2, color, TRUE);
      if (swoop_editor_shows (editor, SWOOP_VIEW_ARROWS))
        draw_arrows (brush, outline, color);
    }
  for (guint i = 0; i < preview->performers->len; i++)
    if (swoop_actor_is_in_focus (editor, swoop_scene_actor (scene, i)))
      draw_frame_dots (brush, scene, swoop_preview_performer (preview, i), &budget);
}

static gboolean
is_in_view (const SwoopView *view, const SwoopActor *actor, const SwoopPose *pose)
{
  return swoop_box_contains (
      swoop_box_grow (swoop_view_get_visible (view, 4), swoop_actor_reach (view, actor, pose)),
      swoop_vec (pose->x, pose->y));
}

static void
outline_actor (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
               double alpha, double width)
{
  swoop_view_push (brush->view, brush->cr);
  swoop_trace_actor (brush->cr, actor, pose, swoop_actor_size (brush->view));
  cairo_restore (brush->cr);
  swoop_set_color (brush->cr, color, alpha);
  cairo_set_line_width (brush->cr, width);
  cairo_stroke (brush->cr);
}

static void
paint_actor (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
             double alpha)
{
  swoop_view_push (brush->view, brush->cr);
  swoop_paint_actor (brush->cr, actor, pose, color, swoop_actor_size (brush->view), alpha);
  cairo_restore (brush->cr);
}

/* Earlier poses are filled, and later ones hollow. */
static void
draw_onion_skins (const SwoopBrush *brush, const SwoopPerformer *performer, SwoopColor color, double time,
                  double fps)
{
  const SwoopActor *actor = performer->actor;
  double step = fmax (1, round (ONION_SECONDS * fps)) / fps;

  for (int skin = ONION_SKINS; skin > 0; skin--)
    {
      double alpha = 0.45 * (1 - (double) skin / (ONION_SKINS + 1));
      SwoopPose before = swoop_performer_pose (performer, time - skin * step),
                after = swoop_performer_pose (performer, time + skin * step);

      if (before.visible && is_in_view (brush->view, actor, &before))
        paint_actor (brush, actor, &before, color, alpha);
      if (after.visible && is_in_view (brush->view, actor, &after))
        outline_actor (brush, actor, &after, color, 2 * alpha, 1.2);
    }
}

static void
draw_appearance (const SwoopBrush *brush, SwoopEditor *editor, const SwoopAppearance *shown, SwoopColor color)
{
  const SwoopActor *actor = shown->performer->actor;
  const SwoopPose *pose = &shown->pose;
  gboolean selected = swoop_selection_has (swoop_document_get_selection (swoop_editor_get_document (editor)),
                                           actor->label.id);

  /* A faint edge keeps an actor that has faded out, or is off stage, within reach. */
  if (pose->visible ? pose->opacity < 0.3 : shown->copy == 0 && swoop_actor_is_in_focus (editor, actor))
    outline_actor (brush, actor, pose, color, 0.35, 1);
  if (!pose->visible)
    return;
  if (actor->look.kind == SWOOP_LOOK_SHAPE)
    outline_actor (brush, actor, pose, selected ? brush->theme.text : brush->theme.view,
                   selected ? 0.9 : pose->opacity, 3);
  else if (selected)
    outline_actor (brush, actor, pose, brush->theme.text, 0.6, 1);
  paint_actor (brush, actor, pose, color, 1);
}

void
swoop_draw_actors (const SwoopBrush *brush, SwoopEditor *editor)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopPreview *preview = swoop_document_get_preview (document);
  double time = swoop_playback_get_time (swoop_editor_get_playback (editor));
  g_autoptr (GArray) cast = swoop_cast_new (preview, time);

  for (guint i = 0; i < cast->len; i++)
    {
      const SwoopAppearance *shown = &g_array_index (cast, SwoopAppearance, i);
      const SwoopActor *actor = shown->performer->actor;
      SwoopColor color = get_color (preview->scene, &actor->label);

      if (actor->label.hidden)
        continue;
      if (shown->copy == 0 && swoop_editor_shows (editor, SWOOP_VIEW_ONION_SKINS) &&
          (swoop_document_get_selection (document)->items->len == 0 ||
           swoop_actor_is_in_focus (editor, actor)))
        draw_onion_skins (brush, shown->performer, color, time, preview->scene->stage.fps);
      if (is_in_view (brush->view, actor, &shown->pose))
        draw_appearance (brush, editor, shown, color);
    }
}
