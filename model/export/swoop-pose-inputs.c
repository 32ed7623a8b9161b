#include "model/export/swoop-pose-inputs.h"

#include "model/compiler/swoop-move-rules.h"
#include "model/compiler/swoop-pieces.h"

/* Past this many, the pose is taken never to repeat, and the fitting finds its breaks by itself. */
#define MAX_VISITS 1000

#define ON(channel) (1u << SWOOP_CHANNEL_##channel)
#define PLACE (ON (POSITION) | ON (WIGGLE) | ON (X) | ON (Y))
#define TURN (ON (FACING) | ON (ROTATION))
#define SCALE (ON (SCALE_X) | ON (SCALE_Y))

/* One copy, as the pose reads it. */
typedef struct
{
  int actor, copy;
  guint channels;
  double delay, until, memory; /* as in an input */
} Visit;

typedef struct
{
  SwoopBakedCopy baked;
  GArray *inputs, *visits;
} Search;

/* A body as that copy plays it. */
typedef struct
{
  Visit visit;
  const SwoopCompiledActor *body;
  const SwoopRules *rules;
  SwoopPoseInput timing; /* with no curve */
} Playing;

static void visit_copy (Search *search, Visit visit);

gboolean
swoop_curve_is_constant (const SwoopCurve *curve)
{
  const SwoopVec *c = swoop_curve_piece (curve, 0)->c;

  return curve->pieces->len == 1 && swoop_vec_is_zero (c[1]) && swoop_vec_is_zero (c[2]) &&
         swoop_vec_is_zero (c[3]);
}

double
swoop_pose_input_time (const SwoopPoseInput *input, double reading)
{
  return input->delay + (input->clock.job ? swoop_baked_copy_scene_time (input->clock, reading) : reading);
}

double
swoop_pose_input_reading (const SwoopPoseInput *input, double time)
{
  time -= input->delay;
  return input->clock.job ? swoop_baked_copy_clock_time (input->clock, time) : time;
}

static void
add_instant (Search *search, double time)
{
  g_array_append_vals (search->inputs, &(SwoopPoseInput){ .start = time, .until = INFINITY }, 1);
}

static void
add_curve (Search *search, SwoopPoseInput input, const SwoopCurve *curve)
{
  input.curve = curve;
  if (curve != NULL && !swoop_curve_is_constant (curve))
    g_array_append_val (search->inputs, input);
}

static void
add_named_curve (Search *search, const Playing *playing, const char *name)
{
  add_curve (search, playing->timing, swoop_rules_get_curve (playing->rules, name));
}

/* The time at which it has been played once. */
static double
find_end (const Playing *playing)
{
  return swoop_pose_input_time (&playing->timing, playing->timing.start + playing->body->duration);
}

static const SwoopCompiledActor *
get_actor (const Search *search, int actor)
{
  return g_ptr_array_index (search->baked.job->compiled->actors, actor);
}

static void
follow_link (Search *search, Visit visit, SwoopLink link, guint channels, double delay)
{
  if (!link.is_set)
    return;
  visit.copy =
      swoop_baked_copy_follow ((SwoopBakedCopy){ search->baked.job, visit.actor, visit.copy }, link).copy;
  visit.actor = link.actor;
  visit.channels = channels;
  visit.delay += delay;
  visit_copy (search, visit);
}

/* A body that has ended rests on its last key. */
static void
add_shifts (Search *search, const Playing *playing)
{
  const GArray *shifts = playing->rules->shifts;

  add_named_curve (search, playing, "leg");
  add_named_curve (search, playing, "heading");
  for (guint i = 0; i < shifts->len; i++)
    {
      const SwoopCompiledShift *shift = &g_array_index (shifts, SwoopCompiledShift, i);
      Visit visit = playing->visit;

      if (!playing->body->repeats && (i + 1 < shifts->len || shift->lock))
        visit.until = fmin (visit.until, find_end (playing));
      if (shift->lock)
        visit.memory += playing->body->cycle;
      follow_link (search, visit, shift->to, PLACE, 0);
      follow_link (search, visit, shift->with, PLACE, 0);
    }
}

/* Those of its own that @channels depend on. */
static guint
widen (const SwoopRules *rules, guint channels)
{
  gboolean shifts = swoop_list_length (rules->shifts) > 0;

  if (rules->aim.link.is_set && channels & TURN)
    channels |= PLACE | SCALE;
  if (shifts && channels & (TURN | ON (SCALE_X)))
    channels |= ON (POSITION) | ON (FACING);
  if (rules->parent.link.is_set && channels & PLACE)
    channels |= PLACE;
  return channels;
}

static guint
list_inherited (const SwoopCompiledParent *parent, guint channels)
{
  guint inherited = channels & (PLACE | ON (Z));

  if (parent->opacity)
    inherited |= channels & ON (OPACITY);
  if (parent->rotation && channels & (PLACE | TURN))
    inherited |= TURN;
  if (channels & (PLACE | TURN | SCALE))
    inherited |= SCALE;
  if (parent->zoom && channels & (PLACE | SCALE))
    inherited |= ON (ZOOM);
  return inherited;
}

static void
add_curves (Search *search, const Playing *playing, guint channels)
{
  const SwoopCompiledCopy *copy = swoop_compiled_copy (playing->body, (guint) playing->visit.copy);
  const SwoopCompiledActor *actor = get_actor (search, playing->visit.actor);
  SwoopPoseInput wiggle = playing->timing;

  /* It runs on through the moves. */
  wiggle.zero = swoop_compiled_copy (actor, (guint) playing->visit.copy)->start - copy->phase;
  for (guint i = 0; i < copy->curves.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (playing->body->curves, copy->curves.indices[i]);

      if (channels & 1u << curve->channel)
        add_curve (search, curve->channel == SWOOP_CHANNEL_WIGGLE ? wiggle : playing->timing, curve);
    }
  for (guint i = 0; i < G_N_ELEMENTS (swoop_tint_curves) && channels & SWOOP_TINT_CHANNELS; i++)
    add_named_curve (search, playing, swoop_tint_curves[i]);
}

