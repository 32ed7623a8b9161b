#include "model/import/swoop-import-links.h"

#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-places.h"
#include "model/scene/swoop-field-tables.h"

typedef struct
{
  SwoopPath *path; /* as the file last had it, */
  SwoopActor *actor;
  guint32 path_id, actor_id; /* and in the project */
  gboolean is_matched, is_gone;
} Link;

struct SwoopImportLinks
{
  GPtrArray *list; /* Link */
};

static void
free_link (gpointer data)
{
  Link *link = data;

  swoop_path_unref (link->path);
  swoop_actor_unref (link->actor);
  g_free (link);
}

static void
add_link (SwoopImportLinks *links, const SwoopScene *read, guint index, guint32 path_id, guint32 actor_id)
{
  Link link = { swoop_path_ref (swoop_scene_path (read, index)),
                swoop_actor_ref (swoop_scene_actor (read, index)), path_id, actor_id, .is_matched = TRUE };

  g_ptr_array_add (links->list, g_memdup2 (&link, sizeof link));
}

SwoopImportLinks *
swoop_import_links_new (const SwoopScene *read, const SwoopScene *scene)
{
  SwoopImportLinks *links = g_new (SwoopImportLinks, 1);
  guint count = read->paths->len;

  links->list = g_ptr_array_new_with_free_func (free_link);
  for (guint i = 0; i < count && count <= MIN (scene->paths->len, scene->actors->len); i++)
    add_link (links, read, i, swoop_scene_path (scene, scene->paths->len - count + i)->info.id,
              swoop_scene_actor (scene, scene->actors->len - count + i)->info.id);
  return links;
}

void
swoop_import_links_free (SwoopImportLinks *links)
{
  g_ptr_array_unref (links->list);
  g_free (links);
}

