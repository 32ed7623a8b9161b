#include "model/compiler/swoop-emitters.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-actor-compiler.h"
#include "model/compiler/swoop-particle-count.h"

#include <glib/gi18n.h>

/* What an emitter needs to know of its template. */
typedef struct
{
  double duration;
  gboolean ends;
  double last_birth;  /* of the particles that it fires in turn, on its own clock */
  double their_span;  /* from such a birth until all that comes of it has died */
  double their_count; /* the most of them that are alive, for one particle at a rate of 1 */
} Template;

static gboolean add_emitters (SwoopLinker *linker, SwoopCompiledActor *body, SwoopRules *rules, double *alive,
                              GError **error);

static double
measure_volleys (const SwoopCompiledEmitter *emitter)
{
  return (emitter->volleys - 1) * emitter->interval;
}

/* All its particles share one pose, which another actor's position would undo. */
static gboolean
check_template (const GArray *sources, GError **error)
{
  for (guint i = 0; i < sources->len; i++)
    {
      const SwoopActor *move = g_array_index (sources, SwoopMoveSource, i).actor;

      if (move->aim.actor_id != 0 || move->follow.actor_id != 0 || swoop_actor_has_shifts (move))
        return swoop_fail (
            error, SWOOP_ERROR_INVALID,
            _ ("“%s” is a template, so it cannot aim at, follow or go to anything. Aim its emitter instead."),
            g_array_index (sources, SwoopMoveSource, 0).actor->info.name);
    }
  return TRUE;
}

/* A template may ride on its own emitter, and so come after it. It is small, and is compiled here again. */
static gboolean
measure_template (SwoopLinker *linker, guint index, Template *template, GError **error)
{
  g_auto (SwoopItemIndex) paths = { linker->scene->paths };
  g_autoptr (GArray) sources = swoop_list_move_sources (linker->scene, index, &paths);
  g_autoptr (SwoopCompiledActor) compiled = NULL;
  SwoopSceneBudget budget = SWOOP_FULL_SCENE_BUDGET;
  SwoopRules *rules;

  if (!check_template (sources, error))
    return FALSE;
  compiled = swoop_compile_actor (sources, linker->tolerance, NULL, &budget, error);
  if (compiled == NULL)
    return FALSE;
  rules = &compiled->detail.rules;
  *template = (Template){ compiled->duration, isfinite (compiled->end) && compiled->duration > 0 };
  if (!add_emitters (linker, compiled, rules, &template->their_count, error))
    return FALSE;
  for (guint i = 0; i < swoop_list_length (rules->emitters); i++)
    {
      const SwoopCompiledEmitter *emitter = &g_array_index (rules->emitters, SwoopCompiledEmitter, i);

      template->their_span = fmax (template->their_span, emitter->reach - measure_volleys (emitter));
      template->last_birth =
          fmax (template->last_birth,
                swoop_find_last_firing (compiled, rules, emitter->cue) + measure_volleys (emitter));
    }
  return TRUE;
}

static const Template *
find_template (SwoopLinker *linker, guint index, GError **error)
{
  Template template;

  if (linker->templates == NULL)
    linker->templates = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (!g_hash_table_contains (linker->templates, GUINT_TO_POINTER (index)) &&
      measure_template (linker, index, &template, error))
    g_hash_table_insert (linker->templates, GUINT_TO_POINTER (index), g_memdup2 (&template, sizeof template));
  return g_hash_table_lookup (linker->templates, GUINT_TO_POINTER (index));
}

static SwoopCompiledEmitter
make_emitter (SwoopLinker *linker, const SwoopActor *holder, const SwoopEmit *emit, guint cue)
{
  SwoopCompiledEmitter emitter = {
    .cue = cue,
    .template = (guint) swoop_item_index_find (&linker->actors, emit->actor_id, 0),
    .count = emit->count,
    .volleys = emit->volleys,
    .aim = swoop_linker_make_link (linker, holder, emit->aim_id),
    .arc = emit->arc,
    .angle = emit->angle,
    .interval = emit->interval,
    .spin = emit->spin,
    .radius = emit->radius,
    .life = emit->life,
    .gravity = emit->gravity,
    .jitter_angle = emit->jitter.angle,
    .jitter_speed = emit->jitter.speed,
    .jitter_position = emit->jitter.position,
    .jitter_scale = emit->jitter.scale,
    .seed = emit->jitter.seed,
  };

  for (guint i = 0; i < swoop_emit_count_speeds (emit); i++)
    {
      double rate = swoop_emit_speed (emit, i);

      SWOOP_LIST_ADD (emitter.speeds, rate);
    }
  return emitter;
}

