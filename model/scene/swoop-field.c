#include "model/scene/swoop-field.h"

#include "model/scene/swoop-fields.h"

#include <string.h>

gconstpointer
swoop_intern_list (gconstpointer entries, guint count, gsize entry_size)
{
  static GMutex mutex;
  static GHashTable *lists;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gsize size = sizeof (SwoopInternedList) + count * entry_size;
  g_autoptr (GBytes) bytes = NULL;
  SwoopInternedList *list;

  if (count == 0)
    return NULL;
  list = g_malloc0 (size);
  list->count = count;
  memcpy (list->entries, entries, count * entry_size);
  bytes = g_bytes_new_take (list, size);
  if (lists == NULL)
    lists = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  if (!g_hash_table_contains (lists, bytes))
    g_hash_table_insert (lists, g_bytes_ref (bytes), list);
  return g_hash_table_lookup (lists, bytes);
}

gsize
swoop_field_get_size (const SwoopField *field)
{
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
    case SWOOP_FIELD_PLACE:
      return sizeof (double);
    case SWOOP_FIELD_COUNT:
    case SWOOP_FIELD_SWITCH:
    case SWOOP_FIELD_FLAGS:
    case SWOOP_FIELD_CHOICE:
    case SWOOP_FIELD_REFERENCE:
      return sizeof (guint);
    case SWOOP_FIELD_PAIR:
      return sizeof (SwoopVec);
    case SWOOP_FIELD_RECTANGLE:
      return sizeof (double[4]);
    case SWOOP_FIELD_EASE:
      return sizeof (SwoopEase);
    case SWOOP_FIELD_RECORD:
      return swoop_field_get_table (field)->size;
    default:
      return sizeof (gpointer);
    }
}

SwoopListEntries
swoop_field_get_entries (const SwoopField *list, gconstpointer record)
{
  SwoopListEntries entries = { .size = swoop_field_get_size (list->entry) };

  if (list->type == SWOOP_FIELD_LIST)
    {
      GArray *array = SWOOP_FIELD_VALUE (GArray *, list, record);

      entries.first = array->data;
      entries.count = array->len;
    }
  else if (SWOOP_FIELD_VALUE (gpointer, list, record) != NULL)
    {
      SwoopInternedList *interned = SWOOP_FIELD_VALUE (SwoopInternedList *, list, record);

      entries.first = interned->entries;
      entries.count = interned->count;
    }
  return entries;
}

void
swoop_field_init (const SwoopField *field, gpointer record)
{
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      SWOOP_FIELD_VALUE (double, field, record) = field->fallback;
      break;
    case SWOOP_FIELD_COUNT:
    case SWOOP_FIELD_SWITCH:
    case SWOOP_FIELD_FLAGS:
      SWOOP_FIELD_VALUE (guint, field, record) = (guint) field->fallback;
      break;
    case SWOOP_FIELD_PAIR:
      SWOOP_FIELD_VALUE (SwoopVec, field, record) = field->fallback_pair;
      break;
    case SWOOP_FIELD_RECORD:
      swoop_fields_init (swoop_field_get_table (field), swoop_field_member (field, record));
      break;
    case SWOOP_FIELD_LIST:
      SWOOP_FIELD_VALUE (GArray *, field, record) =
          g_array_new (FALSE, FALSE, (guint) swoop_field_get_size (field->entry));
      break;
    default:
      break;
    }
}

static gboolean
lists_equal (const SwoopField *list, gconstpointer a, gconstpointer b)
{
  SwoopListEntries first = swoop_field_get_entries (list, a), second = swoop_field_get_entries (list, b);

  if (first.count != second.count)
    return FALSE;
  if (first.first == second.first)
    return TRUE;
  for (guint i = 0; i < first.count; i++)
    {
      gconstpointer one = swoop_entry_at (first, i), other = swoop_entry_at (second, i);

      /* An edit leaves most of a long list as it was copied, byte for byte. */
      if (memcmp (one, other, first.size) != 0 && !swoop_field_equal (list->entry, one, other))
        return FALSE;
    }
  return TRUE;
}

