/* A Lottie animation: a layer for each copy of each actor. Some players depend on the order of the members.
 */
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/export/swoop-baked-backdrop.h"
#include "model/export/swoop-export-groups.h"
#include "model/export/swoop-export-stamp.h"
#include "model/exporters/swoop-lottie-keys.h"
#include "model/preview/swoop-painter.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define OPENING "{\"v\": \"5.7.0\", \"ver\": 10000, \"ip\": 0"

typedef enum
{
  LAYER_PRECOMPOSITION = 0,
  LAYER_SOLID = 1,
  LAYER_IMAGE = 2,
  LAYER_NULL = 3,
  LAYER_SHAPE = 4,
} LayerType;

/* The two parents through which a camera moves everything. */
#define LENS_LAYER 1
#define WORLD_LAYER 2

typedef struct
{
  SwoopExportJob *job;
  SwoopSpan span;
  SwoopVec size;
  double frames;
  gboolean has_camera;
  guint layer_count;
  SwoopBakedImages *images;
  GString *layers, *assets;
} Lottie;

/* Leaves its transform open. It shows from frame @shown.x until @shown.y. */
static void
open_layer (Lottie *lottie, GString *out, LayerType type, const char *name, int parent, SwoopVec shown)
{
  swoop_json_open_line (out, 2);
  swoop_json_put_number (out, "ty", type);
  swoop_json_put_number (out, "ddd", 0);
  swoop_json_put_string (out, "nm", name);
  swoop_json_put_number (out, "ind", ++lottie->layer_count);
  swoop_json_put_changed (out, "parent", parent, 0);
  swoop_json_put_number (out, "ip", shown.x);
  swoop_json_put_number (out, "op", shown.y);
  swoop_json_put_number (out, "st", 0);
  swoop_json_put_raw (out, "ks", "{");
}

static void
put_baked (Lottie *lottie, const char *name, SwoopBakedCopy baked, SwoopBaked what, guint width,
           double factor)
{
  g_autoptr (GArray) keys = swoop_bake (baked, what, lottie->span, SWOOP_KEYS_EASED);

  swoop_lottie_put_keys (lottie->layers, name, keys, lottie->span.fps, swoop_baked_count_axes (what), width,
                         factor);
}

/* With the axes apart, each has its own easing, and so can be any cubic. */
static void
put_position (Lottie *lottie, SwoopBakedCopy baked, double factor)
{
  swoop_json_put_raw (lottie->layers, "p", "{\"s\": true");
  put_baked (lottie, "x", baked, SWOOP_BAKE_X, 1, factor);
  put_baked (lottie, "y", baked, SWOOP_BAKE_Y, 1, factor);
  g_string_append_c (lottie->layers, '}');
}

static void
write_camera (Lottie *lottie)
{
  SwoopBakedCopy view = { lottie->job, SWOOP_THE_VIEW };
  g_autofree char *name = swoop_baked_copy_dup_name (
      (SwoopBakedCopy){ lottie->job, swoop_export_view_find_camera (lottie->job, 0) });
  g_autofree char *pan = g_strconcat (name, "#pan", NULL);
  SwoopVec always = { 0, lottie->frames };

  open_layer (lottie, lottie->layers, LAYER_NULL, name, 0, always);
  swoop_lottie_put_pair (lottie->layers, "p", lottie->size.x / 2, lottie->size.y / 2);
  put_baked (lottie, "r", view, SWOOP_BAKE_ROTATION, 1, -1);
  put_baked (lottie, "s", view, SWOOP_BAKE_ZOOM, 2, 100);
  g_string_append (lottie->layers, "}}");
  open_layer (lottie, lottie->layers, LAYER_NULL, pan, LENS_LAYER, always);
  put_position (lottie, view, -1);
  swoop_lottie_put_pair (lottie->layers, "s", 100, 100);
  g_string_append (lottie->layers, "}}");
}

