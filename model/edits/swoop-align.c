/* Aligning and distributing. */
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-movables.h"

static double
get_edge (SwoopBox box, SwoopAxis axis, double edge)
{
  return axis == SWOOP_AXIS_X ? swoop_lerp (box.min.x, box.max.x, edge)
                              : swoop_lerp (box.min.y, box.max.y, edge);
}

/* Puts the edges of @units, into which @parts merge, at even steps from @first to @last. */
static void
line_up (SwoopScene *draft, const SwoopSelection *selection, GHashTable *spaces, const GArray *parts,
         const GArray *units, SwoopAxis axis, double edge, double first, double last)
{
  g_autoptr (GHashTable) by_unit = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_part = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree cairo_matrix_t *matrices = g_new (cairo_matrix_t, units->len);

  for (guint i = 0; i < units->len; i++)
    {
      const SwoopMovable *unit = &g_array_index (units, SwoopMovable, i);
      double shift =
          swoop_lerp (first, last, i / fmax (units->len - 1, 1)) - get_edge (unit->box, axis, edge);

      cairo_matrix_init_translate (&matrices[i], axis == SWOOP_AXIS_X ? shift : 0,
                                   axis == SWOOP_AXIS_Y ? shift : 0);
      g_hash_table_insert (by_unit, GUINT_TO_POINTER (unit->id), &matrices[i]);
    }
  for (guint i = 0; i < parts->len; i++)
    {
      const SwoopMovable *part = &g_array_index (parts, SwoopMovable, i);
      cairo_matrix_t own =
          swoop_matrix_for_space (g_hash_table_lookup (by_unit, GUINT_TO_POINTER (part->unit_id)),
                                  &swoop_stage_space, swoop_spaces_find (spaces, part->owner_id));

      g_hash_table_insert (by_part, GUINT_TO_POINTER (part->id), g_memdup2 (&own, sizeof own));
    }
  swoop_transform_each (draft, selection, by_part);
}

void
swoop_align_selection (SwoopScene *draft, const SwoopSelection *selection, GHashTable *spaces, SwoopAxis axis,
                       double edge)
{
  g_autoptr (GArray) parts = swoop_list_movables_in (draft, selection, spaces, &swoop_stage_space);
  g_autoptr (GArray) units = swoop_merge_movables (parts);
  SwoopBox stage = { { 0, 0 }, { draft->stage.width, draft->stage.height } };
  double target = get_edge (units->len > 1 ? swoop_bound_movables (units) : stage, axis, edge);

  line_up (draft, selection, spaces, parts, units, axis, edge, target, target);
}

static int
compare_centres (gconstpointer a, gconstpointer b, gpointer axis)
{
  double first = get_edge (((const SwoopMovable *) a)->box, *(SwoopAxis *) axis, 0.5),
         second = get_edge (((const SwoopMovable *) b)->box, *(SwoopAxis *) axis, 0.5);

  return (first > second) - (first < second);
}

void
swoop_distribute_selection (SwoopScene *draft, const SwoopSelection *selection, GHashTable *spaces,
                            SwoopAxis axis)
{
  g_autoptr (GArray) parts = swoop_list_movables_in (draft, selection, spaces, &swoop_stage_space);
  g_autoptr (GArray) units = swoop_merge_movables (parts);

  if (units->len < 3)
    return;
  g_array_sort_with_data (units, compare_centres, &axis);
  line_up (draft, selection, spaces, parts, units, axis, 0.5,
           get_edge (g_array_index (units, SwoopMovable, 0).box, axis, 0.5),
           get_edge (g_array_index (units, SwoopMovable, units->len - 1).box, axis, 0.5));
}
