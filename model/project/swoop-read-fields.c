#include "model/project/swoop-read-fields.h"

#include "model/scene/swoop-fields.h"
#include "model/scene/swoop-path.h"

#include <glib/gi18n.h>

typedef struct
{
  SwoopJsonReader *reader;
  SwoopItemNames *names;
  const SwoopPath *path; /* the one that places are on, or NULL */
} Reading;

/* @value is not null unless it is a list's entry, and @key, which is for messages, is NULL only then. */
static void read_value (const Reading *reading, const SwoopField *field, const char *key, json_t *value,
                        gpointer record);

static double
read_place (const Reading *reading, const char *key, const json_t *value)
{
  if (g_strcmp0 (json_string_value (value), "end") == 0)
    return reading->path ? swoop_path_count_segments (reading->path) : 0;
  if (!json_is_number (value))
    swoop_reader_fail (reading->reader, key, _ ("must be a number or “end”"));
  return json_number_value (value);
}

static SwoopVec
read_pair (SwoopJsonReader *reader, const char *key, const json_t *value)
{
  double numbers[2] = { 0 };

  swoop_reader_as_numbers (reader, value, key, numbers, 2);
  return swoop_vec (numbers[0], numbers[1]);
}

static guint
read_flags (SwoopJsonReader *reader, const SwoopField *field, const char *key, const json_t *value)
{
  gsize outer = swoop_reader_enter (reader, key);
  guint flags = 0;

  swoop_reader_check_list (reader, value, NULL, G_MAXUINT);
  for (size_t i = 0; i < json_array_size (value) && reader->error == NULL; i++)
    {
      gsize mark = swoop_reader_enter_index (reader, i);

      flags |= 1U << swoop_reader_as_choice (reader, json_array_get (value, i), NULL, field->choices);
      swoop_reader_leave (reader, mark);
    }
  swoop_reader_leave (reader, outer);
  return flags;
}

static SwoopEase
read_ease (SwoopJsonReader *reader, const char *key, const json_t *value)
{
  SwoopEase ease = { 0 };
  const char *name;

  if (json_is_array (value))
    {
      double points[4] = { 0 };

      swoop_reader_as_numbers (reader, value, key, points, 4);
      return swoop_ease_bezier (points[0], points[1], points[2], points[3]);
    }
  name = swoop_reader_as_string (reader, value, key);
  if (name != NULL && !swoop_ease_parse (name, &ease))
    swoop_reader_fail (
        reader, key,
        _ ("“%s” is not an ease. Use linear, hold, smooth, [x1, y1, x2, y2], or one of sine, quad, cubic, "
           "quart, quint, expo, circ, back, elastic and bounce followed by -in, -out or -in-out"),
        name);
  return ease;
}

static const char *
read_file (SwoopJsonReader *reader, const SwoopField *field, const char *key, const json_t *value)
{
  const char *file = swoop_reader_as_name (reader, value, key);

  if (file == NULL && field->required)
    swoop_reader_fail (reader, key, _ ("is missing"));
  return file;
}

static guint32
read_reference (const Reading *reading, SwoopItemKind kind, const char *key, const json_t *value)
{
  const char *name = swoop_reader_as_string (reading->reader, value, key);

  return name ? swoop_item_names_refer (reading->names, reading->reader, key, kind, name) : 0;
}

static guint32
read_move_name (const Reading *reading, const char *key, const json_t *value)
{
  const char *name = swoop_reader_as_string (reading->reader, value, key);
  gpointer id = name ? g_hash_table_lookup (reading->names->move_ids, name) : NULL;

  if (name != NULL && id == NULL)
    swoop_reader_fail (reading->reader, key, _ ("the actor has no move named “%s”"), name);
  return GPOINTER_TO_UINT (id);
}

