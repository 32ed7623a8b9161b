#include "model/export/swoop-baked-images.h"

#include "model/art/swoop-sprite-sheet.h"
#include "model/image/swoop-raster.h"
#include "model/preview/swoop-painter.h"

#define MAX_ENLARGED_SIDE 2048.0
#define MAX_SIDE 4096.0 /* of anything but raster art at its own size */

static void
clear_image (gpointer image)
{
  g_bytes_unref (((SwoopBakedImage *) image)->png);
}

SwoopBakedImages *
swoop_baked_images_new (gboolean smoothed)
{
  SwoopBakedImages *images = g_new (SwoopBakedImages, 1);

  *images = (SwoopBakedImages){ g_array_new (FALSE, FALSE, sizeof (SwoopBakedImage)), smoothed,
                                g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free),
                                g_hash_table_new (g_bytes_hash, g_bytes_equal) };
  g_array_set_clear_func (images->images, clear_image);
  return images;
}

void
swoop_baked_images_free (SwoopBakedImages *images)
{
  g_hash_table_unref (images->frames);
  g_hash_table_unref (images->indices);
  g_array_unref (images->images);
  g_free (images);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
swoop_encode_png (cairo_surface_t *surface)
{
  GByteArray *png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (surface, append_bytes, png);
  return g_byte_array_free_to_bytes (png);
}

static double
find_greatest_key (const SwoopActor *actor, SwoopTrackKind kind)
{
  const SwoopTrack *track = &actor->tracks[kind];
  double greatest = track->keys->len > 0 ? 0 : 1;

  for (guint i = 0; i < track->keys->len; i++)
    greatest = fmax (greatest, fabs (swoop_track_key (track, i)->value));
  return greatest;
}

/* In any of its moves. */
static double
find_greatest (SwoopBakedCopy baked, SwoopTrackKind kind)
{
  const SwoopDetail *detail = &swoop_baked_copy_get_compiled (baked)->detail;
  double greatest = find_greatest_key (swoop_baked_copy_get_actor (baked), kind);

  for (guint i = 1; i < swoop_list_length (detail->moves); i++)
    greatest = fmax (greatest, find_greatest_key (swoop_detail_move (detail, i)->body->source, kind));
  return greatest;
}

/* With its parents'. */
static double
find_greatest_scale (SwoopBakedCopy baked)
{
  const SwoopCompiledParent *parent = &swoop_baked_copy_get_compiled (baked)->detail.rules.parent;
  double scale =
      fmax (find_greatest (baked, SWOOP_TRACK_SCALE_X), find_greatest (baked, SWOOP_TRACK_SCALE_Y));

  if (parent->link.is_set && parent->scale)
    scale *= find_greatest_scale ((SwoopBakedCopy){ baked.job, parent->link.actor });
  return scale;
}

/* The most that its scale and the cameras enlarge it by. */
static double
find_magnification (SwoopBakedCopy baked)
{
  double scale = find_greatest_scale (baked);
  double zoom = 1;

  for (baked.actor = 0; baked.actor < baked.job->motion->actor_count; baked.actor++)
    if (swoop_baked_copy_is_camera (baked))
      zoom = fmax (zoom, find_greatest (baked, SWOOP_TRACK_ZOOM) *
                             swoop_export_view_fit_camera (baked.job, baked.actor));
  return zoom * scale;
}

/* Image pixels for one of the scene's. Raster art keeps its own pixels, or whole multiples of them. */
static double
choose_density (const SwoopBakedImages *images, SwoopBakedCopy baked, int sheet_frame, double side,
                gboolean *crisp)
{
  const SwoopLook *look = &swoop_baked_copy_get_actor (baked)->look;
  g_autoptr (SwoopArt) art = swoop_art_for_look (look);
  double wanted = fmin (fmax (SWOOP_MIN_BAKED_DENSITY, ceil (find_magnification (baked))),
                        fmax (MAX_ENLARGED_SIDE / side, 1));
  SwoopFrame frame;

  wanted = fmin (wanted, MAX_SIDE / side);
  if (!swoop_sprite_get_frame (&look->sprite, art, (guint) sheet_frame, &frame) ||
      swoop_picture_is_vector (swoop_art_picture (art, frame.picture)))
    return wanted;
  *crisp = look->sprite.crisp;
  return (*crisp && images->smoothed ? ceil (wanted * look->sprite.scale) : 1) / look->sprite.scale;
}

guint
swoop_baked_images_add (SwoopBakedImages *images, cairo_surface_t *surface)
{
  SwoopBakedImage image = { swoop_encode_png (surface), cairo_image_surface_get_width (surface),
                            cairo_image_surface_get_height (surface) };
  gpointer index;

  if (g_hash_table_lookup_extended (images->indices, image.png, NULL, &index))
    {
      clear_image (&image);
      return GPOINTER_TO_UINT (index);
    }
  g_hash_table_insert (images->indices, image.png, GUINT_TO_POINTER (images->images->len));
  g_array_append_val (images->images, image);
  return images->images->len - 1;
}

static SwoopBakedFrame
draw_frame (SwoopBakedImages *images, SwoopBakedCopy baked, int sheet_frame)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);
  SwoopPose pose = { .scale_x = 1,
                     .scale_y = 1,
                     .opacity = 1,
                     .sheet_frame = sheet_frame,
                     .tint_r = 1,
                     .tint_g = 1,
                     .tint_b = 1 };
  SwoopBakedFrame baked_frame = { .box = swoop_actor_get_bounds (actor, &pose, 1) };
  SwoopVec size = swoop_box_size (baked_frame.box);
  double density = choose_density (images, baked, sheet_frame, fmax (size.x, size.y), &baked_frame.crisp);
  SwoopVec pixels = { fmax (round (size.x * density), 1), fmax (round (size.y * density), 1) };
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) pixels.x, (int) pixels.y);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, pixels.x / size.x, pixels.y / size.y);
  cairo_translate (cr, -baked_frame.box.min.x, -baked_frame.box.min.y);
  swoop_paint_actor (cr, actor, &pose, swoop_color_parse (swoop_baked_copy_get_color (baked)), 1, 1);
  cairo_destroy (cr);
  baked_frame.image = swoop_baked_images_add (images, surface);
  return baked_frame;
}