gboolean
swoop_import_links_are_in (const SwoopImportLinks *links, const SwoopScene *scene)
{
  for (guint i = 0; i < links->list->len; i++)
    if (swoop_scene_find_path (scene, ((const Link *) links->list->pdata[i])->path_id) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
have_same_shape (const SwoopPath *a, const SwoopPath *b)
{
  return a->closed == b->closed && swoop_field_equal (swoop_fields_find (&swoop_path_fields, "nodes"), a, b);
}

static gboolean
have_same_keys (const SwoopActor *a, const SwoopActor *b)
{
  return swoop_field_equal (swoop_fields_find (&swoop_actor_fields, "keys"), a, b);
}

/* Ways to know a path again, from the surest down. A name alone will not do, since paths that are named alike
 * are numbered in their order. */
typedef gboolean (*Likeness) (const SwoopPath *a, const SwoopPath *b);

static gboolean
have_same_start (const SwoopPath *a, const SwoopPath *b)
{
  return swoop_vec_equal (swoop_path_node (a, 0)->position, swoop_path_node (b, 0)->position);
}

static gboolean
have_same_name (const SwoopPath *a, const SwoopPath *b)
{
  return a->info.name == b->info.name;
}

static gboolean
is_unchanged (const SwoopPath *a, const SwoopPath *b)
{
  return have_same_name (a, b) && have_same_shape (a, b);
}

static gboolean
is_renamed (const SwoopPath *a, const SwoopPath *b)
{
  return have_same_start (a, b) && have_same_shape (a, b);
}

static gboolean
is_reshaped (const SwoopPath *a, const SwoopPath *b)
{
  return have_same_name (a, b) && have_same_start (a, b);
}

static const Likeness likenesses[] = { is_unchanged, is_renamed, is_reshaped, have_same_start,
                                       have_same_name };

static Link *
claim_link (SwoopImportLinks *links, const SwoopPath *path, Likeness is_like)
{
  for (guint i = 0; i < links->list->len; i++)
    {
      Link *link = links->list->pdata[i];

      if (!link->is_matched && is_like (link->path, path))
        {
          link->is_matched = TRUE;
          return link;
        }
    }
  return NULL;
}

/* The Link of each path of @read, or NULL. */
static GPtrArray *
match_links (SwoopImportLinks *links, const SwoopScene *read)
{
  GPtrArray *matches = g_ptr_array_new ();

  g_ptr_array_set_size (matches, (int) read->paths->len);
  for (guint i = 0; i < links->list->len; i++)
    ((Link *) links->list->pdata[i])->is_matched = FALSE;
  for (guint k = 0; k < G_N_ELEMENTS (likenesses); k++)
    for (guint i = 0; i < matches->len; i++)
      if (matches->pdata[i] == NULL)
        matches->pdata[i] = claim_link (links, swoop_scene_path (read, i), likenesses[k]);
  return matches;
}

static gboolean
is_in_place (const SwoopPath *old, guint old_index, const SwoopPath *path, guint index)
{
  return swoop_vec_equal (swoop_path_node (old, old_index)->position,
                          swoop_path_node (path, index)->position);
}

/* Gives the nodes at each end of @path the ids that they had in @old, as far as they have not moved. */
static void
keep_node_ids (const SwoopPath *old, SwoopPath *path)
{
  guint shared = MIN (old->nodes->len, path->nodes->len), head = 0;
  gboolean is_as_long = old->nodes->len == path->nodes->len;

  for (; head < shared && (is_as_long || head == 0 || is_in_place (old, head, path, head)); head++)
    swoop_path_node (path, head)->id = swoop_path_node (old, head)->id;
  for (guint back = 1; head + back <= shared; back++)
    {
      guint from = old->nodes->len - back, to = path->nodes->len - back;

      if (!is_in_place (old, from, path, to) && (back > 1 || path->closed))
        break;
      swoop_path_node (path, to)->id = swoop_path_node (old, from)->id;
    }
}

static void
reshape (SwoopScene *draft, guint32 id, const SwoopPath *shape)
{
  g_autoptr (SwoopPath) old = swoop_path_ref (swoop_scene_find_path (draft, id));
  SwoopPath *path = swoop_scene_touch_path (draft, id);

  path->closed = shape->closed;
  g_array_set_size (path->nodes, 0);
  g_array_append_vals (path->nodes, shape->nodes->data, shape->nodes->len);
  keep_node_ids (old, path);
  if (old->nodes->len != path->nodes->len || old->closed != path->closed)
    swoop_renumber_places (draft, old, path);
}

/* What the file has changed is taken, unless the project has changed one of the same things. */
static void
carry_over (const Link *link, const SwoopPath *path, const SwoopActor *actor, SwoopScene *draft,
            SwoopLinkNews *news)
{
  const SwoopPath *own = swoop_scene_find_path (draft, link->path_id);
  const SwoopActor *own_actor = swoop_scene_find_actor (draft, link->actor_id);
  gboolean follows = own_actor != NULL && own_actor->path_id == link->path_id;
  gboolean has_read_keys = follows && have_same_keys (own_actor, link->actor);
  gboolean new_shape = !have_same_shape (link->path, path),
           new_data = link->path->info.data != path->info.data;
  gboolean new_speeds =
      follows && !have_same_keys (link->actor, actor) &&
      !(swoop_actor_has_default_keys (link->actor, link->path) && swoop_actor_has_default_keys (actor, path));

  if (own == NULL || !(new_shape || new_data || new_speeds))
    return;
  if ((new_shape && !have_same_shape (own, link->path)) ||
      (new_data && own->info.data != link->path->info.data) || (new_speeds && !has_read_keys) ||
      swoop_scene_is_locked (draft, &own->info))
    {
      news->edited++;
      return;
    }
  news->changed++;
  if (new_shape)
    reshape (draft, link->path_id, path);
  if (new_data)
    swoop_scene_touch_path (draft, link->path_id)->info.data = path->info.data;
  if (has_read_keys && (new_shape || new_speeds))
    {
      SwoopActor *touched = swoop_scene_touch_actor (draft, link->actor_id);

      g_array_set_size (touched->keys, 0);
      g_array_append_vals (touched->keys, actor->keys->data, actor->keys->len);
      if (touched->repeat == link->actor->repeat)
        touched->repeat = actor->repeat;
    }
}

static void
add_path (SwoopImportLinks *links, const SwoopScene *read, guint index, SwoopScene *draft)
{
  SwoopPath *path = swoop_path_clone (swoop_scene_path (read, index));
  SwoopActor *actor = swoop_actor_clone (swoop_scene_actor (read, index));

  path->info.name = swoop_scene_unique_name (draft->paths, path->info.name);
  actor->info.name = swoop_scene_unique_name (draft->actors, path->info.name);
  actor->path_id = path->info.id;
  g_ptr_array_add (draft->paths, path);
  g_ptr_array_add (draft->actors, actor);
  add_link (links, read, index, path->info.id, actor->info.id);
}

SwoopLinkNews
swoop_import_links_update (SwoopImportLinks *links, const SwoopScene *read, SwoopScene *draft)
{
  g_autoptr (GPtrArray) matches = match_links (links, read);
  SwoopLinkNews news = { 0 };

  for (guint i = 0; i < matches->len; i++)
    {
      Link *link = matches->pdata[i];

      if (link == NULL)
        {
          add_path (links, read, i, draft);
          news.changed++;
          continue;
        }
      carry_over (link, swoop_scene_path (read, i), swoop_scene_actor (read, i), draft, &news);
      swoop_path_unref (link->path);
      swoop_actor_unref (link->actor);
      link->path = swoop_path_ref (swoop_scene_path (read, i));
      link->actor = swoop_actor_ref (swoop_scene_actor (read, i));
    }
  /* The link stays, since the path may come back, as when a level was only being saved. */
  for (guint i = 0; i < links->list->len; i++)
    {
      Link *link = links->list->pdata[i];

      if (!link->is_matched && !link->is_gone && swoop_scene_find_path (draft, link->path_id) != NULL)
        news.gone++;
      link->is_gone = !link->is_matched;
    }
  return news;
}
