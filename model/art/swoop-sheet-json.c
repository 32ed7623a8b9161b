/* The JSON that Aseprite and TexturePacker write beside a sheet. */
#include "model/art/swoop-aseprite.h"
#include "model/art/swoop-sprite-formats.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/image/swoop-foreign-art.h"

#include <glib/gi18n.h>

static gboolean
begins_as_json (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i < size; i++)
    if (data[i] > ' ' && data[i] < 0xbb) /* past white space and any byte order mark */
      return data[i] == '{' || data[i] == '[';
  return FALSE;
}

/* Aseprite leaves tabs and line breaks in its strings as they are, which JSON forbids. */
static GBytes *
escape_controls (GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  GString *out = g_string_sized_new (size);
  gboolean quoted = FALSE, escaped = FALSE;

  for (gsize i = 0; i < size; i++)
    {
      if (quoted && (text[i] == '\t' || text[i] == '\n' || text[i] == '\r'))
        g_string_append_printf (out, "\\u%04x", text[i]);
      else
        g_string_append_c (out, text[i]);
      quoted ^= text[i] == '"' && !escaped;
      escaped = text[i] == '\\' && !escaped;
    }
  return g_string_free_to_bytes (out);
}

/* Two numbers of the object @name, which stays where it is. */
static SwoopVec
get_pair (SwoopJsonReader *reader, json_t *parent, const char *name, const char *const keys[2],
          SwoopVec fallback)
{
  json_t *object = json_object_get (parent, name);
  double numbers[2];

  if (!swoop_reader_has (parent, name))
    return fallback;
  for (guint i = 0; i < 2; i++)
    {
      numbers[i] = json_number_value (json_object_get (object, keys[i]));
      if (!json_is_number (json_object_get (object, keys[i])) || fabs (numbers[i]) > SWOOP_MAX_IMAGE_SIDE)
        {
          swoop_reader_fail (reader, name, _ ("needs a number “%s” of at most %d"), keys[i],
                             SWOOP_MAX_IMAGE_SIDE);
          return fallback;
        }
    }
  return swoop_vec (numbers[0], numbers[1]);
}

static const char *const place_keys[] = { "x", "y" }, *const size_keys[] = { "w", "h" };

static gboolean
read_corner (json_t *vertices, json_t *index, SwoopVec *corner)
{
  json_t *vertex =
      json_is_integer (index) ? json_array_get (vertices, (gsize) json_integer_value (index)) : NULL;
  json_t *x = json_array_get (vertex, 0), *y = json_array_get (vertex, 1);

  *corner = swoop_vec (json_number_value (x), json_number_value (y));
  return json_is_number (x) && json_is_number (y) &&
         fmax (fabs (corner->x), fabs (corner->y)) <= 2 * SWOOP_MAX_IMAGE_SIDE;
}

/* Polygon packing lets frames' rectangles overlap. `verticesUV` are in the image's pixels. */
static const SwoopMesh *
read_mesh (SwoopJsonReader *reader, json_t *object, SwoopAtlas *atlas)
{
  json_t *vertices = json_object_get (object, "verticesUV"),
         *triangles = json_object_get (object, "triangles");
  gsize count = json_array_size (triangles);
  SwoopMesh *mesh;

  if (vertices == NULL || count == 0)
    return NULL;
  if (count > SWOOP_MAX_FRAME_TRIANGLES)
    {
      swoop_reader_fail (reader, "triangles", _ ("there are more than the limit of %d"),
                         SWOOP_MAX_FRAME_TRIANGLES);
      return NULL;
    }
  mesh = g_malloc0 (sizeof (SwoopMesh) + count * sizeof mesh->triangles[0]);
  mesh->count = count;
  g_ptr_array_add (atlas->meshes, mesh);
  for (gsize i = 0; i < count; i++)
    for (gsize k = 0; k < 3; k++)
      if (!read_corner (vertices, json_array_get (json_array_get (triangles, i), k), &mesh->triangles[i][k]))
        swoop_reader_fail (reader, "triangles", _ ("each must name three points of “verticesUV”"));
  return mesh;
}

