/* The levels of an LDtk project, or one level that was saved separately, and where each lies. */
#pragma once

#include "model/tiled/swoop-map-files.h"

typedef struct
{
  json_t *json; /* which may lack its layers */
  SwoopBox box;
  const char *moved_world; /* the name of its world, if that was moved clear of an earlier one; or NULL */
} SwoopLdtkLevel;

typedef struct
{
  GArray *levels;  /* SwoopLdtkLevel, from the bottom up */
  char *file;      /* the project's, which other files are named from; or NULL */
  double grid;     /* the project's usual size of a cell, or 0 */
  GError *problem; /* why a separate level's project could not be read, or NULL */
  /* private */
  SwoopMapFiles *files;
  json_t *root, *owner;
  GHashTable *definitions;
} SwoopLdtkProject;

/* @bytes are the contents of @file, which may be NULL. */
SwoopLdtkProject *swoop_ldtk_project_new (GBytes *bytes, const char *file, SwoopMapFiles *files,
                                          GError **error);
void swoop_ldtk_project_free (SwoopLdtkProject *project);

static inline const SwoopLdtkLevel *
swoop_ldtk_level (const SwoopLdtkProject *project, guint index)
{
  return &g_array_index (project->levels, SwoopLdtkLevel, index);
}

/* A new reference to the list of @level's layers, top one first, from its own file if it has one. An error
 * names that file. */
json_t *swoop_ldtk_project_read_layers (const SwoopLdtkProject *project, const SwoopLdtkLevel *level,
                                        GError **error);

/* Lends the definition of a layer, tileset, entity or field whose number is @holder's member @name; or NULL.
 */
json_t *swoop_ldtk_project_find (const SwoopLdtkProject *project, json_t *holder, const char *name);

/* The two numbers from @first on in the list that is @holder's member @name. */
SwoopVec swoop_ldtk_pair (json_t *holder, const char *name, gsize first);

/* Where @layer's origin is. */
SwoopVec swoop_ldtk_place_layer (const SwoopLdtkLevel *level, json_t *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopLdtkProject, swoop_ldtk_project_free)
