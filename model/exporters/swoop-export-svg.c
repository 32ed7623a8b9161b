/* An SVG image that animates itself, with no script. Each property has a group of its own, because animations
 * of one element's transform are applied in the order in which they began. */
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/export/swoop-baked-backdrop.h"
#include "model/export/swoop-baked-timers.h"
#include "model/export/swoop-export-groups.h"
#include "model/export/swoop-export-stamp.h"
#include "model/exporters/swoop-smil.h"
#include "model/preview/swoop-painter.h"
#include "model/text/swoop-markup.h"

#include <glib/gi18n.h>

#define NUMBER(value) (swoop_number_rounded ((value), 4).text)

typedef struct
{
  SwoopExportJob *job;
  SwoopSpan span;
  gboolean loops;
  SwoopBakedImages *images;
  GHashTable *ids;
  GString *out;
  char *prefix;       /* of the ids that no actor's can equal; it keeps apart several images in one page */
  GPtrArray *stopped; /* the names of the actors that cannot go on for ever */
  guint event_count, tint_count;
} Svg;

typedef struct
{
  SwoopBaked what;
  SwoopSmilForm form;
} Property;

static const Property actor_properties[] = {
  { SWOOP_BAKE_X, { "transform", "translate", "", " 0", 1 } },
  { SWOOP_BAKE_Y, { "transform", "translate", "0 ", "", 1 } },
  { SWOOP_BAKE_ROTATION, { "transform", "rotate", "", "", 1 } },
  { SWOOP_BAKE_SCALE, { "transform", "scale", "", "", 1, 1 } },
  { SWOOP_BAKE_OPACITY, { "opacity", NULL, "", "", 1, 1 } },
};

static const Property view_properties[] = {
  { SWOOP_BAKE_ZOOM, { "transform", "scale", "", "", 1, 1 } },
  { SWOOP_BAKE_ROTATION, { "transform", "rotate", "", "", -1 } },
  { SWOOP_BAKE_X, { "transform", "translate", "", " 0", -1 } },
  { SWOOP_BAKE_Y, { "transform", "translate", "0 ", "", -1 } },
};

static void
bake (Svg *svg, SwoopSmil *smil, SwoopBakedCopy baked, SwoopBaked what)
{
  const char *name = swoop_baked_copy_get_actor (swoop_baked_copy_resolve (baked, 0))->info.name;

  if (!swoop_smil_bake (smil, baked, what, svg->span, svg->loops) &&
      !g_ptr_array_find (svg->stopped, name, NULL))
    g_ptr_array_add (svg->stopped, (gpointer) name);
}

static guint
open_property (Svg *svg, SwoopBakedCopy baked, SwoopBaked what, const SwoopSmilForm *form)
{
  g_auto (SwoopSmil) smil = { 0 };

  bake (svg, &smil, baked, what);
  return swoop_smil_open_group (svg->out, &smil, form);
}

static void
close_groups (Svg *svg, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append (svg->out, i + 1 < count ? "</g>" : "</g>\n");
}

/* The name, as near as an id can have it. */
static const char *
make_id (Svg *svg, const char *name, int copy)
{
  g_autoptr (GString) id = g_string_new (g_unichar_isalpha (g_utf8_get_char (name)) ? "" : "actor-");

  for (; *name != '\0'; name = g_utf8_next_char (name))
    g_string_append_unichar (
        id, g_unichar_isalnum (g_utf8_get_char (name)) || *name == '_' ? g_utf8_get_char (name) : '-');
  if (copy > 0)
    g_string_append_printf (id, "-%d", copy);
  if (g_hash_table_contains (svg->ids, id->str))
    g_string_append_printf (id, ".%u", g_hash_table_size (svg->ids));
  g_hash_table_add (svg->ids, id->str);
  return g_string_free (g_steal_pointer (&id), FALSE);
}