/* A plain name is the group's if both have it, and {"actor": name} is always the actor's. */
static guint32
read_group_or_actor (const Reading *reading, const char *key, const json_t *value)
{
  const json_t *actor = json_object_get (value, "actor");
  const char *name;
  guint32 id;

  if (actor != NULL && json_object_size (value) == 1)
    return read_reference (reading, SWOOP_ITEM_ACTOR, key, actor);
  name = swoop_reader_as_string (reading->reader, value, key);
  if (name == NULL)
    return 0;
  id = swoop_item_names_find (reading->names, SWOOP_ITEM_GROUP, name);
  if (id == 0)
    id = swoop_item_names_find (reading->names, SWOOP_ITEM_ACTOR, name);
  if (id == 0)
    swoop_reader_fail (reading->reader, key, _ ("there is no group or actor named “%s”"), name);
  return id;
}

static void
read_entries (const Reading *reading, const SwoopField *list, const char *key, json_t *array, GArray *entries)
{
  const SwoopFieldTable *table = swoop_field_get_table (list->entry);
  gsize outer = swoop_reader_enter (reading->reader, key), size = swoop_field_get_size (list->entry);

  swoop_reader_check_list (reading->reader, array, NULL, (guint) list->max);
  /* Makes room for them all at once. */
  if (reading->reader->error == NULL && json_array_size (array) > entries->len)
    {
      guint given = entries->len;

      g_array_set_size (g_array_set_size (entries, (guint) json_array_size (array)), given);
    }
  for (guint i = 0; i < json_array_size (array) && reading->reader->error == NULL; i++)
    {
      gsize mark = swoop_reader_enter_index (reading->reader, i);
      gpointer entry = memset (g_array_set_size (entries, i + 1)->data + i * size, 0, size);

      swoop_field_init (list->entry, entry);
      if (table != NULL && table->has_id)
        *(guint32 *) entry = swoop_new_id ();
      read_value (reading, list->entry, NULL, json_array_get (array, i), entry);
      swoop_reader_leave (reading->reader, mark);
    }
  swoop_reader_leave (reading->reader, outer);
}

static gconstpointer
read_interned_list (const Reading *reading, const SwoopField *list, const char *key, json_t *array)
{
  gsize size = swoop_field_get_size (list->entry);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, (guint) size);

  read_entries (reading, list, key, array, entries);
  return swoop_intern_list (entries->data, entries->len, size);
}

/* @first is the first of the rows that have its tag. */
static void
count_alternatives (const Reading *reading, const SwoopField *first, const SwoopField *end, json_t *object)
{
  guint given = 0;

  for (const SwoopField *field = first; field < end && field->tag == first->tag; field++)
    given += swoop_item_names_know (reading->names, field->since) && swoop_reader_has (object, field->key);
  if (given > 1 || (given == 0 && first->tag->required))
    swoop_reader_fail (reading->reader, NULL, "%s", _ (first->tag->complaint));
}

static void
fall_back (const SwoopField *field, gpointer record)
{
  if (field->type == SWOOP_FIELD_COUNT)
    SWOOP_FIELD_VALUE (guint, field, record) = (guint) field->get_fallback (record);
  else
    SWOOP_FIELD_VALUE (double, field, record) = field->get_fallback (record);
}

static void
take_field (const Reading *reading, const SwoopField *field, json_t *object, gpointer record)
{
  g_autoptr (json_t) value = swoop_reader_take (object, field->key);

  swoop_reader_expect (reading->reader, object, field->key);
  if (value != NULL)
    {
      reading->names->met_later_key |= field->since > 0;
      swoop_field_put_in_use (field, record);
      read_value (reading, field, field->key, value, record);
    }
  else if (field->required)
    swoop_reader_require (reading->reader, object, field->key);
  else if (field->get_fallback != NULL)
    fall_back (field, record);
  if (field->fill_default != NULL && swoop_field_is_default (field, record))
    field->fill_default (record, reading->path);
}

