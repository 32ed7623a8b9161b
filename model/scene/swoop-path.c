#include "model/scene/swoop-path.h"

#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-rounding.h"

#include <string.h>

/* In pixels: what adding to a coordinate may lose. */
#define ROUNDING 1e-10

SwoopNode
swoop_node (SwoopVec position)
{
  return (SwoopNode){ .id = swoop_new_id (), .position = position };
}

SwoopPath *
swoop_path_new (const char *name)
{
  return (SwoopPath *) swoop_item_new (SWOOP_ITEM_PATH, name);
}

static SwoopPath *
copy_with_nodes (const SwoopPath *path, GArray *nodes)
{
  SwoopPath *copy = g_atomic_rc_box_new0 (SwoopPath);

  /* Another thread may be filling in the private members. */
  memcpy (copy, path, offsetof (SwoopPath, outline));
  copy->nodes = nodes;
  swoop_fields_unshare (&swoop_path_fields, copy);
  return copy;
}

SwoopPath *
swoop_path_copy (const SwoopPath *path)
{
  SwoopPath *copy = copy_with_nodes (path, path->nodes);

  copy->source = g_atomic_pointer_get (&path->outline) != NULL ? swoop_path_ref (path) : NULL;
  return copy;
}

SwoopPath *
swoop_path_copy_without_nodes (const SwoopPath *path)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (SwoopNode));

  return copy_with_nodes (path, none);
}

SwoopPath *
swoop_path_ref (const SwoopPath *path)
{
  return g_atomic_rc_box_acquire ((SwoopPath *) path);
}

static void
clear_path (gpointer data)
{
  SwoopPath *path = data;

  swoop_fields_clear (&swoop_path_fields, path);
  g_clear_pointer (&path->outline, swoop_outline_free);
  g_clear_pointer (&path->source, swoop_path_unref);
}

void
swoop_path_unref (SwoopPath *path)
{
  g_atomic_rc_box_release_full (path, clear_path);
}

gboolean
swoop_path_is_moved_from (const SwoopPath *path, const SwoopPath *old, SwoopVec *shift)
{
  const SwoopNode *nodes = (const SwoopNode *) path->nodes->data,
                  *olds = (const SwoopNode *) old->nodes->data;
  SwoopVec first;

  if (path->closed != old->closed || path->nodes->len != old->nodes->len || path->nodes->len == 0)
    return FALSE;
  first = swoop_vec_sub (nodes[0].position, olds[0].position);
  for (guint i = 0; i < path->nodes->len; i++)
    {
      SwoopVec stray = swoop_vec_sub (swoop_vec_sub (nodes[i].position, olds[i].position), first);

      if (fabs (stray.x) + fabs (stray.y) > ROUNDING || nodes[i].radius != olds[i].radius ||
          !swoop_vec_equal (nodes[i].in, olds[i].in) || !swoop_vec_equal (nodes[i].out, olds[i].out))
        return FALSE;
    }
  if (shift != NULL)
    *shift = first;
  return TRUE;
}

int
swoop_path_find_node (const SwoopPath *path, guint32 id)
{
  for (guint i = 0; i < path->nodes->len; i++)
    if (swoop_path_node (path, i)->id == id)
      return (int) i;
  return -1;
}

guint
swoop_path_count_segments (const SwoopPath *path)
{
  return path->closed || path->nodes->len == 0 ? path->nodes->len : path->nodes->len - 1;
}

SwoopSegment
swoop_path_get_segment (const SwoopPath *path, guint index)
{
  const SwoopNode *from = swoop_path_node (path, index), *to = swoop_path_node (path, index + 1);

  if (swoop_vec_is_zero (from->out) && swoop_vec_is_zero (to->in))
    return (SwoopSegment){ swoop_cubic_line (from->position, to->position), TRUE };
  return (SwoopSegment){ { { from->position, swoop_vec_add (from->position, from->out),
                             swoop_vec_add (to->position, to->in), to->position } },
                         FALSE };
}

const SwoopOutline *
swoop_path_get_outline (const SwoopPath *path)
{
  SwoopOutline **outline = &((SwoopPath *) path)->outline;

  if (g_once_init_enter (outline))
    {
      g_autoptr (SwoopPath) source = g_steal_pointer (&((SwoopPath *) path)->source);

      g_once_init_leave (outline, swoop_trace_rounded_path (path, source));
    }
  return *outline;
}
