#include "widgets/timeline/swoop-particle-row.h"

#include <glib/gi18n.h>

/* In pixels. */
#define TICK_HEIGHT 4
#define GRAPH_HEIGHT 16
#define TEXT_MARGIN 6

static const SwoopCue *
find_first_emitter (const SwoopPreviewActor *previewed)
{
  return swoop_events_find_emitter (previewed->compilation->cues, 0);
}

gboolean
swoop_has_particle_row (const SwoopPreviewActor *previewed)
{
  return !previewed->actor->is_template && find_first_emitter (previewed) != NULL;
}

static guint
count_pixels (const SwoopTimelineState *timeline)
{
  return (guint) fmax (timeline->width - timeline->names_width, 1);
}

const SwoopParticleCount *
swoop_particle_row_get_count (const SwoopTimelineState *timeline, int row)
{
  guint pixels = count_pixels (timeline);

  return swoop_particle_counts_get (timeline->particle_counts, swoop_timeline_node (timeline, row)->index,
                                    swoop_timeline_time (timeline, timeline->names_width),
                                    swoop_timeline_time (timeline, timeline->names_width + pixels), pixels);
}

static void
paint_graph (const SwoopTimelinePainter *painter, const SwoopParticleCount *count, SwoopColor color,
             double base)
{
  double left = painter->timeline->names_width;
  double width = count_pixels (painter->timeline);
  /* Translators: on a graph of how many particles are alive. */
  g_autofree char *text = g_strdup_printf (_ ("up to %u alive"), count->most);

  cairo_move_to (painter->cr, left, base);
  for (guint i = 0; i <= SWOOP_COUNT_PARTS; i += count->stride)
    cairo_line_to (painter->cr, left + width * i / SWOOP_COUNT_PARTS,
                   base - (double) GRAPH_HEIGHT * count->alive[i] / count->most);
  cairo_line_to (painter->cr, left + width, base);
  swoop_set_color (painter->cr, color, 0.3);
  cairo_fill (painter->cr);
  swoop_timeline_write (painter, text, 0.75, left + width - painter->timeline->scrollbar_width - TEXT_MARGIN,
                        base - GRAPH_HEIGHT / 2.0, 1, 0);
}

void
swoop_paint_particle_row (const SwoopTimelinePainter *painter, int row)
{
  const SwoopTimelineState *timeline = painter->timeline;
  const SwoopParticleCount *count = swoop_particle_row_get_count (timeline, row);
  const SwoopCue *first = find_first_emitter (swoop_timeline_lane (timeline, row).previewed);
  double base = swoop_timeline_row_y (timeline, row + 0.5) - TICK_HEIGHT - 2;
  SwoopColor color;

  if (first == NULL) /* a drag has taken it past a limit */
    return;
  color = swoop_color_parse (swoop_scene_get_color (painter->scene, first->emit.actor_id));
  if (count->stride > 0 && count->most > 0)
    paint_graph (painter, count, color, base);
  for (guint x = 0; x < count_pixels (timeline); x++)
    if (count->volleys[x])
      cairo_rectangle (painter->cr, timeline->names_width + x, base, 1, TICK_HEIGHT);
  swoop_set_color (painter->cr, color, 1);
  cairo_fill (painter->cr);
}
