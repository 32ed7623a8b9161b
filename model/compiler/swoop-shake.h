/* Scales an actor's wiggle by its `wiggle` track, in curves that every runtime plays. */
#pragma once

#include "model/compiler/swoop-compiled.h"

/* Each way of shaking takes a curve, so copy n shakes as copy n modulo this does. */
#define SWOOP_N_SHAKES 64

/* If @rules have that track's curve, takes it out of them and puts new curves of @channel in place of the
 * wiggles of @body. Those are read @lead seconds ahead of the track. */
gboolean swoop_compile_shake (SwoopCompiledActor *body, SwoopRules *rules, SwoopChannel channel, double lead,
                              double tolerance, SwoopBudget *budget, GError **error);
