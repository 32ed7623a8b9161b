#include "model/project/swoop-check-fields.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/scene/swoop-fields.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

typedef struct
{
  GHashTable *paths;
  const SwoopPath *path; /* the one that places are on, or NULL */
  GError **error;
} Checking;

/* A message begins with @key, which is "" for a list's entry, and each caller puts its own in front. */
static gboolean check_value (const Checking *checking, const SwoopField *field, const char *key,
                             gconstpointer record);

gboolean
swoop_fail_in (GError **error, const char *format, ...)
{
  g_autofree char *prefix = NULL;
  va_list arguments;

  va_start (arguments, format);
  prefix = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_prefix_error_literal (error, prefix);
  return FALSE;
}

gboolean
swoop_fail_in_item (GError **error, const SwoopScene *scene, SwoopItemKind kind, guint index,
                    const char *separator)
{
  g_autofree char *address = swoop_scene_dup_address (scene, kind, index);

  return swoop_fail_in (error, "%s%s", address, separator);
}

static gboolean
fail_range (const char *key, const char *index, double value, double min, double max, GError **error)
{
  g_autofree char *name = g_strconcat (key, index, NULL);

  /* Translators: a field's name, then three numbers. */
  return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("%s: must be from %s to %s, but is %s"), name,
                     swoop_number_exact (min).text, swoop_number_exact (max).text,
                     swoop_number_exact (value).text);
}

/* @index is as in "[0]", or "". */
static inline gboolean
check_range (const char *key, const char *index, double value, double min, double max, GError **error)
{
  return (value >= min && value <= max) || fail_range (key, index, value, min, max, error);
}

static gboolean
check_number (const SwoopField *field, const char *key, double value, gconstpointer record, GError **error)
{
  if (value == 0 && field->zero_too)
    return TRUE;
  return check_range (key, "", value, field->min, field->get_max ? field->get_max (record) : field->max,
                      error);
}

static double
get_last_place (const SwoopField *field, const SwoopPath *path)
{
  if (path == NULL || path->closed)
    return field->max;
  return swoop_path_count_segments (path);
}

static gboolean
check_pair (const SwoopField *field, const char *key, const SwoopVec *pair, GError **error)
{
  return check_range (key, "[0]", pair->x, field->min, field->max, error) &&
         check_range (key, "[1]", pair->y, field->min, field->max, error);
}

static gboolean
check_rectangle (const SwoopField *field, const char *key, const double numbers[4], GError **error)
{
  return check_range (key, "[0]", numbers[0], field->min, field->max, error) &&
         check_range (key, "[1]", numbers[1], field->min, field->max, error) &&
         check_range (key, "[2]", numbers[2], 0, field->max, error) &&
         check_range (key, "[3]", numbers[3], 0, field->max, error);
}

static inline gboolean
check_ease (const char *key, const SwoopEase *ease, GError **error)
{
  return check_range (key, "[0]", ease->x1, 0, 1, error) &&
         check_range (key, "[1]", ease->y1, -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH, error) &&
         check_range (key, "[2]", ease->x2, 0, 1, error) &&
         check_range (key, "[3]", ease->y2, -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH, error);
}

static gboolean
check_name (const char *key, const char *name, GError **error)
{
  if (name == NULL || name[0] == '\0' || g_utf8_strlen (name, -1) > SWOOP_MAX_NAME_LENGTH)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("%s: must have from 1 to %d characters"), key,
                       SWOOP_MAX_NAME_LENGTH);
  return TRUE;
}

gboolean
swoop_check_name_is_new (const char *name, GHashTable *names, GError **error)
{
  if (!g_hash_table_add (names, (gpointer) name))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("name: “%s” is already in use"), name);
  return TRUE;
}

static gboolean
check_color (const char *key, const char *color, GError **error)
{
  if (color != NULL &&
      (color[0] != '#' || strlen (color) != 7 || strspn (color + 1, "0123456789abcdefABCDEF") != 6))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("%s: must look like “#3584e4”"), key);
  return TRUE;
}

