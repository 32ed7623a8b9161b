#include "model/compiler/swoop-turn-rate.h"

#include "model/base/swoop-number.h"
#include "model/base/swoop-search.h"
#include "model/compiler/swoop-pieces.h"
#include "model/timing/swoop-pauses.h"

/* A turn this near to a reversal counts as one. */
#define REVERSAL (180 + 1e-6)
#define ALIGNED 1e-9
#define LEAST_STOP 1 /* degrees */

typedef struct
{
  double rate;
  double facing; /* never wrapped, so that it has no jumps */
  SwoopCurve *out;
  double delay; /* of `out` after the heading */
  int way;      /* in which the last piece of `out` turns at the full rate, or 0 */
  GArray *stops;
  double lap_delay; /* of the stops after the heading: the cycles played before this one */
  const GArray *unhurried;
} Follower;

static double
shorter_way (double degrees)
{
  return degrees - 360 * ceil ((degrees - REVERSAL) / 360);
}

static double
rise (const SwoopPiece *piece, double u)
{
  return u * (piece->c[1].x + u * (piece->c[2].x + u * piece->c[3].x));
}

static double
slope (const SwoopPiece *piece, double u)
{
  return piece->c[1].x + u * (2 * piece->c[2].x + 3 * u * piece->c[3].x);
}

/* Fills @cuts with the rising times at which the piece turns at exactly @rate, and then @width. */
static guint
find_cuts (const SwoopPiece *piece, double width, double rate, double cuts[5])
{
  guint count = 0;

  for (int way = -1; way <= 1; way += 2)
    {
      double a = 3 * piece->c[3].x, b = 2 * piece->c[2].x, c = piece->c[1].x - way * rate;
      double discriminant = b * b - 4 * a * c, q = -(b + copysign (sqrt (fmax (discriminant, 0)), b)) / 2;
      double roots[2] = { a != 0 ? q / a : 0, q != 0 ? c / q : 0 };

      for (guint i = 0; i < 2 && discriminant > 0; i++)
        if (roots[i] > 0 && roots[i] < width)
          cuts[count++] = roots[i];
    }
  qsort (cuts, count, sizeof *cuts, swoop_compare_doubles);
  cuts[count] = width;
  return count + 1;
}

static void
turn (Follower *follower, int way, double seconds, double end)
{
  SwoopPiece line = { 0, { { follower->facing, 0 }, { way * follower->rate, 0 } } };

  if (way == follower->way)
    follower->out->end = fmax (follower->out->end, end + follower->delay);
  else
    swoop_pieces_append (follower->out, line, end + follower->delay);
  follower->way = way;
  follower->facing += way * follower->rate * seconds;
}

/* When the piece has gained @amount on a turn at @speed, which it does once before @width. */
static double
solve_gain (const SwoopPiece *piece, double width, double speed, double amount)
{
  gboolean rising = rise (piece, width) - speed * width > amount;
  SwoopSearch search = swoop_search (0, width);

  for (int i = 0; i < 52; i++)
    swoop_search_narrow (&search, (rise (piece, search.guess) - speed * search.guess > amount) != rising);
  return search.high;
}

/* The piece is slower than the rate throughout, or faster one way throughout, so the gap to it only closes or
 * only widens. */
static void
follow_part (Follower *follower, SwoopPiece piece, double width)
{
  double end = piece.start + width, speed = slope (&piece, width / 2);
  double gap = shorter_way (piece.c[0].x - follower->facing);
  int outruns = (speed > follower->rate) - (speed < -follower->rate);

  while (width > 0 && (fabs (gap) > ALIGNED || outruns != 0) &&
         swoop_budget_expect (follower->out->budget, 1))
    {
      int way = fabs (gap) <= ALIGNED ? outruns : gap > 0 ? 1 : -1;
      double last = gap + rise (&piece, width) - way * follower->rate * width;
      double goal = way != outruns ? 0 : way > 0 ? REVERSAL : REVERSAL - 360;
      gboolean gets_there = way * (way == outruns ? last - goal : -last) > 0;
      double seconds = gets_there ? solve_gain (&piece, width, way * follower->rate, goal - gap) : width;

      turn (follower, way, seconds, gets_there ? piece.start + seconds : end);
      piece = swoop_piece_advance (&piece, seconds);
      width -= seconds;
      gap = goal == 0 ? 0 : goal - way * 360; /* once half a turn behind, the other way is shorter */
    }
  if (width <= 0)
    return;
  piece.c[0].x += 360 * round ((follower->facing - piece.c[0].x) / 360);
  swoop_pieces_append (follower->out, piece, end + follower->delay);
  follower->facing = piece.c[0].x + rise (&piece, width);
  follower->way = 0;
}

