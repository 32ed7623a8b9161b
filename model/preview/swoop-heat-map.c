#include "model/preview/swoop-heat-map.h"

#include "model/preview/swoop-particle-list.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-shot.h"

#define CELLS 200 /* along the stage's longer side */
#define STEPS_PER_SECOND 30
#define MAX_STEPS 100000
#define WORK_AT_ONCE 200000 /* in cells looked at */
#define WORK_PER_PARTICLE 10
#define WORK_PER_STEP 500

/* Where a bullet was at the last step, in cells. */
typedef struct
{
  gint64 id;
  SwoopVec point;
} Sighting;

struct SwoopHeatMap
{
  SwoopPreview *preview;
  gboolean *left_out;
  double from, to;
  guint step, step_count;
  double cell; /* its side, in the stage's pixels */
  int columns, rows;
  float *heat;
  GArray *particles;
  GArray *sightings; /* by rising id */
  gint64 work;
};

SwoopHeatMap *
swoop_heat_map_new (const SwoopPreview *preview, double from, double to, const gboolean *left_out)
{
  const SwoopStage *stage = &preview->scene->stage;
  SwoopHeatMap *map = g_new (SwoopHeatMap, 1);
  double cell = fmax (stage->width, stage->height) / CELLS;

  *map = (SwoopHeatMap){
    .preview = swoop_preview_new (preview->scene, preview),
    .left_out =
        left_out ? g_memdup2 (left_out, swoop_preview_count_played (preview) * sizeof *left_out) : NULL,
    .from = from,
    .to = to,
    .step_count = (guint) CLAMP (ceil ((to - from) * STEPS_PER_SECOND), 1, MAX_STEPS),
    .cell = cell,
    .columns = (int) ceil (stage->width / cell),
    .rows = (int) ceil (stage->height / cell),
    .particles = swoop_particle_list_new (),
    .sightings = g_array_new (FALSE, FALSE, sizeof (Sighting)),
  };
  map->heat = g_new0 (float, (gsize) map->columns * map->rows);
  return map;
}

void
swoop_heat_map_free (SwoopHeatMap *map)
{
  swoop_preview_free (map->preview);
  g_free (map->left_out);
  g_free (map->heat);
  g_array_unref (map->particles);
  g_array_unref (map->sightings);
  g_free (map);
}

/* From the scene to cells. */
static SwoopFraming
frame_cells (const SwoopHeatMap *map, double time)
{
  const SwoopStage *stage = &map->preview->scene->stage;

  return swoop_preview_framing (map->preview, time,
                                swoop_vec (stage->width / map->cell, stage->height / map->cell));
}

static int
compare_sightings (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Sighting *) a)->id, second = ((const Sighting *) b)->id;

  return (first > second) - (first < second);
}

static int
find_cell (double coordinate, int count)
{
  return (int) CLAMP (coordinate, 0, count);
}

/* Warms each cell that a disc touches on its way between two points, so that a fast bullet leaves no gaps. */
static void
warm (SwoopHeatMap *map, SwoopVec from, SwoopVec to, double radius)
{
  double reach = radius + G_SQRT2 / 2;
  SwoopBox box = swoop_box_grow (swoop_box_between (from, to), reach);
  SwoopVec way = swoop_vec_sub (to, from);
  double square = fmax (swoop_vec_dot (way, way), 1e-12);
  double seconds = (map->to - map->from) / map->step_count * 2 * reach / (2 * reach + sqrt (square));
  int first = find_cell (box.min.x, map->columns), end = find_cell (box.max.x + 1, map->columns);

  for (int row = find_cell (box.min.y, map->rows); row < find_cell (box.max.y + 1, map->rows); row++)
    for (int column = first; column < end; column++, map->work++)
      {
        SwoopVec middle = swoop_vec_sub (swoop_vec (column + 0.5, row + 0.5), from);
        double share = swoop_vec_dot (middle, way) / square;
        SwoopVec gap = swoop_vec_sub (middle, swoop_vec_scale (way, CLAMP (share, 0, 1)));

        if (swoop_vec_dot (gap, gap) <= reach * reach)
          map->heat[row * map->columns + column] += (float) seconds;
      }
}

static void
take_step (SwoopHeatMap *map, double time)
{
  g_autoptr (GArray) before = g_steal_pointer (&map->sightings);
  SwoopFraming framing = frame_cells (map, time);
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (map->preview, time, &motion);

  map->sightings = g_array_sized_new (FALSE, FALSE, sizeof (Sighting), before->len);
  swoop_particle_list_fill (map->particles, &player, time, NULL);
  for (guint i = 0; i < map->particles->len; i++)
    {
      const SwoopParticle *particle = &g_array_index (map->particles, SwoopParticle, i);
      double radius = swoop_preview_actor (map->preview, (guint) particle->actor)->actor->hit_radius;
      Sighting now = { particle->id, { particle->x, particle->y } };
      guint last;

      if (radius == 0 || (map->left_out != NULL && map->left_out[particle->emitter]))
        continue;
      cairo_matrix_transform_point (&framing.matrix, &now.point.x, &now.point.y);
      radius *= framing.scale * fmax (fabs (particle->scale_x), fabs (particle->scale_y));
      if (g_array_binary_search (before, &now, compare_sightings, &last))
        warm (map, g_array_index (before, Sighting, last).point, now.point, radius);
      else
        warm (map, now.point, now.point, radius);
      g_array_append_val (map->sightings, now);
    }
  g_array_sort (map->sightings, compare_sightings);
  map->work += WORK_PER_STEP + WORK_PER_PARTICLE * (gint64) map->particles->len;
}

gboolean
swoop_heat_map_advance (SwoopHeatMap *map)
{
  for (map->work = 0; map->step <= map->step_count && map->work < WORK_AT_ONCE; map->step++)
    take_step (map, map->from + (map->to - map->from) * map->step / map->step_count);
  return map->step <= map->step_count;
}

double
swoop_heat_map_get (const SwoopHeatMap *map, SwoopVec point)
{
  return map->heat[find_cell (point.y / map->cell, map->rows - 1) * map->columns +
                   find_cell (point.x / map->cell, map->columns - 1)];
}

/* From a clear yellow, so that one bullet shows, to a strong red. */
static guint32
choose_pixel (double share)
{
  double alpha = 255 * (0.25 + 0.5 * share);

  return (guint32) alpha << 24 | (guint32) (alpha * (1 - 0.15 * share)) << 16 |
         (guint32) (alpha * 0.8 * (1 - share)) << 8;
}

void
swoop_heat_map_paint (const SwoopHeatMap *map, cairo_t *cr, double time)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, map->columns, map->rows);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  SwoopFraming framing = frame_cells (map, time);
  int count = map->columns * map->rows, warm_count = 0;
  double total = 0;

  for (int i = 0; i < count; i++)
    {
      total += map->heat[i];
      warm_count += map->heat[i] > 0;
    }
  /* The mean is half way up the scale, since a muzzle is far hotter than anywhere else. */
  for (int i = 0; i < count; i++)
    if (map->heat[i] > 0)
      pixels[i] = choose_pixel (map->heat[i] / (map->heat[i] + total / warm_count));
  cairo_surface_mark_dirty (surface);
  if (cairo_matrix_invert (&framing.matrix) == CAIRO_STATUS_SUCCESS)
    {
      cairo_save (cr);
      cairo_transform (cr, &framing.matrix);
      cairo_set_source_surface (cr, surface, 0, 0);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  cairo_surface_destroy (surface);
}
