#include "widgets/commands/swoop-item-navigation.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-key-list.h"
#include "widgets/common/swoop-editor-items.h"

#include <glib/gi18n.h>

static void
add (GArray *steps, SwoopItem item, double time)
{
  g_array_append_vals (steps, &(SwoopNavigationStop){ item, time }, 1);
}

/* In the order of the tree, whatever is collapsed. */
static void
list_items (SwoopEditor *editor, GArray *steps)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (swoop_editor_get_tree_state (editor));

  for (guint i = 0; i < tree->count; i++)
    if (swoop_editor_is_editable (editor, tree->rows[i].item))
      add (steps, swoop_whole_item (tree->rows[i].kind, tree->rows[i].item->id), 0);
}

static void
list_nodes (SwoopEditor *editor, const SwoopItem *last, GArray *steps)
{
  const SwoopScene *scene = swoop_document_get_scene (swoop_editor_get_document (editor));
  const SwoopActor *actor = last ? swoop_scene_find_actor (scene, last->owner) : NULL;
  const SwoopPath *path = last ? swoop_scene_find_path (scene, actor ? actor->path_id : last->owner) : NULL;

  for (guint i = 0; i < scene->paths->len && path == NULL; i++)
    if (swoop_editor_is_editable (editor, &swoop_scene_path (scene, i)->info))
      path = swoop_scene_path (scene, i);
  for (guint i = 0; path != NULL && swoop_editor_is_editable (editor, &path->info) && i < path->nodes->len;
       i++)
    add (steps, swoop_item (SWOOP_ITEM_NODE, path->info.id, swoop_path_node (path, i)->id), 0);
}

static void
list_keys (SwoopEditor *editor, GArray *steps)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);
  const SwoopActor *actor = swoop_editor_get_active_actor (editor);
  g_autoptr (GArray) keys = NULL;

  for (guint i = 0; i < preview->actors->len && actor == NULL; i++)
    if (swoop_editor_is_editable (editor, &swoop_preview_actor (preview, i)->actor->info))
      actor = swoop_preview_actor (preview, i)->actor;
  if (actor == NULL || !swoop_editor_is_editable (editor, &actor->info))
    return;
  keys = swoop_list_keys_by_time (swoop_preview_find (preview, actor->info.id));
  for (guint i = 0; i < keys->len; i++)
    {
      const SwoopTimedItem *key = &g_array_index (keys, SwoopTimedItem, i);

      add (steps, key->item, key->time);
    }
}

static int
find (const GArray *steps, const SwoopItem *item)
{
  for (guint i = 0; i < steps->len && item != NULL; i++)
    if (g_array_index (steps, SwoopNavigationStop, i).item.id == item->id)
      return (int) i;
  return -1;
}

/* The new item comes last, since the next step starts from there. */
static void
extend_to (SwoopDocument *document, SwoopItem from, SwoopItem to)
{
  const SwoopSelection *old = swoop_document_get_selection (document);
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  gboolean retreats = old->items->len > 1 && swoop_selection_item (old, old->items->len - 2)->id == to.id;

  for (guint i = 0; i < old->items->len; i++)
    if (swoop_selection_item (old, i)->id != (retreats ? from.id : to.id))
      swoop_selection_add (selection, *swoop_selection_item (old, i));
  swoop_selection_add (selection, to);
  swoop_document_select (document, selection);
}

gboolean
swoop_navigate_selection (SwoopEditor *editor, SwoopNavigationLevel level, int way, gboolean extend,
                          SwoopNavigationStop *step)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  const SwoopItem *last =
      selection->items->len > 0 ? swoop_selection_item (selection, selection->items->len - 1) : NULL;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (SwoopNavigationStop));
  int from, to, count;

  if (level == SWOOP_NAVIGATE_ITEMS)
    list_items (editor, steps);
  else if (level == SWOOP_NAVIGATE_NODES)
    list_nodes (editor, last, steps);
  else
    list_keys (editor, steps);
  count = (int) steps->len;
  if (count == 0)
    return FALSE;
  from = find (steps, last);
  to = from >= 0 ? (from + way + count) % count : way > 0 ? 0 : count - 1;
  *step = g_array_index (steps, SwoopNavigationStop, to);
  step->index = (guint) to;
  step->count = (guint) count;
  if (extend && from >= 0)
    extend_to (document, g_array_index (steps, SwoopNavigationStop, from).item, step->item);
  else
    swoop_document_select_item (document, step->item, FALSE);
  return TRUE;
}

static char *
describe (const SwoopScene *scene, const SwoopNavigationStop *step)
{
  const SwoopPath *path = swoop_scene_find_path (scene, step->item.owner);
  const SwoopActor *actor = swoop_scene_find_actor (scene, step->item.owner);
  SwoopTrackKind track;

  if (!swoop_item_kind_is_part (step->item.kind))
    return g_strdup_printf (_ (swoop_item_classes[step->item.kind]->description),
                            swoop_scene_find_info (scene, step->item.id)->name);
  switch (step->item.kind)
    {
    case SWOOP_ITEM_NODE:
      /* Translators: the path's name, then x and y. */
      return g_strdup_printf (_ ("Node of “%s” at %s, %s"), path->info.name,
                              swoop_number_rounded (swoop_path_node (path, step->index)->position.x, 2).text,
                              swoop_number_rounded (swoop_path_node (path, step->index)->position.y, 2).text);
    case SWOOP_ITEM_KEY:
      return g_strdup_printf (_ ("Key of “%s” at %s s"), actor->info.name,
                              swoop_number_rounded (step->time, 3).text);
    case SWOOP_ITEM_TRACK_KEY:
      swoop_actor_find_track_key (actor, step->item.id, &track);
      /* Translators: a track such as "Opacity", the actor's name, and seconds. */
      return g_strdup_printf (_ ("%s key of “%s” at %s s"), _ (swoop_track_infos[track].label),
                              actor->info.name, swoop_number_rounded (step->time, 3).text);
    default:
      return g_strdup_printf (
          _ ("Event “%s” at %s s"),
          swoop_actor_event (actor, (guint) swoop_actor_find_event (actor, step->item.id))->name,
          swoop_number_rounded (step->time, 3).text);
    }
}

void
swoop_announce_navigation (SwoopEditor *editor, GtkWidget *widget, const SwoopNavigationStop *step)
{
  g_autofree char *what = describe (swoop_document_get_scene (swoop_editor_get_document (editor)), step);
  /* Translators: what is selected, and where it comes among its kind. */
  g_autofree char *text = g_strdup_printf (_ ("%s · %u of %u"), what, step->index + 1, step->count);

  swoop_announce (editor, widget, text);
}

void
swoop_announce (SwoopEditor *editor, GtkWidget *widget, const char *text)
{
  swoop_editor_set_hint (editor, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}
