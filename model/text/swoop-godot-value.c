#include "model/text/swoop-godot-value.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

#define SPACE " \t\r\n"

typedef struct
{
  const char *at;
  GHashTable *paths;
  guint depth;
} Scanner;

static json_t *scan_value (Scanner *scanner);

static gunichar
scan_hexadecimal (const char **text, int digits)
{
  gunichar code = 0;

  for (; digits > 0 && g_ascii_isxdigit (**text); digits--, (*text)++)
    code = 16 * code + (gunichar) g_ascii_xdigit_value (**text);
  return code;
}

/* From the letter of \uXXXX or \UXXXXXX. */
static gunichar
scan_code_point (const char **text)
{
  int digits = **text == 'u' ? 4 : 6;
  gunichar code;

  (*text)++;
  code = scan_hexadecimal (text, digits);
  if (code >= 0xd800 && code < 0xdc00 && g_str_has_prefix (*text, "\\u"))
    {
      *text += 2;
      code = 0x10000 + ((code & 0x3ff) << 10) + (scan_hexadecimal (text, 4) & 0x3ff);
    }
  return code != 0 && g_unichar_validate (code) ? code : 0xfffd;
}

char *
swoop_godot_scan_string (const char **text)
{
  static const char letters[] = "btnfr", controls[] = "\b\t\n\f\r";
  GString *string = g_string_new (NULL);
  const char *c = *text + 1;

  while (*c != '"' && *c != '\0')
    {
      gboolean escaped = *c == '\\' && c[1] != '\0';

      c += escaped || (c[0] == '\r' && c[1] == '\n');
      if (escaped && (*c == 'u' || *c == 'U'))
        g_string_append_unichar (string, scan_code_point (&c));
      else if (escaped && strchr (letters, *c) != NULL)
        g_string_append_c (string, controls[strchr (letters, *c++) - letters]);
      else
        g_string_append_c (string, *c++);
    }
  *text = c + (*c == '"');
  return g_string_free (string, FALSE);
}

static gboolean
accept (Scanner *scanner, char sign)
{
  scanner->at += strspn (scanner->at, SPACE);
  if (*scanner->at != sign)
    return FALSE;
  scanner->at++;
  return TRUE;
}

/* An Object(…) parts its names from their values with colons. */
static json_t *
scan_list (Scanner *scanner, char end)
{
  g_autoptr (json_t) list = json_array ();

  while (!accept (scanner, end))
    {
      if (json_array_append_new (list, scan_value (scanner)) != 0)
        return NULL;
      if (!accept (scanner, ','))
        accept (scanner, ':');
    }
  return g_steal_pointer (&list);
}

static char *
dup_key (json_t *key, const char *start, const char *end)
{
  return json_is_string (key) ? g_strdup (json_string_value (key))
                              : g_strstrip (g_strndup (start, (gsize) (end - start)));
}

static json_t *
scan_dictionary (Scanner *scanner)
{
  g_autoptr (json_t) object = json_object ();

  while (!accept (scanner, '}'))
    {
      const char *start = scanner->at;
      g_autoptr (json_t) key = scan_value (scanner);
      g_autofree char *name = dup_key (key, start, scanner->at);

      if (key == NULL || !accept (scanner, ':') ||
          json_object_set_new (object, name, scan_value (scanner)) != 0)
        return NULL;
      accept (scanner, ',');
    }
  return g_steal_pointer (&object);
}

static json_t *
convert_word (const char *word)
{
  gint64 whole;
  double number;

  if (g_str_equal (word, "null"))
    return json_null ();
  if (g_str_equal (word, "true") || g_str_equal (word, "false"))
    return json_boolean (*word == 't');
  if (g_ascii_string_to_signed (word, 10, G_MININT64, G_MAXINT64, &whole, NULL))
    return json_integer (whole);
  return swoop_number_parse (word, &number) ? json_real (number) : json_string (word);
}

/* A packed array of vectors or colours is written as one run of numbers. */
static json_t *
group_members (json_t *numbers, const char *type)
{
  static const struct
  {
    const char *ending;
    gsize width;
  } arrays[] = { { "Vector2Array", 2 }, { "Vector3Array", 3 }, { "Vector4Array", 4 }, { "ColorArray", 4 } };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    if (g_str_has_suffix (type, arrays[i].ending))
      {
        json_t *groups = json_array ();

        for (gsize k = 0; k < json_array_size (numbers); k++)
          {
            if (k % arrays[i].width == 0)
              json_array_append_new (groups, json_array ());
            json_array_append (json_array_get (groups, k / arrays[i].width), json_array_get (numbers, k));
          }
        return groups;
      }
  return json_incref (numbers);
}

static const char *
find_path (const Scanner *scanner, json_t *id)
{
  g_autofree char *number = g_strdup_printf ("%" JSON_INTEGER_FORMAT, json_integer_value (id));

  return g_hash_table_lookup (scanner->paths, json_is_string (id) ? json_string_value (id) : number);
}

/* A bare word, or a constructor such as Vector2(1, 2) or Array[int]([1, 2]). */
static json_t *
scan_word (Scanner *scanner)
{
  const char *start = scanner->at, *path;
  g_autofree char *word = g_strndup (start, strcspn (start, "()[]{},:\"" SPACE));
  g_autoptr (json_t) types = NULL, arguments = NULL;
  json_t *first;

  scanner->at += strlen (word);
  if (*word == '\0' || (accept (scanner, '[') && (types = scan_list (scanner, ']')) == NULL))
    return NULL;
  if (!accept (scanner, '('))
    return convert_word (word);
  if ((arguments = scan_list (scanner, ')')) == NULL)
    return NULL;
  first = json_array_get (arguments, 0);
  if (types != NULL || g_str_equal (word, "NodePath") || g_str_equal (word, "StringName"))
    return json_incref (first);
  if (g_str_equal (word, "ExtResource") && (path = find_path (scanner, first)) != NULL)
    return json_string (path);
  if (g_str_has_suffix (word, "Resource") || g_str_equal (word, "Object"))
    return json_stringn (start, (gsize) (scanner->at - start));
  return group_members (arguments, word);
}

static json_t *
scan_value (Scanner *scanner)
{
  g_autofree char *string = NULL;
  json_t *value;

  if (++scanner->depth > SWOOP_MAX_GODOT_DEPTH)
    return NULL;
  scanner->at += strspn (scanner->at, SPACE "&^@");
  if (*scanner->at == '"')
    {
      string = swoop_godot_scan_string (&scanner->at);
      value = json_string (string);
    }
  else if (accept (scanner, '['))
    value = scan_list (scanner, ']');
  else if (accept (scanner, '{'))
    value = scan_dictionary (scanner);
  else
    value = scan_word (scanner);
  if (value != NULL)
    scanner->depth--;
  return value;
}

json_t *
swoop_godot_value_to_json (const char *text, GHashTable *paths)
{
  Scanner scanner = { text, paths };
  json_t *value = scan_value (&scanner);

  return value != NULL || scanner.depth > SWOOP_MAX_GODOT_DEPTH ? value : json_string (text);
}