static void
add_body (Search *search, const Playing *playing)
{
  const SwoopRules *rules = playing->rules;
  guint channels = widen (rules, playing->visit.channels);

  add_curves (search, playing, channels);
  if (playing->body->vanishes)
    add_instant (search,
                 swoop_pose_input_time (&playing->timing, playing->timing.start + playing->body->duration +
                                                              3 * SWOOP_BREAK_SLACK));
  follow_link (search, playing->visit, rules->parent.link, list_inherited (&rules->parent, channels),
               rules->parent.delay);
  if (swoop_list_length (rules->shifts) > 0 && channels & PLACE)
    add_shifts (search, playing);
  if (rules->aim.link.is_set && channels & TURN)
    {
      add_named_curve (search, playing, "aim");
      follow_link (search, playing->visit, rules->aim.link, PLACE, rules->aim.delay);
    }
}

/* @playing is the actor's own body. Goes through the moves of its order, or through just the one that @call
 * names. */
static void
add_moves (Search *search, Playing playing, const SwoopBakedCall *call)
{
  const SwoopDetail *detail = &playing.body->detail;

  for (int index = call ? call->move : 0; index >= 0;)
    {
      const SwoopCompiledMove *move = swoop_detail_move (detail, (guint) index);
      Playing part = { playing.visit, move->body, &move->rules, playing.timing };

      index = call ? -1 : move->next;
      if (index >= 0)
        part.visit.until = part.timing.until = fmin (part.visit.until, find_end (&part));
      add_body (search, &part);
      add_instant (search, swoop_pose_input_time (&part.timing, part.timing.start));
      add_instant (search, swoop_pose_input_time (&part.timing, part.timing.start + move->blend));
      playing.timing.start = playing.timing.zero = playing.timing.start + move->body->duration;
    }
}

static gboolean
claim_visit (Search *search, Visit visit)
{
  for (guint i = 0; i < search->visits->len; i++)
    {
      const Visit *other = &g_array_index (search->visits, Visit, i);

      if (other->actor == visit.actor && other->copy == visit.copy && other->channels == visit.channels &&
          other->delay == visit.delay && other->until == visit.until && other->memory == visit.memory)
        return FALSE;
    }
  if (search->visits->len == MAX_VISITS)
    {
      add_instant (search, INFINITY);
      return FALSE;
    }
  g_array_append_val (search->visits, visit);
  return TRUE;
}

static void
add_holds (Search *search, const GArray *holds, Visit visit)
{
  for (guint i = 0; i < swoop_list_length (holds); i++)
    {
      const SwoopCompiledHold *hold = &g_array_index (holds, SwoopCompiledHold, i);

      add_instant (search, visit.delay + hold->time);
      add_instant (search, visit.delay + hold->time + fmax (hold->duration, 0));
    }
}

static void
visit_copy (Search *search, Visit visit)
{
  const SwoopCompiledActor *actor = get_actor (search, visit.actor);
  const SwoopBakedCall *call = search->baked.call;
  double start = swoop_compiled_copy (actor, (guint) visit.copy)->start;
  SwoopBakedCopy clock = { search->baked.job, visit.actor };
  Playing playing = {
    visit, actor, &actor->detail.rules, { NULL, start, start, clock, visit.delay, visit.until, visit.memory }
  };

  if (!claim_visit (search, visit))
    return;
  if (call != NULL && call->actor == visit.actor && call->copy == visit.copy)
    {
      playing.timing.clock.job = NULL;
      playing.timing.start = playing.timing.zero = call->time;
      add_moves (search, playing, call);
      return;
    }
  add_holds (search, actor->detail.holds, visit);
  if (actor->appears)
    add_instant (search, swoop_pose_input_time (&playing.timing, start));
  if (actor->detail.chained)
    add_moves (search, playing, NULL);
  else
    add_body (search, &playing);
}

static void
add_view (Search *search, Visit visit)
{
  g_autoptr (GArray) cuts = swoop_export_view_list_cuts (search->baked.job);

  for (visit.actor = 0; visit.actor < search->baked.job->motion->actor_count; visit.actor++)
    if (swoop_baked_copy_is_camera ((SwoopBakedCopy){ search->baked.job, visit.actor }))
      {
        g_array_set_size (search->visits, 0);
        visit_copy (search, visit);
      }
  for (guint i = 1; i < cuts->len; i++)
    add_instant (search, g_array_index (cuts, SwoopCut, i).time);
}

static void
add_particle (Search *search, const SwoopBakedParticle *particle)
{
  add_instant (search, particle->life.from);
  add_instant (search, particle->life.until);
  add_instant (search, particle->life.until + 1 / particle->life.fps);
}

GArray *
swoop_list_pose_inputs (SwoopBakedCopy baked, guint channels)
{
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  Search search = { baked, g_array_new (FALSE, FALSE, sizeof (SwoopPoseInput)), visits };
  Visit visit = { baked.actor, baked.copy, channels, baked.call ? -baked.call->time : 0, INFINITY };

  if (baked.actor == SWOOP_THE_VIEW)
    add_view (&search, visit);
  else if (swoop_baked_copy_is_particle (baked))
    add_particle (&search, swoop_baked_copy_get_particle (baked));
  else
    visit_copy (&search, visit);
  return search.inputs;
}
