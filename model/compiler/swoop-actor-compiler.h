/* Turns one actor into curves. */
#pragma once

#include "model/compiler/swoop-compiled.h"
#include "model/compiler/swoop-fit-memo.h"
#include "model/compiler/swoop-order.h"

/* @sources are as swoop_list_move_sources() gives them. @memo may be NULL, and @tolerance is as for
 * swoop_compile(). The actor is charged to
 * @scene_budget, even if it fails. The index of its path is left for the caller to set. */
SwoopCompiledActor *swoop_compile_actor (const GArray *sources, double tolerance, SwoopFitMemo *memo,
                                         SwoopSceneBudget *scene_budget, GError **error);
