#include "model/compiler/swoop-facing.h"

#include "model/base/swoop-number.h"
#include "model/base/swoop-search.h"
#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"
#include "model/compiler/swoop-turn-rate.h"

#include <glib/gi18n.h>

#define LEAST_GAP 0.05 /* degrees that are worth a warning */

SwoopCurve *
swoop_facing_new (const SwoopFitting *fitting, double tolerance, double *gap)
{
  const SwoopActor *actor = fitting->actor;
  g_autoptr (SwoopCurve) heading = swoop_fit_heading (
      fitting, SWOOP_ORIENT_PATH, tolerance * (actor->turn_rate > 0 ? SWOOP_FOLLOWED_SHARE : 1));
  g_autoptr (SwoopCurve) facing = NULL;

  if (gap != NULL)
    *gap = 0;
  if (heading == NULL || actor->turn_rate == 0)
    return g_steal_pointer (&heading);
  swoop_curve_insert_pauses (heading, fitting->trip);
  facing = swoop_limit_turning (heading, actor->turn_rate, gap);
  swoop_curve_allow (facing, tolerance * SWOOP_TURNED_SHARE);
  return swoop_budget_expect (fitting->budget, 0) ? g_steal_pointer (&facing) : NULL;
}

/* When a piece that goes from one side of @angle to the other crosses it. */
static double
find_crossing (const SwoopPiece *piece, double width, double angle)
{
  SwoopSearch search = swoop_search (0, width);
  gboolean starts_above = piece->c[0].x > angle;

  for (int i = 0; i < 52; i++)
    swoop_search_narrow (&search, (swoop_piece_advance (piece, search.guess).c[0].x > angle) == starts_above);
  return piece->start + search.high;
}

/* A facing that keeps within the error of its fit of straight up or down leaves @lean as it is. */
static void
add_lean (SwoopCurve *flip, double end, double angle, double *lean)
{
  double across = cos (swoop_radians (angle));

  if (fabs (across) > swoop_radians (SWOOP_FLIP_TOLERANCE * SWOOP_FOLLOWED_SHARE))
    *lean = across > 0 ? 1 : -1;
  swoop_curve_add_constant (flip, end, swoop_vec (*lean, 0));
}

/* Appends the leans between two breaks of @facing, and returns the last. */
static double
add_leans (SwoopCurve *flip, const SwoopCurve *facing, double from, double to, double lean)
{
  double delay = flip->end - from;

  for (guint i = 0; i < facing->pieces->len; i++)
    {
      const SwoopPiece *piece = swoop_curve_piece (facing, i);
      double end = swoop_curve_break (facing, i + 1), angle = piece->c[0].x,
             last = swoop_curve_piece_end (facing, i).x;
      double way = last > angle ? 1 : -1, vertical = way * (90 + 180 * floor ((way * angle + 90) / 180));

      if (piece->start < from || piece->start >= to)
        continue;
      while (way * (last - vertical) > 0 && swoop_budget_expect (flip->budget, 1))
        {
          add_lean (flip, find_crossing (piece, end - piece->start, vertical) + delay, (angle + vertical) / 2,
                    &lean);
          angle = vertical;
          vertical += way * 180;
        }
      add_lean (flip, end + delay, (angle + last) / 2, &lean);
    }
  return lean;
}

SwoopCurve *
swoop_flip_new (const SwoopCurve *facing)
{
  SwoopCurve *flip = swoop_curve_new (SWOOP_CHANNEL_SCALE_X, facing->budget);
  double last = add_leans (flip, facing, 0, INFINITY, 0), first = 0;
  gboolean repeats = facing->repeat_from < facing->end;
  guint known = 0;

  /* Until it first leans, it leans as it will then, or as its cycle ends. */
  while (known < flip->pieces->len && (first = swoop_curve_piece (flip, known)->c[0].x) == 0)
    known++;
  for (guint i = 0; i < known; i++)
    swoop_curve_piece (flip, i)->c[0].x = last == 0 ? 1 : repeats && facing->repeat_from == 0 ? last : first;
  flip->repeat_from = repeats ? facing->repeat_from : flip->end;
  if (repeats && facing->repeat_from > 0 && last != 0)
    {
      add_leans (flip, facing, facing->repeat_from, INFINITY, last);
      flip->repeat_from = facing->end;
    }
  return flip;
}

static gboolean
ever_faces (const SwoopTrip *trip)
{
  for (guint i = 0; i < trip->stops->len; i++)
    if (swoop_stop (trip->stops, i)->faces)
      return TRUE;
  return FALSE;
}

gboolean
swoop_has_heading (const SwoopFitting *fitting)
{
  return fitting->outline != NULL && (fitting->outline->length > 0 || ever_faces (fitting->trip));
}

gboolean
swoop_fit_orient (GPtrArray *curves, GPtrArray *warnings, const SwoopFitting *fitting, double tolerance)
{
  const SwoopActor *actor = fitting->actor;
  gboolean flips = actor->orient == SWOOP_ORIENT_FLIP;
  g_autoptr (SwoopCurve) curve = NULL;
  double gap = 0;

  if (actor->orient == SWOOP_ORIENT_NONE || !swoop_has_heading (fitting))
    return TRUE;
  if (actor->turn_rate == 0)
    curve = swoop_fit_heading (fitting, actor->orient, tolerance);
  else
    curve = swoop_facing_new (fitting, flips ? SWOOP_FLIP_TOLERANCE : tolerance, &gap);
  if (curve == NULL)
    return FALSE;
  g_ptr_array_add (curves, flips && actor->turn_rate > 0 ? swoop_flip_new (curve) : g_steal_pointer (&curve));
  if (gap > LEAST_GAP)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (_ ("“%s” turns too slowly to end its cycle facing as it began, so %s° are spread "
                            "over the cycle. Raise its turn rate, slow it down, or let it stop to turn."),
                         actor->info.name, swoop_number_rounded (gap, 1).text));
  return TRUE;
}
