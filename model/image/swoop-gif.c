/* giflib unpacks each image of a GIF, and this lays them over each other as GIF89a says. */
#include "model/base/swoop-limits.h"
#include "model/image/swoop-animation.h"

#include <gif_lib.h>

static const GraphicsControlBlock no_control = { .TransparentColor = NO_TRANSPARENT_COLOR };

typedef struct
{
  GBytes *bytes;
  gsize offset;
  GifFileType *file;
  GraphicsControlBlock control; /* of the next image */
  guint passes;
  gboolean ended; /* whether the trailer has been read */
} Reader;

static int
supply (GifFileType *file, GifByteType *buffer, int length)
{
  Reader *reader = file->UserData;
  const void *data = g_bytes_get_region (reader->bytes, 1, reader->offset, (gsize) length);

  if (data == NULL)
    return 0;
  memcpy (buffer, data, (gsize) length);
  reader->offset += (gsize) length;
  return length;
}

static gboolean
open_reader (Reader *reader, GBytes *bytes)
{
  int code;

  *reader = (Reader){ bytes, .passes = 1 };
  reader->file = DGifOpen (reader, supply, &code);
  return reader->file != NULL;
}

static void
close_reader (Reader *reader)
{
  if (reader->file != NULL)
    DGifCloseFile (reader->file, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, close_reader)

/* A block's first byte is its length. */
static gboolean
read_extension (Reader *reader)
{
  GifByteType *block;
  gboolean is_looping;
  int code;

  if (!DGifGetExtension (reader->file, &code, &block))
    return FALSE;
  if (block != NULL && code == GRAPHICS_EXT_FUNC_CODE)
    DGifExtensionToGCB (block[0], block + 1, &reader->control);
  is_looping = block != NULL && code == APPLICATION_EXT_FUNC_CODE && block[0] == 11 &&
               memcmp (block + 1, "NETSCAPE2.0", 11) == 0;
  while (block != NULL)
    {
      if (!DGifGetExtensionNext (reader->file, &block))
        return FALSE;
      if (is_looping && block != NULL && block[0] == 3 && block[1] == 1)
        {
          guint repeats = block[2] + 256U * block[3];

          reader->passes = repeats > 0 ? repeats + 1 : 0;
        }
    }
  return TRUE;
}

/* Reads up to the next image's pixels. FALSE at the end, and at damage. */
static gboolean
find_image (Reader *reader)
{
  GifRecordType type;

  reader->control = no_control;
  while (DGifGetRecordType (reader->file, &type))
    {
      if (type == IMAGE_DESC_RECORD_TYPE)
        return DGifGetImageDesc (reader->file);
      reader->ended = type == TERMINATE_RECORD_TYPE;
      if (reader->ended || !read_extension (reader))
        break;
    }
  return FALSE;
}

static gboolean
skip_pixels (Reader *reader)
{
  GifByteType *block;
  int code_size;
  gboolean whole = DGifGetCode (reader->file, &code_size, &block);

  while (whole && block != NULL)
    whole = DGifGetCodeNext (reader->file, &block);
  return whole;
}

typedef struct
{
  int width, height;
  guint frames; /* 0 if the file is damaged */
  guint passes;
  double painted;
} Survey;

/* Looks at no more than @limit images, and unpacks none. */
static Survey
survey_file (GBytes *bytes, guint limit)
{
  g_auto (Reader) reader = { 0 };
  Survey survey = { 0 };

  if (!open_reader (&reader, bytes))
    return survey;
  survey.width = reader.file->SWidth;
  survey.height = reader.file->SHeight;
  while (survey.frames < limit && find_image (&reader) && skip_pixels (&reader))
    {
      const GifImageDesc *image = &reader.file->Image;

      /* As in browsers, the first image enlarges a screen that is too small for it. */
      if (survey.frames++ == 0)
        {
          survey.width = MAX (survey.width, image->Left + image->Width);
          survey.height = MAX (survey.height, image->Top + image->Height);
        }
      survey.painted += (double) image->Width * image->Height;
    }
  if (survey.frames < limit && !reader.ended)
    survey.frames = 0;
  survey.passes = reader.passes;
  return survey;
}

gboolean
swoop_is_animated_gif (GBytes *bytes)
{
  /* One that is damaged after its first image must not pass for a still. */
  return swoop_is_gif (bytes) && survey_file (bytes, 2).frames != 1;
}

static void
paint_row (const Reader *reader, const GifPixelType *row, int y, cairo_surface_t *canvas)
{
  const GifImageDesc *image = &reader->file->Image;
  const ColorMapObject *map = image->ColorMap ? image->ColorMap : reader->file->SColorMap;
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (canvas);
  int width = cairo_image_surface_get_width (canvas);

  if (map == NULL || y >= cairo_image_surface_get_height (canvas))
    return;
  for (int x = 0; x < image->Width && image->Left + x < width; x++)
    if (row[x] != reader->control.TransparentColor && row[x] < map->ColorCount)
      {
        GifColorType color = map->Colors[row[x]];

        pixels[(gsize) y * width + image->Left + x] =
            swoop_premultiply (color.Red, color.Green, color.Blue, 255);
      }
}

static gboolean
paint_image (Reader *reader, cairo_surface_t *canvas)
{
  static const int firsts[] = { 0, 4, 2, 1 }, steps[] = { 8, 8, 4, 2 };
  const GifImageDesc *image = &reader->file->Image;
  g_autofree GifPixelType *row = g_malloc ((gsize) image->Width);

  if (image->Width == 0 || image->Height == 0)
    return skip_pixels (reader);
  for (int pass = 0; pass < (image->Interlace ? 4 : 1); pass++)
    for (int y = firsts[pass]; y < image->Height; y += image->Interlace ? steps[pass] : 1)
      {
        if (!DGifGetLine (reader->file, row, image->Width))
          return FALSE;
        paint_row (reader, row, image->Top + y, canvas);
      }
  cairo_surface_mark_dirty (canvas);
  return TRUE;
}

static void
copy_pixels (cairo_surface_t *to, cairo_surface_t *from)
{
  cairo_surface_flush (from);
  memcpy (cairo_image_surface_get_data (to), cairo_image_surface_get_data (from),
          (gsize) cairo_image_surface_get_stride (to) * cairo_image_surface_get_height (to));
  cairo_surface_mark_dirty (to);
}

/* Leaves in @ground what the next image is painted over. */
static void
dispose_of_image (const Reader *reader, cairo_surface_t *shown, cairo_surface_t *ground)
{
  const GifImageDesc *image = &reader->file->Image;

  if (reader->control.DisposalMode != DISPOSE_PREVIOUS)
    copy_pixels (ground, shown);
  if (reader->control.DisposalMode == DISPOSE_BACKGROUND)
    {
      cairo_t *cr = cairo_create (ground);

      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_rectangle (cr, image->Left, image->Top, image->Width, image->Height);
      cairo_fill (cr);
      cairo_destroy (cr);
    }
}

static gboolean
add_frames (SwoopAnimation *animation, GBytes *bytes, const Survey *survey, GError **error)
{
  g_autoptr (cairo_surface_t) ground = swoop_raster_new (survey->width, survey->height, error);
  g_auto (Reader) reader = { 0 };

  if (ground == NULL)
    return FALSE;
  if (!open_reader (&reader, bytes))
    return swoop_fail_damaged_image (error);
  for (guint i = 0; i < survey->frames; i++)
    {
      g_autoptr (cairo_surface_t) shown = swoop_raster_new (survey->width, survey->height, error);

      if (shown == NULL)
        return FALSE;
      copy_pixels (shown, ground);
      if (!find_image (&reader) || !paint_image (&reader, shown))
        return swoop_fail_damaged_image (error);
      dispose_of_image (&reader, shown, ground);
      swoop_animation_add (animation, g_steal_pointer (&shown), 10 * reader.control.DelayTime);
    }
  return TRUE;
}

SwoopAnimation *
swoop_gif_decode (GBytes *bytes, gboolean first_only, GError **error)
{
  Survey survey = survey_file (bytes, first_only ? 1 : SWOOP_MAX_FRAMES + 1);
  g_autoptr (SwoopAnimation) animation = swoop_animation_new (survey.passes);

  if (!swoop_check_animation_size (survey.width, survey.height, survey.frames, survey.painted, error) ||
      !add_frames (animation, bytes, &survey, error))
    return NULL;
  return g_steal_pointer (&animation);
}
