/* Finds the points in a CSV or TSV file. */
#pragma once

#include "model/import/swoop-import-job.h"

typedef struct
{
  const char *name; /* interned: of the path that it belongs to, or NULL */
  SwoopVec position;
  double time; /* in seconds from the start, or NAN in a table without times */
  guint line;
} SwoopTablePoint;

typedef enum
{
  SWOOP_TABLE_OF_PATHS,     /* with no header it is x and y; times that begin late are read off a clock */
  SWOOP_TABLE_OF_POSITIONS, /* with no header it is time, x and y; times are the scene's unless they are dates
                             */
} SwoopTableKind;

/* An array of SwoopTablePoint in the file's order. It means nothing if the job has failed. */
GArray *swoop_read_point_table (SwoopImportJob *job, GBytes *bytes, SwoopTableKind kind);

/* By time, with a warning if they were in another order. */
void swoop_sort_table_points (SwoopImportJob *job, GArray *points);

static inline const SwoopTablePoint *
swoop_table_point (const GArray *points, guint index)
{
  return &g_array_index (points, SwoopTablePoint, index);
}
