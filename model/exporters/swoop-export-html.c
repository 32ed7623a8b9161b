/* One page that needs no other file: the JavaScript runtime, the motion, the looks, and a player. */
#include "model/base/swoop-number.h"
#include "model/export/swoop-baked-backdrop.h"
#include "model/export/swoop-export-stamp.h"
#include "model/exporters/swoop-export-json.h"
#include "model/exporters/swoop-page-resources.h"
#include "model/preview/swoop-painter.h"
#include "model/text/swoop-json.h"
#include "model/text/swoop-markup.h"

#include <glib/gi18n.h>

static void
put_vector (GString *out, const char *name, SwoopVec vector)
{
  swoop_json_put_name (out, name);
  swoop_json_append_numbers (out, (double[]){ vector.x, vector.y }, 2);
}

static void
put_shape (GString *out, SwoopBakedCopy baked)
{
  SwoopPolygon polygon = swoop_figure_get_polygon (&swoop_baked_copy_get_actor (baked)->look.figure);
  double corners[2 * SWOOP_MAX_CORNERS];

  for (gsize i = 0; i < polygon.count; i++)
    {
      corners[2 * i] = swoop_round (polygon.corners[i].x, 3);
      corners[2 * i + 1] = swoop_round (polygon.corners[i].y, 3);
    }
  swoop_json_put_raw (out, "shape", "{");
  swoop_json_put_string (out, "color", swoop_baked_copy_get_color (baked));
  swoop_json_put_number (out, "lit", polygon.lit);
  swoop_json_put_name (out, "corners");
  swoop_json_append_numbers (out, corners, 2 * polygon.count);
  g_string_append_c (out, '}');
}

static void
put_frame (GString *out, const char *name, SwoopBakedFrame baked_frame)
{
  SwoopVec size = swoop_box_size (baked_frame.box);

  swoop_json_put_raw (out, name, "{");
  swoop_json_put_number (out, "image", baked_frame.image);
  swoop_json_put_flag (out, "crisp", baked_frame.crisp);
  swoop_json_put_name (out, "box");
  swoop_json_append_numbers (out, (double[]){ baked_frame.box.min.x, baked_frame.box.min.y, size.x, size.y },
                             4);
  g_string_append_c (out, '}');
}

static void
put_images (GString *out, SwoopBakedImages *images, SwoopBakedCopy baked)
{
  g_autoptr (GArray) frames = swoop_list_all_frames (baked);

  swoop_json_put_raw (out, "frames", "{");
  for (guint i = 0; i < frames->len; i++)
    {
      int frame = g_array_index (frames, int, i);

      put_frame (out, swoop_number_exact (frame).text, swoop_baked_images_get (images, baked, frame));
    }
  g_string_append_c (out, '}');
}

static gboolean
put_looks (GString *out, SwoopExportJob *job, SwoopBakedImages *images, GError **error)
{
  swoop_json_put_raw (out, "looks", "[");
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    {
      const SwoopLook *look = &swoop_baked_copy_get_actor (baked)->look;

      if (!swoop_export_report (job, (double) baked.actor / job->motion->actor_count, error))
        return FALSE;
      swoop_json_open_line (out, 1);
      if (look->kind == SWOOP_LOOK_CAMERA)
        put_vector (out, "camera", look->camera.size);
      else if (look->kind == SWOOP_LOOK_SHAPE)
        put_shape (out, baked);
      else
        put_images (out, images, baked);
      g_string_append_c (out, '}');
    }
  g_string_append_c (out, ']');
  return TRUE;
}

static void
put_cuts (GString *out, const SwoopExportJob *job)
{
  g_autoptr (GArray) cuts = swoop_export_view_list_cuts (job);

  swoop_json_put_raw (out, "cuts", "[");
  for (guint i = 0; i < cuts->len; i++)
    {
      SwoopCut cut = g_array_index (cuts, SwoopCut, i);

      swoop_json_separate (out);
      swoop_json_append_numbers (out, (double[]){ cut.time, cut.camera }, 2);
    }
  g_string_append_c (out, ']');
}

