/* The motion as a Lua module that returns a table: the JSON form, member for member. runtime/lua also reads
 * the text without running it, so it knows this much syntax and no more. */
#include "model/base/swoop-error.h"
#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-export.h"
#include "model/exporters/swoop-export-json.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define FIRST_LINE "-- A motion exported from Swoop, for swoop.lua to play."

/* A LuaJIT function holds 65,536 constants, and a value may take two with its key. A table of more values
 * than this is merged from several functions. */
#define MAX_WEIGHT 30000

/* Lua's compiler stops at 200 levels, of which a merged table takes five. */
#define MAX_DEPTH 36

static const char merge_function[] = "local function merge(parts)\n"
                                     "  local whole = {}\n"
                                     "  for _, part in ipairs(parts) do\n"
                                     "    for key, value in pairs(part()) do whole[key] = value end\n"
                                     "  end\n"
                                     "  return whole\n"
                                     "end\n";

typedef struct
{
  SwoopExportJob *job;
  GString *out;
  const char *owner; /* the name of the actor or path being written */
  GError **error;
} Writer;

/* An array's entries or an object's members, in order. */
typedef struct
{
  json_t *table, *value;
  size_t count; /* of those passed */
  void *member;
} Cursor;

static gboolean
step (Cursor *cursor)
{
  if (json_is_object (cursor->table))
    cursor->member = cursor->count == 0 ? json_object_iter (cursor->table)
                                        : json_object_iter_next (cursor->table, cursor->member);
  cursor->value = cursor->member ? json_object_iter_value (cursor->member)
                                 : json_array_get (cursor->table, cursor->count);
  cursor->count++;
  return cursor->value != NULL;
}

/* How many values @value is made of, or some number over MAX_WEIGHT. */
static gsize
weigh (json_t *value)
{
  gsize weight = 1;

  for (Cursor cursor = { value }; weight <= MAX_WEIGHT && step (&cursor);)
    weight += weigh (cursor.value);
  return weight;
}

static void
write_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || *c == '"' || *c == '\\')
      g_string_append_printf (out, "\\%03d", *c);
    else
      g_string_append_c (out, *c);
  g_string_append_c (out, '"');
}

static void
write_key (GString *out, const char *key)
{
  static const char *const keywords[] = { "and",   "break", "do",       "else",  "elseif", "end",
                                          "false", "for",   "function", "goto",  "if",     "in",
                                          "local", "nil",   "not",      "or",    "repeat", "return",
                                          "then",  "true",  "until",    "while", NULL };

  if (g_ascii_isalpha (key[0]) && key[strspn (key, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] == '\0' &&
      !g_strv_contains (keywords, key))
    g_string_append_printf (out, "%s = ", key);
  else
    {
      g_string_append_c (out, '[');
      write_string (out, key);
      g_string_append (out, "] = ");
    }
}

/* Of an entry in one of the motion's own lists. A detail has no name, and is that of the actor at its index.
 */
static const char *
get_owner (const Writer *writer, const Cursor *cursor)
{
  const GPtrArray *actors = writer->job->compiled->actors;
  const char *name = json_string_value (json_object_get (cursor->value, "name"));

  return name ? name : ((const SwoopCompiledActor *) g_ptr_array_index (actors, cursor->count - 1))->name;
}

static gboolean write_value (Writer *writer, json_t *value, int depth);

static gboolean
write_table (Writer *writer, json_t *table, int depth)
{
  gboolean merged = weigh (table) > MAX_WEIGHT;
  GString *out = writer->out;
  gsize load = 0;

  if (depth > MAX_DEPTH)
    return swoop_fail (writer->error, SWOOP_ERROR_LIMIT, _ ("The data of “%s” is nested too deeply for Lua"),
                       writer->owner);
  g_string_append (out, merged ? "merge{function() return {" : "{");
  for (Cursor cursor = { table }; step (&cursor);)
    {
      gsize weight = merged ? weigh (cursor.value) : 0;
      gboolean own_line = depth == 0 || (depth <= 3 && json_is_object (cursor.value)) ||
                          (depth == 2 && json_array_size (cursor.value) > 2);

      if (load > 0 && load + weight > MAX_WEIGHT)
        {
          g_string_append (out, "} end,\nfunction() return {");
          load = 0;
        }
      else if (cursor.count > 1)
        g_string_append (out,
                         own_line || (cursor.member == NULL && json_is_number (cursor.value)) ? "," : ", ");
      load += weight;
      if (depth == 1 && json_is_array (table))
        writer->owner = get_owner (writer, &cursor);
      if (own_line)
        g_string_append_printf (out, "\n%*s", 2 * depth + 2, "");
      if (cursor.member != NULL)
        write_key (out, json_object_iter_key (cursor.member));
      else if (merged)
        g_string_append_printf (out, "[%" G_GSIZE_FORMAT "] = ", cursor.count);
      if (!write_value (writer, cursor.value, depth + 1) ||
          (depth == 1 && !swoop_export_report (writer->job, 0.5, writer->error)))
        return FALSE;
    }
  g_string_append (out, merged ? "} end}" : "}");
  return TRUE;
}

static gboolean
write_value (Writer *writer, json_t *value, int depth)
{
  if (json_is_object (value) || json_is_array (value))
    return write_table (writer, value, depth);
  if (json_is_string (value))
    write_string (writer->out, json_string_value (value));
  else if (json_is_number (value))
    swoop_json_append_number (writer->out, json_number_value (value));
  else if (json_is_boolean (value))
    g_string_append (writer->out, json_is_true (value) ? "true" : "false");
  else
    {
      g_string_append (writer->out, "nil");
      swoop_export_warn (writer->job,
                         _ ("A Lua table cannot hold null, so it is left out of the data of “%s”"),
                         writer->owner);
    }
  return TRUE;
}

static gboolean
write_lua (SwoopExportJob *job, GError **error)
{
  g_autoptr (GBytes) text = swoop_motion_to_json (job->compiled);
  json_error_t problem;
  g_autoptr (json_t) motion =
      json_loadb (g_bytes_get_data (text, NULL), g_bytes_get_size (text), JSON_DECODE_INT_AS_REAL, &problem);
  g_autoptr (GString) out = g_string_new (FIRST_LINE "\n");
  Writer writer = { job, out, NULL, error };

  if (motion == NULL)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("The motion cannot be written as Lua: %s"), problem.text);
  g_string_append_printf (out, "%sreturn ", weigh (motion) > MAX_WEIGHT ? merge_function : "");
  if (!write_value (&writer, motion, 0))
    return FALSE;
  g_string_append_c (out, '\n');
  swoop_export_set_contents (job, g_string_free_to_bytes (g_steal_pointer (&out)));
  return TRUE;
}

static void
embed_stamp (GString *contents, const char *stamp)
{
  swoop_stamp_insert (contents, FIRST_LINE, " %s", stamp);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, "\\Q" FIRST_LINE "\\E");
}

const SwoopExporter swoop_lua_exporter = {
  .id = "lua",
  .label = N_ ("Lua Motion"),
  .summary = N_ ("The whole motion as a table, for the Lua runtime in LÖVE and Defold"),
  .suffix = "lua",
  .write = write_lua,
  .needs_runtime = TRUE,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
