#include "widgets/timeline/swoop-particle-counts.h"

#include "model/preview/swoop-volleys.h"

/* In microseconds. */
#define FIRST_SLICE 1500
#define SLICE 4000
#define MOST_FOR_ONE 2000000 /* after which its graph stays as coarse as it is */

typedef struct
{
  SwoopParticleCount count; /* its stride is 0 until both ends are known */
  guint index;              /* of the actor */
  guint next;               /* the entry to fill in */
  gint64 spent;
} Tally;

struct SwoopParticleCounts
{
  SwoopDocument *document;
  void (*refined) (gpointer data);
  gpointer data;
  GHashTable *tallies; /* by index */
  guint idle;

  /* What those are for. */
  SwoopScene *scene;
  double from, to;
  guint pixels;
};

static void
free_tally (gpointer data)
{
  Tally *tally = data;

  g_free (tally->count.volleys);
  g_free (tally);
}

static gboolean
is_done (const Tally *tally)
{
  return tally->count.stride == 1 || tally->spent > MOST_FOR_ONE;
}

/* Each round fills in the middles between the entries that are known. */
static void
count_next (const SwoopParticleCounts *counts, Tally *tally)
{
  const SwoopPreview *preview = swoop_document_get_preview (counts->document);
  SwoopParticleCount *count = &tally->count;
  double time = swoop_lerp (counts->from, counts->to, (double) tally->next / SWOOP_COUNT_PARTS);

  count->alive[tally->next] = swoop_count_particles (swoop_preview_actor (preview, tally->index), time);
  count->most = MAX (count->most, count->alive[tally->next]);
  tally->next += count->stride > 0 ? count->stride : SWOOP_COUNT_PARTS;
  if (tally->next <= SWOOP_COUNT_PARTS)
    return;
  count->stride = count->stride > 0 ? count->stride / 2 : SWOOP_COUNT_PARTS;
  tally->next = count->stride / 2;
}

static void
count_for (const SwoopParticleCounts *counts, Tally *tally, gint64 microseconds)
{
  gint64 began = g_get_monotonic_time ();

  while (!is_done (tally) && g_get_monotonic_time () - began < microseconds)
    count_next (counts, tally);
  tally->spent += g_get_monotonic_time () - began;
}

static gboolean
is_behind (gpointer index, gpointer tally, gpointer data)
{
  return !is_done (tally);
}

static gboolean
catch_up (gpointer data)
{
  SwoopParticleCounts *counts = data;
  Tally *tally = g_hash_table_find (counts->tallies, is_behind, NULL);
  guint stride;

  if (tally == NULL || counts->scene != swoop_document_get_scene (counts->document))
    {
      counts->idle = 0;
      return G_SOURCE_REMOVE;
    }
  stride = tally->count.stride;
  count_for (counts, tally, SLICE);
  if (tally->count.stride != stride)
    counts->refined (counts->data);
  return G_SOURCE_CONTINUE;
}

static Tally *
add_tally (SwoopParticleCounts *counts, guint index)
{
  const SwoopPreview *preview = swoop_document_get_preview (counts->document);
  Tally *tally = g_new0 (Tally, 1);

  tally->index = index;
  tally->count.volleys = g_new0 (guint8, counts->pixels);
  swoop_mark_volleys (swoop_preview_actor (preview, index), counts->from, counts->to, tally->count.volleys,
                      counts->pixels);
  count_for (counts, tally, FIRST_SLICE);
  g_hash_table_insert (counts->tallies, GUINT_TO_POINTER (index), tally);
  return tally;
}

const SwoopParticleCount *
swoop_particle_counts_get (SwoopParticleCounts *counts, guint index, double from, double to, guint pixels)
{
  const SwoopScene *scene = swoop_document_get_scene (counts->document);
  Tally *tally;

  if (scene != counts->scene || from != counts->from || to != counts->to || pixels != counts->pixels)
    {
      g_hash_table_remove_all (counts->tallies);
      g_clear_pointer (&counts->scene, swoop_scene_unref);
      counts->scene = swoop_scene_ref (scene);
      counts->from = from;
      counts->to = to;
      counts->pixels = pixels;
    }
  tally = g_hash_table_lookup (counts->tallies, GUINT_TO_POINTER (index));
  if (tally == NULL)
    tally = add_tally (counts, index);
  if (!is_done (tally) && counts->idle == 0)
    counts->idle = g_idle_add (catch_up, counts);
  return &tally->count;
}

gboolean
swoop_particle_counts_are_behind (const SwoopParticleCounts *counts)
{
  return counts->idle != 0;
}

SwoopParticleCounts *
swoop_particle_counts_new (SwoopDocument *document, void (*refined) (gpointer data), gpointer data)
{
  SwoopParticleCounts *counts = g_new (SwoopParticleCounts, 1);

  *counts =
      (SwoopParticleCounts){ document, refined, data, g_hash_table_new_full (NULL, NULL, NULL, free_tally) };
  return counts;
}

void
swoop_particle_counts_free (SwoopParticleCounts *counts)
{
  g_clear_handle_id (&counts->idle, g_source_remove);
  g_clear_pointer (&counts->scene, swoop_scene_unref);
  g_hash_table_unref (counts->tallies);
  g_free (counts);
}
