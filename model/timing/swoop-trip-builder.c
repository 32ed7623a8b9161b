#include "model/timing/swoop-trip-builder.h"

#include "model/timing/swoop-governor.h"
#include "model/timing/swoop-pauses.h"
#include "model/timing/swoop-tie-pan.h"
#include "model/timing/swoop-way-back.h"

/* Shorter cycles than this are rounding noise, and play once. */
#define MIN_CYCLE 1e-6

#define SAME_TIME 1e-9

static GArray *
time_keys (const SwoopActor *actor, const SwoopOutline *outline)
{
  GArray *stops = g_array_new (FALSE, TRUE, sizeof (SwoopStop));

  g_array_set_size (stops, outline ? actor->keys->len : 1);
  for (guint i = 0; outline != NULL && i < actor->keys->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);
      SwoopStop *stop = swoop_stop (stops, i);

      *stop = (SwoopStop){ .key = i,
                           .value = swoop_outline_place_to_distance (outline, key->at),
                           .ease = key->ease,
                           .faces = key->faces && key->wait > 0,
                           .face = key->face };
      if (i > 0)
        stop->arrive =
            stop[-1].leave + swoop_key_leg_duration (actor, key, fabs (stop->value - stop[-1].value));
      stop->leave = stop->arrive + key->wait;
    }
  return stops;
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  const SwoopStop *first = a, *second = b;

  return (first->arrive > second->arrive + SAME_TIME) - (second->arrive > first->arrive + SAME_TIME);
}

static GArray *
time_track (const SwoopTrip *trip, const SwoopActor *actor, SwoopTrackKind kind, const SwoopOutline *outline)
{
  const SwoopTrack *track = &actor->tracks[kind];
  GArray *stops = g_array_sized_new (FALSE, FALSE, sizeof (SwoopStop), track->keys->len);

  for (guint i = 0; i < track->keys->len; i++)
    {
      const SwoopTrackKey *key = swoop_track_key (track, i);
      SwoopStop stop = { i, key->when, 0, swoop_track_to_eased (kind, key->value), key->ease };
      guint leg;

      if (key->pinned && outline != NULL)
        stop.arrive = swoop_stops_first_time (
            trip->stops,
            swoop_trip_reach (trip, outline, swoop_outline_place_to_distance (outline, key->when)), &leg);
      stop.leave = stop.arrive;
      g_array_append_val (stops, stop);
    }
  g_array_sort (stops, compare_stops); /* stable, so keys at one time keep their order */
  for (guint i = 1; i < stops->len; i++)
    if (swoop_stop (stops, i)->arrive <= swoop_stop (stops, i - 1)->arrive + SAME_TIME)
      swoop_stop (stops, i)->arrive = swoop_stop (stops, i)->leave = swoop_stop (stops, i - 1)->arrive;
  return stops;
}

/* Without its way back, which depends on the tracks. */
static SwoopClock
make_clock (SwoopRepeat repeat, double length, double intro)
{
  if (repeat == SWOOP_REPEAT_ONCE || length - intro < MIN_CYCLE)
    return (SwoopClock){ .length = length, .cycle = length };
  return (SwoopClock){ .length = length,
                       .intro = intro,
                       .cycle = length - intro,
                       .repeats = TRUE,
                       .mirrors = repeat == SWOOP_REPEAT_PING_PONG };
}

/* The stop at which a looping track carries on from its last, or -1 if it jumps or rests there. */
static int
find_track_seam (const GArray *stops, const SwoopClock *clock)
{
  if (stops->len == 0 || !clock->repeats || clock->mirrors ||
      fabs (swoop_last_stop (stops)->arrive - clock->length) > 1e-9)
    return -1;
  for (guint i = 0; i < stops->len; i++)
    if (fabs (swoop_stop (stops, i)->arrive - clock->intro) <= 1e-9 &&
        swoop_stop (stops, i)->value == swoop_last_stop (stops)->value)
      return (int) i;
  return -1;
}

static gboolean
ends_at_cycle_start (const SwoopTrip *trip, const SwoopOutline *outline)
{
  return outline == NULL ||
         swoop_vec_distance (
             swoop_outline_point (outline, swoop_stop (trip->stops, trip->first_repeated)->value),
             swoop_outline_point (outline, swoop_last_stop (trip->stops)->value)) < 1e-4;
}

static double
track_length (const GArray *stops)
{
  return stops->len > 0 ? swoop_last_stop (stops)->arrive : 0;
}

/* With their last volleys. The other events fire on the way, and so within the keys. */
static double
last_event_time (const SwoopActor *actor)
{
  double time = 0;

  for (guint i = 0; i < actor->events->len; i++)
    {
      const SwoopCue *cue = swoop_actor_event (actor, i);

      if (cue->trigger == SWOOP_TRIGGER_TIME)
        time = fmax (time, cue->when + swoop_emit_measure_volleys (&cue->emit));
    }
  return time;
}

