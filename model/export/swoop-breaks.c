#include "model/export/swoop-breaks.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-pieces.h"

#define MAX_SHARED_LAPS 16
#define DEGREES_PER_KEY 45.0 /* of a quaternion */
#define FRAMES_PER_KEY 20.0  /* looking for a change of sprite on so many costs as much as making a key */

/* The part of @span in which it counts, on its own clock. */
static SwoopSpan
read_span (const SwoopPoseInput *input, SwoopSpan span)
{
  return (SwoopSpan){ fmax (input->start, swoop_pose_input_reading (input, span.from)),
                      swoop_pose_input_reading (input, fmin (span.until, input->until)) };
}

static void
add_break (GArray *breaks, const SwoopPoseInput *input, double reading)
{
  double time = swoop_pose_input_time (input, reading);

  g_array_append_val (breaks, time);
}

/* A line of frames that begins at @start has a step at each whole number. */
static void
add_steps (GArray *breaks, const SwoopPoseInput *input, guint index, double start, SwoopSpan span)
{
  const SwoopPiece *piece = swoop_curve_piece (input->curve, index);
  double steps = round (swoop_curve_piece_end (input->curve, index).x - piece->c[0].x);

  for (int step = 1; step < steps; step++)
    {
      double time = start + step / piece->c[1].x;

      if (time > span.from && time <= span.until)
        add_break (breaks, input, time);
    }
}

static void
add_breaks (GArray *breaks, const SwoopPoseInput *input, SwoopSpan span)
{
  const SwoopCurve *curve = input->curve;
  double period = swoop_curve_get_period (input->curve);
  double lap = period > 0 ? fmax (floor ((span.from - input->zero - curve->repeat_from) / period), 0) : 0;

  add_break (breaks, input, input->start);
  for (guint i = 0; curve != NULL; i++)
    {
      double at = swoop_curve_break (curve, i), time = input->zero + at + lap * period;

      if (i > 0 && curve->channel == SWOOP_CHANNEL_FRAME)
        add_steps (breaks, input, i - 1, time - (at - swoop_curve_break (curve, i - 1)), span);
      if (time > span.from && time <= span.until && (lap == 0 || at > curve->repeat_from))
        add_break (breaks, input, time);
      if (time > span.until || (i == curve->pieces->len && period == 0))
        break;
      if (i == curve->pieces->len)
        {
          i = swoop_pieces_find (curve, curve->repeat_from);
          lap++;
        }
    }
}

GArray *
swoop_breaks_list (SwoopBakedCopy baked, guint channels, SwoopSpan span)
{
  g_autoptr (GArray) inputs = swoop_list_pose_inputs (baked, channels);
  GArray *breaks = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < inputs->len; i++)
    {
      const SwoopPoseInput *input = &g_array_index (inputs, SwoopPoseInput, i);

      add_breaks (breaks, input, read_span (input, span));
    }
  g_array_sort (breaks, swoop_compare_doubles);
  return breaks;
}

/* The least multiple of both, or 0 if there is no small one. */
static double
share_period (double a, double b)
{
  double longer = fmax (a, b), shorter = fmin (a, b);

  for (int laps = 1; laps <= MAX_SHARED_LAPS; laps++)
    if (fabs (remainder (laps * longer, shorter)) < 1e-9 * longer)
      return laps * longer;
  return 0;
}

/* The time from which it repeats, rests or no longer counts. */
static double
find_settling (const SwoopPoseInput *input)
{
  if (swoop_curve_get_period (input->curve) > 0 && isfinite (input->until))
    return input->until;
  return fmin (swoop_pose_input_time (input, input->start + (input->curve ? input->curve->repeat_from : 0)),
               input->until);
}

gboolean
swoop_breaks_find_cycle (SwoopBakedCopy baked, guint channels, double *from, double *period)
{
  g_autoptr (GArray) inputs = swoop_list_pose_inputs (baked, channels);
  double memory = 0;

  *from = *period = 0;
  for (guint i = 0; i < inputs->len; i++)
    {
      const SwoopPoseInput *input = &g_array_index (inputs, SwoopPoseInput, i);

      *from = fmax (*from, find_settling (input));
      memory = fmax (memory, input->memory);
      if (swoop_curve_get_period (input->curve) == 0 || isfinite (input->until))
        continue;
      *period = *period > 0 ? share_period (*period, swoop_curve_get_period (input->curve))
                            : swoop_curve_get_period (input->curve);
      if (*period == 0)
        return FALSE;
    }
  *from += memory;
  return isfinite (*from);
}

/* For one pass of the curve. */
static double
count_keys (const SwoopCurve *curve)
{
  double count = curve->pieces->len;
  gboolean turns = curve->channel == SWOOP_CHANNEL_ROTATION;

  for (guint i = 0; i < curve->pieces->len && (turns || curve->channel == SWOOP_CHANNEL_FRAME); i++)
    count += fabs (swoop_curve_piece_end (curve, i).x - swoop_curve_piece (curve, i)->c[0].x) /
             (turns ? DEGREES_PER_KEY : 1);
  return count;
}

double
swoop_breaks_estimate_keys (SwoopBakedCopy baked, guint channels, SwoopSpan span)
{
  g_autoptr (GArray) inputs = swoop_list_pose_inputs (baked, channels);
  gboolean has_clips =
      channels & 1u << SWOOP_CHANNEL_FRAME && swoop_baked_copy_get_compiled (baked)->clips->len > 0;
  double count = has_clips ? (span.until - span.from) * span.fps / FRAMES_PER_KEY : 0;

  for (guint i = 0; i < inputs->len; i++)
    {
      const SwoopPoseInput *input = &g_array_index (inputs, SwoopPoseInput, i);
      SwoopSpan read = read_span (input, span);
      double played = read.until - read.from;

      if (input->curve != NULL && played > 0)
        count +=
            count_keys (input->curve) *
            (swoop_curve_get_period (input->curve) > 0 ? played / swoop_curve_get_period (input->curve) : 1);
    }
  return count;
}
