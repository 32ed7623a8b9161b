#include "widgets/common/swoop-name-search.h"

struct SwoopNameSearch
{
  GStrv words;       /* folded */
  GHashTable *names; /* folded, by interned name */
};

SwoopNameSearch *
swoop_name_search_new (void)
{
  SwoopNameSearch *search = g_new (SwoopNameSearch, 1);

  search->words = g_new0 (char *, 1);
  search->names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return search;
}

void
swoop_name_search_free (SwoopNameSearch *search)
{
  g_strfreev (search->words);
  g_hash_table_unref (search->names);
  g_free (search);
}

/* In lower case and without accents. */
static char *
fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (folded, g_utf8_get_char (at));
  return g_string_free (folded, FALSE);
}

gboolean
swoop_name_search_set_text (SwoopNameSearch *search, const char *text)
{
  g_autofree char *folded = g_strstrip (fold (text));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  if (g_strv_equal ((const char *const *) words, (const char *const *) search->words))
    return FALSE;
  g_strfreev (search->words);
  search->words = g_steal_pointer (&words);
  return TRUE;
}

gboolean
swoop_name_search_is_on (const SwoopNameSearch *search)
{
  return search->words[0] != NULL;
}

gboolean
swoop_name_search_matches (SwoopNameSearch *search, const char *name)
{
  char *folded = g_hash_table_lookup (search->names, name);

  if (folded == NULL)
    {
      folded = fold (name);
      g_hash_table_insert (search->names, (gpointer) name, folded);
    }
  for (char **word = search->words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

/* The row of its actor, its path or its group, or -1. */
static int
get_leader (const SwoopTreeRow *row)
{
  if (row->owner >= 0)
    return row->owner;
  return row->beside >= 0 ? row->beside : row->parent;
}

gboolean *
swoop_name_search_filter (SwoopNameSearch *search, const SwoopSceneTree *tree)
{
  gboolean *kept = g_new (gboolean, tree->count);

  for (guint row = 0; row < tree->count; row++)
    {
      int leader = get_leader (&tree->rows[row]);

      kept[row] =
          (leader >= 0 && kept[leader]) || swoop_name_search_matches (search, tree->rows[row].item->name);
    }
  for (guint row = tree->count; row-- > 0;)
    if (kept[row] && get_leader (&tree->rows[row]) >= 0)
      kept[get_leader (&tree->rows[row])] = TRUE;
  return kept;
}
