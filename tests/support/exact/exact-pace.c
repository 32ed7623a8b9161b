/* Acceleration and cornering, by brute force. The square of the speed is the least that any place allows: its
 * own limit, plus twice the acceleration for each pixel from there. Time is the integral of one over the
 * speed. */
#include "exact.h"

/* A place whose limit is counted. Ways are pixels from the beginning of the leg. */
typedef struct
{
  double way, square;
} Anchor;

/* A short while at a steady acceleration. */
typedef struct
{
  double time, seconds, way, first_speed, last_speed;
} Moment;

typedef struct
{
  ExactKey *key;
  const ExactPath *path;
  double from, sign, length, top, gain, cornering;
  GArray *anchors; /* NULL unless it is governed */
} Leg;

static Anchor *
get_anchor (const Leg *leg, guint index)
{
  return &g_array_index (leg->anchors, Anchor, index);
}

static Anchor *
last_anchor (const Leg *leg)
{
  return get_anchor (leg, leg->anchors->len - 1);
}

/* On the segment that holds the way @inside. */
static double
get_bend_limit (const Leg *leg, double way, double inside)
{
  if (leg->cornering == 0)
    return INFINITY;
  return leg->cornering *
         exact_path_radius (leg->path, leg->from + leg->sign * way, leg->sign * (inside - way));
}

static ExactPoint
get_heading (const Leg *leg, double way)
{
  return leg->sign * exact_path_tangent (leg->path, leg->from + leg->sign * way, 0);
}

static gboolean
must_stop (ExactPoint before, ExactPoint after, gboolean for_corners)
{
  return fabs (carg (after * conj (before))) * 180 / G_PI > (for_corners ? 1 : 179);
}

static void
add_anchor (const Leg *leg, double way, double square)
{
  Anchor anchor = { way, fmin (square, leg->top) };

  g_array_append_val (leg->anchors, anchor);
}

static int
compare_ways (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Adds the place between two ways where the bend's limit plus @slope for each pixel is least. */
static void
add_lowest (const Leg *leg, double low, double high, double slope)
{
  double inside = (low + high) / 2, reach = (high - low) / 2;

  for (int i = 0; i < 45; i++)
    {
      double a = low + (high - low) / 3, b = high - (high - low) / 3;

      if (get_bend_limit (leg, a, inside) + slope * (a - b) < get_bend_limit (leg, b, inside))
        high = b;
      else
        low = a;
    }
  if (fabs (low - inside) < reach - 1e-9)
    add_anchor (leg, low, get_bend_limit (leg, low, inside));
}

/* Between two ways with no node or cusp between them. */
static void
add_section (const Leg *leg, double first, double last)
{
  double a = leg->from + leg->sign * first, b = leg->from + leg->sign * last, inside = (first + last) / 2;
  g_autoptr (GArray) samples = exact_path_list_samples (leg->path, fmin (a, b), fmax (a, b));
  guint count = leg->cornering > 0 ? samples->len + 2 : 2;
  g_autofree double *ways = g_new (double, count), *limits = g_new (double, count);

  for (guint i = 0; i < count; i++)
    {
      if (i == 0 || i == count - 1)
        ways[i] = i == 0 ? first : last;
      else
        ways[i] = fabs (g_array_index (samples, double, leg->sign > 0 ? i - 1 : count - 2 - i) - leg->from);
      limits[i] = get_bend_limit (leg, ways[i], inside);
      add_anchor (leg, ways[i], limits[i]);
    }
  for (int sign = -1; sign <= 1 && isfinite (leg->gain); sign += 2)
    for (guint i = 0; i < count; i++)
      {
        guint before = i > 0 ? i - 1 : i, after = MIN (i + 1, count - 1);
        double slope = sign * leg->gain;

        if (isfinite (limits[i]) && limits[i] <= limits[before] + slope * (ways[before] - ways[i]) &&
            limits[i] <= limits[after] + slope * (ways[after] - ways[i]))
          add_lowest (leg, ways[before], ways[after], slope);
      }
}

/* Adds each of @distances, on any lap, that the leg passes to @ways. Stops there if it must. */
static void
add_edges (const Leg *leg, GArray *ways, const GArray *distances, gboolean for_corners)
{
  int laps = leg->path->closed ? (int) ((leg->from + leg->length) / leg->path->length) + 1 : 1;

  for (int lap = 0; lap < laps; lap++)
    for (guint i = 0; i < distances->len; i++)
      {
        double way = leg->sign * (lap * leg->path->length + g_array_index (distances, double, i) - leg->from);

        if (way <= EXACT_RESOLUTION || way >= leg->length - EXACT_RESOLUTION)
          continue;
        g_array_append_val (ways, way);
        if (must_stop (get_heading (leg, way - EXACT_RESOLUTION), get_heading (leg, way + EXACT_RESOLUTION),
                       for_corners))
          add_anchor (leg, way, 0);
      }
}

static void
list_anchors (Leg *leg)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (double));
  double done = 0;

  leg->anchors = g_array_new (FALSE, FALSE, sizeof (Anchor));
  add_edges (leg, edges, leg->path->nodes, leg->cornering > 0);
  add_edges (leg, edges, leg->path->cusps, FALSE);
  g_array_append_val (edges, leg->length);
  g_array_sort (edges, compare_ways);
  for (guint i = 0; i < edges->len; i++)
    if (g_array_index (edges, double, i) > done + EXACT_RESOLUTION)
      {
        add_section (leg, done, g_array_index (edges, double, i));
        done = g_array_index (edges, double, i);
      }
  g_array_sort (leg->anchors, compare_ways);
}

