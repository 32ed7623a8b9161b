#include "widgets/painting/swoop-drawn-paths.h"

#define SAME_SHIFT 1e-9 /* pixels */

static void
clear_stroke (gpointer stroke)
{
  g_clear_pointer (&((SwoopDrawnPath *) stroke)->path, swoop_path_unref);
}

GArray *
swoop_drawn_paths_new (void)
{
  GArray *strokes = g_array_new (FALSE, FALSE, sizeof (SwoopDrawnPath));

  g_array_set_clear_func (strokes, clear_stroke);
  return strokes;
}

static SwoopBox
get_bounds (const SwoopDrawnPath *stroke)
{
  return stroke->path ? swoop_path_get_outline (stroke->path)->bounds : SWOOP_BOX_EMPTY;
}

void
swoop_drawn_path_draw (const SwoopBrush *brush, const SwoopDrawnPath *stroke)
{
  if (!swoop_box_overlaps (get_bounds (stroke), swoop_view_get_visible (brush->view, SWOOP_PATH_MARGIN)))
    return;
  swoop_draw_path (brush, stroke->path, swoop_color_parse (stroke->color), stroke->flags);
}

gboolean
swoop_drawn_path_equal (const SwoopDrawnPath *a, const SwoopDrawnPath *b)
{
  return a->path == b->path && (a->path == NULL || (a->color == b->color && a->flags == b->flags));
}

static const SwoopCubic *
get_cubic (const GArray *segments, guint index)
{
  return &g_array_index (segments, SwoopSegment, index).cubic;
}

/* Arrows and dashes are spread over the whole length, so with them any change is a change everywhere. */
static SwoopBox
compare_shapes (const SwoopDrawnPath *old, const SwoopDrawnPath *new)
{
  const GArray *before = swoop_path_get_outline (old->path)->segments,
               *after = swoop_path_get_outline (new->path)->segments;
  SwoopBox box = SWOOP_BOX_EMPTY;

  if ((new->flags &(SWOOP_STROKE_ARROWS | SWOOP_STROKE_REPEATED | SWOOP_STROKE_TEMPLATE)) != 0 ||
      old->color != new->color || old->flags != new->flags || before->len != after->len || after->len == 0)
    return swoop_box_union (get_bounds (old), get_bounds (new));
  for (guint i = 0; i < after->len; i++)
    if (!swoop_cubic_equal (get_cubic (before, i), get_cubic (after, i)))
      box = swoop_box_union (box, swoop_box_union (swoop_cubic_hull (get_cubic (before, i)),
                                                   swoop_cubic_hull (get_cubic (after, i))));
  return box;
}

SwoopDamage
swoop_drawn_paths_compare (const GArray *old, const GArray *new)
{
  SwoopDamage damage = { SWOOP_BOX_EMPTY, SWOOP_BOX_EMPTY };
  guint first = 0, old_end = old->len, new_end = new->len;

  while (first < MIN (old_end, new_end) &&
         swoop_drawn_path_equal (swoop_drawn_path (old, first), swoop_drawn_path (new, first)))
    first++;
  for (; first < MIN (old_end, new_end) &&
         swoop_drawn_path_equal (swoop_drawn_path (old, old_end - 1), swoop_drawn_path (new, new_end - 1));
       new_end--)
    old_end--;
  for (guint i = first; i < old_end && old->len == new->len; i++)
    {
      const SwoopDrawnPath *a = swoop_drawn_path (old, i), *b = swoop_drawn_path (new, i);

      if (swoop_drawn_path_equal (a, b))
        continue;
      if (a->path != NULL && b->path != NULL && a->path != b->path)
        damage.wrong = swoop_box_union (damage.wrong, compare_shapes (a, b));
      else
        damage.stale = swoop_box_union (damage.stale, swoop_box_union (get_bounds (a), get_bounds (b)));
    }
  for (guint i = first; i < MAX (old_end, new_end) && old->len != new->len; i++)
    damage.wrong = swoop_box_union (
        damage.wrong,
        swoop_box_union (i < old_end ? get_bounds (swoop_drawn_path (old, i)) : SWOOP_BOX_EMPTY,
                         i < new_end ? get_bounds (swoop_drawn_path (new, i)) : SWOOP_BOX_EMPTY));
  return damage;
}

gboolean
swoop_drawn_paths_find_shift (const GArray *old, const GArray *new, SwoopVec *shift)
{
  gboolean found = FALSE;

  if (old->len != new->len)
    return FALSE;
  for (guint i = 0; i < new->len; i++)
    {
      const SwoopDrawnPath *a = swoop_drawn_path (old, i), *b = swoop_drawn_path (new, i);
      SwoopVec own;

      if (a->path == NULL && b->path == NULL)
        continue;
      if (a->path == NULL || b->path == NULL || a->path == b->path || a->color != b->color ||
          a->flags != b->flags || !swoop_path_is_moved_from (b->path, a->path, &own) ||
          (found && swoop_vec_distance (own, *shift) > SAME_SHIFT))
        return FALSE;
      *shift = own;
      found = TRUE;
    }
  return found;
}

guint
swoop_drawn_path_count_segments (const SwoopDrawnPath *stroke, SwoopBox visible)
{
  const GArray *segments = swoop_box_overlaps (get_bounds (stroke), visible)
                               ? swoop_path_get_outline (stroke->path)->segments
                               : NULL;
  guint count = 0;

  for (guint i = 0; segments != NULL && i < segments->len; i++)
    count += swoop_box_overlaps (swoop_cubic_hull (get_cubic (segments, i)), visible);
  return count;
}
