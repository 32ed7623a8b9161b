/* The maps of a Tiled world, which lists them or finds them by patterns for their names. */
#pragma once

#include "model/tiled/swoop-tiled-map.h"

typedef struct
{
  char *path;
  SwoopVec at; /* of the map's origin */
} SwoopWorldEntry;

/* At least one SwoopWorldEntry, from the bottom up. @bytes are the contents of @file, which may be NULL. */
GArray *swoop_tiled_world_list (GBytes *bytes, const char *file, SwoopMapFiles *files, GError **error);

/* An error names the map. */
SwoopTiledMap *swoop_world_entry_open (const SwoopWorldEntry *entry, SwoopMapFiles *files, GError **error);
