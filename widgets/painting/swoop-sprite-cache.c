#include "widgets/painting/swoop-sprite-cache.h"

#include "model/preview/swoop-painter.h"
#include "widgets/painting/swoop-look-marks.h"

#define ANGLES 64
#define SIZES_PER_DOUBLING 8

/* In screen pixels. */
#define EDGE 2
#define MAX_SIDE 256

#define MAX_BYTES 48e6
#define BYTES_PER_SPRITE 500 /* besides its pixels */

/* With no padding, so that it can be compared whole. */
typedef struct
{
  int angle, zoom, scale_x, scale_y;
  int frame, flags;
} Attitude;

enum
{
  FLIPPED_X = 1 << 0,
  FLIPPED_Y = 1 << 1,
  SELECTED = 1 << 2,
  TRAVELS = 1 << 3,
  FIRST_ORIENT = 1 << 4
};

typedef struct
{
  Attitude attitude;
  SwoopActor *actor;        /* the first that had this look */
  SwoopColor color;         /* black where it does not show */
  cairo_surface_t *surface; /* NULL if it would be too large */
  SwoopBox box;             /* that it covers, from the position */
} CachedSprite;

struct SwoopSpriteCache
{
  GHashTable *set;
  double bytes;
  gboolean is_plain;
};

static guint
hash_sprite (gconstpointer data)
{
  const CachedSprite *sprite = data;
  const Attitude *attitude = &sprite->attitude;
  const SwoopLook *look = &sprite->actor->look;
  const int parts[] = { attitude->angle,
                        attitude->zoom,
                        attitude->scale_x,
                        attitude->scale_y,
                        attitude->frame,
                        attitude->flags,
                        (int) (look->figure.size.x + 64 * look->sprite.scale),
                        (int) (255 *
                               (sprite->color.red + 7 * sprite->color.green + 49 * sprite->color.blue)) };
  guint hash = g_direct_hash (look->sprite.file);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    hash = hash * 131 + (guint) parts[i];
  return hash;
}

static gboolean
sprite_equal (gconstpointer first, gconstpointer second)
{
  const CachedSprite *a = first, *b = second;

  return memcmp (&a->attitude, &b->attitude, sizeof a->attitude) == 0 &&
         swoop_color_equal (a->color, b->color) && swoop_look_equal (&a->actor->look, &b->actor->look);
}

static void
free_sprite (gpointer data)
{
  CachedSprite *sprite = data;

  swoop_actor_unref (sprite->actor);
  cairo_surface_destroy (sprite->surface);
  g_free (sprite);
}

SwoopSpriteCache *
swoop_sprite_cache_new (void)
{
  SwoopSpriteCache *sprite_cache = g_new0 (SwoopSpriteCache, 1);

  sprite_cache->set = g_hash_table_new_full (hash_sprite, sprite_equal, free_sprite, NULL);
  return sprite_cache;
}

SwoopSpriteCache *
swoop_sprite_cache_new_plain (void)
{
  SwoopSpriteCache *sprite_cache = swoop_sprite_cache_new ();

  sprite_cache->is_plain = TRUE;
  return sprite_cache;
}

void
swoop_sprite_cache_free (SwoopSpriteCache *sprite_cache)
{
  g_hash_table_unref (sprite_cache->set);
  g_free (sprite_cache);
}

static int
size_to_step (double size)
{
  return (int) lround (SIZES_PER_DOUBLING * log2 (fabs (size)));
}

static double
step_to_size (int step, gboolean flipped)
{
  return (flipped ? -1 : 1) * exp2 ((double) step / SIZES_PER_DOUBLING);
}