/* From the first to the last of the frames on which these keys of SWOOP_BAKE_VISIBLE show it. */
static SwoopVec
find_shown (const Lottie *lottie, const GArray *keys)
{
  SwoopVec shown = { lottie->frames, lottie->frames };

  for (guint i = 0; i < keys->len; i++)
    {
      double frame = ceil (swoop_keyframe (keys, i)->time * lottie->span.fps);

      if (swoop_keyframe (keys, i)->value[0] != 0)
        shown = swoop_vec (i < 2 ? frame : shown.x, lottie->frames);
      else if (i > 0)
        shown.y = frame;
    }
  return shown;
}

static void
open_actor (Lottie *lottie, SwoopBakedCopy baked, LayerType type, SwoopVec anchor)
{
  const SwoopItemInfo *info = &swoop_baked_copy_get_actor (baked)->info;
  g_autofree char *groups = swoop_export_dup_groups_of (lottie->job, info);
  g_autofree char *name = swoop_baked_copy_dup_name (baked);
  g_autoptr (GArray) visibility = swoop_bake (baked, SWOOP_BAKE_VISIBLE, lottie->span, SWOOP_KEYS_EASED);
  /* A layer shows for one stretch, but a copy that changes its parent can come back. */
  gboolean returns = visibility->len + swoop_keyframe (visibility, 0)->value[0] > 3;
  GString *out = lottie->layers;

  open_layer (lottie, out, type, name, lottie->has_camera ? WORLD_LAYER : 0, find_shown (lottie, visibility));
  swoop_lottie_put_pair (out, "a", anchor.x, anchor.y);
  put_position (lottie, baked, 1);
  put_baked (lottie, "r", baked, SWOOP_BAKE_ROTATION, 1, 1);
  put_baked (lottie, "s", baked, SWOOP_BAKE_SCALE, 2, 100);
  put_baked (lottie, "o", baked, returns ? SWOOP_BAKE_SHOWN_OPACITY : SWOOP_BAKE_OPACITY, 1, 100);
  g_string_append_c (out, '}');
  swoop_json_put_raw (out, "extras", "{");
  swoop_json_put_string (out, "actor", info->name);
  swoop_json_put_number (out, "copy", baked.copy);
  swoop_json_put_raw (out, "groups", groups);
  swoop_json_put_raw (out, "data", info->data);
  g_string_append_c (out, '}');
}

/* @color times the keys of @tint. */
static void
put_color (const Lottie *lottie, SwoopColor color, GArray *tint)
{
  const double factors[] = { color.red, color.green, color.blue };
  g_autoptr (GArray) keys = g_array_copy (tint);
  const double *first = swoop_keyframe (keys, 0)->value;

  for (guint i = 0; i < keys->len; i++)
    for (guint axis = 0; axis < G_N_ELEMENTS (factors); axis++)
      {
        swoop_keyframe (keys, i)->value[axis] *= factors[axis];
        swoop_keyframe (keys, i)->in[axis] *= factors[axis];
        swoop_keyframe (keys, i)->out[axis] *= factors[axis];
      }
  if (keys->len > 1)
    swoop_lottie_put_keys (lottie->layers, "c", keys, lottie->span.fps, 3, 3, 1);
  else
    g_string_append_printf (lottie->layers, ",\"c\":{\"a\":0,\"k\":[%s,%s,%s,1]}",
                            swoop_number_rounded (first[0], 4).text, swoop_number_rounded (first[1], 4).text,
                            swoop_number_rounded (first[2], 4).text);
}

