#include "model/export/swoop-keyframes.h"

#include "model/base/swoop-search.h"
#include "model/geometry/swoop-vec.h"

#define BEFORE 4e-9 /* far enough ahead of a break that a runtime plays the earlier piece */
#define CHECKED_SHARE 0.75

static const double checkpoints[] = { 0.5, 0.13, 0.87, 0.03, 0.97, 0.25, 0.75, 0.381966, 0.618034 };

typedef struct
{
  double axis[SWOOP_MAX_AXES];
} Value;

typedef struct
{
  const SwoopSignal *signal;
  SwoopSpan span;
  SwoopKeyStyle style;
  double turns; /* degrees added to an angle */
  GArray *keys;
} Fit;

static Value
sample_raw (const Fit *fit, double time)
{
  Value value = { 0 };

  fit->signal->sample (time, value.axis, fit->signal->data);
  return value;
}

static SwoopKeyframe *
last_key (const Fit *fit)
{
  return swoop_keyframe (fit->keys, fit->keys->len - 1);
}

/* Takes an angle that wraps the short way from the last key. Where that is wrong it does not fit, and gets
 * more keys. */
static Value
unwrap (const Fit *fit, Value value)
{
  if (fit->signal->kind == SWOOP_SIGNAL_WRAPPED_ANGLE && fit->keys->len > 0)
    value.axis[0] += 360 * round ((last_key (fit)->value[0] - value.axis[0]) / 360);
  return value;
}

static Value
sample (const Fit *fit, double time)
{
  Value value = sample_raw (fit, time);

  value.axis[0] += fit->turns;
  return unwrap (fit, value);
}

/* Makes an angle at @time as near as can be to @before, which has its turns added already. */
static void
align_turns (Fit *fit, double before, double time)
{
  if (fit->signal->kind == SWOOP_SIGNAL_ANGLE)
    fit->turns = 360 * round ((before - sample_raw (fit, time).axis[0]) / 360);
}

