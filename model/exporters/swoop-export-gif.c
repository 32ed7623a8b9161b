/* An animated GIF. One palette is chosen for all of it, so that nothing flickers. */
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-frame-renderer.h"

#include <cgif.h>
#include <glib/gi18n.h>
#include <libimagequant.h>

#define OPAQUE 0xff000000u
#define COLORS 255 /* one more index is clear, or stands for a pixel that has not changed */
#define CENSUS_FPS 5
#define CENSUS_SHARE 0.1 /* of the progress */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_histogram, liq_histogram_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_result, liq_result_destroy)

typedef struct
{
  SwoopExportJob *job;
  SwoopFrameRenderer *renderer;
  gboolean transparent;
  int width, height;
  GHashTable *colors; /* first how many pixels have each, and then its index in the palette */
  guint8 palette[256][3];
  guint palette_size;
} Gif;

static guint8
get_channel (guint32 color, int channel)
{
  return (guint8) (color >> (16 - 8 * channel));
}

/* A GIF's pixel is either opaque or clear. @pixel is premultiplied. */
static guint32
harden (guint32 pixel)
{
  guint32 alpha = pixel >> 24, color = OPAQUE;

  for (int channel = 0; channel < 3 && alpha >= 128; channel++)
    color |= (get_channel (pixel, channel) * 255 + alpha / 2) / alpha << (16 - 8 * channel);
  return alpha >= 128 ? color : 0;
}

/* Rows of ARGB32 have no padding. */
static const guint32 *
draw (Gif *gif, guint frame)
{
  cairo_surface_t *surface = swoop_frame_renderer_draw (gif->renderer, frame, !gif->transparent);

  gif->width = cairo_image_surface_get_width (surface);
  gif->height = cairo_image_surface_get_height (surface);
  return (const guint32 *) cairo_image_surface_get_data (surface);
}

static gsize
measure_run (const Gif *gif, const guint32 *pixels, gsize start)
{
  gsize end = start + 1, count = (gsize) gif->width * gif->height;

  while (end < count && pixels[end] == pixels[start])
    end++;
  return end - start;
}

static void
count_colors (Gif *gif, const guint32 *pixels)
{
  for (gsize i = 0, run; i < (gsize) gif->width * gif->height; i += run)
    {
      gpointer color = GUINT_TO_POINTER (harden (pixels[i]));
      gsize count = GPOINTER_TO_UINT (g_hash_table_lookup (gif->colors, color));

      run = measure_run (gif, pixels, i);
      if (color != NULL)
        g_hash_table_insert (gif->colors, color, GUINT_TO_POINTER (MIN (count + run, G_MAXINT)));
    }
}

static guint
find_nearest (const Gif *gif, guint32 color)
{
  guint nearest = 0;

  for (guint i = gif->transparent, least = G_MAXUINT; i < gif->palette_size; i++)
    {
      guint sum = 0;

      for (int channel = 0; channel < 3; channel++)
        {
          int gap = gif->palette[i][channel] - get_channel (color, channel);

          sum += (guint) (gap * gap);
        }
      nearest = sum < least ? i : nearest;
      least = MIN (sum, least);
    }
  return nearest;
}

/* A colour weighs as the root of its count, or the background would leave the sprites little say. */
static gboolean
choose_palette (Gif *gif)
{
  g_autoptr (liq_attr) settings = liq_attr_create ();
  g_autoptr (liq_histogram) histogram = liq_histogram_create (settings);
  g_autoptr (liq_result) result = NULL;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (liq_histogram_entry));
  liq_histogram_entry commonest = { { 0, 0, 0, 255 }, 1 };
  const liq_palette *palette;
  gpointer color, count;
  GHashTableIter iter;

  for (g_hash_table_iter_init (&iter, gif->colors); g_hash_table_iter_next (&iter, &color, &count);)
    {
      guint32 rgb = GPOINTER_TO_UINT (color);
      liq_histogram_entry entry = { { get_channel (rgb, 0), get_channel (rgb, 1), get_channel (rgb, 2), 255 },
                                    (unsigned) sqrt (GPOINTER_TO_UINT (count)) };

      g_array_append_val (entries, entry);
      commonest = entry.count > commonest.count ? entry : commonest;
    }
  g_array_append_val (entries, commonest);
  if (liq_set_max_colors (settings, COLORS) != LIQ_OK ||
      liq_histogram_add_colors (histogram, settings, (liq_histogram_entry *) entries->data,
                                (int) entries->len, 0) != LIQ_OK ||
      liq_histogram_add_fixed_color (histogram, commonest.color, 0) != LIQ_OK ||
      liq_histogram_quantize (histogram, settings, &result) != LIQ_OK)
    return FALSE;
  palette = liq_get_palette (result);
  gif->palette_size = gif->transparent;
  for (guint i = 0; i < palette->count; i++)
    memcpy (gif->palette[gif->palette_size++], &palette->entries[i], 3);
  g_hash_table_remove_all (gif->colors);
  return TRUE;
}

