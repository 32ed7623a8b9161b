#include "model/geometry/swoop-outline.h"

#include "model/base/swoop-search.h"
#include "model/geometry/swoop-inverse-length.h"

/* A distance this near the end of a span counts as on it, as a place rounded to nine decimals should. */
#define SPAN_SLACK 1e-7

/* More segments than a dragged node changes, rounded corners included. */
#define LOOK_AHEAD 64

/* In pixels: far longer than a span that is dropped. */
#define SAFE_CHORD 1e-6

typedef struct
{
  double start; /* from the span's start */
  SwoopInverseLength stretch;
} Step;

typedef struct
{
  guint segment, step_count; /* a straight one has no steps */
  double start, length;      /* distances */
  double from, to;           /* parameters */
  SwoopVec chord;
  double chord_angle;
  Step *steps; /* an atomic GRcBox; NULL until they are needed, as they cost far more than the length */
} Span;

static void
clear_span (gpointer data)
{
  Span *span = data;

  g_clear_pointer (&span->steps, g_atomic_rc_box_release);
}

SwoopOutline *
swoop_outline_new (SwoopVec start, gboolean closed)
{
  SwoopOutline *outline = g_new0 (SwoopOutline, 1);

  outline->segments = g_array_new (FALSE, FALSE, sizeof (SwoopSegment));
  outline->node_distances = g_array_new (FALSE, FALSE, sizeof (double));
  outline->spans = g_array_new (FALSE, FALSE, sizeof (Span));
  outline->closed = closed;
  outline->start = start;
  outline->bounds = (SwoopBox){ start, start };
  return outline;
}

void
swoop_outline_reserve (SwoopOutline *outline, const SwoopOutline *like)
{
  GArray *arrays[][2] = { { outline->segments, like->segments },
                          { outline->node_distances, like->node_distances },
                          { outline->spans, like->spans } };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_set_size (g_array_set_size (arrays[i][0], arrays[i][1]->len), 0);
}

void
swoop_outline_free (SwoopOutline *outline)
{
  for (guint i = 0; i < outline->spans->len; i++)
    clear_span (&g_array_index (outline->spans, Span, i));
  g_array_unref (outline->segments);
  g_array_unref (outline->node_distances);
  g_array_unref (outline->spans);
  g_free (outline);
}

/* Counts and measures them, and writes them down if @span has somewhere to. */
static void
add_steps (Span *span, const SwoopCubic *cubic, double from, double to, double length)
{
  double ends[3] = { from, (from + to) / 2, to };
  double halves[2] = { swoop_cubic_estimate_length (cubic, from, ends[1]),
                       swoop_cubic_estimate_length (cubic, ends[1], to) };
  gboolean unsure = fabs (halves[0] + halves[1] - length) > 1e-9 + 1e-13 * length && to - from > 1e-7;

  for (guint i = 0; i < 2; i++)
    if (unsure)
      add_steps (span, cubic, ends[i], ends[i + 1], halves[i]);
    else
      {
        if (span->steps != NULL)
          span->steps[span->step_count] =
              (Step){ span->length, swoop_inverse_length_new (cubic, ends[i], ends[i + 1], halves[i]) };
        span->length += halves[i];
        span->step_count++;
      }
}

static void
measure_span (Span *span, const SwoopCubic *cubic)
{
  add_steps (span, cubic, span->from, span->to, swoop_cubic_estimate_length (cubic, span->from, span->to));
}

/* Threads may race to make them, and all make the same. */
static const Step *
make_steps (Span *span, const SwoopCubic *cubic)
{
  Span again = { .from = span->from, .to = span->to };

  again.steps = g_atomic_rc_box_alloc (span->step_count * sizeof (Step));
  measure_span (&again, cubic);
  if (!g_atomic_pointer_compare_and_exchange (&span->steps, NULL, again.steps))
    clear_span (&again);
  return g_atomic_pointer_get (&span->steps);
}

