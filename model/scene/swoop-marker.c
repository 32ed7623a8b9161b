/* Markers as a kind of item. */
#include "model/scene/swoop-marker.h"

#include "model/scene/swoop-field-tables.h"

static const SwoopField rows[] = {
  SWOOP_ITEM_NAME,
  { "time", N_ ("Time"), SWOOP_NUMBER_FIELD (SwoopMarker, time), SWOOP_SECONDS (0), .always_saved = TRUE,
    .about = "From the scene's start", .tip = N_ ("When in the scene it falls") },
  SWOOP_REST_OF_ITEM_INFO,
};

const SwoopFieldTable swoop_marker_fields = { SWOOP_TABLE ("marker", SwoopMarker, rows, info.extra) };

const SwoopItemClass swoop_marker_class = {
  .list_name = "markers",
  .heading = N_ ("Markers"),
  .description = N_ ("Marker “%s”"),
  .fields = &swoop_marker_fields,
  .unref = g_atomic_rc_box_release,
  .since = 2,
  .max_count = SWOOP_MAX_MARKERS,
  .names_may_repeat = TRUE,
};
