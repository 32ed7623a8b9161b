/* The fields of an actor's parent, aim and leader. */
#include "model/base/swoop-error.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-relations.h"

static const char *const inherit_names[] = { "rotation", "scale", "opacity", NULL };

static const SwoopField parent_rows[] = {
  { "actor", N_ ("Rides on"), SWOOP_REFERENCE_FIELD (SwoopParent, actor_id, SWOOP_ITEM_ACTOR),
    .required = TRUE, .about = "The name of the parent" },
  { "inherit", SWOOP_FLAGS_FIELD (SwoopParent, inherit, inherit_names), .fallback = SWOOP_INHERIT_ALL,
    .about = "What it takes from the parent, besides position and visibility" },
  { "delay", N_ ("Delay"), SWOOP_NUMBER_FIELD (SwoopParent, delay), SWOOP_SECONDS (0),
    .tip = N_ ("It rides on where its parent was this long ago") },
};

const SwoopFieldTable swoop_parent_fields = { SWOOP_TABLE ("parent", SwoopParent, parent_rows, extra),
                                              .short_key = "actor" };

static const SwoopField aim_rows[] = {
  { "actor", N_ ("Aims at"), SWOOP_REFERENCE_FIELD (SwoopAim, actor_id, SWOOP_ITEM_ACTOR), .required = TRUE,
    .about = "The name of the actor that it faces" },
  { "delay", N_ ("Delay"), SWOOP_NUMBER_FIELD (SwoopAim, delay), SWOOP_SECONDS (0),
    .tip = N_ ("It faces where the other was this long ago") },
  { "limits", N_ ("Limits"), SWOOP_PAIR_FIELD (SwoopAim, limits), SWOOP_GIVEN_IF (SwoopAim, limited),
    .min = -180, .max = 180, .unit = "°",
    .tip = N_ ("How far it may turn from the way that it would otherwise face") },
};

static gboolean
check_limits (gconstpointer record, GError **error)
{
  const SwoopAim *aim = record;

  if (aim->limited && aim->limits.x > aim->limits.y)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("limits: the smaller angle must come first"));
  return TRUE;
}

const SwoopFieldTable swoop_aim_fields = { SWOOP_TABLE ("aim", SwoopAim, aim_rows, extra),
                                           .short_key = "actor", .check = check_limits };

static const SwoopField follow_rows[] = {
  { "actor", N_ ("Leader"), SWOOP_REFERENCE_FIELD (SwoopFollow, actor_id, SWOOP_ITEM_ACTOR), .required = TRUE,
    .about = "The name of the leader" },
  { "lag", N_ ("Lag"), SWOOP_NUMBER_FIELD (SwoopFollow, lag), .fallback = SWOOP_DEFAULT_LAG,
    SWOOP_SECONDS (0), .tip = N_ ("How long it trails behind a steady leader") },
  { "dead_zone", N_ ("Dead zone"), SWOOP_PAIR_FIELD (SwoopFollow, dead_zone), SWOOP_PIXELS (0),
    .tip = N_ ("The leader may move about in a box of this size without being followed") },
  { "look_ahead", N_ ("Look ahead"), SWOOP_NUMBER_FIELD (SwoopFollow, look_ahead), SWOOP_SECONDS (0),
    .tip = N_ ("It makes for where the leader is heading, this far ahead") },
  { "bounds", .type = SWOOP_FIELD_RECTANGLE, .offset = offsetof (SwoopFollow, bounds),
    SWOOP_GIVEN_IF (SwoopFollow, bounded), SWOOP_COORDINATE (NULL),
    .about = "The x, y, width and height of the box that it stays in" },
};

const SwoopFieldTable swoop_follow_fields = { SWOOP_TABLE ("follow", SwoopFollow, follow_rows, extra),
                                              .short_key = "actor" };
