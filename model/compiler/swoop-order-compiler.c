#include "model/compiler/swoop-order-compiler.h"

#include "model/base/swoop-error.h"
#include "model/compiler/swoop-copies.h"
#include "model/compiler/swoop-move-rules.h"
#include "model/compiler/swoop-order-clips.h"
#include "model/compiler/swoop-order-curves.h"
#include "model/compiler/swoop-order-events.h"
#include "model/compiler/swoop-order-facing.h"
#include "model/compiler/swoop-order-warnings.h"

#include <glib/gi18n.h>

/* What a rotation track and the approach to a slot leave of the facing's tolerance. */
#define FACING_SHARE 0.45

static void
set_times (SwoopCompiledActor *compiled, const SwoopOrder *order)
{
  const SwoopOrderedMove *last = &order->moves[order->last];

  compiled->repeats = isinf (last->length) != 0;
  compiled->intro = compiled->repeats ? last->start + last->trip->intro : 0;
  compiled->cycle = compiled->repeats ? last->trip->duration - last->trip->intro : order->duration;
  compiled->duration = compiled->intro + compiled->cycle;
  compiled->end = swoop_order_has_end (order) ? compiled->duration : INFINITY;
  compiled->vanishes = compiled->source->spawn && isfinite (compiled->end);
}

static gboolean
fail_in_pieces (const SwoopCompiledActor *compiled, const SwoopOrder *order, GError **error)
{
  for (guint i = 0; i <= order->last; i++)
    if (order->moves[i].actor->times > 1)
      return swoop_fail (error, SWOOP_ERROR_LIMIT,
                         _ ("“%s” repeats too many times to compile within the limit of %d pieces. Repeat it "
                            "fewer times, or without end."),
                         compiled->name, SWOOP_RESERVE_PIECES);
  return swoop_budget_fail (compiled->name, error);
}

static gboolean
add_events (SwoopCompiledActor *compiled, const SwoopJoining *joining, GError **error)
{
  if (swoop_join_events (joining, compiled))
    return swoop_budget_add_bytes (joining->budget, compiled->firings->len * sizeof (SwoopTripFiring), error);
  if (joining->budget->spent)
    return fail_in_pieces (compiled, joining->order, error);
  return swoop_fail (error, SWOOP_ERROR_LIMIT,
                     _ ("The events of “%s” fire more than the limit of %d times in one trip"),
                     compiled->name, SWOOP_MAX_FIRINGS);
}

gboolean
swoop_compile_order (SwoopCompiledActor *compiled, const SwoopOrder *order, const SwoopFittedMove *moves,
                     double tolerance, SwoopBudget *budget, GError **error)
{
  SwoopJoining joining = { order, moves, budget, tolerance * SWOOP_DEGREES_PER_PIXEL * FACING_SHARE };
  guint first_orient, orient_end;

  set_times (compiled, order);
  for (guint i = 0; i < order->count; i++)
    for (guint k = 0; k < moves[i].compiled->warnings->len; k++)
      g_ptr_array_add (compiled->warnings, g_strdup (g_ptr_array_index (moves[i].compiled->warnings, k)));
  swoop_check_order (compiled->warnings, order);
  if (!add_events (compiled, &joining, error))
    return FALSE;

  swoop_join_curves (&joining, compiled->curves);
  swoop_join_rules (&joining, &compiled->detail.rules);
  first_orient = compiled->curves->len;
  if (!swoop_budget_expect (budget, 0) || !swoop_join_orients (&joining, NULL, compiled->curves))
    return fail_in_pieces (compiled, order, error);
  orient_end = compiled->curves->len;
  if (!swoop_join_clips (&joining, compiled) || !swoop_budget_expect (budget, 0))
    return fail_in_pieces (compiled, order, error);
  for (guint i = 0; i < compiled->curves->len; i++)
    if (!swoop_curve_accept (g_ptr_array_index (compiled->curves, i), compiled->name, error))
      return FALSE;
  return swoop_rules_accept (&compiled->detail.rules, compiled->name, error) &&
         swoop_compile_joined_copies (compiled, &joining, first_orient, orient_end, tolerance, error);
}
