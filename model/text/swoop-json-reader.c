#include "model/text/swoop-json-reader.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-number.h"
#include "model/base/swoop-spelling.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_WARNINGS 100

gsize
swoop_reader_enter (SwoopJsonReader *reader, const char *name)
{
  gsize mark = reader->where->len;

  if (name != NULL && mark > 0)
    g_string_append_c (reader->where, '.');
  if (name != NULL)
    g_string_append (reader->where, name);
  return mark;
}

gsize
swoop_reader_enter_index (SwoopJsonReader *reader, gsize index)
{
  gsize mark = reader->where->len;

  g_string_append_c (reader->where, '[');
  g_string_append (reader->where, swoop_number_exact ((double) index).text);
  g_string_append_c (reader->where, ']');
  return mark;
}

void
swoop_reader_leave (SwoopJsonReader *reader, gsize mark)
{
  g_string_truncate (reader->where, mark);
}

void
swoop_reader_fail (SwoopJsonReader *reader, const char *name, const char *format, ...)
{
  gsize mark;
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (SWOOP_ERROR, SWOOP_ERROR_INVALID, format, arguments);
  va_end (arguments);
  mark = swoop_reader_enter (reader, name);
  g_prefix_error (&reader->error, "%s: ", reader->where->str);
  swoop_reader_leave (reader, mark);
}

gboolean
swoop_reader_has (json_t *object, const char *name)
{
  json_t *value = json_object_get (object, name);

  return value != NULL && !json_is_null (value);
}

void
swoop_reader_expect (SwoopJsonReader *reader, const json_t *object, const char *name)
{
  if (reader->known_count < G_N_ELEMENTS (reader->known))
    reader->known[reader->known_count++] = (SwoopKnownField){ object, name };
}

void
swoop_reader_require (SwoopJsonReader *reader, json_t *object, const char *name)
{
  swoop_reader_expect (reader, object, name);
  if (swoop_reader_has (object, name))
    return;
  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      const char *written = json_object_iter_key (member);

      if (!g_str_equal (written, name) && swoop_edit_distance (written, name) != G_MAXUINT)
        swoop_reader_fail (reader, name, _ ("is missing; is “%s” meant to be “%s”?"), written, name);
    }
  swoop_reader_fail (reader, name, _ ("is missing"));
}

json_t *
swoop_reader_take (json_t *object, const char *name)
{
  json_t *value = json_incref (json_object_get (object, name));

  if (value == NULL)
    return NULL;
  json_object_del (object, name);
  return json_is_null (value) ? NULL : value;
}

static json_t *
take_known (SwoopJsonReader *reader, json_t *object, const char *name)
{
  swoop_reader_expect (reader, object, name);
  return swoop_reader_take (object, name);
}

gboolean
swoop_reader_check_object (SwoopJsonReader *reader, const json_t *value, const char *name)
{
  if (!json_is_object (value))
    swoop_reader_fail (reader, name, _ ("must be an object, in { }"));
  return json_is_object (value);
}

void
swoop_reader_check_list (SwoopJsonReader *reader, const json_t *value, const char *name, guint limit)
{
  if (!json_is_array (value))
    swoop_reader_fail (reader, name, _ ("must be a list, in [ ]"));
  if (json_array_size (value) > limit)
    swoop_reader_fail (reader, name, _ ("has more than the limit of %u entries"), limit);
}

double
swoop_reader_as_number (SwoopJsonReader *reader, const json_t *value, const char *name, double fallback)
{
  if (json_is_number (value))
    return json_number_value (value);
  if (value != NULL)
    swoop_reader_fail (reader, name,
                       json_is_string (value) ? _ ("must be a number, without quotes")
                                              : _ ("must be a number"));
  return fallback;
}

guint
swoop_reader_as_count (SwoopJsonReader *reader, const json_t *value, const char *name, guint fallback)
{
  double number = swoop_reader_as_number (reader, value, name, fallback);

  if (number >= 0 && number <= G_MAXINT && number == floor (number))
    return (guint) number;
  swoop_reader_fail (reader, name, _ ("must be a whole number from 0 to %d"), G_MAXINT);
  return fallback;
}

gboolean
swoop_reader_as_boolean (SwoopJsonReader *reader, const json_t *value, const char *name)
{
  if (value != NULL && !json_is_boolean (value))
    swoop_reader_fail (reader, name, _ ("must be true or false, without quotes"));
  return json_is_true (value);
}

static const char *
get_text (SwoopJsonReader *reader, const json_t *value, const char *name)
{
  if (value != NULL && !json_is_string (value))
    swoop_reader_fail (reader, name, _ ("must be text, in quotes"));
  return json_string_value (value);
}

const char *
swoop_reader_as_string (SwoopJsonReader *reader, const json_t *value, const char *name)
{
  return g_intern_string (get_text (reader, value, name));
}

const char *
swoop_reader_as_name (SwoopJsonReader *reader, const json_t *value, const char *name)
{
  const char *text = swoop_reader_as_string (reader, value, name);

  return text != NULL && text[0] != '\0' ? text : NULL;
}

guint
swoop_reader_as_choice (SwoopJsonReader *reader, const json_t *value, const char *name,
                        const char *const *choices)
{
  const char *text = get_text (reader, value, name);
  g_autofree char *list = NULL;

  for (guint i = 0; choices[i] != NULL; i++)
    if (text == NULL || g_str_equal (text, choices[i]))
      return i;
  list = g_strjoinv (", ", (char **) choices);
  swoop_reader_fail (reader, name, _ ("“%s” is not one of: %s"), text, list);
  return 0;
}

