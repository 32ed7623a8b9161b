#include "model/text/swoop-json-lists.h"

#include "model/base/swoop-input.h"
#include "model/text/swoop-json-limits.h"

#include <glib/gi18n.h>

static const char *
skip_space (const char *c, const char *end)
{
  while (c < end && (*c == ' ' || *c == '\t' || *c == '\r' || *c == '\n'))
    c++;
  return c;
}

/* @name is at the opening quote. */
static SwoopJsonList *
find_list (SwoopJsonList *lists, guint count, const char *name, const char *end)
{
  for (guint i = 0; name != NULL && i < count; i++)
    {
      gsize length = strlen (lists[i].name);

      if (lists[i].next == NULL && (gsize) (end - name) > length + 1 &&
          memcmp (name + 1, lists[i].name, length) == 0 && name[length + 1] == '"')
        return &lists[i];
    }
  return NULL;
}

/* A list that is never closed runs to the end of the text. */
static void
locate_lists (GBytes *bytes, const char *text, const char *end, SwoopJsonList *lists, guint count)
{
  const char *name = NULL;
  SwoopJsonList *open = NULL;
  int depth = 0;

  for (const char *c = text; c < end; c++)
    if (*c == '"')
      {
        name = c;
        c = swoop_json_skip_string (c, end);
      }
    else if (*c == '[' || *c == '{')
      {
        if (depth++ == 1 && *c == '[' && (open = find_list (lists, count, name, end)) != NULL)
          *open = (SwoopJsonList){ open->name, bytes, text, c + 1, end, end };
      }
    else if ((*c == ']' || *c == '}') && --depth == 1 && open != NULL)
      {
        open->end = open->stop = c;
        open = NULL;
      }
}

/* The list that begins soonest from @at on, or NULL. */
static const SwoopJsonList *
find_following (const SwoopJsonList *lists, guint count, const char *at)
{
  const SwoopJsonList *first = NULL;

  for (guint i = 0; i < count; i++)
    if (lists[i].next != NULL && lists[i].next > at && (first == NULL || lists[i].next < first->next))
      first = &lists[i];
  return first;
}

static GString *
cut_lists (const char *text, const char *end, const SwoopJsonList *lists, guint count)
{
  GString *rest = g_string_new (NULL);

  for (const SwoopJsonList *list; (list = find_following (lists, count, text)) != NULL; text = list->end)
    g_string_append_len (rest, text, list->next - text);
  return g_string_append_len (rest, text, end - text);
}

static gboolean
check_entries (SwoopJsonList list, GError **error)
{
  g_autoptr (GError) problem = NULL;

  for (json_t *entry; (entry = swoop_json_list_next (&list, &problem)) != NULL;)
    json_decref (entry);
  if (problem == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&problem));
  return FALSE;
}

/* A bracket that is missing from a list spoils what follows it, so the lists ahead of @problem are read
 * first. */
static void
report_first (const char *text, const SwoopJsonList *lists, guint count, const json_error_t *problem,
              GError **error)
{
  const char *at = text;
  gssize left = problem->position;

  for (const SwoopJsonList *list;
       (list = find_following (lists, count, at)) != NULL && list->next - at <= left; at = list->end)
    {
      if (!check_entries (*list, error))
        return;
      left -= list->next - at;
    }
  swoop_json_fail (text, at + left, problem, error);
}

json_t *
swoop_json_parse_around (GBytes *bytes, SwoopJsonList *lists, guint count, GError **error)
{
  gsize size;
  const char *text = swoop_bytes_get_text (bytes, &size, error);
  g_autoptr (GString) rest = NULL;
  json_error_t problem;
  json_t *root;

  if (text == NULL || !swoop_json_check_limits (text, size, error))
    return NULL;
  locate_lists (bytes, text, text + size, lists, count);
  rest = cut_lists (text, text + size, lists, count);
  root = json_loadb (rest->str, rest->len, JSON_REJECT_DUPLICATES, &problem);
  if (root == NULL)
    report_first (text, lists, count, &problem, error);
  return root;
}

json_t *
swoop_json_list_next (SwoopJsonList *list, GError **error)
{
  const char *start = skip_space (list->next, list->end);
  json_error_t problem;
  json_t *entry;

  if (start >= list->stop)
    return NULL;
  if (list->index > 0 && *start++ != ',')
    {
      swoop_json_fail_at (list->text, start, _ ("“,” or “]” expected"), error);
      return NULL;
    }
  entry = json_loadb (start, (gsize) (list->end - start),
                      JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &problem);
  list->next = start + problem.position;
  list->index++;
  if (entry == NULL && skip_space (start, list->end) == list->end)
    swoop_json_fail_at (list->text, list->end, _ ("a list must not end with a comma"), error);
  else if (entry == NULL)
    swoop_json_fail (list->text, list->next, &problem, error);
  return entry;
}

SwoopJsonList
swoop_json_list_split (SwoopJsonList *list, gsize size)
{
  SwoopJsonList part = *list;
  const char *first = skip_space (list->next, list->stop), *c = first;
  int depth = 0;

  for (; c < list->stop; c++)
    if (*c == '"')
      c = swoop_json_skip_string (c, list->stop);
    else if (*c == '[' || *c == '{')
      depth++;
    else if (*c == ']' || *c == '}')
      depth--;
    else if (*c == ',' && depth == 0 && c > first)
      {
        list->index++;
        if ((gsize) (c - first) >= size)
          break;
      }
  part.stop = list->next = c;
  return part;
}
