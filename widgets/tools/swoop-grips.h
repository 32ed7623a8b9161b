#pragma once

#include "widgets/common/swoop-editor-items.h"
#include "widgets/tools/swoop-tool-state.h"

extern const SwoopGrip swoop_actor_grip;     /* scrubs an actor along its path, or moves one that has none */
extern const SwoopGrip swoop_add_event_grip; /* puts an event on a path */
extern const SwoopGrip swoop_add_key_grip;   /* puts a key on a path */
extern const SwoopGrip swoop_backdrop_grip;  /* moves the backdrop */
extern const SwoopGrip swoop_copies_grip;    /* moves slots and the mirror's axis */
extern const SwoopGrip swoop_emitter_grip;   /* sets the direction, arc and radius of a volley */
extern const SwoopGrip swoop_event_grip;     /* slides an event along its path */
extern const SwoopGrip swoop_face_grip;      /* sets the angle that an actor faces at a key */
extern const SwoopGrip swoop_follow_grip;    /* sizes a follower's dead zone and bounds */
extern const SwoopGrip swoop_freehand_grip;  /* draws a stroke */
extern const SwoopGrip swoop_handle_grip;    /* moves a node's handle */
extern const SwoopGrip swoop_instance_grip;  /* moves instances */
extern const SwoopGrip swoop_key_grip;       /* slides a key along its path */
extern const SwoopGrip swoop_key_box_grip;   /* selects keys with a box */
extern const SwoopGrip swoop_event_box_grip; /* the same, with the Event tool's hint */
extern const SwoopGrip swoop_live_grip;      /* steers a live actor while the scene plays */
extern const SwoopGrip swoop_node_box_grip;  /* selects nodes with a box */
extern const SwoopGrip swoop_node_grip;      /* moves nodes */
extern const SwoopGrip swoop_path_box_grip;  /* selects paths and standing actors with a box */
extern const SwoopGrip swoop_path_grip;      /* moves paths */
extern const SwoopGrip swoop_pen_grip;       /* adds a node to the end of a path */
extern const SwoopGrip swoop_perform_grip;   /* shows a take */
extern const SwoopGrip swoop_pick_grip;      /* picks the target of a relation */
extern const SwoopGrip swoop_picture_grip;   /* pans the camera that is looked through */
extern const SwoopGrip swoop_pose_grip;      /* keys the selected actor's offset, rotation and scale */
extern const SwoopGrip swoop_radius_grip;    /* rounds a corner */
extern const SwoopGrip swoop_segment_grip;   /* bends a segment, or inserts a node */
extern const SwoopGrip swoop_shape_grip;     /* draws a ready-made shape */
extern const SwoopGrip swoop_transform_grip; /* scales and turns the selection */

/* Set a jump's height; and draw the Jump shape. */
extern const SwoopGrip swoop_jump_grip, swoop_jump_shape_grip;

/* Pan and zoom a camera by its frame; and the selected one by its corners, knob and name. */
extern const SwoopGrip swoop_shot_frame_grip, swoop_shot_handle_grip;

/* The parts of swoop_perform_grip's target. */
enum
{
  SWOOP_PERFORM_WALK,
  SWOOP_PERFORM_DRAG
};

gboolean swoop_pen_finish (SwoopToolState *state);
gboolean swoop_pen_take_back (SwoopToolState *state);

/* What several grips share. */

static inline gboolean
swoop_is_shown (SwoopToolState *state, const SwoopItemInfo *info)
{
  return swoop_editor_is_shown (state->editor, info);
}

static inline gboolean
swoop_is_editable (SwoopToolState *state, const SwoopItemInfo *info)
{
  return swoop_editor_is_editable (state->editor, info);
}

/* The active actor, or its owner if it is a move; or NULL. */
const SwoopActor *swoop_get_active_owner (SwoopToolState *state);

/* The editable path under the pointer, or NULL; in a near tie the selected ones win, and the faded ones lose.
 * @distance receives how far along its outline the pointer is. The second call also looks among the paths of
 * the instances. Both enter the space in which it was found. */
const SwoopPath *swoop_pick_path (SwoopToolState *state, double *distance);
const SwoopPathStyle *swoop_pick_played_path (SwoopToolState *state, double *distance);

/* As swoop_outline_nearest(), but as it looks in @view. */
double swoop_find_nearest (const SwoopView *view, const SwoopOutline *outline, double from, double to,
                           SwoopVec point);

/* The position of the node that is nearest to a distance along @path. */
SwoopVec swoop_find_nearest_node (const SwoopPath *path, double distance);

/* Whether the pointer is on the actor, in that pose. */
gboolean swoop_is_on_actor (SwoopToolState *state, const SwoopActor *actor, const SwoopPose *pose);

/* The editable node under the pointer, likewise; with @ends_only, among the ends of open paths. Fills in the
 * target's item and point, and enters its space. */
gboolean swoop_pick_node (SwoopToolState *state, gboolean ends_only);

/* A drag that moves the selection so that the target's point follows the pointer. */
void swoop_drag_selection (SwoopToolState *state, SwoopScene *draft);

/* For the probe of a tool that draws: enters the space that a new path would be in, and fills in the target's
 * point. That is the stage, unless the selection is a child or a move without a path, which would take it. */
void swoop_enter_drawing_space (SwoopToolState *state);

/* If the selection is a move that waits for a path: TRUE, and where it begins in the space to draw in. */
gboolean swoop_find_move_start (SwoopToolState *state, SwoopVec *point);

/* Adds a path that has been drawn, and returns its id. A new actor starts at swoop_editor_get_new_start().
 * While one group is soloed, both go into it. */
guint32 swoop_add_drawn_path (SwoopToolState *state, SwoopScene *draft, const GArray *nodes, gboolean closed);

/* Adds such a path to the gesture and selects it. */
void swoop_tool_state_add_path (SwoopToolState *state, const GArray *nodes, gboolean closed);

/* The point of @path at a place. */
SwoopVec swoop_place_point (const SwoopPath *path, double place);

/* Whether the actor's keys are shown: with the keyframe tool all are, and otherwise those in focus. */
gboolean swoop_shows_keys (SwoopToolState *state, const SwoopActor *actor, const SwoopPath *path);

/* For grips that put something on a path. Picking fills in the target's item, point and value, the distance
 * along the path; sliding moves the key or event that the item has since become. */
gboolean swoop_pick_place (SwoopToolState *state);
void swoop_slide_target (SwoopToolState *state, SwoopScene *draft);

/* The active actor if it follows the path, or else the first that does, or else a new one. */
guint32 swoop_get_or_add_follower (SwoopToolState *state, SwoopScene *draft, guint32 path_id);

/* Takes the target's point from the stage into the space of its actor, and enters that. */
void swoop_enter_target_space (SwoopToolState *state);

/* Moves the target's actor to the pointer by keying its offset at the playhead. */
void swoop_drag_offset (SwoopToolState *state, SwoopScene *draft);

/* The camera that is being looked through, or its move at the playhead, if it can be keyed; or NULL. */
const SwoopPreviewActor *swoop_find_viewed_camera (SwoopToolState *state);