/* Leaves the tag open. */
static void
open_named_group (Svg *svg, SwoopBakedCopy baked)
{
  const SwoopItemInfo *info = &swoop_baked_copy_get_actor (baked)->info;
  g_autofree char *groups = swoop_export_dup_groups_of (svg->job, info);

  g_string_append (svg->out, "<g");
  swoop_markup_put (svg->out, "id", make_id (svg, info->name, baked.copy));
  swoop_markup_put (svg->out, "data-actor", info->name);
  swoop_markup_put (svg->out, "data-copy", NUMBER (baked.copy));
  swoop_markup_put (svg->out, "data-groups", groups);
  swoop_markup_put (svg->out, "data-data", info->data);
}

static void
append_polygon (Svg *svg, const SwoopVec *corners, guint count, const char *color, double opacity)
{
  g_string_append (svg->out, "<polygon points=\"");
  for (guint i = 0; i < count; i++)
    g_string_append_printf (svg->out, "%s%s,%s", i > 0 ? " " : "", NUMBER (corners[i].x),
                            NUMBER (corners[i].y));
  g_string_append_c (svg->out, '"');
  swoop_markup_put (svg->out, "fill", color);
  swoop_markup_put (svg->out, "fill-opacity", opacity < 1 ? NUMBER (opacity) : NULL);
  g_string_append (svg->out, "/>\n");
}

static void
write_shape (Svg *svg, SwoopBakedCopy baked)
{
  SwoopPolygon polygon = swoop_figure_get_polygon (&swoop_baked_copy_get_actor (baked)->look.figure);
  guint groups = open_property (svg, baked, SWOOP_BAKE_VISIBLE, &swoop_smil_visibility);

  append_polygon (svg, polygon.corners, polygon.count, swoop_baked_copy_get_color (baked), 1);
  append_polygon (svg, polygon.corners, polygon.lit, "#ffffff", SWOOP_FIGURE_LIGHT);
  close_groups (svg, groups);
}

/* @attribute says what it is. */
static void
use_image (Svg *svg, const SwoopBakedFrame *placed, const char *attribute)
{
  const SwoopBakedImage *image = swoop_baked_images_image (svg->images, placed->image);
  SwoopVec size = swoop_box_size (placed->box);

  g_string_append_printf (
      svg->out, "<use href=\"#%simage%u\" %s transform=\"matrix(%s 0 0 %s %s %s)\"%s/>\n", svg->prefix,
      placed->image, attribute, swoop_number_rounded (size.x / image->width, 6).text,
      swoop_number_rounded (size.y / image->height, 6).text, NUMBER (placed->box.min.x),
      NUMBER (placed->box.min.y), placed->crisp ? " style=\"image-rendering: pixelated\"" : "");
}

static void
write_backdrop (Svg *svg)
{
  SwoopBakedFrame backdrop;

  if (swoop_bake_backdrop (svg->job, svg->span, !svg->loops, svg->images, &backdrop))
    use_image (svg, &backdrop, "class=\"backdrop\"");
}

static void
write_frame (Svg *svg, SwoopBakedCopy baked, const SwoopSmil *frames, int frame)
{
  SwoopBakedFrame baked_frame = swoop_baked_images_get (svg->images, baked, frame);
  g_autofree char *attribute = g_strdup_printf ("data-frame=\"%d\"", frame);
  g_auto (SwoopSmil) shown = *frames;
  guint groups;

  for (int part = 0; part < 2; part++)
    shown.keys[part] = frames->keys[part] ? swoop_pick_shown_frame (frames->keys[part], frame) : NULL;
  groups = swoop_smil_open_group (svg->out, &shown, &swoop_smil_visibility);
  use_image (svg, &baked_frame, attribute);
  close_groups (svg, groups);
}

