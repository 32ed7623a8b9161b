#include "exact.h"

static const char *const track_names[EXACT_N_TRACKS] = { "x",       "y",       "z",    "rotation", "scale_x",
                                                         "scale_y", "opacity", "zoom", "aim" };

/* The part of an end wait that is played on the way back too: `length` seconds down from `late`. */
typedef struct
{
  double late, length;
} Kept;

/* The way back covers `tail` seconds down from `length`, what is kept of the last wait, `middle` seconds down
 * from `turn`, and what is kept of the first wait. */
typedef struct
{
  double length, intro, cycle, tail, turn, middle;
  Kept last_wait, first_wait;
  gboolean repeats, mirrors;
} Schedule;

/* A leg that goes somewhere, or a wait that faces somewhere, as it is played. */
typedef struct
{
  double begin, end, from, to;
  gboolean in_cycle, overshoots;
  json_t *face;
  gboolean at_an_end; /* the wait of the cycle's first or last key, which is not simply mirrored */
} Move;

struct ExactActor
{
  json_t *object, *default_keys;
  ExactPath *path;
  GArray *keys, *moves, *tracks[EXACT_N_TRACKS];
  Schedule schedule, track_schedules[EXACT_N_TRACKS];
  gboolean seamless;
  double duration;
};

static ExactKey *
last_key (const GArray *series)
{
  return exact_key (series, series->len - 1);
}

static Schedule
make_schedule (json_t *owner, double length, ExactKey first, ExactKey last)
{
  Schedule schedule = { length, first.arrive, length - first.arrive, length - last.leave, last.arrive };

  schedule.mirrors = exact_says (owner, "repeat", "ping-pong") && schedule.cycle >= 1e-6;
  schedule.repeats = schedule.mirrors || (exact_says (owner, "repeat", "loop") && schedule.cycle >= 1e-6);
  schedule.middle = fmax (0, last.arrive - first.leave);
  if (schedule.mirrors)
    schedule.cycle += schedule.tail + schedule.middle;
  return schedule;
}

/* The time within the intro and the first cycle that is like @time. */
static double
wrap_time (const Schedule *schedule, double time)
{
  if (!schedule->repeats || time < schedule->intro)
    return time;
  return schedule->intro + fmod (time - schedule->intro, schedule->cycle);
}

static double
forward_time (const Schedule *schedule, double time)
{
  double back = wrap_time (schedule, time) - schedule->length;

  if (!schedule->mirrors || back < 0)
    return wrap_time (schedule, time);
  if (back < schedule->tail)
    return schedule->length - back;
  back -= schedule->tail;
  if (back < schedule->last_wait.length)
    return schedule->last_wait.late - back;
  back -= schedule->last_wait.length;
  if (back < schedule->middle || schedule->first_wait.length == 0)
    return schedule->turn - back;
  return schedule->first_wait.late - (back - schedule->middle);
}

static void
read_keys (ExactActor *actor)
{
  json_t *keys = json_object_get (actor->object, "keys");

  actor->keys = g_array_new (FALSE, TRUE, sizeof (ExactKey));
  if (json_array_size (keys) == 0)
    keys = actor->default_keys = json_pack ("[{si}{ss}]", "at", 0, "at", "end");
  g_array_set_size (actor->keys, actor->path ? json_array_size (keys) : 1);
  for (guint i = 0; actor->path != NULL && i < actor->keys->len; i++)
    {
      ExactKey *key = exact_key (actor->keys, i);
      double speed;

      key->key = json_array_get (keys, i);
      key->value = exact_path_place (actor->path, json_object_get (key->key, "at"));
      speed = exact_number (key->key, "speed", exact_number (actor->object, "speed", 200));
      if (i > 0)
        key->arrive =
            key[-1].leave + exact_number (key->key, "duration", fabs (key->value - key[-1].value) / speed);
      key->leave = key->arrive + exact_number (key->key, "wait", 0);
    }
}

