/* Each reader of users' files, as a function that must survive any bytes. `./dev fuzz` drives these with
 * libFuzzer, and test-mutations.c with seeded changes to the same samples. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  const char *samples;                               /* a pattern for glob(), within tests/data */
  gboolean (*run) (const char *name, GBytes *bytes); /* whether the reader took them */
} FuzzTarget;

/* Ends with a row whose name is NULL. */
extern const FuzzTarget fuzz_targets[];

/* The contents of the target's samples, as GBytes. @data is the folder tests/data. */
GPtrArray *fuzz_target_load_samples (const FuzzTarget *target, const char *data);
