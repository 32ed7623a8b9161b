#include "model/scene/swoop-rounding.h"

#define ARC_TOLERANCE 1e-4

/* Enough for half a corner, which turns by under 90°, at the largest radius. */
#define MAX_HALVINGS 4

/* A point with the unit tangent there. */
typedef struct
{
  SwoopVec point, tangent;
} Ray;

/* A segment with its ends cut back to make room for arcs. */
typedef struct
{
  SwoopSegment whole, kept;
  double length, cut_start, cut_end;
  Ray start, end; /* of what is kept; only one that an arc joins has a tangent */
  Ray joint;      /* the middle of the arc before it */
} Side;

static SwoopOutline *
measure_segment (const SwoopSegment *segment)
{
  SwoopOutline *outline = swoop_outline_new (segment->cubic.p[0], FALSE);

  swoop_outline_add_segment (outline, segment);
  return outline;
}

static gboolean
is_rounded (const SwoopPath *path, guint node)
{
  return swoop_path_node (path, node)->radius > 0 &&
         (path->closed || (node > 0 && node + 1 < path->nodes->len));
}

/* How far from node @node its arc would like to begin and end: 0 where there is no corner, or a reversal. */
static double
wanted_cut (const SwoopPath *path, guint node)
{
  SwoopSegment before, after;
  SwoopVec in, out;

  if (path->nodes->len == 0 || !is_rounded (path, node))
    return 0;
  before = swoop_path_get_segment (path, node + path->nodes->len - 1);
  after = swoop_path_get_segment (path, node);
  in = swoop_cubic_tangent (&before.cubic, 1, -1);
  out = swoop_cubic_tangent (&after.cubic, 0, 1);
  if (fabs (swoop_vec_cross (in, out)) < 1e-5)
    return 0;
  return swoop_path_node (path, node)->radius * fabs (swoop_vec_cross (in, out)) /
         (1 + swoop_vec_dot (in, out));
}

/* Two arcs that want more than the segment between them share it in proportion. */
static void
plan_cuts (const SwoopPath *path, Side *sides, guint count)
{
  g_autofree double *wanted = g_new (double, count + 1);

  for (guint i = 0; i <= count; i++)
    wanted[i] = wanted_cut (path, i);
  for (guint i = 0; i < count; i++)
    if (wanted[i] > 0 || wanted[i + 1] > 0)
      {
        g_autoptr (SwoopOutline) outline = measure_segment (&sides[i].whole);

        sides[i].length = outline->length;
      }
  for (guint i = 0; i < count; i++)
    if (wanted[i] > 0)
      {
        guint before = (i + count - 1) % count;
        double share = fmin (sides[before].length / (wanted[before] + wanted[i]),
                             sides[i].length / (wanted[i] + wanted[i + 1]));

        sides[before].cut_end = sides[i].cut_start = wanted[i] * fmin (share, 1);
      }
}

static void
cut_side (Side *side)
{
  const SwoopCubic *cubic = &side->whole.cubic;
  double from = 0, to = 1;

  if (side->cut_start > 0 || side->cut_end > 0)
    {
      g_autoptr (SwoopOutline) outline = measure_segment (&side->whole);

      from = swoop_outline_parameter (outline, side->cut_start);
      to = fmax (from, swoop_outline_parameter (outline, side->length - side->cut_end));
    }
  side->start.point = swoop_cubic_point (cubic, from);
  side->end.point = swoop_cubic_point (cubic, to);
  if (side->cut_start > 0)
    side->start.tangent = swoop_cubic_tangent (cubic, from, 1);
  if (side->cut_end > 0)
    side->end.tangent = swoop_cubic_tangent (cubic, to, -1);
  side->kept = (SwoopSegment){ swoop_cubic_part (cubic, from, to), side->whole.straight };
}

/* Two circular arcs with equal tangent lengths join any two rays smoothly; this is where they meet. Between
 * two lines they are the halves of one circle. */
