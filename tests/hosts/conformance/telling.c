#include "telling.h"

#include "answers.h"

#include <stdlib.h>

#define DEFAULT_WINDOW 10
#define MAX_PARTICLES 1000

/* Few enough that the long game makes the player drop some. */
static SwoopNote notes[256];
static SwoopParticle particles[MAX_PARTICLES];

void
give_memory (SwoopPlayer *player)
{
  swoop_player_set_memory (player, notes, G_N_ELEMENTS (notes), DEFAULT_WINDOW);
}

/* NULL if there is none. */
static const char *
name_move (const SwoopMotion *motion, int actor, int move)
{
  SwoopMoveInfo info;

  swoop_motion_move_info (motion, actor, move, &info);
  return info.name;
}

static SwoopResult
put_whole_pose (const SwoopMotion *motion, SwoopResult result, const SwoopPose *pose)
{
  if (result != SWOOP_OK)
    return result;
  put_pose (result, pose);
  PUT (pose->actor, pose->copy);
  put_text (name_move (motion, pose->actor, pose->move));
  PUT (pose->progress, pose->tint_r, pose->tint_g, pose->tint_b, pose->jumped);
  return result;
}

static void
put_whole_event (const SwoopEvent *event, void *data)
{
  const Question *question = data;

  if (question->only_copy >= 0 && question->only_copy != event->copy)
    return;
  put_event (event);
  PUT (event->timer);
  put_text (name_move (question->motion, event->actor, event->move));
  PUT (event->ended, event->began, event->x, event->y, event->z);
}

static int
compare_ids (const void *a, const void *b)
{
  long long first = ((const SwoopParticle *) a)->id, second = ((const SwoopParticle *) b)->id;

  return (first > second) - (first < second);
}

static SwoopResult
put_particles (SwoopResult result, int count)
{
  if (result != SWOOP_OK)
    return result;
  qsort (particles, count, sizeof *particles, compare_ids);
  for (const SwoopParticle *p = particles; p < particles + count; p++)
    PUT ((double) p->id, p->actor, p->emitter, p->copy, p->born, p->x, p->y, p->z, p->rotation, p->scale_x,
         p->scale_y, p->opacity, p->tint_r, p->tint_g, p->tint_b, p->frame, p->sheet_frame);
  return result;
}

static SwoopResult
answer_details (const Question *q, const double *n)
{
  SwoopActorInfo actor;
  SwoopMoveInfo move;

  for (int i = 0; swoop_motion_actor_info (q->motion, i, &actor) == SWOOP_OK; i++)
    {
      PUT (actor.parent, actor.live, actor.is_template, actor.additive, actor.hit_radius, actor.move_count);
      for (int k = 0; swoop_motion_move_info (q->motion, i, k, &move) == SWOOP_OK; k++)
        {
          put_text (move.name);
          PUT (move.duration, move.endless, move.next, move.blend);
        }
    }
  return SWOOP_OK;
}

static SwoopResult
answer_window (const Question *q, const double *n)
{
  q->player->window = n[0];
  return SWOOP_OK;
}

static SwoopResult
answer_forget (const Question *q, const double *n)
{
  return swoop_player_set_memory (q->player, notes, G_N_ELEMENTS (notes), q->player->window);
}

static SwoopResult
answer_step (const Question *q, const double *n)
{
  SwoopResult result;

  q->player->speed = n[1];
  result = swoop_player_advance (q->player, n[0], put_whole_event, (void *) q);
  PUT (q->player->time);
  return result;
}

static SwoopResult
answer_events (const Question *q, const double *n)
{
  int capacity = SWOOP_MAX_STEP_EVENTS + 1;
  g_autofree SwoopEvent *events = g_new (SwoopEvent, capacity);
  int count = swoop_player_list_events (q->player, (int) n[0], n[1], n[2], NULL, events, capacity);

  if (count == capacity)
    return SWOOP_TOO_MANY_EVENTS;
  for (int i = 0; i < count; i++)
    put_whole_event (&events[i], (void *) q);
  return SWOOP_OK;
}

