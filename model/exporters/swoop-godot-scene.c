/* Puts the scene together. */
#include "model/export/swoop-export-names.h"
#include "model/export/swoop-export-stamp.h"
#include "model/exporters/swoop-godot-writer.h"
#include "model/exporters/swoop-godot.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define EXACT_SECONDS 120.0 /* about as far as the tests follow it */

/* The same in both versions of GDScript. */
static const char script[] = "extends Node2D\n"
                             "\n"
                             "signal event(event_name, actor, at, data)\n"
                             "\n"
                             "\n"
                             "func _fire(events: Array) -> void:\n"
                             "\tfor fired in events:\n"
                             "\t\temit_signal(\"event\", fired[0], get_node(fired[1]), fired[2], fired[3])\n";

static const char script_with_markers[] =
    "extends Node2D\n"
    "\n"
    "signal event(event_name, actor, at, data)\n"
    "signal marker(marker_name, data)\n"
    "\n"
    "\n"
    "func _fire(events: Array) -> void:\n"
    "\tfor fired in events:\n"
    "\t\tif fired.size() == 2:\n"
    "\t\t\temit_signal(\"marker\", fired[0], fired[1])\n"
    "\t\telse:\n"
    "\t\t\temit_signal(\"event\", fired[0], get_node(fired[1]), fired[2], fired[3])\n";

static void
put_root (SwoopGodotWriter *writer, gboolean has_moves)
{
  g_autofree char *name = swoop_godot_dup_name (writer->job->stem);
  g_autoptr (GString) source =
      g_string_new (writer->job->motion->marker_count > 0 ? script_with_markers : script);

  if (has_moves)
    g_string_replace (source, " in events:", " in $Moves.sift(events):", 1);
  swoop_godot_open_node (writer, name, "Node2D", NULL);
  swoop_godot_put_script (writer, source->str);
}

/* @motion is that animation's id. Returns the library's. */
static guint
put_library (SwoopGodotWriter *writer, guint motion)
{
  guint endless = writer->endless ? swoop_godot_put_endless (writer) : 0;
  guint id = swoop_godot_open_resource (writer, "AnimationLibrary");
  GString *out = writer->resources;

  g_string_append (out, "_data = {\n");
  if (writer->endless)
    {
      swoop_godot_append_reference (writer, g_string_append (out, "\"motion_endless\": "), "Sub", endless);
      g_string_append (out, ",\n");
    }
  swoop_godot_append_reference (writer, g_string_append (out, "\"motion\": "), "Sub", motion);
  g_string_append (out, "\n}\n");
  return id;
}

static void
put_player (SwoopGodotWriter *writer)
{
  const SwoopGodotDialect *dialect = writer->dialect;
  guint id = swoop_godot_put_animation (writer, "motion", writer->span.until, writer->loops, &writer->motion);

  if (dialect->has_markers)
    swoop_godot_put_timeline_markers (writer);
  if (dialect->has_library)
    id = put_library (writer, id);
  swoop_godot_open_node (writer, "AnimationPlayer", "AnimationPlayer", ".");
  g_string_append (writer->nodes, dialect->has_library ? "libraries = {\n\"\": " : "anims/motion = ");
  swoop_godot_append_reference (writer, writer->nodes, "Sub", id);
  g_string_append_printf (writer->nodes, "%s\nautoplay = \"motion\"\n", dialect->has_library ? "\n}" : "");
  /* Connected here, it comes before the game's own handlers, which so have the last word. */
  if (writer->endless)
    g_string_append (writer->nodes, "\n[connection signal=\"animation_finished\" from=\"AnimationPlayer\" "
                                    "to=\"Repeats\" method=\"_on_animation_finished\"]\n");
}

static void
put_textures (SwoopGodotWriter *writer, GString *out)
{
  swoop_export_begin_series (writer->job, "-sprites/");
  for (guint i = 0; i < writer->images->images->len; i++)
    {
      GBytes *png = g_bytes_ref (swoop_baked_images_image (writer->images, i)->png);
      g_autofree char *path = g_filename_display_name (swoop_export_add_picture (writer->job, i + 1, 1, png));

      g_string_append_printf (out, "%s[ext_resource type=\"%s\" path=", i == 0 ? "\n" : "",
                              writer->dialect->texture);
      swoop_json_append_string (out, path);
      swoop_godot_append_id (writer, g_string_append (out, " id="), i + 1);
      g_string_append (out, "]\n");
    }
}

