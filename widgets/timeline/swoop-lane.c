#include "timeline/swoop-lane.h"

static SwoopLane
get_track_lane (const SwoopLane *lane, SwoopTrackKind track)
{
  const SwoopTrip *trip = lane->trip;

  return (SwoopLane){ lane->index,
                      { SWOOP_ROW_TRACK, lane->row.actor, track },
                      lane->actor,
                      trip,
                      trip->tracks[track],
                      &trip->track_clocks[track],
                      trip->tracks[track]->len };
}

SwoopLane
swoop_sheet_lane (const SwoopSheet *sheet, int row)
{
  SwoopRow entry = g_array_index (sheet->rows, SwoopRow, row);
  const SwoopPerformer *performer =
      swoop_preview_performer (swoop_document_get_preview (sheet->document), entry.actor);
  SwoopLane lane = { row,
                     entry,
                     performer->actor,
                     performer->trip,
                     performer->trip->stops,
                     &performer->trip->clock,
                     performer->actor->keys->len };

  return entry.kind == SWOOP_ROW_TRACK ? get_track_lane (&lane, entry.track) : lane;
}

guint
swoop_sheet_list_layers (const SwoopSheet *sheet, const SwoopLane *lane, SwoopLane layers[SWOOP_MAX_LAYERS])
{
  guint count = 0;

  if (lane->row.kind != SWOOP_ROW_WAITS)
    layers[count++] = *lane;
  if (lane->row.kind != SWOOP_ROW_ACTOR || swoop_sheet_is_open (sheet, lane->actor->label.id))
    return count;
  for (SwoopTrackKind track = 0; track < SWOOP_N_TRACKS; track++)
    if (lane->trip->tracks[track]->len > 0)
      layers[count++] = get_track_lane (lane, track);
  return count;
}

SwoopItem
swoop_lane_item (const SwoopLane *lane, guint stop)
{
  guint key = swoop_stop (lane->stops, stop)->key;

  if (lane->row.kind == SWOOP_ROW_TRACK)
    return swoop_item (SWOOP_ITEM_TRACK_KEY, lane->actor->label.id,
                       swoop_track_key (&lane->actor->tracks[lane->row.track], key)->id);
  return swoop_item (SWOOP_ITEM_KEY, lane->actor->label.id, swoop_actor_key (lane->actor, key)->id);
}

double
swoop_lane_value (const SwoopLane *lane, guint stop)
{
  const SwoopStop *to;

  if (lane->row.kind == SWOOP_ROW_TRACK)
    return swoop_track_key (&lane->actor->tracks[lane->row.track], swoop_stop (lane->stops, stop)->key)
        ->value;
  if (lane->count < 2)
    return 0;
  to = swoop_stop (lane->stops, MAX (stop, 1));
  return to->arrive - to[-1].leave > 1e-9 ? fabs (to->value - to[-1].value) / (to->arrive - to[-1].leave) : 0;
}

SwoopVec
swoop_sheet_key_point (const SwoopSheet *sheet, const SwoopLane *lane, guint stop)
{
  double x = swoop_sheet_x (sheet, lane->actor->start + swoop_stop (lane->stops, stop)->arrive);

  if (!sheet->graph)
    return swoop_vec (x, swoop_sheet_row_y (sheet, lane->index));
  return swoop_vec (x, fmin (fmax (swoop_sheet_y (sheet, swoop_lane_value (lane, stop)), SWOOP_RULER_HEIGHT),
                             sheet->height));
}

void
swoop_sheet_find_stops (const SwoopSheet *sheet, const SwoopLane *lane, double left, double right,
                        guint *first, guint *end)
{
  guint before = swoop_stops_find_next (lane->stops, swoop_sheet_time (sheet, left) - lane->actor->start);
  guint after = swoop_stops_find_next (lane->stops, swoop_sheet_time (sheet, right) - lane->actor->start);

  *first = MAX (before, 1) - 1;
  *end = MIN (after + 1, lane->count);
}
