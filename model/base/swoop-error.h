#pragma once

#include <glib.h>

#define SWOOP_ERROR (swoop_error_quark ())

typedef enum
{
  SWOOP_ERROR_INVALID, /* not JSON, or a field with the wrong type or value */
  SWOOP_ERROR_TOO_NEW,
  SWOOP_ERROR_LIMIT,
  SWOOP_ERROR_NOT_OWN,  /* an export would replace a file that it did not write */
  SWOOP_ERROR_NO_PATHS, /* a file is sound, but has nothing to import */
} SwoopError;

GQuark swoop_error_quark (void);

/* Sets @error and returns FALSE, for `return swoop_fail (…)`. */
gboolean swoop_fail (GError **error, SwoopError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
