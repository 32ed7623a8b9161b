/* What a copy's pose is made from: its own curves, and those of every actor that it rides on, goes to or aims
 * at. Values come from the runtime. These only say where it may break, and when it repeats. */
#pragma once

#include "model/export/swoop-baked-copy.h"

/* A curve as one copy plays it, or with no curve an instant at which something may jump. */
typedef struct
{
  const SwoopCurve *curve;
  double start, zero;   /* the readings of its clock at which it begins, and at which the curve is at 0 */
  SwoopBakedCopy clock; /* whose holds that clock has; with no job, it shows scene time */
  double delay;         /* how much later that shows in the pose */
  double until;         /* the time from which it no longer counts, or INFINITY */
  double memory;        /* how long a lock may keep an old value of it */
} SwoopPoseInput;

/* SwoopPoseInput: those that feed @channels, which has a bit for each SwoopChannel and SWOOP_TINT_CHANNELS.
 * Appearing, vanishing and holds always count. */
GArray *swoop_list_pose_inputs (SwoopBakedCopy baked, guint channels);

/* From a reading of its clock to the time at which that shows in the pose, and back. */
double swoop_pose_input_time (const SwoopPoseInput *input, double reading);
double swoop_pose_input_reading (const SwoopPoseInput *input, double time);

gboolean swoop_curve_is_constant (const SwoopCurve *curve);
