#include "model/preview/swoop-imprints.h"

#include "model/preview/swoop-painter.h"

#define ANGLES 64
#define SIZES_PER_DOUBLING 8
#define LEAST_SIZE 1e-3
#define MAX_SIDE 256 /* pixels */
#define MAX_BYTES 48e6
#define BYTES_PER_IMPRINT 500 /* besides its pixels */

/* With no padding, so that it can be compared whole. */
typedef struct
{
  SwoopActor *template;
  SwoopArt *art;
  const char *color;
  int angle, width, height, frame; /* a size is twice its step, plus 1 if it is flipped */
} Key;

typedef struct
{
  Key key;
  cairo_surface_t *surface; /* NULL if it would be too large */
  const guint32 *pixels;
  int left, top, width, height; /* from the particle's position */
} Imprint;

struct SwoopImprints
{
  GHashTable *set;
  double bytes;
};

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;

  return (((g_direct_hash (key->template) * 131 + (guint) key->angle) * 131 + (guint) key->width) * 131 +
          (guint) key->height) *
             131 +
         (guint) key->frame;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static void
free_imprint (gpointer data)
{
  Imprint *imprint = data;

  swoop_actor_unref (imprint->key.template);
  g_clear_pointer (&imprint->key.art, swoop_art_unref);
  cairo_surface_destroy (imprint->surface);
  g_free (imprint);
}

SwoopImprints *
swoop_imprints_new (void)
{
  SwoopImprints *imprints = g_new0 (SwoopImprints, 1);

  imprints->set = g_hash_table_new_full (hash_key, key_equal, free_imprint, NULL);
  return imprints;
}

void
swoop_imprints_free (SwoopImprints *imprints)
{
  g_hash_table_unref (imprints->set);
  g_free (imprints);
}

gboolean
swoop_pixel_target_begin (SwoopPixelTarget *target, cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_group_target (cr);
  cairo_matrix_t device = { 0 }, matrix;
  SwoopBox clip;

  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE)
    return FALSE;
  cairo_surface_get_device_scale (surface, &device.xx, &device.yy);
  cairo_surface_get_device_offset (surface, &device.x0, &device.y0);
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
  cairo_set_matrix (cr, &matrix);
  cairo_matrix_transform_point (&device, &clip.min.x, &clip.min.y);
  cairo_matrix_transform_point (&device, &clip.max.x, &clip.max.y);
  cairo_matrix_multiply (&matrix, &matrix, &device);
  cairo_surface_flush (surface);
  *target = (SwoopPixelTarget){
    .surface = surface,
    .pixels = (guint32 *) cairo_image_surface_get_data (surface),
    .stride = cairo_image_surface_get_stride (surface) / 4,
    .left = MAX ((int) lround (clip.min.x), 0),
    .top = MAX ((int) lround (clip.min.y), 0),
    .right = MIN ((int) lround (clip.max.x), cairo_image_surface_get_width (surface)),
    .bottom = MIN ((int) lround (clip.max.y), cairo_image_surface_get_height (surface)),
    .matrix = matrix,
    .angle = swoop_vec_angle (swoop_vec (matrix.xx, matrix.yx)),
    .zoom = hypot (matrix.xx, matrix.yx),
  };
  return TRUE;
}

void
swoop_pixel_target_end (const SwoopPixelTarget *target)
{
  cairo_surface_mark_dirty (target->surface);
}

static int
round_size (double size)
{
  return 2 * (int) lrintf (SIZES_PER_DOUBLING * log2f ((float) fabs (size))) + (size < 0);
}

static double
restore_size (int rounded)
{
  return (rounded & 1 ? -1 : 1) * exp2 ((rounded & ~1) / 2.0 / SIZES_PER_DOUBLING);
}

static void
paint_imprint (Imprint *imprint)
{
  const Key *key = &imprint->key;
  SwoopPose pose = swoop_resting_pose ();
  SwoopBox box;
  cairo_t *cr;

  pose.rotation = 360.0 * key->angle / ANGLES;
  pose.scale_x = restore_size (key->width);
  pose.scale_y = restore_size (key->height);
  pose.sheet_frame = key->frame;
  box = swoop_actor_get_bounds (key->template, &pose, 1);
  if (fmax (fmax (-box.min.x, box.max.x), fmax (-box.min.y, box.max.y)) > MAX_SIDE / 2.0)
    return;
  imprint->left = (int) floor (box.min.x);
  imprint->top = (int) floor (box.min.y);
  imprint->width = (int) ceil (box.max.x) - imprint->left;
  imprint->height = (int) ceil (box.max.y) - imprint->top;
  imprint->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, imprint->width, imprint->height);
  cr = cairo_create (imprint->surface);
  cairo_translate (cr, -imprint->left, -imprint->top);
  swoop_paint_actor (cr, key->template, &pose, swoop_color_parse (key->color), 1, 1);
  cairo_destroy (cr);
  cairo_surface_flush (imprint->surface);
  imprint->pixels = (const guint32 *) cairo_image_surface_get_data (imprint->surface);
}