static void
read_frame (SwoopJsonReader *reader, json_t *object, gpointer data)
{
  SwoopAtlas *atlas = data;
  SwoopVec none = { 0, 0 }, corner = get_pair (reader, object, "frame", place_keys, none),
           kept = get_pair (reader, object, "frame", size_keys, none);
  SwoopFrame frame = { .picture = atlas->images->len - 1 };

  swoop_reader_require (reader, object, "frame");
  frame.name = swoop_reader_take_name (reader, object, "filename");
  frame.turns = swoop_reader_take_boolean (reader, object, "rotated") ? 1 : 0;
  frame.region =
      (SwoopRegion){ corner.x, corner.y, frame.turns ? kept.y : kept.x, frame.turns ? kept.x : kept.y };
  frame.offset = get_pair (reader, object, "spriteSourceSize", place_keys, none);
  frame.size = get_pair (reader, object, "sourceSize", size_keys, kept);
  frame.pivot = get_pair (reader, object, "anchor", place_keys, swoop_vec (0.5, 0.5));
  frame.pivot = get_pair (reader, object, "pivot", place_keys, frame.pivot);
  frame.seconds = swoop_reader_take_number (reader, object, "duration", 0) / 1000;
  frame.mesh = read_mesh (reader, object, atlas);
  if (fmin (fmin (corner.x, corner.y), fmin (kept.x, kept.y)) < 0 || fmin (frame.size.x, frame.size.y) < 0)
    swoop_reader_fail (reader, NULL, _ ("has a negative position or size"));
  if (frame.seconds != 0 && !(frame.seconds >= 1 / SWOOP_MAX_FPS && frame.seconds <= SWOOP_MAX_SECONDS))
    swoop_reader_fail (reader, "duration", _ ("must be in milliseconds, from 1 to a day"));
  if (atlas->frames->len == SWOOP_MAX_FRAMES)
    swoop_reader_fail (reader, NULL, _ ("the sheet has more than the limit of %d frames"), SWOOP_MAX_FRAMES);
  g_array_append_val (atlas->frames, frame);
}

static void
take_frames (SwoopJsonReader *reader, json_t *parent, SwoopAtlas *atlas)
{
  json_t *frames = json_object_get (parent, "frames");
  gsize outer;

  if (!json_is_object (frames))
    {
      swoop_reader_take_each (reader, parent, "frames", SWOOP_MAX_FRAMES, read_frame, atlas);
      return;
    }
  outer = swoop_reader_enter (reader, "frames");
  for (void *member = json_object_iter (frames); member != NULL && reader->error == NULL;
       member = json_object_iter_next (frames, member))
    {
      gsize mark = swoop_reader_enter (reader, json_object_iter_key (member));

      read_frame (reader, json_object_iter_value (member), atlas);
      swoop_atlas_frame (atlas, atlas->frames->len - 1)->name =
          g_intern_string (json_object_iter_key (member));
      swoop_reader_leave (reader, mark);
    }
  swoop_reader_leave (reader, outer);
}

static void
read_texture (SwoopJsonReader *reader, json_t *object, gpointer data)
{
  SwoopAtlas *atlas = data;

  swoop_atlas_add_image (atlas, swoop_reader_take_name (reader, object, "image"));
  take_frames (reader, object, atlas);
}

