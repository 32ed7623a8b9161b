#include "model/compiler/swoop-clips.h"

#include "model/art/swoop-sprite-sheet.h"
#include "model/base/swoop-search.h"
#include "model/compiler/swoop-pieces.h"

#define PHASE_SLACK 1e-9

/* A clip that never restarts is sped up or slowed down so that it closes after a few of the actor's cycles.
 */
#define MAX_SEAM_LAPS 8
#define UNNOTICED_CHANGE 0.002

/* A clip in the table. A phase counts passes through all of its steps. */
typedef struct
{
  guint index, count;
  gboolean holds;
  double seconds;
  double ends[]; /* the phase at which each step ends */
} Timing;

typedef struct
{
  const SwoopSprite *sprite;
  const SwoopClipPlan *plan;
  GHashTable *timings; /* by clip */
  SwoopCurve *frames;
  double phase;
} Cutter;

static Timing *
add_to_table (GArray *table, const SwoopSheetClip *clip, const SwoopSprite *sprite, const SwoopArt *art)
{
  guint count = swoop_clip_count_steps (clip);
  Timing *timing = g_malloc (sizeof *timing + count * sizeof (double));
  SwoopCompiledClip entry = { clip->name, g_array_sized_new (FALSE, FALSE, sizeof (guint32), count) };

  *timing = (Timing){ table->len, count, clip->passes > 0 || count == 1 };
  for (guint step = 0; step < count; step++)
    {
      guint32 frame = swoop_clip_get_frame (clip, step);

      g_array_append_val (entry.frames, frame);
      timing->seconds += swoop_clip_get_seconds (clip, step, sprite, art);
      timing->ends[step] = timing->seconds;
    }
  for (guint step = 0; step < count; step++)
    timing->ends[step] /= timing->seconds;
  g_array_append_val (table, entry);
  return timing;
}

static const Timing *
get_timing (const Cutter *cutter, const SwoopStint *stint)
{
  return g_hash_table_lookup (cutter->timings, stint->clip);
}

static double
read_odometer (const Cutter *cutter, double time)
{
  return swoop_pieces_value (cutter->plan->odometer, time).x;
}

/* The phase that the stint gains by @time. */
static double
measure (const Cutter *cutter, const SwoopStint *stint, double time)
{
  if (stint->driver == SWOOP_CLIP_DRIVER_DISTANCE)
    return (read_odometer (cutter, time) - read_odometer (cutter, stint->start)) / cutter->sprite->stride;
  return stint->driver == SWOOP_CLIP_DRIVER_TIME ? (time - stint->start) / get_timing (cutter, stint)->seconds
                                                 : 0;
}

static double
find_time (const Cutter *cutter, const SwoopStint *stint, double gain)
{
  SwoopSearch search = swoop_search (stint->start, stint->end);
  double wanted;

  if (stint->driver == SWOOP_CLIP_DRIVER_TIME)
    return stint->start + gain * get_timing (cutter, stint)->seconds;
  wanted = read_odometer (cutter, stint->start) + gain * cutter->sprite->stride;
  while (search.high - search.low > SWOOP_BREAK_SLACK / 2 + search.high * 1e-15)
    swoop_search_narrow (&search, read_odometer (cutter, search.guess) < wanted);
  return search.low;
}

static guint
find_step (const Timing *timing, double fraction)
{
  SwoopIndexSearch search = swoop_index_search (-1, timing->count - 1);

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, timing->ends[search.guess] <= fraction);
  return search.high;
}

/* Adds the stint's frames, @delay later than planned and @rate times as fast. */
static void
cut_stint (Cutter *cutter, const SwoopStint *stint, double delay, double rate)
{
  const Timing *timing = get_timing (cutter, stint);
  double first = stint->restarts ? 0 : cutter->phase, pass = floor (first + PHASE_SLACK);
  guint step;

  if (stint->driver == SWOOP_CLIP_DRIVER_HELD)
    {
      /* A walk of three frames, there and back, has its feet together in the middle one. */
      step = timing != NULL && stint->clip->ping_pong && timing->count == 4;
      swoop_curve_add_constant (cutter->frames, stint->end + delay, swoop_vec (step, 0));
      return;
    }
  cutter->phase = first + rate * measure (cutter, stint, stint->end);
  step = timing->holds && pass > 0 ? timing->count - 1 : find_step (timing, first + PHASE_SLACK - pass);
  while (pass + timing->ends[step] < cutter->phase - PHASE_SLACK &&
         !(timing->holds && step + 1 == timing->count) && swoop_budget_expect (cutter->frames->budget, 1))
    {
      double end = find_time (cutter, stint, (pass + timing->ends[step] - first) / rate);

      swoop_curve_add_constant (cutter->frames, end + delay, swoop_vec (step, 0));
      step = (step + 1) % timing->count;
      pass += step == 0;
    }
  swoop_curve_add_constant (cutter->frames, stint->end + delay, swoop_vec (step, 0));
}

static void
cut_stints (Cutter *cutter, guint from, guint to, double delay, double rate)
{
  for (guint i = from; i < to; i++)
    cut_stint (cutter, swoop_plan_stint (cutter->plan, i), delay, rate);
}

static gboolean
keeps_time_with (const Cutter *cutter, const SwoopStint *stint, const SwoopStint *other)
{
  const Timing *a = get_timing (cutter, stint), *b = get_timing (cutter, other);

  return a->count == b->count && a->holds == b->holds && a->seconds == b->seconds &&
         memcmp (a->ends, b->ends, a->count * sizeof (double)) == 0;
}

