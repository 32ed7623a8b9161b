#include "model/image/swoop-animation.h"

#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WebPAnimDecoder, WebPAnimDecoderDelete)

gboolean
swoop_is_animated_webp (GBytes *bytes)
{
  WebPData data = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  WebPDemuxer *demuxer = swoop_is_webp (bytes) ? WebPDemux (&data) : NULL;
  gboolean animated = demuxer != NULL && WebPDemuxGetI (demuxer, WEBP_FF_FRAME_COUNT) > 1;

  WebPDemuxDelete (demuxer);
  return animated;
}

static WebPAnimDecoder *
open_decoder (const WebPData *data, WebPAnimInfo *info, GError **error)
{
  g_autoptr (WebPAnimDecoder) decoder = NULL;
  int width = 0, height = 0;

  /* A decoder allocates its canvas at once. */
  WebPGetInfo (data->bytes, data->size, &width, &height);
  if (!swoop_check_animation_size (width, height, 1, 0, error))
    return NULL;
  decoder = WebPAnimDecoderNew (data, NULL);
  if (decoder != NULL && WebPAnimDecoderGetInfo (decoder, info))
    return g_steal_pointer (&decoder);
  swoop_fail_damaged_image (error);
  return NULL;
}

SwoopAnimation *
swoop_webp_decode (GBytes *bytes, gboolean first_only, gboolean premultiplied, GError **error)
{
  WebPData data = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  WebPAnimInfo info = { 0 };
  g_autoptr (WebPAnimDecoder) decoder = open_decoder (&data, &info, error);
  g_autoptr (SwoopAnimation) animation = swoop_animation_new (info.loop_count);
  guint count = first_only ? 1 : info.frame_count;
  SwoopRgbRows rows = {
    NULL, (int) info.canvas_width, (int) info.canvas_height, (gsize) info.canvas_width * 4, 4, premultiplied
  };
  int start = 0;

  if (decoder == NULL || !swoop_check_animation_size (rows.width, rows.height, count, 0, error))
    return NULL;
  for (guint i = 0; i < count; i++)
    {
      cairo_surface_t *surface;
      guint8 *pixels;
      int end;

      if (!WebPAnimDecoderGetNext (decoder, &pixels, &end) || end < start)
        {
          swoop_fail_damaged_image (error);
          return NULL;
        }
      rows.pixels = pixels;
      surface = swoop_raster_convert (&rows, error);
      if (surface == NULL)
        return NULL;
      swoop_animation_add (animation, surface, end - start);
      start = end;
    }
  return g_steal_pointer (&animation);
}
