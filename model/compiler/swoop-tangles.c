#include "model/compiler/swoop-tangles.h"

#include "model/base/swoop-error.h"

#include <glib/gi18n.h>

/* A parent, an aim, a key's `to`, and its `with` at two times. */
#define MOST_LINKS 5

/* An actor at a time. It has no padding. */
typedef struct
{
  gint32 actor;
  gint32 from_start; /* whether `delay` counts back from the scene's start rather than from now */
  double delay;
} Reading;

static double
get_most_reads (const SwoopLinker *linker, SwoopLink link)
{
  return link.is_set ? 1 + linker->compiled[link.actor]->most_reads : 0;
}

/* A pose reads only the keys of its leg, so the one with the most to read stands for them. */
static SwoopCompiledShift
find_busiest_shift (const SwoopLinker *linker, const SwoopRules *rules)
{
  SwoopCompiledShift busiest = { 0 };
  double most = 0;

  for (guint i = 0; i < swoop_list_length (rules->shifts); i++)
    {
      const SwoopCompiledShift *shift = &g_array_index (rules->shifts, SwoopCompiledShift, i);
      double reads = get_most_reads (linker, shift->to) + 2 * get_most_reads (linker, shift->with);

      if (reads > most)
        {
          most = reads;
          busiest = *shift;
        }
    }
  return busiest;
}

/* What a pose by @rules reads at the time of @pose. Returns how many it put in @readings. */
static guint
list_readings (const SwoopLinker *linker, const SwoopRules *rules, Reading pose, Reading readings[MOST_LINKS])
{
  SwoopCompiledShift shift = find_busiest_shift (linker, rules);
  guint count = 0;

  if (rules->parent.link.is_set)
    readings[count++] =
        (Reading){ rules->parent.link.actor, pose.from_start, pose.delay + rules->parent.delay };
  if (rules->aim.link.is_set)
    readings[count++] = (Reading){ rules->aim.link.actor, pose.from_start, pose.delay + rules->aim.delay };
  if (shift.to.is_set)
    readings[count++] = (Reading){ shift.to.actor, pose.from_start, pose.delay };
  if (shift.with.is_set)
    {
      readings[count++] = (Reading){ shift.with.actor, pose.from_start, pose.delay };
      readings[count++] = (Reading){ shift.with.actor, TRUE, 0 };
    }
  return count;
}

/* If nothing that was read were remembered. */
static double
count_most_reads (const SwoopLinker *linker, const SwoopRules *rules)
{
  Reading readings[MOST_LINKS];
  guint count = list_readings (linker, rules, (Reading){ 0 }, readings);
  double most = 0;

  for (guint i = 0; i < count; i++)
    most += 1 + linker->compiled[readings[i].actor]->most_reads;
  return most;
}

/* Adds each different reading to @seen, until there are too many. */
static void
collect (const SwoopLinker *linker, const SwoopRules *rules, Reading pose, GHashTable *seen)
{
  Reading readings[MOST_LINKS];
  guint count = list_readings (linker, rules, pose, readings);

  for (guint i = 0; i < count && g_hash_table_size (seen) <= SWOOP_MAX_READS; i++)
    if (g_hash_table_add (seen, g_bytes_new (&readings[i], sizeof (Reading))))
      collect (linker, &linker->compiled[readings[i].actor]->detail.rules, readings[i], seen);
}

static gboolean
is_too_tangled (const SwoopLinker *linker, const SwoopRules *rules)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  collect (linker, rules, (Reading){ 0 }, seen);
  return g_hash_table_size (seen) > SWOOP_MAX_READS;
}

gboolean
swoop_check_tangles (const SwoopLinker *linker, SwoopCompiledActor *compiled, GError **error)
{
  const SwoopRules *rules;

  for (guint number = 0; (rules = swoop_detail_get_rules (&compiled->detail, number)) != NULL; number++)
    {
      double most = count_most_reads (linker, rules);

      compiled->most_reads = fmax (compiled->most_reads, most);
      if (most > SWOOP_MAX_READS && is_too_tangled (linker, rules))
        return swoop_fail (
            error, SWOOP_ERROR_LIMIT,
            _ ("One pose of “%s” depends on more than the limit of %d others. Shorten its chain "
               "of parents, aims and targets, or give them the same delay."),
            compiled->name, SWOOP_MAX_READS);
    }
  return TRUE;
}