static gboolean
lower (Anchor *anchor, double square)
{
  if (!(square < anchor->square))
    return FALSE;
  anchor->square = square;
  return TRUE;
}

static void
sweep (const Leg *leg)
{
  Anchor *anchors = get_anchor (leg, 0);

  for (guint i = 1; i < leg->anchors->len; i++)
    lower (&anchors[i], anchors[i - 1].square + leg->gain * (anchors[i].way - anchors[i - 1].way));
  for (guint i = leg->anchors->len - 1; i > 0; i--)
    lower (&anchors[i - 1], anchors[i].square + leg->gain * (anchors[i].way - anchors[i - 1].way));
}

static gboolean
waits_between (const ExactKey *first, const ExactKey *last)
{
  for (; first <= last; first++)
    if (exact_number (first->key, "wait", 0) > 0)
      return TRUE;
  return FALSE;
}

/* Returns whether that slowed either leg. */
static gboolean
meet (const Leg *before, const Leg *after, gboolean rests, gboolean is_next)
{
  double arriving = before->anchors ? last_anchor (before)->square
                                    : pow (exact_series_end_limit (before->key, 1, is_next), 2);
  double leaving = after->anchors ? get_anchor (after, 0)->square
                                  : pow (exact_series_end_limit (after->key, 0, is_next), 2);
  double square = fmin (arriving, leaving);
  gboolean slowed;

  if (rests || must_stop (get_heading (before, before->length - EXACT_RESOLUTION),
                          get_heading (after, EXACT_RESOLUTION), before->cornering > 0))
    square = 0;
  slowed = before->anchors != NULL && lower (last_anchor (before), square);
  return (after->anchors != NULL && lower (get_anchor (after, 0), square)) || slowed;
}

static void
rest_at (const Leg *leg, int end)
{
  if (leg->anchors != NULL)
    lower (end ? last_anchor (leg) : get_anchor (leg, 0), 0);
}

static void
settle (const Leg *legs, guint count, const GArray *keys, json_t *actor, gboolean joins, gboolean carries)
{
  const ExactKey *start = exact_key (keys, (guint) exact_number (actor, "loop_from", 0));
  const ExactKey *end = exact_key (keys, keys->len - 1);
  const Leg *last = &legs[count - 1], *opening = legs;
  gboolean slowed = TRUE, laps = joins && last->key > start;

  while (opening < last && opening->key <= start)
    opening++;
  if (!laps || opening > legs)
    rest_at (legs, 0);
  if (!laps)
    rest_at (last, 1);
  while (slowed)
    {
      for (guint i = 0; i < count; i++)
        if (legs[i].anchors != NULL)
          sweep (&legs[i]);
      slowed =
          laps && meet (last, opening,
                        !carries || waits_between (last->key, end) || waits_between (start, opening->key - 1),
                        last->key == end && opening->key == start + 1);
      for (const Leg *leg = legs + 1; leg <= last; leg++)
        {
          gboolean turns_back =
              leg == opening && leg->key > start && exact_says (actor, "repeat", "ping-pong");

          /* An intro that is not governed has no say in the speed of the laps. */
          if (!laps || leg != opening || leg[-1].anchors != NULL)
            slowed |= meet (leg - 1, leg, turns_back || waits_between (leg[-1].key, leg->key - 1),
                            leg[-1].key + 1 == leg->key);
        }
    }
}

/* Between the anchor @from and the next. */
static double
get_speed (const Leg *leg, const Anchor *from, double way)
{
  double square = fmin (leg->top, get_bend_limit (leg, way, (from[0].way + from[1].way) / 2));

  if (isfinite (leg->gain))
    square = fmin (square, fmin (from[0].square + leg->gain * (way - from[0].way),
                                 from[1].square + leg->gain * (from[1].way - way)));
  return sqrt (square);
}

