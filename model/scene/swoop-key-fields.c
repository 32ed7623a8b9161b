/* The fields of what happens at a time or a place: keys, tracks, events and holds. */
#include "model/scene/swoop-actor.h"
#include "model/scene/swoop-field-tables.h"

#include <string.h>

/* clang-format off */
#define PLACE(Type, member) \
  "at", N_ ("At node"), SWOOP_PLACE_FIELD (Type, member), .max = SWOOP_MAX_PLACE, .step = 0.02, \
  .tip = N_ ("Where on the path: 0 is its first node, and 1.5 is halfway from its second to its third")
#define EASE(Type) \
  "ease", SWOOP_EASE_FIELD (Type, ease), .about = "Shapes the leg that arrives at this key"
/* clang-format on */

static const SwoopFieldTag pace = { offsetof (SwoopKey, pace),
                                    N_ ("has both “duration” and “speed”; keep one") };

static const char *const axis_names[] = { "y", "z", NULL };
static const char *const axis_labels[] = { N_ ("Up the screen"), N_ ("Out of the screen"), NULL };

static const SwoopField jump_rows[] = {
  { "height", N_ ("Jump height"), SWOOP_NUMBER_FIELD (SwoopJump, height),
    SWOOP_PIXELS (-SWOOP_MAX_COORDINATE), .blank = N_ ("None"),
    .tip = N_ ("How high the leg that arrives here arcs") },
  { "axis", N_ ("Direction"), SWOOP_CHOICE_FIELD (SwoopJump, axis, axis_names), .choice_labels = axis_labels,
    .about = "y for a game seen from the side, and z for one seen from above",
    .tip = N_ ("Out of the screen is for a game seen from above") },
};

static const SwoopFieldTable jump_fields = { SWOOP_TABLE ("jump", SwoopJump, jump_rows, extra),
                                             .short_key = "height" };

static const SwoopField key_rows[] = {
  { PLACE (SwoopKey, at), .required = TRUE },
  { "duration", SWOOP_NUMBER_FIELD (SwoopKey, pace_value), SWOOP_SECONDS (0), .tag = &pace,
    .tag_value = SWOOP_PACE_DURATION, .about = "Of the leg that arrives here" },
  { "speed", SWOOP_NUMBER_FIELD (SwoopKey, pace_value), SWOOP_SPEED, .tag = &pace,
    .tag_value = SWOOP_PACE_SPEED, .about = "The mean of the leg that arrives here" },
  { EASE (SwoopKey) },
  { "wait", N_ ("Wait"), SWOOP_NUMBER_FIELD (SwoopKey, wait), SWOOP_SECONDS (0),
    .about = "Seconds at rest here" },
  { "face", N_ ("Angle to face"), SWOOP_NUMBER_FIELD (SwoopKey, face), SWOOP_GIVEN_IF (SwoopKey, faces),
    .min = -SWOOP_MAX_ANGLE, .max = SWOOP_MAX_ANGLE, .about = "The angle that it faces while it waits" },
  { "jump", SWOOP_RECORD_FIELD (SwoopKey, jump, jump_fields), SWOOP_OPTIONAL_FEATURE,
    .about = "The arc of the leg that arrives here" },
  { "to", N_ ("Goes to"), SWOOP_REFERENCE_FIELD (SwoopKey, to_id, SWOOP_ITEM_ACTOR), SWOOP_OPTIONAL_FEATURE,
    .about = "The name of the actor that it arrives on" },
  { "lock", N_ ("Lock on"), SWOOP_SWITCH_FIELD (SwoopKey, lock), SWOOP_OPTIONAL_FEATURE,
    .tip = N_ ("It goes to where the other was as the leg began, so that a player can dodge") },
  { "with", N_ ("Goes with"), SWOOP_REFERENCE_FIELD (SwoopKey, with_id, SWOOP_ITEM_ACTOR),
    SWOOP_OPTIONAL_FEATURE, .about = "The name of the actor that carries this key along" },
  { "slot", N_ ("At its slot"), SWOOP_SWITCH_FIELD (SwoopKey, slot), SWOOP_OPTIONAL_FEATURE,
    .tip = N_ ("Each copy arrives at its own slot here") },
};