static double
time_of_place (const ExactActor *actor, json_t *place)
{
  double distance = exact_path_place (actor->path, place),
         lap = actor->path->closed ? actor->path->length : 0;
  double time = exact_series_first_time (actor->keys, distance), least = INFINITY;

  if (isfinite (time))
    return time;
  for (int laps = -20; laps <= 20; laps++)
    time = fmin (time, exact_series_first_time (actor->keys, distance + laps * lap));
  if (isfinite (time))
    return time;
  for (guint i = 0; i < actor->keys->len; i++)
    {
      double value = exact_key (actor->keys, i)->value;
      double gap = fabs (lap > 0 ? remainder (value - distance, lap) : value - distance);

      if (gap < least - EXACT_RESOLUTION)
        {
          least = gap;
          time = exact_series_first_time (actor->keys, value);
        }
    }
  return time;
}

static json_t *
get_track (const ExactActor *actor, guint track)
{
  return json_object_get (json_object_get (actor->object, "tracks"), track_names[track]);
}

static gboolean
has_own_period (const ExactActor *actor, guint track)
{
  return json_object_get (get_track (actor, track), "repeat") != NULL;
}

static json_t *
get_track_keys (const ExactActor *actor, guint track)
{
  json_t *value = get_track (actor, track);

  return json_is_object (value) ? json_object_get (value, "keys") : value;
}

static GArray *
read_track (const ExactActor *actor, guint track)
{
  GArray *series = g_array_new (FALSE, TRUE, sizeof (ExactKey));
  json_t *keys = get_track_keys (actor, track);

  for (guint i = 0; i < json_array_size (keys); i++)
    {
      json_t *object = json_array_get (keys, i), *place = json_object_get (object, "at");
      double time = place ? time_of_place (actor, place) : exact_number (object, "time", 0);
      double value = exact_number (object, "value", 0);
      ExactKey key = { time, time, track == EXACT_ZOOM ? log2 (value) : value, object };
      guint slot = i;

      while (slot > 0 && exact_key (series, slot - 1)->arrive > time + 1e-9)
        slot--;
      if (slot > 0 && exact_key (series, slot - 1)->arrive >= time - 1e-9)
        key.arrive = key.leave = exact_key (series, slot - 1)->arrive;
      g_array_insert_val (series, slot, key);
    }
  return series;
}

/* Whether a track shows another value just before @until than just after @from. */
static gboolean
changes_across (const GArray *series, double from, double until)
{
  gboolean steep;

  return until - from > 1e-6 && fabs (exact_series_value (series, until - 1e-10, &steep) -
                                      exact_series_value (series, from + 1e-10, &steep)) > 1e-5;
}

/* Widens the time from @early to @late over whatever the track does in @wait. A step reaches to the turn. */
static void
cover_changes (const GArray *series, const ExactKey *wait, gboolean first, gboolean last, double *early,
               double *late)
{
  for (guint i = 1; i < series->len; i++)
    {
      const ExactKey *leg = exact_key (series, i);
      gboolean steps = exact_says (leg->key, "ease", "hold") || leg->arrive == leg[-1].leave;
      double begin = steps ? leg->arrive : leg[-1].leave, margin = steps ? 1e-6 : 0;

      if (leg->value == leg[-1].value || leg->arrive <= wait->arrive + margin ||
          begin >= wait->leave - margin)
        continue;
      *early = fmin (*early, steps && first ? wait->arrive : fmax (begin, wait->arrive));
      *late = fmax (*late, steps && last ? wait->leave : fmin (leg->arrive, wait->leave));
    }
}

static Kept
keep_wait (const ExactActor *actor, guint index, guint loop_from)
{
  const ExactKey *wait = exact_key (actor->keys, index);
  double early = wait->leave, late = wait->arrive;

  for (guint turn = 0; turn < EXACT_N_TRACKS * EXACT_N_TRACKS; turn++)
    {
      const GArray *series = actor->tracks[turn % EXACT_N_TRACKS];

      if (series->len > 0 && !has_own_period (actor, turn % EXACT_N_TRACKS) &&
          (changes_across (series, wait->arrive, early) || changes_across (series, late, wait->leave)))
        cover_changes (series, wait, index == loop_from, index == actor->keys->len - 1, &early, &late);
    }
  return (Kept){ late, fmax (0, late - early) };
}

