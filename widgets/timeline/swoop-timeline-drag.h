/* What the timeline's gestures are made of. Each acts on the timeline's current drag. */
#pragma once

#include "widgets/timeline/swoop-lane.h"

#define SWOOP_DRAG_THRESHOLD 3 /* pixels */

typedef struct
{
  SwoopSpot target;
  const char *cursor, *hint;
  void (*press) (SwoopTimelineState *timeline);
  void (*begin) (SwoopTimelineState *timeline); /* once it is clear that the press is a drag */
  void (*drag) (SwoopTimelineState *timeline);
  void (*click) (SwoopTimelineState *timeline);
  void (*double_click) (SwoopTimelineState *timeline);
  /* Instead of `drag`: applies the whole drag so far to the scene as it was at the press. */
  void (*edit) (SwoopTimelineState *timeline, SwoopScene *draft);
  const char *label;
  void (*drop) (SwoopTimelineState *timeline); /* at the end of a `drag` */
  gboolean snaps; /* whether the time of the thing pressed is drawn to markers, keys and the like */
} SwoopTimelineGesture;

/* Each list ends with SWOOP_SPOT_NONE. */
extern const SwoopTimelineGesture swoop_ruler_gestures[], swoop_row_gestures[], swoop_key_gestures[],
    swoop_bar_gestures[], swoop_marker_gestures[], swoop_graph_gestures[], swoop_move_gestures[];

void swoop_drag_forget (SwoopTimelineState *timeline);

gboolean swoop_drag_has_shift (const SwoopTimelineState *timeline);
gboolean swoop_drag_adds (const SwoopTimelineState *timeline); /* has Shift or Ctrl */
gboolean swoop_drag_ripples (const SwoopTimelineState *timeline);

/* Whether a dragged marker is taking the item or key with @id along. */
gboolean swoop_drag_carries (const SwoopTimelineState *timeline, guint32 id);

/* A frame, or with Ctrl much less, in seconds. */
double swoop_drag_grain (const SwoopTimelineState *timeline);

/* Likewise, but fine enough for a stretch to end on a snap that lies between frames. */
double swoop_drag_stretch_grain (const SwoopTimelineState *timeline);

/* To a frame, unless Ctrl is down. Where frames are narrower than pixels, the second goes on to a round time.
 */
double swoop_drag_snap (const SwoopTimelineState *timeline, double time);
double swoop_drag_round (const SwoopTimelineState *timeline, double time);
double swoop_drag_pointer_time (const SwoopTimelineState *timeline);

/* Where the drag takes the thing that was pressed. */
double swoop_drag_time (const SwoopTimelineState *timeline);

/* Likewise when the whole selection goes along. Several things move by whole frames, so that one which lies
 * between frames does not take the others off theirs. */
double swoop_drag_selection_time (const SwoopTimelineState *timeline);

/* Shows @text, which it takes, beside the pointer. */
void swoop_drag_read_out (SwoopTimelineState *timeline, char *text);
void swoop_drag_read_out_time (SwoopTimelineState *timeline, double time);

/* From the press, wherever that has scrolled to, to the pointer. */
SwoopBox swoop_timeline_drag_box (const SwoopTimelineState *timeline);

/* Pressing what is already selected keeps the rest, so that it can all be dragged. */
void swoop_drag_press_item (SwoopTimelineState *timeline);
void swoop_drag_begin_item (SwoopTimelineState *timeline);

/* Shift or Ctrl adds a key or a marker, or takes it out. A whole row's item is selected as in the list. */
void swoop_drag_click_item (SwoopTimelineState *timeline);
void swoop_drag_scrub (SwoopTimelineState *timeline);
void swoop_drag_toggle_open (SwoopTimelineState *timeline);
void swoop_drag_go_to_key (SwoopTimelineState *timeline);

/* These move the selected keys with the pressed one. The first returns its new time, and the second reads
 * that out. */
double swoop_drag_shift_keys (const SwoopTimelineState *timeline, SwoopScene *draft);
void swoop_drag_move_keys (SwoopTimelineState *timeline, SwoopScene *draft);

/* In the graph, a key goes on the curve if the pointer is near it, and otherwise under the pointer. */
void swoop_drag_add_key (SwoopTimelineState *timeline);
