#include "app/help/swoop-manual-search.h"

#include "app/help/swoop-manual-page.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *words;
  GString *in_headings, *in_text; /* the links so far */
} Search;

static void
search_section (Search *search, const char *file, const char *title, const char *heading, const char *text)
{
  g_autofree char *anchor = swoop_dup_heading_anchor (heading);
  GString *links = search->in_text;

  if (!g_str_match_string (search->words, text, TRUE))
    return;
  if (g_str_match_string (search->words, heading, TRUE))
    links = search->in_headings;
  if (heading == title)
    g_string_append_printf (links, "- [%s](%s)\n", title, file);
  else
    g_string_append_printf (links, "- %s ▸ [%s](%s#%s)\n", title, heading, file, anchor);
}

static void
search_page (Search *search, const char *file, const char *markdown)
{
  g_auto (GStrv) lines = g_strsplit (markdown, "\n", -1);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *title = NULL, *heading = NULL;
  gboolean in_code = FALSE;

  for (char **line = lines; *line != NULL; line++)
    {
      if (g_str_has_prefix (*line, "```"))
        in_code = !in_code;
      if (**line == '#' && !in_code)
        {
          if (heading != NULL)
            search_section (search, file, title, heading, text->str);
          g_string_truncate (text, 0);
          heading = *line + strspn (*line, "# ");
          if (title == NULL)
            title = heading;
        }
      g_string_append_printf (text, "%s\n", *line);
    }
  if (heading != NULL)
    search_section (search, file, title, heading, text->str);
}

static GList *
list_pages (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GList *names = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".md"))
      names = g_list_insert_sorted (names, g_strdup (name), (GCompareFunc) strcmp);
  return names;
}

char *
swoop_search_manual (const char *folder, const char *words)
{
  g_autoptr (GString) in_headings = g_string_new (NULL), in_text = g_string_new (NULL);
  Search search = { words, in_headings, in_text };
  GList *names = list_pages (folder);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *path = g_build_filename (folder, name->data, NULL);
      g_autofree char *markdown = NULL;

      if (g_file_get_contents (path, &markdown, NULL, NULL))
        search_page (&search, name->data, markdown);
    }
  g_list_free_full (names, g_free);
  if (in_headings->len + in_text->len == 0)
    return g_strdup (_ ("No section of the manual has all those words. The manual is in English."));
  return g_strconcat (in_headings->str, in_text->str, NULL);
}