static void
keep_waits (ExactActor *actor, guint loop_from)
{
  Schedule *schedule = &actor->schedule;

  schedule->last_wait = keep_wait (actor, actor->keys->len - 1, loop_from);
  if (loop_from < actor->keys->len - 1)
    schedule->first_wait = keep_wait (actor, loop_from, loop_from);
  schedule->cycle += schedule->last_wait.length + schedule->first_wait.length;
  actor->duration = schedule->intro + schedule->cycle;
  for (guint track = 0; track < EXACT_N_TRACKS; track++)
    if (!has_own_period (actor, track))
      actor->track_schedules[track] = *schedule;
}

static void
schedule_track (ExactActor *actor, guint track)
{
  GArray *series = actor->tracks[track];
  Schedule *schedule = &actor->track_schedules[track];
  int seam = -1;

  *schedule = actor->schedule;
  if (series->len == 0)
    return;
  if (has_own_period (actor, track))
    *schedule = make_schedule (get_track (actor, track), last_key (series)->arrive, (ExactKey){ 0 },
                               *last_key (series));
  if (schedule->repeats && !schedule->mirrors && last_key (series)->arrive >= schedule->length - 1e-9)
    for (guint i = series->len; i-- > 0;)
      if (fabs (exact_key (series, i)->arrive - schedule->intro) <= 1e-9 &&
          exact_key (series, i)->value == last_key (series)->value)
        seam = (int) i;
  exact_series_smooth (series, seam);
  if (actor->schedule.length == 0)
    actor->duration = fmax (actor->duration, schedule->cycle);
}

static void
add_face (ExactActor *actor, guint index, guint loop_from)
{
  const ExactKey *key = exact_key (actor->keys, index);
  Move wait = { key->arrive, key->leave, .in_cycle = index >= loop_from,
                .face = json_object_get (key->key, "face"),
                .at_an_end = index == loop_from || index == actor->keys->len - 1 };

  if (wait.face != NULL && wait.end > wait.begin)
    g_array_append_val (actor->moves, wait);
}

double
exact_actor_mirror_time (const ExactActor *actor)
{
  const Schedule *schedule = &actor->schedule;

  return schedule->mirrors ? schedule->length + schedule->tail + schedule->last_wait.length + schedule->turn
                           : NAN;
}

static void
list_moves (ExactActor *actor, guint loop_from)
{
  const Schedule *schedule = &actor->schedule;
  double mirror = exact_actor_mirror_time (actor);
  double end = schedule->intro + schedule->cycle;
  json_t *first_face = json_object_get (exact_key (actor->keys, loop_from)->key, "face");

  actor->moves = g_array_new (FALSE, FALSE, sizeof (Move));
  add_face (actor, 0, loop_from);
  for (guint i = 1; i < actor->keys->len; i++)
    {
      const ExactKey *key = exact_key (actor->keys, i);
      Move move = { exact_says (key->key, "ease", "hold") ? key->arrive : key[-1].leave,
                    key->arrive,
                    key[-1].value,
                    key->value,
                    i > loop_from,
                    exact_ease_overshoots (json_object_get (key->key, "ease")) };

      if (fabs (move.to - move.from) > EXACT_RESOLUTION)
        g_array_append_val (actor->moves, move);
      add_face (actor, i, loop_from);
    }
  for (guint i = actor->moves->len; schedule->mirrors && i-- > 0;)
    {
      Move there = g_array_index (actor->moves, Move, i);
      Move back = { mirror - there.end, mirror - there.begin, there.to, there.from, TRUE, there.overshoots,
                    there.face };

      if (there.in_cycle && !there.at_an_end)
        g_array_append_val (actor->moves, back);
    }
  if (first_face != NULL && schedule->first_wait.length > 0)
    {
      Move wait = { end - schedule->first_wait.length, end, .in_cycle = TRUE, .face = first_face };

      g_array_append_val (actor->moves, wait);
    }
}

