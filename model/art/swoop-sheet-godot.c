/* A SpriteFrames of Godot 3 or 4, in a resource of its own or in a scene. Each step of an animation is a
 * frame. */
#include "model/art/swoop-sprite-formats.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/image/swoop-foreign-art.h"
#include "model/text/swoop-godot-text.h"
#include "model/text/swoop-godot-value.h"

#include <glib/gi18n.h>

#define MAX_NESTING 8 /* of resources that lead to others */
#define DEFAULT_SPEED 5

/* A file of resources. Each is a JSON object with its "type" and the properties that matter here. */
typedef struct
{
  char *path;
  GHashTable *paths;   /* of external resources as written, by id */
  json_t *resources;   /* by id; the file's own has the id "" */
  json_t *frame_lists; /* those that are SpriteFrames, with the paths of external ones */
  char *type;          /* of the file's own */
} Resources;

typedef struct
{
  SwoopAtlas *atlas;
  const SwoopSpriteSource *source;
  char *project;        /* project.godot, or NULL */
  GHashTable *files;    /* Resources, by path */
  GHashTable *pictures; /* indices in the atlas, by path */
  gsize size;           /* of all that has been read */
} Reader;

static gboolean
is_godot (GBytes *bytes)
{
  return swoop_bytes_begin_like (bytes, "^(\\xef\\xbb\\xbf)?(\\s|;[^\\n]*+)*+\\[gd_");
}

static void
resources_free (gpointer data)
{
  Resources *file = data;

  g_free (file->path);
  g_free (file->type);
  g_hash_table_unref (file->paths);
  json_decref (file->resources);
  json_decref (file->frame_lists);
  g_free (file);
}

static void
add_resource (Resources *file, const char *id, const char *type, char **properties)
{
  static const char *const kept[] = { "animations", "atlas", "region", "margin", "diffuse_texture", NULL };
  json_t *resource = json_object ();

  json_object_set_new (resource, "type", json_string (type));
  for (char **pair = properties; *pair != NULL; pair += 2)
    if (g_strv_contains (kept, pair[0]))
      json_object_set_new (resource, pair[0], swoop_godot_value_to_json (pair[1], file->paths));
  if (g_str_equal (type, "SpriteFrames"))
    json_array_append (file->frame_lists, resource);
  json_object_set_new (file->resources, id, resource);
}

static void
read_section (const SwoopGodotSection *section, gpointer data)
{
  Resources *file = data;
  const char *type = swoop_godot_get (section->header, "type");
  const char *id = swoop_godot_get (section->header, "id");
  const char *path = swoop_godot_get (section->header, "path");

  if (g_str_equal (section->tag, "gd_resource") && file->type == NULL)
    file->type = g_strdup (type);
  else if (g_str_equal (section->tag, "resource") && file->type != NULL)
    add_resource (file, "", file->type, section->properties);
  else if (g_str_equal (section->tag, "sub_resource") && id != NULL && type != NULL)
    add_resource (file, id, type, section->properties);
  else if (g_str_equal (section->tag, "ext_resource") && id != NULL && path != NULL &&
           strlen (path) <= SWOOP_MAX_PATH_BYTES)
    {
      g_hash_table_insert (file->paths, g_strdup (id), g_strdup (path));
      if (g_strcmp0 (type, "SpriteFrames") == 0)
        json_array_append_new (file->frame_lists, json_string (path));
    }
}

static Resources *
parse_file (Reader *reader, GBytes *bytes, const char *path, GError **error)
{
  Resources *file = g_new (Resources, 1);
  GError *failure = NULL;

  *file = (Resources){ g_strdup (path), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                       json_object (), json_array () };
  g_hash_table_insert (reader->files, file->path, file);
  swoop_godot_parse (bytes, read_section, file, &failure);
  if (failure == NULL)
    return file;
  g_propagate_error (error, failure);
  return NULL;
}