/* The screen pixels of @surface that are not clear, as a box that is empty if there are none. */
static SwoopBox
find_ink (cairo_surface_t *surface, int scale)
{
  SwoopBox ink = { { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
  int width = cairo_image_surface_get_width (surface);

  cairo_surface_flush (surface);
  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    {
      const guint32 *row = (const guint32 *) (cairo_image_surface_get_data (surface) +
                                              (gsize) y * cairo_image_surface_get_stride (surface));
      int first = 0;
      int end = width;

      while (first < end && row[first] == 0)
        first++;
      while (first < end && row[end - 1] == 0)
        end--;
      if (first == end)
        continue;
      ink = swoop_box_include (ink, swoop_vec_scale (swoop_vec (first, y), 1.0 / scale));
      ink = swoop_box_include (ink, swoop_vec_scale (swoop_vec (end, y + 1), 1.0 / scale));
    }
  return ink;
}

/* Half of the box around a turned sprite may be clear, and copying takes as long for those pixels. */
static void
crop_sprite (CachedSprite *sprite, const SwoopBrush *like)
{
  cairo_surface_t *whole = sprite->surface;
  SwoopBox ink = find_ink (whole, gtk_widget_get_scale_factor (like->widget));
  cairo_t *cr;

  if (swoop_box_is_empty (ink))
    return;
  ink = swoop_box_round_out (ink);
  sprite->box =
      (SwoopBox){ swoop_vec_add (sprite->box.min, ink.min), swoop_vec_add (sprite->box.min, ink.max) };
  sprite->surface = swoop_brush_make_surface (like, CAIRO_FORMAT_ARGB32, swoop_box_size (ink));
  cr = cairo_create (sprite->surface);
  cairo_set_source_surface (cr, whole, -ink.min.x, -ink.min.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (whole);
}

static void
paint_sprite (CachedSprite *sprite, const SwoopBrush *like, gboolean is_plain)
{
  const Attitude *attitude = &sprite->attitude;
  SwoopView view = { .zoom = step_to_size (attitude->zoom, FALSE) };
  SwoopPose pose = { .rotation = 360.0 * attitude->angle / ANGLES,
                     .scale_x = step_to_size (attitude->scale_x, attitude->flags & FLIPPED_X),
                     .scale_y = step_to_size (attitude->scale_y, attitude->flags & FLIPPED_Y),
                     .opacity = 1,
                     .tint_r = 1,
                     .tint_g = 1,
                     .tint_b = 1,
                     .sheet_frame = attitude->frame };
  SwoopBox bounds = swoop_actor_get_bounds (sprite->actor, &pose, is_plain ? 1 : swoop_actor_size (&view));
  SwoopBrush brush;

  sprite->box = swoop_box_round_out (swoop_box_grow (
      (SwoopBox){ swoop_view_to_screen (&view, bounds.min), swoop_view_to_screen (&view, bounds.max) },
      EDGE));
  view.origin = swoop_vec_scale (sprite->box.min, -1);
  view.size = swoop_box_size (sprite->box);
  if (fmax (view.size.x, view.size.y) > MAX_SIDE)
    return;
  sprite->surface = swoop_brush_make_surface (like, CAIRO_FORMAT_ARGB32, view.size);
  brush = swoop_brush_begin (like, sprite->surface, &view);
  if (is_plain)
    {
      swoop_view_push (&view, brush.cr);
      swoop_paint_actor (brush.cr, sprite->actor, &pose, sprite->color, 1, 1);
      cairo_restore (brush.cr);
    }
  else
    swoop_draw_look (&brush, sprite->actor, &pose, sprite->color, attitude->flags & SELECTED);
  cairo_destroy (brush.cr);
  crop_sprite (sprite, like);
}

static const CachedSprite *
get_sprite (SwoopSpriteCache *sprite_cache, const CachedSprite *wanted, const SwoopBrush *brush)
{
  CachedSprite *sprite = g_hash_table_lookup (sprite_cache->set, wanted);

  if (sprite != NULL)
    return sprite;
  if (sprite_cache->bytes > MAX_BYTES)
    {
      g_hash_table_remove_all (sprite_cache->set);
      sprite_cache->bytes = 0;
    }
  sprite = g_memdup2 (wanted, sizeof *wanted);
  swoop_actor_ref (sprite->actor);
  paint_sprite (sprite, brush, sprite_cache->is_plain);
  sprite_cache->bytes +=
      BYTES_PER_SPRITE + (sprite->surface ? cairo_image_surface_get_stride (sprite->surface) *
                                                cairo_image_surface_get_height (sprite->surface)
                                          : 0);
  g_hash_table_add (sprite_cache->set, sprite);
  return sprite;
}

gboolean
swoop_sprite_cache_draw (SwoopSpriteCache *sprite_cache, const SwoopBrush *brush, const SwoopDrawItem *shown,
                         gboolean selected)
{
  const SwoopPose *pose = &shown->pose;
  const SwoopArt *art = shown->previewed->art;
  SwoopActor *actor = shown->previewed->actor;
  SwoopVec at = swoop_view_to_screen (brush->view, swoop_vec (pose->x, pose->y));
  double angle = swoop_view_angle_to_screen (brush->view, pose->rotation);
  CachedSprite wanted = { .actor = actor };
  const CachedSprite *sprite;

  if (fabs (pose->scale_x * pose->scale_y) < 1e-6 || swoop_pose_is_tinted (pose) || actor->look.additive)
    return FALSE;
  wanted.attitude = (Attitude){ (int) (lround (angle / 360 * ANGLES) & (ANGLES - 1)),
                                size_to_step (brush->view->zoom),
                                size_to_step (pose->scale_x),
                                size_to_step (pose->scale_y),
                                pose->sheet_frame,
                                (pose->scale_x < 0 ? FLIPPED_X : 0) | (pose->scale_y < 0 ? FLIPPED_Y : 0) |
                                    (selected ? SELECTED : 0) | (actor->path_id != 0 ? TRAVELS : 0) |
                                    (int) actor->orient * FIRST_ORIENT };
  if (art == NULL || art->problem != NULL)
    wanted.color = shown->color;
  sprite = get_sprite (sprite_cache, &wanted, brush);
  if (sprite->surface == NULL)
    return FALSE;
  at = swoop_vec (round (at.x), round (at.y));
  if (swoop_box_overlaps (
          (SwoopBox){ swoop_vec_add (at, sprite->box.min), swoop_vec_add (at, sprite->box.max) },
          (SwoopBox){ .max = brush->view->size }))
    {
      cairo_set_source_surface (brush->cr, sprite->surface, at.x + sprite->box.min.x,
                                at.y + sprite->box.min.y);
      cairo_paint_with_alpha (brush->cr, pose->opacity);
    }
  return TRUE;
}
