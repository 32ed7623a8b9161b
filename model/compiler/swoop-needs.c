#include "model/compiler/swoop-needs.h"

#include <glib/gi18n.h>

static const SwoopNeed kinds[SWOOP_N_NEEDS] = {
  [SWOOP_NEED_MOVES] = { "moves",
                         N_ ("“%s” has a move that waits for a call, or depends on another actor.") },
  [SWOOP_NEED_HOLDS] = { "holds", N_ ("Time was inserted or removed while “%s” plays.") },
  [SWOOP_NEED_TIMERS] = { "timers", N_ ("“%s” has an event that repeats out of step with its loop.") },
  [SWOOP_NEED_PARENTS] = { "parents", N_ ("“%s” has a parent.") },
  [SWOOP_NEED_SHIFTS] = { "shifts", N_ ("“%s” has a key that goes to a slot, or to or with another actor.") },
  [SWOOP_NEED_AIMS] = { "aims", N_ ("“%s” aims at another actor.") },
  [SWOOP_NEED_AIM_CURVE] = { "curves/aim", N_ ("“%s” has keys for its aim.") },
  [SWOOP_NEED_TINT_CURVES] = { "curves/tint", N_ ("“%s” is tinted.") },
  [SWOOP_NEED_EMITTERS] = { "emitters", N_ ("“%s” fires particles.") },
  [SWOOP_NEED_TEMPLATES] = { "templates", N_ ("“%s” is a template for particles.") },
};

/* The order, as far as it goes without a call. An endless move ends it. */
static int
get_successor (const SwoopDetail *detail, int index)
{
  const SwoopCompiledMove *move = swoop_detail_move (detail, (guint) index);

  return move->body->repeats ? -1 : move->next;
}

gboolean
swoop_detail_reaches_move (const SwoopDetail *detail, guint index)
{
  int at = 0;

  while (at >= 0 && at != (int) index)
    at = get_successor (detail, at);
  return at >= 0;
}

static gboolean
reaches_every_move (const SwoopDetail *detail)
{
  guint count = swoop_list_length (detail->moves), reached = 0;

  for (int at = 0; at >= 0 && reached < count; at = get_successor (detail, at))
    reached++;
  return reached == count;
}

static void
mark_rules (const SwoopRules *rules, gboolean *needed)
{
  needed[SWOOP_NEED_TIMERS] |= swoop_list_length (rules->timers) > 0;
  needed[SWOOP_NEED_PARENTS] |= rules->parent.link.is_set;
  needed[SWOOP_NEED_SHIFTS] |= swoop_list_length (rules->shifts) > 0;
  needed[SWOOP_NEED_AIMS] |= rules->aim.link.is_set;
  needed[SWOOP_NEED_EMITTERS] |= swoop_list_length (rules->emitters) > 0;
  for (guint i = 0; i < swoop_list_length (rules->curves); i++)
    {
      const char *name = g_array_index (rules->curves, SwoopNamedCurve, i).name;

      needed[SWOOP_NEED_AIM_CURVE] |= g_str_equal (name, "aim");
      needed[SWOOP_NEED_TINT_CURVES] |= g_str_has_prefix (name, "tint_");
    }
}

static void
mark_detail (const SwoopDetail *detail, gboolean *needed)
{
  const SwoopRules *rules;

  needed[SWOOP_NEED_MOVES] |= detail->chained || !reaches_every_move (detail);
  needed[SWOOP_NEED_HOLDS] |= swoop_list_length (detail->holds) > 0;
  needed[SWOOP_NEED_TEMPLATES] |= detail->is_template;
  for (guint number = 0; (rules = swoop_detail_get_rules (detail, number)) != NULL; number++)
    mark_rules (rules, needed);
}

GArray *
swoop_list_needs (const SwoopCompiled *compiled)
{
  GArray *needs = g_array_new (FALSE, FALSE, sizeof (SwoopNeed));
  const char *first[SWOOP_N_NEEDS] = { NULL };
  gboolean needed[SWOOP_N_NEEDS] = { FALSE };

  for (guint i = 0; i < compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (compiled->actors, i);

      mark_detail (&actor->detail, needed);
      for (SwoopNeedKind kind = 0; kind < SWOOP_N_NEEDS; kind++)
        if (needed[kind] && first[kind] == NULL)
          first[kind] = actor->name;
    }
  for (SwoopNeedKind kind = 0; kind < SWOOP_N_NEEDS; kind++)
    if (needed[kind])
      g_array_append_vals (needs, &(SwoopNeed){ kinds[kind].name, kinds[kind].reason, first[kind] }, 1);
  return needs;
}