/* Of the events at places. Those of a trip that repeats run on into the next cycle. */
static double
last_placed_volley_time (const SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline)
{
  double time = 0;

  for (guint i = 0; i < actor->events->len && actor->repeat == SWOOP_REPEAT_ONCE && outline != NULL; i++)
    {
      const SwoopCue *cue = swoop_actor_event (actor, i);
      double volleys = swoop_emit_measure_volleys (&cue->emit);
      guint leg;

      if (cue->trigger == SWOOP_TRIGGER_AT && volleys > 0)
        {
          double distance =
              swoop_trip_reach (trip, outline, swoop_outline_place_to_distance (outline, cue->when));

          time = fmax (time, swoop_stops_first_time (trip->stops, distance, &leg) + volleys);
        }
    }
  return time;
}

static gboolean
outlasts_keys (const SwoopActor *actor, double time)
{
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    for (guint i = 0; i < actor->tracks[kind].keys->len && !actor->tracks[kind].own_period; i++)
      if (!swoop_track_key (&actor->tracks[kind], i)->pinned &&
          swoop_track_key (&actor->tracks[kind], i)->when > time + 1e-6)
        return TRUE;
  return last_event_time (actor) > time + 1e-6;
}

/* A tied leg is where it would be anyway at each zoom key, so only the other tracks' places come at new
 * times. */
static void
tie_pan (SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline)
{
  const GArray *zoom = trip->tracks[SWOOP_TRACK_ZOOM];

  trip->untied = !swoop_tie_pan (trip->stops, zoom, trip->ties);
  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (kind != SWOOP_TRACK_ZOOM && !actor->tracks[kind].own_period)
      {
        g_array_unref (trip->tracks[kind]);
        trip->tracks[kind] = time_track (trip, actor, kind, outline);
        swoop_stops_resolve_smooth (trip->tracks[kind], find_track_seam (trip->tracks[kind], &trip->clock));
        if (swoop_track_infos[kind].is_pan && !swoop_tie_pan (trip->tracks[kind], zoom, trip->ties))
          trip->untied = TRUE;
      }
}

/* Times the stops for good. Tracks or events that outlast the keys make the actor wait at its end, so that it
 * carries no speed over the seam of a loop that @joins. */
static void
pace_legs (SwoopTrip *trip, const SwoopActor *actor, const SwoopOutline *outline, gboolean joins,
           SwoopBudget *budget)
{
  gboolean has_limits = outline != NULL && (actor->acceleration > 0 || actor->cornering > 0);
  SwoopBudget own = swoop_actor_budget (budget->scene, actor, outline);
  gboolean carries;

  if (has_limits)
    swoop_trip_govern (trip, actor, outline, joins ? SWOOP_SEAM_CARRIES : SWOOP_SEAM_JUMPS, &own);
  carries = joins && !outlasts_keys (actor, swoop_last_stop (trip->stops)->leave);
  if (has_limits && joins && !carries)
    swoop_trip_govern (trip, actor, outline, SWOOP_SEAM_RESTS, &own);
  budget->spent |= own.spent;
  swoop_stops_resolve_smooth (trip->stops, carries ? (int) trip->first_repeated : -1);
}

SwoopTrip *
swoop_trip_new_without_pauses (const SwoopActor *actor, const SwoopPath *path, SwoopBudget *budget)
{
  const SwoopOutline *outline = path ? swoop_path_get_outline (path) : NULL;
  SwoopTrip *trip = g_new0 (SwoopTrip, 1);
  gboolean joins;
  double length;

  trip->stops = time_keys (actor, outline);
  trip->first_repeated = MIN (actor->loop_from, trip->stops->len - 1);
  trip->profiles = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_speed_profile_free);
  joins = actor->repeat == SWOOP_REPEAT_LOOP && ends_at_cycle_start (trip, outline);
  trip->seamless = joins || actor->repeat == SWOOP_REPEAT_PING_PONG;
  pace_legs (trip, actor, outline, joins, budget);
  length = swoop_last_stop (trip->stops)->leave;

  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      trip->tracks[kind] = time_track (trip, actor, kind, outline);
      if (!actor->tracks[kind].own_period)
        length = fmax (length, track_length (trip->tracks[kind]));
    }
  length = fmax (length, fmax (last_event_time (actor), last_placed_volley_time (trip, actor, outline)));
  trip->clock = make_clock (actor->repeat, length, swoop_stop (trip->stops, trip->first_repeated)->arrive);

  for (guint kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      SwoopClock *clock = &trip->track_clocks[kind];

      *clock = actor->tracks[kind].own_period
                   ? make_clock (actor->tracks[kind].repeat, track_length (trip->tracks[kind]), 0)
                   : trip->clock;
      swoop_stops_resolve_smooth (trip->tracks[kind], find_track_seam (trip->tracks[kind], clock));
    }

  trip->ties = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  if (actor->look.kind == SWOOP_LOOK_CAMERA && actor->look.camera.tie_pan &&
      !actor->tracks[SWOOP_TRACK_ZOOM].own_period)
    tie_pan (trip, actor, outline);
  swoop_trip_add_ways_back (trip, actor);

  trip->settled = trip->intro = trip->clock.intro;
  trip->duration = trip->clock.intro + trip->clock.cycle;
  for (guint kind = 0; kind < SWOOP_N_TRACKS && length == 0; kind++)
    trip->duration = fmax (trip->duration, trip->track_clocks[kind].cycle);
  trip->pauses = g_array_new (FALSE, FALSE, sizeof (SwoopPause));
  return trip;
}
