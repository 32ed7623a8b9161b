#pragma once

#include "timeline/swoop-sheet.h"

/* A row with what is needed to draw it or pick from it. Valid until the document changes. */
typedef struct
{
  int index;
  SwoopRow row;
  const SwoopActor *actor;
  const SwoopTrip *trip;
  const GArray *stops;
  const SwoopClock *clock;
  guint count; /* of keys; none on a path that the actor does not have */
} SwoopLane;

SwoopLane swoop_sheet_lane (const SwoopSheet *sheet, int row);

#define SWOOP_MAX_LAYERS (SWOOP_N_TRACKS + 2)

/* Lists, front to back, the lanes whose keys a row shows: its own and, for a closed actor, those of the rows
 * within. Returns how many. */
guint swoop_sheet_list_layers (const SwoopSheet *sheet, const SwoopLane *lane,
                               SwoopLane layers[SWOOP_MAX_LAYERS]);
SwoopItem swoop_lane_item (const SwoopLane *lane, guint stop);

/* A track key's value, or the mean speed of the leg that arrives at a key. The first key has the first leg's.
 */
double swoop_lane_value (const SwoopLane *lane, guint stop);
SwoopVec swoop_sheet_key_point (const SwoopSheet *sheet, const SwoopLane *lane, guint stop);

/* The stops from @first up to @end include all those between two x coordinates, and one more on each side. */
void swoop_sheet_find_stops (const SwoopSheet *sheet, const SwoopLane *lane, double left, double right,
                             guint *first, guint *end);
