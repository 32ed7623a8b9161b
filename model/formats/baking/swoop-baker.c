#include "formats/baking/swoop-baker.h"

#include "compiler/swoop-pieces.h"
#include "formats/baking/swoop-staging.h"
#include "swoop-error.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>

#define MAX_SHARED_LAPS 16
#define MAX_CYCLE_BREAKS 100000

#define ON(channel) (1u << SWOOP_CHANNEL_##channel)
#define PLANE (ON (POSITION) | ON (WIGGLE))
#define TURN (ON (FACING) | ON (ROTATION))
#define EVERY_CHANNEL (~ON (DISTANCE))

static const struct
{
  guint channels, axes;
  double tolerance; /* for each pixel of the job's */
  SwoopSignalKind kind;
} recipes[] = {
  [SWOOP_BAKE_X] = { PLANE | ON (X), 1, 1 },
  [SWOOP_BAKE_Y] = { PLANE | ON (Y), 1, 1 },
  [SWOOP_BAKE_Z] = { ON (Z), 1, 1 },
  [SWOOP_BAKE_XYZ] = { PLANE | ON (X) | ON (Y) | ON (Z), 3, 1 },
  [SWOOP_BAKE_ROTATION] = { TURN, 1, 5, SWOOP_SIGNAL_ANGLE },
  [SWOOP_BAKE_HALF_ANGLE] = { TURN, 2, 5 * G_PI / 360, SWOOP_SIGNAL_HALF_ANGLE },
  [SWOOP_BAKE_SCALE_X] = { ON (SCALE_X), 1, 0.1 },
  [SWOOP_BAKE_SCALE_Y] = { ON (SCALE_Y), 1, 0.1 },
  [SWOOP_BAKE_SCALE] = { ON (SCALE_X) | ON (SCALE_Y), 2, 0.1 },
  [SWOOP_BAKE_OPACITY] = { ON (OPACITY), 1, 0.1 },
  [SWOOP_BAKE_ZOOM] = { ON (ZOOM), 1, 0.1 },
  [SWOOP_BAKE_INVERSE_ZOOM] = { ON (ZOOM), 1, 0.1 },
  [SWOOP_BAKE_VISIBLE] = { 0, 1 },
  [SWOOP_BAKE_FRAME] = { ON (CLIP) | ON (FRAME), 1 },
};

/* A camera's turn and zoom move everything that it sees, so they are fitted this much more closely. */
#define CAMERA_SHARE 0.01

typedef struct
{
  SwoopSubject subject;
  SwoopBaked what;
} Wanted;

/* A curve as one copy plays it, or with no curve an instant at which something may jump. */
typedef struct
{
  const SwoopCurve *curve;
  double start, zero; /* the scene times at which the copy begins, and at which the curve is at 0 */
} Source;

static const SwoopCompiledActor *
get_actor (SwoopSubject subject)
{
  return g_ptr_array_index (subject.job->compiled->actors, subject.actor);
}

static SwoopSubject
resolve (SwoopSubject subject, double time)
{
  if (subject.actor == SWOOP_THE_VIEW)
    subject.actor = swoop_staging_find_camera (subject.job, time);
  return subject;
}

SwoopPose
swoop_subject_pose (SwoopSubject subject, double time)
{
  SwoopPose pose;

  swoop_motion_copy_pose (subject.job->motion, resolve (subject, time).actor, subject.copy, time, NULL,
                          &pose);
  return pose;
}

char *
swoop_subject_dup_name (SwoopSubject subject)
{
  const char *name = get_actor (subject)->source->label.name;

  return subject.copy > 0 ? g_strdup_printf ("%s#%d", name, subject.copy) : g_strdup (name);
}

/* The runtime wraps the facing in the middle of a piece, so its curves say which turn it is on. */
static double
unwrap (SwoopSubject subject, double time, double rotation)
{
  const SwoopCompiledActor *actor = get_actor (subject);
  const SwoopCompiledCopy *copy = swoop_compiled_copy (actor, (guint) subject.copy);
  double whole = 0, facing = 0;

  for (guint i = 0; i < copy->part.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (actor->curves, copy->part.curves[i]);

      if (TURN & 1u << curve->channel)
        whole += swoop_pieces_value (curve, fmax (time - copy->start, 0)).x;
      if (curve->channel == SWOOP_CHANNEL_FACING)
        facing = 180;
    }
  return rotation + 360 * round (((copy->mirrored ? facing - whole : whole) - rotation) / 360);
}

static double
get_zoom (SwoopSubject subject, double time, const SwoopPose *pose)
{
  const SwoopTrackInfo *info = &swoop_track_infos[SWOOP_TRACK_ZOOM];
  double zoom = CLAMP (pose->zoom, info->min, info->max);

  if (subject.actor == SWOOP_THE_VIEW)
    zoom *= swoop_staging_fit_camera (subject.job, resolve (subject, time).actor);
  return zoom;
}

