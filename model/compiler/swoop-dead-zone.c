#include "model/compiler/swoop-dead-zone.h"

#include "model/compiler/swoop-pieces.h"

/* A piece narrower than this is a jump, which has no velocity to look ahead by. */
#define JUMP_WIDTH 1e-6

#define MAX_TURNS 4 /* two on each axis */

/* Over a time in which the point ahead turns back on neither axis. */
typedef struct
{
  const SwoopDeadZone *zone;
  SwoopPiece ahead;
  SwoopVec centre; /* when that time begins */
} Push;

SwoopVec
swoop_dead_zone_confine (const SwoopDeadZone *zone, SwoopVec point, double time)
{
  double zoom = zone->zoom ? swoop_pieces_value (zone->zoom, time).x : 1;
  SwoopVec half = swoop_vec_scale (swoop_box_size (zone->bounds), 0.5);
  SwoopVec margin = swoop_vec (fmin (zone->margin.x / zoom, half.x), fmin (zone->margin.y / zoom, half.y));
  SwoopBox room = { swoop_vec_add (zone->bounds.min, margin), swoop_vec_sub (zone->bounds.max, margin) };

  return swoop_box_clamp (room, point);
}

static SwoopPiece
look_ahead (const SwoopPiece *piece, double seconds)
{
  SwoopPiece ahead = *piece;

  for (int power = 0; power < 3; power++)
    ahead.c[power] = swoop_vec_step (piece->c[power], piece->c[power + 1], (power + 1) * seconds);
  return ahead;
}

/* Adds to the rising @turns the roots of c₁ + 2c₂u + 3c₃u² between 0 and @width. */
static guint
add_turns (double *turns, guint count, double c1, double c2, double c3, double width)
{
  double q = -(c2 + copysign (sqrt (c2 * c2 - 3 * c3 * c1), c2));
  double roots[2] = { q / (3 * c3), c1 / q };

  for (guint i = 0; i < 2; i++)
    if (roots[i] > 0 && roots[i] < width)
      {
        guint place = count++;

        for (; place > 0 && turns[place - 1] > roots[i]; place--)
          turns[place] = turns[place - 1];
        turns[place] = roots[i];
      }
  return count;
}

static SwoopVec
push_centre (const Push *push, double time)
{
  SwoopVec point = swoop_piece_advance (&push->ahead, time - push->ahead.start).c[0];
  SwoopBox reach = { swoop_vec_sub (point, push->zone->slack), swoop_vec_add (point, push->zone->slack) };

  return swoop_box_clamp (reach, push->centre);
}

static SwoopVec
find_goal (double time, gconstpointer data)
{
  const Push *push = data;

  return swoop_dead_zone_confine (push->zone, push_centre (push, time), time);
}

SwoopCurve *
swoop_dead_zone_goal_new (const SwoopDeadZone *zone, const SwoopCurve *leader, double tolerance)
{
  SwoopCurve *goal = swoop_curve_new (SWOOP_CHANNEL_POSITION, leader->budget);
  Push push = { zone, .centre = swoop_curve_piece (leader, 0)->c[0] };

  for (guint i = 0; i < leader->pieces->len; i++)
    {
      const SwoopPiece *piece = swoop_curve_piece (leader, i);
      double end = swoop_curve_break (leader, i + 1), width = end - piece->start, turns[MAX_TURNS];
      const SwoopVec *c = push.ahead.c;
      guint count;

      push.ahead = look_ahead (piece, width < JUMP_WIDTH ? 0 : zone->look_ahead);
      count = add_turns (turns, 0, c[1].x, c[2].x, c[3].x, width);
      count = add_turns (turns, count, c[1].y, c[2].y, c[3].y, width);
      push.centre = push_centre (&push, piece->start);
      for (guint turn = 0; turn <= count; turn++)
        {
          double until = turn < count ? piece->start + turns[turn] : end;

          swoop_curve_fit (goal, until, find_goal, &push, tolerance);
          push.centre = push_centre (&push, until);
        }
    }
  if (goal->pieces->len == 0)
    swoop_curve_add_constant (goal, 0, find_goal (0, &push));
  return goal;
}
