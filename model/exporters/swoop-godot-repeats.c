/* The node `Repeats`, whose script is godot/repeats.gd, and the tracks by which the AnimationPlayer drives
 * it. */
#include "model/base/swoop-limits.h"
#include "model/export/swoop-baked-timers.h"
#include "model/exporters/swoop-godot-resources.h"
#include "model/exporters/swoop-godot-writer.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define ENDLESS_SECONDS 1e8 /* three years */

static void
put_copies (const SwoopGodotWriter *writer, GString *out, SwoopBakedCopy first, guint count)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (first);
  const GPtrArray *nodes = g_ptr_array_index (writer->actor_nodes, first.actor);
  guint end = (guint) first.copy + count;

  swoop_json_put_raw (out, "nodes", "[");
  for (guint i = (guint) first.copy; i < end; i++)
    {
      swoop_json_separate (out);
      swoop_godot_append_node_path (out, g_ptr_array_index (nodes, i));
    }
  g_string_append_c (out, ']');
  swoop_json_put_raw (out, "starts", "PackedFloat64Array(");
  for (guint i = (guint) first.copy; i < end; i++)
    swoop_godot_append_double (out, swoop_compiled_copy (actor, i)->start);
  g_string_append_c (out, ')');
}

static void
put_firings (GString *out, const SwoopTimer *timer)
{
  swoop_json_put_raw (out, "times", "PackedFloat64Array(");
  for (guint i = 0; i < timer->firings->len; i++)
    swoop_godot_append_double (out, g_array_index (timer->firings, SwoopTripFiring, i).time);
  g_string_append_c (out, ')');
  swoop_json_put_raw (out, "cue_of_time", "PackedInt32Array(");
  for (guint i = 0; i < timer->firings->len; i++)
    swoop_godot_append_double (out, g_array_index (timer->firings, SwoopTripFiring, i).cue);
  g_string_append_c (out, ')');
  swoop_json_put_number (out, "once_count", timer->once_count);
  swoop_json_put_number (out, "intro", timer->intro);
  swoop_json_put_number (out, "cycle", timer->cycle);
}

static void
put_cues (GString *out, const GArray *cues)
{
  swoop_json_put_raw (out, "cues", "[");
  for (guint i = 0; i < cues->len; i++)
    {
      const SwoopCue *cue = &g_array_index (cues, SwoopCue, i);

      swoop_json_separate (out);
      swoop_json_append_string (g_string_append_c (out, '['), cue->name);
      g_string_append_printf (out, ", %s]", cue->data ? cue->data : "null");
    }
  g_string_append_c (out, ']');
}

/* For @count copies that fire alike. */
static void
put_timers (SwoopGodotWriter *writer, SwoopBakedCopy first, guint count)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (first);
  GString *out = writer->nodes;

  for (guint number = 0; number < swoop_compiled_count_timers (actor); number++)
    {
      SwoopTimer timer = swoop_baked_copy_dup_timer (first, number);
      g_autoptr (GArray) firings = timer.firings;

      if (firings->len > SWOOP_MAX_BAKED_EVENTS && swoop_baked_copy_has_holds (first))
        swoop_export_warn (writer->job, _ ("Only the first %d events are kept"), SWOOP_MAX_BAKED_EVENTS);
      if (firings->len == 0)
        continue;
      swoop_json_open_line (out, 0);
      put_copies (writer, out, first, count);
      put_firings (out, &timer);
      put_cues (out, actor->cues);
      g_string_append_c (out, '}');
    }
}

/* A hold comes at another point in each copy's trip. */
static void
put_events (SwoopGodotWriter *writer)
{
  GString *out = writer->nodes;

  g_string_append (out, "events = [");
  for (SwoopBakedCopy baked = { writer->job }; baked.actor < writer->job->motion->actor_count; baked.actor++)
    {
      int alike = swoop_baked_copy_has_holds (baked) ? 1 : swoop_baked_copy_count (baked);

      for (baked.copy = 0;
           baked.copy < swoop_baked_copy_count (baked) && !swoop_baked_copy_is_particle (baked);
           baked.copy += alike)
        put_timers (writer, baked, (guint) alike);
    }
  g_string_append (out, "]\n");
}

/* Godot sets a continuous track's property on every step. */
static void
put_tick (const SwoopGodotWriter *writer, SwoopGodotTracks *tracks)
{
  g_autoptr (GArray) times = g_array_new (FALSE, TRUE, sizeof (SwoopKeyframe));

  swoop_godot_open_track (tracks, "value", "Repeats", "tick");
  g_string_append (tracks->text, "\"update\": 0,\n");
  swoop_godot_close_track (writer, tracks, g_array_set_size (times, 1), "0.0");
}

void
swoop_godot_put_repeats (SwoopGodotWriter *writer)
{
  g_autoptr (GBytes) script = NULL;

  if (!writer->endless && g_str_equal (writer->layers->str, "["))
    return;
  script = g_resource_lookup_data (swoop_godot_get_resource (), "/godot/repeats.gd", 0, NULL);
  swoop_godot_open_node (writer, "Repeats", "Node", ".");
  swoop_godot_put_script (writer, g_bytes_get_data (script, NULL));
  g_string_append_printf (writer->nodes, "duration = %s\nlayers = %s]\n",
                          swoop_number_exact (writer->span.until).text, writer->layers->str);
  if (writer->endless)
    put_events (writer);
  put_tick (writer, &writer->motion);
}

guint
swoop_godot_put_endless (SwoopGodotWriter *writer)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) ends = g_array_new (FALSE, TRUE, sizeof (SwoopKeyframe));
  SwoopGodotTracks tracks = { text };

  /* Between the keys of a discrete track, Godot sets its property only on a seek, in either direction. */
  swoop_keyframe (g_array_set_size (ends, 2), 1)->time = ENDLESS_SECONDS;
  swoop_godot_open_track (&tracks, "value", "Repeats", "sought");
  g_string_append (text, "\"update\": 1,\n");
  swoop_godot_close_track (writer, &tracks, ends, "true, true");
  put_tick (writer, &tracks);
  return swoop_godot_put_animation (writer, "motion_endless", ENDLESS_SECONDS, FALSE, &tracks);
}
