/* The node `Repeats`, whose script is godot/repeats.gd, and the tracks by which the AnimationPlayer drives
 * it. */
#include "model/exporters/swoop-godot-resources.h"
#include "model/exporters/swoop-godot-writer.h"
#include "model/text/swoop-json.h"

#define ENDLESS_SECONDS 1e8 /* three years */

static void
put_copies (const SwoopGodotWriter *writer, GString *out, const SwoopCompiledActor *actor, guint index)
{
  const GPtrArray *nodes = g_ptr_array_index (writer->actor_nodes, index);

  swoop_json_put_raw (out, "nodes", "[");
  for (guint i = 0; i < nodes->len; i++)
    {
      swoop_json_separate (out);
      swoop_godot_append_node_path (out, g_ptr_array_index (nodes, i));
    }
  g_string_append_c (out, ']');
  swoop_json_put_raw (out, "starts", "PackedFloat64Array(");
  for (guint i = 0; i < actor->copies->len; i++)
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

static void
put_events (SwoopGodotWriter *writer)
{
  const GPtrArray *actors = writer->job->compiled->actors;
  GString *out = writer->nodes;

  g_string_append (out, "events = [");
  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (actors, i);

      for (guint number = 0; number < swoop_compiled_count_timers (actor); number++)
{
SwoopTimer timer = swoop_compiled_timer (actor, number);

      if (timer.firings->len == 0)
        continue;
      swoop_json_open_line (out, 0);
      put_copies (writer, out, actor, i);
      put_firings (out, &timer);
      put_cues (out, actor->cues);
      g_string_append_c (out, '}');
}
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
