/* Checks the numbers of another program's file once, so that its reader may take them as they come. */
#pragma once

#include "model/text/swoop-json.h"

/* Names of members, at any depth. Each array ends with NULL. */
typedef struct
{
  const char *const *numbers; /* hold a number, its text, or null */
  const char *const *lists;   /* hold such numbers, if they are arrays */
  const char *const *own;     /* hold the user's own members, whose names mean nothing */
} SwoopNumberNames;

/* Takes over @root, which may be NULL. Returns it, or NULL with an error that says which member is wrong. */
json_t *swoop_json_check_numbers (json_t *root, const SwoopNumberNames *names, GError **error);
