#include "app/window/swoop-play-picture.h"

#include "model/preview/swoop-hit-counter.h"
#include "model/preview/swoop-shot.h"
#include "model/preview/swoop-stage-painter.h"
#include "widgets/painting/swoop-sprite-cache.h"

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
  gboolean is_crowded;
  SwoopBrush brush; /* while it is being painted */

  /* These are made for a size and a scale. GTK may still hold the last image, so two take turns. */
  SwoopVec size;
  int scale;
  cairo_surface_t *front, *back;
  SwoopSpriteCache *sprites;
} Picture;

static void
clear_images (Picture *picture)
{
  g_clear_pointer (&picture->front, cairo_surface_destroy);
  g_clear_pointer (&picture->back, cairo_surface_destroy);
}

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  g_clear_signal_handler (&picture->counting, picture->playback);
  g_clear_pointer (&picture->counter, swoop_hit_counter_free);
  swoop_particle_painter_free (picture->particles);
  clear_images (picture);
  g_clear_pointer (&picture->sprites, swoop_sprite_cache_free);
  g_object_unref (picture->playback);
  g_object_unref (picture->hits);
  g_free (picture);
}

/* @cr is in scene units. */
static gboolean
copy_sprite (cairo_t *cr, const SwoopDrawItem *shown, gpointer data)
{
  Picture *picture = data;
  cairo_matrix_t matrix;
  gboolean copied;

  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  copied = swoop_sprite_cache_draw (picture->sprites, &picture->brush, shown, FALSE);
  cairo_set_matrix (cr, &matrix);
  return copied;
}

/* Only beside the picture, which the stage covers. */
static void
paint_bars (cairo_t *cr, SwoopVec size, SwoopBox picture)
{
  SwoopBox covered = swoop_box_round_out (swoop_box_grow (picture, -1));
  SwoopVec extent = swoop_box_size (covered);

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  if (extent.x > 0 && extent.y > 0)
    cairo_rectangle (cr, covered.min.x, covered.min.y, extent.x, extent.y);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint (Picture *picture, GtkWidget *area, cairo_t *cr, SwoopVec size, SwoopStageCast cast)
{
  double time = swoop_playback_get_time (picture->playback);
  SwoopFraming framing = swoop_preview_framing (picture->preview, time, size);
  SwoopView view =
      swoop_view_within (&(SwoopView){ .zoom = 1, .size = size }, &(SwoopSpace){ framing.matrix, FALSE });

  picture->brush = (SwoopBrush){ cr, area, &view, swoop_theme_get (area) };
  paint_bars (cr, size, framing.picture);
  swoop_paint_stage_with (cr, picture->preview, time, size, &picture->brush.theme.view, cast);
  if (picture->counter != NULL && framing.scale > 0)
    {
      cairo_transform (cr, &framing.matrix);
      swoop_hit_counter_paint (picture->counter, cr);
    }
}

/* GTK only records what is drawn, and the quick ways need pixels. */
static void
paint_through_image (Picture *picture, GtkWidget *area, cairo_t *cr, SwoopVec size, SwoopStageCast cast)
{
  cairo_surface_t *image;
  cairo_t *inner;

  if (!swoop_vec_equal (size, picture->size) || gtk_widget_get_scale_factor (area) != picture->scale)
    {
      clear_images (picture);
      g_clear_pointer (&picture->sprites, swoop_sprite_cache_free);
      picture->sprites = swoop_sprite_cache_new_plain ();
      picture->size = size;
      picture->scale = gtk_widget_get_scale_factor (area);
    }
  image = picture->back
              ? picture->back
              : swoop_brush_make_surface (&(SwoopBrush){ .widget = area }, CAIRO_FORMAT_RGB24, size);
  picture->back = picture->front;
  picture->front = image;
  inner = cairo_create (image);
  paint (picture, area, inner, size, cast);
  cairo_destroy (inner);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Picture *picture = data;
  guint count = swoop_particle_painter_find (picture->particles, picture->preview,
                                             swoop_playback_get_time (picture->playback), picture->left_out);
  SwoopStageCast cast = { picture->left_out, picture->particles, count > SWOOP_FEW_PARTICLES };

  if (picture->is_crowded && swoop_playback_is_playing (picture->playback))
    {
      cast.shortcut = copy_sprite;
      cast.data = picture;
    }
  if (cast.rough || picture->is_crowded)
    paint_through_image (picture, GTK_WIDGET (area), cr, swoop_vec (width, height), cast);
  else
    paint (picture, GTK_WIDGET (area), cr, swoop_vec (width, height), cast);
}

static guint
count_copies (const SwoopPreview *preview, const gboolean *left_out)
{
  guint count = 0;

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    if ((left_out == NULL || !left_out[i]) && !swoop_actor_is_move (swoop_preview_actor (preview, i)->actor))
      count += swoop_preview_actor_count_copies (swoop_preview_actor (preview, i));
  return count;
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
    .is_crowded = count_copies (preview, left_out) > SWOOP_FEW_COPIES,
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
