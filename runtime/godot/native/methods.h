/* SPDX-License-Identifier: MIT */
#pragma once

#include "swoop.h"

#include <stdbool.h>

#define SWOOP_MAX_ARGUMENTS 10

/* A motion, and a player that is told all that a player in GDScript is. All zeros is one with no motion. */
typedef struct
{
  SwoopMotion motion;
  void *bytes;
  SwoopPlayer player;
  int only_copy; /* whose particles it finds, or -1 for every copy's */
  SwoopResult error;
  SwoopParticle *found;
  int found_count, found_capacity;
} SwoopNative;

/* Its arguments are all numbers, and so is its result unless it has `measure` and `write`. Then it returns an
 * array of that many floats, or of doubles if `is_exact`, which begin as zeros. */
typedef struct
{
  const char *name;
  int argument_count;
  int (*run) (SwoopNative *native, const double *arguments);
  long long (*measure) (const SwoopNative *native, const double *arguments);
  void (*write) (const SwoopNative *native, const double *arguments, void *array);
  bool is_exact;
} SwoopNativeMethod;

/* The last has no name. */
extern const SwoopNativeMethod swoop_native_methods[];

/* Keeps a copy of the bytes, since the motion points into them. */
bool swoop_native_load (SwoopNative *native, const void *bytes, size_t size);
void swoop_native_clear (SwoopNative *native);