static void
write_sprite (Svg *svg, SwoopBakedCopy baked)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe)), frames = NULL;
  g_auto (SwoopSmil) smil = { 0 };

  bake (svg, &smil, baked, SWOOP_BAKE_FRAME);
  for (int part = 0; part < 2; part++)
    if (smil.keys[part] != NULL)
      g_array_append_vals (keys, smil.keys[part]->data, smil.keys[part]->len);
  frames = swoop_list_shown_frames (keys);
  for (guint i = 0; i < frames->len; i++)
    write_frame (svg, baked, &smil, g_array_index (frames, int, i));
}

/* Writes a filter, and opens the look's group with it. */
static void
open_tint (Svg *svg, SwoopBakedCopy baked)
{
  guint number = svg->tint_count++;

  g_string_append_printf (
      svg->out, "<filter id=\"%stint%u\" color-interpolation-filters=\"sRGB\"><feComponentTransfer>\n",
      svg->prefix, number);
  for (int i = 0; i < 3; i++)
    {
      g_autofree char *element = g_strdup_printf ("feFunc%c type=\"linear\"", "RGB"[i]);
      SwoopSmilForm form = { "slope", NULL, "", "", 1, 1, element };

      if (open_property (svg, baked, SWOOP_BAKE_TINT_RED + i, &form) > 0)
        g_string_append_printf (svg->out, "</feFunc%c>\n", "RGB"[i]);
    }
  g_string_append_printf (svg->out,
                          "</feComponentTransfer></filter>\n<g class=\"look\" filter=\"url(#%stint%u)\">\n",
                          svg->prefix, number);
}

static void
write_actor (Svg *svg, SwoopBakedCopy baked)
{
  guint groups = 1;

  open_named_group (svg, baked);
  if (swoop_baked_copy_get_actor (baked)->look.additive)
    swoop_markup_put (svg->out, "style", "mix-blend-mode: plus-lighter");
  g_string_append (svg->out, ">\n");
  for (guint i = 0; i < G_N_ELEMENTS (actor_properties); i++)
    groups += open_property (svg, baked, actor_properties[i].what, &actor_properties[i].form);
  if (swoop_baked_copy_has_tint (baked))
    open_tint (svg, baked);
  else
    g_string_append (svg->out, "<g class=\"look\">\n");
  if (swoop_baked_copy_get_actor (baked)->look.kind == SWOOP_LOOK_SHAPE)
    write_shape (svg, baked);
  else
    write_sprite (svg, baked);
  close_groups (svg, groups + 1);
}

static guint
open_camera (Svg *svg, SwoopVec size)
{
  SwoopBakedCopy view = { svg->job, SWOOP_THE_VIEW };
  guint groups = 1;

  open_named_group (svg, swoop_baked_copy_resolve (view, 0));
  g_string_append_printf (svg->out, " transform=\"translate(%s %s)\">\n", NUMBER (size.x / 2),
                          NUMBER (size.y / 2));
  for (guint i = 0; i < G_N_ELEMENTS (view_properties); i++)
    groups += open_property (svg, view, view_properties[i].what, &view_properties[i].form);
  return groups;
}

/* An element that sends scripts a beginEvent at its time, and again after each @period unless that is 0. */
static void
write_event (Svg *svg, const SwoopEvent *event, double period)
{
  g_autofree char *id = g_strdup_printf ("%sevent%u", svg->prefix, svg->event_count++);

  if (svg->event_count > SWOOP_MAX_BAKED_EVENTS)
    {
      swoop_export_warn (svg->job, _ ("Only the first %d events are kept"), SWOOP_MAX_BAKED_EVENTS);
      return;
    }
  g_string_append_printf (svg->out, "<set id=\"%s\" attributeName=\"data-event\" dur=\"1ms\" begin=\"%ss", id,
                          swoop_number_rounded (fmax (event->time, 0), 9).text);
  if (period > 0)
    g_string_append_printf (svg->out, ";%s.begin+%ss", id, swoop_number_rounded (period, 9).text);
  g_string_append_c (svg->out, '"');
  swoop_markup_put (svg->out, "to", event->name);
  if (event->actor != SWOOP_NO_ACTOR)
    {
      swoop_markup_put (svg->out, "data-actor",
                        swoop_scene_actor (svg->job->scene, (guint) event->actor)->info.name);
      swoop_markup_put (svg->out, "data-copy", NUMBER (event->copy));
    }
  swoop_markup_put (svg->out, "data-data", event->data);
  g_string_append (svg->out, "/>\n");
}

