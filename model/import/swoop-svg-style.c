/* As much CSS as drawing programs use to hide and place things. */
#include "import/swoop-svg.h"
#include "swoop-limits.h"

/* The last value that @declarations give @name, or NULL. */
static char *
dup_declared (const char *declarations, const char *name)
{
  char *value = NULL;

  for (const char *c = declarations, *end; c != NULL && *c != '\0'; c = end + (*end == ';'))
    {
      end = c + strcspn (c, ";");
      c += strspn (c, " \t\r\n");
      if (g_ascii_strncasecmp (c, name, strlen (name)) != 0)
        continue;
      c += strlen (name);
      c += strspn (c, " \t\r\n");
      if (*c == ':')
        {
          g_free (value);
          value = g_strstrip (g_strndup (c + 1, strcspn (c + 1, ";!")));
        }
    }
  return value;
}

char *
swoop_svg_dup_property (const SwoopElement *element, const char *name)
{
  char *value = dup_declared (swoop_element_get (element, "style"), name);
  const char *attribute = swoop_element_get (element, name);

  return value == NULL && attribute != NULL ? g_strstrip (g_strdup (attribute)) : value;
}

static void
blank_comments (char *sheet)
{
  for (char *open = strstr (sheet, "/*"), *close; open != NULL && (close = strstr (open + 2, "*/")) != NULL;
       open = strstr (close, "/*"))
    memset (open, ' ', (gsize) (close + 2 - open));
}

void
swoop_svg_read_sheet (GHashTable *hidden, const char *sheet)
{
  g_autofree char *text = g_strdup (sheet);
  char *rules = text, *rule;

  blank_comments (text);
  while ((rule = strsep (&rules, "}")) != NULL)
    {
      char *selectors = strsep (&rule, "{"), *selector;
      g_autofree char *display = dup_declared (rule, "display");

      while (g_strcmp0 (display, "none") == 0 && (selector = strsep (&selectors, ",")) != NULL &&
             g_hash_table_size (hidden) < SWOOP_MAX_XML_ELEMENTS)
        g_hash_table_add (hidden, g_strdup (g_strstrip (selector)));
    }
}

static gboolean
is_selected (GHashTable *hidden, const char *sign, const char *names)
{
  g_autofree char *copy = g_strdup (g_hash_table_size (hidden) > 0 ? names : NULL);

  for (char *rest = copy, *name; (name = strsep (&rest, " ")) != NULL;)
    {
      g_autofree char *selector = g_strconcat (sign, name, NULL);

      if (g_hash_table_contains (hidden, selector))
        return TRUE;
    }
  return FALSE;
}

gboolean
swoop_svg_is_hidden (const SwoopElement *element, GHashTable *hidden)
{
  g_autofree char *styled = dup_declared (swoop_element_get (element, "style"), "display");

  if (styled != NULL)
    return g_str_equal (styled, "none");
  return g_strcmp0 (swoop_element_get (element, "display"), "none") == 0 ||
         is_selected (hidden, ".", swoop_element_get (element, "class")) ||
         is_selected (hidden, "#", swoop_element_get (element, "id"));
}