static double
distance (const double *a, const double *b)
{
  double sum = 0;

  for (int i = 0; i < SWOOP_MAX_AXES; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sqrt (sum);
}

static SwoopKeyframe
make_key (double time, Value value)
{
  SwoopKeyframe key = { time };

  memcpy (key.value, value.axis, sizeof key.value);
  return key;
}

static void
add_key (Fit *fit, double time, Value value)
{
  SwoopKeyframe key = make_key (time, unwrap (fit, value));

  g_array_append_val (fit->keys, key);
}

static int
widest_axis (const SwoopKeyframe *pair, guint axes)
{
  int widest = 0;

  for (int i = 1; i < (int) axes; i++)
    if (fabs (pair[1].value[i] - pair[0].value[i]) > fabs (pair[1].value[widest] - pair[0].value[widest]))
      widest = i;
  return widest;
}

void
swoop_keyframe_get_easing (const SwoopKeyframe *key, guint axes, double *first, double *second)
{
  int axis = widest_axis (key, axes);
  double mean = (key[1].value[axis] - key->value[axis]) / (key[1].time - key->time);

  *first = mean == 0 ? 1 / 3.0 : CLAMP (key->out[axis] / mean / 3, 0, 1);
  *second = mean == 0 ? 2 / 3.0 : CLAMP (1 - key[1].in[axis] / mean / 3, 0, 1);
}

static void
set_easing (SwoopKeyframe *pair, double first, double second)
{
  for (int i = 0; i < SWOOP_MAX_AXES; i++)
    {
      double mean = (pair[1].value[i] - pair[0].value[i]) / (pair[1].time - pair[0].time);

      pair[0].out[i] = 3 * first * mean;
      pair[1].in[i] = 3 * (1 - second) * mean;
    }
}

/* The slopes of the cubic through the pair and the two thirds between them. */
static void
interpolate (const Fit *fit, SwoopKeyframe *pair)
{
  double width = pair[1].time - pair[0].time;
  Value b = sample (fit, pair[0].time + width / 3), c = sample (fit, pair[1].time - width / 3);

  for (int i = 0; i < SWOOP_MAX_AXES; i++)
    {
      double a = pair[0].value[i], one = b.axis[i] - a, two = c.axis[i] - a, three = pair[1].value[i] - a;

      pair[0].out[i] = (9 * one - 4.5 * two + three) / width;
      pair[1].in[i] = (4.5 * one - 9 * two + 5.5 * three) / width;
    }
}

static Value
evaluate (const SwoopKeyframe *pair, double s)
{
  double width = pair[1].time - pair[0].time;
  Value value;

  for (int i = 0; i < SWOOP_MAX_AXES; i++)
    value.axis[i] = swoop_lerp (pair[0].value[i], pair[1].value[i], s * s * (3 - 2 * s)) +
                    width * s * (1 - s) * ((1 - s) * pair[0].out[i] - s * pair[1].in[i]);
  return value;
}

static gboolean
fits_at (const Fit *fit, const SwoopKeyframe *pair, double share)
{
  Value wanted = sample (fit, swoop_lerp (pair[0].time, pair[1].time, share));

  return distance (evaluate (pair, share).axis, wanted.axis) <= CHECKED_SHARE * fit->signal->tolerance;
}

static gboolean
fits_frames (const Fit *fit, const SwoopKeyframe *pair, SwoopSpan span)
{
  double fps = fit->span.fps, until = fmin (pair[1].time, span.until);

  for (double frame = ceil (fmax (pair->time, span.from) * fps); frame / fps < until; frame++)
    if (!fits_at (fit, pair, (frame / fps - pair->time) / (pair[1].time - pair->time)))
      return FALSE;
  return TRUE;
}

static gboolean
fits (const Fit *fit, const SwoopKeyframe *pair)
{
  if (fit->signal->frames_only.until > fit->signal->frames_only.from)
    return fits_frames (fit, pair, fit->signal->frames_only);
  for (guint i = 0; i < G_N_ELEMENTS (checkpoints); i++)
    if (!fits_at (fit, pair, checkpoints[i]))
      return FALSE;
  return TRUE;
}

/* Where the first axis turns back, as a fraction of the pair's time; or else the middle. */
static double
find_turn (const SwoopKeyframe *pair)
{
  double mean = (pair[1].value[0] - pair[0].value[0]) / (pair[1].time - pair[0].time);
  double out = pair[0].out[0], in = pair[1].in[0], margin;
  SwoopSearch search = swoop_search (0, 1);

  if (out * in >= 0)
    return 0.5;
  while (search.high - search.low > 1e-6)
    {
      double s = search.guess;
      double slope = 6 * s * (1 - s) * mean + (1 - s) * (1 - 3 * s) * out + s * (3 * s - 2) * in;

      swoop_search_narrow (&search, slope * out > 0);
    }
  margin = fmax (0.02, swoop_key_gap (pair[1].time) / 2 / (pair[1].time - pair[0].time));
  return search.low > margin && search.low < 1 - margin ? search.low : 0.5;
}

/* Adds keys from the last one as far as @end. */
static void
fit_until (Fit *fit, double end, Value value)
{
  SwoopKeyframe pair[2] = { *last_key (fit), make_key (end, unwrap (fit, value)) };
  double start = pair[0].time, share = 0.5, first, second;

  if (end <= start)
    return;
  interpolate (fit, pair);
  if (fit->style == SWOOP_KEYS_EASED)
    {
      share = find_turn (pair);
      swoop_keyframe_get_easing (pair, fit->signal->axes, &first, &second);
      set_easing (pair, first, second);
    }
  if (end - start >= swoop_key_gap (end) && !fits (fit, pair))
    {
      double middle = (float) swoop_lerp (start, end, share);

      fit_until (fit, middle, sample (fit, middle));
      fit_until (fit, end, value);
      return;
    }
  *last_key (fit) = pair[0];
  g_array_append_val (fit->keys, pair[1]);
}

/* Breaks that are too near each other to have a key each. */
typedef struct
{
  double first, last;
} Cluster;

/* Whether a break must have a key, however near another it is. */
static gboolean
matters (const Fit *fit, double time)
{
  return fabs (swoop_span_nearest_frame (fit->span, time) - time) < 1e-10 ||
         distance (sample (fit, time - BEFORE).axis, sample (fit, time).axis) > fit->signal->tolerance;
}

static GArray *
list_clusters (const Fit *fit)
{
  GArray *clusters = g_array_new (FALSE, FALSE, sizeof (Cluster));
  const GArray *breaks = fit->signal->breaks;

  g_array_append_vals (clusters, &(Cluster){ fit->span.from, fit->span.from }, 1);
  for (guint i = 0; i <= breaks->len; i++)
    {
      double time = i < breaks->len ? g_array_index (breaks, double, i) : fit->span.until;
      Cluster *last = &g_array_index (clusters, Cluster, clusters->len - 1);

      if (time <= fit->span.from || (i < breaks->len && time >= fit->span.until))
        continue;
      if (time - last->last > 6 * swoop_key_gap (time))
        g_array_append_vals (clusters, &(Cluster){ time, time }, 1);
      else if (i == breaks->len || matters (fit, time))
        *last = (Cluster){ clusters->len == 1 || matters (fit, last->first) ? last->first : time, time };
    }
  return clusters;
}

static gboolean
is_near (const Fit *fit, Value a, Value b)
{
  return distance (a.axis, b.axis) <= fit->signal->tolerance / 2;
}

/* Whether a player's rounding of time would show: to float32 at a corner, or to a microsecond at a very great
 * speed. Such a break is keyed as a jump is. */
static gboolean
is_sharp (const Fit *before, const Fit *after, double time)
{
  double step = fabs ((float) time - time) + BEFORE;
  Value early = sample (before, time - step), late = sample (after, time + step),
        value = sample (after, time);

  for (int i = 0; i < SWOOP_MAX_AXES; i++)
    early.axis[i] = (early.axis[i] + late.axis[i]) / 2;
  return time > before->span.from &&
         (!is_near (before, early, value) ||
          distance (sample (before, time - 1e-6).axis, value.axis) > before->signal->tolerance);
}

static double
round_up (double time)
{
  return (float) time < time ? nextafterf ((float) time, INFINITY) : (float) time;
}

static void
add_after_hold (Fit *fit, double time, Value value)
{
  if (time <= last_key (fit)->time)
    return;
  last_key (fit)->holds = TRUE;
  add_key (fit, time, value);
}

/* Adds keys as far as the far side of @cluster. A jump comes a little early, so that a player's rounding
 * cannot put it after a frame that it is on; but a frame just before it keeps its own value. */
static void
fit_through (Fit *fit, Cluster cluster)
{
  double gap = swoop_key_gap (cluster.last), frame = swoop_span_nearest_frame (fit->span, cluster.first);
  double ahead = fmax (cluster.first - BEFORE, fit->span.from),
         angle = sample_raw (fit, ahead).axis[0] + fit->turns;
  gboolean on_frame = frame > cluster.first - 2 * gap && frame < cluster.last + gap;
  double at = on_frame ? frame : cluster.first, resume = round_up (cluster.last);
  Fit beyond = *fit, during = *fit;
  Value before = sample (fit, ahead), after, between;

  align_turns (&beyond, angle, cluster.last);
  align_turns (&during, angle, at);
  after = sample (&beyond, cluster.last);
  between = sample (&during, at);
  if (is_near (fit, before, after) && !is_sharp (fit, &beyond, cluster.first))
    {
      if (cluster.first > fit->span.from)
        fit_until (fit, cluster.first, after);
    }
  else
    {
      if (cluster.first > fit->span.from)
        fit_until (fit, (float) (at - 2 * gap), sample (fit, (float) (at - 2 * gap)));
      add_after_hold (fit, at - gap, on_frame ? between : after);
      if (on_frame && !is_near (fit, between, sample (&beyond, resume + gap / 4)))
        {
          add_after_hold (fit, at + gap, between);
          resume = round_up (fmax (resume, at + 2 * gap));
        }
      add_after_hold (fit, resume, sample (&beyond, resume));
    }
  fit->turns = beyond.turns;
}

static gboolean
is_flat (const SwoopKeyframe *pair)
{
  static const double zero[SWOOP_MAX_AXES];

  return distance (pair[0].value, pair[1].value) < 1e-9 && distance (pair[0].out, zero) < 1e-6 &&
         distance (pair[1].in, zero) < 1e-6;
}

/* Slides each key along the curve to a time that float32 holds, and drops the keys in the middle of a rest.
 */
static void
tidy (GArray *keys)
{
  guint kept = 0;

  for (guint i = 0; i < keys->len; i++)
    {
      SwoopKeyframe key = *swoop_keyframe (keys, i);
      float time = (float) key.time;

      if (kept > 0 && time <= swoop_keyframe (keys, kept - 1)->time)
        time = nextafterf ((float) swoop_keyframe (keys, kept - 1)->time, INFINITY);
      for (int axis = 0; axis < SWOOP_MAX_AXES; axis++)
        {
          double slope = time < key.time ? key.out[axis] : key.in[axis];

          key.value[axis] += slope * (time - key.time);
        }
      key.time = time;
      *swoop_keyframe (keys, kept++) = key;
      if (kept > 2 && is_flat (swoop_keyframe (keys, kept - 3)) && is_flat (swoop_keyframe (keys, kept - 2)))
        *swoop_keyframe (keys, --kept - 1) = key;
    }
  g_array_set_size (keys, kept == 2 && is_flat (swoop_keyframe (keys, 0)) ? 1 : kept);
}

GArray *
swoop_keyframes_fit (const SwoopSignal *signal, SwoopSpan span, SwoopKeyStyle style)
{
  Fit fit = { signal, span, style, 0, g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe)) };
  g_autoptr (GArray) clusters = list_clusters (&fit);

  add_key (&fit, span.from, sample (&fit, span.from));
  for (guint i = 0; i < clusters->len; i++)
    fit_through (&fit, g_array_index (clusters, Cluster, i));
  tidy (fit.keys);
  return fit.keys;
}