static inline const Step *
get_steps (const Span *span, const SwoopCubic *cubic)
{
  const Step *steps = g_atomic_pointer_get (&span->steps);

  return steps ? steps : make_steps ((Span *) span, cubic);
}

static Span
copy_span (const Span *span)
{
  Step *steps = g_atomic_pointer_get (&span->steps);
  Span copy = { .steps = steps ? g_atomic_rc_box_acquire (steps) : NULL };

  memcpy (&copy, span, offsetof (Span, steps));
  return copy;
}

void
swoop_outline_add_segment (SwoopOutline *outline, const SwoopSegment *segment)
{
  const SwoopCubic *cubic = &segment->cubic;
  double knots[SWOOP_CUBIC_MAX_KNOTS] = { 0, 1 };
  guint knot_count = segment->straight ? 2 : swoop_cubic_knots (cubic, knots),
        old_spans = outline->spans->len;

  for (guint i = 0; i + 1 < knot_count; i++)
    {
      SwoopVec end = swoop_cubic_point (cubic, knots[i + 1]);
      Span span = { .segment = outline->segments->len,
                    .start = outline->length,
                    .from = knots[i],
                    .to = knots[i + 1],
                    .chord = swoop_vec_sub (end, swoop_cubic_point (cubic, knots[i])) };

      if (swoop_vec_length (span.chord) < 1e-9)
        continue;
      span.chord_angle = swoop_vec_angle (span.chord);
      if (segment->straight)
        span.length = swoop_vec_length (span.chord);
      else
        measure_span (&span, cubic);
      g_array_append_val (outline->spans, span);
      outline->length += span.length;
      outline->bounds = swoop_box_include (outline->bounds, end);
    }
  if (outline->spans->len > old_spans)
    g_array_append_vals (outline->segments, segment, 1);
}

static gboolean
seek_segment (SwoopOutlineCursor *cursor, const SwoopSegment *segment)
{
  const GArray *segments = cursor->old->segments;

  for (guint i = cursor->segment; i < MIN (cursor->segment + LOOK_AHEAD, segments->len); i++)
    if (g_array_index (segments, SwoopSegment, i).straight == segment->straight &&
        swoop_cubic_equal (&g_array_index (segments, SwoopSegment, i).cubic, &segment->cubic))
      {
        cursor->segment = i;
        while (g_array_index (cursor->old->spans, Span, cursor->span).segment < i)
          cursor->span++;
        return TRUE;
      }
  return FALSE;
}

/* Lengths follow from the differences between control points, so where those are equal they are too. */
static gboolean
is_moved_from (const SwoopSegment *segment, const SwoopSegment *old)
{
  const SwoopVec *p = segment->cubic.p, *q = old->cubic.p;

  for (guint i = 0; i < 3; i++)
    if (!swoop_vec_equal (swoop_vec_sub (p[i + 1], p[i]), swoop_vec_sub (q[i + 1], q[i])))
      return FALSE;
  return !segment->straight && !old->straight;
}

/* Whether the segment at the cursor is @segment in another place. Rounding there must not decide whether a
 * span is too short to keep. */
static gboolean
is_at_moved_segment (const SwoopOutlineCursor *cursor, const SwoopSegment *segment)
{
  const SwoopOutline *old = cursor->old;
  double reached = 0;

  if (cursor->segment >= old->segments->len ||
      !is_moved_from (segment, &g_array_index (old->segments, SwoopSegment, cursor->segment)))
    return FALSE;
  for (guint i = cursor->span; i < old->spans->len && reached < 1; i++)
    {
      const Span *span = &g_array_index (old->spans, Span, i);

      if (span->segment != cursor->segment || span->from != reached ||
          fabs (span->chord.x) + fabs (span->chord.y) < SAFE_CHORD)
        return FALSE;
      reached = span->to;
    }
  return reached == 1;
}

static void
skip_segment (SwoopOutlineCursor *cursor)
{
  const GArray *spans = cursor->old->spans;

  cursor->segment++;
  while (cursor->span < spans->len && g_array_index (spans, Span, cursor->span).segment < cursor->segment)
    cursor->span++;
}

