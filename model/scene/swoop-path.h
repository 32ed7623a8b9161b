#pragma once

#include "model/geometry/swoop-outline.h"
#include "model/scene/swoop-item-info.h"

/* How the editor moves a node's handles. The handles themselves are always stored. */
typedef enum
{
  SWOOP_NODE_CORNER,    /* each by itself */
  SWOOP_NODE_SMOOTH,    /* in line */
  SWOOP_NODE_SYMMETRIC, /* in line and equally long */
  SWOOP_NODE_AUTO,      /* from the neighbouring nodes */
} SwoopNodeKind;

typedef struct
{
  guint32 id;
  SwoopNodeKind kind;
  SwoopVec position, in, out; /* the handles are relative to the position */
  double radius;
  const char *data, *extra; /* see SwoopItemInfo */
} SwoopNode;

/* Reference-counted. Once a scene holding it has been shown or its outline read, a path never changes. */
typedef struct SwoopPath
{
  SwoopItemInfo info;
  gboolean closed;
  GArray *nodes; /* SwoopNode */
  /* private, and last */
  SwoopOutline *outline;
  struct SwoopPath *source; /* a measured path that this began as a copy of, until this is measured */
} SwoopPath;

extern const char *const swoop_node_kind_names[];

/* A corner with no handles and a fresh id. */
SwoopNode swoop_node (SwoopVec position);

SwoopPath *swoop_path_new (const char *name);
SwoopPath *swoop_path_copy (const SwoopPath *path); /* with the same ids */
SwoopPath *swoop_path_copy_without_nodes (const SwoopPath *path);
SwoopPath *swoop_path_ref (const SwoopPath *path);
void swoop_path_unref (SwoopPath *path);

/* Whether it has the shape of @old, to within rounding, wherever it is. If so, @shift receives how far it has
 * moved, unless it is NULL. */
gboolean swoop_path_is_moved_from (const SwoopPath *path, const SwoopPath *old, SwoopVec *shift);

/* @index wraps, so the node after the last is the first. */
static inline SwoopNode *
swoop_path_node (const SwoopPath *path, guint index)
{
  return &g_array_index (path->nodes, SwoopNode, index % path->nodes->len);
}

/* The node's index, or -1. */
int swoop_path_find_node (const SwoopPath *path, guint32 id);

/* This is also the place that a project file calls "end". */
guint swoop_path_count_segments (const SwoopPath *path);

/* The segment after node @index, before any corner is rounded. */
SwoopSegment swoop_path_get_segment (const SwoopPath *path, guint index);

/* What actors follow, corners rounded. Measured on first use. */
const SwoopOutline *swoop_path_get_outline (const SwoopPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopPath, swoop_path_unref)