/* Outside a project, what res:// names is looked for beside the file that refers to it. */
static char *
locate (const Reader *reader, const Resources *from, const char *written)
{
  g_autofree char *path = NULL, *bare = NULL;

  if (!g_str_has_prefix (written, "res://"))
    return swoop_resolve_path (written, from->path);
  path = swoop_resolve_path (written + strlen ("res://"), reader->project ? reader->project : from->path);
  if (reader->project != NULL || g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  bare = g_path_get_basename (path);
  return swoop_resolve_path (bare, from->path);
}

/* Adds it to the reader's files or to its pictures, unless it is in either. */
static gboolean
load_file (Reader *reader, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  SwoopPicture *picture;

  if (g_hash_table_contains (reader->files, path) || g_hash_table_contains (reader->pictures, path))
    return TRUE;
  bytes = reader->source->open (path, reader->source->open_data, error);
  if (bytes == NULL)
    return swoop_blame_file (path, error);
  reader->size += g_bytes_get_size (bytes);
  if (g_hash_table_size (reader->files) + g_hash_table_size (reader->pictures) > SWOOP_MAX_SHEET_FILES ||
      reader->size > (gsize) SWOOP_MAX_SHEET_MEGABYTES * 1000000)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("the scene refers to more than the limit of %d files or %d MB"),
                       SWOOP_MAX_SHEET_FILES, SWOOP_MAX_SHEET_MEGABYTES);
  if (is_godot (bytes))
    return parse_file (reader, bytes, path, error) != NULL || swoop_blame_file (path, error);
  picture = swoop_picture_new (bytes, path, error);
  if (picture == NULL)
    return swoop_blame_file (path, error);
  g_hash_table_insert (reader->pictures, g_strdup (path), GUINT_TO_POINTER (reader->atlas->pictures->len));
  return swoop_atlas_add_picture (reader->atlas, picture, error);
}

/* A resource in a file, or else a picture. */
typedef struct
{
  const Resources *file;
  json_t *resource;
  guint picture;
} Target;

/* @reference is the text of a SubResource, or the path of an external one. */
static gboolean
follow (Reader *reader, const Resources *from, const char *reference, Target *target, GError **error)
{
  if (g_str_has_prefix (reference, "SubResource("))
    {
      const char *start = reference + strlen ("SubResource(");
      g_autofree char *id = g_strstrip (g_strdelimit (g_strdup (start), "\")", ' '));

      *target = (Target){ from, json_object_get (from->resources, id) };
    }
  else if (g_str_has_prefix (reference, "ExtResource("))
    *target = (Target){ from };
  else
    {
      g_autofree char *path = locate (reader, from, reference);

      if (!load_file (reader, path, error))
        return FALSE;
      *target = (Target){ g_hash_table_lookup (reader->files, path), NULL,
                          GPOINTER_TO_UINT (g_hash_table_lookup (reader->pictures, path)) };
      if (target->file == NULL)
        return TRUE;
      target->resource = json_object_get (target->file->resources, "");
    }
  if (target->resource == NULL)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("the resource %s is not there; save the file again in Godot"), reference);
  return TRUE;
}

static gboolean
read_rectangle (json_t *resource, const char *name, SwoopRegion *rectangle, GError **error)
{
  json_t *value = json_object_get (resource, name);
  double numbers[4] = { 0 };

  for (guint i = 0; value != NULL && i < 4; i++)
    {
      numbers[i] = json_number_value (json_array_get (value, i));
      if (!json_is_number (json_array_get (value, i)) || fabs (numbers[i]) > SWOOP_MAX_IMAGE_SIDE)
        return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” lacks a number, or has one over %d"), name,
                           SWOOP_MAX_IMAGE_SIDE);
    }
  *rectangle = (SwoopRegion){ numbers[0], numbers[1], numbers[2], numbers[3] };
  return TRUE;
}

/* Makes @frame what an AtlasTexture shows of it. A side of 0 stands for all of that side. */
static gboolean
crop_frame (SwoopFrame *frame, json_t *texture, GError **error)
{
  SwoopRegion region = { 0 }, margin = { 0 };
  SwoopVec corner, size, low, high;

  if (!read_rectangle (texture, "region", &region, error) ||
      !read_rectangle (texture, "margin", &margin, error))
    return FALSE;
  corner = swoop_vec (region.x, region.y);
  size = swoop_vec (region.width != 0 ? region.width : frame->size.x,
                    region.height != 0 ? region.height : frame->size.y);
  low = swoop_vec (fmax (corner.x, frame->offset.x), fmax (corner.y, frame->offset.y));
  high = swoop_vec (fmin (corner.x + size.x, frame->offset.x + frame->region.width),
                    fmin (corner.y + size.y, frame->offset.y + frame->region.height));
  if (high.x > low.x && high.y > low.y)
    frame->region =
        (SwoopRegion){ frame->region.x + low.x - frame->offset.x, frame->region.y + low.y - frame->offset.y,
                       high.x - low.x, high.y - low.y };
  else
    frame->region = (SwoopRegion){ 0 };
  frame->offset = swoop_vec (low.x - corner.x + margin.x, low.y - corner.y + margin.y);
  frame->size = swoop_vec (size.x + margin.width, size.y + margin.height);
  return TRUE;
}

