#include "model/preview/swoop-hit-counter.h"

#include "model/preview/swoop-painter.h"
#include "model/preview/swoop-particle-list.h"
#include "model/preview/swoop-rehearsal.h"

#define FLASH_SECONDS 0.3

typedef struct
{
  gint64 id;
  double time;
  const SwoopPreviewActor *victim;
} Hit;

struct SwoopHitCounter
{
  const SwoopPreview *preview;
  const gboolean *left_out;
  GPtrArray *live; /* SwoopPreviewActor */
  double time;
  GPtrArray *hits; /* in order of time */
  GHashTable *ids; /* owns them */
  GArray *touching;
};

SwoopHitCounter *
swoop_hit_counter_new (const SwoopPreview *preview, const gboolean *left_out)
{
  g_autoptr (GPtrArray) live = g_ptr_array_new ();
  SwoopHitCounter *counter;

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);

      if (previewed->actor->live && !swoop_actor_is_move (previewed->actor))
        g_ptr_array_add (live, (gpointer) previewed);
    }
  if (live->len == 0 || swoop_preview_get_motion (preview).longest_reach == 0)
    return NULL;
  counter = g_new (SwoopHitCounter, 1);
  *counter = (SwoopHitCounter){
    .preview = preview,
    .left_out = left_out,
    .live = g_steal_pointer (&live),
    .hits = g_ptr_array_new (),
    .ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
    .touching = swoop_particle_list_new (),
  };
  return counter;
}

void
swoop_hit_counter_free (SwoopHitCounter *counter)
{
  g_ptr_array_unref (counter->live);
  g_ptr_array_unref (counter->hits);
  g_hash_table_unref (counter->ids);
  g_array_unref (counter->touching);
  g_free (counter);
}

static const Hit *
get_hit (const SwoopHitCounter *counter, guint index)
{
  return g_ptr_array_index (counter->hits, index);
}

static double
measure_radius (const SwoopActor *actor, const SwoopPose *pose)
{
  if (actor->hit_radius > 0)
    return actor->hit_radius * fmax (fabs (pose->scale_x), fabs (pose->scale_y));
  return swoop_actor_get_reach (actor, pose, 1) / 2;
}

static void
count_hits (SwoopHitCounter *counter, const SwoopPlayer *player, const SwoopPreviewActor *victim)
{
  SwoopPose was = swoop_preview_actor_pose (victim, player->step_from);
  SwoopPose now = swoop_preview_actor_pose (victim, player->time);
  SwoopCircle circle = { now.x, now.y, measure_radius (victim->actor, &now), now.x - was.x, now.y - was.y };
  GArray *touching = counter->touching;
  int count = 0;

  if (now.visible)
    swoop_player_hits (player, &circle, NULL, 0, &count);
  if (count == 0)
    return;
  g_array_set_size (touching, (guint) count);
  swoop_player_hits (player, &circle, &g_array_index (touching, SwoopParticle, 0), count, &count);
  for (guint i = 0; i < touching->len; i++)
    {
      const SwoopParticle *particle = &g_array_index (touching, SwoopParticle, i);
      Hit hit = { particle->id, player->time, victim };

      if (particle->emitter == victim->index ||
          (counter->left_out != NULL && counter->left_out[particle->emitter]) ||
          g_hash_table_contains (counter->ids, &hit))
        continue;
      g_ptr_array_add (counter->hits, g_memdup2 (&hit, sizeof hit));
      g_hash_table_add (counter->ids, g_ptr_array_index (counter->hits, counter->hits->len - 1));
    }
}

guint
swoop_hit_counter_go_to (SwoopHitCounter *counter, double time)
{
  GPtrArray *hits = counter->hits;
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (counter->preview, time, &motion);

  player.step_from = counter->time;
  for (guint i = 0; i < counter->live->len && time > counter->time; i++)
    count_hits (counter, &player, g_ptr_array_index (counter->live, i));
  while (hits->len > 0 && get_hit (counter, hits->len - 1)->time > time)
    g_hash_table_remove (counter->ids, g_ptr_array_steal_index (hits, hits->len - 1));
  counter->time = time;
  return hits->len;
}

/* Seconds since the actor was last hit, but no more than a flash lasts. */
static double
measure_calm (const SwoopHitCounter *counter, const SwoopPreviewActor *victim)
{
  for (guint i = counter->hits->len; i-- > 0 && counter->time - get_hit (counter, i)->time < FLASH_SECONDS;)
    if (get_hit (counter, i)->victim == victim)
      return counter->time - get_hit (counter, i)->time;
  return FLASH_SECONDS;
}

void
swoop_hit_counter_paint (const SwoopHitCounter *counter, cairo_t *cr)
{
  for (guint i = 0; i < counter->live->len; i++)
    {
      const SwoopPreviewActor *victim = g_ptr_array_index (counter->live, i);
      double share = measure_calm (counter, victim) / FLASH_SECONDS;
      SwoopPose pose = swoop_preview_actor_pose (victim, counter->time);

      if (share >= 1)
        continue;
      cairo_new_path (cr);
      cairo_arc (cr, pose.x, pose.y, swoop_actor_get_reach (victim->actor, &pose, 1) * (1.1 + share), 0,
                 2 * G_PI);
      cairo_set_source_rgba (cr, 1, 0.15, 0.1, 0.7 * (1 - share));
      cairo_fill (cr);
    }
}
