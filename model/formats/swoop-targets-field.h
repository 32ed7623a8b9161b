/* The `exports` of a project file, to and from an array of SwoopExportTarget. */
#pragma once

#include "formats/swoop-fields.h"
#include "formats/swoop-target.h"

void swoop_fields_take_targets (SwoopFields *fields, json_t *project, GArray *targets);

/* Adds nothing if there are none. */
void swoop_json_put_targets (GString *out, const GArray *targets);