static void
index_pixels (Gif *gif, const guint32 *pixels, guint8 *indices)
{
  for (gsize i = 0, run; i < (gsize) gif->width * gif->height; i += run)
    {
      guint32 color = harden (pixels[i]);
      gpointer index = NULL;

      if (color != 0 && !g_hash_table_lookup_extended (gif->colors, GUINT_TO_POINTER (color), NULL, &index))
        {
          index = GUINT_TO_POINTER (find_nearest (gif, color));
          g_hash_table_insert (gif->colors, GUINT_TO_POINTER (color), index);
        }
      run = measure_run (gif, pixels, i);
      memset (indices + i, GPOINTER_TO_INT (index), run);
    }
}

static int
append_bytes (void *out, const uint8_t *data, const size_t size)
{
  g_string_append_len (out, (const char *) data, (gssize) size);
  return 0;
}

static gboolean
fail_to_encode (GError **error)
{
  return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("There is not enough memory to make the GIF"));
}

static gboolean
encode (Gif *gif, double fps, gboolean loops, GString *out, GError **error)
{
  g_autofree guint8 *indices = g_malloc ((gsize) gif->width * gif->height);
  guint frames = swoop_frame_renderer_count_frames (gif->renderer);
  CGIF *encoder = cgif_newgif (&(CGIF_Config){
      .pGlobalPalette = (uint8_t *) gif->palette,
      .numGlobalPaletteEntries = (uint16_t) gif->palette_size,
      .attrFlags = CGIF_ATTR_IS_ANIMATED | (loops ? 0 : CGIF_ATTR_NO_LOOP) |
                   (gif->transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
      .width = (uint16_t) gif->width,
      .height = (uint16_t) gif->height,
      .pWriteFn = append_bytes,
      .pContext = out,
  });
  gboolean going = TRUE;

  for (guint frame = 0; encoder != NULL && going && frame < frames; frame++)
    {
      index_pixels (gif, draw (gif, frame), indices);
      /* Delays are in hundredths of a second, rounded so that the errors do not add up. */
      cgif_addframe (encoder,
                     &(CGIF_FrameConfig){
                         .pImageData = indices,
                         .delay = (uint16_t) (round ((frame + 1) * 100 / fps) - round (frame * 100 / fps)),
                         .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                     });
      going = swoop_export_report (gif->job, swoop_lerp (CENSUS_SHARE, 1, (double) frame / frames), error);
    }
  if ((encoder == NULL || cgif_close (encoder) != CGIF_OK) && going)
    return fail_to_encode (error);
  return going;
}

/* Tints, added light and particles can bring a colour for a single frame. */
static guint
choose_census_step (const SwoopExportJob *job, double fps)
{
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    if (swoop_baked_copy_has_tint (baked) || swoop_baked_copy_get_actor (baked)->look.additive ||
        swoop_baked_copy_is_particle (baked))
      return 1;
  return (guint) ceil (fps / CENSUS_FPS);
}

static gboolean
write_gif (SwoopExportJob *job, GError **error)
{
  double fps = swoop_export_get_option (job, "fps");
  gboolean loops = swoop_export_get_option (job, "loop") != 0;
  g_autoptr (SwoopFrameRenderer) renderer = swoop_frame_renderer_new (job, fps, loops, error);
  g_autoptr (GHashTable) colors = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) out = g_string_new (NULL);
  Gif gif = { job, renderer, swoop_export_get_option (job, "transparent") != 0, .colors = colors };
  guint step = choose_census_step (job, fps);

  if (renderer == NULL)
    return FALSE;
  if (gif.transparent && job->scene->stage.background != NULL)
    swoop_export_warn (job, _ ("The GIF is not transparent, because the stage has a background"));
  for (guint frame = 0; frame < swoop_frame_renderer_count_frames (renderer); frame += step)
    {
      if (!swoop_export_report (job, CENSUS_SHARE * frame / swoop_frame_renderer_count_frames (renderer),
                                error))
        return FALSE;
      count_colors (&gif, draw (&gif, frame));
    }
  if (!choose_palette (&gif))
    return fail_to_encode (error);
  if (!encode (&gif, fps, loops, out, error))
    return FALSE;
  swoop_export_set_contents (job, g_string_free_to_bytes (g_steal_pointer (&out)));
  return TRUE;
}

static const SwoopOption options[] = {
  SWOOP_SCALE_OPTION,
  { "fps", N_ ("Frames per Second"), N_ ("10, 20, 25 and 50 play evenly"), SWOOP_OPTION_NUMBER, 25, 1, 50,
    0 },
  SWOOP_DURATION_OPTION,
  { "loop", N_ ("Loop"), NULL, SWOOP_OPTION_SWITCH, 1 },
  { "transparent", N_ ("Transparent"), N_ ("A stage with no background is otherwise white"),
    SWOOP_OPTION_SWITCH },
  { NULL },
};

/* In a comment block, ahead of the byte that ends the file. */
static void
embed_stamp (GString *contents, const char *stamp)
{
  g_autofree char *block = g_strdup_printf ("\x21\xfe%c%s", (int) strlen (stamp), stamp);

  g_string_insert_len (contents, (gssize) contents->len - 1, block, (gssize) strlen (block) + 1);
}

const SwoopExporter swoop_gif_exporter = {
  .id = "gif",
  .label = N_ ("Animated GIF"),
  .summary = N_ ("The scene as it plays, to show to anyone"),
  .suffix = "gif",
  .write = write_gif,
  .options = options,
  .art = SWOOP_USES_SPRITES_AND_BACKDROP,
  .stamping = &(const SwoopStamping){ embed_stamp },
};