void
swoop_reader_as_numbers (SwoopJsonReader *reader, const json_t *value, const char *name, double *numbers,
                         guint count)
{
  for (guint i = 0; value != NULL && i < count; i++)
    if (json_array_size (value) == count && json_is_number (json_array_get (value, i)))
      numbers[i] = json_number_value (json_array_get (value, i));
    else
      swoop_reader_fail (reader, name, _ ("must be a list of %u numbers, in [ ]"), count);
}

json_t *
swoop_reader_take_object (SwoopJsonReader *reader, json_t *object, const char *name)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  if (value == NULL || !swoop_reader_check_object (reader, value, name))
    return json_object ();
  return g_steal_pointer (&value);
}

double
swoop_reader_take_number (SwoopJsonReader *reader, json_t *object, const char *name, double fallback)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  return swoop_reader_as_number (reader, value, name, fallback);
}

guint
swoop_reader_take_count (SwoopJsonReader *reader, json_t *object, const char *name, guint fallback)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  return swoop_reader_as_count (reader, value, name, fallback);
}

gboolean
swoop_reader_take_boolean (SwoopJsonReader *reader, json_t *object, const char *name)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  return swoop_reader_as_boolean (reader, value, name);
}

const char *
swoop_reader_take_string (SwoopJsonReader *reader, json_t *object, const char *name)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  return swoop_reader_as_string (reader, value, name);
}

const char *
swoop_reader_take_name (SwoopJsonReader *reader, json_t *object, const char *name)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  return swoop_reader_as_name (reader, value, name);
}

guint
swoop_reader_take_choice (SwoopJsonReader *reader, json_t *object, const char *name,
                          const char *const *choices)
{
  g_autoptr (json_t) value = take_known (reader, object, name);

  return swoop_reader_as_choice (reader, value, name, choices);
}

static void
read_entry (SwoopJsonReader *reader, json_t *entry, gsize index, SwoopJsonReadFunc read, gpointer data)
{
  gsize mark = swoop_reader_enter_index (reader, index);

  if (swoop_reader_check_object (reader, entry, NULL))
    read (reader, entry, data);
  swoop_reader_leave (reader, mark);
}

void
swoop_reader_take_each (SwoopJsonReader *reader, json_t *object, const char *name, guint limit,
                        SwoopJsonReadFunc read, gpointer data)
{
  g_autoptr (json_t) array = take_known (reader, object, name);
  gsize outer = swoop_reader_enter (reader, name);

  if (array != NULL)
    swoop_reader_check_list (reader, array, NULL, limit);
  for (size_t i = 0; i < json_array_size (array) && reader->error == NULL; i++)
    read_entry (reader, json_array_get (array, i), i, read, data);
  swoop_reader_leave (reader, outer);
}

void
swoop_reader_read_list (SwoopJsonReader *reader, SwoopJsonList *list, SwoopJsonReadFunc read, gpointer data)
{
  gsize outer = swoop_reader_enter (reader, list->name);

  while (reader->error == NULL)
    {
      gsize index = list->index;
      g_autoptr (json_t) entry = swoop_json_list_next (list, &reader->error);

      if (entry == NULL)
        break;
      read_entry (reader, entry, index, read, data);
    }
  swoop_reader_leave (reader, outer);
}

void
swoop_reader_init_helper (SwoopJsonReader *helper, const SwoopJsonReader *reader)
{
  *helper = (SwoopJsonReader){ g_string_new (reader->where->str) };
  if (reader->warnings != NULL)
    helper->warnings = g_ptr_array_new_with_free_func (g_free);
}

void
swoop_reader_take_from_helper (SwoopJsonReader *reader, SwoopJsonReader *helper)
{
  while (helper->warnings != NULL && helper->warnings->len > 0 && reader->warnings->len < MAX_WARNINGS)
    g_ptr_array_add (reader->warnings, g_ptr_array_steal_index (helper->warnings, 0));
  if (reader->error == NULL)
    reader->error = g_steal_pointer (&helper->error);
}

void
swoop_reader_clear_helper (SwoopJsonReader *helper)
{
  g_string_free (helper->where, TRUE);
  g_clear_pointer (&helper->warnings, g_ptr_array_unref);
  g_clear_error (&helper->error);
}

void
swoop_reader_blame (SwoopJsonReader *reader, GError *error)
{
  g_propagate_prefixed_error (&reader->error, error, "%s.", reader->where->str);
}

static char *
describe_unknown (const SwoopJsonReader *reader, const json_t *object, const char *name)
{
  const char *nearest = NULL;
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < reader->known_count; i++)
    if (reader->known[i].object == object && swoop_edit_distance (name, reader->known[i].name) < fewest)
      fewest = swoop_edit_distance (name, nearest = reader->known[i].name);
  if (nearest == NULL)
    return g_strdup_printf (_ ("%s: unknown field; it is kept but has no effect"), reader->where->str);
  return g_strdup_printf (_ ("%s: unknown field; it is kept but has no effect. Did you mean “%s”?"),
                          reader->where->str, nearest);
}

const char *
swoop_reader_take_rest (SwoopJsonReader *reader, json_t *object)
{
  g_autoptr (GString) text = NULL;

  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      gsize mark = swoop_reader_enter (reader, json_object_iter_key (member));

      /* Text editors use "$schema" to find the JSON Schema. */
      if (reader->warnings != NULL && reader->warnings->len < MAX_WARNINGS &&
          !g_str_equal (reader->where->str, "$schema"))
        g_ptr_array_add (reader->warnings, describe_unknown (reader, object, json_object_iter_key (member)));
      swoop_reader_leave (reader, mark);
    }
  while (reader->known_count > 0 && reader->known[reader->known_count - 1].object == object)
    reader->known_count--;
  if (json_object_size (object) == 0)
    return NULL;
  text = g_string_new (NULL);
  swoop_json_append_members (text, object);
  return g_intern_string (text->str);
}