static SwoopResult
answer_poses (const Question *q, const double *n)
{
  int count = swoop_player_count_poses (q->player);
  g_autofree SwoopPose *poses = g_new (SwoopPose, count);
  SwoopResult result = swoop_player_poses (q->player, poses, count, NULL, 0);

  for (int i = 0; i < count; i++)
    put_whole_pose (q->motion, result, &poses[i]);
  return result;
}

static SwoopResult
answer_of (const Question *q, const double *n)
{
  SwoopPose pose;

  return put_whole_pose (q->motion, swoop_player_pose (q->player, (int) n[0], (int) n[1], &pose), &pose);
}

static SwoopResult
answer_at (const Question *q, const double *n)
{
  SwoopPose pose;

  return put_whole_pose (q->motion, swoop_player_pose_at (q->player, (int) n[0], (int) n[1], n[2], &pose),
                         &pose);
}

static SwoopResult
answer_position (const Question *q, const double *n)
{
  return swoop_player_set_position (q->player, (int) n[0], n[1], n[2]);
}

static SwoopResult
answer_position_at (const Question *q, const double *n)
{
  return swoop_player_set_position_at (q->player, (int) n[0], n[1], n[2], n[3]);
}

static SwoopResult
answer_call (const Question *q, const double *n)
{
  const char *move = name_move (q->motion, (int) n[0], (int) n[2]);
  SwoopCall how = { n[3], (int) n[4], q->count > 5, n[5], n[6], n[7], n[8] };

  if (n[3] == -1)
    how.blend = 0;
  else if (n[3] == 0)
    how.blend = SWOOP_NO_BLEND;
  return swoop_player_call (q->player, (int) n[0], (int) n[1], move ? move : "nowhere", &how);
}

static SwoopResult
answer_stop (const Question *q, const double *n)
{
  return swoop_player_stop (q->player, (int) n[0], (int) n[1]);
}

static SwoopResult
answer_particles (const Question *q, const double *n)
{
  double time = q->count > 0 ? n[0] : q->player->time;
  int count;
  SwoopResult result = swoop_player_particles (q->player, time, particles, MAX_PARTICLES, &count);

  return put_particles (result, count);
}

static SwoopResult
answer_hits (const Question *q, const double *n)
{
  SwoopCircle circle = { n[0], n[1], n[2], n[3], n[4] };
  int count;
  SwoopResult result = swoop_player_hits (q->player, &circle, particles, MAX_PARTICLES, &count);

  return put_particles (result, count);
}

static SwoopResult
answer_remove (const Question *q, const double *n)
{
  int count;
  SwoopResult result = swoop_player_particles (q->player, q->player->time, particles, MAX_PARTICLES, &count);

  qsort (particles, MIN (count, MAX_PARTICLES), sizeof *particles, compare_ids);
  for (int i = 0; i < count && result == SWOOP_OK; i += (int) n[0])
    result = swoop_player_remove_particle (q->player, particles[i].id);
  return result;
}

static SwoopResult
answer_remove_id (const Question *q, const double *n)
{
  return swoop_player_remove_particle (q->player, (long long) n[0]);
}

static SwoopResult
answer_clear (const Question *q, const double *n)
{
  return swoop_player_clear_particles (q->player);
}

void
answer_telling (const Question *question, const char *command)
{
  static const struct
  {
    const char *name;
    SwoopResult (*answer) (const Question *question, const double *numbers);
  } commands[] = {
    { "details", answer_details },
    { "window", answer_window },
    { "forget", answer_forget },
    { "step", answer_step },
    { "events", answer_events },
    { "poses", answer_poses },
    { "of", answer_of },
    { "at", answer_at },
    { "position", answer_position },
    { "position-at", answer_position_at },
    { "call", answer_call },
    { "stop", answer_stop },
    { "particles", answer_particles },
    { "hits", answer_hits },
    { "remove", answer_remove },
    { "remove-id", answer_remove_id },
    { "clear", answer_clear },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (command, commands[i].name))
      {
        put_refusal (commands[i].answer (question, question->numbers));
        return;
      }
  g_error ("The script has no command %s", command);
}
