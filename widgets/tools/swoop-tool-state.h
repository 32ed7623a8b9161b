/* The pointer on the canvas, as tools see it.
 *
 * A tool is a list of grips. A grip is one thing that the pointer can do, such as moving a node: it says when
 * it applies, and what pressing, dragging and releasing do. The first grip that applies gets the press, and
 * all that happens until the release is one undo step.
 *
 * The state is in one space at a time, and the pointer, the view and so all marks are in that space's
 * coordinates. A probe begins on the stage and enters the space of each item that it tries. The space that it
 * ends in is the target's, in which the grip's other calls begin. Outside a grip the state is on the stage.
 */
#pragma once

#include "model/edits/swoop-node-edits.h"
#include "model/edits/swoop-shapes.h"
#include "widgets/common/swoop-editor-spaces.h"
#include "widgets/painting/swoop-marks.h"
#include "widgets/painting/swoop-path-styles.h"

/* How near the pointer must be to take hold of something, in screen pixels. */
#define SWOOP_REACH 8.0

typedef struct SwoopToolState SwoopToolState;

/* Any of these but `probe` may be NULL. */
typedef struct
{
  /* Whether the grip applies under the pointer. If so, it fills in the target. */
  gboolean (*probe) (SwoopToolState *state);
  void (*press) (SwoopToolState *state);
  /* Applies the whole drag so far to a fresh draft of the base scene. */
  void (*drag) (SwoopToolState *state, SwoopScene *draft);
  void (*release) (SwoopToolState *state);
  /* Drawn for every grip of the tool; `active` if the pointer is on this one or holds it. */
  void (*draw) (SwoopToolState *state, const SwoopBrush *brush, gboolean active);
  gboolean traces;        /* wants the pointer's whole trail */
  gboolean moves_picture; /* a camera's picture follows its drag; under any other it holds still */
  /* Instead of `drag`, for a grip that edits nothing. It is also called on each frame that plays. */
  void (*steer) (SwoopToolState *state);
} SwoopGrip;

typedef struct
{
  const char *id, *icon_name;
  const char *label; /* to be translated */
  guint key;
  const SwoopGrip *const *grips; /* ends with NULL */
  /* Enter, Escape or a change of tool, outside a drag. Returns whether there was something to finish. */
  gboolean (*finish) (SwoopToolState *state);
  gboolean (*take_back) (SwoopToolState *state); /* Backspace, likewise */
} SwoopTool;

/* What a grip found. Beyond the first six, what the fields mean is up to the grip. */
typedef struct
{
  const SwoopGrip *grip;
  const char *cursor, *hint; /* the hint is translated */
  const char *label;         /* for the undo step, translated */
  SwoopSpace space;          /* as it was at the probe */
  guint32 path_actor_id;     /* on a path that rides, the actor whose space that is; otherwise 0 */
  SwoopItem item;
  int part;
  guint copy;
  SwoopVec point;
  SwoopBox box;
  SwoopPathHit hit;
  double value;
} SwoopTarget;

/* What the last point snapped to, for showing it. */
typedef struct
{
  char text[160];  /* empty if nothing */
  gboolean pulled; /* whether the point moved, rather than the text being a read-out */
  SwoopVec point;
  gboolean on_x, on_y; /* whether it lies on an upright or a level guide */
  gboolean on_ray;
  SwoopVec ray_origin;
  SwoopSpace space; /* of the points and the guides */
} SwoopSnap;

typedef struct
{
  double smoothness;
  SwoopShape shape;
  SwoopShapeOptions shape_options;
} SwoopToolOptions;

struct SwoopToolState
{
  SwoopEditor *editor;
  SwoopDocument *document;
  const SwoopView *view; /* of the present space */
  SwoopPathStyles *path_styles;
  const SwoopTool *tool;
  SwoopToolOptions options;
  struct _SwoopRecorder *recorder;