static gboolean
rectangles_equal (const double a[4], const double b[4])
{
  return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
}

static gboolean
records_equal (const SwoopField *field, gconstpointer a, gconstpointer b)
{
  const SwoopFieldTable *table = swoop_field_get_table (field);
  gboolean is_nested = field->key != NULL;

  if (is_nested && swoop_fields_are_absent (table, a) && swoop_fields_are_absent (table, b))
    return TRUE;
  return swoop_fields_equal (table, a, b);
}

gboolean
swoop_field_equal (const SwoopField *field, gconstpointer a, gconstpointer b)
{
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
    case SWOOP_FIELD_PLACE:
      return SWOOP_FIELD_VALUE (double, field, a) == SWOOP_FIELD_VALUE (double, field, b);
    case SWOOP_FIELD_COUNT:
    case SWOOP_FIELD_SWITCH:
    case SWOOP_FIELD_FLAGS:
    case SWOOP_FIELD_CHOICE:
    case SWOOP_FIELD_REFERENCE:
      return SWOOP_FIELD_VALUE (guint, field, a) == SWOOP_FIELD_VALUE (guint, field, b);
    case SWOOP_FIELD_PAIR:
      return swoop_vec_equal (SWOOP_FIELD_VALUE (SwoopVec, field, a), SWOOP_FIELD_VALUE (SwoopVec, field, b));
    case SWOOP_FIELD_RECTANGLE:
      return rectangles_equal (swoop_field_member (field, a), swoop_field_member (field, b));
    case SWOOP_FIELD_EASE:
      return swoop_ease_equal (swoop_field_member (field, a), swoop_field_member (field, b));
    case SWOOP_FIELD_RECORD:
      return records_equal (field, swoop_field_member (field, a), swoop_field_member (field, b));
    case SWOOP_FIELD_LIST:
      return lists_equal (field, a, b);
    default:
      return SWOOP_FIELD_VALUE (gconstpointer, field, a) == SWOOP_FIELD_VALUE (gconstpointer, field, b);
    }
}

static gboolean
record_is_default (const SwoopFieldTable *table, gconstpointer record)
{
  if (swoop_fields_are_absent (table, record))
    return TRUE;
  return *swoop_fields_extra (table, record) == NULL && swoop_fields_are_default (table, record, NULL);
}

static double
get_fallback (const SwoopField *field, gconstpointer record)
{
  return field->get_fallback ? field->get_fallback (record) : field->fallback;
}

gboolean
swoop_field_is_default (const SwoopField *field, gconstpointer record)
{
  if (!swoop_field_is_in_use (field, record))
    return TRUE;
  if (field->tag != NULL)
    return FALSE;
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
    case SWOOP_FIELD_PLACE:
      return SWOOP_FIELD_VALUE (double, field, record) == get_fallback (field, record);
    case SWOOP_FIELD_COUNT:
    case SWOOP_FIELD_SWITCH:
    case SWOOP_FIELD_FLAGS:
    case SWOOP_FIELD_CHOICE:
    case SWOOP_FIELD_REFERENCE:
      return SWOOP_FIELD_VALUE (guint, field, record) == get_fallback (field, record);
    case SWOOP_FIELD_PAIR:
      return swoop_vec_equal (SWOOP_FIELD_VALUE (SwoopVec, field, record), field->fallback_pair);
    case SWOOP_FIELD_RECTANGLE:
      return rectangles_equal (swoop_field_member (field, record), (double[4]){ 0 });
    case SWOOP_FIELD_EASE:
      return SWOOP_FIELD_VALUE (SwoopEase, field, record).family == SWOOP_EASE_LINEAR;
    case SWOOP_FIELD_RECORD:
      return record_is_default (swoop_field_get_table (field), swoop_field_member (field, record));
    case SWOOP_FIELD_LIST:
      return SWOOP_FIELD_VALUE (GArray *, field, record)->len == 0;
    default:
      return SWOOP_FIELD_VALUE (gconstpointer, field, record) == NULL;
    }
}