static void
append_polygon (const Lottie *lottie, const SwoopVec *corners, guint count, SwoopColor color, GArray *tint,
                double opacity)
{
  GString *out = lottie->layers;

  swoop_json_separate (out);
  g_string_append (out, "{\"ty\":\"gr\",\"it\":[{\"ty\":\"sh\",\"ks\":{\"a\":0,\"k\":{\"c\":true");
  for (const char *list = "iov"; *list != '\0'; list++)
    {
      g_string_append_printf (out, ",\"%c\":[", *list);
      for (guint i = 0; i < count; i++)
        g_string_append_printf (out, "%s[%s,%s]", i > 0 ? "," : "",
                                swoop_number_rounded (*list == 'v' ? corners[i].x : 0, 3).text,
                                swoop_number_rounded (*list == 'v' ? corners[i].y : 0, 3).text);
      g_string_append_c (out, ']');
    }
  g_string_append (out, "}}},{\"ty\":\"fl\"");
  put_color (lottie, color, tint);
  swoop_lottie_put_number (out, "o", 100 * opacity);
  g_string_append (out, "},{\"ty\":\"tr\"");
  swoop_lottie_put_pair (out, "a", 0, 0);
  swoop_lottie_put_pair (out, "p", 0, 0);
  swoop_lottie_put_pair (out, "s", 100, 100);
  swoop_lottie_put_number (out, "r", 0);
  swoop_lottie_put_number (out, "o", 100);
  g_string_append (out, "}]}");
}

static void
write_shape (Lottie *lottie, SwoopBakedCopy baked)
{
  SwoopPolygon polygon = swoop_figure_get_polygon (&swoop_baked_copy_get_actor (baked)->look.figure);
  g_autoptr (GArray) tint = swoop_bake (baked, SWOOP_BAKE_TINT, lottie->span, SWOOP_KEYS_EASED);

  open_actor (lottie, baked, LAYER_SHAPE, swoop_vec (0, 0));
  swoop_json_put_raw (lottie->layers, "shapes", "[");
  append_polygon (lottie, polygon.corners, polygon.lit, (SwoopColor){ 1, 1, 1 }, tint, SWOOP_FIGURE_LIGHT);
  append_polygon (lottie, polygon.corners, polygon.count,
                  swoop_color_parse (swoop_baked_copy_get_color (baked)), tint, 1);
  g_string_append (lottie->layers, "]}");
}

/* Leaves its transform open. */
static void
open_image (Lottie *lottie, GString *out, const char *name, int parent, const SwoopBakedFrame *placed,
            SwoopVec origin)
{
  const SwoopBakedImage *image = swoop_baked_images_image (lottie->images, placed->image);
  SwoopVec size = swoop_box_size (placed->box);

  open_layer (lottie, out, LAYER_IMAGE, name, parent, swoop_vec (0, lottie->frames));
  swoop_lottie_put_pair (out, "p", placed->box.min.x - origin.x, placed->box.min.y - origin.y);
  swoop_lottie_put_pair (out, "s", 100 * size.x / image->width, 100 * size.y / image->height);
}

static void
close_image (GString *out, const SwoopBakedFrame *placed)
{
  g_string_append_printf (out, "}, \"refId\": \"image%u\"}", placed->image);
}

static void
write_backdrop (Lottie *lottie)
{
  SwoopBakedFrame backdrop;

  if (!swoop_bake_backdrop (lottie->job, lottie->span, FALSE, lottie->images, &backdrop))
    return;
  open_image (lottie, lottie->layers, "#backdrop", lottie->has_camera ? WORLD_LAYER : 0, &backdrop,
              swoop_vec (0, 0));
  close_image (lottie->layers, &backdrop);
}

static void
write_frame (Lottie *lottie, const SwoopBakedFrame *baked_frame, int frame, const GArray *keys,
             SwoopVec origin)
{
  g_autoptr (GArray) shown = swoop_pick_shown_frame (keys, frame);
  g_autofree char *name = g_strdup_printf ("frame %d", frame);

  open_image (lottie, lottie->assets, name, 0, baked_frame, origin);
  swoop_lottie_put_keys (lottie->assets, "o", shown, lottie->span.fps, 1, 1, 100);
  close_image (lottie->assets, baked_frame);
}

