/* What the widgets of one window share.
 *
 * Properties: "tool" (a tool's id), "hint", and the booleans named by SwoopViewFlag.
 * Signals: "notice" (char *), plain text for the window to show briefly; "report" (char *, char *), a
 * heading and a body, for it to show until they are read; "name-wanted", "search-wanted", "finish-typing" and
 * "focus-canvas", from the calls that ask for those.
 */
#pragma once

#include "model/document/swoop-document.h"
#include "model/document/swoop-playback.h"
#include "widgets/common/swoop-tree-state.h"

#include <adwaita.h>

#define SWOOP_RESOURCES "/io/github/swoop_editor/Swoop"

typedef enum
{
  SWOOP_VIEW_GRID,        /* "grid" */
  SWOOP_VIEW_RULERS,      /* "rulers" */
  SWOOP_VIEW_SNAP,        /* "snap" */
  SWOOP_VIEW_FRAME_DOTS,  /* "frame-dots" */
  SWOOP_VIEW_ARROWS,      /* "arrows" */
  SWOOP_VIEW_ONION_SKINS, /* "onion-skins" */
  SWOOP_VIEW_FRAME_TIMES, /* "frame-times" */
  SWOOP_VIEW_CAMERA,      /* "look-through" */
  SWOOP_VIEW_HEAT_MAP,    /* "heat-map" */
  SWOOP_N_VIEW_FLAGS
} SwoopViewFlag;

extern const char *const swoop_view_flag_names[SWOOP_N_VIEW_FLAGS];

#define SWOOP_TYPE_EDITOR (swoop_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwoopEditor, swoop_editor, SWOOP, EDITOR, GObject)

SwoopEditor *swoop_editor_new (void);

/* These last as long as the editor, and the playback follows the scene's duration and frame rate. */
SwoopDocument *swoop_editor_get_document (SwoopEditor *self);
SwoopPlayback *swoop_editor_get_playback (SwoopEditor *self);
SwoopTreeState *swoop_editor_get_tree_state (SwoopEditor *self);

/* The document's preview, and the scene time at the playhead. */
const SwoopPreview *swoop_editor_get_preview (SwoopEditor *self);
double swoop_editor_get_time (SwoopEditor *self);

/* The actor that the selection is about: the last selected one, or the owner of a selected key, or the first
 * on a selected path. NULL if there is none. */
const SwoopActor *swoop_editor_get_active_actor (SwoopEditor *self);

/* When a path that is drawn now starts: at the playhead, if a person left it there. While the scene plays, or
 * when it has played to its end, that is where playing begins. */
double swoop_editor_get_new_start (SwoopEditor *self);

/* Plays on from the playhead, and at least to @time for as long as the preview has been told something. What
 * it was told is undone when the playhead goes back past that, or playing comes round again. */
void swoop_editor_play_until (SwoopEditor *self, double time);

/* While the scene plays, puts a live actor at a point of the stage. That is undone in the same way, and also
 * by any edit. */
void swoop_editor_steer (SwoopEditor *self, guint32 actor_id, SwoopVec position);

/* Sends what is typed next to the name of the selection. */
void swoop_editor_ask_for_name (SwoopEditor *self);

/* Sends what is typed next to the search. */
void swoop_editor_ask_for_search (SwoopEditor *self);

/* Applies whatever is half typed in a field, as leaving the field would. */
void swoop_editor_finish_typing (SwoopEditor *self);
void swoop_editor_focus_canvas (SwoopEditor *self);

const char *swoop_editor_get_tool (SwoopEditor *self);
void swoop_editor_set_tool (SwoopEditor *self, const char *id);
gboolean swoop_editor_shows (SwoopEditor *self, SwoopViewFlag flag);

/* Plain text that says what a click and each modifier will do under the pointer. */
const char *swoop_editor_get_hint (SwoopEditor *self);
void swoop_editor_set_hint (SwoopEditor *self, const char *hint);

void swoop_editor_notice (SwoopEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
