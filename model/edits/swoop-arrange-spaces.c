#include "model/edits/swoop-arrange-spaces.h"

#include "model/edits/swoop-movables.h"

SwoopSpace
swoop_selection_get_space (const SwoopScene *scene, const SwoopSelection *selection, GHashTable *spaces)
{
  g_autoptr (GArray) movables = spaces ? swoop_list_movables (scene, selection) : NULL;
  const SwoopSpace *common = &swoop_stage_space;

  for (guint i = 0; movables != NULL && i < movables->len; i++)
    {
      const SwoopSpace *space =
          swoop_spaces_find (spaces, g_array_index (movables, SwoopMovable, i).owner_id);

      if (i > 0 && !swoop_space_equal (space, common))
        return swoop_stage_space;
      common = space;
    }
  return *common;
}

SwoopBox
swoop_selection_bounds_in (const SwoopScene *scene, const SwoopSelection *selection, GHashTable *spaces,
                           const SwoopSpace *frame)
{
  g_autoptr (GArray) movables = swoop_list_movables_in (scene, selection, spaces, frame);

  return swoop_bound_movables (movables);
}

SwoopUnturned
swoop_transform_selection_in (SwoopScene *draft, const SwoopSelection *selection, GHashTable *spaces,
                              const SwoopSpace *frame, const cairo_matrix_t *matrix)
{
  g_autoptr (GArray) movables = NULL;
  g_autoptr (GHashTable) matrices = NULL;

  if (spaces == NULL)
    return swoop_transform_selection (draft, selection, matrix);
  movables = swoop_list_movables (draft, selection);
  matrices = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < movables->len; i++)
    {
      const SwoopMovable *movable = &g_array_index (movables, SwoopMovable, i);
      cairo_matrix_t own =
          swoop_matrix_for_space (matrix, frame, swoop_spaces_find (spaces, movable->owner_id));

      g_hash_table_insert (matrices, GUINT_TO_POINTER (movable->id), g_memdup2 (&own, sizeof own));
      g_hash_table_insert (matrices, GUINT_TO_POINTER (movable->owner_id), g_memdup2 (&own, sizeof own));
    }
  return swoop_transform_each (draft, selection, matrices);
}
