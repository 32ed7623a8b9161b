#include "model/export/swoop-baker.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pieces.h"
#include "model/export/swoop-breaks.h"
#include "model/export/swoop-export-names.h"

#include <glib/gi18n.h>

#define EVENT_SLACK 1e-9 /* the runtime lists an event this long after the time that it is asked for */

#define ON(channel) (1u << SWOOP_CHANNEL_##channel)
#define PLANE (ON (POSITION) | ON (WIGGLE))
#define TURN (ON (FACING) | ON (ROTATION))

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
  [SWOOP_BAKE_SCALE_X] = { ON (SCALE_X), 1, 0.1 },
  [SWOOP_BAKE_SCALE_Y] = { ON (SCALE_Y), 1, 0.1 },
  [SWOOP_BAKE_SCALE] = { ON (SCALE_X) | ON (SCALE_Y), 2, 0.1 },
  [SWOOP_BAKE_OPACITY] = { ON (OPACITY), 1, 0.1 },
  [SWOOP_BAKE_SHOWN_OPACITY] = { ON (OPACITY), 1, 0.1 },
  [SWOOP_BAKE_TINT_RED] = { SWOOP_TINT_CHANNELS, 1, 0.1 },
  [SWOOP_BAKE_TINT_GREEN] = { SWOOP_TINT_CHANNELS, 1, 0.1 },
  [SWOOP_BAKE_TINT_BLUE] = { SWOOP_TINT_CHANNELS, 1, 0.1 },
  [SWOOP_BAKE_TINT] = { SWOOP_TINT_CHANNELS, 3, 0.1 },
  [SWOOP_BAKE_ZOOM] = { ON (ZOOM), 1, 0.1 },
  [SWOOP_BAKE_INVERSE_ZOOM] = { ON (ZOOM), 1, 0.1 },
  [SWOOP_BAKE_VISIBLE] = { 0, 1 },
  [SWOOP_BAKE_FRAME] = { ON (CLIP) | ON (FRAME), 1 },
};

/* A camera's turn and zoom move everything that it sees, so they are fitted this much more closely. */
#define CAMERA_SHARE 0.01

typedef struct
{
  SwoopBakedCopy baked;
  SwoopBaked what;
} Wanted;

/* The runtime wraps the facing in the middle of a piece, so its curves say which turn it is on. */
static double
unwrap (SwoopBakedCopy baked, double time, double rotation)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  const SwoopCompiledCopy *copy = swoop_baked_copy_get_record (baked);
  double age = fmax (swoop_baked_copy_clock_time (baked, time) - copy->start, 0);
  double whole = 0, facing = 0;

  for (guint i = 0; i < copy->curves.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (actor->curves, copy->curves.indices[i]);

      if (TURN & 1u << curve->channel)
        whole += swoop_pieces_value (curve, age).x;
      if (curve->channel == SWOOP_CHANNEL_FACING)
        facing = 180;
    }
  return rotation + 360 * round (((copy->mirrored ? facing - whole : whole) - rotation) / 360);
}

static double
get_zoom (SwoopBakedCopy baked, double time, const SwoopPose *pose)
{
  const SwoopTrackInfo *info = &swoop_track_infos[SWOOP_TRACK_ZOOM];
  double zoom = CLAMP (pose->zoom, info->min, info->max);

  if (baked.actor == SWOOP_THE_VIEW)
    zoom *= swoop_export_view_fit_camera (baked.job, swoop_baked_copy_resolve (baked, time).actor);
  return zoom;
}