ExactActor *
exact_actor_new (json_t *project, json_t *object)
{
  ExactActor *actor = g_new0 (ExactActor, 1);
  json_t *paths = json_object_get (project, "paths");
  guint loop_from = (guint) exact_number (object, "loop_from", 0);
  gboolean joins;
  double length = 0;

  actor->object = object;
  for (size_t i = 0; i < json_array_size (paths); i++)
    if (json_equal (json_object_get (json_array_get (paths, i), "name"), json_object_get (object, "path")))
      actor->path = exact_path_new (json_array_get (paths, i));
  read_keys (actor);
  for (guint track = 0; track < EXACT_N_TRACKS; track++)
    for (size_t i = 0; !has_own_period (actor, track) && i < json_array_size (get_track_keys (actor, track));
         i++)
      length = fmax (length, exact_number (json_array_get (get_track_keys (actor, track), i), "time", 0));
  joins = exact_says (object, "repeat", "loop") && actor->path != NULL &&
          cabs (exact_path_point (actor->path, exact_key (actor->keys, loop_from)->value) -
                exact_path_point (actor->path, last_key (actor->keys)->value)) < 1e-4;
  exact_pace_govern (actor->keys, object, actor->path, joins, TRUE);
  if (joins && length > last_key (actor->keys)->leave + 1e-6)
    exact_pace_govern (actor->keys, object, actor->path, joins, FALSE);
  length = fmax (length, last_key (actor->keys)->leave);
  actor->schedule =
      make_schedule (object, length, *exact_key (actor->keys, loop_from), *last_key (actor->keys));
  actor->duration = actor->schedule.intro + actor->schedule.cycle;

  actor->seamless = joins || actor->schedule.mirrors;
  exact_series_smooth (actor->keys, joins && actor->schedule.tail <= 1e-6 ? (int) loop_from : -1);
  for (guint track = 0; track < EXACT_N_TRACKS; track++)
    {
      actor->tracks[track] = read_track (actor, track);
      schedule_track (actor, track);
    }
  if (actor->schedule.mirrors)
    keep_waits (actor, loop_from);
  list_moves (actor, loop_from);
  return actor;
}

void
exact_actor_free (ExactActor *actor)
{
  json_decref (actor->default_keys);
  g_clear_pointer (&actor->path, exact_path_free);
  for (guint i = 0; i < actor->keys->len; i++)
    g_clear_pointer (&exact_key (actor->keys, i)->moments, g_array_unref);
  g_array_unref (actor->keys);
  g_array_unref (actor->moves);
  for (guint track = 0; track < EXACT_N_TRACKS; track++)
    g_array_unref (actor->tracks[track]);
  g_free (actor);
}

double
exact_actor_duration (const ExactActor *actor)
{
  return actor->duration;
}

const GArray *
exact_actor_get_keys (const ExactActor *actor)
{
  return actor->keys;
}

ExactPoint
exact_actor_key_point (const ExactActor *actor, guint index)
{
  return exact_path_point (actor->path, exact_key (actor->keys, index)->value);
}

static void
head_along (const ExactActor *actor, const Move *move, double distance, gboolean moving, ExactPose *pose)
{
  if (move->face != NULL)
    {
      pose->heading[0] = pose->heading[1] = cexp (I * json_number_value (move->face) * G_PI / 180);
      pose->faces = moving;
      return;
    }
  for (int i = 0; i < 2; i++)
    {
      double probe = distance + (i ? EXACT_RESOLUTION : -EXACT_RESOLUTION);

      if (!moving || !move->overshoots)
        probe = CLAMP (probe, fmin (move->from, move->to) + EXACT_RESOLUTION,
                       fmax (move->from, move->to) - EXACT_RESOLUTION);
      pose->heading[i] =
          exact_path_tangent (actor->path, distance, probe - distance) * (move->to > move->from ? 1 : -1);
    }
  pose->near_cusp = exact_path_near_cusp (actor->path, distance);
}

