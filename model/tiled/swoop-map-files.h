/* The files that a map, a world or an LDtk project refers to, within one set of limits for them all. */
#pragma once

#include "model/tiled/swoop-tiled-file.h"

/* Reads a file as swoop_read_file() does. */
typedef GBytes *(*SwoopMapOpen) (const char *path, gpointer data, GError **error);

typedef struct _SwoopMapFiles SwoopMapFiles;

/* A tileset or template in a file of its own. */
typedef struct
{
  char *path;
  json_t *json;  /* NULL if it could not be read, */
  GError *error; /* and then this says why, and names it */
} SwoopTiledReferred;

/* With no @open, every file is missing. */
SwoopMapFiles *swoop_map_files_new (SwoopMapOpen open, gpointer open_data);
void swoop_map_files_free (SwoopMapFiles *files);

/* The path of the file that @beside, which may be NULL, calls @name. */
char *swoop_map_resolve (const char *name, const char *beside);

/* An error names the file. */
GBytes *swoop_map_files_open (SwoopMapFiles *files, const char *path, GError **error);

/* The same for one of Tiled's own, which is read only once. */
const SwoopTiledReferred *swoop_map_files_refer (SwoopMapFiles *files, const char *name, const char *beside);

/* The names in the folder of @file, in order. */
GPtrArray *swoop_map_files_list_beside (SwoopMapFiles *files, const char *file);

/* FALSE once more has been asked for than the limits allow. */
gboolean swoop_map_files_check (const SwoopMapFiles *files, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopMapFiles, swoop_map_files_free)
