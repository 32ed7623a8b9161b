#include "model/compiler/swoop-detail.h"

#include "model/compiler/swoop-compiled.h"

void
swoop_list_add (GArray **list, gconstpointer entry, guint size)
{
  if (*list == NULL)
    *list = g_array_new (FALSE, FALSE, size);
  g_return_if_fail (g_array_get_element_size (*list) == size);
  g_array_append_vals (*list, entry, 1);
}

SwoopCompiledMove *
swoop_detail_add_move (SwoopDetail *detail, SwoopCompiledActor *body)
{
  SwoopCompiledMove move = { .body = body, .rules = body->detail.rules, .next = -1 };

  body->detail.rules = (SwoopRules){ 0 };
  SWOOP_LIST_ADD (detail->moves, move);
  return swoop_detail_move (detail, detail->moves->len - 1);
}

SwoopRules *
swoop_detail_get_rules (const SwoopDetail *detail, guint number)
{
  if (number == 0)
    return (SwoopRules *) &detail->rules;
  return number <= swoop_list_length (detail->moves) ? &swoop_detail_move (detail, number - 1)->rules : NULL;
}

static gboolean
has_rules (const SwoopRules *rules)
{
  return rules->parent.link.is_set || rules->aim.link.is_set || swoop_list_length (rules->curves) > 0 ||
         swoop_list_length (rules->timers) > 0 || swoop_list_length (rules->shifts) > 0 ||
         swoop_list_length (rules->slots) > 0 || swoop_list_length (rules->emitters) > 0;
}

guint
swoop_detail_get_level (const SwoopDetail *detail)
{
  gboolean says_something = has_rules (&detail->rules) || detail->live || detail->is_template ||
                            detail->additive || detail->hit_radius > 0 ||
                            swoop_list_length (detail->holds) > 0 || swoop_list_length (detail->moves) > 0;

  return says_something ? MAX (detail->level, 1) : 0;
}

SwoopDetail
swoop_detail_complete (const SwoopDetail *detail)
{
  SwoopDetail complete = *detail;
  const SwoopRules *rules;

  complete.level = swoop_detail_get_level (detail);
  for (guint number = 0; (rules = swoop_detail_get_rules (detail, number)) != NULL; number++)
    for (guint i = 0; i < swoop_list_length (rules->emitters); i++)
      complete.reach = fmax (complete.reach, g_array_index (rules->emitters, SwoopCompiledEmitter, i).reach);
  return complete;
}

double
swoop_detail_get_longest_delay (const SwoopDetail *detail)
{
  const SwoopRules *rules;
  double longest = 0;

  for (guint number = 0; (rules = swoop_detail_get_rules (detail, number)) != NULL; number++)
    longest = fmax (longest, fmax (rules->parent.delay, rules->aim.delay));
  return longest;
}

static void
map_link (SwoopLink *link, guint (*func) (guint, gpointer), gpointer data)
{
  if (link->is_set)
    link->actor = (int) func ((guint) link->actor, data);
}

static void
map_rules (SwoopRules *rules, guint (*func) (guint, gpointer), gpointer data)
{
  map_link (&rules->parent.link, func, data);
  map_link (&rules->aim.link, func, data);
  for (guint i = 0; i < swoop_list_length (rules->shifts); i++)
    {
      SwoopCompiledShift *shift = &g_array_index (rules->shifts, SwoopCompiledShift, i);

      map_link (&shift->to, func, data);
      map_link (&shift->with, func, data);
    }
  for (guint i = 0; i < swoop_list_length (rules->emitters); i++)
    {
      SwoopCompiledEmitter *emitter = &g_array_index (rules->emitters, SwoopCompiledEmitter, i);

      emitter->template = func (emitter->template, data);
      map_link (&emitter->aim, func, data);
    }
}

void
swoop_detail_map_actors (SwoopDetail *detail, guint (*func) (guint actor, gpointer data), gpointer data)
{
  SwoopRules *rules;

  for (guint number = 0; (rules = swoop_detail_get_rules (detail, number)) != NULL; number++)
    map_rules (rules, func, data);
}

void
swoop_rules_clear (SwoopRules *rules)
{
  for (guint i = 0; i < swoop_list_length (rules->curves); i++)
    swoop_curve_free (g_array_index (rules->curves, SwoopNamedCurve, i).curve);
  for (guint i = 0; i < swoop_list_length (rules->timers); i++)
    g_array_unref (g_array_index (rules->timers, SwoopTimer, i).firings);
  for (guint i = 0; i < swoop_list_length (rules->emitters); i++)
    g_clear_pointer (&g_array_index (rules->emitters, SwoopCompiledEmitter, i).speeds, g_array_unref);
  g_clear_pointer (&rules->curves, g_array_unref);
  g_clear_pointer (&rules->timers, g_array_unref);
  g_clear_pointer (&rules->shifts, g_array_unref);
  g_clear_pointer (&rules->slots, g_array_unref);
  g_clear_pointer (&rules->emitters, g_array_unref);
  *rules = (SwoopRules){ 0 };
}

void
swoop_detail_clear (SwoopDetail *detail)
{
  swoop_rules_clear (&detail->rules);
  for (guint i = 0; i < swoop_list_length (detail->moves); i++)
    {
      swoop_compiled_actor_free (swoop_detail_move (detail, i)->body);
      swoop_rules_clear (&swoop_detail_move (detail, i)->rules);
    }
  g_clear_pointer (&detail->moves, g_array_unref);
  g_clear_pointer (&detail->holds, g_array_unref);
}
