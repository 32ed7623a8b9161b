#include "model/compiler/swoop-spring.h"

#include "model/compiler/swoop-pieces.h"

/* Enough for a double, over no more than one time constant. */
#define SERIES_TERMS 22

/* A shorter lag is none. */
#define LEAST_LAG 1e-9

struct SwoopSpring
{
  const SwoopCurve *goal;
  double rate;              /* ω in x″ = ω²(goal − x) − 2ωx′, or 0 for no lag */
  SwoopSpringState *states; /* where each piece of the goal begins */
};

/* The Taylor series of the solution. On a narrow piece the closed form would lose its digits. */
static SwoopSpringState
sum_series (const SwoopPiece *goal, SwoopSpringState state, double rate, double time)
{
  SwoopVec term = state.position, next = swoop_vec_scale (state.velocity, time);
  double turn = rate * time, power = 1;

  state.position = swoop_vec_add (term, next);
  for (int k = 0; k < SERIES_TERMS; k++)
    {
      SwoopVec pull = swoop_vec_scale (term, -1), after;

      if (k < 4)
        pull = swoop_vec_step (pull, goal->c[k], power);
      after = swoop_vec_step (swoop_vec_scale (pull, turn * turn), next, -2 * turn * (k + 1));
      after = swoop_vec_scale (after, 1.0 / ((k + 1) * (k + 2)));
      state.position = swoop_vec_add (state.position, after);
      state.velocity = swoop_vec_step (state.velocity, after, (k + 2) / time);
      term = next;
      next = after;
      power *= time;
    }
  return state;
}

/* The cubic that solves the equation by itself: g − 2g′/ω + 3g″/ω² − 4g‴/ω³. */
static SwoopPiece
trail (const SwoopPiece *goal, double rate)
{
  SwoopPiece steady = *goal;

  for (int pass = 0; pass < 2; pass++)
    for (int power = 2; power >= 0; power--)
      steady.c[power] = swoop_vec_step (steady.c[power], steady.c[power + 1], -(power + 1) / rate);
  return steady;
}

/* That, plus (a + bt)·exp(−ωt). */
static SwoopSpringState
solve (const SwoopPiece *goal, SwoopSpringState state, double rate, double time)
{
  SwoopPiece steady = trail (goal, rate), later = swoop_piece_advance (&steady, time);
  SwoopVec a = swoop_vec_sub (state.position, steady.c[0]);
  SwoopVec b = swoop_vec_step (swoop_vec_sub (state.velocity, steady.c[1]), a, rate);
  SwoopVec rest = swoop_vec_step (a, b, time);
  double decay = exp (-rate * time);

  return (SwoopSpringState){ swoop_vec_step (later.c[0], rest, decay),
                             swoop_vec_step (later.c[1], swoop_vec_step (b, rest, -rate), decay) };
}

static SwoopSpringState
advance (const SwoopSpring *spring, guint index, double time)
{
  const SwoopPiece *goal = swoop_curve_piece (spring->goal, index);

  if (spring->rate == 0)
    {
      SwoopPiece there = swoop_piece_advance (goal, fmax (time, 0));

      return (SwoopSpringState){ there.c[0], there.c[1] };
    }
  if (time <= 0)
    return spring->states[index];
  if (spring->rate * time < 1)
    return sum_series (goal, spring->states[index], spring->rate, time);
  return solve (goal, spring->states[index], spring->rate, time);
}

SwoopSpring *
swoop_spring_new (const SwoopCurve *goal, SwoopVec first, double lag)
{
  SwoopSpring *spring = g_new (SwoopSpring, 1);

  *spring =
      (SwoopSpring){ goal, lag < LEAST_LAG ? 0 : 2 / lag, g_new0 (SwoopSpringState, goal->pieces->len) };
  spring->states[0].position = first;
  for (guint i = 1; i < goal->pieces->len; i++)
    spring->states[i] =
        advance (spring, i - 1, swoop_curve_break (goal, i) - swoop_curve_break (goal, i - 1));
  return spring;
}

void
swoop_spring_free (SwoopSpring *spring)
{
  g_free (spring->states);
  g_free (spring);
}

SwoopSpringState
swoop_spring_at (const SwoopSpring *spring, double time)
{
  guint index = swoop_pieces_find (spring->goal, time);

  return advance (spring, index, time - swoop_curve_break (spring->goal, index));
}

double
swoop_spring_settling_time (double lag, double size, double tolerance)
{
  double constants = 0;

  while (size * (1 + constants) * exp (-constants) > tolerance)
    constants++;
  return constants * lag / 2;
}
