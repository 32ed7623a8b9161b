#include "model/edits/swoop-trip-cutting.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-search.h"
#include "model/edits/swoop-places.h"
#include "model/keying/swoop-ease-split.h"
#include "model/timing/swoop-jumps.h"

#define MAX_HALVINGS 6

double
swoop_cuts_cell_start (const SwoopCuts *cuts, int cell)
{
  if (!cuts->path->closed)
    return cuts->nodes[cell];
  return floor ((double) cell / cuts->parts) * cuts->path->nodes->len +
         cuts->nodes[swoop_cuts_cell_part (cuts, cell)];
}

guint
swoop_cuts_cell_part (const SwoopCuts *cuts, int cell)
{
  int parts = (int) cuts->parts;

  return (cell % parts + parts) % parts;
}

int
swoop_cuts_find_cell (const SwoopCuts *cuts, double place, int side)
{
  int laps = cuts->path->closed ? (int) floor ((place - cuts->nodes[0]) / cuts->path->nodes->len) : 0;
  SwoopIndexSearch search = swoop_index_search (laps * (int) cuts->parts, (laps + 1) * (int) cuts->parts);
  int cell;

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, swoop_cuts_cell_start (cuts, (int) search.guess) <= place);
  cell = (int) search.low;
  return cell -
         (side <= 0 && place == swoop_cuts_cell_start (cuts, cell) && (cuts->path->closed || cell > 0));
}

gboolean
swoop_cuts_sharpen (const SwoopCuts *cuts)
{
  for (guint i = 0; i <= cuts->parts; i++)
    if (swoop_path_node (cuts->path, cuts->nodes[i])->radius > 0)
      return TRUE;
  return FALSE;
}

static gboolean
cell_holds (const SwoopCuts *cuts, int cell, double place)
{
  return place >= swoop_cuts_cell_start (cuts, cell) && place <= swoop_cuts_cell_start (cuts, cell + 1);
}

/* A leg being cut. Its own time and progress run from 0 to 1. */
typedef struct
{
  const SwoopCuts *cuts;
  const SwoopOutline *outline;
  GArray *steps;
  const SwoopKey *key;
  const SwoopStop *from, *to;
} Leg;

static SwoopTripStep *
last_step (const Leg *leg)
{
  return &g_array_index (leg->steps, SwoopTripStep, leg->steps->len - 1);
}

static void
enter_cell (const Leg *leg, int cell)
{
  const SwoopTripStep *last = last_step (leg);
  SwoopTripStep jump = { swoop_key (last->key.at), cell, last->arrive + last->key.wait };

  jump.key.pace = SWOOP_PACE_DURATION;
  if (cell != last->cell)
    g_array_append_val (leg->steps, jump);
}

static double
place_at (const Leg *leg, double time)
{
  return swoop_round_place (swoop_outline_distance_to_place (
      leg->outline, swoop_lerp (leg->from->value, leg->to->value, swoop_ease_apply (&leg->to->ease, time))));
}

/* The progress of the part of @ease between two times, at its own @time. */
static double
part_progress (const SwoopEase *ease, double from, double to, double time)
{
  double first = swoop_ease_apply (ease, from), rise = swoop_ease_apply (ease, to) - first;

  return rise == 0 ? time : (swoop_ease_apply (ease, swoop_lerp (from, to, time)) - first) / rise;
}

/* Adds keys for the leg between two times, within the current cell, ending at @place. */
static void
add_piece (const Leg *leg, double from, double to, double place, int halvings)
{
  const SwoopEase *ease = &leg->to->ease;
  SwoopTripStep step = { swoop_key (place), last_step (leg)->cell,
                         swoop_lerp (leg->from->leave, leg->to->arrive, to) };
  double length = fabs ((leg->to->value - leg->from->value) *
                        (swoop_ease_apply (ease, to) - swoop_ease_apply (ease, from))),
         error = 0;

  step.key.ease = swoop_ease_part (ease, from, to);
  for (int i = 1; i < 16; i++)
    error = fmax (error, length * fabs (swoop_ease_apply (&step.key.ease, i / 16.0) -
                                        part_progress (ease, from, to, i / 16.0)));
  if (error > SWOOP_DEFAULT_TOLERANCE && halvings < MAX_HALVINGS)
    {
      double start = swoop_cuts_cell_start (leg->cuts, step.cell),
             end = swoop_cuts_cell_start (leg->cuts, step.cell + 1);

      add_piece (leg, from, (from + to) / 2, fmin (fmax (place_at (leg, (from + to) / 2), start), end),
                 halvings + 1);
      add_piece (leg, (from + to) / 2, to, place, halvings + 1);
      return;
    }
  step.key.jump = swoop_jump_part (&leg->key->jump, to - from);
  step.key.pace = ease->family == SWOOP_EASE_LINEAR ? leg->key->pace : SWOOP_PACE_DURATION;
  step.key.pace_value = step.key.pace == SWOOP_PACE_DURATION
                            ? swoop_round ((to - from) * (leg->to->arrive - leg->from->leave), 9)
                            : leg->key->pace_value;
  g_array_append_val (leg->steps, step);
}

