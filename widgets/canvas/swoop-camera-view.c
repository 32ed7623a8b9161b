#include "widgets/canvas/swoop-camera-view.h"

#include "model/edits/swoop-shot-edits.h"
#include "model/preview/swoop-shot.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

#define WHEEL_ZOOM 1.1
#define SHADE 0.55
#define MAX_CAPTION_WIDTH 400

static SwoopFraming
get_framing (SwoopEditor *editor)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);

  return swoop_preview_framing (preview, swoop_editor_get_time (editor),
                                swoop_vec (preview->scene->stage.width, preview->scene->stage.height));
}

SwoopSpace
swoop_get_picture_space (SwoopEditor *editor)
{
  return (SwoopSpace){ get_framing (editor).matrix, FALSE };
}

static void
draw_caption (const SwoopBrush *brush, SwoopEditor *editor)
{
  const SwoopPreviewActor *camera =
      swoop_preview_find_camera (swoop_editor_get_preview (editor), swoop_editor_get_time (editor));
  g_autofree char *caption =
      camera ? g_strdup_printf (_ ("Looking through “%s” · C leaves"), camera->actor->info.name)
             : g_strdup (_ ("There is no camera, so this is the stage · C leaves"));
  double top = brush->view->size.y - 28;

  swoop_trace_rounded_rectangle (
      brush->cr, 6, top, fmin (swoop_measure_label (brush->widget, caption), MAX_CAPTION_WIDTH) + 16, 22, 6);
  cairo_set_source_rgba (brush->cr, 0, 0, 0, 0.7);
  cairo_fill (brush->cr);
  cairo_set_source_rgb (brush->cr, 1, 1, 1);
  swoop_draw_label (brush->cr, brush->widget, caption, 14, top + 11, 0, MAX_CAPTION_WIDTH + 1);
}

void
swoop_draw_camera_view (const SwoopBrush *brush, SwoopEditor *editor, const SwoopView *picture_view)
{
  SwoopBox picture =
      swoop_box_round_out (swoop_view_box_to_screen (picture_view, get_framing (editor).picture));
  SwoopVec size = swoop_box_size (picture);
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, brush->view->size.x, brush->view->size.y);
  cairo_rectangle (cr, picture.min.x, picture.min.y, size.x, size.y);
  cairo_set_source_rgba (cr, 0, 0, 0, SHADE);
  cairo_fill (cr);
  cairo_restore (cr);
  draw_caption (brush, editor);
}

gboolean
swoop_zoom_viewed_camera (SwoopToolState *state, double notches)
{
  const SwoopPreviewActor *camera = swoop_find_viewed_camera (state);
  SwoopPlayback *playback = swoop_editor_get_playback (state->editor);
  g_autoptr (SwoopScene) draft = NULL;
  guint32 id;

  if (camera == NULL || state->tool != swoop_tools[0] || state->down || notches == 0)
    return FALSE;
  id = camera->actor->info.id;
  swoop_playback_set_playing (playback, FALSE);
  draft = swoop_document_edit (state->document);
  swoop_key_shot (draft, id, swoop_playback_get_time (playback),
                  (SwoopReframing){ .zoom = pow (WHEEL_ZOOM, notches) });
  swoop_document_commit_run (state->document, draft, _ ("Zoom Camera"), &swoop_picture_grip);
  return TRUE;
}