void
swoop_outline_add_known_segment (SwoopOutline *outline, const SwoopSegment *segment,
                                 SwoopOutlineCursor *cursor)
{
  const SwoopOutline *old = cursor->old;

  if (old == NULL || !(is_at_moved_segment (cursor, segment) || seek_segment (cursor, segment)))
    {
      swoop_outline_add_segment (outline, segment);
      if (old != NULL && cursor->is_moved)
        skip_segment (cursor);
      return;
    }
  for (; cursor->span < old->spans->len &&
         g_array_index (old->spans, Span, cursor->span).segment == cursor->segment;
       cursor->span++)
    {
      Span span = copy_span (&g_array_index (old->spans, Span, cursor->span));
      SwoopVec end = swoop_cubic_point (&segment->cubic, span.to);
      SwoopVec chord = swoop_vec_sub (end, swoop_cubic_point (&segment->cubic, span.from));

      if (!swoop_vec_equal (chord, span.chord))
        span.chord_angle = swoop_vec_angle (chord);
      span.chord = chord;
      span.segment = outline->segments->len;
      span.start = outline->length;
      g_array_append_val (outline->spans, span);
      outline->length += span.length;
      outline->bounds = swoop_box_include (outline->bounds, end);
    }
  g_array_append_vals (outline->segments, segment, 1);
  outline->copied++;
  cursor->segment++;
}

void
swoop_outline_mark_node (SwoopOutline *outline)
{
  g_array_append_val (outline->node_distances, outline->length);
}

/* The last of @count rising doubles, @stride bytes apart, that is at most @value; 0 if none is. */
static guint
find_last_at_most (const double *first, gsize stride, guint count, double value)
{
  SwoopIndexSearch search = swoop_index_search (0, count);

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, G_STRUCT_MEMBER (double, first, stride *search.guess) <= value);
  return search.low;
}

static double
count_laps (const SwoopOutline *outline, double value, double lap)
{
  return outline->closed ? floor (value / lap) : 0;
}

double
swoop_outline_place_to_distance (const SwoopOutline *outline, double place)
{
  const double *nodes = &g_array_index (outline->node_distances, double, 0);
  guint end = outline->node_distances->len - 1, node;
  double laps;

  if (outline->length == 0)
    return 0;
  laps = count_laps (outline, place, end);
  place = CLAMP (place - laps * end, 0, end);
  node = MIN ((guint) place, end - 1);
  return laps * outline->length + swoop_lerp (nodes[node], nodes[node + 1], place - node);
}

double
swoop_outline_distance_to_place (const SwoopOutline *outline, double distance)
{
  const double *nodes = &g_array_index (outline->node_distances, double, 0);
  guint end = outline->node_distances->len - 1, node;
  double laps;

  if (outline->length == 0)
    return 0;
  laps = count_laps (outline, distance, outline->length);
  distance -= laps * outline->length;
  if (distance <= 0 || distance >= outline->length)
    return (laps + (distance > 0)) * end;
  node = find_last_at_most (nodes, sizeof *nodes, end, distance);
  return laps * end + node + (distance - nodes[node]) / (nodes[node + 1] - nodes[node]);
}

/* The stored span behind a span number, and the distance at which its lap begins. */
static const Span *
get_span (const SwoopOutline *outline, gint64 number, double *lap_start)
{
  gint64 count = outline->spans->len;
  gint64 laps =
      number >= 0 && number < count ? 0 : (gint64) count_laps (outline, (double) number, (double) count);

  *lap_start = (double) laps * outline->length;
  return &g_array_index (outline->spans, Span, CLAMP (number - laps * count, 0, count - 1));
}

static gboolean
is_tangent (const SwoopOutline *outline, gint64 span)
{
  return !outline->closed && (span < 0 || span >= outline->spans->len);
}

