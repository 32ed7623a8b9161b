/* The node `Moves`, whose script is godot/moves.gd. It has an AnimationPlayer for each actor with moves,
 * since a player plays only one animation at a time. */
#include "model/export/swoop-export-names.h"
#include "model/exporters/swoop-godot-resources.h"
#include "model/exporters/swoop-godot-writer.h"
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
  swoop_godot_put_events (&alone, "Moves", move->events);
  return swoop_godot_put_animation (writer, move->name, move->span.until, move->loops, &alone.motion);
}

/* Adds an entry to an open library, under a name that an animation can bear. */
static void
put_entry (SwoopGodotWriter *writer, GString *library, GHashTable *taken, const SwoopBakedMove *move)
{
  g_autofree char *name = g_strdelimit (swoop_godot_dup_name (move->name), ",[", '_');

  g_string_append (library, library->len > 0 ? ",\n" : "");
  swoop_json_append_string (library, swoop_claim_name (taken, name));
  swoop_godot_append_reference (writer, g_string_append (library, ": "), "Sub", put_animation (writer, move));
}

static void
put_player (SwoopGodotWriter *writer, GHashTable *taken, const char *actor, const char *library)
{
  g_autofree char *name = swoop_godot_dup_name (actor);
  guint id = swoop_godot_open_resource (writer, "AnimationLibrary");
  GString *out = writer->nodes;

  g_string_append_printf (writer->resources, "_data = {\n%s\n}\n", library);
  swoop_godot_open_node (writer, swoop_claim_name (taken, name), "AnimationPlayer", "Moves");
  g_string_append (out, "root_node = NodePath(\"../..\")\nlibraries = {\n\"\": ");
  swoop_godot_append_reference (writer, out, "Sub", id);
  swoop_json_append_string (g_string_append (out, "\n}\nmetadata/name = "), actor);
  g_string_append_c (out, '\n');
}

gboolean
swoop_godot_put_moves (SwoopGodotWriter *writer, const GArray *moves, GError **error)
{
  g_autoptr (GHashTable) actors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) library = g_string_new (NULL);
  g_autoptr (GBytes) script = NULL;

  if (moves->len == 0)
    return TRUE;
  script = g_resource_lookup_data (swoop_godot_get_resource (), "/godot/moves.gd", 0, NULL);
  swoop_godot_open_node (writer, "Moves", "Node", ".");
  swoop_godot_put_script (writer, g_bytes_get_data (script, NULL));
  for (guint i = 0; i < moves->len; i++)
    {
      const SwoopBakedMove *move = &g_array_index (moves, SwoopBakedMove, i);

      if (!swoop_export_report (writer->job, 1, error))
        return FALSE;
      put_entry (writer, library, names, move);
      if (i + 1 < moves->len && g_str_equal (move[1].actor, move->actor))
        continue;
      put_player (writer, actors, move->actor, library->str);
      g_string_truncate (library, 0);
      g_hash_table_remove_all (names);
    }
  return TRUE;
}
