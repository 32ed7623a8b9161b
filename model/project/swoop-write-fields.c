#include "model/project/swoop-write-fields.h"

#include "model/scene/swoop-actor.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-path.h"
#include "model/text/swoop-json.h"

typedef struct
{
  GString *out;
  const SwoopFileWriter *file;
  const SwoopPath *path; /* the one that places are on, or NULL */
  int indent;            /* of the present line */
} Writing;

static void write_value (const Writing *writing, const SwoopField *field, gconstpointer record);

/* The keys of a table need no escapes. */
static void
write_key (GString *out, const char *key)
{
  swoop_json_separate (out);
  g_string_append_c (out, '"');
  g_string_append (out, key);
  g_string_append (out, "\": ");
}

static void
write_place (const Writing *writing, double place)
{
  if (place > 0 && place == swoop_path_count_segments (writing->path))
    swoop_json_append_string (writing->out, "end");
  else
    swoop_json_append_number (writing->out, place);
}

static void
write_pair (GString *out, const SwoopVec *pair)
{
  swoop_json_append_numbers (out, (double[]){ pair->x, pair->y }, 2);
}

static void
write_flags (GString *out, const SwoopField *field, guint flags)
{
  g_string_append_c (out, '[');
  for (guint i = 0; field->choices[i] != NULL; i++)
    if ((flags & 1U << i) != 0)
      {
        swoop_json_separate (out);
        swoop_json_append_string (out, field->choices[i]);
      }
  g_string_append_c (out, ']');
}

static void
write_ease (GString *out, const SwoopEase *ease)
{
  if (ease->family == SWOOP_EASE_BEZIER)
    swoop_json_append_numbers (out, (double[]){ ease->x1, ease->y1, ease->x2, ease->y2 }, 4);
  else
    swoop_json_append_string (out, swoop_ease_get_name (ease));
}

/* A file's name may be in any encoding. */
static void
write_text (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);

  swoop_json_append_string (out, valid);
}

/* Whether @target is an actor whose plain name would be read as a group's. */
static gboolean
is_shadowed (const Writing *writing, const SwoopField *field, const SwoopItemInfo *target)
{
  gconstpointer group = field->or_actor ? g_hash_table_lookup (writing->file->groups, target->name) : NULL;

  return group != NULL && group != target;
}

static void
write_reference (const Writing *writing, const SwoopField *field, gconstpointer record)
{
  const SwoopItemInfo *target = swoop_field_get_target (field, record, writing->file->items);

  if (target == NULL)
    g_string_append (writing->out, "null");
  else if (field->names_move)
    swoop_json_append_string (writing->out, swoop_actor_get_move_name ((const SwoopActor *) target));
  else if (is_shadowed (writing, field, target))
    {
      g_string_append_c (writing->out, '{');
      swoop_json_put_string (writing->out, "actor", target->name);
      g_string_append_c (writing->out, '}');
    }
  else
    swoop_json_append_string (writing->out, target->name);
}

static void
write_list (const Writing *writing, const SwoopField *list, gconstpointer record)
{
  SwoopListEntries entries = swoop_field_get_entries (list, record);
  Writing inner = *writing;

  inner.indent += 2;
  g_string_append_c (writing->out, '[');
  for (guint i = 0; i < entries.count; i++)
    {
      swoop_json_new_line (inner.out, inner.indent);
      write_value (&inner, list->entry, swoop_entry_at (entries, i));
    }
  swoop_json_close (writing->out, writing->indent, ']');
}

static gboolean
is_saved (const SwoopField *field, gconstpointer record, const SwoopPath *path)
{
  if (field->is_internal || !swoop_field_is_in_use (field, record))
    return FALSE;
  if (field->has_default != NULL)
    return !field->has_default (record, path);
  return field->required || field->always_saved || !swoop_field_is_default (field, record);
}

static gboolean
starts_line (const SwoopFieldTable *table, const SwoopField *field)
{
  if (table->layout == SWOOP_LAYOUT_HANGING)
    return field->type == SWOOP_FIELD_RECORD || swoop_field_is_list (field);
  return table->layout == SWOOP_LAYOUT_BLOCK;
}

/* Of a line that one of the table's fields starts. Hanging ones line up with the first, after the brace. */
static int
get_field_indent (const SwoopFieldTable *table, int indent)
{
  return table->layout == SWOOP_LAYOUT_HANGING ? indent + 1 : indent + 2;
}

static void
write_fields (Writing writing, const SwoopFieldTable *table, gconstpointer record)
{
  int indent = get_field_indent (table, writing.indent);

  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    {
      if (swoop_field_gives_path (field))
        writing.path = swoop_field_get_target (field, record, writing.file->items);
      if (!is_saved (field, record, writing.path))
        continue;
      if (starts_line (table, field))
        {
          writing.indent = indent;
          swoop_json_new_line (writing.out, indent);
        }
      write_key (writing.out, field->key);
      write_value (&writing, field, record);
    }
}

static void
write_moves (const Writing *writing, const SwoopActor *owner)
{
  const GPtrArray *moves = g_hash_table_lookup (writing->file->moves, GUINT_TO_POINTER (owner->info.id));
  int indent = get_field_indent (&swoop_actor_fields, writing->indent);

  if (moves == NULL)
    return;
  swoop_json_new_line (writing->out, indent);
  write_key (writing->out, SWOOP_MOVES_KEY);
  g_string_append_c (writing->out, '[');
  for (guint i = 0; i < moves->len; i++)
    {
      swoop_json_new_line (writing->out, indent + 2);
      swoop_write_record (writing->file, &swoop_move_fields, g_ptr_array_index (moves, i), indent + 2);
    }
  swoop_json_close (writing->out, indent, ']');
}

