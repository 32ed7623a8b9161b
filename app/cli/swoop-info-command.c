#include "app/cli/swoop-cli.h"
#include "app/cli/swoop-info-details.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-needs.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* That of the last move in its order. */
static const char *
get_repeat (const SwoopCompiledActor *actor)
{
  const SwoopActor *last = actor->source;

  for (int i = 0; i >= 0 && actor->detail.moves != NULL; i = swoop_detail_move (&actor->detail, i)->next)
    last = swoop_detail_move (&actor->detail, i)->body->source;
  return swoop_repeat_names[last->repeat];
}

static void
open_entry (GString *out, const char *name)
{
  swoop_json_new_line (out, 4);
  g_string_append_c (out, '{');
  swoop_json_put_string (out, "name", name);
}

static void
put_groups (GString *out, const SwoopCompiled *compiled)
{
  g_string_append (out, ",\n  \"groups\": [");
  for (guint i = 0; i < compiled->groups->len; i++)
    {
      const SwoopCompiledGroup *group = swoop_compiled_group (compiled, i);

      open_entry (out, group->name);
      if (group->parent >= 0)
        swoop_json_put_string (out, "group", swoop_compiled_group (compiled, (guint) group->parent)->name);
      swoop_json_put_number (out, "start", swoop_round (group->start, 9));
      swoop_json_put_number (out, "finish", swoop_round (group->finish, 9));
      swoop_json_put_raw (out, "actors", "[");
      for (guint k = 0; k < group->actors->len; k++)
        {
          const SwoopCompiledActor *actor =
              g_ptr_array_index (compiled->actors, g_array_index (group->actors, guint32, k));

          swoop_json_separate (out);
          swoop_json_append_string (out, actor->name);
        }
      g_string_append (out, "]}");
    }
  swoop_json_close (out, 2, ']');
}

static void
put_markers (GString *out, const SwoopCompiled *compiled)
{
  g_string_append (out, ",\n  \"markers\": [");
  for (guint i = 0; i < compiled->markers->len; i++)
    {
      const SwoopCompiledMarker *marker = swoop_compiled_marker (compiled, i);

      open_entry (out, marker->name);
      swoop_json_put_number (out, "time", marker->time);
      g_string_append_c (out, '}');
    }
  swoop_json_close (out, 2, ']');
}

static void
put_version (GString *out, const SwoopCompiled *compiled)
{
  g_autoptr (GArray) needs = swoop_list_needs (compiled);

  g_string_append_printf (out, ",\n  \"motion\": {\"version\": %u, \"needs\": [",
                          swoop_needs_get_version (needs));
  for (guint i = 0; i < needs->len; i++)
    {
      swoop_json_separate (out);
      swoop_json_append_string (out, g_array_index (needs, SwoopNeed, i).name);
    }
  g_string_append (out, "]}");
}

static void
describe_as_json (GString *out, const SwoopCompiled *compiled)
{
  g_string_append (out, "{\n  \"stage\": {");
  swoop_json_put_number (out, "width", compiled->stage.width);
  swoop_json_put_number (out, "height", compiled->stage.height);
  swoop_json_put_number (out, "fps", compiled->stage.fps);
  swoop_json_put_number (out, "duration", swoop_round (compiled->duration, 9));
  g_string_append (out, "},\n  \"paths\": [");
  for (guint i = 0; i < compiled->paths->len; i++)
    {
      const SwoopPath *path = ((SwoopCompiledPath *) g_ptr_array_index (compiled->paths, i))->source;

      open_entry (out, path->info.name);
      swoop_json_put_number (out, "length", swoop_round (swoop_path_get_outline (path)->length, 6));
      swoop_json_put_raw (out, "closed", path->closed ? "true" : "false");
      swoop_json_put_number (out, "nodes", path->nodes->len);
      g_string_append_c (out, '}');
    }
  swoop_json_close (out, 2, ']');
  g_string_append (out, ",\n  \"actors\": [");
  for (guint i = 0; i < compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (compiled->actors, i);

      open_entry (out, actor->name);
      swoop_json_put_number (out, "duration", swoop_round (actor->duration, 9));
      swoop_json_put_number (out, "start", swoop_actor_scene_start (actor->source));
      swoop_json_put_number (out, "copies", actor->copies->len);
      swoop_json_put_string (out, "repeat", get_repeat (actor));
      if (actor->path >= 0)
        swoop_json_put_string (
            out, "path",
            ((SwoopCompiledPath *) g_ptr_array_index (compiled->paths, actor->path))->source->info.name);
      swoop_info_put_details (out, compiled, actor);
      g_string_append_c (out, '}');
    }
  swoop_json_close (out, 2, ']');
  put_groups (out, compiled);
  put_markers (out, compiled);
  put_version (out, compiled);
  g_string_append (out, "\n}\n");
}