static void
sample (double time, double *values, gconstpointer data)
{
  const Wanted *wanted = data;
  SwoopPose pose = swoop_subject_pose (wanted->subject, time);

  switch (wanted->what)
    {
    case SWOOP_BAKE_XYZ:
      values[1] = pose.y;
      values[2] = pose.z;
      G_GNUC_FALLTHROUGH;
    case SWOOP_BAKE_X:
      values[0] = pose.x;
      break;
    case SWOOP_BAKE_Y:
      values[0] = pose.y;
      break;
    case SWOOP_BAKE_Z:
      values[0] = pose.z;
      break;
    case SWOOP_BAKE_ROTATION:
    case SWOOP_BAKE_HALF_ANGLE:
      values[0] = unwrap (resolve (wanted->subject, time), time, pose.rotation);
      break;
    case SWOOP_BAKE_SCALE:
      values[1] = pose.scale_y;
      G_GNUC_FALLTHROUGH;
    case SWOOP_BAKE_SCALE_X:
      values[0] = pose.scale_x;
      break;
    case SWOOP_BAKE_SCALE_Y:
      values[0] = pose.scale_y;
      break;
    case SWOOP_BAKE_OPACITY:
      values[0] = pose.opacity;
      break;
    case SWOOP_BAKE_ZOOM:
      values[0] = get_zoom (wanted->subject, time, &pose);
      break;
    case SWOOP_BAKE_INVERSE_ZOOM:
      values[0] = 1 / get_zoom (wanted->subject, time, &pose);
      break;
    case SWOOP_BAKE_VISIBLE:
      values[0] = pose.visible;
      break;
    case SWOOP_BAKE_FRAME:
      values[0] = pose.visible ? pose.sheet_frame : -1;
      break;
    }
}

static gboolean
is_constant (const SwoopCurve *curve)
{
  const SwoopVec *c = swoop_curve_piece (curve, 0)->c;

  return curve->pieces->len == 1 && swoop_vec_is_zero (c[1]) && swoop_vec_is_zero (c[2]) &&
         swoop_vec_is_zero (c[3]);
}

static void
add_sources (GArray *sources, SwoopSubject subject, guint channels)
{
  const SwoopCompiledActor *actor = get_actor (subject);
  const SwoopCompiledCopy *copy = swoop_compiled_copy (actor, (guint) subject.copy);
  /* It is still visible at the very instant of its end. */
  double gone = copy->start + actor->trip->duration + 3 * SWOOP_BREAK_SLACK;

  for (guint i = 0; i < copy->part.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (actor->curves, copy->part.curves[i]);
      Source source = { curve, copy->start,
                        copy->start - (curve->channel == SWOOP_CHANNEL_WIGGLE ? copy->phase : 0) };

      if (channels & 1u << curve->channel && !is_constant (curve))
        g_array_append_val (sources, source);
    }
  if (actor->source->spawn)
    g_array_append_vals (sources, &(Source){ NULL, copy->start }, 1);
  if (actor->vanishes)
    g_array_append_vals (sources, &(Source){ NULL, gone }, 1);
}

static GArray *
list_sources (SwoopSubject subject, guint channels)
{
  GArray *sources = g_array_new (FALSE, FALSE, sizeof (Source));

  if (subject.actor != SWOOP_THE_VIEW)
    add_sources (sources, subject, channels);
  else
    for (subject.actor = 0; subject.actor < subject.job->motion->actor_count; subject.actor++)
      if (swoop_subject_is_camera (subject))
        add_sources (sources, subject, channels);
  return sources;
}

static double
get_period (const Source *source)
{
  return source->curve ? source->curve->end - source->curve->repeat_from : 0;
}

/* About how many breaks lie in @span. */
static double
count_breaks (const GArray *sources, SwoopSpan span)
{
  double count = 0;

  for (guint i = 0; i < sources->len; i++)
    {
      const Source *source = &g_array_index (sources, Source, i);
      const SwoopCurve *curve = source->curve;
      double played = span.until - fmax (source->start, span.from);

      if (curve != NULL && played > 0)
        count += curve->pieces->len * (get_period (source) > 0 ? played / get_period (source) : 1);
    }
  return count;
}

