#include "model/compiler/swoop-key-visits.h"

#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-pieces.h"
#include "model/timing/swoop-runs.h"

typedef struct
{
  const SwoopFitting *fitting;
  double tolerance;
  GArray *visits;
  SwoopCurve *leg;
  const SwoopRun *run; /* that is being fitted */
  double delay;        /* of its lap */
} Tour;

/* The trip's runs with each stop's index for its value, so that a leg with no length is a leg too. */
static GArray *
list_runs (const SwoopTrip *trip)
{
  g_autoptr (GArray) stops = g_array_copy (trip->stops);

  for (guint i = 0; i < stops->len; i++)
    swoop_stop (stops, i)->value = i;
  return swoop_runs_new (stops, &trip->clock, trip->first_repeated);
}

static SwoopKeyVisit *
get_last_visit (const Tour *tour)
{
  return &g_array_index (tour->visits, SwoopKeyVisit, tour->visits->len - 1);
}

static SwoopVec
get_last_index (const Tour *tour)
{
  return swoop_vec (tour->visits->len - 1, 0);
}

static void
visit (Tour *tour, guint key, double read)
{
  const SwoopFitting *fitting = tour->fitting;
  double distance = swoop_stop (fitting->trip->stops, key)->value;
  SwoopKeyVisit next = { key, fitting->actor->position, 0, read };

  if (fitting->outline != NULL)
    next.point = swoop_outline_point (fitting->outline, distance);
  if (tour->visits->len > 0)
    next.length = fabs (distance - swoop_stop (fitting->trip->stops, get_last_visit (tour)->key)->value);
  swoop_budget_spend (fitting->budget, 1);
  g_array_append_val (tour->visits, next);
}

static gboolean
goes_back (const SwoopRun *run)
{
  return run->last < run->first;
}

static SwoopVec
find_share (double time, gconstpointer data)
{
  const Tour *tour = data;
  double share = CLAMP (swoop_run_value (tour->run, time - tour->delay) - tour->run->from, 0, 1);

  return swoop_vec (tour->visits->len - 2 + (goes_back (tour->run) ? 1 - share : share), 0);
}

/* Between two knots of the ease. An overshoot is clamped, which makes a corner where it begins or ends. */
static void
fit_sweep (Tour *tour, double first, double last)
{
  const SwoopRun *run = tour->run;
  double from = swoop_ease_apply (&run->ease, first), to = swoop_ease_apply (&run->ease, last);

  for (int i = 0; i < 2; i++)
    {
      double edge = from < to ? i : 1 - i;

      if ((from - edge) * (to - edge) < 0)
        swoop_curve_fit (
            tour->leg, tour->delay + swoop_run_time (run, swoop_ease_invert (&run->ease, first, last, edge)),
            find_share, tour, tour->tolerance);
    }
  swoop_curve_fit (tour->leg, tour->delay + swoop_run_time (run, last), find_share, tour, tour->tolerance);
}

static void
add_run (Tour *tour, const SwoopRun *run)
{
  double knots[SWOOP_EASE_MAX_KNOTS];
  guint count = run->end > run->start ? swoop_run_knots (run, knots) : 0;

  if (run->from == run->to)
    {
      swoop_curve_add_constant (tour->leg, tour->delay + run->end, get_last_index (tour));
      return;
    }
  visit (tour, (guint) (goes_back (run) ? run->from : run->to),
         swoop_trip_resume_time (tour->fitting->trip, tour->delay + run->start));
  tour->run = run;
  for (guint k = 1; k < count; k++)
    fit_sweep (tour, knots[k - 1], knots[k]);
}

static gboolean
is_locked_on (const SwoopKey *key, guint32 target)
{
  return key->lock && key->to_id != 0 && key->to_id == target;
}

/* A loop jumps back to its first key. If its last is locked on the same actor, it stays where it is. */
static void
start_over (Tour *tour)
{
  const SwoopFitting *fitting = tour->fitting;
  guint first = fitting->trip->first_repeated;
  SwoopKeyVisit last = *get_last_visit (tour);

  if (last.key == first)
    return;
  if (is_locked_on (swoop_actor_key (fitting->actor, last.key),
                    swoop_actor_key (fitting->actor, first)->to_id))
    visit (tour, first, last.read);
  else
    visit (tour, first, swoop_trip_played_time (fitting->trip, tour->delay + fitting->trip->clock.intro));
}

/* How many laps come before the one that repeats. The cycle's first key is reached by another leg on the
 * first lap, and the pauses may take longer still to become the same. */
static guint
count_unlike_laps (const SwoopFitting *fitting)
{
  const SwoopTrip *trip = fitting->trip;
  double laps = ceil ((trip->settled - trip->clock.intro - SWOOP_BREAK_SLACK) / trip->clock.cycle);

  return (guint) fmax (laps, 0) + (swoop_actor_key (fitting->actor, trip->first_repeated)->lock ? 1 : 0);
}

SwoopCurve *
swoop_list_key_visits (const SwoopFitting *fitting, double tolerance, GArray *visits)
{
  const SwoopClock *clock = &fitting->trip->clock;
  g_autoptr (GArray) runs = list_runs (fitting->trip);
  Tour tour = { fitting, tolerance, visits, swoop_curve_new (SWOOP_CHANNEL_X, fitting->budget) };
  gboolean endless = clock->repeats && fitting->actor->times == 0;
  guint laps = endless ? 1 + count_unlike_laps (fitting) : clock->repeats ? fitting->actor->times : 1;

  visit (&tour, 0, 0);
  for (guint lap = 0; lap < laps && swoop_budget_expect (fitting->budget, 1); lap++)
    {
      tour.delay = lap * clock->cycle;
      if (lap > 0)
        start_over (&tour);
      for (guint i = 0; i < runs->len; i++)
        if (lap == 0 || g_array_index (runs, SwoopRun, i).repeated)
          add_run (&tour, &g_array_index (runs, SwoopRun, i));
    }
  if (endless)
    tour.leg->repeat_from = clock->intro + tour.delay;
  else
    swoop_curve_add_constant (tour.leg, tour.leg->end, get_last_index (&tour));
  if (visits->len == 1)
    visit (&tour, 0, 0);
  if (swoop_budget_expect (fitting->budget, 0))
    swoop_curve_insert_pauses (tour.leg, fitting->trip);
  return tour.leg;
}
