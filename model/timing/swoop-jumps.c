#include "model/timing/swoop-jumps.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

double
swoop_jump_gravity (double height, double seconds)
{
  return 8 * height / (seconds * seconds);
}

double
swoop_jump_launch_speed (double height, double seconds)
{
  return 4 * height / seconds;
}

double
swoop_jump_height_for_gravity (double gravity, double seconds)
{
  return gravity * seconds * seconds / 8;
}

double
swoop_jump_height_for_launch_speed (double speed, double seconds)
{
  return speed * seconds / 4;
}

SwoopJump
swoop_jump_part (const SwoopJump *jump, double share)
{
  SwoopJump part = *jump;

  part.height = swoop_round (jump->height * share * share, 6);
  return part.height != 0 ? part : (SwoopJump){ 0 };
}

SwoopJump
swoop_jump_merge (const SwoopJump *first, const SwoopJump *second)
{
  SwoopJump whole = *second;
  double root = sqrt (fabs (first->height)) + sqrt (fabs (second->height));

  if (first->axis == second->axis && first->height * second->height > 0)
    whole.height = copysign (fmin (swoop_round (root * root, 4), SWOOP_MAX_COORDINATE), second->height);
  return whole;
}

gboolean
swoop_actor_jumps (const SwoopActor *actor, SwoopJumpAxis axis)
{
  for (guint i = 1; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->jump.height != 0 && swoop_actor_key (actor, i)->jump.axis == axis)
      return TRUE;
  return FALSE;
}

GArray *
swoop_jump_runs_new (const SwoopTrip *trip)
{
  g_autoptr (GArray) stops = g_array_sized_new (FALSE, FALSE, sizeof (SwoopStop), trip->stops->len);

  for (guint i = 0; i < trip->stops->len; i++)
    {
      const SwoopStop *stop = swoop_stop (trip->stops, i);
      SwoopStop steady = { .key = stop->key, .arrive = stop->arrive, .leave = stop->leave, .value = i };

      g_array_append_val (stops, steady);
    }
  return swoop_runs_new (stops, &trip->clock, trip->first_repeated);
}

const SwoopJump *
swoop_run_get_jump (const SwoopRun *run, const SwoopActor *actor)
{
  const SwoopJump *jump;

  if (run->from == run->to || run->end - run->start < SWOOP_INSTANT)
    return NULL;
  jump = &swoop_actor_key (actor, run->key)->jump;
  return jump->height != 0 ? jump : NULL;
}

SwoopJumpVelocity
swoop_trip_jump_velocity (const SwoopTrip *trip, const SwoopActor *actor, double time, int side)
{
  g_autoptr (GArray) runs = swoop_jump_runs_new (trip);
  double inside = time + (side < 0 ? -SWOOP_INSTANT : SWOOP_INSTANT) / 2;

  for (guint i = 0; i < runs->len; i++)
    {
      const SwoopRun *run = &g_array_index (runs, SwoopRun, i);
      const SwoopJump *jump = swoop_run_get_jump (run, actor);
      double rate, progress, climb;

      if (jump == NULL || inside < run->start || inside > run->end)
        continue;
      rate = (run->last - run->first) / (run->end - run->start);
      progress = run->first + rate * (time - run->start);
      climb = 4 * jump->height * (1 - 2 * progress) * rate;
      return jump->axis == SWOOP_JUMP_AXIS_Z ? (SwoopJumpVelocity){ .z = climb }
                                             : (SwoopJumpVelocity){ .y = -climb };
    }
  return (SwoopJumpVelocity){ 0 };
}
