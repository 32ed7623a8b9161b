#include "model/compiler/swoop-scene-length.h"

#include "model/compiler/swoop-pieces.h"

/* A spring never quite arrives. It has settled within so many pixels of its goal. */
#define SETTLED 0.1
#define HALVINGS 30

/* Of @seconds after a copy's @start. */
static double
get_scene_time (const SwoopCompiledActor *compiled, double start, double seconds)
{
  const SwoopActor *source = compiled->source;

  if (source->holds->len == 0)
    return start + seconds;
  return swoop_actor_scene_time (source, start - swoop_actor_scene_start (source) + seconds);
}

static double
find_last_start (const SwoopCompiledActor *compiled)
{
  double latest = -INFINITY;

  for (guint i = 0; i < compiled->copies->len; i++)
    latest = fmax (latest, swoop_compiled_copy (compiled, i)->start);
  return latest;
}

static double
measure_length (const SwoopCompiledActor *compiled)
{
  double length = compiled->duration;

  for (guint i = 1; i < swoop_compiled_count_timers (compiled) && !compiled->repeats; i++)
    length =
        fmax (length, g_array_index (swoop_compiled_timer (compiled, i).firings, SwoopTripFiring, 0).time);
  return length;
}

/* Raises each cue's entry of @times to its last firing within @length, or to the timer's first of all. */
static void
note_last_firings (SwoopTimer timer, double length, double *times)
{
  for (guint i = 0; i < timer.firings->len; i++)
    {
      const SwoopTripFiring *firing = &g_array_index (timer.firings, SwoopTripFiring, i);
      double time = firing->time;

      if (i > 0 && time > length + SWOOP_BREAK_SLACK)
        return;
      /* One at the very end belongs to the next lap. */
      if (i >= timer.once_count)
        time += timer.cycle * fmax (ceil ((length - SWOOP_INSTANT - time) / timer.cycle) - 1, 0);
      times[firing->cue] = fmax (times[firing->cue], time);
    }
}

/* Particles fly on through their emitter's holds. */
static double
find_last_death (const SwoopCompiledActor *compiled, double start, double length)
{
  const GArray *emitters = compiled->detail.rules.emitters;
  g_autofree double *times = NULL;
  double last = -INFINITY;

  if (swoop_list_length (emitters) == 0)
    return last;
  times = g_new (double, compiled->cues->len);
  for (guint i = 0; i < compiled->cues->len; i++)
    times[i] = -1;
  for (guint i = 0; i < swoop_compiled_count_timers (compiled); i++)
    note_last_firings (swoop_compiled_timer (compiled, i), length, times);
  for (guint i = 0; i < emitters->len; i++)
    {
      const SwoopCompiledEmitter *emitter = &g_array_index (emitters, SwoopCompiledEmitter, i);

      if (times[emitter->cue] >= 0)
        last = fmax (last, get_scene_time (compiled, start, times[emitter->cue]) + emitter->reach);
    }
  return last;
}

double
swoop_compiled_actor_get_finish (const SwoopCompiledActor *compiled)
{
  double start = find_last_start (compiled), length = measure_length (compiled);

  if (compiled->source->is_template)
    return 0;
  return fmax (get_scene_time (compiled, start, length), find_last_death (compiled, start, length));
}

double
swoop_compiled_actor_get_scene_end (const SwoopCompiledActor *compiled)
{
  return fmax (swoop_compiled_actor_get_finish (compiled), compiled->trails_until);
}

void
swoop_trail_parent (SwoopCompiledActor *compiled, const SwoopCompiledActor *parent, double delay)
{
  double rest = parent->trails_until;

  if (isfinite (parent->end))
    rest = fmax (rest, get_scene_time (parent, find_last_start (parent), parent->end));
  if (rest > 0)
    compiled->trails_until = fmax (compiled->trails_until, rest + delay);
}

static gboolean
is_settled (const SwoopCurve *position, double time)
{
  return swoop_vec_distance (swoop_pieces_value (position, time),
                             swoop_pieces_value (position, position->end)) <= SETTLED;
}

/* 0 if it never moves that far. */
static double
find_settling_time (const SwoopCurve *position)
{
  double low = position->end, high = low;

  for (guint i = position->pieces->len; i > 0 && is_settled (position, low); i--)
    {
      high = low;
      low = swoop_curve_break (position, i - 1);
    }
  if (is_settled (position, low))
    return 0;
  for (int i = 0; i < HALVINGS; i++)
    {
      double middle = (low + high) / 2;

      if (is_settled (position, middle))
        high = middle;
      else
        low = middle;
    }
  return ceil (10 * high) / 10;
}

void
swoop_trail_leader (SwoopCompiledActor *compiled, guint index, const SwoopCurve *position)
{
  double seconds = position->repeat_from < position->end ? 0 : find_settling_time (position);

  if (seconds > 0)
    compiled->trails_until =
        fmax (compiled->trails_until,
              get_scene_time (compiled, swoop_compiled_copy (compiled, index)->start, seconds));
}
