#include "model/image/swoop-picture.h"

#include "model/base/swoop-error.h"
#include "model/image/swoop-foreign-art.h"
#include "model/image/swoop-raster.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

/* An SVG is kept as pixels, twice as fine as it is shown to allow for dense screens, until a region would
 * need more than this a side. Beyond that it is drawn afresh each time. */
#define MAX_CUTOUT_SIDE 2048

/* For each element that has an opacity, a mask or a filter, librsvg makes a surface of the whole drawing at
 * its present scale, however little is in view. Such a drawing is made no finer than this, and then
 * stretched. */
#define MAX_LAYER_PIXELS 16e6
#define MAX_LAYER_SIDE 16384

#define WIDER_THAN_CAIRO_ALLOWS 40000

#define CUTOUT_BUDGET 32e6 /* pixels kept for one picture */

typedef struct
{
  SwoopRegion region;
  double scale;
  const SwoopMesh *mesh;
} Cutout;

struct _SwoopPicture
{
  SwoopVec size;
  cairo_surface_t *pixels; /* or else */
  RsvgHandle *svg;
  double finest_scale; /* at which it is drawn; it may be infinite */
  GMutex mutex;
  GHashTable *cutouts; /* surfaces, by the bytes of a Cutout */
  double cutout_pixels;
};

static gboolean
looks_like_svg (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size >= 2 && data[0] == 0x1f && data[1] == 0x8b)
    return TRUE; /* compressed */
  for (gsize i = 0; i < size; i++)
    if (data[i] > ' ' && data[i] < 0x80) /* past white space and any byte order mark */
      return data[i] == '<';
  return FALSE;
}

static SwoopVec
measure_svg (RsvgHandle *svg)
{
  SwoopVec size;
  gboolean boxed;
  RsvgRectangle box = { 0 };

  if (rsvg_handle_get_intrinsic_size_in_pixels (svg, &size.x, &size.y))
    return size;
  rsvg_handle_get_intrinsic_dimensions (svg, NULL, NULL, NULL, NULL, &boxed, &box);
  if (boxed)
    return swoop_vec (box.width, box.height);
  rsvg_handle_get_geometry_for_layer (svg, NULL, &(RsvgRectangle){ 0, 0, 100, 100 }, &box, NULL, NULL);
  return swoop_vec (box.x + box.width, box.y + box.height);
}

/* Drawing it in a very wide strip fails if it needs such a surface. */
static gboolean
has_layers (RsvgHandle *svg)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);
  gboolean drawn =
      rsvg_handle_render_document (svg, cr, &(RsvgRectangle){ 0, 0, WIDER_THAN_CAIRO_ALLOWS, 1 }, NULL);

  cairo_destroy (cr);
  return !drawn;
}

static double
find_finest_scale (RsvgHandle *svg, SwoopVec size)
{
  if (!has_layers (svg))
    return INFINITY;
  return fmax (fmin (sqrt (MAX_LAYER_PIXELS / (size.x * size.y)), MAX_LAYER_SIDE / fmax (size.x, size.y)), 1);
}

static gboolean
load_svg (SwoopPicture *picture, GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  picture->svg = rsvg_handle_new_from_stream_sync (stream, file, RSVG_HANDLE_FLAGS_NONE, NULL, error);
  if (picture->svg == NULL)
    return FALSE;
  rsvg_handle_set_dpi (picture->svg, 96);
  picture->size = measure_svg (picture->svg);
  if (!(picture->size.x > 0 && picture->size.y > 0))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the drawing has no width or no height"));
  if (!swoop_check_image_size (picture->size.x, picture->size.y, error))
    return FALSE;
  picture->finest_scale = find_finest_scale (picture->svg, picture->size);
  return TRUE;
}

static SwoopPicture *
picture_new (void)
{
  SwoopPicture *picture = g_new0 (SwoopPicture, 1);

  picture->finest_scale = 1;
  g_mutex_init (&picture->mutex);
  picture->cutouts = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                            (GDestroyNotify) cairo_surface_destroy);
  return picture;
}

