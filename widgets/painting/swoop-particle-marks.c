#include "widgets/painting/swoop-particle-marks.h"

#include "model/preview/swoop-heat-map.h"
#include "model/preview/swoop-painter.h"
#include "widgets/common/swoop-editor-items.h"

/* More would take a noticeable time to draw exactly, even once. */
#define MOST_EXACT 2000

/* Steps of the heat map's work between two pictures of it. */
#define STEPS_PER_PICTURE 16

struct SwoopParticleMarks
{
  SwoopEditor *editor;
  void (*grown) (gpointer data);
  gpointer data;
  SwoopParticlePainter *painter;
  guint count;
  GBytes *left_out; /* a gboolean for each actor; NULL if the scene has no emitter */

  SwoopHeatMap *heat; /* or NULL */
  guint idle, steps;
  /* What that is of. */
  SwoopScene *scene;
  GBytes *heat_left_out;
  double from, to;
};

SwoopParticleMarks *
swoop_particle_marks_new (SwoopEditor *editor, void (*grown) (gpointer data), gpointer data)
{
  SwoopParticleMarks *marks = g_new (SwoopParticleMarks, 1);

  *marks = (SwoopParticleMarks){ editor, grown, data, swoop_particle_painter_new () };
  return marks;
}

static void
clear_heat (SwoopParticleMarks *marks)
{
  g_clear_handle_id (&marks->idle, g_source_remove);
  g_clear_pointer (&marks->heat, swoop_heat_map_free);
  g_clear_pointer (&marks->scene, swoop_scene_unref);
  g_clear_pointer (&marks->heat_left_out, g_bytes_unref);
}

void
swoop_particle_marks_free (SwoopParticleMarks *marks)
{
  clear_heat (marks);
  g_bytes_unref (marks->left_out);
  swoop_particle_painter_free (marks->painter);
  g_free (marks);
}

static GBytes *
list_left_out (const SwoopParticleMarks *marks)
{
  guint count = swoop_preview_count_played (swoop_editor_get_preview (marks->editor));
  gboolean *left_out = g_new (gboolean, count);

  for (guint i = 0; i < count; i++)
    left_out[i] =
        !swoop_editor_is_shown (marks->editor, swoop_editor_get_owner (marks->editor, SWOOP_ITEM_ACTOR, i));
  return g_bytes_new_take (left_out, count * sizeof *left_out);
}

gboolean
swoop_particle_marks_find (SwoopParticleMarks *marks)
{
  const SwoopPreview *preview = swoop_editor_get_preview (marks->editor);

  g_clear_pointer (&marks->left_out, g_bytes_unref);
  marks->count = 0;
  if (swoop_preview_get_motion (preview).longest_reach == 0)
    return FALSE;
  marks->left_out = list_left_out (marks);
  marks->count = swoop_particle_painter_find (marks->painter, preview, swoop_editor_get_time (marks->editor),
                                              g_bytes_get_data (marks->left_out, NULL));
  return TRUE;
}

void
swoop_particle_marks_draw (SwoopParticleMarks *marks, const SwoopBrush *brush, SwoopParticleLayer layer,
                           gboolean hurried)
{
  SwoopStage stage = swoop_editor_get_preview (marks->editor)->scene->stage;

  if (marks->count == 0)
    return;
  /* The canvas shows the background only through the camera. */
  if (!swoop_editor_shows (marks->editor, SWOOP_VIEW_CAMERA))
    stage.background = NULL;
  swoop_view_push (brush->view, brush->cr);
  swoop_particle_painter_paint (marks->painter, brush->cr, layer,
                                swoop_stage_shows_light (&stage, &brush->theme.view),
                                marks->count > (hurried ? SWOOP_FEW_PARTICLES : MOST_EXACT));
  cairo_restore (brush->cr);
}

static gboolean
grow_heat (gpointer data)
{
  SwoopParticleMarks *marks = data;
  gboolean more = swoop_heat_map_advance (marks->heat);

  if (!more)
    marks->idle = 0;
  if (!more || ++marks->steps % STEPS_PER_PICTURE == 0)
    marks->grown (marks->data);
  return more;
}

static void
renew_heat (SwoopParticleMarks *marks)
{
  const SwoopPreview *preview = swoop_editor_get_preview (marks->editor);
  double from, to;

  swoop_playback_get_range (swoop_editor_get_playback (marks->editor), &from, &to);
  if (marks->scene == preview->scene && marks->from == from && marks->to == to &&
      g_bytes_equal (marks->left_out, marks->heat_left_out))
    return;
  clear_heat (marks);
  marks->heat = swoop_heat_map_new (preview, from, to, g_bytes_get_data (marks->left_out, NULL));
  marks->scene = swoop_scene_ref (preview->scene);
  marks->heat_left_out = g_bytes_ref (marks->left_out);
  marks->from = from;
  marks->to = to;
  if (swoop_heat_map_advance (marks->heat))
    marks->idle = g_idle_add (grow_heat, marks);
}

void
swoop_particle_marks_draw_heat (SwoopParticleMarks *marks, const SwoopBrush *brush)
{
  if (!swoop_editor_shows (marks->editor, SWOOP_VIEW_HEAT_MAP) || marks->left_out == NULL)
    {
      clear_heat (marks);
      return;
    }
  renew_heat (marks);
  swoop_view_push (brush->view, brush->cr);
  swoop_heat_map_paint (marks->heat, brush->cr, swoop_editor_get_time (marks->editor));
  cairo_restore (brush->cr);
}
