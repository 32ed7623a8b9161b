/* lib2geom's arc-length parametrisation, for a benchmark in C. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct Lib2geomPath Lib2geomPath;

/* @cubics holds x and y of the four points of each. */
Lib2geomPath *lib2geom_path_new (const double *cubics, size_t count);
void lib2geom_path_free (Lib2geomPath *path);
void lib2geom_path_sample (const Lib2geomPath *path, const double *distances, size_t count, double *x,
                           double *y);

G_END_DECLS
