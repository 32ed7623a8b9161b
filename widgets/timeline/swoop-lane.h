/* A row with what is needed to draw it or pick from it. Valid until the document changes. */
#pragma once

#include "widgets/timeline/swoop-timeline-state.h"

#define SWOOP_MAX_LAYERS (SWOOP_N_TRACKS + 2)

typedef struct
{
  int index;
  SwoopTimelineRow row;
  const SwoopPreviewActor *previewed;
  const SwoopActor *actor;
  const SwoopTrip *trip;
  const GArray *stops; /* for events, the first firing of each */
  const SwoopClock *clock;
  guint count;     /* of keys; none on a path that the actor does not have */
  gboolean pauses; /* whether its clock has pauses or ramps, and so is not played time */
} SwoopLane;

/* For a row that swoop_row_has_lane(). */
SwoopLane swoop_timeline_lane (const SwoopTimelineState *timeline, int row);

/* A track, or the path for -1, in no row. */
SwoopLane swoop_preview_actor_lane (const SwoopPreviewActor *previewed, int track);

/* Lists, front to back, the lanes whose keys a row shows: its own and, for a closed actor, those of the rows
 * within. Returns how many. */
guint swoop_timeline_list_layers (const SwoopTimelineState *timeline, const SwoopLane *lane,
                                  SwoopLane layers[SWOOP_MAX_LAYERS]);

/* Whether it is the row of an actor with several moves. That has blocks, and so no layers of its own. */
gboolean swoop_lane_has_blocks (const SwoopLane *lane);

/* The lanes of one move's block in such a row: none, unless the actor is closed. */
guint swoop_timeline_list_move_layers (const SwoopTimelineState *timeline, int row,
                                       const SwoopPreviewActor *move, SwoopLane layers[SWOOP_MAX_LAYERS]);

/* The scene time at which it stops repeating, or INFINITY. */
double swoop_lane_get_last_time (const SwoopLane *lane);

static inline gboolean
swoop_lane_has_clips (const SwoopLane *lane)
{
  return lane->row.kind == SWOOP_ROW_TRACK && lane->row.track == SWOOP_TRACK_CLIP;
}

/* Between the scene's time and that of the lane's clock, which its stops and the edits use. */
double swoop_lane_scene_time (const SwoopLane *lane, double clock_time);
double swoop_lane_clock_time (const SwoopLane *lane, double scene_time);
double swoop_lane_x (const SwoopTimelineState *timeline, const SwoopLane *lane, double clock_time);
gboolean swoop_lane_is_paused (const SwoopLane *lane, double scene_time);

/* The scene times between which a copy plays the trip's first pass. */
void swoop_lane_get_copy (const SwoopLane *lane, guint copy, double *from, double *to);

SwoopItem swoop_lane_item (const SwoopLane *lane, guint stop);

/* A track key's value, or swoop_trip_leg_speed() for the leg that arrives at a key. The first key has the
 * first leg's, and an event has 0. */
double swoop_lane_value (const SwoopLane *lane, guint stop);
SwoopVec swoop_timeline_key_point (const SwoopTimelineState *timeline, const SwoopLane *lane, guint stop);

/* The stops from @first up to @end include all those between two x coordinates, and one more on each side. */
void swoop_timeline_find_stops (const SwoopTimelineState *timeline, const SwoopLane *lane, double left,
                                double right, guint *first, guint *end);

/* What is wrong with the actor, as plain sentences; NULL if nothing is. */
char *swoop_lane_dup_warning (const SwoopLane *lane);
