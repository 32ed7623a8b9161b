/* The objects of a Tiled map or world, where Tiled shows them. */
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/import/swoop-import.h"
#include "model/import/swoop-svg.h"
#include "model/tiled/swoop-tiled-projection.h"
#include "model/tiled/swoop-tiled-world.h"

#include <glib/gi18n.h>

typedef struct
{
  SwoopImportJob *job;
  SwoopTiledMap *map;
  cairo_matrix_t projection;
} Reading;

static json_t *
get_member (SwoopTiledObject object, const char *name)
{
  json_t *value = json_object_get (swoop_tiled_holder (object, name), name);

  return json_is_false (value) ? NULL : value;
}

static char *
dup_name (SwoopTiledObject object, const SwoopTiledLayer *layer)
{
  const char *names[] = { json_string_value (get_member (object, "name")),
                          json_string_value (get_member (object, "type")),
                          json_string_value (get_member (object, "class")),
                          swoop_tiled_text (layer->json, "name") };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && *names[i] != '\0')
      return swoop_shorten (names[i], SWOOP_MAX_NAME_LENGTH);
  return g_strdup (_ ("Path"));
}

static void add_properties (json_t *data, json_t *holder);
static json_t *convert_property (json_t *property);

/* Each item of a list is wrapped with its type, as a property is. The members of a class are not. */
static json_t *
unwrap (json_t *value)
{
  json_t *plain;

  if (json_is_array (value))
    {
      plain = json_array ();
      for (gsize i = 0; i < json_array_size (value); i++)
        {
          json_t *item = json_array_get (value, i);

          json_array_append_new (plain, json_is_object (item) ? convert_property (item) : unwrap (item));
        }
      return plain;
    }
  if (!json_is_object (value))
    return json_incref (value);
  plain = json_object ();
  for (void *member = json_object_iter (value); member != NULL;
       member = json_object_iter_next (value, member))
    json_object_set_new (plain, json_object_iter_key (member), unwrap (json_object_iter_value (member)));
  return plain;
}

/* XML has every value as text. What should be a number and is none stays as it is. */
static json_t *
convert_property (json_t *property)
{
  json_t *value = json_object_get (property, "value");
  double number = value != NULL ? swoop_tiled_to_number (value, NAN) : 0;

  if (swoop_tiled_is (property, "type", "float") && !isnan (number))
    return json_real (number);
  if ((swoop_tiled_is (property, "type", "int") || swoop_tiled_is (property, "type", "object")) &&
      fabs (number) < 1e15)
    return json_integer ((json_int_t) number);
  if (swoop_tiled_is (property, "type", "bool"))
    return json_boolean (fabs (number) > 0 || swoop_tiled_is (property, "value", "true"));
  if (value != NULL)
    return unwrap (value);
  if (swoop_tiled_is (property, "type", "list"))
    return json_array ();
  if (!swoop_tiled_is (property, "type", "class"))
    return json_string ("");
  add_properties (value = json_object (), property);
  return value;
}

static void
add_properties (json_t *data, json_t *holder)
{
  json_t *properties = json_object_get (holder, "properties");

  for (gsize i = 0; i < json_array_size (properties); i++)
    json_object_set_new (data, swoop_tiled_text (json_array_get (properties, i), "name"),
                         convert_property (json_array_get (properties, i)));
}

static const char *
get_data (Reading *reading, SwoopTiledObject object)
{
  g_autoptr (json_t) data = json_object ();

  if (object.template != NULL)
    add_properties (data, json_object_get (object.template->json, "object"));
  add_properties (data, object.json);
  return swoop_import_take_data (reading->job, data);
}

static void
draw_points (SwoopPathBuilder *builder, json_t *points, gboolean closed)
{
  const char *fault =
      json_is_string (points) ? swoop_svg_draw_points (builder, json_string_value (points), closed) : NULL;

  if (fault != NULL)
    swoop_import_fail (builder->job, SWOOP_ERROR_INVALID,
                       _ ("the points of “%s” cannot be read from “%.20s”"), builder->name, fault);
  for (gsize i = 0; i < json_array_size (points) && builder->job->error == NULL; i++)
    {
      SwoopVec point = swoop_tiled_pair (json_array_get (points, i), "x", "y");

      if (i == 0)
        swoop_path_builder_move (builder, point);
      else
        swoop_path_builder_line (builder, point);
    }
  if (closed)
    swoop_path_builder_close (builder);
  else
    swoop_path_builder_lift (builder);
}