/* What page.js needs, beside the motion, to draw the scene. */
static gboolean
write_drawing (GString *out, SwoopExportJob *job, GError **error)
{
  g_autoptr (SwoopBakedImages) images = swoop_baked_images_new (FALSE);
  SwoopBakedFrame backdrop;

  g_string_append_c (out, '{');
  put_vector (out, "size", swoop_export_view_get_size (job));
  swoop_json_put_string (out, "background", job->scene->stage.background);
  swoop_json_put_number (out, "light", SWOOP_FIGURE_LIGHT);
  if (swoop_bake_backdrop (job, swoop_bake_span (job, 0), FALSE, images, &backdrop))
    put_frame (out, "backdrop", backdrop);
  put_cuts (out, job);
  if (!put_looks (out, job, images, error))
    return FALSE;
  swoop_json_put_raw (out, "pathColors", "[");
  for (guint i = 0; i < job->scene->paths->len; i++)
    {
      swoop_json_separate (out);
      swoop_json_append_string (
          out, swoop_scene_get_color (job->with_moves, swoop_scene_path (job->scene, i)->info.id));
    }
  g_string_append (out, "], \"images\": [");
  for (guint i = 0; i < images->images->len; i++)
    {
      g_autofree char *uri = swoop_baked_image_dup_uri (swoop_baked_images_image (images, i));

      swoop_json_new_line (out, 1);
      swoop_json_append_string (out, uri);
    }
  g_string_append (out, "]}\n");
  return TRUE;
}

/* In JSON a "<" can only be in a string, where it might end the element. */
static void
append_data (GString *out, const char *id, const char *json, gsize size)
{
  g_string_append_printf (out, "<script type=\"application/json\" id=\"%s\">\n", id);
  for (const char *c = json; c < json + size; c++)
    if (*c == '<')
      g_string_append (out, "\\u003c");
    else
      g_string_append_c (out, *c);
  g_string_append (out, "</script>\n");
}

static void
append_resource (GString *out, const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (swoop_page_get_resource (), path, 0, NULL);

  g_string_append (out, g_bytes_get_data (bytes, NULL));
}

static gboolean
write_html (SwoopExportJob *job, GError **error)
{
  g_autoptr (GString) drawing = g_string_new (NULL);
  g_autoptr (GBytes) motion = swoop_motion_to_json (job->compiled);
  GString *out;

  if (!write_drawing (drawing, job, error))
    return FALSE;
  out = g_string_new ("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>");
  swoop_markup_append (out, job->stem);
  g_string_append (out, "</title>\n");
  append_resource (out, "/page/page.html");
  append_data (out, "motion", g_bytes_get_data (motion, NULL), g_bytes_get_size (motion));
  append_data (out, "drawing", drawing->str, drawing->len);
  g_string_append (out, "<script type=\"module\">\n");
  append_resource (out, "/page/swoop.js");
  g_string_append (out, "globalThis.SwoopMotion = Motion;\nglobalThis.SwoopPlayer = "
                        "Player;\n</script>\n<script type=\"module\">\n");
  append_resource (out, "/page/page.js");
  g_string_append (out, "</script>\n</html>\n");
  swoop_export_set_contents (job, g_string_free_to_bytes (out));
  return TRUE;
}

static const SwoopOption options[] = {
  SWOOP_BACKDROP_OPTION,
  { NULL },
};

static void
embed_stamp (GString *contents, const char *stamp)
{
  swoop_stamp_insert (contents, "<meta charset=\"utf-8\">\n", "<meta name=\"generator\" content=\"%s\">\n",
                      stamp);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, "<!doctype html>.*<canvas role=\"img\" aria-label=\"The scene\">") &&
         swoop_contents_hold (contents, "globalThis.SwoopMotion = Motion;");
}

const SwoopExporter swoop_html_exporter = {
  .id = "html",
  .label = N_ ("Web Page"),
  .summary = N_ ("One file that plays the scene, with a scrubber"),
  .suffix = "html",
  .write = write_html,
  .options = options,
  .art = SWOOP_USES_SPRITES_AND_BACKDROP,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
