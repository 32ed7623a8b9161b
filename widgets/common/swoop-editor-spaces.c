#include "widgets/common/swoop-editor-spaces.h"

#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-shot.h"
#include "model/scene/swoop-item-index.h"

struct SwoopSpaceCache
{
  SwoopEditorSpaces spaces;
  GHashTable *preferred; /* from the id of a path to that of an actor */

  /* What the spaces were found for. */
  SwoopExpansion *expansion;
  SwoopSelection *selection;
  double time;
};

static void
forget (SwoopSpaceCache *cache)
{
  g_clear_pointer (&cache->expansion, swoop_expansion_unref);
  g_clear_pointer (&cache->spaces.by_id, g_hash_table_unref);
  g_array_set_size (cache->spaces.showings, 0);
}

SwoopSpaceCache *
swoop_space_cache_new (void)
{
  SwoopSpaceCache *cache = g_new0 (SwoopSpaceCache, 1);

  cache->spaces.showings = g_array_new (FALSE, FALSE, sizeof (SwoopShowing));
  cache->preferred = g_hash_table_new (NULL, NULL);
  return cache;
}

void
swoop_space_cache_free (SwoopSpaceCache *cache)
{
  forget (cache);
  g_clear_pointer (&cache->selection, swoop_selection_unref);
  g_array_unref (cache->spaces.showings);
  g_hash_table_unref (cache->preferred);
  g_free (cache);
}

static guint32
get_preferred (const SwoopSpaceCache *cache, guint32 path_id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (cache->preferred, GUINT_TO_POINTER (path_id)));
}

static void
prefer (SwoopSpaceCache *cache, const SwoopActor *actor)
{
  g_hash_table_insert (cache->preferred, GUINT_TO_POINTER (actor->path_id),
                       GUINT_TO_POINTER (actor->info.id));
}

static void
prefer_selected (SwoopSpaceCache *cache, const SwoopScene *scene, const SwoopSelection *selection)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (swoop_selection_touches (selection, actor->info.id) &&
          !swoop_selection_touches (selection, get_preferred (cache, actor->path_id)))
        prefer (cache, actor);
    }
}

static void
put_space (SwoopSpaceCache *cache, guint32 id, const SwoopSpace *space)
{
  if (cache->spaces.by_id == NULL)
    cache->spaces.by_id = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (cache->spaces.by_id, GUINT_TO_POINTER (id), g_memdup2 (space, sizeof *space));
}

/* An instance is placed in the space of a parent outside it. */
static gboolean
places_instance (const SwoopPreviewActor *previewed)
{
  const SwoopPreviewActor *parent = previewed->origin ? swoop_preview_find_parent (previewed) : NULL;

  return parent != NULL &&
         (parent->origin == NULL || parent->origin->instance_id != previewed->origin->instance_id);
}

/* Each path that rides gets a space too, which may not be its last. */
static void
find_actor_spaces (SwoopSpaceCache *cache, const SwoopPreview *preview)
{
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      SwoopSpace space;

      if (!swoop_preview_actor_has_space (previewed))
        continue;
      space = swoop_preview_actor_space (previewed, cache->time);
      put_space (cache, previewed->actor->info.id, &space);
      if (previewed->path != NULL)
        put_space (cache, previewed->path->info.id, &space);
      if (places_instance (previewed))
        put_space (cache, previewed->origin->instance_id, &space);
    }
}

static guint
hash_showing (gconstpointer data)
{
  const SwoopShowing *showing = data;
  double place = showing->space.matrix.x0 + G_PI * showing->space.matrix.y0;

  return showing->path ^ g_double_hash (&place);
}

static gboolean
showing_equal (gconstpointer first, gconstpointer second)
{
  const SwoopShowing *a = first, *b = second;

  return a->path == b->path && swoop_space_equal (&a->space, &b->space);
}

static void
list_showings (SwoopSpaceCache *cache, const SwoopPreview *preview)
{
  g_auto (SwoopItemIndex) paths = { preview->expansion->scene->paths };
  g_autoptr (GHashTable) listed = g_hash_table_new_full (hash_showing, showing_equal, g_free, NULL);
  g_autoptr (GHashTable) settled = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopActor *actor = swoop_preview_actor (preview, i)->actor;
      SwoopShowing showing;

      if (!g_hash_table_contains (cache->spaces.by_id, GUINT_TO_POINTER (actor->path_id)))
        continue;
      showing = (SwoopShowing){ (guint) swoop_item_index_find (&paths, actor->path_id, i), actor->info.id,
                                *swoop_spaces_find (cache->spaces.by_id, actor->info.id) };
      if (g_hash_table_add (settled, GUINT_TO_POINTER (actor->path_id)) ||
          get_preferred (cache, actor->path_id) == actor->info.id)
        put_space (cache, actor->path_id, &showing.space);
      if (g_hash_table_add (listed, g_memdup2 (&showing, sizeof showing)))
        g_array_append_val (cache->spaces.showings, showing);
    }
}

const SwoopEditorSpaces *
swoop_editor_get_spaces (SwoopEditor *editor)
{
  SwoopSpaceCache *cache = swoop_editor_get_space_cache (editor);
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopPreview *preview = swoop_document_get_preview (document);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  double time = swoop_editor_get_time (editor);

  if (cache->expansion == preview->expansion &&
      (cache->spaces.by_id == NULL || (cache->selection == selection && cache->time == time)))
    return &cache->spaces;
  forget (cache);
  cache->expansion = swoop_expansion_ref (preview->expansion);
  cache->time = time;
  find_actor_spaces (cache, preview);
  if (cache->spaces.by_id == NULL)
    return &cache->spaces;
  if (cache->selection != selection)
    {
      prefer_selected (cache, preview->scene, selection);
      g_clear_pointer (&cache->selection, swoop_selection_unref);
      cache->selection = swoop_selection_ref (selection);
    }
  list_showings (cache, preview);
  return &cache->spaces;
}

void
swoop_editor_prefer_actor (SwoopEditor *editor, guint32 actor_id)
{
  const SwoopActor *actor =
      swoop_scene_find_actor (swoop_document_get_scene (swoop_editor_get_document (editor)), actor_id);

  if (actor == NULL)
    return;
  prefer (swoop_editor_get_space_cache (editor), actor);
  forget (swoop_editor_get_space_cache (editor));
}

SwoopVec
swoop_editor_get_new_position (SwoopEditor *editor)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);
  SwoopVec middle = swoop_vec (preview->scene->stage.width / 2, preview->scene->stage.height / 2);

  if (swoop_editor_shows (editor, SWOOP_VIEW_CAMERA))
    middle = swoop_preview_shot (preview, swoop_editor_get_time (editor)).centre;
  return swoop_vec (round (middle.x), round (middle.y));
}
