#include "model/text/swoop-godot-text.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/text/swoop-godot-value.h"

#include <glib/gi18n.h>

#define SPACE " \t\r\n"

typedef struct
{
  const char *at;
  guint line;
  guint entries;
} Scanner;

static void
advance (Scanner *scanner, gsize count)
{
  scanner->line += swoop_line_at (scanner->at, scanner->at + count) - 1;
  scanner->at += count;
}

static void
skip_blanks (Scanner *scanner)
{
  for (advance (scanner, strspn (scanner->at, SPACE)); *scanner->at == ';';
       advance (scanner, strspn (scanner->at, SPACE)))
    advance (scanner, strcspn (scanner->at, "\r\n"));
}

/* Reads up to the first of @stops that is outside all strings and brackets; NULL if one is left open. */
static char *
scan_until (Scanner *scanner, const char *stops)
{
  const char *start = scanner->at, *c = start;
  gboolean quoted = FALSE;
  int depth = 0;

  for (; *c != '\0' && (quoted || depth > 0 || strchr (stops, *c) == NULL); c++)
    if (*c == '"')
      quoted = !quoted;
    else if (quoted)
      c += *c == '\\' && c[1] != '\0';
    else
      depth += (*c == '(' || *c == '[' || *c == '{') - (*c == ')' || *c == ']' || *c == '}');
  if (quoted || depth != 0)
    return NULL;
  advance (scanner, (gsize) (c - start));
  return g_strchomp (g_strndup (start, (gsize) (c - start)));
}

/* Takes over @text, which may be NULL. */
static char *
unquote (char *text)
{
  const char *at = text;
  char *plain;

  if (text == NULL || *text != '"')
    return text;
  plain = swoop_godot_scan_string (&at);
  g_free (text);
  return plain;
}

/* Reads "name = value" again and again, up to the end of a header, the next header or the end of the text. */
static char **
scan_pairs (Scanner *scanner, gboolean in_header)
{
  const char *value_stops = in_header ? "]" SPACE : "\r\n";
  char end = in_header ? ']' : '[';
  g_autoptr (GPtrArray) pairs = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (skip_blanks (scanner); *scanner->at != end && *scanner->at != '\0'; skip_blanks (scanner))
    {
      char *name = unquote (scan_until (scanner, "=\r\n")), *value;

      g_ptr_array_add (pairs, name);
      if (name == NULL || *scanner->at != '=' || ++scanner->entries > SWOOP_MAX_XML_ATTRIBUTES)
        return NULL;
      advance (scanner, 1 + strspn (scanner->at + 1, " \t"));
      if ((value = scan_until (scanner, value_stops)) == NULL)
        return NULL;
      g_ptr_array_add (pairs, in_header ? unquote (value) : value);
    }
  return (char **) g_ptr_array_free (g_steal_pointer (&pairs), FALSE);
}

void
swoop_godot_parse (GBytes *bytes, void (*read) (const SwoopGodotSection *section, gpointer data),
                   gpointer data, GError **error)
{
  gsize length;
  const char *start = swoop_bytes_get_text (bytes, &length, error);
  g_autofree char *text = start ? g_strndup (start, length) : g_strdup ("");
  Scanner scanner = { text, 1 };

  skip_blanks (&scanner);
  if (*error == NULL && !g_str_has_prefix (scanner.at, "[gd_"))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is not a Godot scene or resource in text form"));
  while (*error == NULL && *scanner.at == '[')
    {
      g_autofree char *tag = g_strndup (scanner.at + 1, strcspn (scanner.at + 1, "]" SPACE));
      g_auto (GStrv) header = NULL, properties = NULL;
      guint line = scanner.line;

      advance (&scanner, 1 + strlen (tag));
      header = scan_pairs (&scanner, TRUE);
      if (header != NULL && *scanner.at == ']')
        {
          advance (&scanner, 1);
          properties = scan_pairs (&scanner, FALSE);
        }
      if (++scanner.entries > SWOOP_MAX_XML_ATTRIBUTES)
        swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the file has more than the limit of %d properties"),
                    SWOOP_MAX_XML_ATTRIBUTES);
      else if (properties == NULL)
        swoop_fail (error, SWOOP_ERROR_INVALID,
                    _ ("line %u: this should be “name = value”, with its quotes and brackets closed"),
                    scanner.line);
      else
        read (&(SwoopGodotSection){ tag, line, header, properties }, data);
    }
}

const char *
swoop_godot_get (char **pairs, const char *name)
{
  for (; *pairs != NULL; pairs += 2)
    if (g_str_equal (pairs[0], name))
      return pairs[1];
  return NULL;
}

gboolean
swoop_godot_read_numbers (const char *value, GArray *numbers, guint limit)
{
  const char *open = strchr (value, '('), *c = open ? open + 1 : value;

  while (numbers->len < limit)
    {
      char *end;
      double number = g_ascii_strtod (c, &end);

      if (end == c)
        break;
      g_array_append_val (numbers, number);
      c = end + strspn (end, SPACE);
      c += *c == ',';
    }
  return c[strspn (c, SPACE)] == (open ? ')' : '\0');
}
