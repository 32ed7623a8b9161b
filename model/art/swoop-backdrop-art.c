#include "model/art/swoop-backdrop-art.h"

#include "model/art/swoop-ase-document.h"
#include "model/image/swoop-animation.h"
#include "model/image/swoop-raster.h"
#include "model/ldtk/swoop-ldtk-layers.h"
#include "model/tiled/swoop-tiled-layers.h"

#include <glib/gi18n.h>

#define MAX_VECTOR_SCALE 16

typedef struct
{
  const char *suffixes[3]; /* in lower case, then NULL */
  const char *marker;      /* text that tells the format where the suffix does not; or NULL */
  gboolean (*draw) (SwoopTiledDrawing *drawing, GBytes *bytes, const char *file, SwoopMapFiles *files,
                    GError **error);
} MapFormat;

static const MapFormat map_formats[] = {
  { { ".ldtk", ".ldtkl" }, "\"pxWid\"", swoop_draw_ldtk },
  { { ".tmx", ".tmj" }, "tilewidth", swoop_draw_tiled_map },
  { { ".world" }, NULL, swoop_draw_tiled_world },
};

static void
draw_map (gpointer drawing, cairo_t *cr)
{
  swoop_tiled_drawing_paint (drawing, cr);
}

static void
draw_picture (gpointer picture, cairo_t *cr)
{
  SwoopVec size = swoop_picture_get_size (picture);

  swoop_picture_paint (picture, cr, (SwoopRegion){ 0, 0, size.x, size.y }, TRUE, 1);
}

/* LDtk takes an Aseprite document for an image, and shows its first frame. */
static SwoopPicture *
decode_map_image (GBytes *bytes, const char *path, char **warning, GError **error)
{
  g_autoptr (SwoopAseDocument) document = NULL;
  g_autoptr (SwoopAtlas) atlas = NULL;

  if (!swoop_is_ase_document (bytes))
    return swoop_picture_new (bytes, path, error);
  document = swoop_ase_document_parse (bytes, error);
  if (document == NULL)
    return NULL;
  g_ptr_array_set_size (document->frames, 1);
  atlas = swoop_atlas_new ();
  if (!swoop_ase_document_paint (document, atlas, error))
    return NULL;
  *warning = g_steal_pointer (&atlas->warning);
  return g_ptr_array_steal_index (atlas->pictures, 0);
}

/* NULL for what is no map. */
static const MapFormat *
find_map_format (GBytes *bytes, const char *file)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size), *dot = strrchr (file, '.');
  g_autofree char *suffix = g_ascii_strdown (dot ? dot : "", -1);

  for (guint i = 0; i < G_N_ELEMENTS (map_formats); i++)
    if (g_strv_contains (map_formats[i].suffixes, suffix))
      return &map_formats[i];
  for (guint i = 0; i < G_N_ELEMENTS (map_formats) && !swoop_is_raster (bytes); i++)
    if (map_formats[i].marker != NULL && g_strstr_len (text, (gssize) size, map_formats[i].marker) != NULL)
      return &map_formats[i];
  return NULL;
}

SwoopBackdropArt *
swoop_backdrop_art_new (GBytes *bytes, const char *file, SwoopMapOpen open, gpointer open_data,
                        GError **error)
{
  g_autoptr (SwoopBackdropArt) art = g_new0 (SwoopBackdropArt, 1);
  const MapFormat *format = find_map_format (bytes, file);

  art->warnings = g_ptr_array_new_with_free_func (g_free);
  if (format != NULL)
    {
      g_autoptr (SwoopMapFiles) files = swoop_map_files_new (open, open_data);

      art->drawing = swoop_tiled_drawing_new (files, decode_map_image, art->warnings);
      if (!format->draw (art->drawing, bytes, file, files, error) ||
          !swoop_tiled_drawing_finish (art->drawing, error))
        return NULL;
      art->area = art->drawing->area;
      art->cache = swoop_tile_cache_new (art->drawing->bounds, 1, draw_map, art->drawing);
    }
  else
    {
      art->picture = swoop_picture_new (bytes, file, error);
      if (art->picture == NULL)
        return NULL;
      if (swoop_is_animated_gif (bytes) || swoop_is_animated_webp (bytes))
        g_ptr_array_add (
            art->warnings,
            g_strdup (
                _ ("only the first frame of this animation is shown; to see it play, add it as a sprite")));
      art->area.max = swoop_picture_get_size (art->picture);
      art->cache =
          swoop_tile_cache_new (art->area, swoop_picture_is_vector (art->picture) ? MAX_VECTOR_SCALE : 1,
                                draw_picture, art->picture);
    }
  return g_steal_pointer (&art);
}

void
swoop_backdrop_art_free (SwoopBackdropArt *art)
{
  g_clear_pointer (&art->cache, swoop_tile_cache_free);
  g_clear_pointer (&art->drawing, swoop_tiled_drawing_free);
  g_clear_pointer (&art->picture, swoop_picture_free);
  g_ptr_array_unref (art->warnings);
  g_free (art);
}
