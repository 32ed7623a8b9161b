#include "model/compiler/swoop-influences.h"

#include "model/base/swoop-error.h"
#include "model/compiler/swoop-move-rules.h"
#include "model/compiler/swoop-pieces.h"

#include <glib/gi18n.h>

/* As many as a runtime reads for one pose. */
#define MAX_READINGS 10000

#define CHANNEL(name) (1U << SWOOP_CHANNEL_##name)
#define PLACE (CHANNEL (POSITION) | CHANNEL (X) | CHANNEL (Y) | CHANNEL (WIGGLE))
#define TURN (CHANNEL (FACING) | CHANNEL (ROTATION))
#define SIZE (CHANNEL (SCALE_X) | CHANNEL (SCALE_Y))

/* Some channels of one copy's pose, as they were `delay` seconds ago. It has no padding. */
typedef struct
{
  guint actor, copy;
  guint64 channels;
  double delay;
  double until; /* the scene time after which it no longer counts */
} Reading;

typedef struct
{
  const SwoopCurve *curve;
  const SwoopActor *actor;
  double start; /* on the actor's clock, from its first start */
  double delay, until;
} Influence;

struct SwoopInfluences
{
  SwoopLinker *linker;
  const SwoopActor *follower;
  GHashTable *readings; /* as GBytes */
  GArray *list;
};

static gboolean add_reading (SwoopInfluences *influences, Reading reading, GError **error);

SwoopInfluences *
swoop_influences_new (SwoopLinker *linker, const SwoopActor *follower)
{
  SwoopInfluences *influences = g_new (SwoopInfluences, 1);

  *influences = (SwoopInfluences){
    linker,
    follower,
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),
    g_array_new (FALSE, FALSE, sizeof (Influence)),
  };
  return influences;
}

void
swoop_influences_free (SwoopInfluences *influences)
{
  g_hash_table_unref (influences->readings);
  g_array_unref (influences->list);
  g_free (influences);
}

/* @cause has %s for the actor that is @to_blame. */
static gboolean
refuse (const SwoopInfluences *influences, const char *cause, const SwoopActor *to_blame, GError **error)
{
  const SwoopActor *leader =
      swoop_scene_find_actor (influences->linker->scene, influences->follower->follow.actor_id);
  g_autofree char *clause = g_strdup_printf (cause, to_blame->info.name);

  /* Translators: the third %s is a clause such as: “Hero” is live. */
  return swoop_fail (error, SWOOP_ERROR_INVALID,
                     _ ("“%s” cannot follow “%s”, because %s. Give it a parent with a delay instead."),
                     influences->follower->info.name, leader->info.name, clause);
}

static double
get_scene_time (const Influence *influence, double own_time)
{
  return influence->delay + swoop_actor_scene_time (influence->actor, own_time);
}

static void
add_curve (SwoopInfluences *influences, Influence influence, const SwoopCurve *curve)
{
  influence.curve = curve;
  if (curve != NULL)
    g_array_append_val (influences->list, influence);
}

/* Of @reading, only its own actor, copy, delay and end are used. */
static gboolean
add_link (SwoopInfluences *influences, Reading reading, SwoopLink link, guint64 channels, double delay,
          GError **error)
{
  const SwoopCompiledActor *const *compiled = influences->linker->compiled;
  guint copy;

  if (!link.is_set)
    return TRUE;
  copy = swoop_link_choose_copy (link, reading.copy, compiled[reading.actor]->copies->len,
                                 compiled[link.actor]->copies->len);
  return add_reading (influences,
                      (Reading){ (guint) link.actor, copy, channels, reading.delay + delay, reading.until },
                      error);
}

static guint64
list_inherited (const SwoopCompiledParent *parent)
{
  return PLACE | SIZE | (parent->rotation ? TURN : 0) | (parent->zoom ? CHANNEL (ZOOM) : 0);
}