static void
find_heading (const ExactActor *actor, double time, ExactPose *pose)
{
  const Schedule *schedule = &actor->schedule;
  const Move *latest = NULL, *opening = NULL, *closing = NULL;
  gboolean again = schedule->repeats && time >= schedule->intro + schedule->cycle;

  time = wrap_time (schedule, time);
  for (guint i = 0; i < actor->moves->len; i++)
    {
      closing = &g_array_index (actor->moves, Move, i);
      latest = closing->begin <= time ? closing : latest;
      opening = opening == NULL && closing->in_cycle ? closing : opening;
    }
  if (closing == NULL)
    head_along (actor, &(Move){ .from = pose->distance, .to = pose->distance + 1 }, pose->distance, FALSE,
                pose);
  else if (latest != NULL && time < latest->end)
    head_along (actor, latest, pose->distance, TRUE, pose);
  else if (opening != NULL && schedule->repeats && (latest == NULL || !latest->in_cycle) &&
           (again || (latest == NULL && schedule->intro == 0)))
    head_along (actor, actor->seamless ? closing : opening, actor->seamless ? closing->to : opening->from,
                FALSE, pose);
  else if (latest != NULL)
    head_along (actor, latest, latest->to, FALSE, pose);
  else
    head_along (actor, &g_array_index (actor->moves, Move, 0), pose->distance, FALSE, pose);
}

gboolean
exact_actor_cycle (const ExactActor *actor, double *intro, double *cycle)
{
  *intro = actor->schedule.intro;
  *cycle = actor->schedule.cycle;
  return actor->schedule.repeats;
}

ExactPose
exact_actor_heading (const ExactActor *actor, double time)
{
  ExactPose pose = { 0, { 1, 1 } };

  if (actor->path != NULL)
    {
      pose.distance = exact_series_value (actor->keys, forward_time (&actor->schedule, time), &pose.steep);
      find_heading (actor, time, &pose);
    }
  return pose;
}

static void
add_jump (const ExactActor *actor, double time, ExactPose *pose)
{
  for (guint i = 1; i < actor->keys->len; i++)
    {
      const ExactKey *leg = exact_key (actor->keys, i);
      json_t *jump = json_object_get (leg->key, "jump");
      double height = exact_number (jump, "height", json_number_value (jump)), u;

      if (time <= leg[-1].leave || time >= leg->arrive)
        continue;
      u = (time - leg[-1].leave) / (leg->arrive - leg[-1].leave);
      if (exact_says (jump, "axis", "z"))
        pose->lift = 4 * height * u * (1 - u);
      else
        pose->position -= I * 4 * height * u * (1 - u);
    }
  pose->tracks[EXACT_Z] += pose->lift;
}

ExactPose
exact_actor_pose (const ExactActor *actor, double time)
{
  ExactPose pose;

  time = fmax (0, time - exact_number (actor->object, "start", 0));
  pose = exact_actor_heading (actor, time);
  pose.position = actor->path != NULL
                      ? exact_path_point (actor->path, pose.distance)
                      : exact_number (actor->object, "x", 0) + I * exact_number (actor->object, "y", 0);
  for (guint track = 0; track < EXACT_N_TRACKS; track++)
    if (actor->tracks[track]->len > 0)
      pose.tracks[track] = exact_series_value (
          actor->tracks[track], forward_time (&actor->track_schedules[track], time), &pose.steep);
    else
      pose.tracks[track] = track >= EXACT_SCALE_X && track != EXACT_ZOOM;
  pose.tracks[EXACT_ZOOM] = exp2 (pose.tracks[EXACT_ZOOM]);
  pose.tracks[EXACT_OPACITY] = CLAMP (pose.tracks[EXACT_OPACITY], 0, 1);
  pose.position += pose.tracks[EXACT_X] + I * pose.tracks[EXACT_Y];
  add_jump (actor, forward_time (&actor->schedule, time), &pose);
  return pose;
}