static int
compare_loosely (const void *a, const void *b)
{
  return fabs (*(const double *) a - *(const double *) b) <= 2 * SWOOP_BREAK_SLACK
             ? 0
             : swoop_compare_doubles (a, b);
}

/* At @at, the heading goes from @before to what it is at @next. */
static void
stop_if_it_jumps (Follower *follower, const SwoopCurve *heading, double at, double before, double next)
{
  double after, gap;

  if (follower->stops == NULL)
    return;
  after = swoop_pieces_value (heading, next).x;
  gap = shorter_way (after - follower->facing);
  if (fabs (shorter_way (after - before)) <= LEAST_STOP ||
      g_array_binary_search ((GArray *) follower->unhurried, &next, compare_loosely, NULL))
    return;
  g_array_append_vals (follower->stops,
                       &(SwoopPause){ at + follower->lap_delay, fabs (gap) / follower->rate }, 1);
  follower->facing += gap;
}

/* Follows the heading between two times, and through the jump at the second. */
static void
follow (Follower *follower, const SwoopCurve *heading, double from, double to)
{
  follower->delay = follower->out->end - from;
  follower->way = 0;
  while (from < to)
    {
      guint index = swoop_pieces_find (heading, from);
      const SwoopPiece *whole = swoop_curve_piece (heading, index);
      SwoopPiece piece = swoop_piece_advance (whole, fmax (from - whole->start, 0));
      double end = swoop_curve_break (heading, index + 1), cuts[5], done = 0;
      guint count;

      end = end < to - SWOOP_BREAK_SLACK ? end : to;
      count = find_cuts (&piece, end - piece.start, follower->rate, cuts);
      for (guint i = 0; i < count; done = cuts[i++])
        follow_part (follower, swoop_piece_advance (&piece, done), cuts[i] - done);
      stop_if_it_jumps (follower, heading, end, piece.c[0].x + rise (&piece, done),
                        end == heading->end ? heading->repeat_from : end);
      from = end;
    }
}

/* Returns the gap that the last cycle leaves. */
static double
follow_all (Follower *follower, const SwoopCurve *heading)
{
  SwoopCurve *out = follower->out;
  double first, cycle_start;

  follower->facing = swoop_pieces_value (heading, 0).x;
  follow (follower, heading, 0, heading->repeat_from);
  if (heading->repeat_from == heading->end)
    {
      double gap = shorter_way (swoop_pieces_value (heading, heading->end).x - follower->facing);

      if (fabs (gap) > ALIGNED)
        turn (follower, gap > 0 ? 1 : -1, fabs (gap) / follower->rate,
              heading->end + fabs (gap) / follower->rate);
      swoop_curve_add_constant (out, out->end, swoop_vec (follower->facing, 0));
      return 0;
    }
  for (int lap = 0; lap < 2; lap++)
    {
      if (heading->repeat_from == 0)
        {
          g_array_set_size (out->pieces, 0);
          out->end = 0;
          if (follower->stops != NULL)
            g_array_set_size (follower->stops, 0);
        }
      else
        follower->lap_delay = lap * swoop_curve_get_period (heading);
      first = follower->facing;
      cycle_start = out->end;
      follow (follower, heading, heading->repeat_from, heading->end);
      if (fabs (shorter_way (follower->facing - first)) <= ALIGNED)
        break;
    }
  out->repeat_from = cycle_start;
  return shorter_way (follower->facing - first);
}

SwoopCurve *
swoop_limit_turning (const SwoopCurve *heading, double rate, double *gap)
{
  SwoopCurve *out = swoop_curve_new (heading->channel, heading->budget);
  double left = follow_all (&(Follower){ .rate = rate, .out = out }, heading);

  for (guint i = 0; i < out->pieces->len && fabs (left) > ALIGNED; i++)
    {
      SwoopPiece *piece = swoop_curve_piece (out, i);
      double drift = left / swoop_curve_get_period (out);

      if (piece->start >= out->repeat_from)
        {
          piece->c[0].x -= drift * (piece->start - out->repeat_from);
          piece->c[1].x -= drift;
        }
    }
  if (gap != NULL)
    *gap = fabs (left);
  return out;
}

GArray *
swoop_find_turning_stops (const SwoopCurve *heading, double rate, const GArray *unhurried,
                          double *repeat_from)
{
  g_autoptr (SwoopCurve) out = swoop_curve_new (heading->channel, heading->budget);
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (SwoopPause));
  Follower follower = { .rate = rate, .out = out, .stops = stops, .unhurried = unhurried };

  follow_all (&follower, heading);
  *repeat_from = heading->repeat_from + follower.lap_delay;
  return stops;
}
