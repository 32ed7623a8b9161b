/* Each property of an actor at the playhead, with its key button. */
#include "widgets/inspector/swoop-sections.h"

#include "model/base/swoop-number.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-tint-edits.h"
#include "model/keying/swoop-track-edits.h"
#include "model/timing/swoop-pauses.h"
#include "widgets/inspector/swoop-field-rows.h"

static void
delete_key (SwoopScene *draft, const SwoopInspected *inspected, SwoopItemKind kind, guint32 id)
{
  g_autoptr (SwoopSelection) key = swoop_selection_new ();

  swoop_selection_add (key, swoop_item (kind, inspected->actor->info.id, id));
  swoop_delete_keys (draft, key);
}

static double
get_trip_time (const SwoopInspected *inspected)
{
  double time = swoop_trip_clock_time (inspected->trip,
                                       fmax (0, swoop_actor_own_time (inspected->actor, inspected->time)));

  return inspected->trip->clock.repeats ? swoop_clock_fold (&inspected->trip->clock, time) : time;
}

static guint32
find_trip_key (const SwoopInspected *inspected)
{
  double time = get_trip_time (inspected), reach = 0.5 / inspected->scene->stage.fps;
  guint next = swoop_stops_find_next (inspected->trip->stops, time + reach);
  const SwoopStop *stop = swoop_stop (inspected->trip->stops, MAX (next, 1) - 1);

  return time < stop->leave + reach ? swoop_actor_key (inspected->actor, stop->key)->id : 0;
}

static SwoopValue
get_distance (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return swoop_print_value (
      _ ("%s px"),
      swoop_number_rounded (swoop_preview_actor_pose (inspected->previewed, inspected->time).distance, 1)
          .text);
}

static SwoopValue
get_trip_state (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ find_trip_key (inspected) != 0 ? SWOOP_KEY_HERE : SWOOP_KEYS_ELSEWHERE };
}

static void
toggle_trip_key (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row,
                 SwoopValue value)
{
  guint32 id = find_trip_key (inspected);

  if (id != 0)
    delete_key (draft, inspected, SWOOP_ITEM_KEY, id);
  else
    swoop_add_key_at_time (draft, inspected->actor->info.id, get_trip_time (inspected));
}

static double
get_time (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return swoop_track_time (inspected->actor, inspected->trip, row->detail, inspected->time);
}

static guint32
find_key (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return swoop_track_key_at (inspected->actor, inspected->trip, row->detail, get_time (inspected, row),
                             inspected->scene->stage.fps);
}

static SwoopValue
get_value (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_trip_track_value (inspected->trip, row->detail, get_time (inspected, row)) };
}

static void
set_value (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_track_key (draft, inspected->actor->info.id, row->detail, get_time (inspected, row), value.number,
                       TRUE);
}

static SwoopValue
get_state (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  if (inspected->actor->tracks[row->detail].keys->len == 0)
    return (SwoopValue){ SWOOP_NO_KEYS };
  return (SwoopValue){ find_key (inspected, row) != 0 ? SWOOP_KEY_HERE : SWOOP_KEYS_ELSEWHERE };
}

static void
toggle_key (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  guint32 id = find_key (inspected, row);

  if (id != 0)
    delete_key (draft, inspected, SWOOP_ITEM_TRACK_KEY, id);
  else
    swoop_set_track_key (draft, inspected->actor->info.id, row->detail, get_time (inspected, row),
                         get_value (inspected, row).number, FALSE);
}

static gboolean
is_offered (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return inspected->actor != NULL && swoop_actor_offers_track (inspected->actor, row->detail);
}

/* A value and a key button for each track of numbers. The tint has a section of its own. */
static void
add_track_rows (GArray *rows)
{
  for (int kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (swoop_track_holds_numbers (kind) && !swoop_track_is_tint (kind))
      {
        const SwoopTrackInfo *info = &swoop_track_infos[kind];
        const SwoopFormRow pair[] = {
          { &swoop_number_control, swoop_make_row_name ("track", info->name), info->label,
            .unit = info->unit->symbol, .min = info->min, .max = info->max, .step = info->unit->step,
            .row_applies = is_offered, .get = get_value, .set = set_value, .detail = kind, .timed = TRUE,
            .tip = N_ ("Its value at the playhead. Typing one adds a key there") },
          { &swoop_key_button_control, swoop_make_row_name ("key", info->name), info->key_label,
            .row_applies = is_offered, .get = get_state, .set = toggle_key, .detail = kind, .timed = TRUE,
            .beside = TRUE },
        };

        g_array_append_vals (rows, pair, G_N_ELEMENTS (pair));
      }
}

static const SwoopFormRow rows[] = {
  { &swoop_readout_control, "track-distance", N_ ("On the path"), .applies = swoop_inspected_travels,
    .get = get_distance, .timed = TRUE, .tip = N_ ("How far along its path it is at the playhead") },
  { &swoop_key_button_control, "key-distance", N_ ("Key on the path"), .get = get_trip_state,
    .set = toggle_trip_key, .timed = TRUE, .beside = TRUE },
  { .name = "tracks", .add_rows = add_track_rows },
  { NULL },
};

const SwoopSection swoop_tracks_section = { SWOOP_PAGE_TRACKS, N_ ("At the Playhead"),
                                            swoop_inspected_has_actor, rows, SWOOP_SCOPE_KEYED };
