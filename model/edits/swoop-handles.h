/* What a node's kind demands of its handles. */
#pragma once

#include "model/base/swoop-number.h"
#include "model/scene/swoop-path.h"

/* Points nearer than this are one point. */
#define SWOOP_COINCIDENT 1e-3

static inline double
swoop_round_coordinate (double value)
{
  return swoop_round (value, 6);
}

/* A third that was rounded and is tripled again is whole, and not 0.999999. */
static inline double
swoop_round_product (double value)
{
  double brief = swoop_round (value, 3);

  return brief != 0 && fabs (value - brief) < 1e-5 ? brief : swoop_round_coordinate (value);
}

static inline SwoopVec
swoop_round_point (SwoopVec point)
{
  return swoop_vec (swoop_round_coordinate (point.x), swoop_round_coordinate (point.y));
}

/* Whether node @index has a segment on both sides. */
static inline gboolean
swoop_node_is_inner (const SwoopPath *path, guint index)
{
  return path->closed || (index > 0 && index + 1 < path->nodes->len);
}

/* The unit direction in which the path leaves node @index, forwards if @side is positive and otherwise
 * backwards. Zero if it does not. */
SwoopVec swoop_node_direction (const SwoopPath *path, guint index, int side);

/* Whether the path runs through node @index without turning. */
gboolean swoop_node_is_tangent (const SwoopPath *path, guint index);

/* Works out the handles of node @index if it is an auto node; or of that node and its two neighbours. */
void swoop_update_auto_node (SwoopPath *path, guint index);
void swoop_update_auto_nodes_around (SwoopPath *path, guint index);

/* Keeps the handles of node @index, and lowers its kind to one that they satisfy. Auto is not among those. */
void swoop_settle_node_kind (SwoopPath *path, guint index);

/* Gives node @index the @kind, and handles to suit. */
void swoop_apply_node_kind (SwoopPath *path, guint index, SwoopNodeKind kind);

/* Sets the handle on the given @side, and makes the other follow as the node's kind demands. */
void swoop_set_node_handle (SwoopPath *path, guint index, int side, SwoopVec handle);
