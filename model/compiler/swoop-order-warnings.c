#include "model/compiler/swoop-order-warnings.h"

#include "model/base/swoop-number.h"
#include "model/timing/swoop-slots.h"

#include <glib/gi18n.h>

static void
warn_of_jump (GPtrArray *warnings, const SwoopActor *actor, const SwoopActor *move, double pixels)
{
  /* Translators: the name of an actor, a number, and the name of one of the actor's moves. */
  g_ptr_array_add (
      warnings, g_strdup_printf (_ ("“%s” jumps %s px when its move “%s” begins. Give that move a blend, or "
                                    "start it from where the actor is."),
                                 actor->info.name, swoop_number_rounded (pixels, 2).text, move->info.name));
}

/* The longest of any copy. @in_slots is whether they are still shifted to their slots. */
static double
measure_jump (const SwoopOrder *order, const SwoopOrderedMove *move, gboolean in_slots)
{
  const SwoopOrderedMove *first = order->moves;
  guint slotted = in_slots ? swoop_actor_count_slotted (first->actor) : 0;
  double longest = slotted < swoop_actor_count_copies (first->actor) ? swoop_vec_length (move->jump) : 0;
  SwoopVec end = first->outline
                     ? swoop_outline_point (first->outline, swoop_last_stop (first->trip->stops)->value)
                     : first->actor->position;

  for (guint copy = 0; copy < slotted; copy++)
    longest =
        fmax (longest, swoop_vec_distance (move->jump, swoop_actor_slot_shift (first->actor, end, copy)));
  return longest;
}

/* Whether other actors have a say in where the two meet, so that their paths do not show it. */
static gboolean
is_joined_in_play (const SwoopActor *before, const SwoopActor *move)
{
  return before->parent.actor_id != move->parent.actor_id || swoop_actor_has_shifts (before) ||
         swoop_actor_has_shifts (move);
}

static void
check_joins (GPtrArray *warnings, const SwoopOrder *order)
{
  gboolean in_slots = !order->moves[0].trip->clock.mirrors;
  const SwoopActor *before = order->moves[0].actor;

  for (guint i = 1; i <= order->last; i++)
    {
      const SwoopOrderedMove *move = &order->moves[i];
      gboolean is_unknown = is_joined_in_play (before, move->actor);
      double pixels;

      if (move->in_order)
        before = move->actor;
      if (!move->in_order || swoop_move_begins_here (move->actor))
        continue;
      pixels = is_unknown ? 0 : measure_jump (order, move, in_slots);
      if (move->blend.seconds == 0 && move->start > 0 && pixels > SWOOP_LEAST_PIXELS)
        warn_of_jump (warnings, order->moves[0].actor, move->actor, pixels);
      in_slots = FALSE;
    }
}

/* Those after a move on call are taken to be meant for the game. */
static void
check_reach (GPtrArray *warnings, const SwoopOrder *order)
{
  guint next = order->last + 1;

  if (next == order->count || order->moves[next].actor->on_call)
    return;
  /* Translators: the name of a move, that of its actor, and that of another move. */
  g_ptr_array_add (
      warnings,
      g_strdup_printf (_ ("The move “%s” of “%s” plays only if the game calls it, because “%s” never "
                          "ends. Say how many times that one repeats, or put this one on call."),
                       order->moves[next].actor->info.name, order->moves[0].actor->info.name,
                       swoop_actor_get_move_name (order->moves[order->last].actor)));
}

void
swoop_check_order (GPtrArray *warnings, const SwoopOrder *order)
{
  check_joins (warnings, order);
  check_reach (warnings, order);
}
