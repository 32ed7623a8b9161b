#include "model/exporters/swoop-godot-writer.h"

/* A Bézier track has no hold. A level handle this many times longer than its span makes one: the span then
 * passes in the first hundredth of the curve, where the value has risen by a millionth. */
#define HOLD_REACH 30

#define DISCRETE 1 /* a track's update mode */

/* Playing never comes to a key so far past the end, so it leaves alone what a game has since changed. */
#define PAST_THE_END 1.0 /* seconds */

void
swoop_godot_open_track (SwoopGodotTracks *tracks, const char *type, const char *node, const char *property)
{
  g_autofree char *path = g_strjoin (":", node, property, NULL);
  guint index = tracks->count++;

  g_string_append_printf (tracks->text, "tracks/%u/type = \"%s\"\ntracks/%u/path = ", index, type, index);
  swoop_godot_append_node_path (tracks->text, path);
  g_string_append_printf (tracks->text, "\ntracks/%u/interp = %d\ntracks/%u/keys = {\n", index,
                          !g_str_equal (type, "value"), index);
}

static void
append_number (GString *out, double value)
{
  g_string_append (out, out->str[out->len - 1] == '(' ? "" : ", ");
  g_string_append (out, swoop_godot_number (value).text);
}

static void
put_constants (GString *out, const char *name, const char *type, double value, guint count)
{
  g_string_append_printf (out, "\"%s\": %s(", name, type);
  for (guint i = 0; i < count; i++)
    append_number (out, value);
  g_string_append (out, "),\n");
}

static void
close_with_times (const SwoopGodotWriter *writer, GString *out, const GArray *keys)
{
  g_string_append_printf (out, "\"times\": %s(", writer->dialect->floats);
  for (guint i = 0; i < keys->len; i++)
    append_number (out, swoop_keyframe (keys, i)->time);
  g_string_append (out, ")\n}\n");
}

void
swoop_godot_close_track (const SwoopGodotWriter *writer, SwoopGodotTracks *tracks, const GArray *times,
                         const char *values)
{
  g_string_append_printf (tracks->text, "\"values\": [%s],\n", values);
  put_constants (tracks->text, "transitions", writer->dialect->floats, 1, times->len);
  close_with_times (writer, tracks->text, times);
}

static void
append_point (GString *out, const GArray *keys, guint index, double factor)
{
  const SwoopKeyframe *key = swoop_keyframe (keys, index);
  double before = index > 0 ? key->time - key[-1].time : 0,
         after = index + 1 < keys->len ? key[1].time - key->time : 0;
  gboolean held = index > 0 && key[-1].holds;

  append_number (out, key->value[0] * factor);
  append_number (out, held ? 0 : -before / 3);
  append_number (out, (held ? key[-1].value[0] - key->value[0] : -key->in[0] * before / 3) * factor);
  append_number (out, key->holds ? after * HOLD_REACH : after / 3);
  append_number (out, key->holds ? 0 : key->out[0] * after / 3 * factor);
}

static void
put_bezier_track (const SwoopGodotWriter *writer, const SwoopTrackPortion *portion, double factor,
                  const char *node, const char *property)
{
  GString *out = portion->tracks->text;

  swoop_godot_open_track (portion->tracks, "bezier", node, property);
  if (writer->dialect->counts_keys)
    put_constants (out, "handle_modes", "PackedInt32Array", 0, portion->keys->len);
  g_string_append_printf (out, "\"points\": %s(", writer->dialect->floats);
  for (guint i = 0; i < portion->keys->len; i++)
    append_point (out, portion->keys, i, factor);
  g_string_append (out, "),\n");
  close_with_times (writer, out, portion->keys);
}

double
swoop_godot_animate (SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what, double factor,
                     const char *node, const char *property)
{
  g_autoptr (GArray) portions = swoop_godot_bake_portions (writer, baked, what);
  double first = swoop_keyframe (swoop_godot_portion (portions, 0)->keys, 0)->value[0];
  gboolean changes = swoop_godot_portion (portions, 0)->is_needed;

  for (guint i = 0; i < portions->len; i++)
    {
      const SwoopTrackPortion *portion = swoop_godot_portion (portions, i);

      changes |= portion->keys->len > 1 || fabs (swoop_keyframe (portion->keys, 0)->value[0] - first) > 1e-9;
    }
  for (guint i = 0; i < portions->len && changes; i++)
    put_bezier_track (writer, swoop_godot_portion (portions, i), factor, node, property);
  if (swoop_godot_portion (portions, 0)->kind == SWOOP_LAYER_BASE)
    first = swoop_bake_sample (baked, what, 0);
  return first * factor;
}

/* The keys of one portion at which the written value changes, and those values. */
typedef struct
{
  GArray *keys;
  GString *values;
} Steps;

static void
add_step (Steps *steps, double time, const GString *value)
{
  g_string_append_printf (steps->values, "%s%s", steps->keys->len > 0 ? ", " : "", value->str);
  g_array_append_vals (steps->keys, &(SwoopKeyframe){ time }, 1);
}

/* When Godot 4 seeks backwards, a discrete track takes the value of the next key and not the last. In
 * `motion`, each value therefore has a second key where it ends. */
static Steps
list_steps (const SwoopGodotWriter *writer, const SwoopTrackPortion *portion, SwoopGodotValueFunc append,
            gconstpointer data)
{
  Steps steps = { g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe)), g_string_new (NULL) };
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) last = g_string_new (NULL);
  const GArray *keys = portion->keys;
  gboolean both_ends = writer->dialect->step_update == DISCRETE && portion->tracks == &writer->motion;
  double since = 0;

  for (guint i = 0; i < keys->len; i++)
    {
      double time = swoop_keyframe (keys, i)->time;
      double gap = swoop_godot_gap (time);

      append (g_string_truncate (value, 0), (int) swoop_keyframe (keys, i)->value[0], data);
      if (g_string_equal (value, last))
        continue;
      if (both_ends && time - since > gap)
        add_step (&steps, time - gap / 2, last);
      add_step (&steps, time, value);
      g_string_assign (last, value->str);
      since = time;
    }
  if (both_ends && steps.keys->len > 1)
    add_step (&steps, writer->span.until + PAST_THE_END, last);
  return steps;
}

void
swoop_godot_animate_steps (SwoopGodotWriter *writer, const SwoopTrackPortion *portions, guint count,
                           const char *node, const char *property, SwoopGodotValueFunc append,
                           gconstpointer data)
{
  g_autofree Steps *steps = g_new (Steps, count);
  g_autoptr (GString) first = g_string_new (NULL);
  gboolean changes = portions->is_needed;

  append (first, (int) swoop_keyframe (portions->keys, 0)->value[0], data);
  g_string_append_printf (writer->nodes, "%s = %s\n", property, first->str);
  for (guint i = 0; i < count; i++)
    {
      steps[i] = list_steps (writer, &portions[i], append, data);
      changes |= !g_string_equal (steps[i].values, first);
    }
  for (guint i = 0; i < count; i++)
    {
      if (changes)
        {
          swoop_godot_open_track (portions[i].tracks, "value", node, property);
          g_string_append_printf (portions[i].tracks->text, "\"update\": %d,\n",
                                  writer->dialect->step_update);
          swoop_godot_close_track (writer, portions[i].tracks, steps[i].keys, steps[i].values->str);
        }
      g_array_unref (steps[i].keys);
      g_string_free (steps[i].values, TRUE);
    }
}
