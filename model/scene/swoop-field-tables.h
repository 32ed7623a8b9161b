/* The table of each record of a project, and the rows that several tables share. */
#pragma once

#include "model/scene/swoop-fields.h"
#include "model/scene/swoop-item-info.h"
#include "model/scene/swoop-units.h"

/* A scene's own fields. Its items and exports are not among them. */
extern const SwoopFieldTable swoop_scene_fields;
extern const SwoopFieldTable swoop_stage_fields, swoop_beats_fields, swoop_backdrop_fields;
extern const SwoopFieldTable swoop_group_fields, swoop_instance_fields, swoop_marker_fields;
extern const SwoopFieldTable swoop_path_fields, swoop_node_fields;
extern const SwoopFieldTable swoop_actor_fields, swoop_copies_fields, swoop_wiggle_fields;
extern const SwoopFieldTable swoop_key_fields, swoop_event_fields, swoop_hold_fields;
extern const SwoopFieldTable swoop_emit_fields, swoop_jitter_fields;
extern const SwoopFieldTable swoop_parent_fields, swoop_aim_fields, swoop_follow_fields;
extern const SwoopFieldTable swoop_look_fields, swoop_grid_fields, swoop_clip_fields;

/* What a file holds of a move, in its actor's list of this key. In memory a move has all an actor's fields.
 */
extern const SwoopFieldTable swoop_move_fields;
#define SWOOP_MOVES_KEY "moves"
#define SWOOP_MOVES_SINCE 2

/* A track's key, with both the rows for `value`. Each track has a table with one of them, and its range. */
extern const SwoopFieldTable swoop_track_key_fields;

/* For an actor's `tracks` and the `extra_tracks` that follow them, with a row for each kind of track. */
const SwoopFieldTable *swoop_get_tracks_fields (void);

/* clang-format off */
#define SWOOP_FREE_DATA(Type, member) \
  { "data", N_ ("Data"), SWOOP_DATA_FIELD (Type, member), .about = "Any value, handed to the game", \
    .blank = N_ ("None"), .tip = N_ ("Any JSON value, such as {\"hp\": 3}, for the game") }

/* For a field of version 2 that a lone actor's inspector does not show. */
#define SWOOP_OPTIONAL_FEATURE .since = 2, .on_request = TRUE

#define SWOOP_HOLDS_FIELD(Type) \
  { "holds", SWOOP_LIST_FIELD (Type, holds, SWOOP_MAX_HOLDS), SWOOP_ENTRIES (swoop_hold_fields), .since = 2, \
    .about = "Where its clock stands still or skips, in order of time" }

/* An item begins with its SwoopItemInfo. The name is saved first, and the rest after its plain fields. */
#define SWOOP_ITEM_NAME \
  { "name", N_ ("Name"), SWOOP_NAME_FIELD (SwoopItemInfo, name), .required = TRUE }
#define SWOOP_ITEM_GROUP_FIELD \
  { "group", SWOOP_REFERENCE_FIELD (SwoopItemInfo, group_id, SWOOP_ITEM_GROUP), .since = 2, \
    .reference_flags = SWOOP_REFERENCE_BELONGS | SWOOP_REFERENCE_MEMBER, \
    .about = "The name of the group that it is in" }
#define SWOOP_REST_OF_ITEM_INFO \
  { "color", N_ ("Colour"), SWOOP_COLOR_FIELD (SwoopItemInfo, color), .about = "In the editor" }, \
  { "hidden", SWOOP_SWITCH_FIELD (SwoopItemInfo, hidden), .about = "In the editor" }, \
  { "locked", SWOOP_SWITCH_FIELD (SwoopItemInfo, locked), .about = "In the editor" }, \
  SWOOP_FREE_DATA (SwoopItemInfo, data)
/* clang-format on */