static const SwoopSegment *
get_segment (const SwoopOutline *outline, const Span *span)
{
  return &g_array_index (outline->segments, SwoopSegment, span->segment);
}

double
swoop_outline_span_start (const SwoopOutline *outline, gint64 span)
{
  double lap_start, start = get_span (outline, span, &lap_start)->start;

  if (is_tangent (outline, span))
    return span < 0 ? -INFINITY : span == outline->spans->len ? outline->length : INFINITY;
  return lap_start + start;
}

gint64
swoop_outline_find_span (const SwoopOutline *outline, double distance, int side)
{
  double laps;

  distance += side > 0 ? SPAN_SLACK : -SPAN_SLACK;
  if (!outline->closed && (distance < 0 || distance > outline->length))
    return distance < 0 ? -1 : (gint64) outline->spans->len;
  laps = count_laps (outline, distance, outline->length);
  return (gint64) laps * outline->spans->len +
         find_last_at_most (&g_array_index (outline->spans, Span, 0).start, sizeof (Span),
                            outline->spans->len, distance - laps * outline->length);
}

static double
span_parameter (const SwoopOutline *outline, const Span *span, double distance, gboolean quick)
{
  const Step *step;

  distance -= span->start;
  if (distance <= 0 || distance >= span->length)
    return distance <= 0 ? span->from : span->to;
  if (span->step_count == 0)
    return distance / span->length;
  step = get_steps (span, &get_segment (outline, span)->cubic);
  step += find_last_at_most (&step->start, sizeof *step, span->step_count, distance);
  return swoop_inverse_length_parameter (&step->stretch, &get_segment (outline, span)->cubic,
                                         distance - step->start, quick);
}

static double
span_distance (const SwoopOutline *outline, const Span *span, double t)
{
  const Step *step;

  if (span->step_count == 0)
    return span->start + t * span->length;
  step = get_steps (span, &get_segment (outline, span)->cubic);
  step += find_last_at_most (&step->stretch.from, sizeof *step, span->step_count, t);
  return span->start + step->start +
         swoop_cubic_estimate_length (&get_segment (outline, span)->cubic, step->stretch.from, t);
}

static SwoopVec
span_tangent (const SwoopOutline *outline, const Span *span, double t)
{
  const SwoopSegment *segment = get_segment (outline, span);

  if (segment->straight)
    return swoop_vec_unit (span->chord);
  return swoop_cubic_tangent (&segment->cubic, t, t - span->from < span->to - t ? 1 : -1);
}

static SwoopVec
span_point (const SwoopOutline *outline, gint64 span, double distance, gboolean quick)
{
  double lap_start;
  const Span *stored = get_span (outline, span, &lap_start);
  const SwoopCubic *cubic = &get_segment (outline, stored)->cubic;

  if (is_tangent (outline, span))
    {
      double t = span < 0 ? stored->from : stored->to;

      return swoop_vec_step (swoop_cubic_point (cubic, t), span_tangent (outline, stored, t),
                             span < 0 ? distance : distance - outline->length);
    }
  return swoop_cubic_point (cubic, span_parameter (outline, stored, distance - lap_start, quick));
}

static double
span_direction (const SwoopOutline *outline, gint64 span, double distance, gboolean quick)
{
  double lap_start;
  const Span *stored = get_span (outline, span, &lap_start);
  double t = is_tangent (outline, span) ? (span < 0 ? stored->from : stored->to)
                                        : span_parameter (outline, stored, distance - lap_start, quick);
  double angle;

  /* Away from its ends a span has some speed, and heads within a right angle of its chord. */
  if (stored->step_count > 0 && t > stored->from + 1e-4 && t < stored->to - 1e-4)
    {
      SwoopVec velocity = swoop_cubic_velocity (&get_segment (outline, stored)->cubic, t);

      return stored->chord_angle +
             atan (swoop_vec_cross (stored->chord, velocity) / swoop_vec_dot (stored->chord, velocity)) *
                 (180 / G_PI);
    }
  angle = swoop_vec_angle (span_tangent (outline, stored, t));
  return angle + 360 * ((stored->chord_angle - angle > 180) - (angle - stored->chord_angle > 180));
}