static const Imprint *
get_imprint (SwoopImprints *imprints, const Key *key)
{
  Imprint *imprint = g_hash_table_lookup (imprints->set, key);

  if (imprint != NULL)
    return imprint;
  if (imprints->bytes > MAX_BYTES)
    {
      g_hash_table_remove_all (imprints->set);
      imprints->bytes = 0;
    }
  imprint = g_new0 (Imprint, 1);
  imprint->key = *key;
  swoop_actor_ref (key->template);
  if (key->art != NULL)
    swoop_art_ref (key->art);
  paint_imprint (imprint);
  imprints->bytes += BYTES_PER_IMPRINT + 4.0 * imprint->width * imprint->height;
  g_hash_table_add (imprints->set, imprint);
  return imprint;
}

/* A pixel's blue, green, red and alpha. */
typedef guint8 Bytes __attribute__ ((vector_size (4)));
typedef guint16 Channels __attribute__ ((vector_size (8)));

static inline Channels
unpack (guint32 pixel)
{
  return __builtin_convertvector((Bytes) pixel, Channels);
}

/* @gain is out of 256. */
static inline guint32
blend (guint32 source, guint32 behind, Channels gain, gboolean adds)
{
  Channels light = unpack (source) * gain >> 8;
  guint16 cover = adds ? 0 : (guint16) ((source >> 24) * gain[G_BYTE_ORDER == G_LITTLE_ENDIAN ? 3 : 0] >> 8);
  Channels sum = light + (unpack (behind) * (guint16) (256 - cover) >> 8);

  return (guint32) __builtin_convertvector(sum | (Channels) (sum > 255), Bytes);
}

static Channels
find_gain (const SwoopParticle *particle)
{
  double alpha = 255 * particle->opacity;

  return unpack ((guint32) alpha << 24 | (guint32) (alpha * particle->tint_r) << 16 |
                 (guint32) (alpha * particle->tint_g) << 8 | (guint32) (alpha * particle->tint_b)) +
         1;
}

static void
copy_pixels (const SwoopPixelTarget *target, const Imprint *imprint, int left, int top, Channels gain,
             gboolean adds)
{
  int first = MAX (target->left - left, 0), end = MIN (target->right - left, imprint->width);
  int last_row = MIN (target->bottom - top, imprint->height);

  for (int row = MAX (target->top - top, 0); row < last_row; row++)
    {
      const guint32 *from = imprint->pixels + (gsize) row * imprint->width;
      guint32 *to = target->pixels + (gsize) (top + row) * target->stride;

      for (int i = first; i < end; i++)
        to[left + i] = blend (from[i], to[left + i], gain, adds);
    }
}

gboolean
swoop_imprints_draw (SwoopImprints *imprints, const SwoopPixelTarget *target,
                     const SwoopPreviewActor *template, const SwoopParticle *particle, gboolean adds)
{
  double x = particle->x, y = particle->y;
  double width = particle->scale_x * target->zoom, height = particle->scale_y * target->zoom;
  const Imprint *imprint;

  if (fabs (width) < LEAST_SIZE || fabs (height) < LEAST_SIZE)
    return TRUE;
  imprint = get_imprint (
      imprints, &(Key){ template->actor, template->art, template->preview->colors[template->index],
                        (int) (lrint ((particle->rotation + target->angle) / 360 * ANGLES) & (ANGLES - 1)),
                        round_size (width), round_size (height), particle->sheet_frame });
  if (imprint->surface == NULL)
    return FALSE;
  cairo_matrix_transform_point (&target->matrix, &x, &y);
  if (x > target->left - MAX_SIDE && x < target->right + MAX_SIDE && y > target->top - MAX_SIDE &&
      y < target->bottom + MAX_SIDE)
    copy_pixels (target, imprint, (int) lrint (x) + imprint->left, (int) lrint (y) + imprint->top,
                 find_gain (particle), adds);
  return TRUE;
}
