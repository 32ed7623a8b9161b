/* An animation for each move, in a library for each actor, so that the player knows it as "Boss/Flee". */
#include "model/exporters/swoop-godot-writer.h"
#include "model/export/swoop-export-names.h"
#include "model/text/swoop-json.h"

/* The nodes are there already, so this keeps only the tracks that come of writing them again. */
static guint
put_animation (SwoopGodotWriter *writer, const SwoopBakedMove *move)
{
  g_autoptr (GString) nodes = g_string_new (NULL), tracks = g_string_new (NULL);
  SwoopGodotWriter alone = *writer;

  alone.span = move->span;
  alone.loops = move->loops;
  alone.endless = FALSE;
  alone.nodes = nodes;
  alone.motion = (SwoopGodotTracks){ tracks };
  for (guint i = 0; i < move->copies->len; i++)
    swoop_godot_put_actor (&alone, g_array_index (move->copies, SwoopBakedCopy, i));
  swoop_godot_put_events (&alone, move->events);
  return swoop_godot_put_animation (writer, move->name, move->span.until, move->loops, &alone.motion);
}

/* Adds an entry to a dictionary, under a name that an animation or a library can bear. */
static void
put_entry (const SwoopGodotWriter *writer, GString *out, GHashTable *taken, const char *wanted, guint id)
{
  g_autofree char *name = g_strdelimit (swoop_godot_dup_name (wanted), ",[", '_');

  g_string_append (out, out->str[out->len - 1] == '{' ? "\n" : ",\n");
  swoop_json_append_string (out, swoop_claim_name (taken, name));
  swoop_godot_append_reference (writer, g_string_append (out, ": "), "Sub", id);
}

gboolean
swoop_godot_put_moves (SwoopGodotWriter *writer, const GArray *moves, GString *libraries, GError **error)
{
  g_autoptr (GHashTable) actors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) library = g_string_new ("{");

  for (guint i = 0; i < moves->len; i++)
    {
      const SwoopBakedMove *move = &g_array_index (moves, SwoopBakedMove, i);
      guint id;

      if (!swoop_export_report (writer->job, 1, error))
        return FALSE;
      put_entry (writer, library, names, move->name, put_animation (writer, move));
      if (i + 1 < moves->len && g_str_equal (move[1].actor, move->actor))
        continue;
      id = swoop_godot_open_resource (writer, "AnimationLibrary");
      g_string_append_printf (writer->resources, "_data = %s\n}\n", library->str);
      put_entry (writer, libraries, actors, move->actor, id);
      g_string_assign (library, "{");
      g_hash_table_remove_all (names);
    }
  return TRUE;
}