/* With no @texture, the frame is left empty. */
static gboolean
read_texture (Reader *reader, const Resources *from, json_t *texture, guint depth, SwoopFrame *frame,
              GError **error)
{
  const char *type;
  Target target;

  if (!json_is_string (texture))
    return TRUE;
  if (depth == MAX_NESTING)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("its textures are nested more than %d deep"),
                       MAX_NESTING);
  if (!follow (reader, from, json_string_value (texture), &target, error))
    return FALSE;
  if (target.resource == NULL)
    {
      frame->picture = target.picture;
      frame->size = swoop_picture_get_size (g_ptr_array_index (reader->atlas->pictures, target.picture));
      frame->region = (SwoopRegion){ 0, 0, frame->size.x, frame->size.y };
      return TRUE;
    }
  type = json_string_value (json_object_get (target.resource, "type"));
  if (g_strcmp0 (type, "CanvasTexture") == 0)
    {
      swoop_atlas_warn (reader->atlas, _ ("a CanvasTexture is drawn without its lighting"));
      return read_texture (reader, target.file, json_object_get (target.resource, "diffuse_texture"),
                           depth + 1, frame, error);
    }
  if (g_strcmp0 (type, "AtlasTexture") != 0)
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("a frame is of the type %s, which only Godot can draw; take the frames from image files"), type);
  return read_texture (reader, target.file, json_object_get (target.resource, "atlas"), depth + 1, frame,
                       error) &&
         crop_frame (frame, target.resource, error);
}

static double
get_number (json_t *object, const char *name, double fallback)
{
  json_t *value = json_object_get (object, name);

  return json_is_number (value) ? json_number_value (value) : fallback;
}

static gboolean
read_animation (Reader *reader, const Resources *file, json_t *animation, GError **error)
{
  SwoopAtlas *atlas = reader->atlas;
  json_t *steps = json_object_get (animation, "frames"), *loop = json_object_get (animation, "loop");
  const char *name = json_string_value (json_object_get (animation, "name"));
  double speed = get_number (animation, "speed", DEFAULT_SPEED);
  SwoopSheetClip clip = { swoop_intern_clip_name (name ? name : "", -1), .from = atlas->frames->len };

  for (gsize i = 0; i < json_array_size (steps); i++)
    {
      json_t *step = json_array_get (steps, i); /* in Godot 3, the texture itself */
      SwoopFrame frame = { .pivot = { 0.5, 0.5 } };

      if (speed > 0)
        frame.seconds =
            CLAMP (get_number (step, "duration", 1) / speed, 1 / SWOOP_MAX_FPS, SWOOP_MAX_SECONDS);
      if (!read_texture (reader, file, json_is_object (step) ? json_object_get (step, "texture") : step, 0,
                         &frame, error) ||
          !swoop_atlas_add_frame (atlas, &frame, error))
        return FALSE;
    }
  if (atlas->frames->len == clip.from)
    return TRUE;
  clip.to = speed > 0 ? atlas->frames->len - 1 : clip.from;
  clip.passes = json_is_false (loop) || get_number (animation, "loop", 1) == 0 ? 1 : 0;
  if (json_integer_value (loop) > 1)
    swoop_atlas_warn (atlas, _ ("the clip “%s” has a loop mode that is played as a plain loop"), clip.name);
  g_array_append_val (atlas->clips, clip);
  return TRUE;
}

static gboolean
read_sprite_frames (Reader *reader, GError **error)
{
  Target target = { parse_file (reader, reader->source->bytes, reader->source->file, error) };
  json_t *animations;

  if (target.file == NULL)
    return FALSE;
  if (json_array_size (target.file->frame_lists) == 0)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("this Godot file has no SpriteFrames; choose its image instead"));
  if (json_array_size (target.file->frame_lists) > 1)
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("this Godot file has several SpriteFrames; in Godot, save the one that you want as a .tres file"));
  target.resource = json_array_get (target.file->frame_lists, 0);
  if (json_is_string (target.resource) &&
      !follow (reader, target.file, json_string_value (target.resource), &target, error))
    return FALSE;
  animations = json_object_get (target.resource, "animations");
  for (gsize i = 0; i < json_array_size (animations); i++)
    if (!read_animation (reader, target.file, json_array_get (animations, i), error))
      return FALSE;
  if (reader->atlas->frames->len == 0 || reader->atlas->pictures->len == 0)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("the SpriteFrames has no frames that can be read; add some in Godot, and save it"));
  return TRUE;
}

static gboolean
read_godot (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  g_autofree char *project = swoop_find_above ("project.godot", source->file);
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, resources_free);
  g_autoptr (GHashTable) pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return read_sprite_frames (&(Reader){ atlas, source, project, files, pictures }, error);
}

const SwoopSpriteFormat swoop_godot_sheet = { "sprite-frames", { "tres", "tscn" }, is_godot, read_godot };