const SwoopFieldTable swoop_key_fields = { SWOOP_TABLE ("key", SwoopKey, key_rows, extra), .has_id = TRUE };

static const SwoopFieldTag trigger = { offsetof (SwoopCue, trigger),
                                       N_ ("needs exactly one of “time”, “at”, “every” and “every_seconds”"),
                                       .required = TRUE };

static const SwoopField event_rows[] = {
  { "name", N_ ("Name"), SWOOP_NAME_FIELD (SwoopCue, name), .required = TRUE },
  { "time", N_ ("Time"), SWOOP_NUMBER_FIELD (SwoopCue, when), SWOOP_SECONDS (0), .tag = &trigger,
    .tag_value = SWOOP_TRIGGER_TIME, .on_request = TRUE, .tip = N_ ("From the actor’s start") },
  { PLACE (SwoopCue, when), .tag = &trigger, .tag_value = SWOOP_TRIGGER_AT },
  { "every", N_ ("Every"), SWOOP_NUMBER_FIELD (SwoopCue, when), SWOOP_PIXELS (SWOOP_MIN_EVENT_SPACING),
    .tag = &trigger, .tag_value = SWOOP_TRIGGER_EVERY, .needs_path = TRUE, .about = "Pixels travelled",
    .tip = N_ ("How far the actor travels between firings") },
  { "every_seconds", N_ ("Every"), SWOOP_NUMBER_FIELD (SwoopCue, when),
    SWOOP_SECONDS (SWOOP_MIN_EVENT_SECONDS), .tag = &trigger, .tag_value = SWOOP_TRIGGER_EVERY_SECONDS,
    .since = 2, .about = "Seconds between firings, and before the first",
    .tip = N_ ("The time between firings") },
  SWOOP_FREE_DATA (SwoopCue, data),
  { "emit", SWOOP_RECORD_FIELD (SwoopCue, emit, swoop_emit_fields), SWOOP_OPTIONAL_FEATURE,
    .about = "The particles that it fires" },
};

const SwoopFieldTable swoop_event_fields = { SWOOP_TABLE ("event", SwoopCue, event_rows, extra),
                                             .has_id = TRUE };

static const SwoopField hold_rows[] = {
  { "time", SWOOP_NUMBER_FIELD (SwoopHold, time), SWOOP_SECONDS (-SWOOP_MAX_SECONDS), .required = TRUE,
    .about = "From the start, as played" },
  { "duration", SWOOP_NUMBER_FIELD (SwoopHold, duration), SWOOP_SECONDS (-SWOOP_MAX_SECONDS),
    .required = TRUE, .about = "How long the clock stands still; a negative one skips" },
  { "local", SWOOP_SWITCH_FIELD (SwoopHold, local), .about = "Whether instances leave it out" },
};

const SwoopFieldTable swoop_hold_fields = { SWOOP_TABLE ("hold", SwoopHold, hold_rows, extra),
                                            .has_id = TRUE };

static const SwoopFieldTag pinned = { offsetof (SwoopTrackKey, pinned), N_ ("needs either “time” or “at”"),
                                      .required = TRUE };

static const SwoopField track_key_rows[] = {
  { "time", SWOOP_NUMBER_FIELD (SwoopTrackKey, when), SWOOP_SECONDS (0), .tag = &pinned, .tag_value = FALSE,
    .about = "From the actor's start" },
  { PLACE (SwoopTrackKey, when), .tag = &pinned, .tag_value = TRUE },
  { "value", N_ ("Value"), SWOOP_NUMBER_FIELD (SwoopTrackKey, value), SWOOP_COORDINATE (NULL), .step = 0.1,
    .required = TRUE },
  { "value", N_ ("Clip"), SWOOP_TEXT_FIELD (SwoopTrackKey, clip), .required = TRUE,
    .about = "The name of a clip; \"\" lets the actor choose again", .blank = N_ ("Automatic") },
  { EASE (SwoopTrackKey) },
};