SwoopPicture *
swoop_picture_new_for_pixels (cairo_surface_t *pixels)
{
  SwoopPicture *picture = picture_new ();

  picture->pixels = cairo_surface_reference (pixels);
  picture->size = swoop_vec (cairo_image_surface_get_width (pixels), cairo_image_surface_get_height (pixels));
  return picture;
}

static SwoopPicture *
decode_raster (GBytes *bytes, gboolean premultiplied, GError **error)
{
  g_autoptr (cairo_surface_t) pixels = swoop_raster_decode (bytes, premultiplied, error);

  return pixels ? swoop_picture_new_for_pixels (pixels) : NULL;
}

SwoopPicture *
swoop_picture_new_premultiplied (GBytes *bytes, const char *path, GError **error)
{
  return swoop_is_raster (bytes) ? decode_raster (bytes, TRUE, error)
                                 : swoop_picture_new (bytes, path, error);
}

SwoopPicture *
swoop_picture_new (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (SwoopPicture) picture = NULL;
  g_autoptr (GError) failure = NULL;
  const char *foreign;

  if (swoop_is_raster (bytes))
    return decode_raster (bytes, FALSE, error);
  picture = picture_new ();
  if (looks_like_svg (bytes) && load_svg (picture, bytes, path, &failure))
    return g_steal_pointer (&picture);
  foreign = swoop_explain_foreign_art (bytes, path);
  if (foreign != NULL)
    swoop_fail (error, SWOOP_ERROR_INVALID, "%s", foreign);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is not a PNG, JPEG, WebP, GIF or SVG image"));
  return NULL;
}

void
swoop_picture_free (SwoopPicture *picture)
{
  g_hash_table_unref (picture->cutouts);
  g_clear_pointer (&picture->pixels, cairo_surface_destroy);
  g_clear_object (&picture->svg);
  g_mutex_clear (&picture->mutex);
  g_free (picture);
}

SwoopVec
swoop_picture_get_size (const SwoopPicture *picture)
{
  return picture->size;
}

gboolean
swoop_picture_is_vector (const SwoopPicture *picture)
{
  return picture->svg != NULL;
}

void
swoop_picture_clear_color (SwoopPicture *picture, guint32 color)
{
  guint32 *pixels = picture->pixels ? (guint32 *) cairo_image_surface_get_data (picture->pixels) : NULL;

  if (pixels == NULL)
    return;
  for (gsize i = 0; i < (gsize) (picture->size.x * picture->size.y); i++)
    pixels[i] = pixels[i] == (0xff000000U | color) ? 0 : pixels[i];
  cairo_surface_mark_dirty (picture->pixels);
}

/* All are traced the same way round, so that none cancels another where they overlap. */
static void
clip_to_mesh (cairo_t *cr, const SwoopMesh *mesh)
{
  for (gsize i = 0; i < mesh->count; i++)
    {
      const SwoopVec *corners = mesh->triangles[i];
      gboolean clockwise = swoop_vec_cross (swoop_vec_sub (corners[1], corners[0]),
                                            swoop_vec_sub (corners[2], corners[0])) > 0;
      SwoopVec second = corners[clockwise ? 1 : 2], third = corners[clockwise ? 2 : 1];

      cairo_move_to (cr, corners[0].x, corners[0].y);
      cairo_line_to (cr, second.x, second.y);
      cairo_line_to (cr, third.x, third.y);
      cairo_close_path (cr);
    }
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
}

static void
draw_region (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, const SwoopMesh *mesh)
{
  cairo_translate (cr, -region.x, -region.y);
  if (mesh != NULL)
    clip_to_mesh (cr, mesh);
  if (picture->svg != NULL)
    rsvg_handle_render_document (picture->svg, cr, &(RsvgRectangle){ 0, 0, picture->size.x, picture->size.y },
                                 NULL);
  else
    {
      cairo_set_source_surface (cr, picture->pixels, 0, 0);
      cairo_paint (cr);
    }
}

/* Pixels are masked at their own size and shrunk afterwards, or those from outside the mesh would blend in.
 */