static void
write_record (const Writing *writing, const SwoopFieldTable *table, gconstpointer record)
{
  const SwoopField *short_field = swoop_fields_find (table, table->short_key);
  const char *extra = *swoop_fields_extra (table, record);

  if (short_field != NULL && extra == NULL && swoop_fields_are_default (table, record, short_field))
    {
      write_value (writing, short_field, record);
      return;
    }
  g_string_append_c (writing->out, '{');
  write_fields (*writing, table, record);
  if (table == &swoop_actor_fields)
    write_moves (writing, record);
  if (extra != NULL && table->layout != SWOOP_LAYOUT_INLINE)
    swoop_json_new_line (writing->out, get_field_indent (table, writing->indent));
  swoop_write_unknown_fields (writing->file, table, record);
  if (table->layout == SWOOP_LAYOUT_BLOCK)
    swoop_json_close (writing->out, writing->indent, '}');
  else
    g_string_append_c (writing->out, '}');
}

static void
write_value (const Writing *writing, const SwoopField *field, gconstpointer record)
{
  GString *out = writing->out;
  gconstpointer member = swoop_field_member (field, record);

  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      swoop_json_append_number (out, *(const double *) member);
      break;
    case SWOOP_FIELD_PLACE:
      write_place (writing, *(const double *) member);
      break;
    case SWOOP_FIELD_COUNT:
      swoop_json_append_number (out, *(const guint *) member);
      break;
    case SWOOP_FIELD_SWITCH:
      g_string_append (out, *(const gboolean *) member ? "true" : "false");
      break;
    case SWOOP_FIELD_CHOICE:
      swoop_json_append_string (out, field->choices[*(const guint *) member]);
      break;
    case SWOOP_FIELD_FLAGS:
      write_flags (out, field, *(const guint *) member);
      break;
    case SWOOP_FIELD_REFERENCE:
      write_reference (writing, field, record);
      break;
    case SWOOP_FIELD_TEXT:
    case SWOOP_FIELD_NAME:
    case SWOOP_FIELD_COLOR:
    case SWOOP_FIELD_FILE:
      write_text (out, *(const char *const *) member);
      break;
    case SWOOP_FIELD_DATA:
      g_string_append (out, *(const char *const *) member);
      break;
    case SWOOP_FIELD_PAIR:
      write_pair (out, member);
      break;
    case SWOOP_FIELD_RECTANGLE:
      swoop_json_append_numbers (out, member, 4);
      break;
    case SWOOP_FIELD_EASE:
      write_ease (out, member);
      break;
    case SWOOP_FIELD_RECORD:
      if (field->or_false && swoop_fields_are_absent (field->table, member))
        g_string_append (out, "false");
      else
        write_record (writing, swoop_field_get_table (field), member);
      break;
    case SWOOP_FIELD_LIST:
    case SWOOP_FIELD_INTERNED_LIST:
      write_list (writing, field, record);
      break;
    }
}

void
swoop_write_record (const SwoopFileWriter *file, const SwoopFieldTable *table, gconstpointer record,
                    int indent)
{
  write_record (&(Writing){ file->out, file, .indent = indent }, table, record);
}

void
swoop_write_fields (const SwoopFileWriter *file, const SwoopFieldTable *table, gconstpointer record,
                    int indent)
{
  write_fields ((Writing){ file->out, file, .indent = indent }, table, record);
}

static gboolean
is_later_key (const SwoopFieldTable *table, const char *key)
{
  const SwoopField *field = swoop_fields_find (table, key);

  for (SwoopItemKind kind = 0; table == &swoop_scene_fields && kind < SWOOP_N_ITEM_KINDS; kind++)
    if (g_str_equal (swoop_item_classes[kind]->list_name, key))
      return TRUE;
  if (table == &swoop_actor_fields && g_str_equal (key, SWOOP_MOVES_KEY))
    return TRUE;
  return field != NULL && field->since > 0 && !field->is_internal;
}

static void
write_clear_of_later_keys (GString *out, const SwoopFieldTable *table, const char *extra)
{
  g_autofree char *text = g_strconcat ("{", extra, "}", NULL);
  g_autoptr (json_t) members = json_loads (text, 0, NULL);

  for (void *member = json_object_iter (members); member != NULL;
       member = json_object_iter_next (members, member))
    {
      g_autoptr (GString) key = g_string_new (json_object_iter_key (member));

      if (is_later_key (table, key->str))
        while (json_object_get (members, key->str) != NULL)
          g_string_prepend (key, "v1_");
      swoop_json_put_name (out, key->str);
      swoop_json_append_value (out, json_object_iter_value (member));
    }
}

void
swoop_write_unknown_fields (const SwoopFileWriter *file, const SwoopFieldTable *table, gconstpointer record)
{
  const char *extra = *swoop_fields_extra (table, record);

  if (extra != NULL && file->version > 1)
    write_clear_of_later_keys (file->out, table, extra);
  else
    swoop_json_put_extra (file->out, extra);
}
