/* The line that a path draws, measured by arc length to about 1e-9 of its size. */
#pragma once

#include "model/geometry/swoop-cubic.h"

typedef struct
{
  SwoopCubic cubic;
  gboolean straight;
} SwoopSegment;

typedef struct
{
  GArray *segments;       /* SwoopSegment; none has zero length */
  GArray *node_distances; /* double; a closed outline has one more, for the end of the lap */
  double length;
  gboolean closed;
  SwoopVec start;
  SwoopBox bounds;
  guint copied; /* how many of the segments were not measured, but copied */
  /* private */
  GArray *spans;
} SwoopOutline;

/* Build one by marking the first node, then adding segments and marking nodes in turn. */
SwoopOutline *swoop_outline_new (SwoopVec start, gboolean closed);
void swoop_outline_add_segment (SwoopOutline *outline, const SwoopSegment *segment);
void swoop_outline_mark_node (SwoopOutline *outline);
void swoop_outline_free (SwoopOutline *outline);

/* Makes room in a new outline for as much as @like holds. */
void swoop_outline_reserve (SwoopOutline *outline, const SwoopOutline *like);

/* Where a build has got to in an older outline, which may be NULL. */
typedef struct
{
  const SwoopOutline *old;
  gboolean is_moved; /* whether the new outline is that one in another place, segment for segment */
  guint segment, span;
} SwoopOutlineCursor;

/* Like swoop_outline_add_segment(), with the same result, but copies the measurements if the older outline
 * has this segment at the cursor or soon after, or at the cursor in another place. */
void swoop_outline_add_known_segment (SwoopOutline *outline, const SwoopSegment *segment,
                                      SwoopOutlineCursor *cursor);

/* A place is a node's index plus a fraction of the length to the next. On a closed outline, places and
 * distances go on over further laps; on an open one they stop at the ends. */
double swoop_outline_place_to_distance (const SwoopOutline *outline, double place);
double swoop_outline_distance_to_place (const SwoopOutline *outline, double distance);

/* Beyond its ends, an open outline carries on along its tangents and a closed one wraps. At a corner, the
 * direction is the one after it if @side is positive, and the one before it otherwise. */
SwoopVec swoop_outline_point (const SwoopOutline *outline, double distance);
double swoop_outline_direction (const SwoopOutline *outline, double distance, int side);

/* The distance, between @from and @to, of the point nearest to @target. */
double swoop_outline_nearest (const SwoopOutline *outline, double from, double to, SwoopVec target);

/* Spans cut an outline of some length where it has a corner or a cusp or heads along an axis, so each is
 * smooth and keeps to one quadrant of directions. They are numbered from 0; lower and higher numbers are
 * other laps of a closed outline, and the two endless tangents of an open one. */
gint64 swoop_outline_find_span (const SwoopOutline *outline, double distance, int side);
double swoop_outline_span_start (const SwoopOutline *outline, gint64 span);

/* For fitting curves: quick, and good to 1e-5 px along the span. A distance outside the span counts as its
 * nearer end. Directions do not wrap within a span. */
SwoopVec swoop_outline_span_point (const SwoopOutline *outline, gint64 span, double distance);
double swoop_outline_span_direction (const SwoopOutline *outline, gint64 span, double distance);

/* The part of the outline that a span is, or the nearest span for an endless tangent. */
SwoopCubic swoop_outline_span_cubic (const SwoopOutline *outline, gint64 span);

/* The segment that it is part of. */
const SwoopSegment *swoop_outline_span_segment (const SwoopOutline *outline, gint64 span);

/* From a distance to a parameter of the span's own cubic, and back. */
double swoop_outline_span_parameter (const SwoopOutline *outline, gint64 span, double distance);
double swoop_outline_span_distance (const SwoopOutline *outline, gint64 span, double t);

/* 1 if the span heads right, -1 if left, 0 if straight up or down. */
int swoop_outline_span_lean (const SwoopOutline *outline, gint64 span);

/* The Bézier parameter at @distance, within the segment that lies there. */
double swoop_outline_parameter (const SwoopOutline *outline, double distance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopOutline, swoop_outline_free)
