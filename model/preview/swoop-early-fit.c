#include "model/preview/swoop-early-fit.h"

#include "model/art/swoop-art.h"

struct SwoopFitTally
{
  gsize bytes;
};

typedef struct
{
  GArray *sources;
  double tolerance;
  SwoopFitMemo *memo;
  SwoopFitTally *tally;
  SwoopArt *art; /* as it was before the fit began */
  SwoopCompiledActor *compiled;
  gint64 bytes;
} Fit;

SwoopFitTally *
swoop_fit_tally_new (void)
{
  return g_atomic_rc_box_new0 (SwoopFitTally);
}

void
swoop_fit_tally_unref (SwoopFitTally *tally)
{
  g_atomic_rc_box_release (tally);
}

static SwoopArt *
load_art (const Fit *fit)
{
  return swoop_art_for_look (&g_array_index (fit->sources, SwoopMoveSource, 0).actor->look);
}

static void
run (gpointer data)
{
  Fit *fit = data;
  SwoopSceneBudget budget = { 0 };

  if ((gsize) g_atomic_pointer_get (&fit->tally->bytes) >= SWOOP_MAX_MOTION_BYTES)
    return;
  fit->art = load_art (fit);
  fit->compiled = swoop_compile_actor (fit->sources, fit->tolerance, fit->memo, &budget, NULL);
  fit->bytes = budget.bytes;
  if (budget.least_reserve < 0)
    g_clear_pointer (&fit->compiled, swoop_compiled_actor_free);
  g_atomic_pointer_add (&fit->tally->bytes, (gssize) budget.bytes);
}

static void
free_fit (gpointer data)
{
  Fit *fit = data;

  g_array_unref (fit->sources);
  g_clear_pointer (&fit->memo, swoop_fit_memo_unref);
  swoop_fit_tally_unref (fit->tally);
  g_clear_pointer (&fit->art, swoop_art_unref);
  swoop_compiled_actor_free (fit->compiled);
  g_free (fit);
}

SwoopJob *
swoop_early_fit_new (GArray *sources, double tolerance, SwoopFitMemo *memo, SwoopFitTally *tally)
{
  Fit *fit = g_new (Fit, 1);

  *fit = (Fit){ g_array_ref (sources), tolerance, memo, g_atomic_rc_box_acquire (tally) };
  return swoop_job_new (run, fit, free_fit);
}

SwoopCompiledActor *
swoop_early_fit_take (SwoopJob *job, double tolerance, SwoopFitMemo **memo, SwoopSceneBudget *budget)
{
  Fit *fit = swoop_job_finish (job);
  g_autoptr (SwoopArt) art = load_art (fit);

  if (fit->compiled == NULL || fit->tolerance != tolerance || fit->art != art ||
      budget->bytes + fit->bytes >= SWOOP_MAX_MOTION_BYTES)
    return NULL;
  budget->bytes += fit->bytes;
  g_clear_pointer (memo, swoop_fit_memo_unref);
  *memo = g_steal_pointer (&fit->memo);
  return g_steal_pointer (&fit->compiled);
}