  gboolean present;     /* whether the pointer is over the canvas */
  SwoopVec at, pressed; /* in the present space: now, and at the press */
  gboolean shift, control, alt;
  gboolean down, dragged, double_click;
  gboolean was_selected; /* the target, before the press */
  gboolean drawing;      /* the pen is in the middle of a path */
  gboolean crosshair;    /* the keyboard is moving the pointer */
  gboolean watching;     /* the project opened through the camera, so nobody has asked to move that */

  SwoopItem handle_node; /* the node whose `handle` the arrow keys move; all zeroes for none */
  SwoopHandle handle;

  SwoopTarget target;
  SwoopSnap snap;
  SwoopScene *base;        /* what a drag starts from, while down */
  GHashTable *base_spaces; /* the spaces at the press, as for swoop_spaces_find() */
  GArray *trail;           /* SwoopVec, since the press, in the target's space */

  SwoopSpace space;     /* the present one */
  SwoopView space_view; /* where `view` points once a space has been entered */
  gboolean flat;        /* whether that space is, so that nothing in it is within reach */
  const SwoopView *stage_view;
  SwoopVec stage_at, stage_pressed;
};

/* Ends with NULL. */
extern const SwoopTool *const swoop_tools[];

SwoopToolState *swoop_tool_state_new (SwoopEditor *editor, const SwoopView *view);
void swoop_tool_state_free (SwoopToolState *state);

/* For the canvas, with points of the stage. Call swoop_tool_state_move() also when the modifiers, the view or
 * the scene change under it. */
void swoop_tool_state_set_tool (SwoopToolState *state, const char *id);
void swoop_tool_state_move (SwoopToolState *state, SwoopVec at, GdkModifierType modifiers);
void swoop_tool_state_trace (SwoopToolState *state, SwoopVec at); /* a point passed between two moves */
void swoop_tool_state_press (SwoopToolState *state, gboolean double_click);
void swoop_tool_state_release (SwoopToolState *state);
void swoop_tool_state_forget (SwoopToolState *state); /* the document cancelled the gesture */

/* Where the pointer is, as text. */
char *swoop_tool_state_dup_position (const SwoopToolState *state);

/* An item in a selected group counts as selected. */
gboolean swoop_tool_state_is_target_selected (SwoopToolState *state);

/* For grips. */

/* An item's space is that of the playhead, and a path's the one that it is edited in. */
void swoop_tool_state_enter (SwoopToolState *state, const SwoopSpace *space);
void swoop_tool_state_enter_item (SwoopToolState *state, guint32 id);
void swoop_tool_state_leave (SwoopToolState *state); /* back to the stage */

static inline const SwoopScene *
swoop_tool_state_scene (const SwoopToolState *state)
{
  return swoop_document_get_scene (state->document);
}

static inline const SwoopSelection *
swoop_tool_state_selection (const SwoopToolState *state)
{
  return swoop_document_get_selection (state->document);
}

/* From the pointer to a scene point, in screen pixels. */
static inline double
swoop_tool_state_gap (const SwoopToolState *state, SwoopVec point)
{
  return state->flat ? INFINITY : swoop_view_measure (state->view, state->at, point);
}

/* Where @point would be if it had moved with the pointer since the press. */
static inline SwoopVec
swoop_tool_state_carry (const SwoopToolState *state, SwoopVec point)
{
  return swoop_vec_add (point, swoop_vec_sub (state->at, state->pressed));
}

/* Fills in the target's texts and returns TRUE, for the end of a probe. */
gboolean swoop_tool_state_offer (SwoopToolState *state, const char *cursor, const char *label,
                                 const char *hint);

/* Shows @draft and makes it the base of the drag. Returns FALSE if it is past a limit. */
gboolean swoop_tool_state_rebase (SwoopToolState *state, const SwoopScene *draft);

/* The usual selecting, in two halves. A press selects the target unless it is selected already, so that a
 * drag moves the whole selection; a click then narrows the selection to it. Shift adds and removes. */
void swoop_tool_state_select_on_press (SwoopToolState *state);
void swoop_tool_state_select_on_release (SwoopToolState *state);
