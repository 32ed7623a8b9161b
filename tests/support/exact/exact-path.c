/* Arc length by adaptive Simpson's rule, inverted by bisection. */
#include "exact.h"

typedef struct
{
  ExactPoint start, a, b, c; /* the first point, and the three sides of the control polygon */
} Segment;

typedef struct
{
  guint segment;
  double from, to, distance;
} Cell;

static ExactPoint
derivative (const Segment *s, double t)
{
  return 3 * ((1 - t) * (1 - t) * s->a + 2 * t * (1 - t) * s->b + t * t * s->c);
}

static double
speed (const Segment *s, double t)
{
  ExactPoint d = derivative (s, t);

  return sqrt (creal (d) * creal (d) + cimag (d) * cimag (d));
}

static double
simpson (const Segment *s, double from, double to)
{
  return (speed (s, from) + 4 * speed (s, (from + to) / 2) + speed (s, to)) * (to - from) / 6;
}

static void
add_cells (ExactPath *path, const Segment *s, double from, double to, long double *length)
{
  double middle = (from + to) / 2, whole = simpson (s, from, to);
  double halves = simpson (s, from, middle) + simpson (s, middle, to);
  Cell cell = { path->segments->len, from, to, (double) *length };

  if (fabs (halves - whole) > 1e-12 + 1e-14 * whole && to - from > 1e-9)
    {
      add_cells (path, s, from, middle, length);
      add_cells (path, s, middle, to, length);
      return;
    }
  g_array_append_val (path->cells, cell);
  *length += halves + (halves - whole) / 15;
}

static void
find_cusp (ExactPath *path, const Segment *s, double low, double high)
{
  guint index = path->cells->len - 1;
  const Cell *cell;
  double distance;

  while (high - low > 1e-13)
    if (speed (s, low + (high - low) / 3) < speed (s, high - (high - low) / 3))
      high -= (high - low) / 3;
    else
      low += (high - low) / 3;
  if (low < 1e-6 || low > 1 - 1e-6 ||
      pow (speed (s, low), 2) >= 0.001 * cabs (6 * ((1 - low) * (s->b - s->a) + low * (s->c - s->b))))
    return;
  while (g_array_index (path->cells, Cell, index).from > low)
    index--;
  cell = &g_array_index (path->cells, Cell, index);
  distance = cell->distance + simpson (s, cell->from, low);
  g_array_append_val (path->cusps, distance);
}

static ExactPoint
get_position (json_t *node)
{
  return exact_number (node, "x", 0) + I * exact_number (node, "y", 0);
}

static ExactPoint
get_handle (json_t *node, const char *name)
{
  json_t *pair = json_object_get (node, name);

  return json_number_value (json_array_get (pair, 0)) + I * json_number_value (json_array_get (pair, 1));
}

static void
add_segment (ExactPath *path, json_t *from, json_t *to, long double *length)
{
  const int parts = 256;
  ExactPoint chord = get_position (to) - get_position (from);
  Segment s = { get_position (from), get_handle (from, "out"), 0, -get_handle (to, "in") };

  if (s.a == 0 && s.c == 0)
    s.a = s.c = chord / 3;
  s.b = chord - s.a - s.c;
  if (s.a == 0 && s.b == 0 && s.c == 0)
    return;
  for (int i = 0; i < parts; i++)
    add_cells (path, &s, (double) i / parts, (i + 1.0) / parts, length);
  for (int i = 0; i <= parts; i++)
    {
      double low = fmax (0, (i - 1.0) / parts), high = fmin (1, (i + 1.0) / parts);

      if (speed (&s, (double) i / parts) <= fmin (speed (&s, low), speed (&s, high)))
        find_cusp (path, &s, low, high);
    }
  g_array_append_val (path->segments, s);
}

ExactPath *
exact_path_new (json_t *object)
{
  ExactPath *path = g_new0 (ExactPath, 1);
  json_t *nodes = json_object_get (object, "nodes");
  size_t count = json_array_size (nodes);
  long double length = 0;

  path->segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  path->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  path->nodes = g_array_new (FALSE, FALSE, sizeof (double));
  path->cusps = g_array_new (FALSE, FALSE, sizeof (double));
  path->closed = json_is_true (json_object_get (object, "closed"));
  path->start = get_position (json_array_get (nodes, 0));
  g_array_append_val (path->nodes, path->length);
  for (size_t i = 0; i < count && (path->closed || i + 1 < count); i++)
    {
      add_segment (path, json_array_get (nodes, i), json_array_get (nodes, (i + 1) % count), &length);
      path->length = (double) length;
      g_array_append_val (path->nodes, path->length);
    }
  return path;
}

