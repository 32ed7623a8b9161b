#include "model/preview/swoop-volleys.h"

#include "model/base/swoop-limits.h"
#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-rehearsal.h"

#define SAME_TIME 1e-6
#define SAME_POINT 1e-6

/* The next volley is looked for in ever longer spans, since most are soon. */
#define FIRST_SPAN 0.25
#define SPAN_GROWTH 4
#define SPANS 7

#define MAX_LISTINGS 4

SwoopMuzzle
swoop_find_muzzle (const SwoopPreviewActor *previewed, const SwoopEmit *emit, double time)
{
  const SwoopPreviewActor *target =
      emit->aim_id ? swoop_preview_find (previewed->preview, emit->aim_id) : NULL;
  SwoopPose pose = swoop_preview_actor_pose (previewed, time);
  SwoopMuzzle muzzle = { { pose.x, pose.y },
                         pose.rotation + (pose.scale_x < 0 ? 180 : 0),
                         pose.scale_x * pose.scale_y < 0 ? -1 : 1 };

  if (target != NULL)
    {
      SwoopPose there = swoop_preview_actor_pose (target, time);
      SwoopVec way = swoop_vec_sub (swoop_vec (there.x, there.y), muzzle.position);

      if (swoop_vec_length (way) >= SAME_POINT)
        muzzle.forwards = swoop_vec_angle (way);
    }
  return muzzle;
}

/* The number of a firing's first volley from @time on, which may be past its last. */
static double
skip_volleys (const SwoopEmit *emit, double fired, double time)
{
  if (fired >= time - SAME_TIME)
    return 0;
  return emit->interval > 0 ? ceil ((time - SAME_TIME - fired) / emit->interval) : INFINITY;
}

static SwoopVolley
find_first_volley (const GArray *firings, const SwoopCue *event, double time)
{
  SwoopVolley first = { INFINITY };

  for (guint i = 0; i < firings->len; i++)
    {
      const SwoopFiring *firing = &g_array_index (firings, SwoopFiring, i);
      double number = skip_volleys (&event->emit, firing->time, time);
      double born = firing->time + number * event->emit.interval;

      if (firing->cue_id == event->id && firing->copy == 0 && number < event->emit.volleys &&
          born < first.time)
        first = (SwoopVolley){ born, (guint) number };
    }
  return first;
}

gboolean
swoop_find_next_volley (const SwoopPreviewActor *previewed, const SwoopCue *event, double time,
                        SwoopVolley *volley)
{
  for (int i = 0; i < SPANS; i++)
    {
      g_autoptr (GArray) firings =
          swoop_preview_actor_events (previewed, time - swoop_emit_measure_volleys (&event->emit) - SAME_TIME,
                                      time + FIRST_SPAN * pow (SPAN_GROWTH, i));

      *volley = find_first_volley (firings, event, time);
      if (isfinite (volley->time) || firings->len == SWOOP_MAX_LISTED_FIRINGS)
        break;
    }
  return isfinite (volley->time);
}

static double
find_place_in_fan (const SwoopEmit *emit, guint particle)
{
  if (fabs (emit->arc) == 360)
    return emit->arc * particle / emit->count;
  return emit->count == 1 ? 0 : emit->arc * ((double) particle / (emit->count - 1) - 0.5);
}

static SwoopMuzzle
take_into_space (SwoopMuzzle muzzle, const SwoopSpace *space)
{
  SwoopVec forwards = swoop_vec_rotate (swoop_vec (1, 0), muzzle.forwards);

  return (SwoopMuzzle){ swoop_space_from_stage (space, muzzle.position),
                        swoop_vec_angle (swoop_space_vector_from_stage (space, forwards)),
                        muzzle.hand * swoop_space_get_handedness (space) };
}

