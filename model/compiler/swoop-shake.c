#include "model/compiler/swoop-shake.h"

#include "model/compiler/swoop-move-rules.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-repetition.h"
#include "model/compiler/swoop-wiggle.h"

typedef struct
{
  const SwoopCurve *noise, *strength;
  double phase, rate; /* the noise is read at phase + rate × time */
  SwoopPiece piece;   /* of the strength, that is being fitted */
} Shake;

static SwoopVec
read_noise (const Shake *shake, double time)
{
  return swoop_pieces_value (shake->noise, shake->phase + shake->rate * time);
}

static SwoopVec
find_offset (double time, gconstpointer data)
{
  const Shake *shake = data;

  return swoop_vec_scale (read_noise (shake, time),
                          swoop_piece_advance (&shake->piece, time - shake->piece.start).c[0].x);
}

/* The noise is hurried or slowed if it must be, so that the longer period holds the shorter wholly. */
static SwoopRepetition
meet_periods (Shake *shake)
{
  SwoopRepetition repetition = swoop_curve_get_repetition (shake->strength, 0);
  double own = shake->noise->end, other = repetition.period;

  if (other == 0)
    {
      repetition.period = swoop_pieces_value (shake->strength, shake->strength->end).x == 0 ? 0 : own;
      return repetition;
    }
  if (own > other)
    {
      repetition.period = other * round (own / other);
      shake->rate = own / repetition.period;
    }
  else
    shake->rate = own * round (other / own) / other;
  return repetition;
}

static gboolean
is_still (const SwoopPiece *piece)
{
  return piece->c[0].x == 0 && piece->c[1].x == 0 && piece->c[2].x == 0 && piece->c[3].x == 0;
}

/* Extends @curve to @end, which no break of the strength comes before. */
static void
fit_stretch (SwoopCurve *curve, Shake *shake, double end, double tolerance)
{
  double step = shake->noise->end / shake->noise->pieces->len;

  shake->piece = swoop_pieces_cut (shake->strength, curve->end, end);
  if (is_still (&shake->piece))
    swoop_curve_add_constant (curve, end, swoop_vec (0, 0));
  while (curve->end < end && swoop_budget_expect (curve->budget, 1))
    {
      double point = floor ((shake->phase + shake->rate * curve->end) / step + 1e-6) + 1;

      swoop_curve_fit (curve, fmin ((point * step - shake->phase) / shake->rate, end), find_offset, shake,
                       tolerance);
    }
}

static SwoopCurve *
fit_shake (Shake shake, SwoopChannel channel, double tolerance, SwoopBudget *budget)
{
  SwoopRepetition repetition = meet_periods (&shake);
  g_autoptr (GArray) breaks = g_array_new (FALSE, FALSE, sizeof (double));
  SwoopCurve *curve = swoop_curve_new (channel, budget);
  double end = repetition.from + repetition.period;

  swoop_curve_list_breaks (shake.strength, 0, 0, end, breaks, budget);
  g_array_append_val (breaks, end);
  for (guint i = 0; i < breaks->len; i++)
    if (g_array_index (breaks, double, i) > curve->end)
      fit_stretch (curve, &shake, g_array_index (breaks, double, i), tolerance);
  swoop_curve_close (curve, repetition, swoop_vec (0, 0));
  return curve;
}

/* A copy's wiggle is its last curve, and the wiggles are the body's last. */
gboolean
swoop_compile_shake (SwoopCompiledActor *body, SwoopRules *rules, SwoopChannel channel, double lead,
                     double tolerance, SwoopBudget *budget, GError **error)
{
  int named = swoop_rules_find_curve (rules, SWOOP_WIGGLE_STRENGTH);
  g_autoptr (GPtrArray) noises = NULL;
  g_autoptr (SwoopCurve) strength = NULL;
  guint first;

  if (named < 0)
    return TRUE;
  strength = g_array_index (rules->curves, SwoopNamedCurve, named).curve;
  g_array_remove_index (rules->curves, (guint) named);
  noises = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_curve_free);
  first = body->curves->len - MIN (body->copies->len, SWOOP_N_NOISES);
  while (body->curves->len > first)
    g_ptr_array_add (noises, g_ptr_array_steal_index (body->curves, first));
  for (guint i = 0; i < body->copies->len; i++)
    {
      SwoopCompiledCopy *copy = swoop_compiled_copy (body, i);
      Shake shake = { g_ptr_array_index (noises, i % SWOOP_N_NOISES), strength, copy->phase + lead, 1 };

      copy->phase = 0;
      copy->curves.indices[copy->curves.count - 1] = first + i % SWOOP_N_SHAKES;
      if (i >= SWOOP_N_SHAKES)
        continue;
      budget->allowance += SWOOP_PIECES_PER_ENTRY;
      g_ptr_array_add (body->curves, fit_shake (shake, channel, tolerance, budget));
      if (!swoop_curve_accept (g_ptr_array_index (body->curves, first + i), body->source->info.name, error))
        return FALSE;
    }
  return TRUE;
}