/* A composition of its own, with a layer for each frame that it shows. */
static void
write_sprite (Lottie *lottie, SwoopBakedCopy baked)
{
  g_autoptr (GArray) keys = swoop_bake (baked, SWOOP_BAKE_FRAME, lottie->span, SWOOP_KEYS_EASED),
                     frames = swoop_list_shown_frames (keys);
  g_autofree char *id = g_strdup_printf ("sprite%u", lottie->layer_count);
  SwoopBox box = { 0 };

  if (swoop_baked_copy_has_tint (baked))
    swoop_export_warn (lottie->job, _ ("The tint of “%s” is left out: Lottie cannot tint a sprite"),
                       swoop_baked_copy_get_actor (baked)->info.name);
  for (guint i = 0; i < frames->len; i++)
    box = swoop_box_union (
        box, swoop_baked_images_get (lottie->images, baked, g_array_index (frames, int, i)).box);
  box = swoop_box_grow (box, 1);
  swoop_json_open_line (lottie->assets, 1);
  swoop_json_put_string (lottie->assets, "id", id);
  swoop_json_put_raw (lottie->assets, "layers", "[");
  for (guint i = 0; i < frames->len; i++)
    {
      SwoopBakedFrame baked_frame =
          swoop_baked_images_get (lottie->images, baked, g_array_index (frames, int, i));

      write_frame (lottie, &baked_frame, g_array_index (frames, int, i), keys, box.min);
    }
  g_string_append (lottie->assets, "]}");
  open_actor (lottie, baked, LAYER_PRECOMPOSITION, swoop_vec_scale (box.min, -1));
  swoop_json_put_string (lottie->layers, "refId", id);
  swoop_json_put_number (lottie->layers, "w", ceil (swoop_box_size (box).x));
  swoop_json_put_number (lottie->layers, "h", ceil (swoop_box_size (box).y));
  g_string_append_c (lottie->layers, '}');
}

static void
write_images (Lottie *lottie)
{
  for (guint i = 0; i < lottie->images->images->len; i++)
    {
      const SwoopBakedImage *image = swoop_baked_images_image (lottie->images, i);
      g_autofree char *uri = swoop_baked_image_dup_uri (image);

      swoop_json_open_line (lottie->assets, 1);
      g_string_append_printf (
          lottie->assets, "\"id\": \"image%u\", \"w\": %d, \"h\": %d, \"u\": \"\", \"p\": \"%s\", \"e\": 1}",
          i, image->width, image->height, uri);
    }
}

static void
write_background (Lottie *lottie, const char *color)
{
  open_layer (lottie, lottie->layers, LAYER_SOLID, "#background", 0, swoop_vec (0, lottie->frames));
  swoop_lottie_put_pair (lottie->layers, "s", 100, 100);
  g_string_append_c (lottie->layers, '}');
  swoop_json_put_string (lottie->layers, "sc", color);
  swoop_json_put_number (lottie->layers, "sw", ceil (lottie->size.x));
  swoop_json_put_number (lottie->layers, "sh", ceil (lottie->size.y));
  g_string_append_c (lottie->layers, '}');
}