/* Of the number that is @offset bytes into the field's member, in each entry that uses the field. */
static gboolean
is_column_in_range (const SwoopField *field, SwoopListEntries entries, gsize offset, double min, double max)
{
  const char *entry = entries.first;

  offset += field->offset;
  for (guint i = 0; i < entries.count; i++, entry += entries.size)
    {
      double number = G_STRUCT_MEMBER (double, entry, offset);

      if (!(number >= min && number <= max) && swoop_field_is_in_use (field, entry))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_column_of_eases_in_range (const SwoopField *field, SwoopListEntries entries)
{
  for (guint i = 0; i < entries.count; i++)
    if (!check_ease (field->key, swoop_field_member (field, swoop_entry_at (entries, i)), NULL))
      return FALSE;
  return TRUE;
}

static gboolean
is_column_unused (const SwoopField *field, SwoopListEntries entries)
{
  for (guint i = 0; i < entries.count; i++)
    if (swoop_field_is_in_use (field, swoop_entry_at (entries, i)))
      return FALSE;
  return TRUE;
}

static gboolean are_plainly_sound (const SwoopFieldTable *table, SwoopListEntries entries,
                                   const SwoopPath *path);

static gboolean
is_column_plainly_sound (const SwoopField *field, SwoopListEntries entries, const SwoopPath *path)
{
  if (field->get_max != NULL || swoop_field_gives_path (field) || (field->needs_path && path == NULL))
    return is_column_unused (field, entries);
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      return is_column_in_range (field, entries, 0, field->min, field->max);
    case SWOOP_FIELD_PLACE:
      return is_column_in_range (field, entries, 0, 0, get_last_place (field, path));
    case SWOOP_FIELD_PAIR:
      return is_column_in_range (field, entries, offsetof (SwoopVec, x), field->min, field->max) &&
             is_column_in_range (field, entries, offsetof (SwoopVec, y), field->min, field->max);
    case SWOOP_FIELD_EASE:
      return is_column_of_eases_in_range (field, entries);
    case SWOOP_FIELD_RECORD:
      entries.first += field->offset;
      return are_plainly_sound (swoop_field_get_table (field), entries, path);
    case SWOOP_FIELD_SWITCH:
    case SWOOP_FIELD_CHOICE:
    case SWOOP_FIELD_REFERENCE:
    case SWOOP_FIELD_TEXT:
    case SWOOP_FIELD_FILE:
    case SWOOP_FIELD_DATA:
      return TRUE;
    default:
      return FALSE;
    }
}

/* There may be 100,000 nodes or keys to check on each motion of a drag, and a field at a time is several
 * times quicker than an entry at a time. FALSE only means that they need a closer look. */
static gboolean
are_plainly_sound (const SwoopFieldTable *table, SwoopListEntries entries, const SwoopPath *path)
{
  for (guint i = 0; i < table->count; i++)
    if (!is_column_plainly_sound (&table->fields[i], entries, path))
      return FALSE;
  return table->check == NULL;
}

static gboolean
check_names_differ (const SwoopFieldTable *table, const char *key, SwoopListEntries entries, GError **error)
{
  const SwoopField *name = swoop_fields_find (table, "name");
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < entries.count; i++)
    if (!swoop_check_name_is_new (SWOOP_FIELD_VALUE (const char *, name, swoop_entry_at (entries, i)), names,
                                  error))
      return swoop_fail_in (error, "%s[%u].", key, i);
  return TRUE;
}

static gboolean
check_list (const Checking *checking, const SwoopField *list, const char *key, gconstpointer record)
{
  SwoopListEntries entries = swoop_field_get_entries (list, record);
  const SwoopFieldTable *table = swoop_field_get_table (list->entry);

  if (entries.count > list->max)
    return swoop_fail (checking->error, SWOOP_ERROR_LIMIT, _ ("%s: has %u entries, and the limit is %u"), key,
                       entries.count, (guint) list->max);
  if (entries.count == 0 || (table != NULL && are_plainly_sound (table, entries, checking->path)))
    return TRUE;
  for (guint i = 0; i < entries.count; i++)
    if (!check_value (checking, list->entry, "", swoop_entry_at (entries, i)))
      return swoop_fail_in (checking->error, "%s[%u]", key, i);
  return !list->unique_names || check_names_differ (table, key, entries, checking->error);
}

static gboolean
check_fields (Checking checking, const SwoopFieldTable *table, gconstpointer record)
{
  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    {
      if (!swoop_field_is_in_use (field, record))
        continue;
      if (swoop_field_gives_path (field))
        checking.path = swoop_field_get_target (field, record, checking.paths);
      if (field->needs_path && checking.path == NULL)
        return swoop_fail (checking.error, SWOOP_ERROR_INVALID, _ ("%s: the actor has no path"), field->key);
      if (!check_value (&checking, field, field->key, record))
        return FALSE;
    }
  return table->check == NULL || table->check (record, checking.error);
}

static gboolean
check_record (const Checking *checking, const SwoopFieldTable *table, const char *key, gconstpointer record)
{
  const SwoopField *short_field;

  if (check_fields (*checking, table, record))
    return TRUE;
  /* A list that stands for its record goes by the record's key, as in "tracks.x[0]". */
  short_field = swoop_fields_find (table, table->short_key);
  if (short_field == NULL || !swoop_field_is_list (short_field) ||
      !swoop_fields_are_default (table, record, short_field))
    return swoop_fail_in (checking->error, "%s.", key);
  g_clear_error (checking->error);
  return check_list (checking, short_field, key, record);
}

static gboolean
check_value (const Checking *checking, const SwoopField *field, const char *key, gconstpointer record)
{
  gconstpointer member = swoop_field_member (field, record);
  GError **error = checking->error;

  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      return check_number (field, key, *(const double *) member, record, error);
    case SWOOP_FIELD_PLACE:
      return check_range (key, "", *(const double *) member, 0, get_last_place (field, checking->path),
                          error);
    case SWOOP_FIELD_COUNT:
      return check_number (field, key, *(const guint *) member, record, error);
    case SWOOP_FIELD_REFERENCE:
      if (field->required && *(const guint32 *) member == 0)
        return swoop_fail (error, SWOOP_ERROR_INVALID, "%s: %s", key, _ ("is missing"));
      return TRUE;
    case SWOOP_FIELD_NAME:
      return check_name (key, *(const char *const *) member, error);
    case SWOOP_FIELD_COLOR:
      return check_color (key, *(const char *const *) member, error);
    case SWOOP_FIELD_PAIR:
      return check_pair (field, key, member, error);
    case SWOOP_FIELD_RECTANGLE:
      return check_rectangle (field, key, member, error);
    case SWOOP_FIELD_EASE:
      return check_ease (key, member, error);
    case SWOOP_FIELD_RECORD:
      if (field->key != NULL && swoop_fields_are_absent (swoop_field_get_table (field), member))
        return TRUE;
      return check_record (checking, swoop_field_get_table (field), key, member);
    case SWOOP_FIELD_LIST:
    case SWOOP_FIELD_INTERNED_LIST:
      return check_list (checking, field, key, record);
    default:
      return TRUE;
    }
}

gboolean
swoop_check_fields (const SwoopFieldTable *table, gconstpointer record, GHashTable *paths, GError **error)
{
  return check_fields ((Checking){ paths, .error = error }, table, record);
}
