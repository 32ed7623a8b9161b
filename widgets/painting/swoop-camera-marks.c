#include "widgets/painting/swoop-camera-marks.h"

#include "model/preview/swoop-painter.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-moves.h"

/* In screen pixels. */
#define TAB_HEIGHT 18
#define TAB_PADDING 8
#define TAB_LETTER 7
#define TAB_MAX_WIDTH 160

#define MAX_KEYED_SHOTS 50

void
swoop_mark_shot (const SwoopBrush *brush, const SwoopShot *shot, SwoopColor color, double alpha, double width)
{
  swoop_view_push (brush->view, brush->cr);
  for (guint corner = 0; corner < 4; corner++)
    {
      SwoopCubic edge =
          swoop_cubic_line (swoop_shot_corner (shot, corner), swoop_shot_corner (shot, corner + 1));

      swoop_trace_cubic (brush->cr, &edge, swoop_view_get_visible (brush->view, width));
    }
  cairo_restore (brush->cr);
  swoop_set_color (brush->cr, color, alpha);
  cairo_set_line_width (brush->cr, width);
  cairo_stroke (brush->cr);
}

/* Sized by its count of letters, so that a grip can find it without laying out text. */
SwoopBox
swoop_camera_tab (const SwoopView *view, const SwoopShot *shot, const SwoopActor *camera)
{
  SwoopVec at =
      swoop_vec_add (swoop_view_to_pixel (view, swoop_shot_corner (shot, 0)), swoop_vec (9.5, -0.5));
  double width =
      fmin (TAB_MAX_WIDTH, 2 * TAB_PADDING + TAB_LETTER * (double) g_utf8_strlen (camera->info.name, -1));

  return swoop_box_between (at, swoop_vec_add (at, swoop_vec (width, -TAB_HEIGHT)));
}

static void
draw_tab (const SwoopBrush *brush, const SwoopShot *shot, const SwoopActor *camera, SwoopColor color,
          double alpha)
{
  SwoopBox tab = swoop_camera_tab (brush->view, shot, camera);
  SwoopVec size = swoop_box_size (tab), middle = swoop_box_centre (tab);

  if (!swoop_box_overlaps (tab, (SwoopBox){ { 0, 0 }, brush->view->size }))
    return;
  swoop_trace_rounded_rectangle (brush->cr, tab.min.x, tab.min.y, size.x, size.y, 4);
  cairo_rectangle (brush->cr, tab.min.x, middle.y, size.x, size.y / 2);
  swoop_set_color (brush->cr, color, alpha);
  cairo_fill (brush->cr);
  swoop_set_color (brush->cr, swoop_color_parse (swoop_color_is_dark (color) ? "#ffffff" : "#000000"), 1);
  swoop_draw_label (brush->cr, brush->widget, camera->info.name, middle.x, middle.y, 0.5, size.x - 4);
}

static void
draw_keyed_shots (const SwoopBrush *brush, const SwoopPreviewActor *camera, SwoopColor color)
{
  const GArray *stops = camera->trip->tracks[SWOOP_TRACK_ZOOM];

  cairo_set_dash (brush->cr, (const double[]){ 4, 5 }, 2, 0);
  for (guint i = 0; i < MIN (stops->len, MAX_KEYED_SHOTS); i++)
    {
      SwoopShot shot =
          swoop_camera_shot (camera, swoop_actor_scene_time (camera->actor, swoop_stop (stops, i)->arrive));

      swoop_mark_shot (brush, &shot, color, 0.55, 1);
    }
  cairo_set_dash (brush->cr, NULL, 0, 0);
}

void
swoop_draw_cameras (const SwoopBrush *brush, SwoopEditor *editor)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopPreview *preview = swoop_document_get_preview (document);
  double time = swoop_editor_get_time (editor);

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *camera = swoop_preview_actor (preview, i);
      const SwoopItemInfo *info = swoop_editor_get_owner (editor, SWOOP_ITEM_ACTOR, i);
      gboolean selected;
      SwoopColor color;
      SwoopShot shot;
      double alpha;

      if (!swoop_actor_is_camera (camera->actor) || !swoop_editor_is_shown (editor, info) ||
          camera->problem != NULL)
        continue;
      selected = swoop_selection_touches (swoop_document_get_selection (document), info->id);
      color = swoop_color_parse (preview->colors[i]);
      shot = swoop_camera_shot (camera, time);
      alpha = swoop_preview_actor_pose (camera, time).visible ? 1 : 0.35;
      if (selected && !swoop_playback_is_playing (swoop_editor_get_playback (editor)))
        draw_keyed_shots (brush, camera, color);
      if (!swoop_editor_shows_alone (editor, camera))
        continue;
      selected |= swoop_editor_touches_moves (editor, camera);
      swoop_mark_shot (brush, &shot, color, alpha, selected ? 2.5 : 1.5);
      draw_tab (brush, &shot, camera->actor, color, alpha);
    }
}