static void
draw_cutout (SwoopPicture *picture, cairo_t *cr, Cutout cutout)
{
  g_autoptr (cairo_surface_t) masked = NULL;
  cairo_t *unscaled;

  if (cutout.mesh == NULL || cutout.scale >= 1)
    {
      draw_region (picture, cr, cutout.region, cutout.mesh);
      return;
    }
  masked = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (cutout.region.width),
                                       (int) ceil (cutout.region.height));
  unscaled = cairo_create (masked);
  draw_region (picture, unscaled, cutout.region, cutout.mesh);
  cairo_destroy (unscaled);
  cairo_set_source_surface (cr, masked, 0, 0);
  cairo_paint (cr);
}

static cairo_surface_t *
get_cutout (SwoopPicture *picture, Cutout cutout)
{
  g_autoptr (GBytes) key = g_bytes_new (&cutout, offsetof (Cutout, mesh) + sizeof (gpointer));
  cairo_surface_t *surface = g_hash_table_lookup (picture->cutouts, key);
  double width = ceil (cutout.region.width * cutout.scale),
         height = ceil (cutout.region.height * cutout.scale);
  cairo_t *cr;

  if (picture->pixels != NULL && swoop_vec_equal (swoop_vec (width, height), picture->size) &&
      cutout.scale == 1 && cutout.mesh == NULL)
    return picture->pixels;
  if (surface != NULL)
    return surface;
  if (picture->cutout_pixels > CUTOUT_BUDGET)
    {
      g_hash_table_remove_all (picture->cutouts);
      picture->cutout_pixels = 0;
    }
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
  cr = cairo_create (surface);
  cairo_scale (cr, width / cutout.region.width, height / cutout.region.height);
  draw_cutout (picture, cr, cutout);
  cairo_destroy (cr);
  picture->cutout_pixels += width * height;
  g_hash_table_insert (picture->cutouts, g_steal_pointer (&key), surface);
  return surface;
}

/* With a context of its own, since librsvg leaves one unusable when it fails. */
static void
set_drawing_as_source (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, const SwoopMesh *mesh)
{
  cairo_matrix_t matrix;
  cairo_t *own;

  cairo_push_group (cr);
  cairo_get_matrix (cr, &matrix);
  own = cairo_create (cairo_get_group_target (cr));
  cairo_set_matrix (own, &matrix);
  draw_region (picture, own, region, mesh);
  cairo_destroy (own);
  cairo_pop_group_to_source (cr);
}

static double
get_magnification (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  return fmax (hypot (matrix.xx, matrix.yx), hypot (matrix.xy, matrix.yy));
}

void
swoop_picture_paint (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, gboolean crisp, double alpha)
{
  swoop_picture_paint_mesh (picture, cr, region, NULL, crisp, alpha);
}

void
swoop_picture_paint_mesh (SwoopPicture *picture, cairo_t *cr, SwoopRegion region, const SwoopMesh *mesh,
                          gboolean crisp, double alpha)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&picture->mutex);
  double shown = get_magnification (cr);
  /* Pixels that are shown much smaller are shrunk once, and not on every frame. */
  double scale = fmin (exp2 (ceil (log2 (2 * shown))), picture->finest_scale);

  crisp &= picture->svg == NULL && shown > 0.999;
  cairo_save (cr);
  if (crisp)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, 0, 0, region.width, region.height);
  cairo_clip (cr);
  if (picture->svg != NULL && scale < picture->finest_scale &&
      scale * fmax (region.width, region.height) > MAX_CUTOUT_SIDE)
    set_drawing_as_source (picture, cr, region, mesh);
  else
    {
      cairo_surface_t *cutout = get_cutout (picture, (Cutout){ region, scale, mesh });

      cairo_scale (cr, region.width / MAX (cairo_image_surface_get_width (cutout), 1),
                   region.height / MAX (cairo_image_surface_get_height (cutout), 1));
      cairo_set_source_surface (cr, cutout, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_pattern_set_filter (cairo_get_source (cr), crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    }
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}
