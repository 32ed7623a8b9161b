#include "model/export/swoop-baked-particles.h"

#include "model/base/swoop-limits.h"
#include "model/preview/swoop-particle-list.h"

#define ON_FRAME 1e-9 /* in frames */

typedef struct
{
  SwoopExportJob *job;
  SwoopPlayer player;
  GArray *alive;       /* SwoopParticle */
  GHashTable *by_id;   /* SwoopBakedParticle */
  GPtrArray *by_actor; /* as the job's `particles` */
  guint pose_count;
} Survey;

static void
free_particle (gpointer data)
{
  SwoopBakedParticle *particle = data;

  g_array_unref (particle->poses);
  g_free (particle);
}

static SwoopBakedParticle *
add_particle (Survey *survey, const SwoopParticle *seen, double time)
{
  SwoopBakedParticle *particle = g_new (SwoopBakedParticle, 1);

  *particle = (SwoopBakedParticle){
    .life = { time, time, survey->job->motion->fps },
    .emitter = seen->emitter,
    .copy = seen->copy,
    .id = seen->id,
    .poses = g_array_new (FALSE, FALSE, sizeof (SwoopPose)),
  };
  g_ptr_array_add (g_ptr_array_index (survey->by_actor, seen->actor), particle);
  g_hash_table_insert (survey->by_id, &particle->id, particle);
  return particle;
}

static void
add_pose (Survey *survey, SwoopBakedParticle *particle, SwoopPose pose, double time)
{
  guint index = (guint) round ((time - particle->life.from) * particle->life.fps);
  SwoopPose hidden;

  if (index > 0)
    {
      double before = g_array_index (particle->poses, SwoopPose, particle->poses->len - 1).rotation;

      pose.rotation = before + remainder (pose.rotation - before, 360);
    }
  hidden = pose;
  /* It is not listed while its template's parent is invisible. */
  hidden.visible = FALSE;
  survey->pose_count += index + 1 - particle->poses->len;
  while (particle->poses->len < index)
    g_array_append_val (particle->poses, hidden);
  g_array_append_val (particle->poses, pose);
  particle->life.until = time;
}

/* Returns FALSE once they pass a limit. */
static gboolean
survey_frame (Survey *survey, double time)
{
  if (!swoop_particle_list_fill (survey->alive, &survey->player, time, NULL) ||
      survey->alive->len > SWOOP_MAX_BAKED_PARTICLES)
    return FALSE;
  for (guint i = 0; i < survey->alive->len; i++)
    {
      const SwoopParticle *seen = &g_array_index (survey->alive, SwoopParticle, i);
      SwoopBakedParticle *known = g_hash_table_lookup (survey->by_id, &(gint64){ seen->id });

      if (!swoop_actor_is_camera (swoop_scene_actor (survey->job->scene, (guint) seen->actor)))
        add_pose (survey, known ? known : add_particle (survey, seen, time), swoop_particle_get_pose (seen),
                  time);
    }
  return g_hash_table_size (survey->by_id) <= SWOOP_MAX_BAKED_PARTICLES &&
         survey->pose_count <= SWOOP_MAX_BAKED_PARTICLE_FRAMES;
}

gboolean
swoop_bake_particles (SwoopExportJob *job, SwoopSpan span, GError **error)
{
  g_autoptr (GArray) alive = swoop_particle_list_new ();
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GPtrArray) by_actor = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  Survey survey = { job, .alive = alive, .by_id = by_id, .by_actor = by_actor };
  double frames = job->motion->longest_reach > 0 ? swoop_span_count_frames (span, FALSE) : 0;

  swoop_player_init (&survey.player, job->motion, SWOOP_ALL_ACTORS);
  for (int i = 0; i < job->motion->actor_count; i++)
    g_ptr_array_add (by_actor, g_ptr_array_new_with_free_func (free_particle));
  for (guint frame = 0; frame < frames; frame++)
    {
      if (!swoop_export_report (job, 0, error))
        return FALSE;
      if (!survey_frame (&survey, frame / span.fps))
        return TRUE;
    }
  job->particles = g_steal_pointer (&by_actor);
  return TRUE;
}

static double
read_member (const GArray *poses, guint frame, gsize member)
{
  return G_STRUCT_MEMBER (double, &g_array_index (poses, SwoopPose, frame), member);
}

/* The second difference at @frame, or at the nearest that has two neighbours. */
static double
measure_bend (const GArray *poses, guint frame, gsize member)
{
  if (poses->len < 3)
    return 0;
  frame = CLAMP (frame, 1, poses->len - 2);
  return read_member (poses, frame - 1, member) - 2 * read_member (poses, frame, member) +
         read_member (poses, frame + 1, member);
}

/* It takes the lesser bend of the two ends, and none if they disagree, so that it does not overshoot a jump.
 */
static double
interpolate (const GArray *poses, guint frame, double share, gsize member)
{
  double behind = measure_bend (poses, frame, member), ahead = measure_bend (poses, frame + 1, member);
  double bend = behind * ahead > 0 ? copysign (fmin (fabs (behind), fabs (ahead)), ahead) : 0;

  return swoop_lerp (read_member (poses, frame, member), read_member (poses, frame + 1, member), share) -
         bend * share * (1 - share) / 2;
}

SwoopPose
swoop_baked_particle_get_pose (const SwoopBakedParticle *particle, double time)
{
  static const gsize members[] = {
    offsetof (SwoopPose, x),        offsetof (SwoopPose, y),       offsetof (SwoopPose, z),
    offsetof (SwoopPose, rotation), offsetof (SwoopPose, scale_x), offsetof (SwoopPose, scale_y),
    offsetof (SwoopPose, opacity),  offsetof (SwoopPose, tint_r),  offsetof (SwoopPose, tint_g),
    offsetof (SwoopPose, tint_b),
  };
  double at = (time - particle->life.from) * particle->life.fps, frame = floor (at + ON_FRAME);
  double last = particle->poses->len - 1;
  gboolean is_between = frame >= 0 && frame < last && at > frame + ON_FRAME;
  SwoopPose pose = g_array_index (particle->poses, SwoopPose, (guint) CLAMP (frame, 0, last));

  pose.visible = pose.visible && frame >= 0 && frame <= last;
  for (guint i = 0; i < G_N_ELEMENTS (members) && is_between; i++)
    G_STRUCT_MEMBER (double, &pose, members[i]) =
        interpolate (particle->poses, (guint) frame, at - frame, members[i]);
  return pose;
}