static double
get_end_time (const GArray *moments)
{
  const Moment *last = moments->len > 0 ? &g_array_index (moments, Moment, moments->len - 1) : NULL;

  return last ? last->time + last->seconds : 0;
}

static void
add_moment (GArray *moments, double seconds, double way, double first_speed, double last_speed)
{
  Moment moment = { get_end_time (moments), seconds, way, first_speed, last_speed };

  g_array_append_val (moments, moment);
}

/* The way over the mean of the two speeds is exact at a steady acceleration, and its error is otherwise a
 * quarter as much for two halves. */
static void
integrate (const Leg *leg, const Anchor *from, double low, double high, double first, double last)
{
  double middle = (low + high) / 2, speed = get_speed (leg, from, middle);
  double early = 2 * (middle - low) / (first + speed), late = 2 * (high - middle) / (speed + last);
  double error = early + late - 2 * (high - low) / (first + last);

  if (!(fabs (error) <= 3e-11) && high - low > 1e-10)
    {
      integrate (leg, from, low, middle, first, speed);
      integrate (leg, from, middle, high, speed, last);
    }
  else if (isfinite (error))
    {
      add_moment (leg->key->moments, early + error / 6, low, first, speed);
      add_moment (leg->key->moments, late + error / 6, middle, speed, last);
    }
}

static void
time_leg (const Leg *leg)
{
  g_clear_pointer (&leg->key->moments, g_array_unref);
  leg->key->moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  for (const Anchor *from = get_anchor (leg, 0); from < last_anchor (leg); from++)
    if (from[1].way > from[0].way)
      integrate (leg, from, from[0].way, from[1].way, get_speed (leg, from, from[0].way),
                 get_speed (leg, from, from[1].way));
}

void
exact_pace_govern (GArray *keys, json_t *actor, const ExactPath *path, gboolean joins, gboolean carries)
{
  double acceleration = exact_number (actor, "acceleration", 0),
         cornering = exact_number (actor, "cornering", 0);
  g_autofree double *spans = g_new0 (double, keys->len);
  g_autofree Leg *legs = g_new0 (Leg, keys->len);
  guint count = 0;

  for (guint i = 1; i < keys->len && (acceleration > 0 || cornering > 0); i++)
    {
      ExactKey *key = exact_key (keys, i);
      double speed = exact_number (key->key, "speed", exact_number (actor, "speed", 200));
      double way = key->value - key[-1].value;
      gboolean has_ease =
          json_object_get (key->key, "ease") != NULL && !exact_says (key->key, "ease", "linear");

      spans[i] = key->arrive - key[-1].leave;
      if (fabs (way) < 1e-6 && spans[i] < 1e-6)
        continue;
      legs[count] = (Leg){ key,
                           path,
                           key[-1].value,
                           way < 0 ? -1 : 1,
                           fabs (way),
                           speed * speed,
                           acceleration > 0 ? 2 * acceleration : INFINITY,
                           cornering };
      if (fabs (way) >= 1e-6 && !has_ease && json_object_get (key->key, "duration") == NULL)
        list_anchors (&legs[count]);
      count++;
    }
  if (count == 0)
    return;
  if (acceleration > 0)
    settle (legs, count, keys, actor, joins, carries);
  for (guint i = 0; i < count; i++)
    if (legs[i].anchors != NULL)
      {
        time_leg (&legs[i]);
        g_array_unref (legs[i].anchors);
      }
  for (guint i = 1; i < keys->len; i++)
    {
      ExactKey *key = exact_key (keys, i);

      key->arrive = key[-1].leave + (key->moments ? get_end_time (key->moments) : spans[i]);
      key->leave = key->arrive + exact_number (key->key, "wait", 0);
    }
}

double
exact_pace_way (const ExactKey *leg, double seconds)
{
  const Moment *moment = &g_array_index (leg->moments, Moment, 0);

  for (guint left = leg->moments->len; left > 1; left -= left / 2)
    if (moment[left / 2].time <= seconds)
      moment += left / 2;
  seconds = fmax (seconds - moment->time, 0);
  if (seconds >= moment->seconds)
    return moment->way + moment->seconds * (moment->first_speed + moment->last_speed) / 2;
  return moment->way + seconds * (moment->first_speed +
                                  (moment->last_speed - moment->first_speed) * seconds / moment->seconds / 2);
}

double
exact_pace_end_speed (const ExactKey *leg, int end)
{
  if (end == 0)
    return g_array_index (leg->moments, Moment, 0).first_speed;
  return g_array_index (leg->moments, Moment, leg->moments->len - 1).last_speed;
}
