/* The sections for a key on the path and a key of a track. */
#include "widgets/inspector/swoop-sections.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-retime.h"
#include "model/keying/swoop-stretching.h"
#include "model/keying/swoop-track-edits.h"

static gboolean
has_key (const SwoopInspected *inspected)
{
  return inspected->key != NULL;
}

static gboolean
ends_leg (const SwoopInspected *inspected)
{
  return inspected->index > 0;
}

static SwoopValue
get_time (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (
      SwoopValue){ swoop_key_scene_time (inspected->scene, inspected->actor->info.id,
                                         inspected->key ? inspected->key->id : inspected->track_key->id) };
}

static gboolean
share_lane (const SwoopInspected *a, const SwoopInspected *b)
{
  return a->actor == b->actor && a->track == b->track;
}

/* Keys of one path or track cannot share a time, so they keep their spacing, with the earliest at @time. */
static void
move_lane_to (SwoopScene *draft, const GArray *things, guint from, guint to, double time)
{
  const SwoopActor *actor = swoop_inspected_at (things, from)->actor;
  g_autoptr (SwoopSelection) keys = swoop_select_inspected (things, from, to);
  double earliest = INFINITY;

  for (guint i = from; i < to; i++)
    earliest = fmin (earliest, get_time (swoop_inspected_at (things, i), NULL).number);
  /* Holds go along only with all the keys. */
  if (swoop_stretches_whole (actor, keys))
    swoop_move_keys (draft, keys, time - earliest, FALSE);
  else
    swoop_move_keys (draft, keys, swoop_actor_own_time (actor, time) - swoop_actor_own_time (actor, earliest),
                     FALSE);
}

static void
set_time (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value)
{
  if (value.relative)
    {
      g_autoptr (SwoopSelection) keys = swoop_select_inspected (things, 0, things->len);

      if (value.growth == 0)
        swoop_move_keys (draft, keys, value.number, FALSE);
      else if (value.growth > -1)
        swoop_stretch_keys (draft, keys, 0, 1 + value.growth, SWOOP_FINE_GRAIN, FALSE);
      else
        swoop_editor_notice (
            swoop_inspected_at (things, 0)->editor, "%s",
            _ ("Keys keep their order, so their times can only be multiplied by more than 0"));
      return;
    }
  for (guint from = 0, to = 1; to <= things->len; to++)
    if (to == things->len || !share_lane (swoop_inspected_at (things, from), swoop_inspected_at (things, to)))
      {
        move_lane_to (draft, things, from, to, value.number);
        from = to;
      }
}

static SwoopValue
get_number (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return swoop_print_value (_ ("%u of %u"), inspected->index + 1, inspected->actor->keys->len);
}

static void
set_place (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  const SwoopPath *path = swoop_scene_find_path (draft, inspected->actor->path_id);

  if (!path->closed)
    value.number = fmin (value.number, swoop_path_count_segments (path));
  swoop_member_set (row->member, draft, inspected, value);
}

/* The duration or the mean speed of the leg that arrives at key @index; of a governed leg, its top speed. */
static double
measure_leg (const SwoopActor *actor, const SwoopTrip *trip, guint index, SwoopPace pace)
{
  double length = fabs (swoop_stop (trip->stops, index)->value - swoop_stop (trip->stops, index - 1)->value);
  double duration = swoop_key_leg_duration (actor, swoop_actor_key (actor, index), length);
  const SwoopSpeedProfile *profile = swoop_stop (trip->stops, index)->profile;

  if (pace == SWOOP_PACE_DURATION)
    return profile ? profile->seconds : duration;
  return duration > 0 && length > 0 ? CLAMP (length / duration, SWOOP_MIN_SPEED, SWOOP_MAX_SPEED)
                                    : actor->speed;
}

static SwoopValue
get_pace_value (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ measure_leg (inspected->actor, inspected->trip, inspected->index, row->detail) };
}

/* Typing a duration or a speed makes that the one which the leg keeps when the path changes. */
static void
set_pace_value (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopKey *key = swoop_inspected_touch (inspected, draft, SWOOP_OF_KEY);

  key->pace = row->detail;
  key->pace_value = value.number;
}

static void
set_pace (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopKey *key = swoop_inspected_touch (inspected, draft, SWOOP_OF_KEY);

  key->pace = (SwoopPace) value.number;
  key->pace_value =
      key->pace == SWOOP_PACE_ACTOR
          ? 0
          : swoop_round (measure_leg (inspected->actor, inspected->trip, inspected->index, key->pace), 6);
}

static gboolean
waits (const SwoopInspected *inspected)
{
  return inspected->key->wait > 0 || inspected->key->faces;
}

static void
set_faces (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_member_set (row->member, draft, inspected, value);
  swoop_member_set ((SwoopMember) SWOOP_KEY_MEMBER (face), draft, inspected, (SwoopValue){ 0 });
}

static const char *const paces[] = { N_ ("Use the actor’s speed"), N_ ("Keep the duration"),
                                     N_ ("Keep this speed"), NULL };