/* A target counts for ever only if a key of the cycle, or the key at which the trip ends, goes by it. */
static gboolean
add_shifts (SwoopInfluences *influences, Reading reading, const SwoopRules *rules, Influence own,
            GError **error)
{
  const SwoopCurve *leg = swoop_rules_get_curve (rules, "leg");
  double first_kept, settled;

  if (leg == NULL)
    return TRUE;
  first_kept = floor (swoop_pieces_value (leg, leg->repeat_from).x);
  settled = get_scene_time (&own, own.start + leg->repeat_from);
  add_curve (influences, own, leg);
  for (guint i = 0; i < rules->shifts->len; i++)
    {
      const SwoopCompiledShift *shift = &g_array_index (rules->shifts, SwoopCompiledShift, i);
      Reading during = reading;

      if (i < first_kept || (shift->lock && leg->repeat_from == leg->end))
        during.until = fmin (reading.until, settled);
      if (!add_link (influences, during, shift->to, PLACE, 0, error) ||
          !add_link (influences, during, shift->with, PLACE, 0, error))
        return FALSE;
    }
  return TRUE;
}

/* @own has when the body begins. */
static gboolean
add_body (SwoopInfluences *influences, Reading reading, const SwoopCompiledActor *body,
          const SwoopRules *rules, Influence own, GError **error)
{
  const SwoopCompiledActor *compiled = influences->linker->compiled[reading.actor];
  const SwoopCompiledCopy *copy = swoop_compiled_copy (body, reading.copy);
  Influence wiggle = own;

  wiggle.start = swoop_compiled_copy (compiled, reading.copy)->start - compiled->start - copy->phase;
  for (guint i = 0; i < copy->curves.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (body->curves, copy->curves.indices[i]);

      if (reading.channels & (1U << curve->channel))
        add_curve (influences, curve->channel == SWOOP_CHANNEL_WIGGLE ? wiggle : own, curve);
    }
  if (reading.channels & TURN)
    {
      add_curve (influences, own, swoop_rules_get_curve (rules, "aim"));
      if (!add_link (influences, reading, rules->aim.link, PLACE, rules->aim.delay, error))
        return FALSE;
    }
  return add_link (influences, reading, rules->parent.link, list_inherited (&rules->parent),
                   rules->parent.delay, error) &&
         add_shifts (influences, reading, rules, own, error);
}

/* Its own position is not played, but it breaks where each blend ends. */
static gboolean
add_chain (SwoopInfluences *influences, Reading reading, Influence own, GError **error)
{
  const SwoopCompiledActor *compiled = influences->linker->compiled[reading.actor];
  double until = reading.until;

  add_curve (influences, own, g_ptr_array_index (compiled->curves, 0));
  for (int i = 0; i >= 0; i = swoop_detail_move (&compiled->detail, i)->next)
    {
      const SwoopCompiledMove *move = swoop_detail_move (&compiled->detail, i);

      reading.until = until;
      if (move->next >= 0)
        reading.until = fmin (until, get_scene_time (&own, own.start + move->body->duration));
      own.until = reading.until;
      if (!add_body (influences, reading, move->body, &move->rules, own, error))
        return FALSE;
      own.start += move->body->duration;
    }
  return TRUE;
}

static gboolean
has_move_on_call (const SwoopDetail *detail)
{
  for (guint i = 0; i < swoop_list_length (detail->moves); i++)
    if (swoop_detail_move (detail, i)->body->source->on_call)
      return TRUE;
  return FALSE;
}

static gboolean
add_reading (SwoopInfluences *influences, Reading reading, GError **error)
{
  const SwoopCompiledActor *compiled = influences->linker->compiled[reading.actor];
  const SwoopActor *actor = swoop_scene_actor (influences->linker->scene, reading.actor);
  Influence own = { NULL, actor, 0, reading.delay, reading.until };

  if (!g_hash_table_add (influences->readings, g_bytes_new (&reading, sizeof reading)))
    return TRUE;
  if (actor->live)
    return refuse (influences, _ ("“%s” is live"), actor, error);
  if (has_move_on_call (&compiled->detail))
    return refuse (influences, _ ("“%s” has a move on call"), actor, error);
  if (g_hash_table_size (influences->readings) > MAX_READINGS)
    return refuse (influences, _ ("“%s” is one of too many actors that it depends on"), actor, error);
  own.start = swoop_compiled_copy (compiled, reading.copy)->start - compiled->start;
  if (compiled->detail.chained)
    return add_chain (influences, reading, own, error);
  return add_body (influences, reading, compiled, &compiled->detail.rules, own, error);
}

