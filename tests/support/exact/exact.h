/* A slow, exact reading of docs/project-file.md. It is built without the model or the runtime, so that the
 * compiler is judged by something that shares none of its code. It expects valid input, and does not round
 * corners. */
#pragma once

#include <complex.h>
#include <glib.h>
#include <jansson.h>
#include <math.h>

/* x + y·i */
typedef double complex ExactPoint;

/* Distances are good to far less than this many pixels. Nearer than that to a corner, either side is right.
 */
#define EXACT_RESOLUTION 1e-7

typedef struct
{
  GArray *segments, *cells;
  GArray *nodes, *cusps; /* distances */
  ExactPoint start;
  double length;
  gboolean closed;
} ExactPath;

static inline double
exact_number (json_t *object, const char *name, double fallback)
{
  json_t *value = json_object_get (object, name);

  return json_is_number (value) ? json_number_value (value) : fallback;
}

static inline gboolean
exact_says (json_t *object, const char *name, const char *text)
{
  return g_strcmp0 (json_string_value (json_object_get (object, name)), text) == 0;
}

ExactPath *exact_path_new (json_t *object);
void exact_path_free (ExactPath *path);
double exact_path_place (const ExactPath *path, json_t *place);
ExactPoint exact_path_point (const ExactPath *path, double distance);

/* The unit tangent at @distance, on the segment that holds @distance + @nudge. */
ExactPoint exact_path_tangent (const ExactPath *path, double distance, double nudge);

/* Whether a point where the path turns round on a radius under 0.001 px lies within 0.01 px. */
gboolean exact_path_near_cusp (const ExactPath *path, double distance);

/* The radius of curvature there, as `cornering` sees it. */
double exact_path_radius (const ExactPath *path, double distance, double nudge);

/* The distances between @low and @high, rising, at which to look for whatever the radius does. */
GArray *exact_path_list_samples (const ExactPath *path, double low, double high);

/* @ease is a key's field, or NULL. Smooth eases are the business of a series. */
double exact_ease (json_t *ease, double time);
gboolean exact_ease_overshoots (json_t *ease);

/* How far @time is from the nearest time at which the ease is infinitely fast. */
double exact_ease_gap_to_steep (json_t *ease, double time);

/* A series is an array of these: an actor's keys, or a track's. */
typedef struct
{
  double arrive, leave, value;
  json_t *key;
  double start_speed, end_speed; /* of a smooth leg that arrives here, as multiples of its mean */
  GArray *moments;               /* of a governed leg that arrives here, or NULL */
} ExactKey;

static inline ExactKey *
exact_key (const GArray *series, guint index)
{
  return &g_array_index (series, ExactKey, index);
}

/* @seam is the key into which the last one runs without a jump, or -1. */
void exact_series_smooth (GArray *series, int seam);

/* The most that an ungoverned leg lets a governed neighbour do at its start (0) or its end (1). */
double exact_series_end_limit (const ExactKey *leg, int end, gboolean is_next);

/* Times the legs of @actor that its acceleration and cornering govern. A loop @joins if it ends where its
 * cycle begins, and @carries if it may go straight on there. Free each key's `moments` afterwards. */
void exact_pace_govern (GArray *keys, json_t *actor, const ExactPath *path, gboolean joins, gboolean carries);

/* Of a governed leg: the pixels that it has come after @seconds, and its speed at its start or its end. */
double exact_pace_way (const ExactKey *leg, double seconds);
double exact_pace_end_speed (const ExactKey *leg, int end);

/* Sets @steep if an infinite speed lies within a microsecond. */
double exact_series_value (const GArray *series, double time, gboolean *steep);

/* INFINITY if no leg has @value between its ends. */
double exact_series_first_time (const GArray *series, double value);

enum
{
  EXACT_X,
  EXACT_Y,
  EXACT_Z,
  EXACT_ROTATION,
  EXACT_SCALE_X,
  EXACT_SCALE_Y,
  EXACT_OPACITY,
  EXACT_ZOOM,
  EXACT_AIM,
  EXACT_N_TRACKS
};

typedef struct
{
  ExactPoint position;   /* with the offsets */
  ExactPoint heading[2]; /* just before and just after, which differ only on a corner */
  double distance, tracks[EXACT_N_TRACKS];
  gboolean steep, near_cusp;
  gboolean faces; /* whether it is waiting at a key that has a `face` */
  double lift;    /* the part of z that is a jump's */
} ExactPose;

typedef struct ExactActor ExactActor;

ExactActor *exact_actor_new (json_t *project, json_t *object);
void exact_actor_free (ExactActor *actor);
double exact_actor_duration (const ExactActor *actor);
ExactPose exact_actor_pose (const ExactActor *actor, double time);

/* Returns whether it repeats. */
gboolean exact_actor_cycle (const ExactActor *actor, double *intro, double *cycle);

/* One for each key; an actor with no path has one, which has no `key`. */
const GArray *exact_actor_get_keys (const ExactActor *actor);
ExactPoint exact_actor_key_point (const ExactActor *actor, guint index);

/* On a ping-pong's first way back, a leg is played at this less its time on the way out. Otherwise NAN. */
double exact_actor_mirror_time (const ExactActor *actor);

/* Only the distance and the heading, at a time from the actor's start. */
ExactPose exact_actor_heading (const ExactActor *actor, double time);

/* An actor with a `turn_rate`. Times count from its start. */
typedef struct ExactTurning ExactTurning;

ExactTurning *exact_turning_new (const ExactActor *actor, json_t *object);
void exact_turning_free (ExactTurning *turning);
double exact_turning_duration (const ExactTurning *turning);

/* Until when the next two can be trusted. */
double exact_turning_horizon (const ExactTurning *turning);

/* What the actor's clock, which stands still while it stops to turn, shows at @time. */
double exact_turning_clock (const ExactTurning *turning, double time);
double exact_turning_facing (const ExactTurning *turning, double time);