static void
sample (double time, double *values, gconstpointer data)
{
  const Wanted *wanted = data;
  SwoopPose pose = swoop_baked_copy_pose (wanted->baked, time);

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
      values[0] = unwrap (swoop_baked_copy_resolve (wanted->baked, time), time, pose.rotation);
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
    case SWOOP_BAKE_SHOWN_OPACITY:
      values[0] = pose.visible ? pose.opacity : 0;
      break;
    case SWOOP_BAKE_TINT:
      values[1] = pose.tint_g;
      values[2] = pose.tint_b;
      G_GNUC_FALLTHROUGH;
    case SWOOP_BAKE_TINT_RED:
      values[0] = pose.tint_r;
      break;
    case SWOOP_BAKE_TINT_GREEN:
      values[0] = pose.tint_g;
      break;
    case SWOOP_BAKE_TINT_BLUE:
      values[0] = pose.tint_b;
      break;
    case SWOOP_BAKE_ZOOM:
      values[0] = get_zoom (wanted->baked, time, &pose);
      break;
    case SWOOP_BAKE_INVERSE_ZOOM:
      values[0] = 1 / get_zoom (wanted->baked, time, &pose);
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
steps_between_breaks (SwoopBakedCopy baked, SwoopBaked what)
{
  if (swoop_baked_copy_is_particle (baked))
    return TRUE;
  return what == SWOOP_BAKE_FRAME &&
         (baked.call != NULL || swoop_baked_copy_get_compiled (baked)->clips->len > 0);
}

GArray *
swoop_bake_signal (SwoopBakedCopy baked, SwoopBaked what, SwoopSignal signal, SwoopSpan span, double origin,
                   SwoopKeyStyle style)
{
  signal.kind = recipes[what].kind;
  signal.axes = recipes[what].axes;
  signal.tolerance = recipes[what].tolerance * baked.job->tolerance;
  if (what >= SWOOP_BAKE_VISIBLE)
    return swoop_keyframes_find_steps (&signal, span, steps_between_breaks (baked, what));
  if (swoop_baked_copy_is_particle (baked))
    {
      SwoopSpan life = swoop_baked_copy_get_particle (baked)->life;

      signal.frames_only = (SwoopSpan){ life.from - origin, life.until - origin };
    }
  if (what == SWOOP_BAKE_ROTATION && swoop_baked_copy_is_related (baked))
    signal.kind = SWOOP_SIGNAL_WRAPPED_ANGLE;
  if (what > SWOOP_BAKE_XYZ && (baked.actor == SWOOP_THE_VIEW || swoop_baked_copy_is_camera (baked)))
    signal.tolerance *= CAMERA_SHARE;
  return swoop_keyframes_fit (&signal, span, style);
}

GArray *
swoop_bake (SwoopBakedCopy baked, SwoopBaked what, SwoopSpan span, SwoopKeyStyle style)
{
  g_autoptr (GArray) breaks = swoop_breaks_list (baked, recipes[what].channels, span);
  Wanted wanted = { baked, what };

  return swoop_bake_signal (baked, what, (SwoopSignal){ sample, &wanted, .breaks = breaks }, span, 0, style);
}

double
swoop_bake_sample (SwoopBakedCopy baked, SwoopBaked what, double time)
{
  double values[SWOOP_MAX_AXES] = { 0 };

  sample (time, values, &(Wanted){ baked, what });
  return values[0];
}

guint
swoop_baked_count_axes (SwoopBaked what)
{
  return recipes[what].axes;
}

guint
swoop_baked_get_channels (SwoopBaked what)
{
  return recipes[what].channels;
}

gboolean
swoop_bake_find_cycle (SwoopBakedCopy baked, SwoopBaked what, double *from, double *period)
{
  return swoop_breaks_find_cycle (baked, recipes[what].channels, from, period);
}

SwoopSpan
swoop_bake_span (const SwoopExportJob *job, double duration)
{
  return (SwoopSpan){ 0, fmax (duration > 0 ? duration : job->motion->duration, 1 / job->motion->fps),
                      job->motion->fps };
}

static GArray *
list_events (const SwoopExportJob *job, SwoopSpan span)
{
  double count = swoop_motion_count_events (job->motion, SWOOP_ALL_ACTORS, span.from, span.until);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (SwoopEvent));

  g_array_set_size (events, (guint) fmin (count, SWOOP_MAX_BAKED_EVENTS));
  swoop_motion_list_events (job->motion, SWOOP_ALL_ACTORS, span.from, span.until, NULL,
                            (SwoopEvent *) events->data, (int) events->len);
  return events;
}

static double
measure_text (const char *text)
{
  return text ? (double) strlen (text) : 0;
}

/* Each copy repeats its actor's data, and each firing its event's. */
static double
measure_repeated_data (const SwoopExportJob *job, SwoopSpan span)
{
  g_autoptr (GArray) events = list_events (job, span);
  double bytes = 0;

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    bytes += measure_text (swoop_baked_copy_get_actor (baked)->info.data) * swoop_baked_copy_count (baked);
  for (guint i = 0; i < events->len && swoop_export_check_size (bytes, NULL); i++)
    bytes += measure_text (g_array_index (events, SwoopEvent, i).data);
  return bytes;
}

gboolean
swoop_bake_check_keys (double keys, GError **error)
{
  return keys <= SWOOP_MAX_BAKED_KEYS ||
         swoop_fail (error, SWOOP_ERROR_LIMIT,
                     _ ("This format takes at most %d keys. Shorten the duration, or raise the tolerance"),
                     SWOOP_MAX_BAKED_KEYS);
}

gboolean
swoop_bake_check_size (const SwoopExportJob *job, SwoopSpan span, GError **error)
{
  guint copies = 0;
  double keys = 0;

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked); baked.copy++)
      {
        if (keys <= SWOOP_MAX_BAKED_KEYS)
          keys += swoop_breaks_estimate_keys (baked, ~ON (DISTANCE), span);
        if (++copies > SWOOP_MAX_BAKED_COPIES)
          return swoop_fail (error, SWOOP_ERROR_LIMIT,
                             _ ("This format takes at most %d actors and copies. A runtime can play more"),
                             SWOOP_MAX_BAKED_COPIES);
      }
  return swoop_bake_check_keys (keys, error) &&
         swoop_export_check_size (measure_repeated_data (job, span), error);
}

gboolean
swoop_bake_begin (SwoopExportJob *job, SwoopSpan span, GError **error)
{
  return swoop_bake_check_size (job, span, error) && swoop_bake_particles (job, span, error);
}

static void
warn_of_late_markers (SwoopExportJob *job, SwoopSpan span)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  SwoopMarkerInfo marker;

  for (int i = 0; swoop_motion_marker_info (job->motion, i, &marker) == SWOOP_OK; i++)
    if (marker.time > span.until + EVENT_SLACK)
      g_ptr_array_add (names, (gpointer) marker.name);
  swoop_export_warn_about (job, _ ("These markers come after the animation’s end, and are left out"), names);
}

GArray *
swoop_bake_events (SwoopExportJob *job, SwoopSpan span)
{
  GArray *events = list_events (job, span);

  warn_of_late_markers (job, span);
  if (swoop_motion_count_events (job->motion, SWOOP_ALL_ACTORS, span.from, span.until) >
      SWOOP_MAX_BAKED_EVENTS)
    swoop_export_warn (job, _ ("Only the first %d events are kept"), SWOOP_MAX_BAKED_EVENTS);
  for (guint i = 0; i < events->len; i++)
    {
      SwoopEvent *event = &g_array_index (events, SwoopEvent, i);
      SwoopPose pose; /* zeroes for a marker */

      swoop_motion_copy_pose (job->motion, event->actor, event->copy, event->time, NULL, &pose);
      event->x = pose.x;
      event->y = pose.y;
    }
  return events;
}