static void
describe_version (GString *out, const SwoopCompiled *compiled)
{
  g_autoptr (GArray) needs = swoop_list_needs (compiled);

  g_string_append_printf (out, _ ("Motion: version %u"), swoop_needs_get_version (needs));
  for (guint i = 0; i < needs->len; i++)
    g_string_append_printf (out, "%s%s", i == 0 ? " (" : ", ", g_array_index (needs, SwoopNeed, i).name);
  g_string_append (out, needs->len > 0 ? ")\n" : "\n");
}

static void
describe (GString *out, const SwoopCompiled *compiled)
{
  g_string_append_printf (
      out, _ ("Stage: %s × %s px, %s frames a second, %s s\n"),
      swoop_number_exact (compiled->stage.width).text, swoop_number_exact (compiled->stage.height).text,
      swoop_number_exact (compiled->stage.fps).text, swoop_number_rounded (compiled->duration, 3).text);
  for (guint i = 0; i < compiled->paths->len; i++)
    {
      const SwoopPath *path = ((SwoopCompiledPath *) g_ptr_array_index (compiled->paths, i))->source;
      g_autofree char *name = swoop_info_quote (path->info.name);

      g_string_append_printf (
          out, ngettext ("Path %s: %s px, %u node, %s\n", "Path %s: %s px, %u nodes, %s\n", path->nodes->len),
          name, swoop_number_rounded (swoop_path_get_outline (path)->length, 3).text, path->nodes->len,
          path->closed ? C_ ("path", "closed") : C_ ("path", "open"));
    }
  for (guint i = 0; i < compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (compiled->actors, i);
      g_autofree char *name = swoop_info_quote (actor->name);

      /* Translators: a name, two times, and a repeat mode as a project file spells it. */
      g_string_append_printf (out, _ ("Actor %s: %s s, starting at %s s, %s\n"), name,
                              swoop_number_rounded (actor->duration, 3).text,
                              swoop_number_rounded (swoop_actor_scene_start (actor->source), 3).text,
                              get_repeat (actor));
      swoop_info_describe_details (out, compiled, actor);
    }
  for (guint i = 0; i < compiled->groups->len; i++)
    {
      const SwoopCompiledGroup *group = swoop_compiled_group (compiled, i);
      g_autofree char *name = swoop_info_quote (group->name);

      g_string_append_printf (out,
                              ngettext ("Group %s: %u actor, from %s to %s s\n",
                                        "Group %s: %u actors, from %s to %s s\n", group->actors->len),
                              name, group->actors->len, swoop_number_rounded (group->start, 3).text,
                              swoop_number_rounded (group->finish, 3).text);
    }
  for (guint i = 0; i < compiled->markers->len; i++)
    {
      const SwoopCompiledMarker *marker = swoop_compiled_marker (compiled, i);
      g_autofree char *name = swoop_info_quote (marker->name);

      g_string_append_printf (out, _ ("Marker %s: at %s s\n"), name,
                              swoop_number_rounded (marker->time, 3).text);
    }
  describe_version (out, compiled);
}

static SwoopExit
run (char **files)
{
  g_autoptr (SwoopCompiled) compiled = swoop_cli_compile (files[0], SWOOP_USES_NO_ART, NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  if (compiled == NULL)
    return SWOOP_EXIT_FAILED;
  if (as_json)
    describe_as_json (out, compiled);
  else
    describe (out, compiled);
  swoop_cli_flush (out);
  return SWOOP_EXIT_OK;
}

const SwoopCliCommand swoop_info_command = { "info",  N_ ("FILE"), N_ ("Summarise a project"),
                                             options, FALSE,       run };