SwoopBakedFrame
swoop_baked_images_get (SwoopBakedImages *images, SwoopBakedCopy baked, int sheet_frame)
{
  gint64 key = (gint64) baked.actor * G_MAXINT + sheet_frame;
  const SwoopBakedFrame *known = g_hash_table_lookup (images->frames, &key);
  SwoopBakedFrame baked_frame = known ? *known : draw_frame (images, baked, sheet_frame);

  if (known == NULL)
    g_hash_table_insert (images->frames, g_memdup2 (&key, sizeof key),
                         g_memdup2 (&baked_frame, sizeof baked_frame));
  return baked_frame;
}

char *
swoop_baked_image_dup_uri (const SwoopBakedImage *image)
{
  g_autofree char *text =
      g_base64_encode (g_bytes_get_data (image->png, NULL), g_bytes_get_size (image->png));

  return g_strconcat ("data:image/png;base64,", text, NULL);
}

GArray *
swoop_list_shown_frames (const GArray *keys)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < keys->len; i++)
    {
      int frame = (int) swoop_keyframe (keys, i)->value[0];

      if (frame >= 0 && g_hash_table_add (seen, GINT_TO_POINTER (frame)))
        g_array_append_val (frames, frame);
    }
  return frames;
}

static void
add_clip_frames (GArray *keys, const SwoopCompiledActor *body)
{
  for (guint i = 0; i < body->clips->len; i++)
    {
      const GArray *frames = g_array_index (body->clips, SwoopCompiledClip, i).frames;

      for (guint j = 0; j < frames->len; j++)
        g_array_append_vals (keys, &(SwoopKeyframe){ .value = { g_array_index (frames, guint32, j) } }, 1);
    }
}

GArray *
swoop_list_all_frames (SwoopBakedCopy baked)
{
  const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);
  g_autoptr (GArray) keys = g_array_new (FALSE, TRUE, sizeof (SwoopKeyframe));

  add_clip_frames (g_array_set_size (keys, 1), actor);
  for (guint i = 0; i < swoop_list_length (actor->detail.moves); i++)
    add_clip_frames (keys, swoop_detail_move (&actor->detail, i)->body);
  return swoop_list_shown_frames (keys);
}

GArray *
swoop_pick_shown_frame (const GArray *keys, int frame)
{
  GArray *picked = g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe));

  for (guint i = 0; i < keys->len; i++)
    {
      SwoopKeyframe key = *swoop_keyframe (keys, i);

      key.value[0] = key.value[0] == frame;
      if (i == 0 || key.value[0] != swoop_keyframe (picked, picked->len - 1)->value[0])
        g_array_append_val (picked, key);
    }
  return picked;
}
