#include "app/window/swoop-play-picture.h"

#include "model/preview/swoop-hit-counter.h"
#include "model/preview/swoop-shot.h"
#include "model/preview/swoop-stage-painter.h"
#include "widgets/common/swoop-theme.h"

#include <glib/gi18n.h>

typedef struct
{
  const SwoopPreview *preview;
  SwoopPlayback *playback;
  const gboolean *left_out;
  SwoopParticlePainter *particles;
  SwoopHitCounter *counter; /* or NULL */
  GtkLabel *hits;
  gulong counting;
} Picture;

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  g_clear_signal_handler (&picture->counting, picture->playback);
  g_clear_pointer (&picture->counter, swoop_hit_counter_free);
  swoop_particle_painter_free (picture->particles);
  g_object_unref (picture->playback);
  g_object_unref (picture->hits);
  g_free (picture);
}

static void
paint (Picture *picture, GtkWidget *area, cairo_t *cr, SwoopVec size, gboolean rough)
{
  double time = swoop_playback_get_time (picture->playback);
  SwoopTheme theme = swoop_theme_get (area);
  SwoopFraming framing = swoop_preview_framing (picture->preview, time, size);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_paint (cr);
  swoop_paint_stage_with (cr, picture->preview, time, size, &theme.view,
                          (SwoopStageCast){ picture->left_out, picture->particles, rough });
  if (picture->counter != NULL && framing.scale > 0)
    {
      cairo_transform (cr, &framing.matrix);
      swoop_hit_counter_paint (picture->counter, cr);
    }
}

/* GTK only records what is drawn, and the quick way with particles needs pixels. */
static void
paint_through_image (Picture *picture, GtkWidget *area, cairo_t *cr, int width, int height)
{
  int scale = gtk_widget_get_scale_factor (area);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, height * scale);
  cairo_t *inner;

  cairo_surface_set_device_scale (image, scale, scale);
  inner = cairo_create (image);
  paint (picture, area, inner, swoop_vec (width, height), TRUE);
  cairo_destroy (inner);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Picture *picture = data;
  guint count = swoop_particle_painter_find (picture->particles, picture->preview,
                                             swoop_playback_get_time (picture->playback), picture->left_out);

  if (count > SWOOP_FEW_PARTICLES)
    paint_through_image (picture, GTK_WIDGET (area), cr, width, height);
  else
    paint (picture, GTK_WIDGET (area), cr, swoop_vec (width, height), FALSE);
}

static void
count_hits (Picture *picture)
{
  guint count = swoop_hit_counter_go_to (picture->counter, swoop_playback_get_time (picture->playback));
  g_autofree char *text = g_strdup_printf (ngettext ("%u hit", "%u hits", count), count);

  gtk_label_set_label (picture->hits, text);
}

void
swoop_play_picture_attach (GtkDrawingArea *area, GtkLabel *hits, const SwoopPreview *preview,
                           SwoopPlayback *playback, const gboolean *left_out)
{
  Picture *picture = g_new (Picture, 1);

  *picture = (Picture){
    .preview = preview,
    .playback = g_object_ref (playback),
    .left_out = left_out,
    .particles = swoop_particle_painter_new (),
    .counter = swoop_hit_counter_new (preview, left_out),
    .hits = g_object_ref (hits),
  };
  gtk_drawing_area_set_draw_func (area, draw, picture, free_picture);
  gtk_widget_set_visible (GTK_WIDGET (hits), picture->counter != NULL);
  if (picture->counter == NULL)
    return;
  /* After the live actors have been steered. */
  picture->counting = g_signal_connect_data (playback, "moved", G_CALLBACK (count_hits), picture, NULL,
                                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  count_hits (picture);
}
