/* What happens when the animation ends, and the calls that it makes for events and markers. */
#include "model/export/swoop-export-names.h"
#include "model/exporters/swoop-godot-writer.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define PROBES 23

static gboolean
looks_the_same (SwoopBakedCopy baked, double time, double other_time)
{
  SwoopPose a = swoop_baked_copy_pose (baked, time), b = swoop_baked_copy_pose (baked, other_time);

  if (!a.visible && !b.visible)
    return TRUE;
  return a.visible == b.visible && hypot (a.x - b.x, a.y - b.y) < 0.1 &&
         fabs (remainder (a.rotation - b.rotation, 360)) < 0.5 &&
         fabs (a.scale_x - b.scale_x) + fabs (a.scale_y - b.scale_y) + fabs (a.opacity - b.opacity) +
                 fabs (a.zoom - b.zoom) <
             0.01;
}

/* Whether the runtime would go on to play the actor as the animation does: again, or else not at all. */
static gboolean
carries_on_alike (SwoopBakedCopy baked, double length, gboolean loops)
{
  const SwoopMotion *motion = baked.job->motion;
  double margin = swoop_godot_gap (length);

  if (swoop_motion_count_events (motion, baked.actor, length + margin, 2 * length - margin) !=
      (loops ? swoop_motion_count_events (motion, baked.actor, margin, length - margin) : 0))
    return FALSE;
  for (; baked.copy < swoop_baked_copy_count (baked); baked.copy++)
    for (int i = 0; i < PROBES; i++)
      if (!looks_the_same (baked, length + length * i / PROBES, loops ? length * i / PROBES : length))
        return FALSE;
  return TRUE;
}

void
swoop_godot_warn_of_ending (SwoopGodotWriter *writer)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (SwoopBakedCopy baked = { writer->job }; baked.actor < writer->job->motion->actor_count; baked.actor++)
    if (!swoop_baked_copy_is_particle (baked) && !carries_on_alike (baked, writer->span.until, writer->loops))
      g_ptr_array_add (names, (gpointer) swoop_baked_copy_get_actor (baked)->info.name);
  swoop_export_warn_about (writer->job,
                           writer->loops
                               ? _ ("These actors do not fit the animation’s loop, and start over with it")
                               : _ ("These actors would play on, but stop when the animation ends"),
                           names);
}

/* An event on the seam of a loop is listed at both of its ends. */
static void
drop_seam_events (GArray *events, double length)
{
  g_autoptr (GHashTable) opening = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint kept = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const SwoopEvent *event = &g_array_index (events, SwoopEvent, i);
      g_autofree char *key = g_strdup_printf ("%d %d %d", event->actor, event->copy, event->cue);

      if (event->time < 1e-6)
        g_hash_table_add (opening, g_steal_pointer (&key));
      else if (event->time > length - 1e-6 && g_hash_table_contains (opening, key))
        continue;
      g_array_index (events, SwoopEvent, kept++) = *event;
    }
  g_array_set_size (events, kept);
}

static void
append_node_and_place (const SwoopGodotWriter *writer, GString *out, const SwoopEvent *event)
{
  const GPtrArray *nodes = g_ptr_array_index (writer->actor_nodes, event->actor);

  swoop_godot_append_node_path (g_string_append (out, ", "), g_ptr_array_index (nodes, event->copy));
  swoop_godot_append_vector (g_string_append (out, ", "), swoop_vec (event->x, event->y));
}

static void
append_event (const SwoopGodotWriter *writer, GString *out, const SwoopEvent *event)
{
  swoop_json_separate (out);
  swoop_json_append_string (g_string_append_c (out, '['), event->name);
  if (event->actor != SWOOP_NO_ACTOR)
    append_node_and_place (writer, out, event);
  g_string_append_printf (out, ", %s]", event->data ? event->data : "null");
}

/* A track keeps only one key at a time, so each key fires a list. One track keeps the events in order. */
void
swoop_godot_put_events (SwoopGodotWriter *writer, const char *node, GArray *events)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe));
  g_autoptr (GString) values = g_string_new (NULL);

  if (writer->loops)
    drop_seam_events (events, writer->span.until);
  for (guint i = 0; i < events->len;)
    {
      SwoopKeyframe key = { CLAMP (g_array_index (events, SwoopEvent, i).time, 0, writer->span.until) };

      g_string_append_printf (values, "%s\n{\"method\": %s\"_fire\", \"args\": [[", i > 0 ? "," : "",
                              writer->dialect->method_prefix);
      for (; i < events->len &&
             g_array_index (events, SwoopEvent, i).time < key.time + swoop_godot_gap (key.time);
           i++)
        append_event (writer, values, &g_array_index (events, SwoopEvent, i));
      g_string_append (values, "]]}");
      g_array_append_val (times, key);
    }
  if (times->len == 0)
    return;
  swoop_godot_open_track (&writer->motion, "method", node, NULL);
  swoop_godot_close_track (writer, &writer->motion, times, values->str);
}

/* Godot has one marker of a name and one at a time, so only the first of each is shown. All are fired. */
void
swoop_godot_put_timeline_markers (SwoopGodotWriter *writer)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) list = g_string_new (NULL);
  double free_from = 0;
  SwoopMarkerInfo marker;

  for (int i = 0; swoop_motion_marker_info (writer->job->motion, i, &marker) == SWOOP_OK; i++)
    {
      if (marker.time < free_from || marker.time > writer->span.until ||
          !g_hash_table_add (names, (gpointer) marker.name))
        continue;
      free_from = marker.time + swoop_godot_gap (marker.time);
      g_string_append (list, list->len > 0 ? ", {" : "{");
      swoop_json_put_string (list, "name", marker.name);
      swoop_json_put_number (list, "time", marker.time);
      g_string_append_c (list, '}');
    }
  if (list->len > 0)
    g_string_append_printf (writer->resources, "markers = [%s]\n", list->str);
}
