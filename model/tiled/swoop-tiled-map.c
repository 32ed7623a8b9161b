#include "model/tiled/swoop-tiled-map.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

static void
unfold (GArray *layers, const SwoopTiledLayer *group)
{
  json_t *children = json_object_get (group->json, "layers");

  for (gsize i = 0; i < json_array_size (children); i++)
    {
      SwoopTiledLayer layer = *group;
      double tint[4] = { 1, 1, 1, 1 };

      layer.json = json_array_get (children, i);
      layer.offset = swoop_vec_add (layer.offset, swoop_tiled_pair (layer.json, "offsetx", "offsety"));
      layer.opacity *= CLAMP (swoop_tiled_number (layer.json, "opacity", 1), 0, 1);
      layer.visible &= swoop_tiled_number (layer.json, "visible", 1) != 0;
      swoop_tiled_color (layer.json, "tintcolor", tint);
      for (guint k = 0; k < G_N_ELEMENTS (tint); k++)
        layer.tint[k] *= tint[k];
      if (swoop_tiled_is (layer.json, "type", "group"))
        unfold (layers, &layer);
      else if (json_is_object (layer.json))
        g_array_append_val (layers, layer);
    }
}

SwoopTiledMap *
swoop_tiled_map_new (GBytes *bytes, const char *file, SwoopMapFiles *files, GError **error)
{
  g_autoptr (SwoopTiledMap) map = g_new0 (SwoopTiledMap, 1);

  map->layers = g_array_new (FALSE, FALSE, sizeof (SwoopTiledLayer));
  map->file = g_intern_string (file);
  map->files = files;
  map->json = swoop_tiled_parse (bytes, error);
  if (map->json == NULL)
    return NULL;
  map->tile_size = swoop_tiled_pair (map->json, "tilewidth", "tileheight");
  if (*swoop_tiled_text (map->json, "orientation") == '\0')
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is not a Tiled map, since it has no “orientation”"));
  else if (!(fmin (map->tile_size.x, map->tile_size.y) >= 1 &&
             fmax (map->tile_size.x, map->tile_size.y) <= SWOOP_MAX_IMAGE_SIDE))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the map’s tiles must be from 1 to %d pixels a side"),
                SWOOP_MAX_IMAGE_SIDE);
  else
    {
      unfold (map->layers, &(SwoopTiledLayer){ map->json, { 0, 0 }, 1, { 1, 1, 1, 1 }, TRUE });
      return g_steal_pointer (&map);
    }
  return NULL;
}

void
swoop_tiled_map_free (SwoopTiledMap *map)
{
  json_decref (map->json);
  g_array_unref (map->layers);
  g_free (map);
}

SwoopTiledObject
swoop_tiled_object (SwoopTiledMap *map, json_t *json)
{
  const char *template = swoop_tiled_text (json, "template");

  return (SwoopTiledObject){ json,
                             *template ? swoop_map_files_refer (map->files, template, map->file) : NULL };
}

json_t *
swoop_tiled_holder (SwoopTiledObject object, const char *name)
{
  return object.template == NULL || json_object_get (object.json, name) != NULL
             ? object.json
             : json_object_get (object.template->json, "object");
}

double
swoop_tiled_object_number (SwoopTiledObject object, const char *name, double fallback)
{
  return swoop_tiled_number (swoop_tiled_holder (object, name), name, fallback);
}