static void
write_scene_events (Svg *svg)
{
  g_autoptr (GArray) events = swoop_bake_events (svg->job, svg->span);

  for (guint i = 0; i < events->len; i++)
    write_event (svg, &g_array_index (events, SwoopEvent, i), svg->span.until);
}

static void
write_markers (Svg *svg)
{
  SwoopMarkerInfo marker;

  for (int i = 0; swoop_motion_marker_info (svg->job->motion, i, &marker) == SWOOP_OK; i++)
    write_event (svg, &(SwoopEvent){ marker.time, SWOOP_NO_ACTOR, 0, marker.name, marker.data }, 0);
}

static void
write_groups (Svg *svg)
{
  g_autofree char *groups = swoop_export_dup_groups (svg->job);

  if (groups == NULL)
    return;
  g_string_append (svg->out, "<g class=\"groups\"");
  swoop_markup_put (svg->out, "data-data", groups);
  g_string_append (svg->out, "/>\n");
}

static void
write_timer_events (Svg *svg, SwoopBakedCopy baked, guint number)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  SwoopTimer timer = swoop_baked_copy_dup_timer (baked, number);
  g_autoptr (GArray) firings = timer.firings;

  for (guint i = 0; i < firings->len && svg->event_count <= SWOOP_MAX_BAKED_EVENTS; i++)
    {
      const SwoopTripFiring *firing = &g_array_index (firings, SwoopTripFiring, i);
      const SwoopCue *cue = &g_array_index (actor->cues, SwoopCue, firing->cue);
      double time = swoop_compiled_copy (actor, (guint) baked.copy)->start + firing->time;

      if (firing->repeated && time < 0)
        time += timer.cycle * ceil (-time / timer.cycle - 1e-9);
      if (time > -1e-6)
        write_event (svg, &(SwoopEvent){ time, baked.actor, baked.copy, cue->name, cue->data },
                     firing->repeated ? timer.cycle : 0);
    }
}

static void
write_actor_events (Svg *svg, SwoopBakedCopy baked)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);

  for (guint number = 0; number < swoop_compiled_count_timers (actor); number++)
    for (baked.copy = 0;
         baked.copy < swoop_baked_copy_count (baked) && svg->event_count <= SWOOP_MAX_BAKED_EVENTS;
         baked.copy++)
      write_timer_events (svg, baked, number);
}

static void
write_images (Svg *svg)
{
  for (guint i = 0; i < svg->images->images->len; i++)
    {
      const SwoopBakedImage *image = swoop_baked_images_image (svg->images, i);
      g_autofree char *uri = swoop_baked_image_dup_uri (image);

      g_string_append_printf (svg->out, "<image id=\"%simage%u\" width=\"%d\" height=\"%d\" href=\"%s\"/>\n",
                              svg->prefix, i, image->width, image->height, uri);
    }
}

static gboolean
has_additive_look (const SwoopScene *scene)
{
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_scene_actor (scene, i)->look.additive)
      return TRUE;
  return FALSE;
}

static void
write_background (Svg *svg, const char *area)
{
  if (svg->job->scene->stage.background != NULL)
    g_string_append_printf (svg->out, "<rect %s fill=\"%s\"/>\n", area, svg->job->scene->stage.background);
}