/* From stint @from on, the frames need only their own period. */
static void
cut_free_running (Cutter *cutter, guint from)
{
  SwoopStint pass = *swoop_plan_stint (cutter->plan, from);
  const Timing *timing = get_timing (cutter, &pass);

  cut_stints (cutter, 0, from, 0, 1);
  pass.end = pass.start + timing->seconds;
  cut_stint (cutter, &pass, 0, 1);
  if (!timing->holds)
    cutter->frames->repeat_from = pass.start;
}

/* Closes a clip that has not restarted since stint @from, and whose pace depends on the trip. */
static void
cut_stretched (Cutter *cutter, guint from)
{
  const SwoopClipPlan *plan = cutter->plan;
  guint count = plan->stints->len, laps = 1, lead = 0;
  double start = swoop_plan_stint (plan, plan->last_period)->start,
         period = swoop_plan_stint (plan, count - 1)->end - start, gain = 0, rate = 1;
  gboolean holds = TRUE;

  for (guint i = plan->last_period; i < count; i++)
    {
      gain += measure (cutter, swoop_plan_stint (plan, i), swoop_plan_stint (plan, i)->end);
      holds &= get_timing (cutter, swoop_plan_stint (plan, i))->holds;
    }
  if (!holds && gain > PHASE_SLACK)
    laps = swoop_fit_laps (gain, MAX_SEAM_LAPS, UNNOTICED_CHANGE, &rate);
  cut_stints (cutter, 0, from, 0, 1);
  cut_stints (cutter, from, plan->last_period, 0, rate);
  for (; holds && cutter->phase < 1 && swoop_budget_expect (cutter->frames->budget, 1); lead++)
    cut_stints (cutter, plan->last_period, count, lead * period, rate);
  for (guint lap = lead; lap < lead + laps; lap++)
    cut_stints (cutter, plan->last_period, count, lap * period, rate);
  cutter->frames->repeat_from = start + lead * period;
}

static void
cut_frames (Cutter *cutter)
{
  const SwoopClipPlan *plan = cutter->plan;
  guint count = plan->stints->len, restart = count - 1, steady = count - 1;
  const SwoopStint *last = swoop_plan_stint (plan, count - 1);

  while (!swoop_plan_stint (plan, restart)->restarts)
    restart--;
  if (restart >= plan->last_period || last->driver == SWOOP_CLIP_DRIVER_HELD)
    {
      cut_stints (cutter, 0, count, 0, 1);
      if (plan->repeats)
        cutter->frames->repeat_from = swoop_plan_stint (plan, plan->last_period)->start;
      return;
    }
  while (steady > restart && keeps_time_with (cutter, swoop_plan_stint (plan, steady - 1), last))
    steady--;
  if (last->driver == SWOOP_CLIP_DRIVER_TIME && steady <= plan->last_period)
    cut_free_running (cutter, steady);
  else
    cut_stretched (cutter, restart);
}

static const SwoopCurve *
find_distance (const SwoopCompiledActor *compiled)
{
  for (guint i = 0; i < compiled->curves->len; i++)
    if (((SwoopCurve *) g_ptr_array_index (compiled->curves, i))->channel == SWOOP_CHANNEL_DISTANCE)
      return g_ptr_array_index (compiled->curves, i);
  return NULL;
}

gboolean
swoop_compile_clips (SwoopCompiledActor *compiled, const SwoopFitting *fitting, const SwoopClipInputs *inputs)
{
  const SwoopActor *actor = compiled->source;
  const GArray *keys = inputs ? inputs->keys : actor->tracks[SWOOP_TRACK_CLIP].keys;
  SwoopSprite sprite =
      actor->look.kind == SWOOP_LOOK_SPRITE ? actor->look.sprite : swoop_look (SWOOP_LOOK_SPRITE).sprite;
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);
  g_autoptr (GArray) clips = swoop_sprite_list_clips (&sprite, art);
  g_autoptr (SwoopClipSets) sets = swoop_clip_sets_new (clips);
  g_autoptr (GHashTable) timings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (SwoopClipPlan) plan = NULL;
  SwoopCurve *shown;
  Cutter cutter;

  if (clips->len == 0 && keys->len == 0)
    return TRUE;
  plan = swoop_clip_plan_new (fitting, find_distance (compiled), inputs, sets);
  if (plan == NULL)
    return FALSE;
  shown = swoop_curve_new (SWOOP_CHANNEL_CLIP, fitting->budget);
  cutter = (Cutter){ &sprite, plan, timings, swoop_curve_new (SWOOP_CHANNEL_FRAME, fitting->budget) };
  g_ptr_array_add (compiled->curves, shown);
  g_ptr_array_add (compiled->curves, cutter.frames);
  for (guint i = 0; i < plan->stints->len; i++)
    {
      const SwoopStint *stint = swoop_plan_stint (plan, i);

      if (stint->clip != NULL && get_timing (&cutter, stint) == NULL)
        {
          if (!swoop_budget_spend (fitting->budget, swoop_clip_count_steps (stint->clip)))
            return FALSE;
          g_hash_table_insert (timings, (gpointer) stint->clip,
                               add_to_table (compiled->clips, stint->clip, &sprite, art));
        }
      swoop_curve_add_constant (
          shown, stint->end, swoop_vec (stint->clip ? (double) get_timing (&cutter, stint)->index : -1, 0));
    }
  if (plan->repeats)
    shown->repeat_from = swoop_plan_stint (plan, plan->last_period)->start;
  cut_frames (&cutter);
  return TRUE;
}
