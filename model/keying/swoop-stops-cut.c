#include "model/keying/swoop-stops-cut.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-leg-split.h"

#include <math.h>

#define SAME_HANDLE 1e-7

double
swoop_clock_cut_map (const SwoopClockCut *cut, double time)
{
  if (time < cut->from - SWOOP_INSTANT)
    return time;
  return cut->from + cut->gap + (time > cut->to + SWOOP_INSTANT ? time - cut->to : 0);
}

/* How many stops are reached before the gap. */
static guint
count_before_gap (const GArray *stops, const SwoopClockCut *cut, gboolean is_trip)
{
  guint count = swoop_stops_find_next (stops, cut->from - SWOOP_INSTANT);
  const SwoopStop *next;

  if (count == 0)
    return is_trip ? 1 : 0;
  if (count == stops->len)
    return count;
  next = swoop_stop (stops, count);
  if (next->arrive <= cut->from + SWOOP_INSTANT && !swoop_stop_is_jumped_to (next) &&
      next->value != next[-1].value)
    return count + 1;
  return count;
}

static void
insert_rest (GArray *stops, const SwoopClockCut *cut, gboolean is_trip)
{
  guint count = count_before_gap (stops, cut, is_trip);
  SwoopStop *last;

  for (guint i = count; i < stops->len; i++)
    {
      swoop_stop (stops, i)->arrive += cut->gap;
      swoop_stop (stops, i)->leave += cut->gap;
    }
  if (count == 0)
    return;
  last = swoop_stop (stops, count - 1);
  /* A leg that stands still, or holds, is simply longer now. */
  if (last->leave < cut->from - SWOOP_INSTANT)
    return;
  if (is_trip && (count < stops->len || last->leave > cut->from + SWOOP_INSTANT))
    last->leave += cut->gap;
  else if (count < stops->len && last[1].value != last->value && last[1].ease.family != SWOOP_EASE_HOLD)
    {
      SwoopStop again = { SWOOP_ADDED_STOP, last->arrive + cut->gap, last->arrive + cut->gap, last->value };

      g_array_insert_val (stops, count, again);
    }
}

/* The stop from which the last leg that moves, of those between @first and @last, sets out against the way of
 * them all. Otherwise @first. */
static guint
find_last_turn (const GArray *stops, guint first, guint last)
{
  double end = swoop_stop (stops, last)->value;
  guint from = last;

  while (from > first && swoop_stop (stops, from)->value == end)
    from--;
  return (end - swoop_stop (stops, from)->value) * (end - swoop_stop (stops, first)->value) > 0 ? first
                                                                                                : from;
}

/* Of the stops that come together at the cut, the first and the last say all that is left to see, but for the
 * way that an actor faces on arriving. */
static void
remove_time (GArray *stops, const SwoopClockCut *cut, gboolean is_trip)
{
  guint first = 0, end = swoop_stops_find_next (stops, cut->to + SWOOP_INSTANT);
  SwoopStop *before;
  guint turn;

  while (first < end && swoop_stop (stops, first)->leave < cut->from - SWOOP_INSTANT)
    first++;
  for (guint i = first; i < stops->len; i++)
    {
      swoop_stop (stops, i)->arrive = swoop_clock_cut_map (cut, swoop_stop (stops, i)->arrive);
      swoop_stop (stops, i)->leave = swoop_clock_cut_map (cut, swoop_stop (stops, i)->leave);
    }
  if (end - first < 2)
    return;
  turn = is_trip ? find_last_turn (stops, first, end - 1) : first;
  g_array_remove_range (stops, turn + 1, end - turn - 2);
  if (turn > first)
    {
      g_array_remove_range (stops, first + 1, turn - first - 1);
      return;
    }
  before = swoop_stop (stops, first);
  if (before[1].value == before->value && before[1].leave == before[1].arrive && !before[1].faces)
    g_array_remove_index (stops, first + 1);
}

void
swoop_stops_cut (GArray *stops, const SwoopClockCut *cut, gboolean is_trip)
{
  if (cut->gap > 0)
    insert_rest (stops, cut, is_trip);
  else
    remove_time (stops, cut, is_trip);
}

gboolean
swoop_stops_change_within (const GArray *stops, const SwoopClockCut *cut)
{
  for (guint i = 1; i < stops->len && cut->to > cut->from; i++)
    {
      const SwoopStop *to = swoop_stop (stops, i);
      double begin = swoop_stop_is_jumped_to (to) ? to->arrive : to[-1].leave;

      if (to->value != to[-1].value && to->arrive > cut->from + SWOOP_INSTANT &&
          begin < cut->to - SWOOP_INSTANT)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_same_curve (const SwoopStop *to, const SwoopEase *other)
{
  return to->value == to[-1].value || swoop_stop_is_jumped_to (to) ||
         (fabs (to->ease.x1 - other->x1) < SAME_HANDLE && fabs (to->ease.y1 - other->y1) < SAME_HANDLE &&
          fabs (to->ease.x2 - other->x2) < SAME_HANDLE && fabs (to->ease.y2 - other->y2) < SAME_HANDLE);
}

/* Unmarks the stops that would get another curve. Returns whether there were any. */
static gboolean
unmark_changed (const GArray *stops, gboolean *smooth)
{
  g_autoptr (GArray) trial = g_array_copy ((GArray *) stops);
  gboolean any = FALSE;

  for (guint i = 1; i < stops->len; i++)
    if (smooth[i])
      swoop_stop (trial, i)->ease = (SwoopEase){ SWOOP_EASE_SMOOTH };
  swoop_stops_resolve_smooth (trial, -1);
  for (guint i = 1; i < stops->len; i++)
    if (smooth[i] && !is_same_curve (swoop_stop (stops, i), &swoop_stop (trial, i)->ease))
      {
        smooth[i] = FALSE;
        any = TRUE;
      }
  return any;
}

void
swoop_stops_restore_smooth (GArray *stops, const gboolean *smooth)
{
  g_autofree gboolean *still = g_memdup2 (smooth, stops->len * sizeof *smooth);

  while (unmark_changed (stops, still))
    continue;
  for (guint i = 0; i < stops->len; i++)
    {
      SwoopEase *ease = &swoop_stop (stops, i)->ease;

      if (still[i])
        *ease = (SwoopEase){ SWOOP_EASE_SMOOTH };
      else if (smooth[i] && ease->family == SWOOP_EASE_BEZIER)
        *ease = swoop_ease_bezier (swoop_round (ease->x1, 9), swoop_round (ease->y1, 9),
                                   swoop_round (ease->x2, 9), swoop_round (ease->y2, 9));
    }
}
