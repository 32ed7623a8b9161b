#include "widgets/painting/swoop-template-marks.h"

#include "widgets/common/swoop-editor-items.h"
#include "widgets/painting/swoop-actor-marks.h"

#include <glib/gi18n.h>

#define LABEL_RISE 11 /* screen pixels */
#define MAX_LABEL_WIDTH 200

static void
draw_hit_radius (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *pose)
{
  cairo_new_path (brush->cr);
  swoop_view_push (brush->view, brush->cr);
  cairo_arc (brush->cr, pose->x, pose->y,
             actor->hit_radius * fmax (fabs (pose->scale_x), fabs (pose->scale_y)), 0, 2 * G_PI);
  cairo_restore (brush->cr);
  swoop_set_color (brush->cr, brush->theme.text, 0.8);
  cairo_set_line_width (brush->cr, 1);
  cairo_stroke (brush->cr);
}

static void
draw_name (const SwoopBrush *brush, const SwoopActor *actor, const SwoopPose *first)
{
  /* Translators: on the canvas, beside what one particle does. %s is its name. */
  g_autofree char *text = g_strdup_printf (_ ("%s (template)"), actor->info.name);
  SwoopVec at = swoop_view_to_screen (brush->view, swoop_vec (first->x, first->y));

  at.x += swoop_actor_reach (brush->view, actor, first) * brush->view->zoom;
  swoop_set_color (brush->cr, brush->theme.text, swoop_text_alpha (&brush->theme, 0.6));
  swoop_draw_label (brush->cr, brush->widget, text, at.x, at.y - LABEL_RISE, 0, MAX_LABEL_WIDTH);
}

static void
draw_template (const SwoopBrush *brush, SwoopEditor *editor, const SwoopPreviewActor *previewed)
{
  const SwoopActor *actor = previewed->actor;
  gboolean focused = swoop_actor_is_in_focus (editor, actor);
  SwoopColor color = swoop_color_parse (previewed->preview->colors[previewed->index]);
  SwoopPose first = swoop_preview_actor_pose (previewed, swoop_actor_scene_start (actor));
  SwoopPose pose = first;

  if (focused)
    pose = swoop_preview_actor_pose (previewed, swoop_editor_get_time (editor));
  swoop_outline_look (brush, actor, &pose, color, 0.6, 1);
  if (focused)
    swoop_draw_look (brush, actor, &pose, color, FALSE);
  else
    swoop_fill_look (brush, actor, &pose, color, 0.5);
  if (focused && actor->hit_radius > 0)
    draw_hit_radius (brush, actor, &pose);
  if (swoop_box_contains (swoop_view_get_visible (brush->view, MAX_LABEL_WIDTH),
                          swoop_vec (first.x, first.y)))
    draw_name (brush, actor, &first);
}

void
swoop_draw_templates (const SwoopBrush *brush, SwoopEditor *editor)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);

  for (guint i = 0; i < preview->actors->len && preview->has_details; i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      const SwoopActor *actor = previewed->actor;

      if (actor->is_template && !swoop_actor_is_move (actor) && previewed->problem == NULL &&
          swoop_editor_is_shown (editor, &actor->info))
        draw_template (brush, editor, previewed);
    }
}
