#include "model/export/swoop-baked-moves.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-pieces.h"
#include "model/export/swoop-baked-timers.h"
#include "model/export/swoop-breaks.h"

#define KEYS_PER_COPY 20 /* what one costs in a move, however still it is */

static guint
count_moves (SwoopBakedCopy baked)
{
  return swoop_list_length (swoop_baked_copy_get_compiled (baked)->detail.moves);
}

/* Returns FALSE if it has no parent. */
static gboolean
go_to_parent (SwoopBakedCopy *baked)
{
  SwoopLink link = swoop_baked_copy_get_compiled (*baked)->detail.rules.parent.link;

  if (link.is_set)
    *baked = swoop_baked_copy_follow (*baked, link);
  return link.is_set;
}

gboolean
swoop_baked_copy_is_in_moves (SwoopBakedCopy baked)
{
  if (baked.actor == SWOOP_THE_VIEW || swoop_baked_copy_is_particle (baked))
    return FALSE;
  while (count_moves (baked) == 0)
    if (!go_to_parent (&baked))
      return FALSE;
  return TRUE;
}

/* The copy of @actor that @baked is or rides on, or -1. */
static int
find_carrier (SwoopBakedCopy baked, int actor)
{
  while (baked.actor != actor)
    if (!go_to_parent (&baked))
      return -1;
  return baked.copy;
}

static void
make_call (SwoopBakedCall *call, SwoopBakedCopy baked, guint index)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  const SwoopCompiledActor *body = swoop_detail_move (&actor->detail, index)->body;
  double offset = swoop_actor_scene_start (body->source) - swoop_actor_scene_start (actor->source);
  double start = swoop_compiled_copy (actor, (guint) baked.copy)->start + offset;

  *call = (SwoopBakedCall){ baked.actor, baked.copy, (int) index, swoop_baked_copy_scene_time (baked, start),
                            body->repeats ? INFINITY : fmax (body->duration - 2 * SWOOP_BREAK_SLACK, 0) };
  swoop_player_init (&call->player, baked.job->motion, baked.actor);
  swoop_player_set_memory (&call->player, call->notes, G_N_ELEMENTS (call->notes), INFINITY);
  swoop_player_seek (&call->player, call->time);
  swoop_player_call (&call->player, baked.actor, baked.copy, body->name, &(SwoopCall){ SWOOP_NO_BLEND });
}

static void
add_events (SwoopBakedMove *move, SwoopBakedCopy baked, SwoopTimer timer, const GArray *cues)
{
  for (guint serial = 0; move->events->len < SWOOP_MAX_BAKED_EVENTS; serial++)
    {
      SwoopTripFiring firing = swoop_timer_get_firing (&timer, serial);
      const SwoopCue *cue;
      SwoopPose pose;
      SwoopEvent event;

      if (firing.time > move->span.until + SWOOP_BREAK_SLACK)
        return;
      cue = &g_array_index (cues, SwoopCue, firing.cue);
      pose = swoop_baked_copy_pose (baked, firing.time);
      event = (SwoopEvent){ firing.time, baked.actor,      baked.copy,  cue->name,
                            cue->data,   (int) firing.cue, .x = pose.x, .y = pose.y };
      g_array_append_val (move->events, event);
    }
}

static int
compare_events (gconstpointer a, gconstpointer b)
{
  return swoop_compare_doubles (&((const SwoopEvent *) a)->time, &((const SwoopEvent *) b)->time);
}

static void
add_riders (SwoopBakedMove *move, SwoopBakedCopy owner)
{
  for (SwoopBakedCopy baked = { owner.job }; baked.actor < owner.job->motion->actor_count; baked.actor++)
    for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked) && !swoop_baked_copy_is_particle (baked);
         baked.copy++)
      {
        int carrier = find_carrier (baked, owner.actor);

        if (carrier < 0)
          break;
        baked.call = &move->calls[carrier];
        g_array_append_val (move->copies, baked);
      }
}

static SwoopBakedMove
make_move (SwoopBakedCopy baked, guint index)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  const SwoopCompiledMove *record = swoop_detail_move (&actor->detail, index);
  const SwoopCompiledActor *body = record->body;
  double fps = baked.job->motion->fps;
  SwoopBakedMove move = { actor->name,
                          body->name,
                          { 0, fmax (body->duration, 1 / fps), fps },
                          body->repeats && body->intro == 0,
                          g_array_new (FALSE, FALSE, sizeof (SwoopBakedCopy)),
                          g_array_new (FALSE, FALSE, sizeof (SwoopEvent)),
                          g_new (SwoopBakedCall, actor->copies->len) };

  for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked); baked.copy++)
    {
      make_call (&move.calls[baked.copy], baked, index);
      baked.call = &move.calls[baked.copy];
      add_events (&move, baked, swoop_compiled_timer (body, 0), body->cues);
      for (guint i = 0; i < swoop_list_length (record->rules.timers); i++)
        add_events (&move, baked, g_array_index (record->rules.timers, SwoopTimer, i), body->cues);
    }
  g_array_sort (move.events, compare_events);
  add_riders (&move, baked);
  return move;
}

static void
clear_move (gpointer data)
{
  SwoopBakedMove *move = data;

  g_array_unref (move->copies);
  g_array_unref (move->events);
  g_free (move->calls);
}

static double
estimate_keys (const SwoopBakedMove *move)
{
  double keys = move->events->len;

  for (guint i = 0; i < move->copies->len; i++)
    keys += KEYS_PER_COPY + swoop_breaks_estimate_keys (g_array_index (move->copies, SwoopBakedCopy, i),
                                                        ~(1u << SWOOP_CHANNEL_DISTANCE), move->span);
  return keys;
}

GArray *
swoop_baked_moves_list (const SwoopExportJob *job, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SwoopBakedMove));
  double keys = 0;

  g_array_set_clear_func (moves, clear_move);
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    for (guint i = 0; i < count_moves (baked) && !swoop_baked_copy_is_particle (baked); i++)
      {
        SwoopBakedMove move = make_move (baked, i);

        g_array_append_val (moves, move);
        keys += estimate_keys (&move);
        if (!swoop_bake_check_keys (keys, error))
          return NULL;
      }
  return g_steal_pointer (&moves);
}