static void
add_breaks (GArray *breaks, const Source *source, SwoopSpan span)
{
  const SwoopCurve *curve = source->curve;
  double period = get_period (source), from = fmax (source->start, span.from);
  double lap = period > 0 ? fmax (floor ((from - source->zero - curve->repeat_from) / period), 0) : 0;

  g_array_append_val (breaks, source->start);
  for (guint i = 0; curve != NULL; i++)
    {
      double at = swoop_curve_break (curve, i), time = source->zero + at + lap * period;

      if (time > from && time <= span.until && (lap == 0 || at > curve->repeat_from))
        g_array_append_val (breaks, time);
      if (time > span.until || (i == curve->pieces->len && period == 0))
        break;
      if (i == curve->pieces->len)
        {
          i = swoop_pieces_find (curve, curve->repeat_from);
          lap++;
        }
    }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

GArray *
swoop_bake (SwoopSubject subject, SwoopBaked what, SwoopSpan span, SwoopKeyStyle style)
{
  g_autoptr (GArray) sources = list_sources (subject, recipes[what].channels),
                     breaks = g_array_new (FALSE, FALSE, sizeof (double));
  Wanted wanted = { subject, what };
  SwoopSignal signal = {
    sample, &wanted, recipes[what].kind, recipes[what].axes, recipes[what].tolerance * subject.job->tolerance,
    breaks
  };
  gboolean animated = FALSE;

  for (guint i = 0; i < sources->len; i++)
    {
      add_breaks (breaks, &g_array_index (sources, Source, i), span);
      animated |= g_array_index (sources, Source, i).curve != NULL;
    }
  g_array_sort (breaks, compare_times);
  if (what >= SWOOP_BAKE_VISIBLE)
    return swoop_keyframes_find_steps (&signal, span, animated);
  if (what > SWOOP_BAKE_XYZ && (subject.actor == SWOOP_THE_VIEW || swoop_subject_is_camera (subject)))
    signal.tolerance *= CAMERA_SHARE;
  return swoop_keyframes_fit (&signal, span, style);
}

guint
swoop_baked_count_axes (SwoopBaked what)
{
  return recipes[what].axes;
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

gboolean
swoop_bake_find_cycle (SwoopSubject subject, SwoopBaked what, double *from, double *period)
{
  g_autoptr (GArray) sources = list_sources (subject, recipes[what].channels);

  *from = *period = 0;
  for (guint i = 0; i < sources->len; i++)
    {
      const Source *source = &g_array_index (sources, Source, i);

      *from = fmax (*from, source->start + (source->curve ? source->curve->repeat_from : 0));
      if (get_period (source) == 0)
        continue;
      *period = *period > 0 ? share_period (*period, get_period (source)) : get_period (source);
      if (*period == 0)
        return FALSE;
    }
  return count_breaks (sources, (SwoopSpan){ 0, *from + *period }) <= MAX_CYCLE_BREAKS;
}

SwoopSpan
swoop_bake_span (const SwoopExportJob *job, double duration)
{
  return (SwoopSpan){ 0, fmax (duration > 0 ? duration : job->motion->duration, 1 / job->motion->fps),
                      job->motion->fps };
}

gboolean
swoop_bake_check_size (const SwoopExportJob *job, SwoopSpan span, GError **error)
{
  guint copies = 0;
  double keys = 0;

  for (SwoopSubject subject = { job }; subject.actor < job->motion->actor_count; subject.actor++)
    for (subject.copy = 0; subject.copy < (int) get_actor (subject)->copies->len; subject.copy++)
      {
        g_autoptr (GArray) sources = list_sources (subject, EVERY_CHANNEL);

        keys += count_breaks (sources, span);
        if (get_actor (subject)->clips->len > 0)
          keys += (span.until - span.from) * span.fps / 4;
        if (++copies > SWOOP_MAX_BAKED_COPIES)
          return swoop_fail (error, SWOOP_ERROR_LIMIT,
                             _ ("This format takes at most %d actors and copies. A runtime can play more"),
                             SWOOP_MAX_BAKED_COPIES);
      }
  if (keys > SWOOP_MAX_BAKED_KEYS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("This format takes at most %d keys. Shorten the duration, or raise the tolerance"),
                       SWOOP_MAX_BAKED_KEYS);
  return TRUE;
}

GArray *
swoop_bake_events (SwoopExportJob *job, SwoopSpan span)
{
  double count = swoop_motion_count_events (job->motion, SWOOP_ALL_ACTORS, span.from, span.until);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (SwoopEvent));

  if (count > SWOOP_MAX_BAKED_EVENTS)
    swoop_export_warn (job, _ ("Only the first %d events are kept"), SWOOP_MAX_BAKED_EVENTS);
  g_array_set_size (events, (guint) fmin (count, SWOOP_MAX_BAKED_EVENTS));
  swoop_motion_list_events (job->motion, SWOOP_ALL_ACTORS, span.from, span.until, NULL,
                            (SwoopEvent *) events->data, (int) events->len);
  return events;
}