gboolean
swoop_influences_add_position (SwoopInfluences *influences, guint actor, guint copy, GError **error)
{
  return add_reading (influences, (Reading){ actor, copy, PLACE, 0, INFINITY }, error);
}

gboolean
swoop_influences_add_space (SwoopInfluences *influences, const SwoopCompiledParent *parent, guint parent_copy,
                            GError **error)
{
  return add_reading (
      influences,
      (Reading){ (guint) parent->link.actor, parent_copy, list_inherited (parent), parent->delay, INFINITY },
      error);
}

static SwoopRepetition
get_repetition (const Influence *influence)
{
  SwoopRepetition repetition = swoop_curve_get_repetition (influence->curve, influence->start);
  const GArray *holds = influence->actor->holds;
  double start = influence->delay + swoop_actor_scene_start (influence->actor);

  if (isfinite (influence->until))
    return (SwoopRepetition){ influence->until, 0 };
  /* A wiggle has a phase, but stands still until its copy starts. */
  repetition.from = get_scene_time (influence, fmax (repetition.from, 0));
  if (holds->len > 0 && repetition.period > 0)
    repetition.from = fmax (repetition.from, start + swoop_hold_end (swoop_hold (holds, holds->len - 1)));
  return repetition;
}

gboolean
swoop_influences_find_repetition (const SwoopInfluences *influences, SwoopRepetition *repetition,
                                  GError **error)
{
  *repetition = (SwoopRepetition){ -INFINITY, 0 };
  for (guint i = 0; i < influences->list->len; i++)
    {
      const Influence *influence = &g_array_index (influences->list, Influence, i);

      if (!swoop_repetition_join (repetition, get_repetition (influence)))
        return refuse (influences, _ ("the motion of “%s” never settles into one period with the rest"),
                       influence->actor, error);
    }
  return TRUE;
}

static void
list_breaks (const Influence *influence, double from, double until, GArray *times, SwoopBudget *budget)
{
  const SwoopActor *actor = influence->actor;
  double start = influence->delay + swoop_actor_scene_start (actor);
  guint first = times->len;

  swoop_curve_list_breaks (influence->curve, influence->start,
                           swoop_actor_own_time (actor, from - influence->delay),
                           swoop_actor_own_time (actor, until - influence->delay), times, budget);
  for (guint i = first; i < times->len; i++)
    g_array_index (times, double, i) = get_scene_time (influence, g_array_index (times, double, i));
  for (guint i = 0; i < actor->holds->len; i++)
    {
      const SwoopHold *hold = swoop_hold (actor->holds, i);
      double edges[] = { start + hold->time, start + swoop_hold_end (hold) };

      g_array_append_vals (times, edges, G_N_ELEMENTS (edges));
    }
  g_array_append_val (times, until);
}

void
swoop_influences_list_breaks (const SwoopInfluences *influences, double from, double until, GArray *times,
                              SwoopBudget *budget)
{
  for (guint i = 0; i < influences->list->len && swoop_budget_expect (budget, times->len); i++)
    {
      const Influence *influence = &g_array_index (influences->list, Influence, i);

      list_breaks (influence, from, fmin (until, influence->until), times, budget);
    }
}

gint64
swoop_influences_count_pieces (const SwoopInfluences *influences)
{
  gint64 count = 0;

  for (guint i = 0; i < influences->list->len; i++)
    count += g_array_index (influences->list, Influence, i).curve->pieces->len;
  return count;
}
