/* What the timeline shows, and where: its rows, its axis of time and, for the graph, its axis of values.
 * Times are the scene's. */
#pragma once

#include "model/keying/swoop-item-spans.h"
#include "model/keying/swoop-time-snapping.h"
#include "widgets/common/swoop-editor.h"
#include "widgets/timeline/swoop-particle-counts.h"

#define SWOOP_MIN_NAMES_WIDTH 191 /* the column left of the time axis, its edge included */
#define SWOOP_VALUES_WIDTH 52     /* the part of that column that the graph's value axis takes */
#define SWOOP_WARNING_WIDTH 28    /* the part that an actor's warning takes */
#define SWOOP_RULER_HEIGHT 32
#define SWOOP_LOOP_HEIGHT 11  /* the top of the ruler */
#define SWOOP_STRIP_HEIGHT 22 /* below the ruler, once there are markers or beats */
#define SWOOP_ROW_HEIGHT 24
#define SWOOP_INDENT 14   /* of a name, for each group that it is in */
#define SWOOP_GRIP_GAP 14 /* from the outermost selected keys to the grips that stretch them */

typedef enum
{
  SWOOP_ROW_ACTOR,
  SWOOP_ROW_GROUP,
  SWOOP_ROW_INSTANCE,
  SWOOP_ROW_CALLS, /* an actor's moves that only a call reaches */
  SWOOP_ROW_PARTICLES,
  SWOOP_ROW_LEGS, /* in the graph, speed */
  SWOOP_ROW_WAITS,
  SWOOP_ROW_EVENTS,
  SWOOP_ROW_COPIES,
  SWOOP_ROW_TRACK,
} SwoopTimelineRowKind;

typedef struct
{
  SwoopTimelineRowKind kind;
  guint node; /* the row of the scene's tree that has its item */
  SwoopTrackKind track;
} SwoopTimelineRow;

/* Whether it stands for a whole item, rather than for something in an actor. */
static inline gboolean
swoop_row_is_item (const SwoopTimelineRow *row)
{
  return row->kind <= SWOOP_ROW_INSTANCE;
}

/* The others have no keys. */
static inline gboolean
swoop_row_has_lane (const SwoopTimelineRow *row)
{
  return row->kind != SWOOP_ROW_GROUP && row->kind != SWOOP_ROW_INSTANCE && row->kind != SWOOP_ROW_CALLS &&
         row->kind != SWOOP_ROW_PARTICLES;
}

typedef enum
{
  SWOOP_SPOT_NONE,
  SWOOP_SPOT_RULER,
  SWOOP_SPOT_LOOP_STRIP,
  SWOOP_SPOT_LOOP,
  SWOOP_SPOT_LOOP_START,
  SWOOP_SPOT_LOOP_END,
  SWOOP_SPOT_MARKER_STRIP,
  SWOOP_SPOT_MARKER,
  SWOOP_SPOT_EXPANDER,
  SWOOP_SPOT_NAME,
  SWOOP_SPOT_WARNING,
  SWOOP_SPOT_ROW_NAME,
  SWOOP_SPOT_CHANNEL,
  SWOOP_SPOT_SPACE,
  SWOOP_SPOT_BAR_SPACE,
  SWOOP_SPOT_BAR,
  SWOOP_SPOT_GROUP_BAR,
  SWOOP_SPOT_GROUP_START,
  SWOOP_SPOT_GROUP_END,
  SWOOP_SPOT_INSTANCE_BAR,
  SWOOP_SPOT_LEG,
  SWOOP_SPOT_PAUSE,
  SWOOP_SPOT_WAIT,
  SWOOP_SPOT_EVENT_SPACE,
  SWOOP_SPOT_EVENT,
  SWOOP_SPOT_CLIP_SPACE,
  SWOOP_SPOT_CLIP,
  SWOOP_SPOT_COPIES,
  SWOOP_SPOT_KEY,
  SWOOP_SPOT_FIRST_GRIP,
  SWOOP_SPOT_LAST_GRIP,
  SWOOP_SPOT_VALUE_KEY,
  SWOOP_SPOT_SPEED_KEY,
  SWOOP_SPOT_SPEED_LINE,
  SWOOP_SPOT_BLOCK,
  SWOOP_SPOT_LAPS,
  SWOOP_SPOT_BLEND,
  SWOOP_SPOT_CALLED,
  SWOOP_SPOT_TRY,
} SwoopSpot;

/* What lies under the pointer. */
typedef struct
{
  SwoopSpot target;
  int row;                 /* or -1 */
  SwoopItem item;          /* a key or a marker, or else the row's item; all zeroes if there is none */
  double time, value;      /* of the thing that a drag would move */
  gboolean crosses_pauses; /* whether it would pass its actor's stops to turn, which keep to the path */
  double length;           /* of a bar that would move as a whole */
  double own_time;         /* of a key: from its actor's start, leaving holds out */
} SwoopTimelineHit;

