#include "model/timing/swoop-odometer.h"

#include "model/base/swoop-search.h"

#define SAME_DISTANCE 1e-7

/* The part of a run between two neighbouring knots. */
typedef struct
{
  const SwoopRun *run;
  double first, last; /* the knots */
  double start, end;  /* pixels travelled */
  double jumped;
} Sweep;

static void
add_sweep (SwoopOdometer *odometer, const SwoopRun *run, double first, double last, double jumped)
{
  double length = fabs ((swoop_ease_apply (&run->ease, last) - swoop_ease_apply (&run->ease, first)) *
                        (run->to - run->from));
  double start = odometer->intro + odometer->cycle;
  Sweep sweep = { run, first, last, start, start + length, jumped };

  g_array_append_val (odometer->sweeps, sweep);
  if (run->repeated && odometer->clock->repeats)
    odometer->cycle += length;
  else
    odometer->intro += length;
}

SwoopOdometer *
swoop_odometer_new (const GArray *runs, const SwoopClock *clock, SwoopBudget *budget)
{
  g_autoptr (SwoopOdometer) odometer = g_new0 (SwoopOdometer, 1);
  double jumped = 0;

  odometer->clock = clock;
  odometer->sweeps = g_array_new (FALSE, FALSE, sizeof (Sweep));
  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);
      double knots[SWOOP_EASE_MAX_KNOTS];
      guint count = run->end > run->start && run->from != run->to ? swoop_run_knots (run, knots) : 0;

      if (count > 0 && !swoop_budget_spend (budget, count - 1))
        return NULL;
      for (guint k = 1; k < count; k++)
        add_sweep (odometer, run, knots[k - 1], knots[k], jumped);
      if (run->start == run->end)
        jumped += fabs (run->to - run->from);
    }
  return g_steal_pointer (&odometer);
}

void
swoop_odometer_free (SwoopOdometer *odometer)
{
  g_array_unref (odometer->sweeps);
  g_free (odometer);
}

SwoopOdometerReading
swoop_odometer_find (const SwoopOdometer *odometer, double pixels)
{
  const Sweep *sweeps = &g_array_index (odometer->sweeps, Sweep, 0), *sweep;
  SwoopIndexSearch search = swoop_index_search (-1, odometer->sweeps->len - 1);
  double laps = 0, progress;
  const SwoopEase *ease;
  gboolean is_within;

  if (odometer->cycle > 0)
    laps = fmax (floor ((pixels - odometer->intro - SAME_DISTANCE) / odometer->cycle), 0);
  pixels -= laps * odometer->cycle;
  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, sweeps[search.guess].end + SAME_DISTANCE <= pixels);
  sweep = &sweeps[search.high];
  ease = &sweep->run->ease;
  progress = swoop_ease_apply (ease, sweep->last);
  is_within = pixels <= sweep->end - SAME_DISTANCE;
  if (is_within)
    progress = swoop_lerp (swoop_ease_apply (ease, sweep->first), progress,
                           (pixels - sweep->start) / (sweep->end - sweep->start));
  return (SwoopOdometerReading){
    .time = swoop_run_time (sweep->run, swoop_ease_invert (ease, sweep->first, sweep->last, progress)) +
            laps * odometer->clock->cycle,
    .jumped = sweep->jumped,
    .run = is_within || sweep->last != sweep->run->last ? sweep->run : NULL,
  };
}