const SwoopFieldTable swoop_track_key_fields = { SWOOP_TABLE (NULL, SwoopTrackKey, track_key_rows, extra),
                                                 .has_id = TRUE };

static const SwoopField track_rows[] = {
  { "repeat", SWOOP_CHOICE_FIELD (SwoopTrack, repeat, swoop_repeat_names),
    SWOOP_GIVEN_IF (SwoopTrack, own_period), .about = "Gives the track its own period" },
  { "keys", SWOOP_LIST_FIELD (SwoopTrack, keys, SWOOP_MAX_KEYS), .required = TRUE },
};

static const SwoopFieldTable track_fields = { SWOOP_TABLE (NULL, SwoopTrack, track_rows, extra),
                                              .short_key = "keys" };

/* One kind of track's copies of the two tables above. */
typedef struct
{
  SwoopField key_rows[G_N_ELEMENTS (track_key_rows)], entry, rows[G_N_ELEMENTS (track_rows)];
  SwoopFieldTable key_table, table;
  int key_types, types;
} TrackTables;

static void
make_key_table (TrackTables *tables, SwoopTrackKind kind)
{
  const SwoopTrackInfo *info = &swoop_track_infos[kind];
  SwoopFieldType value_type = swoop_track_holds_numbers (kind) ? SWOOP_FIELD_NUMBER : SWOOP_FIELD_TEXT;
  g_autofree char *name = g_strconcat (info->name, "_key", NULL);
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (track_key_rows); i++)
    {
      SwoopField row = track_key_rows[i];

      if (g_str_equal (row.key, "value"))
        {
          if (row.type != value_type)
            continue;
          row.min = info->min;
          row.max = info->max;
        }
      tables->key_rows[count++] = row;
    }
  tables->key_table = swoop_track_key_fields;
  tables->key_table.name = g_intern_string (name);
  tables->key_table.fields = tables->key_rows;
  tables->key_table.count = count;
  tables->key_table.types = &tables->key_types;
}

static void
make_track_table (TrackTables *tables, SwoopTrackKind kind)
{
  g_autofree char *name = g_strconcat (swoop_track_infos[kind].name, "_track", NULL);

  make_key_table (tables, kind);
  tables->entry = (SwoopField){ .type = SWOOP_FIELD_RECORD, .table = &tables->key_table };
  memcpy (tables->rows, track_rows, sizeof track_rows);
  tables->table = track_fields;
  tables->table.name = g_intern_string (name);
  tables->table.fields = tables->rows;
  tables->table.types = &tables->types;
  tables->rows[swoop_fields_find (&track_fields, "keys") - track_rows].entry = &tables->entry;
}

const SwoopFieldTable *
swoop_get_tracks_fields (void)
{
  static TrackTables tables[SWOOP_N_TRACKS];
  static SwoopField rows[SWOOP_N_TRACKS];
  static int types;
  static const SwoopFieldTable table = {
    .name = "tracks",
    .fields = rows,
    .count = SWOOP_N_TRACKS,
    .size = sizeof (SwoopTrack[SWOOP_N_TRACKS]),
    .extra = offsetof (SwoopActor, extra_tracks) - offsetof (SwoopActor, tracks),
    .types = &types,
    .layout = SWOOP_LAYOUT_BLOCK,
  };
  static gsize made;

  if (g_once_init_enter (&made))
    {
      for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
        {
          make_track_table (&tables[kind], kind);
          rows[kind] = (SwoopField){ .key = swoop_track_infos[kind].name,
                                     .type = SWOOP_FIELD_RECORD,
                                     .offset = kind * sizeof (SwoopTrack),
                                     .table = &tables[kind].table,
                                     .since = swoop_track_infos[kind].is_extra ? 2 : 0,
                                     .about = swoop_track_infos[kind].label };
        }
      g_once_init_leave (&made, TRUE);
    }
  return &table;
}