typedef struct
{
  gboolean active, moved, ending;
  gboolean vertical; /* how it set out */
  SwoopTimelineHit hit;
  SwoopVec press, pointer;
  GdkModifierType modifiers;
  double press_time, press_scroll;
  double pivot, span;                /* of a stretch; see `unpaused_from` */
  double old_time, old_from, old_to; /* the playhead and the loop range at the press */
  SwoopSelection *old_selection;
  gboolean boxing;
  gboolean reorders; /* whether a move would be dropped into the order, in this row and at this x */
  int drop_row;
  double drop_x;
  SwoopSelection *carried; /* the dragged markers with what sits on them, or NULL */
  GArray *targets;         /* SwoopSnapTarget, or NULL until they are needed */
  SwoopSnapTarget snap;    /* what the pointer is near enough to */
  double snap_time;        /* where that would take the thing pressed */
  gboolean snap_holds;     /* whether it got there */
  char *readout;           /* the amount so far, or NULL */
} SwoopTimelineDrag;

typedef struct
{
  GtkWidget *widget;
  SwoopEditor *editor;
  SwoopDocument *document;
  SwoopPlayback *playback;
  GSimpleActionGroup *actions;

  double width, height;
  double scrollbar_width;       /* of the one that may cover the right edge */
  double names_width, rows_top; /* the corner of the rows, right of the names and below the ruler */
  gboolean empty_rows;          /* whether to list the rows that have nothing in them */
  gboolean snaps_to_beats;
  gboolean in_frames;                /* the ruler's unit, in place of seconds */
  double scale;                      /* pixels a second */
  GtkAdjustment *times, *scroll;     /* in seconds, and in pixels down the rows */
  double extent_from, extent_to;     /* the times that hold everything */
  gboolean fitted;                   /* whether the axis follows the scene's length */
  GArray *rows;                      /* SwoopTimelineRow; in the graph, the channels to choose from */
  GHashTable *opened;                /* the ids of the actors whose rows are open */
  SwoopBox selected;                 /* around the selected keys, in seconds and rows */
  double unpaused_from, unpaused_to; /* its ends, less the stops to turn that a stretch would leave alone */
  SwoopScene *scene;                 /* that the rows were listed for */
  GHashTable *event_stops;           /* by actor id, for those looked at in that scene */
  SwoopSceneTree *tree; /* of that scene, or of an earlier one whose items differ only in what they do */
  GArray *listed; /* guint: the rows of that tree that the list shows; NULL once they may have changed */
  SwoopItemSpans *spans;
  SwoopParticleCounts *particle_counts;
  GPtrArray *markers;      /* that scene's, earliest first */
  GHashTable *name_widths; /* in pixels, by interned name */
  double widest_name;      /* with all that stands beside it */
  gboolean stale;          /* whether it must be painted again */

  guint32 calls_actor;   /* whose On call row was last scrolled */
  double calls_scrolled; /* by how many pixels */

  gboolean graph;
  guint32 graph_actor;
  int channel;      /* a track, or -1 for speed */
  int graph_row;    /* the row of that channel, or -1 */
  double low, high; /* the ends of the value axis */

  SwoopTimelineHit hover;
  SwoopTimelineDrag drag;

  /* A marker that is nudged keeps to its first load, and does not pick up all that it passes. */
  SwoopSelection *nudged;
  SwoopScene *nudged_scene; /* what the last nudge left */
} SwoopTimelineState;

void swoop_timeline_state_init (SwoopTimelineState *timeline, GtkWidget *widget, SwoopEditor *editor);
void swoop_timeline_state_clear (SwoopTimelineState *timeline);

static inline const SwoopSelection *
swoop_timeline_get_selection (const SwoopTimelineState *timeline)
{
  return swoop_document_get_selection (timeline->document);
}

static inline const SwoopTimelineRow *
swoop_timeline_row (const SwoopTimelineState *timeline, int row)
{
  return &g_array_index (timeline->rows, SwoopTimelineRow, row);
}

static inline const SwoopTreeRow *
swoop_timeline_node (const SwoopTimelineState *timeline, int row)
{
  return &timeline->tree->rows[swoop_timeline_row (timeline, row)->node];
}

/* The row's group, instance or actor. */
static inline SwoopItem
swoop_timeline_row_item (const SwoopTimelineState *timeline, int row)
{
  return swoop_whole_item (swoop_timeline_node (timeline, row)->kind,
                           swoop_timeline_node (timeline, row)->item->id);
}

/* Works everything out again from the document. The axes keep still during a drag. */
void swoop_timeline_state_update (SwoopTimelineState *timeline);
void swoop_timeline_redraw (SwoopTimelineState *timeline);

double swoop_timeline_x (const SwoopTimelineState *timeline, double time);
double swoop_timeline_time (const SwoopTimelineState *timeline, double x);
double swoop_timeline_y (const SwoopTimelineState *timeline, double value);
double swoop_timeline_value (const SwoopTimelineState *timeline, double y);

/* The middle of a row; and the row at @y, which may lie before the first or after the last. */
double swoop_timeline_row_y (const SwoopTimelineState *timeline, double row);
int swoop_timeline_row_at (const SwoopTimelineState *timeline, double y);

/* The time at @x stays there. */
void swoop_timeline_zoom (SwoopTimelineState *timeline, double factor, double x);
void swoop_timeline_fit (SwoopTimelineState *timeline);
void swoop_timeline_pan (SwoopTimelineState *timeline, double right, double down);
gboolean swoop_timeline_shows_time (const SwoopTimelineState *timeline, double time);

/* For an actor's rows, or a group's. A move's open with its actor's. */
void swoop_timeline_set_open (SwoopTimelineState *timeline, guint32 id, gboolean open);
gboolean swoop_timeline_is_open (const SwoopTimelineState *timeline, guint32 id);
