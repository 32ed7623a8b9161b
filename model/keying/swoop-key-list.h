/* All of an actor's keys, track keys and events, in the scene's time. */
#pragma once

#include "model/preview/swoop-preview.h"
#include "model/scene/swoop-selection.h"

typedef struct
{
  SwoopItem item;
  double time;     /* when the first copy first meets it */
  int track;       /* of a track key; otherwise -1 */
  gboolean pauses; /* whether its clock has pauses or ramps, and so is not played time */
  gboolean
      tied; /* whether it is a track key or an event that has a place, and so goes with the path's keys */
  double own_time; /* of a key or an event: from its actor's start, leaving holds out */
} SwoopTimedItem;

/* Earliest first. Those at one time keep their order. */
void swoop_sort_timed_items (GArray *list);

/* SwoopTimedItem, earliest first. At one time, keys come before track keys, and those before events. */
GArray *swoop_list_keys_by_time (const SwoopPreviewActor *previewed);

/* Likewise for an actor that has no preview yet. @path may be NULL. */
GArray *swoop_list_trip_keys (const SwoopActor *actor, const SwoopPath *path, const SwoopTrip *trip);