void
exact_path_free (ExactPath *path)
{
  g_array_unref (path->segments);
  g_array_unref (path->cells);
  g_array_unref (path->nodes);
  g_array_unref (path->cusps);
  g_free (path);
}

double
exact_path_place (const ExactPath *path, json_t *place)
{
  guint count = path->nodes->len - 1, whole = (guint) json_number_value (place), laps;
  const double *node;

  if (json_is_string (place) || count == 0)
    return path->length;
  laps = whole / count;
  node = &g_array_index (path->nodes, double, whole % count);
  return laps * path->length + node[0] + (json_number_value (place) - whole) * (node[1] - node[0]);
}

/* @beyond receives how far @distance lies outside the segment. */
static const Segment *
locate (const ExactPath *path, double distance, double nudge, double *t, double *beyond)
{
  guint first = 0, last = path->cells->len;
  const Cell *cell, *cells = &g_array_index (path->cells, Cell, 0);
  const Segment *s;
  double low, high;

  if (path->closed)
    distance -= path->length * floor ((distance + nudge) / path->length);
  while (last - first > 1)
    {
      guint middle = (first + last) / 2;

      if (cells[middle].distance <= distance + nudge)
        first = middle;
      else
        last = middle;
    }
  cell = &cells[first];
  while (cell->from > 0 && cell->distance > distance)
    cell--;
  while (cell->to < 1 && cell[1].distance <= distance)
    cell++;
  s = &g_array_index (path->segments, Segment, cell->segment);
  *beyond = distance - CLAMP (distance, 0, path->length);
  distance -= cell->distance;
  low = cell->from;
  high = cell->to;
  /* Where a handle lies on its node, rounding noise in a distance is a large step in the parameter. */
  if (high == 1 && distance > simpson (s, low, 1) - 1e-14 * path->length)
    low = 1;
  else if (low == 0 && distance < 1e-14 * path->length)
    high = 0;
  while (high - low > 1e-14)
    {
      double middle = (low + high) / 2;

      if (simpson (s, cell->from, middle) < distance)
        low = middle;
      else
        high = middle;
    }
  *t = CLAMP (low, 1e-12, 1 - 1e-12);
  return s;
}

ExactPoint
exact_path_point (const ExactPath *path, double distance)
{
  const Segment *s;
  double t, beyond;

  if (path->length == 0)
    return path->start;
  s = locate (path, distance, 0, &t, &beyond);
  return s->start + (1 - pow (1 - t, 3)) * s->a + t * t * (3 - 2 * t) * s->b + t * t * t * s->c +
         beyond * derivative (s, t) / speed (s, t);
}

ExactPoint
exact_path_tangent (const ExactPath *path, double distance, double nudge)
{
  const Segment *s;
  double t, beyond;

  if (path->length == 0)
    return 1;
  s = locate (path, distance, nudge, &t, &beyond);
  return derivative (s, t) / speed (s, t);
}

gboolean
exact_path_near_cusp (const ExactPath *path, double distance)
{
  for (guint i = 0; i < path->cusps->len; i++)
    {
      double gap = distance - g_array_index (path->cusps, double, i);

      if (fabs (path->closed ? remainder (gap, path->length) : gap) <= 0.01)
        return TRUE;
    }
  return FALSE;
}

static gboolean
counts_as_straight (const Segment *s)
{
  const ExactPoint sides[] = { s->a, s->b, s->c, s->a };

  for (int i = 0; i < 3; i++)
    {
      double degrees = fabs (carg (sides[i + 1] * conj (sides[i]))) * 180 / G_PI;

      if (sides[i] != 0 && sides[i + 1] != 0 && degrees < 180 - 1e-7 &&
          degrees > (s->a == 0 || s->c == 0 ? 1 : 1e-7))
        return FALSE;
    }
  return TRUE;
}

double
exact_path_radius (const ExactPath *path, double distance, double nudge)
{
  double t, beyond;
  const Segment *s = locate (path, distance, nudge, &t, &beyond);
  ExactPoint second = 6 * ((1 - t) * (s->b - s->a) + t * (s->c - s->b));

  if (counts_as_straight (s))
    return INFINITY;
  if (speed (s, t) < 1e-9 * (cabs (s->a) + cabs (s->b) + cabs (s->c)))
    return 0;
  return pow (speed (s, t), 3) / fabs (cimag (conj (derivative (s, t)) * second));
}

GArray *
exact_path_list_samples (const ExactPath *path, double low, double high)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (double));

  for (int lap = (int) floor (low / path->length); lap * path->length < high; lap++)
    for (guint i = 0; i < path->cells->len; i++)
      {
        double distance = lap * path->length + g_array_index (path->cells, Cell, i).distance;

        if (distance > low + 1e-9 && distance < high - 1e-9)
          g_array_append_val (samples, distance);
      }
  return samples;
}
