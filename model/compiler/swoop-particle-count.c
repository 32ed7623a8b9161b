#include "model/compiler/swoop-particle-count.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-scene-length.h"

#include <glib/gi18n.h>

/* The firings of one cue. */
typedef struct
{
  GArray *times; /* rising, through the intro and one cycle; or NULL */
  double rate;   /* how many there are in a second, if they repeat */
} Rhythm;

/* Number 0 is the body's own list, and its timers follow. */
static gboolean
get_timer (const SwoopCompiledActor *body, const SwoopRules *rules, guint number, SwoopTimer *timer)
{
  if (number > swoop_list_length (rules->timers))
    return FALSE;
  if (number == 0)
    *timer = (SwoopTimer){ body->intro, body->cycle, body->once_count, body->firings };
  else
    *timer = g_array_index (rules->timers, SwoopTimer, number - 1);
  return TRUE;
}

/* The most of @times that lie less than @window apart. It sorts them. */
static guint
count_most_within (GArray *times, double window)
{
  guint most = 0, first = 0;

  if (times == NULL)
    return 0;
  g_array_sort (times, swoop_compare_doubles);
  for (guint last = 0; last < times->len; last++)
    {
      while (first < last &&
             g_array_index (times, double, last) - g_array_index (times, double, first) >= window)
        first++;
      most = MAX (most, last - first + 1);
    }
  return most;
}

double
swoop_count_most_alive (const SwoopCompiledActor *body, const SwoopRules *rules, const GArray *each_firing)
{
  g_autofree Rhythm *rhythms = g_new0 (Rhythm, body->cues->len);
  SwoopTimer timer;
  double alive = 0;

  for (guint number = 0; get_timer (body, rules, number, &timer); number++)
    for (guint i = 0; i < timer.firings->len; i++)
      {
        const SwoopTripFiring *firing = &g_array_index (timer.firings, SwoopTripFiring, i);

        SWOOP_LIST_ADD (rhythms[firing->cue].times, firing->time);
        if (i >= timer.once_count)
          rhythms[firing->cue].rate += 1 / timer.cycle;
      }
  for (guint i = 0; i < each_firing->len; i++)
    {
      const SwoopCompiledEmitter *emitter = &g_array_index (rules->emitters, SwoopCompiledEmitter, i);
      Rhythm *rhythm = &rhythms[emitter->cue];

      alive += g_array_index (each_firing, double, i) *
               fmax (count_most_within (rhythm->times, emitter->reach), rhythm->rate * emitter->reach);
    }
  for (guint i = 0; i < body->cues->len; i++)
    g_clear_pointer (&rhythms[i].times, g_array_unref);
  return alive;
}

guint
swoop_count_copies_at_once (const SwoopCompiledActor *compiled)
{
  g_autoptr (GArray) starts = NULL;

  if (compiled->detail.is_template)
    return 1;
  /* A game may call a move on all of them together. */
  if (isinf (compiled->end) || swoop_list_length (compiled->detail.moves) > 0)
    return compiled->copies->len;
  for (guint i = 0; i < compiled->copies->len; i++)
    SWOOP_LIST_ADD (starts, swoop_compiled_copy (compiled, i)->start);
  return count_most_within (starts, compiled->duration + swoop_detail_complete (&compiled->detail).reach);
}

double
swoop_find_last_firing (const SwoopCompiledActor *body, const SwoopRules *rules, guint cue)
{
  SwoopTimer timer;
  double last = 0;

  for (guint number = 0; get_timer (body, rules, number, &timer); number++)
    for (guint i = 0; i < timer.firings->len; i++)
      if (g_array_index (timer.firings, SwoopTripFiring, i).cue == cue)
        last = fmax (last, i < timer.once_count ? g_array_index (timer.firings, SwoopTripFiring, i).time
                                                : INFINITY);
  return last;
}

/* An actor's particles come or go. */
typedef struct
{
  double time; /* first, for swoop_compare_doubles() */
  double count;
  guint load;
} Change;

/* A move that only a call reaches may fire from the start. */
static double
find_first_birth (const SwoopCompiledActor *compiled)
{
  double start = INFINITY, first = INFINITY;

  for (guint i = 0; i < compiled->copies->len; i++)
    start = fmin (start, swoop_compiled_copy (compiled, i)->start);
  for (guint number = 0; number < swoop_compiled_count_timers (compiled); number++)
    {
      const GArray *firings = swoop_compiled_timer (compiled, number).firings;

      for (guint i = 0; i < firings->len; i++)
        {
          const SwoopTripFiring *firing = &g_array_index (firings, SwoopTripFiring, i);

          if (g_array_index (compiled->cues, SwoopCue, firing->cue).emit.actor_id != 0)
            first = fmin (first, firing->time);
        }
    }
  start -= swoop_actor_scene_start (compiled->source);
  return swoop_actor_scene_time (compiled->source, isinf (first) ? start : start + first);
}

SwoopParticleLoad
swoop_find_particle_load (const SwoopCompiledActor *compiled)
{
  gboolean goes_on =
      compiled->firings->len > compiled->once_count || swoop_compiled_count_timers (compiled) > 1;
  double first, last;

  if (compiled->most_alive == 0 || compiled->detail.is_template)
    return (SwoopParticleLoad){ 0 };
  first = find_first_birth (compiled);
  last = goes_on ? INFINITY : swoop_compiled_actor_get_finish (compiled) - SWOOP_INSTANT;
  return (SwoopParticleLoad){ compiled->name, compiled->most_alive, first, fmax (first, last) };
}

gboolean
swoop_check_particle_loads (const GArray *loads, guint *culprit, GError **error)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  double alive = 0;

  for (guint i = 0; i < loads->len; i++)
    {
      const SwoopParticleLoad *load = &g_array_index (loads, SwoopParticleLoad, i);
      Change pair[] = { { load->from, load->count, i }, { load->to, -load->count, i } };

      if (load->count > 0)
        g_array_append_vals (changes, pair, G_N_ELEMENTS (pair));
    }
  g_array_sort (changes, swoop_compare_doubles);
  for (guint i = 0; i < changes->len; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);

      alive += change->count;
      if (alive <= SWOOP_MAX_ALIVE_PARTICLES)
        continue;
      *culprit = change->load;
      return swoop_fail (
          error, SWOOP_ERROR_LIMIT,
          _ ("Once “%s” fires too, the scene could have %s particles alive at once, and the limit is %d"),
          g_array_index (loads, SwoopParticleLoad, change->load).name, swoop_number_rounded (alive, 0).text,
          SWOOP_MAX_ALIVE_PARTICLES);
    }
  return TRUE;
}

gboolean
swoop_check_scene_particles (const GPtrArray *actors, GError **error)
{
  g_autoptr (GArray) loads = g_array_new (FALSE, FALSE, sizeof (SwoopParticleLoad));
  guint culprit;

  for (guint i = 0; i < actors->len; i++)
    {
      SwoopParticleLoad load = swoop_find_particle_load (g_ptr_array_index (actors, i));

      g_array_append_val (loads, load);
    }
  return swoop_check_particle_loads (loads, &culprit, error);
}