static void
open_picture (Svg *svg, SwoopVec size)
{
  g_autofree char *area = g_strdup_printf ("width=\"%s\" height=\"%s\"", NUMBER (size.x), NUMBER (size.y));

  g_string_append_printf (svg->out, "<svg xmlns=\"http://www.w3.org/2000/svg\" %s viewBox=\"0 0 %s %s\">\n",
                          area, NUMBER (size.x), NUMBER (size.y));
  write_background (svg, area);
  /* A viewer of another shape would show what is off stage. */
  g_string_append_printf (svg->out,
                          "<clipPath id=\"%sstage\"><rect %s/></clipPath>\n<g clip-path=\"url(#%sstage)\">\n",
                          svg->prefix, area, svg->prefix);
  /* Light is added only to what is in the same clipped group. */
  if (has_additive_look (svg->job->scene))
    write_background (svg, area);
}

static gboolean
write_svg (SwoopExportJob *job, GError **error)
{
  g_autoptr (SwoopBakedImages) images = swoop_baked_images_new (FALSE);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GArray) copies = NULL;
  g_autoptr (GPtrArray) stopped = g_ptr_array_new ();
  g_autofree char *prefix = g_strdup_printf ("_%x_", g_bytes_hash (job->packed));
  Svg svg = { job,
              swoop_bake_span (job, swoop_export_get_option (job, "duration")),
              swoop_export_get_option (job, "loop") != 0,
              images,
              ids,
              out,
              prefix,
              stopped };
  SwoopVec size = swoop_export_view_get_size (job);
  guint groups = 1;

  if (!swoop_bake_begin (job, svg.span, error))
    return FALSE;
  swoop_export_plan_warn (job, svg.span,
                          SWOOP_LOSES_DEPTH | SWOOP_LOSES_BARS | SWOOP_KEEPS_BACKDROP |
                              (svg.loops ? SWOOP_LOSES_CYCLES : 0));
  open_picture (&svg, size);
  if (swoop_export_view_find_camera (job, 0) >= 0)
    groups += open_camera (&svg, size);
  write_backdrop (&svg);
  copies = swoop_export_plan_list_copies (job, svg.span);
  for (guint i = 0; i < copies->len; i++)
    {
      if (!swoop_export_report (job, (double) i / copies->len, error))
        return FALSE;
      write_actor (&svg, g_array_index (copies, SwoopBakedCopy, i));
    }
  close_groups (&svg, groups);
  swoop_export_plan_warn_of_stops (job, stopped, svg.span.until);
  write_groups (&svg);
  g_string_append (out, "<g class=\"events\">\n");
  if (svg.loops)
    write_scene_events (&svg);
  else
    write_markers (&svg);
  for (int i = 0; i < job->motion->actor_count && !svg.loops; i++)
    if (!swoop_baked_copy_is_particle ((SwoopBakedCopy){ job, i }))
      write_actor_events (&svg, (SwoopBakedCopy){ job, i });
  g_string_append (out, "</g>\n<defs>\n");
  write_images (&svg);
  g_string_append (out, "</defs>\n</svg>\n");
  swoop_export_set_contents (job, g_string_free_to_bytes (g_steal_pointer (&out)));
  return TRUE;
}

static const SwoopOption options[] = {
  SWOOP_DURATION_OPTION,
  { "loop", N_ ("Loop"), N_ ("Starts the whole scene over, where otherwise each actor goes on as in a game"),
    SWOOP_OPTION_SWITCH },
  SWOOP_BACKDROP_OPTION,
  { NULL },
};

static void
embed_stamp (GString *contents, const char *stamp)
{
  swoop_stamp_insert (contents, "\n", "<metadata>%s</metadata>\n", stamp);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents,
                               "<svg [^>]*>\\s*(<rect [^>]*>\\s*)?<clipPath id=\"_[0-9a-f]+_stage\">") &&
         swoop_contents_hold (contents, "<g class=\"events\">");
}

const SwoopExporter swoop_svg_exporter = {
  .id = "svg",
  .label = N_ ("Animated SVG"),
  .summary = N_ ("An image that plays in a browser with no script"),
  .suffix = "svg",
  .write = write_svg,
  .options = options,
  .art = SWOOP_USES_SPRITES_AND_BACKDROP,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
