/* A Tiled map with its groups unfolded and its objects' templates found. */
#pragma once

#include "model/tiled/swoop-map-files.h"

typedef struct
{
  json_t *json;
  /* With those of its groups */
  SwoopVec offset;
  double opacity;
  double tint[4]; /* red, green, blue and alpha */
  gboolean visible;
} SwoopTiledLayer;

typedef struct
{
  json_t *json;
  GArray *layers; /* SwoopTiledLayer, from the bottom up; none is a group */
  SwoopVec tile_size;
  const char *file;     /* interned, or NULL */
  SwoopMapFiles *files; /* lent */
} SwoopTiledMap;

typedef struct
{
  json_t *json;
  const SwoopTiledReferred *template; /* or NULL */
} SwoopTiledObject;

SwoopTiledMap *swoop_tiled_map_new (GBytes *bytes, const char *file, SwoopMapFiles *files, GError **error);
void swoop_tiled_map_free (SwoopTiledMap *map);

static inline const SwoopTiledLayer *
swoop_tiled_layer (const SwoopTiledMap *map, guint index)
{
  return &g_array_index (map->layers, SwoopTiledLayer, index);
}

SwoopTiledObject swoop_tiled_object (SwoopTiledMap *map, json_t *json);

/* The object's own JSON if that has the member @name, and otherwise its template's. */
json_t *swoop_tiled_holder (SwoopTiledObject object, const char *name);
double swoop_tiled_object_number (SwoopTiledObject object, const char *name, double fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopTiledMap, swoop_tiled_map_free)
