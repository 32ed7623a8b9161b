/* Fits an actor on another core, before its turn comes to be compiled. It has none of the scene's reserve, so
 * what it makes does not depend on the actors before it. */
#pragma once

#include "model/base/swoop-job.h"
#include "model/compiler/swoop-actor-compiler.h"

/* The bytes that the early fits of one scene have made, which must stop at the limit of a motion. */
typedef struct SwoopFitTally SwoopFitTally;

SwoopFitTally *swoop_fit_tally_new (void);
void swoop_fit_tally_unref (SwoopFitTally *tally);

/* The job is yet to be queued. Takes over @memo, which may be NULL. */
SwoopJob *swoop_early_fit_new (GArray *sources, double tolerance, SwoopFitMemo *memo, SwoopFitTally *tally);

/* Waits for @job. If it made what swoop_compile_actor() would now make, this charges @budget as that would,
 * puts its memo in place of *@memo and hands the actor over. Otherwise, and ever after, it returns NULL. */
SwoopCompiledActor *swoop_early_fit_take (SwoopJob *job, double tolerance, SwoopFitMemo **memo,
                                          SwoopSceneBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopFitTally, swoop_fit_tally_unref)