static void
warn (SwoopGodotWriter *writer)
{
  if (!writer->endless)
    swoop_godot_warn_of_ending (writer);
  swoop_export_plan_warn_of_stops (writer->job, writer->stopped, writer->span.until);
  swoop_export_plan_warn (writer->job, writer->span, SWOOP_LOSES_BARS | SWOOP_KEEPS_PATHS);
  swoop_export_warn_about (writer->job, _ ("Godot’s nodes cannot bear these names, so they get _ in places"),
                           writer->renamed);
  if (!writer->dialect->own_animations && writer->span.until > EXACT_SECONDS)
    swoop_export_warn (writer->job,
                       _ ("Godot’s animations lose precision as they go on: after %.0f s, errors may pass "
                          "0.1 px. The Godot runtime has no such limit"),
                       EXACT_SECONDS);
}

gboolean
swoop_export_godot (SwoopExportJob *job, const SwoopGodotDialect *dialect, GError **error)
{
  g_autoptr (GString) resources = g_string_new (NULL), tracks = g_string_new (NULL),
                      nodes = g_string_new (NULL);
  g_autoptr (GString) layers = g_string_new ("[");
  g_autoptr (GArray) open_layers = swoop_godot_own_layers_new ();
  g_autoptr (SwoopBakedImages) images = swoop_baked_images_new (dialect->crisp == NULL);
  g_autoptr (GPtrArray) actor_nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                        renamed = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) stopped = g_ptr_array_new ();
  g_autoptr (GArray) moves = NULL, events = NULL;
  SwoopGodotWriter writer = { job,
                              dialect,
                              swoop_bake_span (job, swoop_export_get_option (job, "duration")),
                              .loops = swoop_export_get_option (job, "loop") != 0,
                              .resources = resources,
                              .motion = { tracks },
                              .open_layers = open_layers,
                              .layers = layers,
                              .nodes = nodes,
                              .images = images,
                              .actor_nodes = actor_nodes,
                              .renamed = renamed,
                              .stopped = stopped };
  GString *out;

  if (!swoop_bake_begin (job, writer.span, error))
    return FALSE;
  moves = dialect->has_library ? swoop_baked_moves_list (job, error)
                               : g_array_new (FALSE, FALSE, sizeof (SwoopBakedMove));
  if (moves == NULL)
    return FALSE;
  writer.endless = dialect->own_animations && !writer.loops && swoop_godot_can_go_on (&writer);
  put_root (&writer, moves->len > 0);
  if (!swoop_godot_put_paths (&writer, error) || !swoop_godot_put_actors (&writer, error))
    return FALSE;
  swoop_godot_put_groups (&writer);
  swoop_godot_put_camera (&writer);
  events = swoop_bake_events (job, writer.span);
  swoop_godot_put_events (&writer, ".", events);
  swoop_godot_put_repeats (&writer);
  if (!swoop_godot_put_moves (&writer, moves, error))
    return FALSE;
  put_player (&writer);
  warn (&writer);
  out = g_string_new (NULL);
  g_string_append_printf (out, "[gd_scene load_steps=%u format=%d]\n",
                          images->images->len + writer.resource_count + 1, dialect->format);
  put_textures (&writer, out);
  g_string_append (g_string_append (out, resources->str), nodes->str);
  swoop_export_set_contents (job, g_string_free_to_bytes (out));
  return TRUE;
}

static void
embed_stamp (GString *contents, const char *stamp)
{
  swoop_stamp_insert (contents, "]\n", "; %s\n", stamp);
}

const SwoopStamping swoop_godot_stamping = { embed_stamp };

/* Godot 4 gives a scene that it saves a uid, and Godot 3 writes "SubResource( 1 )". */
gboolean
swoop_godot_recognise (const SwoopGodotDialect *dialect, GBytes *contents)
{
  g_autofree char *heading = g_strdup_printf ("\\[gd_scene load_steps=\\d+ format=%d\\]", dialect->format);

  return swoop_contents_begin (contents, heading) &&
         swoop_contents_hold (contents, "signal event(event_name, actor, at, data)\\n") &&
         !swoop_contents_hold (contents, "script = SubResource( ");
}