#define TIME_ROW(name) \
  { \
    &swoop_number_control, name, N_ ("Time"), SWOOP_SECONDS (-SWOOP_MAX_SECONDS), \
        .get = get_time, .set_all = set_time, .tip = N_ ("In the scene. The other keys keep their times.") \
  }

static const SwoopFormRow key_rows[] = {
  { &swoop_readout_control, "key-number", N_ ("Key"), .get = get_number,
    .tip = N_ ("Which of the actor’s keys this is") },
  TIME_ROW ("key-time"),
  { .name = "key-at", .member = SWOOP_KEY_MEMBER (at), .set = set_place },
  { .name = "key-wait", .member = SWOOP_KEY_MEMBER (wait), .tip = N_ ("How long the actor rests here") },
  { &swoop_switch_control, "key-faces", N_ ("Face"), SWOOP_KEY_MEMBER (faces), .applies = waits,
    .set = set_faces, .tip = N_ ("Turn to an angle while waiting") },
  { .name = "key-face", .member = SWOOP_KEY_MEMBER (face), SWOOP_DEGREES, .beside = TRUE },
  { &swoop_number_control, "key-duration", N_ ("Leg’s duration"), SWOOP_SECONDS (0),
    .line = N_ ("Leg to here"), .applies = ends_leg, .get = get_pace_value, .set = set_pace_value,
    .detail = SWOOP_PACE_DURATION,
    .tip = N_ ("The time and the mean speed from the key before. Type either") },
  { &swoop_number_control, "key-speed", N_ ("Leg’s speed"), SWOOP_SPEED, .beside = TRUE,
    .get = get_pace_value, .set = set_pace_value, .detail = SWOOP_PACE_SPEED },
  { &swoop_choice_control, "key-pace", N_ ("If reshaped"), SWOOP_KEY_MEMBER (pace), .choices = paces,
    .applies = ends_leg, .set = set_pace, .tip = N_ ("What stays the same when the path is reshaped") },
  { .name = "key", SWOOP_OTHER_FIELDS (SWOOP_OF_KEY, swoop_key_fields) },
  { NULL },
};

const SwoopSection swoop_key_section = { SWOOP_PAGE_KEY, NULL, has_key, key_rows, SWOOP_SCOPE_KEYS };

static gboolean
has_track_key (const SwoopInspected *inspected)
{
  return inspected->track_key != NULL;
}

static gboolean
is_clip (const SwoopInspected *inspected)
{
  return inspected->track == SWOOP_TRACK_CLIP;
}

static gboolean
is_numeric (const SwoopInspected *inspected)
{
  return !is_clip (inspected);
}

static SwoopValue
get_track (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .text = _ (swoop_track_infos[inspected->track].label) };
}

static void
set_value (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  value.number =
      CLAMP (value.number, swoop_track_infos[inspected->track].min, swoop_track_infos[inspected->track].max);
  swoop_member_set (row->member, draft, inspected, value);
}

static void
set_pinned (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_pin_track_key (draft, inspected->actor->info.id, inspected->track_key->id, value.number != 0);
}

static SwoopValue
get_period (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  const SwoopTrack *track = &inspected->actor->tracks[inspected->track];

  return (SwoopValue){ track->own_period ? track->repeat + 1 : 0 };
}

static void
set_period (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopTrack *track = &swoop_inspected_touch_actor (inspected, draft)->tracks[inspected->track];

  track->own_period = value.number > 0;
  track->repeat = (SwoopRepeat) fmax (0, value.number - 1);
}

static const char *const periods[] = { N_ ("With the actor"), N_ ("Once by itself"), N_ ("Loop by itself"),
                                       N_ ("Ping-pong by itself"), NULL };

static const SwoopFormRow track_key_rows[] = {
  { &swoop_readout_control, "track-key-track", N_ ("Track"), .get = get_track,
    .tip = N_ ("What this key changes") },
  { .name = "track-key-value",
    .member = SWOOP_TRACK_KEY_MEMBER (value),
    .applies = is_numeric,
    .set = set_value,
    .tip = N_ ("The track’s value at this key") },
  { .name = "track-key-clip",
    .member = SWOOP_TRACK_KEY_MEMBER (clip),
    .applies = is_clip,
    .tip = N_ ("The clip that plays from this key on") },
  TIME_ROW ("track-key-time"),
  { &swoop_switch_control, "track-key-pinned", N_ ("Pin to path"), SWOOP_TRACK_KEY_MEMBER (pinned),
    .applies = swoop_inspected_travels, .set = set_pinned,
    .tip = N_ ("Tie the key to a place on the path, and not to a time") },
  { .name = "track-key-at", .member = SWOOP_TRACK_KEY_MEMBER (when), .set = set_place, .beside = TRUE },
  { &swoop_choice_control, "track-repeat", N_ ("Track repeats"), .choices = periods, .get = get_period,
    .set = set_period, .tip = N_ ("A track with a period of its own makes a steady spin or bob") },
  { .name = "track-key", SWOOP_OTHER_FIELDS (SWOOP_OF_TRACK_KEY, swoop_track_key_fields) },
  { NULL },
};

const SwoopSection swoop_track_key_section = { SWOOP_PAGE_KEY, NULL, has_track_key, track_key_rows,
                                               SWOOP_SCOPE_KEYS };
