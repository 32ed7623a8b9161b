/* The projects that come with Swoop. */
#pragma once

#include "app/files/swoop-project-files.h"

typedef struct
{
  const char *name;  /* of its file, without the suffix */
  const char *label; /* marked with N_() */
  double moment;     /* the time that its picture shows */
  gboolean shows_paths;
} SwoopExample;

#define SWOOP_N_EXAMPLES 6
extern const SwoopExample swoop_examples[SWOOP_N_EXAMPLES];

/* Small scenes of plain shapes, to begin a project from. They have no picture. */
#define SWOOP_N_STARTING_POINTS 5
extern const SwoopExample swoop_starting_points[SWOOP_N_STARTING_POINTS];

SwoopScene *swoop_example_load (const SwoopExample *example, GError **error);

/* Opens it untitled, and plays it. */
void swoop_example_open (const SwoopExample *example, SwoopProjectFiles *files);