/* Sets its reach, and returns the most particles that one firing has alive. */
static double
measure_emitter (SwoopCompiledEmitter *emitter, const Template *template)
{
  double slowest = INFINITY, fastest = 0, life, span, volleys = emitter->volleys;

  for (guint i = 0; i < emitter->speeds->len; i++)
    {
      slowest = fmin (slowest, g_array_index (emitter->speeds, double, i) * (1 - emitter->jitter_speed));
      fastest = fmax (fastest, g_array_index (emitter->speeds, double, i));
    }
  life = emitter->life > 0 ? emitter->life : template->duration / slowest;
  span = fmax (life, fmin (life, template->last_birth / slowest) + template->their_span);
  emitter->reach = measure_volleys (emitter) + span;
  if (emitter->interval > 0)
    volleys = fmin (volleys, ceil (span / emitter->interval));
  return volleys * emitter->count * emitter->speeds->len *
         (1 + template->their_count * (isinf (template->last_birth) ? fastest : 1));
}

/* @alive receives the most particles that one copy may have. */
static gboolean
add_emitters (SwoopLinker *linker, SwoopCompiledActor *body, SwoopRules *rules, double *alive, GError **error)
{
  g_autoptr (GArray) each_firing = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < body->cues->len; i++)
    {
      const SwoopCue *cue = &g_array_index (body->cues, SwoopCue, i);
      SwoopCompiledEmitter *added, emitter;
      const Template *template;
      double count;

      if (cue->emit.actor_id == 0)
        continue;
      emitter = make_emitter (linker, body->source, &cue->emit, i);
      SWOOP_LIST_ADD (rules->emitters, emitter);
      added = &g_array_index (rules->emitters, SwoopCompiledEmitter, rules->emitters->len - 1);
      template = find_template (linker, added->template, error);
      if (template == NULL)
        return FALSE;
      if (added->life == 0 && !template->ends)
        return swoop_fail (error, SWOOP_ERROR_INVALID,
                           _ ("The event “%s” of “%s” needs a “life”, since its template “%s” never ends"),
                           cue->name, body->source->info.name,
                           swoop_scene_actor (linker->scene, added->template)->info.name);
      count = measure_emitter (added, template);
      g_array_append_val (each_firing, count);
    }
  *alive = swoop_count_most_alive (body, rules, each_firing);
  return TRUE;
}

gboolean
swoop_link_emitters (SwoopLinker *linker, SwoopCompiledActor *compiled, GError **error)
{
  SwoopDetail *detail = &compiled->detail;
  double most = 0, alive = 0;

  if (swoop_events_find_emitter (compiled->cues, 0) == NULL)
    return TRUE;
  for (guint i = 0; i < swoop_list_length (detail->moves); i++)
    {
      SwoopCompiledMove *move = swoop_detail_move (detail, i);

      if (!add_emitters (linker, move->body, &move->rules, &alive, error))
        return FALSE;
      most = fmax (most, alive);
    }
  if (!add_emitters (linker, compiled, &detail->rules, &alive, error))
    return FALSE;
  most = fmax (most, alive) * swoop_count_copies_at_once (compiled);
  compiled->most_alive = most;
  if (most > SWOOP_MAX_ALIVE_PARTICLES)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("“%s” could have %s particles alive at once, and the limit is %d"), compiled->name,
                       swoop_number_rounded (most, 0).text, SWOOP_MAX_ALIVE_PARTICLES);
  if (swoop_detail_complete (detail).reach > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("The particles of “%s” last for more than the limit of %s seconds"), compiled->name,
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  return TRUE;
}