/* An object turns on the screen, after any projection. */
static cairo_matrix_t
place (const Reading *reading, const SwoopTiledLayer *layer, SwoopTiledObject object)
{
  SwoopVec at = swoop_tiled_pair (object.json, "x", "y");
  cairo_matrix_t matrix, slant = reading->projection;

  cairo_matrix_transform_point (&reading->projection, &at.x, &at.y);
  cairo_matrix_init_translate (&matrix, layer->offset.x + at.x, layer->offset.y + at.y);
  cairo_matrix_rotate (&matrix, swoop_radians (swoop_tiled_object_number (object, "rotation", 0)));
  slant.x0 = 0;
  slant.y0 = 0;
  cairo_matrix_multiply (&matrix, &slant, &matrix);
  return matrix;
}

static void
draw_object (Reading *reading, const SwoopTiledLayer *layer, SwoopTiledObject object)
{
  g_autofree char *name = dup_name (object, layer);
  SwoopImportJob *job = reading->job;
  SwoopPathBuilder builder = { job, name, place (reading, layer, object) };
  SwoopVec size = { swoop_tiled_object_number (object, "width", 0),
                    swoop_tiled_object_number (object, "height", 0) };
  SwoopVec half = swoop_vec_scale (size, 0.5);
  double radius = get_member (object, "capsule") ? fmin (half.x, half.y) : 0;
  guint paths_before = job->path_count;

  if (object.template != NULL && object.template->error != NULL)
    swoop_import_warn (job, _ ("skipped “%s” for want of its template: %s"), name,
                       object.template->error->message);
  else if (get_member (object, "gid"))
    swoop_import_warn (job, _ ("skipped the tile “%s”"), name);
  else if (get_member (object, "text"))
    swoop_import_warn (job, _ ("skipped the text “%s”"), name);
  else if (get_member (object, "point"))
    swoop_import_warn (job, _ ("skipped the point “%s”"), name);
  else
    {
      builder.data = get_data (reading, object);
      if (get_member (object, "polyline"))
        draw_points (&builder, get_member (object, "polyline"), FALSE);
      else if (get_member (object, "polygon"))
        draw_points (&builder, get_member (object, "polygon"), TRUE);
      else if (get_member (object, "ellipse"))
        swoop_path_builder_ellipse (&builder, half, half);
      else
        swoop_path_builder_rectangle (&builder, swoop_vec (0, 0), size, swoop_vec (radius, radius));
      if (job->path_count == paths_before)
        swoop_import_warn (job, _ ("skipped a part of “%s” that has no length"), name);
    }
}

/* With @at, that is where Tiled's own origin for the map goes. Returns the bottom right of its picture. */
static SwoopVec
draw_map (SwoopImportJob *job, SwoopTiledMap *map, const SwoopVec *at)
{
  Reading reading = { job, map };
  SwoopTiledProjection projection;
  SwoopVec corner = { 0, 0 };

  if (!swoop_tiled_map_project (map, &projection, &job->error))
    return corner;
  if (at != NULL)
    corner = swoop_vec_sub (*at, projection.screen_origin);
  reading.projection = projection.matrix;
  reading.projection.x0 += corner.x;
  reading.projection.y0 += corner.y;
  if (swoop_tiled_is (map->json, "orientation", "orthogonal"))
    swoop_import_suggest_grid (job, map->tile_size.x);
  for (guint i = 0; i < map->layers->len; i++)
    {
      json_t *objects = json_object_get (swoop_tiled_layer (map, i)->json, "objects");

      for (gsize k = 0; k < json_array_size (objects) && job->error == NULL; k++)
        draw_object (&reading, swoop_tiled_layer (map, i),
                     swoop_tiled_object (map, json_array_get (objects, k)));
    }
  return swoop_vec_add (corner, projection.size);
}

void
swoop_import_tiled (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (SwoopMapFiles) files = swoop_import_new_map_files (job);
  g_autoptr (SwoopTiledMap) map = swoop_tiled_map_new (bytes, job->file, files, &job->error);

  if (map != NULL)
    swoop_import_suggest_stage (job, draw_map (job, map, NULL));
}

void
swoop_import_tiled_world (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (SwoopMapFiles) files = swoop_import_new_map_files (job);
  g_autoptr (GArray) entries = swoop_tiled_world_list (bytes, job->file, files, &job->error);
  SwoopBox area = SWOOP_BOX_EMPTY;

  for (guint i = 0; job->error == NULL && i < entries->len; i++)
    {
      const SwoopWorldEntry *entry = &g_array_index (entries, SwoopWorldEntry, i);
      g_autoptr (GError) problem = NULL;
      g_autoptr (SwoopTiledMap) map = swoop_world_entry_open (entry, files, &problem);

      if (!swoop_map_files_check (files, &job->error))
        return;
      if (map == NULL)
        swoop_import_warn (job, _ ("skipped a level: %s"), problem->message);
      else
        area = swoop_box_include (area, draw_map (job, map, &entry->at));
      if (job->error != NULL)
        swoop_blame_file (entry->path, &job->error);
    }
  swoop_import_suggest_stage (job, area.max);
}
