#include "widgets/inspector/swoop-scope.h"

#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-selected-actors.h"

static void
add_nodes (GArray *things, SwoopInspected inspected)
{
  for (inspected.index = 0; inspected.index < inspected.path->nodes->len; inspected.index++)
    {
      inspected.node = swoop_path_node (inspected.path, inspected.index);
      if (swoop_selection_has (inspected.selection, inspected.node->id))
        g_array_append_val (things, inspected);
    }
}

static void
list_selected_paths (GArray *things, SwoopInspected inspected, SwoopScope scope)
{
  for (guint i = 0; i < inspected.scene->paths->len; i++)
    {
      inspected.path = swoop_scene_path (inspected.scene, i);
      if (!swoop_selection_touches (inspected.selection, inspected.path->info.id))
        continue;
      if (scope == SWOOP_SCOPE_NODES)
        add_nodes (things, inspected);
      else
        g_array_append_val (things, inspected);
    }
}

static void
list_followed_paths (GArray *things, SwoopInspected inspected)
{
  g_autoptr (GHashTable) followed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < inspected.scene->actors->len; i++)
    if (swoop_selection_touches (inspected.selection, swoop_scene_actor (inspected.scene, i)->info.id))
      g_hash_table_add (followed, GUINT_TO_POINTER (swoop_scene_actor (inspected.scene, i)->path_id));
  for (guint i = 0; i < inspected.scene->paths->len; i++)
    {
      inspected.path = swoop_scene_path (inspected.scene, i);
      if (g_hash_table_contains (followed, GUINT_TO_POINTER (inspected.path->info.id)))
        g_array_append_val (things, inspected);
    }
}

static void
add_keys (GArray *things, SwoopInspected inspected)
{
  for (inspected.index = 0; inspected.index < inspected.actor->keys->len; inspected.index++)
    {
      inspected.key = swoop_actor_key (inspected.actor, inspected.index);
      if (swoop_selection_has (inspected.selection, inspected.key->id))
        g_array_append_val (things, inspected);
    }
}

static void
add_track_keys (GArray *things, SwoopInspected inspected)
{
  for (inspected.track = 0; inspected.track < SWOOP_N_TRACKS; inspected.track++)
    for (inspected.index = 0; inspected.index < inspected.actor->tracks[inspected.track].keys->len;
         inspected.index++)
      {
        inspected.track_key = swoop_track_key (&inspected.actor->tracks[inspected.track], inspected.index);
        if (swoop_selection_has (inspected.selection, inspected.track_key->id))
          g_array_append_val (things, inspected);
      }
}

static void
add_events (GArray *things, SwoopInspected inspected)
{
  for (inspected.index = 0; inspected.index < inspected.actor->events->len; inspected.index++)
    {
      inspected.event = swoop_actor_event (inspected.actor, inspected.index);
      if (swoop_selection_has (inspected.selection, inspected.event->id))
        g_array_append_val (things, inspected);
    }
}

/* No edit in the inspector adds or reorders actors, so the preview has them where the scene does. */
static void
list_actors (GArray *things, SwoopInspected inspected, SwoopScope scope)
{
  const SwoopPreview *preview = swoop_editor_get_preview (inspected.editor);
  g_autoptr (GArray) indices = swoop_list_selected_actors (inspected.scene, inspected.selection);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < indices->len; i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, g_array_index (indices, guint, i));

      if (scope == SWOOP_SCOPE_OWNERS)
        previewed = swoop_preview_move_get_owner (previewed);
      else if (scope == SWOOP_SCOPE_KEYED)
        previewed = swoop_editor_find_keyed_move (inspected.editor, previewed);
      if (!g_hash_table_add (listed, (gpointer) previewed))
        continue;
      inspected.actor = swoop_scene_actor (inspected.scene, (guint) previewed->index);
      inspected.previewed = previewed;
      inspected.path = inspected.previewed->path;
      inspected.trip = inspected.previewed->trip;
      if (scope != SWOOP_SCOPE_KEYS)
        {
          g_array_append_val (things, inspected);
          continue;
        }
      add_keys (things, inspected);
      add_track_keys (things, inspected);
      add_events (things, inspected);
    }
}

static void
list_items (GArray *things, SwoopInspected inspected, SwoopItemKind kind)
{
  inspected.kind = kind;
  for (guint i = 0; i < inspected.scene->lists[kind]->len; i++)
    {
      inspected.item = swoop_scene_item (inspected.scene, kind, i);
      if (swoop_selection_has (inspected.selection, inspected.item->id))
        g_array_append_val (things, inspected);
    }
}

GArray *
swoop_scope_list (SwoopScope scope, const SwoopInspected *whole)
{
  GArray *things = g_array_new (FALSE, FALSE, sizeof (SwoopInspected));

  if (scope == SWOOP_SCOPE_WHOLE)
    g_array_append_vals (things, whole, 1);
  else if (scope == SWOOP_SCOPE_PATHS || scope == SWOOP_SCOPE_NODES)
    list_selected_paths (things, *whole, scope);
  else if (scope == SWOOP_SCOPE_GROUPS)
    list_items (things, *whole, SWOOP_ITEM_GROUP);
  else if (scope == SWOOP_SCOPE_INSTANCES)
    list_items (things, *whole, SWOOP_ITEM_INSTANCE);
  else if (scope == SWOOP_SCOPE_MARKERS)
    list_items (things, *whole, SWOOP_ITEM_MARKER);
  else
    list_actors (things, *whole, scope);
  if (scope == SWOOP_SCOPE_PATHS && things->len == 0)
    list_followed_paths (things, *whole);
  return things;
}