SwoopVec
swoop_outline_span_point (const SwoopOutline *outline, gint64 span, double distance)
{
  return span_point (outline, span, distance, TRUE);
}

double
swoop_outline_span_direction (const SwoopOutline *outline, gint64 span, double distance)
{
  return span_direction (outline, span, distance, TRUE);
}

SwoopCubic
swoop_outline_span_cubic (const SwoopOutline *outline, gint64 span)
{
  double lap_start;
  const Span *stored = get_span (outline, span, &lap_start);

  return swoop_cubic_part (&get_segment (outline, stored)->cubic, stored->from, stored->to);
}

const SwoopSegment *
swoop_outline_span_segment (const SwoopOutline *outline, gint64 span)
{
  double lap_start;

  return get_segment (outline, get_span (outline, span, &lap_start));
}

double
swoop_outline_span_parameter (const SwoopOutline *outline, gint64 span, double distance)
{
  double lap_start;
  const Span *stored = get_span (outline, span, &lap_start);

  return (span_parameter (outline, stored, distance - lap_start, FALSE) - stored->from) /
         (stored->to - stored->from);
}

double
swoop_outline_span_distance (const SwoopOutline *outline, gint64 span, double t)
{
  double lap_start;
  const Span *stored = get_span (outline, span, &lap_start);

  return lap_start + span_distance (outline, stored, swoop_lerp (stored->from, stored->to, t));
}

int
swoop_outline_span_lean (const SwoopOutline *outline, gint64 span)
{
  double lap_start;
  const Span *stored = get_span (outline, span, &lap_start);
  SwoopVec heading = is_tangent (outline, span)
                         ? span_tangent (outline, stored, span < 0 ? stored->from : stored->to)
                         : swoop_vec_unit (stored->chord);

  return (heading.x > 1e-9) - (heading.x < -1e-9);
}

SwoopVec
swoop_outline_point (const SwoopOutline *outline, double distance)
{
  if (outline->length == 0)
    return outline->start;
  return span_point (outline, swoop_outline_find_span (outline, distance, 1), distance, FALSE);
}

double
swoop_outline_direction (const SwoopOutline *outline, double distance, int side)
{
  if (outline->length == 0)
    return 0;
  return span_direction (outline, swoop_outline_find_span (outline, distance, side), distance, FALSE);
}

double
swoop_outline_parameter (const SwoopOutline *outline, double distance)
{
  double lap_start;
  const Span *span;

  if (outline->length == 0)
    return 0;
  span = get_span (outline, swoop_outline_find_span (outline, distance, 1), &lap_start);
  return span_parameter (outline, span, distance - lap_start, FALSE);
}

double
swoop_outline_nearest (const SwoopOutline *outline, double from, double to, SwoopVec target)
{
  double best = from, least = INFINITY;

  if (outline->length == 0)
    return 0;
  to = fmin (to, from + outline->length);
  for (gint64 i = swoop_outline_find_span (outline, from, 1); swoop_outline_span_start (outline, i) < to; i++)
    {
      double lap_start, t, gap;
      const Span *span = get_span (outline, i, &lap_start);
      const SwoopCubic *cubic = &get_segment (outline, span)->cubic;
      SwoopVec start = swoop_cubic_point (cubic, span->from);

      if (is_tangent (outline, i) ||
          !swoop_box_contains (
              swoop_box_grow (swoop_box_between (start, swoop_vec_add (start, span->chord)), least), target))
        continue;
      t = swoop_cubic_nearest (cubic, span_parameter (outline, span, from - lap_start, FALSE),
                               span_parameter (outline, span, to - lap_start, FALSE), target);
      gap = swoop_vec_distance (swoop_cubic_point (cubic, t), target);
      if (gap < least - 1e-9)
        {
          least = gap;
          best = lap_start + span_distance (outline, span, t);
        }
    }
  return best;
}