/* Aseprite keeps pivots in slices. A key lasts from its frame on, and the first slice with a pivot counts. */
static void
take_slice_pivots (SwoopJsonReader *reader, json_t *meta, SwoopAtlas *atlas, const GArray *origins)
{
  json_t *slices = json_object_get (meta, "slices"), *keys = NULL;
  gsize mark = swoop_reader_enter (reader, "meta.slices");
  SwoopVec none = { 0, 0 };

  for (gsize i = json_array_size (slices); i-- > 0;)
    if (swoop_reader_has (json_array_get (json_object_get (json_array_get (slices, i), "keys"), 0), "pivot"))
      keys = json_object_get (json_array_get (slices, i), "keys");
  for (guint i = 0; keys != NULL && i < atlas->frames->len; i++)
    {
      SwoopFrame *frame = swoop_atlas_frame (atlas, i);
      json_t *key = swoop_find_frame_entry (keys, swoop_origin (origins, i)->source);
      SwoopVec pivot = swoop_vec_add (get_pair (reader, key, "bounds", place_keys, none),
                                      get_pair (reader, key, "pivot", place_keys, none));

      frame->pivot = swoop_vec (pivot.x / fmax (frame->size.x, 1), pivot.y / fmax (frame->size.y, 1));
    }
  swoop_reader_leave (reader, mark);
}

/* The frames must all be there, since they come to point at each other. */
static void
take_meta (SwoopJsonReader *reader, json_t *root, json_t *meta, SwoopAtlas *atlas)
{
  g_autoptr (GArray) tags = swoop_take_tags (reader, meta);
  json_t *layers = json_object_get (meta, "layers");
  SwoopOrigins found;

  if (json_array_size (layers) > SWOOP_MAX_SHEET_LAYERS)
    swoop_reader_fail (reader, "meta.layers", _ ("there are more than the limit of %d"),
                       SWOOP_MAX_SHEET_LAYERS);
  if (reader->error != NULL)
    return;
  found = swoop_atlas_find_origins (atlas, reader, tags, meta);
  swoop_atlas_stack_layers (atlas, &found, layers);
  take_slice_pivots (reader, meta, atlas, found.origins);
  swoop_atlas_add_tags (atlas, reader, tags, &found);
  if (atlas->clips->len == 0)
    swoop_atlas_add_named_clips (atlas, root, &found);
  if (atlas->clips->len > SWOOP_MAX_CLIPS)
    swoop_reader_fail (reader, "frames", _ ("the sheet has more than the limit of %d clips"),
                       SWOOP_MAX_CLIPS);
  g_array_unref (found.origins);
}

static gboolean
read_json (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  g_autoptr (json_t) root = swoop_json_parse (source->bytes, error), meta = NULL;
  g_autoptr (GString) where = g_string_new (NULL);
  SwoopJsonReader reader = { where, NULL, NULL };

  if (root == NULL)
    {
      /* Only after a failure, so that a lost quotation mark is blamed on its own line. */
      g_autoptr (GBytes) escaped = escape_controls (source->bytes);

      root = swoop_json_parse (escaped, NULL);
      if (root == NULL)
        return FALSE;
      g_clear_error (error);
    }
  meta = swoop_reader_take_object (&reader, root, "meta");
  if (swoop_reader_has (root, "textures"))
    swoop_reader_take_each (&reader, root, "textures", SWOOP_MAX_ATLAS_IMAGES, read_texture, atlas);
  else
    {
      json_t *size = json_object_get (meta, "size");

      atlas->image_size = swoop_vec (json_number_value (json_object_get (size, "w")),
                                     json_number_value (json_object_get (size, "h")));
      swoop_atlas_add_image (atlas, swoop_reader_take_name (&reader, meta, "image"));
      take_frames (&reader, root, atlas);
    }
  if (atlas->frames->len == 0 && swoop_explain_foreign_art (source->bytes, source->file) != NULL)
    swoop_reader_fail (&reader, NULL, "%s", swoop_explain_foreign_art (source->bytes, source->file));
  else if (atlas->frames->len == 0)
    swoop_reader_fail (&reader, "frames",
                       _ ("there are none; this is not a sheet from Aseprite or TexturePacker"));
  take_meta (&reader, root, meta, atlas);
  if (reader.error == NULL)
    return TRUE;
  g_propagate_error (error, reader.error);
  return FALSE;
}

const SwoopSpriteFormat swoop_json_sheet = {
  "json", { "json" }, begins_as_json, read_json, .lies_beside_image = TRUE
};