static void
take_fields (Reading reading, const SwoopFieldTable *table, json_t *object, gpointer record)
{
  const SwoopField *end = table->fields + table->count;
  const SwoopFieldTag *counted = NULL;

  for (const SwoopField *field = table->fields; field < end; field++)
    if (field->implies_kind && swoop_reader_has (object, field->key))
      swoop_field_put_in_use (field, record);
  for (const SwoopField *field = table->fields; field < end; field++)
    {
      if (field->is_internal || swoop_field_is_of_other_kind (field, record) ||
          !swoop_item_names_know (reading.names, field->since))
        continue;
      if (field->tag != NULL && field->tag != counted)
        count_alternatives (&reading, field, end, object);
      counted = field->tag;
      take_field (&reading, field, object, record);
      if (swoop_field_gives_path (field))
        reading.path = swoop_field_get_target (field, record, reading.names->items);
    }
}

static void
read_record (const Reading *reading, const SwoopFieldTable *table, const char *key, json_t *value,
             gpointer record)
{
  if (!json_is_object (value) && table->short_key != NULL)
    read_value (reading, swoop_fields_find (table, table->short_key), key, value, record);
  else if (swoop_reader_check_object (reading->reader, value, key))
    {
      gsize mark = swoop_reader_enter (reading->reader, key);

      take_fields (*reading, table, value, record);
      *swoop_fields_extra (table, record) = swoop_reader_take_rest (reading->reader, value);
      swoop_reader_leave (reading->reader, mark);
    }
}

static void
read_value (const Reading *reading, const SwoopField *field, const char *key, json_t *value, gpointer record)
{
  SwoopJsonReader *reader = reading->reader;
  gpointer member = swoop_field_member (field, record);

  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      *(double *) member = swoop_reader_as_number (reader, value, key, 0);
      break;
    case SWOOP_FIELD_PLACE:
      *(double *) member = read_place (reading, key, value);
      break;
    case SWOOP_FIELD_COUNT:
      *(guint *) member = swoop_reader_as_count (reader, value, key, 0);
      break;
    case SWOOP_FIELD_SWITCH:
      *(gboolean *) member = swoop_reader_as_boolean (reader, value, key);
      break;
    case SWOOP_FIELD_CHOICE:
      *(guint *) member = swoop_reader_as_choice (reader, value, key, field->choices);
      break;
    case SWOOP_FIELD_FLAGS:
      *(guint *) member = read_flags (reader, field, key, value);
      break;
    case SWOOP_FIELD_REFERENCE:
      if (field->names_move)
        *(guint32 *) member = read_move_name (reading, key, value);
      else if (field->or_actor)
        *(guint32 *) member = read_group_or_actor (reading, key, value);
      else
        *(guint32 *) member = read_reference (reading, field->target, key, value);
      break;
    case SWOOP_FIELD_TEXT:
      *(const char **) member = swoop_reader_as_name (reader, value, key);
      break;
    case SWOOP_FIELD_NAME:
    case SWOOP_FIELD_COLOR:
      *(const char **) member = swoop_reader_as_string (reader, value, key);
      break;
    case SWOOP_FIELD_FILE:
      *(const char **) member = read_file (reader, field, key, value);
      break;
    case SWOOP_FIELD_DATA:
      *(const char **) member = swoop_json_intern (value);
      break;
    case SWOOP_FIELD_PAIR:
      *(SwoopVec *) member = read_pair (reader, key, value);
      break;
    case SWOOP_FIELD_RECTANGLE:
      swoop_reader_as_numbers (reader, value, key, member, 4);
      break;
    case SWOOP_FIELD_EASE:
      *(SwoopEase *) member = read_ease (reader, key, value);
      break;
    case SWOOP_FIELD_RECORD:
      if (!(field->or_false && json_is_false (value)))
        read_record (reading, swoop_field_get_table (field), key, value, member);
      break;
    case SWOOP_FIELD_LIST:
      read_entries (reading, field, key, value, *(GArray **) member);
      break;
    case SWOOP_FIELD_INTERNED_LIST:
      *(gconstpointer *) member = read_interned_list (reading, field, key, value);
      break;
    }
}

void
swoop_read_fields (SwoopJsonReader *reader, SwoopItemNames *names, const SwoopFieldTable *table,
                   json_t *object, gpointer record)
{
  take_fields ((Reading){ reader, names }, table, object, record);
}
