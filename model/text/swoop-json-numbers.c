#include "model/text/swoop-json-numbers.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-number.h"

#include <glib/gi18n.h>

static gboolean
is_number (json_t *value)
{
  double number;

  if (json_is_string (value))
    return swoop_number_parse (json_string_value (value), &number);
  return json_is_number (value) || json_is_null (value);
}

static char *find_in_object (json_t *object, const SwoopNumberNames *names);

/* These return the way to the first wrong value, such as "[2].x", or NULL. */
static char *
find_in_array (json_t *array, gboolean holds_numbers, const SwoopNumberNames *names)
{
  for (gsize i = 0; i < json_array_size (array); i++)
    {
      json_t *entry = json_array_get (array, i);
      g_autofree char *rest =
          holds_numbers && !is_number (entry) ? g_strdup ("") : find_in_object (entry, names);

      if (rest != NULL)
        return g_strdup_printf ("[%" G_GSIZE_FORMAT "]%s", i, rest);
    }
  return NULL;
}

static char *
find_in_member (const char *name, json_t *value, const SwoopNumberNames *names)
{
  if (json_is_number (value) || g_strv_contains (names->own, name))
    return NULL;
  if (g_strv_contains (names->numbers, name))
    return is_number (value) ? NULL : g_strdup ("");
  if (json_is_array (value))
    return find_in_array (value, g_strv_contains (names->lists, name), names);
  return find_in_object (value, names);
}

static char *
find_in_object (json_t *object, const SwoopNumberNames *names)
{
  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      const char *name = json_object_iter_key (member);
      g_autofree char *rest = find_in_member (name, json_object_iter_value (member), names);

      if (rest != NULL)
        return g_strconcat (".", name, rest, NULL);
    }
  return NULL;
}

json_t *
swoop_json_check_numbers (json_t *root, const SwoopNumberNames *names, GError **error)
{
  g_autofree char *way = find_in_object (root, names);

  if (way == NULL)
    return root;
  json_decref (root);
  /* Translators: a place in a file, such as “maps[2].x”. */
  swoop_fail (error, SWOOP_ERROR_INVALID, _ ("%s must be a number"), way + 1);
  return NULL;
}