/* Between two knots of its ease, a leg goes one way. */
static void
add_run (const Leg *leg, double first, double last, double goal)
{
  SwoopEase ease = swoop_stop_untied_ease (leg->to);
  double time = first;

  do
    {
      double here = last_step (leg)->key.at, place = goal, until = last;
      int cell =
          goal == here ? last_step (leg)->cell : swoop_cuts_find_cell (leg->cuts, here, goal > here ? 1 : -1);

      if (!cell_holds (leg->cuts, cell, goal))
        {
          place = swoop_cuts_cell_start (leg->cuts, cell + (goal > here));
          until =
              swoop_ease_invert (&ease, time, last,
                                 (swoop_outline_place_to_distance (leg->outline, place) - leg->from->value) /
                                     (leg->to->value - leg->from->value));
        }
      enter_cell (leg, cell);
      add_piece (leg, time, until, place, 0);
      time = until;
    }
  while (last_step (leg)->key.at != goal && leg->steps->len <= 2 * SWOOP_MAX_KEYS);
}

static void
add_leg (const Leg *leg)
{
  SwoopTripStep step = { *leg->key, last_step (leg)->cell, leg->to->arrive };
  double here = last_step (leg)->key.at, goal = leg->key->at, knots[SWOOP_EASE_MAX_KNOTS];
  guint count = swoop_ease_knots (&leg->to->ease, knots);

  if (!cell_holds (leg->cuts, step.cell, goal))
    step.cell = swoop_cuts_find_cell (leg->cuts, goal, goal > here ? -1 : 1);
  if (step.key.ease.family == SWOOP_EASE_SMOOTH)
    step.key.ease = swoop_ease_part (&leg->to->ease, 0, 1);
  if (cell_holds (leg->cuts, step.cell, here))
    enter_cell (leg, step.cell);
  else if (step.key.ease.family == SWOOP_EASE_HOLD || leg->to->arrive == leg->from->leave ||
           leg->to->value == leg->from->value)
    {
      step.key.pace = SWOOP_PACE_DURATION;
      step.key.pace_value = swoop_round (leg->to->arrive - leg->from->leave, 9);
      step.key.ease = (SwoopEase){ step.key.pace_value > 0 ? SWOOP_EASE_HOLD : SWOOP_EASE_LINEAR };
    }
  else
    {
      for (guint i = 1; i < count; i++)
        add_run (leg, knots[i - 1], knots[i], i + 1 < count ? place_at (leg, knots[i]) : goal);
      last_step (leg)->key.id = leg->key->id;
      last_step (leg)->key.wait = leg->key->wait;
      last_step (leg)->key.faces = leg->key->faces;
      last_step (leg)->key.face = leg->key->face;
      last_step (leg)->key.extra = leg->key->extra;
      return;
    }
  g_array_append_val (leg->steps, step);
}

GArray *
swoop_cut_trip (const SwoopCuts *cuts, const SwoopActor *actor, const SwoopTrip *trip)
{
  Leg leg = { cuts, swoop_path_get_outline (cuts->path), g_array_new (FALSE, FALSE, sizeof (SwoopTripStep)) };
  SwoopTripStep first = { *swoop_actor_key (actor, 0), .begins_cycle = actor->loop_from == 0 };
  double heading = 0;
  gboolean whole = TRUE;

  for (guint i = 1; i < actor->keys->len && heading == 0; i++)
    heading = swoop_actor_key (actor, i)->at - first.key.at;
  first.cell = swoop_cuts_find_cell (cuts, first.key.at, heading < 0 ? -1 : 1);
  g_array_append_val (leg.steps, first);
  for (guint i = 1; i < actor->keys->len; i++)
    whole &= cell_holds (cuts, first.cell, swoop_actor_key (actor, i)->at);
  for (guint i = 1; i < actor->keys->len; i++)
    {
      leg.key = swoop_actor_key (actor, i);
      leg.from = swoop_stop (trip->stops, i - 1);
      leg.to = swoop_stop (trip->stops, i);
      add_leg (&leg);
      last_step (&leg)->begins_cycle = i == actor->loop_from;
      /* Smooth eases depend on their neighbours, so they stay smooth only if no leg changes. */
      if (whole)
        last_step (&leg)->key.ease = leg.key->ease;
    }
  return leg.steps;
}