/* lottie-web reads a marker's text as JSON if it can, then as "key:value", and only then as a name. */
static void
put_marker_name (GString *out, const char *name)
{
  g_autoptr (json_t) parsed =
      json_loads (name, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
  g_autoptr (GString) wrapped = g_string_new ("{");

  swoop_json_put_string (wrapped, "name", name);
  g_string_append_c (wrapped, '}');
  swoop_json_put_string (out, "cm", parsed != NULL || strchr (name, ':') != NULL ? wrapped->str : name);
}

static void
put_markers (Lottie *lottie, GString *out)
{
  g_autoptr (GArray) events = swoop_bake_events (lottie->job, lottie->span);

  swoop_json_put_raw (out, "markers", "[");
  for (guint i = 0; i < events->len; i++)
    {
      const SwoopEvent *event = &g_array_index (events, SwoopEvent, i);

      swoop_json_open_line (out, 1);
      put_marker_name (out, event->name);
      swoop_json_put_number (out, "tm", swoop_round (event->time * lottie->span.fps, 5));
      swoop_json_put_raw (out, "dr", "0, \"extras\": {");
      if (event->actor != SWOOP_NO_ACTOR)
        {
          swoop_json_put_string (out, "actor",
                                 swoop_scene_actor (lottie->job->scene, (guint) event->actor)->info.name);
          swoop_json_put_number (out, "copy", event->copy);
        }
      swoop_json_put_raw (out, "data", event->data);
      g_string_append (out, "}}");
    }
  g_string_append_c (out, ']');
}

static GBytes *
assemble (Lottie *lottie)
{
  g_autofree char *groups = swoop_export_dup_groups (lottie->job);
  GString *out = g_string_new (OPENING);

  swoop_json_put_number (out, "op", lottie->frames);
  swoop_json_put_number (out, "fr", lottie->span.fps);
  swoop_json_put_number (out, "w", fmax (round (lottie->size.x), 1));
  swoop_json_put_number (out, "h", fmax (round (lottie->size.y), 1));
  if (groups != NULL)
    g_string_append_printf (out, ", \"extras\": {\"groups\": %s}", groups);
  put_markers (lottie, out);
  swoop_json_put_raw (out, "assets", lottie->assets->str);
  g_string_append_c (out, ']');
  swoop_json_put_raw (out, "layers", lottie->layers->str);
  g_string_append (out, "]}\n");
  return g_string_free_to_bytes (out);
}

static gboolean
write_lottie (SwoopExportJob *job, GError **error)
{
  g_autoptr (SwoopBakedImages) images = swoop_baked_images_new (TRUE);
  g_autoptr (GString) layers = g_string_new ("["), assets = g_string_new ("[");
  g_autoptr (GArray) copies = NULL;
  SwoopSpan span = swoop_bake_span (job, swoop_export_get_option (job, "duration"));
  Lottie lottie = { job,
                    span,
                    swoop_export_view_get_size (job),
                    swoop_span_count_frames (span, swoop_export_get_option (job, "loop") != 0),
                    swoop_export_view_find_camera (job, 0) >= 0,
                    0,
                    images,
                    layers,
                    assets };

  if (!swoop_bake_begin (job, span, error))
    return FALSE;
  swoop_export_plan_warn (job, span,
                          SWOOP_LOSES_DEPTH | SWOOP_LOSES_BARS | SWOOP_LOSES_CYCLES | SWOOP_LOSES_ADDING |
                              SWOOP_KEEPS_BACKDROP);
  if (lottie.has_camera)
    write_camera (&lottie);
  copies = swoop_export_plan_list_copies (job, span);
  for (guint i = 0; i < copies->len; i++)
    {
      SwoopBakedCopy baked =
          g_array_index (copies, SwoopBakedCopy, copies->len - 1 - i); /* the first is on top */

      if (!swoop_export_report (job, (double) i / copies->len, error))
        return FALSE;
      if (swoop_baked_copy_get_actor (baked)->look.kind == SWOOP_LOOK_SHAPE)
        write_shape (&lottie, baked);
      else
        write_sprite (&lottie, baked);
    }
  write_backdrop (&lottie);
  if (job->scene->stage.background != NULL)
    write_background (&lottie, job->scene->stage.background);
  write_images (&lottie);
  swoop_export_set_contents (job, assemble (&lottie));
  return TRUE;
}

static const SwoopOption options[] = {
  SWOOP_DURATION_OPTION,
  { "loop", N_ ("Loop"), N_ ("Leaves out the last frame, which would repeat the first"),
    SWOOP_OPTION_SWITCH },
  SWOOP_BACKDROP_OPTION,
  { NULL },
};

static void
embed_stamp (GString *contents, const char *stamp)
{
  swoop_stamp_insert (contents, OPENING, ", \"meta\": {\"g\": \"%s\"}", stamp);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, "\\Q" OPENING "\\E, \"op\": [^,]*, \"fr\": ");
}

const SwoopExporter swoop_lottie_exporter = {
  .id = "lottie",
  .label = N_ ("Lottie Animation"),
  .summary = N_ ("The animation with its sprites and markers, for apps and the web"),
  .suffix = "json",
  .write = write_lottie,
  .options = options,
  .art = SWOOP_USES_SPRITES_AND_BACKDROP,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
