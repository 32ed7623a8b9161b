#include "model/project/swoop-check-references.h"

#include "model/base/swoop-error.h"
#include "model/project/swoop-check-fields.h"

#include <glib/gi18n.h>

static gboolean
blame (const SwoopScene *scene, SwoopItemLocation location, GError **error)
{
  return swoop_fail_in_item (error, scene, location.kind, location.index, ": ");
}

/* Each with its kind, since two kinds may share a name; and the first again at the end. */
static char *
describe_circle (const SwoopScene *scene, const GArray *circle)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i <= circle->len; i++)
    {
      SwoopItemLocation location = g_array_index (circle, SwoopItemLocation, i % circle->len);

      if (i > 0)
        g_string_append (text, " → ");
      g_string_append_printf (text, _ (swoop_item_classes[location.kind]->description),
                              swoop_scene_item (scene, location.kind, location.index)->name);
    }
  return g_string_free (text, FALSE);
}

gboolean
swoop_check_references (const SwoopScene *scene, const SwoopItemGraph *graph, GError **error)
{
  g_autoptr (GArray) circle = NULL;
  g_autofree char *names = NULL;
  SwoopItemLocation holder;

  if (swoop_item_graph_find_dangling (graph, &holder))
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, _ ("refers to an item that is no longer there"));
      return blame (scene, holder, error);
    }
  circle = swoop_item_graph_find_circle (graph);
  if (circle == NULL)
    return TRUE;
  names = describe_circle (scene, circle);
  /* Translators: %s is a chain such as: Actor “a” → Actor “b” → Actor “a”. */
  swoop_fail (error, SWOOP_ERROR_INVALID, _ ("refers to itself in a circle: %s"), names);
  return blame (scene, g_array_index (circle, SwoopItemLocation, 0), error);
}