static Ray
find_joint (Ray from, Ray to)
{
  SwoopVec gap = swoop_vec_sub (to.point, from.point);
  double along = swoop_vec_dot (gap, swoop_vec_add (from.tangent, to.tangent)),
         square = swoop_vec_dot (gap, gap);
  double divisor =
      along + sqrt (along * along + 2 * fmax (0, 1 - swoop_vec_dot (from.tangent, to.tangent)) * square);
  double reach = divisor > 1e-3 * sqrt (square) ? square / divisor : sqrt (square);
  SwoopVec a = swoop_vec_step (from.point, from.tangent, reach),
           b = swoop_vec_step (to.point, to.tangent, -reach);

  return (Ray){ swoop_vec_lerp (a, b, 0.5), swoop_vec_unit (swoop_vec_sub (b, a)) };
}

static double
turn_between (Ray from, Ray to)
{
  return atan2 (fabs (swoop_vec_cross (from.tangent, to.tangent)), swoop_vec_dot (from.tangent, to.tangent));
}

static void
add_short_arc (SwoopOutline *outline, SwoopOutlineCursor *cursor, Ray from, Ray to)
{
  double handle =
      swoop_vec_distance (from.point, to.point) / (3 * pow (cos (turn_between (from, to) / 4), 2));
  SwoopCubic cubic = { { from.point, swoop_vec_step (from.point, from.tangent, handle),
                         swoop_vec_step (to.point, to.tangent, -handle), to.point } };

  swoop_outline_add_known_segment (outline, &(SwoopSegment){ cubic, FALSE }, cursor);
}

/* A cubic that stands for an arc of θ strays from it by about 2/27 · (θ/4)⁶ radii. */
static void
add_arc (SwoopOutline *outline, SwoopOutlineCursor *cursor, Ray from, Ray to, int halvings_left)
{
  double turn = turn_between (from, to);
  double error = swoop_vec_distance (from.point, to.point) * pow (turn, 5) / 55296;

  if (halvings_left > 0 && (turn > G_PI / 4 + 1e-6 || error > ARC_TOLERANCE))
    {
      Ray middle = find_joint (from, to);

      add_arc (outline, cursor, from, middle, halvings_left - 1);
      add_arc (outline, cursor, middle, to, halvings_left - 1);
    }
  else
    add_short_arc (outline, cursor, from, to);
}

SwoopOutline *
swoop_trace_rounded_path (const SwoopPath *path, const SwoopPath *like)
{
  guint count = swoop_path_count_segments (path);
  g_autofree Side *sides = g_new0 (Side, count + 1);
  SwoopOutlineCursor cursor = { like ? like->outline : NULL,
                                like && swoop_path_is_moved_from (path, like, NULL) };
  SwoopOutline *outline;

  if (path->nodes->len > 0)
    sides[0].joint.point = swoop_path_node (path, 0)->position;
  for (guint i = 0; i < count; i++)
    sides[i].whole = swoop_path_get_segment (path, i);
  if (count > 0)
    plan_cuts (path, sides, count);
  for (guint i = 0; i < count; i++)
    cut_side (&sides[i]);
  for (guint i = 0; i < count; i++)
    if (sides[i].cut_start > 0)
      sides[i].joint = find_joint (sides[(i + count - 1) % count].end, sides[i].start);

  outline = swoop_outline_new (sides[0].joint.point, path->closed);
  if (like != NULL)
    swoop_outline_reserve (outline, like->outline);
  swoop_outline_mark_node (outline);
  for (guint i = 0; i < count; i++)
    {
      if (sides[i].cut_start > 0)
        add_arc (outline, &cursor, sides[i].joint, sides[i].start, MAX_HALVINGS);
      swoop_outline_add_known_segment (outline, &sides[i].kept, &cursor);
      if (sides[i].cut_end > 0)
        add_arc (outline, &cursor, sides[i].end, sides[(i + 1) % count].joint, MAX_HALVINGS);
      swoop_outline_mark_node (outline);
    }
  return outline;
}