gboolean
swoop_trace_particle (const SwoopPreviewActor *previewed, const SwoopEmit *emit, SwoopVolley volley,
                      guint particle, guint speed, SwoopVec *points, guint count)
{
  const SwoopPreviewActor *template = swoop_preview_find (previewed->preview, emit->actor_id);
  SwoopMuzzle muzzle = swoop_find_muzzle (previewed, emit, volley.time);
  double turn = emit->angle + volley.number * emit->spin + find_place_in_fan (emit, particle);
  double rate = swoop_emit_speed (emit, speed);
  double start, life;
  SwoopSpace space;
  SwoopPose first;

  if (template == NULL || template->problem != NULL)
    return FALSE;
  space = swoop_preview_parent_space (previewed->preview, &template->actor->parent, volley.time);
  muzzle = take_into_space (muzzle, &space);
  start = swoop_actor_scene_start (template->actor);
  life = emit->life > 0 ? emit->life : template->duration / rate;
  first = swoop_preview_actor_pose (template, start);
  for (guint i = 0; i < count; i++)
    {
      double age = life * i / (count - 1);
      SwoopPose pose = swoop_preview_actor_pose (template, start + age * rate);
      SwoopVec arm = { pose.x - first.x + emit->radius, (pose.y - first.y) * muzzle.hand };

      points[i] = swoop_vec_add (swoop_vec_step (muzzle.position, emit->gravity, age * age / 2),
                                 swoop_vec_rotate (arm, muzzle.forwards + muzzle.hand * turn));
      space = swoop_preview_parent_space (previewed->preview, &template->actor->parent, volley.time + age);
      points[i] = swoop_space_to_stage (&space, points[i]);
    }
  return TRUE;
}

/* Volleys that share a part are stepped over. */
static void
mark_firing (const SwoopFiring *firing, double from, double part, guint8 *marks, guint count)
{
  const SwoopEmit *emit = firing->emit;

  for (guint next = 0; next < count; next++)
    {
      double number = skip_volleys (emit, firing->time, from + next * part);
      double index = floor ((firing->time + number * emit->interval - from) / part);

      if (number >= emit->volleys || index >= count)
        return;
      next = (guint) fmax (next, index);
      marks[next] = TRUE;
    }
}

void
swoop_mark_volleys (const SwoopPreviewActor *previewed, double from, double to, guint8 *marks, guint count)
{
  const GArray *cues = previewed->compilation->cues;
  g_autoptr (SwoopPreview) untold = NULL;
  double since = from;

  if (swoop_preview_is_told (previewed->preview))
    {
      untold = swoop_preview_new (previewed->preview->scene, previewed->preview);
      swoop_preview_rewind (untold, -INFINITY);
      previewed = swoop_preview_actor (untold, (guint) previewed->index);
    }
  for (guint i = 0; i < cues->len; i++)
    since = fmin (since, from - swoop_emit_measure_volleys (&g_array_index (cues, SwoopCue, i).emit));
  for (int listing = 0; listing < MAX_LISTINGS; listing++)
    {
      g_autoptr (GArray) firings = swoop_preview_actor_events (previewed, since, to);

      for (guint i = 0; i < firings->len; i++)
        {
          const SwoopFiring *firing = &g_array_index (firings, SwoopFiring, i);

          if (firing->emit != NULL && firing->copy == 0)
            mark_firing (firing, from, (to - from) / count, marks, count);
          since = firing->time;
        }
      if (firings->len < SWOOP_MAX_LISTED_FIRINGS)
        return;
    }
}

guint
swoop_count_particles (const SwoopPreviewActor *previewed, double time)
{
  SwoopMotion motion = swoop_preview_get_motion (previewed->preview);
  SwoopPlayer player;
  int count;

  swoop_player_init (&player, &motion, previewed->index);
  if (swoop_player_particles (&player, time, NULL, 0, &count) == SWOOP_TOO_MANY_PARTICLES)
    return SWOOP_MAX_ALIVE_PARTICLES;
  return (guint) count;
}
